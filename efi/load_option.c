#include "efi/load_option.h"

#include "engine/base/memory.h"

enum { ATTRIBUTE_ACTIVE = 1, PATH_SIZE_AT = 4, NAME_AT = 6 };

static uint16_t word_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

/* Building */

bool load_option_set_shim(BootTarget *target, const WideText *shim, const char *default_stage) {
    /* shim takes a name in its own folder, or a path that starts with \EFI\ in capitals. */
    static const uint16_t EFI_FOLDER[] = {'\\', 'E', 'F', 'I'};
    const WideText *program = &target->program;
    bool beside = names_share_a_folder(shim, program);
    size_t from = beside ? path_last_name_at(program) - 1 : 0;
    target->stage = (WideText){0};
    memcpy(target->stage.chars, program->chars + from, 2 * (name_length(program) - from));
    if (name_contains(&target->stage, " ") || !(beside || name_starts_with(program, "\\EFI\\")))
        return false;
    if (!beside)
        memcpy(target->stage.chars, EFI_FOLDER, sizeof EFI_FOLDER);
    target->shim = *shim;
    target->stage_is_default = name_length(&target->stage) == strlen(default_stage) &&
                               name_ends_with(&target->stage, default_stage);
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
    bool through_shim = target->shim.chars[0];
    const WideText *file = through_shim ? &target->shim : &target->program;
    size_t file_bytes = 2 * (name_length(file) + 1);
    option->size = 0;
    add_word(option, ATTRIBUTE_ACTIVE);
    add_word(option, 0);
    add_word(option, target->device.size + PATH_HEADER_BYTES + file_bytes + PATH_HEADER_BYTES);
    add_ascii(option, name);
    add_word(option, 0);

    add_bytes(option, target->device.bytes, target->device.size);
    add_word(option, PATH_FILE);
    add_word(option, PATH_HEADER_BYTES + file_bytes);
    add_bytes(option, file->chars, file_bytes);
    add_word(option, PATH_END);
    add_word(option, PATH_HEADER_BYTES);

    if (!*options && (!through_shim || target->stage_is_default))
        return;
    /* shim takes the first word as the file to start, and passes the rest on. */
    if (through_shim) {
        add_bytes(option, target->stage.chars, 2 * name_length(&target->stage));
        add_ascii(option, *options ? " " : "");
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

bool load_option_files(const LoadOption *option, WideText *file, WideText *stage) {
    size_t at = NAME_AT;
    while (at + 2 <= option->size && word_at(option->bytes + at))
        at += 2;
    at += 2;
    size_t size = word_at(option->bytes + PATH_SIZE_AT);
    if (at + size > option->size || !path_file_name(file, path_nodes(option->bytes + at, size)))
        return false;
    *stage = (WideText){0};
    at += size;
    for (size_t length = 0; at + 2 <= option->size && length + 1 < PATH_MAX_CHARS; at += 2)
        stage->chars[length++] = word_at(option->bytes + at);
    name_cut_at(stage, " ");
    return true;
}

bool load_option_is_ours(const LoadOption *option, const BootTarget *target) {
    if (!load_option_is_named(option, ENTRY_NAME) &&
        !name_begins(option, ENTRY_NAME ": ", strlen(ENTRY_NAME ": ")))
        return false;
    WideText file, stage;
    if (!load_option_files(option, &file, &stage))
        return false;
    if (names_are_equal(&file, &target->shim) &&
        (stage.chars[0] ? names_are_equal(&stage, &target->stage) : target->stage_is_default))
        return true;
    return names_are_equal(&file, &target->program) || name_contains(&file, ENTRY_NAME) ||
           name_contains(&file, "\\EFI\\BOOT\\BOOT") ||
           (name_contains(&file, "\\shim") && name_contains(&stage, ENTRY_NAME));
}
