/* Decides when the records are written, and what the player is asked and told about it. */
#pragma once

#include "app/state.h"

/* Call last in each step. */
void saving_step(App *app);
/* Returns why nothing is being saved, as a clause, or NULL if saving works. */
const char *saving_obstacle(const App *app);
/* Tells whether something worth keeping waits for a consent that has not been asked for. */
bool saving_should_ask(const App *app);
