/* One game's side of the trophy page: its poster, a card for each challenge, and what its medals
 * unlock. */
#pragma once

#include "app/save/medals.h"
#include "app/widgets.h"

enum { MEDAL_CASE_CARDS = 10 };

typedef struct MedalCase {
    const Game *game;
    Medals won;
    int32_t first; /* The first challenge that shows. */
} MedalCase;

void medal_case_draw(const MedalCase *shown, Scene *scene, Box area);
