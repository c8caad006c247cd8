/* The program's options. One table serves the command line, firmcade.ini and --help. */
#pragma once

#include "contract/machine.h"
#include "engine/game.h"

enum { OPTION_UNSET = -1, DEFAULT_TIMEOUT_SECONDS = 120, INI_MAX_BYTES = 64 * 1024 };

/* What to do in place of playing. */
typedef enum Action {
    ACTION_NONE,
    ACTION_ADD_ENTRY,
    ACTION_REMOVE_ENTRIES,
    ACTION_SCORES,
    ACTION_INFO,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_BENCH
} Action;

/* A number or choice that nobody gave is OPTION_UNSET. */
typedef struct LaunchOptions {
    Action action;
    int32_t game; /* An index into the game table, PARTY_GAME or NO_GAME. */
    bool play, demo, safe, trace;
    int32_t players;
    int32_t mode; /* An index into that game's modes. */
    int32_t difficulty;
    int64_t seed;
    int32_t frames;
    int32_t input;         /* An InputMethod. */
    int32_t sound;         /* A SoundOutput. */
    int32_t rotation;      /* Degrees. */
    Resolution resolution; /* Zeros where unset. */
    int32_t combining;     /* 0 or 1. */
    int32_t timeout_seconds;
    int32_t keymap; /* From --layout; see app/controls/keymaps.h. */
} LaunchOptions;

typedef struct OptionSources {
    const uint8_t *ini;       /* The bytes of firmcade.ini, or NULL. */
    size_t ini_size;          /* More than INI_MAX_BYTES is refused. */
    const char *const *words; /* The command line, without the program's name. */
    int32_t word_count;
    /* The program's name, if it came before the words. A file called pong.efi makes it a game's. */
    const char *own_name;
} OptionSources;

/* Reads the file and then the words, which win. Whatever is right applies; each fault adds a
 * line to `problems`. Returns false if a fault lay in the words. A mode is set only with a game
 * that has it, and the players fit both. */
bool options_read(LaunchOptions *options, const OptionSources *sources, Text *problems);
/* Returns what a value of LaunchOptions.game names: NULL for the menu, and for the party a
 * descriptor with only an id and a title. */
const Game *option_game(int32_t game);
/* Appends the text of --help. */
void options_help(Text *help);
