/* What the files that draw Rubble share. Light comes from the top left. */
#pragma once

#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/banner.h"
#include "games/asteroids/voyage.h"

/* Round every actor, so that it reads over any sky. */
#define EDGE_COLOR RGB(0x0b0c1c)
#define HOSTILE_COLOR RGB(0xff4c68)

/* The places where one thing shows on the wrapping field: two on an edge and four on a corner. */
typedef struct Images {
    Vec at[4];
    int count;
} Images;

/* With several pilots, so much moves that glows and smoke would overrun a slow display. */
static inline bool asteroids_is_crowded(const Asteroids *game) {
    return game->seats > 1;
}

/* Returns the steps that a lone pilot's multiplier has risen, which shots and bursts show. */
static inline int32_t asteroids_heat(const Asteroids *game) {
    return asteroids_is_crowded(game) ? 0 : asteroids_multiplier(game, &game->ships[0]) - 1;
}

/* impact.c */
/* Returns the colour of that heat, or `cold` if there is none. */
Color asteroids_heat_color(const Asteroids *game, Color cold);

/* draw.c */
void asteroids_draw(const void *state, Scene *scene);
Images asteroids_images(const Asteroids *game, Vec at, Fixed reach);

/* draw_rocks.c */
/* Draws either the rocks that follow a ship, or the rest. */
void asteroids_draw_rocks(const Asteroids *game, Scene *scene, bool homing);
/* Draws a rock of some RockKind for the picture key. */
void asteroids_draw_sample_rock(Scene *scene, int32_t kind);
/* The colour of its chips. */
Color asteroids_rock_color(RockKind kind);

/* draw_ships.c */
void asteroids_draw_ships(const Asteroids *game, Scene *scene);
/* A kite that points along an angle, with a tail of size.x and half a width of size.y: a bolt or a
 * flame. */
void asteroids_draw_kite(Scene *scene, Vec at, Angle angle, Vec size, Color color);
/* The ending's fly-past. */
void asteroids_draw_convoy(Scene *scene, int32_t ticks);

/* draw_enemies.c */
void asteroids_draw_enemies(const Asteroids *game, Scene *scene);

/* draw_guardian.c */
void asteroids_draw_guardian(const Asteroids *game, Scene *scene);
/* The colour of its wreck. */
Color asteroids_guardian_color(const Asteroids *game);
/* Streaks that fall inwards to a radius. */
void asteroids_draw_pull(Scene *scene, Vec centre, Fixed inner, int32_t ticks, Color color);

/* draw_wreck.c */
void asteroids_draw_wreck(const Asteroids *game, Scene *scene);
void asteroids_draw_bounty(const Asteroids *game, Scene *scene, Banner banner);

/* draw_gauges.c */
/* The dashboard stands still, and the gauges lie on it. */
void asteroids_draw_dashboard(const Asteroids *game, Scene *scene);
void asteroids_draw_gauges(const Asteroids *game, Scene *scene);
/* Returns the place in the field that is just over a pilot's gauges. */
Vec asteroids_over_gauges(const Asteroids *game, int32_t seat);

/* key.c */
extern const KeyEntry ASTEROIDS_KEY[];
