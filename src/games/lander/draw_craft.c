/* A craft, its flame, and what is shown about it. */
#include "art/lander.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"
#include "games/lander/draw.h"

enum {
    FLAME_STEPS = 4,
    SHIP_SIZE = SHIP_RADIUS * 100 / 39,
    ADVICE_HEIGHT = FIXED(80),
    ADVICE_BARS = 8,
    FORECAST_DOTS = 7
};

typedef struct FlameLook {
    int32_t tilt;
    Fixed size, flame;
} FlameLook;

/* Around the nozzle. */
static void flame_sprite(Scene *scene, const void *look) {
    const FlameLook *craft = look;
    static const struct {
        Color color;
        int32_t width, length;
    } LAYERS[] = {{RGB(0xff5828), 15, 78}, {RGB(0xffc040), 11, 56}, {RGB(0xffffff), 6, 32}};
    Fixed unit = craft->size / 100;
    Angle tilt = (Angle)craft->tilt;
    scene_glow(scene, vec_rotate(vec(0, 14 * unit), tilt),
               18 * unit + fixed_mul(8 * unit, craft->flame), RGB(0xff8030));
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        Fixed half = LAYERS[i].width * unit,
              length = fixed_mul(LAYERS[i].length * unit, craft->flame);
        Vec points[] = {{-half * 2 / 3, 0}, {-half, length / 4},        {-half / 2, length * 2 / 3},
                        {0, length},        {half / 2, length * 2 / 3}, {half, length / 4},
                        {half * 2 / 3, 0}};
        vec_place(points, points, COUNT_OF(points), vec(0, 0), tilt, FIXED_ONE);
        scene_polygon(scene, points, COUNT_OF(points), LAYERS[i].color);
    }
}

static void craft_sprite(Scene *scene, const void *look) {
    static const Picture *const HULLS[] = {&lander_craft_moth, &lander_craft_beetle,
                                           &lander_craft_heron};
    const CraftLook *craft = look;
    Angle tilt = (Angle)craft->tilt;

    if (craft->shaded)
        scene_shadow(scene, box_around(vec(0, 0), craft->size * 4 / 5, craft->size * 4 / 5),
                     craft->size * 2 / 5, craft->size / 5, color_clear(KIT_DARK, FIXED_ONE / 2));
    scene_picture(scene, HULLS[craft->hull_choice],
                  (Placing){.width = craft->size, .angle = tilt, .smooth = true},
                  (Tint){seat_ink(craft->seat), INK_RED, craft->struck ? FIXED_ONE / 2 : 0});
    scene_picture(scene, seat_emblem(craft->seat),
                  (Placing){vec_rotate(vec(0, craft->size / 11), tilt), craft->size / 5,
                            .angle = tilt, .smooth = true},
                  (Tint){.ink = KIT_DARK});
    for (int32_t i = 0; i < craft->riders; i++) {
        static const Vec PERCHES[CABIN_SEATS] = {
            {FIXED(-13), FIXED(2)}, {FIXED(13), FIXED(2)}, {0, FIXED(-16)}};
        scene_picture(
            scene, &lander_thing_rider,
            (Placing){vec_rotate(PERCHES[i], tilt), FIXED(12), .angle = tilt, .smooth = true},
            UNTINTED);
    }
}

Fixed lander_flame_above(Fixed flame, Fixed gap, Fixed size) {
    return int_min(flame, FIXED_ONE / FLAME_STEPS + fixed_div(int_clamp(gap, 0, 2 * size), size));
}

void lander_draw_craft(Scene *scene, Vec at, CraftLook look) {
    look.tilt = sprite_angle(scene, (Angle)look.tilt, look.size / 4);
    look.flame = (look.flame * FLAME_STEPS + FIXED_ONE - 1) / FIXED_ONE * (FIXED_ONE / FLAME_STEPS);
    FlameLook flame = {look.tilt, look.size, look.flame};
    if (look.flame > 0)
        scene_sprite(scene, vec_add(at, vec_rotate(vec(0, look.size * 3 / 10), (Angle)look.tilt)),
                     vec(look.size, look.size), flame_sprite, &flame, sizeof flame);
    look.flame = 0;
    scene_sprite(scene, at, vec(look.size * 2 / 3, look.size * 2 / 3), craft_sprite, &look,
                 sizeof look);
}

typedef struct AdviceLook {
    Advice advice;
    int32_t bars; /* The limit of the descent is half of ADVICE_BARS. */
    Fixed unit;
} AdviceLook;

static void advice_sprite(Scene *scene, const void *look) {
    static const char *const WORDS[] = {GLYPH_TICK, "BRAKE", "DRIFT", "LEVEL"};
    const AdviceLook *tag = look;
    Color ink = tag->advice == ADVICE_NONE ? INK_GREEN : INK_YELLOW;
    Fixed unit = tag->unit;
    scene_round_rect(scene, box(-23 * unit, -10 * unit, 46 * unit, 19 * unit), 5 * unit, KIT_DARK);
    scene_text(scene, vec(0, -3 * unit), (TextStyle){8 * unit, ink, ALIGN_CENTRE, true},
               WORDS[tag->advice]);
    for (int32_t bar = 0; bar < ADVICE_BARS; bar++)
        scene_rect(
            scene,
            box((5 * bar - 20 + (bar >= ADVICE_BARS / 2)) * unit, 3 * unit, 4 * unit, 4 * unit),
            bar >= tag->bars        ? INK_LINE
            : bar < ADVICE_BARS / 2 ? INK_GREEN
                                    : INK_RED);
}

static void put_advice(Scene *scene, Vec at, AdviceLook look) {
    scene_sprite(scene, at, vec(24 * look.unit, 11 * look.unit), advice_sprite, &look, sizeof look);
}

void lander_draw_advice(Scene *scene, Vec at, Advice advice, Fixed descent, Fixed limit) {
    /* A preview's pixels are coarser still, and there the tag would hide the craft. */
    Fixed unit = int_clamp(scene_pixel(scene) * 5 / 4, FIXED_ONE, FIXED_RATIO(7, 4));
    int32_t bars = int_clamp((descent * (ADVICE_BARS / 2) + limit - 1) / limit, 0, ADVICE_BARS);
    put_advice(scene, vec(at.x, at.y - 9 * (unit - FIXED_ONE)), (AdviceLook){advice, bars, unit});
}

void lander_draw_sample_advice(Scene *scene, Vec at, Advice advice, int32_t bars) {
    put_advice(scene, at, (AdviceLook){advice, bars, FIXED_ONE});
}

typedef struct PilotLook {
    int32_t seat, low;
} PilotLook;

static void pilot_sprite(Scene *scene, const void *look) {
    const PilotLook *pilot = look;
    bool low = pilot->low;
    panel_draw(scene, box_around(vec(0, 0), FIXED(170), STRIP_HEIGHT), FIXED(8),
               color_dim(seat_ink(pilot->seat), FIXED_ONE / 2));
    seat_badge_draw(scene, pilot->seat, vec(FIXED(-72), 0), FIXED(8));
    scene_text(scene, vec(FIXED(-60), 0),
               (TextStyle){FIXED(8), low ? INK_RED : INK_WHITE, .bold = true},
               low ? "LOW" : "FUEL");
}

static void shield_sprite(Scene *scene, const void *look) {
    static const Vec SHIELD[] = {{FIXED(-4), FIXED(-5)},
                                 {FIXED(4), FIXED(-5)},
                                 {FIXED(4), FIXED(2)},
                                 {0, FIXED(6)},
                                 {FIXED(-4), FIXED(2)}};
    scene_polygon(scene, SHIELD, COUNT_OF(SHIELD), *(const Color *)look);
}

void lander_draw_pilot(Scene *scene, Fixed x, int32_t seat, Fixed fuel_share, int32_t hull,
                       int32_t most_hull) {
    PilotLook look = {seat, fuel_share <= FIXED_ONE / 5};
    Box bar = box(x - FIXED(26), STRIP_Y - FIXED(4), FIXED(101 - 10 * most_hull), FIXED(8));
    scene_sprite(scene, vec(x, STRIP_Y), vec(FIXED(88), FIXED(15)), pilot_sprite, &look,
                 sizeof look);
    scene_rect(scene, bar, INK_LINE);
    bar.w = fixed_mul(bar.w, int_min(fuel_share, FIXED_ONE)) / FIXED(2) * FIXED(2);
    if (fuel_share > 0)
        scene_rect(scene, bar, look.low ? INK_RED : INK_YELLOW);
    for (int32_t i = 0; i < most_hull; i++) {
        Color ink = i < hull ? seat_ink(seat) : INK_LINE;
        scene_sprite(scene, vec(x + FIXED(84 - 10 * (most_hull - i)), STRIP_Y),
                     vec(FIXED(5), FIXED(7)), shield_sprite, &ink, sizeof ink);
    }
}

static void lock_sprite(Scene *scene, const void *look) {
    for (int32_t corner = 0; corner < 4; corner++) {
        Vec points[] = {{FIXED(9), FIXED(16)}, {FIXED(16), FIXED(16)}, {FIXED(16), FIXED(9)}};
        vec_place(points, points, 3, vec(0, 0), (Angle)(corner * DEGREES(90)), FIXED_ONE);
        scene_path(scene, points, 3, FIXED(2), *(const Color *)look);
    }
}

/* Where the craft would coast. Dots belong to fixed moments, so they stay still while it does. */
static void draw_forecast(const Sortie *sortie, const Ship *ship, Color ink, Scene *scene) {
    Vec force = lander_forces(sortie, ship->at);
    for (int32_t dot = 2; dot <= FORECAST_DOTS; dot++) {
        int32_t ticks = dot * 12 - sortie->ticks % 12;
        Vec at = vec_add(ship->at, vec_add(vec_scale(ship->velocity, FIXED(ticks)),
                                           vec_scale(force, FIXED(ticks * ticks / 2))));
        if (lander_in_rock(sortie_site(sortie), at))
            return;
        scene_disc(scene, at, FIXED_RATIO(3, 2), ink);
    }
}

static void draw_aids(const Sortie *sortie, int32_t seat, Scene *scene) {
    const Ship *ship = &sortie->ships[seat];
    Color ink = seat_ink(seat);
    Vec above = vec(ship->at.x, ship->at.y - FIXED(30));
    int32_t deck = lander_deck_under(sortie, ship->at, ADVICE_HEIGHT);
    if (ship->locked && !sortie->racing)
        scene_sprite(scene, ship->target, vec(FIXED(18), FIXED(18)), lock_sprite, &ink, sizeof ink);
    if (ship->phase == SHIP_FLYING && sortie->difficulty == DIFFICULTY_EASY && !sortie->racing)
        draw_forecast(sortie, ship, ink, scene);
    if (ship->phase == SHIP_FLYING && deck != NOBODY && ship->velocity.y > 0 &&
        ship->crate == NOBODY)
        lander_draw_advice(scene, above, lander_advice(sortie, ship, &sortie->decks[deck]),
                           ship->velocity.y, lander_descent_limit(sortie, ship));
    else if (sortie->seats > 1 && ship_is_home(sortie, ship))
        seat_tag_draw(scene, seat, vec(above.x, above.y + FIXED(8)), FIXED(8));
}

void lander_draw_ships(const Sortie *sortie, Scene *scene) {
    for (int32_t seat = sortie->seats - 1; seat >= 0; seat--) {
        const Ship *ship = &sortie->ships[seat];
        if (!ship_is_out(ship))
            continue;
        if (ship->crate != NOBODY) {
            Vec hook = sortie->things[ship->crate].at;
            scene_line(scene, ship->at, vec(hook.x, hook.y - CRATE_RADIUS), FIXED_RATIO(3, 2),
                       RGB(0xf0e0b8));
        }
        int32_t deck = lander_deck_under(sortie, ship->at, ADVICE_HEIGHT);
        Fixed gap =
            deck == NOBODY ? FIELD_HEIGHT : sortie->decks[deck].at.y - ship->at.y - SHIP_RADIUS;
        bool struck = ship->safe_ticks > 45 && ship->hull < ship_most_hull(sortie, ship);
        /* The legs give as it lands. */
        Fixed give = ship->phase == SHIP_LANDED
                         ? 4 * ease_wobble(ease_time((uint32_t)ship->phase_ticks, 0, 30))
                         : 0;
        lander_draw_craft(scene, vec(ship->at.x, ship->at.y + give),
                          (CraftLook){sortie->hull_choice, seat, ship->tilt, SHIP_SIZE,
                                      lander_flame_above(ship->flame.size, gap, SHIP_SIZE), struck,
                                      ship->crew, !sortie->racing});
        draw_aids(sortie, seat, scene);
    }
}
