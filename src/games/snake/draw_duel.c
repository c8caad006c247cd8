/* The neon arena, and the cycles. */
#include "engine/draw/group.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "games/snake/draw.h"

enum {
    GRID_PITCH = 2 * SNAKE_CELL,
    /* A straight trail is cut into lines this long, so that a move changes only short ones. */
    LINE_CELLS = 16,
    GLOW_RADIUS = FIXED(26),
};

static void floor_draw(const Snake *game, Scene *scene, Color ink) {
    Box board = snake_board(game);
    Vec middle = box_centre(board);
    Color line = color_clear(ink, FIXED_RATIO(3, 4));
    scene_picture_cover(scene, &snake_city, scene_push_backdrop(scene), (Tint){.ink = ink});
    scene_shadow(scene, box_inset(board, -FIXED(16)), FIXED(20), FIXED(26),
                 color_light(color_dim(ink, FIXED_ONE / 3)));
    scene_round_rect(scene, box_inset(board, -FIXED(18)), FIXED(14),
                     scene_vertical(scene, board, RGB(0x2c2c54), RGB(0x12122c)));
    scene_rect(scene, board,
               scene_radial(scene, middle, board.w * 2 / 3,
                            STOPS({0, color_mix(RGB(0x0a0a24), ink, FIXED_ONE / 5)},
                                  {FIXED_ONE, RGB(0x050514)})));
    for (Fixed x = GRID_PITCH; x < board.w; x += GRID_PITCH)
        scene_rect(scene, box(board.x + x, board.y, FIXED(1), board.h), line);
    for (Fixed y = GRID_PITCH; y < board.h; y += GRID_PITCH)
        scene_rect(scene, box(board.x, board.y + y, board.w, FIXED(1)), line);
    scene_ring(scene, middle, FIXED(150), FIXED(2), line);
    scene_ring(scene, middle, FIXED(136), FIXED(14), color_clear(ink, FIXED_RATIO(15, 16)));
    for (Fixed y = GRID_PITCH / 2; y < board.h; y += GRID_PITCH)
        for (int side = 0; side < 2; side++)
            scene_rect(scene,
                       box(board.x - FIXED(13) + side * (board.w + FIXED(23)),
                           board.y + y - FIXED(12), FIXED(3), FIXED(24)),
                       ink);
    scene_pop(scene);
}

/* The rim is solid where it is a wall, and dotted where it is open. */
static void walls_draw(const Snake *game, Scene *scene, Color ink) {
    Box board = snake_board(game);
    Color bright = color_bright(ink, FIXED_RATIO(3, 5));
    SnakeBlock block;
    scene_push_still(scene);
    if (!game->wraps) {
        scene_frame(scene, box_inset(board, -FIXED(6)), FIXED(6), FIXED(6), ink);
        scene_frame(scene, box_inset(board, -FIXED(3)), FIXED(3), FIXED(2), bright);
    }
    for (int i = 0; game->wraps && i < 32; i++) {
        Fixed along = GRID_PITCH / 2 + i / 2 * GRID_PITCH;
        scene_disc(scene, vec(board.x + along, board.y - FIXED(3) + i % 2 * (board.h + FIXED(6))),
                   FIXED(2), bright);
        if (along < board.h)
            scene_disc(scene,
                       vec(board.x - FIXED(3) + i % 2 * (board.w + FIXED(6)), board.y + along),
                       FIXED(2), bright);
    }
    /* Halos, then rims, then faces, so that blocks that touch merge. */
    for (int i = 0; (block = snake_arena_block(game->stage, i)).w; i++)
        scene_shadow(scene, snake_block_box(game, block), FIXED(2), FIXED(12),
                     color_light(color_dim(ink, FIXED_ONE / 3)));
    for (int i = 0; (block = snake_arena_block(game->stage, i)).w; i++)
        scene_rect(scene, box_inset(snake_block_box(game, block), -FIXED(2)), bright);
    Color face =
        scene_vertical(scene, board, color_dim(ink, FIXED_ONE / 4), color_dim(ink, FIXED_ONE / 2));
    for (int i = 0; (block = snake_arena_block(game->stage, i)).w; i++)
        scene_rect(scene, snake_block_box(game, block), face);
    for (int i = 0; (block = snake_arena_block(game->stage, i)).w; i++)
        if (block.w > 1 && block.h > 1)
            scene_frame(scene, box_inset(snake_block_box(game, block), FIXED(6)), FIXED(2),
                        FIXED(2), ink);
    scene_pop(scene);
}

/* A level or upright line. As a box it is filled by rows, which is quicker than a stroke. */
static void bar_draw(Scene *scene, Vec from, Vec to, Fixed width, Color color) {
    scene_round_rect(scene,
                     box(int_min(from.x, to.x) - width / 2, int_min(from.y, to.y) - width / 2,
                         int_abs(to.x - from.x) + width, int_abs(to.y - from.y) + width),
                     width / 2, color);
}

static void step_draw(const Snake *game, const Runner *cycle, int32_t from_head, Scene *scene,
                      Fixed width, Color color) {
    Fixed share = from_head == 0 ? cycle->glide : FIXED_ONE;
    for (int entering = 0; entering <= snake_is_leap(cycle, from_head); entering++)
        bar_draw(scene, snake_step_place(game, cycle, from_head, 0, entering),
                 snake_step_place(game, cycle, from_head, share, entering), width, color);
}

/* From the tail, so that the lines keep their order as the trail grows. */
static void stroke_draw(const Snake *game, const Runner *cycle, Scene *scene, Fixed width,
                        Color color) {
    for (int32_t i = cycle->length - 2; i >= cycle->burst_cells; i--) {
        int32_t first = i;
        if (i == 0 || snake_is_leap(cycle, i)) {
            step_draw(game, cycle, i, scene, width, color);
            continue;
        }
        while (i > int_max(cycle->burst_cells, 1) && snake_ring_index(cycle, i) % LINE_CELLS != 0 &&
               snake_way_into(cycle, i - 1) == snake_way_into(cycle, first) &&
               !snake_is_leap(cycle, i - 1))
            i--;
        bar_draw(scene, snake_centre_of(game, snake_cell(cycle, first + 1)),
                 snake_centre_of(game, snake_cell(cycle, i)), width, color);
    }
}

static void trail_of_light_draw(const Snake *game, int32_t seat, Scene *scene) {
    const Runner *cycle = &game->runners[seat];
    Color ink = seat_ink(seat);
    stroke_draw(game, cycle, scene, FIXED(13), color_dim(ink, FIXED_RATIO(18, 25)));
    stroke_draw(game, cycle, scene, FIXED(7), ink);
    stroke_draw(game, cycle, scene, FIXED(2), color_bright(ink, FIXED_RATIO(4, 5)));
    for (int i = int_max(cycle->burst_cells, 2); i < cycle->length; i++)
        if (snake_ring_index(cycle, i) % LINE_CELLS == 0)
            seat_badge_draw(scene, seat, snake_centre_of(game, snake_cell(cycle, i)), FIXED(7));
}

static void glow_sprite(Scene *scene, const void *light) {
    scene_glow(scene, vec(0, 0), GLOW_RADIUS, *(const Color *)light);
}

static void cycle_draw(const Snake *game, int32_t seat, Scene *scene) {
    const Runner *cycle = &game->runners[seat];
    Vec at = snake_step_place(game, cycle, 0, cycle->glide, true);
    Vec middle = vec_sub(at, direction_vec(cycle->heading, FIXED(7)));
    Color light = color_dim(seat_ink(seat), FIXED_ONE / 4);
    scene_sprite(scene, middle, vec(GLOW_RADIUS, GLOW_RADIUS), glow_sprite, &light, sizeof light);
    if (cycle->boosting)
        scene_line(scene, middle, vec_sub(middle, direction_vec(cycle->heading, FIXED(28))),
                   FIXED(8), INK_WHITE);
    scene_picture(
        scene, &snake_head_cycle,
        (Placing){middle, FIXED(48), .angle = direction_angle(cycle->heading), .turn_steps = 4},
        (Tint){.ink = seat_ink(seat)});
}

/* Below the board: whose it is, the boost that is left, and a star for each round to win. */
static void tally_draw(const Snake *game, int32_t seat, Scene *scene) {
    const Runner *cycle = &game->runners[seat];
    Box board = snake_board(game);
    int32_t stars = game->party ? 0 : snake_rounds_to_win(game);
    Vec middle = {board.x + board.w / (2 * game->seats) * (2 * seat + 1), snake_notes_y(game)};
    Box plate = box_around(middle, FIXED(116 + 20 * stars), FIXED(28));
    panel_draw(scene, plate, FIXED(10), seat_ink(seat));
    seat_badge_draw(scene, seat, vec(plate.x + FIXED(16), middle.y), FIXED(10));
    meter_draw(scene, box(plate.x + FIXED(33), middle.y - FIXED(4), FIXED(70), FIXED(8)),
               FIXED(cycle->boost_ticks) / SNAKE_BOOST_TICKS, seat_ink(seat));
    for (int i = 0; i < stars; i++)
        prize_star_draw(scene, vec(plate.x + FIXED(119 + 20 * i), middle.y), FIXED(9),
                        i < cycle->rounds_won);
}

void snake_duel_draw(const Snake *game, Scene *scene) {
    Color ink = SNAKE_ARENAS[game->stage].ink;
    Box shown = box_inset(snake_board(game), -FIXED(6));
    if (scene_group_begin(scene, game->stage)) {
        floor_draw(game, scene, ink);
        scene_group_end(scene);
    }
    scars_draw(&game->show.scars, scene);
    if (scene_group_begin(scene, FACTS(game->stage, game->wraps))) {
        walls_draw(game, scene, ink);
        scene_group_end(scene);
    }
    scene_push(scene, shown, shown);
    for (int seat = 0; seat < game->seats; seat++)
        trail_of_light_draw(game, seat, scene);
    for (int seat = 0; seat < game->seats; seat++)
        if (!game->runners[seat].crashed)
            cycle_draw(game, seat, scene);
    scene_pop(scene);
    for (int seat = 0; seat < game->seats; seat++)
        tally_draw(game, seat, scene);
}

static void plan_draw(Scene *scene, int32_t arena, Box place) {
    Color ink = SNAKE_ARENAS[arena].ink;
    Box board = box(0, 0, FIXED(SNAKE_DUEL_COLUMNS), FIXED(SNAKE_DUEL_ROWS));
    SnakeBlock block;
    scene_push(scene, place, box_inset(board, -FIXED(2)));
    if (!SNAKE_ARENAS[arena].wraps)
        scene_rect(scene, box_inset(board, -FIXED(2)), ink);
    scene_rect(scene, board, color_dim(ink, FIXED_RATIO(3, 4)));
    for (int i = 0; (block = snake_arena_block(arena, i)).w; i++)
        scene_rect(scene, box(FIXED(block.x), FIXED(block.y), FIXED(block.w), FIXED(block.h)),
                   color_bright(ink, FIXED_ONE / 3));
    scene_pop(scene);
}

/* The last choice is each in turn. */
void snake_arena_sample_draw(Scene *scene, int32_t arena) {
    if (arena < SNAKE_ARENA_COUNT)
        plan_draw(scene, arena, box(0, 0, KEY_SIDE, KEY_SIDE));
    for (int i = 0; arena == SNAKE_ARENA_COUNT && i < SNAKE_ARENA_COUNT; i++)
        plan_draw(scene, i,
                  box(KEY_SIDE / 10 * i, KEY_SIDE / 10 * i, KEY_SIDE * 3 / 5, KEY_SIDE * 3 / 5));
}
