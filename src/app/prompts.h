/* A first game's lessons. Each control is named over the field in turn, until the player has used
 * it. One that goes unused gives way after a while, and comes back in the next game. */
#pragma once

#include "app/controls/mapper.h"

/* It starts as zeros. */
typedef struct Prompts {
    uint32_t learnt, passed; /* A bit for each of the controls. */
    int32_t shown;           /* Which is up, from 1, or 0. */
    int32_t ticks, done_ticks;
} Prompts;

/* Starts a game with what was learnt in the last. */
void prompts_begin(Prompts *prompts);
/* Takes one step of play, in which the player holds some buttons and needs no others yet. */
void prompts_step(Prompts *prompts, const Control *controls, Buttons held, Buttons unneeded);
void prompts_draw(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                  Scene *scene, Box field);
/* Names the keys of a status's hints, in any game. */
void prompts_draw_hints(const Control *hints, const Mapper *mapper, Scene *scene, Box field);
