/* Every sound in the program: the stock ones, then each game's own. */
#pragma once

#include "games/list.h"

/* Returns NULL past the last. */
static inline const Sound *all_sounds_at(int32_t index) {
    SoundSet set = SOUND_SET(STOCK);
    for (int32_t game = 0; index >= set.count; game++) {
        if (game == games_count())
            return NULL;
        index -= set.count;
        set = games_at(game)->sounds;
    }
    return &set.list[index];
}
