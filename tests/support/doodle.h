/* Random shapes of every kind, for the renderer's property tests and its fuzzer. */
#pragma once

#include "engine/draw/scene.h"
#include "engine/maths/random.h"

enum { DOODLE_KINDS = 12, DOODLE_CORNERS = 7 };

typedef struct Doodle {
    int32_t kind;
    Color color;
    Vec centre;
    Fixed size, width;
    Vec corners[DOODLE_CORNERS];
} Doodle;

/* Returns a shape in or near an 800 by 600 picture. Its corners never cross. */
Doodle doodle_make(Random *rng);
void doodle_draw(const Doodle *doodle, Scene *scene);
