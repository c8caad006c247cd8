/* The parts of the picture. */
#pragma once

#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "games/lander/modes.h"

#define HOSTILE_COLOR RGB(0xff3868)

/* The strip of gauges along the bottom of the field, over rock. */
enum { STRIP_Y = FIELD_HEIGHT - FIXED(14), STRIP_HEIGHT = FIXED(24) };

enum { LAVA_STEP = FIXED(2) }; /* Lava is seen to rise by this much at a time. */

typedef struct CraftLook {
    int32_t hull_choice, seat, tilt;
    Fixed size; /* The width of its page; its feet are 39% of that below its middle. */
    Fixed flame;
    int32_t struck, riders;
    int32_t shaded; /* Darkens what lies behind it, at some cost. */
} CraftLook;

/* draw_craft.c */
/* Shortens a flame so that it ends at the ground, which lies some way below a craft's feet. */
Fixed lander_flame_above(Fixed flame, Fixed gap, Fixed size);
void lander_draw_craft(Scene *scene, Vec at, CraftLook look);
/* A tag that tells what a landing lacks, or shows a tick, over a meter of the descent. It
 * grows upwards from `at` on a coarse display. */
void lander_draw_advice(Scene *scene, Vec at, Advice advice, Fixed descent, Fixed limit);
/* The same, at one size. */
void lander_draw_sample_advice(Scene *scene, Vec at, Advice advice, int32_t bars);
/* A pilot's badge, fuel and hull. */
void lander_draw_pilot(Scene *scene, Fixed x, int32_t seat, Fixed fuel_share, int32_t hull,
                       int32_t most_hull);
void lander_draw_ships(const Sortie *sortie, Scene *scene);

/* draw_rock.c */
/* Returns the colour of a facet, which is darker the deeper it lies: 0 to FIXED_ONE. */
Color lander_rock_color(const World *world, int32_t stratum, Fixed depth, uint32_t noise);
/* The lit or shaded skin of the rock, which lies to the right of the way from one end to the other.
 */
void lander_draw_crust(Scene *scene, const World *world, Vec from, Vec to, Fixed scale,
                       uint32_t noise);
/* Sometimes draws a stone, a gem or a fossil. */
void lander_draw_find(Scene *scene, const World *world, Vec at, Fixed scale, Color rock,
                      uint32_t noise);
/* A pad's deck, below the middle of its top. */
void lander_draw_deck(Scene *scene, Vec at, Fixed half_width, Fixed scale, Color ink);
/* Each visit to a world sees it from another place, in another light. */
void lander_draw_sky(Scene *scene, int32_t world, int32_t visit);
void lander_draw_site(Scene *scene, int32_t site);

/* draw_things.c */
void lander_draw_decks(const Sortie *sortie, Scene *scene);
void lander_draw_things(const Sortie *sortie, Scene *scene);

/* draw_dangers.c */
void lander_draw_danger(const Sortie *sortie, const Thing *thing, Scene *scene);
/* Call these two before the rock is drawn. */
void lander_draw_moorings(const Sortie *sortie, Scene *scene);
void lander_draw_wreck(const Sortie *sortie, Scene *scene);
void lander_draw_warden(const Sortie *sortie, Scene *scene);
void lander_draw_shots(const Sortie *sortie, Scene *scene);

/* draw_weather.c */
/* Call it before the rock is drawn. */
void lander_draw_lava(const Sortie *sortie, Scene *scene);
/* And this after it. */
void lander_draw_lava_light(const Sortie *sortie, Scene *scene);
void lander_draw_weather(const Sortie *sortie, Scene *scene);
/* At the top of its pole. The wind is a share of a gale, below 0 to the left. */
void lander_draw_windsock(Scene *scene, Vec at, Fixed wind);

/* draw_classic.c and draw_modes.c */
void lander_draw_classic(const Lander *game, int32_t hull_choice, Scene *scene);
void lander_draw_campaign(const SoftLanding *game, Scene *scene);
void lander_draw_race(const SoftLanding *game, Scene *scene);
