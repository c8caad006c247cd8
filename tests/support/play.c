#include "tests/support/play.h"

#include <string.h>

Match played;
static Cued cued_sounds[128];

Cued *cued(const Sound *sound) {
    Cued *entry = cued_sounds;
    while (entry->last.sound && entry->last.sound != sound)
        assert_true(++entry < cued_sounds + COUNT_OF(cued_sounds));
    entry->last.sound = sound;
    return entry;
}

void *play_start(const Game *game, Setup setup) {
    memset(cued_sounds, 0, sizeof cued_sounds);
    match_start(&played, game, &setup);
    return played.state;
}

void play_pads(Pad first, Pad second) {
    Cues cues = {0};
    match_step(&played, (Pad[SEATS]){first, second}, &cues);
    for (int i = 0; i < cues.count; i++) {
        Cued *entry = cued(cues.list[i].sound);
        *entry = (Cued){entry->count + 1, cues.list[i]};
    }
}

void play_hold(Buttons first, Buttons second, int steps) {
    for (int step = 0; step < steps; step++)
        play_pads(pad_holding(first, played.pads[0].held),
                  pad_holding(second, played.pads[1].held));
}

void play_idle(int steps) {
    play_hold(0, 0, steps);
}

void play_tap(Buttons buttons) {
    play_hold(buttons, 0, 1);
    play_idle(1);
}

void play_past_ready(void) {
    for (int step = 0; played.status.ready; step++) {
        assert_true(step < 20 * TICKS_PER_SECOND);
        play_idle(1);
    }
}

void blinker_watch(Blinker *blinker, bool lit) {
    if (lit && !blinker->lit) {
        assert_true(blinker->blinks++ == 0 ||
                    played.ticks - blinker->lit_at >= TICKS_PER_SECOND / 3);
        blinker->lit_at = played.ticks;
    }
    blinker->lit = lit;
}

void play_with_bots(const Game *game, Setup setup, BotSkill skill, uint32_t most_steps) {
    play_start(game, setup);
    for (int player = 0; player < setup.players; player++)
        match_set_bot(&played, player, skill, setup.seed);
    while (!played.status.over && played.ticks < most_steps)
        play_idle(1);
}
