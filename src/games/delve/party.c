/* The party round: a minute in one room, with the same upgrades for all, for the most cogs. */
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum { TRICKS_GIVEN = 3, FIRST_TRICKS = 8, SPILLED_COGS = 5, WAVE_BUDGET = 5, LEAST_FOES = 1 };

void delve_party_start(Delve *game) {
    game->map.rooms[0].layout = LAYOUT_PARTY;
    for (Direction side = 0; side < DIR_COUNT; side++)
        game->map.rooms[0].doors[side] = NO_ROOM;
    for (int32_t i = 0; i < TRICKS_GIVEN; i++) {
        int32_t trick = (game->journey.seed % FIRST_TRICKS + 3 * i) % FIRST_TRICKS;
        for (int32_t seat = 0; seat < game->seats; seat++)
            delve_hero_upgrade(game, seat, trick);
    }
    delve_enter(game);
    game->phase = PHASE_PLAYING;
    game->fight.raging = game->fight.waves_left = 1;
    round_start(&game->round, ROUND_SECONDS, game->seats);
}

void delve_party_step(Delve *game, Cues *cues) {
    if (delve_foe_count(game) > LEAST_FOES)
        return;
    int32_t known = FOES_A_FLOOR + game->fight.ticks / (8 * TICKS_PER_SECOND);
    delve_send_foes(game, known, WAVE_BUDGET + game->seats, known - 1);
    cues_add(cues, &DELVE_SOUNDS.arrival);
}

void delve_party_spill(Delve *game, int32_t seat) {
    int32_t cogs = int_min((int32_t)game->scores[seat] / PARTY_COG_POINTS, SPILLED_COGS);
    score_add(&game->scores[seat], -cogs * PARTY_COG_POINTS);
    delve_drop(game, PICKUP_COG, game->heroes[seat].at, cogs);
}
