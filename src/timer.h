/* The frame clock: 60 steps a second. The TSC tells the time, and timer events only sleep. */
#pragma once

#include "engine/base/text.h"

enum { FRAME_NS = 1000 * 1000 * 1000 / TICKS_PER_SECOND };

/* Takes over the firmware's tick, unless `safe`, and measures it. Never fails. */
void timer_start(bool safe);
/* Sleeps until a step is due and returns how many are. After a long stall that is 1: the clock
 * starts afresh. */
int32_t timer_wait(void);
/* Sets the ticks up to the next step: only the one that lands on it, or two more before that.
 * Call it soon after timer_wait. */
void timer_plan(bool fetch_often);
/* Sets a tick of one frame, as in play, for a loop that never waits. */
void timer_run_unpaced(void);
/* Returns the clock_ns at which the next step is due. */
uint64_t timer_next_due(void);
void timer_describe(Text *text);
/* Appends how evenly frames have come since the last call, for the trace. */
void timer_report_pace(Text *text);
/* Gives back the tick. */
void timer_stop(void);
