/* The instruments and the announcements, around the world. */
#include "engine/kit/marks.h"
#include "games/lander/lander.h"

enum { LABEL_Y = FIXED(15), VALUE_Y = FIXED(38), FULL_METER = FIXED(1000) };

static const TextStyle LABEL = {FIXED(11), INK_MUTED, ALIGN_LEFT, false, FIXED(1)};

static TextStyle value_style(Color ink) {
    return (TextStyle){FIXED(16), ink, ALIGN_LEFT, true, FIXED(1)};
}

static void draw_reading(Scene *scene, Fixed x, const char *label, int32_t value, Color ink) {
    scene_text(scene, vec(x, LABEL_Y), LABEL, label);
    scene_textf(scene, vec(x, VALUE_Y), value_style(ink), "%d", value);
}

/* Rounds up, so that a reading equal to a whole limit is within it. */
static int32_t speed_reading(Fixed speed) {
    return (int_scale(int_abs(speed), 1000 * TICKS_PER_SECOND, 800) + FIXED_ONE - 1) / FIXED_ONE;
}

static void draw_limited(const Lander *game, Scene *scene, Fixed x, Fault measure) {
    static const Color INKS[] = {
        [OUTCOME_GOOD] = INK_GREEN, [OUTCOME_HARD] = INK_YELLOW, [OUTCOME_CRASH] = INK_WHITE};
    static const char *const LABELS[] = {"VERTICAL", "DRIFT", "TILT"};
    static const char *const ARROWS[][2] = {
        {GLYPH_UP, GLYPH_DOWN}, {GLYPH_LEFT, GLYPH_RIGHT}, {GLYPH_LEFT, GLYPH_RIGHT}};
    const Craft *craft = game->phase >= PHASE_VERDICT ? &game->verdict.craft : &game->craft;
    int32_t value = craft_measure(craft, measure);
    Outcome grade = lander_grade(craft, game->difficulty, measure);
    int32_t reading =
        measure == FAULT_TILT ? (int_abs(value) * 360 + 65535) / 65536 : speed_reading(value);
    scene_text(scene, vec(x, LABEL_Y), LABEL, LABELS[measure]);
    if (value != 0)
        scene_text(scene, vec(x, VALUE_Y), value_style(INKS[grade]), ARROWS[measure][value > 0]);
    scene_textf(scene, vec(x + FIXED(24), VALUE_Y), value_style(INKS[grade]), "%d%s%s", reading,
                measure == FAULT_TILT ? GLYPH_DEGREE : "",
                grade == OUTCOME_GOOD ? " " GLYPH_TICK : "");
}

static void draw_panel(const Lander *game, Scene *scene) {
    Fixed fuel = game->pilots[game->player].fuel;
    int32_t seconds = game->flight_ticks / TICKS_PER_SECOND,
            units = fixed_floor(fuel + FIXED_ONE - 1);
    bool low = fuel < LOW_FUEL;
    draw_reading(scene, FIXED(16),
                 fuel == 0 ? "NO FUEL"
                 : low     ? "LOW FUEL"
                           : "FUEL",
                 units, low ? INK_RED : INK_WHITE);
    meter_draw(scene, box(FIXED(86), VALUE_Y - FIXED(4), FIXED(84), FIXED(8)),
               int_min(fixed_div(FIXED(units), FULL_METER), FIXED_ONE), low ? INK_RED : INK_CYAN);
    scene_text(scene, vec(FIXED(200), LABEL_Y), LABEL, "TIME");
    scene_textf(scene, vec(FIXED(200), VALUE_Y), value_style(INK_WHITE), "%d:%02d", seconds / 60,
                seconds % 60);
    /* The instruments count thousandths of the world's width. */
    draw_reading(scene, FIXED(295), "ALTITUDE", lander_altitude(game) / (WORLD_WIDTH / 1000),
                 INK_WHITE);
    for (Fault measure = FAULT_DESCENT; measure <= FAULT_TILT; measure++)
        draw_limited(game, scene, FIXED(425 + 125 * (int32_t)measure), measure);
    scene_rect(scene, box(0, PANEL_HEIGHT - FIXED(1), WORLD_WIDTH, FIXED(1)), INK_LINE);
}

static void draw_wind(Scene *scene, Fixed wind) {
    Vec middle = vec(WORLD_WIDTH - FIXED(50), PANEL_HEIGHT + FIXED(36));
    Fixed reach = FIXED(3) * wind / 2, barb = FIXED(6) * int_sign(wind);
    Vec head[] = {{middle.x + reach - barb, middle.y - FIXED(5)},
                  {middle.x + reach, middle.y},
                  {middle.x + reach - barb, middle.y + FIXED(5)}};
    scene_text(scene, vec(middle.x, middle.y - FIXED(17)),
               (TextStyle){LABEL.size, INK_CYAN, ALIGN_CENTRE, false, FIXED(1)}, "WIND");
    scene_line(scene, vec(middle.x - reach, middle.y), head[1], FIXED(2), INK_CYAN);
    scene_path(scene, head, COUNT_OF(head), FIXED(2), INK_CYAN);
}

static void draw_verdict(const Verdict *verdict, Scene *scene, Vec at) {
    static const struct {
        const char *headline, *fuel;
        Color ink;
    } OUTCOMES[] = {[OUTCOME_GOOD] = {"GOOD LANDING", "   +50 fuel", INK_GREEN},
                    [OUTCOME_HARD] = {"HARD LANDING", "", INK_YELLOW},
                    [OUTCOME_CRASH] = {"CRASH", "   -100 fuel", INK_RED}};
    static const char *const FAULTS[] = {[FAULT_DESCENT] = "Falling too fast   ",
                                         [FAULT_DRIFT] = "Drifting too fast   ",
                                         [FAULT_TILT] = "Tilted too far   ",
                                         [FAULT_GROUND] = "Not on flat ground   ",
                                         [FAULT_NONE] = ""};
    char detail[64];
    text_format(detail, sizeof detail, "%s+%d points%s", FAULTS[verdict->fault], verdict->points,
                OUTCOMES[verdict->outcome].fuel);
    banner_draw(scene, at, WORLD_WIDTH, OUTCOMES[verdict->outcome].ink,
                OUTCOMES[verdict->outcome].headline, detail);
}

static void draw_notices(const Lander *game, Scene *scene) {
    char descent[24];
    text_format(descent, sizeof descent, "DESCENT %d", game->pilots[game->player].descents);
    if (game->phase == PHASE_READY)
        banner_draw(scene, vec(WORLD_WIDTH / 2, PANEL_HEIGHT + FIXED(150)), WORLD_WIDTH, INK_CYAN,
                    descent,
                    game->players == 1  ? NULL
                    : game->player == 0 ? "Player 1"
                                        : "Player 2");
    else if (game->phase >= PHASE_VERDICT)
        draw_verdict(&game->verdict, scene, vec(WORLD_WIDTH / 2, PANEL_HEIGHT + FIXED(40)));
    else if (game->craft.abort_ticks > 0)
        banner_draw(scene, vec(WORLD_WIDTH / 2, PANEL_HEIGHT + FIXED(40)), WORLD_WIDTH, INK_ORANGE,
                    "ABORT", NULL);
}

void lander_draw(const void *state, Scene *scene) {
    const Lander *game = state;
    lander_draw_world(game, scene);
    draw_panel(game, scene);
    if (game->terrain.wind != 0)
        draw_wind(scene, game->terrain.wind);
    scene_frame(scene, box(0, 0, WORLD_WIDTH, PANEL_HEIGHT + WORLD_HEIGHT), 0, FIXED(1), INK_LINE);
    draw_notices(game, scene);
}
