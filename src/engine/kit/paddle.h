/* A paddle that slides along one axis, under buttons, a stick or a pointer. */
#pragma once

#include "engine/pad.h"

typedef struct Paddle {
    Fixed at;           /* Its middle. */
    Fixed speed;        /* Signed; what the buttons or the stick have built up. */
    int32_t held_ticks; /* For how long it has been pushed the same way. */
} Paddle;

/* Speeds are in units a tick. */
typedef struct PaddleRules {
    bool upright;    /* It moves up and down, not left and right. */
    Fixed low, high; /* The limits of its middle. */
    Fixed top_speed, pointer_speed;
    int32_t ramp_ticks; /* From rest to the top speed. It stops at once. */
    Fixed stroke;       /* How far one key stroke moves it where releases are unknown. */
} PaddleRules;

void paddle_move(Paddle *paddle, const PaddleRules *rules, const Pad *pad);
/* For bots: returns the button that brings a paddle to a place without passing it, or none. */
Buttons paddle_seek(const Paddle *paddle, const PaddleRules *rules, Fixed target);
/* Returns where something that rebounds between two walls is, given where it would be without
 * them. */
Fixed rebound_between(Fixed unhindered, Fixed low, Fixed high);
