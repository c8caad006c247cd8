/* The saved data, held just as it is written: a run of records, each a name and a value. Whatever
 * this version does not ask for stays in place. docs/save-records.md lists the names. */
#pragma once

#include "engine/machine.h"

enum { RECORD_NAME_BYTES = 128 }; /* Room for any name that this version makes. */

typedef struct Records {
    bool changed;    /* Since whoever saves them last cleared this. */
    bool overflowed; /* A value did not fit, and the old one stayed. */
    int32_t size;
    uint8_t bytes[SAVE_MAX_BYTES];
} Records;

/* Lasts until the next records_put. It comes from a file, so check it. */
typedef struct Value {
    const uint8_t *bytes; /* NULL if there is no such record. */
    int32_t size;
} Value;

/* Takes every whole record up to the first that is cut short. */
void records_load(Records *records, const uint8_t *bytes, size_t size);
Value records_get(const Records *records, const char *name);
/* Adds or replaces a record. The same value again is no change. */
void records_put(Records *records, const char *name, const void *bytes, int32_t size);
void records_put_text(Records *records, const char *name, const char *text);

bool value_is(Value value, const char *text);
uint32_t value_number(const uint8_t bytes[4]);
void value_set_number(uint8_t bytes[4], uint32_t number);
