#include "games/asteroids/asteroids.h"

enum {
    SLOWEST = FIXED_RATIO(352, 10) / TICKS_PER_SECOND, /* On each axis. */
    FASTEST_NEW = FIXED(96) / TICKS_PER_SECOND,
    FASTEST_FRAGMENT = FIXED(184) / TICKS_PER_SECOND,
    FRAGMENT_KICK = FIXED(96) / TICKS_PER_SECOND,
    MIN_CORNERS = 9,
};

static const struct {
    Fixed radius;
    int32_t points;
} SIZES[] = {
    [ROCK_SMALL] = {FIXED(8), 100},
    [ROCK_MEDIUM] = {FIXED_RATIO(144, 10), 50},
    [ROCK_LARGE] = {FIXED_RATIO(256, 10), 20},
};
static const int32_t SPEED_PERCENT[DIFFICULTY_COUNT] = {75, 100, 125};

static Fixed paced(const Asteroids *game, Fixed speed) {
    return speed * SPEED_PERCENT[game->difficulty] / 100;
}

int32_t asteroids_rock_count(const Asteroids *game) {
    int32_t count = 0;
    for (int i = 0; i < MAX_ROCKS; i++)
        count += game->rocks[i].size != ROCK_NONE;
    return count;
}

/* Corners go round in order, so the outline never crosses itself. Some are deep dents. */
void asteroids_carve_rock(Rock *rock, Random *rng) {
    rock->corners = random_range(rng, MIN_CORNERS, ROCK_MAX_CORNERS);
    int32_t sector = 65536 / rock->corners, next_dent = 0;
    for (int i = 0; i < rock->corners; i++) {
        Angle angle = (Angle)(i * sector + random_range(rng, -sector / 4, sector / 4));
        int32_t percent = random_range(rng, 94, 114);
        if (i == next_dent && i < rock->corners - 1) {
            percent -= 32;
            next_dent += random_range(rng, 3, 6);
        }
        rock->outline[i] = vec_polar(angle, rock->body.radius * percent / 100);
    }
}

Rock *asteroids_add_rock(Asteroids *game, RockSize size, Vec at, Vec velocity) {
    Rock *rock = game->rocks;
    while (rock->size != ROCK_NONE && rock < &game->rocks[MAX_ROCKS - 1])
        rock++;
    *rock = (Rock){.size = size, .body = {at, velocity, SIZES[size].radius}};
    rock->spin = random_range(&game->rng, DEGREES(1), DEGREES(3)) / (2 * (int32_t)size);
    if (random_one_in(&game->rng, 2))
        rock->spin = -rock->spin;
    asteroids_carve_rock(rock, &game->rng);
    return rock;
}

static Fixed entry_speed(Asteroids *game) {
    Fixed speed = paced(game, random_range(&game->rng, SLOWEST, FASTEST_NEW));
    return random_one_in(&game->rng, 2) ? speed : -speed;
}

Rock *asteroids_send_rock(Asteroids *game) {
    Vec at = asteroids_entry_place(game);
    Fixed across = entry_speed(game);
    return asteroids_add_rock(game, ROCK_LARGE, at, vec(across, entry_speed(game)));
}

void asteroids_move_rocks(Asteroids *game) {
    for (Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        if (rock->size == ROCK_NONE)
            continue;
        asteroids_drift(game, &rock->body);
        rock->angle = (Angle)(rock->angle + rock->spin);
        rock->struck_ticks = int_max(rock->struck_ticks - 1, 0);
    }
}

static Fixed fragment_speed(Asteroids *game, Fixed parent) {
    Fixed speed = parent + paced(game, random_range(&game->rng, -FRAGMENT_KICK, FRAGMENT_KICK));
    Fixed kept = int_clamp(int_abs(speed), paced(game, SLOWEST), paced(game, FASTEST_FRAGMENT));
    return speed < 0 ? -kept : kept;
}

static void split(Asteroids *game, const Rock *parent) {
    for (int half = 0; half < 2 && parent->size > ROCK_SMALL; half++) {
        Fixed across = fragment_speed(game, parent->body.velocity.x);
        Vec velocity = vec(across, fragment_speed(game, parent->body.velocity.y));
        Rock *fragment = asteroids_add_rock(game, parent->size - 1, parent->body.at, velocity);
        fragment->struck_ticks = STRUCK_TICKS;
    }
}

static void break_rock(Asteroids *game, Rock *slot, const Blow *blow, Cues *cues) {
    Rock rock = *slot;
    slot->size = ROCK_NONE;
    split(game, &rock);
    asteroids_show_broken_rock(game, &rock, cues);
    game->quiet_ticks = 0;
    game->feats[FEAT_ROCKS] += blow->seat != NOBODY;
    asteroids_reward(game, blow->seat, SIZES[rock.size].points, rock.body.at, cues);
}

bool asteroids_strike_rock(Asteroids *game, const Blow *blow, Cues *cues) {
    for (Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        bool born_this_tick = rock->struck_ticks == STRUCK_TICKS;
        if (rock->size != ROCK_NONE && !born_this_tick &&
            asteroids_touched(game, &blow->body, &rock->body)) {
            break_rock(game, rock, blow, cues);
            return true;
        }
    }
    return false;
}
