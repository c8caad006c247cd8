/* A guardian, and the signs of what it is about to do. */
#include "art/breakout.h"
#include "engine/kit/boss_draw.h"
#include "games/breakout/draw.h"

static const Picture *const HEADS[STRATUM_COUNT] = {
    &breakout_guardian_king, &breakout_guardian_serpent, &breakout_guardian_tusk,
    &breakout_guardian_salamander, &breakout_guardian_heart};

static void warnings_draw(const Pit *pit, Scene *scene) {
    const Guardian *guardian = &pit->guardian;
    const Boss *boss = &guardian->boss;
    const BossMove *move = boss_move(boss, &BREAKOUT_GUARDIANS[pit->stratum]);
    Vec head = guardian->parts[0].at, mark = {guardian->aim, BREAKOUT_BAT_TOP};
    Fixed progress = boss->stage == BOSS_WARNING ? boss_progress(boss) : FIXED_ONE;
    if (breakout_guardian_does(pit, ACT_SLAM) || breakout_guardian_does(pit, ACT_LUNGE)) {
        warning_lane_draw(scene, vec(mark.x, FIXED(430)), mark, FIXED(76), progress);
    } else if (breakout_guardian_does(pit, ACT_GALE)) {
        for (int i = -1; i <= 1; i++)
            lettering_draw(scene, vec(pit_middle(pit) + i * FIXED(300), FIXED(640)),
                           (TextStyle){FIXED(30), INK_CYAN, ALIGN_CENTRE, true},
                           guardian->side < 0 ? GLYPH_LEFT GLYPH_LEFT GLYPH_LEFT
                                              : GLYPH_RIGHT GLYPH_RIGHT GLYPH_RIGHT);
    } else if (breakout_guardian_does(pit, ACT_DIVE)) {
        warning_circle_draw(scene, guardian->goal, FIXED(70), progress);
    } else if (boss->stage == BOSS_WARNING && move->action == ACT_SPIT) {
        warning_fan_draw(scene, head, FIXED(84), move->fan,
                         angle_of(mark.x - head.x, mark.y - head.y), progress);
    } else if (boss->stage == BOSS_WARNING && move->action == ACT_LOB) {
        breakout_orb_draw(scene, vec(head.x, head.y + FIXED(46)),
                          FIXED(8 + fixed_floor(10 * progress)));
    }
}

static void limb_draw(const Pit *pit, const GuardianPart *part, Tint tint, Scene *scene) {
    const Picture *picture = part->kind == PART_FIST        ? &breakout_guardian_fist
                             : pit->stratum == STRATUM_JADE ? &breakout_guardian_scale
                                                            : &breakout_guardian_shard;
    if (part->kind == PART_SHARD || part->kind == PART_MIRROR) /* Steel, as what cannot break is. */
        tint = (Tint){.color = RGB(0xb8c0d8), .amount = PERCENT(65)};
    scene_picture(scene, picture, (Placing){part->at, part->radius * 5 / 2}, tint);
}

/* The Serpent's bones show where its scales are gone. */
static void spine_draw(const Guardian *guardian, Scene *scene) {
    for (const GuardianPart *part = guardian->parts + 1; part->radius > 0; part++) {
        Vec along = vec_sub(part[-1].at, part->at);
        Placing placing = {vec_lerp(part->at, part[-1].at, PERCENT(35)), FIXED(66),
                           .angle = angle_of(along.x, along.y), .turn_steps = 16};
        scene_picture(scene, &breakout_guardian_bone, placing, UNTINTED);
    }
}

static void aura_sprite(Scene *scene, const void *look) {
    Fixed radius = *(const Fixed *)look;
    scene_glow(scene, ORIGIN, radius, RGB(0xffa030));
    scene_glow(scene, ORIGIN, radius, RGB(0xffffe0));
    scene_glow(scene, ORIGIN, radius, RGB(0xffd060));
    scene_ring(scene, ORIGIN, radius * 3 / 4, FIXED(4), RGB(0xfff0b0));
}

/* A crack for each phase that it has lost. */
static void cracks_sprite(Scene *scene, const void *phase) {
    static const Vec CRACK[] = {
        {FIXED(58), 0}, {FIXED(50), FIXED(7)}, {FIXED(42), -FIXED(5)}, {FIXED(32), FIXED(4)}};
    for (int32_t i = 0; i < 2 * *(const int32_t *)phase; i++) {
        Vec points[COUNT_OF(CRACK)];
        vec_place(points, CRACK, COUNT_OF(CRACK), ORIGIN, (Angle)(DEGREES(295) + i * DEGREES(205)),
                  FIXED_ONE);
        scene_path(scene, points, COUNT_OF(points), FIXED(5), KIT_DARK);
        scene_path(scene, points, COUNT_OF(points), FIXED(2), RGB(0xffe890));
    }
}

/* It rears up before an attack, recoils from a blow and shudders as it breaks. */
static Vec head_place(const Guardian *guardian) {
    const Boss *boss = &guardian->boss;
    Vec at = guardian->parts[0].at;
    if (boss->stage == BOSS_DYING || boss->stage == BOSS_CHANGING)
        at.x += (boss->ticks / 4 % 3 - 1) * FIXED(5);
    else if (glint_shows(boss->glint_ticks))
        at.y -= FIXED(10);
    else if (boss->stage == BOSS_WARNING)
        at.y -= FIXED(2) * int_min(boss->ticks, 8);
    return at;
}

/* The Salamander's three pools. */
static void pools_draw(const Pit *pit, Scene *scene) {
    scene_push_backdrop(scene);
    for (int i = -1; i <= 1; i++) {
        Vec at = {pit_middle(pit) + i * GUARDIAN_STRIDE, pit->guardian.home.y + FIXED(66)};
        scene_ellipse(scene, at, vec(FIXED(104), FIXED(26)), 0, RGB(0x40202c));
        scene_ellipse(scene, at, vec(FIXED(92), FIXED(18)), 0,
                      scene_radial(scene, at, FIXED(92),
                                   STOPS({0, RGB(0xffd060)}, {FIXED_ONE, RGB(0xc02810)})));
    }
    scene_pop(scene);
}

/* Its head falls in nine pieces. */
static void pieces_draw(const Pit *pit, Scene *scene) {
    const GuardianPart *head = pit->guardian.parts;
    Fixed width = head->radius * 13 / 5, side = width / 3;
    int32_t age = pit->phase_ticks;
    for (int i = 0; i < 9; i++) {
        Vec cut = {(i % 3 - 1) * side, (i / 3 - 1) * side};
        Vec at = vec_add(vec_add(head->at, cut),
                         vec(cut.x / 18 * age + (i * 5 % 3 - 1) * FIXED(age),
                             cut.y / 24 * age + (age - 14 - i * 7 % 9) * FIXED(age) / 4));
        scene_push(scene, box_around(at, side, side), box_around(cut, side, side));
        scene_picture(scene, HEADS[pit->stratum], (Placing){ORIGIN, width}, UNTINTED);
        scene_pop(scene);
    }
}

void breakout_guardian_draw(const Pit *pit, Scene *scene) {
    const Guardian *guardian = &pit->guardian;
    const Boss *boss = &guardian->boss;
    const GuardianPart *head = guardian->parts;
    if (pit->guarded && pit->phase == BREAKOUT_CLEARED && breakout_result_age(pit) < 0 &&
        !scene_reduced_effects(scene))
        pieces_draw(pit, scene);
    if (boss->stage == BOSS_ABSENT)
        return;
    if (pit->stratum == STRATUM_MAGMA)
        pools_draw(pit, scene);
    Tint tint = boss_tint(boss);
    if (boss->stage == BOSS_ARRIVING) /* It wakes out of the rock. */
        tint = (Tint){.color = KIT_DARK,
                      .amount = (3 - fixed_floor(4 * boss_progress(boss))) * PERCENT(28)};
    Fixed aura = head->radius * 19 / 10;
    if (boss_is_open(boss, &BREAKOUT_GUARDIANS[pit->stratum]))
        scene_sprite(scene, head->at, vec(aura, aura), aura_sprite, &aura, sizeof aura);
    if (pit->stratum == STRATUM_JADE && boss->stage != BOSS_DYING)
        spine_draw(guardian, scene);
    for (int i = GUARDIAN_MAX_PARTS - 1; i > 0; i--)
        if (guardian->parts[i].kind != PART_NONE)
            limb_draw(pit, &guardian->parts[i], boss->stage == BOSS_ARRIVING ? tint : UNTINTED,
                      scene);
    if (!breakout_guardian_is_submerged(pit)) {
        Vec at = scene_reduced_effects(scene) ? head->at : head_place(guardian);
        scene_picture(scene, HEADS[pit->stratum], (Placing){at, head->radius * 13 / 5}, tint);
        int32_t wounds = boss->phase + (boss->stage == BOSS_DYING ? boss->ticks / 25 : 0);
        if (wounds > 0)
            scene_sprite(scene, at, vec(FIXED(60), FIXED(60)), cracks_sprite, &wounds,
                         sizeof wounds);
    }
    if (pit->phase == BREAKOUT_PLAYING)
        warnings_draw(pit, scene);
}
