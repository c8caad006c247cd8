#include "app/save/saved_run.h"

#include "engine/base/memory.h"

enum { FORMAT = 1, FLAG_SLOWED = 1, WORDS_BYTES = 512 };

/* The record is these numbers, the checkpoint's values, and then words. Never reorder them. */
enum {
    AT_FORMAT,
    AT_ORDER,
    AT_FLAGS,
    AT_DAY,
    AT_PEOPLE,
    AT_SEATS,
    AT_SEED_LOW,
    AT_SEED_HIGH,
    AT_LISTED,
    AT_VERSION = AT_LISTED + 4,
    AT_STAGE,
    AT_SCORE,
    AT_VALUE_COUNT,
    AT_VALUES,
    MOST_NUMBERS = AT_VALUES + CHECKPOINT_MAX_VALUES,
    NUMBER_BYTES = 4,
};
_Static_assert(AT_VERSION - AT_LISTED == SEATS, "the record has room for four seats");

static const char *record_name(char name[RECORD_NAME_BYTES], const Game *game, int32_t mode,
                               bool daily) {
    return text_format(name, RECORD_NAME_BYTES, "checkpoint/%s/%s%s", game->id,
                       game->modes[mode].name, daily ? "/daily" : "");
}

/* Returns the choice that follows a word's start, the preset with no such word, or else -1. */
static int32_t choice_in(Value words, const char *start, const Choice *choices, int32_t preset) {
    Value given = value_word_after(words, start);
    if (!given.bytes)
        return preset;
    for (int32_t choice = 0; choices[choice].name; choice++)
        if (value_is(given, choices[choice].name))
            return choice;
    return -1;
}

static bool read_choices(Setup *setup, const Game *game, Value words) {
    int32_t difficulty = choice_in(words, "difficulty=", DIFFICULTY_CHOICES, -1);
    bool known = difficulty >= 0;
    setup->difficulty = (Difficulty)int_max(difficulty, 0);
    for (int32_t i = 0; i < GAME_MAX_OPTIONS; i++) {
        const GameOption *option = &game->options[i];
        char start[RECORD_NAME_BYTES];
        if (!option_applies(option, setup->mode))
            continue;
        text_format(start, sizeof start, "option/%s=", option->name);
        setup->choices[i] = choice_in(words, start, option->choices, option->preset);
        known &= setup->choices[i] >= 0;
    }
    return known;
}

/* Returns how many numbers the record has, or 0 if it is cut short. */
static int32_t read_numbers(uint32_t numbers[MOST_NUMBERS], Value value) {
    int32_t whole = int_min(value.size / NUMBER_BYTES, MOST_NUMBERS);
    if (whole < AT_VALUES)
        return 0;
    uint32_t values = value_number(value.bytes + (size_t)AT_VALUE_COUNT * NUMBER_BYTES);
    if (values > (uint32_t)(whole - AT_VALUES))
        return 0;
    for (size_t at = 0; at < AT_VALUES + values; at++)
        numbers[at] = value_number(value.bytes + at * NUMBER_BYTES);
    return AT_VALUES + (int32_t)values;
}

static bool numbers_are_sound(const uint32_t *numbers, const Mode *mode, bool daily) {
    uint32_t people = numbers[AT_PEOPLE], seats = numbers[AT_SEATS];
    return numbers[AT_FORMAT] == FORMAT && people >= 1 && people <= seats &&
           seats >= (uint32_t)mode->least_seats && seats <= (uint32_t)mode->max_players &&
           (daily ? date_is_sound(numbers[AT_DAY]) : numbers[AT_DAY] == NO_DATE) &&
           (int32_t)numbers[AT_STAGE] >= 1 && numbers[AT_SCORE] <= SCORE_MAX;
}

static bool read_run(SavedRun *run, const Game *game, int32_t mode, bool daily, Value value) {
    uint32_t numbers[MOST_NUMBERS] = {0};
    int32_t taken = read_numbers(numbers, value) * NUMBER_BYTES;
    if (taken == 0 || !numbers_are_sound(numbers, &game->modes[mode], daily))
        return false;
    Setup *setup = &run->setup;
    *setup = game_default_setup(game, (uint64_t)numbers[AT_SEED_HIGH] << 32 | numbers[AT_SEED_LOW]);
    setup->mode = mode;
    setup->players = (int32_t)numbers[AT_PEOPLE];
    setup->seats = (int32_t)numbers[AT_SEATS];
    run->checkpoint =
        (Checkpoint){(int32_t)numbers[AT_VERSION], (int32_t)numbers[AT_STAGE], numbers[AT_SCORE]};
    memcpy(run->checkpoint.values, &numbers[AT_VALUES], sizeof run->checkpoint.values);
    memcpy(run->listed, &numbers[AT_LISTED], sizeof run->listed);
    run->day = numbers[AT_DAY];
    run->slowed = numbers[AT_FLAGS] & FLAG_SLOWED;
    run->order = numbers[AT_ORDER];
    return read_choices(setup, game, (Value){value.bytes + taken, value.size - taken}) &&
           game->accepts(&run->checkpoint, setup);
}

void saved_run_load(SavedRun *run, const Game *game, int32_t mode, bool daily,
                    const SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    *run = (SavedRun){SAVED_RUN_NONE};
    if (!game->modes[mode].stage_word || !game->accepts)
        return;
    Value value = save_data_get(save_data, record_name(name, game, mode, daily));
    if (value.bytes)
        run->state = read_run(run, game, mode, daily, value) ? SAVED_RUN_GOOD : SAVED_RUN_DAMAGED;
}

void saved_run_load_latest(SavedRun *run, const Game *game, const SaveData *save_data) {
    saved_run_load(run, game, game->default_mode, true, save_data);
    for (int32_t mode = 0; mode < game_mode_count(game); mode++) {
        SavedRun other;
        saved_run_load(&other, game, mode, false, save_data);
        if (run->state == SAVED_RUN_GOOD ? other.state == SAVED_RUN_GOOD && other.order > run->order
                                         : other.state != SAVED_RUN_NONE)
            *run = other;
    }
}

/* The difficulty must be there and comes last, so a record that is cut short never passes. */
static void write_choices(Text *words, const Game *game, const Setup *setup) {
    for (int32_t i = 0; i < GAME_MAX_OPTIONS; i++)
        if (option_applies(&game->options[i], setup->mode))
            text_add(words, "option/%s=%s ", game->options[i].name,
                     game->options[i].choices[setup->choices[i]].name);
    text_add(words, "difficulty=%s ", DIFFICULTY_CHOICES[setup->difficulty].name);
}

/* Returns how many numbers there are. The zeros that end the values are left out. */
static int32_t write_numbers(uint32_t numbers[MOST_NUMBERS], const SavedRun *run, int32_t seats) {
    int32_t values = CHECKPOINT_MAX_VALUES;
    while (values > 0 && run->checkpoint.values[values - 1] == 0)
        values--;
    numbers[AT_FORMAT] = FORMAT;
    numbers[AT_ORDER] = run->order;
    numbers[AT_FLAGS] = run->slowed ? FLAG_SLOWED : 0;
    numbers[AT_DAY] = run->day;
    numbers[AT_PEOPLE] = (uint32_t)run->setup.players;
    numbers[AT_SEATS] = (uint32_t)seats;
    numbers[AT_SEED_LOW] = (uint32_t)run->setup.seed;
    numbers[AT_SEED_HIGH] = (uint32_t)(run->setup.seed >> 32);
    memcpy(&numbers[AT_LISTED], run->listed, sizeof run->listed);
    numbers[AT_VERSION] = (uint32_t)run->checkpoint.version;
    numbers[AT_STAGE] = (uint32_t)run->checkpoint.stage;
    numbers[AT_SCORE] = run->checkpoint.score;
    numbers[AT_VALUE_COUNT] = (uint32_t)values;
    memcpy(&numbers[AT_VALUES], run->checkpoint.values, sizeof run->checkpoint.values);
    return AT_VALUES + values;
}

/* The run that is already the latest keeps its number, so that saving it again changes nothing. */
static uint32_t next_order(const SavedRun *run, const Game *game, const SaveData *save_data) {
    SavedRun latest;
    saved_run_load_latest(&latest, game, save_data);
    if (latest.state != SAVED_RUN_GOOD)
        return 1;
    return latest.order + (latest.setup.mode != run->setup.mode || latest.day != run->day);
}

void saved_run_store(SavedRun *run, const Game *game, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    uint32_t numbers[MOST_NUMBERS];
    uint8_t bytes[MOST_NUMBERS * NUMBER_BYTES + WORDS_BYTES], *end = bytes;
    run->state = SAVED_RUN_GOOD;
    run->order = next_order(run, game, save_data);
    int32_t count = write_numbers(numbers, run, game_seats(game, &run->setup));
    for (int32_t at = 0; at < count; at++, end += NUMBER_BYTES)
        value_set_number(end, numbers[at]);
    Text words = text_in((char *)end, WORDS_BYTES);
    write_choices(&words, game, &run->setup);
    save_data_put(save_data, record_name(name, game, run->setup.mode, run->day != NO_DATE), bytes,
                  (int32_t)(end - bytes) + words.length);
}

void saved_run_clear(const SavedRun *run, const Game *game, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    save_data_remove(save_data, record_name(name, game, run->setup.mode, run->day != NO_DATE));
}

void saved_run_describe(const SavedRun *run, const Game *game, Text *text) {
    text_add(text, "%s %d", game->modes[run->setup.mode].stage_word, run->checkpoint.stage);
}
