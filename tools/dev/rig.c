#include "tools/dev/rig.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 32 };

static const Resolution MODES[] = {{1280, 800}, {640, 480}, {1920, 1080}};

static void read_options(LaunchOptions *options, const char *command_line, Text *problems) {
    char chars[512], *rest = text_format(chars, sizeof chars, "%s", command_line);
    const char *words[MOST_WORDS];
    OptionSources sources = {.words = words};
    for (const char *word; sources.word_count < MOST_WORDS && (word = strsep(&rest, " "));)
        if (word[0])
            words[sources.word_count++] = word;
    options_read(options, &sources, problems);
}

void rig_start(Rig *rig, Resolution resolution, const char *command_line) {
    rig_stop(rig);
    rig->app = calloc(1, app_size());
    if (!rig->app)
        err(EXIT_FAILURE, "the app");
    rig->exit = EXIT_NONE;
    rig->save_count = 0;
    rig->firmware_mode = resolution;
    rig->input = (Input){.keyboard_id = 1 + rig->other_keyboard};
    rig->machine = (Machine){.resolution = resolution,
                             .mode_count = COUNT_OF(MODES),
                             .display_id = 1 + rig->other_display,
                             .today = rig->has_no_clock ? NO_DATE : 20270102,
                             .has_setup = true};
    memcpy(rig->machine.modes, MODES, sizeof MODES);
    LaunchOptions options;
    char chars[1024];
    Text problems = TEXT_IN(chars);
    read_options(&options, command_line, &problems);
    app_start(rig->app, &(Launch){&options, rig->save_size ? rig->save : NULL, rig->save_size,
                                  chars, 1, resolution, rig->machine.display_id});
    app_view(rig->app, &rig->view);
}

void rig_stop(Rig *rig) {
    free(rig->app);
    rig->app = NULL;
}

static void carry_out(Rig *rig, const Requests *requests) {
    Machine *machine = &rig->machine;
    if (requests->create_slots && storage_is_question(machine->storage))
        machine->storage = STORAGE_READY;
    if (requests->retry_storage)
        machine->storage = rig->after_retry;
    machine->frames_shown += !machine->behind;
    machine->saved = requests->save && machine->storage == STORAGE_READY;
    if (machine->saved) {
        memcpy(rig->save, requests->save, requests->save_size);
        rig->save_size = requests->save_size;
        rig->save_count++;
    }
    if (requests->info)
        machine->info = "Display: a picture in memory\nInput: a script\n";
    Resolution wanted = app_devices(rig->app).resolution;
    machine->resolution = wanted.width ? wanted : rig->firmware_mode;
    if (rig->exit == EXIT_NONE)
        rig->exit = requests->exit;
}

static void end_moment(Input *input) {
    input->keys.pressed = input->keys.deliberate = (KeySet){0};
    for (int place = 0; place < INPUT_MAX_KEYBOARDS; place++)
        input->keyboards[place].pressed = (KeySet){0};
    input->pointer = (Pointer){.held = input->pointer.held};
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++)
        input->gamepads[slot].pressed = 0;
    input->unplugged = input->restart_chord = false;
}

void rig_step(Rig *rig, int32_t steps) {
    for (; steps > 0; steps--) {
        rig->cues = (Cues){0};
        rig->requests = (Requests){0};
        app_step(rig->app, &rig->input, &rig->machine, &rig->cues, &rig->requests);
        end_moment(&rig->input);
        rig->machine.notice[0] = '\0';
        carry_out(rig, &rig->requests);
    }
    app_view(rig->app, &rig->view);
}

void rig_key_down(Rig *rig, uint8_t key) {
    keys_add(&rig->input.keys.held, key);
    keys_add(&rig->input.keys.pressed, key);
    keys_add(&rig->input.keys.deliberate, key);
}

void rig_key_up(Rig *rig, uint8_t key) {
    keys_remove(&rig->input.keys.held, key);
}

void rig_tap(Rig *rig, uint8_t key) {
    rig_key_down(rig, key);
    rig_step(rig, 1);
    rig_key_up(rig, key);
    rig_step(rig, 1);
}

void rig_tap_on(Rig *rig, int32_t keyboard, uint8_t key) {
    KeyboardKeys *own = &rig->input.keyboards[keyboard];
    keys_add(&own->held, key);
    keys_add(&own->pressed, key);
    rig_key_down(rig, key);
    rig_step(rig, 1);
    keys_remove(&own->held, key);
    rig_key_up(rig, key);
    rig_step(rig, 1);
}

static void tap_bit(Rig *rig, uint32_t *held, uint32_t *pressed, uint32_t bit) {
    *held |= bit;
    *pressed |= bit;
    rig_step(rig, 1);
    *held &= ~bit;
    rig_step(rig, 1);
}

void rig_tap_gamepad(Rig *rig, int32_t slot, GamepadControl control) {
    Gamepad *gamepad = &rig->input.gamepads[slot];
    tap_bit(rig, &gamepad->held, &gamepad->pressed, 1U << control);
}

void rig_click(Rig *rig, uint32_t button) {
    tap_bit(rig, &rig->input.pointer.held, &rig->input.pointer.pressed, button);
}

void rig_point(Rig *rig, Vec on_panel) {
    rig->input.pointer.placed = true;
    rig->input.pointer.on_panel = on_panel;
    rig_step(rig, 1);
}

void rig_plug_gamepad(Rig *rig, int32_t slot, uint32_t model) {
    rig->input.gamepads[slot] =
        (Gamepad){.connected = true, .model = model, .wiring = wiring_straight()};
}
