/* The cup's instruments in a split screen. */
#include "engine/draw/group.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "games/racer/cup_gauges.h"
#include "games/racer/view.h"

enum { SHARED_MAP_WIDTH = FIXED(132), SHARED_MAP_HEIGHT = FIXED(100) };
enum { TAB_HEIGHT = FIXED(56), PLACE_TAB_WIDTH = FIXED(146), TAB_GAP = FIXED(3) };

static bool is_briefing(const Cup *cup) {
    return cup->phase == CUP_GRID && !cup->is_party;
}

/* On the divider: at the crossing of four views, and clear of the road with two. */
Box racer_cup_shared_map(const Cup *cup, const Scene *scene) {
    if (cup->people % 2 || racer_is_cramped(scene) || is_briefing(cup) || !cup_is_on_the_road(cup))
        return (Box){0};
    Fixed x = cup->people == 2 ? RACER_FIELD.w - SHARED_MAP_WIDTH / 2 : RACER_FIELD.w / 2;
    return box_around(vec(x, (RACER_FIELD.h + BAR_HEIGHT) / 2), SHARED_MAP_WIDTH,
                      SHARED_MAP_HEIGHT);
}

/* Two players share one clock, above the map. */
static bool has_shared_clock(const Cup *cup, const Scene *scene) {
    return cup->people == 2 && !cup->is_party && racer_cup_shared_map(cup, scene).w;
}

/* The bars make room for the map, the clock and two players' places. */
static Box bar_of(const Cup *cup, const Scene *scene, int32_t seat) {
    Box frame = racer_lens(seat, cup->people).frame, map = racer_cup_shared_map(cup, scene);
    Fixed left = frame.x, right = frame.x + frame.w;
    if (map.w && (frame.y > BAR_HEIGHT || has_shared_clock(cup, scene))) {
        if (left < map.x)
            right = map.x - TAB_GAP;
        else
            left = map.x + map.w + TAB_GAP;
    }
    if (cup->people == 2)
        left += PLACE_TAB_WIDTH + TAB_GAP;
    return box(left, frame.y - BAR_HEIGHT, right - left, BAR_HEIGHT);
}

Box racer_spare_quarter(void) {
    Box frame = racer_lens(SEATS - 1, SEATS).frame;
    return box(frame.x, frame.y - BAR_HEIGHT, frame.w, frame.h + BAR_HEIGHT);
}

void racer_draw_cup_plates(const Cup *cup, Scene *scene) {
    Box map = racer_cup_shared_map(cup, scene);
    if (!scene_group_begin(scene,
                           4 * (uint64_t)cup->people + (cup->is_party ? 2 : 0) + (map.w > 0)))
        return;
    scene_push_still(scene);
    for (int32_t seat = 0; seat < cup->people; seat++) {
        Box bar = bar_of(cup, scene, seat);
        Box plate = box(bar.x, bar.y + FIXED(2), bar.w, bar.h - FIXED(4));
        scene_round_rect(scene, plate, FIXED(10), color_dim(seat_ink(seat), FIXED_ONE / 4));
        scene_round_rect(scene, box_inset(plate, int_max(FIXED_ONE, scene_pixel(scene))), FIXED(9),
                         scene_high_contrast(scene) ? INK_BACKGROUND : PLATE_FILL);
        if (cup->people > 2)
            seat_badge_draw(scene, seat, vec(bar.x + FIXED(16), box_centre(bar).y), FIXED(9));
    }
    if (map.w) { /* Between the views, which draw the rest of it. */
        scene_round_rect(scene, map, FIXED(12), RGB(MAP_RIM_RGB));
        scene_round_rect(scene, box_inset(map, MAP_RIM), FIXED(10), PLATE_FILL);
    }
    scene_pop(scene);
    scene_group_end(scene);
}

/* It hangs from the bar's line into the sky. Its solid middle spares drawing the mesh beneath. */
static void draw_tab(Scene *scene, Box tab, Color rim) {
    Color fill = scene_high_contrast(scene) ? INK_BACKGROUND : PLATE_FILL;
    scene_round_rect(scene, tab, FIXED(12), rim);
    scene_round_rect(scene, box_inset(tab, MAP_RIM), FIXED(10), fill);
    scene_rect(scene, box_inset(tab, FIXED(5)), fill);
}

static void draw_place_tab(const Cup *cup, Scene *scene, int32_t seat, Box bar) {
    Box tab = box(0, bar.y + FIXED(2), PLACE_TAB_WIDTH, TAB_HEIGHT);
    Fixed y = box_centre(tab).y;
    draw_tab(scene, tab, seat_ink(seat));
    seat_badge_draw(scene, seat, vec(FIXED(21), y), FIXED(12));
    racer_draw_place(&cup->drivers[seat], scene, vec(FIXED(40), y), FIXED(33), seat);
}

/* It runs for whoever is still racing. */
static void draw_shared_clock(const Cup *cup, Scene *scene, Box map) {
    const Driver *last = &cup->drivers[cup->drivers[1].position > cup->drivers[0].position];
    Box tab = box(map.x, FIXED(2), map.w, TAB_HEIGHT);
    draw_tab(scene, tab, RGB(MAP_RIM_RGB));
    racer_draw_time(scene, vec(box_centre(tab).x, FIXED(20)),
                    plain_text(FIXED(16), INK_WHITE, ALIGN_CENTRE), racer_race_ticks(cup, last));
    racer_draw_medal_in_reach(cup, last, scene,
                              box_around(vec(box_centre(tab).x, FIXED(43)), tab.w + FIXED(6), 0));
}

static void draw_bar(const Cup *cup, Scene *scene, int32_t seat, Box bar) {
    const Driver *driver = &cup->drivers[seat];
    Message message = racer_message_for(cup, driver);
    Fixed y = box_centre(bar).y, right = bar.x + bar.w;
    bool cramped = racer_is_cramped(scene), wide = cup->people == 2;
    Fixed size = FIXED(cramped ? 17 : 13);
    if (wide) {
        Box lower = bar_of(cup, scene, 1);
        right = lower.x + lower.w;
    }
    const int32_t facts[] = {seat, cup->people, bar.x, bar.y, right};
    if (scene_memo_begin(scene, FACTS(racer_gauge_facts(cup, driver), facts))) {
        if (wide)
            draw_place_tab(cup, scene, seat, bar);
        else
            racer_draw_place(driver, scene, vec(bar.x + FIXED(31), y), FIXED(15), seat);
        racer_draw_lap(cup, driver, scene, vec(bar.x + FIXED(wide ? 14 : 92), y),
                       plain_text(size, INK_WHITE, ALIGN_LEFT));
        racer_draw_cans(scene, vec(right - FIXED(113), y), FIXED(21), FIXED(10), driver->cans);
        scene_memo_end(scene);
    }
    if (message.words && !driver->finish_ticks) {
        Fixed from = bar.x + FIXED(cramped ? 188 : 168), to = right - FIXED(126);
        TextStyle style = heavy_text(FIXED(cramped ? 14 : 11), message.ink, ALIGN_CENTRE);
        scene_text(scene, vec(wide ? RACER_FIELD.w / 2 : (from + to) / 2, y),
                   lettering_fit(style, message.words, to - from), message.words);
    }
    racer_draw_speed(driver, scene, vec(right - FIXED(11), y), size + FIXED(2));
}

static void draw_order(const Racer *game, Scene *scene, Box frame) {
    const Cup *cup = &game->cup;
    Box inside = box_inset(frame, FIXED(18));
    racer_plate_draw(scene, box_inset(frame, FIXED(2)), racer_game.ink);
    for (int32_t i = 0; i < DRIVERS; i++) {
        int32_t position = cup->drivers[i].position;
        Fixed y = inside.y + inside.h * (2 * position + 1) / (2 * DRIVERS);
        scene_textf(scene, vec(inside.x, y), plain_text(FIXED(13), INK_MUTED, ALIGN_LEFT), "%d",
                    position + 1);
        racer_draw_name(cup, i, scene, vec(inside.x + FIXED(34), y), FIXED(13));
    }
    Box area = box(inside.x + FIXED(170), inside.y, inside.w - FIXED(170), inside.h);
    racer_draw_on_map(game, scene, racer_map_draw(scene, area, &game->track), DRIVERS);
}

/* In the sky of a player's own view. */
static void draw_finish(const Cup *cup, Scene *scene, int32_t seat) {
    const Driver *driver = &cup->drivers[seat];
    Message message = racer_message_for(cup, driver);
    Box frame = racer_lens(seat, cup->people).frame;
    Vec at = {box_centre(frame).x, frame.y + FIXED(48)};
    Color ink = driver->position ? seat_ink(seat) : INK_YELLOW;
    racer_plate_draw(scene, box_around(at, FIXED(330), FIXED(76)), ink);
    scene_text(scene, vec(at.x - FIXED(85), at.y), heavy_text(FIXED(42), ink, ALIGN_CENTRE),
               racer_place_title(driver->position));
    scene_text(scene, vec(at.x + FIXED(72), at.y - FIXED(12)),
               heavy_text(FIXED(21), message.ink, ALIGN_CENTRE), message.words);
    Medal medal = racer_medal_for(cup_course(cup)->gold_ticks, driver->finish_ticks);
    racer_draw_time(scene, vec(at.x + FIXED(72), at.y + FIXED(17)),
                    plain_text(FIXED(14), medal ? racer_medal_ink(medal) : INK_WHITE, ALIGN_CENTRE),
                    driver->finish_ticks);
}

void racer_draw_cup_bars(const Racer *game, Scene *scene) {
    const Cup *cup = &game->cup;
    bool briefing = is_briefing(cup);
    Box plate = racer_cup_shared_map(cup, scene);
    if (briefing && cup->people % 2 == 0)
        return; /* The strips lie over the bars. */
    for (int32_t seat = 0; seat < cup->people; seat++) {
        draw_bar(cup, scene, seat, bar_of(cup, scene, seat));
        if (cup->drivers[seat].finish_ticks)
            draw_finish(cup, scene, seat);
    }
    if (has_shared_clock(cup, scene))
        draw_shared_clock(cup, scene, plate);
    if (plate.w) {
        /* A solid box, so that the emblems do not move over a mesh. */
        scene_rect(scene, box_inset(plate, FIXED(5)), PLATE_FILL);
        racer_draw_on_map(game, scene,
                          racer_map_draw(scene, box_inset(plate, FIXED(16)), &game->track),
                          cup->people == 2 ? DRIVERS : cup->people);
    } else if (cup->people == SEATS - 1 && !briefing) {
        draw_order(game, scene, racer_spare_quarter());
    }
}
