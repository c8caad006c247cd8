/* What the two files of the bot share. */
#pragma once

#include "games/asteroids/voyage.h"

enum { NEVER = 1000 }; /* In ticks. */

typedef struct Plan {
    int32_t heading, slack; /* It fires within `slack` headings of `heading`. */
    bool aiming, fire, thrust, jump;
} Plan;

static inline int32_t heading_of(Vec way) {
    return (angle_of(way.x, way.y) + heading_angle(1) / 2) / heading_angle(1);
}
static inline int32_t headings_to(const Ship *ship, int32_t heading) {
    return int_wrap(heading - ship->heading + HEADINGS / 2, HEADINGS) - HEADINGS / 2;
}
/* Returns a body's place and velocity relative to a ship's. */
static inline Body seen_from(const Asteroids *game, const Ship *ship, const Body *body) {
    return (Body){asteroids_offset(game, ship->body.at, body->at),
                  vec_sub(body->velocity, ship->body.velocity), body->radius};
}
static inline Vec place_after(const Body *body, int32_t ticks) {
    return vec_add(body->at, vec(body->velocity.x * ticks, body->velocity.y * ticks));
}

/* Changes a plan of attack where there is a drop to fetch or a danger to dodge. */
Plan asteroids_plan_voyage(const Asteroids *game, const Ship *ship, Plan attack, Bot *bot);
