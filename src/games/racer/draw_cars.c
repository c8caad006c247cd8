/* The cars. A body is a few lofts, each convex, drawn from the bottom up. Sizes are in
 * centimetres. */
#include "games/racer/view.h"

typedef enum Material { NONE, PAINT, STRIPED, GLASS, TRIM } Material;

/* A cut across a loft, and the materials from there to the next cut forwards. */
typedef struct Section {
    int16_t x, low_half, low, high_half, high;
    uint8_t top, side; /* A side of NONE ends the loft. */
} Section;

typedef struct Model {
    const Section *cabin, *wing;
} Model;

typedef struct Livery {
    uint32_t paint, stripe; /* A stripe of 0 is none. */
    bool braking, detailed;
} Livery;

enum {
    TAIL = -215,
    NOSE = 215,
    AXLE = 148,
    WHEEL_RADIUS = 37,
    WHEEL_OUTER = 101,
    WHEEL_INNER = 60,
    RUBBER = GLOWING | 0x0a0a12,
    DETAILED_WITHIN = FIXED(70),
    /* Angles at one g, sideways or forwards. */
    ROLL_PER_G = DEGREES(5) / 2,
    PITCH_PER_G = DEGREES(1),
    SLIP_PER_G = DEGREES(4),
    BLINK_TICKS = 15,
};

static const Section HULL[] = {{TAIL, 84, 42, 92, 62, NONE, PAINT},
                               {-150, 90, 26, 97, 62, NONE, PAINT},
                               {150, 90, 20, 96, 56, NONE, PAINT},
                               {NOSE, 72, 22, 80, 44, NONE, NONE}};
static const Section DECK[] = {{TAIL, 92, 62, 82, 84, STRIPED, PAINT},
                               {-150, 97, 62, 84, 88, PAINT, PAINT},
                               {85, 96, 57, 82, 80, STRIPED, PAINT},
                               {150, 96, 56, 80, 72, STRIPED, PAINT},
                               {NOSE, 80, 44, 66, 52, NONE, NONE}};
static const Section COUPE[] = {{-150, 72, 88, 70, 88, GLASS, PAINT},
                                {-70, 76, 85, 54, 122, STRIPED, GLASS},
                                {15, 76, 82, 55, 122, GLASS, GLASS},
                                {85, 72, 80, 70, 80, NONE, NONE}};
static const Section SALOON[] = {{-160, 78, 87, 76, 87, GLASS, PAINT},
                                 {-115, 80, 86, 64, 140, PAINT, GLASS},
                                 {30, 80, 82, 64, 140, GLASS, GLASS},
                                 {90, 78, 80, 76, 80, NONE, NONE}};
static const Section VAN[] = {
    {TAIL, 82, 84, 82, 84, GLASS, PAINT},  {-200, 83, 85, 72, 150, PAINT, PAINT},
    {-185, 83, 86, 70, 178, PAINT, PAINT}, {-20, 83, 83, 70, 178, PAINT, GLASS},
    {55, 82, 81, 70, 172, GLASS, GLASS},   {115, 80, 76, 78, 76, NONE, NONE}};
static const Section WING[] = {{-228, 94, 109, 94, 115, TRIM, TRIM},
                               {-188, 94, 104, 94, 107, NONE, NONE}};

static const Model RACING_CAR = {COUPE, WING};
static const Section *const BONNET = &DECK[2];
static const Model TRAFFIC_MODELS[] = {{SALOON, NULL}, {VAN, NULL}, {COUPE, NULL}};
static const uint32_t TRAFFIC_PAINTS[] = {0xffd23c, 0xf4f4f8, 0x44d488, 0xb478f8, 0xff9838};
static const uint32_t PLAYER_PAINTS[] = {0xff3444, 0x2c9cff};

static uint32_t surface_of(Material material, Livery livery) {
    if (livery.paint & OUTLINED)
        return livery.paint;
    if (material == GLASS)
        return 0x2c4468;
    return material == TRIM ? 0x303444 : livery.paint;
}

static void draw_top(const View *view, const ModelSpace *frame, const Section *a, int32_t rear_half,
                     int32_t front_half, uint32_t surface) {
    const Section *b = a + 1;
    frame_quad(view, frame, (Corner){a->x, -rear_half, a->high},
               (Corner){b->x, -front_half, b->high}, (Corner){b->x, front_half, b->high},
               (Corner){a->x, rear_half, a->high}, CLOCKWISE, surface);
}

static void draw_end(const View *view, const ModelSpace *frame, const Section *s, Winding winding,
                     uint32_t surface) {
    frame_quad(view, frame, (Corner){s->x, -s->low_half, s->low},
               (Corner){s->x, -s->high_half, s->high}, (Corner){s->x, s->high_half, s->high},
               (Corner){s->x, s->low_half, s->low}, winding, surface);
}

static void draw_loft(const View *view, const ModelSpace *frame, const Section *first,
                      Livery livery) {
    enum { STRIPE_HALF = 17 };
    const Section *a = first;
    for (; a->side != NONE; a++) {
        const Section *b = a + 1;
        for (int32_t sign = -1; sign <= 1; sign += 2)
            frame_quad(view, frame, (Corner){a->x, sign * a->low_half, a->low},
                       (Corner){a->x, sign * a->high_half, a->high},
                       (Corner){b->x, sign * b->high_half, b->high},
                       (Corner){b->x, sign * b->low_half, b->low}, (Winding)sign,
                       surface_of(a->side, livery));
        if (a->top != NONE)
            draw_top(view, frame, a, a->high_half, b->high_half, surface_of(a->top, livery));
    }
    for (const Section *s = first; s < a && livery.stripe; s++)
        if (s->top == STRIPED)
            draw_top(view, frame, s, STRIPE_HALF, STRIPE_HALF, livery.stripe);
    draw_end(view, frame, first, CLOCKWISE, surface_of(first->side, livery));
    draw_end(view, frame, a, COUNTERCLOCKWISE, surface_of(first->side, livery));
}

static void draw_lamps(const View *view, const ModelSpace *frame, Livery livery) {
    uint32_t tail_lamp = GLOWING | (livery.braking ? 0xffd8b0 : 0xff5038);
    if (livery.detailed) {
        frame_panel(view, frame, (Corner){TAIL, -82, 60}, 164, 18, CLOCKWISE, RUBBER);
        frame_panel(view, frame, (Corner){TAIL, -52, 34}, 104, 12, CLOCKWISE, RUBBER);
        frame_panel(view, frame, (Corner){TAIL, -18, 48}, 36, 9, CLOCKWISE, GLOWING | 0xe8e0c8);
    }
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        frame_panel(view, frame, (Corner){TAIL, sign * 56 - 23, 64}, 46, 10, CLOCKWISE, tail_lamp);
        frame_panel(view, frame, (Corner){NOSE, sign * 52 - 16, 38}, 32, 10, COUNTERCLOCKWISE,
                    GLOWING | 0xfff8d8);
    }
}

static Corner on_wheel(int32_t axle, int32_t y, int32_t radius, int32_t index) {
    Vec rim = vec_polar((Angle)(index * 65536 / MAX_FACE_CORNERS + DEGREES(22)), radius);
    return (Corner){axle + rim.x, y, WHEEL_RADIUS - 3 - rim.y};
}

static void draw_disc(const View *view, const ModelSpace *frame, int32_t axle, int32_t sign,
                      int32_t radius, uint32_t surface) {
    Corner corners[MAX_FACE_CORNERS];
    for (int32_t i = 0; i < MAX_FACE_CORNERS; i++)
        corners[i] = on_wheel(axle, sign * WHEEL_OUTER, radius, i);
    racer_frame_face(view, frame, corners, MAX_FACE_CORNERS, (Winding)sign, surface);
}

/* The body hides the tops of the treads. */
static void draw_treads(const View *view, const ModelSpace *frame) {
    for (int32_t wheel = 0; wheel < 4; wheel++) {
        int32_t axle = side_sign(wheel / 2) * AXLE, sign = side_sign(wheel % 2);
        for (int32_t i = -1; i <= MAX_FACE_CORNERS / 2; i++)
            frame_quad(view, frame, on_wheel(axle, sign * WHEEL_OUTER, WHEEL_RADIUS, i),
                       on_wheel(axle, sign * WHEEL_INNER, WHEEL_RADIUS, i),
                       on_wheel(axle, sign * WHEEL_INNER, WHEEL_RADIUS, i + 1),
                       on_wheel(axle, sign * WHEEL_OUTER, WHEEL_RADIUS, i + 1), (Winding)sign,
                       RUBBER);
    }
}

static void draw_hubs(const View *view, const ModelSpace *frame) {
    for (int32_t wheel = 0; wheel < 4; wheel++) {
        int32_t axle = side_sign(wheel / 2) * AXLE, sign = side_sign(wheel % 2);
        draw_disc(view, frame, axle, sign, WHEEL_RADIUS, RUBBER);
        draw_disc(view, frame, axle, sign, WHEEL_RADIUS * 3 / 5, 0xd0d4e0);
    }
}

static void draw_wing(const View *view, const ModelSpace *frame, const Section *wing,
                      Livery livery) {
    for (int32_t sign = -1; sign <= 1; sign += 2)
        frame_panel(view, frame, (Corner){wing->x + 20, sign * 52 - 4, 85}, 8, wing->low - 85,
                    EITHER_WAY, surface_of(TRIM, livery));
    draw_loft(view, frame, wing, livery);
}

/* What stands on the deck, the farther part first. */
static void draw_upper_works(const View *view, const ModelSpace *frame, const Model *model,
                             Livery livery) {
    bool from_behind = vec3_dot(frame->origin, frame->axes.forward) > 0;
    if (model->wing && !from_behind)
        draw_wing(view, frame, model->wing, livery);
    draw_loft(view, frame, model->cabin, livery);
    if (model->wing && from_behind)
        draw_wing(view, frame, model->wing, livery);
}

static void draw_shadow(const View *view, ModelSpace frame, Place place) {
    enum { LONG = 190, WIDE = 112, CUT = 20 };
    static const Corner CORNERS[] = {{-LONG - CUT, CUT - WIDE, 0},
                                     {-LONG, -WIDE, 0},
                                     {LONG, -WIDE, 0},
                                     {LONG, WIDE, 0},
                                     {-LONG, WIDE, 0},
                                     {-LONG - CUT, WIDE - CUT, 0}};
    const Track *track = &view->game->track;
    bool on_verge = int_abs(place.offset) > track_edge(track);
    uint32_t ground = on_verge ? view->theme->verge[0] : view->theme->tarmac;
    racer_frame_face(view, &frame, CORNERS, COUNT_OF(CORNERS), CLOCKWISE,
                     GLOWING | pixel_mix(ground, 0x080818, 100));
}

/* The body leans on its springs, against sideways and forward accelerations in m/s^2. */
static Pose leaning(Pose pose, Fixed sway, Fixed surge) {
    pose.roll -= int_scale(ROLL_PER_G, sway, GRAVITY);
    pose.pitch += int_scale(PITCH_PER_G, surge, GRAVITY);
    return pose;
}

static void draw_car(const View *view, const Model *model, ModelSpace chassis, ModelSpace frame,
                     Livery livery) {
    if (livery.detailed)
        draw_treads(view, &chassis);
    draw_loft(view, &frame, HULL, livery);
    draw_loft(view, &frame, DECK, livery);
    draw_lamps(view, &frame, livery);
    if (livery.detailed)
        draw_hubs(view, &chassis);
    draw_upper_works(view, &frame, model, livery);
}

static Vec3 snapped(Vec3 v) {
    enum { GRID = FIXED_ONE / 128 };
    return (Vec3){(v.x + GRID / 2) & -GRID, (v.y + GRID / 2) & -GRID, (v.z + GRID / 2) & -GRID};
}

/* The player's car hardly moves in the picture. Snapped to a fine grid, it often does not move at
 * all, and then none of its pixels are sent. */
static ModelSpace steady_frame(const View *view, Pose pose) {
    ModelSpace frame = racer_frame(view, pose, FIXED_ONE);
    frame.origin = snapped(frame.origin);
    frame.axes =
        (Axes){snapped(frame.axes.forward), snapped(frame.axes.right), snapped(frame.axes.up)};
    return frame;
}

void racer_draw_player(const View *view, const Run *run) {
    const Car *car = &run->car;
    Livery livery = {PLAYER_PAINTS[view->game->turn], 0xffffff, car->braking, true};
    Pose pose = car->pose;
    if (run->bonnet_view) {
        ModelSpace frame = steady_frame(view, leaning(pose, car->sway, car->surge));
        draw_loft(view, &frame, BONNET, livery);
        return;
    }
    if (run->fate == FATE_CRASHED)
        livery.paint = pixel_mix(livery.paint, 0x202020, 170);
    else if (run->shield_ticks / BLINK_TICKS % 2)
        livery.paint = pixel_mix(livery.paint, 0xffffff, 150);
    pose.heading += int_scale(SLIP_PER_G, car->sway, GRAVITY);
    Pose ground = racer_track_pose(&view->game->track, car->place, (Angle)pose.heading);
    draw_shadow(view, steady_frame(view, ground), car->place);
    draw_car(view, &RACING_CAR, steady_frame(view, pose),
             steady_frame(view, leaning(pose, car->sway, car->surge)), livery);
}

void racer_draw_traffic(const View *view, const Run *run, int32_t index, Fixed distance) {
    const Track *track = &view->game->track;
    const TrafficCar *car = &run->traffic[index];
    Angle heading = racer_track_heading(track, car->place.along);
    Pose pose = racer_track_pose(track, car->place, heading);
    Fixed sway =
        int_scale(fixed_mul(car->speed, car->speed), track_slice_at(track, car->place.along)->turn,
                  fixed_floor(SLICE_LENGTH) * ANGLE_PER_RADIAN);
    Livery livery = {TRAFFIC_PAINTS[index % COUNT_OF(TRAFFIC_PAINTS)], 0, car->braking,
                     distance < DETAILED_WITHIN};
    if (car->struck_ticks > CONTACT_TICKS - STRUCK_TICKS)
        livery.paint = GLOWING | 0xffffff;
    ModelSpace chassis = racer_frame(view, pose, FIXED_ONE);
    draw_shadow(view, chassis, car->place);
    draw_car(view, &TRAFFIC_MODELS[index % COUNT_OF(TRAFFIC_MODELS)], chassis,
             racer_frame(view, leaning(pose, sway, 0), FIXED_ONE), livery);
}

void racer_draw_ghost(const View *view, Pose pose) {
    ModelSpace frame = racer_frame(view, pose, FIXED_ONE);
    Livery livery = {.paint = OUTLINED | 0xa8f4ff};
    draw_loft(view, &frame, HULL, livery);
    draw_loft(view, &frame, DECK, livery);
    draw_loft(view, &frame, RACING_CAR.cabin, livery);
}
