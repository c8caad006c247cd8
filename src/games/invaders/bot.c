/* The bot picks a place to shoot from, and goes to the nearest one that no bomb will reach. */
#include "games/invaders/invaders.h"

typedef struct Style {
    int32_t reaction_ticks; /* Between decisions, and before it sees a new bomb. */
    Fixed aim_error;
    int32_t lapse_one_in; /* How rarely a decision overlooks the bombs; 0 for never. */
    bool hunts_mystery;
} Style;

static const Style STYLES[] = {
    [BOT_EASY] = {.reaction_ticks = 12, .aim_error = FIXED(5)},
    [BOT_NORMAL] = {.reaction_ticks = 6, .aim_error = FIXED(3), .hunts_mystery = true},
    [BOT_HARD] = {.reaction_ticks = 1, .hunts_mystery = true},
    [BOT_CLUMSY] = {.reaction_ticks = 15, .aim_error = FIXED(8), .lapse_one_in = 12},
};

enum {
    BOMB_BERTH = CANNON_WIDTH / 2 + FIXED(2),
    AIM_SLACK = FIXED(4),
    LOW_Y = SHIELD_TOP_Y - FIXED(14), /* From here down, the lowest invaders come first. */
    INNER_COLUMN_COST = FIXED(44),
    SHELTERED_COST = FIXED(24),
};

typedef struct Memory {
    int32_t wait_ticks;
    Fixed goal_x, aim_error;
} Memory;

/* Where the lowest invader of each living column will be when a shot fired now gets there. */
typedef struct Targets {
    int32_t count;
    Vec at[FLEET_COLUMNS];
    Fixed lowest_y;
} Targets;

static int32_t flight_ticks(Fixed y) {
    return (CANNON_TOP_Y - y - INVADER_HEIGHT / 2) / CANNON_SHOT_SPEED;
}

static Targets find_targets(const Fleet *fleet) {
    Targets targets = {0};
    Fixed room = invaders_room(fleet, fleet->direction);
    Fixed stride = invaders_stride(fleet, fleet->direction);
    for (int column = 0; column < FLEET_COLUMNS; column++) {
        int32_t index = invaders_lowest(fleet, column);
        if (index < 0)
            continue;
        Vec at = fleet->invaders[index].at;
        Fixed lead = stride * flight_ticks(at.y) / fleet->living;
        if (lead > room)
            lead = room - int_scale(int_max(lead - room - 3 * stride, 0),
                                    invaders_stride(fleet, -fleet->direction), stride);
        targets.at[targets.count++] = vec(at.x + fleet->direction * lead, at.y);
        targets.lowest_y = int_max(targets.lowest_y, at.y);
    }
    return targets;
}

static Fixed mystery_lead_x(const Invaders *game) {
    return game->mystery_x + game->mystery_direction * MYSTERY_SPEED * flight_ticks(MYSTERY_Y);
}

static Fixed pick_aim(const Invaders *game, const Targets *targets, const Bot *bot) {
    const Front *front = &game->fronts[game->turn];
    Fixed x = game->cannons[bot->player].x, best_x = x;
    bool urgent = targets->lowest_y >= LOW_Y;
    if (game->mystery_direction && STYLES[bot->skill].hunts_mystery && !urgent &&
        int_abs(mystery_lead_x(game) - x) < FIXED(50))
        return mystery_lead_x(game);
    int32_t best_cost = INT32_MAX;
    for (int i = 0; i < targets->count; i++) {
        Vec at = targets->at[i];
        /* A narrow fleet drops less often. Partners take a flank each. */
        bool outer = (i == 0 && !(game->together && bot->player == 1)) ||
                     (i == targets->count - 1 && !(game->together && bot->player == 0));
        int32_t cost = int_abs(at.x - x);
        if (urgent)
            cost += 4 * (targets->lowest_y - at.y);
        else
            cost += (outer ? 0 : INNER_COLUMN_COST) +
                    (invaders_sheltered(front->shields, at.x) ? SHELTERED_COST : 0);
        if (cost < best_cost) {
            best_cost = cost;
            best_x = at.x;
        }
    }
    return best_x;
}

/* Tells whether a cannon that heads for a place and stops there escapes the bombs it has seen. */
static bool is_safe(const Invaders *game, const Bot *bot, Fixed goal_x) {
    Fixed x = game->cannons[bot->player].x, speed = invaders_bomb_speed(game);
    for (const Bomb *bomb = game->bombs; bomb < game->bombs + BOMB_KINDS; bomb++) {
        if (!bomb->falling || bomb->age_ticks < STYLES[bot->skill].reaction_ticks - 1 ||
            (bomb->at.y < SHIELD_TOP_Y &&
             invaders_sheltered(game->fronts[game->turn].shields, bomb->at.x)))
            continue;
        int32_t arrives = int_max((CANNON_TOP_Y - bomb->at.y) / speed + 1, 1);
        int32_t lands = (INVADERS_GROUND_Y - bomb->at.y) / speed + 1;
        Fixed first = int_approach(x, goal_x, CANNON_SPEED * arrives);
        Fixed last = int_approach(x, goal_x, CANNON_SPEED * lands);
        if (bomb->at.x > int_min(first, last) - BOMB_BERTH &&
            bomb->at.x < int_max(first, last) + BOMB_BERTH)
            return false;
    }
    return true;
}

static Fixed nearest_safe_x(const Invaders *game, const Bot *bot, Fixed aim_x) {
    Fixed x = game->cannons[bot->player].x;
    int32_t towards_cannon = x < aim_x ? -1 : 1;
    for (Fixed aside = 0; aside < INVADERS_WIDTH; aside += FIXED(3)) {
        for (int side = 1; side >= -1; side -= 2) {
            Fixed goal_x = int_clamp(aim_x + side * towards_cannon * aside, CANNON_MARGIN,
                                     INVADERS_WIDTH - CANNON_MARGIN);
            if (is_safe(game, bot, goal_x))
                return goal_x;
        }
    }
    /* No way out is sure: run from the nearest bomb. */
    const Bomb *nearest = game->bombs;
    for (const Bomb *bomb = game->bombs; bomb < game->bombs + BOMB_KINDS; bomb++)
        if (bomb->falling && (!nearest->falling || bomb->at.y > nearest->at.y))
            nearest = bomb;
    return nearest->at.x > x ? 0 : INVADERS_WIDTH;
}

static bool has_shot(const Invaders *game, const Targets *targets, Fixed x, Fixed aim_error) {
    if (targets->lowest_y < LOW_Y && invaders_sheltered(game->fronts[game->turn].shields, x))
        return false;
    for (int i = 0; i < targets->count; i++)
        if (int_abs(targets->at[i].x + aim_error - x) <= AIM_SLACK)
            return true;
    return game->mystery_direction && int_abs(mystery_lead_x(game) + aim_error - x) <= AIM_SLACK;
}

Buttons invaders_classic_autoplay(const Invaders *game, Bot *bot) {
    const Cannon *cannon = &game->cannons[bot->player];
    const Style *style = &STYLES[bot->skill];
    Memory *memory = (Memory *)bot->memory;
    if (!cannon->alive)
        return 0;
    Targets targets = find_targets(&game->fronts[game->turn].fleet);
    if (--memory->wait_ticks <= 0) {
        memory->wait_ticks = style->reaction_ticks;
        memory->aim_error = random_range(&bot->rng, -style->aim_error, style->aim_error);
        memory->goal_x = pick_aim(game, &targets, bot) + memory->aim_error;
        if (!style->lapse_one_in || !random_one_in(&bot->rng, style->lapse_one_in))
            memory->goal_x = nearest_safe_x(game, bot, memory->goal_x);
    }
    Fixed gap = memory->goal_x - cannon->x;
    Buttons move = int_abs(gap) < CANNON_SPEED ? 0 : gap < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    Fixed muzzle_x = cannon->x + (move ? int_sign(gap) * CANNON_SPEED : 0);
    return move | (has_shot(game, &targets, muzzle_x, memory->aim_error) ? BUTTON_FIRE : 0);
}
