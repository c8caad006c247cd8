#include "app/pacing.h"

#include "engine/base/memory.h"

enum {
    STEP_NS = 1000 * 1000 * 1000 / TICKS_PER_SECOND,
    /* Drawing stops this long before the next step, but always gets the least. */
    DRAW_MARGIN_NS = STEP_NS / 16,
    DRAW_LEAST_NS = STEP_NS * 3 / 4,
    STILL_FRAMES_TO_DOZE = TICKS_PER_SECOND / 2,
};

void pacing_note_step(Pacing *pacing, ReliefPolicy policy, const Machine *machine) {
    Resolution size = machine->resolution;
    pacing->steps_to_frame = int_max(pacing->steps_to_frame - 1, 0);
    if (resolution_equal(pacing->resolution, size) && pacing->policy == policy &&
        pacing->combining == machine->combining)
        return;
    memset(pacing->governors, 0, sizeof pacing->governors);
    pacing->resolution = size;
    pacing->policy = policy;
    pacing->combining = machine->combining;
    pacing->ladder = governor_ladder(policy, int_min(size.width, size.height));
}

bool pacing_has_frame(const Pacing *pacing, const Machine *machine) {
    return pacing->steps_to_frame == 0 && resolution_equal(pacing->resolution, machine->resolution);
}

static int32_t steps_in_frame(const Pacing *pacing, const AppView *view) {
    bool half_rate = view->moving_game != NO_GAME &&
                     pacing->ladder.rungs[pacing->governors[view->moving_game].rung].half_rate;
    return half_rate ? 2 : 1;
}

bool pacing_must_draw(const Pacing *pacing, const AppView *view, bool complete) {
    return !complete || view->picture != pacing->drawn_picture;
}

uint64_t pacing_deadline(const Pacing *pacing, const AppView *view, uint64_t now_ns,
                         uint64_t next_step_ns) {
    uint64_t least = now_ns + DRAW_LEAST_NS;
    uint64_t end = next_step_ns > least + DRAW_MARGIN_NS ? next_step_ns - DRAW_MARGIN_NS : least;
    return end + (uint64_t)(steps_in_frame(pacing, view) - 1) * STEP_NS;
}

void pacing_note_frame(Pacing *pacing, const AppView *view, FrameOutcome frame, Machine *machine) {
    bool still = !frame.sent_pixels && !view->in_action;
    pacing->drawn_picture = view->picture;
    pacing->still_frames = still ? int_min(pacing->still_frames + 1, STILL_FRAMES_TO_DOZE) : 0;
    machine->behind = !frame.kept_up;
    machine->frames_shown += frame.kept_up;
    pacing->steps_to_frame = steps_in_frame(pacing, view);
    if (view->moving_game == NO_GAME) {
        for (int32_t game = 0; game < GAMES_MAX; game++)
            governor_forgive(&pacing->governors[game]);
        return;
    }
    Governor *governor = &pacing->governors[view->moving_game];
    uint64_t had_ns = (uint64_t)pacing->steps_to_frame * STEP_NS;
    if (view->in_action)
        governor_note(governor, &pacing->ladder, frame.kept_up,
                      frame.took_ns < had_ns ? FIXED_RATIO(frame.took_ns, had_ns) : FIXED_ONE);
    machine->relief = pacing->ladder.rungs[governor->rung];
}

bool pacing_may_doze(const Pacing *pacing) {
    return pacing->still_frames == STILL_FRAMES_TO_DOZE;
}
