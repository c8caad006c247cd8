/* A still night sky, the same in every frame. */
#pragma once

#include "engine/draw/scene.h"

/* Returns where the star with a number stands in a sky. */
Vec sky_star_place(int32_t number, Box sky);
void sky_star_draw(Scene *scene, int32_t number, Vec at);
/* Draws the stars numbered below `count`. */
void sky_draw(Scene *scene, Box sky, int32_t count);
