/* Whether anybody is there: what dims an idle screen, and lets an unattended PC go on booting. */
#pragma once

#include "app/controls/mapper.h"
#include "app/notices.h"
#include "app/options/options.h"

typedef struct Attention {
    int32_t ticks;      /* Since the start. */
    int32_t idle_ticks; /* Since anything was held or moved. */
    bool attended;      /* Somebody has used a control in this run. */
    bool dimmed;
    /* Until then: how far a mouse has gone, and where a tablet first was. */
    int32_t mouse_x, mouse_y;
    bool tablet_seen;
    Vec tablet_start;
} Attention;

/* Takes in one step, and counts the timeout down in a note. Returns true once it has run out. */
bool attention_step(Attention *attention, const Input *input, const Nav *nav,
                    const LaunchOptions *options, Notices *notices);
/* Dims the screen after that many idle steps, or never for 0. */
void attention_dim_after(Attention *attention, int32_t ticks);

/* Returns a count of steps with one more, short of overflowing. */
static inline int32_t ticks_after(int32_t ticks) {
    return ticks < INT32_MAX - 1 ? ticks + 1 : ticks;
}
