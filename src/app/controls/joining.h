/* How people take and leave seats on a page that shows them. Fire on a spare controller takes the
 * next seat, and alt gives it up. Each call makes its sound, takes the press away from the page,
 * and returns whether anything changed. The page needs USES_BINDINGS. */
#pragma once

#include "app/page.h"

/* For a page that has SEATS_AS_JOINED, and room for `most`. */
bool joining_listen(PageStep *step, int32_t most);
/* For the title card, with USES_SESSION too: the session's picks follow. Call it first. */
bool joining_step(PageStep *step);
/* For a click on an empty seat of the title card. The pointer takes it, in a game that has a use
 * for one; otherwise it is dealt what is spare. */
bool joining_by_click(PageStep *step);

/* Lists up to `most` controllers that could join now, the handiest first, and returns how many. */
int32_t joining_free(const Mapper *mapper, Controller *spare, int32_t most);
/* Returns the label of the key or button that joins on one. */
Label joining_label(const Mapper *mapper, Controller controller);
