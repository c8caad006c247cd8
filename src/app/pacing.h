/* The main loop's policy: when to draw, for how long, when to doze, and what a game gives up on a
 * display too slow for all of it. The loop measures and acts; this only decides. */
#pragma once

#include "app/app.h"
#include "app/governor.h"
#include "games/list.h"

/* It starts as zeros. */
typedef struct Pacing {
    uint32_t drawn_picture;
    int32_t still_frames;
    int32_t steps_to_frame;
    /* What the governors have learned holds for these. */
    Resolution resolution;
    Combining combining;
    ReliefPolicy policy;
    Ladder ladder;
    Governor governors[GAMES_MAX];
} Pacing;

/* What came of one frame. */
typedef struct FrameOutcome {
    bool kept_up; /* The display shows the newest picture, but for a backdrop being wiped in. */
    bool sent_pixels;
    uint64_t took_ns;
} FrameOutcome;

/* Call before each step. Another mode, speed or policy gives every game all that it gave up. */
void pacing_note_step(Pacing *pacing, ReliefPolicy policy, const Machine *machine);
/* There is no frame after every other step at half rate. Nor is there after a change of mode: the
 * app knows the new size only from its next step. */
bool pacing_has_frame(const Pacing *pacing, const Machine *machine);
/* Tells whether the frame needs any drawing. `complete` is as the last one ended. */
bool pacing_must_draw(const Pacing *pacing, const AppView *view, bool complete);
/* Returns when a drawing that begins now must stop, given when the next step is due. */
uint64_t pacing_deadline(const Pacing *pacing, const AppView *view, uint64_t now_ns,
                         uint64_t next_step_ns);
/* Takes in a frame, and tells the app through the machine how the display is keeping up. */
void pacing_note_frame(Pacing *pacing, const AppView *view, FrameOutcome frame, Machine *machine);
/* Tells whether the picture has stood still for long enough to sleep on a slower tick. */
bool pacing_may_doze(const Pacing *pacing);
