/* The siege's bot picks what to shoot or catch, and goes to the nearest place that is safe. */
#include "games/invaders/siege.h"

typedef struct Manner {
    int32_t reaction_ticks; /* Between decisions. */
    Fixed aim_error;
    int32_t lapse_one_in; /* How rarely a decision overlooks danger; 0 for never. */
    int32_t foresight_ticks;
} Manner;

static const Manner MANNERS[] = {
    [BOT_EASY] = {14, FIXED(18), 8, 40},
    [BOT_NORMAL] = {8, FIXED(10), 20, 55},
    [BOT_HARD] = {2, 0, 0, 75},
    [BOT_CLUMSY] = {16, FIXED(26), 5, 40},
};

enum { MOST_THREATS = 48, SIDESTEP = FIXED(14), SIDESTEPS = 18, BERTH = GUN_RADIUS + FIXED(6) };

typedef struct Intent {
    int32_t wait_ticks;
    Fixed goal_x;
} Intent;

/* A stretch of the rail that is deadly for a while. */
typedef struct Threat {
    Fixed left, right;
    int32_t from_tick, to_tick;
} Threat;

typedef struct Threats {
    int32_t count, foresight_ticks;
    Threat list[MOST_THREATS];
} Threats;

static void add_threat(Threats *threats, Threat threat) {
    if (threats->count < MOST_THREATS && threat.to_tick >= 0 &&
        threat.from_tick <= threats->foresight_ticks)
        threats->list[threats->count++] = threat;
}

static void add_falling(Threats *threats, Vec at, Vec velocity, Fixed radius) {
    if (velocity.y < FIXED_ONE / 2)
        return;
    int32_t from = int_max((GUN_Y - GUN_RADIUS - radius - at.y) / velocity.y, 0);
    int32_t to = (GUN_Y + GUN_RADIUS + radius - at.y) / velocity.y + 1;
    Fixed first = at.x + velocity.x * from, last = at.x + velocity.x * to;
    add_threat(threats,
               (Threat){int_min(first, last) - radius, int_max(first, last) + radius, from, to});
}

static void find_threats(const Siege *game, Threats *threats) {
    const Boss *boss = &game->monarch.boss;
    int32_t slam_ticks = (boss->stage == BOSS_WARNING ? boss->stage_ticks : 0) - boss->ticks;
    if ((boss->stage == BOSS_WARNING || boss->stage == BOSS_ACTING) &&
        boss_move(boss, siege_boss_plan(game))->action == ACT_SLAM)
        add_threat(threats, (Threat){game->monarch.to_x - MONARCH_SLAM_WIDTH / 2,
                                     game->monarch.to_x + MONARCH_SLAM_WIDTH / 2,
                                     int_max(slam_ticks + 12, 0), slam_ticks + 48});
    for (const Beam *beam = game->beams; beam < game->beams + SIEGE_MAX_BEAMS; beam++)
        if (beam->ticks_left)
            add_threat(threats,
                       (Threat){beam->from.x - BEAM_WIDTH / 2, beam->from.x + BEAM_WIDTH / 2,
                                int_max(beam->ticks_left - BEAM_TICKS - 2, 0), beam->ticks_left});
    for (const Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++)
        if (foe->state >= FOE_DIVING && foe->at.y > FIXED(290))
            add_falling(threats, foe->at, foe->velocity, FIXED(13));
    for (const SiegeBomb *bomb = game->bombs; bomb < game->bombs + SIEGE_MAX_BOMBS; bomb++)
        if (bomb->kind != ORDNANCE_NONE &&
            (bomb->kind != ORDNANCE_SHELL || bomb->at.y > GUN_Y - FIXED(45)))
            add_falling(threats, bomb->at, bomb->velocity, FIXED(4));
}

/* Returns 0 if a gun can go to a place and stay there, and more the sooner it would be hit. */
static int32_t peril(const Threats *threats, Fixed x, Fixed goal_x) {
    int32_t sum = 0;
    for (const Threat *threat = threats->list; threat < threats->list + threats->count; threat++) {
        Fixed first = int_approach(x, goal_x, GUN_SPEED * threat->from_tick);
        Fixed last = int_approach(x, goal_x, GUN_SPEED * int_min(threat->to_tick, 200));
        Fixed depth = int_min(int_max(first, last) + BERTH - threat->left,
                              threat->right + BERTH - int_min(first, last));
        if (depth > 0)
            sum += (1 + int_min(fixed_floor(depth), 30)) * (100 - threat->from_tick) *
                   (goal_x > threat->left && goal_x < threat->right ? 2 : 1);
    }
    return sum;
}

static Fixed safest_x(const Threats *threats, Fixed x, Fixed aim_x, int32_t *least) {
    Fixed best_x = aim_x;
    *least = peril(threats, x, aim_x);
    for (int32_t step = -SIDESTEPS; step <= SIDESTEPS && *least + (best_x != aim_x) > 0; step++) {
        Fixed goal_x = int_clamp(x + step * SIDESTEP, GUN_MARGIN, SIEGE_WIDTH - GUN_MARGIN);
        int32_t risk = peril(threats, x, goal_x);
        if (risk < *least ||
            (risk == *least && int_abs(goal_x - aim_x) < int_abs(best_x - aim_x))) {
            *least = risk;
            best_x = goal_x;
        }
    }
    return best_x;
}

typedef struct Pick {
    Fixed from_x, x, cost;
} Pick;

static void consider(Pick *pick, Fixed x, Fixed worth) {
    Fixed cost = int_abs(x - pick->from_x) - worth;
    if (cost < pick->cost && x > 0 && x < SIEGE_WIDTH)
        *pick = (Pick){pick->from_x, x, cost};
}

static int32_t flight_ticks(Vec at, Fixed falling) {
    return int_max((GUN_Y - FIXED(30) - at.y) / (GUN_SHOT_SPEED + falling), 0);
}

static Fixed pick_aim(const Siege *game, int32_t seat) {
    const Gun *gun = &game->guns[seat];
    Fixed home_x = SIEGE_WIDTH / (game->seats + 1) * (seat + 1);
    Pick pick = {game->seats > 1 ? (2 * gun->x + home_x) / 3 : gun->x, home_x, INT32_MAX};
    for (const Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++) {
        if (foe->state == FOE_RANKED && siege_is_solid(game, foe))
            consider(&pick, siege_place(game, foe, flight_ticks(foe->at, 0)).x,
                     foe->at.y / 2 + (invaders_hue(foe->species) == gun->set_hue ? FIXED(30) : 0));
    }
    for (const SiegeBomb *bomb = game->bombs; bomb < game->bombs + SIEGE_MAX_BOMBS; bomb++)
        if (bomb->kind == ORDNANCE_SHELL && bomb->at.y < GUN_Y - FIXED(45))
            consider(&pick,
                     bomb->at.x + bomb->velocity.x * flight_ticks(bomb->at, bomb->velocity.y),
                     FIXED(200) + bomb->at.y);
    for (const Drop *drop = game->drops.list; drop < game->drops.list + DROPS_MAX; drop++)
        if (drop->ticks_left && drop->at.y > FIXED(340))
            consider(&pick, drop->at.x, FIXED(350));
    if (game->ship_direction)
        consider(&pick, game->ship_x + game->ship_direction * FIXED(70), FIXED(150));
    if (game->monarch.boss.stage != BOSS_ABSENT)
        consider(&pick, game->monarch.at.x, FIXED(100));
    return int_clamp(pick.x, GUN_MARGIN, SIEGE_WIDTH - GUN_MARGIN);
}

Buttons siege_autoplay(const Siege *game, Bot *bot) {
    const Gun *gun = &game->guns[bot->player];
    const Manner *manner = &MANNERS[bot->skill];
    Intent *intent = (Intent *)bot->memory;
    Buttons buttons = game->phase == SIEGE_FIGHTING ? BUTTON_FIRE : 0;
    if (game->phase == SIEGE_REFIT) {
        Stall stall = siege_refit_stall(game);
        return offers_bot(&game->offers, &stall, bot->player, bot->player % REFIT_CARDS);
    }
    if (!gun->alive || game->phase > SIEGE_REFIT)
        return 0;
    if (--intent->wait_ticks <= 0) {
        Threats threats = {.foresight_ticks = manner->foresight_ticks};
        Fixed error = random_range(&bot->rng, -manner->aim_error, manner->aim_error);
        int32_t risk = 0;
        if (!manner->lapse_one_in || !random_one_in(&bot->rng, manner->lapse_one_in))
            find_threats(game, &threats);
        intent->wait_ticks = manner->reaction_ticks;
        intent->goal_x = safest_x(&threats, gun->x, pick_aim(game, bot->player) + error, &risk);
        if (risk > 0 || game->swarm.descent > FIXED(60))
            buttons |= BUTTON_ALT;
    }
    Fixed gap = intent->goal_x - gun->x;
    return buttons | (int_abs(gap) <= GUN_SPEED / 2 ? 0 : gap < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
}
