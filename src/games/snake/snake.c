/* The course of a game in any mode. */
#include "engine/base/memory.h"
#include "games/snake/impact.h"

enum { BONUS_FIRST_POINTS = 200, BONUS_LAST_POINTS = 50, FOODS_A_PLACE = 20 };

static const SnakeRules *rules_of(const Snake *game) {
    static const SnakeRules *const RULES[] = {[SNAKE_WALLED] = &SNAKE_SOLO_RULES,
                                              [SNAKE_WRAP_AROUND] = &SNAKE_SOLO_RULES,
                                              [SNAKE_TOUR] = &SNAKE_TOUR_RULES,
                                              [SNAKE_DUEL] = &SNAKE_DUEL_RULES,
                                              [SNAKE_FEAST] = &SNAKE_FEAST_RULES};
    return RULES[game->mode];
}

static void phase_enter(Snake *game, SnakePhase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
    if (phase != SNAKE_READY)
        return;
    memset(game->taken, 0, sizeof game->taken);
    snake_impact_clear(game);
    rules_of(game)->begin(game);
}

void snake_start(void *state, const Setup *setup) {
    Snake *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = (SnakeMode)setup->mode;
    game->difficulty = setup->difficulty;
    game->players = setup->players;
    game->seats = setup->seats;
    game->skin = setup->choices[SNAKE_OPTION_SKIN];
    game->party = setup->party_round > 0;
    if (game->party) {
        game->stage =
            random_range(&game->rng, 0, int_min(SNAKE_ARENA_COUNT, SNAKE_COURSE_COUNT) - 1);
    } else if (game->mode == SNAKE_DUEL) {
        game->arenas_rotate = setup->choices[SNAKE_OPTION_ARENA] == SNAKE_ARENA_COUNT;
        game->stage = setup->choices[SNAKE_OPTION_ARENA] % SNAKE_ARENA_COUNT;
    } else if (game->mode == SNAKE_TOUR) {
        snake_tour_start(game, setup->checkpoint);
    }
    phase_enter(game, SNAKE_READY);
}

static void play(Snake *game, const Pad pads[SEATS], Cues *cues) {
    game->ticks++;
    SnakePhase next = rules_of(game)->step(game, pads, cues);
    for (int seat = 0; seat < game->players; seat++) {
        snake_feat(game, SNAKE_FEAT_LENGTH, game->runners[seat].length);
        snake_feat(game, SNAKE_FEAT_CHAIN, game->runners[seat].chain.best);
    }
    if (next != game->phase)
        phase_enter(game, next);
}

/* The round keeps the time in place of the phases. */
static void timed_step(Snake *game, const Pad pads[SEATS], Cues *cues) {
    Status status = {0};
    if (round_step(&game->round, cues))
        play(game, pads, cues);
    round_status(&game->round, game->scores, &status);
    if (status.over)
        phase_enter(game, game->party ? SNAKE_OVER : rules_of(game)->follow(game));
}

static void runners_step(Snake *game, const Pad pads[SEATS]) {
    for (int seat = 0; seat < SEATS; seat++) {
        Runner *runner = &game->runners[seat];
        runner->wait_ticks = int_max(runner->wait_ticks - 1, 0);
        if (snake_awaits_steering(game, seat) && pads[seat].pressed & DIRECTIONS)
            runner->wait_ticks = game->fasting_ticks = 0;
        if (runner->crashed)
            snake_runner_burst(game, seat);
        else if (game->phase <= SNAKE_MOVING && seat < game->seats)
            snake_runner_steer(runner, pads[seat].pressed);
    }
}

void snake_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Snake *game = state;
    snake_music(game, cues);
    if (game->phase == SNAKE_HOME) {
        if (ending_step(snake_tour_ending(game), &game->phase_ticks, pads, cues))
            game->phase = SNAKE_OVER;
        return;
    }
    game->phase_ticks++;
    game->show.ticks++;
    effects_step(&game->show.effects);
    runners_step(game, pads);
    if (snake_is_timed(game)) {
        timed_step(game, pads, cues);
    } else if (game->phase == SNAKE_READY) {
        if (game->phase_ticks ==
            (game->mode == SNAKE_TOUR ? SNAKE_GARDEN_READY_TICKS : SNAKE_READY_TICKS)) {
            cues_add(cues, &STOCK.go);
            phase_enter(game, SNAKE_MOVING);
        }
    } else if (game->phase == SNAKE_MOVING) {
        play(game, pads, cues);
    } else if (game->phase_ticks == SNAKE_ENDING_TICKS) {
        phase_enter(game, rules_of(game)->follow(game));
    }
}

void snake_status(const void *state, Status *status) {
    const Snake *game = state;
    status->ready = game->phase == SNAKE_READY;
    status->score[0] = game->score;
    if (snake_is_timed(game))
        round_status(&game->round, game->scores, status);
    status->over = game->phase == SNAKE_OVER;
    status->picture_stopped = effects_picture_stopped(&game->show.effects);
    if (game->party)
        return;
    memcpy(status->feats, game->feats, sizeof game->feats);
    status->won = game->won;
    status->stats[1] = (Stat){"Best chain", game->feats[SNAKE_FEAT_CHAIN], STAT_NUMBER};
    status->stats[2] = (Stat){"Time", (int32_t)game->ticks, STAT_TIME};
    rules_of(game)->status(game, status);
}

/* Without hunger, an unattended snake would circle a board with no walls for ever. */
bool snake_hunger_step(Snake *game, Cues *cues) {
    if (++game->fasting_ticks == SNAKE_STARVE_TICKS)
        return true;
    if (game->fasting_ticks >= SNAKE_HUNGRY_TICKS && game->fasting_ticks % TICKS_PER_SECOND == 0)
        cues_add(cues, &STOCK.warning);
    return false;
}

int32_t snake_bonus_points(const Snake *game) {
    return BONUS_LAST_POINTS +
           (BONUS_FIRST_POINTS - BONUS_LAST_POINTS) * game->bonus_ticks / SNAKE_BONUS_TICKS;
}

Place snake_place(const Snake *game) {
    if (snake_in_garden(game))
        return snake_plan(game)->place;
    int32_t first = game->mode == SNAKE_WRAP_AROUND ? PLACE_WATER : PLACE_COTTAGE;
    return (Place)((first + game->foods / FOODS_A_PLACE) % PLACE_COUNT);
}
