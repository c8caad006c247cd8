/* Any bytes as a game's checkpoint, medals and keys. A run that is accepted must play, and must be
 * the same when saved and read again. */
#include <stdlib.h>
#include <string.h>

#include "app/controls/bindings.h"
#include "app/save/medals.h"
#include "app/save/saved_run.h"
#include "engine/match.h"
#include "games/list.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { MOST_BYTES = 4096, PLAYED_STEPS = 20 };

static SaveData save_data;
static Match match;

static void put(const char *kind, const Game *game, const char *rest, Value value) {
    char name[RECORD_NAME_BYTES];
    text_format(name, sizeof name, "%s/%s%s%s", kind, game->id, rest[0] ? "/" : "", rest);
    save_data_put(&save_data, name, value.bytes, value.size);
}

static void try_run(const Game *game, int32_t mode, Value value) {
    SavedRun run, again;
    put("checkpoint", game, game->modes[mode].name, value);
    saved_run_load(&run, game, mode, false, &save_data);
    if (run.state != SAVED_RUN_GOOD)
        return;
    saved_run_store(&run, game, &save_data);
    saved_run_load(&again, game, mode, false, &save_data);
    if (again.state != SAVED_RUN_GOOD || again.setup.seed != run.setup.seed ||
        memcmp(&again.checkpoint, &run.checkpoint, sizeof run.checkpoint) != 0)
        abort();
    run.setup.checkpoint = &run.checkpoint;
    match_start(&match, game, &run.setup);
    for (int step = 0; step < PLAYED_STEPS; step++)
        match_step(&match, (Pad[SEATS]){0}, &(Cues){0});
}

static void try_medals_and_keys(const Game *game, Value value) {
    put("medals", game, "", value);
    medals_store(1, game, &save_data);
    if (game->challenges && !(medals_load(game, &save_data) & 1))
        abort();
    put("controls-3-4/keyboard", game, "",
        (Value){value.bytes, int_min(value.size, FIRMWARE_CLUSTERS * BUTTON_COUNT)});
    Layout usual = layout_of_keyboard(NULL), own = layout_for_game(&usual, game->id, &save_data);
    if (memcmp(own.sources, usual.sources, FIRMWARE_CLUSTERS * sizeof own.sources[0]) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size == 0 || size > MOST_BYTES)
        return 0;
    Value value = {bytes, (int32_t)size};
    for (int32_t index = 0; index < games_count(); index++) {
        const Game *game = games_at(index);
        save_data_load(&save_data, NULL, 0);
        for (int32_t mode = 0; mode < game_mode_count(game); mode++)
            if (game->modes[mode].stage_word)
                try_run(game, mode, value);
        try_medals_and_keys(game, value);
    }
    return 0;
}
