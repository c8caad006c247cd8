/* The time, from the TSC. Reading it is cheap and allowed at any TPL. */
#pragma once

#include <stdint.h>

/* Measures the TSC's rate, which takes about 50 ms. Call it once, before the others. */
void clock_start(void);
/* Returns the microseconds since clock_start began. */
uint64_t clock_us(void);
