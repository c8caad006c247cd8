#include "app/save/picks.h"

#include "app/choices.h"
#include "engine/base/memory.h"
#include "games/list.h"

static const Choice BOT_CHOICES[] = {{"0", "None"}, {"1", "1"}, {"2", "2"}, {"3", "3"}, {0}};

static const struct {
    const char *name, *title;
    const Choice *choices;
} COMMON_ROWS[PICK_OPTION] = {
    [PICK_MODE] = {"mode", "Mode"},
    [PICK_PLAYERS] = {"players", "Players", PLAYER_CHOICES},
    [PICK_DIFFICULTY] = {"difficulty", "Difficulty", DIFFICULTY_CHOICES},
    [PICK_BOTS] = {"bots", "Bots", BOT_CHOICES},
};

const char *pick_title(const Game *game, int32_t row) {
    return row < PICK_OPTION ? COMMON_ROWS[row].title : game->options[row - PICK_OPTION].title;
}

/* The modes are not such a list. */
static const Choice *choices_of(const Game *game, int32_t row) {
    return row < PICK_OPTION ? COMMON_ROWS[row].choices : game->options[row - PICK_OPTION].choices;
}

int32_t pick_all_choices(const Game *game, int32_t row) {
    return row == PICK_MODE ? game_mode_count(game) : choices_count(choices_of(game, row));
}

static const char *pick_choice_name(const Game *game, int32_t row, int32_t choice) {
    return row == PICK_MODE ? game->modes[choice].name : choices_of(game, row)[choice].name;
}

const char *pick_choice_title(const Game *game, int32_t row, int32_t choice) {
    return row == PICK_MODE ? game->modes[choice].title : choices_of(game, row)[choice].title;
}

static int32_t seats_needed(const Game *game, const Setup *setup) {
    return int_max(setup->players, game->modes[setup->mode].least_seats);
}

static int32_t bot_choice_count(const Game *game, const Setup *setup) {
    const Mode *mode = &game->modes[setup->mode];
    bool may_add = mode->least_seats > 1 && seats_needed(game, setup) < mode->max_players;
    return may_add ? mode->max_players - setup->players + 1 : 0;
}

int32_t pick_choice_count(const Game *game, const Setup *setup, int32_t row) {
    if (row == PICK_PLAYERS)
        return int_clamp(game->modes[setup->mode].max_players, 1, pick_all_choices(game, row));
    if (row == PICK_BOTS)
        return bot_choice_count(game, setup);
    int32_t count = pick_all_choices(game, row);
    if (row < PICK_OPTION)
        return count;
    const GameOption *option = &game->options[row - PICK_OPTION];
    if (!option_applies(option, setup->mode) || (option->only_two_players && setup->players < 2))
        return 0;
    return option->unlocked ? int_clamp(option->unlocked(setup->progress), 1, count) : count;
}

int32_t pick_medals_short(const Game *game, const Setup *setup, int32_t row, int32_t choice) {
    return row < PICK_OPTION ? 0 : int_max(choices_of(game, row)[choice].medals - setup->medals, 0);
}

bool pick_is_open(const Game *game, const Setup *setup, int32_t row, int32_t choice) {
    if (row == PICK_BOTS)
        return setup->players + choice >= seats_needed(game, setup);
    return pick_medals_short(game, setup, row, choice) == 0;
}

int32_t pick_in_setup(const Setup *setup, int32_t row) {
    if (row == PICK_BOTS)
        return int_max(setup->seats - setup->players, 0);
    if (row == PICK_MODE)
        return setup->mode;
    if (row == PICK_PLAYERS)
        return setup->players - 1;
    return row == PICK_DIFFICULTY ? (int32_t)setup->difficulty : setup->choices[row - PICK_OPTION];
}

static const char *pick_record_name(char name[RECORD_NAME_BYTES], const Game *game, int32_t row) {
    if (row < PICK_OPTION)
        return text_format(name, RECORD_NAME_BYTES, "title/%s/%s", game->id, COMMON_ROWS[row].name);
    return text_format(name, RECORD_NAME_BYTES, "title/%s/option/%s", game->id,
                       game->options[row - PICK_OPTION].name);
}

static void apply_saved(Picks *picks, const Game *game, const SaveData *save_data) {
    for (int32_t row = 0; row < PICK_COUNT && pick_all_choices(game, row) > 0; row++) {
        char name[RECORD_NAME_BYTES];
        Value value = save_data_get(save_data, pick_record_name(name, game, row));
        for (int32_t choice = 0; choice < pick_all_choices(game, row); choice++)
            if (value_is(value, pick_choice_name(game, row, choice)))
                picks->rows[row] = choice;
    }
}

Picks picks_load(int32_t game_index, const SaveData *save_data, const LaunchOptions *options) {
    const Game *game = games_at(game_index);
    Setup preset = game_default_setup(game, 0);
    Picks picks;
    for (int32_t row = 0; row < PICK_COUNT; row++)
        picks.rows[row] = pick_in_setup(&preset, row);
    if (save_data)
        apply_saved(&picks, game, save_data);
    if (options->game != NO_GAME && options->game != game_index)
        return picks;
    if (options->difficulty != OPTION_UNSET)
        picks.rows[PICK_DIFFICULTY] = options->difficulty;
    if (options->players != OPTION_UNSET) {
        picks.rows[PICK_PLAYERS] = options->players - 1;
        int32_t mode = game_mode_for(game, options->players, picks.rows[PICK_MODE]);
        if (mode >= 0)
            picks.rows[PICK_MODE] = mode;
    }
    if (options->mode != OPTION_UNSET && options->game == game_index)
        picks.rows[PICK_MODE] = options->mode;
    return picks;
}

void picks_set(Picks *picks, const Game *game, const Setup *setup, int32_t row, int32_t choice) {
    bool fewest_bots = row == PICK_BOTS && !pick_is_open(game, setup, row, choice - 1);
    picks->rows[row] = fewest_bots ? 0 : choice;
}

void picks_store(const Picks *picks, const Game *game, int32_t row, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    save_data_put_text(save_data, pick_record_name(name, game, row),
                       pick_choice_name(game, row, picks->rows[row]));
}

Setup picks_setup(const Picks *picks, const Game *game, const GameProgress *progress,
                  int32_t medals) {
    Setup setup = game_default_setup(game, 0);
    setup.medals = medals;
    setup.progress = progress && progress->exists ? progress->bytes : NULL;
    setup.mode = picks->rows[PICK_MODE];
    setup.difficulty = (Difficulty)picks->rows[PICK_DIFFICULTY];
    setup.players =
        int_min(picks->rows[PICK_PLAYERS] + 1, pick_choice_count(game, &setup, PICK_PLAYERS));
    setup.seats = int_max(seats_needed(game, &setup),
                          setup.players +
                              int_min(picks->rows[PICK_BOTS], bot_choice_count(game, &setup) - 1));
    for (int32_t row = PICK_OPTION; row < PICK_COUNT; row++) {
        int32_t count = pick_choice_count(game, &setup, row);
        int32_t choice = int_min(picks->rows[row], count - 1);
        if (count > 0 && pick_is_open(game, &setup, row, choice))
            setup.choices[row - PICK_OPTION] = choice;
    }
    return setup;
}

static const char *progress_name(char name[RECORD_NAME_BYTES], const Game *game) {
    return text_format(name, RECORD_NAME_BYTES, "record/%s", game->id);
}

/* Progress may have grown since it was saved: its new members then start as zeros. */
void progress_load(GameProgress *progress, const Game *game, const SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    Value value = save_data_get(save_data, progress_name(name, game));
    progress->exists = value.size > 0 && game->progress_size > 0;
    if (!progress->exists)
        return;
    memset(progress->bytes, 0, game->progress_size);
    memcpy(progress->bytes, value.bytes, int_min(value.size, (int32_t)game->progress_size));
}

void progress_store(const void *bytes, const Game *game, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    save_data_put(save_data, progress_name(name, game), bytes, (int32_t)game->progress_size);
}
