/* The time, from the processor's counter. Reading it is cheap and allowed at any TPL. */
#pragma once

#include <stdint.h>

/* Begins to measure the counter's rate, so that other work can fill the time that this takes. Call
 * it once, before the others. The first of those ends the measuring, which can take 50 ms. */
void clock_start(void);
/* Return the time since clock_start began. */
uint64_t clock_us(void);
uint64_t clock_ns(void);
/* Names what the rate was measured against. */
const char *clock_reference(void);
