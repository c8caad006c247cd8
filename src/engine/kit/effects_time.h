/* What effects.c and effects_draw.c share. */
#pragma once

#include "engine/kit/effects.h"

enum { AWARD_RISE_TICKS = 24 }; /* To rise by its own size. */
enum { PARTICLE_DRAG = 32 };    /* It loses one part in this many of its speed at each tick. */
/* A flash keeps its slot for FLASH_GAP_TICKS, and shows for the first of them. */
enum { FLASH_SHOWN_TICKS = 10, RING_TICKS = 20, AWARD_TICKS = 45 };

static inline TextStyle award_style(const Award *award) {
    return (TextStyle){award->size, award->color, ALIGN_CENTRE, .heavy = true};
}

/* Returns the room that an award takes. */
static inline Box award_box(const Award *award) {
    return box_around(award->at,
                      scene_text_width(award_style(award), award->text) + award->size / 2,
                      award->size * 3 / 2);
}
