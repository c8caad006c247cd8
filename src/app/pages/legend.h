/* A game's controls, with the keys and buttons that work them right now. The directions are drawn
 * as they lie on the keyboard or the gamepad. */
#pragma once

#include "app/controls/mapper.h"
#include "app/controls/names.h"
#include "app/session.h"

enum { KEY_RUN_MOST = 4 };

/* Some keys, side by side. */
typedef struct KeyRun {
    int32_t count;
    Label keys[KEY_RUN_MOST];
    bool either; /* Any one will do, and "or" stands between them. */
    bool keypad; /* "Num" stands once before them all. */
} KeyRun;

/* The brief form is narrow: it wraps long lines, and leaves out a lone player's second keys. */
typedef enum LegendForm { LEGEND_FULL, LEGEND_BRIEF } LegendForm;

/* Returns the box that the legend takes in a room, from the same corner. */
Box legend_place(const Mapper *mapper, const Session *session, LegendForm form, Box room);
/* As large as fits in the middle of a place. */
void legend_draw(const Mapper *mapper, const Session *session, LegendForm form, Scene *scene,
                 Box place);

/* Returns what works some buttons on the device that a lone player is using. */
KeyRun legend_keys_in_use(const Mapper *mapper, Buttons buttons);
/* The same for one of several players. It is empty for a seat with no controller. */
KeyRun legend_keys_of_seat(const Mapper *mapper, int32_t seat, Buttons buttons);
Fixed key_run_width(const KeyRun *run);
/* `at` is the middle of its left side. */
void key_run_draw(const KeyRun *run, Color ink, Scene *scene, Vec at);
