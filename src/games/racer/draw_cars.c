/* The cars. A body is a few lofts, each convex, drawn from the bottom up. Sizes are in
 * centimetres. */
#include "engine/kit/seats.h"
#include "games/racer/world.h"

typedef enum Material { NONE, PAINT, STRIPED, GLASS, TRIM } Material;

/* A cut across a loft, and the materials from there to the next cut forwards. */
typedef struct Section {
    int16_t x, low_half, low, high_half, high;
    uint8_t top, side; /* A side of NONE ends the loft. */
} Section;

/* A tail lamp on the right. The left one mirrors it. */
typedef struct Lamp {
    int16_t y, z, width, height;
} Lamp;

typedef struct Model {
    const Section *cabin, *wing;
    bool has_struts; /* Under the wing. */
    int32_t stripe_half;
    Lamp lamp;
} Model;

/* The four corners of a section. */
typedef struct Cut {
    Vertex low[2], high[2]; /* Left, then right. */
} Cut;

typedef struct Livery {
    uint32_t paint, stripe; /* A stripe of 0 is none. */
    int32_t stripe_half;
} Livery;

enum {
    TAIL = -215,
    NOSE = 215,
    AXLE = 148,
    WHEEL_RADIUS = 37,
    WHEEL_OUTER = 101,
    WHEEL_INNER = 60,
    RUBBER = GLOWING | 0x0a0a12,
    DETAILED_WITHIN = FIXED(16),
    CURVED_WITHIN = FIXED(20),
    TRIMMED_WITHIN = FIXED(44),
    SHAPED_WITHIN = FIXED(100),
    /* Angles at one g, sideways or forwards. */
    ROLL_PER_G = DEGREES(5) / 2,
    PITCH_PER_G = DEGREES(1),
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

static const Section HATCH[] = {{-205, 78, 85, 74, 108, GLASS, PAINT},
                                {-172, 79, 87, 64, 142, STRIPED, GLASS},
                                {20, 79, 82, 62, 140, GLASS, GLASS},
                                {88, 76, 80, 74, 80, NONE, NONE}};
static const Section ROOF_SPOILER[] = {{-205, 74, 146, 74, 153, PAINT, PAINT},
                                       {-165, 70, 141, 70, 144, NONE, NONE}};
static const Section FASTBACK[] = {{-175, 76, 87, 74, 87, STRIPED, PAINT},
                                   {-135, 78, 88, 70, 100, GLASS, PAINT},
                                   {-70, 79, 85, 62, 128, STRIPED, GLASS},
                                   {5, 79, 82, 62, 128, GLASS, GLASS},
                                   {55, 76, 81, 74, 81, NONE, NONE}};
static const Section DUCKTAIL[] = {{-222, 84, 84, 88, 101, STRIPED, TRIM},
                                   {-185, 83, 86, 83, 87, NONE, NONE}};
static const Section CANOPY[] = {{-190, 12, 86, 6, 92, PAINT, PAINT},
                                 {-50, 56, 85, 30, 120, GLASS, GLASS},
                                 {15, 54, 82, 30, 116, GLASS, GLASS},
                                 {95, 30, 79, 26, 79, NONE, NONE}};
static const Section HIGH_WING[] = {{-236, 108, 128, 112, 138, STRIPED, PAINT},
                                    {-186, 108, 122, 112, 125, NONE, NONE}};
/* For a car that is far off. */
static const Section BLOCK[] = {{TAIL, 94, 20, 86, 86, PAINT, PAINT},
                                {NOSE, 90, 20, 80, 66, NONE, NONE}};
static const Section *const BONNET = &DECK[2];

static const Model MODELS[] = {
    [MODEL_SWIFT] = {COUPE, WING, true, 17, {33, 64, 46, 10}},
    [MODEL_TERRIER] = {HATCH, ROOF_SPOILER, false, 28, {56, 60, 24, 22}},
    [MODEL_BISON] = {FASTBACK, DUCKTAIL, false, 36, {6, 63, 74, 12}},
    [MODEL_STILETTO] = {CANOPY, HIGH_WING, true, 44, {20, 70, 62, 5}},
    [MODEL_SALOON] = {SALOON, NULL, false, 0, {33, 64, 46, 10}},
    [MODEL_VAN] = {VAN, NULL, false, 0, {56, 60, 24, 22}},
};

/* A wheel's rim, in 128ths of its radius: forwards and down. */
static const int8_t RIM[MAX_FACE_CORNERS][2] = {{118, 49},   {49, 118},   {-49, 118}, {-118, 49},
                                                {-118, -49}, {-49, -118}, {49, -118}, {118, -49}};

static uint32_t surface_of(Material material, Livery livery) {
    if (livery.paint & OUTLINED)
        return livery.paint;
    if (material == GLASS)
        return GLOSSY | 0x3c649c;
    return material == TRIM ? 0x303444 : GLOSSY | livery.paint;
}

static void cut_place(const View *view, const ModelSpace *frame, const Section *s, Cut *cut) {
    for (int32_t side = 0; side < 2; side++) {
        int32_t sign = side_sign(side);
        racer_frame_vertex(view, frame, (Corner){s->x, sign * s->low_half, s->low},
                           &cut->low[side]);
        racer_frame_vertex(view, frame, (Corner){s->x, sign * s->high_half, s->high},
                           &cut->high[side]);
    }
}

static void draw_end(const View *view, const ModelSpace *frame, const Cut *cut, Winding winding,
                     uint32_t surface) {
    vertex_quad(view, frame, &cut->low[0], &cut->high[0], &cut->high[1], &cut->low[1], winding,
                surface);
}

static void draw_stripe(const View *view, const ModelSpace *frame, const Section *a,
                        Livery livery) {
    const Section *b = a + 1;
    int32_t half = livery.stripe_half;
    frame_quad(view, frame, (Corner){a->x, -half, a->high}, (Corner){b->x, -half, b->high},
               (Corner){b->x, half, b->high}, (Corner){a->x, half, a->high}, CLOCKWISE,
               GLOSSY | livery.stripe);
}

static void draw_loft(const View *view, const ModelSpace *frame, const Section *first,
                      Livery livery) {
    Cut cuts[2], *rear = &cuts[0], *front = &cuts[1];
    const Section *a = first;
    cut_place(view, frame, first, rear);
    draw_end(view, frame, rear, CLOCKWISE, surface_of(first->side, livery));
    for (; a->side != NONE; a++) {
        cut_place(view, frame, a + 1, front);
        for (int32_t side = 0; side < 2; side++)
            vertex_quad(view, frame, &rear->low[side], &rear->high[side], &front->high[side],
                        &front->low[side], (Winding)side_sign(side), surface_of(a->side, livery));
        if (a->top != NONE)
            vertex_quad(view, frame, &rear->high[0], &front->high[0], &front->high[1],
                        &rear->high[1], CLOCKWISE, surface_of(a->top, livery));
        if (a->top == STRIPED && livery.stripe)
            draw_stripe(view, frame, a, livery);
        rear = front;
        front = &cuts[rear == cuts];
    }
    draw_end(view, frame, rear, COUNTERCLOCKWISE, surface_of(first->side, livery));
}

static bool is_seen_from_behind(const ModelSpace *frame) {
    return vec3_dot(frame->origin, frame->axes.forward) > 0;
}

static void draw_lamps(const View *view, const ModelSpace *frame, const Actor *actor,
                       Fixed distance) {
    Lamp lamp = MODELS[actor->model].lamp;
    bool behind = is_seen_from_behind(frame);
    if (distance >= SHAPED_WITHIN && !actor->braking)
        return;
    if (!behind) {
        racer_frame_panel(view, frame, (Corner){NOSE, -30, 28}, 60, 16, COUNTERCLOCKWISE, RUBBER);
    } else if (distance < TRIMMED_WITHIN) {
        racer_frame_panel(view, frame, (Corner){TAIL, -83, 60}, 166, 18, CLOCKWISE, RUBBER);
        if (distance < DETAILED_WITHIN) {
            racer_frame_panel(view, frame, (Corner){TAIL, -52, 34}, 104, 12, CLOCKWISE, RUBBER);
            racer_frame_panel(view, frame, (Corner){TAIL, -18, 48}, 36, 9, CLOCKWISE,
                              GLOWING | 0xe8e0c8);
        }
    }
    for (int32_t sign = -1; sign <= 1; sign += 2)
        if (behind)
            racer_frame_panel(view, frame, (Corner){TAIL, sign * lamp.y, lamp.z}, sign * lamp.width,
                              lamp.height, (Winding)sign,
                              GLOWING | (actor->braking ? 0xffd8b0 : 0xff5038));
        else
            racer_frame_panel(view, frame, (Corner){NOSE, sign * 52 - 16, 38}, 32, 10,
                              COUNTERCLOCKWISE, GLOWING | 0xfff8d8);
}

static Corner on_wheel(int32_t axle, int32_t y, int32_t radius, int32_t index) {
    const int8_t *rim = RIM[index % MAX_FACE_CORNERS];
    return (Corner){axle + rim[0] * radius / 128, y, WHEEL_RADIUS - 3 - rim[1] * radius / 128};
}

static void draw_disc(const View *view, const ModelSpace *frame, int32_t axle, int32_t sign,
                      int32_t radius, uint32_t surface) {
    Corner corners[MAX_FACE_CORNERS];
    for (int32_t i = 0; i < MAX_FACE_CORNERS; i++)
        corners[i] = on_wheel(axle, sign * WHEEL_OUTER, radius, i);
    racer_frame_face(view, frame, corners, MAX_FACE_CORNERS, (Winding)sign, surface);
}

/* Only the ends of the treads that face the eye, since the body hides the rest. */
static void draw_treads(const View *view, const ModelSpace *frame, Fixed distance) {
    int32_t end = is_seen_from_behind(frame) ? -1 : 1;
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        int32_t x = end * (AXLE + WHEEL_RADIUS - 3), low = end * (AXLE + 14);
        int32_t inner = sign * WHEEL_INNER, outer = sign * WHEEL_OUTER;
        if (distance >= DETAILED_WITHIN || view->split) {
            racer_frame_panel(view, frame, (Corner){x, inner, 0}, outer - inner, 50, EITHER_WAY,
                              RUBBER);
            continue;
        }
        racer_frame_panel(view, frame, (Corner){x, inner, 20}, outer - inner, 30, EITHER_WAY,
                          RUBBER);
        frame_quad(view, frame, (Corner){x, inner, 20}, (Corner){x, outer, 20},
                   (Corner){low, outer, 0}, (Corner){low, inner, 0}, EITHER_WAY, RUBBER);
    }
}

/* Those of the side that faces the eye, if either does. */
static void draw_hubs(const View *view, const ModelSpace *frame, Fixed distance) {
    Fixed aside = -vec3_dot(frame->origin, frame->axes.right);
    for (int32_t axle = -AXLE; int_abs(aside) > FIXED_ONE && axle <= AXLE; axle += 2 * AXLE) {
        draw_disc(view, frame, axle, int_sign(aside), WHEEL_RADIUS, RUBBER);
        if (distance < DETAILED_WITHIN && !view->split)
            draw_disc(view, frame, axle, int_sign(aside), WHEEL_RADIUS * 3 / 5, 0xd0d4e0);
    }
}

static void draw_wing(const View *view, const ModelSpace *frame, const Model *model,
                      Livery livery) {
    const Section *wing = model->wing;
    for (int32_t sign = -1; model->has_struts && sign <= 1; sign += 2)
        racer_frame_panel(view, frame, (Corner){wing->x + 20, sign * 52 - 4, 85}, 8, wing->low - 85,
                          EITHER_WAY, surface_of(TRIM, livery));
    draw_loft(view, frame, wing, livery);
}

/* Each pipe's is a cone with a pale core. */
static void draw_flames(const View *view, const ModelSpace *frame, int32_t length, bool cored) {
    enum { PIPE_Y = 42, PIPE_Z = 42 };
    for (int32_t i = 0; i < (cored ? 4 : 2); i++) {
        int32_t y = side_sign(i % 2) * PIPE_Y, radius = i < 2 ? 24 : 13;
        int32_t waist = TAIL - length / 4, tip = TAIL - (i < 2 ? length : length * 3 / 5);
        frame_quad(view, frame, (Corner){TAIL, y, PIPE_Z + radius / 2},
                   (Corner){waist, y + radius, PIPE_Z}, (Corner){tip, y, PIPE_Z},
                   (Corner){waist, y - radius, PIPE_Z}, EITHER_WAY,
                   GLOWING | (i < 2 ? 0xff8828 : HARD_EDGED | 0xfff8d0));
    }
}

/* A fan of spikes from each rear wheel, with pale cores. */
static void draw_flares(const View *view, const ModelSpace *frame, const Actor *actor) {
    enum { SPIKES = 4, X = -AXLE - WHEEL_RADIUS - 8 };
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        Corner root = {X, sign * (WHEEL_OUTER - 10), 4};
        for (int32_t i = 0; i <= SPIKES; i++) {
            bool core = i == SPIKES;
            if (view->split && i == SPIKES - 1)
                continue;
            Angle angle = (Angle)(core ? DEGREES(35) : DEGREES(26) * i - DEGREES(8));
            int32_t length =
                actor->flare_size * (core ? 50 : 70 + (actor->flicker + i * 2) % 4 * 10) / 100;
            Vec tip = vec_polar(angle, length),
                half = vec_polar((Angle)(angle + QUARTER_TURN), length / 15);
            Vec a = vec_add(vec_scale(tip, FIXED_ONE / 2), half),
                b = vec_sub(a, vec_add(half, half));
            frame_quad(view, frame, root, (Corner){X - 20, root.y + sign * a.x, root.z + a.y},
                       (Corner){X - 40, root.y + sign * tip.x, root.z + tip.y},
                       (Corner){X - 20, root.y + sign * b.x, root.z + b.y}, EITHER_WAY,
                       GLOWING | HARD_EDGED | (core ? 0xffffff : actor->flare));
        }
    }
}

/* What stands on the deck, the farther part first. */
static void draw_upper_works(const View *view, const ModelSpace *frame, const Model *model,
                             Livery livery) {
    bool from_behind = is_seen_from_behind(frame);
    if (model->wing && !from_behind)
        draw_wing(view, frame, model, livery);
    draw_loft(view, frame, model->cabin, livery);
    if (model->wing && from_behind)
        draw_wing(view, frame, model, livery);
}

/* One block, as high as the roof. */
static void draw_far_cabin(const View *view, const ModelSpace *frame, const Model *model,
                           Livery livery) {
    const Section *roof = &model->cabin[2];
    const Section cabin[] = {
        {model->cabin->x, roof->low_half, 86, roof->high_half, roof->high, PAINT, GLASS},
        {50, roof->low_half, 74, roof->high_half, roof->high, NONE, NONE}};
    draw_loft(view, frame, cabin, livery);
}

static void draw_shadow(const View *view, ModelSpace frame, uint32_t rgb) {
    enum { LONG = 190, WIDE = 112, CUT = 20 };
    static const Corner CORNERS[] = {{-LONG - CUT, CUT - WIDE, 0},
                                     {-LONG, -WIDE, 0},
                                     {LONG, -WIDE, 0},
                                     {LONG, WIDE, 0},
                                     {-LONG, WIDE, 0},
                                     {-LONG - CUT, WIDE - CUT, 0}};
    racer_frame_face(view, &frame, CORNERS, COUNT_OF(CORNERS), CLOCKWISE,
                     GLOWING | HARD_EDGED | rgb);
}

/* The body leans on its springs, against sideways and forward accelerations in m/s^2. */
static Pose leaning(Pose pose, Fixed sway, Fixed surge) {
    pose.roll -= int_scale(ROLL_PER_G, sway, GRAVITY);
    pose.pitch += int_scale(PITCH_PER_G, surge, GRAVITY);
    return pose;
}

static Vec3 snapped(Vec3 v) {
    enum { GRID = FIXED_ONE / 128 };
    return (Vec3){(v.x + GRID / 2) & -GRID, (v.y + GRID / 2) & -GRID, (v.z + GRID / 2) & -GRID};
}

/* The followed car hardly moves in the picture. Snapped to a fine grid, it often does not move at
 * all, and then none of its pixels are sent. */
static ModelSpace actor_frame(const View *view, const Actor *actor, Pose pose) {
    ModelSpace frame = racer_frame(view, pose, FIXED_ONE);
    if (!actor->followed)
        return frame;
    frame.origin = snapped(frame.origin);
    frame.axes =
        (Axes){snapped(frame.axes.forward), snapped(frame.axes.right), snapped(frame.axes.up)};
    return frame;
}

void racer_draw_actor(const View *view, const Actor *actor, Fixed distance) {
    const Model *model = &MODELS[actor->model];
    if (view->split && !actor->followed)
        distance = int_max(distance, DETAILED_WITHIN);
    bool trimmed = distance < TRIMMED_WITHIN && !(actor->paint & OUTLINED);
    Livery livery = {actor->paint, trimmed ? actor->stripe : 0, model->stripe_half};
    ModelSpace body = actor_frame(view, actor, leaning(actor->pose, actor->sway, actor->surge));
    /* One that is right behind the followed car would hide it. */
    if (!actor->followed && body.origin.z < FIXED(3) && int_abs(body.origin.x) < CAR_WIDTH)
        return;
    if (actor->bonnet_only) {
        draw_loft(view, &body, BONNET, livery);
        return;
    }
    ModelSpace chassis = trimmed ? actor_frame(view, actor, actor->pose) : body;
    if (actor->shadow && distance < (view->split ? TRIMMED_WITHIN : SHAPED_WITHIN))
        draw_shadow(view, actor_frame(view, actor, actor->ground), actor->shadow);
    if (trimmed)
        draw_treads(view, &chassis, distance);
    if (trimmed && distance < CURVED_WITHIN) {
        draw_loft(view, &body, HULL, livery);
        draw_loft(view, &body, DECK, livery);
    } else {
        draw_loft(view, &body, BLOCK, livery);
    }
    if (trimmed && distance < (view->split ? CURVED_WITHIN * 3 / 2 : TRIMMED_WITHIN))
        draw_hubs(view, &chassis, distance);
    if (!(actor->paint & OUTLINED))
        draw_lamps(view, &body, actor, distance);
    if (trimmed)
        draw_upper_works(view, &body, model, livery);
    else if (actor->paint & OUTLINED)
        draw_loft(view, &body, model->cabin, livery);
    else
        draw_far_cabin(view, &body, model, livery);
    if (actor->flare && actor->followed)
        draw_flares(view, &chassis, actor);
    if (actor->flame)
        draw_flames(view, &body, actor->flame, distance < CURVED_WITHIN);
}

Actor racer_actor(const View *view, const Car *car, Pose pose) {
    const Track *track = &view->game->track;
    uint32_t ground = car_is_off_road(car, track) ? view->theme->verge : view->theme->tarmac;
    int32_t yaw = pose.heading - racer_track_heading(track, car->place.along);
    return (Actor){.pose = pose,
                   .ground = car->lift ? racer_track_stance(track, car->place, yaw) : pose,
                   .sway = car->sway,
                   .surge = car->surge,
                   .shadow = pixel_mix(ground, 0x080818, 100),
                   .braking = car->braking};
}

uint32_t racer_seat_paint(const Scene *scene, int32_t seat) {
    Color ink = seat_ink(seat);
    return palette_inks(scene_high_contrast(scene) ? PALETTE_HIGH_CONTRAST : PALETTE_STANDARD)[ink];
}
