#include "engine/kit/marks.h"
#include "games/breakout/breakout.h"

enum {
    MORTAR = FIXED(2), /* Round each brick. */
    RIM = FIXED(2),
    STRIP_Y = FIXED(780), /* The line of notes under the bat. */
    NOTE_SIZE = FIXED(14),
    BAR_WIDTH = FIXED(90),
    NEWS_Y = FIXED(560),
};

typedef struct PowerLook {
    const char *letter, *name;
    Color ink;
} PowerLook;

static const PowerLook POWER_LOOKS[POWER_COUNT] = {
    [POWER_WIDE] = {"W", "WIDE", INK_BLUE},       [POWER_NARROW] = {"N", "NARROW", INK_RED},
    [POWER_CATCH] = {"C", "CATCH", INK_GREEN},    [POWER_LASER] = {"L", "LASER", INK_PINK},
    [POWER_SLOW] = {"S", "SLOW", INK_ORANGE},     [POWER_TRIPLE] = {"T", "TRIPLE", INK_CYAN},
    [POWER_PIERCE] = {"P", "PIERCE", INK_YELLOW}, [POWER_EXTRA_BALL] = {"+", "BALL", INK_WHITE},
};
static const Color PLAYER_INKS[2] = {INK_ORANGE, INK_CYAN};

static void draw_star(Scene *scene, Vec centre, Fixed radius, Color color) {
    star_draw(scene, centre, 5, vec(radius, radius), FIXED_RATIO(9, 20), color);
}

static void draw_hatching(Scene *scene, Box face, Color color) {
    Vec points[7];
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = vec(face.x + face.w * i / (COUNT_OF(points) - 1), face.y + face.h * (i % 2));
    scene_path(scene, points, COUNT_OF(points), FIXED_RATIO(3, 2), color);
}

static void draw_brick(Scene *scene, Brick brick, Box cell) {
    Box body = box_inset(cell, MORTAR), face = box_inset(body, RIM);
    Vec centre = box_centre(cell);
    if (brick.kind == BRICK_FUSE) {
        Fixed size = FIXED(10 + 3 * (BREAKOUT_FUSE_TICKS - brick.ticks));
        draw_star(scene, centre, size, INK_YELLOW);
        return;
    }
    Color ink = glint_shows(brick.ticks) ? color_bright(brick.ink, FIXED_RATIO(3, 4)) : brick.ink;
    if (ink == INK_WHITE) /* Leaves it room to brighten. */
        ink = color_dim(ink, FIXED_RATIO(1, 6));
    scene_rect(scene, body, ink);
    if (brick.kind == BRICK_TOUGH) {
        for (int pip = 0; pip < brick.hits; pip++) {
            Vec at = vec(centre.x + FIXED(6) * (2 * pip + 1 - brick.hits), centre.y);
            scene_rect(scene, box_around(at, FIXED(7), FIXED(7)), INK_BACKGROUND);
        }
    } else if (brick.kind == BRICK_STEEL) {
        scene_rect(scene, face, glint_shows(brick.ticks) ? INK_MUTED : INK_PANEL);
        draw_hatching(scene, box_inset(face, FIXED(1)), ink);
    } else {
        scene_rect(scene, face, color_dim(ink, FIXED_RATIO(9, 20)));
        if (brick.kind == BRICK_BLAST)
            draw_star(scene, vec(centre.x, centre.y + FIXED(1)), FIXED(10), INK_YELLOW);
    }
}

static void draw_board(const BreakoutBoard *board, Scene *scene) {
    scene_rect(scene, box(0, 0, BREAKOUT_FIELD, BREAKOUT_TOP), INK_LINE);
    scene_rect(scene, box(0, 0, BREAKOUT_LEFT, BREAKOUT_FIELD), INK_LINE);
    scene_rect(scene, box(BREAKOUT_RIGHT, 0, BREAKOUT_LEFT, BREAKOUT_FIELD), INK_LINE);
    for (int y = 0; y < BREAKOUT_ROWS; y++)
        for (int x = 0; x < BREAKOUT_COLUMNS; x++)
            if (board->bricks[y][x].kind != BRICK_NONE)
                draw_brick(scene, board->bricks[y][x], breakout_brick_box(cell_at(x, y)));
}

/* Player 1's bat has one notch and player 2's has two. */
static void draw_bat(const Breakout *game, int32_t index, Scene *scene) {
    const BreakoutBat *bat = &game->bats[index];
    int32_t player = breakout_player_of(game, index);
    Box body = breakout_bat_box(game, index);
    Vec centre = box_centre(body);
    Color ink = PLAYER_INKS[player];
    if (bat->power == POWER_LASER) {
        for (int side = -1; side <= 1; side += 2) {
            Vec gun = vec(centre.x + side * (body.w / 2 - BREAKOUT_GUN_INSET), body.y);
            scene_rect(scene, box_around(gun, FIXED(5), FIXED(14)), POWER_LOOKS[POWER_LASER].ink);
        }
    }
    scene_round_rect(scene, body, body.h / 2,
                     glint_shows(bat->struck_ticks) ? color_bright(ink, FIXED_RATIO(3, 4)) : ink);
    scene_round_rect(scene, box_inset(body, FIXED(4)), FIXED(3),
                     color_bright(ink, FIXED_RATIO(3, 4)));
    if (bat->power == POWER_CATCH)
        scene_rect(scene, box_around(vec(centre.x, body.y), body.w - body.h, FIXED(4)),
                   POWER_LOOKS[POWER_CATCH].ink);
    for (int notch = 0; game->bat_count + game->board_count > 2 && notch <= player; notch++) {
        Vec at = vec(centre.x + FIXED(5) * (2 * notch - player), centre.y);
        scene_rect(scene, box_around(at, FIXED(4), FIXED(8)), INK_BACKGROUND);
    }
}

static void draw_capsule(Scene *scene, BreakoutCapsule capsule) {
    const PowerLook *look = &POWER_LOOKS[capsule.power];
    if (capsule.power == POWER_NARROW) {
        star_draw(scene, capsule.at, 10, vec(FIXED(27), FIXED(18)), FIXED_RATIO(2, 3), look->ink);
    } else {
        scene_round_rect(scene,
                         box_around(capsule.at, BREAKOUT_CAPSULE_WIDTH, BREAKOUT_CAPSULE_HEIGHT),
                         BREAKOUT_CAPSULE_HEIGHT / 2, look->ink);
    }
    scene_text(scene, capsule.at, (TextStyle){NOTE_SIZE, INK_BACKGROUND, ALIGN_CENTRE, true, 0},
               look->letter);
}

static void draw_rally(const BreakoutRally *rally, Scene *scene) {
    for (int i = 0; i < rally->capsule_count; i++)
        draw_capsule(scene, rally->capsules[i]);
    for (const Vec *bolt = rally->bolts; bolt < rally->bolts + rally->bolt_count; bolt++)
        scene_rect(scene, box(bolt->x - FIXED(2), bolt->y, FIXED(4), FIXED(18)),
                   POWER_LOOKS[POWER_LASER].ink);
    bool pierces = rally->pierce_ticks > 0;
    Color ink = pierces ? POWER_LOOKS[POWER_PIERCE].ink : INK_WHITE;
    for (const BreakoutBall *ball = rally->balls; ball < rally->balls + rally->ball_count; ball++) {
        trail_draw(&ball->trail, scene, BREAKOUT_RADIUS * 3 / 2, ink);
        if (pierces)
            draw_star(scene, ball->at, 2 * BREAKOUT_RADIUS, ink);
        else
            scene_disc(scene, ball->at, BREAKOUT_RADIUS, ink);
    }
}

/* Draws a power's name and its draining bar, and returns where the next may stand. */
static Fixed draw_timer(Scene *scene, Fixed x, BreakoutPower power, Fixed share_left) {
    const PowerLook *look = &POWER_LOOKS[power];
    scene_text(scene, vec(x, STRIP_Y - FIXED(4)),
               (TextStyle){NOTE_SIZE, look->ink, ALIGN_LEFT, false, FIXED(1)}, look->name);
    meter_draw(scene, box(x, STRIP_Y + FIXED(9), BAR_WIDTH, FIXED(5)), share_left, look->ink);
    return x + BAR_WIDTH + FIXED(24);
}

static void draw_strip(const Breakout *game, Scene *scene) {
    Fixed margin = FIXED(22), x = FIXED(300);
    scene_text(scene, vec(margin, STRIP_Y), (TextStyle){NOTE_SIZE, INK_MUTED, .spacing = FIXED(1)},
               breakout_level(game->mode, game->boards[game->turn].level)->name);
    for (const BreakoutBat *bat = game->bats; bat < game->bats + game->bat_count; bat++)
        if (bat->power != POWER_NONE)
            x = draw_timer(scene, x, bat->power, FIXED(bat->power_ticks) / BREAKOUT_POWER_TICKS);
    if (game->rally.pierce_ticks > 0)
        draw_timer(scene, x, POWER_PIERCE, FIXED(game->rally.pierce_ticks) / BREAKOUT_PIERCE_TICKS);
    if (breakout_multiplier(game) > 1)
        scene_textf(scene, vec(BREAKOUT_FIELD - margin, STRIP_Y),
                    (TextStyle){FIXED(20), INK_YELLOW, ALIGN_RIGHT, true, FIXED(2)},
                    GLYPH_TIMES "%d", breakout_multiplier(game));
}

static void draw_serve_news(const Breakout *game, Scene *scene, Vec at) {
    const BreakoutBoard *board = &game->boards[game->turn];
    char headline[32], detail[48];
    Text text = TEXT_IN(detail);
    if (game->board_count == 2)
        text_add(&text, "Player %d  " GLYPH_DOT "  ", game->turn + 1);
    if (game->mode == BREAKOUT_CLASSIC) {
        text_format(headline, sizeof headline, "Wall %d", board->level + 1);
    } else {
        text_format(headline, sizeof headline, "%s",
                    breakout_level(game->mode, board->level)->name);
        text_add(&text, "Level %d  " GLYPH_DOT "  ", board->level + 1);
    }
    text_add(&text, "%d %s left", board->balls, board->balls == 1 ? "ball" : "balls");
    banner_draw(scene, at, BREAKOUT_FIELD, PLAYER_INKS[game->turn], headline, detail);
    const BreakoutBall *ball = &game->rally.balls[0];
    for (int dot = 1; dot <= 3; dot++)
        scene_disc(scene, vec_add(ball->at, breakout_ball_motion(ball, FIXED(18) * dot)), FIXED(2),
                   INK_MUTED);
}

static void draw_news(const Breakout *game, Scene *scene) {
    Vec at = vec(BREAKOUT_FIELD / 2, NEWS_Y);
    if (game->phase == BREAKOUT_SERVING) {
        draw_serve_news(game, scene, at);
    } else if (game->phase == BREAKOUT_CLEARED) {
        char detail[32];
        int32_t bonus = breakout_clear_bonus(game);
        text_format(detail, sizeof detail, "%s  +%d",
                    game->boards[game->turn].lost_here ? "Bonus" : "No ball lost", bonus);
        banner_draw(scene, at, BREAKOUT_FIELD, INK_GREEN, "CLEAR", bonus ? detail : NULL);
    }
}

void breakout_draw(const void *state, Scene *scene) {
    const Breakout *game = state;
    draw_board(&game->boards[game->turn], scene);
    draw_strip(game, scene);
    draw_news(game, scene);
    for (int i = game->bat_count - 1; i >= 0; i--)
        draw_bat(game, i, scene);
    draw_rally(&game->rally, scene);
    effects_draw(&game->effects, scene);
}
