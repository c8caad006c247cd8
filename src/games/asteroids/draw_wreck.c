/* A boss that has blown up: the fireball, the pieces of its hull, and the bounty. */
#include "art/asteroids.h"
#include "engine/kit/banner.h"
#include "engine/kit/marks.h"
#include "engine/maths/easing.h"
#include "games/asteroids/draw.h"

enum {
    PIECE_SIZE = FIXED(116),
    PIECE_TURN_STEPS = 32,
    FIREBALL_RADIUS = FIXED(190),
    FIREBALL_TICKS = 30,
    FLARE_TICKS = 12,
    BOUNTY_TICK = 45,
};

/* Lobes of fire that swell, fly outwards and burn away, round a white flare. */
static void draw_fireball(Scene *scene, Vec at, int32_t ticks) {
    enum { LOBES = 9 };
    static const Color LAYERS[] = {RGB(0xd83820), RGB(0xff9028), RGB(0xffe890)};
    Fixed time = FIXED_RATIO(ticks, FIREBALL_TICKS);
    Fixed out = fixed_lerp(FIREBALL_RADIUS / 4, FIREBALL_RADIUS, ease_out(time));
    for (int layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        for (int lobe = 0; lobe < LOBES; lobe++) {
            Fixed radius = fixed_mul(FIXED(70 - 8 * (lobe % 3)), FIXED_ONE - ease_in(time)) -
                           layer * (FIXED(9) + 12 * time);
            Vec way = vec_polar((Angle)(lobe * 65536 / LOBES),
                                out * (8 - lobe % 2 * 2) / 8 - layer * FIXED(6));
            if (radius > 0)
                scene_disc(scene, vec_add(at, way), radius, LAYERS[layer]);
        }
    }
    Fixed flare = fixed_mul(FIREBALL_RADIUS, FIXED_ONE - FIXED_RATIO(ticks, FLARE_TICKS));
    if (flare > 0)
        star_draw(scene, at, 8, vec(flare * 3 / 2, flare), FIXED_ONE / 3, INK_WHITE);
}

void asteroids_draw_wreck(const Asteroids *game, Scene *scene) {
    static const Picture *const PIECES[] = {&asteroids_wreck_rib, &asteroids_wreck_wedge};
    int32_t ticks = game->guardian.wreck_ticks;
    if (ticks > 0 && ticks < FIREBALL_TICKS && !scene_reduced_effects(scene))
        draw_fireball(scene, game->guardian.body.at, ticks);
    for (int piece = 0; piece < WRECK_PIECES && ticks > 0; piece++) {
        int32_t spin = (piece % 2 ? 1 : -1) * DEGREES(2 + piece % 3);
        if (ticks < piece_last_tick(piece))
            scene_picture(
                scene, PIECES[piece % COUNT_OF(PIECES)],
                (Placing){asteroids_piece_at(game, piece), PIECE_SIZE - FIXED(11) * piece,
                          .angle = (Angle)(piece * 65536 / WRECK_PIECES + spin * ticks),
                          .turn_steps = PIECE_TURN_STEPS},
                (Tint){.ink = color_dim(asteroids_guardian_color(game), FIXED_RATIO(3, 5))});
    }
}

void asteroids_draw_bounty(const Asteroids *game, Scene *scene, Banner banner) {
    char words[24];
    banner.kicker = guardian_plan(game)->boss.name;
    banner.headline = text_format(words, sizeof words, "BOUNTY %d", game->guardian.bounty);
    if (game->guardian.wreck_ticks >= BOUNTY_TICK)
        banner_show(scene, banner, game->guardian.wreck_ticks - BOUNTY_TICK);
}
