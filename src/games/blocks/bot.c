/* The bot rehearses every way of turning and shifting a piece, under gravity and at its own pace,
 * rates the stack that each would leave, and then presses its way to the best. */
#include "engine/kit/grid.h"
#include "games/blocks/modes.h"
#include "games/blocks/puzzles.h"

typedef struct Style {
    int32_t press_ticks, think_ticks;
    int32_t misjudgement; /* The most by which a rating is off. */
    int32_t slip_one_in;  /* How rarely a piece goes a column wide; 0 for never. */
    bool holds, builds_quads;
} Style;

static const Style STYLES[] = {
    [BOT_EASY] = {.press_ticks = 16, .think_ticks = 48, .misjudgement = 160, .slip_one_in = 16},
    [BOT_NORMAL] = {.press_ticks = 8, .think_ticks = 32, .misjudgement = 60, .builds_quads = true},
    [BOT_HARD] = {.press_ticks = 4,
                  .think_ticks = 8,
                  .misjudgement = 12,
                  .holds = true,
                  .builds_quads = true},
    [BOT_CLUMSY] = {.press_ticks = 15, .think_ticks = 50, .misjudgement = 120, .slip_one_in = 16},
};

/* What each feature of a stack is worth. */
enum {
    HEIGHT_COST = 45,
    ROW_EDGE_COST = 32,
    COLUMN_EDGE_COST = 93,
    HOLE_COST = 110,
    SHAFT_COST = 34,
    LINE_WORTH = 34,
    QUAD_WORTH = 2000,
    BLOCKED_SHAFT_COST = 260,
    BURYING_COST = 12,
};
enum {
    QUAD_SHAFT = 1 << (BLOCKS_COLUMNS - 1),
    QUAD_MOST_HEIGHT = 10,
    QUAD_LAST_LEVEL = 12,
    MOST_PRESSES = 12,
};

typedef struct Plan {
    int32_t rating;
    int32_t turns, x;
    bool hold;
} Plan;

typedef struct Memory {
    int32_t round, locked; /* Which piece the plan is for. */
    int32_t wait_ticks, presses;
    Plan plan;
} Memory;

/* Counts holes and roughness, as if the columns in `ignored` were walls. */
static int32_t stack_cost(const Stack *stack, uint32_t ignored) {
    int32_t cost = 0;
    uint32_t above = ignored, covered = 0, shafts_above = 0, deep_above = 0;
    for (int32_t y = blocks_height(stack) - 1; y >= 0; y--) {
        uint32_t row = stack->rows[y] | ignored;
        uint32_t walled = row << 1 | 1 | 1 << (BLOCKS_COLUMNS + 1);
        uint32_t shafts = ~row & walled & walled >> 2 & BLOCKS_FULL_ROW;
        uint32_t deep = shafts & shafts_above;
        cost += ROW_EDGE_COST * (bit_count(walled ^ walled >> 1) - 3);
        cost += COLUMN_EDGE_COST * bit_count(row ^ above);
        cost += HOLE_COST * bit_count(~row & covered);
        cost +=
            SHAFT_COST * (bit_count(shafts) + bit_count(deep) + 2 * bit_count(deep & deep_above));
        covered |= row;
        above = row;
        shafts_above = shafts;
        deep_above = deep;
    }
    return cost + COLUMN_EDGE_COST * bit_count(above ^ BLOCKS_FULL_ROW);
}

static int32_t rate(const Stack *before, Piece landed, bool for_quads) {
    Stack stack = *before;
    blocks_stamp(&stack, landed);
    bool in_shaft = false;
    for (int32_t y = int_max(landed.y, 0); y < int_min(landed.y + BLOCKS_BOX, BLOCKS_ROWS); y++)
        in_shaft |= (stack.rows[y] ^ before->rows[y]) & QUAD_SHAFT;
    int32_t lines = blocks_collapse(&stack);
    /* The middle of a piece that lies pointing down is lower in its box. */
    int32_t half_rows =
        2 * landed.y + (landed.turns == 0) - (landed.turns == 2) + (landed.kind == PIECE_I);
    int32_t rating = LINE_WORTH * lines - HEIGHT_COST * half_rows / 2;
    if (for_quads && in_shaft)
        rating += lines == 4 ? QUAD_WORTH : -BLOCKED_SHAFT_COST * (4 - lines);
    return rating - stack_cost(&stack, for_quads ? QUAD_SHAFT : 0);
}

/* A stack is worth building on while it is low and nothing in it is covered. */
static bool can_build_quads(const Well *well) {
    int32_t height = blocks_height(&well->stack);
    for (int32_t y = 1; y < height; y++)
        if (well->stack.rows[y] & ~well->stack.rows[y - 1])
            return false;
    return height + blocks_waiting_rows(well) <= QUAD_MOST_HEIGHT && well->level <= QUAD_LAST_LEVEL;
}

/* Counts the cells that lie over the gaps of the top rows of rubbish, the nearest most. */
static int32_t burying_cost(const Stack *before, Piece landed, int32_t rubbish_rows) {
    Stack stack = *before;
    int32_t cost = 0, weight = 3, height = int_min(landed.y + BLOCKS_BOX, BLOCKS_ROWS);
    blocks_stamp(&stack, landed);
    height = int_max(height, blocks_height(&stack));
    for (int32_t y = rubbish_rows - 1; y >= 0 && weight > 0; y--, weight--)
        for (int32_t above = y + 1; above < height; above++)
            if (stack.rows[above] != BLOCKS_FULL_ROW)
                cost += weight * BURYING_COST * bit_count(stack.rows[above] & ~stack.rows[y]);
    return cost;
}

typedef struct Search {
    const Stack *stack;
    Random *rng;
    int32_t misjudgement;
    Fixed fall_per_press;
    int32_t rubbish_rows; /* To dig through. */
    bool for_quads, hold;
    Plan best;
} Search;

/* A piece on its way, in the bot's mind. */
typedef struct Rehearsal {
    Piece piece;
    Fixed fallen;
} Rehearsal;

static void await_press(const Search *search, Rehearsal *rehearsal) {
    for (rehearsal->fallen += search->fall_per_press; rehearsal->fallen >= FIXED_ONE;
         rehearsal->fallen -= FIXED_ONE)
        if (!blocks_move(search->stack, &rehearsal->piece, 0, -1))
            rehearsal->fallen = FIXED_ONE;
}

static void consider(Search *search, Piece piece) {
    Piece landed = blocks_dropped(search->stack, piece);
    int32_t rating = rate(search->stack, landed, search->for_quads);
    if (search->rubbish_rows)
        rating -= burying_cost(search->stack, landed, search->rubbish_rows);
    rating += random_range(search->rng, 0, search->misjudgement);
    if (rating > search->best.rating)
        search->best = (Plan){rating, piece.turns, piece.x, search->hold};
}

static int32_t turn_towards(int32_t from, int32_t to) {
    return int_wrap(to - from, 4) == 3 ? -1 : 1;
}

static void search_piece(Search *search, Piece piece) {
    for (int32_t turns = 0; turns < (piece.kind == PIECE_O ? 1 : 4); turns++) {
        Rehearsal turned = {piece, 0};
        for (int press = 0; press < 2 && turned.piece.turns != turns; press++) {
            blocks_turn(search->stack, &turned.piece, turn_towards(turned.piece.turns, turns));
            await_press(search, &turned);
        }
        consider(search, turned.piece);
        for (int32_t dx = -1; dx <= 1; dx += 2) {
            Rehearsal shifted = turned;
            while (blocks_move(search->stack, &shifted.piece, dx, 0)) {
                consider(search, shifted.piece);
                await_press(search, &shifted);
            }
        }
    }
}

static Plan make_plan(const Blocks *game, const Well *well, const Style *style, Random *rng) {
    bool digs = game->mode == BLOCKS_DIG || game->mode == BLOCKS_ASCENT;
    Search search = {.stack = &well->stack,
                     .rng = rng,
                     .misjudgement = style->misjudgement,
                     .fall_per_press =
                         well->weightless ? 0 : blocks_gravity(well->level) * style->press_ticks,
                     .rubbish_rows = digs ? blocks_rubbish_rows(well) : 0,
                     .for_quads = style->builds_quads && can_build_quads(well),
                     .best = {.rating = INT32_MIN}};
    search_piece(&search, well->falling.piece);
    Rehearsal other = {blocks_new_piece(well->held ? well->held : well->next[0]), FIXED_ONE};
    if (style->holds && !well->hold_used && blocks_fits(&well->stack, other.piece)) {
        search.hold = true;
        await_press(&search, &other);
        search_piece(&search, other.piece);
    }
    if (style->slip_one_in && random_one_in(rng, style->slip_one_in))
        search.best.x += random_one_in(rng, 2) ? 1 : -1;
    return search.best;
}

static Buttons next_press(const Well *well, Plan plan) {
    Piece piece = well->falling.piece;
    if (plan.hold && !well->hold_used)
        return BUTTON_EXTRA;
    if (piece.turns != plan.turns)
        return turn_towards(piece.turns, plan.turns) > 0 ? BUTTON_FIRE : BUTTON_ALT;
    if (piece.x != plan.x && blocks_move(&well->stack, &piece, int_sign(plan.x - piece.x), 0))
        return plan.x < well->falling.piece.x ? BUTTON_LEFT : BUTTON_RIGHT;
    return BUTTON_UP;
}

Buttons blocks_autoplay(const void *state, Bot *bot) {
    const Blocks *game = state;
    const Well *well = &game->players[bot->player].well;
    const Style *style = &STYLES[bot->skill];
    Memory *memory = (Memory *)bot->memory;
    if (game->puzzling.on_map && !game->finale)
        return level_map_bot(&game->puzzling.map, game->puzzling.map.cursor);
    if (!well->falling.piece.kind || game->ending_ticks > 0 || game->finale)
        return 0;
    if (memory->round != game->round || memory->locked != well->locked)
        *memory = (Memory){game->round, well->locked, .wait_ticks = style->think_ticks};
    if (--memory->wait_ticks > 0)
        return 0;
    memory->wait_ticks = style->press_ticks;
    if (game->mode == BLOCKS_PUZZLE) {
        Buttons press = blocks_puzzle_press(game);
        if (press == BUTTON_DOWN)
            memory->wait_ticks = 1;
        return press;
    }
    if (memory->presses++ == 0)
        memory->plan = make_plan(game, well, style, &bot->rng);
    return memory->presses > MOST_PRESSES ? BUTTON_UP : next_press(well, memory->plan);
}
