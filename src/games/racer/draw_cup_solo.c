/* A lone player's instruments in the cup. */
#include "engine/draw/group.h"
#include "games/racer/cup_gauges.h"

enum { POSITION_WIDTH = FIXED(176) };

/* The car to catch, or the one to keep behind. */
static int32_t neighbour_of(const Cup *cup) {
    int32_t own = cup->drivers[0].position, other = 0;
    while (other < DRIVERS - 1 && cup->drivers[other].position != (own ? own - 1 : 1))
        other++;
    return other;
}

/* A name over the road could seem to be another's. */
static void draw_neighbour(const Cup *cup, int32_t other, Scene *scene, Box line) {
    Fixed y = box_centre(line).y;
    scene_text(scene, vec(PANEL_PADDING, y), plain_text(SMALL_TEXT, INK_MUTED, ALIGN_LEFT),
               cup->drivers[0].position ? "Ahead" : "Behind");
    scene_text(scene, vec(line.w - PANEL_PADDING, y),
               plain_text(SMALL_TEXT, racer_driver_ink(cup, other), ALIGN_RIGHT),
               racer_cup_driver_name(cup, other));
}

static void draw_position(const Cup *cup, Scene *scene) {
    enum { WIDTH = POSITION_WIDTH, HEAD = FIXED(50), ROW = FIXED(19) };
    const Driver *driver = &cup->drivers[0];
    bool timed = !cup->is_party && !racer_is_cramped(scene);
    int32_t ticks = racer_race_ticks(cup, driver), other = neighbour_of(cup);
    const int32_t facts[] = {
        timed, other, cup->seats,
        (int32_t)racer_medal_for(cup_course(cup)->gold_ticks, int_max(ticks, 1))};
    racer_panel_open(scene, RACER_FIELD, TOP_LEFT,
                     vec(WIDTH, HEAD + (timed ? 3 * ROW + FIXED(6) : 0)));
    if (scene_memo_begin(scene, FACTS(racer_gauge_facts(cup, driver), facts))) {
        racer_draw_place(driver, scene, vec(PANEL_PADDING, HEAD / 2), FIXED(30), 0);
        racer_draw_lap(cup, driver, scene, vec(WIDTH - PANEL_PADDING, HEAD / 2 + FIXED(10)),
                       plain_text(FIXED(12), INK_WHITE, ALIGN_RIGHT));
        if (timed) {
            scene_text(scene, vec(PANEL_PADDING, HEAD + ROW / 2),
                       plain_text(SMALL_TEXT, INK_MUTED, ALIGN_LEFT), "Time");
            racer_draw_medal_in_reach(cup, driver, scene, box(0, HEAD + ROW, WIDTH, ROW));
            draw_neighbour(cup, other, scene, box(0, HEAD + 2 * ROW, WIDTH, ROW));
        }
        scene_memo_end(scene);
    }
    if (timed)
        racer_draw_time(scene, vec(WIDTH - PANEL_PADDING, HEAD + ROW / 2),
                        plain_text(SMALL_TEXT, INK_WHITE, ALIGN_RIGHT), ticks);
    scene_pop(scene);
}

static void draw_boost(const Cup *cup, Scene *scene) {
    const Driver *driver = &cup->drivers[0];
    bool towed = driver_is_towed(driver);
    racer_panel_open(scene, RACER_FIELD, BOTTOM_RIGHT, vec(FIXED(136), FIXED(100)));
    if (scene_memo_begin(scene, FACTS(racer_gauge_facts(cup, driver), towed))) {
        scene_text(scene, vec(FIXED(68), FIXED(86)),
                   plain_text(SMALL_TEXT, towed ? RGB(BOOST_COLOR) : INK_MUTED, ALIGN_CENTRE),
                   towed ? "SLIPSTREAM" : "BOOST");
        scene_text(scene, vec(FIXED(86), FIXED(28)), (TextStyle){SMALL_TEXT, INK_MUTED}, "km/h");
        racer_draw_cans(scene, vec(FIXED(32), FIXED(57)), FIXED(36), FIXED(16), driver->cans);
        scene_memo_end(scene);
    }
    racer_draw_speed(driver, scene, vec(FIXED(80), FIXED(23)), FIXED(22));
    scene_pop(scene);
}

Box racer_between_panels(const Scene *scene) {
    Fixed taken = fixed_mul(POSITION_WIDTH + FIXED(4), racer_panel_scale(scene));
    return box(taken, 0, RACER_FIELD.w - (racer_is_cramped(scene) ? 1 : 2) * taken, RACER_FIELD.h);
}

void racer_draw_cup_instruments(const Racer *game, Scene *scene) {
    const Cup *cup = &game->cup;
    Message message = racer_message_for(cup, &cup->drivers[0]);
    draw_position(cup, scene);
    draw_boost(cup, scene);
    if (!racer_is_cramped(scene)) {
        racer_draw_on_map(game, scene, racer_map_open(scene, RACER_FIELD, &game->track), DRIVERS);
        scene_pop(scene);
    }
    if (message.words)
        racer_announce(scene, racer_between_panels(scene), message.ink, message.words,
                       message.detail);
}
