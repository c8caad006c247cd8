/* Volley. Match, Lives and Practice are the classic modes: two paddles and a ball, on a court that
 * is PONG_WIDTH by PONG_HEIGHT, with side 0 at the left. Rivals and Quad are played in the arena.
 * Every court is shown in the same field, under its scenery. Speeds are in units a tick. */
#pragma once

#include "games/pong/roster.h"
#include "games/pong/show.h"
#include "games/pong/sounds.h"

typedef enum PongMode { PONG_MATCH, PONG_LIVES, PONG_PRACTICE, PONG_RIVALS, PONG_QUAD } PongMode;
enum { PONG_OPTION_POINTS, PONG_OPTION_PAIR, PONG_OPTION_COURT, PONG_OPTION_BAT };

typedef enum PongFeat {
    FEAT_SMASHES,
    FEAT_RALLY,
    FEAT_SPIN_GOALS,
    FEAT_GOLD_GOALS,
    FEAT_PERFECTS,
    FEAT_RIVALS,
    FEAT_SHUTOUTS,
    FEAT_QUAD_WINS,
    FEAT_COUNT
} PongFeat;

enum {
    FIELD_WIDTH = FIXED(960),
    FIELD_HEIGHT = FIXED(540),
    COURT_TOP = FIXED(154),
    COURT_WIDTH = FIXED(780),
    COURT_HEIGHT = FIXED(372),
    QUAD_COURT_WIDTH = FIXED(520),
};

enum {
    PONG_WIDTH = FIXED(800),
    PONG_HEIGHT = FIXED(600),
    PONG_WALL = FIXED(4),
    PONG_BALL = FIXED(12),
    PONG_PADDLE_WIDTH = FIXED(12),
    PONG_PADDLE_HEIGHT = FIXED(96),
    PONG_PADDLE_LEAST_HEIGHT = FIXED(16),
    PONG_PADDLE_SPEED = FIXED(12),
    PONG_FACE_X = FIXED(32) + PONG_PADDLE_WIDTH,
    /* The limits of the ball's centre, and how far from the net it meets a paddle or an end. */
    PONG_BALL_TOP = PONG_WALL + PONG_BALL / 2,
    PONG_BALL_BOTTOM = PONG_HEIGHT - PONG_BALL_TOP,
    PONG_NET_TO_FACE = PONG_WIDTH / 2 - PONG_FACE_X - PONG_BALL / 2,
    PONG_NET_TO_END = PONG_WIDTH / 2 - PONG_WALL - PONG_BALL / 2,
    PONG_ZONES = 8,
    PONG_SERVE_TICKS = 102,
    PONG_RECOIL_TICKS = 6,
    PONG_MISS_TICKS = 24,
    PONG_START_LIVES = 30,
    PONG_RALLY_SHOWN_FROM = 5,
};

PLAIN_STATE_BEGIN
typedef struct PongSide {
    Paddle paddle;
    Fixed height;
    int32_t points; /* The other side's misses. */
    int32_t returns;
    int32_t recoil_ticks;
} PongSide;

typedef struct Pong {
    PongMode mode;
    Difficulty difficulty;
    int32_t players;
    int32_t court; /* In Rivals, the rival too. */
    int32_t court_changes, bat_style;
    uint32_t ticks, score;
    int32_t feats[FEAT_COUNT];

    /* The classic modes. */
    int32_t target; /* A side loses at this many misses. */
    PongSide sides[2];
    Vec ball, velocity;
    int32_t flight; /* Counts the times that the ball has set off towards an end. */
    int32_t rally, flat_returns;
    int32_t serve_ticks;  /* Left of the pause before a serve. */
    int32_t serve_called; /* The receiver has pressed fire. */
    int32_t ended_ticks;  /* Since the last miss of the game. */

    Arena arena;
    Show show;
} Pong;
PLAIN_STATE_END

extern const Game pong_game;

/* Returns -1 for the left side and 1 for the right. */
static inline int32_t pong_outwards(int32_t side) {
    return 2 * side - 1;
}
/* Returns the side that the ball is heading for. */
static inline int32_t pong_receiver(const Pong *game) {
    return game->velocity.x > 0;
}
static inline bool pong_has_paddle(const Pong *game, int32_t side) {
    return side == 0 || game->mode != PONG_PRACTICE;
}
static inline int32_t pong_lives(const Pong *game, int32_t side) {
    return game->target - game->sides[1 - side].points;
}
static inline bool pong_decided(const Pong *game) {
    return pong_lives(game, 0) == 0 || pong_lives(game, 1) == 0;
}
static inline bool pong_match_point(const Pong *game) {
    return game->mode == PONG_MATCH && int_min(pong_lives(game, 0), pong_lives(game, 1)) == 1;
}

PaddleRules pong_paddle_rules(const PongSide *side);
/* Returns the ball's horizontal speed after some hits of a rally. */
Fixed pong_speed(Difficulty difficulty, int32_t hits);
const char *pong_result(const Pong *game);

static inline bool pong_in_arena(const Pong *game) {
    return game->mode >= PONG_RIVALS;
}
/* Tells whether people play a rival. */
static inline bool pong_has_rival(const Pong *game) {
    return game->mode == PONG_RIVALS && !game->arena.versus;
}
static inline const Rival *pong_host(const Pong *game) {
    return &PONG_ROSTER[game->court];
}
static inline void pong_note_feat(Pong *game, PongFeat feat, int32_t value) {
    game->feats[feat] = int_max(game->feats[feat], value);
}

void pong_classic_start(Pong *game, const Setup *setup);
void pong_classic_step(Pong *game, const Pad pads[SEATS], Cues *cues);
void pong_classic_status(const Pong *game, Status *status);
Buttons pong_classic_autoplay(const Pong *game, Bot *bot);

extern const Challenge PONG_CHALLENGES[];
extern const KeyEntry PONG_KEY[];
