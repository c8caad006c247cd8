/* The road, a span at a time, and the land beside it. Detail falls away with distance. */
#include "games/racer/world.h"

enum {
    SLICED_WITHIN = FIXED(48), /* Nearer spans show each slice, where the road bends. */
    PAINTED_WITHIN = FIXED(130),
    FEATURES_WITHIN = FIXED(240),
    STRIPED_WITHIN = FIXED(220),
    LINE_WIDTH = FIXED_RATIO(16, 100),
    BARRIER_HEIGHT = FIXED_RATIO(8, 10),
    CHEQUERS = 10,
};

/* The corners along a rung, each left and right. */
typedef struct Section {
    Spot barriers[2], edges[2], kerbs[2];
} Section;

static Vec3 across_slice(const Slice *slice) {
    return vec3_at(vec_polar((Angle)(slice->heading + QUARTER_TURN), FIXED_ONE), -slice->tilt);
}

/* From the middle of the road to the foot of the right barrier. */
static Vec3 out_to_barrier(const Track *track, Vec3 across) {
    return vec3_at(vec_scale(vec3_flat(across), track_barrier(track)),
                   fixed_mul(track_edge(track), across.z));
}

/* Also finds the barriers' feet. */
static Rung rung_at(const View *view, int32_t index, Vec3 feet[2]) {
    const Slice *slice = track_slice(&view->game->track, index);
    Vec3 across = across_slice(slice);
    Vec3 out = view_turned(view, out_to_barrier(&view->game->track, across));
    Rung rung = {view_point(view, slice->at), view_turned(view, across)};
    feet[0] = vec3_sub(rung.middle, out);
    feet[1] = vec3_add(rung.middle, out);
    return rung;
}

static void pair_place(const View *view, const Rung *rung, Fixed offset, Spot pair[2]) {
    Vec3 out = vec3_scale(rung->across, offset);
    racer_view_spot(view, vec3_sub(rung->middle, out), &pair[0]);
    racer_view_spot(view, vec3_add(rung->middle, out), &pair[1]);
}

static void section_place(const View *view, const Rung *rung, const Vec3 feet[2], Fixed distance,
                          Section *section) {
    const Track *track = &view->game->track;
    racer_view_spot(view, feet[0], &section->barriers[0]);
    racer_view_spot(view, feet[1], &section->barriers[1]);
    if (distance <= HAZE_END)
        pair_place(view, rung, track_edge(track), section->edges);
    if (distance < STRIPED_WITHIN)
        pair_place(view, rung, track->half_width, section->kerbs);
}

static void draw_between(const View *view, const Spot near[2], const Spot far[2], uint32_t rgb) {
    spot_quad(view, &near[0], &far[0], &far[1], &near[1], CLOCKWISE, rgb);
}

static void draw_surface(const View *view, const Section *near, const Section *far, int32_t stripe,
                         Fixed distance) {
    const Theme *theme = view->theme;
    for (int32_t side = 0; side < 2; side++)
        spot_quad(view, &near->edges[side], &far->edges[side], &far->barriers[side],
                  &near->barriers[side], (Winding)side_sign(side), HARD_EDGED | theme->verge);
    if (distance >= STRIPED_WITHIN) {
        draw_between(view, near->edges, far->edges, HARD_EDGED | theme->tarmac);
        return;
    }
    draw_between(view, near->edges, far->edges, theme->shoulder[stripe]);
    draw_between(view, near->kerbs, far->kerbs, theme->tarmac);
}

/* Draws a stripe of paint along the road, between two rungs. */
static void draw_line(const View *view, const Rung rungs[2], Fixed from, Fixed to, Fixed width,
                      uint32_t rgb) {
    Vec3 near = vec3_add(rungs[0].middle, vec3_scale(rungs[0].across, from));
    Vec3 far = vec3_add(rungs[1].middle, vec3_scale(rungs[1].across, to));
    Vec3 half = vec3_scale(rungs[0].across, width / 2);
    view_quad(view, vec3_sub(near, half), vec3_sub(far, half), vec3_add(far, half),
              vec3_add(near, half), CLOCKWISE, rgb);
}

static Rung rung_between(const Rung ends[2], Fixed share) {
    return (Rung){vec3_lerp(ends[0].middle, ends[1].middle, share),
                  vec3_lerp(ends[0].across, ends[1].across, share)};
}

static void draw_start_line(const View *view, const Rung ends[2]) {
    Fixed half = view->game->track.half_width, size = 2 * half / CHEQUERS;
    Fixed share = size / fixed_floor(SPAN_LENGTH);
    for (int32_t row = 0; row < 2; row++) {
        const Rung rungs[2] = {rung_between(ends, share * row),
                               rung_between(ends, share * (row + 1))};
        for (Fixed middle = row * size + size / 2 - half; middle < half; middle += 2 * size)
            draw_line(view, rungs, middle, middle, size, 0xf0f0f0);
    }
}

static void draw_skid(const View *view, const Rung ends[2], Skid skid) {
    enum { EIGHTH = FIXED_ONE / 8, TYRE = FIXED_RATIO(3, 10), HALF_AXLE = FIXED_RATIO(8, 10) };
    for (Fixed aside = -HALF_AXLE; skid.to && aside <= HALF_AXLE; aside += 2 * HALF_AXLE)
        draw_line(view, ends, skid.from * EIGHTH + aside, skid.to * EIGHTH + aside, TYRE,
                  HARD_EDGED | pixel_mix(view->theme->tarmac, 0, 50));
}

static void draw_features(const View *view, const Rung ends[2], int32_t row) {
    const Track *track = &view->game->track;
    const Cup *cup = &view->game->cup;
    for (int32_t lane = 0; row >= 0 && lane < LANES; lane++)
        racer_draw_lane(view, ends, racer_cup_feature(cup, row, lane), track_lane(track, lane),
                        track->half_width / LANES, vent_ticks(cup->ticks, row, lane));
}

/* A gentle bend has its corners where the kerb changes colour, which hides them. */
static bool span_is_flat(const View *view, int32_t first, Fixed distance) {
    const Slice *slice = &view->game->track.slices[first];
    Fixed bulge = 2 * slice[1].at.z - slice[0].at.z - slice[2].at.z;
    int32_t slack = view->split || distance > SLICED_WITHIN * 2 / 3 ? 4 : 1;
    return int_abs(slice[1].turn) < slack * DEGREES(1) * 3 / 5 &&
           int_abs(bulge) < slack * FIXED_ONE / 64 &&
           int_abs(slice[2].tilt - slice[0].tilt) < slack * FIXED_ONE / 128;
}

/* Returns the rung at the end of the first slice. */
static Rung draw_slices(const View *view, int32_t span, const Section ends[2], Fixed distance) {
    Section inner[SPAN_SLICES - 1];
    Rung rungs[SPAN_SLICES - 1];
    for (int32_t i = 0; i < SPAN_SLICES - 1; i++) {
        Vec3 feet[2];
        rungs[i] = rung_at(view, span * SPAN_SLICES + i + 1, feet);
        /* The barrier runs straight from end to end, where the land meets it. */
        for (int32_t side = 0; side < 2; side++)
            feet[side] = vec3_lerp(ends[0].barriers[side].at, ends[1].barriers[side].at,
                                   FIXED_RATIO(i + 1, SPAN_SLICES));
        section_place(view, &rungs[i], feet, distance, &inner[i]);
    }
    for (int32_t i = 0; i < SPAN_SLICES; i++)
        draw_surface(view, i ? &inner[i - 1] : &ends[0], i < SPAN_SLICES - 1 ? &inner[i] : &ends[1],
                     span % 2, distance);
    return rungs[0];
}

/* The right barrier winds the other way from the left. */
static void draw_barriers(const View *view, const Section ends[2], Spot tops[2][2], int32_t stripe,
                          Winding left) {
    for (int32_t side = 0; side < 2; side++)
        spot_quad(view, &ends[0].barriers[side], &ends[1].barriers[side], &tops[1][side],
                  &tops[0][side], (Winding)(-left * side_sign(side)),
                  view->theme->barrier[stripe && !view->spare]);
}

void racer_draw_span(const View *view, const Cast *cast, int32_t span, Fixed distance) {
    const Track *track = &view->game->track;
    int32_t first = span * SPAN_SLICES, stripe = span % 2;
    Vec3 up = view_turned(view, (Vec3){0, 0, BARRIER_HEIGHT}), feet[2];
    Rung ends[2];
    Section sections[2];
    Spot tops[2][2];
    for (int32_t end = 0; end < 2; end++) {
        ends[end] = rung_at(view, first + end * SPAN_SLICES, feet);
        section_place(view, &ends[end], feet, distance, &sections[end]);
        for (int32_t side = 0; side < 2 && distance < STRIPED_WITHIN; side++)
            racer_view_spot(view, vec3_add(feet[side], up), &tops[end][side]);
    }
    if (distance > HAZE_END) {
        draw_between(view, sections[0].barriers, sections[1].barriers,
                     HARD_EDGED | view->theme->verge);
        return;
    }
    /* A banked road can hide a barrier's inner face, and the outer face can hide the road. */
    if (distance < STRIPED_WITHIN)
        draw_barriers(view, sections, tops, stripe, COUNTERCLOCKWISE);
    Rung dash[2] = {ends[0], rung_between(ends, FIXED_RATIO(1, SPAN_SLICES))};
    if (distance < SLICED_WITHIN && !span_is_flat(view, first, distance))
        dash[1] = draw_slices(view, span, sections, distance);
    else
        draw_surface(view, &sections[0], &sections[1], stripe, distance);
    if (distance < SLICED_WITHIN && cast->driver && !view->spare && !view->split)
        draw_skid(view, ends, view->game->cup.skids[span]);
    if (distance < PAINTED_WITHIN && span == 0)
        draw_start_line(view, ends);
    for (int32_t side = 0; side < 2 && distance < PAINTED_WITHIN && span > 0; side++) {
        Fixed between = track_lane(track, side * (LANES - 1)) / 2;
        draw_line(view, dash, between, between, LINE_WIDTH, view->theme->paint);
    }
    if (distance < FEATURES_WITHIN && cast->driver)
        draw_features(view, ends, view->game->cup.rows_by_span[span] - 1);
    if (distance < STRIPED_WITHIN)
        draw_barriers(view, sections, tops, stripe, CLOCKWISE);
}

void racer_draw_strip(const View *view, int32_t tile, int32_t side, int32_t strip, Fixed distance) {
    const Hillside *here = land_side(&view->game->land, tile, side);
    const Hillside *next = land_side(&view->game->land, tile + 1, side);
    bool plain = view->theme == &racer_plain_theme;
    uint32_t outer = HARD_EDGED | (plain ? view->theme->fields[0] : here->colors[strip][0]);
    uint32_t inner = HARD_EDGED | (plain ? view->theme->fields[0] : here->colors[strip][1]);
    Winding winding = (Winding)side_sign(side);
    Spot a, b, c, d, half_way;
    racer_view_spot(view, view_point(view, here->corners[strip]), &a);
    racer_view_spot(view, view_point(view, here->corners[strip + 1]), &b);
    racer_view_spot(view, view_point(view, next->corners[strip + 1]), &c);
    racer_view_spot(view, view_point(view, next->corners[strip]), &d);
    /* A tile is two spans long, so the barrier has a corner half way. */
    bool halved = strip == 0 && distance <= HAZE_END;
    if (halved) {
        Vec3 feet[2];
        rung_at(view, tile * TILE_SLICES + SPAN_SLICES, feet);
        racer_view_spot(view, feet[side], &half_way);
    }
    if (view->spare || view->split) {
        racer_view_fold(view, &a, halved ? &half_way : &d, &c, &b, winding, outer);
        if (halved)
            spot_triangle(view, &half_way, &d, &c, winding, outer);
        return;
    }
    spot_triangle(view, &a, &c, &b, winding, outer);
    if (halved)
        racer_view_fold(view, &c, &a, &half_way, &d, winding, inner);
    else
        spot_triangle(view, &a, &d, &c, winding, inner);
}
