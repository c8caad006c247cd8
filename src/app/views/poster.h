/* A game's poster as the backdrop of its title card and of the pages behind that. */
#pragma once

#include "engine/game.h"

/* It is dimmed, and more at the left and the foot, where text stands on it. */
void poster_draw(const Game *game, Scene *scene);
/* The game's logo, kept in the layer. */
void poster_draw_logo(const Game *game, Scene *scene, Box area);
/* The game's cover on a box that stands in a room, as scenery. A small room stays empty. */
void poster_draw_box(const Game *game, Scene *scene, Box room);
