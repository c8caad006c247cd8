/* Words that show on any screen for a while, never wait for a key and cover nothing. */
#pragma once

#include "engine/draw/scene.h"

typedef struct Notices {
    char message[1024];                /* Something to read, such as a wrong option. */
    char note[80];                     /* A glance, such as the volume. */
    int32_t message_ticks, note_ticks; /* Left until each goes. */
    int32_t shown_ticks;               /* Since the message last grew. */
    bool saving;                       /* "Saving" stands in place of the note. */
    uint32_t revision;                 /* It differs after any change that shows. */
} Notices;

/* Adds lines to the message that is up, if one is. */
void notices_tell(Notices *notices, const char *lines);
/* Takes the message down for a player who has moved on, unless it has only just come. */
void notices_dismiss(Notices *notices);
/* Replaces the note. */
void notices_note(Notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);
void notices_drop_note(Notices *notices);
void notices_show_saving(Notices *notices, bool saving);
void notices_step(Notices *notices);

/* The message takes this much of the foot of a screen of that size, and the page shrinks to fit
 * above it. It is 0 while there is none. */
Fixed notices_message_height(const Notices *notices, Vec screen);
void notices_draw_message(const Notices *notices, Scene *scene, Vec screen);
/* It is 0 while there is no note. */
Fixed notices_note_width(const Notices *notices);
void notices_draw_note(const Notices *notices, Scene *scene, Box strip, Align align,
                       bool over_game);
