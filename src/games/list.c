#include "games/list.h"

#include "engine/base/memory.h"

#define GAME(id) extern const Game id##_game;
#include "games/list.def"
#undef GAME

static const Game *const GAMES[] = {
#define GAME(id) &id##_game,
#include "games/list.def"
#undef GAME
};
_Static_assert(COUNT_OF(GAMES) <= GAMES_MAX, "raise GAMES_MAX");

int32_t games_count(void) {
    return COUNT_OF(GAMES);
}

const Game *games_at(int32_t index) {
    return GAMES[index];
}

int32_t games_find(const char *id) {
    for (int32_t index = 0; index < games_count(); index++)
        if (strcmp(GAMES[index]->id, id) == 0)
            return index;
    return -1;
}
