/* Steers for the most space that it can reach before its rival. A row of the arena is one word,
 * so a flood advances 64 cells at a time. */
#include "games/snake/bot.h"

enum { SPACE_MERIT = 4, NEAR = 14, BOOST_RUN = 6 };

/* One empty row lies above the arena and one below. */
typedef struct Flood {
    uint64_t rows[SNAKE_DUEL_ROWS + 2];
} Flood;

/* Spreads one cell into what is neither taken nor flooded by the other. Returns whether it grew. */
static bool flood_spread(Flood *flood, const Flood *other, const Snake *game, int32_t from_y,
                         int32_t radius) {
    uint64_t above = 0, grown = 0;
    int32_t last = int_min(from_y + radius, SNAKE_DUEL_ROWS - 1);
    for (int y = int_max(from_y - radius, 0); y <= last; y++) {
        uint64_t row = flood->rows[y + 1], near = row << 1 | row >> 1 | above | flood->rows[y + 2];
        uint64_t gained = near & ~(row | snake_taken_row(game, y) | other->rows[y + 1]);
        flood->rows[y + 1] = row | gained;
        grown |= gained;
        above = row;
    }
    return grown != 0;
}

static int32_t space_lead(const Snake *game, Cell own, Cell rival, int32_t sight) {
    Flood mine = {0}, theirs = {0};
    mine.rows[own.y + 1] = 1ULL << own.x;
    theirs.rows[rival.y + 1] = 1ULL << rival.x;
    bool mine_grows = true, theirs_grows = true;
    for (int radius = 1; radius <= sight && (mine_grows || theirs_grows); radius++) {
        theirs_grows = theirs_grows && flood_spread(&theirs, &mine, game, rival.y, radius);
        mine_grows = mine_grows && flood_spread(&mine, &theirs, game, own.y, radius);
    }
    int32_t lead = 0;
    for (int y = 1; y <= SNAKE_DUEL_ROWS; y++)
        lead += bit_count(mine.rows[y]) - bit_count(theirs.rows[y]);
    return lead;
}

static Cell nearest_rival(const Snake *game, int32_t player) {
    Cell head = snake_cell(&game->runners[player], 0), nearest = {0};
    int32_t least = INT32_MAX;
    for (int seat = 0; seat < game->seats; seat++) {
        Cell other = snake_cell(&game->runners[seat], 0);
        if (seat != player && !game->runners[seat].crashed &&
            snake_cells_apart(head, other) < least) {
            least = snake_cells_apart(head, other);
            nearest = other;
        }
    }
    return nearest;
}

Direction snake_duel_choose(const Snake *game, int32_t player, const SnakeSkill *skill,
                            Random *rng) {
    const Runner *cycle = &game->runners[player];
    Cell head = snake_cell(cycle, 0), rival = nearest_rival(game, player);
    /* Far from everything it mostly keeps its line, which also saves the search. */
    bool at_ease = snake_cells_apart(head, rival) > NEAR &&
                   snake_free_run(game, head, cycle->heading, NEAR) == NEAR;
    if (at_ease && !random_one_in(rng, 3))
        return cycle->heading;
    Direction best = cycle->heading;
    int32_t most = INT32_MIN;
    for (Direction way = DIR_UP; way < DIR_COUNT; way++) {
        Cell next = grid_step(snake_grid(game), head, way);
        if (snake_is_taken(game, next))
            continue;
        int32_t merit = SPACE_MERIT * space_lead(game, next, rival, skill->sight);
        merit += skill->sight * SPACE_MERIT * snake_free_run(game, head, way, skill->margin);
        /* Hugging a wall wastes the least room. */
        for (Direction side = DIR_UP; side < DIR_COUNT; side++)
            merit += SPACE_MERIT * (snake_free_run(game, next, side, 1) == 0);
        if (snake_cells_apart(next, rival) == 1)
            merit -= SPACE_MERIT * skill->sight * skill->sight / 8;
        if (way == cycle->heading)
            merit += at_ease ? SPACE_MERIT * skill->sight : 1;
        /* A whim in the open makes every round different. */
        if (at_ease && random_one_in(rng, 24))
            merit += SPACE_MERIT * skill->sight * 4;
        if (merit > most) {
            most = merit;
            best = way;
        }
    }
    return best;
}

bool snake_duel_wants_boost(const Snake *game, int32_t player) {
    const Runner *cycle = &game->runners[player];
    Cell head = snake_cell(cycle, 0);
    return snake_cells_apart(head, nearest_rival(game, player)) < NEAR &&
           snake_free_run(game, head, cycle->heading, BOOST_RUN) == BOOST_RUN;
}
