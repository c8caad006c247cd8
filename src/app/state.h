/* The inside of an App, and what its pages share. One page is up at a time. */
#pragma once

#include "app/app.h"
#include "app/list.h"
#include "app/notices.h"
#include "app/save/picks.h"
#include "app/save/scores.h"
#include "app/settings.h"
#include "engine/match.h"

typedef enum PageId {
    PAGE_MENU,
    PAGE_TITLE,
    PAGE_PLAY,
    PAGE_PAUSE,
    PAGE_INITIALS,
    PAGE_OVER,
    PAGE_CONSENT,
    PAGE_SETTINGS,
    PAGE_TRIAL,
    PAGE_CONTROLS,
    PAGE_REBIND,
    PAGE_INPUT_TEST,
    PAGE_ENTRIES,
    PAGE_INFO,
    PAGE_ABOUT,
    PAGE_COUNT
} PageId;

typedef struct Page {
    const char *name; /* For the trace. */
    bool names_game;  /* The game's id follows the name. */
    bool takes_q;     /* Q does not quit here. */
    /* Optional. It may run before the first step, so it must not use `now`. */
    void (*open)(App *app);
    /* Optional: fills the empty list. It runs after every step that changed the picture. */
    void (*lay_out)(App *app);
    /* A page that changes with no input sets `changed`. */
    void (*step)(App *app);
    void (*draw)(const App *app, Scene *scene);
} Page;

extern const Page menu_page, title_page, play_page, pause_page, initials_page, over_page,
    consent_page, settings_page, trial_page, controls_page, rebind_page, input_test_page,
    entries_page, info_page, about_page;

/* Who plays the match, and why. */
typedef enum SessionKind {
    SESSION_PREVIEW,
    SESSION_ATTRACT,
    SESSION_DEMO,
    SESSION_PEOPLE
} SessionKind;

typedef struct Session {
    SessionKind kind;
    Setup setup;
    bool open;             /* Its scores and record have yet to be kept. */
    bool unentered[SEATS]; /* The player's score has not been offered to the table. */
    int32_t places[SEATS]; /* Where it went, or NO_PLACE. */
    int32_t speed_percent, speed_credit;
    Pad waiting[SEATS]; /* What was pressed in the steps that a slower speed skipped. */
    Cues held_cues;     /* What those steps go on sounding. */
    int32_t countdown_ticks, over_ticks;
} Session;

/* The last game that was played, by people or as --demo. */
typedef struct Result {
    const Game *game;
    bool timed;
    int32_t score_count;
    uint32_t score[SEATS];
} Result;

typedef struct Saving {
    int32_t quiet_ticks; /* Since a record last changed. */
    bool pending, requested;
    bool matters; /* A score or a setting is waiting: worth a word, or a question. */
    bool consent, asked, told, failed;
    PageId after_consent;
    Exit leaving; /* The way out that waits for the answer, or for the save that follows it. */
} Saving;

/* A change to a setting that could lock the player out. */
typedef struct Trial {
    SettingId id;  /* SETTING_COUNT for none. */
    int32_t value; /* The one wanted, and during the trial the one to go back to. */
} Trial;

/* The controls page's devices are the keyboard's two players, then the gamepads' places. */
enum { FIRST_GAMEPAD = 2, DEVICE_COUNT = FIRST_GAMEPAD + INPUT_MAX_GAMEPADS };

struct App {
    /* Only during app_step. */
    struct {
        const Input *input;
        const Machine *machine;
        const Nav *nav;
        Cues *cues;
        Requests *requests;
    } now;

    LaunchOptions options;
    Settings settings;
    Mapper mapper;
    Notices notices;
    Saving saving;
    Random seeds;

    Display display;
    Vec canvas;  /* The picture's size in the app's units: at least 800 by 600, or 600 by 900. */
    Box content; /* The part of it that menus use. */
    Fixed picture_scale;
    StorageState storage;
    bool has_setup, ever_pressed, dimmed, changed;
    uint32_t picture;
    int32_t ticks, idle_ticks, page_ticks, frames_played;

    PageId page;
    int32_t selected[PAGE_COUNT];
    List list;

    int32_t game_index;
    Picks picks[GAMES_MAX];
    ScoreTable scores; /* For the setup that is shown or played. */
    Session session;
    int32_t demos_begun;
    Result result;

    struct {
        int32_t player, letter;
        Initials initials;
    } entry;
    Trial trial;
    int32_t controls_device, rebound_button, entry_game;
    struct {
        int32_t count;
        Device list[INPUT_MAX_DEVICES];
    } devices;
    struct {
        int32_t sheet;
        char text[8192];
    } reader;

    GameProgress progress;
    SaveData save_data;
    Match match;
};

/* Opens a page, with no press carried over. */
void app_open(App *app, PageId page);
/* Opens a page with a sound, as the answer to a press. */
void app_go(App *app, PageId page, const Sound *cue);
/* Goes to a page if the player asked to leave this one, and returns whether so. */
bool app_leaves_for(App *app, PageId page);
/* Keeps what the session earned, saves and leaves the program, all in this step. */
void app_exit_at_once(App *app, Exit exit);
/* The same for a player who chose to leave: it first asks for consent, if a save needs that. */
void app_exit(App *app, Exit exit);
const Game *app_game(const App *app);
/* The records that settings, picks and layouts are read from: NULL with --safe. */
const SaveData *app_preferences(const App *app);
bool app_is_wide(const App *app);
/* Steps the page's list. */
ListEvent app_step_list(App *app);
void app_hint(App *app, Buttons button, const char *action);
const ListRow *app_selected_row(const App *app);
/* Adds the hints for picking a row and for the selected one. Unless that is a choice, `action`,
 * which may be NULL, says what accepting it does. */
void app_hint_rows(App *app, const char *action);
/* The content, less the heading above and the help and hints below. */
Box app_body(const App *app);
/* Draws a heading, the list, and the selected row's help. */
void app_draw_list_page(const App *app, Scene *scene, const char *title);
/* Draws the selected row's help above the hints. */
void app_draw_help(const App *app, Scene *scene);
