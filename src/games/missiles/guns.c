/* The players' side in the stand: magazines, blasts, chains, the sunburst, flak and supplies. */
#include "engine/kit/seats.h"
#include "games/missiles/stand.h"

enum {
    LEAST_MAGAZINE = 5,
    LOAD_TICKS = 56,
    BURN_TICKS = 76,
    LINK_BURN_TICKS = 50,
    LINK_RADIUS = FIXED(38),
    TANKER_BLAST_RADIUS = FIXED(100),
    FLAK_RADIUS = FIXED(30),
    FLAK_Y = FIXED(520), /* Flak fires at what has fallen below this. */
    FLAK_GAP_TICKS = 14 * TICKS_PER_SECOND,
    LIGHTNING_REACH = FIXED(170),
    BARRAGE_TICKS = 10 * TICKS_PER_SECOND,
    BARRAGE_SPREAD = FIXED(84),
    LINKS_FOR_A_MISSILE = 4,
    LEAST_CALLED_CHAIN = 5,
    SUNBURST_RAYS = 8,
};
static const Fixed BLAST_RADIUS[DIFFICULTY_COUNT] = {FIXED(54), FIXED(46), FIXED(42)};

static int32_t level_of(const Missiles *game, Upgrade upgrade) {
    return game->stand.levels[upgrade];
}

int32_t missiles_magazine(const Missiles *game) {
    return LEAST_MAGAZINE + level_of(game, UPGRADE_LOADER);
}

int32_t missiles_nearest_base(const Missiles *game, Vec mark, Flight *flight) {
    int32_t nearest = NO_SITE;
    Fixed gap = INT32_MAX;
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE) {
        if (game->sites[base].standing && int_abs(site_place(game, base).x - mark.x) < gap) {
            gap = int_abs(site_place(game, base).x - mark.x);
            nearest = base;
        }
    }
    *flight = missiles_flight(site_place(game, int_max(nearest, 0)), mark,
                              FIXED(14) + FIXED(4) * level_of(game, UPGRADE_BOOSTERS));
    return nearest;
}

static Blast weathered(const Missiles *game, Blast blast) {
    if (wave_of(game)->weather == WEATHER_AURORA)
        blast.ticks *= 2;
    if (wave_of(game)->weather == WEATHER_THIN_AIR && blast.kind == BLAST_FIRED)
        blast.widest = blast.widest * 2 / 3;
    return blast;
}

Blast missiles_stand_blast(const Missiles *game, Vec at) {
    Fixed widest = BLAST_RADIUS[game->difficulty] + FIXED(5) * level_of(game, UPGRADE_PAYLOAD);
    return weathered(game, (Blast){at, BLAST_FIRED, .widest = widest, .ticks = BURN_TICKS});
}

static int32_t open_chain(Missiles *game, int32_t seat, bool charges) {
    Stand *stand = &game->stand;
    stand->next_chain = (stand->next_chain + 1) % MAX_CHAINS;
    stand->chains[stand->next_chain] = (Cascade){.seat = seat, .charges = charges};
    return stand->next_chain;
}

static void tell_gunner(Missiles *game, int32_t seat, const char *words) {
    effects_word(&game->effects, vec_add(game->crosshairs[seat].at, vec(0, FIXED(76))), words,
                 FIXED(14), INK_YELLOW);
}

static void charge_sunburst(Missiles *game, int32_t seat, int32_t charge, Cues *cues) {
    Gunner *gunner = &game->stand.gunners[seat];
    if (gunner->charge < SUNBURST_CHARGE && gunner->charge + charge >= SUNBURST_CHARGE) {
        tell_gunner(game, seat, "SUNBURST READY");
        cues_add(cues, &MISSILES_SOUNDS.sunburst_ready);
    }
    gunner->charge = int_min(gunner->charge + charge, SUNBURST_CHARGE);
}

void missiles_add_link(Missiles *game, const Blast *blast, const Threat *threat, Cues *cues) {
    Cascade *cascade = &game->stand.chains[blast->chain];
    Gunner *gunner = &game->stand.gunners[blast->seat];
    int32_t wildfire = level_of(game, UPGRADE_WILDFIRE);
    Blast next = weathered(game, (Blast){threat->flight.at, BLAST_CHAINED, blast->seat,
                                         LINK_RADIUS + FIXED(4) * wildfire,
                                         LINK_BURN_TICKS + 5 * wildfire, .chain = blast->chain});
    if (threat->kind == THREAT_TANKER)
        next.widest = TANKER_BLAST_RADIUS;
    /* The chain lasts for as long as one of its fireballs burns. */
    int32_t burning =
        int_max(int_max(next.ticks, blast->ticks - blast->age), cascade->chain.ticks_left);
    int32_t links = chain_add(&cascade->chain, burning + 1);
    int32_t factor = int_min(links, MOST_LINK_FACTOR);
    int32_t points = MISSILES_BREEDS[threat->kind].points * factor;
    cascade->at = next.at;
    cascade->points += points;
    missiles_earn(game, blast->seat, points);
    if (cascade->charges)
        charge_sunburst(game, blast->seat, int_min(factor - 1, 3), cues);
    if (links % LINKS_FOR_A_MISSILE == 0 ||
        (links > 1 && wave_of(game)->weather == WEATHER_SHORTAGE))
        gunner->missiles = int_min(gunner->missiles + 1, missiles_magazine(game));
    game->stand.wave_chain = int_max(game->stand.wave_chain, links);
    feat_raise(game, FEAT_CHAIN, links);
    missiles_ignite(game, next);
    cues_add_at(cues, &MISSILES_SOUNDS.link, next.at.x,
                chain_semitones(&cascade->chain, CHAIN_MINOR));
}

static void step_chains(Missiles *game, Cues *cues) {
    for (Cascade *one = game->stand.chains; one < game->stand.chains + MAX_CHAINS; one++) {
        int32_t links = chain_step(&one->chain);
        if (links == 0)
            continue;
        effects_award(&game->effects, one->at, one->points, FIXED(12 + int_min(links, 12)),
                      color_bright(seat_ink(one->seat), FIXED_ONE / 2));
        if (links >= LEAST_CALLED_CHAIN)
            cues_add_at(cues, &MISSILES_SOUNDS.chain, one->at.x, 0);
    }
}

/* It strikes the nearest enemy that the blast itself will not reach. */
static void loose_lightning(Missiles *game, const Blast *blast, Cues *cues) {
    Threat *struck = NULL;
    Fixed reach = LIGHTNING_REACH;
    for (Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++) {
        Vec gap = vec_sub(threat->flight.at, blast->at);
        if (threat_is_harmful(threat->kind) && missiles_is_exposed(threat) &&
            vec_within(gap, reach) && !vec_within(gap, blast->widest)) {
            reach = vec_length(gap);
            struck = threat;
        }
    }
    if (!struck)
        return;
    missiles_show_bolt(game, blast->at, struck->flight.at, false);
    cues_add_at(cues, &MISSILES_SOUNDS.lightning, blast->at.x, 0);
    missiles_hurt_threat(game, struck, blast, cues);
}

static void burst(Missiles *game, const Interceptor *shot, Cues *cues) {
    Blast blast = missiles_stand_blast(game, shot->flight.at);
    blast.seat = shot->player;
    blast.chain = open_chain(game, shot->player, !shot->flak);
    if (shot->flak) {
        blast.kind = BLAST_CHAINED;
        blast.widest = FLAK_RADIUS;
        missiles_ignite(game, blast);
        return;
    }
    missiles_ignite(game, blast);
    missiles_show_burst(game, blast.at, blast.widest, cues);
    if (wave_of(game)->weather == WEATHER_CHARGED)
        loose_lightning(game, &blast, cues);
    for (int side = -1; side <= 1 && game->stand.gunners[shot->player].barrage_ticks > 0;
         side += 2) {
        Blast beside = blast;
        beside.at.x += side * BARRAGE_SPREAD;
        beside.age = -6;
        missiles_ignite(game, beside);
    }
}

static void launch(Missiles *game, int32_t seat, Cues *cues) {
    Gunner *gunner = &game->stand.gunners[seat];
    Interceptor shot = {.player = seat};
    int32_t base = missiles_nearest_base(game, game->crosshairs[seat].at, &shot.flight);
    if (gunner->missiles == 0 || base == NO_SITE || game->interceptor_count == MAX_INTERCEPTORS) {
        cues_add_at(cues, &MISSILES_SOUNDS.empty, game->crosshairs[seat].at.x, 0);
        return;
    }
    gunner->missiles--;
    game->launched++;
    missiles_add_interceptor(game, base, shot, cues);
}

/* A fireball at the crosshair, at once, and a ring of them round it: all one chain. */
static void loose_sunburst(Missiles *game, int32_t seat, Cues *cues) {
    Vec at = game->crosshairs[seat].at;
    Blast blast = missiles_stand_blast(game, at);
    blast.seat = seat;
    blast.chain = open_chain(game, seat, false);
    missiles_ignite(game, blast);
    for (int ray = 0; ray < SUNBURST_RAYS; ray++) {
        blast.at = vec_add(at, vec_polar(DEGREES(360 / SUNBURST_RAYS * ray), blast.widest * 9 / 4));
        blast.age = -6 - ray;
        missiles_ignite(game, blast);
    }
    game->stand.gunners[seat].charge = 0;
    effects_flash(&game->effects, at, FIXED(70), INK_YELLOW);
    effects_ring(&game->effects, at, FIXED(300), seat_ink(seat));
    effects_stop_picture(&game->effects, 3);
    missiles_light_sky(game, at, FIXED(300));
    cues_add_at(cues, &MISSILES_SOUNDS.sunburst, at.x, 0);
}

static void load(Missiles *game, Gunner *gunner) {
    int32_t percent = 100 + 18 * level_of(game, UPGRADE_LOADER);
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE)
        percent -= game->sites[base].standing ? 0 : 20;
    if (wave_of(game)->weather == WEATHER_SHORTAGE)
        percent /= 2;
    if (wave_of(game)->weather == WEATHER_THIN_AIR)
        percent *= 2;
    gunner->barrage_ticks -= gunner->barrage_ticks > 0;
    gunner->loading += LOAD_WORK * percent / (100 * LOAD_TICKS);
    gunner->missiles =
        int_min(gunner->missiles + gunner->loading / LOAD_WORK, missiles_magazine(game));
    gunner->loading = gunner->missiles == missiles_magazine(game) ? 0 : gunner->loading % LOAD_WORK;
}

static void step_flak(Missiles *game, Cues *cues) {
    Stand *stand = &game->stand;
    stand->flak_ticks = int_min(stand->flak_ticks + level_of(game, UPGRADE_FLAK), FLAK_GAP_TICKS);
    for (int i = 0; i < MAX_THREATS && stand->flak_ticks == FLAK_GAP_TICKS; i++) {
        const Threat *threat = &game->threats[i];
        const Flight *course = &threat->flight;
        if (!threat_is_harmful(threat->kind) || course->at.y < FLAK_Y || threat->site == NO_SITE ||
            !game->sites[threat->site].standing)
            continue;
        Interceptor shot = {.flak = true};
        missiles_nearest_base(game, course->at, &shot.flight);
        Fixed ahead = course->speed * (missiles_flight_ticks_left(&shot.flight) + 6);
        Vec mark = missiles_flight_place(course, int_min(course->covered + ahead, course->length));
        int32_t base = missiles_nearest_base(game, mark, &shot.flight);
        if (base == NO_SITE)
            return;
        missiles_add_interceptor(game, base, shot, cues);
        stand->flak_ticks = 0;
    }
}

void missiles_take_supply(Missiles *game, int32_t seat, Vec at, Cues *cues) {
    Gunner *gunner = &game->stand.gunners[seat];
    int32_t turn = game->stand.supplies_taken++ % (game->party ? 2 : 4);
    const char *word = "BARRAGE";
    gunner->missiles = missiles_magazine(game);
    if (turn == 1 && gunner->charge < SUNBURST_CHARGE) {
        gunner->charge = SUNBURST_CHARGE;
        cues_add(cues, &MISSILES_SOUNDS.sunburst_ready);
        word = "SUNBURST READY";
    } else if (turn == 2 && missiles_raise_dome(game)) {
        word = "DOME";
    } else if (turn == 3) {
        for (Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++)
            if (threat_is_harmful(threat->kind))
                threat->flight.speed = int_max(threat->flight.speed / 2, FIXED_ONE / 4);
        effects_ring(&game->effects, at, FIXED(400), INK_CYAN);
        word = "SLOWDOWN";
    } else {
        gunner->barrage_ticks = BARRAGE_TICKS;
    }
    effects_word(&game->effects, vec(at.x, at.y - FIXED(40)), word, FIXED(20), INK_GREEN);
    effects_sparkle(&game->effects, at, FIXED(36), INK_GREEN);
    cues_add_at(cues, &MISSILES_SOUNDS.supply, at.x, 0);
}

void missiles_step_guns(Missiles *game, const Pad pads[SEATS], Cues *cues) {
    for (int32_t seat = 0; seat < game->seats && game->phase == PHASE_ATTACK; seat++) {
        Gunner *gunner = &game->stand.gunners[seat];
        load(game, gunner);
        if (pads[seat].pressed & BUTTON_FIRE)
            launch(game, seat, cues);
        if (pads[seat].pressed & BUTTON_ALT && gunner->charge == SUNBURST_CHARGE)
            loose_sunburst(game, seat, cues);
        else if (pads[seat].pressed & BUTTON_ALT)
            tell_gunner(game, seat, "CHAINS CHARGE IT");
    }
    for (Site *site = game->sites; site < game->sites + SITES; site++)
        if (site->out_ticks > 0 && --site->out_ticks == 0)
            *site = (Site){.standing = true, .flash_ticks = FLASH_GAP_TICKS};
    step_flak(game, cues);
    step_chains(game, cues);
    missiles_step_blasts(game);
    missiles_step_interceptors(game, burst, cues);
}
