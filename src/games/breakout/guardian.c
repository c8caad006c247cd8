/* What a guardian does, and what hurts it. */
#include "engine/kit/boss_draw.h"
#include "games/breakout/breakout.h"

enum {
    HOME_Y = FIXED(212),
    GALE_PUSH = FIXED(5),
    LOB_TICKS = 90,
    SHY_TICKS = 10,
    DAMAGE_POINTS = 25,
    MOST_REBOUND_SLANT = 62,
};
static const int32_t HEALTH_PERCENT[DIFFICULTY_COUNT] = {65, 90, 115};
static const int32_t SHOT_PERCENT[DIFFICULTY_COUNT] = {80, 100, 130};
static const int32_t LANE_WARNING_TICKS[DIFFICULTY_COUNT] = {75, 58, 42};

static const BossPlan *plan_of(const Pit *pit) {
    return &BREAKOUT_GUARDIANS[pit->stratum];
}

void breakout_guardian_start(const Breakout *game, Pit *pit) {
    Guardian *guardian = &pit->guardian;
    boss_start(&guardian->boss, plan_of(pit),
               HEALTH_PERCENT[game->difficulty] * (1 + 3 * pit->bat_count) / 4);
    guardian->home = guardian->goal = vec(pit_middle(pit), HOME_Y);
    guardian->side = 1;
    breakout_guardian_grow(pit);
    breakout_guardian_pose(pit);
}

bool breakout_guardian_does(const Pit *pit, GuardianAction action) {
    const Boss *boss = &pit->guardian.boss;
    return (boss->stage == BOSS_WARNING || boss->stage == BOSS_ACTING) &&
           boss_move(boss, plan_of(pit))->action == (int32_t)action;
}

static Fixed prey_place(Breakout *game, const Pit *pit) {
    Fixed x = pit->bats[random_range(&game->rng, 0, pit->bat_count - 1)].paddle.at;
    return int_clamp(x, pit->shape.left + FIXED(50), pit->shape.right - FIXED(50));
}

static void take_aim(Breakout *game, Pit *pit, Cues *cues) {
    Guardian *guardian = &pit->guardian;
    guardian->aim = prey_place(game, pit);
    guardian->side = guardian->aim < guardian->home.x ? -1 : 1;
    if (breakout_guardian_does(pit, ACT_STRIDE) || breakout_guardian_does(pit, ACT_DIVE)) {
        int32_t stand = (guardian->goal.x - pit_middle(pit)) / GUARDIAN_STRIDE + 1;
        stand = (stand + random_range(&game->rng, 1, 2)) % 3;
        guardian->goal.x = pit_middle(pit) + (stand - 1) * GUARDIAN_STRIDE;
    } else if (!breakout_guardian_does(pit, ACT_BUILD)) {
        cues_add_at(cues, &BREAKOUT_SOUNDS.growl, guardian->home.x, 0);
    }
}

static void spit(const Breakout *game, Pit *pit, Fan fan, Cues *cues) {
    const Guardian *guardian = &pit->guardian;
    Vec from = guardian->parts[0].at;
    Angle aim = angle_of(guardian->aim - from.x, BREAKOUT_BAT_TOP - from.y);
    fan.speed = fan.speed / 100 * SHOT_PERCENT[game->difficulty];
    for (int i = 0; i < fan.count; i++)
        breakout_hazard_add(
            pit, (Hazard){HAZARD_ORB, from, fan_velocity(fan, i, guardian->boss.beat, aim)});
    cues_add_at(cues, &BREAKOUT_SOUNDS.spit, from.x, 0);
}

static void strike(Breakout *game, Pit *pit, Cues *cues) {
    const BossMove *move = boss_move(&pit->guardian.boss, plan_of(pit));
    Vec head = pit->guardian.parts[0].at;
    int32_t warning = LANE_WARNING_TICKS[game->difficulty];
    if (move->action == ACT_SPIT) {
        spit(game, pit, move->fan, cues);
    } else if (move->action == ACT_BUILD) {
        breakout_wall_mend(game, pit, BREAKOUT_CAMPAIGN_LEVELS[pit->level].rows, 2);
        cues_add_at(cues, &BREAKOUT_SOUNDS.grow, head.x, 0);
    } else if (move->action == ACT_GALE || move->action == ACT_DIVE) {
        cues_add_at(cues, &BREAKOUT_SOUNDS.gale, head.x, 0);
    }
    /* These come once for every two players. */
    for (int i = 0; i < pit->bat_count; i += 2) {
        Fixed x = prey_place(game, pit);
        if (move->action == ACT_ICICLES) {
            Vec at = {x, pit->shape.top + FIXED(50)};
            breakout_hazard_add(pit, (Hazard){HAZARD_ICICLE, at, .warning_ticks = warning});
        } else if (move->action == ACT_BEAM) {
            Vec at = {x, pit->shape.top};
            breakout_hazard_add(pit, (Hazard){HAZARD_BEAM, at, .warning_ticks = warning});
        } else if (move->action == ACT_LOB) {
            Vec velocity = {(x - head.x) / LOB_TICKS, (BREAKOUT_BAT_TOP - head.y) / LOB_TICKS -
                                                          HAZARD_GRAVITY * LOB_TICKS / 2};
            breakout_hazard_add(pit, (Hazard){HAZARD_LAVA, head, velocity});
            cues_add_at(cues, &BREAKOUT_SOUNDS.spit, head.x, -12);
        }
    }
}

/* A fist or a lunging head crushes the bricks and the bats that it meets. */
static void crush(Breakout *game, Pit *pit, const GuardianPart *part, Cues *cues) {
    const Boss *boss = &pit->guardian.boss;
    Box body = box_around(part->at, part->radius * 3 / 2, 2 * part->radius);
    Cell cell;
    if (pit_brick_at(pit, part->at, &cell))
        breakout_brick_crush(game, pit, cell);
    for (int i = 0; i < pit->bat_count; i++)
        if (box_overlaps(body, breakout_bat_box(game, pit, i)))
            breakout_bat_hurt(game, pit, i, cues);
    if (boss->ticks == boss->stage_ticks / 2) {
        effects_explode(&game->effects, vec(part->at.x, BREAKOUT_BAT_TOP + FIXED(16)), FIXED(40),
                        plan_of(pit)->ink);
        cues_add_at(cues, &BREAKOUT_SOUNDS.slam, part->at.x, 0);
    }
}

static void blow(Breakout *game, Pit *pit) {
    int32_t side = pit->guardian.side;
    for (int i = 0; i < pit->bat_count; i++)
        pit->bats[i].paddle.at += side * GALE_PUSH / 100 * SHOT_PERCENT[game->difficulty];
    Fixed x = random_range(&game->effects.rng, pit->shape.left, pit->shape.right - FIXED(300));
    Fixed y = random_range(&game->effects.rng, FIXED(480), BREAKOUT_BAT_TOP);
    effects_burst(&game->effects, (Burst){{x + (side < 0 ? FIXED(300) : 0), y},
                                          {side * FIXED(18), 0},
                                          .speed = FIXED(1),
                                          .size = FIXED(4),
                                          .color = INK_CYAN,
                                          .count = 1,
                                          .kind = PARTICLE_SPARK,
                                          .ticks = 24});
}

/* Its wall and its limbs go with it, a few at a time. */
static void fall_apart(Breakout *game, Pit *pit) {
    Guardian *guardian = &pit->guardian;
    int32_t ticks = guardian->boss.ticks;
    GuardianPart *part = &guardian->parts[GUARDIAN_MAX_PARTS - 1 - ticks / 12 % GUARDIAN_MAX_PARTS];
    if (part->kind > PART_HEAD) {
        effects_explode(&game->effects, part->at, part->radius, plan_of(pit)->ink);
        part->kind = PART_NONE;
    }
    FOR_EACH_CELL(pit, cell)
    if (pit_brick(pit, cell).kind >= BRICK_FADED &&
        vec_within(vec_sub(pit_brick_centre(pit, cell), guardian->parts[0].at), ticks * FIXED(8)))
        breakout_brick_crush(game, pit, cell);
}

void breakout_guardian_step(Breakout *game, Pit *pit, Cues *cues) {
    Guardian *guardian = &pit->guardian;
    Boss *boss = &guardian->boss;
    /* It finishes its move, but begins no other until the ball is served. */
    if (pit->phase != BREAKOUT_PLAYING && boss_fights(boss) && boss->stage != BOSS_ACTING)
        return;
    BossEvent event = boss_step(boss, plan_of(pit));
    Vec head = guardian->parts[0].at;
    boss_spectacle(boss, plan_of(pit), &game->effects, cues,
                   box_around(head, FIXED(190), FIXED(170)));
    if (boss->stage == BOSS_DYING)
        fall_apart(game, pit);
    if (event == BOSS_GONE)
        effects_burst(&game->effects,
                      (Burst){head, .speed = FIXED(16), .size = FIXED(44),
                              .gravity = FIXED_RATIO(1, 4), .color = plan_of(pit)->ink, .count = 14,
                              .kind = PARTICLE_DEBRIS, .ticks = 90});
    if (boss->stage == BOSS_DYING || boss->stage == BOSS_ABSENT)
        return;
    if (event == BOSS_WARNS)
        take_aim(game, pit, cues);
    else if (event == BOSS_STRIKES)
        strike(game, pit, cues);
    if (boss->stage == BOSS_CHANGING && boss->ticks == boss->stage_ticks / 2)
        breakout_guardian_grow(pit);
    breakout_guardian_pose(pit);
    if (boss->stage != BOSS_ACTING || pit->phase != BREAKOUT_PLAYING)
        return;
    if (breakout_guardian_does(pit, ACT_SLAM))
        crush(game, pit, &guardian->parts[guardian->side < 0 ? 1 : 2], cues);
    else if (breakout_guardian_does(pit, ACT_LUNGE))
        crush(game, pit, &guardian->parts[0], cues);
    else if (breakout_guardian_does(pit, ACT_GALE))
        blow(game, pit);
}

bool breakout_guardian_is_submerged(const Pit *pit) {
    return pit->guardian.boss.stage == BOSS_ACTING && breakout_guardian_does(pit, ACT_DIVE);
}

int32_t breakout_guardian_touched(const Pit *pit, Vec at, Fixed radius) {
    const Guardian *guardian = &pit->guardian;
    if (guardian->boss.stage == BOSS_ABSENT || guardian->boss.stage == BOSS_DYING ||
        breakout_guardian_is_submerged(pit))
        return -1;
    for (int i = 0; i < GUARDIAN_MAX_PARTS; i++) {
        const GuardianPart *part = &guardian->parts[i];
        if (part->kind != PART_NONE && vec_within(vec_sub(at, part->at), part->radius + radius))
            return i;
    }
    return -1;
}

/* Old Tusk's face is proof against all but a chisel, until he rests. */
static bool is_proof(const Pit *pit, const GuardianPart *part, Vec at, int32_t damage) {
    if (part->kind != PART_HEAD)
        return part->kind != PART_SCALE || damage == DAMAGE_BOLT;
    return pit->stratum == STRATUM_ICE && at.y > part->at.y && damage < DAMAGE_CHISEL &&
           !boss_is_open(&pit->guardian.boss, plan_of(pit));
}

void breakout_guardian_hit(Breakout *game, Pit *pit, int32_t index, Vec at, int32_t damage,
                           Cues *cues) {
    GuardianPart *part = &pit->guardian.parts[index];
    Boss *boss = &pit->guardian.boss;
    int32_t dealt =
        damage * (index == 0 && boss_is_open(boss, plan_of(pit)) ? BOSS_WEAK_FACTOR : 1);
    BossHurt hurt = is_proof(pit, part, at, damage)
                        ? BOSS_UNHURT
                        : boss_hit(boss, plan_of(pit), damage, index == 0);
    if (hurt == BOSS_UNHURT) {
        effects_strike(&game->effects, at, DEGREES(90), FIXED(12), INK_WHITE);
        cues_add_at(cues, &BREAKOUT_SOUNDS.steel, at.x, 0);
        return;
    }
    pit->rally.drought_ticks = 0;
    breakout_score(game, pit, dealt * DAMAGE_POINTS, cues);
    cues_add_at(cues, hurt == BOSS_KILLED ? &BREAKOUT_SOUNDS.fallen : &BREAKOUT_SOUNDS.wound, at.x,
                hurt == BOSS_HURT_BADLY ? 7 : 0);
    if (damage == DAMAGE_BOLT) {
        effects_strike(&game->effects, at, DEGREES(90), FIXED(14), plan_of(pit)->ink);
        return;
    }
    effects_explode(&game->effects, at, FIXED(16) + dealt * FIXED(1), plan_of(pit)->ink);
    breakout_hit_stop(game, hurt == BOSS_HURT ? 2 : 5);
    breakout_gem_drop(game, pit, at);
    if (hurt == BOSS_PHASE_BROKEN)
        breakout_capsule_drop(game, pit, at, true);
    if (part->kind == PART_SCALE)
        part->kind = PART_NONE;
}

void breakout_guardian_meet_ball(Breakout *game, Pit *pit, BreakoutBall *ball, Cues *cues) {
    ball->shy_ticks -= ball->shy_ticks > 0;
    int32_t index = breakout_guardian_touched(pit, ball->at, pit->shape.radius);
    /* Near the rail a rebound would leave no time to answer it. */
    if (index < 0 || ball->shy_ticks > 0 || ball->at.y > FIXED(540))
        return;
    Vec normal = vec_with_length(vec_sub(ball->at, pit->guardian.parts[index].at), FIXED_ONE);
    Vec way = breakout_ball_motion(ball, FIXED_ONE);
    Fixed into = (Fixed)(vec_dot(way, normal) / FIXED_ONE);
    if (into >= 0)
        return;
    way = vec_sub(way, vec_scale(normal, 2 * into));
    ball->slant = int_clamp(angle_of(int_abs(way.y), int_abs(way.x)) * 360 / 65536,
                            BREAKOUT_LEAST_SLANT, MOST_REBOUND_SLANT);
    ball->dx = way.x < 0 ? -1 : 1;
    ball->dy = way.y < 0 ? -1 : 1;
    ball->shy_ticks = SHY_TICKS;
    ball->idle_ticks = ball->straight_ticks = 0;
    bool hot = ball->heat || ball_has(pit, ball, POWER_PIERCE) || ball_has(pit, ball, POWER_BOMB);
    ball->heat = 0;
    breakout_guardian_hit(game, pit, index, ball->at, hot ? DAMAGE_STRIKE : DAMAGE_BALL, cues);
}
