/* The party round: a minute of mining on the voyage's field, with a score for each seat. */
#include "games/asteroids/voyage.h"

enum {
    LEAST_WORK = 14,
    WORK_FOR_EACH_SEAT = 3,
    ANNOUNCE_GAP_TICKS = 36,
    RUSH_TICKS = 15 * TICKS_PER_SECOND, /* From here on, there is only ore. */
    SHOVE_RADIUS = FIXED(14),
    SHOVE_SPEED = FIXED(2),
};

void asteroids_start_party(Asteroids *game) {
    game->lives = MOST_LIVES;                                      /* None is ever spent. */
    game->voyage.sector = random_range(&game->rng, 0, PLACES - 2); /* The last has a tide. */
    round_start(&game->round, ROUND_SECONDS, game->seats);
}

void asteroids_step_party(Asteroids *game, Cues *cues) {
    static const Foe SEAM[] = {FOE_STONE, FOE_STONE,     FOE_STONE, FOE_ORE,
                               FOE_ORE,   FOE_EXPLOSIVE, FOE_ICE};
    int32_t left = round_ticks_left(&game->round);
    if (left == RUSH_TICKS)
        effects_word(&game->effects, vec(game->field.x / 2, game->field.y / 5), "GOLD RUSH",
                     FIXED(24), INK_YELLOW);
    if (left % ANNOUNCE_GAP_TICKS != 0 ||
        asteroids_work_left(game) >= LEAST_WORK + WORK_FOR_EACH_SEAT * game->seats)
        return;
    Foe kind = SEAM[random_range(&game->rng, 0, COUNT_OF(SEAM) - 1)];
    asteroids_announce(game, left <= RUSH_TICKS ? FOE_ORE : kind, VENT_NONE, cues);
}

bool asteroids_shove_rival(Asteroids *game, const Blow *blow, Cues *cues) {
    for (int seat = 0; seat < game->seats && game->party; seat++) {
        Ship *rival = &game->ships[seat];
        Body hull = {rival->body.at, rival->body.velocity, SHOVE_RADIUS};
        if (seat == blow->seat || rival->phase != SHIP_FLYING || rival->shield_ticks > 0 ||
            !asteroids_touched(game, &blow->body, &hull))
            continue;
        rival->body.velocity = vec_add(vec_scale(hull.velocity, FIXED_ONE / 2),
                                       vec_with_length(blow->body.velocity, SHOVE_SPEED));
        asteroids_show_dent(game, blow, cues);
        return true;
    }
    return false;
}
