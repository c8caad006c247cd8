#include "app/options/options_table.h"

#include "app/choices.h"
#include "app/controls/keymaps.h"
#include "engine/base/memory.h"
#include "games/list.h"

enum { SECONDS_PER_DAY = 24 * 60 * 60, NAME_MAX_CHARS = 32, HELP_COLUMNS = 79, HELP_INDENT = 32 };

/* Choices are in the order of their enums. */
const OptionRow OPTION_ROWS[OPT_COUNT] = {
    [OPT_GAME] = {"game", KIND_GAME},
    [OPT_PLAY] = {"play", KIND_SWITCH, .help = "skip the title card"},
    [OPT_DEMO] = {"demo", KIND_SWITCH, .help = "let the computer play, game after game"},
    [OPT_PLAYERS] = {"players", KIND_CHOICE, .help = "how many people play",
                     .choices = PLAYER_CHOICES},
    [OPT_MODE] = {"mode", KIND_MODE, .placeholder = "NAME", .help = "one of the game's modes"},
    [OPT_DIFFICULTY] = {"difficulty", KIND_CHOICE, .help = "how hard the game is",
                        .choices = DIFFICULTY_CHOICES},
    [OPT_SEED] = {"seed", KIND_NUMBER, .placeholder = "N",
                  .help = "the same seed gives the same game", .most = INT64_MAX},
    [OPT_FRAMES] = {"frames", KIND_NUMBER, .placeholder = "N",
                    .help = "quit after N frames of play, 60 a second", .least = 1,
                    .most = INT32_MAX},
    [OPT_INPUT] = {"input", KIND_CHOICE, .help = "how the keyboard is read (default: auto)",
                   .choices = INPUT_CHOICES},
    [OPT_LAYOUT] = {"layout", KIND_KEYMAP, .placeholder = "NAME",
                    .help = "the keyboard's layout: us, fr, de, dvorak..."},
    [OPT_SAFE] = {"safe", KIND_SWITCH, .help = "plain keyboard, no sound, no saved settings"},
    [OPT_SOUND] = {"sound", KIND_CHOICE, .help = "where sound goes", .choices = SOUND_CHOICES},
    [OPT_ROTATE] = {"rotate", KIND_CHOICE, .help = "turn the picture clockwise",
                    .choices = ROTATION_CHOICES, .alias = "rotation"},
    [OPT_RESOLUTION] = {"resolution", KIND_RESOLUTION, .placeholder = "WxH",
                        .help = "the display mode (default: the firmware's)",
                        .least = DISPLAY_MIN_PIXELS, .most = DISPLAY_MAX_PIXELS},
    [OPT_COMBINING] = {"write-combining", KIND_SWITCH,
                       .help = "may speed up a slow display (x86-64)"},
    [OPT_TIMEOUT] = {"timeout", KIND_NUMBER, .placeholder = "SECONDS",
                     .help = "leave if nothing is pressed (default: 120)", .most = SECONDS_PER_DAY},
    [OPT_TRACE] = {"trace", KIND_SWITCH, .help = "write events to the serial port"},
    [OPT_ADD_ENTRY] = {"add-entry", KIND_ACTION, ACTION_ADD_ENTRY, .placeholder = "[GAME]",
                       .help = "add a boot entry for the menu or a game"},
    [OPT_REMOVE_ENTRIES] = {"remove-entries", KIND_ACTION, ACTION_REMOVE_ENTRIES,
                            .help = "remove all of Firmcade's boot entries"},
    [OPT_SCORES] = {"scores", KIND_ACTION, ACTION_SCORES, .help = "print the best scores"},
    [OPT_INFO] = {"info", KIND_ACTION, ACTION_INFO, .help = "print what was found on this PC"},
    [OPT_BENCH] = {"bench", KIND_ACTION, ACTION_BENCH, .placeholder = "[GAME]",
                   .help = "time one game, or all of them"},
    [OPT_HELP] = {"help", KIND_ACTION, ACTION_HELP, .help = "print this"},
    [OPT_VERSION] = {"version", KIND_ACTION, ACTION_VERSION, .help = "print the version"},
};

static const char *const SWITCH_WORDS[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};

/* The names that a value may have. */
typedef struct Names {
    int32_t count;
    const char *list[GAMES_MAX + 2];
} Names;

static bool is_joiner(char character) {
    return character == ' ' || character == '-' || character == '_';
}

static char lower(char character) {
    return character >= 'A' && character <= 'Z' ? (char)(character - 'A' + 'a') : character;
}

/* Returns the rest of `name` if it begins with all of `typed`, or NULL. */
static const char *after_prefix(const char *name, const char *typed) {
    for (; *typed; typed++) {
        if (is_joiner(*typed))
            continue;
        while (is_joiner(*name))
            name++;
        if (lower(*name++) != lower(*typed))
            return NULL;
    }
    return name;
}

static bool same_name(const char *name, const char *typed) {
    const char *rest = after_prefix(name, typed);
    return rest && !*rest;
}

static bool has_word(const char *name, const char *typed) {
    for (const char *start = name; *start; start++) {
        const char *rest =
            start == name || is_joiner(start[-1]) ? after_prefix(start, typed) : NULL;
        if (rest && rest != start && (!*rest || is_joiner(*rest)))
            return true;
    }
    return false;
}

OptionId option_find(const char *name) {
    OptionId id = 0;
    while (id < OPT_COUNT && !same_name(OPTION_ROWS[id].name, name) &&
           !(OPTION_ROWS[id].alias && same_name(OPTION_ROWS[id].alias, name)))
        id++;
    return id;
}

/* Counts the letters to add, drop or change. `name` has fewer than NAME_MAX_CHARS. */
static int32_t edit_distance(const char *name, const char *typed) {
    int32_t length = (int32_t)strlen(name), row[NAME_MAX_CHARS] = {0};
    for (int32_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *typed; typed++) {
        int32_t diagonal = row[0]++;
        for (int32_t i = 1; i <= length; i++) {
            int32_t changed = diagonal + (name[i - 1] != lower(*typed));
            diagonal = row[i];
            row[i] = int_min(changed, int_min(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

OptionId option_guess(const char *name) {
    OptionId best = OPT_COUNT;
    size_t length = strlen(name);
    int32_t limit = length < 3 ? 0 : 3;
    for (OptionId id = 0; id < OPT_COUNT && limit; id++) {
        const char *known = OPTION_ROWS[id].name;
        int32_t distance = edit_distance(known, name);
        if (after_prefix(known, name))
            distance = 1;
        if (distance < limit) {
            limit = distance;
            best = id;
        }
    }
    return best;
}

const Game *option_game(int32_t game) {
    static const Game PARTY = {.id = "party", .title = "Party"};
    if (game == NO_GAME)
        return NULL;
    return game == PARTY_GAME ? &PARTY : games_at(game);
}

static Names names_of(OptionId id, const Game *game) {
    const OptionRow *row = &OPTION_ROWS[id];
    Names names = {0};
    if (row->kind == KIND_GAME) {
        for (; names.count < games_count(); names.count++)
            names.list[names.count] = games_at(names.count)->id;
        names.list[names.count++] = option_game(PARTY_GAME)->id;
        names.list[names.count++] = "menu";
    } else if (row->kind == KIND_MODE) {
        for (; names.count < game_mode_count(game); names.count++)
            names.list[names.count] = game->modes[names.count].name;
    } else {
        for (; names.count < choices_count(row->choices); names.count++)
            names.list[names.count] = row->choices[names.count].name;
    }
    return names;
}

static bool parse_name(const char *const *names, int32_t count, const char *text, int64_t *value) {
    /* A leading hyphen is a minus sign, not a joiner: -90 is not 90. */
    for (int32_t i = 0; i < count && text[0] != '-'; i++) {
        if (same_name(names[i], text)) {
            *value = i;
            return true;
        }
    }
    return false;
}

static bool parse_word_of_name(const Names *names, const char *text, int64_t *value) {
    int32_t matches = 0;
    for (int32_t i = 0; i < names->count; i++) {
        if (has_word(names->list[i], text)) {
            *value = i;
            matches++;
        }
    }
    return matches == 1;
}

/* Returns what follows a number in the row's range and the spaces around it, or NULL. */
static const char *parse_number(const OptionRow *row, const char *text, int64_t *value) {
    while (*text == ' ')
        text++;
    const char *start = text;
    for (*value = 0; *text >= '0' && *text <= '9'; text++) {
        if (*value > (row->most - (*text - '0')) / 10)
            return NULL;
        *value = *value * 10 + (*text - '0');
    }
    if (text == start || *value < row->least)
        return NULL;
    while (*text == ' ')
        text++;
    return text;
}

static bool parse_switch(const char *text, int64_t *value) {
    if (!parse_name(SWITCH_WORDS, COUNT_OF(SWITCH_WORDS), text, value))
        return false;
    *value %= 2;
    return true;
}

static bool means_off(const char *text) {
    int64_t on = 1;
    return same_name("never", text) || same_name("none", text) || (parse_switch(text, &on) && !on);
}

/* Ids come first, so that no title can take a word that is in someone's boot entry. */
static bool parse_game(const Names *ids, const char *text, int64_t *value) {
    if (parse_name(ids->list, ids->count, text, value)) {
        if (*value >= games_count())
            *value = *value == games_count() ? PARTY_GAME : NO_GAME;
        return true;
    }
    Names titles = {0};
    for (; titles.count < games_count(); titles.count++)
        titles.list[titles.count] = games_at(titles.count)->title;
    return parse_name(titles.list, titles.count, text, value);
}

bool option_can_be_off(OptionId id) {
    return OPTION_ROWS[id].kind == KIND_SWITCH || id == OPT_SOUND || id == OPT_ROTATE ||
           id == OPT_TIMEOUT;
}

bool option_parse(OptionId id, const char *text, const Game *game, int64_t *value) {
    const OptionRow *row = &OPTION_ROWS[id];
    if (option_can_be_off(id) && means_off(text)) {
        *value = id == OPT_SOUND ? SOUND_OFF : 0;
        return true;
    }
    if (id == OPT_SOUND && parse_switch(text, value)) {
        *value = SOUND_AUTO;
        return true;
    }
    if (row->kind == KIND_KEYMAP) {
        *value = keymap_find(text);
        return *value != NO_KEYMAP;
    }
    if (row->kind == KIND_NUMBER) {
        text = parse_number(row, text, value);
        return text && !*text;
    }
    if (row->kind == KIND_RESOLUTION) {
        int64_t width = 0, height = 0;
        text = parse_number(row, text, &width);
        text = text && lower(*text) == 'x' ? parse_number(row, text + 1, &height) : NULL;
        *value = width * RESOLUTION_PACKING + height;
        return text && !*text;
    }
    if (row->kind == KIND_SWITCH)
        return parse_switch(text, value);
    Names names = names_of(id, game);
    if (row->kind == KIND_GAME)
        return parse_game(&names, text, value);
    return parse_name(names.list, names.count, text, value) ||
           (row->kind == KIND_MODE && parse_word_of_name(&names, text, value));
}

void option_describe(OptionId id, const Game *game, Text *text) {
    const OptionRow *row = &OPTION_ROWS[id];
    if (row->kind == KIND_SWITCH)
        text_add(text, "on or off");
    if (row->kind == KIND_KEYMAP)
        text_add(text, "an xkb name such as us, gb, fr, de, dvorak or ch-fr");
    if (row->kind == KIND_NUMBER)
        text_add(text, "%sa whole number", option_can_be_off(id) ? "off, or " : "");
    if (row->kind == KIND_RESOLUTION)
        text_add(text, "a size such as 1920x1080, each side");
    if (row->most)
        text_add(text, " from %lld to %lld", (long long)row->least, (long long)row->most);
    Names names = names_of(id, game);
    for (int32_t i = 0; i < names.count; i++)
        text_add(text, "%s%s", i == 0 ? "" : i < names.count - 1 ? ", " : " or ", names.list[i]);
}

static void help_games(Text *help) {
    int line_start = help->length;
    text_add(help, "Games, by id or by title:");
    for (int32_t i = 0; i <= games_count(); i++) {
        const char *id = option_game(i < games_count() ? i : PARTY_GAME)->id;
        if (help->length - line_start + (int)strlen(id) >= HELP_COLUMNS) {
            line_start = help->length + 1;
            text_add(help, "\n      ");
        }
        text_add(help, " %s", id);
    }
    text_add(help, "\n");
}

void options_help(Text *help) {
    text_add(help, "Usage: firmcade.efi [GAME] [OPTION]...\n");
    help_games(help);
    for (const OptionRow *row = OPTION_ROWS; row < OPTION_ROWS + OPT_COUNT; row++) {
        if (!row->help)
            continue;
        char form[HELP_COLUMNS];
        Text text = TEXT_IN(form);
        text_add(&text, "  --%s %s", row->name, row->placeholder ? row->placeholder : "");
        for (int i = 0; i < choices_count(row->choices); i++)
            text_add(&text, "%s%s", i ? "|" : "", row->choices[i].name);
        text_add(help, "%-*s %s\n", HELP_INDENT - 1, form, row->help);
    }
    text_add(help, "\\EFI\\firmcade\\firmcade.ini takes options too; those given here win.\n");
}
