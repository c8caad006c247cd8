/* A game at play on a small screen, with its name and a caption beneath. */
#pragma once

#include "app/page.h"

/* A slow display pays for every pixel that the preview changes, so it has one size. */
enum { MONITOR_WIDTH = FIXED(398), MONITOR_HEIGHT = FIXED(250) };

/* Plays one step of the session's preview, or starts it again. The page needs USES_SESSION. */
void monitor_step(PageStep *step);
/* Draw it before anything in front that overlaps it. */
void monitor_draw(const Session *session, const char *caption, Scene *scene, Box place);
/* The same, with its screen dark. */
void monitor_draw_off(Scene *scene, Box place);
