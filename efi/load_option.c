#include "efi/load_option.h"

#include "engine/base/memory.h"

enum { ATTRIBUTE_ACTIVE = 1, PATH_SIZE_AT = 4, NAME_AT = 6 };
/* In a partition's node. Without a signature, the node alone does not identify its disk. */
enum { PARTITION_NODE_BYTES = 42, SIGNATURE_TYPE_AT = 41 };

static const char FALLBACK_FILE[] = "\\EFI\\BOOT\\BOOTX64.EFI";
static const char FALLBACK_STAGE[] = "\\EFI\\BOOT\\grubx64.efi";
static const char SHIM_FILE[] = "\\shimx64.efi";
static const char SHIM_STAGE[] = "\\grubx64.efi"; /* The name under which shim starts us. */

/* Text */

static uint16_t word_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static size_t wide_length(const WideText *text) {
    size_t length = 0;
    while (text->chars[length])
        length++;
    return length;
}

static uint16_t lower_case(uint16_t letter) {
    return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
}

/* FAT ignores letter case. */
static bool file_has_at(const WideText *file, size_t at, const char *part) {
    for (; *part; part++, at++)
        if (lower_case(file->chars[at]) != lower_case((uint8_t)*part))
            return false;
    return true;
}

static bool file_ends_with(const WideText *file, const char *end) {
    size_t length = wide_length(file);
    return length >= strlen(end) && file_has_at(file, length - strlen(end), end);
}

static bool file_contains(const WideText *file, const char *part) {
    for (size_t at = 0; file->chars[at]; at++)
        if (file_has_at(file, at, part))
            return true;
    return false;
}

static bool files_are_equal(const WideText *a, const WideText *b) {
    size_t at = 0;
    while (a->chars[at] && lower_case(a->chars[at]) == lower_case(b->chars[at]))
        at++;
    return !a->chars[at] && !b->chars[at];
}

static void file_replace_end(WideText *file, const char *end) {
    uint16_t *to = file->chars + wide_length(file) - strlen(end);
    while (*end)
        *to++ = (uint8_t)*end++;
}

/* Building */

bool boot_target_find(BootTarget *target, PathNodes device, PathNodes file) {
    *target = (BootTarget){.device = device};
    if (!device.size || !path_file_name(&target->file, file))
        return false;
    /* A path that begins at the partition still works after the stick moves to another port. */
    PathNodes partition = path_from(device, PATH_PARTITION);
    if (partition.size == PARTITION_NODE_BYTES && partition.bytes[SIGNATURE_TYPE_AT])
        target->device = partition;
    target->through_shim = file_ends_with(&target->file, SHIM_STAGE);
    _Static_assert(sizeof FALLBACK_FILE == sizeof FALLBACK_STAGE, "one replaces the other");
    _Static_assert(sizeof SHIM_FILE == sizeof SHIM_STAGE, "one replaces the other");
    if (target->through_shim)
        file_replace_end(&target->file,
                         file_ends_with(&target->file, FALLBACK_STAGE) ? FALLBACK_FILE : SHIM_FILE);
    return true;
}

static void add_bytes(LoadOption *option, const void *bytes, size_t size) {
    memcpy(option->bytes + option->size, bytes, size);
    option->size += size;
}

static void add_word(LoadOption *option, size_t word) {
    add_bytes(option, (uint8_t[]){(uint8_t)word, (uint8_t)(word >> 8)}, 2);
}

static void add_ascii(LoadOption *option, const char *text) {
    while (*text)
        add_word(option, (uint8_t)*text++);
}

void load_option_build(LoadOption *option, const BootTarget *target, const char *name,
                       const char *options) {
    size_t file_bytes = 2 * (wide_length(&target->file) + 1);
    option->size = 0;
    add_word(option, ATTRIBUTE_ACTIVE);
    add_word(option, 0);
    add_word(option, target->device.size + PATH_HEADER_BYTES + file_bytes + PATH_HEADER_BYTES);
    add_ascii(option, name);
    add_word(option, 0);

    add_bytes(option, target->device.bytes, target->device.size);
    add_word(option, PATH_FILE);
    add_word(option, PATH_HEADER_BYTES + file_bytes);
    add_bytes(option, target->file.chars, file_bytes);
    add_word(option, PATH_END);
    add_word(option, PATH_HEADER_BYTES);

    if (!*options)
        return;
    /* shim takes the first word as the file to start, and passes the rest on. */
    if (target->through_shim) {
        add_ascii(option, SHIM_STAGE);
        add_word(option, ' ');
    }
    add_ascii(option, options);
    add_word(option, 0);
}

/* Reading */

/* Compares the name's first `count` characters, which may include the NUL. */
static bool name_begins(const LoadOption *option, const char *text, size_t count) {
    if (option->size < NAME_AT + 2 * count)
        return false;
    for (size_t at = 0; at < count; at++)
        if (word_at(option->bytes + NAME_AT + 2 * at) != (uint8_t)text[at])
            return false;
    return true;
}

bool load_option_is_named(const LoadOption *option, const char *name) {
    return name_begins(option, name, strlen(name) + 1);
}

static PathNodes path_of(const LoadOption *option) {
    size_t at = NAME_AT;
    while (at + 2 <= option->size && word_at(option->bytes + at))
        at += 2;
    at += 2;
    size_t size = word_at(option->bytes + PATH_SIZE_AT);
    return at + size <= option->size ? path_nodes(option->bytes + at, size) : (PathNodes){0};
}

bool load_option_is_ours(const LoadOption *option, const BootTarget *target) {
    if (!load_option_is_named(option, ENTRY_NAME) &&
        !name_begins(option, ENTRY_NAME ": ", strlen(ENTRY_NAME ": ")))
        return false;
    WideText file;
    return path_file_name(&file, path_of(option)) &&
           (files_are_equal(&file, &target->file) || file_contains(&file, ENTRY_NAME) ||
            file_ends_with(&file, FALLBACK_FILE));
}
