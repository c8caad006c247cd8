/* Drives the whole app with a script of keys, and writes pictures of its screens. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/controls/names.h"
#include "app/state.h"
#include "tools/dev/monitor.h"
#include "tools/dev/rig.h"
#include "tools/dev/rows.h"

static const char USAGE[] =
    "Usage: tour WxH 'FIRMCADE OPTIONS' STEP...\n"
    "  Enter, Esc, Space, Left, Down, W, ...  tap a key; Down*3 taps it three times\n"
    "  wait=N        let N steps pass\n"
    "  draw=N        the same, describing the scene in each\n"
    "  until=SCREEN  wait for a screen whose name starts so\n"
    "  open=LABEL    go to a row with the arrows, and press Enter\n"
    "  bot=N         the bot plays for player 1, for N steps\n"
    "  hints         the bot plays until a map or a card waits for the player\n"
    "  png=FILE      write a picture\n"
    "  point=XxY     move a tablet, in hundredths of the panel\n"
    "  click         click with it\n"
    "  gamepad       plug a gamepad in and press its north button\n"
    "  firmware      the keyboard reports no releases\n"
    "  storage=N     the disk is in this StorageState\n"
    "  medals=N      every game has its first N medals\n"
    "  save=FILE     write what has been saved\n"
    "Example: tour 1920x1080 pong Enter wait=200 Esc png=pause.png";

enum { MOST_WAITED_STEPS = 30 * 60 * TICKS_PER_SECOND, XBOX_360_PAD = 0x045e028e };

static Rig rig;
static Monitor *monitor;

static int32_t number(const char *text) {
    return (int32_t)strtol(text, NULL, 10);
}

static Resolution pair(const char *text) {
    const char *times = strchr(text, 'x');
    if (!times)
        errx(EXIT_FAILURE, "'%s' is not two numbers with an x between them", text);
    return (Resolution){number(text), number(times + 1)};
}

static uint8_t key_named(const char *name) {
    static const char *const ARROWS[] = {"Right", "Left", "Down", "Up"};
    for (int key = 0; key < KEY_COUNT; key++) {
        bool is_arrow = key >= KEY_RIGHT && key <= KEY_UP;
        if (strcmp(name, is_arrow ? ARROWS[key - KEY_RIGHT] : key_label(key).text) == 0)
            return key;
    }
    errx(EXIT_FAILURE, "'%s' is not a step\n%s", name, USAGE);
}

static void fit_picture(void) {
    Resolution size = rig.machine.resolution;
    if (monitor && memcmp(&monitor->resolution, &size, sizeof size) == 0)
        return;
    if (monitor)
        monitor_close(monitor);
    monitor = monitor_open(size);
}

static void draw(int32_t steps) {
    for (; steps > 0; steps--) {
        fit_picture();
        rig_step(&rig, 1);
        app_draw(rig.app, monitor_scene(monitor));
    }
}

static void wait_for(const char *screen) {
    for (int steps = 0; strncmp(rig.view.screen, screen, strlen(screen)) != 0; steps++) {
        if (steps == MOST_WAITED_STEPS)
            errx(EXIT_FAILURE, "the screen is still '%s', not '%s'", rig.view.screen, screen);
        rig_step(&rig, 1);
    }
}

static void write_save(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(rig.save, 1, rig.save_size, file) != rig.save_size || fclose(file) != 0)
        err(EXIT_FAILURE, "%s", path);
}

static void give_medals(int32_t count) {
    Medals first = (1U << int_clamp(count, 0, GAME_MAX_CHALLENGES - 1)) - 1;
    for (int32_t game = 0; game < games_count(); game++)
        medals_store(first, games_at(game), &rig.app->profile.save_data);
}

static void open_row(const char *label) {
    const List *list = &rig.app->pager.list;
    for (int taps = 0; list->selected != row_with_label(list, label); taps++) {
        if (taps == LIST_MAX_ROWS || row_with_label(list, label) == NO_ROW)
            errx(EXIT_FAILURE, "'%s' has no row '%s' to reach", rig.view.screen, label);
        rig_tap(&rig, key_towards_row(list, row_with_label(list, label)));
    }
    rig_tap(&rig, KEY_ENTER);
}

static void let_bot_play(int32_t steps) {
    Match *match = &rig.app->session.match;
    match_set_bot(match, 0, BOT_HARD, 1);
    rig_step(&rig, steps);
    match->is_bot[0] = false;
}

static void play_until_hints(void) {
    Match *match = &rig.app->session.match;
    match_set_bot(match, 0, BOT_HARD, 1);
    for (int steps = 0; !match->status.hints; steps++) {
        if (steps == MOST_WAITED_STEPS)
            errx(EXIT_FAILURE, "the game has shown no hints");
        rig_step(&rig, 1);
    }
    match->is_bot[0] = false;
}

static void take_valued_step(const char *name, const char *value) {
    if (strcmp(name, "wait") == 0) {
        rig_step(&rig, number(value));
    } else if (strcmp(name, "draw") == 0) {
        draw(number(value));
    } else if (strcmp(name, "until") == 0) {
        wait_for(value);
    } else if (strcmp(name, "open") == 0) {
        open_row(value);
    } else if (strcmp(name, "bot") == 0) {
        let_bot_play(number(value));
    } else if (strcmp(name, "png") == 0) {
        draw(1);
        monitor_render(monitor);
        monitor_save(monitor, value);
    } else if (strcmp(name, "point") == 0) {
        Resolution at = pair(value);
        rig_point(&rig, vec(FIXED_RATIO(at.width, 100), FIXED_RATIO(at.height, 100)));
    } else if (strcmp(name, "storage") == 0) {
        rig.machine.storage = (StorageState)int_clamp(number(value), 0, STORAGE_NEWER_SAVE);
    } else if (strcmp(name, "medals") == 0) {
        give_medals(number(value));
    } else if (strcmp(name, "save") == 0) {
        write_save(value);
    } else {
        errx(EXIT_FAILURE, "'%s' is not a step\n%s", name, USAGE);
    }
}

static void take_step(char *step) {
    char *value = step[0] ? strpbrk(step + 1, "=*") : NULL;
    bool repeats = value && *value == '*';
    if (value)
        *value++ = '\0';
    if (value && !repeats) {
        take_valued_step(step, value);
    } else if (strcmp(step, "click") == 0) {
        rig_click(&rig, POINTER_PRIMARY);
    } else if (strcmp(step, "hints") == 0) {
        play_until_hints();
    } else if (strcmp(step, "gamepad") == 0) {
        rig_plug_gamepad(&rig, 0, XBOX_360_PAD);
        rig.input.device_count = 1;
        rig.input.devices[0] = (Device){DEVICE_GAMEPAD, "Scripted gamepad", "direct"};
        rig_tap_gamepad(&rig, 0, GAMEPAD_NORTH);
    } else if (strcmp(step, "firmware") == 0) {
        rig.input.keys.releases_unknown = true;
    } else {
        for (int32_t taps = repeats ? number(value) : 1; taps > 0; taps--)
            rig_tap(&rig, key_named(step));
    }
}

int main(int count, char **words) {
    if (count < 3)
        errx(count == 2 && strcmp(words[1], "--help") == 0 ? EXIT_SUCCESS : EXIT_FAILURE, "%s",
             USAGE);
    Resolution size = pair(words[1]);
    if (int_min(size.width, size.height) < DISPLAY_MIN_PIXELS ||
        int_max(size.width, size.height) > DISPLAY_MAX_PIXELS)
        errx(EXIT_FAILURE, "each side must be %d to %d", DISPLAY_MIN_PIXELS, DISPLAY_MAX_PIXELS);
    rig_start(&rig, size, words[2]);
    for (int i = 3; i < count; i++)
        take_step(words[i]);
    return EXIT_SUCCESS;
}
