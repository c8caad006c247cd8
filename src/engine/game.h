/* What a game is: one const descriptor over plain state. The same setup and pads give the same
 * state, byte for byte, on the host and in firmware. The app supplies the title card, the status
 * line above the field, pause, game over and best scores. */
#pragma once

#include "engine/challenge.h"
#include "engine/checkpoint.h"
#include "engine/choice.h"
#include "engine/draw/picture.h"
#include "engine/kit/banner.h"
#include "engine/maths/random.h"
#include "engine/pad.h"
#include "engine/sound/cues.h"

enum {
    GAME_MAX_STATE_BYTES = 128 * 1024,
    GAME_MAX_PROGRESS_BYTES = 128 * 1024,
    GAME_MAX_MODES = 8,
    GAME_MAX_OPTIONS = 6,
    GAME_MAX_CONTROLS = 6,
    GAME_MAX_OWN_CONTROLS = 4,
    GAME_MAX_PARTY_ROUNDS = 4,
    GAME_MAX_DECORATIONS = 16,
    BOT_MEMORY_BYTES = 512,
    SCORE_MAX = 99999999,
    READY_TICKS = 60, /* The least pause that opens a life or a round. */
};

/* Put a game's state types between these. Padding has no defined value, so it would make equal
 * states differ; here it is an error. Members of 32 bits never need any. */
#define PLAIN_STATE_BEGIN                                                                          \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define PLAIN_STATE_END _Pragma("GCC diagnostic pop")

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
} Difficulty;
extern const Choice DIFFICULTY_CHOICES[];

typedef struct Setup {
    uint64_t seed;
    int32_t players; /* People, in the first seats: 1 to SEATS. */
    int32_t mode;    /* An index into the game's modes. */
    Difficulty difficulty;
    int32_t choices[GAME_MAX_OPTIONS]; /* For each of the game's options, an index. */
    /* What the game saved last, or NULL. It comes from a file, so check every value. Copy it. */
    const void *progress;
    /* The people and, after them, the bots. match_start raises it to what the mode needs. */
    int32_t seats;
    const Checkpoint *checkpoint; /* To continue from, or NULL. The game has accepted it. */
    int32_t party_round;          /* 0, or from 1 which of the game's party rounds this is. */
    int32_t medals;               /* How many of this game's the player has won. */
} Setup;

enum { TARGET_BRONZE, TARGET_SILVER, TARGET_GOLD, TARGET_COUNT };

/* A line of the title card, or a hint. */
typedef struct Control {
    Buttons buttons;
    const char *action; /* NULL ends the list. */
} Control;

typedef struct Mode {
    const char *name; /* As --mode takes it and as saves know it, such as "score-attack". */
    const char *title;
    const char *about; /* One short line. */
    int32_t max_players;
    /* Bots fill up to this many seats. If it is above 1, players may add more bots, to max_players.
     */
    int32_t least_seats;
    bool team;  /* People who play it together share one score. */
    bool timed; /* The score is a time in ticks, and less is better. */
    Vec field;  /* Optional: in place of the game's. */
    /* Bronze, silver and gold scores to beat, on normal difficulty. */
    uint32_t targets[TARGET_COUNT];
    /* What its checkpoints count, such as "Sector". NULL in a mode that has none. */
    const char *stage_word;
    /* Optional: in place of the game's. */
    Control controls[GAME_MAX_CONTROLS];
} Mode;

/* About a minute in which two to four play at once. `start` gets the mode, each option's default
 * and Setup.party_round. It must end by itself, with a score for every seat; more is better. */
typedef struct PartyRound {
    const char *title; /* NULL ends the list. */
    const char *goal;  /* One line. */
    int32_t mode;
} PartyRound;

typedef struct GameOption {
    const char *name; /* As saves know it. NULL ends the list. */
    const char *title;
    const Choice *choices;
    int32_t preset;      /* The default choice. */
    uint32_t only_modes; /* A bit for each mode that has it; 0 for all. */
    bool only_two_players;
    bool splits_scores; /* Each choice has its own best scores. One option of a mode at most. */
    /* Optional: how many of the first choices the progress, which may be NULL, has opened. */
    int32_t (*unlocked)(const void *progress);
    const char *help; /* One line, for the Options page. */
    /* Optional, for choices with no picture: draws one in a square from (0, 0) to KEY_SIDE. */
    void (*draw)(Scene *scene, int32_t choice);
} GameOption;

/* What Shift and Ctrl do. They are the only keys that every firmware shows as held. */
typedef struct HeldKeys {
    Buttons shift, ctrl;           /* The left pair for player 1, the right pair for player 2. */
    Buttons solo_shift, solo_ctrl; /* Optional: other buttons for the right pair of one player. */
} HeldKeys;

/* A default that differs in one game: the key or pad control that is `usual` elsewhere holds
 * `here`. */
typedef struct OwnControl {
    Buttons usual, here;
} OwnControl;

typedef enum StatFormat { STAT_NUMBER, STAT_TIME, STAT_PERCENT } StatFormat;

typedef struct Stat {
    const char *label; /* NULL where unused. */
    int32_t value;     /* STAT_TIME counts ticks. */
    StatFormat format;
} Stat;

/* All text here is constant. */
typedef struct Status {
    bool over;  /* Set once the last effects have played. No step follows. */
    bool ready; /* In a pause that opens a life or a round. */
    bool won;
    /* Hit-stop for the eye alone: while it is set, the picture stays as it was in the first such
     * step. See effects_stop_picture. */
    bool picture_stopped;
    bool takes_turns;
    int32_t turn;        /* The seat that plays now, where they take turns. */
    int32_t score_count; /* The seats with a score each. It may stay 0 where there is one score. */
    uint32_t score[SEATS];
    bool ranked[SEATS]; /* The score, as it stands now, may enter the best scores. */
    Stat gauges[3];     /* For the status line, beside score and best: lives, level and the like. */
    const char *result; /* The game-over card's headline. */
    Stat stats[3];      /* For the game-over card. */
    /* What the buttons do while a map or a card waits for them, or NULL. The console shows these
     * with the player's own keys, which a game cannot name. */
    const Control *hints;
    Buttons unneeded; /* These have no use yet, so a first game does not prompt for them. */
    Buttons seat_unneeded[SEATS]; /* More of those, for one seat alone. */
    const void *progress;         /* Within the state: progress_size bytes to save, or NULL. */
    /* Within the state: the start of the latest stage, from the second on, or NULL. The console
     * saves it in the next ready pause, and clears it when the run is over. */
    const Checkpoint *checkpoint;
    uint32_t winners;              /* Where seats compete: a bit for each that has won. */
    int32_t feats[GAME_MAX_FEATS]; /* The best of this run so far; see challenge.h. */
} Status;

/* BOT_EASY to BOT_HARD are the opponents at each difficulty, and BOT_HARD plays the demos.
 * BOT_CLUMSY stands in for a newcomer, with a person's reaction time, to measure balance. */
typedef enum BotSkill { BOT_EASY, BOT_NORMAL, BOT_HARD, BOT_CLUMSY } BotSkill;

typedef struct Bot {
    Random rng;
    BotSkill skill;
    int32_t player;                               /* Its seat. */
    Buttons held;                                 /* What it held in the last step. */
    _Alignas(8) uint8_t memory[BOT_MEMORY_BYTES]; /* The game's own; starts as zeros. */
} Bot;

/* A part of the state that only shows, such as sparks or a trail. The rules never read it. */
typedef struct Decoration {
    uint32_t offset, size;
    uint32_t stride, count; /* Where each element of an array has one. */
} Decoration;
#define DECORATION(State, member)                                                                  \
    { offsetof(State, member), sizeof((State *)0)->member, 0, 1 }
/* NOLINTBEGIN(bugprone-macro-parentheses): these are names of members. */
#define DECORATION_OF_EACH(State, array, member)                                                   \
    {                                                                                              \
        offsetof(State, array[0].member), sizeof((State *)0)->array[0].member,                     \
            sizeof((State *)0)->array[0], COUNT_OF(((State *)0)->array)                            \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* A line of the picture key, which explains pickups, enemies and scoring on the title card. */
typedef struct KeyEntry {
    const char *name;       /* Up to 18 letters. NULL ends the list. */
    const char *about;      /* Up to 48: "Splits in two. 50 points." */
    const Picture *picture; /* It is fitted into a square, on a dark card. */
    Color ink;              /* Optional: the picture's currentColor. */
    uint32_t only_modes;    /* A bit for each mode that has it; 0 for all. */
    /* In place of a picture: draws the thing in a square from (0, 0) to KEY_SIDE each way. */
    void (*draw)(Scene *scene, int32_t which);
    int32_t which;
} KeyEntry;
enum { KEY_SIDE = FIXED(48), KEY_MAX_ENTRIES = 16 /* In one mode. */ };

typedef struct Game {
    const char *id;
    const char *title;
    const char *goal; /* One line. */
    Color ink;        /* Its colour in the menus: an ink, or any other as RGB. */
    Vec field;        /* `draw` is clipped to (0, 0) to here, scaled to the display. */
    /* For the shell, which draws them through showcase.h. Each is optional.
     * The cover is a 3:4 poster (a page of 600 by 800) without lettering. It is seen as small as
     * 120 pixels wide, so give it one bold subject; the logo is laid over its top quarter. */
    const Picture *cover;
    /* The title as lettering, filling a clear 3:1 page (900 by 300). It has a dark edge of its own,
     * since it lies on the cover and on the poster. */
    const Picture *logo;
    /* The title card's 16:9 backdrop, which may be one of the game's places. Panels and the cover
     * stand in front of it, so it is scenery, without characters. */
    const Picture *poster;
    const KeyEntry *key;
    const struct MusicTheme *theme; /* Plays on the title card. */
    Mode modes[GAME_MAX_MODES];     /* A NULL name ends the list. */
    int32_t default_mode;
    GameOption options[GAME_MAX_OPTIONS];
    Control controls[GAME_MAX_CONTROLS];
    HeldKeys held_keys;
    OwnControl own_keys[GAME_MAX_OWN_CONTROLS], own_gamepad[GAME_MAX_OWN_CONTROLS];
    bool uses_pointer;
    bool aims_freely; /* The pointer aims while the directions move, so they do not end it. */
    const Challenge *challenges; /* Easiest first. */
    PartyRound party_rounds[GAME_MAX_PARTY_ROUNDS];
    SoundSet sounds; /* Its own. It may also cue those of stock.h. */
    size_t state_size, progress_size;
    /* A replay's digest leaves these out, so that art can change freely. */
    Decoration decorations[GAME_MAX_DECORATIONS];

    /* The state arrives as zeros. */
    void (*start)(void *state, const Setup *setup);
    /* Players who take turns each use their own pad. */
    void (*step)(void *state, const Pad pads[SEATS], Cues *cues);
    void (*draw)(const void *state, Scene *scene);
    /* The status arrives as zeros. */
    void (*status)(const void *state, Status *status);
    /* Returns the buttons that the bot holds in the next step. */
    Buttons (*autoplay)(const void *state, Bot *bot);
    /* Needed with checkpoints. One comes from a file, so check every value that `start` reads. */
    bool (*accepts)(const Checkpoint *checkpoint, const Setup *setup);
    /* Optional: changes the mode's targets where they depend on an option or the difficulty. */
    void (*adjust_targets)(const Setup *setup, uint32_t targets[TARGET_COUNT]);
} Game;

int32_t game_mode_count(const Game *game);
/* Returns how many people its largest mode seats. */
int32_t game_most_players(const Game *game);
/* Returns the preferred mode if it seats that many people, or else the default or the first that
 * does, or -1. */
int32_t game_mode_for(const Game *game, int32_t people, int32_t preferred);
/* Returns how many seats a setup fills: its people, its bots, and any more that the mode needs. */
int32_t game_seats(const Game *game, const Setup *setup);
Vec game_field(const Game *game, int32_t mode);
/* Returns GAME_MAX_CONTROLS lines. */
const Control *game_controls(const Game *game, int32_t mode);
int32_t game_challenge_count(const Game *game);
/* Returns the picture key's entry at an index among those that a mode has, or NULL past the last.
 */
const KeyEntry *game_key_entry(const Game *game, int32_t mode, int32_t index);
/* Tells whether a run meets a challenge now. Who is playing, and how fast, is the caller's to
 * judge. */
bool challenge_is_met(const Challenge *challenge, const Setup *setup, const Status *status);
int32_t game_party_round_count(const Game *game);
/* Returns the setup of a party round, counted from 0. */
Setup game_party_setup(const Game *game, int32_t round, int32_t people, int32_t seats,
                       uint64_t seed);
bool option_applies(const GameOption *option, int32_t mode);
/* Tells whether several people share one score, which then has a table of its own. */
bool game_is_for_team(const Game *game, const Setup *setup);
/* Returns one player, the default mode, normal difficulty and each option's default. */
Setup game_default_setup(const Game *game, uint64_t seed);

/* Adds points, or takes them away, and stays within 0 to SCORE_MAX. */
void score_add(uint32_t *score, int32_t points);
/* Adds points, and counts the multiples of `every` that they pass: the extra lives earned. */
int32_t score_earn(uint32_t *score, int32_t points, uint32_t every);
/* Adds points, and tells whether they reach a mark for the first time. */
bool score_reach(uint32_t *score, int32_t points, uint32_t mark);
/* Appends a value as its format says. */
void stat_write(Text *text, Stat stat);
/* Returns how many of a status's scores count: 1 to SEATS. */
int32_t status_score_count(const Status *status);
/* Says that `count` people, each with a ranked score, take turns. One person takes none. */
void status_take_turns(Status *status, int32_t count, int32_t turn);
/* Returns who plays after `player` (0 or 1): the other if able, else the same if able, else -1. */
int32_t turn_next(int32_t player, bool first_can_play, bool second_can_play);
