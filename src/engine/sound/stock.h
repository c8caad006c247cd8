/* The console's own sounds, and those that several games use. */
#pragma once

#include "engine/sound/sound.h"

typedef struct StockSounds {
    /* Menus and the frame around a game. */
    Sound menu_move, menu_change, menu_accept, menu_back, menu_refuse, pause, countdown, go;
    /* Jingles. */
    Sound title_tune, level_clear, extra_life, record, win, game_over;
    /* Things that happen in play. */
    Sound metal, explosion, big_explosion, pickup, power_up, power_down, bonus, point, warning,
        alarm, death, warp, swap, thud, checkpoint;
} StockSounds;

extern const StockSounds STOCK;
