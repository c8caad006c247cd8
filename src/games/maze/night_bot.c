/* The bots of rush and chase. As a firefly, one floods the lanes that it can reach before any
 * danger, and takes the way to the best prize that also leads on. As a chaser, it floods from the
 * firefly and goes down the slope. */
#include "engine/base/memory.h"
#include "games/maze/night.h"

typedef struct Style {
    int32_t glance_ticks; /* Between looks at the chasers. */
    int32_t foresight;    /* How many cells of clear way it wants. */
    int32_t slip_one_in;  /* How rarely it misses a turn; 0 for never. */
    int32_t flash_one_in; /* How rarely it thinks of the flash when it is cornered. */
} Style;

static const Style STYLES[] = {
    [BOT_EASY] = {.glance_ticks = 24, .foresight = 6, .slip_one_in = 6, .flash_one_in = 4},
    [BOT_NORMAL] = {.glance_ticks = 12, .foresight = 8, .slip_one_in = 16, .flash_one_in = 2},
    [BOT_HARD] = {.glance_ticks = 1, .foresight = 11, .flash_one_in = 1},
    [BOT_CLUMSY] = {.glance_ticks = 26, .foresight = 4, .slip_one_in = 7, .flash_one_in = 5},
};

enum {
    HORIZON = 12, /* Chasers further than this from a cell are no threat to it. */
    FAR = 90,
    CLEAR_WAY_WORTH = 400,
    TURN_BACK_COST = 12,
    TRAIN_MARGIN = 5,
    DECISION_TICKS = 20,
    DASH_CELLS = 6,
    /* Prizes, as the cells that it would go out of its way for them. */
    MOTH_WORTH = 40,
    QUEEN_WORTH = 60,
    GEM_WORTH = 8,
    FLOWER_WORTH = 6,
    CHASER_WORTH = 6,
    POLLEN_WORTH = 1,
    SHUNNED_WORTH = -30,
};

typedef struct Memory {
    Flier seen[MAZE_CHASERS];
    int32_t glance_ticks, decision_ticks;
    Cell cell;
    Direction choice;
} Memory;

typedef struct Survey {
    Flood threat;
    uint8_t shut_until[NIGHT_CELLS]; /* The step at which its train has left a cell. */
    uint8_t worth[NIGHT_CELLS];
    int32_t shunned_side; /* With company, each bot keeps to one half. -1 for none. */
    bool sky;
} Survey;

static int32_t index_of(Vec at) {
    Cell cell = maze_cell(at);
    return grid_index(
        NIGHT_GRID, cell_at(int_wrap(cell.x, NIGHT_COLUMNS), int_clamp(cell.y, 0, NIGHT_ROWS - 1)));
}

static bool feast_lasts(const Night *night) {
    return night->feast.ticks > FRIGHT_WARNING_TICKS / 2;
}

static void survey_chasers(Survey *survey, const Night *night, const Memory *memory) {
    flood_start(&survey->threat);
    for (int i = 0; i < MAZE_CHASERS; i++) {
        const NightChaser *chaser = &night->chasers[i];
        if (chaser->frightened && feast_lasts(night))
            survey->worth[index_of(chaser->body.at)] = CHASER_WORTH;
        else if (chaser->present && chaser->away_ticks < CHASER_RISING_TICKS)
            flood_add(&survey->threat, night_map(night), index_of(memory->seen[i].at), 0);
    }
    flood_fill(&survey->threat, night_map(night), HORIZON);
}

/* A train will pass over all the way that its firefly has come. */
static void survey_own_train(Survey *survey, const Train *train) {
    int32_t tail = train->moths[train->count - 1].along / CRUMB;
    for (int32_t crumb = tail; crumb < train->crumb_count; crumb += CRUMBS_PER_CELL / 2) {
        int32_t passed = (crumb - tail) / CRUMBS_PER_CELL + TRAIN_MARGIN;
        survey->shut_until[index_of(train->crumbs[crumb % TRAIN_CRUMBS])] =
            (uint8_t)int_min(passed, FAR);
    }
}

static void survey_trains(Survey *survey, const Night *night, int32_t own_seat) {
    for (int32_t seat = 0; seat < night->seats; seat++) {
        const Train *train = &night->flies[seat].train;
        if (train->scared && feast_lasts(night))
            for (int32_t i = 0; i < train->count; i++)
                survey->worth[index_of(train->moths[i].at)] = MOTH_WORTH;
        else if (seat == own_seat && train->count > 0)
            survey_own_train(survey, train);
    }
}

/* Returns how many cells a firefly covers in some ticks. */
static int32_t cells_in(const Night *night, int32_t ticks) {
    return fixed_floor(night_speed(night) * ticks);
}

/* Tells whether a bat or the Queen will be on a cell when the firefly gets there. */
static bool sky_strikes(const Night *night, int32_t index, int32_t step) {
    Vec at = maze_centre(cell_at(index % NIGHT_COLUMNS, index / NIGHT_COLUMNS));
    const Boss *boss = &night->queen.boss;
    for (const Bat *bat = night->bats; bat < night->bats + NIGHT_MAX_BATS; bat++) {
        if (!bat->present || int_abs(at.y - bat->at.y) > FIXED_ONE)
            continue;
        int32_t flight = (at.x - bat->at.x) * direction_dx(bat->heading) / BAT_SPEED;
        if (int_abs(cells_in(night, bat->warning_ticks + flight) - step) <= 2)
            return true;
    }
    return night_queen_aims(&night->queen) &&
           int_abs(cells_in(night, boss->stage_ticks - boss->ticks) - step) <= 2 &&
           night_near(at, night->queen.mark, QUEEN_SLAM_RADIUS + FIXED_ONE / 2);
}

static void survey_make(Survey *survey, const Night *night, const Memory *memory, int32_t seat) {
    memset(survey->shut_until, 0, sizeof survey->shut_until);
    memset(survey->worth, 0, sizeof survey->worth);
    survey->sky = night_stage(night)->with & (WITH_BATS | WITH_QUEEN);
    survey->shunned_side = night->seats > 1 && !night->chase ? !(seat % 2) : -1;
    survey_chasers(survey, night, memory);
    survey_trains(survey, night, seat);
    for (int32_t side = 0; side < 2; side++)
        if (night->halves[side].pollen == 0)
            survey->worth[index_of(night_gem_place(side))] = GEM_WORTH;
    if (night->queen.dazed)
        survey->worth[index_of(night->queen.mark)] = QUEEN_WORTH;
}

typedef struct Way {
    int32_t clear_cells, prize_cells;
} Way;

static int32_t worth_of(const Night *night, const Survey *survey, int32_t index) {
    if (survey->worth[index] || night->tiles[index] < MAZE_DOT)
        return survey->worth[index];
    if (night->tiles[index] == MAZE_POWER_DOT)
        return FLOWER_WORTH;
    return (index % NIGHT_COLUMNS > NIGHT_MIDDLE) == survey->shunned_side ? SHUNNED_WORTH
                                                                          : POLLEN_WORTH;
}

static bool is_shut(const Night *night, const Survey *survey, int32_t index, int32_t steps) {
    return survey->threat.steps[index] <= steps * 5 / 6 + 1 || steps < survey->shut_until[index] ||
           (survey->sky && steps <= 2 * HORIZON && sky_strikes(night, index, steps));
}

/* Floods from a cell's neighbour. It looks no further once a better prize cannot lie beyond. */
static Way way_explore(const Night *night, const Survey *survey, Cell from, Direction first,
                       int32_t foresight, int32_t rival_cells) {
    int32_t lure =
        night_has_scared_moths(night) || night->queen.dazed ? QUEEN_WORTH / 2 : GEM_WORTH;
    Way way = {0, FAR};
    Flood flood;
    flood_start(&flood);
    flood.steps[grid_index(NIGHT_GRID, from)] = 0;
    flood_add(&flood, night_map(night), grid_index(NIGHT_GRID, grid_step(NIGHT_GRID, from, first)),
              1);
    while (flood.done < flood.count) {
        int32_t index = flood.queue[flood.done++], steps = flood.steps[index];
        if (steps > foresight && steps > int_min(way.prize_cells, rival_cells) + lure)
            break;
        if (is_shut(night, survey, index, steps))
            continue;
        bool rescue = night->tiles[index] == MAZE_POWER_DOT;
        int32_t worth = worth_of(night, survey, index);
        way.clear_cells = int_max(way.clear_cells, rescue ? foresight : int_min(steps, foresight));
        if (worth != 0)
            way.prize_cells = int_min(way.prize_cells, steps - worth);
        flood_spread(&flood, night_map(night), index);
    }
    return way;
}

static Buttons firefly_decide(const Night *night, Bot *bot, Memory *memory) {
    const Style *style = &STYLES[bot->skill];
    const NightFly *fly = &night->flies[bot->player];
    Survey survey;
    Way best = {0, FAR};
    int32_t best_rating = INT32_MIN;
    survey_make(&survey, night, memory, bot->player);
    for (int32_t turn = 0; turn < DIR_COUNT; turn++) {
        Direction first = (Direction)((fly->body.heading + turn) % DIR_COUNT);
        if (!lanes_can_go(night_map(night), memory->cell, first))
            continue;
        Way way =
            way_explore(night, &survey, memory->cell, first, style->foresight, best.prize_cells);
        int32_t rating = CLEAR_WAY_WORTH * way.clear_cells - 2 * way.prize_cells;
        if (first == direction_reverse(fly->body.heading))
            rating -= feast_lasts(night) ? 3 : TURN_BACK_COST;
        /* Bots that share a lane would otherwise never part. */
        rating += random_range(&bot->rng, 0, night->seats > 1 && !night->chase ? 5 : 1);
        if (rating > best_rating) {
            best_rating = rating;
            best = way;
            memory->choice = first;
        }
    }
    bool cornered = best.clear_cells < 3 && fly->shield_ticks == 0;
    return cornered && random_one_in(&bot->rng, style->flash_one_in) ? BUTTON_FIRE : 0;
}

static Buttons chaser_decide(const Night *night, const NightChaser *chaser, Memory *memory) {
    LaneMap map = night_map(night);
    const Flier *prey = &night->flies[night->stage % night->seats].body;
    Vec aim = prey->at;
    /* The second and third make for where the firefly is going, until they are close. */
    if (chaser != night->chasers && !night_near(aim, chaser->body.at, FIXED(DASH_CELLS)))
        aim = night_crossing(vec_add(aim, direction_vec(prey->heading, FIXED(DASH_CELLS))));
    int32_t own = grid_index(NIGHT_GRID, memory->cell), best = INT32_MAX;
    Flood scent;
    flood_start(&scent);
    flood_add(&scent, map, index_of(aim), 0);
    while (scent.done < scent.count && scent.steps[own] == FLOOD_NEVER)
        flood_spread(&scent, map, scent.queue[scent.done++]);
    for (Direction way = DIR_UP; way < DIR_COUNT; way++) {
        int32_t steps =
            scent.steps[grid_index(NIGHT_GRID, grid_step(NIGHT_GRID, memory->cell, way))];
        int32_t cost = chaser->frightened ? -steps : steps;
        if (lanes_can_go(map, memory->cell, way) && cost < best) {
            best = cost;
            memory->choice = way;
        }
    }
    return scent.steps[own] <= DASH_CELLS && chaser->dash_ticks == 0 ? BUTTON_FIRE : 0;
}

static const NightChaser *chaser_of(const Night *night, int32_t seat) {
    for (const NightChaser *one = night->chasers; one < night->chasers + MAZE_CHASERS; one++)
        if (one->present && one->seat == seat)
            return one;
    return NULL;
}

/* Between crossings there is nothing to decide, unless it is time to turn back. */
static bool must_decide(const Night *night, Cell cell) {
    if (cell_equal(cell, maze_cell(night_crossing(maze_centre(cell)))) ||
        night_has_scared_moths(night) || night->slow_ticks > 0)
        return true;
    for (const NightChaser *one = night->chasers; one < night->chasers + MAZE_CHASERS; one++)
        if (night_chaser_is_out(one) && night_near(one->body.at, maze_centre(cell), FIXED(4)))
            return true;
    return false;
}

Buttons night_autoplay(const Night *night, Bot *bot) {
    const Style *style = &STYLES[bot->skill];
    const NightChaser *chaser = chaser_of(night, bot->player);
    const Flier *body = chaser ? &chaser->body : &night->flies[bot->player].body;
    Memory *memory = (Memory *)bot->memory;
    Cell cell = maze_cell(body->at);
    Buttons action = 0;
    if (night->pause_ticks > 0 || round_ticks_left(&night->round) == 0 ||
        !(chaser ? night_chaser_is_out(chaser) : fly_is_flying(&night->flies[bot->player]))) {
        *memory = (Memory){.choice = body->heading};
        return 0;
    }
    if (--memory->glance_ticks <= 0) {
        memory->glance_ticks = style->glance_ticks;
        for (int i = 0; i < MAZE_CHASERS; i++)
            memory->seen[i] = night->chasers[i].body;
    }
    bool moved = !cell_equal(cell, memory->cell);
    bool stopped = !lanes_can_go(night_map(night), cell, memory->choice);
    memory->cell = cell;
    memory->decision_ticks -= stopped ? 4 : 1;
    if (memory->decision_ticks <= 0 || (moved && must_decide(night, cell))) {
        memory->decision_ticks = DECISION_TICKS;
        if (!style->slip_one_in || !random_one_in(&bot->rng, style->slip_one_in))
            action =
                chaser ? chaser_decide(night, chaser, memory) : firefly_decide(night, bot, memory);
    }
    return direction_button(memory->choice) | action;
}
