/* What the bots of both modes share. */
#pragma once

#include "games/missiles/missiles.h"

enum { SMART_BOMB_EARLY_TICKS = 12 };

typedef struct Mind {
    bool aiming;
    int32_t enemy, think_ticks;
    int32_t launch_tick; /* The earliest that is any use. */
    Vec mark;
} Mind;
_Static_assert(sizeof(Mind) <= BOT_MEMORY_BYTES, "the bot's memory is too small");

/* Tells whether a course leads into a blast, which may be still to come. */
bool missiles_meets_blast(const Missiles *game, const Flight *course, bool smart,
                          const Blast *blast);
int32_t missiles_ticks_to_aim(const Missiles *game, int32_t seat, Vec mark);
/* Gives the buttons that lead to the bot's mark, and tells whether to launch now. */
bool missiles_steer_bot(const Missiles *game, const Bot *bot, Buttons *held);

Buttons missiles_classic_bot(const Missiles *game, Bot *bot);
Buttons missiles_stand_bot(const Missiles *game, Bot *bot);
