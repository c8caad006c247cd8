/* The players' guns: moving, firing, taking gifts, and being hit. */
#include "art/invaders.h"
#include "engine/kit/seats.h"
#include "games/invaders/siege.h"

enum {
    RELOAD_TICKS = 17,
    WEAPON_TICKS = 6 * TICKS_PER_SECOND,
    MAGAZINE_TICKS = 2 * TICKS_PER_SECOND,
    WRECKED_TICKS = 80,
    SAFE_TICKS = 150,
    STROKE_FIRES_TICKS = TICKS_PER_SECOND, /* Where a key cannot be held. */
    GIFT_REACH = FIXED(38),
    LINKS_FOR_A_STEP = 10,
    MOST_MULTIPLIER = 5,
};

const DropKind SIEGE_GIFTS[] = {
    [GIFT_BLAST] = {"BLAST", AMBER_INK, 1, &invaders_gift_blast},
    [GIFT_LANCE] = {"LANCE", BLUE_INK, 1, &invaders_gift_lance},
    [GIFT_RAPID] = {"RAPID", PINK_INK, 1, &invaders_gift_rapid},
    [GIFT_SPREAD] = {"SPREAD", GREEN_INK, 1, &invaders_gift_spread},
    [GIFT_GUARD] = {"GUARD", INK_WHITE, 1, &invaders_gift_guard},
    [GIFT_REPAIR] = {"REPAIR", INK_YELLOW, 1, &invaders_gift_repair},
    [GIFT_NONE] = {0},
};

int32_t siege_multiplier(const Gun *gun) {
    return chain_multiplier(&gun->chain, LINKS_FOR_A_STEP, MOST_MULTIPLIER);
}

Fixed siege_nearest_gun_x(const Siege *game, Fixed x) {
    const Gun *nearest = NULL;
    for (const Gun *gun = game->guns; gun < game->guns + game->seats; gun++)
        if (gun->alive && (!nearest || int_abs(gun->x - x) < int_abs(nearest->x - x)))
            nearest = gun;
    return nearest ? nearest->x : x;
}

static void hurt(Siege *game, int32_t seat, Cues *cues) {
    Gun *gun = &game->guns[seat];
    Vec at = {gun->x, GUN_Y};
    hit_stop_start(&game->stop, 5);
    if (gun->guarded) {
        gun->guarded = false;
        gun->safe_ticks = SAFE_TICKS / 2;
        effects_sparkle(&game->effects, at, FIXED(30), INK_WHITE);
        cues_add_at(cues, &INVADERS_SOUNDS.guard_down, at.x, 0);
        return;
    }
    gun->alive = false;
    gun->wait_ticks = WRECKED_TICKS;
    gun->weapon = (Power){0};
    gun->set_count = 0;
    chain_break(&gun->chain);
    game->lives -= !game->party;
    effects_explode(&game->effects, at, FIXED(30), seat_ink(seat));
    cues_add_at(cues, &INVADERS_SOUNDS.cannon_down, at.x, 0);
}

bool siege_hurt_guns(Siege *game, Vec at, Fixed reach, Cues *cues) {
    bool touched = false;
    for (int32_t seat = 0; seat < game->seats; seat++) {
        const Gun *gun = &game->guns[seat];
        if (gun->alive && gun->safe_ticks == 0 &&
            vec_within(vec_sub(at, vec(gun->x, GUN_Y)), reach + GUN_RADIUS)) {
            hurt(game, seat, cues);
            touched = true;
        }
    }
    return touched;
}

static void add_shot(Siege *game, int32_t seat, int32_t weapon, Fixed sideways) {
    for (GunShot *shot = game->shots; shot < game->shots + SIEGE_MAX_SHOTS; shot++) {
        if (!shot->flying) {
            *shot = (GunShot){true, seat, weapon, .at = {game->guns[seat].x, GUN_Y - FIXED(24)},
                              .velocity = {sideways, -GUN_SHOT_SPEED}};
            return;
        }
    }
}

static void fire(Siege *game, int32_t seat, Cues *cues) {
    static const int32_t RELOAD_PERCENT[] = {[GIFT_BLAST] = 190,
                                             [GIFT_LANCE] = 170,
                                             [GIFT_RAPID] = 45,
                                             [GIFT_SPREAD] = 120,
                                             [GIFT_NONE] = 100};
    Gun *gun = &game->guns[seat];
    int32_t weapon = gun->weapon.level ? gun->weapon.kind : GIFT_NONE;
    int32_t reload = RELOAD_TICKS + 4 * (game->seats - 1) - 2 * gun->refits[REFIT_BREECH];
    gun->reload_ticks = reload * RELOAD_PERCENT[weapon] / 100;
    gun->kick_ticks = KICK_TICKS;
    add_shot(game, seat, weapon, 0);
    for (int side = -1; side <= 1 && weapon == GIFT_SPREAD; side += 2)
        add_shot(game, seat, weapon, side * FIXED(2));
    cues_add_at(cues, weapon == GIFT_LANCE ? &INVADERS_SOUNDS.lance : &INVADERS_SOUNDS.fire, gun->x,
                weapon == GIFT_BLAST   ? -12
                : weapon == GIFT_RAPID ? 5
                                       : 0);
}

static void take_gift(Siege *game, Gun *gun, Cues *cues) {
    Vec at = {gun->x, GUN_Y};
    int32_t gift = drops_take(&game->drops, at, GIFT_REACH);
    if (gift == NO_DROP)
        return;
    if (gift == GIFT_GUARD) {
        gun->guarded = true;
    } else if (gift == GIFT_REPAIR) {
        siege_repair(game);
        siege_repair(game);
        invaders_shields_start(game->shields);
    } else {
        power_give(&gun->weapon, gift, WEAPON_TICKS + MAGAZINE_TICKS * gun->refits[REFIT_MAGAZINE],
                   1);
        gun->set_count = 0;
        game->feats[FEAT_WEAPONS] += !(game->weapons_taken >> gift & 1);
        game->weapons_taken |= 1U << gift;
    }
    effects_sparkle(&game->effects, at, FIXED(22), SIEGE_GIFTS[gift].ink);
    effects_word(&game->effects, vec(at.x, at.y - FIXED(40)), SIEGE_GIFTS[gift].name, FIXED(13),
                 SIEGE_GIFTS[gift].ink);
    cues_add_at(cues, &INVADERS_SOUNDS.gift, at.x, 0);
}

static void revive_step(Siege *game, Gun *gun) {
    int32_t in_play = 0;
    for (int32_t seat = 0; seat < game->seats; seat++)
        in_play += game->guns[seat].alive;
    gun->wait_ticks -= gun->wait_ticks > 0;
    if (gun->wait_ticks == 0 && in_play < game->lives) {
        gun->alive = true;
        gun->safe_ticks = SAFE_TICKS;
        effects_ring(&game->effects, vec(gun->x, GUN_Y), FIXED(50), INK_WHITE);
    }
}

static void arms_step(Siege *game, int32_t seat, const Pad *pad, Cues *cues) {
    Gun *gun = &game->guns[seat];
    chain_step(&gun->chain);
    if (power_step(&gun->weapon))
        cues_add_at(cues, &STOCK.power_down, gun->x, 0);
    gun->trigger_ticks -= gun->trigger_ticks > 0;
    if (pad->held & BUTTON_FIRE)
        gun->trigger_ticks = pad->releases_unknown ? STROKE_FIRES_TICKS : 1;
    if (gun->trigger_ticks > 0 && gun->reload_ticks == 0)
        fire(game, seat, cues);
    if (pad->pressed & (BUTTON_ALT | BUTTON_UP) && gun->flare == FLARE_FULL)
        siege_flare(game, seat, cues);
}

void siege_guns_step(Siege *game, const Pad pads[SEATS], bool may_fire, Cues *cues) {
    drops_step(&game->drops, box(0, -FIXED(60), SIEGE_WIDTH, SIEGE_HEIGHT), DROPS_LEAVE);
    for (Drop *drop = game->drops.list; drop < game->drops.list + DROPS_MAX; drop++)
        drop->at.y = int_min(drop->at.y, GUN_Y); /* It waits on the rail. */
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Gun *gun = &game->guns[seat];
        gun->reload_ticks -= gun->reload_ticks > 0;
        gun->kick_ticks -= gun->kick_ticks > 0;
        gun->safe_ticks -= gun->safe_ticks > 0;
        gun->flare_ticks -= gun->flare_ticks > 0;
        if (!gun->alive) {
            revive_step(game, gun);
            continue;
        }
        gun->x = int_clamp(gun->x + fixed_mul(pad_steer_x(&pads[seat]), GUN_SPEED), GUN_MARGIN,
                           SIEGE_WIDTH - GUN_MARGIN);
        take_gift(game, gun, cues);
        if (may_fire)
            arms_step(game, seat, &pads[seat], cues);
    }
}
