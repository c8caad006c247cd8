/* The tour's three great birds. Each marks a place and strikes it, several times over, and must
 * then rest on the ground, where it can be bitten. */
#include "games/snake/garden.h"
#include "games/snake/impact.h"

enum { AWAY_TICKS = 70, BREADTH = 3, STAB_LEAD = 6, RUN_UP = 4, BITE_POINTS = 500, BITE_CELLS = 4 };

typedef struct HunterPlan {
    const char *name;
    /* Its strikes before each bite: '-' swoops across, '|' swoops down or up, and 'o' stabs. */
    const char *patterns[HUNTER_MAX_BITES];
} HunterPlan;

static const HunterPlan PLANS[] = {
    [HUNTER_CROW] = {"Old Crow", {"-", "-|", "-|-"}},
    [HUNTER_HERON] = {"Grey Heron", {"oo", "ooo", "o-oo", "oo|oo"}},
    [HUNTER_OWL] = {"Moon Owl", {"-|", "ooo", "|-|-", "o-o|o", "-|ooo-|"}},
};
static const int32_t AIM_TICKS[DIFFICULTY_COUNT] = {84, 66, 54};

static const HunterPlan *plan_of(const Snake *game) {
    return &PLANS[snake_plan(game)->hunter];
}

const char *snake_hunter_name(const Snake *game) {
    return plan_of(game)->name;
}

int32_t snake_hunter_bites_needed(const Snake *game) {
    int32_t count = 0;
    while (count < HUNTER_MAX_BITES && plan_of(game)->patterns[count])
        count++;
    return count;
}

int32_t snake_hunter_aim_ticks(const Snake *game) {
    return AIM_TICKS[game->difficulty] - 3 * game->garden.hunter.bites;
}

static void enter(Hunter *hunter, HunterPhase phase) {
    hunter->phase = phase;
    hunter->ticks = 0;
}

static SnakeBlock block_around(int32_t x, int32_t y) {
    return (SnakeBlock){(int8_t)int_clamp(x - 1, 0, GARDEN_COLUMNS - BREADTH),
                        (int8_t)int_clamp(y - 1, 0, GARDEN_ROWS - BREADTH), BREADTH, BREADTH};
}

static void aim(Snake *game, Hunter *hunter, char strike, Cues *cues) {
    const Runner *prey = &game->runners[hunter->strikes % game->seats];
    Cell head = snake_cell(prey, 0);
    hunter->area = block_around(head.x + STAB_LEAD * direction_dx(prey->heading),
                                head.y + STAB_LEAD * direction_dy(prey->heading));
    hunter->way = DIR_COUNT;
    if (strike == '-') {
        hunter->area.x = 0;
        hunter->area.w = GARDEN_COLUMNS;
        hunter->way = head.x < GARDEN_COLUMNS / 2 ? DIR_LEFT : DIR_RIGHT;
    } else if (strike == '|') {
        hunter->area.y = 0;
        hunter->area.h = GARDEN_ROWS;
        hunter->way = head.y < GARDEN_ROWS / 2 ? DIR_UP : DIR_DOWN;
    }
    hunter->strikes++;
    enter(hunter, HUNTER_AIMING);
    snake_cue_at(game, cues, &SNAKE_SOUNDS.screech, head, 0);
}

static void strike_or_rest(Snake *game, Hunter *hunter, Cues *cues) {
    char strike = plan_of(game)->patterns[hunter->bites][hunter->strikes];
    Cell perch;
    if (strike) {
        aim(game, hunter, strike, cues);
    } else if (snake_garden_find_room(game, &perch)) {
        hunter->area = block_around(perch.x, perch.y);
        hunter->strikes = 0;
        enter(hunter, HUNTER_RESTING);
    }
}

Vec snake_hunter_swoop_place(const Hunter *hunter) {
    SnakeBlock area = hunter->area;
    Fixed span = FIXED(int_max(area.w, area.h) + 2 * RUN_UP);
    Fixed along = int_scale(span, hunter->ticks, HUNTER_SWOOP_TICKS) - span / 2;
    return vec_add(vec(FIXED(2 * area.x + area.w) / 2, FIXED(2 * area.y + area.h) / 2),
                   direction_vec(hunter->way, along));
}

/* Talons are fatal to a head, and cut off the body from where they cross it. */
static void rake(Snake *game, SnakeBlock talons, Cues *cues) {
    for (int seat = 0; seat < game->seats; seat++) {
        Runner *snake = &game->runners[seat];
        if (!snake_is_alive(snake) || snake->wait_ticks > 0)
            continue;
        int32_t hit = 0;
        while (hit < snake->length && !block_contains(talons, snake_cell(snake, hit)))
            hit++;
        int32_t kept = int_max(hit, SNAKE_START_LENGTH);
        if (hit == 0) {
            snake_forage_crash(game, seat, snake_cell(snake, 0), cues);
        } else if (kept < snake->length) {
            snake_impact_scatter(game, snake_cell(snake, kept), snake_ink(game, seat), 10);
            snake_cue_at(game, cues, &SNAKE_SOUNDS.bite, snake_cell(snake, kept), -5);
            snake_runner_shed(game, snake, kept);
        }
    }
}

/* Returns whether the strike is over. */
static bool strike_step(Snake *game, Hunter *hunter, Cues *cues) {
    SnakeBlock talons = hunter->area;
    if (hunter->way != DIR_COUNT) {
        Vec at = snake_hunter_swoop_place(hunter);
        rake(game,
             (SnakeBlock){(int8_t)(fixed_floor(at.x) - 1), (int8_t)(fixed_floor(at.y) - 1), BREADTH,
                          BREADTH},
             cues);
        return hunter->ticks >= HUNTER_SWOOP_TICKS;
    }
    if (hunter->ticks == 1) {
        Cell middle = cell_at(talons.x + 1, talons.y + 1);
        Vec at = snake_centre_of(game, middle);
        rake(game, talons, cues);
        effects_ring(&game->show.effects, at, FIXED(60), INK_WHITE);
        snake_impact_scatter(game, middle, EARTH, 8);
        scars_add(&game->show.scars, (Scar){at, {FIXED(22), FIXED(18)}, EARTH, SCAR_RUBBLE});
    }
    return hunter->ticks >= HUNTER_STAB_TICKS;
}

static void rest_step(Snake *game, Hunter *hunter, Cues *cues) {
    Cell middle = cell_at(hunter->area.x + 1, hunter->area.y + 1);
    for (int seat = 0; seat < game->seats && hunter->ticks >= HUNTER_LAND_TICKS; seat++) {
        Runner *snake = &game->runners[seat];
        if (!snake_is_alive(snake) || snake->wait_ticks > 0 ||
            !block_contains(hunter->area, snake_cell(snake, 0)))
            continue;
        hunter->bites++;
        snake->growth += BITE_CELLS;
        game->fasting_ticks = 0;
        snake_award(game, seat, middle, BITE_POINTS * hunter->bites);
        bool beaten = hunter->bites == snake_hunter_bites_needed(game);
        snake_impact_hunter_bitten(game, middle, beaten, cues);
        enter(hunter, beaten ? HUNTER_BEATEN : HUNTER_FLEEING);
    }
    if (hunter->ticks >= HUNTER_REST_TICKS)
        enter(hunter, HUNTER_FLEEING);
}

void snake_hunter_step(Snake *game, Cues *cues) {
    Hunter *hunter = &game->garden.hunter;
    hunter->ticks++;
    switch (hunter->phase) {
    case HUNTER_AWAY:
        if (hunter->ticks >= AWAY_TICKS && hunter->bites < snake_hunter_bites_needed(game))
            strike_or_rest(game, hunter, cues);
        break;
    case HUNTER_AIMING:
        if (hunter->ticks >= snake_hunter_aim_ticks(game)) {
            enter(hunter, HUNTER_STRIKING);
            cues_add(cues, &SNAKE_SOUNDS.swoop);
        }
        break;
    case HUNTER_STRIKING:
        if (strike_step(game, hunter, cues))
            strike_or_rest(game, hunter, cues);
        break;
    case HUNTER_RESTING:
        rest_step(game, hunter, cues);
        break;
    case HUNTER_FLEEING:
    case HUNTER_BEATEN:
        if (hunter->ticks >=
            (hunter->phase == HUNTER_BEATEN ? HUNTER_TUMBLE_TICKS : HUNTER_FLEE_TICKS))
            enter(hunter, HUNTER_AWAY);
        break;
    }
}
