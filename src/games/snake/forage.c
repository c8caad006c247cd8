/* A snake in a garden: how it moves, eats and crashes. */
#include "games/snake/garden.h"
#include "games/snake/impact.h"

enum {
    FRUIT_POINTS = 20,
    BERRY_POINTS = 5,
    MORSEL_POINTS = 10,
    KEY_POINTS = 100,
    MOLE_POINTS = 100,
    SNATCH_POINTS = 100,
    TRIP_POINTS = 150, /* For a rival that crashes into you. */
    CHAIN_TICKS = 150,
    CHAIN_LINKS = 4,
    MOST_MULTIPLIER = 8,
    DASH_CELLS_A_SHED = 4,
    LONGEST_ADDER = 16,
};
static const int32_t GRACE_TICKS[DIFFICULTY_COUNT] = {14, 8, 5};

int32_t snake_forage_multiplier(const Runner *snake) {
    return chain_multiplier(&snake->chain, CHAIN_LINKS, MOST_MULTIPLIER);
}

void snake_award(Snake *game, int32_t seat, Cell cell, int32_t points) {
    if (seat >= game->seats)
        return;
    score_add(game->mode == SNAKE_FEAST ? &game->scores[seat] : &game->score, points);
    if (seat < game->players)
        snake_impact_points(game, cell, points,
                            game->seats > 1 ? color_bright(seat_ink(seat), FIXED_RATIO(3, 4))
                                            : INK_WHITE);
}

void snake_forage_crash(Snake *game, int32_t seat, Cell into, Cues *cues) {
    int32_t owner = snake_owner_of(game, into);
    bool rival = game->mode == SNAKE_FEAST || seat == SNAKE_ADDER;
    game->runners[seat].crashed = true;
    chain_break(&game->runners[seat].chain);
    snake_impact_crash(game, seat, into, cues);
    if (rival && owner >= 0 && owner != seat)
        snake_award(game, owner, into, TRIP_POINTS);
    if (!rival) {
        game->lives = int_max(game->lives - 1, 0);
        game->hurt = true;
    }
}

static void feed(Snake *game, int32_t seat, int32_t cells, int32_t points) {
    Runner *snake = &game->runners[seat];
    chain_add(&snake->chain, CHAIN_TICKS);
    if (seat < game->seats)
        game->fasting_ticks = 0;
    if (seat < game->seats || snake->length < LONGEST_ADDER)
        snake->growth += cells;
    snake_award(game, seat, snake_cell(snake, 0), points * snake_forage_multiplier(snake));
}

static void fruit_eat(Snake *game, int32_t seat, Cues *cues) {
    Runner *snake = &game->runners[seat];
    Cell head = snake_cell(snake, 0);
    game->garden.fruit_out--;
    snake->bulges[snake_ring_index(snake, 0)] = true;
    feed(game, seat, SNAKE_MEAL_CELLS, FRUIT_POINTS);
    snake_impact_meal(game, seat, cues);
    if (snake_thief_wants(game, head)) {
        snake_award(game, seat, head, SNATCH_POINTS);
        snake_impact_word(game, head, "SNATCHED", INK_YELLOW);
    }
    if (seat >= game->seats)
        return;
    game->feats[SNAKE_FEAT_FRUIT] += seat < game->players;
    game->garden.to_eat = int_max(game->garden.to_eat - 1, 0);
    if (++game->foods % SNAKE_FOODS_A_STAR == 0 && game->bonus_ticks == 0 &&
        snake_garden_find_room(game, &game->bonus)) {
        game->bonus_ticks = SNAKE_BONUS_TICKS;
        snake_cue_at(game, cues, &SNAKE_SOUNDS.star_out, game->bonus, 0);
    }
}

static void titbit_eat(Snake *game, int32_t seat, Item item, Cues *cues) {
    const Runner *snake = &game->runners[seat];
    Cell head = snake_cell(snake, 0);
    feed(game, seat, 1, item == ITEM_BERRY ? BERRY_POINTS : MORSEL_POINTS);
    snake_impact_scatter(game, head, item == ITEM_BERRY ? RGB(0xff6ad0) : RGB(0xffe0a0), 2);
    if (seat < game->players)
        snake_cue_at(game, cues, &SNAKE_SOUNDS.berry, head,
                     chain_semitones(&snake->chain, CHAIN_MAJOR));
    if (item == ITEM_BERRY && game->mode == SNAKE_TOUR && --game->garden.berries_left == 0) {
        snake_impact_word(game, head, "EVERY BERRY", INK_PINK);
        snake_impact_star(game, head, cues);
    }
}

/* Takes what lies under the head. The adder cares only for fruit. */
static void arrive(Snake *game, int32_t seat, Cues *cues) {
    Cell head = snake_cell(&game->runners[seat], 0);
    Item item = game->garden.items[head.y][head.x];
    if (seat >= game->seats && item != ITEM_FRUIT)
        return;
    game->garden.items[head.y][head.x] = ITEM_NONE;
    if (game->bonus_ticks > 0 && cell_equal(head, game->bonus)) {
        snake_award(game, seat, head, snake_bonus_points(game));
        snake_impact_star(game, head, cues);
        game->bonus_ticks = 0;
    }
    if (item == ITEM_FRUIT) {
        fruit_eat(game, seat, cues);
    } else if (item == ITEM_BERRY || item == ITEM_MORSEL) {
        titbit_eat(game, seat, item, cues);
    } else if (item != ITEM_NONE) {
        feed(game, seat, 0, KEY_POINTS);
        snake_garden_open_gates(game, item == ITEM_GOLD_KEY ? TILE_GOLD_GATE : TILE_SILVER_GATE,
                                cues);
    }
    if (snake_exit_is_open(game) && cell_equal(head, game->garden.exit))
        game->leaver = seat;
}

static void mole_bowl(Snake *game, int32_t seat, Cell cell, Cues *cues) {
    if (!snake_mole_bowl(game, cell))
        return;
    snake_award(game, seat, cell, MOLE_POINTS);
    game->feats[SNAKE_FEAT_MOLES] += seat < game->players;
    snake_cue_at(game, cues, &SNAKE_SOUNDS.bowl, cell, 0);
    effects_strike(&game->show.effects, snake_centre_of(game, cell),
                   direction_angle(game->runners[seat].heading), FIXED(18), INK_YELLOW);
}

static void set_off(Snake *game, int32_t seat, Direction way, Cues *cues) {
    Runner *snake = &game->runners[seat];
    Cell from = snake_cell(snake, 0);
    if (way != snake->heading && seat < game->players)
        snake_cue_at(game, cues, &SNAKE_SOUNDS.turn, from, 0);
    if (game->mode == SNAKE_FEAST && snake->boosting && snake->moves % DASH_CELLS_A_SHED == 0)
        snake_runner_shed(game, snake, int_max(snake->length - 1, SNAKE_START_LENGTH));
    snake_runner_go(game, snake, way);
    if (tile_is_portal(snake_tile_at(game, grid_step(snake_grid(game), from, way)))) {
        snake_cue_at(game, cues, &SNAKE_SOUNDS.portal, snake_cell(snake, 0), 0);
        effects_ring(&game->show.effects, snake_centre_of(game, snake_cell(snake, 0)), FIXED(60),
                     snake_ink(game, seat));
    }
}

void snake_forage_step(Snake *game, int32_t seat, const Pad *pad, Fixed speed, Cues *cues) {
    Runner *snake = &game->runners[seat];
    if (!snake_is_alive(snake) || snake->wait_ticks > 0)
        return;
    Cell head = snake_cell(snake, 0);
    chain_step(&snake->chain);
    snake->boosting = (pad->held & BUTTON_FIRE) != 0;
    if (snake->boosting && seat < game->players)
        snake_cue_at(game, cues, &SNAKE_SOUNDS.dash, head, 0);
    if (!snake_runner_glide(snake, speed))
        return;
    if (snake->doomed_ticks == 0)
        arrive(game, seat, cues);
    if (game->mode == SNAKE_TOUR && game->leaver == seat)
        return;
    /* A turn waits for the far side of the ice, unless it is the only way out. */
    bool slides =
        snake_tile_at(game, head) == TILE_ICE && snake_runner_may_go(game, snake, snake->heading);
    Direction way = slides ? snake->heading : snake_runner_take_turn(snake);
    Cell next = snake_next(game, head, way);
    if (snake->boosting)
        mole_bowl(game, seat, next, cues);
    if (snake_runner_may_go(game, snake, way))
        set_off(game, seat, way, cues);
    else if (++snake->doomed_ticks > GRACE_TICKS[game->difficulty])
        snake_forage_crash(game, seat, next, cues);
}
