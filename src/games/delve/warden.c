/* The boss of each floor. Its body is the first foe; kit/boss.h times its moves. */
#include "engine/kit/boss_draw.h"
#include "engine/maths/easing.h"
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    RUN_LENGTH = FIXED(560),
    SLAM_RADIUS = FIXED(62),
    RAIN_RADIUS = FIXED(46),
    DIVE_RADIUS = FIXED(84),
    MARK_TICKS = 50,
    WEIGHTS_NEAR = FIXED(104),
    SWING = DEGREES(5) / 4,
    HAND_WARNING_TICKS = 60,
    HALT_TICKS = 60,
};

static const BossMove *move_now(const Delve *game) {
    return boss_move(&game->fight.warden.boss, &warden_plan(game)->boss);
}

bool delve_warden_is_doing(const Delve *game, Deed deed, BossStage stage) {
    return game->fight.warden.boss.stage == stage && move_now(game)->action == (int32_t)deed;
}

int32_t delve_weight_count(const Delve *game) {
    const Boss *boss = &game->fight.warden.boss;
    bool swings =
        warden_plan(game)->weights && boss->stage != BOSS_ABSENT && boss->stage != BOSS_DYING;
    return swings ? int_min(warden_plan(game)->weights + boss->phase, MOST_WEIGHTS) : 0;
}

Vec delve_weight_at(const Delve *game, int32_t weight, int32_t ticks_ahead) {
    const Warden *warden = &game->fight.warden;
    int32_t turn =
        warden->swing + ticks_ahead * SWING + weight * 65536 / int_max(delve_weight_count(game), 1);
    return vec_add(game->fight.foes[0].at, vec_polar((Angle)turn, warden->reach));
}

void delve_warden_start(Delve *game) {
    Warden *warden = &game->fight.warden;
    bool low = game->journey.entry == DIR_UP, central = warden_plan(game)->haunt >= HAUNT_DRIFTS;
    Vec at = vec(MIDDLE.x, MIDDLE.y + (central ? 0 : low ? 2 * TILE : -3 * TILE));
    delve_foe_add(game, FOE_WARDEN, at);
    game->fight.foes[0].stage = FOE_ROAMING;
    boss_start(&warden->boss, &warden_plan(game)->boss,
               by_difficulty(game, 80, 100, 120) * (100 + 85 * (game->seats - 1)) / 100);
    warden->mark = at;
    warden->reach = WEIGHTS_NEAR;
}

/* The lamplighters take turns to be its prey. */
static Vec prey_of(const Delve *game) {
    for (int32_t i = 0; i < game->seats; i++) {
        const Hero *hero = &game->heroes[(game->fight.warden.turn + i) % game->seats];
        if (hero->health > 0)
            return hero->at;
    }
    return MIDDLE;
}

static void warn(Delve *game, Cues *cues) {
    Warden *warden = &game->fight.warden;
    const Foe *body = game->fight.foes;
    warden->turn++;
    warden->from = body->at;
    warden->aim = angle_to(body->at, prey_of(game));
    Deed deed = (Deed)move_now(game)->action;
    if (deed == DEED_CHARGE || deed == DEED_SCORCH) {
        Box room = box_inset(DECK, body->radius - FIXED(4));
        Vec step = vec_polar((Angle)warden->aim, FIXED(8));
        warden->mark = body->at;
        while (box_contains(room, vec_add(warden->mark, step)) &&
               is_near(warden->mark, body->at, RUN_LENGTH))
            warden->mark = vec_add(warden->mark, step);
    } else if (deed == DEED_DIVE) {
        warden->mark = delve_on_deck(prey_of(game), body->radius);
        delve_mark_blast(game, warden->mark, DIVE_RADIUS, warden->boss.stage_ticks);
    }
    cues_add_at(cues, &DELVE_SOUNDS.foe_warn, body->at.x, -12);
}

static void sweep_hands(Delve *game) {
    const Warden *warden = &game->fight.warden;
    int32_t way = warden->turn % 4 < 2 ? 1 : -1,
            ticks = warden->boss.stage_ticks - HAND_WARNING_TICKS;
    Vec at = game->fight.foes[0].at;
    delve_hazard_add(game, (Hazard){HAZARD_BEAM, at, FIXED(640), HAND_WARNING_TICKS, ticks,
                                    warden->aim - way * DEGREES(50), way * DEGREES(2) / 3, 1});
    delve_hazard_add(game, (Hazard){HAZARD_BEAM, at, FIXED(250), HAND_WARNING_TICKS, ticks,
                                    warden->aim + way * DEGREES(110), -way * DEGREES(1) / 2, 1});
}

/* Every bullet hangs in the air, and then flies at the nearest lamplighter. */
static void halt(Delve *game, Cues *cues) {
    Fight *fight = &game->fight;
    for (Bullet *bullet = fight->bullets; bullet < fight->bullets + fight->bullet_count; bullet++) {
        Vec prey = game->heroes[delve_nearest_hero(game, bullet->at)].at;
        bullet->velocity =
            vec_polar(angle_to(bullet->at, prey), vec_length(bullet->velocity) * 3 / 2);
        bullet->wait_ticks = HALT_TICKS;
    }
    effects_ring(&game->effects, fight->foes[0].at, FIXED(300), INK_WHITE);
    cues_add(cues, &DELVE_SOUNDS.gong);
}

static void strike(Delve *game, Cues *cues) {
    Warden *warden = &game->fight.warden;
    const Foe *body = game->fight.foes;
    const BossMove *move = move_now(game);
    int32_t beat = warden->boss.beat;
    Vec prey = prey_of(game);
    switch ((Deed)move->action) {
    case DEED_SUMMON:
        delve_foe_hatch(game, warden_plan(game)->brood, body->at);
        break;
    case DEED_SLAM:
        for (const Hero *hero = game->heroes; hero < game->heroes + game->seats; hero++)
            if (hero->health > 0)
                delve_mark_blast(game, hero->at, SLAM_RADIUS, MARK_TICKS);
        break;
    case DEED_RAIN:
        prey = vec_add(prey, vec_polar((Angle)random_next(&game->rng), beat % 3 * FIXED(80)));
        delve_mark_blast(game, delve_on_deck(prey, TILE / 2), RAIN_RADIUS, MARK_TICKS);
        break;
    case DEED_TIDE:
        delve_send_tide(game, warden->turn / 2 % 2, random_range(&game->rng, 1, ROWS - 4), 3);
        break;
    case DEED_WAVE:
        delve_send_wave(game, body->at, 1);
        break;
    case DEED_GRID:
        delve_send_rail(game, prey, beat % 2);
        for (int32_t side = -1; side <= 1; side += 2)
            delve_send_rail(game, delve_on_deck(vec_add(prey, vec(side * 3 * TILE, 0)), TILE / 4),
                            true);
        break;
    case DEED_HANDS:
        if (beat == 0)
            sweep_hands(game);
        break;
    case DEED_HALT:
        halt(game, cues);
        break;
    default:
        break;
    }
    if (move->fan.apart && !move->fan.turn)
        warden->aim = angle_to(body->at, prey);
    if (beat > 0 || move->action != DEED_HANDS)
        delve_fire_fan(game, body, move->fan, beat, (Angle)warden->aim, cues);
}

/* Where it goes between its moves, and how fast. */
static Vec haunt_step(const Delve *game) {
    const Foe *body = game->fight.foes;
    int32_t turn = game->fight.warden.turn;
    Vec goal = MIDDLE, prey = prey_of(game);
    Fixed pace = FIXED(1);
    switch (warden_plan(game)->haunt) {
    case HAUNT_PERCHES:
        goal = vec(MIDDLE.x + (turn % 3 - 1) * 6 * TILE, DECK_Y + 2 * TILE);
        pace = FIXED(5);
        break;
    case HAUNT_SIDLES:
        goal = vec(prey.x, DECK_Y + 2 * TILE);
        pace = FIXED(2);
        break;
    case HAUNT_STALKS:
        goal = prey;
        break;
    case HAUNT_DRIFTS:
        goal.x += (turn % 3 - 1) * 5 * TILE;
        pace = FIXED(4);
        break;
    case HAUNT_HOURS:
        goal = vec_add(goal, vec_polar((Angle)(turn * DEGREES(150)), 2 * TILE));
        goal.x += 2 * (goal.x - MIDDLE.x);
        pace = FIXED(5);
        break;
    }
    Vec gap = vec_sub(delve_on_deck(goal, body->radius), body->at);
    return vec_within(gap, pace) ? gap : vec_with_length(gap, pace);
}

static void travel(Delve *game, Cues *cues) {
    Warden *warden = &game->fight.warden;
    const Boss *boss = &warden->boss;
    Foe *body = game->fight.foes;
    bool scorches = delve_warden_is_doing(game, DEED_SCORCH, BOSS_ACTING);
    bool rests = boss->stage == BOSS_RESTING;
    /* It hurts to the touch only while it acts, since nothing shows where else it will go. */
    body->stage = boss->stage == BOSS_ACTING ? FOE_ROAMING : FOE_RESTING;
    if (scorches || delve_warden_is_doing(game, DEED_CHARGE, BOSS_ACTING)) {
        body->at =
            vec_lerp(warden->from, warden->mark, FIXED_RATIO(boss->ticks + 1, boss->stage_ticks));
        if (scorches && boss->ticks % 3 == 0)
            delve_leave_fire(game, body->at);
        if (boss->ticks + 1 == boss->stage_ticks) {
            effects_strike(&game->effects, body->at, (Angle)warden->aim, FIXED(30), INK_YELLOW);
            cues_add_at(cues, &DELVE_SOUNDS.gates, body->at.x, 0);
        }
    } else if (delve_warden_is_doing(game, DEED_DIVE, BOSS_WARNING)) {
        body->at = vec_lerp(warden->from, warden->mark, fixed_ease(boss_progress(boss)));
    } else if ((rests && !move_now(game)->opens) || boss->stage == BOSS_CHANGING) {
        body->at = vec_add(body->at, haunt_step(game));
    }
    Fixed flung =
        delve_warden_is_doing(game, DEED_FLING, BOSS_ACTING) ? ease_pulse(boss_progress(boss)) : 0;
    if (game->fight.ticks % 2) { /* In jerks, as slow foes move. */
        warden->reach = fixed_lerp(WEIGHTS_NEAR, WEIGHTS_FAR, flung);
        warden->swing = (Angle)(warden->swing + 2 * SWING);
    }
    for (int32_t i = 0; boss_fights(boss) && i < delve_weight_count(game); i++)
        delve_hurt_within(game, delve_weight_at(game, i, 0), WEIGHT_RADIUS, cues);
}

static Scrap remains_of(const Delve *game, bool limb) {
    return (Scrap){game->fight.foes[0].at, .source = FOE_WARDEN + 2 * game->journey.floor + limb,
                   .piece = WHOLE_SCRAP, .width = BOSS_WIDTH};
}

static void lose_limb(Delve *game, int32_t side, Cues *cues) {
    Scrap limb = remains_of(game, true);
    limb.from.x += side * BOSS_WIDTH / 3;
    limb.width *= side;
    delve_scrap_add(&game->scraps, limb, side < 0 ? DEGREES(170) : DEGREES(10), 3 * TILE);
    effects_explode(&game->effects, limb.from, FIXED(44), warden_plan(game)->boss.ink);
    cues_add_at(cues, &DELVE_SOUNDS.blast, limb.from.x, -5);
}

static void die(Delve *game, Cues *cues) {
    Foe *body = game->fight.foes;
    body->stage = FOE_ABSENT;
    game->journey.feats[FEAT_BOSSES]++;
    game->journey.feats[FEAT_CLEAN_BOSSES] += !game->fight.marred;
    delve_drop(game, PICKUP_COG, body->at, 8 + 4 * game->seats);
    scars_add(&game->scars, (Scar){body->at, {FIXED(80), FIXED(56)}, 0, SCAR_SCORCH});
    effects_clear(&game->effects);
    delve_shatter(&game->scraps, remains_of(game, false), 4, DEGREES(90));
    for (int32_t i = 0; i < 5; i++)
        effects_explode(&game->effects,
                        vec_add(body->at, vec_polar((Angle)(i * DEGREES(72)), FIXED(74))),
                        FIXED(60), warden_plan(game)->boss.ink);
    effects_ring(&game->effects, body->at, FIXED(420), INK_WHITE);
    hit_stop_start(&game->stop, 5);
    cues_add(cues, &DELVE_SOUNDS.boss_down);
}

void delve_warden_step(Delve *game, Cues *cues) {
    Boss *boss = &game->fight.warden.boss;
    const BossPlan *plan = &warden_plan(game)->boss;
    const Foe *body = game->fight.foes;
    if (boss->stage == BOSS_ABSENT || (game->fight.frozen_ticks > 0 && boss_fights(boss)))
        return;
    /* On hard it is quicker to recover, and frost makes it slower. */
    if (boss->stage == BOSS_RESTING && game->fight.ticks % 4 == 0)
        boss->ticks +=
            (game->difficulty == DIFFICULTY_HARD) - (body->chill_ticks > 0 && boss->ticks > 0);
    BossEvent event = boss_step(boss, plan);
    boss_spectacle(boss, plan, &game->effects, cues,
                   box_around(body->at, 2 * body->radius, 2 * body->radius));
    if (boss->stage == BOSS_DYING && boss->ticks % LIMB_LOST_TICKS == 0 &&
        boss->ticks <= 2 * LIMB_LOST_TICKS)
        lose_limb(game, boss->ticks == LIMB_LOST_TICKS ? -1 : 1, cues);
    if (event == BOSS_WARNS)
        warn(game, cues);
    else if (event == BOSS_STRIKES)
        strike(game, cues);
    else if (event == BOSS_GONE)
        die(game, cues);
    if (boss->stage != BOSS_ABSENT)
        travel(game, cues);
}

void delve_warden_hurt(Delve *game, Blow blow, Cues *cues) {
    Fight *fight = &game->fight;
    BossHurt hurt =
        boss_hit(&fight->warden.boss, &warden_plan(game)->boss, blow.damage, blow.on_core);
    if (hurt == BOSS_HURT_BADLY || (hurt == BOSS_UNHURT && blow.knock))
        cues_add_at(cues, hurt == BOSS_UNHURT ? &DELVE_SOUNDS.clang : &DELVE_SOUNDS.core,
                    fight->foes[0].at.x, 0);
    if (hurt < BOSS_PHASE_BROKEN)
        return;
    hit_stop_start(&game->stop, 5);
    delve_dangers_clear(game);
    for (Foe *foe = fight->foes + 1; hurt == BOSS_KILLED && foe < fight->foes + MOST_FOES; foe++) {
        if (foe->stage != FOE_ABSENT)
            effects_explode(&game->effects, foe->at, foe->radius, DELVE_FOES[foe->kind].color);
        foe->stage = FOE_ABSENT;
    }
}
