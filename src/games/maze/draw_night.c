/* The picture of rush and chase. */
#include "engine/base/memory.h"
#include "engine/draw/group.h"
#include "engine/kit/boss_draw.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"
#include "games/maze/draw.h"

enum {
    HORIZON = FIXED(48),
    MOTH_WIDTH = FIXED(28),
    DROP_FROM_TICKS = 6, /* After a regrowth has passed, a sleeper drops into its place. */
    DROP_TICKS = 10,
    FRONT_SPARKS = 9,
    MARK_STRIPES = 10,
    WARNING_WIDTH = FIXED(300),
    WARNING_HEIGHT = FIXED(32),
    SIGN_Y = FIXED(19),
    BANNER_LEAVES_TICKS = 30, /* Before play goes on, so that players can find themselves. */
};

static const Vec FIELD = {NIGHT_WIDTH, NIGHT_HEIGHT};

/* All that moves costs its area, so several fireflies make everything a little smaller. */
static bool is_crowded(const Night *night) {
    return night->seats > 1 && !night->chase;
}

static Color moth_ink(SleeperKind kind, Color usual) {
    return kind == SLEEPER_LANTERN ? LANTERN_INK : usual;
}

static void sleeper_draw(Scene *scene, const Night *night, const Sleeper *sleeper) {
    int32_t age = night_regrowth_age(night, fixed_floor(sleeper->at.x)) - DROP_FROM_TICKS;
    Fixed high = 30 * (FIXED_ONE - ease_bounce(FIXED_RATIO(age, DROP_TICKS)));
    if (age >= 0)
        scene_picture(
            scene, &maze_moth_asleep,
            (Placing){vec_sub(night_on_field(sleeper->at), vec(0, FIXED(4) + high)), FIXED(32)},
            (Tint){.ink = moth_ink(sleeper->kind, MOTH_INK)});
}

static void sleepers_draw(Scene *scene, const Night *night) {
    for (int32_t side = 0; side < 2; side++) {
        const Half *half = &night->halves[side];
        for (const Sleeper *one = half->sleepers; one < half->sleepers + HALF_MAX_SLEEPERS; one++)
            if (one->kind)
                sleeper_draw(scene, night, one);
        if (half->pollen == 0)
            maze_gem_draw(scene, night_on_field(night_gem_place(side)), night->gems,
                          night->show.ticks);
    }
}

/* Alone, a train has bands of colour. With company it has its firefly's. */
static Color train_ink(const Night *night, int32_t seat, int32_t index) {
    static const Color BANDS[] = {RGB(0xc870ff), RGB(0xf060f0), RGB(0xff80c8), RGB(0xf060f0)};
    int32_t ticks = night->feast.ticks;
    if (night->flies[seat].train.scared)
        return ticks < FRIGHT_WARNING_TICKS && ticks / 12 % 2 ? INK_WHITE : SCARED_INK;
    if (night->flies[seat].train.dazzled_ticks > 0)
        return INK_MUTED;
    return night->seats > 1 ? color_dim(seat_ink(seat), FIXED_ONE / 5)
                            : BANDS[index / 3 % COUNT_OF(BANDS)];
}

static void train_draw(Scene *scene, const Night *night, int32_t seat) {
    const Train *train = &night->flies[seat].train;
    bool flies = train_stings(train);
    for (int32_t i = train->count - 1; i >= 0; i--) {
        const Moth *moth = &train->moths[i];
        int32_t from_tail = train->count - 1 - i;
        const Picture *pose = moth->fluttered.x / FIXED_ONE % 2 == moth->fluttered.y / FIXED_ONE % 2
                                  ? &maze_moth_open
                                  : &maze_moth_shut;
        Vec at = night_on_field(moth->fluttered);
        if (train->scared && !is_crowded(night) && !scene_reduced_effects(scene))
            at.y += FIXED((night->show.ticks + i / 8) / 3 % 2 == i % 2 ? 1 : -1);
        scene_picture(scene, flies ? pose : &maze_moth_scared,
                      (Placing){at, is_crowded(night) ? MOTH_WIDTH * 5 / 6 : MOTH_WIDTH},
                      (Tint){.ink = moth_ink(moth->kind, train_ink(night, seat, from_tail))});
    }
}

static void chaser_draw(Scene *scene, const Night *night, ChaserName name) {
    const NightChaser *chaser = &night->chasers[name];
    Vec at = night_on_field(chaser->body.at);
    ChaserLook look = {night_chaser_ink(night, name), name,         chaser->body.heading,
                       night->show.ticks / 12 % 2,    chaser->seat, .small = is_crowded(night)};
    if (chaser->away_ticks > CHASER_RISING_TICKS) {
        maze_wisp_draw(scene, at, look.ink);
        return;
    }
    if (chaser->frightened)
        look.fright = dial_share(FIXED_RATIO(night->feast.ticks, night->feast.whole_ticks));
    if (chaser->dash_ticks > DASH_REST_TICKS - DASH_TICKS)
        scene_line(scene, at, vec_sub(at, direction_vec(chaser->body.heading, FIXED(46))),
                   FIXED(16), color_clear(look.ink, FIXED_ONE / 2));
    if (chaser->away_ticks > 0)
        dial_draw(scene, at, FIXED(23), FIXED_RATIO(chaser->away_ticks, CHASER_RISING_TICKS),
                  FIXED(2), look.ink);
    maze_chaser_draw(scene, night_map(night), chaser->body.at, look);
}

/* A streak of light along the way that it came, which grows with the pace. */
static void streak_draw(Scene *scene, const Night *night, int32_t seat) {
    const Train *train = &night->flies[seat].train;
    int32_t count = int_min(2 + night_pace(night) / 12, (train->crumb_count - 4) / 2);
    for (int32_t i = 0; i < count && !scene_reduced_effects(scene); i++) {
        int32_t crumb = (train->crumb_count - 4 - 2 * i) & ~1;
        maze_mote_draw(scene, night_on_field(train->crumbs[crumb % TRAIN_CRUMBS]),
                       FIXED(count - i + 1) * 4 / (count + 1), night_ink(night, seat));
    }
}

static void warning_sprite(Scene *scene, const void *has_flash) {
    panel_draw(scene, box_around(vec(0, 0), WARNING_WIDTH, WARNING_HEIGHT), FIXED(10), INK_RED);
    scene_text(scene, vec(FIXED(3), 0),
               (TextStyle){FIXED(13), INK_YELLOW, ALIGN_RIGHT, .heavy = true}, "MOTHS STING!");
    scene_text(scene, vec(FIXED(15), 0), (TextStyle){FIXED(13), INK_WHITE, ALIGN_LEFT, true},
               *(const bool *)has_flash ? "Turn, or flash" : "Keep moving");
}

/* On the top hedge, where it hides no lane. Two players have a half each, and a ring
 * marks the firefly that is meant. */
static void warning_draw(Scene *scene, const Night *night, int32_t seat) {
    Vec at = {FIELD.x / 2, NIGHT_TOP}, reach = {WARNING_WIDTH / 2, WARNING_HEIGHT / 2};
    bool has_flash = night->flies[seat].flashes > 0;
    scene_ring(scene, night_on_field(night->flies[seat].body.at), FIXED(30), FIXED(3), INK_RED);
    if (is_crowded(night))
        at.x += (2 * seat - 1) * FIELD.x / 4;
    scene_sprite(scene, at, vec_add(reach, vec(FIXED(4), FIXED(4))), warning_sprite, &has_flash,
                 sizeof has_flash);
}

static void fly_draw(Scene *scene, const Night *night, int32_t seat) {
    const NightFly *fly = &night->flies[seat];
    Vec at = night_on_field(fly->body.at);
    if (night->seats == 1 || night->chase)
        streak_draw(scene, night, seat);
    bool backed = night->seats <= 2 && night_place(night) == NIGHT_WATCHES - 1;
    int32_t fives = int_min(night->feast.moths / 5, 6);
    if (night->feast.untold && !is_crowded(night) &&
        night_near(fly->body.at, night->feast.at, FIXED(3)) && !scene_reduced_effects(scene))
        maze_halo_draw(scene, at, FIXED(30 + 5 * fives), maze_gem_ink(fives));
    maze_firefly_draw(scene, night_map(night), &fly->body,
                      (FireflyLook){night_ink(night, seat), .beat = night->show.ticks / 4 % 2,
                                    .emblem = night->seats > 1 ? seat : -1,
                                    .small = is_crowded(night), .backed = backed});
    if (fly->shield_ticks > 0)
        dial_draw(scene, at, FIXED(backed ? 33 : 26), FIXED_ONE, FIXED(2), night_ink(night, seat));
    if (fly->web_ticks > 0)
        scene_picture(scene, &maze_prize_web, (Placing){at, FIXED(46)}, UNTINTED);
    if (night->seats <= 2 && train_closes(&fly->train))
        warning_draw(scene, night, seat);
    if (night->slow_ticks > 0)
        scene_ring(scene, at, FIXED(30 + 2 * night->slow_ticks), FIXED(2), INK_WHITE);
}

static void bat_draw(Scene *scene, const Night *night, const Bat *bat) {
    Vec at = night_on_field(bat->at);
    if (bat->warning_ticks > 0)
        warning_lane_draw(scene, at, vec(NIGHT_WIDTH - at.x, at.y), FIXED(36),
                          FIXED_ONE - FIXED_RATIO(bat->warning_ticks, BAT_WARNING_TICKS));
    scene_picture(scene, night->show.ticks / 6 % 2 ? &maze_flier_bat_up : &maze_flier_bat_down,
                  (Placing){at, FIXED(84)}, UNTINTED);
}

/* Her hedges are red, so the kit's red ring gets a dark band and a hazard's stripes round it. */
static void slam_mark_draw(Scene *scene, const Queen *queen) {
    Vec at = night_on_field(queen->mark);
    Fixed radius = QUEEN_SLAM_RADIUS * MAZE_UNITS_PER_CELL;
    scene_push_screen(scene);
    scene_ring(scene, at, radius + FIXED(9), FIXED(21), KIT_DARK);
    for (int32_t i = 0; i < MARK_STRIPES; i++)
        scene_arc(scene, at, radius + FIXED(4), DEGREES(360 / MARK_STRIPES * i),
                  FIXED_RATIO(2, 3 * MARK_STRIPES), FIXED(6), INK_WHITE);
    warning_circle_draw(scene, at, radius, boss_progress(&queen->boss));
    scene_pop(scene);
}

static void queen_draw(Scene *scene, const Night *night) {
    const Queen *queen = &night->queen;
    Vec at = night_on_field(queen->at);
    const Picture *pose =
        night->show.ticks / 10 % 2 ? &maze_flier_queen_open : &maze_flier_queen_shut;
    if (queen->dazed) {
        scene_picture(scene, &maze_flier_queen_dazed, (Placing){at, FIXED(110)},
                      (Tint){.color = SCARED_INK, .amount = FIXED_ONE / 2});
        lettering_draw(scene, vec(at.x, at.y - FIXED(52)),
                       (TextStyle){FIXED(14), INK_WHITE, ALIGN_CENTRE, .heavy = true}, "BITE!");
        return;
    }
    /* She hangs above her mark until she strikes. */
    if (night_queen_aims(queen)) {
        Fixed progress = boss_progress(&queen->boss);
        at.y -= 90 * int_min(int_min(4 * progress, 8 * (FIXED_ONE - progress)), FIXED_ONE);
    }
    scene_picture(scene, pose, (Placing){at, FIXED(120)}, boss_tint(&queen->boss));
}

typedef struct SignLook {
    Color ink;
    int32_t seat; /* -1 for a lone player. */
    int32_t flashes;
    int32_t dash_eighths; /* -1 for a firefly. */
} SignLook;

static void sign_sprite(Scene *scene, const void *look) {
    const SignLook *sign = look;
    TextStyle style = {FIXED(10), sign->ink, .bold = true};
    panel_draw(scene, box_around(vec(0, 0), FIXED(144), FIXED(26)), FIXED(12), sign->ink);
    if (sign->seat >= 0)
        seat_badge_draw(scene, sign->seat, vec(-FIXED(58), 0), FIXED(10));
    scene_text(scene, vec(-FIXED(sign->seat >= 0 ? 44 : 64), 0), style,
               sign->dash_eighths >= 0 ? "DASH" : "FLASH");
    if (sign->dash_eighths >= 0)
        meter_draw(scene, box(FIXED(8), -FIXED(4), FIXED(54), FIXED(8)),
                   sign->dash_eighths * FIXED_ONE / 8, sign->ink);
    Fixed room = FIXED(sign->seat >= 0 ? 46 : 66);
    Fixed pitch = int_min(FIXED(13), room / int_max(sign->flashes - 1, 1));
    for (int32_t i = 0; i < sign->flashes; i++)
        scene_picture(scene, &maze_prize_flash, (Placing){vec(FIXED(61) - pitch * i, 0), FIXED(16)},
                      UNTINTED);
}

static void signs_draw(Scene *scene, const Night *night) {
    static const int16_t SIGN_X[SEATS] = {76, 1004, 226, 854};
    for (int32_t seat = 0; seat < night->seats; seat++) {
        SignLook sign = {night_ink(night, seat), night->seats > 1 ? seat : -1,
                         night->flies[seat].flashes, -1};
        for (const NightChaser *one = night->chasers; one < night->chasers + MAZE_CHASERS; one++)
            if (one->present && one->seat == seat)
                sign.dash_eighths = (DASH_REST_TICKS - one->dash_ticks) * 8 / DASH_REST_TICKS;
        scene_sprite(scene, vec(FIXED(SIGN_X[seat]), SIGN_Y), vec(FIXED(76), FIXED(16)),
                     sign_sprite, &sign, sizeof sign);
    }
}

static bool has_prey(const Night *night) {
    for (const NightChaser *one = night->chasers; one < night->chasers + MAZE_CHASERS; one++)
        if (one->frightened)
            return true;
    return night->queen.dazed || night_has_scared_moths(night);
}

/* Below the landmark: the length of the trains, or how the feast is going. */
static void tally_draw(Scene *scene, const Night *night) {
    const Feast *feast = &night->feast;
    Vec at = night_tally_place();
    bool eating =
        feast->ticks > 0 && (has_prey(night) || (feast->count > 0 && night_moth_count(night) == 0));
    int32_t count = eating ? feast->count : night_moth_count(night);
    Color ink = eating ? INK_CYAN : MOTH_INK;
    char text[12];
    if (count == 0 && !eating)
        return;
    scene_disc(scene, at, FIXED(38), KIT_DARK);
    dial_draw(scene, at, FIXED(35),
              eating ? FIXED_RATIO(feast->ticks, feast->whole_ticks)
                     : FIXED_RATIO(count, NIGHT_MAX_MOTHS),
              FIXED(5), ink);
    const int32_t facts[] = {eating, eating && has_prey(night), count, feast->points};
    if (!scene_memo_begin(scene, FACTS(0, facts)))
        return;
    scene_text(scene, vec(at.x, at.y - FIXED(16)), (TextStyle){FIXED(9), ink, ALIGN_CENTRE, true},
               !eating           ? "TRAIN"
               : has_prey(night) ? "EAT!"
                                 : "EATEN");
    scene_text(scene, vec(at.x, at.y + FIXED(5)),
               (TextStyle){FIXED(21), INK_WHITE, ALIGN_CENTRE, .heavy = true},
               text_format(text, sizeof text, "%d", count));
    if (eating && feast->points > 0)
        lettering_draw(scene, vec(at.x, at.y + FIXED(50)),
                       (TextStyle){FIXED(14), LANTERN_INK, ALIGN_CENTRE, .heavy = true},
                       text_format(text, sizeof text, "%d", feast->points));
    scene_memo_end(scene);
}

static void news_draw(Scene *scene, const Night *night) {
    const NightStage *stage = night_stage(night);
    int32_t firefly = night->stage % night->seats;
    char text[48];
    Banner banner = {vec(FIELD.x / 2, FIELD.y / 5),         FIELD.x,     LANTERN_INK,
                     MAZE_GARDENS[night_place(night)].name, stage->hour, stage->news};
    if (night->chase) {
        banner.headline = text_format(text, sizeof text, "%s is the firefly", seat_name(firefly));
        banner.ink = seat_ink(firefly);
    }
    if (night->pause_ticks > BANNER_LEAVES_TICKS)
        banner_show(scene, banner, NIGHT_PAUSE_TICKS - night->pause_ticks);
    round_draw(&night->round, night->scores, scene, FIELD, night->chase ? text : stage->news);
    if (night->pause_ticks == 0 && night->round.ticks >= ROUND_COUNT_TICKS)
        return;
    for (int32_t seat = 0; seat < night->seats; seat++)
        if (fly_is_flying(&night->flies[seat]))
            scene_ring(scene, night_on_field(night->flies[seat].body.at),
                       FIXED(62 - night->show.ticks % 32), FIXED(3), night_ink(night, seat));
}

/* The lawn on which the landmark stands, inside a thin rim of the middle hedge. */
static void court_draw(Scene *scene, const MazeGarden *garden) {
    Box court =
        box_around(vec(FIELD.x / 2, (NIGHT_TOP + FIELD.y) / 2 - FIXED(4)), FIXED(78), FIXED(150));
    scene_push_backdrop(scene);
    scene_shadow(scene, court, FIXED(20), FIXED(10), color_dim(garden->shade, FIXED_ONE / 3));
    scene_pop(scene);
}

static void garden_draw(Scene *scene, const Night *night, const MazeRows *rows) {
    int32_t garden = night_place(night);
    if (!scene_group_begin(
            scene, facts_add((uint64_t)garden, rows->hedge, NIGHT_ROWS * sizeof *rows->hedge)))
        return;
    maze_scenery_draw(scene, garden, box(0, NIGHT_TOP, FIELD.x, FIELD.y - NIGHT_TOP), HORIZON);
    maze_hedges_draw(scene, night_map(night), rows, garden, true);
    court_draw(scene, &MAZE_GARDENS[garden]);
    maze_landmark_draw(scene, garden, vec(FIELD.x / 2, (NIGHT_TOP + FIELD.y) / 2 - FIXED(3)),
                       FIXED(140));
    scene_group_end(scene);
}

static void sunrise_draw(Scene *scene, const Night *night) {
    Box hedge = box(0, FIELD.y - FIXED(60), FIELD.x, 0);
    maze_scenery_draw(scene, GARDEN_SUNRISE, box(FIXED(260), 0, FIELD.x - FIXED(520), FIXED(490)),
                      FIELD.y - FIXED(130));
    for (int32_t seat = 0; seat < night->seats; seat++) {
        Angle bob = (Angle)(night->show.ticks * DEGREES(3) + seat * DEGREES(100));
        Fixed out = FIXED(330 + seat / 2 * 110), side = seat % 2 ? 1 : -1;
        Vec at = {FIELD.x / 2 + side * out,
                  hedge.y - FIXED(200 - seat / 2 * 70) +
                      (scene_reduced_effects(scene) ? 0 : 8 * fixed_sin(bob))};
        scene_picture(scene, night->show.ticks / 6 % 2 ? &maze_firefly_up : &maze_firefly_down,
                      (Placing){at, -side * FIXED(120), FIXED(120)},
                      (Tint){.ink = night_ink(night, seat)});
    }
    ending_draw(night_ending(night), night->ending_ticks, scene, FIELD);
}

/* Returns the tiles as they are seen: where a regrowth has yet to pass, the old hedges. It runs
 * down each column in the ticks between two columns, which spreads the redrawing. */
static const uint8_t *tiles_seen(const Night *night, uint8_t room[NIGHT_CELLS]) {
    if (night->regrowths[0].ticks_left + night->regrowths[1].ticks_left == 0)
        return night->tiles;
    memcpy(room, night->tiles, NIGHT_CELLS);
    for (int32_t x = 0; x < NIGHT_COLUMNS; x++) {
        int32_t grown = (night_regrowth_age(night, x) + 1) * NIGHT_ROWS / REGROWTH_STEP_TICKS;
        for (int32_t i = int_max(grown, 0) * NIGHT_COLUMNS + x; i < NIGHT_CELLS; i += NIGHT_COLUMNS)
            room[i] = night->regrowths[x > NIGHT_MIDDLE].old_tiles[i];
    }
    return room;
}

static void fronts_draw(Scene *scene, const Night *night) {
    for (int32_t side = 0; side < 2 && !scene_reduced_effects(scene); side++) {
        int32_t age = REGROWTH_TICKS - night->regrowths[side].ticks_left;
        Fixed out = 5 * CELL + age * CELL * NIGHT_PITCH / REGROWTH_STEP_TICKS;
        Fixed x = FIELD.x / 2 + (side ? out : -out);
        for (int32_t i = 0; i < FRONT_SPARKS && out <= FIELD.x / 2; i++) {
            Vec at = {x + FIXED(i * 17 % 29 - 14),
                      NIGHT_TOP + (FIELD.y - NIGHT_TOP) / (2 * FRONT_SPARKS) * (2 * i + 1)};
            maze_mote_draw(scene, at, FIXED(4 + i % 2), i % 3 ? RGB(0xd8ff88) : LANTERN_INK);
        }
    }
}

void night_draw(const Night *night, Scene *scene) {
    uint8_t tiles[NIGHT_CELLS];
    LaneMap map = {tiles_seen(night, tiles), NIGHT_GRID, NIGHT_TOP};

    MazeRows rows;
    if (night_is_dawn(night)) {
        sunrise_draw(scene, night);
        return;
    }
    maze_rows_read(&rows, map);
    garden_draw(scene, night, &rows);
    scars_draw(&night->show.scars, scene);
    signs_draw(scene, night);

    for (int32_t seat = 0; seat < night->seats && (night->seats <= 2 || night->chase); seat++)
        if (fly_is_flying(&night->flies[seat]))
            maze_light_draw(scene, map, &rows, night->flies[seat].body.at, night_ink(night, seat),
                            night->seats == 1 || night->chase);
    tally_draw(scene, night);
    if (night_queen_aims(&night->queen))
        slam_mark_draw(scene, &night->queen);
    maze_food_draw(scene, map, &rows, night->show.ticks);
    sleepers_draw(scene, night);
    fronts_draw(scene, night);
    maze_bites_draw(scene, &night->show, is_crowded(night) ? 3 : 1);
    for (int32_t seat = 0; seat < night->seats; seat++)
        train_draw(scene, night, seat);
    if (night->queen.boss.stage != BOSS_ABSENT)
        queen_draw(scene, night);
    for (ChaserName name = CHASER_BURR; name <= CHASER_TRINE; name++)
        if (night->chasers[name].present)
            chaser_draw(scene, night, name);
    for (const Bat *bat = night->bats; bat < night->bats + NIGHT_MAX_BATS; bat++)
        if (bat->present)
            bat_draw(scene, night, bat);
    scene_push_screen(scene); /* The outer hedge overhangs the field. */
    effects_draw(&night->show.effects, scene);
    for (int32_t seat = 0; seat < night->seats; seat++)
        if (fly_is_flying(&night->flies[seat]))
            fly_draw(scene, night, seat);
    scene_pop(scene);
    /* The kit's warning would cover the lanes during play; the stage's banner has told of her. */
    if (night->queen.boss.stage > BOSS_ARRIVING)
        boss_meter_draw(&night->queen.boss, &QUEEN_PLAN, scene, vec(FIELD.x, FIELD.y * 3 / 4));
    news_draw(scene, night);
}
