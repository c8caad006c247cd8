/* Racer's state and rules. Distances are in metres and speeds in metres a second. */
#pragma once

#include "games/racer/cup.h"
#include "games/racer/land.h"
#include "games/racer/motes.h"

enum { RACER_TRIAL, RACER_PRACTICE, RACER_CUP };
enum { RACER_OPTION_TRACK, RACER_OPTION_CUPS, RACER_OPTION_CAR };

enum {
    RACER_WIDTH = FIXED(960),
    RACER_HEIGHT = FIXED(540),

    OFF_ROAD_SPEED = FIXED(15),
    FATAL_CLOSING_SPEED = FIXED(20), /* On hard. */
    MAX_TRAFFIC = 12,

    COUNTDOWN_TICKS = 180,
    ASTRAY_TICKS = 180, /* Off the road or the wrong way round, before the car is set back. */
    SHIELD_TICKS = 120, /* After that, traffic passes through it. */
    NOTICE_TICKS = 150,
    HURRY_TICKS = 10 * TICKS_PER_SECOND,
    TRIAL_LAPS = 3,
    PRACTICE_LAPS = 5,

    GHOST_POSE_TICKS = 6,
    GHOST_MAX_POSES = 1800,
    SPARSE_STEP = 3, /* A SparseLap keeps one pose in this many. */
    FULL_LAP_TRACKS = TRACK_MESA,
};
#define RACER_FIELD box(0, 0, RACER_WIDTH, RACER_HEIGHT)

typedef enum Phase { PHASE_COUNTDOWN, PHASE_RACING, PHASE_COASTING, PHASE_OVER } Phase;
typedef enum Fate { FATE_RACING, FATE_FINISHED, FATE_CRASHED, FATE_OUT_OF_TIME } Fate;
typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

PLAIN_STATE_BEGIN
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

/* The state has no room for a whole Lap of every track. */
typedef struct SparseLap {
    int32_t splits[CHECKPOINTS];
    GhostPose poses[GHOST_MAX_POSES / SPARSE_STEP];
} SparseLap;

/* The best lap of each track. It is saved, so only ever append to it. */
typedef struct RacerRecord {
    Lap best[FULL_LAP_TRACKS];
    SparseLap sparse[TRIAL_TRACKS - FULL_LAP_TRACKS];
} RacerRecord;

/* One player's trial or practice. */
typedef struct Run {
    Car car;
    Camera camera;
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
    Cup cup;
    Track track;
    Land land;
    Motes motes;
} Racer;
PLAIN_STATE_END

extern const Game racer_game;
extern const Challenge RACER_CHALLENGES[];
extern const KeyEntry RACER_KEY[];
extern const MusicTheme RACER_MAIN_THEME, RACER_LAST_LAP_THEME;

/* Builds a track and its land. */
void racer_place_build(Racer *game, TrackId id, Fixed grip_scale);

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
static inline bool car_faces_backwards(const Car *car, const Track *track) {
    return int_abs(car_askew(car, track)) > QUARTER_TURN;
}

/* traffic.c */
void racer_traffic_start(Run *run, int32_t count, const Track *track);
void racer_traffic_drive(Run *run, int32_t count, const Track *track);
/* Parts the player from any car that they touch. Returns the closing speed of a new contact,
 * which is at least 1, or 0. */
Fixed racer_traffic_collide(Run *run, int32_t count, const Track *track);

/* ghost.c */
/* A kept lap of either kind. With no lap, its splits are NULL. */
typedef struct Ghost {
    const int32_t *splits;
    const GhostPose *poses;
    int32_t pose_ticks;
} Ghost;

static inline int32_t lap_ticks(const int32_t splits[CHECKPOINTS]) {
    return splits[CHECKPOINTS - 1];
}
/* Copies the laps of a saved record that make sense. */
void racer_ghost_load(RacerRecord *record, const void *saved);
/* Notes the car's pose, if one is due this many ticks into the lap. */
void racer_ghost_note(Lap *lap, int32_t ticks, const Car *car);
/* Keep a finished lap if it beats the best and is short enough to have all of its poses. */
bool racer_ghost_keep(Lap *best, const Lap *lap);
bool racer_ghost_record(RacerRecord *record, TrackId track, const Lap *lap);
/* Returns the lap to beat: the other player's best, or else the record. */
Ghost racer_ghost_rival(const Racer *game);
/* Finds where the rival is now. Returns false if it is not on the road. */
bool racer_ghost_pose(const Racer *game, Pose *pose);

/* trial.c and bot.c, for practice too */
void racer_trial_start(Racer *game, const Setup *setup);
void racer_trial_step(Racer *game, const Pad pads[SEATS], Cues *cues);
void racer_trial_status(const Racer *game, Status *status);
Buttons racer_trial_autoplay(const Racer *game, Bot *bot);
Medal racer_medal(const Racer *game, const Run *run);
int32_t racer_percent_done(const Racer *game, const Run *run);

/* cup.c */
void racer_cup_start(Racer *game, const Setup *setup);
void racer_cup_step(Racer *game, const Pad pads[SEATS], Cues *cues);

/* medals.c */
/* Returns the gold time of a trial, or of a lap of practice. */
int32_t racer_gold_ticks(int32_t mode, TrackId track, Difficulty difficulty);
int32_t racer_medal_ticks(int32_t gold_ticks, Medal medal);
/* A time of 0 wins none. */
Medal racer_medal_for(int32_t gold_ticks, int32_t ticks);
/* Returns NULL for no medal. */
const char *racer_medal_title(Medal medal);

/* feedback.c */
/* These add the sounds and motes that go with what happened in this step. */
void racer_feedback_drive(Racer *game, bool throttle, Cues *cues);
void racer_feedback_hit(Racer *game, bool fatal, Cues *cues);
void racer_feedback_music(const Racer *game, Cues *cues);
void racer_feedback_cup(Racer *game, Cues *cues);
/* Returns the gear, from 1, and how far the engine is through it, from 0. */
int32_t racer_gear(Fixed speed, Fixed *revs);

enum { BOOST_COLOR = 0x58f0ff };
static inline uint32_t drift_color(int32_t drift_ticks) {
    return drift_ticks >= DRIFT_GOLD_TICKS ? 0xffc028 : 0x48a8ff;
}

/* draw.c and key.c */
void racer_draw(const void *state, Scene *scene);
void racer_draw_car_choice(Scene *scene, int32_t model);
void racer_draw_track_choice(Scene *scene, int32_t track);

/* sounds.c */
typedef struct RacerSounds {
    Sound engine, skid, rumble, wind;
    Sound charge, pass, strip, kick, boost, ramp, can;
    Sound bump, wall, smash, spin, scorch;
    Sound lap, finish;
} RacerSounds;
extern const RacerSounds RACER_SOUNDS;
