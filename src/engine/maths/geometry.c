#include "engine/maths/geometry.h"

Fixed vec_length(Vec v) {
    return (Fixed)int_sqrt((uint64_t)vec_dot(v, v));
}

Vec vec_with_length(Vec v, Fixed length) {
    Fixed now = vec_length(v);
    return now == 0 ? v : vec(int_scale(v.x, length, now), int_scale(v.y, length, now));
}

static Vec turned(Vec v, Vec x_axis) {
    return vec(fixed_mul(v.x, x_axis.x) - fixed_mul(v.y, x_axis.y),
               fixed_mul(v.x, x_axis.y) + fixed_mul(v.y, x_axis.x));
}

Vec vec_rotate(Vec v, Angle angle) {
    return turned(v, vec_polar(angle, FIXED_ONE));
}

void vec_place(Vec *placed, const Vec *model, int count, Vec at, Angle angle, Fixed scale) {
    Vec x_axis = vec_polar(angle, scale);
    for (int i = 0; i < count; i++)
        placed[i] = vec_add(at, turned(model[i], x_axis));
}

Box box_fit(Box room, Vec size) {
    if ((int64_t)room.w * size.y > (int64_t)room.h * size.x)
        return box_around(box_centre(room), int_scale(room.h, size.x, size.y), room.h);
    return box_around(box_centre(room), room.w, int_scale(room.w, size.y, size.x));
}

typedef struct Interval {
    int64_t enter, leave;
} Interval;

/* When a coordinate lies strictly between two bounds, with 30 fraction bits. */
static Interval time_between(int64_t from, int64_t motion, int64_t low, int64_t high) {
    if (motion == 0)
        return from > low && from < high ? (Interval){INT64_MIN, INT64_MAX} : (Interval){0, 0};
    int64_t at_low = (low - from) * (1 << 30) / motion;
    int64_t at_high = (high - from) * (1 << 30) / motion;
    return motion > 0 ? (Interval){at_low, at_high} : (Interval){at_high, at_low};
}

bool sweep_box(Vec from, Vec motion, Box target, Contact *contact) {
    Interval x = time_between(from.x, motion.x, target.x, (int64_t)target.x + target.w);
    Interval y = time_between(from.y, motion.y, target.y, (int64_t)target.y + target.h);
    int64_t enter = x.enter > y.enter ? x.enter : y.enter;
    int64_t leave = x.leave < y.leave ? x.leave : y.leave;
    if (enter < 0 || enter > 1 << 30 || enter >= leave)
        return false;
    *contact = (Contact){.time = (Fixed)(enter >> 14),
                         .normal_x = x.enter == enter ? -int_sign(motion.x) : 0,
                         .normal_y = y.enter == enter ? -int_sign(motion.y) : 0};
    return true;
}

bool sweep_circle(Vec from, Vec motion, Fixed radius) {
    int64_t towards = -vec_dot(from, motion), travel = vec_dot(motion, motion);
    Fixed nearest = 0;
    if (towards > 0)
        nearest = towards >= travel ? FIXED_ONE : (Fixed)(towards * FIXED_ONE / travel);
    return vec_within(vec_add(from, vec_scale(motion, nearest)), radius);
}
