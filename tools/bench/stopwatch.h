/* Times host code by the processor time that it uses, which other programs disturb least. */
#pragma once

#include <stdlib.h>
#include <time.h>

/* Returns the microseconds since the last call. */
static inline double stopwatch_lap_us(void) {
    static double last;
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    double before = last;
    last = (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
    return last - before;
}

static inline int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, by_value);
    return values[count / 2];
}
