/* The modes on the wide maze: rush and chase. Both are played against one clock, in stages. A
 * stage of rush is a minute of the night; one of chase is a seat's turn as the firefly. */
#pragma once

#include "engine/kit/boss.h"
#include "engine/kit/ending.h"
#include "engine/kit/hit_stop.h"
#include "engine/kit/round.h"
#include "games/maze/show.h"

enum {
    NIGHT_COLUMNS = 45,
    NIGHT_ROWS = 24,
    NIGHT_CELLS = NIGHT_COLUMNS * NIGHT_ROWS,
    NIGHT_TOP = FIXED(56),
    NIGHT_WIDTH = FIXED(NIGHT_COLUMNS * MAZE_UNITS_PER_CELL),
    NIGHT_HEIGHT = NIGHT_TOP + FIXED(NIGHT_ROWS * MAZE_UNITS_PER_CELL),
    NIGHT_MIDDLE = NIGHT_COLUMNS / 2,
    NIGHT_PITCH = 3, /* Cells from one crossing to the next. */
    NIGHT_DEN_ROW = 7,
    NIGHT_START_ROW = 16,

    NIGHT_HALF_COUNT = 18,
    HALF_COLUMNS = 12,
    HALF_ROWS = 15,
    HALF_MAX_SLEEPERS = 16,

    NIGHT_WATCHES = 5,
    NIGHT_PAUSE_TICKS = 130,
    NIGHT_MAX_MOTHS = 60, /* In all trains together. */
    NIGHT_MAX_BATS = 3,
    NIGHT_MOST_PACE = 50,
    NIGHT_MOST_FLASHES = 6,
    PACE_STEPS = 100, /* To each level of pace. */

    REGROWTH_STEP_TICKS = 3, /* To spread from one crossing to the next. */
    REGROWTH_TICKS = 32,

    CRUMBS_PER_CELL = 4,
    CRUMB = 256, /* Moth.along for each crumb. */
    TRAIN_CRUMBS = 1024,
    MOTH_WAKING_TICKS = 32,
    FRIGHT_WARNING_TICKS = 70,
    CHASER_RISING_TICKS = 45,
    DASH_TICKS = 28,
    DASH_REST_TICKS = 240,
    BAT_WARNING_TICKS = 66,
    BAT_SPEED = FIXED_RATIO(7, 10),
    NIGHT_TOUCH = FIXED_RATIO(3, 4),
    QUEEN_SLAM_RADIUS = FIXED_RATIO(11, 5),
    QUEEN_BITE_RADIUS = FIXED_RATIO(8, 5),
};

/* What the night holds. Each stage adds to it. */
enum {
    WITH_SLEEPERS = 1 << 0,
    WITH_LANTERNS = 1 << 1,
    WITH_WEBS = 1 << 2,
    WITH_MORE_SLEEPERS = 1 << 3,
    WITH_BATS = 1 << 4,
    WITH_QUEEN = 1 << 5,
    WITH_MORE_FLOWERS = 1 << 6,
    WITH_SECOND_TRAIL = 1 << 7,
};

typedef struct NightStage {
    const char *hour, *news;
    uint32_t with;
    int32_t chasers;
} NightStage;

/* What the difficulty changes. */
typedef struct NightRules {
    int32_t lives, flashes, more_chasers;
    int32_t first_pace;
    int32_t least_speed, top_speed; /* Tenths of a cell a second, at no pace and at the most. */
    int32_t closing_speed;          /* Percent of that, for a train that has caught up. */
    int32_t chaser_speed;           /* Percent of a firefly's. */
    int32_t fright_ticks;
    int32_t slow_ticks; /* Of slow motion in a close call. */
    int32_t bat_ticks;  /* Between two. */
    int32_t queen_percent;
} NightRules;

typedef enum SleeperKind { SLEEPER_NONE, SLEEPER_MOTH, SLEEPER_LANTERN } SleeperKind;
typedef enum QueenAction { QUEEN_SLAMS, QUEEN_CALLS_BATS, QUEEN_BROODS } QueenAction;

PLAIN_STATE_BEGIN
typedef struct Sleeper {
    Vec at;
    SleeperKind kind;
} Sleeper;

typedef struct Half {
    Sleeper sleepers[HALF_MAX_SLEEPERS];
    int32_t pollen; /* With none left, its gem waits in the other half. */
} Half;

/* Decoration: a new half is seen to spread outwards, over what was there before. */
typedef struct Regrowth {
    uint8_t old_tiles[NIGHT_CELLS];
    int32_t ticks_left;
} Regrowth;

typedef struct Moth {
    Vec at, perch;
    Vec fluttered; /* Where it is seen, which is at most a tick behind. */
    int32_t along; /* How far along its firefly's way it is. */
    int32_t waking_ticks;
    SleeperKind kind;
} Moth;

/* Moths follow exactly the way that their firefly took, which it marks with crumbs. */
typedef struct Train {
    Vec crumbs[TRAIN_CRUMBS];
    int32_t crumb_count;
    Fixed since_crumb;
    Moth moths[NIGHT_MAX_MOTHS]; /* The nearest first. */
    int32_t count;
    int32_t scared; /* By a flower: it stands still, to be eaten. */
    int32_t dazzled_ticks;
} Train;

typedef struct NightFly {
    Flier body;
    int32_t present;
    int32_t out_ticks, shield_ticks, web_ticks;
    int32_t flashes;
    Train train;
} NightFly;

typedef struct NightChaser {
    Flier body;
    int32_t present;
    int32_t seat;       /* Who plays it, or -1. */
    int32_t away_ticks; /* It flies home, and rises there. Until then it is harmless. */
    int32_t frightened;
    int32_t dash_ticks; /* Counts down from DASH_REST_TICKS. */
} NightChaser;

typedef struct Bat {
    Vec at;
    Direction heading;
    int32_t present, warning_ticks;
} Bat;

typedef struct Queen {
    Boss boss;
    Vec at, mark;
    int32_t dazed, beaten;
} Queen;

/* What one flower has caught. */
typedef struct Feast {
    int32_t ticks, whole_ticks;
    int32_t count, moths, points;
    int32_t untold; /* Moths have been eaten, and their total is yet to be shown. */
    Vec at;
} Feast;

typedef struct Night {
    Random rng;
    Difficulty difficulty;
    int32_t chase, party;
    int32_t seats, people, glow;
    Round round;
    HitStop stop;
    int32_t stage, stage_count, stage_ticks, pause_ticks;
    int32_t ending_ticks, over;
    uint32_t scores[SEATS];
    int32_t lives, deaths;
    int32_t pace; /* In PACE_STEPS. */
    int32_t streak, gems, halves_laid, first_half;
    int32_t slow_ticks, slow_rest_ticks, bat_ticks;
    int32_t longest_feast, top_pace;
    Feast feast;
    uint8_t tiles[NIGHT_CELLS];
    Half halves[2];
    NightFly flies[SEATS];
    NightChaser chasers[MAZE_CHASERS];
    Bat bats[NIGHT_MAX_BATS];
    Queen queen;
    MazeShow show;
    Regrowth regrowths[2];
} Night;
PLAIN_STATE_END

#define NIGHT_GRID ((Grid){NIGHT_COLUMNS, NIGHT_ROWS, .wraps = true})

static inline LaneMap night_map(const Night *night) {
    return (LaneMap){night->tiles, NIGHT_GRID, NIGHT_TOP};
}
static inline Vec night_on_field(Vec at) {
    return lanes_on_field((LaneMap){.top = NIGHT_TOP}, at);
}
/* Returns where the count of the train is shown, on the hedge below the landmark. */
static inline Vec night_tally_place(void) {
    return night_on_field(vec(FIXED(NIGHT_MIDDLE), FIXED(NIGHT_START_ROW + 3) - FIXED_ONE / 6));
}
static inline bool night_near(Vec a, Vec b, Fixed reach) {
    return vec_within(lanes_gap(NIGHT_GRID, a, b), reach);
}
static inline bool night_is_team(const Night *night) {
    return !night->chase && !night->party;
}
static inline bool night_is_dawn(const Night *night) {
    return night_is_team(night) && night->lives > 0 && round_ticks_left(&night->round) == 0;
}
static inline bool fly_is_flying(const NightFly *fly) {
    return fly->present && fly->out_ticks == 0;
}
static inline bool night_chaser_is_out(const NightChaser *chaser) {
    return chaser->present && chaser->away_ticks == 0;
}
static inline int32_t night_pace(const Night *night) {
    return night->pace / PACE_STEPS;
}
static inline Color night_ink(const Night *night, int32_t seat) {
    return maze_firefly_ink(night->glow, night->seats, seat);
}

/* night.c */
void night_start(Night *night, const Setup *setup, bool chase, int32_t glow);
void night_step(Night *night, const Pad given[SEATS], Cues *cues);
void night_status(const Night *night, Status *status);
const NightRules *night_rules(const Night *night);
const NightStage *night_stage(const Night *night);
/* Returns which of the five gardens it is played in. */
int32_t night_place(const Night *night);
/* Returns a firefly's speed in cells a tick, with any slow motion. */
Fixed night_speed(const Night *night);
void night_earn(Night *night, int32_t seat, int32_t points, Cues *cues);
void night_change_pace(Night *night, int32_t steps);
Ending night_ending(const Night *night);

/* halves.c */
extern const char NIGHT_HALVES[NIGHT_HALF_COUNT][HALF_ROWS][HALF_COLUMNS + 1];

/* night_garden.c */
void night_garden_start(Night *night);
/* Lays the next half, on the left (0) or the right, and moves anyone out of its hedges. */
void night_lay_half(Night *night, int32_t side);
/* The same, for players to watch. */
void night_regrow_half(Night *night, int32_t side);
void night_regrowth_step(Night *night);
/* Returns how many ticks ago a half's regrowth passed a column: below 0 if it has yet to. */
int32_t night_regrowth_age(const Night *night, int32_t x);
Vec night_gem_place(int32_t side);
/* Returns the crossing that is nearest to a place. */
Vec night_crossing(Vec at);

/* night_flies.c */
void night_fly_start(Night *night, int32_t seat);
void night_fly_step(Night *night, int32_t seat, const Pad *pad, Cues *cues);
/* Tells whether it was caught, which a shield prevents. */
bool night_fly_hurt(Night *night, int32_t seat, Cues *cues);
/* Returns the seat of the flying firefly that is nearest to a place, or -1. */
int32_t night_nearest_fly(const Night *night, Vec at);
void night_feast_step(Night *night, Cues *cues);
/* Scores the next catch of this flower, and returns its points. */
int32_t night_feast_add(Night *night, int32_t seat, Vec at, Cues *cues);

/* night_train.c */
void train_start(Train *train, Vec at);
void train_mark(Train *train, Vec at, Fixed distance);
/* Returns false if the train is being eaten, or the night has no room for another moth. */
bool night_train_join(Night *night, int32_t seat, Sleeper sleeper);
void night_train_step(Night *night, int32_t seat, Cues *cues);
int32_t night_moth_count(const Night *night);
bool night_has_scared_moths(const Night *night);
/* Tells whether it is catching up with a firefly that has stopped. */
bool train_closes(const Train *train);
static inline bool train_stings(const Train *train) {
    return !train->scared && train->dazzled_ticks == 0;
}

/* night_chasers.c */
void night_chaser_start(Night *night, ChaserName name, int32_t seat);
void night_chaser_send_home(NightChaser *chaser);
/* For the rest of the stage, or until somebody steers. */
void night_chasers_keep_home(Night *night);
void night_chasers_step(Night *night, const Pad pads[SEATS], Cues *cues);
Color night_chaser_ink(const Night *night, ChaserName name);

/* night_sky.c */
extern const BossPlan QUEEN_PLAN;
void night_queen_start(Night *night);
void night_queen_daze(Night *night);
bool night_queen_aims(const Queen *queen);
void night_sky_step(Night *night, Cues *cues);

/* night_bot.c */
Buttons night_autoplay(const Night *night, Bot *bot);
