#include "tools/dev/replay.h"

#include "games/list.h"

static uint32_t next_number(const char **text) {
    uint32_t number = 0;
    while (**text && (**text < '0' || **text > '9'))
        ++*text;
    for (; **text >= '0' && **text <= '9'; ++*text)
        number = number * 10 + (uint32_t)(**text - '0');
    return number;
}

bool replay_play(Match *match, const char *text, uint32_t *expected) {
    char id[32] = "";
    for (int i = 0; i < COUNT_OF(id) - 1 && *text > ' '; i++)
        id[i] = *text++;
    if (games_find(id) < 0)
        return false;
    Setup setup = {.seed = next_number(&text)};
    setup.players = (int32_t)next_number(&text);
    setup.mode = (int32_t)next_number(&text);
    setup.difficulty = (Difficulty)next_number(&text);
    for (int i = 0; i < GAME_MAX_OPTIONS; i++)
        setup.choices[i] = (int32_t)next_number(&text);
    *expected = next_number(&text);
    match_start(match, games_at(games_find(id)), &setup);
    for (uint32_t steps = next_number(&text); steps; steps = next_number(&text)) {
        Buttons first = next_number(&text);
        Buttons second = next_number(&text);
        while (steps--)
            match_step(match,
                       (Pad[SEATS]){pad_holding(first, match->pads[0].held),
                                    pad_holding(second, match->pads[1].held)},
                       &(Cues){0});
    }
    return true;
}
