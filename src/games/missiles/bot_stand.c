/* The stand's bot: it takes the most pressing target, leads it, and shops between waves. */
#include "games/missiles/bot.h"
#include "games/missiles/stand.h"

enum {
    FLAGSHIP = MAX_THREATS, /* Enemies are numbered by their slot; the boss comes last. */
    LEAD_TICKS = 14,
    HIGHEST_MARK_Y = FIXED(250), /* Above this, formations have yet to close up. */
    RIVALRY_Y = FIXED(35),       /* It fires so much sooner for each other player. */
    RELIEF_BERTH = FIXED(120),
    SUNBURST_REACH = FIXED(150),
    SUNBURST_CROWD = 7,
    IDLE_THINK_TICKS = 6,
    BOSS_SHOT_GAP_TICKS = 10,
};

static const struct {
    int32_t think_ticks;
    Fixed error;
} SKILLS[] = {
    [BOT_EASY] = {42, FIXED(44)},
    [BOT_NORMAL] = {22, FIXED(26)},
    [BOT_HARD] = {4, 0},
    [BOT_CLUMSY] = {40, FIXED(58)},
};

static bool is_doomed_by(const Missiles *game, const Threat *threat, const Blast *blast) {
    /* What is this near to a blast goes up with it, or with its neighbours. */
    Vec gap = vec_sub(blast->at, threat->flight.at);
    bool smart = threat->kind == THREAT_SMART_BOMB;
    if (!vec_within(gap, FIXED(400)) || threat->ticks < 0)
        return false;
    if (!smart && blast->age < LEAD_TICKS && vec_within(gap, blast->widest * 2))
        return true;
    return missiles_meets_blast(game, &threat->flight, smart, blast);
}

static bool needs_a_shot(const Missiles *game, const Threat *threat) {
    if (threat->kind == THREAT_NONE || threat->kind == THREAT_RELIEF ||
        (threat->kind == THREAT_PHANTOM && !missiles_is_exposed(threat)))
        return false;
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++)
        if (blast->kind != BLAST_IMPACT && blast->number > threat->spent_blast &&
            is_doomed_by(game, threat, blast))
            return false;
    Blast blast = missiles_stand_blast(game, vec(0, 0));
    for (int i = 0; i < game->interceptor_count; i++) {
        const Flight *flight = &game->interceptors[i].flight;
        blast.at = flight->to;
        blast.age = -missiles_flight_ticks_left(flight);
        if (is_doomed_by(game, threat, &blast))
            return false;
    }
    return true;
}

static Vec place_after(const Threat *threat, int32_t ticks) {
    const Flight *flight = &threat->flight;
    int32_t flying = int_max(ticks + int_min(threat->ticks, 0), 0);
    return missiles_flight_place(flight,
                                 int_min(flight->covered + flight->speed * flying, flight->length));
}

static Vec lead(const Missiles *game, const Bot *bot, const Threat *threat) {
    Vec mark = threat->flight.at;
    for (int pass = 0; pass < 2; pass++) {
        Flight shot;
        missiles_nearest_base(game, mark, &shot);
        int32_t ticks = SKILLS[bot->skill].think_ticks +
                        missiles_ticks_to_aim(game, bot->player, mark) +
                        missiles_flight_ticks_left(&shot);
        mark = place_after(threat, ticks + LEAD_TICKS);
    }
    return mark;
}

static bool endangers_relief(const Missiles *game, Vec mark) {
    for (const Threat *plane = game->threats; plane < game->threats + MAX_THREATS; plane++)
        if (plane->kind == THREAT_RELIEF &&
            vec_within(vec_sub(mark, place_after(plane, TICKS_PER_SECOND)), RELIEF_BERTH))
            return true;
    return false;
}

/* What lands soonest comes first, then what is near, and what is in the bot's own strip of sky. */
static int32_t urgency(const Missiles *game, const Bot *bot, const Threat *threat) {
    Vec at = threat->flight.at;
    Fixed post = game->field.x / (2 * game->seats) * (2 * bot->player + 1);
    int32_t rank = 2000 - int_min(missiles_flight_ticks_left(&threat->flight), 700);
    if (threat->kind == THREAT_LANCER || threat->kind == THREAT_BOMBER)
        rank = 1700;
    if (!game->party && threat->site != NO_SITE && !game->sites[threat->site].standing)
        rank -= 400;
    rank -= fixed_floor(int_abs(at.x - game->crosshairs[bot->player].at.x)) / 8;
    return game->seats > 1 ? rank - fixed_floor(int_abs(at.x - post)) / 2 : rank;
}

static int32_t flagship_urgency(const Missiles *game) {
    if (!boss_is_open(&game->stand.flagship.boss, missiles_flagship_plan(game)))
        return 0;
    return missiles_beam_charges(game) ? 1880 : 1780;
}

static Mind make_plan(const Missiles *game, Bot *bot) {
    int32_t most_urgent = flagship_urgency(game);
    Fixed highest = HIGHEST_MARK_Y - RIVALRY_Y * (game->seats - 1);
    Mind best = {.aiming = most_urgent > 0, FLAGSHIP, .mark = missiles_weak_point(game)};
    for (int32_t enemy = 0; enemy < MAX_THREATS; enemy++) {
        const Threat *threat = &game->threats[enemy];
        if (threat->kind == THREAT_NONE || threat->flight.at.y < -FIXED(40))
            continue;
        int32_t rank = urgency(game, bot, threat);
        if (rank <= most_urgent)
            continue;
        Vec mark = lead(game, bot, threat);
        if ((mark.y < highest && threat->flight.to.y >= MUZZLE_Y) || mark.x < 0 ||
            mark.x > game->field.x || !needs_a_shot(game, threat) ||
            (bot->skill != BOT_CLUMSY && endangers_relief(game, mark)))
            continue;
        most_urgent = rank;
        best = (Mind){true, enemy, .mark = mark};
    }
    Fixed error = SKILLS[bot->skill].error;
    best.think_ticks = best.aiming ? SKILLS[bot->skill].think_ticks : IDLE_THINK_TICKS;
    best.think_ticks += best.aiming && best.enemy == FLAGSHIP ? BOSS_SHOT_GAP_TICKS : 0;
    best.mark.x = int_clamp(best.mark.x + random_range(&bot->rng, -error, error), 0, game->field.x);
    best.mark.y = int_clamp(best.mark.y + random_range(&bot->rng, -error, error), 0, MUZZLE_Y);
    return best;
}

static bool merits_sunburst(const Missiles *game, const Mind *mind) {
    int32_t crowd = 0;
    for (const Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++)
        crowd += threat->kind != THREAT_NONE &&
                 vec_within(vec_sub(threat->flight.at, mind->mark), SUNBURST_REACH);
    return mind->enemy == FLAGSHIP || crowd >= SUNBURST_CROWD;
}

/* Cities first, then the cheapest upgrade, and domes with what is left. */
static int32_t best_ware(const Stall *stall) {
    for (int32_t ware = WARE_REPAIRS; ware <= WARE_REBUILD; ware++)
        if (stall_sells(stall, ware))
            return ware;
    int32_t best = WARE_DOME;
    for (int32_t ware = WARE_FIRST_UPGRADE; ware < OFFERS_MAX; ware++)
        if (stall_sells(stall, ware) &&
            (best == WARE_DOME || stall->cards[ware].price < stall->cards[best].price))
            best = ware;
    return best;
}

Buttons missiles_stand_bot(const Missiles *game, Bot *bot) {
    Mind *mind = (Mind *)bot->memory;
    const Gunner *gunner = &game->stand.gunners[bot->player];
    if (game->phase == PHASE_RESPITE) {
        Stall stall = missiles_stall(game);
        return offers_bot(&game->stand.offers, &stall, bot->player,
                          bot->player == 0 ? best_ware(&stall) : NO_OFFER);
    }
    if (game->phase != PHASE_ATTACK || gunner->missiles == 0) {
        *mind = (Mind){0};
        return 0;
    }
    if (mind->think_ticks > 0) {
        mind->think_ticks--;
        return 0;
    }
    if (!mind->aiming ||
        (mind->enemy != FLAGSHIP && game->threats[mind->enemy].kind == THREAT_NONE)) {
        *mind = make_plan(game, bot);
        return 0;
    }
    Buttons held = 0;
    if (!missiles_steer_bot(game, bot, &held))
        return held;
    mind->aiming = false;
    if (mind->enemy != FLAGSHIP && !needs_a_shot(game, &game->threats[mind->enemy]))
        return 0;
    return gunner->charge == SUNBURST_CHARGE && merits_sunburst(game, mind) ? BUTTON_ALT
                                                                            : BUTTON_FIRE;
}
