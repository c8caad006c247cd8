/* --trace: events on the serial port, never on the screen. */
#pragma once

#include "engine/base/text.h"

/* Without this, or without a serial port, trace_line does nothing. */
void trace_start(void);
bool trace_is_on(void);
/* Writes "firmcade: ", the text and a line end. */
void trace_line(const char *format, ...) PRINTF_LIKE(1, 2);
