/* Each well is drawn in a viewport of its own, where x counts from its left wall. */
#pragma once

#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "games/blocks/blocks.h"

enum {
    WELL_WIDTH = BLOCKS_WELL_WIDTH,
    WELL_HEIGHT = BLOCKS_SHOWN_ROWS * BLOCKS_CELL,
    WELL_TOP = BLOCKS_FLOOR_Y - WELL_HEIGHT,
    PILLAR_WIDTH = FIXED(20),
};

/* In the order of the option's choices. */
typedef enum TileStyle { STYLE_JEWEL, STYLE_NEON, STYLE_WINDOW, STYLE_PEARL } TileStyle;

enum { LOCK_SHADES = 4 };
typedef enum TileShade {
    SHADE_RESTING,
    SHADE_GHOST,
    SHADE_HINT,
    SHADE_STRUCK,
    SHADE_SPENT,
    SHADE_FALLING, /* And the next few, ever dimmer as it is about to lock. */
} TileShade;

typedef struct TilePaint {
    TileStyle style;
    TileShade shade;
} TilePaint;

/* draw_tiles.c */
void blocks_draw_tile(Scene *scene, Box cell, uint8_t tile, TilePaint paint);
void blocks_draw_piece(Scene *scene, Piece piece, TilePaint paint);
/* Draws a piece that lies flat, around a centre. */
void blocks_draw_waiting_piece(Scene *scene, PieceKind kind, Vec centre, Fixed cell,
                               TilePaint paint);
/* For the picture key and the options. */
void blocks_draw_key_piece(Scene *scene, int32_t kind);
void blocks_draw_key_ghost(Scene *scene, int32_t kind);
void blocks_draw_key_tile(Scene *scene, int32_t kind);
void blocks_draw_style_sample(Scene *scene, int32_t style);

/* draw_places.c */
typedef struct PlaceLook {
    const char *name, *short_name, *about;
    const Picture *picture;
    Color ink, glass; /* Of the tower's lights, and at the foot of its well. */
    const Picture *traveller;
    Fixed traveller_y, traveller_width;
    Color mote_ink;
    Vec mote_drift; /* Units a tick. */
} PlaceLook;
const PlaceLook *blocks_place_look(BlocksPlace place);
void blocks_draw_place(Scene *scene, const Blocks *game, BlocksPlace place);
/* What drifts by, and the lanterns that great clears have hung, to each side of a lone tower. */
void blocks_draw_sky_life(Scene *scene, const Blocks *game);

/* draw_tower.c */
/* With more than two wells, each has its cards in one column on its right. */
static inline bool blocks_is_crowded(const Blocks *game) {
    return game->seats > 2;
}
void blocks_draw_tower(Scene *scene, const Blocks *game, int32_t seat);
void blocks_draw_whole_tower(Scene *scene, const Blocks *game);
void blocks_draw_key_meter(Scene *scene, int32_t unused);

/* draw_cards.c */
void blocks_draw_cards(Scene *scene, const Blocks *game, int32_t seat);

/* draw_comet.c */
void blocks_draw_comet(Scene *scene, const Blocks *game);
void blocks_draw_key_comet(Scene *scene, int32_t unused);

/* draw_well.c */
void blocks_draw_well(Scene *scene, const Blocks *game, int32_t seat);

/* draw_events.c */
/* The words behind the falling piece: a great clear's name, or a puzzle's goal. */
void blocks_draw_words(Scene *scene, const Blocks *game, const Well *well);
/* The light that a great clear sends out to the sides and up the tower. */
void blocks_draw_surge(Scene *scene, const Show *show);
void blocks_draw_announcement(Scene *scene, const Blocks *game, int32_t seat);

/* draw.c */
void blocks_draw(const void *state, Scene *scene);
