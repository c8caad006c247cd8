/* The rules of the arena, as its files share them. */
#pragma once

#include "engine/kit/ending.h"
#include "games/pong/pong.h"

enum {
    INTRO_TICKS = 200,
    SERVE_TICKS = 62,
    NEW_ACT_TICKS = 120, /* A serve that follows a change of the court waits this long. */
    RESULT_CARD_TICK = 70,
    MOST_LIVES = 5,
};

/* ball.c */
/* Returns the speed of a plain return now. */
Fixed pong_pace(const Pong *game);
/* Returns a new ball that waits in the middle, or NULL if there is no room for one. */
Ball *pong_serve(Pong *game, Side towards, int32_t wait_ticks);
/* Adds a ball that leaves another at the opposite angle. */
void pong_split_ball(Pong *game, const Ball *ball, Side from);
void pong_clear_balls(Arena *arena);
int32_t pong_ball_count(const Arena *arena);
/* One tick of flight, with nothing in the way. */
void pong_ball_fly(const Arena *arena, Ball *ball);
/* Tells whether the ball has reached a side. */
bool pong_ball_is_out(const Arena *arena, const Ball *ball, Side side);
void pong_ball_rebound(const Arena *arena, Ball *ball, Side side);
bool pong_ball_is_hidden(const Ball *ball);
/* One tick of a rally. */
void pong_play(Pong *game, Cues *cues);

/* bats.c */
Bat pong_new_bat(Side side, int32_t seat, Fixed depth, Fixed length, Fixed top_speed);
PaddleRules pong_bat_rules(const Arena *arena, const Bat *bat);
void pong_step_bats(Pong *game, const Pad pads[SEATS], Cues *cues);
/* Sends the ball back if a bat meets it. `before` is where it was a tick ago. */
void pong_meet_bats(Pong *game, Ball *ball, Vec before, Cues *cues);
/* Returns the ticks until a ball reaches a bat's face at its present speed, or INT32_MAX. */
int32_t pong_ticks_to_bat(const Ball *ball, const Bat *bat);
int32_t pong_swing_ticks(const Pong *game, const Bat *bat);
/* Returns what a side's full meter will fire. */
Shot pong_special(const Pong *game, Side side);
void pong_charge(Pong *game, Side side, int32_t amount, Cues *cues);
/* Tells whether a bat, which may be NO_ONE, earns points and medals. */
bool pong_earns(const Pong *game, int32_t bat);
void pong_reward(Pong *game, int32_t bat, int32_t points);

/* fixtures.c */
void pong_lay_out(Pong *game, const char *layout);
void pong_step_fixtures(Arena *arena);
/* Returns what belts and wells add to the velocity at a place. */
Vec pong_pull(const Arena *arena, Vec at);
void pong_meet_fixtures(Pong *game, Ball *ball, Cues *cues);

/* gifts.c */
extern const DropKind PONG_GIFTS[];
void pong_step_gifts(Pong *game);
void pong_meet_gifts(Pong *game, const Ball *ball, Cues *cues);

/* brain.c */
/* Returns the buttons for a bat that the game itself plays. */
Buttons pong_think(Pong *game, Bat *bat);
Buttons pong_arena_autoplay(const Pong *game, Bot *bot);

/* rivals.c */
void pong_rivals_start(Pong *game, const Setup *setup);
void pong_rivals_step(Pong *game, const Pad pads[SEATS], Cues *cues);
void pong_rivals_goal(Pong *game, const Ball *ball, Side side, Cues *cues);
/* Moving is taught first: the smash waits for a match's first return or goal. */
bool pong_smash_is_due(const Pong *game);
void pong_rivals_status(const Pong *game, Status *status);
int32_t pong_rivals_target(const Pong *game);
/* Returns the side that has won the match, or NO_ONE. */
int32_t pong_rivals_winner(const Pong *game);
Ending pong_ending(const Pong *game);

/* perks.c */
void pong_open_perks(Pong *game);
Stall pong_perk_stall(const Pong *game);
/* Tells whether everyone has chosen. */
bool pong_step_perks(Pong *game, const Pad pads[SEATS], Cues *cues);

/* checkpoint.c */
void pong_save_checkpoint(Pong *game);
void pong_load_checkpoint(Pong *game, const Checkpoint *checkpoint);
bool pong_accepts(const Checkpoint *checkpoint, const Setup *setup);

/* quad.c */
void pong_quad_start(Pong *game, const Setup *setup);
void pong_quad_step(Pong *game, const Pad pads[SEATS], Cues *cues);
void pong_quad_goal(Pong *game, const Ball *ball, Side side, Cues *cues);
void pong_quad_status(const Pong *game, Status *status);
int32_t pong_quad_lives(const Pong *game, Side side);
const char *pong_quad_result(const Pong *game);
