#include "efi/file_names.h"

#include "engine/base/memory.h"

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

bool name_starts_with(const WideText *file, const char *start) {
    return has_at(file, 0, start);
}

bool names_share_a_folder(const WideText *a, const WideText *b) {
    return path_last_name_at(a) == path_last_name_at(b) &&
           common_length(a, b) >= path_last_name_at(a);
}

bool names_end_alike(const WideText *a, const WideText *b) {
    const uint16_t *one = a->chars + path_last_name_at(a), *other = b->chars + path_last_name_at(b);
    while (*one && lower_case(*one) == lower_case(*other))
        one++, other++;
    return !*one && !*other;
}
