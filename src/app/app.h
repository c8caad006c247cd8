/* The console around the games: menus, play, scores and settings. It is pure: Input comes in,
 * and Cues, Requests and a Scene go out. */
#pragma once

#include "app/options/options.h"
#include "contract/controls.h"

typedef struct App App;

typedef struct Launch {
    const LaunchOptions *options;
    const uint8_t *save; /* What the last Requests.save held, or NULL. */
    size_t save_size;
    const char *problems; /* Lines to show without waiting for a key; may be empty. */
    uint64_t entropy;     /* Seeds the games where --seed does not. */
    Resolution resolution;
    uint32_t display_id; /* As in a Machine. */
} Launch;

enum { SCREEN_NAME_BYTES = 32 };

/* What the platform needs to know of the screen that is up. */
typedef struct AppView {
    char screen[SCREEN_NAME_BYTES]; /* For the trace: "menu", "play pong", "pause". */
    Buttons held[SEATS];            /* For the trace: what each person holds. */
    int32_t moving_game;            /* The game being played at full size, or NO_GAME. */
    bool in_action;                 /* That game is past its ready pause and not over. */
    bool deaf;                      /* The page came up by itself, and takes no press yet. */
    uint32_t picture; /* While this stays the same, app_draw would describe the same scene. */
} AppView;

/* An App is this many bytes, zeroed and aligned to 16. */
size_t app_size(void);
void app_start(App *app, const Launch *launch);
/* Advances one step. The cues and requests arrive as zeros. */
void app_step(App *app, const Input *input, const Machine *machine, Cues *cues, Requests *requests);
/* Begins the scene and describes the whole screen. */
void app_draw(const App *app, Scene *scene);

/* Valid from app_start on. */
DeviceSettings app_devices(const App *app);
void app_view(const App *app, AppView *view);
/* Appends "GAME: score N" and a newline for the last game played, if there was one. A second
 * line follows if the disk failed to take something earned, and no message said so. */
void app_last_score(const App *app, Text *text);
/* Appends the lines of --scores: 64 KiB at most. */
void app_list_scores(const App *app, Text *text);
