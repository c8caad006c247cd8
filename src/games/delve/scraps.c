#include "games/delve/scraps.h"

#include "games/delve/delve.h"

void delve_scrap_add(Scraps *scraps, Scrap scrap, Angle heading, Fixed distance) {
    Random rng;
    random_seed(&rng, (uint32_t)scrap.from.x + scraps->added);
    heading = (Angle)(heading + random_range(&rng, -DEGREES(20), DEGREES(20)));
    distance = random_range(&rng, distance * 2 / 3, distance * 4 / 3);
    scrap.to = delve_on_deck(vec_add(scrap.from, vec_polar(heading, distance)), TILE / 3);
    scraps->list[scraps->added++ % MOST_SCRAPS] = scrap;
}

void delve_shatter(Scraps *scraps, Scrap whole, int32_t pieces, Angle heading) {
    for (whole.piece = 0; whole.piece < pieces; whole.piece++) {
        int32_t aside =
            (2 * whole.piece + 1 - pieces) * DEGREES(whole.source < FOE_WARDEN ? 24 : 45);
        delve_scrap_add(scraps, whole, (Angle)(heading + aside), TILE + int_abs(whole.width) / 2);
    }
}

void delve_scraps_step(Scraps *scraps, const Deck *deck) {
    for (Scrap *scrap = scraps->list; scrap < scraps->list + MOST_SCRAPS; scrap++)
        if (scrap->width && scrap->age < SCRAP_FLIGHT_TICKS && ++scrap->age == SCRAP_FLIGHT_TICKS &&
            tile_under(deck, scrap->to) != TILE_FLOOR)
            scrap->width = 0;
}
