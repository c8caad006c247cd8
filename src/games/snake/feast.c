/* Five timed courses in which snakes compete for food. A crashed snake becomes food, and comes back
 * short. Length pays at the whistle. */
#include "games/snake/garden.h"
#include "games/snake/impact.h"

enum {
    COURSE_SECONDS = 45,
    CELL_POINTS = 20,
    SHOWER_GAP_TICKS = 11 * TICKS_PER_SECOND,
    SHOWER_REACH = 2,
};
static const Fixed SPEEDS[DIFFICULTY_COUNT] = {FIXED(6), FIXED(8), FIXED(10)};

static void begin(Snake *game) {
    round_start(&game->round, game->party ? ROUND_SECONDS : COURSE_SECONDS, game->seats);
    snake_garden_load(game);
}

/* A ring of berries, which draws everyone to one place. */
static void shower(Snake *game, Cues *cues) {
    Cell middle;
    if (!snake_garden_find_room(game, &middle))
        return;
    for (int dy = -SHOWER_REACH; dy <= SHOWER_REACH; dy++) {
        for (int dx = -SHOWER_REACH; dx <= SHOWER_REACH; dx++) {
            Cell cell = cell_at(middle.x + dx, middle.y + dy);
            if (int_max(int_abs(dx), int_abs(dy)) == SHOWER_REACH &&
                snake_garden_is_bare(game, cell))
                game->garden.items[cell.y][cell.x] = ITEM_BERRY;
        }
    }
    effects_ring(&game->show.effects, snake_centre_of(game, middle), FIXED(100), INK_PINK);
    snake_cue_at(game, cues, &SNAKE_SOUNDS.exit_open, middle, 0);
}

static void weigh_in(Snake *game) {
    for (int seat = 0; seat < game->seats; seat++) {
        const Runner *snake = &game->runners[seat];
        if (snake_is_alive(snake))
            snake_award(game, seat, snake_cell(snake, 0), CELL_POINTS * snake->length);
    }
}

static SnakePhase step(Snake *game, const Pad pads[SEATS], Cues *cues) {
    for (int seat = 0; seat < game->seats; seat++)
        snake_runner_return(game, &game->runners[seat], SNAKE_START_LENGTH);
    snake_garden_step(game, pads, SPEEDS[game->difficulty], cues);
    if (game->garden.ticks % SHOWER_GAP_TICKS == SHOWER_GAP_TICKS / 2)
        shower(game, cues);
    if (round_ticks_left(&game->round) == 0)
        weigh_in(game);
    return SNAKE_MOVING;
}

static SnakePhase follow(Snake *game) {
    if (game->stage + 1 < SNAKE_COURSE_COUNT) {
        game->stage++;
        return SNAKE_READY;
    }
    int32_t winner = seats_winner(seats_leading(game->scores, game->seats));
    game->won = winner >= 0 && winner < game->players;
    snake_feat(game, SNAKE_FEAT_BEATEN, game->won * (game->seats - game->players));
    return SNAKE_OVER;
}

static void report(const Snake *game, Status *status) {
    for (int seat = 0; seat < game->players; seat++)
        status->ranked[seat] = true;
    if (!status->over)
        status->winners = 0;
    status->gauges[1] = (Stat){"Course", game->stage + 1, STAT_NUMBER};
    status->stats[0] = (Stat){"Longest snake", game->feats[SNAKE_FEAT_LENGTH], STAT_NUMBER};
    status->stats[2] = (Stat){"Fruit eaten", game->feats[SNAKE_FEAT_FRUIT], STAT_NUMBER};
}

const SnakeRules SNAKE_FEAST_RULES = {begin, step, follow, report};
