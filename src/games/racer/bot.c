/* The bot steers at a point ahead in its lane, brakes for the bends and changes lane to pass. */
#include "games/racer/racer.h"

enum {
    NEAREST_AIM = FIXED(10),
    CLEARANCE = CAR_WIDTH + FIXED_RATIO(6, 10),
    LOOK_TICKS = 4 * TICKS_PER_SECOND, /* Traffic that is further off in time does not matter. */
    LINE_SHIFT_PER_TICK = FIXED(5) / TICKS_PER_SECOND,
    FOLLOWING_GAP = FIXED(8),
    LAPSE_TICKS = 3 * TICKS_PER_SECOND,
};

typedef struct Skill {
    int32_t reaction_ticks; /* Between one look at the road and the next. */
    int32_t aim_ticks;      /* How far ahead it steers. */
    Fixed pace;             /* Of the speed that the bends allow. */
    Fixed error;            /* The most by which it misjudges the wheel and the speed. */
    int32_t lapse_one_in;   /* How often a look starts a spell of overlooking the traffic, or 0. */
} Skill;

static const Skill SKILLS[] = {
    [BOT_EASY] = {1, 30, FIXED_RATIO(75, 100), 0, 0},
    [BOT_NORMAL] = {1, 30, FIXED_RATIO(86, 100), 0, 0},
    [BOT_HARD] = {1, 30, FIXED_RATIO(97, 100), 0, 0},
    [BOT_CLUMSY] = {15, 48, FIXED_RATIO(92, 100), FIXED_RATIO(40, 100), 16},
};

typedef struct Plan {
    int32_t wait_ticks, blind_ticks;
    int32_t lane; /* From the middle one: -1, 0 or 1. */
    Fixed line;   /* The offset that it steers for, which moves smoothly to the lane's. */
    Fixed steer, speed;
} Plan;

_Static_assert(sizeof(Plan) <= BOT_MEMORY_BYTES, "the plan fits the bot's memory");

/* Returns the ticks until it would reach a car in a lane; 0 if one is alongside. */
static int32_t ticks_clear(const Racer *game, const Run *run, int32_t lane) {
    const Track *track = &game->track;
    Fixed pace = int_max(run->car.speed, FIXED(40));
    int32_t clear = LOOK_TICKS;
    for (const TrafficCar *car = run->traffic; car < run->traffic + game->traffic_count; car++) {
        Fixed gap = track_gap(track, run->car.place.along, car->place.along);
        Fixed behind = CAR_LENGTH + FIXED_ONE + int_max(car->speed - run->car.speed, 0);
        if (car->lane != lane + LANES / 2 || gap < -behind)
            continue;
        Fixed room = int_max(gap - CAR_LENGTH - FIXED_ONE, 0);
        clear = int_min(clear, int_scale(TICKS_PER_SECOND, room, pace - car->speed));
    }
    return clear;
}

/* Takes the lane that is clear for longest, one step at a time, and else the next bend's inside. */
static int32_t choose_lane(const Racer *game, const Run *run, int32_t now) {
    int32_t turn = track_slice_at(&game->track, run->car.place.along + run->car.speed)->turn;
    int32_t inside = int_abs(turn) > DEGREES(1) ? int_sign(turn) : 0;
    int32_t best = now, best_worth = INT32_MIN, own = ticks_clear(game, run, now);
    for (int32_t lane = -1; lane <= 1; lane++) {
        int32_t step = now + int_sign(lane - now), through = ticks_clear(game, run, step);
        if (step != now && through < int_min(own + 1, TICKS_PER_SECOND))
            continue;
        int32_t worth =
            ticks_clear(game, run, lane) - 8 * int_abs(lane - now) - 10 * int_abs(lane - inside);
        if (worth > best_worth) {
            best_worth = worth;
            best = step;
        }
    }
    return best;
}

/* The speed from which it can still drop in behind whatever is in its way. */
static Fixed speed_in_traffic(const Racer *game, const Run *run, Fixed line) {
    Fixed speed = TOP_SPEED, offset = run->car.place.offset;
    for (const TrafficCar *car = run->traffic; car < run->traffic + game->traffic_count; car++) {
        Fixed gap = track_gap(&game->track, run->car.place.along, car->place.along);
        bool in_the_way = car->place.offset > int_min(offset, line) - CLEARANCE &&
                          car->place.offset < int_max(offset, line) + CLEARANCE;
        if (gap > 0 && in_the_way)
            speed = int_min(speed, car->speed + (gap - FOLLOWING_GAP));
    }
    return speed;
}

/* The wheel that puts the car on a circle through a point ahead. */
static Fixed steer_for(const Car *car, const Track *track, Fixed line, int32_t aim_ticks) {
    Fixed reach = int_max(car->speed / TICKS_PER_SECOND * aim_ticks, NEAREST_AIM);
    Vec3 aim = racer_track_point(track, (Place){car->place.along + reach, line});
    Vec to = vec3_flat(vec3_sub(aim, car->pose.at));
    int32_t error = angle_between((Angle)car->pose.heading, angle_of(to.x, to.y));
    int32_t turn = int_scale(2 * error, int_max(car->speed, FIXED_ONE), reach * TICKS_PER_SECOND);
    int32_t full = int_max(racer_car_full_turn(car, track, int_sign(error)), 1);
    return FIXED_RATIO(int_clamp(turn, -full, full), full);
}

static void look(const Racer *game, const Run *run, Bot *bot, Plan *plan) {
    const Skill *skill = &SKILLS[bot->skill];
    const Track *track = &game->track;
    const Car *car = &run->car;
    plan->blind_ticks = int_max(plan->blind_ticks - skill->reaction_ticks, 0);
    if (skill->lapse_one_in && random_one_in(&bot->rng, skill->lapse_one_in))
        plan->blind_ticks = LAPSE_TICKS;
    bool blind = plan->blind_ticks > 0;
    Fixed goal = track_lane(track, plan->lane + LANES / 2);
    if (!blind && plan->line == goal && int_abs(car->place.offset - goal) < CAR_WIDTH)
        plan->lane = choose_lane(game, run, plan->lane);
    plan->line = int_approach(plan->line, goal, LINE_SHIFT_PER_TICK * skill->reaction_ticks);
    plan->steer = steer_for(car, track, plan->line, skill->aim_ticks) +
                  random_range(&bot->rng, -skill->error, skill->error);

    Fixed safe = track_slice_at(track, car->place.along + car->speed / 8)->safe_speed;
    Fixed pace = skill->pace + random_range(&bot->rng, -skill->error, skill->error) / 2;
    plan->speed = fixed_mul(safe, pace);
    /* It is running wide with no lock left. */
    Fixed outwards = -int_sign(plan->steer) * car->place.offset;
    if (int_abs(plan->steer) >= FIXED_ONE && outwards > track->half_width - FIXED_ONE)
        plan->speed = int_min(plan->speed, int_max(car->speed - FIXED(3), OFF_ROAD_SPEED));
    if (!blind)
        plan->speed = int_min(plan->speed, speed_in_traffic(game, run, goal));
    plan->wait_ticks = skill->reaction_ticks;
}

Buttons racer_trial_autoplay(const Racer *game, Bot *bot) {
    const Run *run = &game->runs[bot->player];
    Plan *plan = (Plan *)bot->memory;
    if (game->turn != bot->player || game->phase != PHASE_RACING)
        return 0;
    if (--plan->wait_ticks <= 0)
        look(game, run, bot, plan);
    Buttons held = 0;
    if (run->car.speed < plan->speed)
        held |= BUTTON_UP;
    else if (run->car.speed > int_max(plan->speed, 0) + FIXED_ONE / 2)
        held |= BUTTON_DOWN;
    return held | car_tap_to_steer(&run->car, plan->steer, FIXED_ONE / 16);
}
