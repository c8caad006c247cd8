/* Random shapes of every kind, for the renderer's property tests and its fuzzer. */
#pragma once

#include "engine/draw/scene.h"
#include "engine/maths/random.h"

enum { DOODLE_CORNERS = 7 };

typedef enum DoodleKind {
    DOODLE_RECT,
    DOODLE_ROUND_RECT,
    DOODLE_FRAME,
    DOODLE_DISC,
    DOODLE_RING,
    DOODLE_LINE,
    DOODLE_OUTLINE,
    DOODLE_ARC,
    DOODLE_POLYGON,
    DOODLE_TEXT,
    DOODLE_VIEWPORT,
    DOODLE_GLOW,
    DOODLE_GLOW_PATH,
    DOODLE_SHADOW,
    DOODLE_STAMP,
    DOODLE_TURNED_PICTURE,
    DOODLE_COVER,
    DOODLE_WINDOW,
    DOODLE_MESH,
    DOODLE_SPRITE,
    DOODLE_FACET,
    DOODLE_KINDS
} DoodleKind;
typedef enum DoodlePaint {
    DOODLE_PLAIN,
    DOODLE_LINEAR,
    DOODLE_VERTICAL,
    DOODLE_RADIAL,
    DOODLE_PAINTS
} DoodlePaint;
typedef enum DoodlePlane { DOODLE_FRONT, DOODLE_STILL, DOODLE_BACKDROP, DOODLE_PLANES } DoodlePlane;

typedef struct Doodle {
    int32_t kind;
    uint16_t paint, plane;
    Color color;
    Vec centre;
    Fixed size, width;
    Vec corners[DOODLE_CORNERS];
} Doodle;

/* Returns a shape in or near an 800 by 600 picture. Its corners never cross. */
Doodle doodle_make(Random *rng);
void doodle_draw(const Doodle *doodle, Scene *scene);
