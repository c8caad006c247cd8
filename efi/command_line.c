#include "efi/command_line.h"

#include "engine/base/memory.h"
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

static bool names_a_program(const char *word) {
    size_t length = strlen(word);
    if (length < 4 || word[length - 4] != '.')
        return false;
    const char *end = word + length - 3;
    return (end[0] | ' ') == 'e' && (end[1] | ' ') == 'f' && (end[2] | ' ') == 'i';
}

static uint32_t unit_at(const uint8_t *bytes, size_t index) {
    return bytes[2 * index] | (uint32_t)bytes[2 * index + 1] << 8;
}

/* Firmware also passes vendors' data, a whole EFI_LOAD_OPTION, or a GUID after the text's NUL. */
static size_t text_length(const uint8_t *bytes, size_t size) {
    if (!bytes || size % 2)
        return 0;
    size_t length = 0;
    for (; length < size / 2 && unit_at(bytes, length); length++)
        if (!is_printable(unit_at(bytes, length)) && !is_blank(unit_at(bytes, length)))
            return 0;
    return length;
}

void command_line_split(CommandLine *line, const uint8_t *bytes, size_t size, Text *problems) {
    memset(line, 0, sizeof *line);
    Collector collector = {.line = line};
    size_t length = text_length(bytes, size);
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
    report_refusal(line, problems);
    /* Some loaders put the program's path first, and a boot entry does not. */
    if (line->word_count && names_a_program(line->words[0]))
        memmove(line->words, line->words + 1, (size_t)--line->word_count * sizeof line->words[0]);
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

static const EFI_SHELL_PARAMETERS_PROTOCOL *find_shell(void) {
    return uefi_protocol(uefi_image, (EFI_GUID)EFI_SHELL_PARAMETERS_PROTOCOL_GUID);
}

bool command_line_has_shell(void) {
    return find_shell() != NULL;
}

void command_line_read(CommandLine *line, Text *problems) {
    const EFI_SHELL_PARAMETERS_PROTOCOL *shell = find_shell();
    if (shell) {
        command_line_take(line, shell, problems);
        return;
    }
    const EFI_LOADED_IMAGE *image =
        uefi_protocol(uefi_image, (EFI_GUID)EFI_LOADED_IMAGE_PROTOCOL_GUID);
    command_line_split(line, image ? image->LoadOptions : NULL, image ? image->LoadOptionsSize : 0,
                       problems);
}
