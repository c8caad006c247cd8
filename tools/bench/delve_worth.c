/* What each of Mainspring's upgrades is worth to the bot; `make delve-worth` runs it.
 *
 * A case is a floor, a character, a skill and some upgrades already owned. The bot plays each case
 * once with each further upgrade, and once with none. An upgrade's share is how often it beats two
 * others in the same case, as it must to be worth taking from a chest. A third is par. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/match.h"
#include "games/delve/delve.h"

enum {
    CASES = 48,
    NOTHING = UPGRADE_COUNT,
    OWNED_A_FLOOR = 3,
    LEAST_SHARE_PERCENT = 12,
    MOST_SHARE_PERCENT = 75,
    /* A floor costs the ticks of its fights, and these for what is lost and gained on it. */
    TICKS_FOR_A_HEART = 10 * TICKS_PER_SECOND,
    TICKS_FOR_A_COG = TICKS_PER_SECOND / 2,
    MOST_TICKS = 15 * 60 * TICKS_PER_SECOND,
    NOT_OFFERED = INT32_MAX,
};

static Match match;

static Delve *begin_case(int32_t number) {
    Setup setup = game_default_setup(&delve_game, (uint64_t)number);
    setup.choices[OPTION_CHARACTER] = number % CHARACTER_COUNT;
    setup.medals = game_challenge_count(&delve_game);
    match_start(&match, &delve_game, &setup);
    match_set_bot(&match, 0, number / 12 % 2 ? BOT_EASY : BOT_NORMAL, setup.seed);
    Delve *game = (Delve *)match.state;
    game->journey.floor = 1 + number % 3;
    game->journey.rooms_seen = 2;
    delve_map_make(&game->map, (uint32_t)number, game->journey.floor);
    for (int32_t i = 0; i < OWNED_A_FLOOR * (game->journey.floor + 1); i++) {
        delve_deal(game, game->cards);
        delve_hero_upgrade(game, 0, game->cards[0]);
    }
    return game;
}

/* Chests and the shop are shut, and a fall costs a heart more, so that every try is alike. */
static int32_t cost_of(int32_t number, int32_t upgrade) {
    Delve *game = begin_case(number);
    Hero *hero = game->heroes;
    int32_t floor = game->journey.floor, cost = hero->health * TICKS_FOR_A_HEART;
    if (upgrade != NOTHING && hero->levels[upgrade] == DELVE_UPGRADES[upgrade].most_level)
        return NOT_OFFERED;
    if (upgrade != NOTHING)
        delve_hero_upgrade(game, 0, upgrade);
    game->journey.looted = (1 << MOST_ROOMS) - 1;
    delve_enter(game);
    while (game->journey.floor == floor && match.ticks < MOST_TICKS) {
        match_step(&match, (Pad[SEATS]){0}, &(Cues){0});
        cost += game->fight.raging;
        if (game->phase == PHASE_FALLEN) {
            game->phase = PHASE_PLAYING;
            hero->health = 2;
            cost += 3 * TICKS_FOR_A_HEART;
        }
    }
    if (game->journey.floor == floor)
        errx(EXIT_FAILURE, "the bot stalls in case %d with upgrade %d", number, upgrade);
    return cost - hero->health * TICKS_FOR_A_HEART - game->journey.cogs * TICKS_FOR_A_COG;
}

int main(void) {
    static int32_t costs[CASES][UPGRADE_COUNT + 1];
    int failed = 0;
    for (int32_t number = 0; number < CASES; number++)
        for (int32_t upgrade = 0; upgrade <= NOTHING; upgrade++)
            costs[number][upgrade] = cost_of(number, upgrade);
    puts("| Upgrade | Best of three | Seconds saved a floor |\n|---|---|---|");
    for (int32_t upgrade = 0; upgrade <= NOTHING; upgrade++) {
        double share = 0, saved = 0, cases = 0;
        for (int32_t number = 0; number < CASES; number++) {
            const int32_t *cost = costs[number];
            double others = 0, beaten = 0;
            if (cost[upgrade] == NOT_OFFERED)
                continue;
            for (int32_t other = 0; other < UPGRADE_COUNT; other++) {
                others += other != upgrade && cost[other] != NOT_OFFERED;
                beaten += cost[other] > cost[upgrade] && cost[other] != NOT_OFFERED;
            }
            share += 100 * beaten * (beaten - 1) / others / (others - 1);
            saved += (double)(cost[NOTHING] - cost[upgrade]) / TICKS_PER_SECOND;
            cases++;
        }
        share /= cases;
        bool fair =
            upgrade == NOTHING || (share >= LEAST_SHARE_PERCENT && share <= MOST_SHARE_PERCENT);
        failed += !fair;
        printf("| %s | %.0f%%%s | %.0f |\n",
               upgrade == NOTHING ? "(nothing)" : DELVE_UPGRADES[upgrade].name, share,
               fair ? "" : ", out of bounds", saved / cases);
    }
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
