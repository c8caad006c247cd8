/* On the voyage much cannot be shot down, so the bot tries a few courses ahead and takes a safe
 * one. */
#include "games/asteroids/bot.h"

enum {
    MAX_HAZARDS = 40,
    HAZARD_RANGE = FIXED(260),
    AHEAD_TICKS = 56,
    TARGET_AHEAD_TICKS = 24, /* What can be shot is dodged only when it is this near. */
    STRIDE_TICKS = 4,
    CLEARANCE = FIXED(14),
    COURSES = 8,
    LAST_MOMENT_TICKS = 12,
    FETCH_RANGE = FIXED(420),
    FETCH_SPEED = FIXED(3),
    FETCH_SLACK_HEADINGS = 24,
};

typedef struct Hazard {
    Body body; /* Its place is from the ship. */
    int16_t from_tick, until_tick;
} Hazard;

typedef struct Hazards {
    int count;
    Hazard list[MAX_HAZARDS];
} Hazards;

static void note(Hazards *hazards, const Asteroids *game, const Ship *ship, Hazard hazard) {
    hazard.body.at = asteroids_offset(game, ship->body.at, hazard.body.at);
    if (hazards->count < MAX_HAZARDS && vec_within(hazard.body.at, HAZARD_RANGE))
        hazards->list[hazards->count++] = hazard;
}

static void note_shots(Hazards *hazards, const Asteroids *game, const Ship *ship, const Shot *shots,
                       int count) {
    for (const Shot *shot = shots; shot < shots + count; shot++)
        if (shot->ticks_left > 0)
            note(hazards, game, ship, (Hazard){shot->body, 0, (int16_t)shot->ticks_left});
}

static void find_hazards(Hazards *hazards, const Asteroids *game, const Ship *ship) {
    hazards->count = 0;
    for (const Blast *blast = game->blasts; blast < game->blasts + MAX_BLASTS; blast++)
        if (blast->ticks_left > 0 && blast->harms_ships)
            note(hazards, game, ship,
                 (Hazard){{.at = blast->at, .radius = blast->radius},
                          (int16_t)(blast->ticks_left - STRIDE_TICKS),
                          (int16_t)(blast->ticks_left + STRIDE_TICKS)});
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++)
        if (enemy->health > 0)
            note(hazards, game, ship,
                 (Hazard){enemy->body, 0, enemy->kind == FOE_COMET ? NEVER : TARGET_AHEAD_TICKS});
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++)
        if (rock->size != ROCK_NONE)
            note(hazards, game, ship, (Hazard){rock->body, 0, TARGET_AHEAD_TICKS});
    note_shots(hazards, game, ship, game->saucer.shots, SAUCER_SHOTS);
    note_shots(hazards, game, ship, game->bullets, MAX_BULLETS);
}

static bool is_struck(const Hazards *hazards, Vec at, int32_t tick) {
    for (const Hazard *one = hazards->list; one < hazards->list + hazards->count; one++)
        if (tick >= one->from_tick && tick <= one->until_tick &&
            vec_within(vec_sub(place_after(&one->body, tick), at), one->body.radius + CLEARANCE))
            return true;
    return false;
}

/* Returns for how long a plan is safe. The engine is taken to start when the turn is nearly done.
 */
static int32_t safe_ticks(const Hazards *hazards, const Asteroids *game, const Ship *ship,
                          const Plan *plan) {
    Body flown = {.velocity = ship->body.velocity};
    Vec push = vec_polar(heading_angle(plan->heading), VOYAGE_THRUST * STRIDE_TICKS);
    int32_t turn_ticks = int_abs(headings_to(ship, plan->heading)) / FAST_TURN_HEADINGS;
    for (int32_t tick = STRIDE_TICKS; tick <= AHEAD_TICKS; tick += STRIDE_TICKS) {
        if (plan->thrust && tick > turn_ticks)
            flown.velocity = vec_add(flown.velocity, push);
        else
            flown.velocity = vec_scale(flown.velocity,
                                       FIXED_ONE - FIXED_RATIO(STRIDE_TICKS, VOYAGE_DRAG_DIVISOR));
        flown.at = place_after(&flown, STRIDE_TICKS);
        if (tick < ship->shield_ticks)
            continue;
        if (is_struck(hazards, flown.at, tick) ||
            (game->voyage.leg == LEG_BOSS &&
             asteroids_guardian_covers(game, vec_add(ship->body.at, flown.at), CLEARANCE, tick)))
            return tick;
    }
    return NEVER;
}

static Plan fetch_gift(const Asteroids *game, const Ship *ship, Plan attack) {
    const Drop *drop = drops_nearest(&game->drops, ship->body.at);
    if (!drop || !vec_within(vec_sub(drop->at, ship->body.at), FETCH_RANGE))
        return attack;
    Vec wanted = vec_with_length(vec_sub(drop->at, ship->body.at), FETCH_SPEED);
    Vec change = vec_sub(wanted, ship->body.velocity);
    if (vec_within(change, FETCH_SPEED / 2))
        return attack;
    return (Plan){heading_of(change), FETCH_SLACK_HEADINGS, true, true, true};
}

Plan asteroids_plan_voyage(const Asteroids *game, const Ship *ship, Plan attack, Bot *bot) {
    Hazards hazards;
    find_hazards(&hazards, game, ship);
    attack.jump = false;
    Plan best = fetch_gift(game, ship, attack);
    int32_t longest = safe_ticks(&hazards, game, ship, &best);
    /* It tries coasting, and then courses that need more and more of a turn. */
    for (int course = 0; course <= COURSES && longest != NEVER; course++) {
        int32_t aside = (course % 2 ? 1 : -1) * (course / 2) * HEADINGS / COURSES;
        Plan plan = {ship->heading + aside, HEADINGS / COURSES, true, true, true};
        if (course == 0) {
            plan = attack;
            plan.thrust = false;
        }
        int32_t ticks = safe_ticks(&hazards, game, ship, &plan);
        if (ticks > longest) {
            longest = ticks;
            best = plan;
        }
    }
    best.jump =
        longest <= LAST_MOMENT_TICKS && (bot->skill == BOT_HARD || random_one_in(&bot->rng, 3));
    return best;
}
