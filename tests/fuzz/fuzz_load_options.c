/* The input is a boot entry's load options. */
#include <assert.h>

#include "app/options/options.h"
#include "efi/command_line.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    CommandLine line;
    char message[1024];
    Text problems = TEXT_IN(message);
    command_line_split(&line, data, size, &problems);
    assert(line.refused == (problems.length > 0));
    assert(line.word_count <= (line.refused ? 0 : COMMAND_LINE_MAX_WORDS));
    for (int32_t i = 0; i < line.word_count; i++)
        for (const char *at = line.words[i]; *at; at++)
            assert(*at >= ' ' && *at <= '~' && at < line.chars + COMMAND_LINE_MAX_CHARS - 1);

    LaunchOptions options;
    options_read(&options, &(OptionSources){.words = line.words, .word_count = line.word_count},
                 &problems);
    return 0;
}
