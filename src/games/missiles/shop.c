/* Between the stand's waves, the points earned buy repairs and upgrades. The score keeps them. */
#include "art/missiles.h"
#include "games/missiles/stand.h"

enum { PRICE_STEP = 50 };

static const Offer WARES[OFFERS_MAX] = {
    [WARE_REPAIRS] = {"Fire crews", "Put out the fires in one city.", &missiles_ware_repairs,
                      INK_GREEN, 900},
    [WARE_REBUILD] = {"Rebuild", "Raise one city from its ruins.", &missiles_ware_rebuild, INK_LIME,
                      3600},
    [WARE_DOME] = {"Dome", "Shields one city from one hit.", &missiles_ware_dome, INK_CYAN, 1600},
    [WARE_FIRST_UPGRADE + UPGRADE_PAYLOAD] = {"Payload", "Wider fireballs.", &missiles_ware_payload,
                                              INK_ORANGE, 2400},
    [WARE_FIRST_UPGRADE + UPGRADE_BOOSTERS] = {"Boosters", "Faster missiles.",
                                               &missiles_ware_boosters, INK_BLUE, 1500},
    [WARE_FIRST_UPGRADE + UPGRADE_LOADER] = {"Autoloader", "One more missile, and quicker loading.",
                                             &missiles_ware_loader, INK_YELLOW, 2100},
    [WARE_FIRST_UPGRADE + UPGRADE_WILDFIRE] = {"Wildfire", "Kills burn wider and longer.",
                                               &missiles_ware_wildfire, INK_RED, 2700},
    [WARE_FIRST_UPGRADE + UPGRADE_FLAK] = {"Flak", "The bases fire at what slips past you.",
                                           &missiles_ware_flak, INK_VIOLET, 3000},
};
static const int32_t MOST_DOMES[DIFFICULTY_COUNT] = {CITIES, 4, 2};
static const int32_t LEVEL_PRICE_FACTORS[MOST_LEVEL + 1] = {1, 3, 6, 10, 10};

static bool needs(const Site *city, Ware ware) {
    if (ware == WARE_REBUILD)
        return !city->standing;
    return ware == WARE_REPAIRS ? city->burning : city->standing && !city->domed;
}

/* Returns the city that a ware would go to: a burning one first, then the nearest to the middle. */
static int32_t city_for(const Missiles *game, Ware ware) {
    static const uint8_t ORDER[CITIES] = {3, 5, 2, 6, 1, 7};
    int32_t found = NO_SITE, domes = 0;
    for (int i = 0; i < CITIES; i++) {
        const Site *city = &game->sites[ORDER[i]];
        domes += city->domed;
        if (needs(city, ware) && (found == NO_SITE || city->burning > game->sites[found].burning))
            found = ORDER[i];
    }
    return ware == WARE_DOME && domes >= MOST_DOMES[game->difficulty] ? NO_SITE : found;
}

static bool serve_city(Missiles *game, Ware ware) {
    int32_t index = city_for(game, ware);
    if (index == NO_SITE)
        return false;
    Site *city = &game->sites[index];
    city->standing = true;
    city->domed |= ware == WARE_DOME;
    city->burning &= ware == WARE_DOME;
    effects_sparkle(&game->effects, site_place(game, index), FIXED(44), WARES[ware].ink);
    return true;
}

bool missiles_quench_city(Missiles *game) {
    return serve_city(game, WARE_REPAIRS);
}

bool missiles_raise_dome(Missiles *game) {
    return serve_city(game, WARE_DOME);
}

Stall missiles_stall(const Missiles *game) {
    static const int32_t PRICE_PERCENT[DIFFICULTY_COUNT] = {80, 100, 120};
    Stall stall = {box(FIXED(150), FIXED(24), STAND_WIDTH - FIXED(300), FIXED(536)),
                   "Hold the line", true, game->stand.funds};
    for (int32_t ware = 0; ware < OFFERS_MAX; ware++) {
        Offer *card = &stall.cards[ware];
        *card = WARES[ware];
        if (ware < WARE_FIRST_UPGRADE) { /* Work on the cities costs more as the night goes on. */
            card->price += card->price * (game->wave - 1) / 5;
            if (city_for(game, (Ware)ware) == NO_SITE)
                card->refusal = ware == WARE_DOME ? "At the limit" : "Not needed";
        } else {
            card->level = game->stand.levels[ware - WARE_FIRST_UPGRADE];
            card->most_level = MOST_LEVEL;
            card->price *= LEVEL_PRICE_FACTORS[card->level];
        }
        card->price =
            int_scale(card->price, missiles_crowd_percent(game) * PRICE_PERCENT[game->difficulty],
                      100 * 100 * PRICE_STEP) *
            PRICE_STEP;
    }
    return stall;
}

/* The cursors start on the first thing that can be had, or on the way out. */
void missiles_open_shop(Missiles *game) {
    Stall stall = missiles_stall(game);
    int32_t first = 0;
    while (first < OFFERS_MAX && !stall_sells(&stall, first))
        first++;
    offers_open(&game->stand.offers, (1U << game->seats) - 1);
    for (int32_t seat = 0; seat < game->seats; seat++)
        game->stand.offers.cursors[seat] = first;
}

bool missiles_step_shop(Missiles *game, const Pad pads[SEATS], Cues *cues) {
    Stand *stand = &game->stand;
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Stall stall = missiles_stall(game);
        int32_t ware = offers_steer(&stand->offers, &stall, seat, &pads[seat], cues);
        if (ware == NO_OFFER)
            continue;
        stand->funds -= stall.cards[ware].price;
        if (ware < WARE_FIRST_UPGRADE)
            serve_city(game, (Ware)ware);
        else
            stand->levels[ware - WARE_FIRST_UPGRADE]++;
    }
    return offers_step(&stand->offers);
}
