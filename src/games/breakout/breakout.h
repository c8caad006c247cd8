/* Chisel: a dig through five strata, with a bat and a ball. */
#pragma once

#include "engine/kit/ending.h"
#include "engine/kit/hit_stop.h"
#include "engine/kit/level_map.h"
#include "engine/kit/round.h"
#include "games/breakout/pit.h"
#include "games/breakout/sounds.h"

typedef enum BreakoutMode { BREAKOUT_CAMPAIGN, BREAKOUT_CLASSIC, BREAKOUT_VERSUS } BreakoutMode;
enum { BREAKOUT_OPTION_START, BREAKOUT_OPTION_TOGETHER, BREAKOUT_OPTION_BAT };

enum {
    STRATUM_LEVELS = 8, /* The last is its guardian's. */
    BREAKOUT_LEVELS = STRATUM_COUNT * STRATUM_LEVELS,
    LEVELS_BETWEEN_STARTS = 5,
    BREAKOUT_CLASSIC_WALLS = 2,
    BREAKOUT_MOST_BALLS = 9,
    VERSUS_WINS = 3,
    VERSUS_LINKS_A_ROW = 12,
    VERSUS_WARNING_TICKS = 70,
    MOST_ARCS = 4,
};

enum {
    FEAT_BRICKS,
    FEAT_STRIKES,
    FEAT_CHISELLED, /* The most bricks with one chisel. */
    FEAT_CHAIN,
    FEAT_DEEPEST_GUARDIAN,
    FEAT_LEVELS, /* Different ones, cleared in this run. */
    FEAT_STARS,
    FEAT_CLASSIC_SCORE,
    FEAT_VERSUS_WON,
    FEAT_COUNT
};

typedef enum BreakoutScreen { SCREEN_PIT, SCREEN_MAP, SCREEN_ENDING } BreakoutScreen;

PLAIN_STATE_BEGIN
/* What is saved. */
typedef struct BreakoutRecord {
    int32_t old_level_reached; /* Among the 24 of version 1.0.0, from 1. It is only read. */
    StarRecord stars;
} BreakoutRecord;

typedef struct Versus {
    int32_t wins[2];
    int32_t owed[2], warning_ticks[2]; /* Rows on their way to each pit, and until the next. */
    int32_t links[2];                  /* Of each chain, that have been paid for. */
    int32_t sent[2];
    int32_t press_ticks,
        presses;   /* Until both walls sink by themselves, and how often they have. */
    uint32_t seed; /* Of the rows. */
    int32_t loser; /* Of the bout that has just ended. */
} Versus;

/* Lightning between two bricks. */
typedef struct Arc {
    Vec from, to;
    int32_t ticks_left;
} Arc;

typedef struct Breakout {
    Random rng;
    BreakoutMode mode;
    Difficulty difficulty;
    int32_t people, party, bat_style;
    BreakoutScreen screen;
    int32_t over, ticks;
    int32_t pit_count, turn; /* People who take turns have a pit each. */
    Pit pits[SEATS];
    int32_t furthest;     /* The levels before this one have paid in this run, or were skipped. */
    int32_t stars, bonus; /* For the level just cleared. */
    int32_t ending_ticks;
    int32_t feats[FEAT_COUNT];
    BreakoutRecord record;
    Checkpoint checkpoint;
    LevelMap map;
    Versus versus;
    Round round;
    uint32_t party_scores[SEATS];
    HitStop stop;
    Effects effects;
    Arc arcs[MOST_ARCS];
} Breakout;
PLAIN_STATE_END

typedef enum Obstacle { OBSTACLE_WALL, OBSTACLE_BRICK, OBSTACLE_BAT } Obstacle;

typedef struct BreakoutHit {
    Contact contact;
    Obstacle obstacle;
    Cell cell;   /* Of a brick. */
    int32_t bat; /* Of a bat. */
} BreakoutHit;

typedef struct BreakoutLevel {
    const char *name;
    int32_t par_seconds;
    int32_t old_number; /* Its number in version 1.0.0, or 0. */
    const char *advice; /* Or NULL. */
    const char *rows;   /* See levels.c. */
} BreakoutLevel;

typedef enum PitEvent { PIT_GOES_ON, PIT_BALL_SPENT, PIT_CLEARED } PitEvent;

typedef enum GuardianAction {
    ACT_SPIT,
    ACT_SLAM,
    ACT_BUILD,
    ACT_STRIDE,
    ACT_LUNGE,
    ACT_ICICLES,
    ACT_GALE,
    ACT_DIVE,
    ACT_LOB,
    ACT_BEAM,
} GuardianAction;

/* What a blow takes from a guardian. */
enum { DAMAGE_BOLT = 1, DAMAGE_BALL = 4, DAMAGE_STRIKE = 7, DAMAGE_BLAST = 8, DAMAGE_CHISEL = 12 };

extern const Game breakout_game;
extern const BreakoutLevel BREAKOUT_CLASSIC_WALL, BREAKOUT_CAMPAIGN_LEVELS[BREAKOUT_LEVELS];
extern const DropKind BREAKOUT_CAPSULES[];
extern const int32_t BREAKOUT_POWER_TICKS[POWER_COUNT];
extern const BossPlan BREAKOUT_GUARDIANS[STRATUM_COUNT];
extern const MapPlan BREAKOUT_MAP;
extern const Challenge BREAKOUT_CHALLENGES[];
extern const KeyEntry BREAKOUT_KEY[];

static inline bool breakout_is_classic(const Breakout *game) {
    return game->mode == BREAKOUT_CLASSIC;
}
/* Tells whether it is the campaign proper, and no party round. */
static inline bool breakout_is_dig(const Breakout *game) {
    return game->mode == BREAKOUT_CAMPAIGN && !game->party;
}
/* With several balls in the air, small things make less of a show. */
static inline bool breakout_is_crowded(const Breakout *game, const Pit *pit) {
    return game->mode == BREAKOUT_VERSUS || pit->bat_count > 1;
}
/* How long a cleared level's result has shown. The last pieces have time to fall first. */
static inline int32_t breakout_result_age(const Pit *pit) {
    return pit->phase_ticks - (pit->guarded ? TICKS_PER_SECOND : TICKS_PER_SECOND / 3);
}
/* Feats are for people, and not for the computer that they play against. */
static inline void breakout_feat_reach(Breakout *game, const Pit *pit, int feat, int32_t value) {
    if (pit->first_seat < game->people)
        game->feats[feat] = int_max(game->feats[feat], value);
}

/* pit.c */
void breakout_pit_open(Pit *pit, const PitShape *shape, int32_t first_seat, int32_t bats);
void breakout_phase_enter(Pit *pit, BreakoutPhase phase);
void breakout_rally_clear(Pit *pit);
void breakout_serve_prepare(const Breakout *game, Pit *pit);
PitEvent breakout_pit_step(Breakout *game, Pit *pit, const Pad pads[SEATS], Cues *cues);
void breakout_hit_stop(Breakout *game, int32_t ticks);
/* Hands over to the next player who has a ball and a wall, or ends the game. */
void breakout_turn_pass(Breakout *game);
/* Returns an intensity for the music. */
int32_t breakout_danger(const Pit *pit);

/* wall.c */
Brick breakout_brick_of(char letter);
void breakout_wall_load(Pit *pit, const char *rows);
/* Puts back some of the bricks that a wall has lost. */
void breakout_wall_mend(Breakout *game, Pit *pit, const char *rows, int32_t most);
/* Slides rows, and runs seeds, vents and phantoms. */
void breakout_wall_step(Breakout *game, Pit *pit, Cues *cues);

/* bricks.c */
int32_t breakout_multiplier(const Breakout *game, const Pit *pit);
void breakout_score(Breakout *game, Pit *pit, int32_t points, Cues *cues);
/* Strikes a solid brick once, or for all the hits that it has left. */
void breakout_brick_strike(Breakout *game, Pit *pit, Cell cell, bool outright, Cues *cues);
/* Removes a brick of any kind in a shower of chips, for no points. */
void breakout_brick_crush(Breakout *game, Pit *pit, Cell cell);
void breakout_blast(Breakout *game, Pit *pit, Cell centre, Cues *cues);
/* Returns whether a fuse still burns. */
bool breakout_fuses_step(Breakout *game, Pit *pit, Cues *cues);
bool breakout_nearest_brick(const Pit *pit, Vec to, Cell *nearest);

/* help.c */
bool breakout_is_helping(const Breakout *game, const Pit *pit);
void breakout_help_step(Breakout *game, Pit *pit, Cues *cues);

/* ball.c */
Fixed breakout_ball_speed(const Breakout *game, const Pit *pit);
Vec breakout_ball_motion(const BreakoutBall *ball, Fixed distance);
/* Sends a ball up from a place on a bat of some width. Tells whether that is one of its ends. */
bool breakout_ball_aim(const Breakout *game, BreakoutBall *ball, Fixed offset, Fixed width);
/* Moves a ball to the first thing in its way, or by the whole distance if there is none. */
bool breakout_ball_sweep(const Breakout *game, const Pit *pit, BreakoutBall *ball, Fixed distance,
                         BreakoutHit *hit);
void breakout_ball_reflect(BreakoutBall *ball, Contact contact);
void breakout_ball_meet_brick(Breakout *game, Pit *pit, BreakoutBall *ball, const BreakoutHit *hit,
                              Cues *cues);
/* Adds two more, one to each side of it, while there is room. */
void breakout_ball_split(BreakoutRally *rally, const BreakoutBall *parent);
/* Moves every free ball, and removes those that are lost. */
void breakout_balls_move(Breakout *game, Pit *pit, Fixed distance, Cues *cues);
void breakout_gear_up(BreakoutRally *rally);

/* bat.c */
Fixed breakout_bat_width(const Breakout *game, const Pit *pit, int32_t index);
Box breakout_bat_box(const Breakout *game, const Pit *pit, int32_t bat);
PaddleRules breakout_bat_rules(const Breakout *game, const Pit *pit, int32_t bat);
void breakout_bats_move(const Breakout *game, Pit *pit, const Pad pads[SEATS]);
/* Brings the bats inside their limits, whatever their widths now, and held balls to their bats. */
void breakout_bats_settle(const Breakout *game, Pit *pit);
/* Cracks a bat, or shatters one that is cracked. */
void breakout_bat_hurt(Breakout *game, Pit *pit, int32_t index, Cues *cues);

/* powers.c */
void breakout_capsule_drop(Breakout *game, Pit *pit, Vec at, bool surely);
void breakout_gem_drop(Breakout *game, Pit *pit, Vec at);
void breakout_powers_step(Breakout *game, Pit *pit, const Pad pads[SEATS], Cues *cues);

/* hazards.c */
void breakout_hazard_add(Pit *pit, Hazard hazard);
Box breakout_hazard_box(const Hazard *hazard);
void breakout_hazards_step(Breakout *game, Pit *pit, Cues *cues);
void breakout_critters_step(Breakout *game, Pit *pit, Cues *cues);

/* guardian.c and guardian_body.c */
void breakout_guardian_start(const Breakout *game, Pit *pit);
void breakout_guardian_step(Breakout *game, Pit *pit, Cues *cues);
/* Tells whether a guardian is warning of an action or doing it. */
bool breakout_guardian_does(const Pit *pit, GuardianAction action);
bool breakout_guardian_is_submerged(const Pit *pit);
/* Returns the part that a round thing touches, or -1. */
int32_t breakout_guardian_touched(const Pit *pit, Vec at, Fixed radius);
void breakout_guardian_hit(Breakout *game, Pit *pit, int32_t index, Vec at, int32_t damage,
                           Cues *cues);
void breakout_guardian_meet_ball(Breakout *game, Pit *pit, BreakoutBall *ball, Cues *cues);
/* Gives it the parts that its phase begins with. */
void breakout_guardian_grow(Pit *pit);
void breakout_guardian_pose(Pit *pit);

/* The modes: classic.c, campaign.c, record.c, versus.c and party.c. */
void breakout_classic_start(Breakout *game, const Setup *setup);
void breakout_classic_step(Breakout *game, const Pad pads[SEATS], Cues *cues);
bool breakout_takes_turns(const Setup *setup);
void breakout_campaign_start(Breakout *game, const Setup *setup);
void breakout_campaign_step(Breakout *game, const Pad given[SEATS], Cues *cues);
void breakout_level_enter(Breakout *game, Pit *pit, int32_t level);
int32_t breakout_par_ticks(const Breakout *game, const Pit *pit);
Ending breakout_ending(const Breakout *game);
BreakoutRecord breakout_record_of(const void *progress);
int32_t breakout_levels_open(const BreakoutRecord *record);
int32_t breakout_starts_unlocked(const void *progress);
void breakout_checkpoint_save(Breakout *game);
/* Returns the level to go on from. */
int32_t breakout_checkpoint_load(Breakout *game, const Checkpoint *checkpoint);
bool breakout_accepts(const Checkpoint *checkpoint, const Setup *setup);
void breakout_versus_start(Breakout *game);
void breakout_versus_step(Breakout *game, const Pad pads[SEATS], Cues *cues);
void breakout_versus_status(const Breakout *game, Status *status);
/* Returns how many rows from the top hold the whole of a wall. */
int32_t breakout_wall_depth(const Pit *pit);
void breakout_party_start(Breakout *game, const Setup *setup);
void breakout_party_step(Breakout *game, const Pad pads[SEATS], Cues *cues);

/* strata.c, draw.c and bot.c */
Color breakout_brick_color(Stratum stratum, Brick brick);
void breakout_draw(const void *state, Scene *scene);
Buttons breakout_autoplay(const void *state, Bot *bot);
