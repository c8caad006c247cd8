/* Classic: two plain walls, by the rules of version 1.0.0. */
#include "games/breakout/breakout.h"

enum { CLEARED_TICKS = 110 };
static const int32_t START_BALLS[DIFFICULTY_COUNT] = {5, 3, 3};

static void wall_enter(Pit *pit, int32_t wall) {
    pit->level = wall;
    pit->stratum = wall == 0 ? STRATUM_SANDSTONE : STRATUM_CRYSTAL;
    breakout_wall_load(pit, BREAKOUT_CLASSIC_WALL.rows);
}

void breakout_classic_start(Breakout *game, const Setup *setup) {
    game->pit_count = setup->players;
    for (int i = 0; i < game->pit_count; i++) {
        breakout_pit_open(&game->pits[i], &CLASSIC_PIT, i, 1);
        game->pits[i].balls = START_BALLS[game->difficulty];
        wall_enter(&game->pits[i], 0);
    }
    breakout_serve_prepare(game, &game->pits[0]);
}

void breakout_classic_step(Breakout *game, const Pad pads[SEATS], Cues *cues) {
    Pit *pit = &game->pits[game->turn];
    bool pressed = pit->rally.broke_through;
    cues_music(cues, pressed ? &BREAKOUT_DANGER_THEME : &BREAKOUT_MAIN_THEME, breakout_danger(pit));
    if (breakout_pit_step(game, pit, pads, cues) == PIT_BALL_SPENT) {
        breakout_turn_pass(game);
    } else if (pit->phase == BREAKOUT_CLEARED && pit->phase_ticks == CLEARED_TICKS) {
        pit->finished = pit->level + 1 == BREAKOUT_CLASSIC_WALLS;
        if (pit->finished) {
            breakout_turn_pass(game);
        } else {
            wall_enter(pit, pit->level + 1);
            breakout_serve_prepare(game, pit);
        }
    }
    breakout_feat_reach(game, pit, FEAT_CLASSIC_SCORE, (int32_t)pit->score);
}
