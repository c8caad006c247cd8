#include "engine/maths/easing.h"
#include "games/asteroids/voyage.h"

enum {
    SLOWEST = FIXED_RATIO(352, 10) / TICKS_PER_SECOND, /* On each axis. */
    FASTEST_NEW = FIXED(96) / TICKS_PER_SECOND,
    FASTEST_FRAGMENT = FIXED(184) / TICKS_PER_SECOND,
    FRAGMENT_KICK = FIXED(96) / TICKS_PER_SECOND,
    MIN_CORNERS = 9,

    VOYAGE_SMALL_PERCENT = 112, /* Its field is larger, and small rocks must stay easy to see. */
    LAUNCH_SLOWEST = FIXED_RATIO(6, 10),
    LAUNCH_FASTEST = FIXED_RATIO(12, 10),
    LAUNCH_PERCENT_A_SECTOR = 7,
    LAUNCH_PERCENT_A_SIZE = 45, /* Smaller rocks are quicker. */
    SPLIT_ANGLE = DEGREES(50),
    KICK_OUT_TICKS = 7,
    SHARDS = 5,
    SHARD_ANGLE = DEGREES(32),
    SHARD_SPEED = FIXED(3),
    SHARD_TICKS = 170,
    BLAST_RADII = FIXED_RATIO(9, 2),
    MAGNET_TURN = DEGREES(1) * 2 / 3,
};

static const struct {
    Fixed radius;
    int32_t points;
} SIZES[] = {
    [ROCK_SMALL] = {FIXED(8), 100},
    [ROCK_MEDIUM] = {FIXED_RATIO(144, 10), 50},
    [ROCK_LARGE] = {FIXED_RATIO(256, 10), 20},
};

static const struct {
    int32_t stands[ROCK_LARGE + 1]; /* The damage that each size takes without breaking. */
    int32_t points_percent;
} KINDS[ROCK_KINDS] = {
    [ROCK_STONE] = {{0}, 100},
    [ROCK_ORE] = {{[ROCK_LARGE] = 2}, 1500},
    [ROCK_ARMOURED] = {{[ROCK_MEDIUM] = 1, [ROCK_LARGE] = 2}, 200},
    [ROCK_EXPLOSIVE] = {{0}, 300},
    [ROCK_ICE] = {{0}, 150},
    [ROCK_MAGNETIC] = {{0}, 200},
};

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
    if (game->mode == MODE_VOYAGE && size == ROCK_SMALL)
        rock->body.radius = rock->body.radius * VOYAGE_SMALL_PERCENT / 100;
    rock->spin = random_range(&game->rng, DEGREES(1), DEGREES(3)) / (2 * (int32_t)size);
    if (random_one_in(&game->rng, 2))
        rock->spin = -rock->spin;
    asteroids_carve_rock(rock, &game->rng);
    return rock;
}

static Fixed entry_speed(Asteroids *game) {
    Fixed speed = asteroids_paced(game, random_range(&game->rng, SLOWEST, FASTEST_NEW));
    return random_one_in(&game->rng, 2) ? speed : -speed;
}

Rock *asteroids_send_rock(Asteroids *game) {
    Vec at = asteroids_entry_place(game);
    Fixed across = entry_speed(game);
    return asteroids_add_rock(game, ROCK_LARGE, at, vec(across, entry_speed(game)));
}

Rock *asteroids_launch_rock(Asteroids *game, RockKind kind, RockSize size, Vec at, Angle heading) {
    int32_t percent = 100 + LAUNCH_PERCENT_A_SECTOR * game->voyage.sector +
                      LAUNCH_PERCENT_A_SIZE * (int32_t)(ROCK_LARGE - size);
    Fixed speed = random_range(&game->rng, LAUNCH_SLOWEST, LAUNCH_FASTEST) * percent / 100;
    Rock *rock =
        asteroids_add_rock(game, size, at, vec_polar(heading, asteroids_paced(game, speed)));
    rock->kind = kind;
    rock->spin /= 2; /* There are many, and each is drawn again whenever it has turned a step. */
    rock->struck_ticks = STRUCK_TICKS;
    return rock;
}

/* Returns how much of its kick a half has had, with some ticks of it left. */
static Fixed kick_share(int32_t ticks_left) {
    return ease_out(FIXED_RATIO(KICK_TICKS - ticks_left, KICK_OUT_TICKS));
}

/* In the classic modes a kick only shows. It never takes a rock's middle off its true body, and it
 * fades as the halves really part. */
Vec asteroids_rock_shown_at(const Asteroids *game, const Rock *rock) {
    if (game->mode == MODE_VOYAGE || rock->kick_ticks == 0)
        return rock->body.at;
    Fixed left = ease_out(FIXED_RATIO(rock->kick_ticks, KICK_TICKS));
    Body shown = {rock->body.at,
                  vec_scale(rock->kick, fixed_mul(kick_share(rock->kick_ticks), left))};
    asteroids_drift(game, &shown);
    return shown.at;
}

static void kick(Rock *rock, Vec way, Fixed distance) {
    rock->kick = vec_with_length(way, distance);
    rock->kick_ticks = KICK_TICKS;
}

static void step_kick(const Asteroids *game, Rock *rock) {
    Fixed before = kick_share(rock->kick_ticks--);
    if (game->mode == MODE_VOYAGE)
        rock->body.at =
            vec_add(rock->body.at, vec_scale(rock->kick, kick_share(rock->kick_ticks) - before));
}

void asteroids_move_rocks(Asteroids *game) {
    for (Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        if (rock->size == ROCK_NONE)
            continue;
        Vec way = {0};
        if (rock->kind == ROCK_MAGNETIC && asteroids_find_prey(game, rock->body.at, &way))
            asteroids_steer(&rock->body, way, MAGNET_TURN);
        if (rock->kick_ticks > 0)
            step_kick(game, rock);
        asteroids_drift(game, &rock->body);
        rock->angle = (Angle)(rock->angle + rock->spin);
        rock->struck_ticks = int_max(rock->struck_ticks - 1, 0);
        rock->glint_ticks = int_max(rock->glint_ticks - 1, 0);
        if (rock->melt_ticks > 0 && --rock->melt_ticks == 0)
            rock->size = ROCK_NONE;
    }
}

static Fixed fragment_speed(Asteroids *game, Fixed parent) {
    Fixed speed =
        parent + asteroids_paced(game, random_range(&game->rng, -FRAGMENT_KICK, FRAGMENT_KICK));
    Fixed kept = int_clamp(int_abs(speed), asteroids_paced(game, SLOWEST),
                           asteroids_paced(game, FASTEST_FRAGMENT));
    return speed < 0 ? -kept : kept;
}

static void split_classic(Asteroids *game, const Rock *parent) {
    Rock *halves[2];
    if (parent->size == ROCK_SMALL)
        return;
    for (int i = 0; i < 2; i++) {
        Fixed across = fragment_speed(game, parent->body.velocity.x);
        Vec velocity = vec(across, fragment_speed(game, parent->body.velocity.y));
        halves[i] = asteroids_add_rock(game, parent->size - 1, parent->body.at, velocity);
        halves[i]->struck_ticks = STRUCK_TICKS;
    }
    for (int i = 0; i < 2; i++)
        kick(halves[i], vec_sub(halves[i]->body.velocity, halves[1 - i]->body.velocity),
             halves[i]->body.radius);
}

/* The halves part to either side of the blow. */
static void split_across(Asteroids *game, const Rock *parent, Angle heading) {
    RockSize size = parent->size - 1;
    RockKind kind = parent->kind == ROCK_ARMOURED && size == ROCK_SMALL ? ROCK_STONE : parent->kind;
    for (int side = -1; side <= 1; side += 2) {
        int32_t aside = random_range(&game->rng, SPLIT_ANGLE / 2, SPLIT_ANGLE * 3 / 2);
        Rock *half = asteroids_launch_rock(game, kind, size, parent->body.at,
                                           (Angle)(heading + side * aside));
        kick(half, vec_polar((Angle)(heading + side * DEGREES(80)), FIXED_ONE),
             half->body.radius * 3 / 2);
    }
}

static void shatter_ice(Asteroids *game, const Rock *parent, Angle heading) {
    for (int i = 0; i < SHARDS; i++) {
        Angle angle = (Angle)(heading + (i - SHARDS / 2) * SHARD_ANGLE);
        Rock *shard = asteroids_launch_rock(game, ROCK_ICE, ROCK_SMALL, parent->body.at, angle);
        shard->body.velocity = vec_polar(angle, asteroids_paced(game, SHARD_SPEED));
        shard->melt_ticks = SHARD_TICKS;
    }
}

static void leave_remains(Asteroids *game, const Rock *rock, const Blow *blow, Cues *cues) {
    /* A blast stands still, and throws things outwards. */
    Vec way = vec_within(blow->body.velocity, 0)
                  ? asteroids_offset(game, blow->body.at, rock->body.at)
                  : blow->body.velocity;
    if (game->mode != MODE_VOYAGE)
        split_classic(game, rock);
    else if (rock->kind == ROCK_ORE)
        asteroids_drop_gift(game, rock->body.at);
    else if (rock->kind == ROCK_EXPLOSIVE)
        asteroids_light_fuse(game, rock->body.at, fixed_mul(BLAST_RADII, rock->body.radius),
                             blow->seat, cues);
    else if (rock->size > ROCK_SMALL && rock->kind == ROCK_ICE)
        shatter_ice(game, rock, angle_of(way.x, way.y));
    else if (rock->size > ROCK_SMALL)
        split_across(game, rock, angle_of(way.x, way.y));
}

static void hit_rock(Asteroids *game, Rock *slot, const Blow *blow, Cues *cues) {
    slot->dents += blow->damage;
    if (slot->dents <= KINDS[slot->kind].stands[slot->size]) {
        slot->glint_ticks = glint_strike(slot->glint_ticks);
        asteroids_show_dent(game, blow, cues);
        return;
    }
    Rock rock = *slot;
    slot->size = ROCK_NONE;
    leave_remains(game, &rock, blow, cues);
    asteroids_show_broken_rock(game, &rock, cues);
    game->quiet_ticks = 0;
    game->feats[FEAT_ROCKS] += blow->seat != NOBODY;
    asteroids_reward(game, blow->seat,
                     SIZES[rock.size].points * KINDS[rock.kind].points_percent / 100, rock.body.at,
                     cues);
}

bool asteroids_strike_rock(Asteroids *game, const Blow *blow, Cues *cues) {
    for (Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        bool born_this_tick = rock->struck_ticks == STRUCK_TICKS;
        if (rock->size != ROCK_NONE && !born_this_tick &&
            asteroids_touched(game, &blow->body, &rock->body)) {
            hit_rock(game, rock, blow, cues);
            return true;
        }
    }
    return false;
}
