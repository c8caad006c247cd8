/* Trees and buildings. Most are turned on a lathe: a stack of cones with a few sides each. */
#include "games/racer/view.h"

enum {
    DETAILED_WITHIN = FIXED(130),
    GROWING_OVER = FIXED(80), /* Props rise out of the haze's end instead of appearing at once. */
    MAX_TIERS = 5,
    FAR_SIDES = 4,
    FRONDS = 7,
    BLADES = 3,
    BLADE_TURN_PER_TICK = DEGREES(1),
    HUB_HEIGHT = 3600,
    STAND_ROWS = 5,
};

/* In centimetres. */
typedef struct Tier {
    int16_t low_radius, low, high_radius, high;
    uint32_t surface; /* 0 ends the list. */
    uint32_t window;  /* On each side, or 0. */
} Tier;

typedef struct Lathe {
    int32_t sides;
    Tier near[MAX_TIERS + 1];
    Tier far[3]; /* Empty to use the near tiers at any distance. */
} Lathe;

enum { BARK = 0x6c4c38, LAMPLIGHT = GLOWING | 0xffd888, SNOW = 0xf0f6ff, FIR = 0x2c6c70 };

static const Lathe LATHES[] = {
    [PROP_PALM] = {4, {{34, 0, 16, 900, 0x8c6450}}},
    [PROP_TOWER] = {4,
                    {{900, -30, 900, 1100, 0xe8d8e8, LAMPLIGHT},
                     {900, 1100, 900, 2200, 0xe8d8e8, GLOWING | 0x58407c},
                     {650, 2200, 650, 3100, 0xf4e4e4, LAMPLIGHT},
                     {650, 3100, 0, 3700, 0x38b4c0}}},
    [PROP_OAK] = {6,
                  {{45, 0, 32, 280, BARK},
                   {150, 230, 380, 450, 0x44963c},
                   {380, 450, 290, 720, 0x54ac40},
                   {290, 720, 0, 880, 0x68bc48}},
                  {{120, 100, 400, 520, 0x44963c}, {400, 520, 60, 880, 0x58b044}}},
    [PROP_POPLAR] = {5,
                     {{25, 0, 20, 200, BARK},
                      {50, 160, 150, 480, 0x5ca43c},
                      {150, 480, 0, 1350, 0x78bc44}},
                     {{170, 150, 0, 1350, 0x70b844}}},
    [PROP_PINE] = {5,
                   {{35, 0, 30, 200, BARK},
                    {300, 170, 110, 560, 0x287c4c},
                    {230, 500, 70, 850, 0x2c8850},
                    {150, 790, 0, 1200, 0x349454}},
                   {{320, 100, 0, 1200, 0x2c8850}}},
    [PROP_HOUSE] = {4,
                    {{520, -30, 520, 100, 0xc8b8a4},
                     {520, 100, 520, 420, 0xfcf0dc, LAMPLIGHT},
                     {640, 400, 0, 800, 0xd8543c}}},
    [PROP_TURBINE] = {4, {{130, 0, 60, HUB_HEIGHT, 0xffffff}}},
    [PROP_SNOW_PINE] = {5,
                        {{300, 40, 130, 480, FIR},
                         {235, 430, 90, 800, 0x3c8488},
                         {165, 740, 0, 1200, SNOW}},
                        {{320, 40, 125, 740, FIR}, {140, 740, 0, 1200, SNOW}}},
    [PROP_ROCK] = {5, {{330, -30, 220, 230, 0x7c80a8}, {220, 230, 0, 330, SNOW}}},
    [PROP_LAMP] = {4,
                   {{13, 80, 9, 760, 0x60648c},
                    {20, 760, 48, 830, LAMPLIGHT},
                    {62, 830, 0, 865, 0x60648c}}},
};

static Corner on_ring(Vec direction, int32_t radius, int32_t height) {
    return (Corner){fixed_mul(direction.x, radius), fixed_mul(direction.y, radius), height};
}

/* A band across the middle of an upright side. */
static void draw_window(const View *view, const ModelSpace *frame, const Tier *tier, Vec from,
                        Vec to) {
    Vec left = vec_lerp(from, to, FIXED_ONE / 6), right = vec_lerp(to, from, FIXED_ONE / 6);
    int32_t radius = tier->low_radius, third = (tier->high - tier->low) / 3;
    frame_quad(view, frame, on_ring(left, radius, tier->low + third),
               on_ring(right, radius, tier->low + third),
               on_ring(right, radius, tier->high - third),
               on_ring(left, radius, tier->high - third), CLOCKWISE, tier->window);
}

static void draw_lathe(const View *view, const ModelSpace *frame, const Tier *tiers,
                       int32_t sides) {
    Vec ring[MAX_FACE_CORNERS];
    for (int32_t i = 0; i <= sides; i++)
        ring[i] = vec_polar((Angle)(i * 65536 / sides), FIXED_ONE);
    for (const Tier *tier = tiers; tier->surface; tier++) {
        for (int32_t i = 0; i < sides; i++) {
            const Corner corners[] = {on_ring(ring[i], tier->low_radius, tier->low),
                                      on_ring(ring[i + 1], tier->low_radius, tier->low),
                                      on_ring(ring[i + 1], tier->high_radius, tier->high),
                                      on_ring(ring[i], tier->high_radius, tier->high)};
            racer_frame_face(view, frame, corners, tier->high_radius ? 4 : 3, CLOCKWISE,
                             tier->surface);
            if (tier->window)
                draw_window(view, frame, tier, ring[i], ring[i + 1]);
        }
    }
}

static void draw_fronds(const View *view, const ModelSpace *frame, bool detailed) {
    for (int32_t i = 0; i < FRONDS; i++) {
        Vec out = vec_polar((Angle)(i * 65536 / FRONDS), FIXED_ONE);
        int32_t arch = i % 2 ? 1030 : 960;
        Corner crown = {0, 0, 890}, tip = on_ring(out, 430, arch - 230);
        Corner top = on_ring(out, 220, arch);
        Corner keel = on_ring(vec_rotate(out, DEGREES(22)), 220, arch - 90);
        uint32_t green = i % 2 ? 0x2c8c6c : 0x247060;
        racer_frame_face(view, frame, (Corner[]){crown, top, keel}, 3, EITHER_WAY, green);
        if (detailed)
            racer_frame_face(view, frame, (Corner[]){top, tip, keel}, 3, EITHER_WAY, green);
    }
}

static void draw_blades(const View *view, const ModelSpace *frame, Angle phase) {
    for (int32_t i = 0; i < BLADES; i++) {
        Angle angle =
            (Angle)(phase + view->game->tick % 65536 * BLADE_TURN_PER_TICK + i * 65536 / BLADES);
        Vec tip = vec_polar(angle, 1700), root = vec_polar((Angle)(angle + DEGREES(28)), 340);
        const Corner corners[] = {{-90, 0, HUB_HEIGHT},
                                  {-90, tip.x, HUB_HEIGHT + tip.y},
                                  {-90, root.x, HUB_HEIGHT + root.y}};
        racer_frame_face(view, frame, corners, 3, EITHER_WAY, GLOWING | 0xf8fcff);
    }
}

/* A grandstand to the right of its origin: raked seats under a striped roof. */
static void draw_stand(const View *view, const ModelSpace *frame) {
    static const uint32_t BENCHES[] = {0xe85060, 0xf4f0f0, 0x3cb4dc, 0xf4f0f0, 0xffc850};
    enum { END = 1100, DEPTH = 900, FRONT = 80, BACK = 560, EAVES = 900, AWNINGS = 6 };
    frame_quad(view, frame, (Corner){-END, DEPTH, 0}, (Corner){END, DEPTH, 0},
               (Corner){END, DEPTH, EAVES - 100}, (Corner){-END, DEPTH, EAVES - 100}, EITHER_WAY,
               0x585c80);
    for (int32_t row = 0; row < STAND_ROWS; row++) {
        int32_t y = DEPTH * row / STAND_ROWS, z = FRONT + (BACK - FRONT) * row / STAND_ROWS;
        int32_t y_up = y + DEPTH / STAND_ROWS, z_up = z + (BACK - FRONT) / STAND_ROWS;
        frame_quad(view, frame, (Corner){-END, y, z}, (Corner){END, y, z},
                   (Corner){END, y_up, z_up}, (Corner){-END, y_up, z_up}, CLOCKWISE, BENCHES[row]);
    }
    for (int32_t x = -END; x <= END; x += 2 * END) {
        frame_quad(view, frame, (Corner){x, 0, 0}, (Corner){x, 0, FRONT}, (Corner){x, DEPTH, BACK},
                   (Corner){x, DEPTH, 0}, (Winding)-int_sign(x), 0xc8c8d8);
        frame_panel(view, frame, (Corner){x, DEPTH - 40, BACK}, 40, EAVES - 100 - BACK, EITHER_WAY,
                    0xc8c8d8);
    }
    for (int32_t i = 0; i < AWNINGS; i++) {
        int32_t from = -END + 2 * END * i / AWNINGS, to = -END + 2 * END * (i + 1) / AWNINGS;
        frame_quad(view, frame, (Corner){from, 100, EAVES}, (Corner){to, 100, EAVES},
                   (Corner){to, DEPTH, EAVES - 100}, (Corner){from, DEPTH, EAVES - 100}, EITHER_WAY,
                   BENCHES[i % 2]);
    }
}

void racer_draw_prop(const View *view, const Prop *prop, Fixed distance) {
    Fixed grown = int_clamp(fixed_div(HAZE_END - distance, GROWING_OVER), 0, FIXED_ONE);
    ModelSpace frame =
        racer_frame(view, (Pose){prop->at, prop->heading, 0, 0}, grown * prop->percent / 100);
    bool detailed = distance < DETAILED_WITHIN;
    if (prop->kind >= PROP_BOARD_100) {
        racer_draw_sign(view, &frame, prop->kind);
        return;
    }
    if (prop->kind == PROP_STAND) {
        draw_stand(view, &frame);
        return;
    }
    const Lathe *lathe = &LATHES[prop->kind];
    if (detailed || !lathe->far[0].surface)
        draw_lathe(view, &frame, lathe->near, lathe->sides);
    else
        draw_lathe(view, &frame, lathe->far, FAR_SIDES);
    if (prop->kind == PROP_PALM)
        draw_fronds(view, &frame, detailed);
    else if (prop->kind == PROP_TURBINE)
        draw_blades(view, &frame, prop->heading);
}
