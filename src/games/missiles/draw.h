/* The parts of Six Cities' picture. */
#pragma once

#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "games/missiles/missiles.h"

#define HOSTILE_COLOR RGB(0xff5068)
#define ORIGIN ((Vec){0, 0})

/* draw_coast.c: the sky, the bay and the light of fireballs on both. */
void missiles_draw_coast(const Missiles *game, Scene *scene);
/* Returns the time of night, such as "23:40". */
const char *missiles_clock(const Missiles *game, char *chars, size_t capacity);

/* draw_ground.c */
void missiles_draw_ground(const Missiles *game, Scene *scene);
/* These stand on `foot`. */
void missiles_draw_city(Scene *scene, Vec foot, Fixed width, int32_t design, Tint tint);
void missiles_draw_missile(Scene *scene, Vec foot, Color ink);
void missiles_draw_flames(const Missiles *game, Scene *scene, Vec foot);

/* draw_fire.c */
Color missiles_fire_light(const Missiles *game);
void missiles_draw_blasts(const Missiles *game, Scene *scene);
void missiles_draw_bolts(const Missiles *game, Scene *scene);
void missiles_draw_sample_fire(Scene *scene, int32_t flame);

/* draw_threats.c */
/* A contrail of some pieces, which fades towards its start. */
void missiles_draw_track(Scene *scene, const Flight *flight, int32_t pieces, Fixed piece,
                         Color ink);
void missiles_draw_portrait(Scene *scene, ThreatKind kind, Vec at);
void missiles_draw_tracks(const Missiles *game, Scene *scene);
void missiles_draw_threats(const Missiles *game, Scene *scene);
void missiles_draw_weak_point(const Missiles *game, Scene *scene);
void missiles_draw_flagship(const Missiles *game, Scene *scene);

/* draw_gunners.c */
void missiles_draw_interceptors(const Missiles *game, Scene *scene);
void missiles_draw_chains(const Missiles *game, Scene *scene);
void missiles_draw_crosshairs(const Missiles *game, Scene *scene);

/* draw.c */
void missiles_draw(const void *state, Scene *scene);
