/* The seats of a title card: a badge for each person, a robot for each bot, a plus where there is
 * room. */
#pragma once

#include "app/widgets.h"

typedef struct SeatRow {
    int32_t people, taken, count; /* `taken` counts people and bots. */
    bool chosen;                  /* It lies on a chosen button. */
} SeatRow;

/* With an arrow at each end of the place. */
void seat_row_draw(SeatRow row, Scene *scene, Box place);
