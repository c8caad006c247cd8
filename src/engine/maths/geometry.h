/* Points, boxes and swept collisions in fixed point. x grows to the right and y downwards. */
#pragma once

#include "engine/maths/fixed.h"

typedef struct Vec {
    Fixed x, y;
} Vec;

typedef struct Box {
    Fixed x, y, w, h;
} Box;

static inline Vec vec(Fixed x, Fixed y) {
    return (Vec){x, y};
}
static inline Vec vec_add(Vec a, Vec b) {
    return vec(a.x + b.x, a.y + b.y);
}
static inline Vec vec_sub(Vec a, Vec b) {
    return vec(a.x - b.x, a.y - b.y);
}
static inline Vec vec_scale(Vec v, Fixed factor) {
    return vec(fixed_mul(v.x, factor), fixed_mul(v.y, factor));
}
static inline Vec vec_lerp(Vec a, Vec b, Fixed t) {
    return vec(fixed_lerp(a.x, b.x, t), fixed_lerp(a.y, b.y, t));
}
/* The result has 32 fraction bits; compare it with another product of two Fixed. */
static inline int64_t vec_dot(Vec a, Vec b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}
static inline bool vec_within(Vec v, Fixed radius) {
    return vec_dot(v, v) <= (int64_t)radius * radius;
}
Fixed vec_length(Vec v);
/* Keeps the direction. The zero vector stays zero. */
Vec vec_with_length(Vec v, Fixed length);
Vec vec_polar(Angle angle, Fixed length);
Vec vec_rotate(Vec v, Angle angle);
/* Turns a model about its origin, scales it and moves it to a place. */
void vec_place(Vec *placed, const Vec *model, int count, Vec at, Angle angle, Fixed scale);

static inline Box box(Fixed x, Fixed y, Fixed w, Fixed h) {
    return (Box){x, y, w, h};
}
static inline Box box_around(Vec centre, Fixed w, Fixed h) {
    return box(centre.x - w / 2, centre.y - h / 2, w, h);
}
static inline Vec box_centre(Box b) {
    return vec(b.x + b.w / 2, b.y + b.h / 2);
}
/* A negative margin grows the box. */
static inline Box box_inset(Box b, Fixed margin) {
    return box(b.x + margin, b.y + margin, b.w - 2 * margin, b.h - 2 * margin);
}
static inline bool box_contains(Box b, Vec p) {
    return p.x >= b.x && p.x < b.x + b.w && p.y >= b.y && p.y < b.y + b.h;
}
static inline bool box_overlaps(Box a, Box b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}
/* Returns the largest box of a size's shape that fits in the middle of another. */
Box box_fit(Box room, Vec size);

typedef struct Contact {
    Fixed time;                 /* The share of the motion used, 0 to FIXED_ONE. */
    int32_t normal_x, normal_y; /* The face met: -1, 0 or 1. An exact corner sets both. */
} Contact;

/* Finds where a moving point enters a box; grow the box by the mover's half size. A point that
 * starts inside, slides along a face or moves away makes no contact. */
bool sweep_box(Vec from, Vec motion, Box target, Contact *contact);
/* Tells whether a moving point comes within radius of the origin. Needs a motion under 100. */
bool sweep_circle(Vec from, Vec motion, Fixed radius);
