#include "app/attention.h"

enum { COUNTDOWN_SECONDS = 15 };

bool attention_step(Attention *attention, const Nav *nav, const LaunchOptions *options,
                    Notices *notices) {
    attention->ticks = ticks_after(attention->ticks);
    attention->idle_ticks = nav->any_activity ? 0 : ticks_after(attention->idle_ticks);
    if (attention->attended)
        return false;
    attention->attended = nav->any_press;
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
