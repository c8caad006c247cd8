/* The one kind of shot, and the one kind of blow. Each reads its owner's traits as it goes, so a
 * splinter of a shot that bounced still homes, burns and chains. */
#include "engine/base/memory.h"
#include "engine/kit/seats.h"
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    SHOT_RADIUS = FIXED(8),
    LEAST_RANGE = FIXED(260),
    KNOCK = FIXED_RATIO(16, 10),
    HOME_REACH = FIXED(230),
    HOME_TURN = DEGREES(11),
    NEAR_REACH = FIXED(330),
    CORE_RADIUS = FIXED(24),
    SPLINTER_PERCENT = 35,
    SPLINTER_RANGE = FIXED(170),
    CHAIN_REACH = FIXED(150),
    CHAIN_PERCENT = 45,
    BLAST_REACH = FIXED(44),
    BLAST_PERCENT = 18,
    BURN_TICKS = 150,
    BURN_PERCENT = 45,
    CHILL_TICKS = 110,
    KEG_RADIUS = FIXED(92),
    ARC_TICKS = 9,
    SPENT_BY_A_BLOW = 400,
    FEW_PARTICLES = 8,
};

/* How little it would be missed. */
static int32_t spentness(const Shot *shot) {
    return fixed_round(shot->flown) + (shot->blows + shot->splinter) * SPENT_BY_A_BLOW;
}

/* A seat that has its share in flight gives up the most spent shot, or may have one more if none
 * has struck yet. Tells whether there was room. */
static bool add(Delve *game, Shot shot) {
    Fight *fight = &game->fight;
    Shot *spent = NULL;
    int32_t own = 0, most = (const int32_t[]){14, 6, 4, 3}[game->seats - 1];
    for (Shot *other = fight->shots; other < fight->shots + MOST_SHOTS; other++) {
        if (!other->speed || other->seat != shot.seat)
            continue;
        own++;
        spent = !spent || spentness(other) > spentness(spent) ? other : spent;
    }
    if (spent && own >= most) {
        bool replaces = !shot.splinter && (spent->blows || spent->splinter || own > most);
        if (replaces)
            *spent = shot;
        if (replaces || shot.splinter)
            return replaces;
    }
    Shot *free = fight->shots;
    while (free->speed)
        free++;
    *free = shot;
    return true;
}

Fixed delve_range(const Hero *hero) {
    return int_max(percent_more(SHOT_RANGE, hero->traits[TRAIT_RANGE]), LEAST_RANGE);
}

void delve_shoot(Delve *game, int32_t seat, Vec from, Angle heading, int32_t damage) {
    const int32_t *traits = game->heroes[seat].traits;
    bool snuffs = traits[TRAIT_SNUFF] && random_range(&game->rng, 1, 100) <= traits[TRAIT_SNUFF];
    add(game, (Shot){from, heading, seat, damage,
                     .speed = percent_more(SHOT_UNITS_PER_TICK, traits[TRAIT_SHOT_SPEED]),
                     .range = delve_range(&game->heroes[seat]), .bounces = traits[TRAIT_BOUNCE],
                     .pierces = traits[TRAIT_PIERCE], .snuffs = snuffs});
}

void delve_shoot_ring(Delve *game, int32_t seat, Vec from, int32_t count, int32_t percent) {
    const Hero *hero = &game->heroes[seat];
    int32_t shown = int_min(count, is_crowded(game) ? 3 : 6);
    for (int32_t i = 0; i < shown; i++)
        delve_shoot(game, seat, from, (Angle)(hero->aim + i * 65536 / shown),
                    delve_damage(game, hero, percent * count / shown));
}

void delve_arc(Delve *game, Vec from, Vec to, Color color) {
    for (Arc *arc = game->arcs; arc < game->arcs + MOST_ARCS; arc++) {
        if (arc->ticks == 0) {
            *arc = (Arc){from, to, color, ARC_TICKS};
            return;
        }
    }
}

static void afflict(Delve *game, Foe *foe, Blow blow, Cues *cues) {
    const Hero *hero = &game->heroes[blow.seat];
    if (hero->traits[TRAIT_BURN]) {
        foe->burn_ticks = BURN_TICKS;
        foe->burn_damage = delve_damage(game, hero, BURN_PERCENT * hero->traits[TRAIT_BURN]);
    }
    if (hero->traits[TRAIT_CHILL]) {
        foe->chill_ticks = CHILL_TICKS;
        foe->chill = hero->traits[TRAIT_CHILL];
    }
    delve_foe_hurt(game, foe, blow, cues);
}

void delve_strike(Delve *game, Foe *foe, Blow blow, Cues *cues) {
    const int32_t *traits = game->heroes[blow.seat].traits;
    Foe *foes = game->fight.foes;
    Vec at = foe->at;
    uint32_t struck = 1U << (foe - foes);
    afflict(game, foe, blow, cues);
    if (traits[TRAIT_BLAST]) {
        Fixed reach = BLAST_REACH + traits[TRAIT_BLAST] * FIXED(10);
        Blow burst = {blow.seat,
                      int_max(blow.damage * BLAST_PERCENT * traits[TRAIT_BLAST] / 100, 1)};
        for (Foe *near = foes; near < foes + MOST_FOES; near++)
            if (delve_foe_is_solid(game, near) && is_near(near->at, at, reach + near->radius))
                afflict(game, near, burst, cues);
        if (foe->glint_ticks == FLASH_GAP_TICKS && !is_crowded(game) &&
            game->effects.particle_count < FEW_PARTICLES)
            effects_ring(&game->effects, at, reach, RGB(0xffb04a));
    }
    for (int32_t leap = 0; leap < traits[TRAIT_CHAIN]; leap++) {
        int32_t next = delve_nearest_foe(game, at, CHAIN_REACH, struck);
        if (next == NOBODY)
            break;
        delve_arc(game, at, foes[next].at, RGB(0xbfe8ff));
        at = foes[next].at;
        struck |= 1U << next;
        afflict(game, &foes[next], (Blow){blow.seat, int_max(blow.damage * CHAIN_PERCENT / 100, 1)},
                cues);
        if (leap == 0)
            cues_add_at(cues, &DELVE_SOUNDS.arc, at.x, 0);
    }
}

void delve_break_tile(Delve *game, Cell cell, Cues *cues) {
    Tile tile = deck_tile(&game->fight.deck, cell);
    Vec at = cell_middle(cell);
    if (tile != TILE_CRATE && tile != TILE_KEG)
        return;
    delve_deck_clear(&game->fight.deck, cell);
    effects_burst(&game->effects,
                  (Burst){at, .speed = FIXED(3), .size = FIXED(10), .color = RGB(0xc08850),
                          .count = 8, .kind = PARTICLE_DEBRIS});
    scars_add(&game->scars, (Scar){at, {FIXED(20), FIXED(15)}, RGB(0x8a6038), SCAR_RUBBLE});
    cues_add_at(cues, &DELVE_SOUNDS.crate, at.x, 0);
    if (tile == TILE_KEG)
        delve_hazard_add(game, (Hazard){HAZARD_KEG, at, KEG_RADIUS, WARNING_TICKS, 1});
    else if (!game->fight.revisited && random_one_in(&game->rng, 4))
        delve_drop(game, PICKUP_COG, at, 1);
}

/* Returns the damage of the splinters for which there was no room. */
static int32_t split(Delve *game, const Shot *shot, Angle heading) {
    const int32_t *traits = game->heroes[shot->seat].traits;
    int32_t count = shot->splinter || !traits[TRAIT_SPLIT] ? 0 : traits[TRAIT_SPLIT] + 1;
    int32_t shown = int_min(count, is_crowded(game) ? 2 : count), unspent = 0;
    for (int32_t i = 0; i < shown; i++) {
        Shot splinter = *shot;
        splinter.heading = (Angle)(heading + (2 * i + 1 - shown) * DEGREES(24));
        splinter.damage = int_max(shot->damage * SPLINTER_PERCENT * count / shown / 100, 1);
        splinter.range = shot->flown + SPLINTER_RANGE;
        splinter.splinter = splinter.returning = true;
        splinter.bounces = int_min(traits[TRAIT_BOUNCE], 1);
        splinter.pierces = 0;
        unspent += add(game, splinter) ? 0 : splinter.damage;
    }
    return unspent;
}

static void spark(Delve *game, const Shot *shot, Color color, int32_t count) {
    effects_burst(&game->effects,
                  (Burst){shot->at, .speed = FIXED(4), .size = FIXED(2), .color = color,
                          .count = game->effects.particle_count < FEW_PARTICLES / game->seats
                                       ? count / (1 + is_crowded(game))
                                       : 0,
                          .kind = PARTICLE_SPARK, .heading = (Angle)(shot->heading + DEGREES(180)),
                          .spread = DEGREES(60), .ticks = 12});
}

static Blow blow_of(Delve *game, const Shot *shot, const Foe *foe, Cues *cues) {
    const int32_t *traits = game->heroes[shot->seat].traits;
    int32_t far = int_scale(traits[TRAIT_FAR], int_min(shot->flown, SHOT_RANGE), SHOT_RANGE);
    int32_t near = int_scale(traits[TRAIT_NEAR], int_max(NEAR_REACH - shot->flown, 0), NEAR_REACH);
    Vec aside = vec_rotate(vec_sub(foe->at, shot->at), (Angle)-shot->heading);
    Blow blow = {shot->seat, percent_more(shot->damage, far + near), (Angle)shot->heading,
                 shot->splinter ? 0 : percent_more(KNOCK, traits[TRAIT_KNOCK]),
                 int_abs(aside.y) < CORE_RADIUS};
    if (traits[TRAIT_CRIT] && random_range(&game->rng, 1, 100) <= traits[TRAIT_CRIT]) {
        blow.damage *= 3;
        if (!is_crowded(game))
            effects_flash(&game->effects, shot->at, FIXED(16), INK_YELLOW);
        cues_add_at(cues, &DELVE_SOUNDS.crit, shot->at.x, 0);
    }
    return blow;
}

/* Each of these tells whether the shot flies on. */
static bool meet_foe(Delve *game, Shot *shot, int32_t index, Cues *cues) {
    Foe *foe = &game->fight.foes[index];
    Angle back = angle_to(foe->at, shot->at);
    bool mirrors = DELVE_FOES[foe->kind].attack == ATTACK_MIRROR;
    shot->struck |= 1U << index;
    if (delve_foe_guards(foe, (Angle)shot->heading) && (mirrors || shot->pierces == 0)) {
        if (mirrors && foe->glint_ticks == 0) {
            foe->glint_ticks = FLASH_GAP_TICKS;
            delve_bullet_add(game, shot->at,
                             vec_polar((Angle)(shot->heading + DEGREES(180)), FIXED(4)), 0);
        }
        spark(game, shot, INK_WHITE, 3);
        cues_add_at(cues, &DELVE_SOUNDS.clang, shot->at.x, 0);
        return false;
    }
    spark(game, shot, seat_ink(shot->seat), 3);
    Blow blow = blow_of(game, shot, foe, cues);
    blow.damage += split(game, shot, (Angle)shot->heading) / 3;
    delve_strike(game, foe, blow, cues);
    shot->blows++;
    if (shot->pierces > 0) {
        shot->pierces--;
        return true;
    }
    int32_t next = delve_nearest_foe(game, shot->at, HOME_REACH, shot->struck);
    shot->heading = next == NOBODY ? back : angle_to(shot->at, game->fight.foes[next].at);
    return shot->bounces-- > 0;
}

static bool turn_back(const Delve *game, Shot *shot) {
    const Hero *hero = &game->heroes[shot->seat];
    if (shot->returning || !hero->traits[TRAIT_RETURN])
        return false;
    shot->returning = true;
    shot->heading = angle_to(shot->at, hero->at);
    shot->range = shot->flown + vec_length(vec_sub(hero->at, shot->at));
    shot->damage = (shot->damage + 2) / 3;
    shot->struck = 0;
    return true;
}

static bool meet_wall(Delve *game, Shot *shot, Vec to, Cues *cues) {
    const Deck *deck = &game->fight.deck;
    bool across = tile_stops_shots(tile_under(deck, vec(to.x, shot->at.y)));
    bool down = tile_stops_shots(tile_under(deck, vec(shot->at.x, to.y)));
    Angle rebound = (Angle)(across == down ? shot->heading + DEGREES(180)
                            : across       ? DEGREES(180) - shot->heading
                                           : -shot->heading);
    delve_break_tile(game, cell_under(to), cues);
    if (!box_contains(DECK, to))
        delve_knock(game, to, 1, cues);
    spark(game, shot, seat_ink(shot->seat), 2);
    shot->struck = 0;
    shot->blows++;
    if (shot->bounces-- > 0) {
        shot->heading = rebound;
        return true;
    }
    shot->bounces = 0;
    split(game, shot, rebound);
    return turn_back(game, shot);
}

static bool fly(Delve *game, Shot *shot, Cues *cues) {
    const int32_t *traits = game->heroes[shot->seat].traits;
    Fixed radius = percent_more(SHOT_RADIUS, traits[TRAIT_SIZE]);
    Vec ahead = vec_add(shot->at, vec_polar((Angle)shot->heading, TILE));
    int32_t lure = traits[TRAIT_HOME] && game->fight.ticks % 2
                       ? delve_nearest_foe(game, ahead, HOME_REACH - TILE, shot->struck)
                       : NOBODY;
    if (lure != NOBODY) {
        int32_t off =
            angle_between((Angle)shot->heading, angle_to(shot->at, game->fight.foes[lure].at));
        int32_t most = HOME_TURN * traits[TRAIT_HOME];
        shot->heading = (Angle)(shot->heading + int_clamp(off, -most, most));
    }
    Vec to = vec_add(shot->at, vec_polar((Angle)shot->heading, shot->speed));
    shot->flown += shot->speed;
    /* A foe that flies over a block can still be hit there. */
    int32_t met = delve_nearest_foe(game, to, radius, shot->struck);
    if (met == NOBODY && tile_stops_shots(tile_under(&game->fight.deck, to)))
        return meet_wall(game, shot, to, cues) && shot->flown < 2 * shot->range;
    shot->at = to;
    if (shot->snuffs)
        delve_bullets_snuff(game, to, radius + 2 * BULLET_RADIUS);
    if (met != NOBODY)
        return meet_foe(game, shot, met, cues);
    return shot->flown < shot->range || turn_back(game, shot);
}

void delve_shots_step(Delve *game, Cues *cues) {
    for (Shot *slot = game->fight.shots; slot < game->fight.shots + MOST_SHOTS; slot++) {
        if (!slot->speed)
            continue;
        /* A copy flies, since what it breaks may fire a shot into this very place. */
        const Shot before = *slot;
        Shot shot = before;
        bool flies = fly(game, &shot, cues);
        if (memcmp(slot, &before, sizeof before) == 0)
            *slot = flies ? shot : (Shot){0};
    }
    for (Arc *arc = game->arcs; arc < game->arcs + MOST_ARCS; arc++)
        arc->ticks -= arc->ticks > 0;
}
