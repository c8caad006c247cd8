#include "games/asteroids/asteroids.h"

Vec asteroids_offset(Vec from, Vec to) {
    return vec(int_short_way(to.x - from.x, FIELD_WIDTH),
               int_short_way(to.y - from.y, FIELD_HEIGHT));
}

void asteroids_drift(Body *body) {
    body->at = vec(int_wrap(body->at.x + body->velocity.x, FIELD_WIDTH),
                   int_wrap(body->at.y + body->velocity.y, FIELD_HEIGHT));
}

bool asteroids_touched(const Body *a, const Body *b) {
    Vec gap = asteroids_offset(a->at, b->at), backwards = vec_sub(a->velocity, b->velocity);
    Fixed reach = a->radius + b->radius;
    return int_abs(gap.x) <= reach + int_abs(backwards.x) && sweep_circle(gap, backwards, reach);
}

bool asteroids_shoot(Shot *shots, int count, Vec at, Vec velocity) {
    for (Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left == 0) {
            *shot = (Shot){.body = {at, velocity, FIXED(2)}, .ticks_left = SHOT_TICKS};
            return true;
        }
    }
    return false;
}

void asteroids_move_shots(Shot *shots, int count) {
    for (Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left > 0) {
            shot->ticks_left--;
            trail_add(&shot->trail, shot->body.at);
            asteroids_drift(&shot->body);
        }
    }
}

void asteroids_shatter(Asteroids *game, const Body *body, Color ink, int32_t particles) {
    effects_burst(&game->effects, (Burst){.at = body->at,
                                          .drift = vec_scale(body->velocity, FIXED_ONE / 2),
                                          .speed = FIXED(2) + body->radius / 16,
                                          .size = FIXED_RATIO(5, 2),
                                          .color = ink,
                                          .count = particles});
}
