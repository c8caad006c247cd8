/* Starts Soft Landing's descents for the tests of its rules. */
#pragma once

#include "games/lander/lander.h"
#include "tests/support/play.h"

static inline Lander *in_flight(Difficulty difficulty, uint64_t seed) {
    Lander *game = play_start(&lander_game, (Setup){seed, 1, 0, difficulty});
    play_past_ready();
    return game;
}

/* Returns the two ends of the pad with a multiplier. */
static inline const Vec *pad_worth(const Lander *game, int multiplier) {
    const LandingPad *pad = game->terrain.pads;
    while (pad->multiplier != multiplier)
        assert_true(++pad < game->terrain.pads + PADS);
    return &game->terrain.points[pad->point];
}

/* Holds the craft still with its feet at a height above the middle of a pad. */
static inline void hover(Lander *game, int multiplier, Fixed altitude) {
    const Vec *ends = pad_worth(game, multiplier);
    game->craft = (Craft){.at = {(ends[0].x + ends[1].x) / 2, ends[0].y - CRAFT_LEGS - altitude}};
}

static inline void play_to_verdict(const Lander *game) {
    for (int tick = 0; game->phase != PHASE_VERDICT; tick++) {
        assert_true(tick < 2 * 3600);
        play_idle(1);
    }
}
