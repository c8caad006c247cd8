/* The two bosses. The airship sails to and fro, laying carpets of bombs. The mothership hangs over
 * the whole coast: first its hangars are the targets, then its beam, and last its core. */
#include "engine/kit/boss_draw.h"
#include "engine/maths/easing.h"
#include "games/missiles/stand.h"

enum {
    FALL_BEAT_TICKS = 3, /* Each change of its size redraws the whole of it. */
    WEAK_RADIUS = FIXED(18),
    HIT_POINTS = 200,
    PHASE_POINTS = 2500,
    HANGARS = 4,
    HANGAR_PITCH = FIXED(150),
    AIRSHIP_Y = FIXED(160),
    MOTHERSHIP_Y = FIXED(135),
    DESCENT = FIXED(50), /* The mothership sinks by this in each phase. */
    SAILING_MARGIN = FIXED(250),
};
enum { HANGAR_PHASE, BEAM_PHASE, CORE_PHASE };

/* An action is a FlagshipAction, and the kind of threat that each of its beats lets go. */
#define ACTION(action, kind) ((action)*THREAT_KINDS + THREAT_##kind)
#define SHOTS(number, degrees) .fan = {number, DEGREES(degrees), FIXED(1), .heading = DEGREES(90)}

// clang-format off
static const BossPlan AIRSHIP = {"THUNDERHEAD", RGB(0xffa050), {
    {.health = 12, .armoured = true, .moves = {
        {ACTION(ACT_DROP, WARHEAD), 40, 2, 50, 220, .opens = true, SHOTS(5, 16)},
        {ACTION(ACT_SAIL, WARHEAD), 40, 12, 12, 60, SHOTS(1, 1)}}},
    {.health = 15, .armoured = true, .moves = {
        {ACTION(ACT_SAIL, SPLITTER), 40, 4, 34, 190, .opens = true, SHOTS(1, 1)},
        {ACTION(ACT_DROP, SMART_BOMB), 40, 2, 60, 60, SHOTS(2, 70)},
        {ACTION(ACT_SAIL, WARHEAD), 40, 14, 10, 200, .opens = true, SHOTS(1, 1)}}},
    {.health = 18, .armoured = true, .moves = {
        {ACTION(ACT_DROP, IRONCLAD), 40, 1, 30, 30, SHOTS(3, 35)},
        {ACTION(ACT_SAIL, WARHEAD), 30, 15, 9, 220, .opens = true, SHOTS(1, 1)},
        {ACTION(ACT_DROP, TANKER), 30, 1, 30, 20, SHOTS(2, 50)},
        {ACTION(ACT_SAIL, SPLITTER), 30, 3, 40, 220, .opens = true, SHOTS(1, 1)}}}}};

/* In the first phase, each move comes from the next hangar. */
static const BossPlan MOTHERSHIP = {"THE MOTHERSHIP", RGB(0xff5078), {
    [HANGAR_PHASE] = {.health = 42, .armoured = true, .moves = {
        {ACTION(ACT_DROP, WARHEAD), 40, 3, 30, 150, .opens = true, SHOTS(5, 14)},
        {ACTION(ACT_DROP, SMART_BOMB), 40, 2, 45, 150, .opens = true, SHOTS(2, 60)},
        {ACTION(ACT_DROP, SPLITTER), 40, 1, 45, 150, .opens = true, SHOTS(4, 28)},
        {ACTION(ACT_DROP, PHANTOM), 40, 2, 45, 150, .opens = true, SHOTS(3, 30)}}},
    [BEAM_PHASE] = {.health = 42, .armoured = true, .always_open = true, .moves = {
        {ACTION(ACT_BEAM, NONE), 210, 1, 20, 10},
        {ACTION(ACT_DROP, IRONCLAD), 30, 1, 20, 20, SHOTS(4, 26)},
        {ACTION(ACT_BEAM, NONE), 190, 1, 20, 10},
        {ACTION(ACT_DROP, WARHEAD), 30, 2, 30, 20, SHOTS(9, 12)}}},
    [CORE_PHASE] = {.health = 54, .armoured = true, .moves = {
        {ACTION(ACT_DROP, WARHEAD), 40, 18, 8, 130, .opens = true,
         .fan = {1, DEGREES(1), FIXED(1), .heading = DEGREES(39), .turn = DEGREES(6)}},
        {ACTION(ACT_DROP, DART), 30, 1, 80, 40, SHOTS(3, 38)},
        {ACTION(ACT_DROP, METEOR), 40, 1, 30, 130, .opens = true, SHOTS(2, 80)},
        {ACTION(ACT_DROP, WARHEAD), 40, 18, 8, 130, .opens = true,
         .fan = {1, DEGREES(1), FIXED(1), .heading = DEGREES(141), .turn = -DEGREES(6)}},
        {ACTION(ACT_DROP, SUPPLY), 30, 1, 20, 20, SHOTS(1, 1)}}}}};
// clang-format on

/* One of these comes with a move that bares the weak point, so that nobody can just sit on it. */
#define ESCORT_OF(kind, pattern, size)                                                             \
    { 0, THREAT_##kind, 1, 0, FORMATION(pattern, size) }
static const WaveGroup AIRSHIP_ESCORTS[][2] = {
    {ESCORT_OF(WARHEAD, RAIN, 2), ESCORT_OF(WARHEAD, COLUMN, 4)},
    {ESCORT_OF(WARHEAD, VEE, 5), ESCORT_OF(WARHEAD, RAIN, 2)},
    {ESCORT_OF(WARHEAD, RAIN, 2), ESCORT_OF(WARHEAD, ROW, 4)}};
static const WaveGroup MOTHERSHIP_ESCORTS[][2] = {
    {ESCORT_OF(SKIMMER, RAIN, 2), ESCORT_OF(WARHEAD, WALL, 7)},
    {ESCORT_OF(WARHEAD, COLUMN, 4), ESCORT_OF(SKIMMER, RAIN, 1)},
    {ESCORT_OF(SKIMMER, RAIN, 3), ESCORT_OF(WARHEAD, RAIN, 3)}};

static bool is_airship(const Missiles *game) {
    return game->wave == AIRSHIP_WAVE;
}

bool missiles_has_flagship(const Missiles *game) {
    return !game->party && (is_airship(game) || game->wave == NIGHT_WAVES);
}

const BossPlan *missiles_flagship_plan(const Missiles *game) {
    return is_airship(game) ? &AIRSHIP : &MOTHERSHIP;
}

static const BossMove *move_of(const Missiles *game) {
    return boss_move(&game->stand.flagship.boss, missiles_flagship_plan(game));
}

static FlagshipAction action_of(const Missiles *game) {
    return (FlagshipAction)(move_of(game)->action / THREAT_KINDS);
}

void missiles_start_flagship(Missiles *game) {
    static const int32_t HEALTH_PERCENT[DIFFICULTY_COUNT] = {67, 100, 130};
    Flagship *ship = &game->stand.flagship;
    *ship = (Flagship){.from = {game->field.x / 2, -FIXED(190)},
                       .to = {game->field.x / 2, is_airship(game) ? AIRSHIP_Y : MOTHERSHIP_Y}};
    ship->at = ship->from;
    boss_start(&ship->boss, missiles_flagship_plan(game),
               HEALTH_PERCENT[game->difficulty] * (1 + 3 * game->seats) / 4);
}

Placing missiles_wreck_placing(int32_t wave) {
    if (wave == AIRSHIP_WAVE)
        return (Placing){{FIXED(545), HORIZON_Y - FIXED(6)}, FIXED(170), .angle = DEGREES(38)};
    return (Placing){{FIXED(985), HORIZON_Y - FIXED(22)}, FIXED(430), .angle = DEGREES(-32)};
}

Placing missiles_flagship_placing(const Missiles *game) {
    const Flagship *ship = &game->stand.flagship;
    Placing wreck = missiles_wreck_placing(game->wave);
    int32_t dying_ticks = ship->boss.stage == BOSS_DYING ? ship->boss.ticks : 0;
    Fixed time = FIXED_RATIO(dying_ticks / FALL_BEAT_TICKS * FALL_BEAT_TICKS, BOSS_DEATH_TICKS);
    return (Placing){
        vec_lerp(ship->at, wreck.at, ease_in(time)),
        fixed_lerp(is_airship(game) ? FIXED(400) : FIXED(880), wreck.width, ease_in(time)),
        .angle = (Angle)fixed_mul(angle_between(0, wreck.angle), time)};
}

Box missiles_flagship_body(const Missiles *game) {
    Placing placing = missiles_flagship_placing(game);
    return box_around(placing.at, placing.width / 7 * 6,
                      placing.width / (is_airship(game) ? 4 : 7));
}

bool missiles_beam_charges(const Missiles *game) {
    const Flagship *ship = &game->stand.flagship;
    return ship->boss.stage == BOSS_WARNING && action_of(game) == ACT_BEAM &&
           ship->beam_hits < BEAM_FOILING_HITS;
}

Vec missiles_weak_point(const Missiles *game) {
    const Flagship *ship = &game->stand.flagship;
    if (is_airship(game))
        return vec_add(ship->at, vec(0, FIXED(58)));
    if (ship->boss.phase == HANGAR_PHASE) {
        static const int8_t ORDER[HANGARS] = {-3, 1, -1, 3};
        return vec_add(ship->at, vec(ORDER[ship->boss.move] * (HANGAR_PITCH / 2), FIXED(42)));
    }
    if (ship->boss.phase == BEAM_PHASE) /* It runs along the keel, towards its target. */
        return vec_add(ship->at,
                       vec((site_place(game, ship->site).x - ship->at.x) * 2 / 3, FIXED(42)));
    return vec_add(ship->at, vec(0, FIXED(66)));
}

static void prepare_move(Missiles *game, Cues *cues) {
    Flagship *ship = &game->stand.flagship;
    bool escorted =
        game->difficulty == DIFFICULTY_HARD || move_of(game)->opens || action_of(game) == ACT_BEAM;
    const WaveGroup *escorts =
        (is_airship(game) ? AIRSHIP_ESCORTS : MOTHERSHIP_ESCORTS)[ship->boss.phase];
    for (int32_t owed = missiles_crowd_percent(game), i = 0; owed >= 100 && escorted;
         owed -= 100, i++)
        missiles_send_formation(game, &escorts[(ship->boss.move + i) % 2], 0);
    ship->from = ship->to = ship->at;
    if (action_of(game) == ACT_SAIL) {
        Fixed reach = random_range(&game->rng, 0, FIXED(200));
        ship->to.x = ship->at.x > game->field.x / 2 ? SAILING_MARGIN + reach
                                                    : game->field.x - SAILING_MARGIN - reach;
    } else if (action_of(game) == ACT_BEAM) {
        ship->site = missiles_pick_city(game);
        ship->beam_hits = 0;
        cues_add(cues, &MISSILES_SOUNDS.charge);
    }
}

static void fire_beam(Missiles *game, Cues *cues) {
    const Flagship *ship = &game->stand.flagship;
    Vec target = site_place(game, ship->site);
    if (ship->beam_hits >= BEAM_FOILING_HITS)
        return;
    missiles_show_bolt(game, missiles_weak_point(game), target, true);
    cues_add_at(cues, &MISSILES_SOUNDS.beam, target.x, -5);
    missiles_strike_site(game, target, ship->site, true, cues);
}

/* What it lets go falls ever faster in a long fight, so that none can be milked for points. */
static int32_t fury_percent(const Missiles *game) {
    return int_clamp(game->stand.flagship.ticks / TICKS_PER_SECOND / 2 + 20, 80, 400);
}

static void let_go(Missiles *game, Cues *cues) {
    const BossMove *move = move_of(game);
    Vec from = missiles_weak_point(game);
    Fan fan = move->fan;
    if (action_of(game) == ACT_DROP && fan.count > 1) { /* A team gets a closer fan. */
        fan.count += fan.count * (game->seats - 1) / 3;
        fan.apart = (Angle)(fan.apart * move->fan.count / fan.count);
    }
    for (int32_t i = 0; i < fan.count; i++) {
        Vec way = fan_velocity(fan, i, game->stand.flagship.boss.beat, 0);
        Fixed x = from.x + int_scale(way.x, GROUND_Y - from.y, way.y);
        Threat *threat =
            missiles_send(game, (ThreatKind)(move->action % THREAT_KINDS), from,
                          vec(int_clamp(x, FIXED(30), game->field.x - FIXED(30)), GROUND_Y));
        if (threat) { /* Fire that was waiting at the door does not get it for nothing. */
            threat->spent_blast = game->blasts_made;
            threat->flight.speed = int_scale(threat->flight.speed, fury_percent(game), 100);
        }
    }
    cues_add_at(cues, &MISSILES_SOUNDS.split, from.x, -7);
}

/* Everything that it has let go bursts with it. */
static void clear_sky(Missiles *game, Cues *cues) {
    for (Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++) {
        if (threat->kind != THREAT_NONE)
            missiles_show_kill(game, threat->flight.at, MISSILES_BREEDS[threat->kind].ink, false,
                               cues);
        threat->kind = THREAT_NONE;
    }
}

static void take_hit(Missiles *game, const Blast *blast, Cues *cues) {
    Flagship *ship = &game->stand.flagship;
    Vec at = missiles_weak_point(game);
    if (missiles_beam_charges(game) && ++ship->beam_hits == BEAM_FOILING_HITS)
        effects_word(&game->effects, vec(at.x, at.y + FIXED(90)), "BEAM FOILED", FIXED(18),
                     INK_GREEN);
    BossHurt hurt = boss_hit(&ship->boss, missiles_flagship_plan(game), 1, true);
    int32_t points =
        hurt >= BOSS_PHASE_BROKEN ? PHASE_POINTS * (hurt == BOSS_KILLED ? 4 : 1) : HIT_POINTS;
    missiles_earn(game, blast->seat, points);
    effects_award(&game->effects, vec(at.x, at.y + FIXED(60)), points, FIXED(18), INK_YELLOW);
    effects_explode(&game->effects, at, FIXED(26), missiles_flagship_plan(game)->ink);
    effects_stop_picture(&game->effects, hurt >= BOSS_PHASE_BROKEN ? 5 : 2);
    cues_add_at(cues, &MISSILES_SOUNDS.boss_hit, at.x, 0);
    if (hurt < BOSS_PHASE_BROKEN)
        return;
    ship->from = ship->to = ship->at;
    ship->to.y += hurt == BOSS_KILLED || is_airship(game) ? 0 : DESCENT;
    if (hurt == BOSS_KILLED)
        clear_sky(game, cues);
}

/* Only the players' own fireballs count, each once. */
static void take_hits(Missiles *game, Cues *cues) {
    const Boss *boss = &game->stand.flagship.boss;
    for (Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++) {
        if (blast->kind != BLAST_FIRED || blast->age <= 0 || blast->has_hit_boss ||
            !boss_is_open(boss, missiles_flagship_plan(game)) ||
            !vec_within(vec_sub(blast->at, missiles_weak_point(game)), blast->radius + WEAK_RADIUS))
            continue;
        blast->has_hit_boss = true;
        take_hit(game, blast, cues);
    }
}

/* As it falls, it leaves a trail of fireballs. */
static void burn(Missiles *game) {
    Placing hull = missiles_flagship_placing(game);
    Fixed along = random_range(&game->rng, -hull.width / 5 * 2, hull.width / 5 * 2);
    Fixed widest = FIXED(10) * random_range(&game->rng, 3, 6);
    Vec at = vec_add(hull.at, vec_polar(hull.angle, along));
    missiles_ignite(game, (Blast){at, BLAST_CHAINED, .widest = widest, .ticks = 50});
    missiles_light_sky(game, at, FIXED(260));
}

void missiles_step_flagship(Missiles *game, Cues *cues) {
    Flagship *ship = &game->stand.flagship;
    Boss *boss = &ship->boss;
    if (boss->stage == BOSS_ABSENT)
        return;
    ship->ticks++;
    bool dawdles =
        game->difficulty == DIFFICULTY_EASY && boss->stage == BOSS_RESTING && ship->ticks % 2;
    BossEvent event = dawdles ? BOSS_WAITS : boss_step(boss, missiles_flagship_plan(game));
    if (event == BOSS_WARNS)
        prepare_move(game, cues);
    if (boss->stage != BOSS_WARNING && boss->stage != BOSS_RESTING && event != BOSS_GONE)
        ship->at = vec_lerp(ship->from, ship->to,
                            boss->stage == BOSS_ACTING ? boss_progress(boss)
                                                       : fixed_ease(boss_progress(boss)));
    if (event == BOSS_STRIKES && action_of(game) == ACT_BEAM)
        fire_beam(game, cues);
    else if (event == BOSS_STRIKES)
        let_go(game, cues);
    if (boss->stage == BOSS_DYING && boss->ticks % 7 == 0)
        burn(game);
    if (event == BOSS_GONE)
        missiles_show_splash(game, vec(missiles_wreck_placing(game->wave).at.x, HORIZON_Y), cues);
    take_hits(game, cues);
    boss_spectacle(boss, missiles_flagship_plan(game), &game->effects, cues,
                   missiles_flagship_body(game));
}
