/* The sortie's bot picks the nearest job, follows a route to it, and swerves from what comes. It
 * works out the acceleration that it wants, tilts that way and pulses the engine. */
#include "games/lander/modes.h"
#include "games/lander/route.h"

enum {
    REPLAN_TICKS = 24,
    HOVER_HEIGHT = FIXED(38),
    STAND_OFF = FIXED(140),
    BRAKING = FIXED_ONE * 9 / 1000,
    CORRECTION_TICKS = 22,
    DODGE_TICKS = 70,
    DODGE_ROOM = FIXED(34),
    DODGE_SPEED = HUNDREDTHS(110),
};

typedef enum Job { JOB_NONE, JOB_LAND, JOB_PASS, JOB_HOOK, JOB_DELIVER, JOB_SHOOT } Job;

static const struct {
    int32_t look_ticks, rest_ticks; /* Between two looks, and on a pad. */
    Fixed top_speed, misjudged_speed;
    bool dodges;
} SKILLS[] = {
    [BOT_EASY] = {6, 70, HUNDREDTHS(110), HUNDREDTHS(10), false},
    [BOT_NORMAL] = {3, 35, HUNDREDTHS(160), HUNDREDTHS(5), true},
    [BOT_HARD] = {1, 0, HUNDREDTHS(240), 0, true},
    [BOT_CLUMSY] = {15, 60, HUNDREDTHS(180), HUNDREDTHS(75), false},
};

typedef struct Goal {
    Job job;
    int32_t which; /* A pad or a thing; NOBODY for the warden. */
    int32_t cost;
} Goal;

typedef struct Mind {
    int32_t replan_ticks, look_ticks, tilt;
    Fixed throttle;
    Goal goal;
    Route route;
} Mind;
_Static_assert(sizeof(Mind) <= BOT_MEMORY_BYTES, "the bot's memory is too small");

static Vec goal_place(const Sortie *sortie, Goal goal) {
    if (goal.job == JOB_LAND || goal.job == JOB_DELIVER) {
        const Deck *deck = &sortie->decks[goal.which];
        return vec(deck->at.x,
                   deck->at.y - HOVER_HEIGHT - (goal.job == JOB_DELIVER ? ROPE_LENGTH : 0));
    }
    if (goal.which == NOBODY)
        return sortie->warden.at;
    const Thing *thing = &sortie->things[goal.which];
    if (goal.job == JOB_SHOOT)
        return vec_add(thing->at, vec_polar((Angle)thing->facing, 2 * CELL));
    return vec(thing->at.x, thing->at.y - (goal.job == JOB_HOOK ? HOVER_HEIGHT : 0));
}

typedef struct Choosing {
    const Sortie *sortie;
    const Survey *survey;
    Goal last, best;
} Choosing;

/* It keeps to its last goal unless another is clearly better. */
static void weigh(Choosing *choosing, Job job, int32_t which, int32_t extra) {
    Goal goal = {job, which};
    goal.cost = lander_survey_cost(choosing->survey, goal_place(choosing->sortie, goal)) + extra;
    if (job == choosing->last.job && which == choosing->last.which)
        goal.cost -= 40;
    if (choosing->best.job == JOB_NONE || goal.cost < choosing->best.cost)
        choosing->best = goal;
}

/* Returns a penalty for a place that another craft is nearer to. */
static int32_t contested(const Sortie *sortie, const Ship *ship, Vec at) {
    Fixed own = vec_length(vec_sub(ship->at, at));
    int32_t penalty = 0;
    for (const Ship *other = sortie->ships; other < sortie->ships + sortie->seats; other++)
        if (other != ship && ship_is_out(other) && vec_within(vec_sub(other->at, at), own))
            penalty += sortie->racing ? 90 : 2400;
    return penalty;
}

static void weigh_errands(Choosing *choosing, const Ship *ship) {
    const Sortie *sortie = choosing->sortie;
    if (lander_is_guarded(sortie)) {
        weigh(choosing, JOB_SHOOT, NOBODY, 0);
        return;
    }
    for (int32_t i = 0; i < sortie->deck_count; i++) {
        const Deck *deck = &sortie->decks[i];
        if (deck->prize || (deck->kind == DECK_BEACON && !deck->lit))
            weigh(choosing, JOB_LAND, i, contested(sortie, ship, deck->at) - deck->prize / 8);
    }
    for (int32_t i = 0; i < sortie->thing_count; i++) {
        const Thing *thing = &sortie->things[i];
        if (!lander_is_errand(sortie, thing) || thing->seat != NOBODY)
            continue;
        int32_t penalty = contested(sortie, ship, thing->at);
        bool towed = false;
        for (int32_t seat = 0; seat < sortie->seats; seat++)
            towed |= sortie->ships[seat].crate == i;
        if (thing->kind == THING_CREW && ship->crew < CABIN_SEATS)
            weigh(choosing, JOB_LAND, thing->deck, penalty);
        else if (thing_is_crate(thing) && !towed)
            weigh(choosing, JOB_HOOK, i,
                  penalty + 2000); /* Last, since it must go straight home. */
        else if (thing->kind >= THING_CRYSTAL)
            weigh(choosing, thing->kind == THING_CRYSTAL ? JOB_PASS : JOB_SHOOT, i, penalty);
    }
}

static bool needs_service(const Sortie *sortie, const Ship *ship) {
    int32_t tank = sortie_terms(sortie)->tank;
    if (ship->phase == SHIP_LANDED && deck_refuels(sortie, &sortie->decks[ship->deck]))
        return ship->fuel < FIXED(tank * (sortie->racing ? 5 : 9) / 10) ||
               (!sortie->racing && ship->hull < ship_most_hull(sortie, ship));
    return ship->fuel < FIXED(sortie->racing ? 50 : 110) ||
           (ship->hull == 1 && boss_fights(&sortie->warden.boss));
}

static void plan(const Sortie *sortie, const Ship *ship, Mind *mind) {
    Survey survey;
    lander_survey(&survey, sortie, ship);
    Choosing choosing = {sortie, &survey, mind->goal};
    if (ship->crate != NOBODY) {
        weigh(&choosing, JOB_DELIVER, lander_home_deck(sortie), 0);
    } else if (needs_service(sortie, ship)) {
        for (int32_t i = 0; i < sortie->deck_count; i++)
            if (deck_refuels(sortie, &sortie->decks[i]))
                weigh(&choosing, JOB_LAND, i, 0);
    } else {
        weigh_errands(&choosing, ship);
    }
    if (choosing.best.job == JOB_NONE)
        weigh(&choosing, JOB_LAND, lander_home_deck(sortie), 0);
    mind->goal = choosing.best;
    lander_route_to(&mind->route, &survey, goal_place(sortie, mind->goal));
    mind->replan_ticks = REPLAN_TICKS;
}

/* Returns a velocity along a gap, from which it can still brake to some speed at the end. */
static Vec approach(Vec gap, Fixed last_speed, Fixed top_speed, int32_t load) {
    Fixed length = vec_length(gap);
    uint64_t braking = (uint64_t)(BRAKING * 50 / (50 + load));
    Fixed speed = (Fixed)int_sqrt((uint64_t)last_speed * (uint64_t)last_speed +
                                  2 * braking * (uint64_t)length);
    return vec_with_length(gap, int_min(int_min(speed, top_speed), last_speed + length / 36));
}

static bool is_overhead(const Ship *ship, const Deck *deck, Fixed height) {
    Fixed drop = deck->at.y - ship->at.y;
    return int_abs(deck->at.x - ship->at.x) < deck->half_width - FIXED(6) && drop > 0 &&
           drop < height;
}

static Vec velocity_wanted(const Sortie *sortie, const Ship *ship, Mind *mind, Fixed top_speed) {
    Goal goal = mind->goal;
    Route *route = &mind->route;
    Vec gap = vec_sub(goal_place(sortie, goal), ship->at);
    int32_t load = lander_load(sortie, ship);
    if (goal.job == JOB_LAND || goal.job == JOB_DELIVER) {
        const Deck *deck = &sortie->decks[goal.which];
        if (is_overhead(ship, deck, HOVER_HEIGHT + FIXED(30) + (load ? ROPE_LENGTH : 0)))
            return vec(deck->speed + gap.x / 70,
                       HUNDREDTHS(30) + int_max(gap.y + HOVER_HEIGHT - SHIP_RADIUS, 0) / 64);
    }
    Vec foe = goal.which == NOBODY ? sortie->warden.at : sortie->things[goal.which].at;
    Vec range = vec_sub(foe, ship->at);
    if (goal.job == JOB_SHOOT && vec_within(range, STAND_OFF + FIXED(30)) &&
        lander_in_sight(sortie_site(sortie), ship->at, foe))
        return vec_with_length(range, (vec_length(range) - STAND_OFF) / 60);
    while (route->next + 1 < route->count &&
           vec_within(vec_sub(lander_route_place(route, route->next), ship->at), CELL * 5 / 4))
        route->next++;
    if (route->next + 1 >= route->count) {
        Vec carried = vec(goal.job == JOB_LAND ? sortie->decks[goal.which].speed : 0, 0);
        return vec_add(carried,
                       approach(gap, HUNDREDTHS(goal.job == JOB_PASS ? 60 : 25), top_speed, load));
    }
    return approach(vec_sub(lander_route_place(route, route->next), ship->at),
                    HUNDREDTHS(load ? 55 : 75), top_speed, load);
}

/* Returns a velocity away from the line of a thing that will pass close by. */
static Vec swerve(const Ship *ship, Vec at, Vec velocity, Fixed room) {
    Vec gap = vec_sub(ship->at, at), closing = vec_sub(velocity, ship->velocity);
    int64_t ticks = vec_dot(gap, closing) / (vec_dot(closing, closing) + 1);
    if (ticks < 0 || ticks > DODGE_TICKS)
        return vec(0, 0);
    Vec miss = vec_sub(gap, vec_scale(closing, FIXED((int32_t)ticks)));
    if (!vec_within(miss, room))
        return vec(0, 0);
    Vec aside = vec_with_length(vec(-closing.y, closing.x), DODGE_SPEED);
    return vec_dot(aside, miss) >= 0 ? aside : vec_scale(aside, -FIXED_ONE);
}

/* Tells whether going on would meet a gate or a plume while it is on. */
static bool must_wait(const Ship *ship, const Thing *thing, Vec wanted) {
    Box danger = box_inset(lander_danger_box(thing), -SHIP_RADIUS - FIXED(3));
    Vec ahead = vec_with_length(wanted, FIXED(1));
    for (int32_t gap = 0; gap <= 110; gap += 10) {
        if (!box_contains(danger, vec_add(ship->at, vec_scale(ahead, FIXED(gap)))))
            continue;
        int32_t wait = cycle_wait(thing);
        return gap > 0 && wait < 75 + gap && wait > gap / 3 - CYCLE_ON_TICKS;
    }
    return false;
}

static Vec avoid(const Sortie *sortie, const Ship *ship, Vec wanted) {
    Vec away = {0, 0};
    for (const Thing *thing = sortie->things; thing < sortie->things + sortie->thing_count;
         thing++) {
        if (thing->kind == THING_METEOR)
            away = vec_add(
                away, swerve(ship, thing->at, vec_scale(thing->velocity, FIXED(2)), DODGE_ROOM));
        else if ((thing->kind == THING_GATE || thing->kind == THING_GEYSER) && !thing->done &&
                 must_wait(ship, thing, wanted))
            wanted = vec_scale(ship->velocity, -FIXED_ONE / 2);
    }
    for (const Shot *shot = sortie->shots; shot < sortie->shots + MAX_SHOTS; shot++)
        if (shot->ticks_left > 0 && shot->seat == NOBODY)
            away = vec_add(away, swerve(ship, shot->at, shot->velocity, DODGE_ROOM));
    const Boss *boss = &sortie->warden.boss;
    if ((boss->stage == BOSS_WARNING || boss->stage == BOSS_ACTING) &&
        boss_move(boss, lander_warden_plan(sortie))->action == WARDEN_RAM)
        away = vec_add(away, swerve(ship, sortie->warden.at,
                                    vec_polar((Angle)sortie->warden.aim, FIXED(6)),
                                    2 * lander_warden_radius(sortie)));
    if (away.x == 0 && away.y == 0)
        return wanted;
    away = vec_with_length(away, DODGE_SPEED);
    Vec there = vec_add(ship->at, vec_scale(away, FIXED(40)));
    if (lander_in_rock(sortie_site(sortie), there) || there.y > sortie->lava_y - CELL)
        return wanted;
    return vec_add(vec_scale(wanted, FIXED_ONE / 3), away);
}

static void look(const Sortie *sortie, const Ship *ship, Mind *mind, Bot *bot) {
    Fixed error = SKILLS[bot->skill].misjudged_speed;
    Vec wanted = velocity_wanted(sortie, ship, mind, SKILLS[bot->skill].top_speed);
    if (SKILLS[bot->skill].dodges)
        wanted = avoid(sortie, ship, wanted);
    wanted.x += random_range(&bot->rng, -error, error);
    wanted.y += random_range(&bot->rng, -error, error);
    Vec force = lander_forces(sortie, ship->at);
    int32_t weight = 100 + lander_load(sortie, ship) + CREW_WEIGHT_PERCENT * ship->crew;
    Fixed side =
        ((wanted.x - ship->velocity.x) / (CORRECTION_TICKS * 3 / 2) - force.x) * weight / 100;
    Fixed lift = (force.y + (ship->velocity.y - wanted.y) / CORRECTION_TICKS) * weight / 100;
    /* Height comes first, and steering takes what thrust is left. */
    lift = int_clamp(lift, 0, SHIP_THRUST * 19 / 20);
    Fixed spare = (Fixed)int_sqrt((uint64_t)(SHIP_THRUST * SHIP_THRUST - lift * lift));
    side = int_clamp(side, -spare, spare);
    lift = int_max(lift, int_abs(side) / 2);
    bool low = lander_deck_under(sortie, ship->at, SHIP_RADIUS + FIXED(7)) != NOBODY;
    int32_t most = low && ship->velocity.y > 0 ? DEGREES(13) : SHIP_MOST_TILT;
    mind->tilt =
        int_clamp(angle_between(0, angle_of(int_max(lift, SHIP_THRUST / 6), side)), -most, most);
    mind->throttle =
        (Fixed)(vec_dot(vec_polar((Angle)ship->tilt, FIXED_ONE), vec(lift, side)) / SHIP_THRUST);
    mind->look_ticks = SKILLS[bot->skill].look_ticks;
}

Buttons lander_sortie_bot(const Sortie *sortie, Bot *bot) {
    const Ship *ship = &sortie->ships[bot->player];
    Mind *mind = (Mind *)bot->memory;
    if (!ship_is_out(ship) || sortie->ticks == 0) {
        *mind = (Mind){0};
        return sortie->racing ? 0 : BUTTON_UP;
    }
    if (--mind->replan_ticks <= 0 || (ship->crate != NOBODY) != (mind->goal.job == JOB_DELIVER))
        plan(sortie, ship, mind);
    bool shoves = bot->skill == BOT_HARD || (bot->skill == BOT_NORMAL && sortie->ticks % 240 < 30);
    Buttons held = ship->locked && (!sortie->racing || shoves) ? BUTTON_ALT : 0;
    if (ship->phase == SHIP_LANDED) {
        bool stays = (mind->goal.job == JOB_LAND && mind->goal.which == ship->deck) ||
                     ship->phase_ticks < SKILLS[bot->skill].rest_ticks;
        return held | (stays ? 0 : BUTTON_UP);
    }
    if (--mind->look_ticks <= 0)
        look(sortie, ship, mind, bot);
    if (ship->throttle + FIXED_ONE / 16 <
        mind->throttle + (ship->throttle == FIXED_ONE ? FIXED_ONE / 5 : 0))
        held |= BUTTON_UP;
    if (int_abs(mind->tilt - ship->tilt) > SHIP_TURN * 2 / 3)
        held |= mind->tilt < ship->tilt ? BUTTON_LEFT : BUTTON_RIGHT;
    return held;
}
