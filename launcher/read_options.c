/* The program's own parser, built for the host, so that the launcher knows what a command line
 * means before it starts QEMU.
 *
 * Takes the words as arguments and firmcade.ini on stdin. Prints one word for what the program
 * would do, and below it any text that the program would print in place of starting. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/options/options.h"
#include "efi/command_line.h"

static CHAR16 *widen(const char *word) {
    CHAR16 *wide = calloc(strlen(word) + 1, sizeof *wide);
    for (size_t at = 0; wide && word[at]; at++)
        wide[at] = (uint8_t)word[at];
    return wide;
}

static void take_words(CommandLine *line, int count, char **words, Text *problems) {
    CHAR16 *wide[COMMAND_LINE_MAX_WORDS + 2]; /* The program's name, and one word too many. */
    count = int_min(count, COUNT_OF(wide));
    for (int at = 0; at < count; at++)
        wide[at] = widen(words[at]);
    command_line_take(line, &(EFI_SHELL_PARAMETERS_PROTOCOL){wide, (UINTN)count}, problems);
    for (int at = 0; at < count; at++)
        free(wide[at]);
}

static const char *name_of(Action action) {
    switch (action) {
    case ACTION_NONE:
        return "play";
    case ACTION_INFO:
        return "info";
    case ACTION_ADD_ENTRY:
    case ACTION_REMOVE_ENTRIES:
        return "entries";
    default:
        return "print";
    }
}

int main(int count, char **words) {
    static uint8_t ini[INI_MAX_BYTES + 1];
    static char problem_chars[16 * 1024], help_chars[16 * 1024];
    static CommandLine line;
    Text problems = TEXT_IN(problem_chars), help = TEXT_IN(help_chars);
    take_words(&line, count, words, &problems);
    OptionSources sources = {.ini = ini,
                             .ini_size = fread(ini, 1, sizeof ini, stdin),
                             .words = line.words,
                             .word_count = line.word_count};
    LaunchOptions options;
    bool right = options_read(&options, &sources, &problems) && !line.refused;
    options_help(&help);
    if (options.action == ACTION_HELP)
        printf("help\n%s", help_chars);
    else if (!right)
        printf("refuse\n%s", problem_chars);
    else if (options.action == ACTION_VERSION)
        printf("version\nFirmcade " FIRMCADE_VERSION "\n");
    else
        printf("%s\n", name_of(options.action));
    return fflush(stdout) != 0;
}
