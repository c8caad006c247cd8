#include "app/records.h"

#include "engine/memory.h"

/* A record starts with its name's length in one byte and its value's in two. */
enum { HEADER_BYTES = 3 };

static Value name_of(const uint8_t *record) {
    return (Value){record + HEADER_BYTES, record[0]};
}

static Value value_of(const uint8_t *record) {
    return (Value){record + HEADER_BYTES + record[0], record[1] | record[2] << 8};
}

static int32_t length_of(const uint8_t *record) {
    return HEADER_BYTES + name_of(record).size + value_of(record).size;
}

static bool value_equals(Value value, const void *bytes, int32_t size) {
    return value.bytes && value.size == size && memcmp(value.bytes, bytes, size) == 0;
}

/* Returns the record's offset, or the end of all records. */
static int32_t find(const Records *records, const char *name) {
    int32_t at = 0, name_size = (int32_t)strlen(name);
    while (at < records->size && !value_equals(name_of(records->bytes + at), name, name_size))
        at += length_of(records->bytes + at);
    return at;
}

void records_load(Records *records, const uint8_t *bytes, size_t size) {
    int32_t end = size < SAVE_MAX_BYTES ? (int32_t)size : SAVE_MAX_BYTES, whole = 0;
    while (end - whole >= HEADER_BYTES && length_of(bytes + whole) <= end - whole)
        whole += length_of(bytes + whole);
    if (whole > 0)
        memcpy(records->bytes, bytes, whole);
    records->size = whole;
    records->changed = records->overflowed = false;
}

Value records_get(const Records *records, const char *name) {
    int32_t at = find(records, name);
    return at < records->size ? value_of(records->bytes + at) : (Value){0};
}

void records_put(Records *records, const char *name, const void *bytes, int32_t size) {
    int32_t at = find(records, name), name_size = (int32_t)strlen(name);
    uint8_t *record = records->bytes + at;
    bool exists = at < records->size;
    if (exists && value_equals(value_of(record), bytes, size))
        return;
    int32_t old_length = exists ? length_of(record) : 0;
    int32_t length = HEADER_BYTES + name_size + size;
    if (records->size - old_length + length > SAVE_MAX_BYTES) {
        records->overflowed = true;
        return;
    }
    memmove(record + length, record + old_length, records->size - at - old_length);
    record[0] = (uint8_t)name_size;
    record[1] = (uint8_t)size;
    record[2] = (uint8_t)(size >> 8);
    memcpy(record + HEADER_BYTES, name, name_of(record).size);
    memcpy(record + HEADER_BYTES + name_size, bytes, size);
    records->size += length - old_length;
    records->changed = true;
}

void records_put_text(Records *records, const char *name, const char *text) {
    records_put(records, name, text, (int32_t)strlen(text));
}

bool value_is(Value value, const char *text) {
    return value_equals(value, text, (int32_t)strlen(text));
}

uint32_t value_number(const uint8_t bytes[4]) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

void value_set_number(uint8_t bytes[4], uint32_t number) {
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}
