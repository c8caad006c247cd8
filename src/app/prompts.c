#include "app/prompts.h"

enum {
    MOST_TICKS = 7 * TICKS_PER_SECOND,
    DONE_TICKS = TICKS_PER_SECOND / 2,
};

void prompts_begin(Prompts *prompts, bool moves_first) {
    *prompts = (Prompts){.learnt = prompts->learnt, .moves_first = moves_first};
}

static void show(Prompts *prompts, int32_t which) {
    prompts->shown = which;
    prompts->ticks = prompts->done_ticks = 0;
}

/* Returns the first control with one of some buttons that is still to teach, from 1, or 0. */
static int32_t next_with(const Prompts *prompts, const Control *controls, Buttons buttons) {
    for (int32_t i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++)
        if (controls[i].buttons & buttons && !((prompts->learnt | prompts->passed) >> i & 1))
            return i + 1;
    return 0;
}

/* A direction that stays held does steer once play goes on. */
void prompts_overlook(Prompts *prompts, Buttons held) {
    prompts->stale = held & ~DIRECTIONS;
}

static void learn(Prompts *prompts, const Control *controls, Buttons held, Buttons ignored) {
    prompts->stale &= held;
    Buttons used = held & ~ignored & ~prompts->stale;
    prompts->stale |= held & ignored & ~DIRECTIONS;
    for (int32_t i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++)
        prompts->learnt |= (uint32_t)((used & controls[i].buttons) != 0) << i;
}

/* A game's first control is the one that moves. */
static bool awaits_a_move(const Prompts *prompts, const Control *controls) {
    return prompts->moves_first && prompts->shown == 1 && !prompts_is_done(prompts) &&
           controls[0].buttons & DIRECTIONS & ~prompts->unneeded;
}

static void move_on(Prompts *prompts, const Control *controls, Buttons unneeded, bool ages) {
    int32_t urgent = next_with(prompts, controls, prompts->unneeded & ~unneeded);
    prompts->unneeded = unneeded;
    if (awaits_a_move(prompts, controls))
        return;
    if (urgent) {
        show(prompts, urgent);
    } else if (!prompts->shown ||
               (!prompts_is_done(prompts) && !(controls[prompts->shown - 1].buttons & ~unneeded))) {
        show(prompts, next_with(prompts, controls, ~unneeded));
    } else {
        prompts->ticks += ages;
        prompts->done_ticks += prompts_is_done(prompts);
        if (prompts->done_ticks == DONE_TICKS || prompts->ticks >= MOST_TICKS) {
            prompts->passed |= 1U << (prompts->shown - 1);
            show(prompts, 0);
        }
    }
}

void prompts_step(Prompts *prompts, const Control *controls, Buttons held, Buttons unneeded,
                  bool hidden) {
    learn(prompts, controls, held, unneeded);
    move_on(prompts, controls, unneeded, !hidden);
}

void prompts_wait(Prompts *prompts, const Control *controls, Buttons held, Buttons unneeded) {
    Buttons asked = prompts->shown ? controls[prompts->shown - 1].buttons : 0;
    learn(prompts, controls, held, unneeded | ~asked);
    move_on(prompts, controls, unneeded, false);
}
