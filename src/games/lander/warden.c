/* The two bosses. The Corsair roams the sky, bombs and rams. The Heart hangs in its cave, and fills
 * it with patterns that rock gives cover from. */
#include "engine/kit/boss_draw.h"
#include "games/lander/sortie.h"
#include "games/lander/sounds.h"

enum {
    WAKING_REACH = FIXED(330),
    ROAM = FIXED(260),
    ROAM_TICKS = 1100,
    CRUISE_SPEED = HUNDREDTHS(130),
    RAM_SPEED = FIXED(4),
    BOMB_GRAVITY = HUNDREDTHS(2),
    MOST_MINES = 4,
    SHUDDER_TICKS = 55,
    FALL_GRAVITY = HUNDREDTHS(11), /* It must reach the ground before its death has played. */
    PHASE_POINTS = 500,
    KILL_POINTS = 3000,
};

static const Box RAMMING_GROUND = {FIXED(70), FIXED(50), FIELD_WIDTH - FIXED(140), FIELD_HEIGHT};

// clang-format off
static const BossPlan PLANS[] = {
    [WARDEN_CORSAIR] = {"THE CORSAIR", RGB(0xff5078), {
        {.health = 55, .moves = {
            {WARDEN_FAN, 45, 2, 40, 70, .fan = {3, DEGREES(24), HUNDREDTHS(150), true}},
            {WARDEN_BOMBS, 45, 5, 26, 130, true, {1, 0, HUNDREDTHS(40), .heading = DEGREES(90)}}}},
        {.health = 60, .moves = {
            {WARDEN_RAM, 70, 1, 60, 130, true},
            {WARDEN_FAN, 45, 2, 45, 60, .fan = {5, DEGREES(26), HUNDREDTHS(150), true}}}},
        {.health = 45, .armoured = true, .moves = {
            {WARDEN_MINES, 45, 2, 30, 40},
            {WARDEN_BOMBS, 45, 4, 34, 60, .fan = {3, DEGREES(70), HUNDREDTHS(120), .heading = DEGREES(270)}},
            {WARDEN_RAM, 60, 1, 60, 170, true}}}}},
    [WARDEN_HEART] = {"THE HEART", RGB(0xff8a30), {
        {.health = 45, .armoured = true, .moves = {
            {WARDEN_FAN, 60, 3, 55, 150, true, {9, 0, HUNDREDTHS(105), .turn = DEGREES(20)}}}},
        {.health = 50, .armoured = true, .moves = {
            {WARDEN_MINES, 45, 2, 30, 30},
            {WARDEN_FAN, 45, 14, 15, 160, true, {2, 0, HUNDREDTHS(115), .turn = DEGREES(27)}}}},
        {.health = 70, .moves = {
            {WARDEN_FAN, 45, 3, 22, 40, .fan = {1, 0, HUNDREDTHS(200), true}},
            {WARDEN_FAN, 45, 8, 24, 130, true, {4, 0, HUNDREDTHS(110), .turn = -DEGREES(17)}}}}}},
};
// clang-format on

const BossPlan *lander_warden_plan(const Sortie *sortie) {
    return &PLANS[sortie_site(sortie)->warden];
}

Fixed lander_warden_radius(const Sortie *sortie) {
    return FIXED(sortie_site(sortie)->warden == WARDEN_HEART ? 48 : 36);
}

bool lander_is_guarded(const Sortie *sortie) {
    return sortie_site(sortie)->warden != WARDEN_NONE && !sortie->warden.beaten;
}

static void lay_mine(Sortie *sortie) {
    int32_t mines = 0;
    for (int32_t i = 0; i < sortie->thing_count; i++)
        mines += sortie->things[i].kind == THING_MINE;
    Angle way =
        (Angle)(sortie->warden.aim + (sortie->warden.boss.beat % 2 ? DEGREES(50) : -DEGREES(50)));
    if (mines < MOST_MINES)
        lander_add_thing(sortie, THING_MINE, vec_add(sortie->warden.at, vec_polar(way, FIXED(70))));
}

static void strike(Sortie *sortie, const BossMove *move, Cues *cues) {
    const Warden *warden = &sortie->warden;
    if (move->action == WARDEN_MINES)
        lay_mine(sortie);
    for (int32_t i = 0; i < move->fan.count; i++) {
        Vec velocity = vec_scale(fan_velocity(move->fan, i, warden->boss.beat, (Angle)warden->aim),
                                 HUNDREDTHS(sortie_terms(sortie)->danger_percent + 100) / 2);
        lander_add_shot(
            sortie,
            (Shot){vec_add(warden->at, vec_with_length(velocity, lander_warden_radius(sortie))),
                   velocity, 360, NOBODY, move->action == WARDEN_BOMBS ? BOMB_GRAVITY : 0});
    }
    cues_add_at(cues,
                move->action == WARDEN_RAM ? &LANDER_SOUNDS.meteor : &LANDER_SOUNDS.enemy_fire,
                warden->at.x, -5);
}

static void roam(Sortie *sortie, const BossMove *move) {
    Warden *warden = &sortie->warden;
    BossStage stage = warden->boss.stage;
    if (move->action == WARDEN_RAM && stage == BOSS_ACTING) {
        Vec next = vec_add(warden->at, vec_polar((Angle)warden->aim, RAM_SPEED));
        if (box_contains(RAMMING_GROUND, next) &&
            !lander_in_rock(
                sortie_site(sortie),
                vec_add(next, vec_polar((Angle)warden->aim, lander_warden_radius(sortie)))))
            warden->at = next;
    } else if (stage != BOSS_WARNING && !boss_is_open(&warden->boss, lander_warden_plan(sortie))) {
        Angle turn = (Angle)(++warden->ticks % ROAM_TICKS * 65536 / ROAM_TICKS);
        Vec gap = vec_sub(vec(warden->home.x + fixed_mul(ROAM, fixed_sin(turn)), warden->home.y),
                          warden->at);
        warden->at = vec_add(
            warden->at, vec_within(gap, CRUISE_SPEED) ? gap : vec_with_length(gap, CRUISE_SPEED));
    }
}

static void fall(Sortie *sortie, Cues *cues) {
    Warden *warden = &sortie->warden;
    int32_t ticks = warden->boss.ticks - SHUDDER_TICKS;
    if (warden->grounded || ticks < 0)
        return;
    warden->at.y += ticks * FALL_GRAVITY;
    if (sortie_site(sortie)->warden == WARDEN_HEART)
        warden->at.x -= HUNDREDTHS(130); /* Clear of the pad that its core lies on. */
    warden->tilt = int_min(ticks / 8, 6) * DEGREES(4);
    effects_burst(&sortie->effects, (Burst){warden->at, .speed = FIXED(1), .size = FIXED(34),
                                            .color = ticks % 2 ? RGB(0xff9838) : RGB(0x403848),
                                            .count = 1, PARTICLE_SMOKE, .ticks = 50});
    Vec keel = vec(warden->at.x, warden->at.y + FIXED(14));
    if (!lander_in_rock(sortie_site(sortie), keel) && keel.y < sortie->lava_y)
        return;
    warden->grounded = true;
    for (int32_t side = -1; side <= 1; side++) {
        Vec at = vec(keel.x + side * FIXED(46), keel.y);
        lander_blow_up(&sortie->effects, at, FIXED(side ? 26 : 44),
                       lander_warden_plan(sortie)->ink);
        lander_raise_dust(&sortie->effects, at, FIXED_ONE, FIXED(2), sortie_world(sortie)->dust);
    }
    scars_add(&sortie->scars,
              (Scar){vec(keel.x, keel.y + FIXED(22)), {FIXED(56), FIXED(24)}, .kind = SCAR_SCORCH});
    cues_add_at(cues, &LANDER_SOUNDS.crash, keel.x, -5);
}

static void repel_ships(Sortie *sortie, Cues *cues) {
    for (int32_t seat = 0; seat < sortie->seats; seat++) {
        Ship *ship = &sortie->ships[seat];
        Vec out = vec_sub(ship->at, sortie->warden.at);
        if (ship->phase == SHIP_FLYING &&
            vec_within(out, lander_warden_radius(sortie) + SHIP_RADIUS / 2)) {
            ship->velocity = vec_with_length(out, HUNDREDTHS(130));
            lander_hurt(sortie, seat, cues);
        }
    }
}

void lander_warden_step(Sortie *sortie, Cues *cues) {
    Warden *warden = &sortie->warden;
    if (!lander_is_guarded(sortie))
        return;
    const BossPlan *plan = lander_warden_plan(sortie);
    if (warden->boss.stage == BOSS_ABSENT) {
        if (!lander_ship_in_sight(sortie, warden->at, WAKING_REACH))
            return;
        boss_start(&warden->boss, plan,
                   sortie_terms(sortie)->danger_percent * (1 + sortie->seats) / 2);
    }
    BossEvent event = boss_step(&warden->boss, plan);
    boss_spectacle(
        &warden->boss, plan, &sortie->effects, cues,
        box_around(warden->at, 3 * lander_warden_radius(sortie), 2 * lander_warden_radius(sortie)));
    if (event == BOSS_GONE) {
        warden->beaten = true;
        lander_award(sortie, KILL_POINTS, warden->at);
        cues_add(cues, &LANDER_SOUNDS.triumph);
        return;
    }
    const BossMove *move = boss_move(&warden->boss, plan);
    const Ship *ship =
        event == BOSS_WARNS ? lander_ship_in_sight(sortie, warden->at, FIELD_WIDTH) : NULL;
    if (ship) {
        warden->aim = angle_of(ship->at.x - warden->at.x, ship->at.y - warden->at.y);
        cues_add_at(cues, &LANDER_SOUNDS.alert, warden->at.x, -12);
    }
    if (event == BOSS_STRIKES)
        strike(sortie, move, cues);
    if (warden->boss.stage == BOSS_DYING)
        fall(sortie, cues);
    else if (sortie_site(sortie)->warden == WARDEN_CORSAIR)
        roam(sortie, move);
    if (boss_fights(&warden->boss))
        repel_ships(sortie, cues);
}

void lander_warden_hit(Sortie *sortie, const Shot *shot, Cues *cues) {
    BossHurt hurt = boss_hit(&sortie->warden.boss, lander_warden_plan(sortie), 1, true);
    cues_add_at(cues, hurt == BOSS_UNHURT ? &LANDER_SOUNDS.bump : &LANDER_SOUNDS.hit, shot->at.x,
                hurt == BOSS_HURT ? 0 : 7);
    if (hurt < BOSS_PHASE_BROKEN)
        return;
    lander_award(sortie, PHASE_POINTS, shot->at);
    effects_stop_picture(&sortie->effects, 5);
    for (Shot *other = sortie->shots; other < sortie->shots + MAX_SHOTS; other++)
        other->ticks_left = 0;
}
