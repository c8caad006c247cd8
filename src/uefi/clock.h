/* The time, from the TSC. Reading it is cheap and allowed at any TPL. */
#pragma once

#include <stdint.h>

/* Measures the TSC's rate, which takes 20 to 50 ms. Call it once, before the others. */
void clock_start(void);
/* Return the time since clock_start began. */
uint64_t clock_us(void);
uint64_t clock_ns(void);
/* Names what the rate was measured against. */
const char *clock_reference(void);
