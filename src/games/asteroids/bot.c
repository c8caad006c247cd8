/* The bot looks round every few ticks and makes a plan, then steers by it. */
#include "games/asteroids/bot.h"

enum {
    FORESIGHT_TICKS = 150,
    DODGE_TICKS = 50,
    CORNERED_TICKS = 8,
    SAFETY_MARGIN = FIXED(12),
    CROWD_RADIUS = FIXED(110),
    CROWD_ROCKS = 3,
    FIRING_RANGE = FIXED(330),
    CLOSE_RANGE = FIXED(200),
    CRUISE_SPEED = FIXED(1),
    VOYAGE_CRUISE_SPEED = FIXED_RATIO(5, 2),
    THRUST_SLACK_HEADINGS = 20,
    HALF_TURN_TICKS = HEADINGS / 2 / TURN_HEADINGS_PER_TICK,
};

static const struct {
    int32_t look_ticks, fire_ticks, error_headings;
    bool late; /* Acts on what it saw at the look before. */
} SKILLS[] = {
    [BOT_EASY] = {12, 20, 5, false},
    [BOT_NORMAL] = {8, 12, 2, false},
    [BOT_HARD] = {3, 7, 0, false},
    [BOT_CLUMSY] = {15, 18, 6, true},
};

typedef struct Mind {
    Plan plan, next;
    int32_t look_ticks, fire_ticks;
} Mind;
_Static_assert(sizeof(Mind) <= BOT_MEMORY_BYTES, "the bot's memory is too small");

/* What a look has found. Bodies in it are relative to the ship. */
typedef struct Survey {
    const Asteroids *game;
    const Ship *ship;
    Vec facing;
    Body target;
    int32_t target_cost;
    int32_t impact_ticks;  /* Until something hits the ship, if it coasts. */
    int32_t gunfire_ticks; /* The same for a saucer's shot. */
    int32_t crowd;
    bool way_blocked;
} Survey;

static int32_t ticks_to_impact(const Body *body, Fixed margin) {
    int64_t closing = -vec_dot(body->at, body->velocity);
    int64_t speed_squared = vec_dot(body->velocity, body->velocity);
    Fixed reach = body->radius + SHIP_RADIUS + margin;
    if (closing <= 0 || closing > speed_squared * FORESIGHT_TICKS ||
        !vec_within(place_after(body, (int32_t)(closing / speed_squared)), reach))
        return NEVER;
    return int_max(vec_length(body->at) - reach, 0) / vec_length(body->velocity);
}

static int32_t ticks_to_face(const Survey *survey, Vec way, Fixed distance) {
    Fixed cosine = (Fixed)(vec_dot(way, survey->facing) / int_max(distance, 1));
    return fixed_round((FIXED_ONE - cosine) * HALF_TURN_TICKS / 2);
}

/* On the voyage each bot keeps to a part of the field, or all would chase the same rock. */
static int32_t ticks_from_home(const Survey *survey, const Body *body) {
    const Asteroids *game = survey->game;
    if (game->mode != MODE_VOYAGE || game->seats == 1)
        return 0;
    int32_t seat = (int32_t)(survey->ship - game->ships);
    Fixed home = game->field.x / (2 * game->seats) * (2 * seat + 1);
    return int_abs(int_short_way(body->at.x - home, game->field.x)) / VOYAGE_CRUISE_SPEED;
}

/* What will hit soonest is shot first; failing that, what takes least time to shoot. */
static void consider(Survey *survey, const Body *body, int32_t bonus) {
    Body seen = seen_from(survey->game, survey->ship, body);
    Fixed distance = vec_length(seen.at);
    int32_t threat = ticks_to_impact(&seen, SAFETY_MARGIN);
    int32_t effort = distance / SHOT_SPEED + 2 * ticks_to_face(survey, seen.at, distance);
    int32_t cost =
        int_min(threat, FORESIGHT_TICKS + effort + ticks_from_home(survey, body) - bonus);
    if (cost < survey->target_cost) {
        survey->target_cost = cost;
        survey->target = seen;
    }
    if (threat != NEVER)
        survey->impact_ticks = int_min(survey->impact_ticks, ticks_to_impact(&seen, 0));
    survey->crowd += distance < CROWD_RADIUS;
    seen.velocity = vec_sub(seen.velocity, vec_scale(survey->facing, CRUISE_SPEED));
    survey->way_blocked |= ticks_to_impact(&seen, SAFETY_MARGIN) < 2 * DODGE_TICKS;
}

static Survey look_round(const Asteroids *game, const Ship *ship) {
    Survey survey = {.game = game,
                     .ship = ship,
                     .facing = vec_polar(heading_angle(ship->heading), FIXED_ONE),
                     .target_cost = NEVER,
                     .impact_ticks = NEVER,
                     .gunfire_ticks = NEVER};
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++)
        if (rock->size != ROCK_NONE)
            consider(&survey, &rock->body, 0);
    if (game->saucer.kind != SAUCER_NONE)
        consider(&survey, &game->saucer.body, FORESIGHT_TICKS * 2 / 3);
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++)
        if (enemy->health > 0)
            consider(&survey, &enemy->body, enemy->kind == FOE_MINE ? 0 : FORESIGHT_TICKS / 3);
    Body hull = asteroids_guardian_target(game);
    if (game->guardian.boss.stage != BOSS_ABSENT)
        consider(&survey, &hull,
                 boss_is_open(&game->guardian.boss, &guardian_plan(game)->boss)
                     ? FORESIGHT_TICKS * 2 / 3
                     : 0);
    for (const Shot *shot = game->saucer.shots; shot < game->saucer.shots + SAUCER_SHOTS; shot++) {
        Body seen = seen_from(game, ship, &shot->body);
        int32_t ticks = ticks_to_impact(&seen, shot->body.radius);
        if (ticks < shot->ticks_left)
            survey.gunfire_ticks = int_min(survey.gunfire_ticks, ticks);
    }
    return survey;
}

/* Returns where a shot fired after a delay would meet the target. */
static Vec lead(const Body *target, Fixed speed, int32_t delay) {
    Vec meeting = target->at;
    for (int round = 0; round < 4; round++) {
        int32_t flight = int_clamp((vec_length(meeting) - SHIP_NOSE) / speed, 0, SHOT_TICKS);
        meeting = place_after(target, delay + flight);
    }
    return meeting;
}

static Plan make_plan(const Asteroids *game, const Ship *ship, Bot *bot) {
    Survey survey = look_round(game, ship);
    if (survey.target_cost == NEVER)
        return (Plan){0};
    int32_t error = SKILLS[bot->skill].error_headings, look_ticks = SKILLS[bot->skill].look_ticks;
    Fixed speed =
        game->mode == MODE_VOYAGE ? asteroids_shot_speed((Weapon)ship->weapon.kind) : SHOT_SPEED;
    Vec meeting =
        lead(&survey.target, speed, SKILLS[bot->skill].late ? look_ticks : look_ticks / 2);
    Fixed distance = vec_length(meeting);
    Plan plan = {.aiming = true, .fire = distance < FIRING_RANGE};
    plan.heading = heading_of(meeting) + random_range(&bot->rng, -error, error);
    plan.slack = 1 + error + angle_of(distance, survey.target.radius) / heading_angle(1);

    int32_t turn_ticks = int_abs(headings_to(ship, plan.heading)) / TURN_HEADINGS_PER_TICK;
    bool outflanked = survey.impact_ticks < int_min(turn_ticks + CORNERED_TICKS, DODGE_TICKS);
    bool wants_to_move = survey.crowd >= CROWD_ROCKS || (distance > CLOSE_RANGE && turn_ticks < 4);
    Fixed cruise = game->mode == MODE_VOYAGE ? VOYAGE_CRUISE_SPEED : CRUISE_SPEED;
    plan.thrust = survey.gunfire_ticks < DODGE_TICKS ||
                  (!survey.way_blocked &&
                   (outflanked || (wants_to_move && vec_within(ship->body.velocity, cruise))));
    plan.jump = ship->shield_ticks < CORNERED_TICKS &&
                (survey.gunfire_ticks < CORNERED_TICKS / 2 ||
                 (survey.impact_ticks < CORNERED_TICKS && turn_ticks >= survey.impact_ticks));
    return plan;
}

Buttons asteroids_autoplay(const void *state, Bot *bot) {
    const Asteroids *game = state;
    const Ship *ship = &game->ships[bot->player];
    Mind *mind = (Mind *)bot->memory;
    if (game->voyage.leg == LEG_REFIT) {
        Stall stall = asteroids_refit_stall(game);
        return offers_bot(&game->voyage.offers, &stall, bot->player, bot->player % REFIT_CARDS);
    }
    if (ship->phase != SHIP_FLYING || game->voyage.leg == LEG_HOME) {
        *mind = (Mind){0};
        return 0;
    }
    if (--mind->look_ticks <= 0) {
        Plan fresh = make_plan(game, ship, bot);
        if (game->mode == MODE_VOYAGE)
            fresh = asteroids_plan_voyage(game, ship, fresh, bot);
        mind->plan = SKILLS[bot->skill].late ? mind->next : fresh;
        mind->next = fresh;
        mind->look_ticks = SKILLS[bot->skill].look_ticks;
    }
    const Plan *plan = &mind->plan;
    int32_t off = plan->aiming ? headings_to(ship, plan->heading) : 0;
    bool thrust =
        plan->thrust && (game->mode != MODE_VOYAGE || int_abs(off) <= THRUST_SLACK_HEADINGS);
    Buttons held = (thrust ? BUTTON_UP : 0) | (plan->jump ? BUTTON_ALT & ~bot->held : 0);
    if (2 * int_abs(off) > TURN_HEADINGS_PER_TICK)
        held |= off < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    mind->fire_ticks = int_max(mind->fire_ticks - 1, 0);
    if (plan->fire && mind->fire_ticks == 0 && int_abs(off) <= plan->slack) {
        held |= BUTTON_FIRE;
        mind->fire_ticks = game->mode == MODE_VOYAGE ? 0 : SKILLS[bot->skill].fire_ticks;
    }
    return held;
}
