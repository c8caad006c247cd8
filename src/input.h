/* Every keyboard, pointer and gamepad, merged into one state for each step. */
#pragma once

#include "contract/controls.h"
#include "engine/base/text.h"

/* Backspace at the start asks for safe mode. This empties plain ConIn, before input_start, and
 * tells whether one was waiting. */
bool input_safe_key_waits(void);
/* Tells whether one has come in the first second of the last start, if that was not safe. */
bool input_safe_key_came(void);

/* Reads gamecontrollerdb.txt, and adds a line to `problems` if that fails. Takeovers advance in
 * input_poll. `safe` reads plain ConIn and touches nothing else, whatever the method. */
void input_start(InputMethod method, bool safe, Text *problems);
/* Takes keyboards over or gives them back. The same method again changes nothing. */
void input_set_method(InputMethod method);
/* Call once a step, always with the same Input. Sets every member. */
void input_poll(Input *input);
/* Tells whether input would wait, were the firmware to fetch it only once before the next step. */
bool input_is_busy(void);
/* Tells whether every device found so far is either proved or given back. */
bool input_settled(void);
/* Appends a line for each device and how it is read. */
void input_describe(Text *text);
/* Appends what each USB device says of itself, for a bug report. It blocks. */
void input_report(Text *text);
/* Waits briefly for keys to be released, gives every device back and drains the console. Does
 * nothing before input_start. */
void input_stop(void);
/* Tells, after input_stop, whether the firmware refused a keyboard to the end. */
bool input_left_a_keyboard_dead(void);
