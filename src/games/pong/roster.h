/* The eight rivals, each with a court. */
#pragma once

#include "games/pong/arena.h"

enum { RIVAL_COUNT = 8, MOST_ACTS = 3, LAYOUT_COLUMNS = 9, LAYOUT_ROWS = 7 };

typedef struct Rival {
    const char *name, *place;
    const char *warning; /* What to know about the trick. */
    const char *greeting, *boast, *concession;
    const Picture *face, *court;
    const Picture *side; /* The part of the court that is mirrored to the right. */
    Color ink;
    Color wall, trim;  /* The court's walls, and its lines and fixtures. */
    Color sky, ground; /* Where the screen goes on beyond the picture. */
    Shot trick;        /* SHOT_COUNT for each in turn. */
    int32_t target;    /* The points that win the match. */
    int32_t fall;      /* How fast its weather comes down, or rises if below 0. */
                       /* The middle of the court as the match goes on, in rows:
                        *     o bumper    u d slider, which starts up or down    # crate
                        *     A B pairs of portals    ^ v belt, the court's whole height    @ gravity well */
    const char *acts[MOST_ACTS];
} Rival;

extern const Rival PONG_ROSTER[RIVAL_COUNT];

typedef struct ShotLook {
    const char *name;
    Color ink;
} ShotLook;

extern const ShotLook PONG_SHOTS[SHOT_COUNT];
