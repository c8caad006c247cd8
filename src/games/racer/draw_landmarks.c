/* Grandstands, arches, the docks and the podium. Sizes are in centimetres. */
#include "games/racer/world.h"

enum { FANS = 24, CROWDED_WITHIN = FIXED(60), BUILT_WITHIN = FIXED(130) };
enum { STAND_ROWS = 5, ARCH_STONES = 8, CABINS = 10, PODIUM_ALONG = -FIXED(16) };
enum { PINK_NEON = GLOWING | 0xff58c0, BLUE_NEON = GLOWING | 0x48e0f8 };

typedef struct Arch {
    Vec inner, outer; /* Half widths and heights. */
    int32_t depth, roughness;
    uint32_t faces[2], underside;
} Arch;

static const Arch ROCK_ARCH = {{1650, 1350}, {2700, 2050},         800,
                               170,          {0xe07444, 0xd0643c}, 0xa84830};
static const Arch ICE_ARCH = {{1600, 1250}, {2300, 1900}, 900, 200, {0xc8f4ff, 0xa0e4fc}, 0x58b0f0};
static const Arch HOOP = {{1500, 1050}, {1560, 1110}, 70, 0, {PINK_NEON, BLUE_NEON}, 0x9080e0};
static const Arch RIB = {{1450, 1500}, {1640, 1590}, 150, 25, {0xfff0e0, 0xf0dcc8}, 0xc8a898};

/* Someone in the crowd, who faces the cars that are coming and bobs as they pass. */
static void draw_fan(const View *view, const ModelSpace *frame, Corner feet, int32_t which,
                     bool head) {
    static const uint32_t SHIRTS[] = {0xffffff, 0x283058, 0xffd840, 0xf03848,
                                      0x40c8f0, 0x283058, 0x50d070};
    static const uint32_t SKINS[] = {0xffd0a8, 0x98603c, 0xe0a070};
    int32_t tall = 80 + (view->spare ? 0 : (view->game->tick / 15 + which) % 2 * 16);
    racer_frame_panel(view, frame, (Corner){feet.x, feet.y - 32, feet.z}, 64, tall, EITHER_WAY,
                      GLOWING | HARD_EDGED | SHIRTS[which % COUNT_OF(SHIRTS)]);
    if (head)
        racer_frame_panel(view, frame, (Corner){feet.x, feet.y - 19, feet.z + tall}, 38, 40,
                          EITHER_WAY, GLOWING | HARD_EDGED | SKINS[which % COUNT_OF(SKINS)]);
}

/* A grandstand to the right of its origin: raked seats under a striped roof. */
static void draw_stand(const View *view, const ModelSpace *frame, Fixed distance) {
    static const uint32_t BENCHES[] = {0xe85060, 0xf4f0f0, 0x3cb4dc, 0xf4f0f0, 0xffc850};
    enum { END = 1100, DEPTH = 900, FRONT = 80, BACK = 560, EAVES = 900, AWNINGS = 4 };
    frame_quad(view, frame, (Corner){-END, DEPTH, 0}, (Corner){END, DEPTH, 0},
               (Corner){END, DEPTH, EAVES - 100}, (Corner){-END, DEPTH, EAVES - 100}, EITHER_WAY,
               0x585c80);
    for (int32_t row = 0; row < STAND_ROWS; row++) {
        int32_t y = DEPTH * row / STAND_ROWS, z = FRONT + (BACK - FRONT) * row / STAND_ROWS;
        int32_t y_up = y + DEPTH / STAND_ROWS, z_up = z + (BACK - FRONT) / STAND_ROWS;
        frame_quad(view, frame, (Corner){-END, y, z}, (Corner){END, y, z},
                   (Corner){END, y_up, z_up}, (Corner){-END, y_up, z_up}, CLOCKWISE,
                   HARD_EDGED | BENCHES[row]);
    }
    int32_t away = vec3_dot(frame->origin, frame->axes.forward) > 0 ? 1 : -1;
    for (int32_t i = 0; i < FANS && distance < CROWDED_WITHIN; i += 1 + view->split) {
        int32_t row = STAND_ROWS - 1 - i % STAND_ROWS,
                x = away * (END - 100 - i * 2 * (END - 100) / FANS);
        draw_fan(view, frame,
                 (Corner){x, DEPTH * row / STAND_ROWS + 40,
                          FRONT + (BACK - FRONT) * row / STAND_ROWS + 20},
                 i, distance < CROWDED_WITHIN * 2 / 3);
    }
    for (int32_t x = -END; x <= END; x += 2 * END) {
        if (distance >= BUILT_WITHIN && x * away > 0)
            continue;
        frame_triangle(view, frame, (Corner){x, 100, EAVES}, (Corner){x, 100, EAVES + 260},
                       (Corner){x, 360, EAVES + 170}, GLOWING | BENCHES[x > 0 ? 4 : 2]);
        frame_quad(view, frame, (Corner){x, 0, 0}, (Corner){x, 0, FRONT}, (Corner){x, DEPTH, BACK},
                   (Corner){x, DEPTH, 0}, (Winding)-int_sign(x), 0xc8c8d8);
        racer_frame_panel(view, frame, (Corner){x, DEPTH - 40, BACK}, 40, EAVES - 100 - BACK,
                          EITHER_WAY, 0xc8c8d8);
    }
    int32_t awnings = view->split ? AWNINGS / 2 : AWNINGS;
    for (int32_t i = 0; i < awnings; i++) {
        int32_t from = -END + 2 * END * i / awnings, to = -END + 2 * END * (i + 1) / awnings;
        frame_quad(view, frame, (Corner){from, 100, EAVES}, (Corner){to, 100, EAVES},
                   (Corner){to, DEPTH, EAVES - 100}, (Corner){from, DEPTH, EAVES - 100}, EITHER_WAY,
                   HARD_EDGED | BENCHES[i % 2]);
    }
}

static void draw_arch(const View *view, const ModelSpace *frame, const Arch *arch) {
    Vertex outer[2], inner[2], behind[2];
    /* The face is that of the end which the eye is nearer. */
    int32_t facing = vec3_dot(frame->origin, frame->axes.forward) > 0 ? 1 : -1;
    int32_t near = -facing * arch->depth / 2;
    for (int32_t i = 0; i <= ARCH_STONES; i++) {
        Vec way = vec_polar((Angle)(DEGREES(188) * i / ARCH_STONES - DEGREES(4)), FIXED_ONE);
        int32_t now = i % 2, last = 1 - now, jut = (i * 5 % 3 - 1) * arch->roughness;
        Corner in = {near, fixed_mul(way.x, arch->inner.x), fixed_mul(way.y, arch->inner.y)};
        racer_frame_vertex(view, frame, in, &inner[now]);
        racer_frame_vertex(view, frame, (Corner){-near, in.y, in.z}, &behind[now]);
        racer_frame_vertex(view, frame,
                           (Corner){near, fixed_mul(way.x, arch->outer.x + jut),
                                    fixed_mul(way.y, arch->outer.y + jut)},
                           &outer[now]);
        if (i == 0)
            continue;
        vertex_quad(view, frame, &inner[last], &inner[now], &behind[now], &behind[last],
                    (Winding)-facing, arch->underside);
        vertex_quad(view, frame, &inner[last], &outer[last], &outer[now], &inner[now],
                    (Winding)-facing, arch->faces[now]);
    }
}

static Corner on_wheel(Angle angle, int32_t radius) {
    enum { HUB = 3300 };
    Vec at = vec_polar(angle, radius);
    /* It stands aslant, to be seen from two sides of the bend. */
    return (Corner){at.x * 3 / 5, at.x * 4 / 5, HUB + at.y};
}

static void draw_big_wheel(const View *view, const ModelSpace *frame) {
    enum { RIM = 2800, TURN_PER_TICK = 12, STEP = 65536 / CABINS };
    int32_t turned = scene_reduced_effects(view->scene) ? 0 : view->game->tick % 65536;
    for (int32_t sign = -1; sign <= 1; sign += 2)
        frame_triangle(view, frame, on_wheel(0, 0), (Corner){sign * 700, sign * 900, -400},
                       (Corner){sign * 900, sign * 1200, -400}, 0xc0b0f0);
    for (int32_t i = 0; i < CABINS; i++) {
        Angle from = (Angle)(turned * TURN_PER_TICK + i * STEP), to = (Angle)(from + STEP);
        Corner pivot = on_wheel(from, RIM);
        frame_triangle(view, frame, on_wheel(0, 0), pivot, on_wheel((Angle)(from + 400), RIM),
                       BLUE_NEON);
        frame_quad(view, frame, pivot, on_wheel(to, RIM), on_wheel(to, RIM - 130),
                   on_wheel(from, RIM - 130), EITHER_WAY, PINK_NEON);
        racer_frame_panel(view, frame, (Corner){pivot.x, pivot.y - 170, pivot.z - 340}, 340, 300,
                          EITHER_WAY, GLOWING | 0xffe090);
    }
}

static void draw_containers(const View *view, const ModelSpace *frame, Angle heading) {
    static const uint32_t PAINTS[] = {0xff7050, 0x38c8d0, 0xffc848, 0xe860c0};
    for (int32_t i = 0; i < 2; i++) {
        uint32_t paint = PAINTS[(heading + i) % COUNT_OF(PAINTS)];
        racer_frame_box(view, frame, (Corner){-600 + 250 * i, -250 + 120 * i, 290 * i - 30},
                        (Corner){600, 250 - 120 * i, 290 * i + 260}, paint, paint);
    }
}

static void draw_ship(const View *view, const ModelSpace *frame) {
    enum { BOW = 3400, BEAM = 600, DECK = 700 };
    racer_frame_box(view, frame, (Corner){-BOW, -BEAM, 0}, (Corner){BOW, BEAM, DECK},
                    GLOWING | 0xb02858, 0x584898);
    racer_frame_box(view, frame, (Corner){-1900, -BEAM, DECK}, (Corner){2700, BEAM, DECK + 500},
                    0x48e0f8, 0xffc848);
    racer_frame_box(view, frame, (Corner){-3100, -BEAM, DECK}, (Corner){-2200, BEAM, DECK + 1200},
                    0xffffff, 0xffffff);
    racer_frame_box(view, frame, (Corner){-3120, -BEAM - 20, DECK + 850},
                    (Corner){-2180, BEAM + 20, DECK + 1020}, GLOWING | 0xffe090, 0xffffff);
}

/* Its boom reaches over the road. */
static void draw_crane(const View *view, const ModelSpace *frame) {
    enum { PAINT = GLOWING | 0xf08040, BOOM = 2400 };
    for (int32_t y = -500; y <= 500; y += 1000)
        racer_frame_panel(view, frame, (Corner){0, y - 60, -1800}, 120, BOOM + 1800, EITHER_WAY,
                          PAINT);
    racer_frame_panel(view, frame, (Corner){0, -500, 1100}, 1000, 110, EITHER_WAY, PAINT);
    frame_triangle(view, frame, (Corner){0, -500, BOOM}, (Corner){0, -200, BOOM + 1000},
                   (Corner){0, 300, BOOM}, GLOWING | 0xb05038);
    racer_frame_panel(view, frame, (Corner){0, -3600, BOOM}, 5000, 170, EITHER_WAY, PAINT);
    racer_frame_panel(view, frame, (Corner){0, -2715, 1500}, 30, BOOM - 1500, EITHER_WAY, 0xc0b0f0);
    racer_frame_panel(view, frame, (Corner){0, -3200, 1240}, 1000, 260, EITHER_WAY, BLUE_NEON);
}

void racer_draw_landmark(const View *view, const ModelSpace *frame, const Prop *prop,
                         Fixed distance) {
    PropKind kind = prop->kind;
    if (kind == PROP_STAND)
        draw_stand(view, frame, distance);
    else if (kind == PROP_SHIP)
        draw_ship(view, frame);
    else if (kind == PROP_BIG_WHEEL)
        draw_big_wheel(view, frame);
    else if (kind == PROP_CONTAINERS)
        draw_containers(view, frame, prop->heading);
    else if (kind == PROP_CRANE)
        draw_crane(view, frame);
    else if (kind == PROP_ICE_ARCH)
        draw_arch(view, frame, &ICE_ARCH);
    else
        draw_arch(view, frame, kind == PROP_HOOP ? &HOOP : kind == PROP_RIB ? &RIB : &ROCK_ARCH);
}

/* The winner's step is in the middle. */
static const struct {
    int32_t y, height;
    uint32_t metal;
} STEPS[PODIUM_PLACES] = {{0, 130, 0xffc838}, {-370, 85, 0xd8e0f0}, {370, 50, 0xe08848}};

Pose racer_podium_pose(const Track *track, int32_t place) {
    Pose pose =
        racer_track_stance(track, (Place){PODIUM_ALONG, FIXED_RATIO(STEPS[place].y, 100)}, 0);
    pose.at.z += FIXED_RATIO(STEPS[place].height, 100);
    pose.heading += 2 * QUARTER_TURN - STEPS[place].y * 6 + DEGREES(8);
    return pose;
}

void racer_draw_podium(const View *view) {
    Pose pose = racer_track_stance(&view->game->track, (Place){PODIUM_ALONG, 0}, 0);
    ModelSpace frame = racer_frame(view, pose, FIXED_ONE);
    for (int32_t place = PODIUM_PLACES - 1; place >= 0; place--) {
        int32_t y = STEPS[place].y, height = STEPS[place].height;
        racer_frame_box(view, &frame, (Corner){-280, y - 185, 0}, (Corner){280, y + 185, height},
                        GLOWING | 0x283060, 0xf4f4f8);
        for (int32_t bar = 0; bar <= place; bar++)
            racer_frame_panel(view, &frame,
                              (Corner){-280, y + 32 * bar - 16 * place - 9, height / 5}, 18,
                              height * 3 / 5, CLOCKWISE, GLOWING | STEPS[place].metal);
    }
}

void racer_draw_trophy(const View *view) {
    Vec3 from_winner = {-FIXED_RATIO(5, 2), -FIXED_RATIO(3, 2), 0};
    Prop trophy = {vec3_add(racer_podium_pose(&view->game->track, 0).at, from_winner), 0,
                   PROP_TROPHY, 90};
    racer_draw_prop(view, &trophy, 0);
}
