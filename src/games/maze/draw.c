/* Hedges, pollen, a firefly and four clockwork chasers. */
#include "engine/kit/marks.h"
#include "games/maze/maze.h"

enum {
    CELL = FIXED(MAZE_UNITS_PER_CELL),
    HEDGE_INSET = FIXED(7),
    HEDGE_EDGE = FIXED(2),
    HEDGE_RADIUS = FIXED(9),
    STROKE = FIXED(2),
    FIGURE_RADIUS = FIXED(17),
    FADE_STEPS = 4, /* Each one redraws the whole maze. */
    WING_BEAT_TICKS = 10,
    MOST_POINTS = 24,
};

Color maze_chaser_ink(ChaserName name) {
    static const Color INKS[MAZE_CHASERS] = {INK_RED, INK_YELLOW, INK_WHITE, INK_VIOLET};
    return INKS[name];
}

Color maze_firefly_ink(int32_t player) {
    return player ? INK_CYAN : INK_GREEN;
}

/* An outline that repeats a pattern of radii around its centre. */
typedef struct Rosette {
    int32_t points, pattern_length;
    uint8_t radii[4];
} Rosette;

static void draw_rosette(Scene *scene, Rosette rosette, Vec at, Angle turn, Color ink) {
    Vec points[MOST_POINTS];
    for (int i = 0; i < rosette.points; i++)
        points[i] = vec_add(at, vec_polar((Angle)(turn + 65536 * i / rosette.points),
                                          FIXED(rosette.radii[i % rosette.pattern_length])));
    emblem_draw(scene, points, rosette.points, STROKE, ink);
}

/* All the edges go down before any filling, which joins overlapping slabs into one hedge. */
static void draw_hedges(Scene *scene, const MazeBoard *board, Fixed faded) {
    Color ink = maze_layout(board->level)->ink;
    for (int layer = 0; layer < 2; layer++) {
        Color color = color_dim(
            ink, fixed_lerp(layer ? FIXED_RATIO(87, 100) : FIXED_ONE / 5, FIXED_ONE, faded));
        for (const Slab *slab = board->slabs; slab < board->slabs + board->slab_count; slab++) {
            Box area = box(slab->x * CELL, slab->y * CELL, slab->w * CELL, slab->h * CELL);
            area = box_inset(area, HEDGE_INSET + layer * HEDGE_EDGE);
            scene_round_rect(
                scene, area,
                int_min(HEDGE_RADIUS - layer * HEDGE_EDGE, int_min(area.w, area.h) / 2), color);
        }
    }
    Vec gate = maze_on_field(vec(MAZE_MIDDLE_X, FIXED(MAZE_GATE_ROW + 1)));
    for (int i = -2; i <= 2; i++)
        scene_rect(scene, box_around(vec(gate.x + i * FIXED(11), gate.y), STROKE, FIXED(10)),
                   color_dim(INK_MUTED, faded));
}

static void draw_flower(Scene *scene, Vec at) {
    for (int i = 0; i < 5; i++)
        scene_disc(scene, vec_add(at, vec_polar(DEGREES(270 + 72 * i), FIXED(7))), FIXED(4),
                   INK_PINK);
    scene_disc(scene, at, FIXED(4), INK_YELLOW);
}

static void draw_pollen(Scene *scene, const MazeBoard *board) {
    for (int i = 0; i < MAZE_CELLS; i++) {
        if (board->tiles[i] < MAZE_DOT)
            continue;
        Vec at = maze_on_field(vec(FIXED(i % MAZE_COLUMNS), FIXED(i / MAZE_COLUMNS)));
        if (board->tiles[i] == MAZE_POWER_DOT)
            draw_flower(scene, at);
        else
            scene_disc(scene, at, FIXED_RATIO(5, 2), color_bright(INK_YELLOW, FIXED_ONE / 4));
    }
}

/* A richer gem has more sides. */
static void draw_gem(Scene *scene, int32_t prize) {
    static const Color INKS[] = {INK_ORANGE, INK_PINK, INK_GREEN};
    Vec at = maze_on_field(vec(MAZE_MIDDLE_X, FIXED(MAZE_PRIZE_ROW)));
    Color ink = INKS[prize % COUNT_OF(INKS)];
    int32_t sides = 4 + prize;
    draw_rosette(scene, (Rosette){sides, 1, {14}}, at, DEGREES(90), ink);
    for (int i = 0; i < sides; i++)
        scene_line(scene, at, vec_add(at, vec_polar(DEGREES(90 + 360 * i / sides), FIXED(13))),
                   FIXED_ONE, ink);
    scene_disc(scene, at, FIXED(3), INK_WHITE);
}

static void draw_eyes(Scene *scene, Vec at, Direction heading, Color ink) {
    Vec ahead = direction_vec(heading, FIXED_ONE);
    for (int side = -1; side <= 1; side += 2) {
        Vec eye =
            vec(at.x + 2 * ahead.x + 3 * side * ahead.y, at.y + 2 * ahead.y + 3 * side * ahead.x);
        scene_line(scene, eye, vec_add(eye, vec_scale(ahead, FIXED(4))), FIXED(3), ink);
    }
}

static void draw_chaser(Scene *scene, const Maze *game, ChaserName name, Vec at) {
    static const Rosette BODIES[MAZE_CHASERS] = {
        [CHASER_BURR] = {16, 2, {16, 10}},
        [CHASER_KITE] = {4, 2, {17, 12}},
        [CHASER_COG] = {24, 4, {15, 15, 10, 10}},
        [CHASER_TRINE] = {9, 3, {17, 10, 10}},
    };
    const Chaser *chaser = &game->run.chasers[name];
    Color ink = maze_chaser_ink(name);
    if (chaser->state >= CHASER_HOMING) {
        trail_draw(&chaser->trail, scene, FIXED(6), ink);
        scene_disc(scene, at, FIXED(4), ink);
    } else if (chaser->frightened) {
        int32_t whole = maze_rules(game->boards[game->turn].level, game->difficulty).fright_ticks;
        draw_rosette(scene, (Rosette){6, 1, {9}}, at, 0, INK_BLUE);
        scene_arc(scene, at, FIXED(14), DEGREES(270), FIXED_RATIO(game->run.fright_ticks, whole),
                  FIXED(3), INK_CYAN);
        draw_eyes(scene, vec_sub(at, direction_vec(chaser->heading, FIXED(3))), chaser->heading,
                  INK_MUTED);
    } else {
        /* The round ones roll along; the others point the way. */
        bool rolls = name == CHASER_BURR || name == CHASER_COG;
        Angle turn =
            rolls ? (Angle)((chaser->at.x + chaser->at.y) / 12) : direction_angle(chaser->heading);
        draw_rosette(scene, BODIES[name], at, turn, ink);
        draw_eyes(scene, at, chaser->heading, INK_WHITE);
    }
}

static void draw_firefly(Scene *scene, const Maze *game, Vec at) {
    /* Facing right: the lamp, the head, and two feelers that meet at the head. */
    static const Vec BODY[] = {{FIXED(-6), 0},
                               {FIXED(8), 0},
                               {FIXED(16), FIXED(-6)},
                               {FIXED(10), 0},
                               {FIXED(16), FIXED(6)}};
    static const Vec WING[] = {{0, 0},
                               {FIXED(-8), FIXED(-4)},
                               {FIXED(-16), FIXED(-2)},
                               {FIXED(-16), FIXED(2)},
                               {FIXED(-8), FIXED(4)}};
    const Firefly *firefly = &game->run.firefly;
    Color ink = maze_firefly_ink(game->turn);
    Angle heading = direction_angle(firefly->heading);
    Fixed scale = FIXED_ONE;
    if (game->phase == MAZE_DYING) {
        int32_t age = MAZE_DYING_TICKS - game->phase_ticks;
        scale -= FIXED_RATIO(age, MAZE_SHRINK_TICKS);
        heading += (Angle)(age * age * 48);
    }
    if (scale <= 0)
        return;
    Vec body[COUNT_OF(BODY)], wing[COUNT_OF(WING)];
    vec_place(body, BODY, COUNT_OF(BODY), at, heading, scale);
    scene_disc(scene, body[0], 12 * scale, color_clear(ink, FIXED_RATIO(3, 4)));
    scene_line(scene, body[0], body[1], 7 * scale, ink);
    scene_disc(scene, body[0], 8 * scale, ink);
    scene_disc(scene, body[0], 4 * scale, INK_WHITE);
    Angle beat =
        (Angle)(firefly->moving_ticks % (2 * WING_BEAT_TICKS) * (65536 / 2 / WING_BEAT_TICKS));
    int32_t spread = DEGREES(58) + fixed_mul(fixed_sin(beat), DEGREES(16));
    for (int side = -1; side <= 1; side += 2) {
        vec_place(wing, WING, COUNT_OF(WING), vec_lerp(at, body[1], FIXED_RATIO(3, 4)),
                  (Angle)(heading + side * spread), scale);
        scene_polygon(scene, wing, COUNT_OF(WING), color_bright(ink, FIXED_RATIO(7, 10)));
    }
    scene_disc(scene, body[1], 4 * scale, ink);
    scene_path(scene, body + 2, 3, 3 * scale / 2, ink);
}

/* Gives the places at which to draw something: two while it straddles the tunnel's ends. */
static int32_t find_images(Vec place, Vec images[2]) {
    images[0] = images[1] = maze_on_field(place);
    images[1].x += images[0].x < MAZE_WIDTH / 2 ? MAZE_WIDTH : -MAZE_WIDTH;
    return images[1].x > -FIGURE_RADIUS && images[1].x < MAZE_WIDTH + FIGURE_RADIUS ? 2 : 1;
}

static void draw_ready(Scene *scene, const Maze *game) {
    const MazeBoard *board = &game->boards[game->turn];
    Vec at = maze_on_field(vec(MAZE_MIDDLE_X, FIXED(MAZE_PRIZE_ROW + 1)));
    Box card = box_around(vec(at.x, at.y + FIXED(14)), FIXED(228), FIXED(84));
    char detail[32];
    text_format(detail, sizeof detail, "Level %d " GLYPH_DOT " %s", board->level,
                maze_layout(board->level)->name);
    scene_round_rect(scene, card, HEDGE_RADIUS, INK_BACKGROUND);
    scene_frame(scene, card, HEDGE_RADIUS, STROKE, INK_LINE);
    banner_draw(scene, at, MAZE_WIDTH, maze_firefly_ink(game->turn),
                game->people == 1 ? "READY" : rival_name(game->people, game->turn), detail);
}

void maze_draw(const void *state, Scene *scene) {
    const Maze *game = state;
    const MazeBoard *board = &game->boards[game->turn];
    bool cleared = game->phase == MAZE_CLEARED;
    int32_t fade_step =
        cleared ? (MAZE_CLEARED_TICKS - game->phase_ticks) * FADE_STEPS / MAZE_CLEARED_TICKS : 0;
    Vec images[2];
    draw_hedges(scene, board, FIXED_RATIO(fade_step, FADE_STEPS));
    draw_pollen(scene, board);
    if (game->run.prize_ticks > 0)
        draw_gem(scene, maze_rules(board->level, game->difficulty).prize);
    for (ChaserName name = CHASER_BURR; name <= CHASER_TRINE && !cleared; name++)
        for (int i = find_images(game->run.chasers[name].at, images); i-- > 0;)
            draw_chaser(scene, game, name, images[i]);
    for (int i = find_images(game->run.firefly.at, images); i-- > 0 && game->phase != MAZE_OVER;)
        draw_firefly(scene, game, images[i]);
    if (game->phase == MAZE_READY)
        draw_ready(scene, game);
    effects_draw(&game->effects, scene);
}
