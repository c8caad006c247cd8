/* The output stream: a ring of sound that the controller plays round and round.
 *
 * Hardware cannot be told to stop where the sound ends. So the ring is over five seconds long,
 * and all zeros but for the 50 ms in front of the play position, which end in a fade. If the
 * program freezes, even with interrupts off, what follows is silence. A Stream starts as zeros. */
#pragma once

#include "drivers/sound/hda_link.h"
#include "engine/sound/synth.h"

/* Positions count blocks of the ring. */
typedef struct Stream {
    Dma dma;
    uint32_t registers;
    bool running;
    int32_t cleared;        /* While it is being prepared. */
    bool sounding;          /* The ring is not all zeros, and the next three are valid. */
    int32_t oldest, cursor; /* The sound lies between these, and its fade after the cursor. */
    int32_t quiet_blocks;   /* How many of the last blocks were silence. */
    uint32_t last_position; /* In bytes. */
    int32_t writes_unmoved;
} Stream;

/* The longest that sound goes on after a write. */
enum { STREAM_DRAIN_US = 60000 };

bool stream_allocate(Stream *stream, const Link *link);
/* Clears a part of the ring, and returns true once all of it is clear. */
bool stream_prepare(Stream *stream);
/* Starts playing silence. */
bool stream_start(Stream *stream, Link *link);
/* Mixes about a step's worth. In silence it touches nothing. Returns false if the controller has
 * stopped playing. */
bool stream_write(Stream *stream, const Link *link, Synth *synth);
/* Forgets what was mixed, so that it cannot come round again. */
void stream_clear(Stream *stream);
void stream_stop(Stream *stream, Link *link);
