/* One game from its start to the keeping of its scores, whoever plays it. */
#pragma once

#include "app/state.h"

/* Closes the last session and starts the selected game as picked, with the best scores for that
 * setup. All but a preview open the play page. */
void session_begin(App *app, SessionKind kind);
/* Plays one step, or skips it where the game speed is slower. */
void session_step(App *app);
/* Returns the next player whose score is due a place, or -1. */
int32_t session_next_ranked(const App *app);
void session_enter_score(App *app, int32_t player, Initials initials);
/* Keeps the game's record, and any best score not yet entered under the last initials. */
void session_close(App *app);
/* Closes the session and returns to the menu. */
void session_leave(App *app);
