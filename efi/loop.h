/* The main loop: input, step, sound, requests, picture, sleep. */
#pragma once

#include "efi/program.h"

/* Plays until the app asks to leave, and returns how. EXIT_NONE means that the display failed;
 * the program's output then says so. */
Exit loop_run(Program *program);
