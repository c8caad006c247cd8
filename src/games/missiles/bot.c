/* The bot picks a mark in the path of one enemy, moves the crosshair there and launches. */
#include "games/missiles/missiles.h"

enum {
    FLIER = MAX_THREATS, /* Enemies are numbered by their slot; the flier comes last. */
    LOWEST_MARK_Y = MUZZLE_Y - FIXED(10),
    HIGHEST_MARK_Y = FIXED(260), /* For warheads; higher ones are not yet worth a missile. */
    PARTNERS_Y = FIXED(380),     /* Above this, the other half of the sky is left to a partner. */
    SEARCH_STRIDE = FIXED(16),
    BLAST_LEAD_TICKS = 16, /* A blast needs this long to grow wide enough. */
    WARHEAD_EARLY_TICKS = 50,
    SMART_BOMB_EARLY_TICKS = 12,
    ON_MARK = FIXED(3),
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

typedef struct Mind {
    bool aiming;
    int32_t enemy, think_ticks;
    int32_t launch_tick; /* The earliest that is any use. */
    Vec mark;
} Mind;
_Static_assert(sizeof(Mind) <= BOT_MEMORY_BYTES, "the bot's memory is too small");

/* Finds an enemy's remaining flight. Returns false for an empty slot. */
static bool course_of(const Missiles *game, int32_t enemy, Flight *course) {
    const Flier *flier = &game->flier;
    if (enemy < FLIER) {
        *course = game->threats[enemy].flight;
        return game->threats[enemy].kind != THREAT_NONE;
    }
    Vec exit = vec(flier->speed > 0 ? FIELD_WIDTH : 0, flier->at.y);
    *course = missiles_flight(flier->at, exit, int_abs(flier->speed));
    return flier->kind != FLIER_NONE;
}

static bool is_smart(const Missiles *game, int32_t enemy) {
    return enemy < FLIER && game->threats[enemy].kind == THREAT_SMART_BOMB;
}

/* `age` is below 0 for a blast that is still to come. */
static bool meets_blast(const Missiles *game, const Flight *course, bool smart, Vec centre,
                        int32_t age) {
    Vec velocity = missiles_flight_velocity(course), gap = vec_sub(centre, course->at);
    int32_t ticks =
        int_max((int32_t)(vec_dot(gap, velocity) / (vec_dot(velocity, velocity) + 1)), 0);
    if (ticks > missiles_flight_ticks_left(course) ||
        (smart && age + ticks > 2 * SMART_BOMB_EARLY_TICKS))
        return false;
    Vec miss = vec_sub(gap, vec(velocity.x * ticks, velocity.y * ticks));
    return vec_within(miss, missiles_blast_radius(game, age + ticks));
}

/* Tells whether an enemy is still there, with no blast in store for it. */
static bool needs_a_shot(const Missiles *game, int32_t enemy, Flight *course) {
    if (!course_of(game, enemy, course))
        return false;
    bool smart = is_smart(game, enemy);
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++)
        if (blast->kind != BLAST_IMPACT && meets_blast(game, course, smart, blast->at, blast->age))
            return false;
    for (int i = 0; i < game->interceptor_count; i++) {
        const Flight *flight = &game->interceptors[i].flight;
        if (meets_blast(game, course, smart, flight->to, -missiles_flight_ticks_left(flight)))
            return false;
    }
    return true;
}

static int32_t ticks_to_aim(Vec from, Vec to) {
    Fixed distance = int_max(int_abs(to.x - from.x), int_abs(to.y - from.y));
    return distance / AIM_FASTEST + AIM_RAMP_TICKS / 2;
}

/* Finds the first point of a course that a blast can be waiting at. */
static bool find_mark(const Missiles *game, const Bot *bot, const Flight *course, Mind *plan) {
    bool smart = is_smart(game, plan->enemy);
    for (Fixed ahead = SEARCH_STRIDE; course->covered + ahead < course->length;
         ahead += SEARCH_STRIDE) {
        Vec mark = missiles_flight_place(course, course->covered + ahead);
        int32_t spare_ticks = ahead / course->speed - (smart ? 0 : BLAST_LEAD_TICKS);
        int32_t aim_ticks =
            plan->think_ticks + ticks_to_aim(game->crosshairs[bot->player].at, mark);
        if (mark.y > LOWEST_MARK_Y)
            break;
        if ((mark.y < HIGHEST_MARK_Y && plan->enemy != FLIER) || spare_ticks < aim_ticks)
            continue;
        Flight shot = missiles_interception(missiles_quickest_base(game, mark), mark);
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
    bool own_half = game->players == 1 || (course->at.x > FIELD_WIDTH / 2) == (bot->player == 1);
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
    best.mark.x = int_clamp(best.mark.x + random_range(&bot->rng, -error, error), 0, FIELD_WIDTH);
    best.mark.y = int_clamp(best.mark.y + random_range(&bot->rng, -error, error), 0, MUZZLE_Y);
    return best;
}

/* Letting go for a tick drops the crosshair to its slowest speed, so it cannot overshoot. */
static Buttons steer(Fixed gap, int32_t held_ticks, Buttons negative, Buttons positive) {
    if (int_abs(gap) <= int_max(ON_MARK, aim_speed(int_abs(held_ticks)) - ON_MARK))
        return 0;
    return gap < 0 ? negative : positive;
}

Buttons missiles_autoplay(const void *state, Bot *bot) {
    const Missiles *game = state;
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
    const Crosshair *crosshair = &game->crosshairs[bot->player];
    Vec gap = vec_sub(mind->mark, crosshair->at);
    Buttons held = steer(gap.x, crosshair->held_ticks[0], BUTTON_LEFT, BUTTON_RIGHT) |
                   steer(gap.y, crosshair->held_ticks[1], BUTTON_UP, BUTTON_DOWN);
    if (held || !vec_within(gap, 2 * ON_MARK) || game->ticks < mind->launch_tick)
        return held;
    mind->aiming = false;
    return missiles_base_button(game, missiles_quickest_base(game, crosshair->at));
}
