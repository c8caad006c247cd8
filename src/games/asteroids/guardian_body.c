/* Where the parts of a boss are: its hulls, its plates, and the pieces of its wreck. */
#include "engine/maths/easing.h"
#include "games/asteroids/voyage.h"

enum {
    NECK_LENGTH = FIXED(36),
    SEGMENT_GAP = FIXED(39),
    COIL_ANGLE = DEGREES(10), /* From one new segment to the next. */
    MOST_BEND = DEGREES(30),
    SWAY = DEGREES(1) / 2,
    HEAD_TURN = DEGREES(3),
    TWIN_TURN = DEGREES(3) / 2,
    RATCHET_TICKS = 30, /* Plates turn for this long, and then stand for twice as long. */
    PIECE_START = FIXED(36),
    PIECE_FLIGHT = FIXED(230),
    PIECE_FLIGHT_TICKS = 100,
};

static Form form_of(const Asteroids *game) {
    return guardian_plan(game)->form;
}

void asteroids_grow_plates(Asteroids *game) {
    Guardian *guardian = &game->guardian;
    Vec at = vec_sub(guardian->body.at, vec_polar((Angle)guardian->facing, NECK_LENGTH));
    guardian->plate_count = guardian_plan(game)->plates[guardian->boss.phase];
    for (int i = 0; i < guardian->plate_count; i++) {
        guardian->plates[i] = PLATE_HEALTH;
        at = vec_sub(at, vec_polar((Angle)(guardian->facing + i * COIL_ANGLE), SEGMENT_GAP));
        guardian->segments[i] = at;
    }
}

static int32_t turned_towards(int32_t from, Angle to, int32_t most) {
    return (Angle)(from + int_clamp(angle_between((Angle)from, to), -most, most));
}

/* Each segment is dragged by the one ahead, and closes the gap that a lost one leaves. */
static void drag_segments(Asteroids *game) {
    Guardian *guardian = &game->guardian;
    Vec ahead = guardian->body.at;
    Fixed spacing = NECK_LENGTH + SEGMENT_GAP;
    Angle back = (Angle)(guardian->facing + DEGREES(180));
    for (int i = 0; i < guardian->plate_count; i++) {
        if (guardian->plates[i] == 0)
            continue;
        Vec gap = vec_sub(guardian->segments[i], ahead);
        Fixed wave = fixed_sin((Angle)(guardian->ticks * DEGREES(3) - i * DEGREES(50)));
        Angle angle = (Angle)(angle_of(gap.x, gap.y) + fixed_mul(SWAY, wave));
        /* A sharp bend eases, so that the tail never jumps. */
        back =
            (Angle)turned_towards(angle, (Angle)turned_towards(back, angle, MOST_BEND), HEAD_TURN);
        Fixed length = int_max(spacing, vec_length(gap) - SEGMENT_GAP / 3);
        ahead = vec_add(ahead, vec_polar(back, length));
        ahead.x = int_clamp(ahead.x, PLATE_RADIUS, game->field.x - PLATE_RADIUS);
        ahead.y = int_clamp(ahead.y, PLATE_RADIUS, game->field.y - PLATE_RADIUS);
        guardian->segments[i] = ahead;
        spacing = SEGMENT_GAP;
    }
}

void asteroids_move_guardian_parts(Asteroids *game) {
    Guardian *guardian = &game->guardian;
    Vec way = vec_sub(guardian->to, guardian->from);
    bool travels = !vec_within(way, 0);
    int32_t tick = guardian->ticks % (3 * RATCHET_TICKS);
    Fixed pace = 6 * ease_pulse(FIXED_RATIO(tick, RATCHET_TICKS)); /* Its mean is 1. */
    guardian->plate_angle =
        (Angle)(guardian->plate_angle + fixed_mul(guardian_plan(game)->plate_spin, pace));
    if (form_of(game) == FORM_TWINS && travels && guardian->boss.stage == BOSS_ACTING)
        guardian->facing = (Angle)(guardian->facing + TWIN_TURN);
    if (form_of(game) == FORM_WORM && boss_fights(&guardian->boss))
        guardian->facing = turned_towards(
            guardian->facing, travels ? angle_of(way.x, way.y) : (Angle)guardian->aim, HEAD_TURN);
    /* It lies stunned while its core is open. */
    if (form_of(game) == FORM_WORM && !boss_is_open(&guardian->boss, &guardian_plan(game)->boss))
        drag_segments(game);
}

int32_t asteroids_hull_count(const Asteroids *game) {
    return form_of(game) == FORM_TWINS ? 2 : 1;
}

Vec asteroids_hull_way(const Asteroids *game, int32_t hull) {
    return vec_polar((Angle)(game->guardian.facing + hull * DEGREES(180)),
                     form_of(game) == FORM_TWINS ? TWIN_ORBIT : 0);
}

Vec asteroids_plate_way(const Asteroids *game, int32_t plate) {
    const Guardian *guardian = &game->guardian;
    if (form_of(game) == FORM_WORM)
        return vec_sub(guardian->segments[plate], guardian->body.at);
    return vec_polar((Angle)(guardian->plate_angle + 65536 * plate / guardian->plate_count),
                     PLATE_ORBIT);
}

static Fixed hull_radius(const Asteroids *game) {
    return form_of(game) == FORM_TWINS ? TWIN_RADIUS : GUARDIAN_RADIUS;
}

int32_t asteroids_hull_under(const Asteroids *game, Vec way, Fixed radius) {
    for (int hull = 0; hull < asteroids_hull_count(game); hull++)
        if (vec_within(vec_sub(way, asteroids_hull_way(game, hull)), hull_radius(game) + radius))
            return hull;
    return -1;
}

int32_t asteroids_plate_under(const Asteroids *game, Vec way, Fixed radius) {
    if (form_of(game) != FORM_WORM && !vec_within(way, PLATE_ORBIT + PLATE_RADIUS + radius))
        return -1;
    for (int i = 0; i < game->guardian.plate_count; i++)
        if (game->guardian.plates[i] > 0 &&
            vec_within(vec_sub(way, asteroids_plate_way(game, i)), PLATE_RADIUS + radius))
            return i;
    return -1;
}

Body asteroids_guardian_target(const Asteroids *game) {
    const Guardian *guardian = &game->guardian;
    return (Body){.at = vec_add(guardian->body.at, asteroids_hull_way(game, guardian->open_hull)),
                  .radius = hull_radius(game)};
}

Vec asteroids_piece_at(const Asteroids *game, int32_t piece) {
    const Guardian *guardian = &game->guardian;
    Fixed flown = fixed_mul(PIECE_FLIGHT - FIXED(35) * (piece % 3),
                            ease_out(FIXED_RATIO(guardian->wreck_ticks, PIECE_FLIGHT_TICKS)));
    Vec hull = asteroids_hull_way(game, piece % asteroids_hull_count(game));
    return vec_add(vec_add(guardian->body.at, hull),
                   vec_polar((Angle)(piece * 65536 / WRECK_PIECES), PIECE_START + flown));
}
