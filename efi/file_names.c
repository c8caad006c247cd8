#include "efi/file_names.h"

#include "engine/base/memory.h"

static const char PARENT[] = "\\..\\";
enum { PARENT_CHARS = 3 }; /* Without the backslash that follows. */

static uint16_t lower_case(uint16_t letter) {
    return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
}

static bool has_at(const WideText *file, size_t at, const char *part) {
    for (; *part; part++, at++)
        if (lower_case(file->chars[at]) != lower_case((uint8_t)*part))
            return false;
    return true;
}

/* Returns where the part begins, or the path's length. */
static size_t find(const WideText *file, const char *part) {
    size_t at = 0;
    while (file->chars[at] && !has_at(file, at, part))
        at++;
    return at;
}

static size_t common_length(const WideText *a, const WideText *b) {
    size_t at = 0;
    while (a->chars[at] && lower_case(a->chars[at]) == lower_case(b->chars[at]))
        at++;
    return at;
}

size_t name_length(const WideText *file) {
    return common_length(file, file);
}

bool names_are_equal(const WideText *a, const WideText *b) {
    size_t at = common_length(a, b);
    return !a->chars[at] && !b->chars[at];
}

bool name_contains(const WideText *file, const char *part) {
    return file->chars[find(file, part)] != 0;
}

bool name_ends_with(const WideText *file, const char *end) {
    size_t length = name_length(file);
    return length >= strlen(end) && has_at(file, length - strlen(end), end);
}

void name_cut_at(WideText *file, const char *part) {
    file->chars[find(file, part)] = 0;
}

static size_t backslash_before(const WideText *file, size_t at) {
    while (at > 0 && file->chars[--at] != '\\')
        ;
    return at;
}

void name_resolve_parents(WideText *file) {
    for (size_t at; file->chars[at = find(file, PARENT)];) {
        size_t rest = at + PARENT_CHARS;
        memmove(file->chars + backslash_before(file, at), file->chars + rest,
                (name_length(file) - rest + 1) * sizeof file->chars[0]);
    }
}

bool name_relative(WideText *way, const WideText *from, const WideText *to) {
    *way = (WideText){0};
    size_t shared = backslash_before(from, common_length(from, to));
    size_t rest = name_length(to) - shared, length = 0;
    for (size_t at = shared + 1; at < name_length(from); at++) {
        if (from->chars[at] != '\\')
            continue;
        if (length + PARENT_CHARS + rest >= PATH_MAX_CHARS)
            return false;
        for (int index = 0; index < PARENT_CHARS; index++)
            way->chars[length++] = (uint8_t)PARENT[index];
    }
    memcpy(way->chars + length, to->chars + shared, rest * sizeof way->chars[0]);
    return true;
}
