#include "efi/main.h"

#include "audio.h"
#include "efi/bench.h"
#include "efi/boot_entries.h"
#include "efi/leave.h"
#include "efi/loop.h"
#include "efi/text_console.h"
#include "home_files.h"
#include "input.h"
#include "storage.h"
#include "timer.h"
#include "trace.h"
#include "uefi/clock.h"
#include "uefi/cpu.h"

enum { MOST_SETTLING_STEPS = 3 * TICKS_PER_SECOND, LEAST_SETTLING_STEPS = TICKS_PER_SECOND / 4 };

/* Returns false for a wrong command line. `safe` adds --safe to it. */
static bool read_options(Program *program, bool safe) {
    CommandLine *line = &program->command_line;
    program->problems = TEXT_IN(program->problem_chars);
    command_line_read(line, &program->problems);
    if (safe) {
        line->word_count = int_min(line->word_count + 1, COMMAND_LINE_MAX_WORDS);
        line->words[line->word_count - 1] = "--safe";
    }
    HomeFile ini = home_file_read_ini(INI_MAX_BYTES, &program->problems);
    OptionSources sources = {ini.bytes, ini.size, line->words, line->word_count, line->own_name};
    bool right = options_read(&program->options, &sources, &program->problems);
    home_file_free(&ini);
    return right && !line->refused;
}

static void load_save(Program *program) {
    size_t size = storage_load(program->save);
    program->launch = (Launch){.options = &program->options,
                               .save = size ? program->save : NULL,
                               .save_size = size,
                               .problems = program->problem_chars,
                               .entropy = cpu_counter()};
}

/* Lets takeovers and the search for sound run their course, so that --info tells how they end. */
static void settle_devices(Program *program) {
    for (int32_t steps = 0; steps < MOST_SETTLING_STEPS; steps++) {
        timer_wait();
        input_poll(&program->input);
        if (input_safe_key_came())
            return;
        audio_write(&program->devices, &(Cues){0});
        if (steps >= LEAST_SETTLING_STEPS && input_settled() && audio_settled())
            return;
    }
}

/* Plays, or does one of the things that need the devices. Returns EXIT_NONE for a failure. */
static Exit use_devices_once(Program *program) {
    Exit exit = EXIT_QUIT;
    if (!program_take_devices(program)) {
        exit = EXIT_NONE;
    } else if (program->options.action == ACTION_INFO) {
        settle_devices(program);
        text_add(&program->output, "%s", program->machine.notice);
        program_describe(program, &program->output);
    } else if (program->options.action == ACTION_BENCH) {
        bench_run(program);
    } else {
        exit = loop_run(program);
        app_last_score(program->app, &program->output);
    }
    program_give_back();
    return exit;
}

static void turn_safe(Program *program) {
    trace_line("safe key");
    read_options(program, true);
}

/* Backspace asks for safe mode. Waiting a second for one would slow every start, so if it comes
 * after the devices were taken, they all go back and the program begins again. */
static Exit use_devices(Program *program) {
    Text *output = &program->output;
    int printed = output->length;
    if (input_safe_key_waits())
        turn_safe(program);
    Exit exit = use_devices_once(program);
    if (input_safe_key_came()) {
        output->chars[output->length = printed] = '\0';
        program->machine = (Machine){0};
        turn_safe(program);
        exit = use_devices_once(program);
    }
    if (input_left_a_keyboard_dead())
        text_add(output,
                 "The firmware would not take a keyboard back. Plug it in again, or restart.\n");
    return exit;
}

static EFI_STATUS act(Program *program) {
    Text *output = &program->output;
    int32_t game = program->options.game;
    switch (program->options.action) {
    case ACTION_HELP:
        options_help(output);
        return EFI_SUCCESS;
    case ACTION_VERSION:
        text_add(output, "Firmcade " FIRMCADE_VERSION "\n");
        return EFI_SUCCESS;
    case ACTION_ADD_ENTRY:
        return boot_entries_add(option_game(game), output);
    case ACTION_REMOVE_ENTRIES:
        return boot_entries_remove(output);
    case ACTION_SCORES:
        load_save(program);
        program->launch.resolution = (Resolution){DISPLAY_UNITS, DISPLAY_UNITS};
        program_start_app(program);
        app_list_scores(program->app, output);
        if (storage_hides_scores(storage_state()))
            text_add(output, "No scores can be listed: %s.\n", storage_obstacle(storage_state()));
        return EFI_SUCCESS;
    default:
        break;
    }
    load_save(program);
    Exit exit = use_devices(program);
    if (exit == EXIT_NONE)
        return EFI_UNSUPPORTED;
    text_console_print(output->chars);
    *output = TEXT_IN(program->output_chars);
    return leave(exit, output);
}

static EFI_STATUS run(Program *program) {
    program->output = TEXT_IN(program->output_chars);
    bool refused = !read_options(program, false) && program->command_line.from_shell;
    if (program->options.trace)
        trace_start();
    if (refused || program->options.action != ACTION_NONE)
        text_add(&program->output, "%s", program->problem_chars);
    EFI_STATUS status = refused ? EFI_INVALID_PARAMETER : act(program);
    text_console_print(program->output_chars);
    if (EFI_ERROR(status) && program->output.length > 0 && !program->command_line.from_shell)
        text_console_hold();
    return status;
}

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    /* The boot manager has armed a reset in five minutes. Some firmware has no watchdog. */
    UEFI_INSIST(BS->SetWatchdogTimer(0, 0, 0, NULL));
    clock_start();
    EFI_STATUS status = EFI_OUT_OF_RESOURCES;
    Program *program = uefi_allocate(sizeof *program);
    App *app = uefi_allocate(app_size());
    if (program && app) {
        program->app = app;
        status = run(program);
    } else {
        text_console_print("Firmcade has too little memory to start.\n");
        if (!command_line_has_shell())
            text_console_hold();
    }
    uefi_free(app, app_size());
    uefi_free(program, sizeof *program);
    return status;
}
