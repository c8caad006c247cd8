/* What flies above the hedges: bats, and the Moth Queen. */
#include "engine/kit/boss_draw.h"
#include "games/maze/night.h"

enum {
    BAT_TOUCH = FIXED_RATIO(6, 5),
    QUEEN_LEAD_CELLS = 6,
    QUEEN_BITE_POINTS = 10000,
    QUEEN_BEATEN_POINTS = 50000,
    QUEEN_SIZE = FIXED(110),
};

// clang-format off
#define SLAM(warning, rest) {QUEEN_SLAMS, warning, .beats = 1, .beat_ticks = 12, .rest_ticks = (rest)}
#define BROOD(moths) {QUEEN_BROODS, 30, .beats = (moths), .beat_ticks = 8, .rest_ticks = 30}
#define BATS(count) {QUEEN_CALLS_BATS, 30, .beats = (count), .beat_ticks = 36, .rest_ticks = 70}

const BossPlan QUEEN_PLAN = {"THE MOTH QUEEN", INK_PINK, {
    {.health = 1, .moves = {SLAM(66, 50), BROOD(5), SLAM(66, 50)}},
    {.health = 1, .moves = {BATS(2), SLAM(56, 10), SLAM(56, 40), BROOD(6)}},
    {.health = 2, .moves = {SLAM(46, 4), SLAM(46, 4), SLAM(46, 30), BATS(3), BROOD(8)}},
}};
// clang-format on

static const NightFly *any_prey(Night *night) {
    Vec from = night->flies[random_range(&night->rng, 0, night->seats - 1)].body.at;
    int32_t seat = night_nearest_fly(night, from);
    return seat < 0 ? NULL : &night->flies[seat];
}

static void bat_call(Night *night, Cues *cues) {
    const NightFly *prey = any_prey(night);
    for (Bat *bat = night->bats; prey && bat < night->bats + NIGHT_MAX_BATS; bat++) {
        if (bat->present)
            continue;
        Vec lane = night_crossing(prey->body.at);
        bool from_left = lane.x > FIXED(NIGHT_MIDDLE);
        *bat = (Bat){vec(from_left ? FIXED_ONE : FIXED(NIGHT_COLUMNS - 2), lane.y),
                     from_left ? DIR_RIGHT : DIR_LEFT, true, BAT_WARNING_TICKS};
        cues_add_at(cues, &MAZE_SOUNDS.screech, night_on_field(bat->at).x, 0);
        return;
    }
}

static void hurt_near(Night *night, Vec at, Fixed reach, Cues *cues) {
    for (int32_t seat = 0; seat < night->seats; seat++)
        if (vec_within(vec_sub(night->flies[seat].body.at, at), reach))
            night_fly_hurt(night, seat, cues);
}

static void bat_step(Night *night, Bat *bat, Cues *cues) {
    if (bat->warning_ticks > 0) {
        if (--bat->warning_ticks == 0)
            cues_add_at(cues, &MAZE_SOUNDS.swoop, night_on_field(bat->at).x, 0);
        return;
    }
    bat->at.x += direction_dx(bat->heading) * BAT_SPEED;
    bat->present = bat->at.x > -FIXED(2) && bat->at.x < FIXED(NIGHT_COLUMNS + 1);
    hurt_near(night, bat->at, BAT_TOUCH, cues);
}

void night_queen_start(Night *night) {
    Queen *queen = &night->queen;
    boss_start(&queen->boss, &QUEEN_PLAN,
               night_rules(night)->queen_percent + 10 * (night->seats - 1));
    queen->at = vec(FIXED(NIGHT_MIDDLE), -FIXED(8));
    queen->mark = vec(FIXED(NIGHT_MIDDLE), FIXED(4));
}

void night_queen_daze(Night *night) {
    Queen *queen = &night->queen;
    if (boss_fights(&queen->boss)) {
        queen->dazed = true;
        queen->mark = night_crossing(queen->at);
    }
}

bool night_queen_aims(const Queen *queen) {
    return !queen->dazed && queen->boss.stage == BOSS_WARNING &&
           boss_move(&queen->boss, &QUEEN_PLAN)->action == QUEEN_SLAMS;
}

static void queen_aim(Night *night) {
    const NightFly *prey = any_prey(night);
    if (prey)
        night->queen.mark = night_crossing(
            vec_add(prey->body.at, direction_vec(prey->body.heading, FIXED(QUEEN_LEAD_CELLS))));
}

static void queen_strike(Night *night, Cues *cues) {
    Queen *queen = &night->queen;
    QueenAction action = (QueenAction)boss_move(&queen->boss, &QUEEN_PLAN)->action;
    int32_t seat = night_nearest_fly(night, queen->at);
    Vec at = night_on_field(queen->mark);
    if (action == QUEEN_CALLS_BATS) {
        bat_call(night, cues);
    } else if (action == QUEEN_BROODS) {
        if (seat >= 0 && night_train_join(night, seat, (Sleeper){queen->at, SLEEPER_MOTH}))
            cues_add_at(cues, &MAZE_SOUNDS.wake, at.x, -5);
    } else {
        hurt_near(night, queen->mark, QUEEN_SLAM_RADIUS, cues);
        effects_ring(&night->show.effects, at, FIXED(90), INK_PINK);
        effects_burst(&night->show.effects,
                      (Burst){at, .speed = FIXED(6), .size = FIXED(12), .color = RGB(0xe08830),
                              .count = 10, .kind = PARTICLE_DEBRIS, .ticks = 30});
        scars_add(&night->show.scars,
                  (Scar){at, vec(FIXED(24), FIXED(22)),
                         color_clear(RGB(0xff80c0), FIXED_RATIO(3, 4)), SCAR_RUBBLE});
        cues_add_at(cues, &MAZE_SOUNDS.slam, at.x, 0);
    }
}

static void queen_lie(Night *night, Cues *cues) {
    Queen *queen = &night->queen;
    int32_t seat = night_nearest_fly(night, queen->at);
    Vec at = night_on_field(queen->at);
    bool bitten = seat >= 0 && night_near(night->flies[seat].body.at, queen->at, QUEEN_BITE_RADIUS);
    if (!bitten && night->feast.ticks > 0)
        return;
    queen->dazed = false;
    /* She starts her move again, so that it is never struck without its warning. */
    queen->boss.ticks = 0;
    if (!bitten)
        return;
    queen->beaten = boss_hit(&queen->boss, &QUEEN_PLAN, 1, false) == BOSS_KILLED;
    int32_t points = queen->beaten ? QUEEN_BEATEN_POINTS : QUEEN_BITE_POINTS;
    night_earn(night, seat, points, cues);
    show_catch(&night->show, cues, at, points, INK_PINK, 0);
    hit_stop_start(&night->stop, 5);
    cues_add_at(cues, queen->beaten ? &MAZE_SOUNDS.queen_dead : &MAZE_SOUNDS.queen_bitten, at.x, 0);
}

static void queen_step(Night *night, Cues *cues) {
    Queen *queen = &night->queen;
    queen->at = vec_lerp(queen->at, queen->mark, FIXED_ONE / 14);
    if (queen->dazed) {
        queen_lie(night, cues);
        return;
    }
    BossEvent event = boss_step(&queen->boss, &QUEEN_PLAN);
    if (event == BOSS_WARNS && night_queen_aims(queen))
        queen_aim(night);
    if (event == BOSS_STRIKES)
        queen_strike(night, cues);
    boss_spectacle(&queen->boss, &QUEEN_PLAN, &night->show.effects, cues,
                   box_around(night_on_field(queen->at), QUEEN_SIZE, QUEEN_SIZE * 3 / 4));
}

void night_sky_step(Night *night, Cues *cues) {
    if (night_stage(night)->with & WITH_BATS && !night_has_scared_moths(night) &&
        ++night->bat_ticks >=
            night_rules(night)->bat_ticks * 2 / (night->chase ? 2 : night->seats + 1)) {
        night->bat_ticks = 0;
        bat_call(night, cues);
    }
    for (Bat *bat = night->bats; bat < night->bats + NIGHT_MAX_BATS; bat++)
        if (bat->present)
            bat_step(night, bat, cues);
    if (night->queen.boss.stage != BOSS_ABSENT)
        queen_step(night, cues);
}
