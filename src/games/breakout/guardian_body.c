/* The parts of each guardian, and where they are. */
#include "engine/base/memory.h"
#include "engine/maths/easing.h"
#include "games/breakout/breakout.h"

enum {
    HEAD_RADIUS = FIXED(94),
    SERPENT_SCALES = 8,
    SCALE_GAP_TICKS = 13,
    MIRROR_PHASE = 2,
    MIRROR_PARTS = 5,
    MIRROR_Y = FIXED(365),
    MIRROR_SPEED = FIXED(4),
    STRIDE_SPEED = FIXED(15),
};

static void parts_add(Guardian *guardian, PartKind kind, int32_t count, Fixed radius) {
    for (int i = 1; i <= count; i++)
        guardian->parts[i] = (GuardianPart){kind, guardian->home, radius};
}

void breakout_guardian_grow(Pit *pit) {
    Guardian *guardian = &pit->guardian;
    int32_t phase = guardian->boss.phase;
    memset(guardian->parts, 0, sizeof guardian->parts);
    guardian->parts[0] = (GuardianPart){PART_HEAD, guardian->home,
                                        pit->stratum == STRATUM_JADE ? FIXED(58) : HEAD_RADIUS};
    if (pit->stratum == STRATUM_SANDSTONE)
        parts_add(guardian, PART_FIST, 2, FIXED(42));
    else if (pit->stratum == STRATUM_JADE)
        parts_add(guardian, PART_SCALE, SERPENT_SCALES, FIXED(30));
    else if (pit->stratum == STRATUM_CRYSTAL && phase == MIRROR_PHASE)
        parts_add(guardian, PART_MIRROR, MIRROR_PARTS, FIXED(18));
    else if (pit->stratum == STRATUM_CRYSTAL)
        parts_add(guardian, phase ? PART_SHARD : PART_SCALE, phase ? 4 : 8, FIXED(24));
}

/* Returns how far out a blow is: 0 at rest, and FIXED_ONE as it lands, half way through. */
static Fixed blow_share(const Boss *boss) {
    if (boss->stage != BOSS_ACTING)
        return 0;
    return ease_in(FIXED_ONE - int_abs(2 * boss_progress(boss) - FIXED_ONE));
}

static void fists_pose(Pit *pit) {
    Guardian *guardian = &pit->guardian;
    for (int side = -1; side <= 1; side += 2) {
        GuardianPart *fist = &guardian->parts[side < 0 ? 1 : 2];
        bool slams = breakout_guardian_does(pit, ACT_SLAM) && side == guardian->side;
        Fixed rest_y = guardian->home.y + FIXED(50);
        fist->at.x = int_approach(
            fist->at.x, slams ? guardian->aim : guardian->home.x + side * FIXED(165), FIXED(18));
        fist->at.y =
            slams ? fixed_lerp(rest_y, BREAKOUT_BAT_TOP - FIXED(16), blow_share(&guardian->boss))
                  : int_approach(fist->at.y, rest_y, FIXED(18));
    }
}

/* It swims a figure of eight, and lies still while it is open. */
static void serpent_pose(Pit *pit) {
    Guardian *guardian = &pit->guardian;
    bool lunges = breakout_guardian_does(pit, ACT_LUNGE);
    if (!lunges && !boss_is_open(&guardian->boss, &BREAKOUT_GUARDIANS[STRATUM_JADE]))
        guardian->ticks++;
    for (int i = 0; i <= SERPENT_SCALES; i++) {
        Angle along = (Angle)((guardian->ticks - SCALE_GAP_TICKS * i - (i ? 6 : 0)) % 512 * 128);
        Vec at = {pit_middle(pit) + fixed_mul(FIXED(380), fixed_sin(along)),
                  FIXED(250) + fixed_mul(FIXED(125), fixed_sin((Angle)(2 * along)))};
        Fixed out =
            lunges ? blow_share(&guardian->boss) / SERPENT_SCALES * (SERPENT_SCALES - i) : 0;
        guardian->parts[i].at = vec_lerp(at, vec(guardian->aim, BREAKOUT_BAT_TOP - FIXED(24)), out);
    }
}

/* The Heart's own bat goes for the nearest rising ball. */
static void mirror_pose(Pit *pit) {
    GuardianPart *parts = pit->guardian.parts;
    Fixed x = parts[1 + MIRROR_PARTS / 2].at.x, goal = x, highest = BREAKOUT_FIELD;
    for (int i = 0; i < pit->rally.ball_count; i++) {
        const BreakoutBall *ball = &pit->rally.balls[i];
        if (ball->dy < 0 && ball->at.y > MIRROR_Y && ball->at.y < highest) {
            highest = ball->at.y;
            goal = ball->at.x;
        }
    }
    x = int_approach(x, int_clamp(goal, pit->shape.left + FIXED(80), pit->shape.right - FIXED(80)),
                     MIRROR_SPEED);
    for (int i = 0; i < MIRROR_PARTS; i++)
        parts[1 + i].at = vec(x + (i - MIRROR_PARTS / 2) * FIXED(26), MIRROR_Y);
}

static void shards_pose(Guardian *guardian) {
    int32_t count = guardian->boss.phase ? 4 : 8;
    guardian->ticks++;
    for (int i = 1; i <= count; i++)
        guardian->parts[i].at = vec_add(
            guardian->home,
            vec_polar((Angle)(guardian->ticks % 512 * 128 + i * 65536 / count), FIXED(140)));
}

void breakout_guardian_pose(Pit *pit) {
    Guardian *guardian = &pit->guardian;
    if (guardian->boss.stage != BOSS_WARNING)
        guardian->home.x = int_approach(guardian->home.x, guardian->goal.x, STRIDE_SPEED);
    guardian->parts[0].at = guardian->home;
    if (pit->stratum == STRATUM_SANDSTONE)
        fists_pose(pit);
    else if (pit->stratum == STRATUM_JADE)
        serpent_pose(pit);
    else if (guardian->parts[1].kind == PART_MIRROR)
        mirror_pose(pit);
    else if (pit->stratum == STRATUM_CRYSTAL)
        shards_pose(guardian);
}
