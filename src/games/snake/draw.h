/* The parts of the picture. */
#pragma once

#include "art/snake.h"
#include "engine/draw/paint.h"
#include "games/snake/garden.h"
#include "games/snake/impact.h"

enum { TILE_PAGE = FIXED(40), HEAD_PAGE = FIXED(68) };

/* How one of the five places looks. */
typedef struct PlaceLook {
    const char *name; /* In capitals. */
    Color ink;
    Color lawn, shade, beyond, path; /* The board's middle and corners, and what is round it. */
    Color hedge, specks, flowers, water;
    Color trees[2], crop, motes;
    Color haze; /* What the scenery fades into. */
    const Picture *walls[2], *wall_top, *wall_trim, *speck, *tree, *border_plant;
    const Picture *fruit, *swimmer, *ornament, *landmark;
} PlaceLook;

static inline Box snake_board(const Snake *game) {
    Fixed size = snake_cell_size(game);
    return box(SNAKE_MARGIN, SNAKE_MARGIN, snake_grid(game).width * size,
               snake_grid(game).height * size);
}
static inline Vec snake_field(const Snake *game) {
    return game_field(&snake_game, game->mode);
}
static inline Box snake_block_box(const Snake *game, SnakeBlock block) {
    Fixed size = snake_cell_size(game);
    return box(SNAKE_MARGIN + block.x * size, SNAKE_MARGIN + block.y * size, block.w * size,
               block.h * size);
}
/* The middle of the notes below the board. */
static inline Fixed snake_notes_y(const Snake *game) {
    return snake_field(game).y - FIXED(16);
}
static inline void snake_tile_draw(Scene *scene, const Picture *picture, Vec at, Color ink) {
    scene_picture(scene, picture, (Placing){at, TILE_PAGE}, (Tint){.ink = ink});
}

static inline Direction snake_way_into(const Runner *runner, int32_t from_head) {
    return (Direction)runner->ways[snake_ring_index(runner, from_head)];
}
/* Tells whether the step into a cell crossed an open edge or a portal. */
static inline bool snake_is_leap(const Runner *runner, int32_t from_head) {
    return snake_cells_apart(snake_cell(runner, from_head), snake_cell(runner, from_head + 1)) != 1;
}
/* Returns a place on the step into a cell, as seen from the cell that it leaves or the one that it
 * enters. The two differ in a leap. */
static inline Vec snake_step_place(const Snake *game, const Runner *runner, int32_t from_head,
                                   Fixed share, bool entering) {
    Fixed travel = int_min(share, FIXED_ONE) - (entering ? FIXED_ONE : 0);
    return vec_add(
        snake_centre_of(game, snake_cell(runner, from_head + !entering)),
        direction_vec(snake_way_into(runner, from_head), fixed_mul(travel, snake_cell_size(game))));
}

void snake_draw(const void *state, Scene *scene);

/* draw_place.c and draw_terrain.c: all that stands still. */
const PlaceLook *snake_look(const Snake *game);
void snake_place_draw(const Snake *game, Scene *scene);
/* Leaves, petals, snow or fireflies, which drift. */
void snake_motes_draw(const Snake *game, Scene *scene);
void snake_terrain_draw(const Snake *game, Scene *scene);

/* draw_body.c */
void snake_snakes_draw(const Snake *game, Scene *scene);

/* draw_life.c: what lies under the snakes, and what is above them. */
void snake_food_draw(const Snake *game, Scene *scene);
void snake_ground_life_draw(const Snake *game, Scene *scene);
void snake_sky_life_draw(const Snake *game, Scene *scene);

/* draw_duel.c */
void snake_duel_draw(const Snake *game, Scene *scene);

/* For the Options page. */
void snake_skin_sample_draw(Scene *scene, int32_t skin);
void snake_arena_sample_draw(Scene *scene, int32_t arena);
