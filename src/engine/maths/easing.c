#include "engine/maths/easing.h"

enum { SWINGS = 3, BACK_PULL = FIXED_RATIO(17, 10) };

static Fixed clamped(Fixed t) {
    return int_clamp(t, 0, FIXED_ONE);
}

static Fixed squared(Fixed t) {
    return fixed_mul(t, t);
}

Fixed ease_in(Fixed t) {
    return fixed_mul(squared(clamped(t)), clamped(t));
}

Fixed ease_out(Fixed t) {
    return FIXED_ONE - ease_in(FIXED_ONE - clamped(t));
}

Fixed ease_back(Fixed t) {
    Fixed left = FIXED_ONE - clamped(t);
    return ease_out(t) + fixed_mul(BACK_PULL, fixed_mul(squared(left), clamped(t)));
}

Fixed ease_bounce(Fixed t) {
    /* In units of the fall's time, the bounces last 1 and 1/2. */
    Fixed time = clamped(t) * 5 / 2;
    if (time < FIXED_ONE)
        return squared(time);
    Fixed half = time < FIXED(2) ? FIXED_ONE / 2 : FIXED_ONE / 4;
    Fixed top = time < FIXED(2) ? FIXED_ONE + half : FIXED(2) + half;
    return FIXED_ONE - squared(half) + squared(time - top);
}

Fixed ease_pulse(Fixed t) {
    return (FIXED_ONE - fixed_cos((Angle)clamped(t))) / 2;
}

Fixed ease_wobble(Fixed t) {
    return fixed_mul(squared(FIXED_ONE - clamped(t)), fixed_sin((Angle)(SWINGS * clamped(t))));
}
