/* Rooms of Mainspring, arranged for its tests. */
#pragma once

#include "games/delve/sounds.h"
#include "tests/support/play.h"
#include "tools/dev/delve_stage.h"

Setup delve_setup(int32_t players);
/* Puts everyone at the start of play in a floor's first room of some kind. */
void delve_go_to(Delve *game, int32_t floor, RoomKind kind);
/* A fight on an empty deck, with player 1 in the middle and facing right. No wave comes, and it
 * lasts for as long as the dormant foe in the last place does. */
Delve *delve_arena(int32_t players);
/* A foe at an offset from the middle, in whole units, that stands still and never attacks. */
Foe *delve_dummy(Delve *game, int32_t x, int32_t y);
/* A foe that acts as its kind does. */
Foe *delve_live_foe(Delve *game, FoeKind kind, int32_t x, int32_t y);
int32_t delve_upgrade_named(const char *name);
void delve_give(Delve *game, const char *name);
/* Breaks every foe as it comes, until the fight is won. */
void delve_win_fight(Delve *game);
int32_t delve_shots_flying(const Delve *game);

enum { DUMMY_HEALTH = 100000, CHOOSING_TICKS = 35 /* Longer than cards take to open or close. */ };
