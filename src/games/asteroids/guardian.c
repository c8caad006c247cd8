/* A sector's boss: what it does, and what a hit does to it. */
#include "engine/base/memory.h"
#include "engine/kit/boss_draw.h"
#include "games/asteroids/voyage.h"

enum {
    HEALTH_FOR_EACH_FRIEND_PERCENT = 60,
    PLATE_POINTS = 100,
    KILL_POINTS = 2000,
    MORTAR_RADIUS = FIXED(62),
    PULL_STRENGTH = FIXED_RATIO(45, 1000),
    CHARGE_MARGIN = FIXED(120),
    MOST_WORK = 16, /* It throws nothing more into a field with this much. */
    PHASE_STOP_TICKS = 5,
    SEGMENT_DAMAGE = 4,
};
static const int32_t HEALTH_PERCENT[DIFFICULTY_COUNT] = {80, 100, 125};

/* It stands at each of these in turn. They are in percent of the field. */
static Vec post(const Asteroids *game, int32_t turn) {
    static const int32_t POSTS[][2] = {{50, 36}, {22, 43}, {77, 66}, {50, 50}, {77, 37}, {23, 68}};
    const int32_t *percent = POSTS[turn % COUNT_OF(POSTS)];
    return vec(game->field.x / 100 * percent[0], game->field.y / 100 * percent[1]);
}

static const BossMove *move_of(const Asteroids *game) {
    return boss_move(&game->guardian.boss, &guardian_plan(game)->boss);
}

void asteroids_start_guardian(Asteroids *game) {
    game->guardian = (Guardian){.body = {.at = post(game, 0), .radius = GUARDIAN_RADIUS},
                                .facing = DEGREES(180)};
    boss_start(&game->guardian.boss, &guardian_plan(game)->boss,
               HEALTH_PERCENT[game->difficulty] *
                   (100 + HEALTH_FOR_EACH_FRIEND_PERCENT * (game->seats - 1)) / 100);
    asteroids_grow_plates(game);
}

Angle asteroids_beam_angle(const Asteroids *game, int32_t beam, int32_t ticks) {
    Vec way = fan_velocity(move_of(game)->fan, beam, ticks, (Angle)game->guardian.aim);
    return angle_of(way.x, way.y);
}

/* Returns how far into its action it will be some ticks from now, or -1 outside it. */
static int32_t action_tick(const Asteroids *game, int32_t ticks_ahead) {
    const Boss *boss = &game->guardian.boss;
    if (boss->stage != BOSS_WARNING && boss->stage != BOSS_ACTING)
        return -1;
    int32_t tick =
        boss->ticks + ticks_ahead - (boss->stage == BOSS_WARNING ? boss->stage_ticks : 0);
    return int_max(tick, -1);
}

static Vec centre_after(const Asteroids *game, int32_t ticks_ahead) {
    const Guardian *guardian = &game->guardian;
    int32_t tick = action_tick(game, ticks_ahead);
    if (tick < 0)
        return guardian->body.at;
    return vec_lerp(guardian->from, guardian->to,
                    fixed_ease(FIXED_RATIO(tick + 1, move_of(game)->beat_ticks)));
}

static bool beam_covers(const Asteroids *game, Vec way, Fixed radius, int32_t ticks_ahead) {
    const BossMove *move = move_of(game);
    int32_t tick = action_tick(game, ticks_ahead);
    if (move->action != ACT_BEAM || tick < 0 || tick >= move->beat_ticks)
        return false;
    for (int beam = 0; beam < move->fan.count; beam++) {
        Vec along = vec_rotate(way, (Angle)-asteroids_beam_angle(game, beam, tick));
        if (along.x > 0 && int_abs(along.y) < BEAM_RADIUS + radius)
            return true;
    }
    return false;
}

bool asteroids_guardian_covers(const Asteroids *game, Vec at, Fixed radius, int32_t ticks_ahead) {
    Vec way = vec_sub(at, centre_after(game, ticks_ahead));
    return vec_within(way, SPARK_RADIUS + radius) || asteroids_hull_under(game, way, radius) >= 0 ||
           asteroids_plate_under(game, way, radius) >= 0 ||
           beam_covers(game, way, radius, ticks_ahead);
}

/* It settles on its aim and its way as the warning starts, so the warning is true. */
static void take_aim(Asteroids *game) {
    Guardian *guardian = &game->guardian;
    Vec way = {0};
    asteroids_find_prey(game, guardian->body.at, &way);
    Vec prey = vec(int_wrap(guardian->body.at.x + way.x, game->field.x),
                   int_wrap(guardian->body.at.y + way.y, game->field.y));
    guardian->aim = angle_of(prey.x - guardian->body.at.x, prey.y - guardian->body.at.y);
    guardian->from = guardian->to = guardian->body.at;
    if (move_of(game)->action == ACT_MOVE)
        guardian->to = post(game, ++guardian->moves_made);
    if (move_of(game)->action == ACT_CHARGE)
        guardian->to = vec(int_clamp(prey.x, CHARGE_MARGIN, game->field.x - CHARGE_MARGIN),
                           int_clamp(prey.y, CHARGE_MARGIN, game->field.y - CHARGE_MARGIN));
}

static void release(Asteroids *game, Action action, Vec velocity) {
    Vec at = vec_add(game->guardian.body.at, vec_with_length(velocity, GUARDIAN_RADIUS));
    Angle heading = angle_of(velocity.x, velocity.y);
    if (action == ACT_SHOOT)
        asteroids_fire_bullet(game, at, velocity);
    else if (action == ACT_THROW && asteroids_work_left(game) < MOST_WORK)
        asteroids_launch_rock(game, guardian_plan(game)->throws, ROCK_MEDIUM, at, heading);
    else if (action == ACT_MINES || action == ACT_HUNTERS)
        asteroids_add_enemy(game, action == ACT_MINES ? FOE_MINE : FOE_HUNTER, at, heading);
}

static void strike(Asteroids *game, Cues *cues) {
    const Guardian *guardian = &game->guardian;
    const BossMove *move = move_of(game);
    for (int i = 0; i < move->fan.count; i++)
        release(game, (Action)move->action,
                fan_velocity(move->fan, i, guardian->boss.beat, (Angle)guardian->aim));
    for (int seat = 0; seat < game->seats && move->action == ACT_MORTAR; seat++)
        if (game->ships[seat].phase == SHIP_FLYING)
            asteroids_light_fuse(game, game->ships[seat].body.at, MORTAR_RADIUS, NOBODY, cues);
    cues_add_at(cues, move->fan.count ? &ASTEROIDS_SOUNDS.enemy_fire : &ASTEROIDS_SOUNDS.dash,
                guardian->body.at.x, -12);
}

static void keep_acting(Asteroids *game, Cues *cues) {
    Action action = (Action)move_of(game)->action;
    game->guardian.body.at = centre_after(game, 0);
    if (action == ACT_PULL)
        asteroids_pull_ships(game, game->guardian.body.at, PULL_STRENGTH);
    if (action == ACT_PULL || action == ACT_BEAM)
        cues_add_at(cues, &ASTEROIDS_SOUNDS.boss_beam, game->guardian.body.at.x,
                    action == ACT_PULL ? -12 : 0);
}

static bool step_wreck(Asteroids *game, Cues *cues) {
    if (++game->guardian.wreck_ticks == 1) {
        game->guardian.plate_count = 0;
        hit_stop_start(&game->stop, PHASE_STOP_TICKS);
    }
    asteroids_show_wreck(game, cues);
    return game->guardian.wreck_ticks == WRECK_TICKS;
}

bool asteroids_step_guardian(Asteroids *game, Cues *cues) {
    Guardian *guardian = &game->guardian;
    const GuardianPlan *plan = guardian_plan(game);
    bool was_open = boss_is_open(&guardian->boss, &plan->boss);
    BossEvent event = boss_step(&guardian->boss, &plan->boss);
    if (guardian->boss.stage == BOSS_ABSENT)
        return step_wreck(game, cues);
    if (was_open && !boss_is_open(&guardian->boss, &plan->boss))
        guardian->open_hull = (guardian->open_hull + 1) % asteroids_hull_count(game);
    boss_spectacle(&guardian->boss, &plan->boss, &game->effects, cues,
                   box_around(guardian->body.at, 3 * GUARDIAN_RADIUS, 3 * GUARDIAN_RADIUS));
    guardian->ticks++;
    if (event == BOSS_WARNS) {
        take_aim(game);
        cues_add_at(cues, &ASTEROIDS_SOUNDS.boss_charge, guardian->body.at.x, 0);
    }
    if (event == BOSS_STRIKES)
        strike(game, cues);
    if (guardian->boss.stage == BOSS_ACTING)
        keep_acting(game, cues);
    asteroids_move_guardian_parts(game);
    for (int seat = 0; seat < game->seats && boss_fights(&guardian->boss); seat++)
        if (asteroids_guardian_covers(game, game->ships[seat].body.at, SHIP_RADIUS, 0))
            asteroids_hurt_ship(game, seat, cues);
    return false;
}

/* Nothing that it has let loose outlives it. */
static void sweep_field(Asteroids *game) {
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++)
        if (rock->size != ROCK_NONE)
            effects_sparkle(&game->effects, rock->body.at, rock->body.radius, INK_WHITE);
    memset(game->rocks, 0, sizeof game->rocks);
    memset(game->enemies, 0, sizeof game->enemies);
    memset(game->blasts, 0, sizeof game->blasts);
    memset(game->warps, 0, sizeof game->warps);
    game->saucer = (Saucer){0};
}

static void end_phase(Asteroids *game, int32_t seat, bool killed, Cues *cues) {
    Vec at = game->guardian.body.at;
    uint32_t score_before = game->score;
    memset(game->bullets, 0, sizeof game->bullets);
    hit_stop_start(&game->stop, PHASE_STOP_TICKS);
    asteroids_reward(game, seat, killed ? KILL_POINTS * (game->voyage.sector + 1) : PHASE_POINTS,
                     at, cues);
    if (killed) {
        game->guardian.bounty = (int32_t)(game->score - score_before);
        game->guardian.boss.stage_ticks = THROES_TICKS;
        sweep_field(game);
    } else {
        asteroids_grow_plates(game);
        asteroids_drop_gift(game, vec(game->field.x - at.x, game->field.y * 3 / 4));
    }
}

static BossHurt wound(Asteroids *game, int32_t seat, int32_t damage, bool on_core, Cues *cues) {
    BossHurt hurt = boss_hit(&game->guardian.boss, &guardian_plan(game)->boss, damage, on_core);
    if (hurt == BOSS_PHASE_BROKEN || hurt == BOSS_KILLED)
        end_phase(game, seat, hurt == BOSS_KILLED, cues);
    return hurt;
}

static void strike_plate(Asteroids *game, int plate, const Blow *blow, Cues *cues) {
    Guardian *guardian = &game->guardian;
    guardian->plates[plate] = int_max(guardian->plates[plate] - blow->damage, 0);
    if (guardian->plates[plate] > 0) {
        asteroids_show_dent(game, blow, cues);
        return;
    }
    Vec at = vec_add(guardian->body.at, asteroids_plate_way(game, plate));
    asteroids_show_lost_enemy(game, &(Body){.at = at, .radius = PLATE_RADIUS}, cues);
    asteroids_reward(game, blow->seat, PLATE_POINTS, at, cues);
    if (guardian_plan(game)->form == FORM_WORM)
        wound(game, blow->seat, SEGMENT_DAMAGE, false, cues);
}

/* A shot is on the core if its line passes through it. A blast, which has no line, is. */
static bool heads_for_core(const Body *shot, Vec way) {
    if (shot->velocity.x == 0 && shot->velocity.y == 0)
        return true;
    Vec along = vec_rotate(way, (Angle)-angle_of(shot->velocity.x, shot->velocity.y));
    return int_abs(along.y) <= CORE_RADIUS + shot->radius;
}

static void strike_hull(Asteroids *game, int32_t hull, const Blow *blow, Cues *cues) {
    Vec way = vec_sub(blow->body.at, asteroids_guardian_target(game).at);
    bool on_core = hull == game->guardian.open_hull && heads_for_core(&blow->body, way);
    BossHurt hurt = wound(game, blow->seat, blow->damage, on_core, cues);
    Chain *chain = &game->ships[blow->seat].chain;
    if (chain->count > 0)
        chain->ticks_left = chain->ticks;
    if (hurt == BOSS_UNHURT)
        asteroids_show_dent(game, blow, cues);
    else
        asteroids_show_wound(game, blow, hurt != BOSS_HURT, cues);
}

bool asteroids_strike_guardian(Asteroids *game, const Blow *blow, Cues *cues) {
    if (!boss_fights(&game->guardian.boss) || blow->seat == NOBODY || game->lives == 0)
        return false;
    Vec way = vec_sub(blow->body.at, game->guardian.body.at);
    int32_t plate = asteroids_plate_under(game, way, blow->body.radius);
    int32_t hull = asteroids_hull_under(game, way, blow->body.radius);
    if (hull >= 0)
        strike_hull(game, hull, blow, cues);
    else if (plate >= 0)
        strike_plate(game, plate, blow, cues);
    return hull >= 0 || plate >= 0;
}
