/* The endless waves of `classic` and `score-attack`. Saved scores depend on these rules. */
#include "games/asteroids/asteroids.h"

enum {
    WAVE_GAP_TICKS = 127,
    BEAT_NOTE_TICKS = 4,
    BEAT_SLOWEST_GAP_TICKS = 48,
    BEAT_FASTEST_GAP_TICKS = 8,
    BEAT_QUICKENING_TICKS = 64,
};
static const int32_t LIVES[DIFFICULTY_COUNT] = {5, 3, 3};
static const int32_t FIRST_WAVE_ROCKS[DIFFICULTY_COUNT] = {4, 4, 6};

static void start_wave(Asteroids *game) {
    int32_t count = int_min(FIRST_WAVE_ROCKS[game->difficulty] + 2 * game->wave, MAX_LARGE_ROCKS);
    game->wave++;
    game->wave_ticks = game->clear_ticks = game->quiet_ticks = 0;
    for (int i = 0; i < count; i++)
        asteroids_send_rock(game);
}

void asteroids_start_classic(Asteroids *game) {
    game->ready_ticks = game->opening_ticks = OPENING_TICKS;
    game->lives += LIVES[game->difficulty];
    start_wave(game);
}

bool asteroids_wave_is_due(const Asteroids *game) {
    return game->ready_ticks > 0 ||
           (game->clear_ticks > 0 && game->lives > 0 && game->saucer.kind == SAUCER_NONE);
}

/* A heartbeat that quickens as the wave goes on. */
static void beat(Asteroids *game, Cues *cues) {
    if (asteroids_ships_in(game, SHIP_FLYING) + asteroids_ships_in(game, SHIP_JUMPING) == 0)
        return;
    int32_t gap = int_max(BEAT_SLOWEST_GAP_TICKS - game->wave_ticks / BEAT_QUICKENING_TICKS,
                          BEAT_FASTEST_GAP_TICKS);
    if (++game->beat_ticks >= BEAT_NOTE_TICKS + gap) {
        game->beat_ticks = 0;
        cues_add_at(cues, &ASTEROIDS_SOUNDS.beat, CUE_CENTRED, game->beats++ % 2 ? -2 : 0);
    }
}

void asteroids_step_classic(Asteroids *game, Cues *cues) {
    game->wave_ticks++;
    game->quiet_ticks++;
    if (asteroids_rock_count(game) > 0) {
        beat(game, cues);
    } else if (game->clear_ticks++ == 0) {
        asteroids_note_cleared_wave(game);
        cues_add(cues, &ASTEROIDS_SOUNDS.wave_clear);
    } else if (game->clear_ticks > WAVE_GAP_TICKS && game->saucer.kind == SAUCER_NONE) {
        start_wave(game);
    }
    if (asteroids_wave_is_due(game)) /* The next place is on its way. */
        game->scars = (Scars){0};
}
