/* Points, chains and feats. */
#include "engine/kit/seats.h"
#include "games/asteroids/asteroids.h"

enum {
    EXTRA_SHIP_SCORE = 10000,
    CHAIN_TICKS = 2 * TICKS_PER_SECOND,
    LEAST_SHOWN_POINTS = 200,
    AWARD_SIZE = FIXED(12),
};

void asteroids_note_feat(Asteroids *game, Feat feat, int32_t value) {
    game->feats[feat] = int_max(game->feats[feat], value);
}

void asteroids_note_cleared_wave(Asteroids *game) {
    int32_t fired = game->aim.fired - game->aim_before_wave.fired;
    int32_t hit = game->aim.hit - game->aim_before_wave.hit;
    game->aim_before_wave = game->aim;
    game->clean_waves = game->last_loss_wave == game->wave ? 0 : game->clean_waves + 1;
    asteroids_note_feat(game, FEAT_CLEAN_WAVES, game->clean_waves);
    asteroids_note_feat(game, FEAT_ACCURACY, 100 * hit / int_max(fired, 1));
}

static void extend_chain(Asteroids *game, int32_t seat, Vec at, Cues *cues) {
    Chain *chain = &game->ships[seat].chain;
    asteroids_note_feat(game, FEAT_CHAIN, chain_add(chain, CHAIN_TICKS));
    cues_add_at(cues, &ASTEROIDS_SOUNDS.chain, at.x, chain_semitones(chain, CHAIN_MINOR));
}

void asteroids_reward(Asteroids *game, int32_t seat, int32_t points, Vec at, Cues *cues) {
    if (seat == NOBODY)
        return;
    extend_chain(game, seat, at, cues);
    if (points >= LEAST_SHOWN_POINTS)
        effects_award(&game->effects, at, points, AWARD_SIZE, seat_ink(seat));
    if (score_earn(&game->score, points, EXTRA_SHIP_SCORE) > 0 && game->mode == MODE_CLASSIC) {
        game->lives++;
        effects_word(&game->effects, game->ships[seat].body.at, "EXTRA SHIP", AWARD_SIZE,
                     INK_GREEN);
        cues_add(cues, &STOCK.extra_life);
    }
}
