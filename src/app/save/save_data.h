/* The saved data, held just as it is written: a run of records, each a name and a value. Whatever
 * this version does not ask for stays in place. docs/developers/save-records.md lists the names. */
#pragma once

#include "contract/machine.h"

enum { RECORD_NAME_BYTES = 128 }; /* Room for any name that this version makes. */

typedef struct SaveData {
    bool changed;    /* Since whoever saves them last cleared this. */
    bool overflowed; /* A value did not fit, and the old one stayed. */
    bool prized;     /* What is unsaved includes a score or a setting, which a player would miss. */
    int32_t size;
    uint8_t bytes[SAVE_MAX_BYTES];
} SaveData;

/* Lasts until the next save_data_put. It comes from a file, so check it. */
typedef struct Value {
    const uint8_t *bytes; /* NULL if there is no such record. */
    int32_t size;
} Value;

/* Takes every whole record up to the first that is cut short. */
void save_data_load(SaveData *save_data, const uint8_t *bytes, size_t size);
Value save_data_get(const SaveData *save_data, const char *name);
/* Adds or replaces a record. The same value again is no change. */
void save_data_put(SaveData *save_data, const char *name, const void *bytes, int32_t size);
/* Gives a record another name, unless one has that name already. */
void save_data_rename(SaveData *save_data, const char *name, const char *new_name);
/* Marks the changes just made as ones that a player would miss. */
static inline void save_data_prize(SaveData *save_data) {
    save_data->prized |= save_data->changed || save_data->overflowed;
}
void save_data_put_text(SaveData *save_data, const char *name, const char *text);
void save_data_remove(SaveData *save_data, const char *name);
/* These two are about every record whose name has that start. */
bool save_data_has_any(const SaveData *save_data, const char *start);
void save_data_remove_all(SaveData *save_data, const char *start);

/* A value may be a list of words, each followed by a space. This adds one that it lacks. */
void save_data_add_word(SaveData *save_data, const char *name, const char *word);
bool value_has_word(Value words, const char *word);
/* Returns the rest of the first word that has that start; its bytes are NULL if none has. */
Value value_word_after(Value words, const char *start);

bool value_is(Value value, const char *text);
uint32_t value_number(const uint8_t bytes[4]);
void value_set_number(uint8_t bytes[4], uint32_t number);
