#include "engine/kit/paddle.h"

/* Returns the unsigned speed after one more tick of a full push in a direction. */
static Fixed ramped_speed(const Paddle *paddle, const PaddleRules *rules, int32_t direction) {
    Fixed gain = (rules->top_speed + rules->ramp_ticks - 1) / rules->ramp_ticks;
    return int_min(int_max(paddle->speed * direction, 0) + gain, rules->top_speed);
}

static void paddle_push(Paddle *paddle, const PaddleRules *rules, const Pad *pad) {
    Fixed push = rules->upright ? pad_steer_y(pad) : pad_steer_x(pad);
    bool by_stick = (rules->upright ? pad->axis.y : pad->axis.x) != 0;
    int32_t direction = int_sign(push);
    paddle->held_ticks = direction == int_sign(paddle->speed) ? paddle->held_ticks + 1 : 1;
    Fixed speed = ramped_speed(paddle, rules, direction);
    /* A stroke and a held Shift look alike until the stroke's time is up. */
    if (pad->releases_unknown && !by_stick && paddle->held_ticks <= TAP_TICKS)
        speed = rules->stroke / TAP_TICKS;
    paddle->speed = direction * int_min(speed, fixed_mul(int_abs(push), rules->top_speed));
    paddle->at += paddle->speed;
}

void paddle_move(Paddle *paddle, const PaddleRules *rules, const Pad *pad) {
    paddle_push(paddle, rules, pad);
    if (pad->pointing && paddle->speed == 0) {
        Fixed target = rules->upright ? pad->pointer.y : pad->pointer.x;
        paddle->at = int_approach(paddle->at, int_clamp(target, rules->low, rules->high),
                                  rules->pointer_speed);
    }
    paddle->at = int_clamp(paddle->at, rules->low, rules->high);
}

Buttons paddle_seek(const Paddle *paddle, const PaddleRules *rules, Fixed target) {
    Fixed gap = int_clamp(target, rules->low, rules->high) - paddle->at;
    if (int_abs(gap) < ramped_speed(paddle, rules, int_sign(gap)))
        return 0;
    if (rules->upright)
        return gap < 0 ? BUTTON_UP : BUTTON_DOWN;
    return gap < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

Fixed rebound_between(Fixed unhindered, Fixed low, Fixed high) {
    Fixed span = high - low;
    return high - int_abs(int_wrap(unhindered - low, 2 * span) - span);
}
