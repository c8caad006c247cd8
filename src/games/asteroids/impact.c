/* How each hit looks and sounds. Nothing here changes play. */
#include "engine/kit/seats.h"
#include "games/asteroids/draw.h"

enum { BIG_HIT_STOP_TICKS = 3, SHIP_STOP_TICKS = 5, DUST_CLEARNESS = FIXED_RATIO(3, 4) };

enum { TRAIL_STRIDE_TICKS = 4, LEAST_FLASH = FIXED(24), LEAST_RING = FIXED(36) };
static const Color FIRE_COLOR = RGB(0xffb04a);

/* They stop short of red, which is the enemy's. */
Color asteroids_heat_color(const Asteroids *game, Color cold) {
    static const Color HEATS[] = {RGB(0x40f0c0), RGB(0x70ff70), RGB(0xc8ff40), RGB(0xfff040),
                                  RGB(0xffc828), RGB(0xffa020), RGB(0xff8010)};
    int32_t heat = int_min(asteroids_heat(game), COUNT_OF(HEATS));
    return heat > 0 ? HEATS[heat - 1] : cold;
}

static void leave_dust(Asteroids *game, Vec at, Fixed radius, Color color) {
    scars_add(&game->scars,
              (Scar){at, vec(radius, radius), color_clear(color, DUST_CLEARNESS), SCAR_RUBBLE});
}

/* They leave from the rim, evenly all round, and fly clear of the shock ring. */
static void throw_chunks(Asteroids *game, const Body *body, Color color, int count) {
    Angle first = (Angle)random_next(&game->effects.rng);
    Fixed speed = FIXED(2) + body->radius / 12;
    for (int i = 0; i < count; i++) {
        Angle angle = (Angle)(first + i * 65536 / count);
        effects_burst(&game->effects, (Burst){vec_add(body->at, vec_polar(angle, body->radius / 2)),
                                              vec_polar(angle, speed), .speed = speed / 3,
                                              .size = FIXED(5) + body->radius * 2 / 5,
                                              .color = color, .count = 1, .kind = PARTICLE_DEBRIS,
                                              .ticks = 10 + fixed_round(body->radius * 5 / 4)});
    }
}

/* A lone pilot's voyage has room for a fireball, and for dust that hangs. */
static void burst_large_rock(Asteroids *game, const Body *body, Color color) {
    Effects *effects = &game->effects;
    effects_flash(effects, body->at, body->radius * 2, FIRE_COLOR);
    effects_ring(effects, body->at, body->radius * 5 / 2, asteroids_heat_color(game, INK_WHITE));
    effects_burst(effects,
                  (Burst){body->at, .speed = FIXED(9), .size = FIXED(4), .color = RGB(0xfff0a0),
                          .count = 8, .kind = PARTICLE_SPARK, .ticks = 22});
    effects_burst(effects,
                  (Burst){body->at, .speed = body->radius / 30, .size = body->radius * 5 / 4,
                          .color = color, .count = 2, .kind = PARTICLE_SMOKE, .ticks = 56});
}

static void burst_rock(Asteroids *game, const Rock *rock, Color color) {
    const Body *body = &rock->body;
    bool crowded = asteroids_is_crowded(game), small = rock->size == ROCK_SMALL;
    Fixed flash = FIXED(8) + body->radius * (crowded ? 2 : 3) / 4;
    bool lavish = !crowded && game->mode == MODE_VOYAGE;
    bool grand = lavish && rock->size == ROCK_LARGE;
    int32_t heat = asteroids_heat(game);
    if (grand)
        burst_large_rock(game, body, color);
    else if (!crowded || !small)
        effects_flash(&game->effects, body->at, lavish ? int_max(flash, LEAST_FLASH) : flash,
                      asteroids_heat_color(game, INK_ORANGE));
    throw_chunks(game, body, color, (game->seats > 2 ? small : crowded ? 1 : 3) + (int)rock->size);
    if (crowded)
        return;
    effects_burst(&game->effects,
                  (Burst){body->at, .speed = FIXED(small ? 4 : 6), .size = FIXED(3),
                          .color = asteroids_heat_color(game, FIRE_COLOR),
                          .count = (small && lavish ? 5 : 2 * (int)rock->size) + heat / 2,
                          .kind = PARTICLE_SPARK, .ticks = 16});
    if (grand)
        return;
    if (lavish || rock->size == ROCK_LARGE)
        effects_ring(&game->effects, body->at,
                     int_max(body->radius * 3 / 2, LEAST_RING) + FIXED(3) * heat,
                     asteroids_heat_color(game, color_bright(color, FIXED_ONE / 2)));
    if (rock->size != ROCK_LARGE)
        return;
    effects_burst(&game->effects,
                  (Burst){body->at, .speed = body->radius / 16, .size = body->radius,
                          .color = color, .count = 3, .kind = PARTICLE_SMOKE, .ticks = 30});
}

void asteroids_show_broken_rock(Asteroids *game, const Rock *rock, Cues *cues) {
    static const int32_t SEMITONES[] = {[ROCK_SMALL] = 7, [ROCK_MEDIUM] = 0, [ROCK_LARGE] = -5};
    Color color = asteroids_rock_color(rock->kind);
    burst_rock(game, rock, color);
    if (rock->size == ROCK_LARGE)
        leave_dust(game, rock->body.at, rock->body.radius * 2 / 3, color);
    cues_add_at(cues, rock->kind == ROCK_ICE ? &ASTEROIDS_SOUNDS.ice : &ASTEROIDS_SOUNDS.rock,
                rock->body.at.x, SEMITONES[rock->size]);
}

void asteroids_show_lost_enemy(Asteroids *game, const Body *body, Cues *cues) {
    effects_explode(&game->effects, body->at, body->radius + FIXED(8), HOSTILE_COLOR);
    cues_add_at(cues, &ASTEROIDS_SOUNDS.enemy_down, body->at.x, 0);
}

void asteroids_show_lost_saucer(Asteroids *game, Cues *cues) {
    asteroids_show_lost_enemy(game, &game->saucer.body, cues);
    effects_stop_picture(&game->effects, BIG_HIT_STOP_TICKS);
}

void asteroids_show_lost_ship(Asteroids *game, int32_t seat, Cues *cues) {
    const Body *body = &game->ships[seat].body;
    effects_explode(&game->effects, body->at, FIXED(34), seat_ink(seat));
    effects_burst(&game->effects, (Burst){body->at, vec_scale(body->velocity, FIXED_ONE / 4),
                                          .speed = FIXED(2), .size = FIXED(10), .color = INK_WHITE,
                                          .count = 6, .kind = PARTICLE_DEBRIS, .ticks = 100});
    effects_stop_picture(&game->effects, SHIP_STOP_TICKS);
    leave_dust(game, body->at, FIXED(24), seat_ink(seat));
    cues_add_at(cues, &ASTEROIDS_SOUNDS.ship_down, body->at.x, 0);
}

void asteroids_show_lost_barrier(Asteroids *game, const Ship *ship, Cues *cues) {
    effects_explode(&game->effects, ship->body.at, FIXED(22), INK_GREEN);
    effects_stop_picture(&game->effects, BIG_HIT_STOP_TICKS);
    cues_add_at(cues, &ASTEROIDS_SOUNDS.barrier_down, ship->body.at.x, 0);
}

static Angle rebound(const Blow *blow) {
    return angle_of(-blow->body.velocity.x, -blow->body.velocity.y);
}

void asteroids_show_dent(Asteroids *game, const Blow *blow, Cues *cues) {
    effects_strike(&game->effects, blow->body.at, rebound(blow), FIXED(9), INK_WHITE);
    cues_add_at(cues, &ASTEROIDS_SOUNDS.clang, blow->body.at.x, 0);
}

void asteroids_show_wound(Asteroids *game, const Blow *blow, bool deep, Cues *cues) {
    effects_strike(&game->effects, blow->body.at, rebound(blow), deep ? FIXED(18) : FIXED(10),
                   deep ? INK_YELLOW : INK_ORANGE);
    cues_add_at(cues, &ASTEROIDS_SOUNDS.boss_hit, blow->body.at.x, deep ? 7 : 0);
}

void asteroids_show_blast(Asteroids *game, const Blast *blast, Cues *cues) {
    Color color = blast->harms_ships ? INK_ORANGE : INK_VIOLET;
    effects_ring(&game->effects, blast->at, blast->radius, INK_WHITE);
    effects_flash(&game->effects, blast->at, blast->radius / 2, color);
    effects_burst(&game->effects, (Burst){blast->at, .speed = blast->radius / 16, .size = FIXED(3),
                                          .color = color, .count = fixed_round(blast->radius) / 5,
                                          .kind = PARTICLE_SPARK, .ticks = 26});
    if (blast->harms_ships) {
        effects_explode(&game->effects, blast->at, blast->radius / 3, color);
        effects_stop_picture(&game->effects, BIG_HIT_STOP_TICKS);
    }
    cues_add_at(cues, &ASTEROIDS_SOUNDS.blast, blast->at.x, blast->harms_ships ? 0 : 7);
}

void asteroids_show_word(Asteroids *game, const Ship *ship, const char *word, Color color) {
    /* On the side that the ship is leaving, so that it does not fly over the word. */
    Fixed aside = ship->body.velocity.y < -FIXED_ONE / 3 ? FIXED(52) : -FIXED(38);
    effects_word(&game->effects, vec(ship->body.at.x, ship->body.at.y + aside), word, FIXED(13),
                 color);
}

void asteroids_show_multiplier(Asteroids *game, int32_t seat, Cues *cues) {
    char word[AWARD_MAX_CHARS];
    text_format(word, sizeof word, "CHAIN " GLYPH_TIMES "%d",
                asteroids_multiplier(game, &game->ships[seat]));
    effects_word(&game->effects, asteroids_over_gauges(game, seat), word,
                 FIXED(asteroids_is_crowded(game) ? 13 : 18), INK_YELLOW);
    cues_add(cues, &ASTEROIDS_SOUNDS.multiplier);
}

void asteroids_show_jump(Asteroids *game, int32_t seat, int32_t semitones, Cues *cues) {
    Vec at = game->ships[seat].body.at;
    effects_sparkle(&game->effects, at, FIXED(24), seat_ink(seat));
    cues_add_at(cues, &ASTEROIDS_SOUNDS.jump, at.x, semitones);
}

void asteroids_show_thrust(Asteroids *game, const Ship *ship, Cues *cues) {
    Angle back = (Angle)(heading_angle(ship->heading) + DEGREES(180));
    if (ship->phase_ticks % 3 == 0 && game->mode != MODE_VOYAGE)
        effects_burst(&game->effects,
                      (Burst){vec_add(ship->body.at, vec_polar(back, FIXED(20))), .speed = FIXED(3),
                              .size = FIXED(2), .color = INK_ORANGE, .count = 1,
                              .kind = PARTICLE_SPARK, .heading = back, .spread = DEGREES(18),
                              .ticks = 24});
    cues_add_at(cues, &ASTEROIDS_SOUNDS.thrust, ship->body.at.x, 0);
}

/* The newest point keeps to the ship, and is left behind every few ticks. */
void asteroids_show_trail(Asteroids *game, int32_t seat) {
    const Ship *ship = &game->ships[seat];
    Trail *trail = &game->trails[seat];
    if (ship->phase != SHIP_FLYING)
        *trail = (Trail){0};
    else if (ship->phase_ticks % TRAIL_STRIDE_TICKS == 0)
        trail_add(trail, ship->body.at);
    else
        trail->points[0] = ship->body.at;
}

void asteroids_show_wreck(Asteroids *game, Cues *cues) {
    const Guardian *guardian = &game->guardian;
    Vec middle = guardian->body.at;
    Color ink = guardian_plan(game)->boss.ink;
    if (guardian->wreck_ticks == 1) {
        throw_chunks(game, &(Body){.at = middle, .radius = GUARDIAN_RADIUS}, ink, 12);
        effects_burst(&game->effects,
                      (Burst){middle, .speed = FIXED(18), .size = FIXED(5), .color = FIRE_COLOR,
                              .count = 40, .kind = PARTICLE_SPARK, .ticks = 60});
        leave_dust(game, middle, GUARDIAN_RADIUS, ink);
        cues_add(cues, &ASTEROIDS_SOUNDS.boss_down);
    }
    for (int piece = 0; piece < WRECK_PIECES; piece++) {
        Vec at = asteroids_piece_at(game, piece);
        int32_t left = piece_last_tick(piece) - guardian->wreck_ticks;
        if (left == 0) {
            effects_explode(&game->effects, at, FIXED(30), ink);
            cues_add_at(cues, &ASTEROIDS_SOUNDS.enemy_down, at.x, -5);
        } else if (left > 0 && left % 5 == 0) {
            effects_burst(&game->effects, (Burst){at, .speed = FIXED(1), .size = FIXED(24),
                                                  .color = color_light(RGB(0xff7a28)), .count = 1,
                                                  .kind = PARTICLE_SMOKE, .ticks = 30});
        }
    }
}
