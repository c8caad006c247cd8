/* --bench: each game's bot plays unpaced, and its frames are timed against a full-screen Blt. */
#pragma once

#include "efi/program.h"

/* Adds a line to the program's output for its game, or for every game. */
void bench_run(Program *program);
