#include "games/asteroids/asteroids.h"

enum {
    SLOWEST = FIXED_RATIO(352, 10) / TICKS_PER_SECOND, /* On each axis. */
    FASTEST_NEW = FIXED(96) / TICKS_PER_SECOND,
    FASTEST_FRAGMENT = FIXED(184) / TICKS_PER_SECOND,
    FRAGMENT_KICK = FIXED(96) / TICKS_PER_SECOND,
    ENTRY_DISTANCE = FIELD_WIDTH / 4,
    MIN_CORNERS = 9,
};

static const struct {
    Fixed radius;
    int32_t points, particles, semitones;
} SIZES[] = {
    [ROCK_SMALL] = {FIXED(8), 100, 6, 7},
    [ROCK_MEDIUM] = {FIXED_RATIO(144, 10), 50, 10, 1},
    [ROCK_LARGE] = {FIXED_RATIO(256, 10), 20, 16, -5},
};
static const int32_t SPEED_PERCENT[DIFFICULTY_COUNT] = {75, 100, 125};
static const int32_t FIRST_WAVE_ROCKS[DIFFICULTY_COUNT] = {4, 4, 6};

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
static void carve(Rock *rock, Random *rng) {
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
    carve(rock, &game->rng);
    return rock;
}

static bool near_a_ship(const Asteroids *game, Vec at) {
    for (int player = 0; player < game->players; player++)
        if (vec_within(asteroids_offset(at, game->ships[player].body.at), ENTRY_DISTANCE))
            return true;
    return false;
}

/* Walks along the two seams from a random place. Two ships cannot guard all of both. */
static Vec entry_place(Asteroids *game) {
    const Fixed seams = FIELD_WIDTH + FIELD_HEIGHT, stride = FIXED(37);
    Fixed along = random_range(&game->rng, 0, seams - 1);
    for (;; along = (along + stride) % seams) {
        Vec at = along < FIELD_WIDTH ? vec(along, 0) : vec(0, along - FIELD_WIDTH);
        if (!near_a_ship(game, at))
            return at;
    }
}

static Fixed entry_speed(Asteroids *game) {
    Fixed speed = paced(game, random_range(&game->rng, SLOWEST, FASTEST_NEW));
    return random_one_in(&game->rng, 2) ? speed : -speed;
}

void asteroids_start_wave(Asteroids *game) {
    int32_t count = int_min(FIRST_WAVE_ROCKS[game->difficulty] + 2 * game->wave, MAX_LARGE_ROCKS);
    game->wave++;
    game->wave_ticks = game->clear_ticks = game->quiet_ticks = 0;
    for (int i = 0; i < count; i++) {
        Vec at = entry_place(game);
        Fixed across = entry_speed(game);
        asteroids_add_rock(game, ROCK_LARGE, at, vec(across, entry_speed(game)));
    }
}

void asteroids_move_rocks(Asteroids *game) {
    for (Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        if (rock->size == ROCK_NONE)
            continue;
        asteroids_drift(&rock->body);
        rock->angle = (Angle)(rock->angle + rock->spin);
        rock->struck_ticks = int_max(rock->struck_ticks - 1, 0);
    }
}

static Fixed fragment_speed(Asteroids *game, Fixed parent) {
    Fixed speed = parent + paced(game, random_range(&game->rng, -FRAGMENT_KICK, FRAGMENT_KICK));
    Fixed kept = int_clamp(int_abs(speed), paced(game, SLOWEST), paced(game, FASTEST_FRAGMENT));
    return speed < 0 ? -kept : kept;
}

static void split(Asteroids *game, Rock *rock, Cues *cues) {
    RockSize size = rock->size;
    Body parent = rock->body;
    rock->size = ROCK_NONE;
    for (int half = 0; half < 2 && size > ROCK_SMALL; half++) {
        Fixed across = fragment_speed(game, parent.velocity.x);
        Vec velocity = vec(across, fragment_speed(game, parent.velocity.y));
        asteroids_add_rock(game, size - 1, parent.at, velocity)->struck_ticks = STRUCK_TICKS;
    }
    asteroids_shatter(game, &parent, rock_ink(size), SIZES[size].particles);
    cues_add_at(cues, &STOCK.explosion, parent.at.x, SIZES[size].semitones);
    game->quiet_ticks = 0;
}

int32_t asteroids_strike_rock(Asteroids *game, const Body *body, Cues *cues) {
    for (Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        bool born_this_tick = rock->struck_ticks == STRUCK_TICKS;
        if (rock->size != ROCK_NONE && !born_this_tick && asteroids_touched(body, &rock->body)) {
            int32_t points = SIZES[rock->size].points;
            split(game, rock, cues);
            return points;
        }
    }
    return 0;
}
