/* A run of hits that come quickly one after another. It raises a multiplier and a sound's pitch.
 * Where it changes no score, list it as decoration.
 *
 *     chain_add(&game->chain, 2 * TICKS_PER_SECOND);
 *     score_add(&game->score, points * chain_multiplier(&game->chain, 5, 8));
 *     cues_add_at(cues, &SOUNDS.gem, x, chain_semitones(&game->chain, CHAIN_MINOR));
 */
#pragma once

#include "engine/draw/scene.h"

typedef struct Chain {
    int32_t count, best;
    int32_t ticks_left, ticks;
} Chain;

/* Pentatonic scales: a sound on its theme's key note stays in key all the way up. */
typedef enum ChainScale { CHAIN_MAJOR, CHAIN_MINOR } ChainScale;

/* Adds a link, and allows some ticks for the next; 0 waits until chain_break. Returns the count. */
int32_t chain_add(Chain *chain, int32_t ticks);
/* Call it once a step. Returns the length of a chain that has just run out, or 0. */
int32_t chain_step(Chain *chain);
/* Ends it, and returns its length. */
int32_t chain_break(Chain *chain);
/* Returns 1, and one more for every `links`, up to `most`. */
int32_t chain_multiplier(const Chain *chain, int32_t links, int32_t most);
/* Returns the note that is some steps up a scale, within two octaves. */
int32_t scale_semitones(ChainScale scale, int32_t step);
/* The same, from 0 for the first link. */
int32_t chain_semitones(const Chain *chain, ChainScale scale);
/* Draws a medallion with "x" and a number, such as the multiplier, whose rim shows the time left.
 * It draws nothing for a number under 2. */
void chain_draw(const Chain *chain, Scene *scene, Vec at, Fixed radius, int32_t number, Color ink);
