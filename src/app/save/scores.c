#include "app/save/scores.h"

#include "engine/base/memory.h"
#include "games/list.h"

/* A saved score is its value in four bytes, three initials and a byte of flags. */
enum { INITIALS_AT = 4, FLAGS_AT = 7, SCORE_BYTES = 8, FLAG_SLOWED = 1 };
enum { DAY_BYTES = 4 }; /* They come before the scores of a daily game. */

static const char *const INITIALS_RECORDS[SEATS] = {"initials/1", "initials/2", "initials/3",
                                                    "initials/4"};

int32_t initials_letter_index(char letter) {
    for (int32_t index = 0; INITIALS_ALPHABET[index]; index++)
        if (INITIALS_ALPHABET[index] == letter)
            return index;
    return -1;
}

static Initials initials_from(const uint8_t *bytes) {
    Initials initials = {"---"};
    for (int i = 0; i < INITIALS_LENGTH; i++)
        if (initials_letter_index((char)bytes[i]) >= 0)
            initials.letters[i] = (char)bytes[i];
    return initials;
}

Initials initials_load(const SaveData *save_data, int32_t player) {
    Value value = save_data_get(save_data, INITIALS_RECORDS[player]);
    return value.size == INITIALS_LENGTH ? initials_from(value.bytes) : (Initials){"AAA"};
}

void initials_store(Initials initials, int32_t player, SaveData *save_data) {
    save_data_put_text(save_data, INITIALS_RECORDS[player], initials.letters);
}

int32_t scores_split_option(const Game *game, int32_t mode) {
    for (int32_t i = 0; i < GAME_MAX_OPTIONS; i++)
        if (game->options[i].splits_scores && option_applies(&game->options[i], mode))
            return i;
    return -1;
}

static void add_company(Text *text, const Game *game, const Setup *setup, char separator) {
    if (game_is_for_team(game, setup))
        text_add(text, "%cteam=%d", separator, setup->players);
    if (setup->seats > int_max(setup->players, game->modes[setup->mode].least_seats))
        text_add(text, "%cseats=%d", separator, setup->seats);
}

static void add_table_name(Text *text, const Game *game, const Setup *setup, char separator) {
    text_add(text, "%s%c%s%c%s", game->id, separator, game->modes[setup->mode].name, separator,
             DIFFICULTY_CHOICES[setup->difficulty].name);
    int32_t split = scores_split_option(game, setup->mode);
    if (split >= 0)
        text_add(text, "%c%s=%s", separator, game->options[split].name,
                 game->options[split].choices[setup->choices[split]].name);
    add_company(text, game, setup, separator);
}

static void read_scores(ScoreTable *table, Value value, int32_t at) {
    for (; at + SCORE_BYTES <= value.size; at += SCORE_BYTES) {
        const uint8_t *bytes = value.bytes + at;
        scores_add(table, (Score){value_number(bytes), initials_from(bytes + INITIALS_AT),
                                  bytes[FLAGS_AT] & FLAG_SLOWED});
    }
}

void scores_load(ScoreTable *table, const Game *game, const Setup *setup,
                 const SaveData *save_data) {
    *table = (ScoreTable){.timed = game->modes[setup->mode].timed};
    Text name = TEXT_IN(table->record);
    text_add(&name, "scores/");
    add_table_name(&name, game, setup, '/');
    read_scores(table, save_data_get(save_data, table->record), 0);
}

void scores_load_daily(ScoreTable *table, const Game *game, const Setup *setup, Date day,
                       const SaveData *save_data) {
    *table = (ScoreTable){.day = day, .timed = game->modes[setup->mode].timed};
    Text name = TEXT_IN(table->record);
    text_add(&name, "daily/%s", game->id);
    add_company(&name, game, setup, '/');
    Value value = save_data_get(save_data, table->record);
    if (value.size >= DAY_BYTES && value_number(value.bytes) == day)
        read_scores(table, value, DAY_BYTES);
}

void scores_store(const ScoreTable *table, SaveData *save_data) {
    uint8_t bytes[DAY_BYTES + SCORE_PLACES * SCORE_BYTES], *end = bytes;
    if (table->day != NO_DATE) {
        value_set_number(end, table->day);
        end += DAY_BYTES;
    }
    for (int32_t place = 0; place < table->count; place++, end += SCORE_BYTES) {
        const Score *score = &table->places[place];
        value_set_number(end, score->value);
        memcpy(end + INITIALS_AT, score->initials.letters, INITIALS_LENGTH);
        end[FLAGS_AT] = score->slowed ? FLAG_SLOWED : 0;
    }
    save_data_put(save_data, table->record, bytes, (int32_t)(end - bytes));
}

int32_t scores_place(const ScoreTable *table, uint32_t value) {
    if (value == 0 || value > SCORE_MAX)
        return NO_PLACE;
    for (int32_t place = 0; place < table->count; place++) {
        uint32_t other = table->places[place].value;
        if (table->timed ? value < other : value > other)
            return place;
    }
    return table->count < SCORE_PLACES ? table->count : NO_PLACE;
}

int32_t scores_add(ScoreTable *table, Score score) {
    int32_t place = scores_place(table, score.value);
    if (place == NO_PLACE)
        return place;
    table->count = int_min(table->count + 1, SCORE_PLACES);
    for (int32_t lower = table->count - 1; lower > place; lower--)
        table->places[lower] = table->places[lower - 1];
    table->places[place] = score;
    return place;
}

Score scores_take(ScoreTable *table, uint32_t value) {
    int32_t place = table->count - 1;
    while (place >= 0 && table->places[place].value != value)
        place--;
    if (place < 0)
        return (Score){0};
    Score taken = table->places[place];
    for (table->count--; place < table->count; place++)
        table->places[place] = table->places[place + 1];
    return taken;
}

bool scores_targets(const Game *game, const Setup *setup, uint32_t targets[TARGET_COUNT]) {
    memcpy(targets, game->modes[setup->mode].targets, TARGET_COUNT * sizeof targets[0]);
    if (game->adjust_targets)
        game->adjust_targets(setup, targets);
    return targets[TARGET_BRONZE] != 0;
}

int32_t scores_targets_reached(const uint32_t targets[TARGET_COUNT], bool timed, uint32_t value) {
    int32_t reached = 0;
    while (reached < TARGET_COUNT && value != 0 && targets[reached] != 0 &&
           (timed ? value <= targets[reached] : value >= targets[reached]))
        reached++;
    return reached;
}

void scores_and_progress_erase(SaveData *save_data) {
    static const char *const KINDS[] = {"scores/", "daily/",      "initials/", "medals/",
                                        "tried/",  "checkpoint/", "record/"};
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++)
        save_data_remove_all(save_data, KINDS[kind]);
    /* What did not fit is gone too. */
    save_data->overflowed = false;
}

void rank_describe(int32_t place, bool timed, Text *text) {
    static const char *const RANKS[SCORE_PLACES] = {"New", "Second", "Third", "Fourth", "Fifth"};
    text_add(text, "%s best %s", RANKS[place], timed ? "time" : "score");
}

static void list_table(const Game *game, const Setup *setup, const SaveData *save_data,
                       Text *text) {
    ScoreTable table;
    scores_load(&table, game, setup, save_data);
    for (int32_t place = 0; place < table.count; place++) {
        const Score *score = &table.places[place];
        add_table_name(text, game, setup, ' ');
        text_add(text, " #%d %s %s", place + 1, score->initials.letters,
                 score->slowed ? "slowed " : "");
        if (table.timed) {
            text_add_time(text, score->value);
            text_add(text, " ");
        }
        text_add(text, "%u\n", score->value);
    }
}

/* Lists the table with the fewest bots, and then those with more. */
static void list_seats(const Game *game, Setup setup, const SaveData *save_data, Text *text) {
    const Mode *mode = &game->modes[setup.mode];
    setup.seats = game_seats(game, &setup);
    list_table(game, &setup, save_data, text);
    while (mode->least_seats > 1 && ++setup.seats <= mode->max_players)
        list_table(game, &setup, save_data, text);
}

/* Lists the tables for one player, and then those for teams. */
static void list_team_sizes(const Game *game, Setup setup, const SaveData *save_data, Text *text) {
    list_seats(game, setup, save_data, text);
    for (int i = 0; i < GAME_MAX_OPTIONS; i++)
        for (int32_t choice = 0; choice < choices_count(game->options[i].choices); choice++)
            if (game->options[i].choices[choice].team)
                setup.choices[i] = choice;
    for (setup.players = 2; setup.players <= SEATS && game_is_for_team(game, &setup);
         setup.players++)
        list_seats(game, setup, save_data, text);
}

static void list_difficulty(const Game *game, Setup setup, const SaveData *save_data, Text *text) {
    int32_t split = scores_split_option(game, setup.mode);
    if (split < 0) {
        list_team_sizes(game, setup, save_data, text);
        return;
    }
    for (int32_t choice = 0; choice < choices_count(game->options[split].choices); choice++) {
        setup.choices[split] = choice;
        list_team_sizes(game, setup, save_data, text);
    }
}

void scores_list(const SaveData *save_data, Text *text) {
    for (int32_t index = 0; index < games_count(); index++) {
        const Game *game = games_at(index);
        Setup setup = game_default_setup(game, 0);
        for (setup.mode = 0; setup.mode < game_mode_count(game); setup.mode++)
            for (setup.difficulty = 0; setup.difficulty < DIFFICULTY_COUNT; setup.difficulty++)
                list_difficulty(game, setup, save_data, text);
    }
}
