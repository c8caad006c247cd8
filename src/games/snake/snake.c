/* The course of a game in any mode, and the descriptor. */
#include "games/snake/snake.h"

#include "engine/base/memory.h"

enum { TOUR_LIVES = 3 };
enum { OPTION_ARENA };

static void phase_enter(Snake *game, SnakePhase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
}

static void begin(Snake *game) {
    memset(game->taken, 0, sizeof game->taken);
    phase_enter(game, SNAKE_READY);
    if (game->mode == SNAKE_DUEL)
        snake_duel_begin(game);
    else
        snake_solo_begin(game);
}

static void snake_start(void *state, const Setup *setup) {
    Snake *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = (SnakeMode)setup->mode;
    game->difficulty = setup->difficulty;
    game->players = setup->players;
    game->seats = setup->seats;
    game->arenas_rotate = setup->choices[OPTION_ARENA] == SNAKE_ARENA_COUNT;
    game->arena = setup->choices[OPTION_ARENA] % SNAKE_ARENA_COUNT;
    game->party = setup->party_round > 0;
    if (game->party) {
        game->arena = random_range(&game->rng, 0, SNAKE_ARENA_COUNT - 1);
        round_start(&game->round, ROUND_SECONDS, game->seats);
    }
    game->wraps = game->mode == SNAKE_WRAP_AROUND;
    game->lives = game->mode == SNAKE_TOUR ? TOUR_LIVES : 1;
    begin(game);
}

static void snake_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Snake *game = state;
    bool duel = game->mode == SNAKE_DUEL;
    game->phase_ticks++;
    effects_step(&game->effects);
    for (int seat = 0; seat < game->seats; seat++) {
        if (game->runners[seat].crashed)
            snake_runner_burst(game, seat);
        else if (game->phase <= SNAKE_MOVING)
            snake_runner_steer(&game->runners[seat], pads[seat].pressed);
    }
    if (game->party) {
        if (round_step(&game->round, cues))
            game->phase = snake_duel_step(game, pads, cues);
    } else if (game->phase == SNAKE_READY) {
        if (game->phase_ticks == SNAKE_READY_TICKS) {
            cues_add(cues, &STOCK.go);
            phase_enter(game, SNAKE_MOVING);
        }
    } else if (game->phase == SNAKE_MOVING) {
        game->ticks++;
        SnakePhase next =
            duel ? snake_duel_step(game, pads, cues) : snake_solo_step(game, pads, cues);
        game->longest = int_max(game->longest, game->runners[0].length);
        if (next != SNAKE_MOVING)
            phase_enter(game, next);
    } else if (game->phase_ticks == SNAKE_ENDING_TICKS) {
        if (duel ? snake_duel_goes_on(game) : snake_solo_goes_on(game))
            begin(game);
        else
            phase_enter(game, SNAKE_OVER);
    }
}

static void duel_status(const Snake *game, Status *status) {
    uint32_t rounds[SEATS] = {0};
    for (int seat = 0; seat < game->seats; seat++)
        rounds[seat] = (uint32_t)game->runners[seat].rounds_won;
    int32_t first = game->runners[0].rounds_won;
    int32_t winner = seats_winner(seats_leading(rounds, game->seats));
    bool alone = game->players == 1;
    status->score_count = alone ? 1 : game->seats;
    /* More cycles or other walls would make the scores unfair to each other. */
    status->ranked[0] = alone && game->seats == 2 && game->arena == 0 && !game->arenas_rotate;
    if (!alone)
        memcpy(status->score, rounds, sizeof rounds);
    status->winners = status->over ? seats_leading(rounds, game->seats) : 0;
    status->won = status->over && winner >= 0 && winner < game->players;
    status->result = alone && game->seats == 2 ? rival_result(1, rounds[0], rounds[1])
                                               : seats_result(status->winners);
    status->gauges[0] = (Stat){"Round", game->rounds, STAT_NUMBER};
    status->stats[0] =
        (Stat){alone ? "Rounds won" : "Rounds played", alone ? first : game->rounds, STAT_NUMBER};
    status->stats[1] = (Stat){"Longest trail", game->longest, STAT_NUMBER};
    status->stats[2] = (Stat){"Time", (int32_t)game->ticks, STAT_TIME};
}

static void solo_status(const Snake *game, Status *status) {
    status->ranked[0] = true;
    status->won = game->won;
    status->result = game->mode == SNAKE_TOUR ? "Tour complete" : "The board is full";
    if (!game->won)
        status->result = game->fasting_ticks == SNAKE_STARVE_TICKS ? "Starved" : "Game over";
    if (game->mode == SNAKE_TOUR) {
        status->gauges[0] = (Stat){"Lives", game->lives, STAT_NUMBER};
        status->gauges[1] = (Stat){"Level", game->layout + 1, STAT_NUMBER};
        status->gauges[2] = (Stat){"To eat", SNAKE_FOODS_TO_EXIT - game->layout_foods, STAT_NUMBER};
        status->stats[0] = (Stat){"Level reached", game->layout + 1, STAT_NUMBER};
    } else {
        status->gauges[0] = (Stat){"Length", game->runners[0].length, STAT_NUMBER};
        status->gauges[1] = (Stat){"Speed", fixed_floor(snake_solo_speed(game)), STAT_NUMBER};
        status->stats[0] = (Stat){"Length", game->longest, STAT_NUMBER};
    }
    status->stats[1] = (Stat){"Best chain", game->best_chain, STAT_NUMBER};
    status->stats[2] = (Stat){"Time", (int32_t)game->ticks, STAT_TIME};
}

static void snake_status(const void *state, Status *status) {
    const Snake *game = state;
    status->over = game->phase == SNAKE_OVER;
    status->ready = game->phase == SNAKE_READY;
    status->score[0] = game->score;
    if (game->party)
        round_status(&game->round, game->scores, status);
    else if (game->mode == SNAKE_DUEL)
        duel_status(game, status);
    else
        solo_status(game, status);
}

const Game snake_game = {
    .id = "snake",
    .title = "Coil",
    .goal = "Eat, grow, and keep out of your own way.",
    .ink = INK_GREEN,
    .field = {SNAKE_FIELD_WIDTH, SNAKE_FIELD_HEIGHT},
    .modes =
        {
            [SNAKE_WALLED] = {"walled", "Walled", "One life, inside four walls.", .max_players = 1},
            [SNAKE_WRAP_AROUND] = {"wrap-around", "Wrap-around", "Each edge leads to the far side.",
                                   .max_players = 1},
            [SNAKE_TOUR] = {"tour", "Tour", "Ten gardens. Eat 12 to open the exit.",
                            .max_players = 1},
            [SNAKE_DUEL] = {"duel", "Duel", "Box your rivals in with a trail of light.",
                            .max_players = SEATS, .least_seats = 2},
        },
    .options = {[OPTION_ARENA] = {"arena", "Arena",
                                  CHOICES({"grid", "The Grid"}, {"pylons", "Pylons"},
                                          {"reactor", "Reactor"}, {"warp", "Warp Field"},
                                          {"vault", "The Vault"}, {"all", "Each in turn"}),
                                  .only_modes = 1 << SNAKE_DUEL}},
    .party_rounds = {{"Light Trails", "Keep riding, and make the others crash.", SNAKE_DUEL}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN, "Turn"},
                 {BUTTON_FIRE, "Hold for double speed"}},
    /* A turn needs only a press, so the keys that truly hold go to the boost. */
    .held_keys = {.shift = BUTTON_FIRE, .ctrl = BUTTON_FIRE},
    .state_size = sizeof(Snake),
    .decorations = {DECORATION(Snake, effects)},
    .start = snake_start,
    .step = snake_step,
    .draw = snake_draw,
    .status = snake_status,
    .autoplay = snake_autoplay,
};
