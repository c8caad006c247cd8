/* What stands still on and round a garden's board: hedges, ponds, ice and buildings. */
#include "games/snake/draw.h"

enum { ORNAMENT_PAGE = FIXED(80), LANDMARK_PAGE = FIXED(150), MOST_POOLS = 24 };

/* Rectangles of water or ice that overlap, so that their round corners make one shore. */
typedef struct Pools {
    int32_t count;
    Box list[MOST_POOLS];
} Pools;

static bool row_is(const Garden *garden, int32_t y, int32_t left, int32_t right, int32_t tile) {
    for (int x = left; x < right; x++) {
        int32_t here = y >= 0 && y < GARDEN_ROWS ? garden->tiles[y][x] : TILE_WALL;
        if (here != tile && here != TILE_LANDMARK && here != TILE_UNDER)
            return false;
    }
    return true;
}

static void pool_add(const Snake *game, Pools *pools, Cell first, int32_t right, int32_t tile) {
    int32_t top = first.y, bottom = first.y + 1;
    for (int i = 0; i < pools->count; i++)
        if (box_contains(pools->list[i], snake_centre_of(game, first)) &&
            box_contains(pools->list[i], snake_centre_of(game, cell_at(right - 1, first.y))))
            return;
    while (row_is(&game->garden, top - 1, first.x, right, tile))
        top--;
    while (row_is(&game->garden, bottom, first.x, right, tile))
        bottom++;
    if (pools->count < MOST_POOLS)
        pools->list[pools->count++] =
            snake_block_box(game, (SnakeBlock){(int8_t)first.x, (int8_t)top,
                                               (int8_t)(right - first.x), (int8_t)(bottom - top)});
}

static void pools_fill(Scene *scene, const Pools *pools, Fixed inset, Fixed drop, Color color) {
    for (int i = 0; i < pools->count; i++) {
        Box area = box_inset(pools->list[i], inset);
        scene_round_rect(scene, box(area.x, area.y + drop, area.w, area.h - drop),
                         FIXED(26) - inset / 2, color);
    }
}

static void pools_draw(const Snake *game, const PlaceLook *look, Scene *scene) {
    Pools ponds = {0}, ice = {0};
    for (int y = 0; y < GARDEN_ROWS; y++) {
        const uint8_t *row = game->garden.tiles[y];
        for (int x = 0, right = 1; x < GARDEN_COLUMNS; x = right++) {
            if (row[x] != TILE_POND && row[x] != TILE_ICE)
                continue;
            while (right < GARDEN_COLUMNS && row[right] == row[x])
                right++;
            pool_add(game, row[x] == TILE_ICE ? &ice : &ponds, cell_at(x, y), right, row[x]);
        }
    }
    pools_fill(scene, &ice, 0, 0, RGB(0xc8e4fa));
    pools_fill(scene, &ice, FIXED(2), 0,
               scene_vertical(scene, snake_board(game), RGB(0x7cacd4), RGB(0x4c7cb4)));
    pools_fill(scene, &ponds, -FIXED(3), FIXED(2), color_dim(look->shade, FIXED_ONE / 3));
    pools_fill(scene, &ponds, -FIXED(1), 0, color_bright(look->path, FIXED_RATIO(3, 5)));
    pools_fill(scene, &ponds, FIXED(3), 0, color_dim(look->water, FIXED_RATIO(3, 5)));
    pools_fill(scene, &ponds, FIXED(3), FIXED(5), look->water);
    pools_fill(scene, &ponds, FIXED(12), FIXED(4), color_dim(look->water, FIXED_ONE / 8));
    pools_fill(scene, &ponds, FIXED(24), FIXED(2), color_dim(look->water, FIXED_ONE / 4));
}

static void wall_draw(const Snake *game, const PlaceLook *look, Scene *scene, Cell cell) {
    Vec at = snake_centre_of(game, cell);
    if (scene_high_contrast(scene)) {
        scene_rect(scene, box_around(at, SNAKE_CELL, SNAKE_CELL), INK_BLUE);
        return;
    }
    snake_tile_draw(scene, look->walls[random_at(cell.x, cell.y) >> 8 & 1], at, look->hedge);
    if (look->wall_trim && random_at(cell.x, cell.y) % 5 == 0)
        snake_tile_draw(scene, look->wall_trim, at, look->crop);
    if (look->wall_top)
        snake_tile_draw(scene, look->wall_top, at, 0);
}

/* An open edge is a path, with arrows that lead out. */
static void edge_draw(const Snake *game, const PlaceLook *look, Scene *scene, Cell cell) {
    Grid grid = snake_grid(game);
    bool side = cell.x < 0 || cell.x == grid.width, end = cell.y < 0 || cell.y == grid.height;
    Direction out = side ? (cell.x < 0 ? DIR_LEFT : DIR_RIGHT) : (cell.y < 0 ? DIR_UP : DIR_DOWN);
    if (!game->wraps || (side && end))
        wall_draw(game, look, scene, cell);
    else if ((cell.x + cell.y) % 2 == 0)
        scene_picture(
            scene, &snake_tile_arrow,
            (Placing){snake_centre_of(game, cell), TILE_PAGE, .angle = direction_angle(out)},
            (Tint){.ink = color_bright(look->path, FIXED_ONE / 2)});
}

static void surface_draw(const Snake *game, const PlaceLook *look, Scene *scene, Cell cell) {
    uint32_t luck = random_at(cell.x, cell.y) >> 6;
    int32_t tile = snake_tile_at(game, cell);
    bool afloat = snake_tile_at(game, cell_at(cell.x + 1, cell.y)) == tile &&
                  snake_tile_at(game, cell_at(cell.x, cell.y + 1)) == tile &&
                  snake_tile_at(game, cell_at(cell.x + 1, cell.y + 1)) == tile;
    bool shore = !afloat || snake_tile_at(game, cell_at(cell.x - 1, cell.y)) != tile ||
                 snake_tile_at(game, cell_at(cell.x, cell.y - 1)) != tile;
    if (tile == TILE_POND && shore && luck % 5 < 2) {
        snake_tile_draw(scene, luck % 5 ? &snake_tile_reeds : &snake_tile_rocks,
                        snake_centre_of(game, cell), 0);
        return;
    }
    if (!afloat || luck % 3 == 0 || (cell.x + cell.y) % 2 != 0)
        return;
    const Picture *const FLOATING[] = {look->swimmer, &snake_tile_lily, &snake_tile_ripple,
                                       &snake_tile_ripple};
    snake_tile_draw(scene, tile == TILE_ICE ? &snake_tile_glint : FLOATING[luck >> 8 & 3],
                    vec_add(snake_centre_of(game, cell), vec(SNAKE_CELL / 2, SNAKE_CELL / 2)), 0);
}

static void tile_draw(const Snake *game, const PlaceLook *look, Scene *scene, Cell cell) {
    Vec at = snake_centre_of(game, cell);
    int32_t tile = game->garden.tiles[cell.y][cell.x];
    Fixed to_middle = tile == TILE_LANDMARK ? SNAKE_CELL * 3 / 2 : SNAKE_CELL / 2;
    Vec middle = vec_add(at, vec(to_middle, to_middle));
    if (tile == TILE_WALL)
        wall_draw(game, look, scene, cell);
    else if (tile == TILE_POND || tile == TILE_ICE)
        surface_draw(game, look, scene, cell);
    else if (tile == TILE_ORNAMENT)
        scene_picture(scene, look->ornament, (Placing){middle, ORNAMENT_PAGE}, UNTINTED);
    else if (tile == TILE_LANDMARK)
        scene_picture(scene, look->landmark, (Placing){middle, LANDMARK_PAGE}, UNTINTED);
    else if (tile == TILE_JET || tile == TILE_LATE_JET)
        snake_tile_draw(scene, &snake_tile_nozzle, at, 0);
    else if (tile == TILE_EXIT)
        snake_tile_draw(scene, &snake_tile_burrow_shut, at, 0);
    else if (tile == TILE_GOLD_GATE || tile == TILE_SILVER_GATE)
        snake_tile_draw(scene, &snake_tile_gate, at,
                        tile == TILE_GOLD_GATE ? INK_YELLOW : INK_WHITE);
    else if (tile_is_portal(tile))
        snake_tile_draw(scene, &snake_tile_well, at, 0);
}

/* Row by row, so that each thing hides the foot of what is behind it. */
void snake_terrain_draw(const Snake *game, Scene *scene) {
    const PlaceLook *look = snake_look(game);
    Grid grid = snake_grid(game);
    bool garden = snake_in_garden(game);
    if (garden)
        pools_draw(game, look, scene);
    for (int y = -1; y <= grid.height; y++) {
        bool end = y < 0 || y == grid.height;
        edge_draw(game, look, scene, cell_at(-1, y));
        for (int x = 0; x < grid.width && (end || garden); x++) {
            if (end)
                edge_draw(game, look, scene, cell_at(x, y));
            else if (game->garden.tiles[y][x] != TILE_GROUND)
                tile_draw(game, look, scene, cell_at(x, y));
        }
        edge_draw(game, look, scene, cell_at(grid.width, y));
    }
}
