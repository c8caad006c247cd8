#include "app/attention.h"

enum {
    COUNTDOWN_SECONDS = 15,
    /* More than a nudged desk, a trembling sensor or a worn stick gives. */
    DELIBERATE_MOUSE_COUNTS = 40,
    DELIBERATE_TABLET_SHARE = FIXED_ONE / 32,
    DELIBERATE_STICK = FIXED_ONE / 4,
};

static bool reaches(Vec offset, int32_t limit) {
    return offset.x >= limit || offset.x <= -limit || offset.y >= limit || offset.y <= -limit;
}

static int32_t mouse_after(int32_t travel, int32_t counts) {
    return travel + int_clamp(counts, -2 * DELIBERATE_MOUSE_COUNTS, 2 * DELIBERATE_MOUSE_COUNTS);
}

static bool is_steered(Attention *attention, const Input *input) {
    const Pointer *pointer = &input->pointer;
    attention->mouse_x = mouse_after(attention->mouse_x, pointer->dx);
    attention->mouse_y = mouse_after(attention->mouse_y, pointer->dy);
    if (pointer->placed && !attention->tablet_seen)
        attention->tablet_start = pointer->on_panel;
    attention->tablet_seen |= pointer->placed;
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++)
        if (reaches(input->gamepads[slot].stick, DELIBERATE_STICK))
            return true;
    return pointer->wheel ||
           reaches(vec(attention->mouse_x, attention->mouse_y), DELIBERATE_MOUSE_COUNTS) ||
           (pointer->placed &&
            reaches(vec_sub(pointer->on_panel, attention->tablet_start), DELIBERATE_TABLET_SHARE));
}

bool attention_step(Attention *attention, const Input *input, const Nav *nav,
                    const LaunchOptions *options, Notices *notices) {
    attention->ticks = ticks_after(attention->ticks);
    attention->idle_ticks = nav->any_activity ? 0 : ticks_after(attention->idle_ticks);
    if (attention->attended)
        return false;
    attention->attended = nav->any_press || is_steered(attention, input);
    int32_t seconds = options->timeout_seconds == OPTION_UNSET ? DEFAULT_TIMEOUT_SECONDS
                                                               : options->timeout_seconds;
    int32_t seconds_left = seconds - attention->ticks / TICKS_PER_SECOND;
    if (options->demo || seconds == 0 || seconds_left > COUNTDOWN_SECONDS)
        return false;
    if (attention->attended)
        notices_drop_note(notices);
    else if (seconds_left <= 0)
        return true;
    else if (attention->ticks % TICKS_PER_SECOND == 0 || attention->ticks == 1)
        notices_note(notices, "Booting continues in %d s. Press any key to stay.", seconds_left);
    return false;
}

/* It dims in one step, since each step of a fade would send the whole picture again. */
void attention_dim_after(Attention *attention, int32_t ticks) {
    attention->dimmed = ticks > 0 && attention->idle_ticks >= ticks;
}
