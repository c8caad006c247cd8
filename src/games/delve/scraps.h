/* The pieces of what has been broken. They fly, tumble, and then lie where they land. They are
 * decoration: the rules never read them. */
#pragma once

#include "games/delve/map.h"

enum { MOST_SCRAPS = 40, SCRAP_FLIGHT_TICKS = 22, WHOLE_SCRAP = 4 };

PLAIN_STATE_BEGIN
typedef struct Scrap {
    Vec from, to;
    int32_t source; /* A FoeKind; from FOE_WARDEN, each floor's boss and then its limb. */
    int32_t piece;  /* A quarter of that picture, or WHOLE_SCRAP. */
    Fixed width;    /* Of the picture. 0 for no scrap. */
    int32_t age;
} Scrap;

typedef struct Scraps {
    uint32_t added;
    Scrap list[MOST_SCRAPS];
} Scraps;
PLAIN_STATE_END

/* Throws one about so far. Past MOST_SCRAPS, the oldest goes. */
void delve_scrap_add(Scraps *scraps, Scrap scrap, Angle heading, Fixed distance);
/* Throws some quarters of a picture apart, and away along a heading. */
void delve_shatter(Scraps *scraps, Scrap whole, int32_t pieces, Angle heading);
void delve_scraps_step(Scraps *scraps, const Deck *deck);
