/* The bosses in play. One glides while it warns and is otherwise still, since it is large. */
#include "engine/kit/boss_draw.h"
#include "engine/maths/easing.h"
#include "games/invaders/siege.h"

enum {
    ROAM_MARGIN = FIXED(150),
    GLIDE_TICKS = 30,
    RAIN_PITCH = FIXED(56),
    RAIN_GAP = FIXED(75), /* Each way. */
    PHASE_POINTS = 1500,  /* Times the district's number, as is the next. */
    KILL_POINTS = 4000,
};

void siege_monarch_start(Siege *game) {
    game->monarch = (Monarch){.at = {SIEGE_WIDTH / 2, -MONARCH_HOVER_Y}};
    boss_start(&game->monarch.boss, siege_boss_plan(game),
               siege_paced(game, 100 + 45 * (game->seats - 1)));
}

static Vec heart(const Monarch *monarch) {
    return vec(monarch->at.x, monarch->at.y + MONARCH_HEART_Y);
}

/* The body hangs lower than the wings. */
bool siege_monarch_covers(const Siege *game, Vec at) {
    Vec gap = vec_sub(at, game->monarch.at);
    return boss_fights(&game->monarch.boss) && int_abs(gap.x) < MONARCH_WIDTH * 2 / 5 &&
           gap.y > -FIXED(50) && gap.y < FIXED(50) - int_abs(gap.x) / 2;
}

static void scatter_brood(Siege *game) {
    for (Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++) {
        if (foe->state != FOE_GONE) {
            invaders_splat(&game->effects, foe->at, FIXED(12), foe->species);
            siege_remove(game, foe);
        }
    }
}

void siege_hurt_monarch(Siege *game, Vec at, int32_t damage, int32_t seat, Cues *cues) {
    Monarch *monarch = &game->monarch;
    const BossPlan *plan = siege_boss_plan(game);
    BossHurt hurt = boss_hit(&monarch->boss, plan, damage,
                             int_abs(at.x - monarch->at.x) <= MONARCH_HEART_RADIUS);
    effects_strike(&game->effects, at, DEGREES(90), hurt >= BOSS_HURT_BADLY ? FIXED(18) : FIXED(9),
                   hurt == BOSS_UNHURT ? INK_MUTED : plan->ink);
    cues_add_at(cues, hurt == BOSS_UNHURT ? &INVADERS_SOUNDS.armour : &INVADERS_SOUNDS.boss_hit,
                at.x, hurt >= BOSS_HURT_BADLY ? 7 : 0);
    if (hurt < BOSS_PHASE_BROKEN)
        return;
    int32_t points =
        (hurt == BOSS_KILLED ? KILL_POINTS : PHASE_POINTS) * (siege_district(game) + 1);
    siege_score(game, seat, points, cues);
    effects_award(&game->effects, heart(monarch), points, FIXED(22), INK_YELLOW);
    siege_hazards_clear(game);
    scatter_brood(game);
    hit_stop_start(&game->stop, 5);
    if (hurt == BOSS_PHASE_BROKEN)
        drops_add(&game->drops, random_range(&game->rng, GIFT_BLAST, GIFT_GUARD), heart(monarch),
                  vec(0, FIXED(4)), 6 * TICKS_PER_SECOND);
}

static void take_aim(Siege *game, const BossMove *move) {
    Monarch *monarch = &game->monarch;
    Fixed roam = random_range(&game->rng, -FIXED(220), FIXED(220));
    Fixed gun_x = siege_nearest_gun_x(game, monarch->at.x + 2 * roam);
    monarch->from_x = monarch->at.x;
    monarch->to_x = move->action == ACT_SLAM
                        ? int_clamp(gun_x, ROAM_MARGIN / 2, SIEGE_WIDTH - ROAM_MARGIN / 2)
                        : int_clamp(SIEGE_WIDTH / 2 + roam, ROAM_MARGIN, SIEGE_WIDTH - ROAM_MARGIN);
    monarch->gap_x = int_clamp(gun_x - roam, RAIN_GAP, SIEGE_WIDTH - RAIN_GAP);
    monarch->aim = angle_of(gun_x - monarch->to_x, GUN_Y - MONARCH_HOVER_Y - MONARCH_HEART_Y);
}

/* A curtain of darts with one gap, which shifts with each beat. */
static void rain(Siege *game, Fixed speed) {
    Monarch *monarch = &game->monarch;
    for (Fixed x = RAIN_PITCH / 4 + monarch->boss.beat % 2 * RAIN_PITCH / 2; x < SIEGE_WIDTH;
         x += RAIN_PITCH)
        if (int_abs(x - monarch->gap_x) > RAIN_GAP)
            siege_bomb(game, ORDNANCE_DART, vec(x, FIXED(60)), vec(0, speed));
    monarch->gap_x += monarch->gap_x < SIEGE_WIDTH / 2 ? 2 * RAIN_PITCH : -2 * RAIN_PITCH;
}

static void strike(Siege *game, const BossMove *move, Cues *cues) {
    Monarch *monarch = &game->monarch;
    Vec from = heart(monarch);
    int32_t side = monarch->boss.beat % 2 ? -1 : 1;
    Fan fan = move->fan;
    fan.speed = siege_paced(game, fan.speed);
    if (move->action == ACT_FAN) {
        for (int32_t i = 0; i < fan.count; i++)
            siege_bomb(game, ORDNANCE_ORB, from,
                       fan_velocity(fan, i, monarch->boss.beat, (Angle)monarch->aim));
    } else if (move->action == ACT_RAIN) {
        rain(game, fan.speed);
    } else if (move->action == ACT_BEAM) {
        Fixed near = random_range(&game->rng, 0, SIEGE_WIDTH);
        siege_beam(game, vec(siege_nearest_gun_x(game, near), FIXED(64)), 0, cues);
    } else if (move->action == ACT_SHELL) {
        siege_bomb(game, ORDNANCE_SHELL, from,
                   vec(side * (1 + monarch->boss.beat / 2) * (FIXED_ONE / 4),
                       siege_paced(game, FIXED_ONE)));
    } else if (move->action == ACT_BROOD) {
        siege_hatch(game, siege_district(game) % 2 ? SPECIES_MITE : SPECIES_WASP, from,
                    side * FIXED(4));
    }
    cues_add_at(cues,
                move->action == ACT_SHELL   ? &INVADERS_SOUNDS.whistle
                : move->action >= ACT_BROOD ? &INVADERS_SOUNDS.dive
                                            : &INVADERS_SOUNDS.bomb,
                from.x, -5);
}

static void slam_step(Siege *game, Cues *cues) {
    Monarch *monarch = &game->monarch;
    monarch->at.y =
        fixed_lerp(MONARCH_HOVER_Y, RAIL_Y - FIXED(62), ease_pulse(boss_progress(&monarch->boss)));
    siege_hurt_guns(game, vec(monarch->at.x, monarch->at.y + FIXED(20)),
                    MONARCH_SLAM_WIDTH / 2 - GUN_RADIUS, cues);
    if (monarch->boss.ticks != monarch->boss.stage_ticks / 2)
        return;
    for (Fixed x = -MONARCH_SLAM_WIDTH / 2; x <= MONARCH_SLAM_WIDTH / 2; x += FIXED(16))
        siege_bite_shields(game, vec(monarch->at.x + x, SIEGE_SHIELD_Y + FIXED(14)), cues);
    effects_explode(&game->effects, vec(monarch->at.x, RAIL_Y), FIXED(36), INK_MUTED);
    cues_add_at(cues, &INVADERS_SOUNDS.blast, monarch->at.x, -5);
    hit_stop_start(&game->stop, 4);
}

/* A fireball as wide as its wings, from which large pieces rain. */
static void burst_apart(Siege *game, Cues *cues) {
    Color ink = siege_boss_plan(game)->ink;
    for (int32_t across = -2; across <= 2; across++) {
        Vec at =
            vec_add(game->monarch.at, vec(across * FIXED(46), across % 2 * across * FIXED(24)));
        effects_flash(&game->effects, at, FIXED(44), INK_YELLOW);
        effects_burst(&game->effects, (Burst){at, .speed = FIXED(2), .size = FIXED(64),
                                              .color = color_light(RGB(0xff7a28)), .count = 4,
                                              .kind = PARTICLE_SMOKE, .ticks = 44});
        effects_burst(&game->effects, (Burst){at, vec(across * FIXED_ONE, -FIXED(2)), FIXED(6),
                                              FIXED(26), FIXED_ONE / 5, ink, .count = 6,
                                              .kind = PARTICLE_DEBRIS, .ticks = 90});
        effects_burst(&game->effects,
                      (Burst){at, .speed = FIXED(11), .size = FIXED(4), .color = INK_YELLOW,
                              .count = 8, .kind = PARTICLE_SPARK});
    }
    hit_stop_start(&game->stop, 5);
    cues_add(cues, &INVADERS_SOUNDS.boss_down);
}

void siege_monarch_step(Siege *game, Cues *cues) {
    Monarch *monarch = &game->monarch;
    Boss *boss = &monarch->boss;
    const BossPlan *plan = siege_boss_plan(game);
    if (boss->stage == BOSS_ABSENT)
        return;
    BossEvent event = boss_step(boss, plan);
    const BossMove *move = boss_move(boss, plan);
    if (event == BOSS_WARNS)
        take_aim(game, move);
    else if (event == BOSS_STRIKES)
        strike(game, move, cues);
    else if (event == BOSS_GONE)
        burst_apart(game, cues);
    if (boss->stage == BOSS_ARRIVING)
        monarch->at.y =
            fixed_lerp(-MONARCH_HOVER_Y, MONARCH_HOVER_Y, ease_out(boss_progress(boss)));
    else if (boss->stage == BOSS_ACTING && move->action == ACT_SLAM)
        slam_step(game, cues);
    else if (boss->stage != BOSS_DYING)
        monarch->at.y = int_approach(monarch->at.y, MONARCH_HOVER_Y, FIXED(6));
    if (boss->stage == BOSS_WARNING)
        monarch->at.x = fixed_lerp(monarch->from_x, monarch->to_x,
                                   fixed_ease(FIXED_RATIO(boss->ticks, GLIDE_TICKS)));
    boss_spectacle(boss, plan, &game->effects, cues,
                   box_around(monarch->at, MONARCH_WIDTH * 2 / 3, FIXED(100)));
}
