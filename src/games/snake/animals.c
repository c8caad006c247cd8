/* Moles, hedgehogs and the magpie, and the fountains' jets. */
#include "games/snake/garden.h"
#include "games/snake/impact.h"

enum {
    MOLE_CHANCE = 70, /* One step in this many, for each that is away. */
    THIEF_REST_TICKS = 4 * TICKS_PER_SECOND,
    JET_CYCLE_TICKS = 6 * TICKS_PER_SECOND,
    JET_PLAY_TICKS = 130,
};

/* A mole needs open ground all round, so that it never plugs a path. */
static bool mole_may_dig(const Snake *game, Cell cell) {
    for (Direction way = DIR_UP; way < DIR_COUNT; way++)
        if (snake_tile_at(game, grid_step(snake_grid(game), cell, way)) != TILE_GROUND)
            return false;
    for (const Mole *mole = game->garden.moles; mole < game->garden.moles + GARDEN_MAX_MOLES;
         mole++)
        if (mole->ticks > 0 && snake_cells_apart(mole->cell, cell) <= 2)
            return false;
    return snake_garden_is_bare(game, cell);
}

/* It digs somewhere ahead of a snake. */
static void mole_start(Snake *game, Mole *mole, Cues *cues) {
    const Runner *snake = &game->runners[random_range(&game->rng, 0, game->seats - 1)];
    int32_t ahead = random_range(&game->rng, 7, 14), aside = random_range(&game->rng, -3, 3);
    int32_t dx = direction_dx(snake->heading), dy = direction_dy(snake->heading);
    Cell head = snake_cell(snake, 0);
    Cell cell = cell_at(int_wrap(head.x + dx * ahead + dy * aside, GARDEN_COLUMNS),
                        int_wrap(head.y + dy * ahead + dx * aside, GARDEN_ROWS));
    if (!mole_may_dig(game, cell))
        return;
    *mole = (Mole){cell, 1};
    snake_cue_at(game, cues, &SNAKE_SOUNDS.dig, cell, 0);
}

static void mole_leave(Snake *game, Mole *mole) {
    snake_set_taken(game, mole->cell, false);
    mole->ticks = 0;
}

static void mole_step(Snake *game, Mole *mole, Cues *cues) {
    if (mole->ticks == 0) {
        if (random_one_in(&game->rng, MOLE_CHANCE))
            mole_start(game, mole, cues);
    } else if (++mole->ticks == MOLE_DIG_TICKS) {
        if (!snake_garden_is_bare(game, mole->cell)) {
            mole->ticks = 0;
            return;
        }
        snake_set_taken(game, mole->cell, true);
        snake_impact_scatter(game, mole->cell, EARTH, 5);
    } else if (mole->ticks == MOLE_DIG_TICKS + MOLE_UP_TICKS) {
        mole_leave(game, mole);
    }
}

bool snake_mole_bowl(Snake *game, Cell cell) {
    for (Mole *mole = game->garden.moles; mole < game->garden.moles + GARDEN_MAX_MOLES; mole++) {
        if (mole->ticks < MOLE_DIG_TICKS || !cell_equal(mole->cell, cell))
            continue;
        mole_leave(game, mole);
        snake_impact_scatter(game, cell, EARTH, 12);
        scars_add(&game->show.scars,
                  (Scar){snake_centre_of(game, cell), {FIXED(16), FIXED(12)}, EARTH, SCAR_RUBBLE});
        return true;
    }
    return false;
}

/* It never steps right in front of a head, which nobody could dodge. */
static void hedgehog_step(Snake *game, Hedgehog *hedgehog) {
    if (hedgehog->ticks_left > 0 && --hedgehog->ticks_left > 0)
        return;
    Cell next = grid_step(snake_grid(game), hedgehog->cell, hedgehog->way);
    if (snake_is_taken(game, next) || snake_tile_at(game, next) != TILE_GROUND) {
        if (game->garden.ticks % HEDGEHOG_STEP_TICKS == 0)
            hedgehog->way = direction_reverse(hedgehog->way);
        return;
    }
    for (const Runner *snake = game->runners; snake < game->runners + SEATS; snake++)
        if (snake_is_alive(snake) && snake_cells_apart(snake_cell(snake, 0), next) <= 2)
            return;
    snake_set_taken(game, hedgehog->cell, false);
    snake_set_taken(game, next, true);
    hedgehog->cell = next;
    hedgehog->ticks_left = HEDGEHOG_STEP_TICKS;
}

static bool fruit_find(Snake *game, Cell *found) {
    int32_t first = random_range(&game->rng, 0, GARDEN_CELLS - 1);
    for (int i = first; i < first + GARDEN_CELLS; i++) {
        *found = cell_at(i % GARDEN_COLUMNS, i / GARDEN_COLUMNS % GARDEN_ROWS);
        if (game->garden.items[found->y][found->x] == ITEM_FRUIT)
            return true;
    }
    return false;
}

static void thief_step(Snake *game, Thief *thief, Cues *cues) {
    thief->ticks++;
    uint8_t *item = &game->garden.items[thief->cell.y][thief->cell.x];
    if (thief->ticks == 0) {
        thief->laden = false;
        if (fruit_find(game, &thief->cell))
            snake_cue_at(game, cues, &SNAKE_SOUNDS.magpie, thief->cell, 0);
        else
            thief->ticks = -THIEF_REST_TICKS;
    } else if (thief->ticks == THIEF_DIVE_TICKS && *item == ITEM_FRUIT) {
        *item = ITEM_NONE;
        thief->laden = true;
        game->garden.fruit_out--;
        snake_cue_at(game, cues, &SNAKE_SOUNDS.magpie, thief->cell, 5);
    } else if (thief->ticks == THIEF_DIVE_TICKS + THIEF_LEAVE_TICKS) {
        thief->ticks = -THIEF_REST_TICKS;
    }
}

bool snake_thief_wants(const Snake *game, Cell cell) {
    const Thief *thief = &game->garden.thief;
    return thief->ticks >= 0 && thief->ticks < THIEF_DIVE_TICKS && cell_equal(thief->cell, cell);
}

int32_t snake_jet_wait(const Snake *game, const Jet *jet) {
    int32_t late = snake_tile_at(game, jet->cell) == TILE_LATE_JET ? JET_CYCLE_TICKS / 2 : 0;
    int32_t at = int_wrap(game->garden.ticks - JET_WARNING_TICKS - late, JET_CYCLE_TICKS);
    return at < JET_PLAY_TICKS ? 0 : JET_CYCLE_TICKS - at;
}

/* A body that lies on a jet holds it down. */
static void jet_step(Snake *game, Jet *jet) {
    bool due = snake_jet_wait(game, jet) == 0;
    if (due == jet->playing || (due && snake_is_taken(game, jet->cell)))
        return;
    jet->playing = due;
    snake_set_taken(game, jet->cell, due);
}

void snake_animals_step(Snake *game, Cues *cues) {
    Garden *garden = &game->garden;
    for (int i = 0; i < snake_plan(game)->moles; i++)
        mole_step(game, &garden->moles[i], cues);
    for (int i = 0; i < garden->hedgehog_count; i++)
        hedgehog_step(game, &garden->hedgehogs[i]);
    for (int i = 0; i < garden->jet_count; i++)
        jet_step(game, &garden->jets[i]);
    if (snake_plan(game)->magpie)
        thief_step(game, &garden->thief, cues);
}
