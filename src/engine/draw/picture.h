/* Pictures, from SVG files. The build converts every one under src/, and declares it in a header
 * for its game or for the app:
 *
 *     src/games/pong/art/court.svg    #include "art/pong.h"    pong_court
 *     its top-level <g id="net">                               pong_court_net
 *     src/app/art/logo.svg            #include "art/app.h"     app_logo
 *
 * A part has its file's page, so parts that are placed alike fit together. */
#pragma once

#include "engine/draw/scene.h"

typedef struct Picture Picture;

/* Where a picture's page goes. */
typedef struct Placing {
    Vec at;       /* Its middle. */
    Fixed width;  /* Below 0, it is mirrored. */
    Fixed height; /* 0 keeps its shape. */
    Angle angle;
    /* A small picture moves by whole pixels, turns in fine steps, and is kept rasterised. This
     * draws it afresh where it lies: for one that drifts slowly or changes size every frame. */
    bool smooth;
    /* Unless 0, the angle is rounded to one of this many: for a large picture that turns. */
    uint8_t turn_steps;
} Placing;

typedef struct Tint {
    Color ink;   /* Unless 0, replaces the file's currentColor: a player's colour, say. */
    Color color; /* Every colour is mixed towards this, by `amount`: a flash, or haze. */
    Fixed amount;
    Fixed faded; /* 0 to FIXED_ONE. */
} Tint;

#define UNTINTED ((Tint){0})

void scene_picture(Scene *scene, const Picture *picture, Placing placing, Tint tint);
/* As large as fits in the middle of an area: a logo. */
void scene_picture_fit(Scene *scene, const Picture *picture, Box area, Tint tint);
/* Fills an area of any shape, and is clipped to it. Parts keep to the edges that the file names
 * with data-anchor. */
void scene_picture_cover(Scene *scene, const Picture *picture, Box area, Tint tint);
/* Covers the screen with a picture, in the backdrop layer. */
void scene_backdrop(Scene *scene, const Picture *picture);

/* Returns the height of a picture's page at some width. */
Fixed picture_height(const Picture *picture, Fixed width);
