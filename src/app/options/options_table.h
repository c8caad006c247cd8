/* Every option, with its values and its line of --help, and how names and values are read.
 * Letter case, spaces, hyphens and underscores never tell two names apart. */
#pragma once

#include "app/options/options.h"

typedef enum OptionId {
    OPT_GAME,
    OPT_PLAY,
    OPT_DEMO,
    OPT_PLAYERS,
    OPT_MODE,
    OPT_DIFFICULTY,
    OPT_SEED,
    OPT_FRAMES,
    OPT_INPUT,
    OPT_LAYOUT,
    OPT_SAFE,
    OPT_SOUND,
    OPT_ROTATE,
    OPT_RESOLUTION,
    OPT_COMBINING,
    OPT_TIMEOUT,
    OPT_TRACE,
    OPT_ADD_ENTRY,
    OPT_REMOVE_ENTRIES,
    OPT_SCORES,
    OPT_INFO,
    OPT_BENCH,
    OPT_HELP,
    OPT_VERSION,
    OPT_COUNT
} OptionId;

/* With what a value of that kind is read as. */
typedef enum OptionKind {
    KIND_SWITCH,     /* 1 or 0. */
    KIND_CHOICE,     /* An index into the choices. */
    KIND_NUMBER,     /* Itself. */
    KIND_RESOLUTION, /* The width times RESOLUTION_PACKING, plus the height. */
    KIND_GAME,       /* An index into the game table, PARTY_GAME, or NO_GAME for "menu". */
    KIND_MODE,       /* An index into a game's modes. */
    KIND_KEYMAP,     /* The number of a keymap. */
    KIND_ACTION,     /* It takes none, and is not for firmcade.ini. */
} OptionKind;

enum { RESOLUTION_PACKING = 1 << 16 };

typedef struct OptionRow {
    const char *name;
    OptionKind kind;
    Action action;
    const char *placeholder; /* Stands for the value in --help where no choices do. */
    const char *help;
    const Choice *choices;
    int64_t least, most;
    const char *alias; /* Another name that people give it, or NULL. */
} OptionRow;

extern const OptionRow OPTION_ROWS[OPT_COUNT];

/* Returns the option with this name, or OPT_COUNT. */
OptionId option_find(const char *name);
/* Returns the option that a wrong name is a slip away from, or OPT_COUNT. */
OptionId option_guess(const char *name);
/* Tells whether it takes "off", and so --no-NAME. */
bool option_can_be_off(OptionId id);
/* Reads a value, or returns false. Only a mode needs the game. */
bool option_parse(OptionId id, const char *text, const Game *game, int64_t *value);
/* Appends what option_parse would take, such as "easy, normal or hard". */
void option_describe(OptionId id, const Game *game, Text *text);
