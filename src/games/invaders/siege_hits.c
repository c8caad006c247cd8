/* What the guns' shots and flares do. */
#include "engine/kit/seats.h"
#include "games/invaders/siege.h"

enum {
    CHAIN_TICKS = 100,
    CHAIN_WAITS_TICKS = 3 * TICKS_PER_SECOND, /* After a formation's last, for the next to enter. */
    BLAST_RADIUS = FIXED(60),
    HEAVY_DAMAGE = 3,
    FLARE_BOSS_DAMAGE = 10,
    FLARE_FOR_A_KILL = 2,
    GIFT_TICKS = 5 * TICKS_PER_SECOND,
    SHELL_POINTS = 100,
    SHIP_POINTS = 1000,
};

static const int32_t BURST_RADII[SEATS] = {17, 13, 9, 8};

static void leave_gift(Siege *game, int32_t gift, Vec at) {
    at.x = int_clamp(at.x, GUN_MARGIN, SIEGE_WIDTH - GUN_MARGIN);
    drops_add(&game->drops, gift, at, vec(0, FIXED(4)), GIFT_TICKS);
}

/* Four of a colour in a row leave that colour's weapon. An armed gun collects nothing. */
static void collect(Siege *game, Gun *gun, const Foe *foe, Cues *cues) {
    static const int32_t SEMITONES[SET_SIZE] = {0, 0, 3, 7};
    Hue hue = invaders_hue(foe->species);
    if (gun->weapon.level)
        return;
    gun->set_count = hue == gun->set_hue ? gun->set_count + 1 : 1;
    gun->set_hue = hue;
    if (gun->set_count == SET_SIZE) {
        gun->set_count = 0;
        leave_gift(game, (int32_t)hue, foe->at);
        effects_sparkle(&game->effects, foe->at, FIXED(30), invaders_hue_ink(hue));
        hit_stop_start(&game->stop, 2);
        cues_add_at(cues, &INVADERS_SOUNDS.set, foe->at.x, 0);
    } else if (gun->set_count > 1) {
        cues_add_at(cues, &INVADERS_SOUNDS.match, foe->at.x, SEMITONES[gun->set_count]);
    }
}

static void charge_flare(Gun *gun, Cues *cues) {
    bool was_full = gun->flare == FLARE_FULL;
    gun->flare = int_min(gun->flare + FLARE_FOR_A_KILL + gun->refits[REFIT_FLARE], FLARE_FULL);
    if (!was_full && gun->flare == FLARE_FULL)
        cues_add_at(cues, &INVADERS_SOUNDS.flare_ready, gun->x, 0);
}

/* A diver pays double. A boss's brood pays nothing, so that it cannot be farmed. */
static void reward(Siege *game, const Foe *foe, int32_t seat, Cues *cues) {
    Gun *gun = &game->guns[seat];
    Vec above = {foe->at.x, foe->at.y - FIXED(36)}; /* Clear of its burst. */
    int32_t before = siege_multiplier(gun);
    collect(game, gun, foe, cues);
    charge_flare(gun, cues);
    if (siege_has_boss(game))
        return;
    chain_add(&gun->chain, game->swarm.living ? CHAIN_TICKS : CHAIN_WAITS_TICKS);
    game->feats[FEAT_KILLS]++;
    game->feats[FEAT_CHAIN] = int_max(game->feats[FEAT_CHAIN], gun->chain.count);
    int32_t points = SIEGE_BREEDS[foe->species].points * siege_multiplier(gun) *
                     (foe->state == FOE_DIVING ? 2 : 1);
    siege_score(game, seat, points, cues);
    if (foe->state == FOE_DIVING || foe->species == SPECIES_CARRIER)
        effects_award(&game->effects, above, points, FIXED(12), seat_ink(seat));
    if (siege_multiplier(gun) > before) {
        char word[8];
        effects_word(&game->effects, above,
                     text_format(word, sizeof word, GLYPH_TIMES "%d", siege_multiplier(gun)),
                     FIXED(18), seat_ink(seat));
    }
}

/* Returns whether the foe is a lantern that has just gone up. */
static bool wound(Siege *game, Foe *foe, int32_t damage, int32_t seat, Cues *cues) {
    Fixed radius = SIEGE_BREEDS[foe->species].radius;
    foe->health -= damage;
    if (foe->health > 0) {
        foe->glint_ticks = glint_strike(foe->glint_ticks);
        effects_strike(&game->effects, vec(foe->at.x, foe->at.y + radius), DEGREES(90), FIXED(9),
                       INK_WHITE);
        cues_add_at(cues, &INVADERS_SOUNDS.armour, foe->at.x, 0);
        return false;
    }
    Foe fallen = *foe;
    siege_remove(game, foe);
    for (int side = -1; side <= 1 && fallen.species == SPECIES_SPLITTER; side += 2)
        siege_hatch(game, SPECIES_MITE, vec(fallen.at.x + side * FIXED(14), fallen.at.y),
                    side * FIXED(2));
    reward(game, &fallen, seat, cues);
    if (game->seats == 1)
        effects_flash(&game->effects, fallen.at, radius * 3 / 2,
                      invaders_hue_ink(invaders_hue(fallen.species)));
    /* More guns make more bursts, so each is smaller, to change no more of the screen. */
    invaders_splat(&game->effects, fallen.at,
                   int_min(radius, FIXED(BURST_RADII[game->seats - 1] - 3 * game->party)),
                   fallen.species);
    cues_add_at(cues, &INVADERS_SOUNDS.pop, fallen.at.x,
                chain_semitones(&(Chain){game->guns[seat].chain.count % 10 + 1}, CHAIN_MINOR));
    if (fallen.species == SPECIES_CARRIER)
        effects_explode(&game->effects, fallen.at, radius, PINK_INK);
    if (fallen.species == SPECIES_CARRIER || game->swarm.living == 0)
        hit_stop_start(&game->stop, 3);
    return fallen.species == SPECIES_LANTERN;
}

/* Lanterns in its reach go up in turn. */
static void blast(Siege *game, Vec at, int32_t seat, Cues *cues) {
    Vec centres[SIEGE_MAX_FOES + 1] = {at};
    for (int32_t done = 0, count = 1; done < count; done++) {
        effects_ring(&game->effects, centres[done], BLAST_RADIUS + FIXED(12), AMBER_INK);
        for (Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++) {
            Vec place = foe->at;
            if (siege_is_solid(game, foe) && foe->species != SPECIES_MITE &&
                vec_within(vec_sub(place, centres[done]), BLAST_RADIUS + FIXED(6)) &&
                wound(game, foe, HEAVY_DAMAGE, seat, cues))
                centres[count++] = place;
        }
    }
    effects_flash(&game->effects, at, BLAST_RADIUS * 2 / 3, AMBER_INK);
    cues_add_at(cues, &INVADERS_SOUNDS.blast, at.x, 0);
    hit_stop_start(&game->stop, 2);
}

void siege_hurt_foe(Siege *game, Foe *foe, int32_t damage, int32_t seat, Cues *cues) {
    Vec at = foe->at;
    if (wound(game, foe, damage, seat, cues))
        blast(game, at, seat, cues);
}

static bool hits_foe(Siege *game, GunShot *shot, Cues *cues) {
    for (int32_t i = 0; i < SIEGE_MAX_FOES; i++) {
        Foe *foe = &game->swarm.foes[i];
        Fixed radius = SIEGE_BREEDS[foe->species].radius;
        if (int_abs(foe->at.x - shot->at.x) > radius + FIXED(2) ||
            int_abs(foe->at.y - shot->at.y) > radius * 4 / 5 || !siege_is_solid(game, foe) ||
            shot->last_foe == i + 1)
            continue;
        shot->last_foe = i + 1;
        if (shot->weapon == GIFT_BLAST && foe->species != SPECIES_MITE)
            blast(game, foe->at, shot->seat, cues);
        else
            siege_hurt_foe(game, foe, shot->weapon == GIFT_LANCE ? HEAVY_DAMAGE : 1, shot->seat,
                           cues);
        return shot->weapon != GIFT_LANCE;
    }
    return false;
}

static bool hits_shell(Siege *game, const GunShot *shot, Cues *cues) {
    for (SiegeBomb *bomb = game->bombs; bomb < game->bombs + SIEGE_MAX_BOMBS; bomb++) {
        if (bomb->kind != ORDNANCE_SHELL || !vec_within(vec_sub(bomb->at, shot->at), FIXED(19)))
            continue;
        bomb->kind = ORDNANCE_NONE;
        siege_score(game, shot->seat, siege_has_boss(game) ? 0 : SHELL_POINTS, cues);
        effects_explode(&game->effects, bomb->at, FIXED(13), INK_RED);
        cues_add_at(cues, &INVADERS_SOUNDS.blast, bomb->at.x, 7);
        return true;
    }
    return false;
}

static bool hits_ship(Siege *game, const GunShot *shot, Cues *cues) {
    Vec at = {game->ship_x, SIEGE_SHIP_Y};
    if (!game->ship_direction || !box_contains(box_around(at, FIXED(58), FIXED(28)), shot->at))
        return false;
    bool city_is_hurt = invaders_city_lit(&game->city, SIEGE_CITY) < CITY_MAX_BLOCKS - 1;
    game->ship_direction = 0;
    leave_gift(game, city_is_hurt ? GIFT_REPAIR : GIFT_GUARD, at);
    siege_score(game, shot->seat, SHIP_POINTS, cues);
    effects_explode(&game->effects, at, FIXED(22), INK_RED);
    effects_award(&game->effects, at, SHIP_POINTS, FIXED(16), seat_ink(shot->seat));
    cues_add_at(cues, &INVADERS_SOUNDS.ship_down, at.x, 0);
    hit_stop_start(&game->stop, 3);
    return true;
}

static bool hits_monarch(Siege *game, const GunShot *shot, Cues *cues) {
    if (!siege_monarch_covers(game, shot->at))
        return false;
    siege_hurt_monarch(game, shot->at, shot->weapon <= GIFT_LANCE ? HEAVY_DAMAGE : 1, shot->seat,
                       cues);
    return true;
}

void siege_shots_step(Siege *game, Cues *cues) {
    for (GunShot *shot = game->shots; shot < game->shots + SIEGE_MAX_SHOTS; shot++) {
        if (!shot->flying)
            continue;
        shot->at = vec_add(shot->at, shot->velocity);
        shot->flying = shot->at.y > 0 && !hits_shell(game, shot, cues) &&
                       !hits_foe(game, shot, cues) && !hits_monarch(game, shot, cues) &&
                       !hits_ship(game, shot, cues);
    }
}

void siege_flare(Siege *game, int32_t seat, Cues *cues) {
    Gun *gun = &game->guns[seat];
    Vec above = {gun->x, game->monarch.at.y};
    for (const SiegeBomb *bomb = game->bombs; bomb < game->bombs + SIEGE_MAX_BOMBS; bomb++)
        if (bomb->kind != ORDNANCE_NONE)
            effects_burst(&game->effects,
                          (Burst){bomb->at, .speed = FIXED(2), .size = FIXED(2), .color = INK_WHITE,
                                  .count = 3, .kind = PARTICLE_SPARK, .ticks = 20});
    siege_hazards_clear(game);
    for (Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++)
        if (siege_is_solid(game, foe) &&
            (foe->state >= FOE_DIVING || int_abs(foe->at.x - gun->x) <= FLARE_REACH))
            siege_hurt_foe(game, foe, HEAVY_DAMAGE, seat, cues);
    if (siege_monarch_covers(game, above))
        siege_hurt_monarch(game, above, FLARE_BOSS_DAMAGE, seat, cues);
    gun->flare = 0;
    gun->flare_ticks = FLARE_TICKS;
    gun->flare_x = gun->x;
    gun->safe_ticks = int_max(gun->safe_ticks, 2 * FLARE_TICKS);
    effects_ring(&game->effects, vec(gun->x, GUN_Y), FIXED(220), seat_ink(seat));
    cues_add_at(cues, &INVADERS_SOUNDS.flare, gun->x, 0);
    hit_stop_start(&game->stop, 4);
}
