/* Runs the whole app for the tests of its rules. */
#pragma once

#include "app/state.h"
#include "engine/draw/shapes.h"
#include "games/lander/sounds.h"
#include "tests/support/check.h"
#include "tools/dev/rig.h"

enum { SECOND = TICKS_PER_SECOND, A_GAMEPAD = 0x045e028e };

extern Rig rig;

#define assert_screen(name) assert_string_equal(rig.view.screen, name)
#define assert_shows(text) assert_true(shows(text))
#define assert_hides(text) assert_false(shows(text))
#define TAP(...) tap_all((const uint8_t[]){__VA_ARGS__, 0})

/* Starts with nothing saved, at 800x600, where a unit is a pixel, and takes one step. */
void start(const char *command_line);
/* The same, with what has been saved. */
void start_again(const char *command_line);
void wait_steps(int32_t steps);
void tap_all(const uint8_t *keys);
/* Moves down to the row with this label. */
void select_row(const char *label);
void choose_row(const char *label);
/* Expects a row to show, and to have this choice picked. */
void assert_picked(const char *label, const char *choice);
/* Moves the pointer there and clicks. */
void click_at(Vec point);
void click_row(const char *label);
void click_hint(const char *action);

/* Draws the screen. */
const Scene *drawn(void);
/* Tells whether the screen's words, run together with a space after each line, hold a text. */
bool shows(const char *text);
bool heard(const Sound *sound);
/* Return what --scores and quitting would print. */
const char *listed_scores(void);
const char *last_score(void);

/* A game that reports whatever a test puts in `status`, keeps the pads that it is given, and in
 * each step sounds Soft Landing's shot and its engine, which is held. */
typedef struct Puppet {
    Status status;
    Pad pads[SEATS];
    int32_t steps, fire_presses, clicks;
} Puppet;

/* Puts a puppet in place of the rules of the game in progress. */
Puppet *puppet_take_over(void);
/* Waits until a page that came up by itself takes presses. */
void wait_to_be_heard(void);
/* Presses Q twice, and waits for the last save. */
void quit(void);
/* Ends the game in progress with a score that may be ranked, and waits to be heard. */
void end_game_with(uint32_t score);
