/* The scene that ends a won run: a picture, a headline, lines of story one by one, a tally that
 * counts up, and fireworks. It takes 8 to 16 seconds; fire hurries it, and then ends it.
 *
 * Its only state is a count of ticks, from 0. Describe the rest in a function of the game's state:
 *
 *     step:    if (game->won) { game->over = ending_step(ending_of(game), &game->ending_ticks,
 *                                                        pads, cues); return; }
 *     draw:    if (game->won) { ending_draw(ending_of(game), game->ending_ticks, scene, FIELD);
 *                               return; }
 */
#pragma once

#include "engine/game.h"

enum { ENDING_MAX_LINES = 4, ENDING_MAX_TALLY = 5 };

typedef struct Ending {
    /* Covers the screen. Words lie over the upper middle, so keep its subject low. NULL leaves the
     * scenery, and any actors, to the game, which draws them first. */
    const Picture *picture;
    const char *headline;
    const char *lines[ENDING_MAX_LINES]; /* Up to 60 letters each. NULL ends the list. */
    Stat tally[ENDING_MAX_TALLY];        /* A NULL label ends the list. */
    Color ink;
    bool quiet; /* No fireworks. */
} Ending;

/* Plays its sounds, the winning jingle first, and tells whether it has finished. */
bool ending_step(Ending ending, int32_t *ticks, const Pad pads[SEATS], Cues *cues);
void ending_draw(Ending ending, int32_t ticks, Scene *scene, Vec field);
