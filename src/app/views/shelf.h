/* The menu's shelf of covers. It shows as many as fit, with the next one peeping in at each end,
 * and scrolls by whole screenfuls, since a slow display could not slide it. */
#pragma once

#include "app/widgets.h"

enum { SHELF_HEIGHT = FIXED(212) };

typedef struct Shelf {
    Box area;      /* From one edge of the canvas to the other. */
    int32_t first; /* The leftmost game that shows whole. */
} Shelf;

int32_t shelf_slots(Shelf shelf);
bool shelf_shows(Shelf shelf, int32_t game);
/* Returns the `first` that shows a game, which is the present one if that does. */
int32_t shelf_scrolled_to(Shelf shelf, int32_t game);
/* It may lie beyond the canvas. */
Box shelf_cover_place(Shelf shelf, int32_t game, bool raised);
/* Returns the game that peeps in at a point, or -1. */
int32_t shelf_peeping_at(Shelf shelf, Vec point);
/* The selected game's cover stands taller than the others, and glows while it has the focus. */
void shelf_draw(Shelf shelf, int32_t selected, bool focused, Scene *scene);
