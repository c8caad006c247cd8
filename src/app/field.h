/* The game at full size under its status line: the backdrop of play, pause and the last cards. */
#pragma once

#include "app/canvas.h"
#include "app/session.h"

Box field_place(const Canvas *canvas, const Session *session);
/* Returns the free strip under the field. */
Box field_footer(const Canvas *canvas, const Session *session);
/* Tells whether the footer is filled by each player's keys for a map or a card. */
bool field_hints_each_seat(const Session *session);
/* Returns where a note goes: in the footer, or above those keys and beside a shop's Done. */
Box field_note_strip(const Canvas *canvas, const Session *session);
/* Returns the top right corner, which the status line leaves free in a game for the pointer. */
Box field_corner(const Canvas *canvas);
/* Returns a box for a card in the middle of the field. */
Box field_card(const Canvas *canvas, const Session *session, Fixed width, Fixed height);
void field_draw(const Canvas *canvas, const Session *session, Scene *scene);
/* The same, with a gap in the status line, where words hide nothing of any game. Returns the gap,
 * which is smaller than asked where the line is crowded. */
Box field_draw_with_gap(const Canvas *canvas, const Session *session, Scene *scene, Fixed width);
