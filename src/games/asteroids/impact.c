/* How each hit looks and sounds. Nothing here changes play. */
#include "engine/kit/seats.h"
#include "games/asteroids/draw.h"

enum { SAUCER_STOP_TICKS = 3, SHIP_STOP_TICKS = 5, DUST_CLEARNESS = FIXED_RATIO(3, 5) };

static void leave_dust(Asteroids *game, Vec at, Fixed radius, Color color) {
    scars_add(&game->scars,
              (Scar){at, vec(radius, radius), color_clear(color, DUST_CLEARNESS), SCAR_RUBBLE});
}

void asteroids_show_broken_rock(Asteroids *game, const Rock *rock, Cues *cues) {
    static const int32_t SEMITONES[] = {[ROCK_SMALL] = 7, [ROCK_MEDIUM] = 0, [ROCK_LARGE] = -5};
    Color color = asteroids_rock_color(rock->kind);
    effects_explode(&game->effects, rock->body.at, rock->body.radius * 2 / 3, color);
    if (rock->size == ROCK_LARGE)
        leave_dust(game, rock->body.at, rock->body.radius, color);
    cues_add_at(cues, &ASTEROIDS_SOUNDS.rock, rock->body.at.x, SEMITONES[rock->size]);
}

void asteroids_show_lost_enemy(Asteroids *game, const Body *body, Cues *cues) {
    effects_explode(&game->effects, body->at, body->radius + FIXED(8), HOSTILE_COLOR);
    effects_stop_picture(&game->effects, SAUCER_STOP_TICKS);
    cues_add_at(cues, &ASTEROIDS_SOUNDS.enemy_down, body->at.x, 0);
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

void asteroids_show_jump(Asteroids *game, int32_t seat, int32_t semitones, Cues *cues) {
    Vec at = game->ships[seat].body.at;
    effects_sparkle(&game->effects, at, FIXED(24), seat_ink(seat));
    cues_add_at(cues, &ASTEROIDS_SOUNDS.jump, at.x, semitones);
}

void asteroids_show_thrust(Asteroids *game, const Ship *ship, Cues *cues) {
    Angle back = (Angle)(heading_angle(ship->heading) + DEGREES(180));
    if (ship->phase_ticks % 3 == 0)
        effects_burst(&game->effects,
                      (Burst){vec_add(ship->body.at, vec_polar(back, FIXED(20))), .speed = FIXED(3),
                              .size = FIXED(2), .color = INK_ORANGE, .count = 1,
                              .kind = PARTICLE_SPARK, .heading = back, .spread = DEGREES(18),
                              .ticks = 24});
    cues_add_at(cues, &ASTEROIDS_SOUNDS.thrust, ship->body.at.x, 0);
}
