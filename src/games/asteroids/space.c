#include "games/asteroids/asteroids.h"

enum { ENTRY_DISTANCE = FIXED(200), ENTRY_STRIDE = FIXED(37), SHOT_RADIUS = FIXED(2) };

Vec asteroids_offset(const Asteroids *game, Vec from, Vec to) {
    return vec(int_short_way(to.x - from.x, game->field.x),
               int_short_way(to.y - from.y, game->field.y));
}

void asteroids_drift(const Asteroids *game, Body *body) {
    body->at = vec(int_wrap(body->at.x + body->velocity.x, game->field.x),
                   int_wrap(body->at.y + body->velocity.y, game->field.y));
}

void asteroids_steer(Body *body, Vec way, Angle most) {
    int32_t off =
        angle_between(angle_of(body->velocity.x, body->velocity.y), angle_of(way.x, way.y));
    body->velocity = vec_rotate(body->velocity, (Angle)int_clamp(off, -most, most));
}

Fixed asteroids_paced(const Asteroids *game, Fixed speed) {
    static const int32_t PERCENT[DIFFICULTY_COUNT] = {75, 100, 125};
    return speed * PERCENT[game->difficulty] / 100;
}

bool asteroids_touched(const Asteroids *game, const Body *a, const Body *b) {
    Vec gap = asteroids_offset(game, a->at, b->at), backwards = vec_sub(a->velocity, b->velocity);
    Fixed reach = a->radius + b->radius;
    return int_abs(gap.x) <= reach + int_abs(backwards.x) && sweep_circle(gap, backwards, reach);
}

bool asteroids_find_prey(const Asteroids *game, Vec from, Vec *way) {
    bool found = false;
    for (const Ship *ship = game->ships; ship < game->ships + game->seats; ship++) {
        Vec gap = asteroids_offset(game, from, ship->body.at);
        if (ship->phase == SHIP_FLYING && (!found || vec_dot(gap, gap) < vec_dot(*way, *way))) {
            *way = gap;
            found = true;
        }
    }
    return found;
}

bool asteroids_near_a_ship(const Asteroids *game, Vec at, Fixed distance) {
    for (int seat = 0; seat < game->seats; seat++)
        if (vec_within(asteroids_offset(game, at, game->ships[seat].body.at), distance))
            return true;
    return false;
}

/* Walks along the two seams from a random place. Four ships can guard all of both, so the walk
 * ends after one round. */
Vec asteroids_entry_place(Asteroids *game) {
    const Fixed seams = game->field.x + game->field.y;
    Fixed along = random_range(&game->rng, 0, seams - 1);
    for (Fixed walked = 0;; walked += ENTRY_STRIDE, along = (along + ENTRY_STRIDE) % seams) {
        Vec at = along < game->field.x ? vec(along, 0) : vec(0, along - game->field.x);
        if (!asteroids_near_a_ship(game, at, ENTRY_DISTANCE) || walked > seams)
            return at;
    }
}

Shot *asteroids_shoot(Shot *shots, int count, Vec at, Vec velocity) {
    for (Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left == 0) {
            *shot = (Shot){.body = {at, velocity, SHOT_RADIUS}, .ticks_left = SHOT_TICKS};
            return shot;
        }
    }
    return NULL;
}

void asteroids_move_shots(const Asteroids *game, Shot *shots, int count) {
    for (Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left > 0) {
            shot->ticks_left--;
            asteroids_drift(game, &shot->body);
        }
    }
}
