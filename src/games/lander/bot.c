/* Classic's bot works out the acceleration that it wants, tilts that way and pulses the engine. */
#include "games/lander/lander.h"

enum {
    CLEARANCE = FIXED(34),
    SIDE_BRAKING = PER_SECOND_SQUARED(6),
    TOP_SPEED = PER_SECOND(70),
    APPROACH_TICKS = 130, /* Close in, it would cover the gap to its goal in this time. */
    FLARE_TICKS = 100,
    CORRECTION_TICKS = 40, /* It means to mend an error of speed in this time. */
    TOUCHDOWN_SPEED = PER_SECOND(6),
    UPRIGHT_ALTITUDE = FIXED(5),
    MOST_TILT = DEGREES(55),
    FINAL_TILT = DEGREES(4),
};

static const struct {
    int32_t look_ticks;
    int32_t greed; /* How many units out of its way it goes for one more multiplier. */
    Fixed misjudged_place, misjudged_speed;
    bool late; /* Acts on what it saw at the look before. */
} SKILLS[] = {
    [BOT_EASY] = {10, 0, FIXED(4), PER_SECOND(4), false},
    [BOT_NORMAL] = {5, 60, FIXED(2), PER_SECOND(2), false},
    [BOT_HARD] = {1, 130, 0, 0, false},
    [BOT_CLUMSY] = {15, -40, FIXED(6), PER_SECOND(6), true},
};

typedef struct Plan {
    int32_t tilt;
    Fixed throttle;
} Plan;

typedef struct Mind {
    bool chosen;
    int32_t pad, look_ticks;
    Plan plan, next;
} Mind;
_Static_assert(sizeof(Mind) <= BOT_MEMORY_BYTES, "the bot's memory is too small");

/* Goes round the world if that is easier than turning back. */
static Fixed way_to(const Craft *craft, Fixed x) {
    Fixed carried = int_clamp(craft->velocity.x, -TOP_SPEED, TOP_SPEED) * 4 * TICKS_PER_SECOND;
    return carried + int_short_way(int_wrap(x - craft->at.x - carried, WORLD_WIDTH), WORLD_WIDTH);
}

static int32_t choose_pad(const Lander *game, BotSkill skill) {
    const Terrain *terrain = &game->terrain;
    int32_t best = 0, best_worth = INT32_MIN;
    for (int32_t i = 0; i < PADS; i++) {
        Fixed way = way_to(&game->craft, lander_pad_centre(terrain, &terrain->pads[i]).x);
        Fixed detour = int_abs(way - game->craft.velocity.x * 5 * TICKS_PER_SECOND);
        int32_t worth = SKILLS[skill].greed * terrain->pads[i].multiplier - fixed_floor(detour);
        if (worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

/* Returns the speed at which a gap can still be closed by braking, and gently at the end. */
static Fixed closing_speed(Fixed gap, Fixed braking, int32_t ticks) {
    Fixed braked = (Fixed)int_sqrt(2 * (uint64_t)braking * (uint64_t)int_abs(gap));
    return int_sign(gap) * int_min(braked, int_abs(gap) / ticks);
}

static Fixed highest_ground(const Terrain *terrain, Fixed left, Fixed right) {
    Fixed y = int_min(lander_ground_y(terrain, left), lander_ground_y(terrain, right));
    for (const Vec *point = terrain->points; point < terrain->points + TERRAIN_POINTS; point++)
        if (int_wrap(point->x - left, WORLD_WIDTH) <= right - left)
            y = int_min(y, point->y);
    return y;
}

static Plan make_plan(const Lander *game, const Craft *craft, const LandingPad *pad) {
    const Terrain *terrain = &game->terrain;
    Vec goal = lander_pad_centre(terrain, pad), pull = lander_pull(game);
    Fixed way = way_to(craft, goal.x), altitude = goal.y - CRAFT_LEGS - craft->at.y;
    Fixed carried = craft->velocity.x * TICKS_PER_SECOND, braking = (THRUST - pull.y) / 2;
    /* It holds above all the ground that it may yet cross, which in the end is only the pad. */
    Fixed room = CRAFT_WIDTH / 2 + FIXED(1);
    Fixed ground_y = highest_ground(terrain, craft->at.x + int_min(int_min(way, carried), 0) - room,
                                    craft->at.x + int_max(int_max(way, carried), 0) + room);
    bool lined_up =
        ground_y == goal.y && int_abs(craft->velocity.x) < PER_SECOND(4) + altitude / 256;
    Fixed drop = ground_y - int_min(CLEARANCE, FIXED(12) + 2 * int_abs(way)) - craft->at.y;
    Vec wanted =
        vec(int_clamp(closing_speed(way, SIDE_BRAKING, APPROACH_TICKS), -TOP_SPEED, TOP_SPEED),
            lined_up ? TOUCHDOWN_SPEED + closing_speed(altitude, braking, FLARE_TICKS)
                     : closing_speed(drop, braking, FLARE_TICKS));
    Fixed side = (wanted.x - craft->velocity.x) / CORRECTION_TICKS - pull.x;
    Fixed lift = pull.y + (craft->velocity.y - wanted.y) * 2 / CORRECTION_TICKS;
    side = int_clamp(side, -THRUST / 2, THRUST / 2);
    /* Falling freely is cheapest, but it cannot steer without some thrust. */
    lift = int_max(lift, int_abs(side) > THRUST / 16 ? int_abs(side) * 2 / 3 : 0);
    int32_t most = altitude < UPRIGHT_ALTITUDE ? FINAL_TILT : MOST_TILT;
    Plan plan = {.tilt = int_clamp(angle_between(0, angle_of(int_max(lift, pull.y / 2), side)),
                                   -most, most)};
    Vec axis = vec_polar((Angle)craft->tilt, FIXED_ONE);
    plan.throttle = (Fixed)(vec_dot(axis, vec(lift, side)) / THRUST);
    return plan;
}

static Craft as_seen(const Craft *craft, Bot *bot) {
    Fixed place = SKILLS[bot->skill].misjudged_place, speed = SKILLS[bot->skill].misjudged_speed;
    Craft seen = *craft;
    if (SKILLS[bot->skill].late) /* People allow for their own delay. */
        seen.at = vec_add(seen.at, vec_scale(seen.velocity, FIXED(SKILLS[bot->skill].look_ticks)));
    seen.at.x += random_range(&bot->rng, -place, place);
    seen.velocity.x += random_range(&bot->rng, -speed, speed) / 3;
    seen.velocity.y += random_range(&bot->rng, -speed, speed);
    return seen;
}

Buttons lander_classic_bot(const Lander *game, Bot *bot) {
    const Craft *craft = &game->craft;
    Mind *mind = (Mind *)bot->memory;
    if (game->phase != PHASE_FLIGHT || game->player != bot->player) {
        *mind = (Mind){0};
        return 0;
    }
    if (!mind->chosen)
        *mind = (Mind){.chosen = true, .pad = choose_pad(game, bot->skill)};
    if (--mind->look_ticks <= 0) {
        Craft seen = as_seen(craft, bot);
        Plan fresh = make_plan(game, &seen, &game->terrain.pads[mind->pad]);
        mind->plan = SKILLS[bot->skill].late ? mind->next : fresh;
        mind->next = fresh;
        mind->look_ticks = SKILLS[bot->skill].look_ticks;
    }
    int32_t coast = game->difficulty == DIFFICULTY_HARD
                        ? craft->spin * int_abs(craft->spin) / (2 * SPIN_LOSS)
                        : 0;
    int32_t off = mind->plan.tilt - craft->tilt - coast;
    Buttons held = craft->throttle + FIXED_ONE / 16 < mind->plan.throttle ? BUTTON_UP : 0;
    if (int_abs(off) > TILT_PER_TICK)
        held |= off < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return held;
}
