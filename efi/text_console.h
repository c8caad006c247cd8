/* The firmware's text console, for what is said before and after play. */
#pragma once

void text_console_print(const char *text);
/* Keeps a message up until a key or for ten seconds, where a boot menu would wipe it. */
void text_console_hold(void);
