/* Two to four cycles whose trails stay until they crash. In a match the last one running wins the
 * round. In a party round the crashed come back, and points decide. */
#include "games/snake/impact.h"

enum {
    SPEED = FIXED(14),
    ROUND_POINTS = 500,
    MATCH_POINTS = 2500,
    MOST_DRAWS_RUNNING = 5, /* Unattended cycles would draw for ever. */
    PARTY_CRASH_POINTS = 50,
    PARTY_LONGEST_TRAIL = 400,
};

typedef struct Start {
    Cell head;
    Direction heading;
} Start;

static const Start STARTS[SEATS] = {
    {{10, 28}, DIR_RIGHT}, {{53, 19}, DIR_LEFT}, {{25, 3}, DIR_DOWN}, {{38, 44}, DIR_UP}};

typedef struct Intent {
    bool running, moves;
    Direction direction;
    Cell head, next;
} Intent;

static void cycle_charge(const Snake *game, Runner *cycle) {
    cycle->growth = game->party ? PARTY_LONGEST_TRAIL : SNAKE_RING;
    cycle->boost_ticks = SNAKE_BOOST_TICKS;
}

static void arena_load(Snake *game) {
    game->wraps = SNAKE_ARENAS[game->stage].wraps;
    SnakeBlock block;
    for (int i = 0; (block = snake_arena_block(game->stage, i)).w; i++)
        for (int cell = 0; cell < block.w * block.h; cell++)
            snake_set_taken(game, cell_at(block.x + cell % block.w, block.y + cell / block.w),
                            true);
}

static void begin(Snake *game) {
    if (game->party)
        round_start(&game->round, ROUND_SECONDS, game->seats);
    if (game->arenas_rotate)
        game->stage = game->rounds % SNAKE_ARENA_COUNT;
    game->rounds++;
    arena_load(game);
    for (int seat = 0; seat < game->seats; seat++) {
        snake_runner_place(game, &game->runners[seat], STARTS[seat].head, STARTS[seat].heading, 2);
        cycle_charge(game, &game->runners[seat]);
    }
}

int32_t snake_rounds_to_win(const Snake *game) {
    return game->seats == 2 ? SNAKE_ROUNDS_TO_WIN : SNAKE_CROWD_ROUNDS_TO_WIN;
}

int32_t snake_last_running(const Snake *game) {
    for (int seat = 0; seat < game->seats; seat++)
        if (!game->runners[seat].crashed)
            return seat;
    return -1;
}

static int32_t running_count(const Snake *game, int32_t seats) {
    int32_t count = 0;
    for (int seat = 0; seat < seats; seat++)
        count += !game->runners[seat].crashed;
    return count;
}

static SnakePhase round_end(Snake *game, Cues *cues) {
    int32_t winner = snake_last_running(game);
    game->draws_running = winner < 0 ? game->draws_running + 1 : 0;
    if (winner < 0)
        return SNAKE_CRASHED;
    bool match = ++game->runners[winner].rounds_won == snake_rounds_to_win(game);
    if (winner == 0)
        score_add(&game->score, ROUND_POINTS + (match ? MATCH_POINTS : 0));
    cues_add(cues, game->players == 1 && winner != 0 ? &STOCK.death : &SNAKE_SOUNDS.round_won);
    return SNAKE_CRASHED;
}

static Intent cycle_intend(Snake *game, Runner *cycle, const Pad *pad, Cues *cues) {
    if (cycle->crashed || cycle->wait_ticks > 0)
        return (Intent){0};
    /* Nobody wants to wait long for bots to settle a round. */
    Fixed speed = game->party || running_count(game, game->players) ? SPEED : 2 * SPEED;
    cycle->boosting = pad->held & BUTTON_FIRE && cycle->boost_ticks > 0;
    cycle->boost_ticks -= cycle->boosting;
    Intent intent = {true, snake_runner_glide(cycle, speed), cycle->heading, snake_cell(cycle, 0)};
    if (intent.moves)
        intent.direction = snake_runner_take_turn(cycle);
    intent.next = grid_step(snake_grid(game), intent.head, intent.direction);
    if (cycle->boosting)
        snake_cue_at(game, cues, &SNAKE_SOUNDS.dash, intent.head, -10);
    return intent;
}

static bool cycles_meet(const Intent *a, const Intent *b) {
    if (!a->running || !b->running)
        return false;
    bool one_cell = a->moves && b->moves && cell_equal(a->next, b->next);
    bool head_on =
        (a->moves || b->moves) && cell_equal(a->next, b->head) && cell_equal(b->next, a->head);
    return one_cell || head_on;
}

static void cycle_crash(Snake *game, int32_t seat, Cell into, Cues *cues) {
    int32_t owner = snake_owner_of(game, into);
    game->runners[seat].crashed = true;
    snake_impact_crash(game, seat, into, cues);
    if (!game->party)
        return;
    score_add(&game->scores[seat], -PARTY_CRASH_POINTS);
    if (owner >= 0 && owner != seat) {
        score_add(&game->scores[owner], PARTY_CRASH_POINTS);
        snake_impact_points(game, into, PARTY_CRASH_POINTS, seat_ink(owner));
    }
}

static void cycle_move(Snake *game, int32_t seat, const Intent *intent, Cues *cues) {
    Runner *cycle = &game->runners[seat];
    if (intent->direction != cycle->heading)
        snake_cue_at(game, cues, &SNAKE_SOUNDS.cycle_turn, intent->head, -5 * (seat % 2));
    snake_runner_go(game, cycle, intent->direction);
    score_add(&game->scores[seat], 1);
    score_add(&game->score, seat == 0);
}

/* All choose before any moves, so that none has the first word. */
static SnakePhase step(Snake *game, const Pad pads[SEATS], Cues *cues) {
    Intent intents[SEATS];
    for (int seat = 0; seat < game->seats; seat++) {
        Runner *cycle = &game->runners[seat];
        if (game->party && snake_runner_return(game, cycle, 2))
            cycle_charge(game, cycle);
        intents[seat] = cycle_intend(game, cycle, &pads[seat], cues);
    }
    for (int seat = 0; seat < game->seats; seat++) {
        bool crashes = intents[seat].moves && snake_is_taken(game, intents[seat].next);
        for (int other = 0; other < game->seats; other++)
            crashes |= other != seat && cycles_meet(&intents[seat], &intents[other]);
        if (crashes)
            cycle_crash(game, seat, intents[seat].next, cues);
    }
    if (!game->party && running_count(game, game->seats) <= 1)
        return round_end(game, cues);
    for (int seat = 0; seat < game->seats; seat++)
        if (intents[seat].moves && !game->runners[seat].crashed)
            cycle_move(game, seat, &intents[seat], cues);
    return SNAKE_MOVING;
}

static uint32_t leaders(const Snake *game, uint32_t rounds[SEATS]) {
    for (int seat = 0; seat < SEATS; seat++)
        rounds[seat] = (uint32_t)game->runners[seat].rounds_won;
    return seats_leading(rounds, game->seats);
}

static SnakePhase follow(Snake *game) {
    uint32_t rounds[SEATS];
    int32_t leader = seats_winner(leaders(game, rounds));
    bool decided = leader >= 0 && game->runners[leader].rounds_won == snake_rounds_to_win(game);
    if (!decided && game->draws_running < MOST_DRAWS_RUNNING)
        return SNAKE_READY;
    game->won = leader >= 0 && leader < game->players;
    snake_feat(game, SNAKE_FEAT_BEATEN, game->won * (game->seats - game->players));
    return SNAKE_OVER;
}

static void report(const Snake *game, Status *status) {
    uint32_t rounds[SEATS], leading = leaders(game, rounds);
    bool alone = game->players == 1;
    status->score_count = alone ? 1 : game->seats;
    /* Scores among other walls would not be fair to those from the open grid. */
    status->ranked[0] = alone && game->stage == 0 && !game->arenas_rotate;
    for (int seat = 0; seat < game->seats && !alone; seat++)
        status->score[seat] = rounds[seat];
    status->winners = status->over ? leading : 0;
    status->result = seats_result(leading);
    status->gauges[0] = (Stat){"Round", game->rounds, STAT_NUMBER};
    status->stats[0] = alone ? (Stat){"Rounds won", (int32_t)rounds[0], STAT_NUMBER}
                             : (Stat){"Rounds played", game->rounds, STAT_NUMBER};
    status->stats[1] = (Stat){"Longest trail", game->feats[SNAKE_FEAT_LENGTH], STAT_NUMBER};
}

const SnakeRules SNAKE_DUEL_RULES = {begin, step, follow, report};
