/* The players' ships and their shots. */
#include "art/asteroids.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/asteroids/draw.h"

enum {
    HULL_SIZE = FIXED(40),
    FAR_HULL_SIZE = FIXED(43), /* For the larger fields, which are seen from further off. */
    FAR_HULL_POSES = 64,
    TAIL = FIXED(11),
    SHIELD_RADIUS = FIXED(23),
    POOL_RADIUS = FIXED(24),
    BARRIER_SIZE = FIXED(46),
    DRONE_SIZE = FIXED(18),
    TRAIL_WIDTH = FIXED(9),
    STROKE = FIXED_RATIO(8, 5),
    JUMP_RING_TICKS = 20,
    BADGE_RADIUS = FIXED(8),
    BADGE_HEIGHT = FIXED(28),
};

static const Picture *const HULLS[] = {[HULL_DART] = &asteroids_ship_dart,
                                       [HULL_KESTREL] = &asteroids_ship_kestrel,
                                       [HULL_MANTA] = &asteroids_ship_manta};

void asteroids_draw_kite(Scene *scene, Vec at, Angle angle, Vec size, Color color) {
    Vec model[] = {{size.y * 3 / 2, 0}, {0, size.y}, {-size.x, 0}, {0, -size.y}};
    Vec points[COUNT_OF(model)];
    vec_place(points, model, COUNT_OF(model), at, angle, FIXED_ONE);
    scene_polygon(scene, points, COUNT_OF(points), color);
}

typedef struct ShotLook {
    Vec size; /* The length of the tail, and half the width. */
    Color ink;
    int32_t angle, glows;
} ShotLook;

static void shot_sprite(Scene *scene, const void *look) {
    const ShotLook *shot = look;
    if (shot->glows)
        scene_glow(scene, vec(0, 0), 2 * shot->size.y, shot->ink);
    asteroids_draw_kite(scene, vec(0, 0), (Angle)shot->angle, shot->size, shot->ink);
    asteroids_draw_kite(scene, vec(0, 0), (Angle)shot->angle,
                        vec_scale(shot->size, FIXED_RATIO(13, 20)), INK_WHITE);
}

static void draw_shot(const Asteroids *game, const Shot *shot, Scene *scene, Color ink) {
    static const Vec SIZES[WEAPON_COUNT] = {[WEAPON_BLASTER] = {FIXED(16), FIXED_RATIO(5, 2)},
                                            [WEAPON_SPREAD] = {FIXED(11), FIXED(3)},
                                            [WEAPON_RAPID] = {FIXED(22), FIXED(2)},
                                            [WEAPON_LANCE] = {FIXED(56), FIXED(3)},
                                            [WEAPON_NOVA] = {FIXED(14), FIXED(6)},
                                            [WEAPON_SEEKER] = {FIXED(20), FIXED(4)}};
    Vec size = SIZES[shot->weapon];
    bool plain = shot->weapon == WEAPON_BLASTER;
    bool glows = plain && !asteroids_is_crowded(game);
    if (plain && game->mode == MODE_VOYAGE && game->seats <= 2)
        size = vec(FIXED(21), FIXED(4));
    if (asteroids_is_crowded(game)) /* A slanting shot costs the square of its length. */
        size.x = size.x * 3 / 5;
    size.y += size.y * asteroids_heat(game) / 10;
    size.x += FIXED(asteroids_heat(game));
    Fixed reach = int_max(size.x, 3 * size.y);
    Angle angle = angle_of(shot->body.velocity.x, shot->body.velocity.y);
    ShotLook look = {size, ink, sprite_angle(scene, angle, size.x), glows};
    scene_sprite(scene, shot->body.at, vec(reach, reach), shot_sprite, &look, sizeof look);
}

static void draw_flame(const Ship *ship, Vec at, Scene *scene) {
    Angle angle = heading_angle(ship->heading);
    Vec nozzle = vec_sub(at, vec_polar(angle, TAIL));
    Fixed length = FIXED(19) + 3 * fixed_sin((Angle)(ship->phase_ticks * DEGREES(50)));
    asteroids_draw_kite(scene, nozzle, angle, vec(length, FIXED(4)), RGB(0xffa030));
    asteroids_draw_kite(scene, nozzle, angle, vec(length * 3 / 5, FIXED_RATIO(5, 2)),
                        RGB(0xfff8d8));
}

static void draw_hull(const Asteroids *game, int32_t seat, Vec at, Scene *scene, Fixed faded) {
    Placing placing = {at, game->seats > 2 ? FAR_HULL_SIZE : HULL_SIZE,
                       .angle = heading_angle(game->ships[seat].heading)};
    if (game->seats > 2) /* Each pose is kept for each colour, and finer ones would not all fit. */
        placing.turn_steps = FAR_HULL_POSES;
    scene_picture(scene, HULLS[game->hull], placing, (Tint){seat_ink(seat), .faded = faded});
    if (game->seats > 1)
        seat_badge_draw(scene, seat, vec(at.x, at.y - BADGE_HEIGHT), BADGE_RADIUS);
}

static void pool_sprite(Scene *scene, const void *ink) {
    scene_glow(scene, vec(0, 0), POOL_RADIUS, color_clear(*(const Color *)ink, FIXED_ONE / 4));
}

static void draw_flying(const Asteroids *game, int32_t seat, Vec at, Scene *scene) {
    const Ship *ship = &game->ships[seat];
    if (ship->dash_ticks > 0) {
        Angle way = angle_of(ship->body.velocity.x, ship->body.velocity.y);
        Fixed length = FIXED(10) * (DASH_TICKS + 1 - ship->dash_ticks);
        asteroids_draw_kite(scene, at, way, vec(length, FIXED(17)),
                            color_clear(seat_ink(seat), FIXED_ONE / 3));
        asteroids_draw_kite(scene, at, way, vec(length * 2 / 3, FIXED(7)), INK_WHITE);
    }
    if (!asteroids_is_crowded(game))
        scene_sprite(scene, at, vec(POOL_RADIUS, POOL_RADIUS), pool_sprite,
                     &(Color){seat_ink(seat)}, sizeof(Color));
    if (ship->burn_ticks > 0)
        draw_flame(ship, at, scene);
    draw_hull(game, seat, at, scene, 0);
    for (int drone = 0; drone < ship->refits[REFIT_DRONE]; drone++)
        scene_picture(
            scene, &asteroids_ship_drone,
            (Placing){vec_add(at, vec_sub(asteroids_drone_at(ship, drone), ship->body.at)),
                      DRONE_SIZE},
            (Tint){.ink = seat_ink(seat)});
    if (ship->barrier)
        scene_picture(scene, &asteroids_ship_barrier, (Placing){at, BARRIER_SIZE},
                      (Tint){.ink = INK_GREEN});
    if (ship->shield_ticks > 0 &&
        ship->dash_ticks == 0) /* The arc shortens as the shield runs out. */
        dial_draw(scene, at, SHIELD_RADIUS,
                  FIXED_RATIO(int_min(ship->shield_ticks, SHIELD_TICKS), SHIELD_TICKS), STROKE,
                  color_bright(seat_ink(seat), FIXED_ONE / 2));
}

static void draw_ship(const Asteroids *game, int32_t seat, Scene *scene) {
    const Ship *ship = &game->ships[seat];
    int32_t jump_ticks_left = JUMP_TICKS - ship->phase_ticks;
    if (ship->phase == SHIP_FLYING) {
        Images images = asteroids_images(game, ship->body.at, BARRIER_SIZE);
        for (int i = 0; i < images.count; i++)
            draw_flying(game, seat, images.at[i], scene);
    } else if (ship->phase == SHIP_JUMPING && jump_ticks_left <= JUMP_RING_TICKS) {
        scene_ring(scene, ship->body.at, FIXED(8 + 2 * jump_ticks_left), STROKE, seat_ink(seat));
    } else if (ship->phase == SHIP_WAITING && ship->phase_ticks > READY_TICKS / 2) {
        draw_hull(game, seat, ship->body.at, scene, FIXED_RATIO(3, 5));
    }
}

void asteroids_draw_ships(const Asteroids *game, Scene *scene) {
    for (int seat = 0; seat < game->seats; seat++) {
        const Ship *ship = &game->ships[seat];
        Color ink = asteroids_heat_color(game, seat_ink(seat));
        for (const Shot *shot = ship->shots; shot < ship->shots + COUNT_OF(ship->shots); shot++)
            if (shot->ticks_left > 0)
                draw_shot(game, shot, scene, ink);
        if (!asteroids_is_crowded(game))
            trail_draw(&game->trails[seat], scene, TRAIL_WIDTH, ink);
        draw_ship(game, seat, scene);
    }
}

void asteroids_draw_convoy(Scene *scene, int32_t ticks) {
    enum { CONVOY_SHIPS = 9, HEADING = HEADINGS * 25 / 32 };
    Ship flier = {.heading = HEADING, .phase_ticks = ticks};
    for (int i = 0; i < CONVOY_SHIPS; i++) {
        /* They climb on either side of the words, each at its own pace. */
        Fixed flown = FIXED(int_wrap(ticks * (4 + i % 3) / 4 + 83 * i, 700) - 60);
        Vec start = {FIXED(i % 2 ? 820 : -10) + FIXED(11) * i, VOYAGE_HEIGHT};
        Vec at = vec_add(start, vec_polar(heading_angle(HEADING), flown));
        draw_flame(&flier, at, scene);
        scene_picture(scene, HULLS[i % COUNT_OF(HULLS)],
                      (Placing){at, HULL_SIZE, .angle = heading_angle(HEADING)},
                      (Tint){seat_ink(i % SEATS)});
    }
}
