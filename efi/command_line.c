#include "efi/command_line.h"

#include "efi/file_names.h"
#include "engine/base/memory.h"
#include "uefi/origin.h"
#include "uefi/uefi.h"

/* Collects words a character at a time. */
typedef struct Collector {
    CommandLine *line;
    int32_t used;
    bool in_word;
} Collector;

static bool is_printable(uint32_t unit) {
    return unit >= ' ' && unit <= '~';
}

static bool is_blank(uint32_t unit) {
    return unit == ' ' || unit == '\t' || unit == '\r' || unit == '\n';
}

/* A NUL ends a word, which may be empty. */
static void collect(Collector *collector, char character) {
    CommandLine *line = collector->line;
    if (collector->used == COMMAND_LINE_MAX_CHARS ||
        (!collector->in_word && line->word_count == COMMAND_LINE_MAX_WORDS))
        line->refused = true;
    if (line->refused)
        return;
    if (!collector->in_word)
        line->words[line->word_count++] = line->chars + collector->used;
    line->chars[collector->used++] = character;
    collector->in_word = character != '\0';
}

static void report_refusal(CommandLine *line, Text *problems) {
    if (!line->refused)
        return;
    line->word_count = 0;
    text_add(problems, "the command line is too long; use at most %d words and %d characters\n",
             COMMAND_LINE_MAX_WORDS, COMMAND_LINE_MAX_CHARS - 1);
}

static uint32_t unit_at(const uint8_t *bytes, size_t index) {
    return bytes[2 * index] | (uint32_t)bytes[2 * index + 1] << 8;
}

static bool ends_in_efi(const uint8_t *bytes, size_t length) {
    for (size_t at = 0; at < 4; at++)
        if (length < 4 || (unit_at(bytes, length - 4 + at) | ' ') != (uint8_t) ".efi"[at])
            return false;
    return true;
}

/* Some loaders put the program's file first. A path may have any letters, and spaces even without
 * quotes. Returns how many characters it takes, or 0 if there is none. */
static size_t file_length(const uint8_t *bytes, size_t count) {
    bool begun = false, is_path = false;
    for (size_t at = 0; at <= count; at++) {
        uint32_t unit = at < count ? unit_at(bytes, at) : 0;
        if ((unit <= ' ' || unit == '"') && ends_in_efi(bytes, at))
            return at + (unit == '"');
        if (is_blank(unit) ? begun && !is_path : unit < ' ')
            break;
        begun |= !is_blank(unit);
        is_path |= unit == '\\' || unit == '/' || unit == '"';
    }
    return 0;
}

/* Firmware also passes vendors' data, a whole EFI_LOAD_OPTION, or a GUID after the text's NUL. */
static size_t text_length(const uint8_t *bytes, size_t size) {
    size_t length = 0;
    for (; length < size / 2 && unit_at(bytes, length); length++)
        if (!is_printable(unit_at(bytes, length)) && !is_blank(unit_at(bytes, length)))
            return 0;
    return length;
}

static bool starts_with(const char *word, const char *start) {
    return strlen(word) >= strlen(start) && memcmp(word, start, strlen(start)) == 0;
}

/* U-Boot gives every program the command line that it keeps for Linux. */
static bool is_for_linux(const CommandLine *line) {
    for (int32_t i = 0; i < line->word_count; i++)
        if (starts_with(line->words[i], "root=") || starts_with(line->words[i], "console="))
            return true;
    return false;
}

void command_line_split(CommandLine *line, const uint8_t *bytes, size_t size, Text *problems) {
    memset(line, 0, sizeof *line);
    Collector collector = {.line = line};
    if (!bytes || size % 2)
        return;
    size_t file_bytes = 2 * file_length(bytes, size / 2);
    bytes += file_bytes;
    size_t length = text_length(bytes, size - file_bytes);
    bool quoted = false;
    for (size_t i = 0; i < length; i++) {
        uint32_t unit = unit_at(bytes, i);
        if (unit == '"')
            quoted = !quoted;
        else if (!is_blank(unit))
            collect(&collector, (char)unit);
        else if (collector.in_word)
            collect(&collector, quoted ? ' ' : '\0');
    }
    if (collector.in_word)
        collect(&collector, '\0');
    if (!line->refused && is_for_linux(line))
        memset(line, 0, sizeof *line);
    report_refusal(line, problems);
}

void command_line_take(CommandLine *line, const EFI_SHELL_PARAMETERS_PROTOCOL *shell,
                       Text *problems) {
    memset(line, 0, sizeof *line);
    line->from_shell = true;
    Collector collector = {.line = line};
    for (UINTN i = 1; shell->Argv && i < shell->Argc && shell->Argv[i]; i++) {
        for (const CHAR16 *unit = shell->Argv[i]; *unit; unit++)
            collect(&collector, is_printable(*unit) ? (char)*unit : '?');
        collect(&collector, '\0');
    }
    report_refusal(line, problems);
}

/* A GRUB that runs the program on its own handle leaves its own words from the Shell there. */
static const EFI_SHELL_PARAMETERS_PROTOCOL *find_shell(void) {
    Origin origin = origin_find();
    WideText file, loaded;
    if (path_file_name(&file, origin.file) && path_file_name(&loaded, origin.loaded_file) &&
        !names_are_equal(&file, &loaded))
        return NULL;
    return uefi_protocol(uefi_image, (EFI_GUID)EFI_SHELL_PARAMETERS_PROTOCOL_GUID);
}

/* With or without a folder and .efi; under its usual name, or the one that its file has. */
static bool is_own_name(const char *word) {
    for (const char *at = word; *at; at++)
        if (*word != '-' && (*at == '\\' || *at == '/'))
            word = at + 1;
    WideText usual = {u"\\firmcade.efi"}, file;
    bool has_file = path_file_name(&file, origin_find().file);
    for (int with_ending = 0; with_ending < 2; with_ending++) {
        char end[PATH_MAX_CHARS];
        text_format(end, sizeof end, "\\%s%s", word, with_ending ? ".efi" : "");
        if (name_ends_with(&usual, end) || (has_file && name_ends_with(&file, end)))
            return true;
    }
    return false;
}

bool command_line_has_shell(void) {
    return find_shell() != NULL;
}

void command_line_read(CommandLine *line, Text *problems) {
    const EFI_SHELL_PARAMETERS_PROTOCOL *shell = find_shell();
    const EFI_LOADED_IMAGE *image =
        uefi_protocol(uefi_image, (EFI_GUID)EFI_LOADED_IMAGE_PROTOCOL_GUID);
    if (shell)
        command_line_take(line, shell, problems);
    else
        command_line_split(line, image ? image->LoadOptions : NULL,
                           image ? image->LoadOptionsSize : 0, problems);
    if (line->word_count && is_own_name(line->words[0])) {
        line->own_name = line->words[0];
        memmove(line->words, line->words + 1, (size_t)--line->word_count * sizeof line->words[0]);
    }
}
