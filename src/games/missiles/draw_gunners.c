/* The players: their missiles, their chains and their crosshairs, each in its seat's colour. */
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/missiles/draw.h"
#include "games/missiles/stand.h"

enum {
    SIGHT_RADIUS = FIXED(15),
    BADGE_RISE = FIXED(58), /* Clear of a crosshair on the same spot. */
    CHARGE_STEPS = 12,
    PIP_PITCH = FIXED(7),
    LEAST_SHOWN_CHAIN = 2,
    LARGEST_BADGE_CHAIN = 12,
};

static void shot_sprite(Scene *scene, const void *look) {
    Color ink = *(const Color *)look;
    scene_glow(scene, ORIGIN, FIXED(11), ink);
    scene_disc(scene, ORIGIN, FIXED_RATIO(7, 2), INK_WHITE);
}

static void mark_sprite(Scene *scene, const void *look) {
    for (Fixed arm = -FIXED(5); arm <= FIXED(5); arm += FIXED(10))
        scene_line(scene, vec(-FIXED(5), -arm), vec(FIXED(5), arm), FIXED_RATIO(5, 2),
                   *(const Color *)look);
}

void missiles_draw_interceptors(const Missiles *game, Scene *scene) {
    const Vec reach = {FIXED(12), FIXED(12)};
    for (int i = 0; i < game->interceptor_count; i++) {
        const Interceptor *shot = &game->interceptors[i];
        Color ink = shot->flak ? INK_YELLOW : seat_ink(shot->player);
        /* One line that grows would be redrawn from end to end. */
        missiles_draw_track(scene, &shot->flight, 3, FIXED(110), color_bright(ink, FIXED_ONE / 3));
        scene_sprite(scene, shot->flight.at, reach, shot_sprite, &ink, sizeof ink);
        if (!shot->flak)
            scene_sprite(scene, shot->flight.to, reach, mark_sprite, &ink, sizeof ink);
    }
}

typedef struct ChainLook {
    int32_t links, seat;
} ChainLook;

static void chain_sprite(Scene *scene, const void *look) {
    const ChainLook *chain = look;
    char text[16];
    Fixed size = FIXED(13 + chain->links);
    TextStyle style = {size, INK_WHITE, ALIGN_CENTRE, .heavy = true};
    text_format(text, sizeof text, GLYPH_TIMES "%d", int_min(chain->links, MOST_LINK_FACTOR));
    Box plate = box_around(ORIGIN, scene_text_width(style, text) + size, size * 8 / 5);
    scene_round_rect(scene, plate, size / 2, KIT_DARK);
    scene_frame(scene, plate, size / 2, FIXED(2), seat_ink(chain->seat));
    scene_text(scene, ORIGIN, style, text);
}

void missiles_draw_chains(const Missiles *game, Scene *scene) {
    for (const Cascade *one = game->stand.chains; one < game->stand.chains + MAX_CHAINS; one++) {
        ChainLook look = {int_min(one->chain.count, LARGEST_BADGE_CHAIN), one->seat};
        if (look.links >= LEAST_SHOWN_CHAIN)
            scene_sprite(scene,
                         vec(int_clamp(one->at.x, FIXED(50), game->field.x - FIXED(50)),
                             int_max(one->at.y - BADGE_RISE, FIXED(24))),
                         vec(FIXED(70), FIXED(24)), chain_sprite, &look, sizeof look);
    }
}

typedef struct SightLook {
    int32_t seat, tagged;
    int32_t missiles, magazine, barrage;
    int32_t charge; /* Of CHARGE_STEPS. */
} SightLook;

static void draw_reticle(Scene *scene, Fixed extra, Color ink) {
    scene_ring(scene, ORIGIN, SIGHT_RADIUS + extra / 2, FIXED_RATIO(5, 2) + extra, ink);
    for (int arm = 0; arm < 4; arm++)
        scene_line(scene, vec_polar(DEGREES(90 * arm), FIXED(8)),
                   vec_polar(DEGREES(90 * arm), FIXED(19)), FIXED_RATIO(5, 2) + extra, ink);
}

/* The magazine lies under the sight and the sunburst's charge round it, where the eyes are. */
static void sight_sprite(Scene *scene, const void *look) {
    const SightLook *sight = look;
    Color ink = seat_ink(sight->seat);
    if (sight->charge == CHARGE_STEPS) {
        for (int ray = 0; ray < CHARGE_STEPS; ray++)
            scene_line(scene, vec_polar(DEGREES(30 * ray + 15), FIXED(18)),
                       vec_polar(DEGREES(30 * ray + 15), FIXED(25)), FIXED(4), INK_YELLOW);
    } else if (sight->charge > 0) {
        scene_arc(scene, ORIGIN, FIXED(21), DEGREES(270), FIXED_RATIO(sight->charge, CHARGE_STEPS),
                  FIXED(2), INK_YELLOW);
    }
    draw_reticle(scene, FIXED(3), KIT_DARK);
    draw_reticle(scene, 0, ink);
    scene_disc(scene, ORIGIN, FIXED(3), KIT_DARK);
    scene_disc(scene, ORIGIN, FIXED(2), INK_WHITE);
    if (sight->magazine > 0)
        scene_round_rect(
            scene, box_around(vec(0, FIXED(33)), PIP_PITCH * sight->magazine + FIXED(5), FIXED(15)),
            FIXED(4), sight->missiles ? KIT_DARK : RGB(0xa01830));
    for (int32_t pip = 0; pip < sight->magazine; pip++)
        missiles_draw_missile(
            scene, vec((2 * pip + 1 - sight->magazine) * (PIP_PITCH / 2), FIXED_RATIO(77, 2)),
            pip >= sight->missiles ? RGB(0x383850)
            : sight->barrage       ? INK_YELLOW
                                   : ink);
    if (sight->tagged)
        seat_badge_draw(scene, sight->seat, vec(FIXED(22), -FIXED(22)), FIXED(9));
}

void missiles_draw_crosshairs(const Missiles *game, Scene *scene) {
    for (int32_t seat = game->seats - 1; seat >= 0; seat--) {
        const Gunner *gunner = &game->stand.gunners[seat];
        SightLook look = {seat,
                          game->seats > 1,
                          gunner->missiles,
                          game->mode == MODE_STAND ? missiles_magazine(game) : 0,
                          gunner->barrage_ticks > 0,
                          gunner->charge * CHARGE_STEPS / SUNBURST_CHARGE};
        scene_sprite(scene, game->crosshairs[seat].at, vec(FIXED(42), FIXED(42)), sight_sprite,
                     &look, sizeof look);
    }
}
