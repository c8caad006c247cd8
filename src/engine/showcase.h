/* Draws what a game's descriptor gives the shell. Where a game lacks a picture, a plain one in its
 * colour stands in. These draw in whichever layer the caller has chosen. */
#pragma once

#include "engine/game.h"

/* The cover with the logo on it. The area should be 3:4. */
void showcase_cover(const Game *game, Scene *scene, Box area);
/* As large as fits in the middle of an area. */
void showcase_logo(const Game *game, Scene *scene, Box area);
/* Fills an area of any shape. */
void showcase_poster(const Game *game, Scene *scene, Box area);
/* The picture of a key's entry, as large as fits in an area. */
void showcase_key_picture(const KeyEntry *entry, Scene *scene, Box area);
