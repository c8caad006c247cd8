/* The line above a game's field: the scores at the left, and the gauges at the right. */
#pragma once

#include "app/session.h"

enum { STATUS_LINE_HEIGHT = FIXED(32), STATUS_GAP_HEIGHT = FIXED(42) };

/* Brings the run's readings up to date. Call it after any step in which the line may show. */
void status_line_follow(Session *session);
/* It keeps to the ends of `strip`, grows to `most_width` if it must, and only then shrinks.
 * Returns a gap of that width between the scores and the gauges, which shrinks with them. */
Box status_line_draw(const Session *session, Scene *scene, Box strip, Fixed most_width,
                     Fixed gap_width);
