/* What Stackwell's events look and sound like. Nothing here changes play. */
#pragma once

#include "games/blocks/blocks.h"

/* Counts down a well's effects, on a field of some wells. */
void blocks_show_step(Well *well, int32_t wells);
void blocks_show_deal(Well *well, PieceKind kind);
void blocks_show_shift(Stacker *player, Cues *cues);
void blocks_show_turn(Stacker *player, Spin spin, Cues *cues);
void blocks_show_lock(Stacker *player, Cues *cues);
void blocks_show_clear(Stacker *player, Clear clear, int32_t points, Cues *cues);
void blocks_show_level(Blocks *game, Cues *cues);
/* The sender's outgoing rows leave for its target, whose well is at `x`. */
void blocks_show_attack(Stacker *sender, Fixed x, Cues *cues);
void blocks_show_squeeze(Stacker *player, Cues *cues);
void blocks_show_rise(Stacker *player, Cues *cues);
void blocks_show_overflow(Stacker *player, Cues *cues);
void blocks_show_zero_g(Stacker *player, Cues *cues);
void blocks_show_release(Stacker *player, int32_t rows, int32_t points, Cues *cues);
void blocks_show_crack(Stacker *player, int32_t y, Cues *cues);
void blocks_show_blast(Stacker *player, int32_t y, Cues *cues);
void blocks_show_prize(Stacker *player, int32_t y, int32_t points, Cues *cues);
void blocks_show_comet_hit(Stacker *player, int32_t damage, bool breaks, Cues *cues);

/* Where Ascent's comet hangs, in the well's units. */
#define COMET_AT vec(FIXED(464), FIXED(220))
