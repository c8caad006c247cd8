/* How the creatures, cannons, bombs and shields look in every mode. Each is sized by its page. */
#pragma once

#include "engine/draw/picture.h"
#include "engine/kit/effects.h"

/* Classic's three kinds come first. */
typedef enum Species {
    SPECIES_MOTH,
    SPECIES_JELLY,
    SPECIES_EYE,
    SPECIES_BEETLE,
    SPECIES_WASP,
    SPECIES_SPLITTER,
    SPECIES_MITE,
    SPECIES_KNIGHT,
    SPECIES_BOMBER,
    SPECIES_LANCER,
    SPECIES_GHOST,
    SPECIES_LANTERN,
    SPECIES_CARRIER,
    SPECIES_COUNT
} Species;

typedef enum Hue { HUE_AMBER, HUE_BLUE, HUE_PINK, HUE_GREEN, HUE_COUNT } Hue;
#define AMBER_INK RGB(0xffb030)
#define BLUE_INK RGB(0x58b0ff)
#define PINK_INK RGB(0xff58a8)
#define GREEN_INK RGB(0x68e050)

enum { INVADERS_OPTION_TEAM, INVADERS_OPTION_CANNON };

Hue invaders_hue(Species species);
Color invaders_hue_ink(Hue hue);
const Picture *invaders_species_picture(Species species, int32_t pose);
/* A creature bursts. */
void invaders_splat(Effects *effects, Vec at, Fixed radius, Species species);
/* `foot` is on the rail. `kick_ticks` counts down from a shot. */
void invaders_cannon_draw(Scene *scene, Vec foot, Fixed width, int32_t seat, int32_t model,
                          int32_t kick_ticks);
enum { KICK_TICKS = 4 };
/* A cannon's shot, whose tail lies `tail` from its tip. */
void invaders_shot_draw(Scene *scene, Vec tip, Vec tail, Fixed width, Color ink, bool glows);
