/* The tiles of a room, and moving and seeing among them. */
#include "engine/base/memory.h"
#include "games/delve/map.h"

enum { SIGHT_STEP = FIXED(14) };
static const Box STALL = {DECK_X + 9 * TILE, DECK_Y + 3 * TILE, 3 * TILE, 2 * TILE};

static Tile mirrored(Tile tile) {
    return tile == TILE_BELT_LEFT    ? TILE_BELT_RIGHT
           : tile == TILE_BELT_RIGHT ? TILE_BELT_LEFT
                                     : tile;
}

static Tile layout_tile(const char *layout, int32_t width, int32_t x, int32_t y) {
    bool lower = y >= LAYOUT_ROWS, turned = width == COLUMNS ? lower : x >= width;
    Tile tile = (Tile)layout[(lower ? ROWS - 1 - y : y) * width + (turned ? COLUMNS - 1 - x : x)];
    return turned ? mirrored(tile) : tile;
}

void delve_deck_lay(Deck *deck, int32_t layout, bool flipped) {
    const char *text = DELVE_LAYOUTS[layout];
    int32_t width = (int32_t)strlen(text) / LAYOUT_ROWS;
    for (int32_t i = 0; i < CELLS; i++) {
        int32_t x = i % COLUMNS;
        Tile tile = layout_tile(text, width, flipped ? COLUMNS - 1 - x : x, i / COLUMNS);
        if (layout == LAYOUT_SHOP && box_contains(STALL, cell_middle(cell_at(x, i / COLUMNS))))
            tile = TILE_STALL;
        deck->tiles[i] = (uint8_t)(flipped ? mirrored(tile) : tile);
        deck->closed[i] = tile == TILE_PIT || tile_stops_shots(tile);
    }
}

void delve_deck_clear(Deck *deck, Cell cell) {
    deck->tiles[grid_index(DECK_GRID, cell)] = TILE_FLOOR;
    deck->closed[grid_index(DECK_GRID, cell)] = false;
}

Vec delve_on_deck(Vec at, Fixed radius) {
    Box room = box_inset(DECK, radius);
    return vec(int_clamp(at.x, room.x, room.x + room.w), int_clamp(at.y, room.y, room.y + room.h));
}

static Vec pushed_out(Vec at, Fixed radius, Cell cell) {
    Vec middle = cell_middle(cell);
    Vec nearest = {int_clamp(at.x, middle.x - TILE / 2, middle.x + TILE / 2),
                   int_clamp(at.y, middle.y - TILE / 2, middle.y + TILE / 2)};
    Vec gap = vec_sub(at, nearest);
    return vec_within(gap, radius - FIXED_ONE / 16) ? vec_add(nearest, vec_with_length(gap, radius))
                                                    : at;
}

Vec delve_slide(const Deck *deck, Vec at, Vec move, Fixed radius, bool over_pits) {
    Vec to = delve_on_deck(vec_add(at, move), radius);
    Cell here = cell_under(to);
    Tile under = deck_tile(deck, here);
    if (tile_stops_shots(under) || (under == TILE_PIT && !over_pits))
        return at;
    Vec middle = cell_middle(here);
    int32_t dx = to.x < middle.x ? -1 : 1, dy = to.y < middle.y ? -1 : 1;
    /* The corner comes last, so that the joints of a wall do not catch. */
    const Cell near[] = {cell_at(here.x + dx, here.y), cell_at(here.x, here.y + dy),
                         cell_at(here.x + dx, here.y + dy)};
    for (int i = 0; i < COUNT_OF(near); i++) {
        Tile tile = deck_tile(deck, near[i]);
        if (tile_stops_shots(tile) || (tile == TILE_PIT && !over_pits))
            to = pushed_out(to, radius, near[i]);
    }
    return to;
}

Fixed delve_clear_run(const Deck *deck, Vec from, Angle heading, Fixed most) {
    Vec step = vec_polar(heading, SIGHT_STEP);
    for (Fixed run = 0; run < most; run += SIGHT_STEP) {
        from = vec_add(from, step);
        if (tile_stops_shots(tile_under(deck, from)))
            return run;
    }
    return most;
}

bool delve_in_sight(const Deck *deck, Vec from, Vec to) {
    Fixed length = vec_length(vec_sub(to, from)) - SIGHT_STEP;
    return delve_clear_run(deck, from, angle_to(from, to), length) >= length;
}

Vec delve_floor_near(const Deck *deck, Vec at) {
    if (tile_under(deck, at) == TILE_FLOOR)
        return cell_middle(cell_under(at));
    Vec best = MIDDLE;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < CELLS; i++) {
        Vec middle = cell_middle(cell_at(i % COLUMNS, i / COLUMNS)), gap = vec_sub(middle, at);
        if (deck->tiles[i] == TILE_FLOOR && vec_dot(gap, gap) < least) {
            least = vec_dot(gap, gap);
            best = middle;
        }
    }
    return best;
}

static bool is_open(const Deck *deck, Cell cell) {
    return grid_contains(DECK_GRID, cell) && !deck->closed[grid_index(DECK_GRID, cell)];
}

Vec delve_way_down(const Deck *deck, const uint16_t *distances, Vec at) {
    Cell here = cell_under(delve_on_deck(at, FIXED_ONE)), best = here;
    int32_t least = distances[grid_index(DECK_GRID, here)];
    for (int32_t i = 0; i < 9; i++) {
        Cell next = cell_at(here.x + i % 3 - 1, here.y + i / 3 - 1);
        if (is_open(deck, next) && distances[grid_index(DECK_GRID, next)] < least &&
            is_open(deck, cell_at(next.x, here.y)) && is_open(deck, cell_at(here.x, next.y))) {
            least = distances[grid_index(DECK_GRID, next)];
            best = next;
        }
    }
    return cell_middle(best);
}
