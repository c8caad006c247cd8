/* Words that show over any screen for a while and never wait for a key. */
#pragma once

#include "engine/scene.h"

typedef struct Notices {
    char message[1024]; /* Something to read, such as a wrong option. */
    char note[80];      /* A glance, such as the volume. */
    int32_t message_ticks, note_ticks;
} Notices;

/* Adds lines to the message that is up, if one is. */
void notices_tell(Notices *notices, const char *lines);
/* Replaces the note. */
void notices_note(Notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);
/* Returns whether anything has just gone. */
bool notices_step(Notices *notices);
void notices_draw(const Notices *notices, Scene *scene, Vec canvas);
