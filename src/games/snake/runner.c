/* What snakes and cycles have in common: steering, moving and bursting. */
#include "games/snake/garden.h"
#include "games/snake/impact.h"

enum { BURSTS_A_BODY = 24, RETURN_TRIES = 24, RETURN_RUN = 20, RETURN_APART = 12 };

static void head_add(Snake *game, Runner *runner, Cell cell, Direction way) {
    runner->moves++;
    runner->length++;
    runner->ring[snake_ring_index(runner, 0)] = cell;
    runner->ways[snake_ring_index(runner, 0)] = (uint8_t)way;
    runner->bulges[snake_ring_index(runner, 0)] = false;
    snake_set_taken(game, cell, true);
}

void snake_runner_place(Snake *game, Runner *runner, Cell head, Direction heading, int32_t length) {
    runner->length = runner->growth = runner->tail_moved = runner->turn_count = 0;
    runner->doomed_ticks = runner->boosting = runner->crashed = runner->burst_cells = 0;
    runner->crash_ticks = runner->wait_ticks = 0;
    runner->heading = heading;
    runner->glide = FIXED_ONE;
    for (int back = length - 1; back >= 0; back--)
        head_add(
            game, runner,
            cell_at(head.x - back * direction_dx(heading), head.y - back * direction_dy(heading)),
            heading);
}

static bool turn_queue(Runner *runner, Direction turn) {
    Direction last = runner->turn_count ? runner->turns[runner->turn_count - 1] : runner->heading;
    /* After a fatal turn, going straight on is a way out too. */
    bool same = turn == last && (runner->doomed_ticks == 0 || runner->turn_count > 0);
    if (runner->turn_count == SNAKE_QUEUE || same || turn == direction_reverse(last))
        return false;
    runner->turns[runner->turn_count++] = turn;
    return true;
}

/* Two presses in one step have no order, so the one that fits first goes first. */
void snake_runner_steer(Runner *runner, Buttons pressed) {
    for (int pass = 0; pass < 2; pass++)
        for (Direction turn = DIR_UP; turn < DIR_COUNT; turn++)
            if (pressed & direction_button(turn) && turn_queue(runner, turn))
                pressed &= ~direction_button(turn);
}

bool snake_runner_glide(Runner *runner, Fixed speed) {
    Fixed step = (speed * (runner->boosting ? 2 : 1) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    runner->glide = int_min(runner->glide, FIXED_ONE) + step;
    return runner->glide >= FIXED_ONE;
}

Direction snake_runner_take_turn(Runner *runner) {
    if (runner->turn_count == 0)
        return runner->heading;
    Direction turn = runner->turns[0];
    runner->turn_count--;
    for (int i = 0; i < runner->turn_count; i++)
        runner->turns[i] = runner->turns[i + 1];
    return turn;
}

bool snake_runner_may_go(const Snake *game, const Runner *runner, Direction direction) {
    Cell next = snake_next(game, snake_cell(runner, 0), direction);
    return !snake_is_taken(game, next) ||
           (runner->growth == 0 && cell_equal(next, snake_cell(runner, runner->length - 1)));
}

void snake_runner_go(Snake *game, Runner *runner, Direction direction) {
    runner->tail_moved = runner->growth == 0;
    if (runner->tail_moved)
        snake_set_taken(game, snake_cell(runner, --runner->length), false);
    else
        runner->growth--;
    head_add(game, runner, snake_next(game, snake_cell(runner, 0), direction), direction);
    runner->heading = direction;
    runner->glide -= FIXED_ONE;
    runner->doomed_ticks = 0;
}

void snake_runner_shed(Snake *game, Runner *runner, int32_t length) {
    while (runner->length > length)
        snake_set_taken(game, snake_cell(runner, --runner->length), false);
}

int32_t snake_free_run(const Snake *game, Cell from, Direction way, int32_t most) {
    int32_t run = 0;
    for (; run < most; run++) {
        from = grid_step(snake_grid(game), from, way);
        if (snake_is_taken(game, from))
            break;
    }
    return run;
}

int32_t snake_owner_of(const Snake *game, Cell cell) {
    for (int seat = 0; seat < SEATS; seat++) {
        const Runner *runner = &game->runners[seat];
        for (int i = runner->burst_cells; i < runner->length; i++)
            if (cell_equal(snake_cell(runner, i), cell))
                return seat;
    }
    return -1;
}

/* A good place to come back has a long way ahead, and no head near. */
static int32_t return_merit(const Snake *game, Cell head, Direction heading, int32_t length) {
    int32_t apart = RETURN_APART;
    if (snake_is_taken(game, head) ||
        snake_free_run(game, head, direction_reverse(heading), length) < length)
        return 0;
    for (const Runner *other = game->runners; other < game->runners + game->seats; other++)
        if (!other->crashed)
            apart = int_min(apart, snake_cells_apart(head, snake_cell(other, 0)));
    return apart * snake_free_run(game, head, heading, RETURN_RUN);
}

bool snake_runner_return(Snake *game, Runner *runner, int32_t length) {
    if (!runner->crashed || runner->burst_cells < runner->length)
        return false;
    Cell best = {0};
    Direction way = DIR_UP;
    int32_t most = 0;
    for (int i = 0; i < RETURN_TRIES; i++) {
        int32_t x = random_range(&game->rng, length, snake_grid(game).width - 1 - length);
        Cell head =
            cell_at(x, random_range(&game->rng, length, snake_grid(game).height - 1 - length));
        Direction heading = (Direction)(i % DIR_COUNT);
        int32_t merit = return_merit(game, head, heading, length);
        if (merit > most) {
            most = merit;
            best = head;
            way = heading;
        }
    }
    if (most == 0)
        return false;
    snake_runner_place(game, runner, best, way, length);
    runner->wait_ticks = SNAKE_RETURN_TICKS;
    effects_ring(&game->show.effects, snake_centre_of(game, best), FIXED(70),
                 snake_ink(game, (int32_t)(runner - game->runners)));
    return true;
}

void snake_runner_burst(Snake *game, int32_t seat) {
    Runner *runner = &game->runners[seat];
    int32_t ticks = int_min(++runner->crash_ticks, SNAKE_BURST_TICKS);
    int32_t gone = int_min(1 + runner->length * ticks / SNAKE_BURST_TICKS, runner->length);
    bool edible = game->mode == SNAKE_FEAST || (game->mode == SNAKE_TOUR && seat == SNAKE_ADDER);
    for (; runner->burst_cells < gone; runner->burst_cells++) {
        Cell cell = snake_cell(runner, runner->burst_cells);
        snake_set_taken(game, cell, false);
        if (edible && runner->burst_cells % 3 != 0 && snake_garden_is_bare(game, cell))
            game->garden.items[cell.y][cell.x] = ITEM_MORSEL;
        if (runner->burst_cells % (1 + runner->length / BURSTS_A_BODY) == 0)
            snake_impact_scatter(game, cell, snake_ink(game, seat), 3);
    }
}
