#include "app/save/save_data.h"

#include "engine/base/memory.h"
#include "engine/base/text.h"

/* A record starts with its name's length in one byte and its value's in two. LONG_VALUE there
 * means that the true length stands before the value, in four. */
enum { HEADER_BYTES = 3, LONG_VALUE = 0xFFFF, LONG_LENGTH_BYTES = 4 };
enum { WORD_LIST_MAX_BYTES = 2048 };

static Value name_of(const uint8_t *record) {
    return (Value){record + HEADER_BYTES, record[0]};
}

static int32_t short_length_of(const uint8_t *record) {
    return record[1] | record[2] << 8;
}

static int32_t value_offset(int32_t name_size, int32_t size) {
    return HEADER_BYTES + name_size + (size >= LONG_VALUE ? LONG_LENGTH_BYTES : 0);
}

static Value value_of(const uint8_t *record) {
    Value value = {record + value_offset(record[0], short_length_of(record)),
                   short_length_of(record)};
    if (value.size == LONG_VALUE) {
        uint32_t size = value_number(value.bytes - LONG_LENGTH_BYTES);
        value.size = size < SAVE_MAX_BYTES ? (int32_t)size : SAVE_MAX_BYTES;
    }
    return value;
}

static int32_t length_of(const uint8_t *record) {
    return (int32_t)(value_of(record).bytes - record) + value_of(record).size;
}

static bool is_whole(const uint8_t *record, int32_t room) {
    return room >= HEADER_BYTES && value_offset(record[0], short_length_of(record)) <= room &&
           length_of(record) <= room;
}

static bool value_equals(Value value, const void *bytes, int32_t size) {
    return value.bytes && value.size == size && memcmp(value.bytes, bytes, size) == 0;
}

static bool value_starts_with(Value value, const char *start) {
    size_t size = strlen(start);
    return (size_t)value.size >= size && memcmp(value.bytes, start, size) == 0;
}

/* Returns the record's offset, or the end of all records. */
static int32_t find(const SaveData *save_data, const char *name) {
    int32_t at = 0, name_size = (int32_t)strlen(name), last = int_max(name_size - 1, 0);
    for (; at < save_data->size; at += length_of(save_data->bytes + at)) {
        Value stored = name_of(save_data->bytes + at);
        /* Many names start alike, and a save can have thousands. */
        if (stored.size == name_size && (!name_size || stored.bytes[last] == (uint8_t)name[last]) &&
            value_equals(stored, name, name_size))
            break;
    }
    return at;
}

void save_data_load(SaveData *save_data, const uint8_t *bytes, size_t size) {
    int32_t end = size < SAVE_MAX_BYTES ? (int32_t)size : SAVE_MAX_BYTES, whole = 0;
    while (whole < end && is_whole(bytes + whole, end - whole))
        whole += length_of(bytes + whole);
    if (whole > 0)
        memcpy(save_data->bytes, bytes, whole);
    save_data->size = whole;
    save_data->changed = save_data->overflowed = false;
}

Value save_data_get(const SaveData *save_data, const char *name) {
    int32_t at = find(save_data, name);
    return at < save_data->size ? value_of(save_data->bytes + at) : (Value){0};
}

void save_data_put(SaveData *save_data, const char *name, const void *bytes, int32_t size) {
    int32_t at = find(save_data, name), name_size = (int32_t)strlen(name);
    uint8_t *record = save_data->bytes + at;
    bool exists = at < save_data->size;
    if (exists && value_equals(value_of(record), bytes, size))
        return;
    int32_t old_length = exists ? length_of(record) : 0;
    int32_t length = value_offset(name_size, size) + size;
    if (save_data->size - old_length + length > SAVE_MAX_BYTES) {
        save_data->overflowed = true;
        return;
    }
    memmove(record + length, record + old_length, save_data->size - at - old_length);
    record[0] = (uint8_t)name_size;
    record[1] = (uint8_t)int_min(size, LONG_VALUE);
    record[2] = (uint8_t)(int_min(size, LONG_VALUE) >> 8);
    memcpy(record + HEADER_BYTES, name, name_of(record).size);
    if (size >= LONG_VALUE)
        value_set_number(record + HEADER_BYTES + name_size, (uint32_t)size);
    memcpy(record + length - size, bytes, size);
    save_data->size += length - old_length;
    save_data->changed = true;
}

void save_data_rename(SaveData *save_data, const char *name, const char *new_name) {
    int32_t at = find(save_data, name), size = (int32_t)strlen(name);
    int32_t new_size = (int32_t)strlen(new_name), grown = save_data->size + new_size - size;
    if (at == save_data->size || find(save_data, new_name) < save_data->size ||
        grown > SAVE_MAX_BYTES)
        return;
    uint8_t *stored = save_data->bytes + at + HEADER_BYTES;
    memmove(stored + new_size, stored + size, save_data->size - at - HEADER_BYTES - size);
    save_data->bytes[at] = (uint8_t)new_size;
    memcpy(stored, new_name, name_of(save_data->bytes + at).size);
    save_data->size = grown;
    save_data->changed = true;
}

void save_data_put_text(SaveData *save_data, const char *name, const char *text) {
    save_data_put(save_data, name, text, (int32_t)strlen(text));
}

static void remove_at(SaveData *save_data, int32_t at) {
    uint8_t *record = save_data->bytes + at;
    int32_t length = length_of(record);
    save_data->size -= length;
    memmove(record, record + length, save_data->size - at);
    save_data->changed = true;
}

/* A second record of the name would otherwise come to count. */
void save_data_remove(SaveData *save_data, const char *name) {
    for (int32_t at = find(save_data, name); at < save_data->size; at = find(save_data, name))
        remove_at(save_data, at);
}

static int32_t find_start(const SaveData *save_data, const char *start, int32_t at) {
    while (at < save_data->size && !value_starts_with(name_of(save_data->bytes + at), start))
        at += length_of(save_data->bytes + at);
    return at;
}

bool save_data_has_any(const SaveData *save_data, const char *start) {
    return find_start(save_data, start, 0) < save_data->size;
}

void save_data_remove_all(SaveData *save_data, const char *start) {
    for (int32_t at = find_start(save_data, start, 0); at < save_data->size;
         at = find_start(save_data, start, at))
        remove_at(save_data, at);
}

/* Takes the first word off a list. Its bytes are NULL where no whole word is left. */
static Value take_word(Value *words) {
    int32_t size = 0;
    while (size < words->size && words->bytes[size] != ' ')
        size++;
    if (size == words->size)
        return (Value){0};
    Value word = {words->bytes, size};
    *words = (Value){words->bytes + size + 1, words->size - size - 1};
    return word;
}

bool value_has_word(Value words, const char *word) {
    Value next = take_word(&words);
    while (next.bytes && !value_is(next, word))
        next = take_word(&words);
    return next.bytes != NULL;
}

Value value_word_after(Value words, const char *start) {
    int32_t skipped = (int32_t)strlen(start);
    for (Value word = take_word(&words); word.bytes; word = take_word(&words))
        if (value_starts_with(word, start))
            return (Value){word.bytes + skipped, word.size - skipped};
    return (Value){0};
}

/* The new word goes first, so that it is whole even if the old list is damaged or too long. */
void save_data_add_word(SaveData *save_data, const char *name, const char *word) {
    Value old = save_data_get(save_data, name);
    if (value_has_word(old, word))
        return;
    char chars[WORD_LIST_MAX_BYTES];
    Text list = TEXT_IN(chars);
    text_add(&list, "%s ", word);
    int32_t kept = int_min(old.size, WORD_LIST_MAX_BYTES - list.length);
    if (kept > 0)
        memcpy(chars + list.length, old.bytes, kept);
    save_data_put(save_data, name, chars, list.length + kept);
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
