/* A first game's lessons. Each control is named above the field in turn, until the player has used
 * it. One that goes unused gives way after a while. One that the game has no use for yet
 * comes up as soon as it has. Several players have a lesson each, below the field. */
#pragma once

#include "app/controls/mapper.h"

/* It starts as zeros. */
typedef struct Prompts {
    uint32_t learnt, passed; /* A bit for each of the controls. */
    int32_t shown;           /* Which is up, from 1, or 0. */
    int32_t ticks, done_ticks;
    Buttons unneeded; /* In the last step. */
    bool moves_first;
    Buttons stale; /* Held since they did something else, or nothing. */
} Prompts;

/* Starts a game with what was learnt in the last. With `moves_first`, the prompt to move gives way
 * to nothing until it is obeyed: one of several players has yet to find their keys. */
void prompts_begin(Prompts *prompts, bool moves_first);
/* Takes one step of play, in which the player holds some buttons and needs no others yet. A prompt
 * that is hidden does not grow old. */
void prompts_step(Prompts *prompts, const Control *controls, Buttons held, Buttons unneeded,
                  bool hidden);
/* Takes a step of a ready pause, in which a prompt does not grow old and only its own keys teach.
 */
void prompts_wait(Prompts *prompts, const Control *controls, Buttons held, Buttons unneeded);
/* Takes a step on a card or a map, where a press teaches nothing. */
void prompts_overlook(Prompts *prompts, Buttons held);
/* These four need a prompt to be shown. */
static inline bool prompts_is_done(const Prompts *prompts) {
    return prompts->learnt >> (prompts->shown - 1) & 1;
}
Fixed prompts_width(const Prompts *prompts, const Control *controls, const Mapper *mapper);
void prompts_draw(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                  Scene *scene, Box plate);
/* Draws a seat's prompt in the middle of a place, as large as fits. Its plate may fill it. */
void prompts_draw_for_seat(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                           int32_t seat, Scene *scene, Box place, bool fills);
/* Names the keys of a status's hints, in any game. */
void prompts_draw_hints(const Control *hints, const Mapper *mapper, Scene *scene, Box field);
/* The same for one of several players. In a narrow place it takes two lines, and rises above it. */
void prompts_draw_hints_for_seat(const Control *hints, const Mapper *mapper, int32_t seat,
                                 Scene *scene, Box place);
