/* The time, from the processor's counter. Reading it is cheap and allowed at any TPL. */
#pragma once

#include <stdint.h>

/* Finds the counter's rate, which can take 50 ms. Call it once, before the others. */
void clock_start(void);
/* Return the time since clock_start began. */
uint64_t clock_us(void);
uint64_t clock_ns(void);
/* Names what the rate was measured against. */
const char *clock_reference(void);
