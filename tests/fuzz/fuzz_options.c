/* The input is firmcade.ini up to its first 0x01 byte, and after it words that NULs part. */
#include <assert.h>
#include <string.h>

#include "app/options/options.h"
#include "games/list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_ranges(const LaunchOptions *options) {
    assert(options->game >= NO_GAME && options->game < games_count());
    assert(options->players == OPTION_UNSET || (options->players >= 1 && options->players <= 4));
    assert(options->difficulty >= OPTION_UNSET && options->difficulty < DIFFICULTY_COUNT);
    assert(options->seed >= OPTION_UNSET && options->timeout_seconds >= OPTION_UNSET);
    assert(options->resolution.width >= 0 && options->resolution.width <= DISPLAY_MAX_PIXELS);
    if (options->game == NO_GAME) {
        assert(options->mode == OPTION_UNSET);
        return;
    }
    const Game *game = games_at(options->game);
    assert(options->mode >= OPTION_UNSET && options->mode < game_mode_count(game));
    assert(options->players <= game->modes[int_max(options->mode, 0)].max_players);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *mark = size ? memchr(data, 1, size) : NULL;
    OptionSources sources = {.ini = data, .ini_size = mark ? (size_t)(mark - data) : size};
    char chars[512] = {0}, message[1024];
    const char *words[sizeof chars];
    size_t length = mark ? size - sources.ini_size - 1 : 0;
    length = length < sizeof chars ? length : sizeof chars - 1;
    if (mark)
        memcpy(chars, mark + 1, length);
    for (size_t at = 0; at < length; at += strlen(chars + at) + 1)
        words[sources.word_count++] = chars + at;
    sources.words = words;

    LaunchOptions options;
    Text problems = TEXT_IN(message);
    bool right = options_read(&options, &sources, &problems);
    assert(right || problems.length > 0);
    check_ranges(&options);
    return 0;
}
