/* Points, chains and feats. */
#include "engine/kit/seats.h"
#include "games/asteroids/voyage.h"

enum {
    EXTRA_SHIP_SCORE = 10000,
    CHAIN_TICKS = 2 * TICKS_PER_SECOND,
    VOYAGE_CHAIN_TICKS = 150,
    TICKS_LESS_FOR_A_STEP = 10, /* A higher multiplier is harder to keep. */
    DASH_LINKS = 3,
    CHAIN_NOTES = 10,
    MOST_MULTIPLIER = 8,
    MOST_PARTY_MULTIPLIER = 3,
    BOSS_PAYING_TICKS = 120 * TICKS_PER_SECOND,
    LEAST_SHOWN_POINTS = 200,
    AWARD_SIZE = FIXED(12),
};

/* The links that a multiplier of 2 takes, and then each higher one. */
static const int32_t STEP_LINKS[MOST_MULTIPLIER - 1] = {10, 25, 50, 85, 130, 190, 270};

void asteroids_note_feat(Asteroids *game, Feat feat, int32_t value) {
    game->feats[feat] = int_max(game->feats[feat], value);
}

void asteroids_note_cleared_wave(Asteroids *game) {
    int32_t fired = game->aim.fired - game->aim_before_wave.fired;
    int32_t hit = game->aim.hit - game->aim_before_wave.hit;
    game->aim_before_wave = game->aim;
    game->clean_waves = game->losses_in_wave > 0 ? 0 : game->clean_waves + 1;
    game->losses_in_wave = 0;
    asteroids_note_feat(game, FEAT_CLEAN_WAVES, game->clean_waves);
    asteroids_note_feat(game, FEAT_ACCURACY, 100 * hit / int_max(fired, 1));
}

int32_t asteroids_multiplier(const Asteroids *game, const Ship *ship) {
    /* In a party round, one long chain would settle everything. */
    int32_t most = game->party ? MOST_PARTY_MULTIPLIER : MOST_MULTIPLIER;
    int32_t multiplier = 1;
    while (game->mode == MODE_VOYAGE && multiplier < most &&
           ship->chain.count >= STEP_LINKS[multiplier - 1])
        multiplier++;
    return multiplier;
}

static void extend_chain(Asteroids *game, int32_t seat, Vec at, Cues *cues) {
    Ship *ship = &game->ships[seat];
    int32_t before = asteroids_multiplier(game, ship);
    int32_t ticks = game->mode == MODE_VOYAGE ? VOYAGE_CHAIN_TICKS : CHAIN_TICKS;
    ticks +=
        TICKS_PER_SECOND * ship->refits[REFIT_LONG_FUSE] - TICKS_LESS_FOR_A_STEP * (before - 1);
    for (int links = ship->dash_ticks > 0 ? DASH_LINKS : 1; links > 0; links--)
        asteroids_note_feat(game, FEAT_CHAIN, chain_add(&ship->chain, ticks));
    /* The pitch climbs, and starts again. */
    Chain run = {.count = (ship->chain.count - 1) % CHAIN_NOTES + 1};
    cues_add_at(cues, &ASTEROIDS_SOUNDS.chain, at.x, chain_semitones(&run, CHAIN_MINOR));
    if (asteroids_multiplier(game, ship) > before)
        asteroids_show_multiplier(game, seat, cues);
}

void asteroids_step_chains(Asteroids *game) {
    bool nothing_to_hit = game->mode == MODE_VOYAGE && !boss_fights(&game->guardian.boss) &&
                          (game->voyage.leg == LEG_BOSS || asteroids_rock_count(game) == 0);
    for (int seat = 0; seat < game->seats && !nothing_to_hit; seat++)
        chain_step(&game->ships[seat].chain);
}

/* A boss throws things for ever, so in time only the boss itself pays. */
static bool is_farmed(const Asteroids *game, int32_t points) {
    return game->guardian.ticks >= BOSS_PAYING_TICKS && points < PHASE_POINTS;
}

void asteroids_reward(Asteroids *game, int32_t seat, int32_t points, Vec at, Cues *cues) {
    if (seat == NOBODY || is_farmed(game, points))
        return;
    const Ship *ship = &game->ships[seat];
    extend_chain(game, seat, at, cues);
    int32_t earned = points * asteroids_multiplier(game, ship);
    if (points >= LEAST_SHOWN_POINTS)
        effects_award(&game->effects, at, earned, AWARD_SIZE, seat_ink(seat));
    uint32_t *score = game->party ? &game->party_scores[seat] : &game->score;
    if (score_earn(score, earned, EXTRA_SHIP_SCORE) > 0 && game->mode == MODE_CLASSIC) {
        game->lives++;
        asteroids_show_word(game, ship, "EXTRA SHIP", INK_GREEN);
        cues_add(cues, &STOCK.extra_life);
    }
}
