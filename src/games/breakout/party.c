/* The party round: one wall that grows back. A brick pays whoever last touched the ball, and a gem
 * whoever catches it. */
#include "games/breakout/breakout.h"

enum {
    MEND_EVERY_TICKS = 90,
    CAPSULES = 1 << POWER_WIDE | 1 << POWER_LASER | 1 << POWER_BOMB,
};

// clang-format off
static const char SEAM[] =
    "7 YYYYYYYYYYYYYY"
    "5 oooooooooooooo"
    "5 rrrrrr**rrrrrr"
    "3 pppppppppppppp"
    "3 vvv?vvvvvv?vvv"
    "1 bb..bbbbbb..bb"
    "1 ....cc..cc....";
// clang-format on

void breakout_party_start(Breakout *game, const Setup *setup) {
    Pit *pit = &game->pits[0];
    game->pit_count = 1;
    breakout_pit_open(pit, &TEAM_PIT, 0, setup->seats);
    pit->stratum = (Stratum)random_range(&game->rng, 0, STRATUM_COUNT - 1);
    pit->capsule_kinds = CAPSULES;
    breakout_wall_load(pit, SEAM);
    breakout_serve_prepare(game, pit);
    breakout_phase_enter(pit, BREAKOUT_PLAYING);
    for (int i = 0; i < pit->rally.ball_count; i++)
        pit->rally.balls[i].held_ticks = 1;
    round_start(&game->round, ROUND_SECONDS, setup->seats);
}

void breakout_party_step(Breakout *game, const Pad pads[SEATS], Cues *cues) {
    Pit *pit = &game->pits[0];
    cues_music(cues, &BREAKOUT_DANGER_THEME, round_intensity(&game->round));
    if (!round_step(&game->round, cues)) {
        effects_step(&game->effects);
        return;
    }
    breakout_pit_step(game, pit, pads, cues);
    if (pit->ticks % MEND_EVERY_TICKS == 0)
        breakout_wall_mend(game, pit, SEAM, pit->standing < 40 ? 14 : 5);
}
