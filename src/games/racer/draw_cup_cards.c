/* The cup's card before a race, and its table after one. */
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"
#include "games/racer/cup_gauges.h"
#include "games/racer/view.h"

enum { COUNT_RADIUS = FIXED(25), SORTED_TICKS = 170 };

static void draw_race_number(const Cup *cup, Scene *scene, Vec at) {
    scene_textf(scene, at, plain_text(SMALL_TEXT, INK_MUTED, ALIGN_CENTRE), "%s, race %d of %d",
                racer_cup_titles[cup->race / RACES_A_CUP], cup->race % RACES_A_CUP + 1,
                RACES_A_CUP);
}

static void draw_medals(const Course *course, Scene *scene, Box line) {
    for (int32_t i = 0; i < 3; i++)
        racer_draw_medal(scene, box(line.x + i * line.w / 3, line.y, line.w / 3, line.h),
                         course->gold_ticks, (Medal)(MEDAL_GOLD - i), 0);
}

/* Returns the place for a lone player's count. */
static Vec draw_card(const Cup *cup, Scene *scene, Box frame) {
    enum { WIDTH = FIXED(500), HEIGHT = FIXED(120) };
    Fixed scale = int_min(racer_panel_scale(scene), fixed_div(frame.w, WIDTH));
    racer_panel_open(scene, frame, TOP_MIDDLE, vec(WIDTH, HEIGHT));
    draw_race_number(cup, scene, vec(WIDTH / 2, FIXED(16)));
    scene_text(scene, vec(WIDTH / 2, FIXED(44)), heavy_text(FIXED(24), INK_WHITE, ALIGN_CENTRE),
               cup_course(cup)->title);
    draw_medals(cup_course(cup), scene, box(FIXED(20), FIXED(66), WIDTH - FIXED(40), FIXED(23)));
    scene_text(scene, vec(WIDTH / 2, FIXED(100)), (TextStyle){SMALL_TEXT, INK_WHITE, ALIGN_CENTRE},
               cup_course(cup)->tip);
    scene_pop(scene);
    return vec(box_centre(frame).x, frame.y + fixed_mul(HEIGHT, scale) + COUNT_RADIUS + FIXED(3));
}

/* In place of the bars, so that they hide nobody's view. */
static void draw_strips(const Cup *cup, Scene *scene) {
    const Course *course = cup_course(cup);
    int32_t across = cup->people / 2;
    Fixed y = BAR_HEIGHT / 2;
    for (int32_t row = 0; row < 2; row++) {
        Box strip = box(0, row * RACER_FIELD.h / 2, RACER_FIELD.w, BAR_HEIGHT);
        scene_rect(scene, strip, KIT_DARK);
        racer_plate_draw(scene, box(0, strip.y + FIXED(2), strip.w, strip.h - FIXED(4)), INK_WHITE);
        seat_badge_draw(scene, row * across, vec(FIXED(16), strip.y + y), FIXED(9));
        seat_badge_draw(scene, (row + 1) * across - 1, vec(RACER_FIELD.w - FIXED(16), strip.y + y),
                        FIXED(9));
    }
    scene_text(scene, vec(FIXED(36), y), heavy_text(FIXED(16), INK_YELLOW, ALIGN_LEFT),
               course->title);
    draw_race_number(cup, scene, vec(FIXED(360), y));
    draw_medals(course, scene, box(FIXED(476), 0, FIXED(456), BAR_HEIGHT));
    scene_text(scene, vec(RACER_FIELD.w / 2, RACER_FIELD.h / 2 + y),
               plain_text(FIXED(13), INK_WHITE, ALIGN_CENTRE), course->tip);
}

static void draw_count(Scene *scene, Vec at, int32_t left) {
    if (left > LIGHTS_TICKS)
        return;
    Fixed pop = ease_back(ease_time((uint32_t)((LIGHTS_TICKS - left) % TICKS_PER_SECOND), 0, 10));
    scene_disc(scene, at, COUNT_RADIUS, INK_YELLOW);
    scene_disc(scene, at, COUNT_RADIUS - FIXED(2), KIT_DARK);
    scene_textf(scene, at, heavy_text(FIXED(16) + 12 * pop, INK_YELLOW, ALIGN_CENTRE), "%d",
                (left - 1) / TICKS_PER_SECOND + 1);
}

void racer_draw_cup_card(const Racer *game, Scene *scene) {
    const Cup *cup = &game->cup;
    int32_t left = GRID_TICKS - cup->phase_ticks;
    Box quarter = racer_spare_quarter();
    if (cup->people == 1) {
        Box frame = racer_is_cramped(scene) ? RACER_FIELD : racer_between_panels(scene);
        draw_count(scene, draw_card(cup, scene, frame), left);
        return;
    }
    if (cup->people == SEATS - 1)
        draw_card(
            cup, scene,
            box(quarter.x + FIXED(8), quarter.y + FIXED(78), quarter.w - FIXED(16), quarter.h));
    else
        draw_strips(cup, scene);
    for (int32_t seat = 0; seat < cup->people; seat++) {
        Box frame = racer_lens(seat, cup->people).frame;
        draw_count(scene, vec(box_centre(frame).x, frame.y + COUNT_RADIUS + FIXED(2)), left);
    }
}

static void draw_result(const Cup *cup, int32_t index, Scene *scene, Box row, Fixed counted) {
    const Driver *driver = &cup->drivers[index];
    int32_t gained = racer_points[driver->position];
    Fixed y = box_centre(row).y, size = FIXED(15);
    scene_round_rect(scene, row, FIXED(6),
                     index < cup->people ? color_dim(seat_ink(index), FIXED_RATIO(3, 4))
                                         : color_bright(INK_PANEL, FIXED_ONE / 20));
    racer_draw_name(cup, index, scene, vec(row.x + FIXED(24), y), size);
    scene_text(scene, vec(row.x + FIXED(205), y), plain_text(size, INK_MUTED, ALIGN_RIGHT),
               racer_place_title(driver->position));
    Medal medal = racer_medal_for(cup_course(cup)->gold_ticks, driver->finish_ticks);
    if (driver->finish_ticks)
        racer_draw_time(scene, vec(row.x + FIXED(325), y), plain_text(size, INK_WHITE, ALIGN_RIGHT),
                        driver->finish_ticks);
    if (index < cup->people && medal)
        scene_disc(scene, vec(row.x + FIXED(345), y), FIXED(8), racer_medal_ink(medal));
    scene_textf(scene, vec(row.x + row.w - FIXED(80), y), plain_text(size, INK_GREEN, ALIGN_RIGHT),
                "+%d", gained);
    scene_textf(scene, vec(row.x + row.w - FIXED(16), y),
                plain_text(FIXED(18), INK_WHITE, ALIGN_RIGHT), "%d",
                cup->points[index] - gained + fixed_round(gained * counted));
}

/* The rows come in the race's order, count up their points, and slide into the cup's order. */
void racer_draw_cup_results(const Racer *game, Scene *scene) {
    enum { ROW = FIXED(42), COUNTING_TICKS = 40, SLIDING_TICKS = 30 };
    const Cup *cup = &game->cup;
    uint32_t age =
        cup->phase == CUP_RESULTS ? (uint32_t)cup->phase_ticks : SORTED_TICKS + SLIDING_TICKS;
    Box card = box_around(box_centre(RACER_FIELD), FIXED(600), FIXED(476));
    Fixed top = card.y + FIXED(88), middle = box_centre(card).x;
    Fixed counted = ease_time(age, SORTED_TICKS - COUNTING_TICKS, COUNTING_TICKS);
    Fixed sorted = fixed_ease(ease_time(age, SORTED_TICKS, SLIDING_TICKS));
    int32_t order[DRIVERS];
    racer_cup_standings(cup, order);
    scene_round_rect(scene, card, FIXED(14), INK_PANEL);
    scene_text(scene, vec(middle, card.y + FIXED(34)),
               heavy_text(FIXED(24), INK_YELLOW, ALIGN_CENTRE),
               sorted ? racer_cup_titles[cup->race / RACES_A_CUP] : cup_course(cup)->title);
    scene_textf(scene, vec(middle, card.y + FIXED(66)),
                plain_text(FIXED(12), INK_MUTED, ALIGN_CENTRE), "%s race %d of %d",
                sorted ? "Standings after" : "Result of", cup->race % RACES_A_CUP + 1, RACES_A_CUP);
    for (int32_t place = DRIVERS - 1; place >= 0; place--) {
        Fixed y = top + fixed_lerp(cup->drivers[order[place]].position * ROW, place * ROW, sorted);
        scene_textf(scene, vec(card.x + FIXED(30), top + place * ROW + FIXED(19)),
                    heavy_text(FIXED(17),
                               place < PODIUM_PLACES ? racer_medal_ink((Medal)(MEDAL_GOLD - place))
                                                     : INK_MUTED,
                               ALIGN_CENTRE),
                    "%d", place + 1);
        draw_result(cup, order[place], scene,
                    box(card.x + FIXED(54), y, card.w - FIXED(74), ROW - FIXED(4)), counted);
    }
    scene_text(scene, vec(middle, card.y + card.h - FIXED(27)),
               (TextStyle){FIXED(12), INK_WHITE, ALIGN_CENTRE},
               "The top three of the cup reach the podium.");
}
