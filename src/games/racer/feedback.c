/* What driving sounds like, and the dust, smoke and sparks that it throws. */
#include "games/racer/racer.h"
#include "games/racer/theme.h"

enum {
    GEARS = 5,
    GEAR_SPEED = TOP_SPEED / GEARS + 1,
    SMOKE = 0xdce0ec,
    SPARK = 0xffe070,
    SEEN_WITHIN = FIXED(70), /* Of a person, a rival throws things too. */
    WHEEL_BACK = FIXED_RATIO(16, 10),
    WHEEL_ASIDE = FIXED_RATIO(9, 10),
};

/* A car as a source of sounds and motes. */
typedef struct Source {
    Racer *game;
    const Car *car;
    Pose pose;
    Angle course; /* The way that it moves. */
    bool smokes;  /* Fully. Smoke must not hide a charged drift's flares. */
    Cues *cues;   /* NULL for a rival, which is not heard. */
} Source;

int32_t racer_gear(Fixed speed, Fixed *revs) {
    int32_t below = int_min(int_abs(speed) / GEAR_SPEED, GEARS - 1);
    *revs = fixed_div(int_abs(speed) - below * GEAR_SPEED, GEAR_SPEED);
    return below + 1;
}

/* The pitch climbs through each gear, and each gear starts higher than the last. */
static void sound_engine(Cues *cues, Fixed speed, bool throttle, bool spinning_free) {
    Fixed revs;
    int32_t gear = racer_gear(speed, &revs);
    int32_t semitones = (gear - 1) * 3 + (throttle && spinning_free ? 4 : 0);
    cues_put(cues, (Cue){.sound = &RACER_SOUNDS.engine,
                         .x = CUE_CENTRED,
                         .pitch = semitones * SEMITONE + fixed_mul(10 * SEMITONE, revs),
                         .softer = throttle ? 0 : FIXED_ONE / 3});
}

static void sound(const Source *source, const Sound *effect, int32_t semitones) {
    if (source->cues)
        cues_add_at(source->cues, effect, CUE_CENTRED, semitones);
}

/* Motes keep most of the car's speed, or the camera would be past them at once. */
static void throw_from(const Source *source, Vec on_car, int32_t percent, Spray spray) {
    Vec3 at = vec3_add(source->pose.at,
                       vec3_at(vec_rotate(on_car, (Angle)source->pose.heading), FIXED_ONE / 5));
    Vec3 velocity =
        vec3_at(vec_polar(source->course, source->car->speed / 100 * percent), source->car->climb);
    racer_motes_add(&source->game->motes, at, velocity, spray);
}

static void kick_up(const Source *source, int32_t side, uint32_t rgb, int32_t count) {
    throw_from(source, vec(-WHEEL_BACK, side * WHEEL_ASIDE), 86,
               (Spray){MOTE_PUFF, rgb, count, 26, 18, FIXED(2)});
}

static void throw_sparks(const Source *source, Vec on_car, uint32_t rgb, int32_t count) {
    throw_from(source, on_car, 95, (Spray){MOTE_SPARK, rgb, count, 9, 24, FIXED(9)});
}

static void touch_ground(const Source *source, bool rough) {
    const Car *car = source->car;
    int32_t tick = source->game->tick, side = side_sign(tick % 2);
    uint32_t dust = racer_themes[source->game->track.id].dust;
    if (car->landed) {
        sound(source, &STOCK.thud, 0);
        kick_up(source, -1, dust, 3);
        kick_up(source, 1, dust, 3);
    }
    if (int_abs(car->speed) < FIXED(3) || car_is_flying(car))
        return;
    if (rough || car->skidding) {
        sound(source, rough ? &RACER_SOUNDS.rumble : &RACER_SOUNDS.skid, 0);
        if ((source->cues && (rough || source->smokes)) || tick % 5 == 0)
            kick_up(source, side, rough ? dust : SMOKE, 1);
    }
    if (car->scraping && tick % 8 == 0) {
        sound(source, &STOCK.metal, -5);
        throw_sparks(source, vec(0, int_sign(car->place.offset) * WHEEL_ASIDE), SPARK, 5);
    }
}

static Source run_source(Racer *game, Cues *cues) {
    const Car *car = &game->runs[game->turn].car;
    return (Source){game, car, car->pose, (Angle)car->pose.heading, true, cues};
}

void racer_feedback_drive(Racer *game, bool throttle, Cues *cues) {
    Source source = run_source(game, cues);
    bool on_grid = game->phase == PHASE_COUNTDOWN;
    sound_engine(cues, source.car->speed, throttle, on_grid || car_is_flying(source.car));
    if (!on_grid)
        touch_ground(&source, car_is_off_road(source.car, &game->track));
}

void racer_feedback_hit(Racer *game, bool fatal, Cues *cues) {
    Source source = run_source(game, cues);
    Vec nose = vec(CAR_LENGTH / 2, 0);
    cues_add(cues, fatal ? &STOCK.big_explosion : &RACER_SOUNDS.smash);
    throw_sparks(&source, nose, SPARK, 14);
    throw_from(&source, nose, 90, (Spray){MOTE_CHIP, 0xb8d8f0, 8, 16, 40, FIXED(8)});
    if (fatal) {
        throw_from(&source, nose, 70, (Spray){MOTE_PUFF, 0xff7830, 14, 120, 50, FIXED(5)});
        throw_from(&source, nose, 70, (Spray){MOTE_PUFF, 0x383440, 14, 140, 110, FIXED(3)});
    }
}

void racer_feedback_music(const Racer *game, Cues *cues) {
    const Run *run = &game->runs[game->turn];
    bool last = run->laps_done >= game->laps - 1 || run->ticks_to_checkpoint <= HURRY_TICKS;
    int32_t intensity = game->phase == PHASE_COUNTDOWN ? 0 : 30 + racer_percent_done(game, run);
    cues_music(cues, last ? &RACER_LAST_LAP_THEME : &RACER_MAIN_THEME,
               int_min(intensity, INTENSITY_MAX));
}

static void show_events(const Source *source, const Driver *driver) {
    const struct {
        uint32_t event;
        const Sound *sound;
    } heard[] = {{EVENT_BOOST, &RACER_SOUNDS.boost}, {EVENT_KICK, &RACER_SOUNDS.kick},
                 {EVENT_STRIP, &RACER_SOUNDS.strip}, {EVENT_CAN, &RACER_SOUNDS.can},
                 {EVENT_RAMP, &RACER_SOUNDS.ramp},   {EVENT_SMASH, &RACER_SOUNDS.smash},
                 {EVENT_SPIN, &RACER_SOUNDS.spin},   {EVENT_SCORCH, &RACER_SOUNDS.scorch},
                 {EVENT_BUMP, &RACER_SOUNDS.bump},   {EVENT_WALL, &RACER_SOUNDS.wall},
                 {EVENT_LAP, &RACER_SOUNDS.lap},     {EVENT_FINISH, &RACER_SOUNDS.finish}};
    /* Up the theme's scale, a step for each place. */
    static const int32_t PASS_NOTES[DRIVERS] = {12, 9, 7, 4, 2, 0, -3, -5};
    uint32_t events = driver->events;
    Vec nose = vec(CAR_LENGTH / 2, 0), flank = vec(0, -int_sign(driver->slide) * WHEEL_ASIDE);
    for (int i = 0; i < COUNT_OF(heard); i++)
        if (events & heard[i].event)
            sound(source, heard[i].sound, 0);
    if (events & EVENT_PASS)
        sound(source, &RACER_SOUNDS.pass, PASS_NOTES[driver->position]);
    if (events & (EVENT_BUMP | EVENT_WALL))
        throw_sparks(source, flank, SPARK, source->cues ? 14 : 5);
    if (events & EVENT_SMASH)
        throw_from(
            source, nose, 100,
            (Spray){MOTE_CHIP, racer_themes[source->game->track.id].crate, 18, 34, 45, FIXED(11)});
    if (events & EVENT_SCORCH)
        throw_from(source, vec(0, 0), 80, (Spray){MOTE_PUFF, 0xff7830, 12, 70, 30, FIXED(5)});
    if (events & EVENT_SPIN)
        throw_from(source, vec(0, 0), 80, (Spray){MOTE_CHIP, 0x181024, 10, 20, 30, FIXED(7)});
    if (events & EVENT_CAN && source->cues)
        throw_from(source, nose, 100, (Spray){MOTE_SPARK, BOOST_COLOR, 10, 12, 24, FIXED(8)});
}

static void show_drift(const Source *source, const Driver *driver) {
    int32_t ticks = driver->drift_ticks;
    bool steps_up = ticks == DRIFT_BLUE_TICKS || ticks == DRIFT_GOLD_TICKS;
    if (ticks < DRIFT_BLUE_TICKS || !source->cues || (!steps_up && ticks % 4))
        return;
    if (steps_up)
        sound(source, &RACER_SOUNDS.charge, ticks == DRIFT_GOLD_TICKS ? 5 : 0);
    for (int32_t side = -1; side <= 1; side += 2)
        throw_from(source, vec(-WHEEL_BACK, side * WHEEL_ASIDE), 96,
                   (Spray){MOTE_SPARK, drift_color(ticks), steps_up ? 5 : 1, 14, 18, FIXED(8)});
}

/* The first car that skids across a span marks it. */
static void leave_skid(Cup *cup, const Driver *driver) {
    enum { EIGHTH = FIXED_ONE / 8 };
    const Car *car = &driver->car;
    int32_t span = car->place.along / SPAN_LENGTH;
    Skid *skid = &cup->skids[span];
    if (!driver->drift || skid->from || skid->to ||
        car->place.along % SPAN_LENGTH < SPAN_LENGTH - FIXED(2))
        return;
    int8_t offset = (int8_t)(car->place.offset / EIGHTH | 1);
    int8_t before = cup->skids[int_max(span - 1, 0)].to;
    *skid = (Skid){(int8_t)(before && int_abs(before - offset) < 12 ? before : offset), offset};
}

static bool is_seen(const Cup *cup, const Driver *driver, const Track *track) {
    for (int32_t seat = 0; seat < cup->people; seat++) {
        Fixed ahead = driver_gap(&cup->drivers[seat], driver, track).along;
        if (ahead > -CAR_LENGTH && ahead < SEEN_WITHIN)
            return true;
    }
    return false;
}

static void play_cup_music(const Cup *cup, Cues *cues) {
    bool last = false;
    int32_t intensity = cup->phase == CUP_PODIUM ? INTENSITY_MAX : 0;
    for (int32_t seat = 0; seat < cup->people && cup->phase == CUP_RACING; seat++) {
        const Driver *driver = &cup->drivers[seat];
        last |= driver->laps_done >= cup_course(cup)->laps - 1;
        intensity = int_max(intensity, INTENSITY_MAX - 10 * driver->position);
    }
    cues_music(cues, last ? &RACER_LAST_LAP_THEME : &RACER_MAIN_THEME,
               cup->is_party ? round_intensity(&cup->round) : intensity);
}

void racer_feedback_cup(Racer *game, Cues *cues) {
    Cup *cup = &game->cup;
    const Track *track = &game->track;
    const Driver *first = &cup->drivers[0];
    play_cup_music(cup, cues);
    if (!cup_is_on_the_road(cup) || cup_is_frozen(cup))
        return;
    bool on_grid = cup->phase == CUP_GRID;
    sound_engine(cues, first->car.speed, !first->car.braking,
                 on_grid ? cup->phase_ticks % TICKS_PER_SECOND < TICKS_PER_SECOND / 3
                         : car_is_flying(&first->car));
    for (int32_t i = 0; i < DRIVERS; i++) {
        const Driver *driver = &cup->drivers[i];
        const Car *car = &driver->car;
        bool rough = car_is_off_road(car, track) || driver->in_sand;
        if (!rough)
            leave_skid(cup, driver);
        if (i < cup->people && driver_is_towed(driver))
            cues_add(cues, &RACER_SOUNDS.wind);
        if (!(driver->events || car->skidding || car->landed || rough) ||
            !is_seen(cup, driver, track))
            continue;
        Pose pose = racer_cup_pose(driver, track, driver->yaw);
        Source source = {game,
                         car,
                         pose,
                         (Angle)(pose.heading - driver->yaw),
                         i >= cup->people || driver->drift_ticks < DRIFT_BLUE_TICKS,
                         i < cup->people ? cues : NULL};
        touch_ground(&source, rough);
        show_events(&source, driver);
        show_drift(&source, driver);
    }
}
