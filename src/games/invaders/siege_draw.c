/* The siege's picture, from back to front: the city, gauges, actors and notices. */
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/boss_draw.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/invaders/siege.h"

#define SIEGE_FIELD vec(SIEGE_WIDTH, SIEGE_HEIGHT)

enum {
    GUN_PAGE = FIXED(58),
    GAUGE_RADIUS = FIXED(16),
    GAUGE_PITCH = FIXED(40),
    DOME_RADIUS = FIXED(32),
    PLATE_WIDTH = FIXED(92),
    PLATE_HEIGHT = FIXED(30),
    PLATE_BAYS = 9,
    TIMER_STEPS = 16,
    FEW_LIT = 4
};

/* With more guns the plates would hide each other, and cost too much. */
static bool has_plates(const Siege *game) {
    return game->seats <= 2;
}

typedef struct SetLook {
    int32_t gift, count;
} SetLook;

/* Four quarters fill round the weapon that they will give. */
static void set_sprite(Scene *scene, const void *look) {
    const SetLook *set = look;
    const DropKind *gift = &SIEGE_GIFTS[set->gift];
    const Vec at = {0};
    scene_disc(scene, at, GAUGE_RADIUS, color_clear(KIT_DARK, FIXED_ONE / 4));
    for (int32_t i = 0; i < SET_SIZE; i++)
        scene_arc(scene, at, GAUGE_RADIUS - FIXED(2), (Angle)(DEGREES(282) + i * DEGREES(90)),
                  FIXED_RATIO(66, 360), FIXED(3), i < set->count ? gift->ink : INK_LINE);
    if (set->count)
        scene_picture(scene, gift->icon, (Placing){at, GAUGE_RADIUS}, (Tint){.ink = gift->ink});
}

static void draw_gauges(const Siege *game, int32_t seat, Scene *scene) {
    const Gun *gun = &game->guns[seat];
    bool on_right = 2 * seat >= game->seats;
    int32_t from_edge = on_right ? game->seats - 1 - seat : seat;
    Fixed pitch = on_right ? -GAUGE_PITCH : GAUGE_PITCH;
    Vec at = {(on_right ? SIEGE_WIDTH : 0) + pitch * 2 / 3 + from_edge * pitch * 7 / 2, FIXED(22)};
    bool full = gun->flare == FLARE_FULL;
    scene_disc(scene, at, GAUGE_RADIUS,
               full ? seat_ink(seat) : color_clear(KIT_DARK, FIXED_ONE / 4));
    dial_draw(scene, at, GAUGE_RADIUS - FIXED(2), FIXED_RATIO(gun->flare, FLARE_FULL), FIXED(3),
              full ? INK_WHITE : seat_ink(seat));
    seat_emblem_draw(scene, seat, at, GAUGE_RADIUS, full ? KIT_DARK : seat_ink(seat));
    /* The label lies in the mystery ship's lane, and gives way to it. */
    if (!game->ship_direction || int_abs(game->ship_x - at.x) > FIXED(56))
        lettering_draw(
            scene, vec(at.x, at.y + FIXED(25)),
            (TextStyle){FIXED(10), full ? INK_WHITE : INK_MUTED, ALIGN_CENTRE, .bold = true},
            "FLARE");
    if (!has_plates(game)) {
        at.x += pitch;
        if (gun->weapon.level)
            power_draw(&gun->weapon, SIEGE_GIFTS, scene, at, GAUGE_RADIUS);
        else
            scene_sprite(scene, at, vec(GAUGE_RADIUS, GAUGE_RADIUS), set_sprite,
                         &(SetLook){gun->set_hue, gun->set_count}, sizeof(SetLook));
    }
    chain_draw(&gun->chain, scene, vec(at.x + pitch, at.y), GAUGE_RADIUS * 9 / 8,
               siege_multiplier(gun), seat_ink(seat));
}

static void draw_flare(const Gun *gun, Color ink, Scene *scene) {
    Vec middle = {gun->flare_x, (GUN_Y - FIXED(20)) / 2};
    Fixed width = 2 * FLARE_REACH * gun->flare_ticks / FLARE_TICKS;
    scene_rect(scene, box_around(middle, width, 2 * middle.y), color_clear(ink, FIXED_ONE / 2));
    scene_rect(scene, box_around(middle, width / 3, 2 * middle.y), INK_WHITE);
}

static void draw_dome(Scene *scene, const void *ink) {
    scene_arc(scene, vec(0, 0), DOME_RADIUS - FIXED(2), DEGREES(180), FIXED_ONE / 2, FIXED(2),
              *(const Color *)ink);
}

typedef struct PipsLook {
    int32_t count;
    Color ink;
} PipsLook;

static void draw_pips(Scene *scene, const void *look) {
    const PipsLook *pips = look;
    for (int32_t i = 0; i < pips->count; i++)
        scene_disc(scene, vec((2 * i + 1 - pips->count) * FIXED(6), 0), FIXED(4), pips->ink);
}

typedef struct PlateLook {
    int32_t gift, armed;
    int32_t seat;  /* -1 for a lone gun. */
    int32_t count; /* Of the set, or of TIMER_STEPS once armed. */
} PlateLook;

static void plate_sprite(Scene *scene, const void *look) {
    const PlateLook *plate = look;
    const DropKind *gift = &SIEGE_GIFTS[plate->gift];
    Box area = box_around(vec(0, 0), PLATE_WIDTH, PLATE_HEIGHT);
    Box bar = box_around(vec(0, FIXED(7)), FIXED(76), FIXED(6));
    scene_round_rect(scene, area, FIXED(7), plate->armed ? gift->ink : KIT_DARK);
    scene_text(
        scene, vec(0, -FIXED(5)),
        (TextStyle){FIXED(11), plate->armed ? KIT_DARK : gift->ink, ALIGN_CENTRE, .bold = true},
        gift->name);
    if (plate->seat >= 0)
        scene_frame(scene, area, FIXED(7), FIXED(2), seat_ink(plate->seat));
    if (plate->armed) {
        scene_rect(scene, box_inset(bar, -FIXED(2)), KIT_DARK);
        bar.w = bar.w / TIMER_STEPS * plate->count;
        scene_rect(scene, bar, INK_WHITE);
    }
    for (int32_t i = 0; i < SET_SIZE && !plate->armed; i++)
        scene_disc(scene, vec((2 * i + 1 - SET_SIZE) * FIXED(8), FIXED(7)), FIXED(5),
                   i < plate->count ? gift->ink : INK_LINE);
}

/* Under the gun, where the player is looking: its weapon's time, or the set that will give one. */
static void draw_plate(const Siege *game, int32_t seat, Scene *scene) {
    const Gun *gun = &game->guns[seat];
    int32_t owner = game->seats > 1 ? seat : -1;
    const Power *weapon = &gun->weapon;
    PlateLook look = {gun->set_hue, false, owner, gun->set_count};
    if (weapon->level)
        look = (PlateLook){weapon->kind, true, owner,
                           (weapon->ticks_left * TIMER_STEPS + weapon->ticks - 1) / weapon->ticks};
    /* It hops from bay to bay, where it can be read and costs nothing in between. */
    Fixed bay = SIEGE_WIDTH / PLATE_BAYS;
    Vec at = {int_min(gun->x / bay, PLATE_BAYS - 1) * bay + bay / 2,
              RAIL_Y + FIXED(20) + seat * (PLATE_HEIGHT + FIXED(2))};
    scene_sprite(scene, at, vec(PLATE_WIDTH / 2, PLATE_HEIGHT / 2), plate_sprite, &look,
                 sizeof look);
}

static bool is_crowded(const Siege *game, const Gun *gun) {
    for (const Gun *other = game->guns; other < game->guns + game->seats; other++)
        if (other != gun && other->alive && int_abs(other->x - gun->x) < GUN_PAGE / 2)
            return true;
    return false;
}

static void draw_gun(const Siege *game, int32_t seat, Scene *scene) {
    const Gun *gun = &game->guns[seat];
    Vec dome = {gun->x, RAIL_Y - FIXED(8)};
    Color dome_ink = gun->safe_ticks ? seat_ink(seat) : INK_WHITE;
    if (gun->flare_ticks && !scene_reduced_effects(scene))
        draw_flare(gun, seat_ink(seat), scene);
    if (!gun->alive)
        return;
    invaders_cannon_draw(scene, vec(gun->x, RAIL_Y), GUN_PAGE, seat, game->model, gun->kick_ticks);
    if (gun->guarded || gun->safe_ticks)
        scene_sprite(scene, dome, vec(DOME_RADIUS, DOME_RADIUS), draw_dome, &dome_ink,
                     sizeof dome_ink);
    if (has_plates(game) && (gun->weapon.level || gun->set_count)) {
        draw_plate(game, seat, scene);
        return;
    }
    if (is_crowded(game, gun)) /* Guns hide each other, so each has a badge at its own depth. */
        seat_badge_draw(scene, seat, vec(gun->x, RAIL_Y + FIXED(19 + 16 * seat)), FIXED(8));
    /* The set shows here too, where the player is looking. */
    PipsLook pips = {gun->set_count, SIEGE_GIFTS[gun->set_hue].ink};
    if (pips.count)
        scene_sprite(scene, vec(gun->x, RAIL_Y + FIXED(6)), vec(pips.count * FIXED(6), FIXED(4)),
                     draw_pips, &pips, sizeof pips);
}

static void draw_shot(const Siege *game, const GunShot *shot, Scene *scene) {
    Fixed length = shot->weapon == GIFT_LANCE ? FIXED(6) : FIXED(2);
    Fixed flown = fixed_div(GUN_Y - FIXED(20) - shot->at.y, GUN_SHOT_SPEED);
    invaders_shot_draw(scene, shot->at, vec_scale(shot->velocity, -int_min(length, flown)),
                       shot->weapon == GIFT_BLAST ? FIXED(8) : FIXED(4),
                       shot->weapon == GIFT_NONE ? seat_ink(shot->seat)
                                                 : SIEGE_GIFTS[shot->weapon].ink,
                       game->seats <= 2);
}

static void draw_notice(const Siege *game, Scene *scene) {
    const District *district = &INVADERS_DISTRICTS[siege_district(game)];
    const SiegeWave *wave = &SIEGE_WAVE_PLANS[game->wave];
    Banner banner = {{SIEGE_WIDTH / 2, FIXED(200)}, SIEGE_WIDTH, district->ink};
    int32_t age =
        game->phase_ticks - (game->phase == SIEGE_CLEARED ? siege_afterglow_ticks(game) : 0);
    char words[48];
    if (game->phase == SIEGE_READY && wave->title) {
        banner.kicker = district->name;
        banner.headline = wave->title;
        banner.detail = wave->advice;
    } else if (game->phase == SIEGE_CLEARED && age >= 0) {
        banner.kicker = siege_has_boss(game) ? siege_boss_plan(game)->name : NULL;
        banner.headline = siege_has_boss(game) ? "Brought down" : "Sky clear";
        banner.detail = text_format(words, sizeof words, "%d blocks still lit   +%d",
                                    invaders_city_lit(&game->city, SIEGE_CITY), game->bonus);
    } else if (game->phase >= SIEGE_LOST) {
        banner.ink = INK_RED;
        banner.headline = game->lives ? "Lights out" : "Overrun";
    }
    if (banner.headline)
        banner_show(scene, banner, age);
}

/* The harbour again, mended, with the sun coming up. */
static void draw_dawn(const Siege *game, Scene *scene) {
    invaders_city_draw(scene, &(City){0}, SIEGE_CITY, 0, false);
    Box screen = scene_push_backdrop(scene);
    scene_rect(scene, screen,
               color_light(scene_linear(
                   scene, vec(0, 0), vec(0, SIEGE_HEIGHT),
                   STOPS({0, RGB(0x182850)}, {FIXED_RATIO(2, 5), RGB(0x502428)},
                         {FIXED_RATIO(3, 4), RGB(0xc06010)}, {FIXED_ONE, RGB(0x301408)}))));
    scene_glow(scene, vec(FIXED(300), FIXED(380)), FIXED(230), RGB(0xa06830));
    scene_pop(scene);
    for (int32_t seat = 0; seat < game->seats; seat++)
        invaders_cannon_draw(scene, vec(SIEGE_WIDTH / (game->seats + 1) * (seat + 1), RAIL_Y),
                             GUN_PAGE, seat, game->model, 0);
    ending_draw(siege_ending(game), game->phase_ticks, scene, SIEGE_FIELD);
}

void siege_draw(const Siege *game, Scene *scene) {
    if (game->won) {
        draw_dawn(game, scene);
        return;
    }
    if (game->phase == SIEGE_REFIT) { /* The next district is wiped in behind the cards. */
        Stall stall = siege_refit_stall(game);
        invaders_city_draw(scene, &(City){0}, SIEGE_CITY, siege_district(game) + 1, false);
        offers_draw(&game->offers, &stall, scene);
        return;
    }
    invaders_city_draw(scene, &game->city, SIEGE_CITY, siege_district(game),
                       invaders_city_lit(&game->city, SIEGE_CITY) <= FEW_LIT);
    invaders_shields_draw(game->shields, scene, SIEGE_SHIELD_SCALE, SIEGE_SHIELD_Y);
    for (int32_t seat = 0; seat < game->seats; seat++)
        draw_gauges(game, seat, scene);
    siege_draw_swarm(game, scene);
    effects_draw(&game->effects, scene);
    drops_draw(&game->drops, SIEGE_GIFTS, scene, FIXED(13));
    for (const GunShot *shot = game->shots; shot < game->shots + SIEGE_MAX_SHOTS; shot++)
        if (shot->flying)
            draw_shot(game, shot, scene);
    for (int32_t seat = 0; seat < game->seats; seat++)
        draw_gun(game, seat, scene);
    siege_draw_hazards(game, scene);
    if (game->monarch.boss.stage == BOSS_ARRIVING) /* It comes down behind its name. */
        scene_round_rect(scene, box_around(vec(SIEGE_WIDTH / 2, FIXED(19)), FIXED(230), FIXED(26)),
                         FIXED(8), KIT_DARK);
    boss_meter_draw(&game->monarch.boss, siege_boss_plan(game), scene, SIEGE_FIELD);
    if (game->party)
        round_draw(&game->round, game->party_scores, scene, SIEGE_FIELD,
                   invaders_game.party_rounds[0].goal);
    else
        draw_notice(game, scene);
}
