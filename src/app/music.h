/* The music of the pages that name none themselves. */
#pragma once

#include "app/pager.h"
#include "app/session.h"

/* The menus have the console's theme, and a game's title card and last cards have the game's. A
 * page that was opened from a game in progress leaves its music paused. A dimmed screen is silent.
 */
void music_follow(const Pager *pager, const Session *session, bool dimmed, Cues *cues);
