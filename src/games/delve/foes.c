/* How foes arrive, move, are hurt and break. foe_attacks.c has what they do to a lamplighter. */
#include "engine/kit/seats.h"
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    MOST_WALL_RADIUS = FIXED(17), /* Any foe fits through a gap of one tile. */
    MOST_KNOCK = FIXED(12),
    HURLED_SPEED = FIXED(4), /* Knocked faster than this, a pit's edge does not stop it. */
    SAFE_DISTANCE = FIXED(170),
    KEEP_OFF_NEAR = FIXED(190),
    KEEP_OFF_FAR = FIXED(300),
    JERK = FIXED_RATIO(5, 2),
    BOSS_JERK = FIXED(7),
    CROWD = 9,
    BRITTLE_PERCENT = 12,
    MANY_PARTICLES = 12,
    BURN_GAP_TICKS = 20,
    FIRE_GAP_TICKS = 34,
    PATH_GAP_TICKS = 12,
    KILL_CHARGE_TICKS = 40,
    OIL_FOR_A_HEART = 18,
    POINTS_FOR_A_COST = 10,
};

Foe *delve_foe_add(Delve *game, FoeKind kind, Vec at) {
    const FoePlan *plan = &DELVE_FOES[kind];
    int32_t percent = game->party ? 100 : DELVE_FLOORS[game->journey.floor].health_percent;
    int32_t health =
        percent_more(plan->health * percent / 100,
                     by_difficulty(game, -15, 0, 15) + (game->party ? 25 : 50) * (game->seats - 1));
    /* The first place is the boss's. */
    for (Foe *foe = game->fight.foes + (kind != FOE_WARDEN); foe < game->fight.foes + MOST_FOES;
         foe++) {
        if (foe->stage != FOE_ABSENT)
            continue;
        *foe = (Foe){
            FOE_ARRIVING, ARRIVAL_TICKS,    (int32_t)kind,         at,
            .shown = at,  .health = health, .full_health = health, .radius = FIXED(plan->radius)};
        foe->heading = (Angle)(DEGREES(45) + DEGREES(90) * random_range(&game->rng, 0, 3));
        foe->age = random_range(&game->rng, 0, 255);
        return foe;
    }
    return NULL;
}

void delve_foe_hatch(Delve *game, FoeKind kind, Vec near) {
    Vec at = vec_add(near, vec_polar((Angle)random_next(&game->rng), FIXED(64)));
    Foe *foe = delve_foe_count(game) < CROWD
                   ? delve_foe_add(game, kind, delve_floor_near(&game->fight.deck, at))
                   : NULL;
    if (foe)
        foe->brood = true;
}

Vec delve_free_spot(Delve *game) {
    Vec at = MIDDLE;
    for (int tries = 0; tries < 40; tries++) {
        int32_t cell = random_range(&game->rng, 0, CELLS - 1);
        at = cell_middle(cell_at(cell % COLUMNS, cell / COLUMNS));
        bool free = game->fight.deck.tiles[cell] == TILE_FLOOR &&
                    !is_near(game->heroes[delve_nearest_hero(game, at)].at, at, SAFE_DISTANCE);
        for (const Foe *foe = game->fight.foes; free && foe < game->fight.foes + MOST_FOES; foe++)
            free = foe->stage == FOE_ABSENT || !is_near(foe->at, at, TILE);
        if (free)
            break;
    }
    return delve_floor_near(&game->fight.deck, at);
}

bool delve_foe_is_solid(const Delve *game, const Foe *foe) {
    if (foe->stage <= FOE_ARRIVING)
        return false;
    if (foe->kind == FOE_WARDEN)
        return boss_fights(&game->fight.warden.boss) &&
               !delve_warden_is_doing(game, DEED_DIVE, BOSS_WARNING);
    return foe->stage != FOE_ATTACKING || DELVE_FOES[foe->kind].attack != ATTACK_LEAP;
}

int32_t delve_nearest_foe(const Delve *game, Vec at, Fixed reach, uint32_t spared) {
    int32_t nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < MOST_FOES; i++) {
        const Foe *foe = &game->fight.foes[i];
        if (foe->stage == FOE_ABSENT)
            continue;
        Vec gap = vec_sub(foe->at, at);
        if (vec_within(gap, reach + foe->radius) && vec_dot(gap, gap) < least &&
            !(spared >> i & 1) && delve_foe_is_solid(game, foe)) {
            least = vec_dot(gap, gap);
            nearest = i;
        }
    }
    return nearest;
}

int32_t delve_foe_count(const Delve *game) {
    int32_t count = 0;
    for (int i = 0; i < MOST_FOES; i++)
        count += game->fight.foes[i].stage != FOE_ABSENT;
    return count;
}

static void leave_remains(Delve *game, const Foe *foe, Cues *cues) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    for (int32_t i = 0; plan->habits & HABIT_SPLITS && !foe->brood && i < 3; i++) {
        Foe *drop = delve_foe_add(game, (FoeKind)foe->kind, foe->at);
        if (!drop)
            break;
        drop->stage = FOE_RESTING;
        drop->brood = true;
        drop->radius = drop->radius * 3 / 5;
        drop->health = drop->full_health = drop->health / 3;
        drop->knock = vec_polar((Angle)(foe->heading + DEGREES(120) * i + DEGREES(60)), FIXED(3));
    }
    for (int32_t i = 0; plan->habits & HABIT_SHATTERS && i < plan->fan.count; i++)
        delve_bullet_add(game,
                         vec_add(foe->at, vec_scale(fan_velocity(plan->fan, i, 0, 0), FIXED(7))),
                         fan_velocity(plan->fan, i, 0, 0), WARNING_TICKS);
    if (plan->attack == ATTACK_BURST && foe->stage != FOE_WARNING && foe->stage != FOE_ATTACKING)
        delve_hazard_add(game, (Hazard){HAZARD_KEG, foe->at, SQUIB_RADIUS, WARNING_TICKS, 1});
    cues_add_at(cues, &DELVE_SOUNDS.foe_down, foe->at.x,
                chain_semitones(&game->chain, CHAIN_MINOR) % 12);
}

static void reward(Delve *game, const Foe *foe, Cues *cues) {
    Hero *hero = &game->heroes[foe->seat];
    int32_t worth = DELVE_FOES[foe->kind].cost * (foe->champion ? 4 : 1);
    int32_t hundredths = percent_more(worth * (game->party ? 100 : 22), hero->traits[TRAIT_GREED]);
    delve_drop(game, PICKUP_COG, foe->at, (hundredths + random_range(&game->rng, 0, 99)) / 100);
    delve_hero_charge(hero, KILL_CHARGE_TICKS);
    game->journey.feats[FEAT_FOES]++;
    if (!game->party)
        delve_award(game, worth * POINTS_FOR_A_COST, foe->at, NULL);
    hero->oil = int_min(hero->oil + hero->traits[TRAIT_OIL], 2 * OIL_FOR_A_HEART);
    if (hero->oil >= OIL_FOR_A_HEART && hero->health > 0 &&
        hero->health < delve_most_health(game, hero)) {
        hero->oil -= OIL_FOR_A_HEART;
        delve_hero_mend(game, hero, 1);
        effects_sparkle(&game->effects, hero->at, FIXED(20), INK_GREEN);
        cues_add_at(cues, &DELVE_SOUNDS.heart, hero->at.x, 0);
    }
}

static void burst(Delve *game, const Foe *foe) {
    Effects *effects = &game->effects;
    Color color = DELVE_FOES[foe->kind].color;
    bool busy = is_crowded(game) || effects->particle_count >= MANY_PARTICLES;
    bool last = game->fight.waves_left == 0 && delve_foe_count(game) == 0;
    delve_shatter(&game->scraps, (Scrap){foe->at, .source = foe->kind, .width = 3 * foe->radius},
                  is_crowded(game) ? 2 : 4, (Angle)foe->struck_along);
    effects_flash(effects, foe->at, foe->radius * (busy ? 3 : 5) / 2, RGB(0xffd890));
    effects_burst(effects, (Burst){foe->at, .speed = FIXED(6), .size = FIXED(4), .color = color,
                                   .count = busy ? 3 : 9, .kind = PARTICLE_SPARK, .ticks = 20});
    if (!busy)
        effects_burst(effects, (Burst){foe->at, .speed = FIXED(1), .size = foe->radius * 3 / 2,
                                       .color = color_light(RGB(0xff8a38)), .count = 3,
                                       .kind = PARTICLE_SMOKE, .ticks = 18});
    if (foe->champion || last)
        effects_explode(effects, foe->at, 2 * foe->radius, color);
    if (foe->kind == FOE_SLUDGE && tile_under(&game->fight.deck, foe->at) == TILE_FLOOR)
        scars_add(&game->scars, (Scar){foe->at,
                                       {foe->radius, foe->radius * 2 / 3},
                                       color_dim(color, FIXED_RATIO(3, 5)),
                                       SCAR_SPLAT});
    if (foe->champion || last || game->seats == 1)
        hit_stop_start(&game->stop, foe->champion || last ? 5 : 2);
}

void delve_foe_break(Delve *game, Foe *foe, Cues *cues) {
    const Foe broken = *foe;
    foe->stage = FOE_ABSENT;
    for (Hazard *hazard = game->fight.hazards; hazard < game->fight.hazards + MOST_HAZARDS;
         hazard++)
        if (hazard->owner == foe - game->fight.foes + 1)
            hazard->kind = HAZARD_NONE;
    chain_add(&game->chain, 90);
    burst(game, &broken);
    if (!broken.brood)
        reward(game, &broken, cues);
    delve_shoot_ring(game, broken.seat, broken.at, game->heroes[broken.seat].traits[TRAIT_SHRAPNEL],
                     broken.brood ? 50 : 130);
    leave_remains(game, &broken, cues);
}

void delve_foe_hurt(Delve *game, Foe *foe, Blow blow, Cues *cues) {
    if (foe->stage == FOE_ABSENT)
        return;
    foe->seat = blow.seat;
    foe->struck_along = blow.knock ? blow.heading : angle_to(game->heroes[blow.seat].at, foe->at);
    if (foe->glint_ticks == 0 || blow.knock)
        cues_add_at(cues, &DELVE_SOUNDS.hit, foe->at.x, 0);
    foe->glint_ticks = glint_strike(foe->glint_ticks);
    blow.damage = percent_more(blow.damage, (foe->chill_ticks > 0) * foe->chill * BRITTLE_PERCENT);
    if (foe->kind == FOE_WARDEN) {
        delve_warden_hurt(game, blow, cues);
        return;
    }
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    /* One that is about to attack stays where its warning says. */
    bool braced = foe->stage == FOE_WARNING || foe->stage == FOE_ATTACKING;
    if (!(plan->habits & HABIT_HEAVY) && !braced)
        foe->knock = vec_add(foe->knock, vec_polar(blow.heading, blow.knock / (1 + foe->champion)));
    if (!vec_within(foe->knock, MOST_KNOCK))
        foe->knock = vec_with_length(foe->knock, MOST_KNOCK);
    bool dazed = foe->stage == FOE_RESTING && plan->attack == ATTACK_CHARGE;
    foe->health -= blow.damage * (dazed ? 2 : 1);
    if (foe->health <= 0)
        delve_foe_break(game, foe, cues);
}

static Vec way_to_hero(const Delve *game, const Foe *foe, int32_t seat) {
    Vec goal = game->heroes[seat].at;
    if (!is_near(goal, foe->at, TILE * 5 / 4))
        goal = delve_way_down(&game->fight.deck, game->fight.distances[seat], foe->at);
    return vec_sub(goal, foe->at);
}

static Vec way_of(const Delve *game, const Foe *foe) {
    int32_t seat = delve_nearest_hero(game, foe->at);
    Vec gap = vec_sub(game->heroes[seat].at, foe->at);
    switch (DELVE_FOES[foe->kind].gait) {
    case GAIT_FLUTTER:
        return vec_rotate(gap, (Angle)(fixed_sin((Angle)(foe->age % 96 * 683)) / 5));
    case GAIT_REBOUND:
        return vec_polar((Angle)foe->heading, FIXED(8));
    case GAIT_KEEP_OFF:
        if (!vec_within(gap, KEEP_OFF_FAR) || !foe->sees)
            return way_to_hero(game, foe, seat);
        return vec_within(gap, KEEP_OFF_NEAR) ? vec(-gap.x, -gap.y) : vec(0, 0);
    default:
        return way_to_hero(game, foe, seat);
    }
}

static Vec elbow_room(const Delve *game, const Foe *foe) {
    Vec push = {0, 0};
    for (const Foe *other = game->fight.foes; other < game->fight.foes + MOST_FOES; other++) {
        if (other->stage <= FOE_ARRIVING || other == foe)
            continue;
        Vec gap = vec_sub(foe->at, other->at);
        if (vec_within(gap, foe->radius + other->radius))
            push = vec_add(push, vec(int_sign(gap.x) * FIXED_ONE / 2, (gap.y ? int_sign(gap.y)
                                                                       : other < foe ? 1
                                                                                     : -1) *
                                                                          FIXED_ONE / 2));
    }
    return push;
}

static void rebound(Foe *foe, Vec wanted, Vec got) {
    if (int_abs(got.x - wanted.x) > FIXED_ONE / 4)
        foe->heading = (Angle)(DEGREES(180) - foe->heading);
    if (int_abs(got.y - wanted.y) > FIXED_ONE / 4)
        foe->heading = (Angle)-foe->heading;
}

static void move(Delve *game, Foe *foe, Cues *cues) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    const Deck *deck = &game->fight.deck;
    Vec step = foe->knock;
    foe->hurled =
        (step.x || step.y) && !foe->champion && (foe->hurled || !vec_within(step, HURLED_SPEED));
    foe->knock = vec_within(step, FIXED_ONE / 4) ? vec(0, 0) : vec_scale(step, FIXED_RATIO(4, 5));
    if (foe->stage == FOE_ROAMING && plan->gait != GAIT_STAND) {
        int32_t more = by_difficulty(game, -18, 0, 15) + (foe->radius < FIXED(plan->radius)) * 70 -
                       (foe->chill_ticks > 0) * (15 + 20 * foe->chill);
        Fixed pace = percent_more(FIXED_RATIO(plan->pace, 100), more);
        step = vec_add(step, vec_with_length(way_of(game, foe), pace));
        if (plan->gait != GAIT_REBOUND)
            step = vec_add(step, elbow_room(game, foe));
    }
    if (!step.x && !step.y)
        return;
    Vec wanted = vec_add(foe->at, step);
    if (plan->gait == GAIT_FLUTTER) {
        foe->at = delve_on_deck(wanted, foe->radius);
        return;
    }
    foe->at = delve_slide(deck, foe->at, step, int_min(foe->radius, MOST_WALL_RADIUS), foe->hurled);
    if (plan->gait == GAIT_REBOUND)
        rebound(foe, wanted, foe->at);
    if (tile_under(deck, foe->at) == TILE_PIT)
        delve_foe_break(game, foe, cues);
}

static void suffer(Delve *game, Foe *foe, Cues *cues) {
    foe->glint_ticks -= foe->glint_ticks > 0;
    foe->chill_ticks -= foe->chill_ticks > 0;
    if (foe->burn_ticks == 0)
        return;
    foe->burn_ticks--;
    if (game->fight.ticks % BURN_GAP_TICKS == 0 && delve_foe_is_solid(game, foe))
        delve_foe_hurt(game, foe, (Blow){foe->seat, foe->burn_damage}, cues);
}

static void find_paths(Delve *game) {
    Fight *fight = &game->fight;
    int32_t seat = fight->ticks % PATH_GAP_TICKS;
    if (seat < game->seats && delve_foe_count(game) > (fight->foes[0].stage != FOE_ABSENT))
        grid_distances(DECK_GRID, fight->deck.closed,
                       cell_under(delve_on_deck(game->heroes[seat].at, FIXED_ONE)),
                       fight->distances[seat]);
}

void delve_foes_step(Delve *game, Cues *cues) {
    Fight *fight = &game->fight;
    find_paths(game);
    for (Foe *foe = fight->foes; foe < fight->foes + MOST_FOES; foe++) {
        if (foe->stage != FOE_ABSENT)
            suffer(game, foe, cues);
        if (foe->stage == FOE_ABSENT || fight->frozen_ticks > 0)
            continue;
        foe->age++;
        if (foe->kind != FOE_WARDEN) {
            move(game, foe, cues);
            if (foe->stage != FOE_ABSENT)
                delve_foe_think(game, foe, cues);
        }
        int32_t jerk_ticks = foe->kind == FOE_WARDEN ? 4 : 2;
        if (foe->age % jerk_ticks == 0 ||
            !is_near(foe->shown, foe->at, foe->kind == FOE_WARDEN ? BOSS_JERK : JERK))
            foe->shown = foe->at;
        if (!delve_foe_is_solid(game, foe))
            continue;
        if (DELVE_FOES[foe->kind].habits & HABIT_TRAILS_FIRE && foe->age % FIRE_GAP_TICKS == 0)
            delve_leave_fire(game, foe->at);
        if (foe->stage != FOE_RESTING)
            delve_hurt_within(game, foe->at, foe->radius * 7 / 8, cues);
    }
}
