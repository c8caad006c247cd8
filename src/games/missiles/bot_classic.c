/* The bot picks a mark in the path of one enemy, moves the crosshair there and launches. */
#include "games/missiles/bot.h"
#include "games/missiles/classic.h"

enum {
    FLIER = CLASSIC_THREATS, /* Enemies are numbered by their slot; the flier comes last. */
    LOWEST_MARK_Y = MUZZLE_Y - FIXED(10),
    HIGHEST_MARK_Y = FIXED(260), /* For warheads; higher ones are not yet worth a missile. */
    PARTNERS_Y = FIXED(380),     /* Above this, the other half of the sky is left to a partner. */
    SEARCH_STRIDE = FIXED(16),
    BLAST_LEAD_TICKS = 16, /* A blast needs this long to grow wide enough. */
    WARHEAD_EARLY_TICKS = 50,
};

static const struct {
    int32_t think_ticks;
    Fixed error;
} SKILLS[] = {
    [BOT_EASY] = {20, FIXED(24)},
    [BOT_NORMAL] = {10, FIXED(14)},
    [BOT_HARD] = {2, 0},
    [BOT_CLUMSY] = {15, FIXED(34)},
};

/* Finds an enemy's remaining flight. Returns false for an empty slot. */
static bool course_of(const Missiles *game, int32_t enemy, Flight *course) {
    const Flier *flier = &game->flier;
    if (enemy < FLIER) {
        *course = game->threats[enemy].flight;
        return game->threats[enemy].kind != THREAT_NONE;
    }
    Vec exit = vec(flier->speed > 0 ? CLASSIC_WIDTH : 0, flier->at.y);
    *course = missiles_flight(flier->at, exit, int_abs(flier->speed));
    return flier->kind != FLIER_NONE;
}

static bool is_smart(const Missiles *game, int32_t enemy) {
    return enemy < FLIER && game->threats[enemy].kind == THREAT_SMART_BOMB;
}

/* Tells whether an enemy is still there, with no blast in store for it. */
static bool needs_a_shot(const Missiles *game, int32_t enemy, Flight *course) {
    if (!course_of(game, enemy, course))
        return false;
    bool smart = is_smart(game, enemy);
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++)
        if (blast->kind != BLAST_IMPACT && missiles_meets_blast(game, course, smart, blast))
            return false;
    for (int i = 0; i < game->interceptor_count; i++) {
        const Flight *flight = &game->interceptors[i].flight;
        Blast blast = missiles_classic_blast(game, flight->to, BLAST_FIRED);
        blast.age = -missiles_flight_ticks_left(flight);
        if (missiles_meets_blast(game, course, smart, &blast))
            return false;
    }
    return true;
}

/* Finds the first point of a course that a blast can be waiting at. */
static bool find_mark(const Missiles *game, const Bot *bot, const Flight *course, Mind *plan) {
    bool smart = is_smart(game, plan->enemy);
    for (Fixed ahead = SEARCH_STRIDE; course->covered + ahead < course->length;
         ahead += SEARCH_STRIDE) {
        Vec mark = missiles_flight_place(course, course->covered + ahead);
        int32_t spare_ticks = ahead / course->speed - (smart ? 0 : BLAST_LEAD_TICKS);
        int32_t aim_ticks = plan->think_ticks + missiles_ticks_to_aim(game, bot->player, mark);
        if (mark.y > LOWEST_MARK_Y)
            break;
        if ((mark.y < HIGHEST_MARK_Y && plan->enemy != FLIER) || spare_ticks < aim_ticks)
            continue;
        Flight shot = missiles_interception(game, missiles_quickest_base(game, mark), mark);
        spare_ticks -= missiles_flight_ticks_left(&shot);
        if (spare_ticks >= aim_ticks + (smart ? SMART_BOMB_EARLY_TICKS : 0)) {
            plan->mark = mark;
            plan->launch_tick =
                game->ticks + spare_ticks - (smart ? SMART_BOMB_EARLY_TICKS : WARHEAD_EARLY_TICKS);
            return true;
        }
    }
    return false;
}

/* The lowest enemy that can do harm comes first. Others get only missiles that can be spared. */
static int32_t urgency(const Missiles *game, const Bot *bot, int32_t enemy, const Flight *course) {
    int32_t to_come =
        game->warheads_left + 2 * game->smart_bombs_left + missiles_threat_count(game);
    bool harmful = enemy < FLIER && game->sites[game->threats[enemy].site].standing;
    if (!harmful && missiles_in_stock(game) <= to_come)
        return 0;
    bool own_half = game->seats == 1 || (course->at.x > CLASSIC_WIDTH / 2) == (bot->player == 1);
    if (!own_half && course->at.y < PARTNERS_Y)
        return 0;
    return 1 + fixed_floor(course->at.y) + 1000 * harmful;
}

static Mind make_plan(const Missiles *game, Bot *bot) {
    Mind best = {.think_ticks = SKILLS[bot->skill].think_ticks};
    int32_t most_urgent = 0;
    for (int32_t enemy = 0; enemy <= FLIER; enemy++) {
        Flight course;
        if (!needs_a_shot(game, enemy, &course))
            continue;
        int32_t rank = urgency(game, bot, enemy, &course);
        Mind plan = {.aiming = true, .enemy = enemy, .think_ticks = best.think_ticks};
        if (rank > most_urgent && find_mark(game, bot, &course, &plan)) {
            most_urgent = rank;
            best = plan;
        }
    }
    Fixed error = SKILLS[bot->skill].error;
    best.mark.x = int_clamp(best.mark.x + random_range(&bot->rng, -error, error), 0, CLASSIC_WIDTH);
    best.mark.y = int_clamp(best.mark.y + random_range(&bot->rng, -error, error), 0, MUZZLE_Y);
    return best;
}

Buttons missiles_classic_bot(const Missiles *game, Bot *bot) {
    Mind *mind = (Mind *)bot->memory;
    if (game->phase != PHASE_ATTACK || missiles_in_stock(game) == 0) {
        *mind = (Mind){0};
        return 0;
    }
    if (mind->think_ticks > 0) {
        mind->think_ticks--;
        return 0;
    }
    Flight course;
    if (!mind->aiming || !needs_a_shot(game, mind->enemy, &course)) {
        *mind = make_plan(game, bot);
        return 0;
    }
    Buttons held = 0;
    if (!missiles_steer_bot(game, bot, &held))
        return held;
    mind->aiming = false;
    return missiles_base_button(game,
                                missiles_quickest_base(game, game->crosshairs[bot->player].at));
}
