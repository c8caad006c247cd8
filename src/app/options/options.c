#include "app/options/options.h"

#include "app/options/options_ini.h"
#include "app/options/options_table.h"
#include "engine/base/memory.h"
#include "games/list.h"

enum { MAX_FILE_FAULTS = 8, ECHO_MAX_CHARS = 40, TITLE_MAX_WORDS = 3, TITLE_BYTES = 64 };

/* What the file, or the command line, says. */
typedef struct Layer {
    bool is_file;
    Text *problems;
    int32_t faults;
    int32_t line;    /* The line of the file that a fault would name. */
    OptionId action; /* OPT_COUNT for none. */
    bool wrong_game; /* Its fault explains why a mode has no game. */
    bool given[OPT_COUNT];
    int64_t values[OPT_COUNT];
    int32_t lines[OPT_COUNT];
    char mode[ECHO_MAX_CHARS + 1]; /* As typed: it has a value only once the game is known. */
} Layer;

/* Adds a line to the problems. A file that is not ours at all must not flood them. */
PRINTF_LIKE(2, 3) static void fault(Layer *layer, const char *format, ...) {
    if (++layer->faults > MAX_FILE_FAULTS && layer->is_file)
        return;
    if (layer->is_file)
        text_add(layer->problems, "firmcade.ini line %d: ", layer->line);
    va_list values;
    va_start(values, format);
    text_add_list(layer->problems, format, values);
    va_end(values);
    text_add(layer->problems, "\n");
}

static const char *dashes(const Layer *layer, OptionId id) {
    return layer->is_file || id == OPT_GAME ? "" : "--";
}

static void wrong_value(Layer *layer, OptionId id, const char *value, const Game *game) {
    char right[256];
    Text text = TEXT_IN(right);
    if (id == OPT_MODE && !game)
        text_add(&text, "one of the game's modes");
    else
        option_describe(id, game, &text);
    const char *name = OPTION_ROWS[id].name;
    if (!value || !*value)
        fault(layer, "%s%s needs a value; use %s", dashes(layer, id), name, right);
    else
        fault(layer, "%s%s cannot be \"%.*s\"%s%s; use %s", dashes(layer, id), name, ECHO_MAX_CHARS,
              value, game ? " in " : "", game ? game->id : "", right);
}

/* Returns the option that was probably meant, or OPT_COUNT. */
static OptionId unknown_option(Layer *layer, const char *typed, const char *name) {
    OptionId guess = option_guess(name);
    if (guess == OPT_COUNT)
        fault(layer, "unknown option \"%.*s\"; --help lists the options", ECHO_MAX_CHARS, typed);
    else
        fault(layer, "unknown option \"%.*s\"; did you mean %s%s?", ECHO_MAX_CHARS, typed,
              layer->is_file ? "" : "--", OPTION_ROWS[guess].name);
    return guess;
}

static void take_action(Layer *layer, OptionId id) {
    const char *name = OPTION_ROWS[id].name;
    if (layer->is_file)
        fault(layer, "%s is only for the command line; use firmcade.efi --%s", name, name);
    else if (layer->action != OPT_COUNT && layer->action != id)
        fault(layer, "--%s cannot go with --%s; use one at a time", name,
              OPTION_ROWS[layer->action].name);
    else
        layer->action = id;
}

/* Takes anything but an action. The text is NULL where the name stood alone. */
static void take_value(Layer *layer, OptionId id, const char *text) {
    int64_t value = 1;
    if (id == OPT_MODE && text && *text) {
        text_format(layer->mode, sizeof layer->mode, "%s", text);
    } else if (text ? id == OPT_MODE || !option_parse(id, text, NULL, &value)
                    : OPTION_ROWS[id].kind != KIND_SWITCH) {
        wrong_value(layer, id, text, NULL);
        layer->wrong_game |= id == OPT_GAME;
        return;
    } else if (id == OPT_GAME && !layer->is_file && layer->given[id] &&
               layer->values[id] != value) {
        fault(layer, "\"%.*s\" is a second game; name only one", ECHO_MAX_CHARS, text);
        return;
    }
    layer->given[id] = true;
    layer->values[id] = value;
    layer->lines[id] = layer->line;
}

/* Takes the likes of no-trace, and returns false for any other name. */
static bool take_negation(Layer *layer, const char *name) {
    OptionId id =
        (name[0] | ' ') == 'n' && (name[1] | ' ') == 'o' ? option_find(name + 2) : OPT_COUNT;
    if (id == OPT_COUNT || !option_can_be_off(id))
        return false;
    take_value(layer, id, "off");
    return true;
}

static const char *without_dashes(const char *name) {
    while (*name == '-')
        name++;
    return name;
}

/* A title may have several words, and come without quotes. Returns how many of the words name a
 * game together, or 0 unless that is at least two. */
static int32_t join_title(const char *const *list, int32_t count, char title[TITLE_BYTES]) {
    int64_t game;
    for (int32_t used = int_min(count, TITLE_MAX_WORDS); used >= 2; used--) {
        Text text = text_in(title, TITLE_BYTES);
        bool plain = true;
        for (int32_t i = 0; i < used; i++) {
            text_add(&text, "%s%s", i ? " " : "", list[i]);
            plain &= list[i][0] && list[i][0] != '-';
        }
        if (plain && option_parse(OPT_GAME, title, NULL, &game))
            return used;
    }
    return 0;
}

static void read_file(Layer *file, const uint8_t *bytes, size_t size) {
    if (size > INI_MAX_BYTES) {
        text_add(file->problems, "firmcade.ini is over %d KiB and was not read; shorten it\n",
                 INI_MAX_BYTES / 1024);
        return;
    }
    IniReader reader = {.bytes = bytes, .size = size};
    IniLine line;
    while (ini_next(&reader, &line)) {
        file->line = line.number;
        const char *name = without_dashes(line.name);
        OptionId id = option_find(name);
        int64_t game;
        char title[TITLE_BYTES];
        if (line.too_long)
            fault(file, "\"%.*s\" is too long; use at most %d characters before a comment",
                  ECHO_MAX_CHARS, line.name, INI_LINE_MAX_CHARS);
        else if (id != OPT_COUNT && OPTION_ROWS[id].kind == KIND_ACTION)
            take_action(file, id);
        else if (id != OPT_COUNT)
            take_value(file, id, line.value);
        else if (!line.value && option_parse(OPT_GAME, name, NULL, &game))
            take_value(file, OPT_GAME, name);
        else if (line.value && join_title((const char *[]){name, line.value}, 2, title))
            take_value(file, OPT_GAME, title);
        else if (line.value || !take_negation(file, name))
            unknown_option(file, line.name, name);
    }
}

/* Tells whether the word after an option is its value. A minus sign and a digit are. */
static bool is_value_of(OptionId id, const char *next) {
    int64_t value;
    if (!next || id == OPT_COUNT || OPTION_ROWS[id].kind == KIND_ACTION)
        return false;
    if (OPTION_ROWS[id].kind == KIND_SWITCH)
        return option_parse(id, next, NULL, &value);
    return next[0] != '-' || (next[1] >= '0' && next[1] <= '9');
}

/* Takes a word that begins with a dash. Returns true if the next word, or NULL, went with it. */
static bool read_option(Layer *words, const char *word, const char *next) {
    int length = 0;
    while (word[length] && word[length] != '=')
        length++;
    const char *value = word[length] ? word + length + 1 : NULL;
    char typed[ECHO_MAX_CHARS + 1];
    text_format(typed, sizeof typed, "%.*s", length, word);
    const char *name = without_dashes(typed);
    OptionId id = strcmp(name, "h") == 0 || strcmp(name, "?") == 0 ? OPT_HELP : option_find(name);

    if (id == OPT_COUNT) {
        if (!value && take_negation(words, name))
            return false;
        OptionId guess = unknown_option(words, typed, name);
        return !value && is_value_of(guess, next);
    }
    if (OPTION_ROWS[id].kind != KIND_ACTION) {
        bool takes_next = !value && is_value_of(id, next);
        take_value(words, id, takes_next ? next : value);
        return takes_next;
    }
    take_action(words, id);
    if (value && OPTION_ROWS[id].placeholder)
        take_value(words, OPT_GAME, value);
    else if (value)
        fault(words, "--%s cannot be \"%.*s\"; it takes no value", OPTION_ROWS[id].name,
              ECHO_MAX_CHARS, value);
    return false;
}

static void read_words(Layer *words, const char *const *list, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        char title[TITLE_BYTES];
        int32_t joined = join_title(list + i, count - i, title);
        if (joined) {
            take_value(words, OPT_GAME, title);
            i += joined - 1;
        } else if (list[i][0] == '-') {
            joined = join_title(list + i + 1, count - i - 1, title);
            const char *next = joined ? title : i + 1 < count ? list[i + 1] : NULL;
            if (read_option(words, list[i], next))
                i += int_max(joined, 1);
        } else if (list[i][0]) {
            take_value(words, OPT_GAME, list[i]);
        }
    }
}

static const Game *game_of(const Layer *layer) {
    return layer->given[OPT_GAME] && layer->values[OPT_GAME] >= 0
               ? games_at((int32_t)layer->values[OPT_GAME])
               : NULL;
}

static int32_t people_of(const Layer *layer) {
    return layer->given[OPT_PLAYERS] ? (int32_t)layer->values[OPT_PLAYERS] + 1 : 1;
}

/* Of the layer's mode, or without one, of the game's largest. */
static int32_t seats_of(const Layer *layer, const Game *game) {
    int32_t seats = 0;
    for (int32_t mode = 0; mode < game_mode_count(game); mode++)
        if (!layer->given[OPT_MODE] || layer->values[OPT_MODE] == mode)
            seats = int_max(seats, game->modes[mode].max_players);
    return seats;
}

/* Gives the typed mode its value, or reports and drops it. */
static void check_mode(Layer *layer, const Game *game) {
    if (!layer->given[OPT_MODE])
        return;
    layer->line = layer->lines[OPT_MODE];
    layer->given[OPT_MODE] =
        game && option_parse(OPT_MODE, layer->mode, game, &layer->values[OPT_MODE]);
    if (layer->given[OPT_GAME] && layer->values[OPT_GAME] == PARTY_GAME && !game)
        fault(layer, "%smode cannot be \"%s\" in party, which has no modes",
              dashes(layer, OPT_MODE), layer->mode);
    else if (!game && !layer->wrong_game)
        fault(layer, "%smode \"%s\" needs a game; name one too", dashes(layer, OPT_MODE),
              layer->mode);
    else if (game && !layer->given[OPT_MODE])
        wrong_value(layer, OPT_MODE, layer->mode, game);
}

static void check_players(Layer *layer, const Game *game) {
    int32_t people = people_of(layer);
    if (!game || people <= seats_of(layer, game))
        return;
    layer->line = layer->lines[OPT_PLAYERS];
    layer->given[OPT_PLAYERS] = false;
    int32_t seats = seats_of(layer, game), other = game_mode_for(game, people, 0);
    const char *at_most = seats > 1 ? "at most " : "";
    if (other < 0)
        fault(layer, "%splayers cannot be \"%d\" in %s; use %s%d", dashes(layer, OPT_PLAYERS),
              people, game->id, at_most, seats);
    else
        fault(layer, "%splayers cannot be \"%d\" in %s's %s mode; use %s%d, or the %s mode",
              dashes(layer, OPT_PLAYERS), people, game->id,
              game->modes[layer->values[OPT_MODE]].name, at_most, seats, game->modes[other].name);
}

/* Drops, without a fault, what the file says that the command line has made pointless. */
static void overrule(Layer *file, const Layer *words, const Game *game) {
    if ((game_of(file) && game_of(file) != game) || words->given[OPT_MODE] ||
        (game && people_of(words) > seats_of(file, game)))
        file->given[OPT_MODE] = false;
    if (game && people_of(file) > seats_of(words->given[OPT_MODE] ? words : file, game))
        file->given[OPT_PLAYERS] = false;
    if (words->given[OPT_PLAY] && words->values[OPT_PLAY])
        file->given[OPT_DEMO] = false;
    /* A safe start is the way back from a display mode that shows nothing. */
    const Layer *safe = words->given[OPT_SAFE] ? words : file;
    if (safe->given[OPT_SAFE] && safe->values[OPT_SAFE])
        file->given[OPT_RESOLUTION] = file->given[OPT_INPUT] = file->given[OPT_SOUND] = false;
}

static void fill(LaunchOptions *options, const Layer *file, const Layer *words) {
    int64_t values[OPT_COUNT];
    for (OptionId id = 0; id < OPT_COUNT; id++)
        values[id] = words->given[id]  ? words->values[id]
                     : file->given[id] ? file->values[id]
                                       : OPTION_UNSET;
    *options = (LaunchOptions){
        .action = words->action == OPT_COUNT ? ACTION_NONE : OPTION_ROWS[words->action].action,
        .game = (int32_t)values[OPT_GAME],
        .play = values[OPT_PLAY] == 1,
        .demo = values[OPT_DEMO] == 1,
        .safe = values[OPT_SAFE] == 1,
        .trace = values[OPT_TRACE] == 1,
        .players =
            values[OPT_PLAYERS] == OPTION_UNSET ? OPTION_UNSET : (int32_t)values[OPT_PLAYERS] + 1,
        .mode = (int32_t)values[OPT_MODE],
        .difficulty = (int32_t)values[OPT_DIFFICULTY],
        .seed = values[OPT_SEED],
        .frames = (int32_t)values[OPT_FRAMES],
        .input = (int32_t)values[OPT_INPUT],
        .sound = (int32_t)values[OPT_SOUND],
        .rotation =
            values[OPT_ROTATE] == OPTION_UNSET ? OPTION_UNSET : (int32_t)values[OPT_ROTATE] * 90,
        .combining = (int32_t)values[OPT_COMBINING],
        .timeout_seconds = (int32_t)values[OPT_TIMEOUT],
        .keymap = (int32_t)values[OPT_LAYOUT],
    };
    if (values[OPT_RESOLUTION] != OPTION_UNSET)
        options->resolution = (Resolution){(int32_t)(values[OPT_RESOLUTION] / RESOLUTION_PACKING),
                                           (int32_t)(values[OPT_RESOLUTION] % RESOLUTION_PACKING)};
}
_Static_assert((int)NO_GAME == (int)OPTION_UNSET, "an unset game opens the menu");

bool options_read(LaunchOptions *options, const OptionSources *sources, Text *problems) {
    Layer file = {.is_file = true, .problems = problems};
    Layer words = {.problems = problems, .action = OPT_COUNT};
    read_file(&file, sources->ini, sources->ini ? sources->ini_size : 0);
    read_words(&words, sources->words, sources->word_count);
    if (sources->own_name && !words.given[OPT_GAME])
        words.given[OPT_GAME] =
            option_parse(OPT_GAME, sources->own_name, NULL, &words.values[OPT_GAME]);
    /* An action without a game means the menu or every game, whatever the file starts. */
    if (words.action != OPT_COUNT && !words.given[OPT_GAME])
        take_value(&words, OPT_GAME, "menu");

    const Game *game = game_of(words.given[OPT_GAME] ? &words : &file);
    check_mode(&file, game_of(&file) ? game_of(&file) : game);
    check_players(&file, game_of(&file));
    check_mode(&words, game);
    check_players(&words, game);
    if (file.faults > MAX_FILE_FAULTS)
        text_add(problems, "firmcade.ini has %d more faults\n", file.faults - MAX_FILE_FAULTS);

    overrule(&file, &words, game);
    fill(options, &file, &words);
    if (game && options->players > 1 && options->mode == OPTION_UNSET &&
        game_mode_for(game, options->players, 0) > 0)
        options->mode = game_mode_for(game, options->players, 0);
    return words.faults == 0;
}
