/* Trees and buildings. Most are turned on a lathe: a stack of cones with a few sides each. */
#include "games/racer/world.h"

enum {
    DETAILED_WITHIN = FIXED(64),
    SMALL_PROPS_END = FIXED(260), /* Farther off, a tree is a speck in the haze. */
    GROWING_OVER = FIXED(80), /* Props rise out of the haze's end instead of appearing at once. */
    POLE_DISTANCE_A_CENTIMETRE = FIXED_ONE * 3 / 4, /* Of radius. */
    MAX_TIERS = 5,
    MAX_SIDES = 6,
    FAR_SIDES = 4,
    FRONDS = 7,
    BLADES = 3,
    BLADE_TURN_PER_TICK = DEGREES(1),
    HUB_HEIGHT = 3600,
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
enum { GOLD = GLOSSY | 0xffd040 };
enum { CACTUS = 0x48a058, GLASS = 0x444484, BASALT = 0x584c64, LAVA = GLOWING | 0xff7020 };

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
    [PROP_CACTUS] = {5,
                     {{42, 0, 46, 520, CACTUS}, {46, 520, 0, 580, CACTUS}},
                     {{50, 0, 36, 570, CACTUS}}},
    [PROP_HOODOO] = {5,
                     {{420, -150, 220, 500, 0xd86840},
                      {220, 500, 250, 900, 0xf09860},
                      {250, 900, 130, 1400, 0xd86840},
                      {330, 1380, 270, 1620, 0xa84830}},
                     {{400, -150, 130, 1400, 0xe07848}, {330, 1380, 270, 1620, 0xa84830}}},
    [PROP_BUTTE] = {6,
                    {{4200, -1500, 2300, 1800, 0xe88850},
                     {2300, 1800, 2150, 3600, 0xc85434},
                     {2150, 3600, 2150, 4100, 0xf4b078},
                     {2150, 4100, 1900, 5800, 0xc85434}}},
    [PROP_BALLOON] = {6,
                      {{70, 3000, 90, 3130, BARK},
                       {110, 3280, 620, 3900, 0xffd848},
                       {620, 3900, 700, 4350, 0xf04858},
                       {700, 4350, 470, 4750, 0xfff4e0},
                       {470, 4750, 0, 4900, 0x20b0c0}}},
    [PROP_OFFICES] = {4,
                      {{1500, -300, 1500, 1500, GLASS, GLOWING | 0xffd888},
                       {1500, 1500, 1500, 2900, GLASS, GLOWING | 0x8878d0},
                       {1500, 2900, 1500, 4300, GLASS, GLOWING | 0xffd888},
                       {1100, 4300, 1100, 5600, GLASS, GLOWING | 0x58e8f8},
                       {160, 5600, 0, 7400, GLOWING | 0xff5890}}},
    [PROP_HOTEL] = {6,
                    {{1200, -300, 1200, 1300, 0x584898, GLOWING | 0xff78c8},
                     {1000, 1300, 1000, 3600, 0x584898},
                     {1300, 3600, 1300, 3750, GLOWING | 0x58e8f8},
                     {1300, 3750, 1300, 4500, 0x584898, GLOWING | 0xffd888},
                     {1300, 4500, 0, 5100, 0x7860b8}}},
    [PROP_NEON_POST] = {4, {{14, 80, 12, 420, 0x60648c}, {24, 420, 24, 900, GLOWING | 0xff80d8}}},
    [PROP_SPIRE] = {5,
                    {{380, -150, 300, 110, LAVA},
                     {310, 90, 190, 900, BASALT},
                     {190, 900, 0, 1900, 0x706078}},
                    {{360, -100, 0, 1900, BASALT}}},
    [PROP_FUMAROLE] = {6,
                       {{1400, -500, 420, 900, BASALT},
                        {420, 900, 330, 1080, LAVA},
                        {200, 1080, 380, 1700, GLOWING | 0xffc840},
                        {380, 1700, 0, 2700, LAVA}}},
    [PROP_EMBER_TREE] = {5,
                         {{40, 0, 22, 420, 0x302430},
                          {40, 380, 290, 560, GLOWING | 0xb83020},
                          {290, 560, 0, 800, 0xff8838}},
                         {{40, 200, 290, 560, GLOWING | 0xb83020}, {290, 560, 0, 800, 0xff8838}}},
    [PROP_MAPLE] = {5,
                    {{42, 0, 30, 300, BARK},
                     {130, 260, 370, 520, 0xd84028},
                     {370, 520, 90, 900, 0xf86830}},
                    {{110, 120, 380, 520, 0xd84028}, {380, 520, 70, 900, 0xf86830}}},
    [PROP_BIRCH] = {5,
                    {{22, 0, 16, 420, 0xf8f0e0},
                     {50, 380, 210, 700, 0xf0b028},
                     {210, 700, 0, 1250, 0xffd840}}},
    [PROP_SERAC] = {4, {{300, -150, 240, 760, 0x88e0ff}, {240, 760, 0, 1150, 0xe8fcff}}},
    [PROP_TROPHY] = {6,
                     {{34, 0, 30, 16, GLOSSY | 0x40385c},
                      {24, 16, 7, 34, GOLD},
                      {7, 34, 7, 56, GOLD},
                      {7, 56, 38, 84, GOLD},
                      {38, 84, 46, 130, GOLD}}},
    [PROP_BRAZIER] = {4,
                      {{36, 60, 20, 430, BASALT},
                       {20, 430, 80, 500, 0x807088},
                       {62, 500, 0, 720, GLOWING | 0xffc840}}},
};

static Corner on_ring(Vec direction, int32_t radius, int32_t height) {
    return (Corner){fixed_mul(direction.x, radius), fixed_mul(direction.y, radius), height};
}

/* A row of panes across the middle of an upright side. */
static void draw_windows(const View *view, const ModelSpace *frame, const Tier *tier, Vec from,
                         Vec to, int32_t panes) {
    int32_t radius = tier->low_radius, third = (tier->high - tier->low) / 3;
    for (int32_t i = 0; i < panes; i++) {
        Vec left = vec_lerp(from, to, FIXED_RATIO(4 * i + 1, 4 * panes + 1));
        Vec right = vec_lerp(from, to, FIXED_RATIO(4 * i + 4, 4 * panes + 1));
        frame_quad(view, frame, on_ring(left, radius, tier->low + third),
                   on_ring(right, radius, tier->low + third),
                   on_ring(right, radius, tier->high - third),
                   on_ring(left, radius, tier->high - third), CLOCKWISE, tier->window);
    }
}

/* A quick look, which spares half of a lathe's faces the full one. */
static bool is_turned_away(const Vertex *a, const Vertex *b, const Vertex *c) {
    Vec u = vec_sub(b->spot.flat, a->spot.flat), v = vec_sub(c->spot.flat, a->spot.flat);
    return !(a->spot.outside | b->spot.outside | c->spot.outside) &&
           (int64_t)u.x * v.y < (int64_t)u.y * v.x;
}

static void ring_place(const View *view, const ModelSpace *frame, const Vec *directions,
                       int32_t sides, Vec size, Vertex *ring) {
    for (int32_t i = 0; i < sides; i++)
        if (i > 0 && size.x == 0)
            ring[i] = ring[0];
        else
            racer_frame_vertex(view, frame, on_ring(directions[i], size.x, size.y), &ring[i]);
}

static bool is_pole(const Tier *tier, Fixed distance) {
    return int_max(tier->low_radius, tier->high_radius) * POLE_DISTANCE_A_CENTIMETRE < distance;
}

/* A thin one needs only a face that is turned to the eye. */
static void draw_pole(const View *view, const ModelSpace *frame, const Tier *tier) {
    Fixed per_centimetre = int_abs(frame->axes.up.y) / 100;
    Vec3 low = vec3_add(frame->origin, vec3_scale(frame->axes.up, FIXED_RATIO(tier->low, 100)));
    Vec3 high = vec3_add(frame->origin, vec3_scale(frame->axes.up, FIXED_RATIO(tier->high, 100)));
    Vec3 foot = {tier->low_radius * per_centimetre}, head = {tier->high_radius * per_centimetre};
    view_quad(view, vec3_sub(low, foot), vec3_sub(high, head), vec3_add(high, head),
              vec3_add(low, foot), EITHER_WAY,
              tier->surface & GLOWING ? tier->surface
                                      : racer_theme_lit(view->theme, tier->surface, 0));
}

static void draw_lathe(const View *view, const ModelSpace *frame, const Tier *tiers, int32_t sides,
                       Fixed distance) {
    Vec directions[MAX_SIDES];
    Vertex rings[2][MAX_SIDES];
    for (int32_t i = 0; i < sides; i++)
        directions[i] = vec_polar((Angle)(i * 65536 / sides), FIXED_ONE);
    for (const Tier *tier = tiers; tier->surface; tier++) {
        Vertex *low = rings[(tier - tiers) % 2], *high = rings[(tier - tiers + 1) % 2];
        if (is_pole(tier, distance)) {
            draw_pole(view, frame, tier);
            continue;
        }
        if (tier == tiers || is_pole(tier - 1, distance) || tier->low != tier[-1].high ||
            tier->low_radius != tier[-1].high_radius)
            ring_place(view, frame, directions, sides, vec(tier->low_radius, tier->low), low);
        ring_place(view, frame, directions, sides, vec(tier->high_radius, tier->high), high);
        for (int32_t i = 0, last = sides - 1; i < sides; last = i++) {
            if (is_turned_away(&low[last], &low[i], &high[i]))
                continue;
            racer_frame_vertices(view, frame,
                                 (const Vertex *[]){&low[last], &low[i], &high[i], &high[last]},
                                 tier->high_radius ? 4 : 3, CLOCKWISE, tier->surface);
            if (tier->window)
                draw_windows(view, frame, tier, directions[last], directions[i],
                             distance < DETAILED_WITHIN ? 1 + tier->low_radius / 450 : 1);
        }
    }
}

static void draw_cactus_arms(const View *view, const ModelSpace *frame) {
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        int32_t low = 250 + sign * 55;
        racer_frame_panel(view, frame, (Corner){0, sign * 20, low}, sign * 100, 50, EITHER_WAY,
                          CACTUS);
        frame_quad(view, frame, (Corner){0, sign * 95, low}, (Corner){0, sign * 95, low + 215},
                   (Corner){0, sign * 150, low + 190}, (Corner){0, sign * 150, low + 25},
                   EITHER_WAY, CACTUS);
    }
}

static void draw_fronds(const View *view, const ModelSpace *frame, bool detailed) {
    Vertex crown, top, tip, keel;
    racer_frame_vertex(view, frame, (Corner){0, 0, 890}, &crown);
    for (int32_t i = 0; i < FRONDS; i += detailed ? 1 : 2) {
        Angle angle = (Angle)(i * 65536 / FRONDS);
        Vec out = vec_polar(angle, FIXED_ONE);
        int32_t arch = i % 2 ? 1030 : 960;
        uint32_t green = i % 2 ? 0x2c8c6c : 0x247060;
        racer_frame_vertex(view, frame, on_ring(out, 220, arch), &top);
        racer_frame_vertex(view, frame, on_ring(out, 430, arch - 230), &tip);
        if (detailed) {
            Vec aside = vec_polar((Angle)(angle + DEGREES(22)), FIXED_ONE);
            racer_frame_vertex(view, frame, on_ring(aside, 220, arch - 90), &keel);
            racer_frame_vertices(view, frame, (const Vertex *[]){&crown, &top, &keel}, 3,
                                 EITHER_WAY, HARD_EDGED | green);
        }
        racer_frame_vertices(view, frame, (const Vertex *[]){&top, &tip, detailed ? &keel : &crown},
                             3, EITHER_WAY, green);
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

Fixed racer_prop_radius(PropKind kind) {
    switch (kind) {
    case PROP_TOWER:
    case PROP_TURBINE:
    case PROP_BUTTE:
    case PROP_BALLOON:
    case PROP_OFFICES:
    case PROP_HOTEL:
    case PROP_BIG_WHEEL:
    case PROP_CRANE:
    case PROP_SHIP:
        return FIXED(45);
    default:
        return kind >= PROP_STAND || kind == PROP_FUMAROLE ? FIXED(20) : TREE_RADIUS;
    }
}

void racer_draw_prop(const View *view, const Prop *prop, Fixed distance) {
    Fixed end = racer_prop_radius(prop->kind) == TREE_RADIUS ? SMALL_PROPS_END : HAZE_END;
    if (distance >= end)
        return;
    Fixed grown = int_min(fixed_div(end - distance, GROWING_OVER), FIXED_ONE);
    ModelSpace frame =
        racer_frame(view, (Pose){prop->at, prop->heading, 0, 0}, grown * prop->percent / 100);
    bool detailed = distance < DETAILED_WITHIN;
    if (prop->kind >= PROP_BOARD_100) {
        racer_draw_sign(view, &frame, prop->kind);
        return;
    }
    if (prop->kind >= PROP_STAND) {
        racer_draw_landmark(view, &frame, prop, distance);
        return;
    }
    if (prop->kind == PROP_CACTUS)
        draw_cactus_arms(view, &frame);
    const Lathe *lathe = &LATHES[prop->kind];
    if (detailed || !lathe->far[0].surface)
        draw_lathe(view, &frame, lathe->near, lathe->sides, distance);
    else
        draw_lathe(view, &frame, lathe->far, FAR_SIDES, distance);
    if (prop->kind == PROP_PALM)
        draw_fronds(view, &frame, detailed);
    else if (prop->kind == PROP_TURBINE)
        draw_blades(view, &frame, prop->heading);
}
