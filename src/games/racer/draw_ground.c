/* The road, a span at a time, and the land beside it. Detail falls away with distance. */
#include "games/racer/view.h"

enum {
    SLICED_WITHIN = FIXED(64), /* Nearer spans show each slice, where the road bends. */
    PAINTED_WITHIN = FIXED(130),
    STRIPED_WITHIN = FIXED(250),
    LINE_WIDTH = FIXED_RATIO(16, 100),
    BARRIER_HEIGHT = FIXED_RATIO(8, 10),
    CHEQUERS = 10,
};

/* A line across the road, in the eye's space. */
typedef struct Rung {
    Vec3 middle, across; /* `across` is a metre to the right. */
    Vec3 barriers[2];
} Rung;

static Rung rung_at(const View *view, int32_t index) {
    const Track *track = &view->game->track;
    const Slice *slice = track_slice(track, index);
    Vec right = vec_polar((Angle)(slice->heading + QUARTER_TURN), FIXED_ONE);
    Rung rung = {.middle = view_point(view, slice->at),
                 .across = view_turned(view, vec3_at(right, -slice->tilt))};
    Vec3 out = view_turned(view, vec3_at(vec_scale(right, track_barrier(track)),
                                         -fixed_mul(track_edge(track), slice->tilt)));
    rung.barriers[0] = vec3_sub(rung.middle, out);
    rung.barriers[1] = vec3_add(rung.middle, out);
    return rung;
}

static Vec3 rung_point(const Rung *rung, Fixed offset) {
    return vec3_add(rung->middle, vec3_scale(rung->across, offset));
}

static void draw_ribbon(const View *view, const Rung rungs[2], Fixed left, Fixed right,
                        uint32_t rgb) {
    view_quad(view, rung_point(&rungs[0], left), rung_point(&rungs[1], left),
              rung_point(&rungs[1], right), rung_point(&rungs[0], right), CLOCKWISE, rgb);
}

static void draw_surface(const View *view, const Rung rungs[2], int32_t stripe, Fixed distance) {
    const Theme *theme = view->theme;
    const Track *track = &view->game->track;
    Fixed half = track->half_width, edge = track_edge(track);
    bool striped = distance < STRIPED_WITHIN;
    Fixed inner = striped ? half : edge;
    for (int32_t side = 0; side < 2; side++) {
        Fixed sign = side_sign(side);
        view_quad(view, rung_point(&rungs[0], sign * edge), rung_point(&rungs[1], sign * edge),
                  rungs[1].barriers[side], rungs[0].barriers[side], (Winding)sign,
                  HARD_EDGED | theme->verge[stripe]);
    }
    draw_ribbon(view, rungs, -inner, inner, HARD_EDGED | theme->tarmac);
    if (striped) {
        draw_ribbon(view, rungs, -edge, -half, theme->shoulder[stripe]);
        draw_ribbon(view, rungs, half, edge, theme->shoulder[stripe]);
    }
}

static void draw_lane_marks(const View *view, const Rung rungs[2]) {
    Fixed between = track_lane(&view->game->track, LANES - 1) / 2;
    for (Fixed middle = -between; middle <= between; middle += 2 * between)
        draw_ribbon(view, rungs, middle - LINE_WIDTH / 2, middle + LINE_WIDTH / 2,
                    view->theme->paint);
}

static Rung rung_between(const Rung *from, const Rung *to, Fixed share) {
    return (Rung){vec3_lerp(from->middle, to->middle, share),
                  vec3_lerp(from->across, to->across, share),
                  {vec3_lerp(from->barriers[0], to->barriers[0], share),
                   vec3_lerp(from->barriers[1], to->barriers[1], share)}};
}

static void draw_start_line(const View *view, const Rung ends[2]) {
    Fixed half = view->game->track.half_width, size = 2 * half / CHEQUERS;
    Fixed share = size / SPAN_SLICES / fixed_floor(SLICE_LENGTH);
    for (int32_t row = 0; row < 2; row++) {
        const Rung rungs[2] = {rung_between(&ends[0], &ends[1], share * row),
                               rung_between(&ends[0], &ends[1], share * (row + 1))};
        for (int32_t i = row; i < CHEQUERS; i += 2)
            draw_ribbon(view, rungs, i * size - half, (i + 1) * size - half, 0xf0f0f0);
    }
}

/* The right barrier winds the other way from the left. */
static void draw_barriers(const View *view, const Rung ends[2], int32_t stripe, Winding left) {
    Vec3 up = view_turned(view, (Vec3){0, 0, BARRIER_HEIGHT});
    for (int32_t side = 0; side < 2; side++) {
        Vec3 from = ends[0].barriers[side], to = ends[1].barriers[side];
        view_quad(view, from, to, vec3_add(to, up), vec3_add(from, up),
                  (Winding)(-left * side_sign(side)), view->theme->barrier[stripe]);
    }
}

static bool span_is_flat(const Track *track, int32_t first) {
    const Slice *slice = &track->slices[first];
    Fixed bulge = 2 * slice[1].at.z - slice[0].at.z - slice[2].at.z;
    return int_abs(slice[1].turn) < 8 && int_abs(bulge) < FIXED_ONE / 64 &&
           int_abs(slice[2].tilt - slice[0].tilt) < FIXED_ONE / 128;
}

void racer_draw_span(const View *view, int32_t span, Fixed distance) {
    int32_t first = span * SPAN_SLICES, stripe = span % 2;
    Rung rungs[SPAN_SLICES + 1];
    const Rung ends[2] = {rung_at(view, first), rung_at(view, first + SPAN_SLICES)};
    if (distance > HAZE_END) {
        view_quad(view, ends[0].barriers[0], ends[1].barriers[0], ends[1].barriers[1],
                  ends[0].barriers[1], CLOCKWISE, HARD_EDGED | view->theme->verge[0]);
        return;
    }
    /* A banked road can hide a barrier's inner face, and the outer face can hide the road. */
    if (distance < STRIPED_WITHIN)
        draw_barriers(view, ends, stripe, COUNTERCLOCKWISE);
    rungs[0] = ends[0];
    if (distance < SLICED_WITHIN && !span_is_flat(&view->game->track, first)) {
        rungs[SPAN_SLICES] = ends[1];
        for (int32_t i = 1; i < SPAN_SLICES; i++) {
            /* The barrier runs straight from end to end, where the land meets it. */
            Rung true_rung = rung_at(view, first + i);
            rungs[i] = rung_between(&ends[0], &ends[1], FIXED_RATIO(i, SPAN_SLICES));
            rungs[i].middle = true_rung.middle;
            rungs[i].across = true_rung.across;
        }
        for (int32_t i = 0; i < SPAN_SLICES; i++)
            draw_surface(view, &rungs[i], stripe, distance);
    } else {
        rungs[1] = rung_between(&ends[0], &ends[1], FIXED_RATIO(1, SPAN_SLICES));
        draw_surface(view, ends, stripe, distance);
    }
    if (distance < PAINTED_WITHIN && span == 0)
        draw_start_line(view, ends);
    else if (distance < PAINTED_WITHIN)
        draw_lane_marks(view, rungs);
    if (distance < STRIPED_WITHIN)
        draw_barriers(view, ends, stripe, CLOCKWISE);
}

void racer_draw_strip(const View *view, int32_t tile, int32_t side, int32_t strip) {
    const Hillside *here = land_side(&view->game->land, tile, side);
    const Hillside *next = land_side(&view->game->land, tile + 1, side);
    const Color *colors = here->colors[strip];
    Vec3 a = view_point(view, here->corners[strip]), b = view_point(view, here->corners[strip + 1]);
    Vec3 c = view_point(view, next->corners[strip + 1]), d = view_point(view, next->corners[strip]);
    Winding winding = (Winding)side_sign(side);
    view_triangle(view, a, c, b, winding, HARD_EDGED | colors[0]);
    if (strip > 0) {
        view_triangle(view, a, d, c, winding, HARD_EDGED | colors[1]);
        return;
    }
    /* A tile is two spans long, so the barrier has a corner half way. */
    Vec3 half_way = view_point(view, here->half_way);
    view_triangle(view, a, half_way, c, winding, HARD_EDGED | colors[1]);
    view_triangle(view, half_way, d, c, winding, HARD_EDGED | colors[1]);
}
