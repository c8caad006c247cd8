/* For a probe that stands in for the stick's boot loader. */
#pragma once

#include "uefi/uefi.h"

/* Runs the real program to its end, and a function once a second meanwhile. */
void probe_run_program(EFI_EVENT_NOTIFY each_second);
