/* The cup's instruments, its card before a race and its table after one. */
#include "engine/draw/group.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"
#include "games/racer/instruments.h"
#include "games/racer/view.h"

enum { GO_TICKS = 40, WARN_TICKS = 15 * TICKS_PER_SECOND, SORTED_TICKS = 170 };
enum { POSITION_WIDTH = FIXED(176), COUNT_RADIUS = FIXED(25) };
enum { SHARED_MAP_WIDTH = FIXED(132), SHARED_MAP_HEIGHT = FIXED(100), EMBLEM_RADIUS = FIXED(7) };
enum { TAB_HEIGHT = FIXED(56), PLACE_TAB_WIDTH = FIXED(146), TAB_GAP = FIXED(3) };

typedef struct Message {
    const char *words;
    Color ink;
    const char *detail;
} Message;

static const Box FIELD = {0, 0, RACER_WIDTH, RACER_HEIGHT};

Color racer_driver_ink(const Cup *cup, int32_t driver) {
    const Rival *rival = cup_rival(cup, driver);
    return rival ? color_bright(RGB(rival->paint), FIXED_ONE / 6) : seat_ink(driver);
}

/* The diamonds fill from the middle. */
static void draw_cans(Scene *scene, Vec first, Fixed step, Fixed radius, Fixed cans) {
    enum { LEVELS = 8 };
    for (int32_t i = 0; i < MAX_CANS; i++) {
        Vec at = vec(first.x + i * step, first.y);
        int32_t level = int_clamp(fixed_floor((cans - FIXED(i)) * LEVELS), 0, LEVELS);
        for (int32_t inner = 0; inner < 2; inner++) {
            Fixed reach = inner ? radius * level / LEVELS : radius;
            const Vec corners[] = {{at.x, at.y - reach},
                                   {at.x + reach * 3 / 4, at.y},
                                   {at.x, at.y + reach},
                                   {at.x - reach * 3 / 4, at.y}};
            Color full = level == LEVELS ? RGB(BOOST_COLOR) : RGB(0x2c78b8);
            scene_polygon(scene, corners, 4, inner ? full : INK_LINE);
        }
    }
}

static int32_t race_ticks(const Cup *cup, const Driver *driver) {
    return driver->finish_ticks ? driver->finish_ticks : cup->ticks;
}

static void draw_lap(const Cup *cup, const Driver *driver, Scene *scene, Vec at, TextStyle style) {
    int32_t laps = cup_course(cup)->laps;
    if (!cup->is_party)
        scene_textf(scene, at, style, "Lap %d/%d", int_min(driver->laps_done + 1, laps), laps);
}

static void draw_medal_in_reach(const Cup *cup, const Driver *driver, Scene *scene, Box line) {
    int32_t gold = cup_course(cup)->gold_ticks, ticks = race_ticks(cup, driver);
    racer_draw_medal(scene, line, gold, racer_medal_in_reach(gold, ticks), ticks);
}

static void draw_speed(const Driver *driver, Scene *scene, Vec right, Fixed size) {
    scene_textf(scene, right,
                plain_text(size, driver->boost_ticks ? INK_ORANGE : INK_WHITE, ALIGN_RIGHT), "%d",
                speed_in_kmh(driver->car.speed));
}

/* It swells as it changes: green for a place gained, and red for one lost. */
static void draw_place(const Driver *driver, Scene *scene, Vec at, Fixed size, int32_t seat) {
    int32_t age = MOVED_TICKS - driver->moved_ticks;
    Color ink = !driver->moved_ticks ? seat_ink(seat) : driver->last_move > 0 ? INK_GREEN : INK_RED;
    size += fixed_mul(size / 5, ease_pulse(ease_time((uint32_t)age / 3, 0, 6)));
    scene_text(scene, at, heavy_text(size, ink, ALIGN_LEFT), racer_place_title(driver->position));
}

/* The car to catch, or the one to keep behind. A name over the road could seem to be another's. */
static void draw_neighbour(const Cup *cup, Scene *scene, Box line) {
    int32_t own = cup->drivers[0].position, other = 0;
    while (other < DRIVERS - 1 && cup->drivers[other].position != (own ? own - 1 : 1))
        other++;
    Fixed y = box_centre(line).y;
    scene_text(scene, vec(PANEL_PADDING, y), plain_text(SMALL_TEXT, INK_MUTED, ALIGN_LEFT),
               own ? "Ahead" : "Behind");
    scene_text(scene, vec(line.w - PANEL_PADDING, y),
               plain_text(SMALL_TEXT, racer_driver_ink(cup, other), ALIGN_RIGHT),
               racer_cup_driver_name(cup, other));
}

static void draw_position(const Cup *cup, Scene *scene) {
    enum { WIDTH = POSITION_WIDTH, HEAD = FIXED(50), ROW = FIXED(19) };
    const Driver *driver = &cup->drivers[0];
    bool timed = !cup->is_party && !racer_is_cramped(scene);
    racer_panel_open(scene, FIELD, TOP_LEFT, vec(WIDTH, HEAD + (timed ? 3 * ROW + FIXED(6) : 0)));
    draw_place(driver, scene, vec(PANEL_PADDING, HEAD / 2), FIXED(30), 0);
    draw_lap(cup, driver, scene, vec(WIDTH - PANEL_PADDING, HEAD / 2 + FIXED(10)),
             plain_text(FIXED(12), INK_WHITE, ALIGN_RIGHT));
    if (timed) {
        scene_text(scene, vec(PANEL_PADDING, HEAD + ROW / 2),
                   plain_text(SMALL_TEXT, INK_MUTED, ALIGN_LEFT), "Time");
        racer_draw_time(scene, vec(WIDTH - PANEL_PADDING, HEAD + ROW / 2),
                        plain_text(SMALL_TEXT, INK_WHITE, ALIGN_RIGHT), race_ticks(cup, driver));
        draw_medal_in_reach(cup, driver, scene, box(0, HEAD + ROW, WIDTH, ROW));
        draw_neighbour(cup, scene, box(0, HEAD + 2 * ROW, WIDTH, ROW));
    }
    scene_pop(scene);
}

static void draw_boost(const Driver *driver, Scene *scene) {
    racer_panel_open(scene, FIELD, BOTTOM_RIGHT, vec(FIXED(136), FIXED(100)));
    scene_text(scene, vec(FIXED(68), FIXED(86)),
               plain_text(SMALL_TEXT, driver_is_towed(driver) ? RGB(BOOST_COLOR) : INK_MUTED,
                          ALIGN_CENTRE),
               driver_is_towed(driver) ? "SLIPSTREAM" : "BOOST");
    draw_speed(driver, scene, vec(FIXED(80), FIXED(23)), FIXED(22));
    scene_text(scene, vec(FIXED(86), FIXED(28)), (TextStyle){SMALL_TEXT, INK_MUTED}, "km/h");
    draw_cans(scene, vec(FIXED(32), FIXED(57)), FIXED(36), FIXED(16), driver->cans);
    scene_pop(scene);
}

/* Pushes overlapping emblems apart. Each starts towards its own view, which settles a tie. */
static void fan_out(Vec at[], int32_t count) {
    enum { PASSES = 3, APART = 2 * EMBLEM_RADIUS - FIXED_ONE };
    for (int32_t i = 0; i < count && count > 1; i++)
        at[i] = vec_add(at[i], vec(FIXED(i % 2 * 2 - 1), FIXED(2 * i < count ? -1 : 1)));
    for (int32_t pass = 0; pass < PASSES; pass++)
        for (int32_t i = 1; i < count; i++)
            for (int32_t j = 0; j < i; j++) {
                Vec gap = vec_sub(at[i], at[j]);
                Fixed distance = vec_length(gap);
                if (distance >= APART)
                    continue;
                Vec push = vec_polar(angle_of(gap.x, gap.y), (APART - distance) / 2);
                at[i] = vec_add(at[i], push);
                at[j] = vec_sub(at[j], push);
            }
}

/* Shows the first few drivers. */
static void draw_on_map(const Racer *game, Scene *scene, Box map, int32_t drivers) {
    const Cup *cup = &game->cup;
    const Track *track = &game->track;
    int32_t seats = int_min(cup->seats, drivers);
    Box room = box_inset(map, -FIXED(4));
    Vec at[SEATS] = {0};
    for (int32_t i = drivers - 1; i >= 0; i--) {
        Fixed along = cup->drivers[i].car.place.along;
        if (cup->people > 2) /* A move shifts a whole bunch, so these move in longer steps. */
            along -= along % (2 * SLICE_LENGTH);
        if (i < seats)
            at[i] = racer_map_point(map, track, track_slice_at(track, along)->at);
        else
            racer_map_car(scene, map, track, along, racer_driver_ink(cup, i));
    }
    fan_out(at, seats);
    /* A bunch is moved in as one, so that it keeps its spacing. */
    for (int32_t i = 0; i < seats; i++) {
        Vec from = at[i];
        Vec in = {int_clamp(from.x, room.x, room.x + room.w) - from.x,
                  int_clamp(from.y, room.y, room.y + room.h) - from.y};
        for (int32_t j = 0; j < seats && (in.x || in.y); j++)
            if (vec_length(vec_sub(at[j], from)) < 4 * EMBLEM_RADIUS)
                at[j] = vec_add(at[j], in);
    }
    for (int32_t i = seats - 1; i >= 0; i--)
        seat_badge_draw(scene, i, at[i], seats > 1 ? EMBLEM_RADIUS : FIXED(6));
}

/* Its words are NULL if there is nothing to say. */
static Message message_for(const Cup *cup, const Driver *driver) {
    static const Message NEWS[] = {[NEWS_ROCKET_START] = {"ROCKET START", INK_ORANGE},
                                   [NEWS_DRIFT_KICK] = {"DRIFT KICK", RGB(0x68b8ff)},
                                   [NEWS_SUPER_KICK] = {"SUPER KICK", INK_YELLOW},
                                   [NEWS_BIG_AIR] = {"BIG AIR", INK_YELLOW},
                                   [NEWS_BARGE] = {"BARGE", INK_ORANGE},
                                   [NEWS_THREADED] = {"THREADED", INK_YELLOW},
                                   [NEWS_LAP] = {"LAP 2", INK_WHITE},
                                   [NEWS_LAST_LAP] = {"LAST LAP", INK_YELLOW}};
    if (cup->phase != CUP_RACING)
        return (Message){0};
    if (driver->finish_ticks) {
        Medal medal = racer_medal_for(cup_course(cup)->gold_ticks, driver->finish_ticks);
        return driver->position ? (Message){"FINISH", INK_WHITE, racer_medal_title(medal)}
                                : (Message){"WINNER", INK_YELLOW, racer_medal_title(medal)};
    }
    if (cup->flag_ticks >= CLOSING_TICKS - WARN_TICKS)
        return (Message){"HURRY", INK_RED, "The race is closing"};
    if (driver->news_ticks)
        return NEWS[driver->news];
    if (driver_is_towed(driver) && cup->people > 1) /* Alone, it shows by the cans. */
        return (Message){"SLIPSTREAM", RGB(BOOST_COLOR)};
    return (Message){cup->ticks < GO_TICKS && !cup->is_party ? "GO" : NULL, INK_GREEN};
}

/* What one player's corner panels leave free. A cramped picture has no map on the right. */
static Box between_panels(const Scene *scene) {
    Fixed taken = fixed_mul(POSITION_WIDTH + FIXED(4), racer_panel_scale(scene));
    return box(taken, 0, FIELD.w - (racer_is_cramped(scene) ? 1 : 2) * taken, FIELD.h);
}

void racer_draw_cup_instruments(const Racer *game, Scene *scene) {
    const Cup *cup = &game->cup;
    Message message = message_for(cup, &cup->drivers[0]);
    draw_position(cup, scene);
    draw_boost(&cup->drivers[0], scene);
    if (!racer_is_cramped(scene)) {
        draw_on_map(game, scene, racer_map_open(scene, FIELD, &game->track), DRIVERS);
        scene_pop(scene);
    }
    if (message.words)
        racer_announce(scene, between_panels(scene), message.ink, message.words, message.detail);
}

static bool is_briefing(const Cup *cup) {
    return cup->phase == CUP_GRID && !cup->is_party;
}

/* On the divider: at the crossing of four views, and clear of the road with two. */
Box racer_cup_shared_map(const Cup *cup, const Scene *scene) {
    if (cup->people % 2 || racer_is_cramped(scene) || is_briefing(cup) || !cup_is_on_the_road(cup))
        return (Box){0};
    Fixed x = cup->people == 2 ? FIELD.w - SHARED_MAP_WIDTH / 2 : FIELD.w / 2;
    return box_around(vec(x, (FIELD.h + BAR_HEIGHT) / 2), SHARED_MAP_WIDTH, SHARED_MAP_HEIGHT);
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

/* The part of the field that three players leave free. */
static Box spare_quarter(void) {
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
    draw_place(&cup->drivers[seat], scene, vec(FIXED(40), y), FIXED(33), seat);
}

/* It runs for whoever is still racing. */
static void draw_shared_clock(const Cup *cup, Scene *scene, Box map) {
    const Driver *last = &cup->drivers[cup->drivers[1].position > cup->drivers[0].position];
    Box tab = box(map.x, FIXED(2), map.w, TAB_HEIGHT);
    draw_tab(scene, tab, RGB(MAP_RIM_RGB));
    racer_draw_time(scene, vec(box_centre(tab).x, FIXED(20)),
                    plain_text(FIXED(16), INK_WHITE, ALIGN_CENTRE), race_ticks(cup, last));
    draw_medal_in_reach(cup, last, scene,
                        box_around(vec(box_centre(tab).x, FIXED(43)), tab.w + FIXED(6), 0));
}

static void draw_bar(const Cup *cup, Scene *scene, int32_t seat, Box bar) {
    const Driver *driver = &cup->drivers[seat];
    Message message = message_for(cup, driver);
    Fixed y = box_centre(bar).y, right = bar.x + bar.w;
    bool cramped = racer_is_cramped(scene), wide = cup->people == 2;
    Fixed size = FIXED(cramped ? 17 : 13);
    if (wide) {
        Box lower = bar_of(cup, scene, 1);
        right = lower.x + lower.w;
        draw_place_tab(cup, scene, seat, bar);
    } else {
        draw_place(driver, scene, vec(bar.x + FIXED(31), y), FIXED(15), seat);
    }
    draw_lap(cup, driver, scene, vec(bar.x + FIXED(wide ? 14 : 92), y),
             plain_text(size, INK_WHITE, ALIGN_LEFT));
    if (message.words && !driver->finish_ticks) {
        Fixed from = bar.x + FIXED(cramped ? 188 : 168), to = right - FIXED(126);
        TextStyle style = heavy_text(FIXED(cramped ? 14 : 11), message.ink, ALIGN_CENTRE);
        scene_text(scene, vec(wide ? FIELD.w / 2 : (from + to) / 2, y),
                   lettering_fit(style, message.words, to - from), message.words);
    }
    draw_cans(scene, vec(right - FIXED(113), y), FIXED(21), FIXED(10), driver->cans);
    draw_speed(driver, scene, vec(right - FIXED(11), y), size + FIXED(2));
}

static void draw_name(const Cup *cup, int32_t driver, Scene *scene, Vec at, Fixed size) {
    if (driver < cup->seats)
        seat_badge_draw(scene, driver, at, size * 5 / 6);
    else
        scene_disc(scene, at, size / 2, racer_driver_ink(cup, driver));
    scene_text(scene, vec(at.x + size * 3 / 2, at.y),
               plain_text(size, driver < cup->seats ? seat_ink(driver) : INK_WHITE, ALIGN_LEFT),
               racer_cup_driver_name(cup, driver));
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
        draw_name(cup, i, scene, vec(inside.x + FIXED(34), y), FIXED(13));
    }
    Box area = box(inside.x + FIXED(170), inside.y, inside.w - FIXED(170), inside.h);
    draw_on_map(game, scene, racer_map_draw(scene, area, &game->track), DRIVERS);
}

/* In the sky of a player's own view. */
static void draw_finish(const Cup *cup, Scene *scene, int32_t seat) {
    const Driver *driver = &cup->drivers[seat];
    Message message = message_for(cup, driver);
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
        draw_on_map(game, scene, racer_map_draw(scene, box_inset(plate, FIXED(16)), &game->track),
                    cup->people == 2 ? DRIVERS : cup->people);
    } else if (cup->people == SEATS - 1 && !briefing) {
        draw_order(game, scene, spare_quarter());
    }
}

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
        Box strip = box(0, row * FIELD.h / 2, FIELD.w, BAR_HEIGHT);
        scene_rect(scene, strip, KIT_DARK);
        racer_plate_draw(scene, box(0, strip.y + FIXED(2), strip.w, strip.h - FIXED(4)), INK_WHITE);
        seat_badge_draw(scene, row * across, vec(FIXED(16), strip.y + y), FIXED(9));
        seat_badge_draw(scene, (row + 1) * across - 1, vec(FIELD.w - FIXED(16), strip.y + y),
                        FIXED(9));
    }
    scene_text(scene, vec(FIXED(36), y), heavy_text(FIXED(16), INK_YELLOW, ALIGN_LEFT),
               course->title);
    draw_race_number(cup, scene, vec(FIXED(360), y));
    draw_medals(course, scene, box(FIXED(476), 0, FIXED(456), BAR_HEIGHT));
    scene_text(scene, vec(FIELD.w / 2, FIELD.h / 2 + y),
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
    Box quarter = spare_quarter();
    if (cup->people == 1) {
        Box frame = racer_is_cramped(scene) ? FIELD : between_panels(scene);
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
    draw_name(cup, index, scene, vec(row.x + FIXED(24), y), size);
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
    Box card = box_around(box_centre(FIELD), FIXED(600), FIXED(476));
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
