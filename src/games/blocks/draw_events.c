/* Words and light: great clears, a puzzle's goal, and what opens and closes a stage. */
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/blocks/draw.h"
#include "games/blocks/modes.h"
#include "games/blocks/puzzles.h"

enum {
    MIDDLE = WELL_WIDTH / 2,
    TEXT_ROOM = WELL_WIDTH - FIXED(20),
    /* A great clear's parts follow each other, since a slow display cannot take them together. */
    NAME_TICK = 1,
    RAY_TICK = 10,
    SURGE_TICK = 22,
    SURGE_END_TICK = 36,
    POINTS_TICK = 12,
    NAME_END_TICK = 44, /* By then the next piece needs the room. */
    MOST_RAYS = 6,
};

static void draw_title(Scene *scene, Fixed y, Fixed size, Color ink, const char *text) {
    TextStyle style = {size, ink, ALIGN_CENTRE, .spacing = size / 16, .heavy = true};
    lettering_title(scene, vec(MIDDLE, y), lettering_fit(style, text, TEXT_ROOM), text);
}

static void draw_line(Scene *scene, Fixed y, Fixed size, Color ink, const char *text) {
    TextStyle style = {size, ink, ALIGN_CENTRE, true};
    lettering_draw(scene, vec(MIDDLE, y), lettering_fit(style, text, TEXT_ROOM), text);
}

static void draw_goal(Scene *scene, const Blocks *game) {
    static const char *const TIPS[] = {
        "Nothing falls until you place it", "Lower a piece, then slide it in",
        "One miss ends the run", "Lower a piece, then turn it in", "Rows that clear make room"};
    const Puzzle *puzzle = &BLOCKS_PUZZLES[game->stage];
    const char *tip = TIPS[game->stage / PUZZLES_IN_A_WORLD];
    if (game->difficulty == DIFFICULTY_HARD)
        tip = "";
    if (blocks_puzzle_gives_hints(game))
        tip = blocks_puzzle_answer(game).kind ? "Try the rings" : "Take a piece back";
    draw_line(scene, FIXED(88), FIXED(13), INK_MUTED, puzzle->name);
    draw_title(scene, FIXED(120), FIXED(20), INK_YELLOW, blocks_goal_text(puzzle->goal));
    draw_line(scene, FIXED(152), FIXED(11), INK_WHITE, tip);
}

/* A sunburst behind a great clear's name. It opens ray by ray, and closes so. */
static void draw_sunburst(Scene *scene, const Show *show) {
    enum { RAYS = 20, REACH = FIXED(128) };
    int32_t age = BLOCKS_QUAD_TICKS - show->event_ticks;
    int32_t rays = int_min(int_min(age, NAME_END_TICK - RAYS / 2 - age), RAYS / 2);
    Vec at = {MIDDLE, FIXED(164)};
    if (scene_reduced_effects(scene) || scene_high_contrast(scene) || show->wells > 2)
        return;
    Color light = scene_radial(scene, at, REACH,
                               STOPS({0, color_clear(show->event_ink, FIXED_ONE / 2)},
                                     {FIXED_ONE, color_clear(show->event_ink, FIXED_ONE)}));
    for (int32_t i = 0; i < 2 * rays; i++) {
        Angle angle = (Angle)((i / 2 + i % 2 * (RAYS / 2)) * (65536 / RAYS));
        scene_polygon(scene,
                      (Vec[]){at, vec_add(at, vec_polar(angle, REACH)),
                              vec_add(at, vec_polar((Angle)(angle + DEGREES(8)), REACH))},
                      3, light);
    }
}

void blocks_draw_words(Scene *scene, const Blocks *game, const Well *well) {
    const Show *show = &well->show;
    char points[16];
    if (game->mode == BLOCKS_PUZZLE) {
        draw_goal(scene, game);
        return;
    }
    /* It must not hide a stack that has come this high. */
    if (show->event_ticks == 0 || blocks_height(&well->stack) > BLOCKS_DANGER_ROWS + 2)
        return;
    int32_t age = BLOCKS_QUAD_TICKS - show->event_ticks;
    draw_sunburst(scene, show);
    if (age >= NAME_TICK && age < NAME_END_TICK)
        draw_title(scene, FIXED(150), FIXED(48), show->event_ink, show->event_name);
    if (show->event_points > 0 && age >= POINTS_TICK && age < NAME_END_TICK + 2)
        draw_line(scene, FIXED(200), FIXED(19), INK_WHITE,
                  text_format(points, sizeof points, "+%d", show->event_points));
}

typedef struct RayLook {
    Color ink;
    int32_t side;
} RayLook;

static void ray_sprite(Scene *scene, const void *given) {
    const RayLook *look = given;
    Fixed head = look->side * FIXED(50), tail = -look->side * FIXED(60);
    Color ray = scene_linear(scene, vec(tail, 0), vec(head, 0),
                             STOPS({0, color_clear(look->ink, FIXED_ONE)},
                                   {FIXED_ONE * 3 / 4, look->ink}, {FIXED_ONE, INK_WHITE}));
    scene_polygon(scene, (Vec[]){{tail, 0}, {head, FIXED(-3)}, {head * 5 / 4, 0}, {head, FIXED(3)}},
                  4, ray);
}

static void flare_sprite(Scene *scene, const void *ink) {
    scene_glow(scene, vec(0, 0), FIXED(22), *(const Color *)ink);
    star_draw(scene, vec(0, 0), 4, vec(FIXED(16), FIXED(22)), FIXED_ONE / 5, INK_WHITE);
}

void blocks_draw_surge(Scene *scene, const Show *show) {
    int32_t age = BLOCKS_QUAD_TICKS - show->event_ticks;
    if (show->event_ticks == 0 || age < RAY_TICK || age > SURGE_END_TICK ||
        scene_reduced_effects(scene))
        return;
    Fixed from = blocks_cell_box(0, show->event_row).y;
    for (int side = -1; side <= 1; side += 2) {
        RayLook look = {show->event_ink, side};
        for (int32_t i = 0; i < int_min(show->event_rows, MOST_RAYS) && show->wells == 1; i++)
            scene_sprite(scene,
                         vec(MIDDLE + side * (MIDDLE + (age - RAY_TICK) * FIXED(26 + i % 2 * 6)),
                             from + BLOCKS_CELL / 2 - i * BLOCKS_CELL),
                         vec(FIXED(92), FIXED(8)), ray_sprite, &look, sizeof look);
        if (age >= SURGE_TICK)
            scene_sprite(
                scene,
                vec(MIDDLE + side * (MIDDLE + PILLAR_WIDTH / 2),
                    fixed_lerp(from, WELL_TOP,
                               FIXED_RATIO(age - SURGE_TICK, SURGE_END_TICK - SURGE_TICK))),
                vec(FIXED(22), FIXED(22)), flare_sprite, &look.ink, sizeof look.ink);
    }
}

/* A band across the well, with a headline between two optional lines. */
static void draw_band(Scene *scene, Color ink, const char *above, const char *headline,
                      const char *below) {
    Fixed top = FIXED(above ? 212 : 232), bottom = FIXED(below ? 326 : 296);
    scene_rect(scene, box(0, top, WELL_WIDTH, bottom - top), color_clear(KIT_DARK, FIXED_ONE / 10));
    scene_rect(scene, box(0, top, WELL_WIDTH, FIXED(2)), ink);
    scene_rect(scene, box(0, bottom, WELL_WIDTH, FIXED(2)), ink);
    if (above)
        draw_line(scene, FIXED(232), FIXED(12), color_bright(ink, FIXED_ONE / 2), above);
    draw_title(scene, FIXED(264), FIXED(28), ink, headline);
    if (below)
        draw_line(scene, FIXED(304), FIXED(12), INK_WHITE, below);
}

static void draw_opening(Scene *scene, const Blocks *game, int32_t seat) {
    const PlaceLook *place = blocks_place_look(game->place);
    char chars[24];
    if (game->mode == BLOCKS_VERSUS)
        draw_band(scene, seat_ink(seat), NULL, "READY", NULL);
    else if (game->mode == BLOCKS_SPRINT || game->mode == BLOCKS_ULTRA)
        draw_band(scene, INK_YELLOW, NULL, "READY",
                  game->mode == BLOCKS_SPRINT ? "Clear forty lines" : "Twelve lines charge Zero-G");
    else if (game->mode != BLOCKS_PUZZLE)
        draw_band(scene, place->ink,
                  text_format(chars, sizeof chars, "%s %d",
                              game->mode == BLOCKS_DIG ? "STRATUM" : "STAGE", game->stage + 1),
                  place->name,
                  game->mode == BLOCKS_ASCENT ? blocks_twist(game)->about : place->about);
}

static void draw_verdict(Scene *scene, const Blocks *game) {
    int32_t stars = game->puzzling.stars_won;
    draw_band(scene, stars ? INK_GREEN : INK_ORANGE, NULL, stars ? "SOLVED" : "NOT YET", NULL);
    if (stars)
        stars_reveal(scene, vec(MIDDLE, FIXED(346)), FIXED(26), stars,
                     BLOCKS_ENDING_TICKS - game->ending_ticks);
}

void blocks_draw_announcement(Scene *scene, const Blocks *game, int32_t seat) {
    bool closing = game->ending_ticks > 0 || game->over;
    if (game->ready_ticks > 0)
        draw_opening(scene, game, seat);
    else if (game->mode == BLOCKS_PUZZLE && closing)
        draw_verdict(scene, game);
    else if (game->round_winners >> seat & 1)
        draw_band(scene, seat_ink(seat), NULL, "WINNER", NULL);
    else if (game->players[seat].well.topped_out)
        draw_band(scene, INK_RED, NULL, "OVERFLOW", NULL);
    else if (closing && game->mode != BLOCKS_VERSUS)
        draw_band(scene, INK_GREEN, NULL, game->won ? "FINISH" : "THROUGH", NULL);
}
