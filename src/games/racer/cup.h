/* The cup: eight cars race at once. They drive in road coordinates, so a car always faces forwards,
 * and a bend pulls it outwards. Distances are in metres and speeds in metres a second. */
#pragma once

#include "engine/kit/ending.h"
#include "engine/kit/offers.h"
#include "engine/kit/round.h"
#include "games/racer/vehicle.h"

enum {
    DRIVERS = 8,
    CUPS = 3,
    OPEN_CUPS = 2, /* A run goes on to the last cup only for one who has won these. */
    RACES_A_CUP = 3,
    RACES = CUPS * RACES_A_CUP,
    OPEN_RACES = OPEN_CUPS * RACES_A_CUP,
    PODIUM_PLACES = 3,
    MAX_ROWS = 28,

    /* Any faster, and the kerbs would flash over three times a second. */
    FASTEST = FIXED(71),
    FULL_SLIDE = FIXED(10), /* Sideways, at full lock. */
    MAX_CANS = 3,
    DRIFT_BLUE_TICKS = 40,
    DRIFT_GOLD_TICKS = 95,
    SPIN_TICKS = 48,
    TOW_TAKES_TICKS = 20, /* In a car's wake, before it pulls. */
    TOW_REACH = FIXED(34),
    VENT_CYCLE_TICKS = 210,
    VENT_WARNING_TICKS = 60,
    VENT_BURNING_TICKS = 80,

    GRID_TICKS = 240,
    LIGHTS_TICKS = 180, /* The last of those. */
    NEWS_TICKS = 90,
    MOVED_TICKS = 45,
    CLOSING_TICKS = 40 * TICKS_PER_SECOND, /* From the winner's flag to the end of the race. */
    SCORE_PER_POINT = 1000,
};

enum { CUPS_ALL, CUPS_SUN, CUPS_MOON, CUPS_STAR };
typedef enum CupPhase {
    CUP_GRID,
    CUP_RACING,
    CUP_RESULTS,
    CUP_TUNING,
    CUP_PODIUM,
    CUP_OVER
} CupPhase;

/* Checkpoints hold these in this order. */
enum {
    TUNING_ENGINE,
    TUNING_DRIFT,
    TUNING_CANS,
    TUNING_TYRES,
    TUNING_SCOOP,
    TUNING_BAR,
    TUNING_COUNT
};
enum { TUNING_CARDS = 3, MOST_TUNING_LEVEL = 3, CRATE_PROOF_WEIGHT = 24 };

/* What lies in a lane, as a course's rows write it. */
typedef enum Feature {
    FEATURE_NONE = '.',
    FEATURE_STRIP = '>',
    FEATURE_CAN = '+',
    FEATURE_RAMP = '/',
    FEATURE_CRATE = '#',
    FEATURE_SAND = 's',
    FEATURE_OIL = 'o',
    FEATURE_ICE = 'i',
    FEATURE_VENT = 'v',
    FEATURE_NEEDLE = 'n',
} Feature;

typedef struct Row {
    int16_t span; /* 0 ends the list. A span is 12 m. */
    char lanes[LANES + 1];
} Row;

typedef struct Course {
    TrackId track;
    const char *title;
    int32_t laps;
    int32_t gold_ticks;
    const char *tip; /* Says what is new here. */
    const Row *rows;
} Course;

typedef struct Handling {
    Fixed top_speed;
    Fixed grip;        /* The sideways m/s^2 that full lock just holds. */
    Fixed rough_speed; /* The most on a verge or in sand. */
    int32_t weight, can_ticks;
    int32_t kick_bonus, tow_bonus; /* Percent. */
} Handling;

typedef struct Rival {
    const char *name;
    ModelId model;
    uint32_t paint, stripe;
    int32_t skill; /* With luck, and being at home, it sets the order in which they start. */
    TrackId home;
    bool blocks; /* Moves across a person who is close behind. */
} Rival;

extern const Course racer_courses[RACES];
extern const char *const racer_cup_titles[CUPS];
extern const Handling racer_handlings[RACING_MODELS];
extern const Rival racer_rivals[DRIVERS - 1];
extern const int32_t racer_points[DRIVERS];

typedef enum News {
    NEWS_NONE,
    NEWS_ROCKET_START,
    NEWS_DRIFT_KICK,
    NEWS_SUPER_KICK,
    NEWS_BIG_AIR,
    NEWS_BARGE,
    NEWS_LAP,
    NEWS_LAST_LAP,
    NEWS_THREADED,
} News;

/* What befell a car in one step, for its sounds and sparks. */
enum {
    EVENT_BOOST = 1 << 0,
    EVENT_KICK = 1 << 1,
    EVENT_STRIP = 1 << 2,
    EVENT_CAN = 1 << 3,
    EVENT_RAMP = 1 << 4,
    EVENT_SMASH = 1 << 5,
    EVENT_SPIN = 1 << 6,
    EVENT_BUMP = 1 << 7,
    EVENT_WALL = 1 << 8,
    EVENT_PASS = 1 << 9,
    EVENT_LAP = 1 << 10,
    EVENT_FINISH = 1 << 11,
    EVENT_SCORCH = 1 << 12,
};

/* For the challenges. All but the last four are the best of one race. */
enum {
    FEAT_PLACES_GAINED,
    FEAT_KICKS,
    FEAT_TOW_SECONDS,
    FEAT_CLEAN_WIN,
    FEAT_TRIAL_MEDAL,
    FEAT_WINS,
    FEAT_GOLD_TIMES,
    FEAT_CUPS,
    FEATS,
};

typedef struct Intent {
    Fixed steer;
    bool brake, drift, boost;
} Intent;

PLAIN_STATE_BEGIN
/* What a driver that is no person means to do. */
typedef struct Pilot {
    int32_t lane;
    int32_t wait_ticks; /* Until it next picks one. */
} Pilot;

typedef struct Driver {
    Car car; /* Of its pose, the rules keep only the height, as if in the middle lane. */
    ModelId model;
    Handling handling;
    Fixed progress;                            /* From the start line, over all laps. */
    Fixed slide;                               /* Its speed to the right. */
    Fixed pace;                                /* Its share of the top speed. */
    Fixed cans;                                /* Of boost, whole and in part. */
    int32_t yaw;                               /* How far its body points right of the road. */
    int32_t drift;                             /* -1 or 1, the way that it is drifting, or 0. */
    int32_t drift_ticks, tow_ticks, air_ticks; /* These count up, */
    int32_t boost_ticks, spin_ticks, contact_ticks, ice_ticks; /* and these down. */
    int32_t in_sand;
    int32_t row_met;  /* The last whose middle it passed, from 1. */
    int32_t took_can; /* There. */
    int32_t launch_tried;
    int32_t laps_done, finish_ticks;
    int32_t position, grid_position; /* From 0. */
    int32_t last_move,
        moved_ticks; /* Places gained at the last change, and a count down from it. */
    int32_t kicks, towed_ticks, touches;
    uint32_t events;
    News news;
    int32_t news_ticks;
    Pilot pilot;
} Driver;

/* Where tyres have marked a span, in eighths of a metre from the middle. Zeros are no mark. */
typedef struct Skid {
    int8_t from, to;
} Skid;

typedef struct Cup {
    Random rng;
    int32_t people, seats; /* The first drivers. The rest are rivals. */
    int32_t is_party;
    Difficulty difficulty;
    ModelId model;
    int32_t race, first_race, last_race; /* Among the courses. */
    CupPhase phase;
    int32_t phase_ticks;
    int32_t ticks;                  /* Of this race. */
    int32_t flag_ticks, home_ticks; /* Since the first car finished, and since every person did. */
    Driver drivers[DRIVERS];
    int32_t points[DRIVERS]; /* In this cup. */
    uint32_t scores[SEATS];
    int32_t feats[FEATS];
    int32_t wins[SEATS], cups_won[SEATS], gold_times[SEATS];
    int32_t mended_at[MAX_ROWS][LANES];  /* The tick at which a smashed crate is back. */
    uint8_t rows_by_span[MAX_SPANS + 2]; /* From 1. */
    int32_t tunings[SEATS][TUNING_COUNT], cards[TUNING_CARDS];
    Offers offers;
    Round round;
    Checkpoint checkpoint;
    Camera cameras[SEATS];
    Skid skids[MAX_SPANS];
} Cup;
PLAIN_STATE_END

static inline const Course *cup_course(const Cup *cup) {
    return &racer_courses[cup->race];
}
static inline bool cup_is_on_the_road(const Cup *cup) {
    return cup->phase <= CUP_RACING;
}
/* After a party round's whistle the cars stand as they were, and are still drawn on the road. */
static inline bool cup_is_frozen(const Cup *cup) {
    return cup->is_party && round_ticks_left(&cup->round) == 0;
}
static inline bool cup_ends_with_this_race(const Cup *cup) {
    return cup->race % RACES_A_CUP == RACES_A_CUP - 1;
}
/* Tells whether a podium in this cup leads to another. */
static inline bool cup_leads_on(const Cup *cup) {
    return cup->race < cup->last_race &&
           (cup->race != OPEN_RACES - 1 || cup->feats[FEAT_CUPS] >= OPEN_CUPS);
}
/* Returns NULL for a driver who has a seat. With more seats, the slowest rivals stay at home. */
static inline const Rival *cup_rival(const Cup *cup, int32_t driver) {
    return driver < cup->seats ? NULL : &racer_rivals[driver - cup->seats];
}
static inline bool driver_is_towed(const Driver *driver) {
    return driver->tow_ticks >= TOW_TAKES_TICKS;
}
static inline void driver_boost(Driver *driver, int32_t ticks) {
    driver->boost_ticks = int_max(driver->boost_ticks, ticks);
}
/* What happens after the flag spoils no clean race. */
static inline void driver_touch(Driver *driver, uint32_t event) {
    driver->touches += !driver->finish_ticks;
    driver->events |= event;
}
static inline void driver_tell(Driver *driver, News news) {
    driver->news = news;
    driver->news_ticks = NEWS_TICKS;
}
/* Returns where another car is, from a driver's. */
static inline Place driver_gap(const Driver *from, const Driver *to, const Track *track) {
    return (Place){int_short_way(to->car.place.along - from->car.place.along, track->length),
                   to->car.place.offset - from->car.place.offset};
}
static inline Fixed row_middle(const Row *row) {
    return row->span * SPAN_LENGTH + SPAN_LENGTH / 2;
}
/* Returns how far a vent is through its cycle, which ends with a warning and then the fire. */
static inline int32_t vent_ticks(int32_t race_ticks, int32_t row, int32_t lane) {
    return (race_ticks + (row + lane) * VENT_CYCLE_TICKS / LANES) % VENT_CYCLE_TICKS;
}
static inline bool vent_burns(int32_t ticks) {
    return ticks >= VENT_CYCLE_TICKS - VENT_BURNING_TICKS;
}

/* cup_car.c */
/* Returns the slide to the left that a bend gives a car, without a drift. */
Fixed racer_cup_pull(const Cup *cup, const Driver *driver, const Slice *slice);
/* Returns the wheel with which a car settles to a slide. It may lie beyond full lock. */
Fixed racer_cup_wheel_for(const Driver *driver, Fixed pull, Fixed slide);
void racer_cup_drive(const Cup *cup, Driver *driver, const Track *track, Intent intent);
/* Returns a car's pose, turned to its right by an angle. */
Pose racer_cup_pose(const Driver *driver, const Track *track, int32_t yaw);

/* cup_contact.c */
/* Returns what lies in a lane of a row now. */
Feature racer_cup_feature(const Cup *cup, int32_t row, int32_t lane);
void racer_cup_meet_features(Cup *cup, Driver *driver, const Track *track);
/* Slipstreams and bumps. */
void racer_cup_meet_cars(Cup *cup, const Track *track);

/* cup_pilot.c */
Intent racer_cup_rival_intent(Cup *cup, int32_t driver, const Track *track);
Buttons racer_cup_autoplay(const Cup *cup, const Track *track, Bot *bot);

/* cup_standing.c */
/* Lists the drivers by their points, and then by the last race. */
void racer_cup_standings(const Cup *cup, int32_t order[DRIVERS]);
/* Returns the place, from 0, of the person who stands highest. */
int32_t racer_cup_best_standing(const Cup *cup);
/* Notes the feats that a person can make while the race is on. */
void racer_cup_note_feats(Cup *cup, const Driver *driver);
/* Gives out a finished race's points, scores and feats. */
void racer_cup_award(Cup *cup);
/* Returns what a seat's time in this race adds to its score. */
int32_t racer_cup_time_bonus(const Cup *cup, int32_t seat);
const char *racer_cup_driver_name(const Cup *cup, int32_t driver);
/* Takes a place from 0, and returns "1st" and so on. */
const char *racer_place_title(int32_t place);
Ending racer_cup_ending(const Cup *cup);
void racer_cup_status(const Cup *cup, const Track *track, Status *status);

/* cup_rivals.c */
/* Gives each driver's place on the grid, from 0. */
void racer_cup_draw_grid(Cup *cup, int32_t positions[DRIVERS]);
void racer_cup_set_paces(Cup *cup, const Track *track);

/* tuning.c */
Handling racer_tuned(ModelId model, const int32_t levels[TUNING_COUNT]);
void racer_tuning_open(Cup *cup);
/* Takes a bit for each of one or more seats. A card has a level only if theirs are all the same. */
Stall racer_tuning_stall(const Cup *cup, uint32_t seats);
/* Tells whether everyone has chosen. */
bool racer_tuning_step(Cup *cup, const Pad pads[SEATS], Cues *cues);
Buttons racer_tuning_autoplay(const Cup *cup, int32_t seat);

/* checkpoint.c */
void racer_checkpoint_make(Cup *cup);
void racer_checkpoint_take_up(Cup *cup, const Checkpoint *checkpoint);
bool racer_accepts(const Checkpoint *checkpoint, const Setup *setup);
static inline int32_t cups_first_race(int32_t cups) {
    return cups == CUPS_ALL ? 0 : (cups - CUPS_SUN) * RACES_A_CUP;
}
static inline int32_t cups_last_race(int32_t cups) {
    return cups == CUPS_ALL ? RACES - 1 : cups_first_race(cups) + RACES_A_CUP - 1;
}
