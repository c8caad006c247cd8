#include "engine/kit/marks.h"
#include "games/snake/snake.h"

enum {
    /* A straight body is cut into lines this long, so that a move changes only short ones. */
    SOLO_LINE_CELLS = 4,
    DUEL_LINE_CELLS = 16,
    EDGE = FIXED(4),
    STRIP_Y = SNAKE_FIELD_HEIGHT - FIXED(12),
    NEWS_Y = FIXED(200),
};
static const Box BOARD = {SNAKE_MARGIN, SNAKE_MARGIN, SNAKE_BOARD_WIDTH, SNAKE_BOARD_HEIGHT};

/* Solid where the edge is a wall and dashed where it is open. */
static void draw_edge(const Snake *game, Scene *scene) {
    Box outer = box_inset(BOARD, -EDGE);
    Color ink = game->wraps ? INK_LINE : color_dim(INK_BLUE, FIXED_RATIO(1, 4));
    int32_t across = game->wraps ? 16 : 1, down = game->wraps ? 12 : 1;
    Fixed share = game->wraps ? FIXED_ONE / 3 : FIXED_ONE;
    for (int far = 0; far < 2; far++) {
        Vec line = vec(outer.x + EDGE / 2 + far * (outer.w - EDGE),
                       outer.y + EDGE / 2 + far * (outer.h - EDGE));
        for (int i = 0; i < across; i++) {
            Vec at = vec(outer.x + outer.w / (2 * across) * (2 * i + 1), line.y);
            scene_rect(scene, box_around(at, fixed_mul(outer.w / across, share), EDGE), ink);
        }
        for (int i = 0; i < down; i++) {
            Vec at = vec(line.x, outer.y + outer.h / (2 * down) * (2 * i + 1));
            scene_rect(scene, box_around(at, EDGE, fixed_mul(outer.h / down, share)), ink);
        }
    }
}

static void draw_ground(const Snake *game, Scene *scene) {
    Fixed pitch = snake_cell_size(game) * (game->mode == SNAKE_DUEL ? 4 : 1);
    for (Fixed x = pitch; x < BOARD.w; x += pitch)
        scene_rect(scene, box(BOARD.x + x, BOARD.y, FIXED(1), BOARD.h), INK_PANEL);
    for (Fixed y = pitch; y < BOARD.h; y += pitch)
        scene_rect(scene, box(BOARD.x, BOARD.y + y, BOARD.w, FIXED(1)), INK_PANEL);
    draw_edge(game, scene);
}

/* Rims first and then faces, so that blocks that overlap merge. */
static void draw_blocks(const Snake *game, Scene *scene) {
    Fixed size = snake_cell_size(game), rim = FIXED(2);
    for (int face = 0; face < 2; face++) {
        for (const SnakeBlock *b = game->blocks; b < game->blocks + game->block_count; b++) {
            Box area = box(BOARD.x + b->x * size, BOARD.y + b->y * size, b->w * size, b->h * size);
            scene_rect(scene, box_inset(area, face * rim),
                       color_dim(INK_BLUE, face * FIXED_RATIO(7, 10)));
        }
    }
}

static void draw_food(const Snake *game, Scene *scene) {
    Vec at = snake_centre_of(game, game->food);
    if (snake_exit_is_open(game)) {
        scene_disc(scene, at, FIXED(15), INK_BACKGROUND);
        scene_ring(scene, at, FIXED(16), FIXED(3), INK_CYAN);
        scene_arc(scene, at, FIXED(8), (Angle)(game->phase_ticks * DEGREES(5)), FIXED_RATIO(2, 3),
                  FIXED(2), INK_WHITE);
        scene_text(scene, vec(at.x + FIXED(26), at.y),
                   (TextStyle){FIXED(13), INK_CYAN, ALIGN_LEFT, true, FIXED(2)}, "EXIT");
    } else if (game->phase != SNAKE_CLEARED) {
        scene_disc(scene, vec(at.x, at.y + FIXED(1)), FIXED(10), INK_RED);
        scene_disc(scene, vec(at.x - FIXED(4), at.y - FIXED(2)), FIXED(2),
                   color_bright(INK_RED, FIXED_RATIO(2, 3)));
        scene_line(scene, vec(at.x + FIXED(1), at.y - FIXED(8)),
                   vec(at.x + FIXED(5), at.y - FIXED(11)), FIXED(4), INK_GREEN);
    }
    if (game->bonus_ticks > 0) {
        Vec centre = snake_centre_of(game, game->bonus);
        star_draw(scene, centre, 4, vec(FIXED(12), FIXED(12)), FIXED_RATIO(9, 20), INK_YELLOW);
        scene_arc(scene, centre, FIXED(17), DEGREES(270),
                  FIXED(game->bonus_ticks) / SNAKE_BONUS_TICKS, FIXED(2), INK_YELLOW);
    }
}

/* Returns the way from one cell to its neighbour, across an open edge too. */
static Vec link_between(const Snake *game, Cell from, Cell to) {
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    Fixed size = snake_cell_size(game) * (int_abs(dx + dy) > 1 ? -1 : 1);
    return vec(int_sign(dx) * size, int_sign(dy) * size);
}

typedef struct Pen {
    Scene *scene;
    Fixed width;
    Color color;
} Pen;

/* Draws part of a link. One that crosses an edge is drawn from both of its ends. */
static void draw_link(const Snake *game, Pen pen, Cell from, Cell to, Fixed share) {
    Vec link = link_between(game, from, to), start = snake_centre_of(game, from);
    Vec twin = vec_sub(snake_centre_of(game, to), link), part = vec_scale(link, share);
    scene_line(pen.scene, start, vec_add(start, part), pen.width, pen.color);
    if (twin.x != start.x || twin.y != start.y)
        scene_line(pen.scene, twin, vec_add(twin, part), pen.width, pen.color);
}

/* Draws the whole links from one place in the body to a later one. */
static void draw_links(const Snake *game, const Runner *runner, Pen pen, int32_t first,
                       int32_t last) {
    int32_t cut = game->mode == SNAKE_DUEL ? DUEL_LINE_CELLS : SOLO_LINE_CELLS;
    for (int32_t i = first; i < last;) {
        Cell from = snake_cell(runner, i), to = snake_cell(runner, ++i);
        int32_t dx = to.x - from.x, dy = to.y - from.y;
        if (int_abs(dx + dy) > 1) {
            draw_link(game, pen, from, to, FIXED_ONE);
            continue;
        }
        while (i < last && (snake_ring_index(runner, i) & (cut - 1)) != 0 &&
               cell_equal(snake_cell(runner, i + 1), cell_at(to.x + dx, to.y + dy)))
            to = snake_cell(runner, ++i);
        scene_line(pen.scene, snake_centre_of(game, from), snake_centre_of(game, to), pen.width,
                   pen.color);
    }
}

static void draw_body(const Snake *game, const Runner *runner, Pen pen, Fixed bulge) {
    Fixed glide = int_min(runner->glide, FIXED_ONE);
    int32_t first = int_max(runner->burst_cells, 1), last = runner->length - 1;
    bool leaving = game->phase >= SNAKE_CLEARED && !runner->crashed && snake_exit_is_open(game);
    if (leaving)
        last -= game->phase == SNAKE_OVER ? last : last * game->phase_ticks / SNAKE_BURST_TICKS;
    if (first > last)
        return;
    if (runner->burst_cells == 0)
        draw_link(game, pen, snake_cell(runner, 1), snake_cell(runner, 0), glide);
    draw_links(game, runner, pen, first, last);
    if (runner->tail_moved && !leaving)
        draw_link(game, pen, snake_cell(runner, last), snake_cell(runner, last + 1),
                  FIXED_ONE - glide);
    for (int i = first; bulge > 0 && i <= last; i++)
        if (runner->bulges[snake_ring_index(runner, i)])
            scene_disc(pen.scene, snake_centre_of(game, snake_cell(runner, i)),
                       pen.width / 2 + bulge, pen.color);
}

/* Returns where the head is drawn, as seen from the cell that it is leaving or entering. */
static Vec head_place(const Snake *game, const Runner *runner, bool entering) {
    Fixed travel = int_min(runner->glide, FIXED_ONE) - (entering ? FIXED_ONE : 0);
    return vec_add(snake_centre_of(game, snake_cell(runner, !entering)),
                   direction_vec(runner->heading, fixed_mul(travel, snake_cell_size(game))));
}

static void draw_face(const Snake *game, Vec at, Scene *scene) {
    const Runner *snake = &game->runners[0];
    Direction left = (Direction)((snake->heading + 1) % DIR_COUNT);
    Vec to_food = vec_sub(snake_centre_of(game, game->food), at);
    if (snake->boosting || vec_within(to_food, FIXED(80))) {
        Vec fork = vec_add(at, direction_vec(snake->heading, FIXED(18)));
        Vec tip = vec_add(fork, direction_vec(snake->heading, FIXED(4)));
        Vec tongue[] = {at, fork, vec_add(tip, direction_vec(left, FIXED(3))), fork,
                        vec_sub(tip, direction_vec(left, FIXED(3)))};
        scene_path(scene, tongue, COUNT_OF(tongue), FIXED(2), INK_PINK);
    }
    bool struck = game->chain > 0 && game->fasting_ticks < STRUCK_TICKS;
    scene_disc(scene, at, FIXED(12), color_bright(INK_GREEN, struck ? FIXED_RATIO(3, 4) : 0));
    for (int side = -1; side <= 1; side += 2) {
        Vec eye = vec_add(at, vec_add(direction_vec(snake->heading, FIXED(3)),
                                      direction_vec(left, side * FIXED(6))));
        scene_disc(scene, eye, FIXED_RATIO(9, 2), INK_WHITE);
        scene_disc(scene, vec_add(eye, vec_with_length(to_food, FIXED_RATIO(3, 2))),
                   FIXED_RATIO(5, 2), INK_BACKGROUND);
    }
}

static void draw_snake(const Snake *game, Scene *scene) {
    const Runner *snake = &game->runners[0];
    draw_body(game, snake, (Pen){scene, FIXED(19), INK_GREEN}, FIXED(3));
    draw_body(game, snake, (Pen){scene, FIXED(13), color_dim(INK_GREEN, FIXED_RATIO(11, 20))},
              FIXED(3));
    if (snake->burst_cells > 0 || (game->phase > SNAKE_CRASHED && snake_exit_is_open(game)))
        return;
    Vec leaving = head_place(game, snake, false), entering = head_place(game, snake, true);
    draw_face(game, leaving, scene);
    if (!vec_within(vec_sub(leaving, entering), FIXED(1)))
        draw_face(game, entering, scene);
}

static void draw_cycle(const Snake *game, int32_t index, Scene *scene) {
    static const Vec MODEL[] = {
        {FIXED(11), 0}, {-FIXED(7), FIXED(8)}, {-FIXED(3), 0}, {-FIXED(7), -FIXED(8)}};
    const Runner *cycle = &game->runners[index];
    Color ink = snake_ink(game, index);
    draw_body(game, cycle, (Pen){scene, FIXED(6), ink}, 0);
    if (cycle->burst_cells > 0)
        return;
    Vec at = head_place(game, cycle, true), points[COUNT_OF(MODEL)];
    Angle angle = direction_angle(cycle->heading);
    if (cycle->boosting)
        scene_line(scene, at, vec_sub(at, direction_vec(cycle->heading, FIXED(14))), FIXED(9),
                   INK_YELLOW);
    vec_place(points, MODEL, COUNT_OF(points), at, angle, FIXED_ONE);
    scene_polygon(scene, points, COUNT_OF(points), color_bright(ink, FIXED_RATIO(2, 3)));
    seat_tag_draw(scene, index, vec(at.x, at.y - FIXED(8)), FIXED(8));
}

/* The strip under the board: a name, a pip for each round won, and the boost that is left. */
static void draw_tally(const Snake *game, int32_t index, Scene *scene) {
    const Runner *cycle = &game->runners[index];
    Color ink = snake_ink(game, index);
    Fixed edge = BOARD.x + index * (BOARD.w / game->seats);
    seat_badge_draw(scene, index, vec(edge + FIXED(10), STRIP_Y), FIXED(9));
    for (int round = 0; !game->party && round < snake_rounds_to_win(game); round++) {
        bool won = round < cycle->rounds_won;
        scene_disc(scene, vec(edge + FIXED(110 + 16 * round), STRIP_Y), won ? FIXED(6) : FIXED(3),
                   won ? ink : INK_LINE);
    }
    Box bar = box(edge + FIXED(26), STRIP_Y - FIXED(3), FIXED(70), FIXED(6));
    meter_draw(scene, bar, FIXED(cycle->boost_ticks) / SNAKE_BOOST_TICKS, ink);
}

static void draw_solo_strip(const Snake *game, Scene *scene) {
    TextStyle style = {FIXED(12), INK_MUTED, ALIGN_LEFT, false, FIXED(1)};
    bool tour = game->mode == SNAKE_TOUR;
    scene_text(scene, vec(BOARD.x, STRIP_Y), style,
               tour ? snake_layout_name(game->layout) : snake_game.modes[game->mode].title);
    style.align = ALIGN_RIGHT;
    Box bar = box(BOARD.x + BOARD.w - FIXED(120), STRIP_Y - FIXED(3), FIXED(120), FIXED(6));
    Vec label = vec(bar.x - FIXED(12), STRIP_Y);
    if (game->fasting_ticks >= SNAKE_HUNGRY_TICKS) {
        style.color = INK_RED;
        scene_text(scene, label, style, "STARVING");
        Fixed left = FIXED(SNAKE_STARVE_TICKS - game->fasting_ticks);
        meter_draw(scene, bar, left / (SNAKE_STARVE_TICKS - SNAKE_HUNGRY_TICKS), style.color);
    } else if (game->chain > 0) {
        style.color = INK_YELLOW;
        scene_textf(scene, label, style, "CHAIN " GLYPH_TIMES "%d", game->chain);
        meter_draw(scene, bar, FIXED_ONE - FIXED(game->fasting_ticks) / SNAKE_CHAIN_TICKS,
                   style.color);
    }
}

static void announce(Scene *scene, Color ink, const char *headline, const char *detail) {
    Vec at = vec(SNAKE_FIELD_WIDTH / 2, NEWS_Y);
    Box card = box(at.x - FIXED(200), at.y - FIXED(32), FIXED(400), detail ? FIXED(98) : FIXED(64));
    scene_rect(scene, card, color_clear(INK_BACKGROUND, FIXED_RATIO(1, 5)));
    banner_draw(scene, at, SNAKE_FIELD_WIDTH, ink, headline, detail);
}

static void draw_duel_news(const Snake *game, Scene *scene) {
    char text[24];
    int32_t winner = snake_last_running(game);
    if (game->party)
        round_draw(&game->round, game->scores, scene, snake_game.field, "Make the others crash");
    else if (game->phase == SNAKE_READY)
        announce(scene, INK_WHITE, text_format(text, sizeof text, "ROUND %d", game->rounds),
                 SNAKE_ARENAS[game->arena].name);
    else if (game->phase == SNAKE_CRASHED && winner < 0)
        announce(scene, INK_WHITE, "DRAW", NULL);
    else if (game->phase == SNAKE_CRASHED)
        announce(scene, seat_ink(winner), seat_capitals(winner), "wins the round");
}

static void draw_solo_news(const Snake *game, Scene *scene) {
    char detail[48];
    if (game->phase == SNAKE_CLEARED) {
        announce(scene, INK_CYAN, "CLEAR", NULL);
    } else if (game->phase == SNAKE_READY && game->mode == SNAKE_TOUR) {
        text_format(detail, sizeof detail, "Level %d  " GLYPH_DOT "  %s", game->layout + 1,
                    game->wraps ? "open edges" : "walled");
        announce(scene, INK_GREEN, snake_layout_name(game->layout), detail);
    } else if (game->phase == SNAKE_READY) {
        announce(scene, INK_GREEN, "READY", NULL);
    }
}

void snake_draw(const void *state, Scene *scene) {
    const Snake *game = state;
    draw_ground(game, scene);
    if (game->mode == SNAKE_DUEL) {
        draw_blocks(game, scene);
        for (int i = 0; i < game->seats; i++) {
            draw_tally(game, i, scene);
            draw_cycle(game, i, scene);
        }
        draw_duel_news(game, scene);
    } else {
        draw_solo_strip(game, scene);
        draw_blocks(game, scene);
        draw_food(game, scene);
        scene_push(scene, BOARD, BOARD);
        draw_snake(game, scene);
        scene_pop(scene);
        draw_solo_news(game, scene);
    }
    effects_draw(&game->effects, scene);
}
