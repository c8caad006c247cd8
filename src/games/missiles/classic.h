/* Classic: endless waves against three bases of ten missiles. */
#pragma once

#include "games/missiles/missiles.h"

enum {
    BASE_MISSILES = 10,
    LOW_MISSILES = 3,
    CLASSIC_INTERCEPTORS = 8,
    CLASSIC_THREATS = 8,
    BLAST_TICKS = 135,
    FLIER_RADIUS = FIXED(12),
    MISSILE_POINTS = 5,
    CITY_POINTS = 100,
};

/* classic.c */
void missiles_start_classic(Missiles *game);
void missiles_step_classic(Missiles *game, const Pad pads[SEATS], Cues *cues);
int32_t missiles_multiplier(const Missiles *game);
/* Scores points times the multiplier, and returns the product. */
int32_t missiles_score(Missiles *game, int32_t points, Cues *cues);

/* classic_defence.c */
/* Returns the flight from a base to a mark. */
Flight missiles_interception(const Missiles *game, int32_t base, Vec mark);
/* Returns the armed base whose interceptor would reach a mark first, or -1. */
int32_t missiles_quickest_base(const Missiles *game, Vec mark);
Buttons missiles_base_button(const Missiles *game, int32_t base);
void missiles_launch(Missiles *game, int32_t player, const Pad *pad, Cues *cues);
void missiles_step_defence(Missiles *game, Cues *cues);
Blast missiles_classic_blast(const Missiles *game, Vec at, BlastKind kind);
int32_t missiles_in_stock(const Missiles *game);

/* classic_attack.c */
void missiles_plan_wave(Missiles *game);
/* Sends a threat at a site. Returns NULL if the sky is full. */
Threat *missiles_add_threat(Missiles *game, ThreatKind kind, Vec from, int32_t site);
void missiles_step_attack(Missiles *game, Cues *cues);
