/* Marks that stay: scorches, craters, rubble. They lie in the kept layer, so each costs its area
 * once. Keep a Scars among the game's decorations, and zero it with each new place. */
#pragma once

#include "engine/draw/scene.h"

enum { SCARS_MAX = 48 };

typedef enum ScarKind {
    SCAR_SCORCH, /* A soft stain with streaks. It ignores the colour. */
    SCAR_CRATER, /* A pit, with a lit lip of the colour. */
    SCAR_RUBBLE, /* Scattered chips. */
    SCAR_SPLAT,  /* A blot with droplets. */
    SCAR_CRACK,  /* Lines that fork from a point. */
} ScarKind;

typedef struct Scar {
    Vec at;
    Vec radii; /* Make y the smaller on ground that is seen from the side. */
    Color color;
    ScarKind kind;
} Scar;

typedef struct Scars {
    uint32_t added;
    Scar list[SCARS_MAX];
} Scars;

/* Past SCARS_MAX, the oldest goes. */
void scars_add(Scars *scars, Scar scar);
/* Call it after drawing the still ground that they lie on. High contrast leaves them out. */
void scars_draw(const Scars *scars, Scene *scene);
