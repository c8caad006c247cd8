/* The words that the program was started with, from the Shell or from a boot entry. */
#pragma once

#include "engine/base/text.h"
#include "uefi/uefi.h"

enum { COMMAND_LINE_MAX_WORDS = 64, COMMAND_LINE_MAX_CHARS = 2048 };

typedef struct CommandLine {
    bool from_shell;
    bool refused;         /* It was too long, and `problems` says so. */
    const char *own_name; /* The word before the others, if it was the program's name. */
    int32_t word_count;
    const char *words[COMMAND_LINE_MAX_WORDS];
    char chars[COMMAND_LINE_MAX_CHARS];
} CommandLine;

/* Tells whether the Shell started the program, and needs no memory for it. */
bool command_line_has_shell(void);
/* Leaves out the program's name, and ignores load options that are not text. */
void command_line_read(CommandLine *line, Text *problems);
/* The pure part, for a start from the Shell. */
void command_line_take(CommandLine *line, const EFI_SHELL_PARAMETERS_PROTOCOL *shell,
                       Text *problems);
/* The pure part, for a start from outside the Shell: splits a boot entry's load options, which may
 * be NULL, unaligned, unterminated or binary. Double quotes keep spaces in a word. */
void command_line_split(CommandLine *line, const uint8_t *bytes, size_t size, Text *problems);
