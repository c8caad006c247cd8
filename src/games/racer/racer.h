/* Racer's state and rules. Distances are in metres and speeds in metres a second. */
#pragma once

#include "engine/kit/effects.h"
#include "games/racer/land.h"

enum { RACER_TRIAL, RACER_PRACTICE };
enum { RACER_OPTION_TRACK };

enum {
    RACER_WIDTH = FIXED(960),
    RACER_HEIGHT = FIXED(540),

    CAR_LENGTH = FIXED_RATIO(43, 10),
    CAR_WIDTH = FIXED_RATIO(19, 10),
    OFF_ROAD_SPEED = FIXED(15),
    FATAL_CLOSING_SPEED = FIXED(20), /* On hard. */
    MAX_TRAFFIC = 12,

    COUNTDOWN_TICKS = 180,
    ASTRAY_TICKS = 180, /* Off the road or the wrong way round, before the car is set back. */
    SHIELD_TICKS = 120, /* After that, traffic passes through it. */
    CONTACT_TICKS = 30, /* Touches this close together count as one. */
    NOTICE_TICKS = 150,
    HURRY_TICKS = 10 * TICKS_PER_SECOND,
    TRIAL_LAPS = 3,
    PRACTICE_LAPS = 5,

    GHOST_POSE_TICKS = 6,
    GHOST_MAX_POSES = 1800,
};

typedef enum Phase { PHASE_COUNTDOWN, PHASE_RACING, PHASE_COASTING, PHASE_OVER } Phase;
typedef enum Fate { FATE_RACING, FATE_FINISHED, FATE_CRASHED, FATE_OUT_OF_TIME } Fate;
typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

PLAIN_STATE_BEGIN
typedef struct Car {
    Pose pose;
    Place place;
    Fixed speed;       /* Negative in reverse. */
    Fixed climb;       /* Upwards. */
    Fixed lift;        /* Above the ground. */
    Fixed steer;       /* -FIXED_ONE to FIXED_ONE. */
    Fixed sway, surge; /* Smoothed sideways and forward acceleration, for the body's lean. */
    int32_t braking;   /* See brake_lamps. */
    int32_t skidding, scraping, landed; /* In the last step. */
} Car;

typedef struct TrafficCar {
    Place place;
    Fixed speed, cruise;
    int32_t lane, braking;
    int32_t struck_ticks; /* Counts down from a contact. */
} TrafficCar;

/* In road coordinates, so that no value from a file can lie outside the world. */
typedef struct GhostPose {
    uint16_t along; /* Sixteenths of a metre. */
    Angle heading;
    int8_t offset; /* Eighths. */
    uint8_t lift;  /* Sixteenths. */
} GhostPose;

typedef struct Lap {
    int32_t splits[CHECKPOINTS]; /* Ticks to each checkpoint. The last is 0 if there is no lap. */
    GhostPose poses[GHOST_MAX_POSES];
} Lap;

typedef struct RacerRecord {
    Lap best[TRACK_COUNT];
} RacerRecord;

/* One player's race. */
typedef struct Run {
    Car car;
    Pose camera;
    int32_t bonnet_view;
    Fate fate;
    Fixed progress; /* Along the road from this lap's start line; negative behind it. */
    Fixed left_at;  /* The progress when the car was last on course. */
    int32_t laps_done, checkpoints_done;
    int32_t ticks, lap_ticks, best_lap_ticks, ticks_to_checkpoint;
    int32_t astray_ticks, shield_ticks;
    int32_t hits;
    Fixed top_speed;
    TrafficCar traffic[MAX_TRAFFIC];
} Run;

/* What the last checkpoint had to say. */
typedef struct Notice {
    int32_t ticks_left;
    int32_t checkpoint, split;
    int32_t has_gap, gap; /* Ticks behind the ghost. */
    int32_t is_record;
} Notice;

typedef struct Racer {
    int32_t mode, players, turn;
    Difficulty difficulty;
    int32_t laps, traffic_count;
    Phase phase;
    int32_t phase_ticks, tick;
    Run runs[2];
    Notice notice;
    Lap lap;          /* The one being driven. */
    Lap best_laps[2]; /* Each player's, in this game. */
    RacerRecord record;
    Track track;
    Land land;
    Effects effects;
} Racer;
PLAIN_STATE_END

extern const Game racer_game;

static inline int32_t speed_in_kmh(Fixed speed) {
    return fixed_round(int_abs(speed) * 18 / 5);
}

/* Returns the ticks for which brake lamps are still to shine, so that dabs cannot flash them. */
static inline int32_t brake_lamps(int32_t ticks, bool braking) {
    return braking ? FLASH_GAP_TICKS : int_max(ticks - 1, 0);
}

/* car.c */
typedef struct Driving {
    Fixed steer;
    bool throttle, brake, handbrake;
} Driving;

/* Puts a car at rest, facing along the road. */
void racer_car_place(Car *car, const Track *track, Place place);
void racer_car_drive(Car *car, const Track *track, Driving controls);
/* Moves a car to a nearby place, keeping its speed and heading. */
void racer_car_shove(Car *car, const Track *track, Place place);
/* Returns the turn in one step at full lock to one side (-1 or 1), without the handbrake. */
int32_t racer_car_full_turn(const Car *car, const Track *track, int32_t side);
/* Returns the angle from the road's direction to the car's. */
static inline int32_t car_askew(const Car *car, const Track *track) {
    return angle_between(racer_track_heading(track, car->place.along), (Angle)car->pose.heading);
}
static inline bool car_is_off_road(const Car *car, const Track *track) {
    return int_abs(car->place.offset) > track_edge(track);
}
static inline bool car_faces_backwards(const Car *car, const Track *track) {
    return int_abs(car_askew(car, track)) > QUARTER_TURN;
}
/* Hops of less than the suspension's travel do not count. */
static inline bool car_is_flying(const Car *car) {
    return car->lift > FIXED_ONE / 5;
}

/* camera.c */
/* Moves the camera a share of the way (0 to FIXED_ONE) to where the car's pose wants it. */
void racer_camera_follow(Run *run, const Track *track, Fixed share);

/* traffic.c */
void racer_traffic_start(Run *run, int32_t count, const Track *track);
void racer_traffic_drive(Run *run, int32_t count, const Track *track);
/* Parts the player from any car that they touch. Returns the closing speed of a new contact,
 * which is at least 1, or 0. */
Fixed racer_traffic_collide(Run *run, int32_t count, const Track *track);

/* ghost.c */
static inline int32_t lap_ticks(const Lap *lap) {
    return lap->splits[CHECKPOINTS - 1];
}
/* Copies the laps of a saved record that make sense. */
void racer_ghost_load(RacerRecord *record, const void *saved);
/* Notes the car's pose, if one is due this many ticks into the lap. */
void racer_ghost_note(Lap *lap, int32_t ticks, const Car *car);
/* Keeps a finished lap if it beats the best and is short enough to have all of its poses. */
bool racer_ghost_keep(Lap *best, const Lap *lap);
/* Returns the lap to beat: the other player's best, or else the record. NULL if there is none. */
const Lap *racer_ghost_rival(const Racer *game);
/* Finds where the rival is now. Returns false if it is not on the road. */
bool racer_ghost_pose(const Racer *game, Pose *pose);

/* rules.c */
void racer_start(void *state, const Setup *setup);
void racer_step(void *state, const Pad pads[SEATS], Cues *cues);
Medal racer_medal(const Racer *game, const Run *run);
/* Returns NULL for no medal. */
const char *racer_medal_title(Medal medal);
int32_t racer_percent_done(const Racer *game, const Run *run);

/* feedback.c */
/* Adds the sounds and particles that go with what the car did in this step. */
void racer_feedback_drive(Racer *game, bool throttle, Cues *cues);
void racer_feedback_hit(Racer *game, bool fatal, Cues *cues);
/* Returns the gear, from 1, and how far the engine is through it, 0 to FIXED_ONE. */
int32_t racer_gear(Fixed speed, Fixed *revs);

/* draw.c and bot.c */
void racer_draw(const void *state, Scene *scene);
Buttons racer_autoplay(const void *state, Bot *bot);

/* sounds.c */
typedef struct RacerSounds {
    Sound engine, skid, rumble;
} RacerSounds;
extern const RacerSounds RACER_SOUNDS;
