/* The land is a ribbon of triangles on each side of the road. Where two stretches of road come
 * close, their ribbons narrow and meet, since both take their heights from one function. */
#include "games/racer/theme.h"

enum {
    SHARP_TURN = DEGREES(1) * 12 / 5, /* A slice: a radius of under 95 m. */
    SIGN_ROOM = FIXED(28),            /* Nothing else stands by the road this near a sign. */
    STAND_TILES = 3,
    STEEP = FIXED_RATIO(84, 100), /* The upward part of a cliff's normal is less. */
    SHORE_HEIGHT = FIXED(2),
};

/* How far each row of corners lies from the barrier, where there is room. */
static const Fixed ROW_REACH[LAND_STRIPS] = {FIXED(22), FIXED(70), FIXED(160)};

static Place tile_place(int32_t tile, Fixed offset) {
    return (Place){tile * TILE_SLICES * SLICE_LENGTH, offset};
}

static Fixed tile_middle(int32_t tile) {
    return tile_place(tile, 0).along + SPAN_SLICES * SLICE_LENGTH;
}

/* Returns how far to one side a tile's beginning stays the nearest part of the road. */
static Fixed room_beside(const Track *track, int32_t tile, int32_t side) {
    const Slice *from = track_slice(track, tile * TILE_SLICES);
    Vec outwards = vec_polar((Angle)(from->heading + side_sign(side) * QUARTER_TURN), FIXED_ONE);
    int64_t room = INT32_MAX;
    for (int32_t i = 0; i < track->slice_count; i += TILE_SLICES) {
        Vec to = vec3_flat(vec3_sub(track->slices[i].at, from->at));
        Fixed out = vec_along(to, outwards);
        if (out > FIXED_ONE && vec_dot(to, to) / (2 * out) < room)
            room = vec_dot(to, to) / (2 * out);
    }
    return (Fixed)room;
}

/* The heights of the road, weighted strongly towards its nearest parts. */
static Fixed level_at(const Track *track, Vec at) {
    int64_t sum = 0, weights = 1;
    for (int32_t i = 0; i < track->slice_count; i += TILE_SLICES) {
        Vec to = vec_sub(vec3_flat(track->slices[i].at), at);
        int64_t nearness = (1 << 22) / ((vec_dot(to, to) >> 32) + 64) + 1;
        sum += nearness * nearness * track->slices[i].at.z;
        weights += nearness * nearness;
    }
    return (Fixed)(sum / weights);
}

/* Rolling hills, from about -0.6 to 1. */
static Fixed swell_at(Vec at) {
    Fixed broad = fixed_sin((Angle)((at.x + at.y / 2) / 400));
    Fixed cross = fixed_sin((Angle)((at.y - at.x / 3) / 270));
    Fixed fine = fixed_sin((Angle)((at.x - at.y) / 130));
    return (4 * broad + 3 * cross + fine + 2 * FIXED_ONE) / 10;
}

static void shape_side(Hillside *hillside, const Track *track, int32_t tile, int32_t side,
                       Random *rng) {
    const Theme *theme = &racer_themes[track->id];
    Fixed barrier = track_barrier(track), widest = ROW_REACH[LAND_STRIPS - 1];
    Fixed room = int_min(room_beside(track, tile, side) - barrier, widest);
    hillside->corners[0] = racer_track_point(track, tile_place(tile, side_sign(side) * barrier));
    for (int32_t row = 0; row < LAND_STRIPS; row++) {
        Fixed reach = int_min(ROW_REACH[row], room * (row + 1) / LAND_STRIPS + row * FIXED(2));
        Vec3 corner =
            racer_track_point(track, tile_place(tile, side_sign(side) * (barrier + reach)));
        Vec at = vec3_flat(corner);
        Fixed relief = int_scale(FIXED(theme->relief[row]), reach, ROW_REACH[row]);
        Fixed swell = swell_at(at) + random_range(rng, -FIXED_ONE / 7, FIXED_ONE / 7);
        Fixed level = row == 0 ? (corner.z + level_at(track, at)) / 2 : level_at(track, at);
        /* Open country falls away to the plain. */
        Fixed fallen = fixed_ease(int_scale(FIXED_ONE, reach - widest / 2, widest / 2));
        corner.z = int_max(fixed_lerp(level + fixed_mul(relief, swell), 0, fallen), 0);
        if (theme->has_sea_on_left && side == 0)
            corner.z = 0;
        hillside->corners[row + 1] = corner;
    }
}

static Color ground_color(const Theme *theme, Vec3 a, Vec3 b, Vec3 c, Random *rng) {
    Vec3 normal = racer_normal(a, b, c);
    if (normal.z < 0)
        normal = vec3_scale(normal, -FIXED_ONE);
    if (theme->seam_one_in && random_one_in(rng, theme->seam_one_in))
        return theme->seam;
    uint32_t surface =
        pixel_mix(theme->fields[0], theme->fields[1], (uint32_t)random_range(rng, 0, 256));
    if (normal.z < STEEP)
        surface = theme->cliff;
    else if (a.z + b.z + c.z < 3 * SHORE_HEIGHT)
        surface = theme->shore;
    return racer_theme_lit(theme, surface, vec3_dot(normal, racer_theme_light(theme)));
}

static void paint_side(Land *land, const Theme *theme, int32_t tile, int32_t side, Random *rng) {
    Hillside *hillside = &land->sides[tile][side];
    const Vec3 *here = hillside->corners, *next = land_side(land, tile + 1, side)->corners;
    for (int32_t i = 0; i < LAND_STRIPS; i++) {
        hillside->colors[i][0] = ground_color(theme, here[i], here[i + 1], next[i + 1], rng);
        hillside->colors[i][1] = ground_color(theme, here[i], next[i], next[i + 1], rng);
    }
}

static void prop_add(Land *land, PropKind kind, Vec3 at, Angle heading, int32_t percent) {
    if (land->prop_count < MAX_PROPS)
        land->props[land->prop_count++] = (Prop){at, heading, (uint8_t)kind, (uint8_t)percent};
}

/* Stands a prop just behind the barrier, turned along the road. */
static void prop_add_roadside(Land *land, const Track *track, PropKind kind, Fixed along,
                              int32_t sign) {
    Place place = {along, sign * (track_barrier(track) + FIXED_ONE)};
    Angle turned = kind == PROP_STAND && sign < 0 ? 2 * QUARTER_TURN : 0;
    prop_add(land, kind, racer_track_point(track, place),
             (Angle)(racer_track_heading(track, along) + turned), 100);
}

static bool is_sharp(const Track *track, int32_t index) {
    return int_abs(track_slice(track, index)->turn) > SHARP_TURN;
}

/* Boards count down to a sharp bend, or to a run of them, and arrows line its outside. */
static void put_up_signs(Land *land, const Track *track) {
    int32_t last_sharp = -track->slice_count;
    for (int32_t i = 0; i < track->slice_count; i++) {
        if (!is_sharp(track, i))
            continue;
        int32_t outside = -int_sign(track->slices[i].turn);
        Fixed along = i * SLICE_LENGTH;
        if ((i - last_sharp) * SLICE_LENGTH > FIXED(100)) {
            prop_add_roadside(land, track, PROP_BOARD_100, along - FIXED(100), outside);
            prop_add_roadside(land, track, PROP_BOARD_50, along - FIXED(50), outside);
        }
        if (i % TILE_SLICES == 0)
            prop_add_roadside(land, track, outside < 0 ? PROP_ARROW_RIGHT : PROP_ARROW_LEFT, along,
                              outside);
        last_sharp = i;
    }
}

static bool is_clear_of_road(const Track *track, Vec3 at, Fixed room) {
    for (int32_t i = 0; room && i < track->slice_count; i += SPAN_SLICES)
        if (vec_within(vec3_flat(vec3_sub(track->slices[i].at, at)), track_barrier(track) + room))
            return false;
    return true;
}

static void raise_landmarks(Land *land, const Track *track) {
    for (const Landmark *mark = racer_themes[track->id].landmarks; mark->count; mark++) {
        for (int32_t i = 0; i < mark->count; i++) {
            Place place = {(mark->span + i * mark->step) * SPAN_LENGTH, FIXED(mark->offset)};
            Angle turned = mark->offset < 0 ? 2 * QUARTER_TURN : 0;
            Vec3 at = racer_track_point(track, place);
            if (mark->kind == PROP_SHIP)
                at.z = 0;
            prop_add(land, mark->kind, at,
                     (Angle)(racer_track_heading(track, place.along) + turned), 100);
        }
    }
}

static void plant_side(Land *land, const Track *track, int32_t tile, int32_t side, Random *rng) {
    const Theme *theme = &racer_themes[track->id];
    const Vec3 *here = land->sides[tile][side].corners;
    const Vec3 *next = land_side(land, tile + 1, side)->corners;
    for (const Planting *planting = theme->plantings; planting->one_in; planting++) {
        if (!random_one_in(rng, planting->one_in))
            continue;
        int32_t row = planting->strip;
        Fixed out = random_range(rng, FIXED_ONE / 3, FIXED_ONE), on = random_range(rng, 0, out);
        Vec3 at = vec3_add(vec3_lerp(here[row], here[row + 1], out),
                           vec3_scale(vec3_sub(next[row + 1], here[row + 1]), on));
        Angle heading = (Angle)random_next(rng);
        int32_t percent = random_range(rng, 75, 135);
        if (is_clear_of_road(track, at, FIXED(planting->room) / 100 * percent))
            prop_add(land, planting->kind, at, heading, percent);
    }
}

/* Tells whether one of the first props stands near a point of the road. */
static bool is_taken(const Land *land, Vec3 at, int32_t count) {
    for (const Prop *prop = land->props; prop < land->props + count; prop++)
        if (vec_within(vec3_flat(vec3_sub(prop->at, at)), SIGN_ROOM))
            return true;
    return false;
}

static void furnish(Land *land, const Track *track, Random *rng) {
    const Theme *theme = &racer_themes[track->id];
    put_up_signs(land, track);
    raise_landmarks(land, track);
    int32_t signs = land->prop_count;
    for (int32_t tile = 0; tile < land->tile_count; tile++) {
        Fixed middle = tile_middle(tile);
        if (tile < STAND_TILES) {
            prop_add_roadside(land, track, PROP_STAND, middle, -1);
            prop_add_roadside(land, track, PROP_STAND, middle, 1);
            continue;
        }
        if (tile % 2 == 0 && !is_taken(land, track_slice_at(track, middle)->at, signs))
            prop_add_roadside(land, track, theme->roadside, middle, side_sign(tile / 2 % 2));
        if (!theme->has_sea_on_left)
            plant_side(land, track, tile, 0, rng);
        plant_side(land, track, tile, 1, rng);
    }
}

void racer_land_build(Land *land, const Track *track) {
    Random rng;
    random_seed(&rng, track->id);
    land->prop_count = 0;
    land->tile_count = track->slice_count / TILE_SLICES;
    for (int32_t i = 0; i < 2 * land->tile_count; i++)
        shape_side(&land->sides[i / 2][i % 2], track, i / 2, i % 2, &rng);
    for (int32_t i = 0; i < 2 * land->tile_count; i++)
        paint_side(land, &racer_themes[track->id], i / 2, i % 2, &rng);
    furnish(land, track, &rng);
}
