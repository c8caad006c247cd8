/* Every keyboard, pointer and gamepad, merged into one state for each step. */
#pragma once

#include "contract/controls.h"
#include "engine/base/text.h"

/* Never fails and never waits: takeovers advance in input_poll. `safe` reads plain ConIn and
 * touches nothing else, whatever the method. */
void input_start(InputMethod method, bool safe);
/* Takes keyboards over or gives them back. The same method again changes nothing. */
void input_set_method(InputMethod method);
/* Call once a step, always with the same Input. Sets every member. */
void input_poll(Input *input);
/* Tells whether every device found so far is either proved or given back. */
bool input_settled(void);
/* Appends a line for each device and how it is read. */
void input_describe(Text *text);
/* Waits briefly for keys to be released, gives every device back and drains the console. */
void input_stop(void);
