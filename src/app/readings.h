/* What the status line says. Most steps change none of it, so its text and widths are kept. */
#pragma once

#include "engine/game.h"

enum { MOST_READINGS = SEATS + 5, READING_OF_ALL = -1 };

typedef enum ReadingKind { READING_GAUGE, READING_SCORE, READING_BEST, READING_DEMO } ReadingKind;

/* It has no padding, so that two can be compared as bytes. */
typedef struct Reading {
    Stat stat; /* Its label is NULL where a seat's badge says enough. */
    ReadingKind kind;
    Color ink;
    int32_t seat; /* Or READING_OF_ALL. */
    int32_t has_turn;
} Reading;

typedef struct Readings {
    int32_t count, left_count;
    uint64_t digest; /* Of every change since the match began. */
    Reading list[MOST_READINGS];
    char values[MOST_READINGS][16];
    Fixed widths[MOST_READINGS];
} Readings;
