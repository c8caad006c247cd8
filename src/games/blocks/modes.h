/* The modes of Stackwell. blocks.c runs the pauses and endings, and each mode fills in its Rules.
 */
#pragma once

#include "engine/kit/ending.h"
#include "games/blocks/blocks.h"

enum {
    ULTRA_TICKS = 120 * TICKS_PER_SECOND,
    ULTRA_CHARGE_LINES = 12,
    ULTRA_ZERO_G_TICKS = 15 * TICKS_PER_SECOND,
    THIN_AIR_CHARGE_LINES = 3,
    ASCENT_STAGE_LINES = 16,
    ASCENT_PRIZE_POINTS = 300,
    COMET_PHASES = 3,
    COMET_HEALTH = 48,
    PARTY_OUT_TICKS = 120,
    STAGE_READY_TICKS = 120,
};

typedef struct Rules {
    /* Fills the wells for game->stage, which a checkpoint may have set. */
    void (*start)(Blocks *game, const Setup *setup);
    /* A step of play. */
    void (*play)(Blocks *game, const Pad pads[SEATS], Cues *cues);
    /* Optional: what follows when ending_ticks run out. Without it, the run is over. */
    void (*go_on)(Blocks *game);
    void (*status)(const Blocks *game, Status *status);
    /* Optional: the scene that follows a win. */
    Ending (*finale)(const Blocks *game);
} Rules;

extern const Rules BLOCKS_MARATHON_RULES, BLOCKS_SPRINT_RULES, BLOCKS_VERSUS_RULES,
    BLOCKS_ULTRA_RULES, BLOCKS_DIG_RULES, BLOCKS_PUZZLE_RULES, BLOCKS_ASCENT_RULES;

/* blocks.c */
const Rules *blocks_rules(const Blocks *game);
void blocks_start(void *state, const Setup *setup);
void blocks_step(void *state, const Pad pads[SEATS], Cues *cues);
void blocks_status(const void *state, Status *status);
int32_t blocks_first_level(Difficulty difficulty);
/* Empties every well, deals each the same pieces, and opens a ready pause. */
void blocks_round_start(Blocks *game);
/* Sets every well's level to some more than the first. */
void blocks_raise_level(Blocks *game, int32_t gained, Cues *cues);
void blocks_win(Blocks *game, Cues *cues);
/* Ends a lone player's run if the well has topped out, and tells whether it has. */
bool blocks_check_overflow(Blocks *game, Cues *cues);
/* Ends the run, with the finale if it was won. */
void blocks_finish(Blocks *game);
/* The keyboard's fire key drops, so outside play a drop counts as fire too, and alt as up. */
void blocks_menu_pads(const Pad given[SEATS], Pad pads[SEATS]);

/* climb.c */
int32_t blocks_goal_lines(const Setup *setup);
int32_t blocks_marathon_stage(Difficulty difficulty, int32_t lines);
/* The status of a lone player, for each mode to add to. */
void blocks_solo_status(const Blocks *game, Status *status);

/* versus.c */
void blocks_party_step(Blocks *game, const Pad pads[SEATS], Cues *cues);
void blocks_party_scores(const Blocks *game, uint32_t scores[SEATS]);

/* ultra.c */
/* Starts, runs and ends Zero-G. Call it after each step of the well. */
void blocks_zero_g_step(Blocks *game, Cues *cues);
/* Pays for whatever is banked, as a run ends. */
void blocks_zero_g_close(Blocks *game, Cues *cues);
int32_t blocks_charge_lines(const Blocks *game);
int32_t blocks_banked_rows(const Well *well);
int32_t blocks_bank_points(int32_t rows, int32_t level);

/* dig.c */
int32_t blocks_rubbish_rows(const Well *well);
bool blocks_row_has(const Well *well, int32_t y, PieceKind least, PieceKind most);
int32_t blocks_another_column(Random *rng, int32_t column);
/* Full crystal only cracks, into rubble with a new gap. Dynamite takes the rows beneath with it. */
void blocks_set_off_rows(Stacker *player, Cues *cues);

/* ascent.c */
typedef struct Twist {
    const char *name, *about;
    PieceKind sign; /* The tile that stands for it, and that its rubbish holds. */
    int32_t rows;   /* Of rubbish, on normal. */
    int32_t every;  /* One in so many of those holds the tile. */
    bool fog, volleys, thin_air;
} Twist;
const Twist *blocks_twist(const Blocks *game);
/* Returns 0 while the comet is fresh, and in the end COMET_PHASES - 1. */
int32_t blocks_comet_phase(const Blocks *game);
static inline bool blocks_at_comet(const Blocks *game) {
    return game->mode == BLOCKS_ASCENT && game->stage == PLACE_ORBIT;
}

/* puzzle.c */
void blocks_map_step(Blocks *game, const Pad pads[SEATS], Cues *cues);

/* checkpoint.c */
void blocks_save_checkpoint(Blocks *game);
/* Takes up the stage and the totals. */
void blocks_load_checkpoint(Blocks *game, const Checkpoint *checkpoint);
/* Takes up a climb's well, once that has been started. */
void blocks_load_well(Well *well, const Checkpoint *checkpoint);
bool blocks_accepts(const Checkpoint *checkpoint, const Setup *setup);
