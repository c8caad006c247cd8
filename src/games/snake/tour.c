/* Twenty gardens for one snake or two, who share their lives and score. */
#include "engine/base/memory.h"
#include "games/snake/garden.h"
#include "games/snake/impact.h"

enum {
    GARDENS_A_LIFE = 4,
    MOST_LIVES = 9,
    EXIT_POINTS = 500,
    CELL_POINTS = 10,
    HARVEST_POINTS = 500,
    PAR_SECONDS = 60,
    SECOND_POINTS = 10,
    LIFE_POINTS = 1000,
    ADDERS_A_GARDEN = 3,
    ADDER_AWAY_TICKS = 6 * TICKS_PER_SECOND,
    UNTIL_STEERED = INT32_MAX,
    NOBODY = -1,
};
static const int32_t START_LIVES[DIFFICULTY_COUNT] = {5, 4, 3};
static const Fixed FIRST_SPEEDS[DIFFICULTY_COUNT] = {FIXED(6), FIXED_RATIO(15, 2), FIXED(10)};
static const Fixed SPEEDS_A_GARDEN[DIFFICULTY_COUNT] = {FIXED_RATIO(1, 8), FIXED_RATIO(1, 5),
                                                        FIXED_RATIO(1, 6)};

/* A checkpoint's stage is the garden that is about to open. Saves hold these values: add to them,
 * and never reorder them. */
enum { CHECKPOINT_VERSION = 1, MOST_VALUE = 100000000 };
enum { VALUE_LIVES, VALUE_TICKS, VALUE_UNHURT_GARDENS, VALUE_FEATS = 16 /* Each SnakeFeat. */ };

static void checkpoint_save(Snake *game) {
    game->checkpoint = (Checkpoint){CHECKPOINT_VERSION,
                                    game->stage + 1,
                                    game->score,
                                    {[VALUE_LIVES] = game->lives,
                                     [VALUE_TICKS] = (int32_t)game->ticks,
                                     [VALUE_UNHURT_GARDENS] = game->unhurt_gardens}};
    memcpy(game->checkpoint.values + VALUE_FEATS, game->feats, sizeof game->feats);
}

bool snake_tour_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    const int32_t *values = checkpoint->values;
    for (int i = 0; i < CHECKPOINT_MAX_VALUES; i++)
        if (values[i] < 0 || values[i] > MOST_VALUE)
            return false;
    return setup->mode == SNAKE_TOUR && checkpoint->version == CHECKPOINT_VERSION &&
           checkpoint->stage >= 1 && checkpoint->stage <= SNAKE_GARDEN_COUNT &&
           values[VALUE_LIVES] >= 1 && values[VALUE_LIVES] <= MOST_LIVES;
}

void snake_tour_start(Snake *game, const Checkpoint *checkpoint) {
    game->lives = START_LIVES[game->difficulty] + 2 * (game->seats - 1);
    if (!checkpoint)
        return;
    game->stage = checkpoint->stage - 1;
    game->score = checkpoint->score;
    game->lives = checkpoint->values[VALUE_LIVES];
    game->ticks = (uint32_t)checkpoint->values[VALUE_TICKS];
    game->unhurt_gardens = checkpoint->values[VALUE_UNHURT_GARDENS];
    memcpy(game->feats, checkpoint->values + VALUE_FEATS, sizeof game->feats);
}

static void begin(Snake *game) {
    game->leaver = NOBODY;
    game->hurt = false;
    game->adders_left = ADDERS_A_GARDEN - 1;
    snake_garden_load(game);
    for (int seat = 0; seat < game->seats; seat++)
        game->runners[seat].wait_ticks = UNTIL_STEERED;
    checkpoint_save(game);
}

static bool snake_return(Snake *game, int32_t seat) {
    Runner *snake = &game->runners[seat];
    if (!snake->crashed || snake->burst_cells < snake->length || !snake_garden_enter(game, seat))
        return false;
    snake->wait_ticks = seat < game->seats ? UNTIL_STEERED : SNAKE_RETURN_TICKS * 3 / 2;
    effects_ring(&game->show.effects, snake_centre_of(game, snake_cell(snake, 0)), FIXED(90),
                 snake_ink(game, seat));
    return true;
}

static void adder_step(Snake *game, Fixed speed, Cues *cues) {
    Runner *adder = &game->runners[SNAKE_ADDER];
    if (game->adders_left > 0 && adder->crash_ticks >= ADDER_AWAY_TICKS)
        game->adders_left -= snake_return(game, SNAKE_ADDER);
    int32_t moves = adder->moves;
    snake_forage_step(game, SNAKE_ADDER, &(Pad){0}, speed * 2 / 3, cues);
    if (adder->moves != moves && adder->turn_count == 0)
        snake_runner_steer(adder, direction_button(snake_forage_choose(game, SNAKE_ADDER, false)));
}

static SnakePhase leave(Snake *game, Cues *cues) {
    bool harvest = game->garden.berries_left == 0;
    int32_t spare_seconds = int_max(PAR_SECONDS - game->garden.ticks / TICKS_PER_SECOND, 0);
    game->exit_points = EXIT_POINTS + SECOND_POINTS * spare_seconds + harvest * HARVEST_POINTS;
    for (int seat = 0; seat < game->seats; seat++)
        if (snake_is_alive(&game->runners[seat]))
            game->exit_points += CELL_POINTS * game->runners[seat].length;
    game->won = game->stage + 1 == SNAKE_GARDEN_COUNT;
    if (game->won)
        game->exit_points += LIFE_POINTS * game->lives;
    else if ((game->stage + 1) % GARDENS_A_LIFE == 0 && game->lives < MOST_LIVES) {
        game->lives++;
        snake_impact_word(game, game->garden.exit, "EXTRA LIFE", INK_PINK);
    }
    score_add(&game->score, game->exit_points);
    game->unhurt_gardens = game->hurt ? 0 : game->unhurt_gardens + 1;
    game->feats[SNAKE_FEAT_HARVESTS] += harvest;
    snake_feat(game, SNAKE_FEAT_GARDENS, game->stage + 1);
    snake_feat(game, SNAKE_FEAT_UNHURT, game->unhurt_gardens);
    effects_sparkle(&game->show.effects, snake_centre_of(game, game->garden.exit), FIXED(60),
                    INK_YELLOW);
    cues_add(cues, &SNAKE_SOUNDS.cleared);
    return SNAKE_CLEARED;
}

static void starve(Snake *game, Cues *cues) {
    for (int seat = 0; seat < game->seats; seat++)
        if (snake_is_alive(&game->runners[seat]))
            snake_forage_crash(game, seat, snake_cell(&game->runners[seat], 0), cues);
    game->fasting_ticks = 0;
}

static SnakePhase step(Snake *game, const Pad pads[SEATS], Cues *cues) {
    Fixed speed = FIRST_SPEEDS[game->difficulty] + game->stage * SPEEDS_A_GARDEN[game->difficulty];
    bool was_open = snake_exit_is_open(game);
    for (int seat = 0; seat < game->seats; seat++)
        snake_return(game, seat);
    snake_garden_step(game, pads, speed, cues);
    if (game->lives > 0 && game->leaver != NOBODY)
        return leave(game, cues);
    if (snake_plan(game)->adder)
        adder_step(game, speed, cues);
    if (snake_plan(game)->hunter)
        snake_hunter_step(game, cues);
    if (snake_hunger_step(game, cues))
        starve(game, cues);
    if (snake_exit_is_open(game) && !was_open) {
        effects_ring(&game->show.effects, snake_centre_of(game, game->garden.exit), FIXED(120),
                     INK_YELLOW);
        snake_cue_at(game, cues, &SNAKE_SOUNDS.exit_open, game->garden.exit, 0);
    }
    return game->lives > 0 ? SNAKE_MOVING : SNAKE_CRASHED;
}

static SnakePhase follow(Snake *game) {
    if (game->won || game->lives == 0)
        return game->won ? SNAKE_HOME : SNAKE_OVER;
    game->stage++;
    return SNAKE_READY;
}

static void report(const Snake *game, Status *status) {
    status->ranked[0] = true;
    status->result = game->won ? "Tour complete" : "Game over";
    status->gauges[0] = (Stat){"Lives", game->lives, STAT_NUMBER};
    status->gauges[1] = (Stat){"Garden", game->stage + 1, STAT_NUMBER};
    if (!snake_plan(game)->hunter)
        status->gauges[2] = (Stat){"To eat", game->garden.to_eat, STAT_NUMBER};
    status->stats[0] = (Stat){"Garden reached", game->stage + 1, STAT_NUMBER};
    status->unneeded = snake_awaits_steering(game, 0) ? BUTTON_FIRE : 0;
    status->checkpoint = game->stage > 0 ? &game->checkpoint : NULL;
}

Ending snake_tour_ending(const Snake *game) {
    return (Ending){.headline = "HOME BY SUNRISE",
                    .lines = {"Twenty gardens, three great birds and one long year.",
                              "The apples at home are ripe again."},
                    .tally = {{"Fruit eaten", game->feats[SNAKE_FEAT_FRUIT]},
                              {"Gardens picked clean", game->feats[SNAKE_FEAT_HARVESTS]},
                              {"Moles bowled over", game->feats[SNAKE_FEAT_MOLES]},
                              {"Lives left", game->lives}},
                    .ink = INK_YELLOW};
}

const SnakeRules SNAKE_TOUR_RULES = {begin, step, follow, report};
