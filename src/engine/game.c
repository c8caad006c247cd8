#include "engine/game.h"

const Choice DIFFICULTY_CHOICES[] = {{"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Hard"}, {0}};

int32_t game_mode_count(const Game *game) {
    int32_t count = 0;
    while (count < GAME_MAX_MODES && game->modes[count].name)
        count++;
    return count;
}

int32_t game_most_players(const Game *game) {
    int32_t most = 1;
    for (int32_t mode = 0; mode < game_mode_count(game); mode++)
        most = int_max(most, game->modes[mode].max_players);
    return most;
}

int32_t game_mode_for(const Game *game, int32_t people, int32_t preferred) {
    if (game->modes[preferred].max_players >= people)
        return preferred;
    if (game->modes[game->default_mode].max_players >= people)
        return game->default_mode;
    for (int32_t mode = 0; mode < game_mode_count(game); mode++)
        if (game->modes[mode].max_players >= people)
            return mode;
    return -1;
}

int32_t game_seats(const Game *game, const Setup *setup) {
    return int_max(setup->seats, int_max(setup->players, game->modes[setup->mode].least_seats));
}

Vec game_field(const Game *game, int32_t mode) {
    return game->modes[mode].field.x ? game->modes[mode].field : game->field;
}

const Control *game_controls(const Game *game, int32_t mode) {
    return game->modes[mode].controls[0].action ? game->modes[mode].controls : game->controls;
}

int32_t game_challenge_count(const Game *game) {
    int32_t count = 0;
    while (game->challenges && game->challenges[count].name)
        count++;
    return count;
}

static bool includes_mode(uint32_t only_modes, int32_t mode) {
    return only_modes == 0 || only_modes >> mode & 1;
}

const KeyEntry *game_key_entry(const Game *game, int32_t mode, int32_t index) {
    for (const KeyEntry *entry = game->key; entry && entry->name; entry++)
        if (includes_mode(entry->only_modes, mode) && index-- == 0)
            return entry;
    return NULL;
}

bool challenge_is_met(const Challenge *challenge, const Setup *setup, const Status *status) {
    int32_t feat = status->feats[challenge->feat];
    return !setup->party_round && includes_mode(challenge->only_modes, setup->mode) &&
           (int32_t)setup->difficulty >= challenge->least_difficulty &&
           (challenge->at_most ? feat > 0 && feat <= challenge->goal : feat >= challenge->goal);
}

int32_t game_party_round_count(const Game *game) {
    int32_t count = 0;
    while (count < GAME_MAX_PARTY_ROUNDS && game->party_rounds[count].title)
        count++;
    return count;
}

Setup game_party_setup(const Game *game, int32_t round, int32_t people, int32_t seats,
                       uint64_t seed) {
    Setup setup = game_default_setup(game, seed);
    setup.mode = game->party_rounds[round].mode;
    setup.party_round = round + 1;
    setup.players = people;
    setup.seats = seats;
    return setup;
}

bool option_applies(const GameOption *option, int32_t mode) {
    return option->name && includes_mode(option->only_modes, mode);
}

bool game_is_for_team(const Game *game, const Setup *setup) {
    bool team = game->modes[setup->mode].team;
    for (int i = 0; i < GAME_MAX_OPTIONS; i++)
        if (option_applies(&game->options[i], setup->mode))
            team |= game->options[i].choices[setup->choices[i]].team;
    return team && setup->players > 1;
}

Setup game_default_setup(const Game *game, uint64_t seed) {
    Setup setup = {
        .seed = seed, .players = 1, .mode = game->default_mode, .difficulty = DIFFICULTY_NORMAL};
    for (int i = 0; i < GAME_MAX_OPTIONS; i++)
        setup.choices[i] = game->options[i].preset;
    return setup;
}

void score_add(uint32_t *score, int32_t points) {
    *score = (uint32_t)int_clamp((int32_t)*score + int_clamp(points, -SCORE_MAX, SCORE_MAX), 0,
                                 SCORE_MAX);
}

int32_t score_earn(uint32_t *score, int32_t points, uint32_t every) {
    uint32_t before = *score;
    score_add(score, points);
    return *score > before ? (int32_t)(*score / every - before / every) : 0;
}

bool score_reach(uint32_t *score, int32_t points, uint32_t mark) {
    bool was_short = *score < mark;
    return score_earn(score, points, mark) > 0 && was_short;
}

void stat_write(Text *text, Stat stat) {
    if (stat.format == STAT_TIME)
        text_add_time(text, (uint32_t)int_max(stat.value, 0));
    else
        text_add(text, stat.format == STAT_PERCENT ? "%d%%" : "%'d", stat.value);
}

int32_t status_score_count(const Status *status) {
    return int_clamp(status->score_count, 1, SEATS);
}

void status_take_turns(Status *status, int32_t count, int32_t turn) {
    status->takes_turns = count > 1;
    status->turn = turn;
    status->score_count = count;
    for (int32_t seat = 0; seat < count; seat++)
        status->ranked[seat] = true;
}

int32_t turn_next(int32_t player, bool first_can_play, bool second_can_play) {
    if (first_can_play && second_can_play)
        return 1 - player;
    if (first_can_play)
        return 0;
    return second_can_play ? 1 : -1;
}
