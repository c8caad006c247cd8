/* Where things on the court appear in the field, and in whose colour. */
#pragma once

#include "games/pong/arena.h"

struct Pong;

/* Returns where the court lies in the field. It is seen at a slant, so its scales differ. */
Box pong_court_box(const struct Pong *game);
Vec pong_to_field(const struct Pong *game, Vec on_court);
Vec pong_size_in_field(const struct Pong *game, Vec size);
/* Returns the pad with its pointer in the court's units. */
Pad pong_pad_on_court(const struct Pong *game, Pad pad);
Color pong_side_ink(const struct Pong *game, Side side);
/* Returns the nearest place that is some way inside the court. */
Vec pong_within_court(const struct Pong *game, Vec at, Vec margin);
/* Returns a strip that runs along a side of the court, from `inset` inside its edge outwards. */
Box pong_strip(Box court, Side side, Fixed inset, Fixed width);
