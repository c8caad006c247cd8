/* A game's modes as tiles, each with its line. Where the lines would not all fit, the selected tile
 * is wider and alone has one. */
#pragma once

#include "app/widgets.h"
#include "engine/game.h"

enum { MODE_TILE_HEIGHT = FIXED(80) };

typedef struct ModeTile {
    const char *title, *about;
    const Picture *icon; /* Optional. */
    int32_t most_players;
    bool untried;
} ModeTile;

typedef struct ModeTiles {
    int32_t count, selected;
    int32_t people; /* A tile with fewer seats warns of it. */
    Color ink;
    Box area; /* One as high as two tiles, or higher, holds two columns. */
    ModeTile list[GAME_MAX_MODES + 1];
} ModeTiles;

/* Returns the mode whose tile lies at a point, or -1. */
int32_t mode_tiles_at(const ModeTiles *tiles, Vec point);
/* `age` counts from the last change of mode. */
void mode_tiles_draw(const ModeTiles *tiles, bool focused, int32_t age, Scene *scene);
