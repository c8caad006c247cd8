/* Each pilot's corner on the voyage: the dash, the weapon and the chain's multiplier. */
#include "art/asteroids.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/asteroids/draw.h"

enum { MARGIN = FIXED(30), GAUGE_RADIUS = FIXED(16), GAUGE_PITCH = FIXED(42) };

static void draw_dash(const Ship *ship, int32_t seat, Vec at, Scene *scene) {
    bool ready = ship->recharge_ticks == 0;
    Fixed charge = FIXED_ONE - FIXED_RATIO(ship->recharge_ticks, asteroids_recharge_ticks(ship));
    scene_disc(scene, at, GAUGE_RADIUS, color_clear(EDGE_COLOR, FIXED_ONE / 3));
    dial_draw(scene, at, GAUGE_RADIUS - FIXED(2), charge & -(FIXED_ONE / 16), FIXED(2),
              seat_ink(seat));
    scene_picture(scene, &asteroids_gift_coil, (Placing){at, GAUGE_RADIUS * 5 / 4},
                  (Tint){.ink = ready ? INK_WHITE : INK_LINE});
}

void asteroids_draw_gauges(const Asteroids *game, Scene *scene) {
    for (int seat = 0; seat < game->seats; seat++) {
        const Ship *ship = &game->ships[seat];
        Vec at = {seat % 2 ? game->field.x - MARGIN : MARGIN,
                  seat < 2 ? game->field.y - MARGIN : MARGIN};
        Fixed pitch = seat % 2 ? -GAUGE_PITCH : GAUGE_PITCH;
        if (game->seats > 1) {
            seat_badge_draw(scene, seat, at, GAUGE_RADIUS * 3 / 4);
            at.x += pitch;
        }
        draw_dash(ship, seat, at, scene);
        chain_draw(&ship->chain, scene, vec(at.x + pitch, at.y), GAUGE_RADIUS * 9 / 8,
                   asteroids_multiplier(game, ship), seat_ink(seat));
        power_draw(&ship->weapon, ASTEROIDS_GIFTS, scene, vec(at.x + 2 * pitch, at.y),
                   GAUGE_RADIUS);
    }
}
