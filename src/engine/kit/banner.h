/* The collection's announcements: READY, a stage's name, a warning. A banner is a dark band with
 * a headline in capitals. The band's area is sent as it comes and as it goes, so it suits a pause;
 * during play, use effects_word. */
#pragma once

#include "engine/draw/scene.h"

typedef struct Banner {
    Vec at;            /* Its middle. */
    Fixed field_width; /* Sets its size, and long text shrinks to fit it. */
    Color ink;
    const char *headline;
    const char *kicker; /* Optional, small and above: "SECTOR 2". */
    const char *detail; /* Optional, and below. */
    bool warning;       /* Edged with hazard stripes, for a boss. */
} Banner;

/* Draws a banner that has been up for some ticks. It opens out over the first 16. */
void banner_show(Scene *scene, Banner banner, int32_t age_ticks);
/* A plain one that stands still. The detail may be NULL. */
void banner_draw(Scene *scene, Vec at, Fixed field_width, Color ink, const char *headline,
                 const char *detail);
