/* The game at full size under its status line: the backdrop of play, pause and the last cards. */
#pragma once

#include "app/state.h"

bool field_is_shown(const App *app);
Box field_place(const App *app);
/* Returns the free strip under the field. */
Box field_footer(const App *app);
/* Returns a box for a card in the middle of the field. */
Box field_card(const App *app, Fixed width, Fixed height);
void field_draw(const App *app, Scene *scene);
/* A game that follows the pointer shows it in its own way. */
bool field_hides_cursor(const App *app);
/* Returns the caption of a player's score. */
const char *field_score_label(const App *app, int32_t player);
/* Appends a statistic's value as the player sees it. */
void stat_describe(Stat stat, Text *text);
