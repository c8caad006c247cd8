#include "app/pacing.h"

#include "engine/base/memory.h"

enum {
    STEP_NS = 1000 * 1000 * 1000 / TICKS_PER_SECOND,
    /* Drawing stops this long before the next step, but always gets the least. */
    DRAW_MARGIN_NS = STEP_NS / 16,
    DRAW_LEAST_NS = STEP_NS * 3 / 4,
    STILL_FRAMES_TO_DOZE = TICKS_PER_SECOND / 2,
};

void pacing_note_step(Pacing *pacing, const Machine *machine) {
    if (!resolution_equal(pacing->resolution, machine->resolution))
        memset(pacing->governors, 0, sizeof pacing->governors);
    pacing->resolution = machine->resolution;
}

bool pacing_has_frame(const Pacing *pacing, const Machine *machine) {
    return resolution_equal(pacing->resolution, machine->resolution);
}

bool pacing_must_draw(const Pacing *pacing, const AppView *view, bool complete) {
    return !complete || view->picture != pacing->drawn_picture;
}

uint64_t pacing_deadline(uint64_t now_ns, uint64_t next_step_ns) {
    uint64_t least = now_ns + DRAW_LEAST_NS;
    return next_step_ns > least + DRAW_MARGIN_NS ? next_step_ns - DRAW_MARGIN_NS : least;
}

void pacing_note_frame(Pacing *pacing, const AppView *view, FrameOutcome frame, Machine *machine) {
    bool still = !frame.sent_pixels && !view->in_action;
    pacing->drawn_picture = view->picture;
    pacing->still_frames = still ? int_min(pacing->still_frames + 1, STILL_FRAMES_TO_DOZE) : 0;
    machine->behind = !frame.kept_up;
    machine->frames_shown += frame.kept_up;
    if (view->moving_game == NO_GAME)
        return;
    Governor *governor = &pacing->governors[view->moving_game];
    if (view->in_action)
        governor_note(governor, frame.kept_up,
                      frame.took_ns < STEP_NS ? FIXED_RATIO(frame.took_ns, STEP_NS) : FIXED_ONE);
    machine->picture_scale = governor_scale(governor);
}

bool pacing_may_doze(const Pacing *pacing) {
    return pacing->still_frames == STILL_FRAMES_TO_DOZE;
}
