/* Explosions that break everything within a circle. A dangerous one shows its circle first. */
#include "games/asteroids/voyage.h"

void asteroids_add_blast(Asteroids *game, Blast blast) {
    for (Blast *slot = game->blasts; slot < game->blasts + MAX_BLASTS; slot++) {
        if (slot->ticks_left == 0) {
            *slot = blast;
            return;
        }
    }
}

void asteroids_light_fuse(Asteroids *game, Vec at, Fixed radius, int32_t seat, Cues *cues) {
    asteroids_add_blast(game, (Blast){at, radius, FUSE_TICKS, seat, .harms_ships = true});
    cues_add_at(cues, &ASTEROIDS_SOUNDS.fuse, at.x, 0);
}

static void detonate(Asteroids *game, Blast blast, Cues *cues) {
    Blow blow = {{.at = blast.at, .radius = blast.radius}, blast.seat, HEAVY_DAMAGE};
    int32_t rocks_before = game->feats[FEAT_ROCKS];
    asteroids_show_blast(game, &blast, cues);
    while (asteroids_strike(game, &blow, cues))
        continue;
    asteroids_note_feat(game, FEAT_BLAST, game->feats[FEAT_ROCKS] - rocks_before);
    blow.damage = 1;
    asteroids_strike_guardian(game, &blow, cues);
    for (int seat = 0; seat < game->seats && blast.harms_ships; seat++)
        if (vec_within(asteroids_offset(game, blast.at, game->ships[seat].body.at), blast.radius))
            asteroids_hurt_ship(game, seat, cues);
}

void asteroids_step_blasts(Asteroids *game, Cues *cues) {
    for (Blast *blast = game->blasts; blast < game->blasts + MAX_BLASTS; blast++)
        if (blast->ticks_left > 0 && --blast->ticks_left == 0)
            detonate(game, *blast, cues);
}
