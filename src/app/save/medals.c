#include "app/save/medals.h"

#include "games/list.h"

static const char *record_name(char name[RECORD_NAME_BYTES], const char *kind, const Game *game) {
    return text_format(name, RECORD_NAME_BYTES, "%s/%s", kind, game->id);
}

Medals medals_load(const Game *game, const SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    Value words = save_data_get(save_data, record_name(name, "medals", game));
    Medals medals = 0;
    for (int32_t index = 0; words.size > 0 && index < game_challenge_count(game); index++)
        medals |= (Medals)value_has_word(words, game->challenges[index].name) << index;
    return medals;
}

void medals_store(Medals medals, const Game *game, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    for (int32_t index = 0; index < game_challenge_count(game); index++)
        if (medals >> index & 1)
            save_data_add_word(save_data, record_name(name, "medals", game),
                               game->challenges[index].name);
}

Medals medals_met(const Game *game, const Setup *setup, const Status *status, Medals won) {
    Medals met = 0;
    for (int32_t index = 0, count = game_challenge_count(game); index < count; index++)
        met |= (Medals)challenge_is_met(&game->challenges[index], setup, status) << index;
    return met & ~won;
}

int32_t medals_next(const Game *game, int32_t mode, Medals won) {
    int32_t elsewhere = NO_CHALLENGE;
    for (int32_t index = 0; index < game_challenge_count(game); index++) {
        uint32_t modes = game->challenges[index].only_modes;
        if (won >> index & 1)
            continue;
        if (modes == 0 || modes >> mode & 1)
            return index;
        if (elsewhere == NO_CHALLENGE)
            elsewhere = index;
    }
    return elsewhere;
}

int32_t medal_metal(const Game *game, int32_t challenge) {
    return challenge * TARGET_COUNT / game_challenge_count(game);
}

Unlock medals_unlock(const Game *game, int32_t above, int32_t up_to, int32_t index) {
    for (int32_t price = above + 1; price <= int_min(up_to, GAME_MAX_CHALLENGES); price++)
        for (const GameOption *option = game->options; option < game->options + GAME_MAX_OPTIONS;
             option++)
            for (const Choice *choice = option->choices; choice && choice->name; choice++)
                if (choice->medals == price && index-- == 0)
                    return (Unlock){option, choice};
    return (Unlock){0};
}

MedalTally medals_of_game(const Game *game, const SaveData *save_data) {
    return (MedalTally){medals_count(medals_load(game, save_data)), game_challenge_count(game)};
}

MedalTally medals_of_all_games(const SaveData *save_data) {
    MedalTally sum = {0};
    for (int32_t index = 0; index < games_count(); index++) {
        MedalTally tally = medals_of_game(games_at(index), save_data);
        sum = (MedalTally){sum.won + tally.won, sum.all + tally.all};
    }
    return sum;
}

uint32_t modes_tried(const Game *game, const SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    Value words = save_data_get(save_data, record_name(name, "tried", game));
    uint32_t tried = 0;
    for (int32_t mode = 0; mode < game_mode_count(game); mode++) {
        text_format(name, sizeof name, "scores/%s/%s/", game->id, game->modes[mode].name);
        if (value_has_word(words, game->modes[mode].name) || save_data_has_any(save_data, name))
            tried |= 1U << mode;
    }
    return tried;
}

void modes_note_tried(const Game *game, int32_t mode, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    save_data_add_word(save_data, record_name(name, "tried", game), game->modes[mode].name);
}
