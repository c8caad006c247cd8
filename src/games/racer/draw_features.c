/* What lies and stands in the cup's lanes. Models' sizes are in centimetres. */
#include "games/racer/world.h"

enum { LAVA = 0xff6818, FLAME = 0xffd850, GOLD = 0xffc828, CHEVRONS = 3 };

/* One lane of one span. */
typedef struct Lane {
    const View *view;
    const Rung *ends;
    Fixed middle, half_width;
} Lane;

/* In percent: of the way along the span, and of the way from the lane's middle to its right. */
typedef struct Mark {
    int8_t along, across;
} Mark;

static Vec3 mark_point(const Lane *lane, Mark mark) {
    return span_point(lane->ends, FIXED_RATIO(mark.along, 100),
                      lane->middle + lane->half_width / 100 * mark.across);
}

static void draw_patch(const Lane *lane, const Mark *marks, int count, uint32_t rgb) {
    Vec3 corners[MAX_FACE_CORNERS];
    for (int i = 0; i < count; i++)
        corners[i] = mark_point(lane, marks[i]);
    racer_view_face(lane->view, corners, count, CLOCKWISE, rgb);
}
#define PATCH(lane, rgb, ...)                                                                      \
    draw_patch(lane, (const Mark[]){__VA_ARGS__}, COUNT_OF(((const Mark[]){__VA_ARGS__})), rgb)

static void draw_strip(const Lane *lane) {
    PATCH(lane, 0x1060c8, {0, -88}, {100, -88}, {100, 88}, {0, 88});
    for (int8_t from = 2; from < 90; from += 100 / CHEVRONS)
        PATCH(lane, BOOST_COLOR, {from, -74}, {from + 30, 0}, {from, 74});
}

/* It ends in the middle of the span, where it throws a car. */
static void draw_ramp(const Lane *lane) {
    const View *view = lane->view;
    Vec3 up = view_turned(view, (Vec3){0, 0, FIXED_ONE}), feet[2], lips[2];
    for (int32_t side = 0; side < 2; side++) {
        int8_t across = (int8_t)(92 * side_sign(side));
        Vec3 back = mark_point(lane, (Mark){60, across});
        feet[side] = mark_point(lane, (Mark){20, across});
        lips[side] = vec3_add(back, up);
        view_triangle(view, feet[side], lips[side], back, (Winding)side_sign(side), NEAR_BLACK);
    }
    view_quad(view, feet[0], lips[0], lips[1], feet[1], CLOCKWISE, 0xffd030);
    view_triangle(view, vec3_lerp(feet[0], lips[1], FIXED_ONE / 5),
                  vec3_lerp(lips[0], lips[1], FIXED_ONE / 2),
                  vec3_lerp(feet[1], lips[0], FIXED_ONE / 5), CLOCKWISE, NEAR_BLACK);
}

static void draw_pool(const Lane *lane, uint32_t rim, uint32_t inside) {
    PATCH(lane, rim, {10, -40}, {45, -98}, {80, -70}, {95, 10}, {70, 96}, {25, 80});
    PATCH(lane, inside, {20, -30}, {46, -78}, {74, -52}, {84, 8}, {66, 74}, {30, 62});
}

static bool vent_warns(int32_t ticks) {
    return ticks >= VENT_CYCLE_TICKS - VENT_BURNING_TICKS - VENT_WARNING_TICKS;
}

void racer_draw_lane(const View *view, const Rung ends[2], Feature feature, Fixed middle,
                     Fixed half_width, int32_t vent_ticks) {
    Lane lane = {view, ends, middle, half_width};
    if (feature == FEATURE_STRIP) {
        draw_strip(&lane);
    } else if (feature == FEATURE_RAMP) {
        draw_ramp(&lane);
    } else if (feature == FEATURE_NEEDLE) {
        PATCH(&lane, GOLD, {0, -34}, {50, 0}, {0, 34});
    } else if (feature == FEATURE_SAND) {
        PATCH(&lane, 0xf0c078, {0, -101}, {100, -101}, {100, 101}, {0, 101});
        PATCH(&lane, 0xd89c58, {15, -70}, {60, -10}, {30, 60});
    } else if (feature == FEATURE_ICE) {
        PATCH(&lane, 0x88d0f8, {0, -101}, {100, -101}, {100, 101}, {0, 101});
        PATCH(&lane, 0xe8faff, {8, -70}, {90, 40}, {90, 70}, {8, -35});
    } else if (feature == FEATURE_OIL) {
        draw_pool(&lane, 0xa058f0, 0x08040c);
        PATCH(&lane, 0x50e0a0, {30, -30}, {60, -10}, {36, 20});
    } else if (feature == FEATURE_VENT) {
        bool hot = vent_warns(vent_ticks);
        draw_pool(&lane, hot ? LAVA : 0x786068, hot ? FLAME : 0x581c1c);
    }
}

/* A diamond that turns over its lane. */
static void draw_can(const View *view, Pose pose) {
    enum { WAIST = 130, RADIUS = 62, TALL = 85, TURN_PER_TICK = DEGREES(3) };
    static const Corner RING[] = {
        {RADIUS, 0, WAIST}, {0, RADIUS, WAIST}, {-RADIUS, 0, WAIST}, {0, -RADIUS, WAIST}};
    pose.heading = view->game ? view->game->tick % 120 * TURN_PER_TICK : DEGREES(20);
    ModelSpace frame = racer_frame(view, pose, FIXED_ONE);
    for (int i = 0, last = 3; i < 4; last = i++) {
        racer_frame_face(view, &frame, (Corner[]){RING[last], RING[i], {0, 0, WAIST + TALL}}, 3,
                         CLOCKWISE, GLOWING | (i % 2 ? 0xf0ffff : BOOST_COLOR));
        racer_frame_face(view, &frame, (Corner[]){RING[i], RING[last], {0, 0, WAIST - TALL}}, 3,
                         CLOCKWISE, GLOWING | (i % 2 ? BOOST_COLOR : 0x1880e0));
    }
}

static void draw_crate(const View *view, const ModelSpace *frame) {
    enum { HALF = 95, TALL = 150, BAND = 24, INSET = 16 };
    uint32_t wood = view->theme->crate;
    racer_frame_box(view, frame, (Corner){-HALF, -HALF, 0}, (Corner){HALF, HALF, TALL},
                    GLOWING | pixel_mix(wood, NEAR_BLACK, 60), GLOWING | wood);
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        int32_t from = sign * (HALF - INSET), in = sign * BAND;
        frame_quad(view, frame, (Corner){-HALF, from, INSET}, (Corner){-HALF, from - in, INSET},
                   (Corner){-HALF, -from, TALL - INSET}, (Corner){-HALF, in - from, TALL - INSET},
                   (Winding)sign, GLOWING | NEAR_BLACK);
    }
}

/* Two posts, hardly wider apart than a car, under a pointed arch. */
static void draw_needle(const View *view, const ModelSpace *frame) {
    enum { INNER = 165, POST = 38, TALL = 330, PEAK = 430 };
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        int32_t in = sign * INNER, out = sign * (INNER + POST);
        racer_frame_panel(view, frame, (Corner){0, in, 0}, out - in, TALL, EITHER_WAY,
                          GLOWING | GOLD);
        racer_frame_panel(view, frame, (Corner){0, in, 50}, out - in, 60, EITHER_WAY,
                          GLOWING | NEAR_BLACK);
        frame_quad(view, frame, (Corner){0, in, TALL - POST}, (Corner){0, out, TALL},
                   (Corner){0, 0, PEAK + POST}, (Corner){0, 0, PEAK - POST / 2}, EITHER_WAY,
                   GLOWING | 0xfff0a0);
    }
}

static void draw_fire(const View *view, const ModelSpace *frame, int32_t ticks) {
    int32_t age = ticks - (VENT_CYCLE_TICKS - VENT_BURNING_TICKS);
    /* It spits before it blows. */
    int32_t height = age < 0 ? 110 : int_min(200 + 90 * age, 720);
    for (int32_t i = 0; i < 5; i++) {
        int32_t y = (i * 2 % 5 - 2) * 55, half = i == 0 || i == 2 ? 50 : 75;
        int32_t tall = height * (100 - int_abs(y) / 3 - (ticks / 5 + i * 3) % 4 * 5) / 100;
        frame_quad(view, frame, (Corner){0, y, 0}, (Corner){0, y - half, tall / 3},
                   (Corner){0, y * 5 / 4, tall}, (Corner){0, y + half, tall / 3}, EITHER_WAY,
                   GLOWING | LAVA);
    }
    frame_quad(view, frame, (Corner){0, 0, 0}, (Corner){0, -75, height / 4},
               (Corner){0, 0, height * 2 / 3}, (Corner){0, 75, height / 4}, EITHER_WAY,
               GLOWING | FLAME);
}

void racer_draw_standing(const View *view, Pose pose, Feature feature, int32_t vent_ticks) {
    ModelSpace frame = racer_frame(view, pose, FIXED_ONE);
    if (feature == FEATURE_CAN)
        draw_can(view, pose);
    else if (feature == FEATURE_CRATE)
        draw_crate(view, &frame);
    else if (feature == FEATURE_NEEDLE)
        draw_needle(view, &frame);
    else if (feature == FEATURE_VENT && vent_warns(vent_ticks))
        draw_fire(view, &frame, vent_ticks);
}
