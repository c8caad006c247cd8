/* Everything that one run holds, and the devices that it takes and gives back. */
#pragma once

#include "app/app.h"
#include "efi/command_line.h"
#include "games/list.h"

typedef struct Program {
    CommandLine command_line;
    LaunchOptions options;
    Launch launch;
    App *app;
    Input input;
    Machine machine;
    DeviceSettings devices; /* As last applied. */
    Text problems;          /* With the options. */
    Text output;            /* Printed once the devices are given back. */
    char problem_chars[2048], output_chars[72 * 1024], info_chars[4096];
    uint8_t save[SAVE_MAX_BYTES];
} Program;

/* Starts the app afresh from the program's launch. */
void program_start_app(Program *program);
/* Takes the display, the tick and the keyboards, and starts the app. Without a display it adds a
 * line to the output and returns false. Either way, program_give_back must follow. */
bool program_take_devices(Program *program);
/* Applies any change in the app's settings. */
void program_follow_settings(Program *program);
/* Appends the text of --info. */
void program_describe(const Program *program, Text *text);
void program_give_back(void);
