/* Food, fireflies and chasers. */
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"
#include "games/maze/draw.h"

enum {
    FIREFLY_WIDTH = FIXED(47),
    CHASER_WIDTH = FIXED(40),
    FIGURE_REACH = FIXED(30),
    POLLEN_REACH = FIXED(8),
    LONGEST_RUN = 4, /* Of pollen in one sprite. */
};

static const Vec ORIGIN;

typedef struct RunLook {
    int32_t count, down;
} RunLook;

static void grain_draw(Scene *scene, Vec at, Fixed radius) {
    scene_glow(scene, at, 2 * radius, RGB(0xe0a030));
    scene_disc(scene, at, radius * 7 / 8, RGB(0xffd860));
    scene_disc(scene, vec(at.x - radius / 6, at.y - radius / 6), radius / 2, RGB(0xfffbe0));
}

static Vec run_half(RunLook run) {
    return direction_vec(run.down ? DIR_DOWN : DIR_RIGHT, (run.count - 1) * CELL / 2);
}

static void run_sprite(Scene *scene, const void *look) {
    const RunLook *run = look;
    for (int32_t i = 0; i < run->count; i++)
        grain_draw(
            scene,
            vec_sub(direction_vec(run->down ? DIR_DOWN : DIR_RIGHT, i * CELL), run_half(*run)),
            POLLEN_REACH / 2);
}

/* Pollen is drawn in short runs, which keep to a grid so that a bite changes only one. */
static void pollen_draw(Scene *scene, LaneMap map, const MazeRows *rows) {
    uint64_t left[LANES_MAX_ROWS + 1] = {0};
    for (int32_t y = 0; y < map.grid.height; y++)
        left[y] = rows->pollen[y];
    for (int32_t y = 0; y < map.grid.height; y++) {
        while (left[y]) {
            int32_t x = bit_count((left[y] & -left[y]) - 1);
            RunLook run = {0, .down = !(left[y] >> (x + 1) & 1)};
            int32_t most = LONGEST_RUN - (run.down ? y : x) % LONGEST_RUN;
            for (; run.count < most; run.count++) {
                uint64_t *row = &left[run.down ? y + run.count : y];
                uint64_t bit = (uint64_t)1 << (run.down ? x : x + run.count);
                if (!(*row & bit))
                    break;
                *row &= ~bit;
            }
            Vec half = run_half(run);
            scene_sprite(scene, vec_add(lanes_on_field(map, maze_centre(cell_at(x, y))), half),
                         vec_add(half, vec(POLLEN_REACH, POLLEN_REACH)), run_sprite, &run,
                         sizeof run);
        }
    }
}

static int32_t sway_of(const Scene *scene, int32_t ticks) {
    static const int8_t SWAY[] = {0, 1, 2, 1};
    return scene_reduced_effects(scene) ? 0 : SWAY[ticks / 10 % COUNT_OF(SWAY)];
}

void maze_food_draw(Scene *scene, LaneMap map, const MazeRows *rows, int32_t ticks) {
    pollen_draw(scene, map, rows);
    for (int32_t y = 0; y < map.grid.height; y++) {
        for (uint64_t left = rows->other[y]; left; left &= left - 1) {
            Cell cell = cell_at(bit_count((left & -left) - 1), y);
            bool web = map.tiles[grid_index(map.grid, cell)] == MAZE_WEB;
            scene_picture(scene, web ? &maze_prize_web : &maze_prize_flower,
                          (Placing){lanes_on_field(map, maze_centre(cell)),
                                    FIXED(web ? 46 : 38 + 3 * sway_of(scene, ticks))},
                          UNTINTED);
        }
    }
}

void maze_gem_draw(Scene *scene, Vec at, int32_t kind, int32_t ticks) {
    scene_picture(scene, &maze_prize_gem, (Placing){at, FIXED(42 + 3 * sway_of(scene, ticks))},
                  (Tint){.ink = maze_gem_ink(kind)});
}

static void firefly_sprite(Scene *scene, const void *look) {
    const FireflyLook *fly = look;
    Direction heading = (Direction)fly->heading;
    Vec lamp = direction_vec(heading, -FIXED(8));
    const Picture *alone = fly->beat ? &maze_firefly_up : &maze_firefly_down;
    const Picture *seated = fly->beat ? &maze_firefly_seat_up : &maze_firefly_seat_down;
    Fixed width = fly->small ? FIREFLY_WIDTH * 4 / 5 : FIREFLY_WIDTH;
    if (fly->backed) {
        scene_disc(scene, ORIGIN, width * 9 / 16, color_clear(KIT_DARK, FIXED_ONE / 8));
        scene_ring(scene, ORIGIN, width * 9 / 16, FIXED(2), INK_WHITE);
    }
    scene_glow(scene, lamp, width * 3 / 8, fly->ink);
    scene_picture(scene, fly->emblem < 0 ? alone : seated,
                  (Placing){ORIGIN, heading == DIR_LEFT ? -width : width, width,
                            heading == DIR_LEFT ? 0 : direction_angle(heading)},
                  (Tint){.ink = fly->ink});
    if (fly->emblem < 0)
        return;
    lamp = vec_add(lamp, direction_dx(heading) ? vec(0, FIXED(3))
                                               : vec(-direction_dy(heading) * FIXED(3), 0));
    scene_disc(scene, lamp, width / 4, fly->ink);
    scene_disc(scene, lamp, width / 5, color_bright(fly->ink, FIXED_RATIO(3, 5)));
    seat_emblem_draw(scene, fly->emblem, lamp, width * 2 / 7, color_dim(fly->ink, FIXED_ONE / 2));
}

/* Draws a figure twice while it straddles a tunnel's ends. */
static void figure_draw(Scene *scene, LaneMap map, Vec place, SpriteDraw *draw, const void *look,
                        size_t size) {
    const Vec reach = {FIGURE_REACH, FIGURE_REACH};
    Fixed width = map.grid.width * CELL;
    Vec at = lanes_on_field(map, place);
    scene_sprite(scene, at, reach, draw, look, size);
    at.x += at.x < width / 2 ? width : -width;
    if (at.x > -FIGURE_REACH && at.x < width + FIGURE_REACH)
        scene_sprite(scene, at, reach, draw, look, size);
}

void maze_firefly_draw(Scene *scene, LaneMap map, const Flier *flier, FireflyLook look) {
    static const Vec ARROW[] = {{FIXED(29), 0}, {FIXED(21), FIXED(6)}, {FIXED(21), FIXED(-6)}};
    look.heading = (int32_t)flier->heading;
    figure_draw(scene, map, flier->at, firefly_sprite, &look, sizeof look);
    if (flier->wanted == flier->heading)
        return;
    /* The turn that it is waiting to take. */
    Vec corners[COUNT_OF(ARROW)];
    vec_place(corners, ARROW, COUNT_OF(ARROW), lanes_on_field(map, flier->at),
              direction_angle(flier->wanted), FIXED_ONE);
    scene_polygon(scene, corners, COUNT_OF(ARROW), INK_WHITE);
}

static void eyes_draw(Scene *scene, Vec at, Direction heading) {
    Vec gaze = direction_vec(heading, FIXED(2));
    for (int side = -1; side <= 1; side += 2) {
        Vec eye = vec_add(at, vec(gaze.x + side * FIXED(5), gaze.y));
        scene_ellipse(scene, eye, vec(FIXED(5), FIXED(6)), 0, KIT_DARK);
        scene_ellipse(scene, eye, vec(FIXED(4), FIXED(5)), 0, RGB(0xffffff));
        scene_disc(scene, vec_add(eye, gaze), FIXED(5) / 2, KIT_DARK);
        scene_line(scene, vec(eye.x - side * FIXED(4), eye.y - FIXED(3)),
                   vec(eye.x + side * FIXED(4), eye.y - FIXED(7)), FIXED(5) / 2, KIT_DARK);
    }
}

static void chaser_sprite(Scene *scene, const void *look) {
    static const Picture *const BODIES[MAZE_CHASERS] = {&maze_chaser_burr, &maze_chaser_kite,
                                                        &maze_chaser_cog, &maze_chaser_trine};
    const ChaserLook *chaser = look;
    Fixed width = chaser->small ? CHASER_WIDTH * 5 / 6 : CHASER_WIDTH;
    if (chaser->fright > 0) {
        scene_picture(scene, &maze_chaser_scared, (Placing){ORIGIN, width}, UNTINTED);
        scene_arc(scene, ORIGIN, width * 9 / 20, DEGREES(270), chaser->fright, FIXED(3),
                  chaser->ink);
    } else {
        scene_picture(scene, BODIES[chaser->name],
                      (Placing){ORIGIN, width, .angle = DEGREES(14 * chaser->step - 7)},
                      (Tint){.ink = chaser->ink});
        eyes_draw(scene, vec(0, chaser->name == CHASER_TRINE ? FIXED(4) : 0),
                  (Direction)chaser->heading);
    }
    if (chaser->emblem >= 0)
        seat_badge_draw(scene, chaser->emblem, vec(0, -FIXED(20)), FIXED(8));
}

void maze_chaser_draw(Scene *scene, LaneMap map, Vec place, ChaserLook look) {
    if (look.fright > 0)
        look.heading = look.step = 0;
    figure_draw(scene, map, place, chaser_sprite, &look, sizeof look);
}

static void wisp_sprite(Scene *scene, const void *look) {
    Color ink = *(const Color *)look;
    scene_glow(scene, ORIGIN, FIXED(14), ink);
    scene_disc(scene, ORIGIN, FIXED(6), ink);
    for (int side = -1; side <= 1; side += 2)
        scene_disc(scene, vec(side * FIXED(5) / 2, -FIXED_ONE), FIXED(3) / 2, KIT_DARK);
}

void maze_wisp_draw(Scene *scene, Vec at, Color ink) {
    scene_sprite(scene, at, vec(FIXED(14), FIXED(14)), wisp_sprite, &ink, sizeof ink);
}

typedef struct MoteLook {
    Fixed radius;
    Color ink;
} MoteLook;

static void mote_sprite(Scene *scene, const void *look) {
    const MoteLook *mote = look;
    scene_glow(scene, ORIGIN, 2 * mote->radius, mote->ink);
    star_draw(scene, ORIGIN, 4, vec(mote->radius * 3 / 2, mote->radius * 3 / 2), FIXED_ONE / 3,
              mote->ink);
}

void maze_mote_draw(Scene *scene, Vec at, Fixed radius, Color ink) {
    MoteLook look = {sprite_length(scene, radius), ink};
    scene_sprite(scene, at, vec(2 * look.radius, 2 * look.radius), mote_sprite, &look, sizeof look);
}

void maze_bites_draw(Scene *scene, const MazeShow *show, int32_t one_in) {
    for (int32_t i = 0; i < SHOW_BITES && !scene_reduced_effects(scene); i += one_in) {
        const Bite *bite = &show->bites[i];
        int32_t age = BITE_DUST_TICKS - bite->ticks_left;
        if (bite->ticks_left == 0)
            continue;
        Vec aside = direction_vec((Direction)((bite->heading + 1) % DIR_COUNT), FIXED_ONE);
        maze_mote_draw(scene, vec_add(bite->at, vec_scale(aside, FIXED(i * 7 % 15 - 7))),
                       FIXED(2 + (bite->ticks_left + i % 3 * 10) / 36), bite->ink);
        Fixed out = 44 * ease_out(FIXED_RATIO(age, BITE_WING_TICKS));
        for (int32_t side = -1; side <= 1 && age < BITE_WING_TICKS; side += 2)
            scene_picture(
                scene, &maze_moth_wing,
                (Placing){vec_add(bite->at, vec_scale(aside, side * (out + i % 3 * out / 4))),
                          side * FIXED((age / 4 + i) % 2 ? 16 : 28), FIXED(28)},
                (Tint){.ink = bite->ink, .faded = age / 10 * FIXED_ONE / 3});
    }
}

static void halo_sprite(Scene *scene, const void *look) {
    const MoteLook *halo = look;
    scene_glow(scene, ORIGIN, halo->radius, halo->ink);
    star_draw(scene, ORIGIN, 8, vec(halo->radius, halo->radius), FIXED_RATIO(2, 5),
              color_light(color_clear(halo->ink, FIXED_ONE / 2)));
}

void maze_halo_draw(Scene *scene, Vec at, Fixed radius, Color ink) {
    MoteLook look = {radius, ink};
    scene_sprite(scene, at, vec(radius, radius), halo_sprite, &look, sizeof look);
}

static void key_sprite_draw(Scene *scene, SpriteDraw *draw, const void *look, size_t size) {
    scene_sprite(scene, vec(KEY_SIDE / 2, KEY_SIDE / 2), vec(KEY_SIDE / 2, KEY_SIDE / 2), draw,
                 look, size);
}

void maze_key_chaser_draw(Scene *scene, int32_t name) {
    ChaserLook look = {maze_chaser_ink((ChaserName)name), name, DIR_RIGHT, .emblem = -1};
    key_sprite_draw(scene, chaser_sprite, &look, sizeof look);
}

void maze_key_firefly_draw(Scene *scene, int32_t glow) {
    scene_picture_fit(scene, &maze_firefly_up, box(0, 0, KEY_SIDE, KEY_SIDE),
                      (Tint){.ink = maze_firefly_ink(glow, 1, 0)});
}

void maze_key_pollen_draw(Scene *scene, int32_t unused) {
    (void)unused;
    for (int32_t i = 0; i < 3; i++)
        grain_draw(scene, vec(FIXED(9 + 15 * i), KEY_SIDE / 2), POLLEN_REACH / 2);
}
