#include "engine/kit/boss.h"

#include "engine/kit/effects.h"

enum { METER_FALL_PER_TICK = FIXED_ONE / 400 };

static int32_t health_from(const BossPlan *plan, int32_t first_phase) {
    int32_t sum = 0;
    for (int32_t phase = first_phase; phase < BOSS_MAX_PHASES; phase++)
        sum += plan->phases[phase].health;
    return sum;
}

static int32_t phase_health(const Boss *boss, const BossPlan *plan) {
    return int_max(int_scale(plan->phases[boss->phase].health, boss->percent, 100), 1);
}

static void enter(Boss *boss, BossStage stage, int32_t ticks) {
    boss->stage = stage;
    boss->ticks = 0;
    boss->stage_ticks = int_max(ticks, 1);
}

void boss_start(Boss *boss, const BossPlan *plan, int32_t percent) {
    *boss = (Boss){.percent = percent};
    boss->health = phase_health(boss, plan);
    enter(boss, BOSS_ARRIVING, BOSS_ARRIVAL_TICKS);
}

const BossMove *boss_move(const Boss *boss, const BossPlan *plan) {
    return &plan->phases[boss->phase].moves[boss->move];
}

static BossEvent warn_of(Boss *boss, const BossPlan *plan, int32_t move) {
    boss->move = move < BOSS_MAX_MOVES && plan->phases[boss->phase].moves[move].beats ? move : 0;
    boss->beat = 0;
    enter(boss, BOSS_WARNING,
          int_max(boss_move(boss, plan)->warning_ticks, BOSS_LEAST_WARNING_TICKS));
    return BOSS_WARNS;
}

BossEvent boss_step(Boss *boss, const BossPlan *plan) {
    if (boss->stage == BOSS_ABSENT)
        return BOSS_WAITS;
    const BossMove *move = boss_move(boss, plan);
    int32_t beat_ticks = int_max(move->beat_ticks, 1);
    boss->glint_ticks -= boss->glint_ticks > 0;
    boss->meter_before =
        int_max(boss->meter_before - METER_FALL_PER_TICK, boss_health_share(boss, plan));
    if (++boss->ticks < boss->stage_ticks) {
        if (boss->stage != BOSS_ACTING || boss->ticks % beat_ticks)
            return BOSS_WAITS;
        boss->beat++;
        return BOSS_STRIKES;
    }
    switch (boss->stage) {
    case BOSS_WARNING:
        enter(boss, BOSS_ACTING, move->beats * beat_ticks);
        return BOSS_STRIKES;
    case BOSS_ACTING:
        enter(boss, BOSS_RESTING, move->rest_ticks);
        return BOSS_WAITS;
    case BOSS_DYING:
        enter(boss, BOSS_ABSENT, 0);
        return BOSS_GONE;
    default:
        return warn_of(boss, plan, boss->stage == BOSS_RESTING ? boss->move + 1 : 0);
    }
}

bool boss_fights(const Boss *boss) {
    return boss->stage >= BOSS_WARNING && boss->stage <= BOSS_RESTING;
}

bool boss_is_open(const Boss *boss, const BossPlan *plan) {
    return boss_fights(boss) && (plan->phases[boss->phase].always_open ||
                                 (boss->stage == BOSS_RESTING && boss_move(boss, plan)->opens));
}

BossHurt boss_hit(Boss *boss, const BossPlan *plan, int32_t damage, bool on_weak_point) {
    bool badly = on_weak_point && boss_is_open(boss, plan);
    if (!boss_fights(boss) || (plan->phases[boss->phase].armoured && !badly))
        return BOSS_UNHURT;
    boss->glint_ticks = glint_strike(boss->glint_ticks);
    boss->health = int_max(boss->health - damage * (badly ? BOSS_WEAK_FACTOR : 1), 0);
    if (boss->health > 0)
        return badly ? BOSS_HURT_BADLY : BOSS_HURT;
    if (health_from(plan, boss->phase + 1) == 0) {
        enter(boss, BOSS_DYING, BOSS_DEATH_TICKS);
        return BOSS_KILLED;
    }
    boss->phase++;
    boss->move = 0;
    boss->health = phase_health(boss, plan);
    enter(boss, BOSS_CHANGING, BOSS_CHANGE_TICKS);
    return BOSS_PHASE_BROKEN;
}

Fixed boss_progress(const Boss *boss) {
    return FIXED_RATIO(boss->ticks, int_max(boss->stage_ticks, 1));
}

Fixed boss_share_after(const BossPlan *plan, int32_t phase) {
    return FIXED_RATIO(health_from(plan, phase + 1), health_from(plan, 0));
}

Fixed boss_health_share(const Boss *boss, const BossPlan *plan) {
    return fixed_lerp(boss_share_after(plan, boss->phase), boss_share_after(plan, boss->phase - 1),
                      FIXED_RATIO(boss->health, phase_health(boss, plan)));
}

Vec fan_velocity(Fan fan, int32_t index, int32_t beat, Angle aim) {
    int32_t aside =
        fan.apart ? (2 * index + 1 - fan.count) * fan.apart / 2 : index * 65536 / fan.count;
    return vec_polar((Angle)((fan.aimed ? aim : 0) + fan.heading + beat * fan.turn + aside),
                     fan.speed);
}
