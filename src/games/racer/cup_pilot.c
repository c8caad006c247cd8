/* How the rivals and the bot drive in the cup: pick a lane, steer for it, and drift the bends. */
#include "games/racer/cup.h"

enum {
    SIGHT_SPANS = 8,
    LANE_SLIDE = FIXED(7),
    PASSING_GAP = FIXED(11),
    BLOCKING_GAP = FIXED(22),
    LINING_UP_TICKS = 70,
    STRAIGHT_SLICES = 18, /* A can is kept for this much clear road. */
};

typedef struct Skill {
    int32_t think_ticks;  /* Between choices of lane. */
    int32_t blind_one_in; /* How many of those overlook the road ahead, or 0. */
    Fixed drift_pull;     /* It drifts where a bend pulls harder than this. */
    Fixed cans_kept;
} Skill;

static const Skill SKILLS[] = {
    [BOT_EASY] = {24, 4, FULL_SLIDE * 3 / 2, FIXED(2)},
    [BOT_NORMAL] = {16, 10, FULL_SLIDE, FIXED(1)},
    [BOT_HARD] = {8, 0, FULL_SLIDE * 9 / 20, 0},
    [BOT_CLUMSY] = {30, 3, 100 * FULL_SLIDE, FIXED(1)},
};

static int32_t feature_worth(const Cup *cup, const Driver *driver, const Track *track, int32_t row,
                             int32_t lane, int32_t ticks_away) {
    switch (racer_cup_feature(cup, row, lane)) {
    case FEATURE_NONE:
        return 0;
    case FEATURE_STRIP:
        return 50;
    case FEATURE_CAN:
        return driver->cans > FIXED(MAX_CANS - 1) ? 0 : 50;
    case FEATURE_NEEDLE: /* Rivals leave it alone, and it takes time to line up. */
        return driver < cup->drivers + cup->seats &&
                       (ticks_away > LINING_UP_TICKS ||
                        track_lane_at(track, driver->car.place.offset) == lane)
                   ? 70
                   : -150;
    case FEATURE_RAMP:
        return 200;
    case FEATURE_VENT:
        return vent_burns(vent_ticks(cup->ticks + ticks_away + 8, row, lane)) ||
                       vent_burns(vent_ticks(cup->ticks + int_max(ticks_away - 8, 0), row, lane))
                   ? -150
                   : 0;
    default:
        return -150;
    }
}

/* Only the next row counts. */
static void weigh_features(const Cup *cup, const Driver *driver, const Track *track,
                           int32_t worths[LANES]) {
    int32_t spans = track->slice_count / SPAN_SLICES, first = driver->car.place.along / SPAN_LENGTH;
    for (int32_t ahead = 0; ahead < SIGHT_SPANS; ahead++) {
        int32_t row = cup->rows_by_span[(first + ahead) % spans] - 1;
        if (row < 0 || row + 1 == driver->row_met)
            continue;
        Fixed gap =
            track_gap(track, driver->car.place.along, row_middle(&cup_course(cup)->rows[row]));
        int32_t ticks_away =
            int_scale(TICKS_PER_SECOND, int_max(gap, 0), int_max(driver->car.speed, FIXED(10)));
        for (int32_t lane = 0; lane < LANES; lane++)
            worths[lane] += feature_worth(cup, driver, track, row, lane, ticks_away);
        return;
    }
}

static void weigh_cars(const Cup *cup, int32_t index, const Track *track, int32_t worths[LANES]) {
    const Driver *driver = &cup->drivers[index];
    const Rival *rival = cup_rival(cup, index);
    bool blocks = rival && rival->blocks && cup->difficulty != DIFFICULTY_EASY;
    for (int32_t i = 0; i < DRIVERS; i++) {
        const Driver *other = &cup->drivers[i];
        Fixed gap = driver_gap(driver, other, track).along;
        if (i == index || int_abs(gap) > 2 * TOW_REACH)
            continue;
        Fixed closing = driver->car.speed - other->car.speed;
        int32_t *worth = &worths[track_lane_at(track, other->car.place.offset)];
        if (int_abs(gap) < CAR_LENGTH + FIXED_ONE ||
            (gap > 0 && closing > 0 && gap < PASSING_GAP / 2 + closing))
            *worth -= 90;
        else if (gap > 0 && gap < TOW_REACH)
            *worth += 25;
        else if (blocks && i < cup->seats && gap < -PASSING_GAP && gap > -BLOCKING_GAP)
            *worth += 40;
    }
}

static int32_t choose_lane(const Cup *cup, int32_t index, const Track *track, int32_t now) {
    const Driver *driver = &cup->drivers[index];
    int32_t turn = track_slice_at(track, driver->car.place.along + driver->car.speed / 2)->turn;
    int32_t worths[LANES] = {0}, best = now;
    weigh_features(cup, driver, track, worths);
    weigh_cars(cup, index, track, worths);
    for (int32_t lane = 0; lane < LANES; lane++)
        worths[lane] += int_clamp(turn / 16, -24, 24) * (lane - 1) - 9 * int_abs(lane - now);
    for (int32_t lane = 0; lane < LANES; lane++)
        if (worths[lane] > worths[best])
            best = lane;
    return best;
}

static bool is_clear_ahead(const Driver *driver, const Track *track) {
    int32_t first = driver->car.place.along / SLICE_LENGTH;
    for (int32_t i = 0; i <= STRAIGHT_SLICES; i += STRAIGHT_SLICES / 3)
        if (int_abs(track_slice(track, first + i)->turn) > DEGREES(2))
            return false;
    return true;
}

static Intent intend(const Cup *cup, int32_t index, const Track *track, const Skill *skill,
                     Pilot *pilot, Random *rng) {
    const Driver *driver = &cup->drivers[index];
    const Car *car = &driver->car;
    bool thinks = --pilot->wait_ticks <= 0;
    if (thinks) {
        bool blind = skill->blind_one_in && random_one_in(rng, skill->blind_one_in);
        pilot->wait_ticks = skill->think_ticks * (blind ? 3 : 1);
        if (!blind)
            pilot->lane = choose_lane(cup, index, track, pilot->lane);
    }
    const Slice *slice = track_slice_at(track, car->place.along + car->speed / 6);
    Fixed pull = racer_cup_pull(cup, driver, slice);
    Fixed astray = track_lane(track, pilot->lane) - car->place.offset - driver->slide / 6;
    Fixed wheel = racer_cup_wheel_for(driver, pull, int_clamp(astray * 3, -LANE_SLIDE, LANE_SLIDE));
    Fixed outwards = -int_sign(pull) * (car->place.offset + driver->slide / 2);
    return (Intent){.steer = int_clamp(wheel, -FIXED_ONE, FIXED_ONE),
                    .brake = outwards > track->half_width - FIXED_ONE &&
                             int_abs(pull) > FULL_SLIDE && int_abs(wheel) > FIXED_ONE,
                    .drift = driver->drift ? pull * driver->drift > FULL_SLIDE / 5
                                           : int_abs(pull) > skill->drift_pull &&
                                                 int_sign(wheel) == int_sign(pull),
                    .boost = thinks && !driver->boost_ticks &&
                             driver->cans >= skill->cans_kept + FIXED_ONE &&
                             is_clear_ahead(driver, track)};
}

Intent racer_cup_rival_intent(Cup *cup, int32_t driver, const Track *track) {
    return intend(cup, driver, track, &SKILLS[cup->difficulty], &cup->drivers[driver].pilot,
                  &cup->rng);
}

typedef struct Plan {
    Pilot pilot;
    Intent intent;
    int32_t held_ticks;
} Plan;

_Static_assert(sizeof(Plan) <= BOT_MEMORY_BYTES, "the plan fits the bot's memory");

Buttons racer_cup_autoplay(const Cup *cup, const Track *track, Bot *bot) {
    enum { NEWCOMERS_REACTION_TICKS = 12, LAUNCH_TICKS = 10 };
    const Driver *driver = &cup->drivers[bot->player];
    Plan *plan = (Plan *)bot->memory;
    if (cup->phase == CUP_GRID) {
        plan->pilot.lane = driver->pilot.lane;
        bool launches = bot->skill == BOT_HARD && cup->phase_ticks == GRID_TICKS - LAUNCH_TICKS;
        return launches ? BUTTON_FIRE : 0;
    }
    if (cup->phase == CUP_TUNING)
        return racer_tuning_autoplay(cup, bot->player);
    if (cup->phase != CUP_RACING)
        return 0;
    Intent intent = intend(cup, bot->player, track, &SKILLS[bot->skill], &plan->pilot, &bot->rng);
    bool boost = intent.boost && !(bot->held & BUTTON_FIRE);
    if (--plan->held_ticks <= 0) {
        plan->intent = intent;
        if (bot->skill == BOT_CLUMSY) {
            plan->intent.steer += random_range(&bot->rng, -FIXED_ONE / 2, FIXED_ONE / 2);
            plan->held_ticks = NEWCOMERS_REACTION_TICKS;
        }
    }
    intent = plan->intent;
    Buttons held = (boost ? BUTTON_FIRE : 0) | (intent.brake ? BUTTON_DOWN : 0) |
                   (intent.drift ? BUTTON_ALT : 0);
    return held | car_tap_to_steer(&driver->car, intent.steer, FIXED_ONE / 12);
}
