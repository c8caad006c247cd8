/* The ground is four valleys between peaks, with a pad at the bottom of each. */
#include "games/lander/lander.h"

enum {
    VALLEY_WIDTH = WORLD_WIDTH / PADS,
    PEAK_SHIFT = FIXED(20),
    PAD_SHIFT = FIXED(22),
    LEAST_RISE = FIXED(35), /* Of a peak, above the higher of its two pads. */
    MOST_RISE = FIXED(165),
    LEAST_STEP = FIXED(3), /* Ground that is not level must not look it. */
    LEDGE_PIECE = 4,
    LEDGE_WIDTH = FIXED(22),
};

static const struct {
    int32_t multiplier, tenths_of_craft, lowest, highest;
} PAD_KINDS[PADS] = {{2, 40, 125, 175}, {3, 28, 85, 125}, {4, 20, 55, 85}, {5, 15, 32, 48}};

/* Fills the points between a pad's end and a peak, which lie SLOPE_PIECES strides apart. The
 * ground stays above the pad, and only a ledge is level. */
static void roughen(Vec *foot, int stride, bool has_ledge, Random *rng) {
    Vec peak = foot[stride * SLOPE_PIECES];
    Fixed ledge = has_ledge ? stride * LEDGE_WIDTH : 0;
    int pieces = SLOPE_PIECES - has_ledge;
    Fixed run = (peak.x - foot->x - ledge) / pieces, rise = (foot->y - peak.y) / pieces;
    for (int i = 1; i < SLOPE_PIECES; i++) {
        Vec *point = &foot[stride * i], before = point[-stride];
        bool past_ledge = has_ledge && i > LEDGE_PIECE;
        if (has_ledge && i == LEDGE_PIECE + 1) {
            *point = vec(before.x + ledge, before.y);
            continue;
        }
        int step = i - past_ledge;
        Fixed share = FIXED_RATIO(step, pieces), roughness = rise * int_min(step * step, 6) / 4;
        point->x = foot->x + run * step + (past_ledge ? ledge : 0) +
                   random_range(rng, -int_abs(run) / 4, int_abs(run) / 4);
        point->y = fixed_lerp(foot->y, peak.y, (share + fixed_ease(share)) / 2) +
                   random_range(rng, -roughness, roughness);
        if (int_abs(point->y - before.y) < LEAST_STEP)
            point->y = before.y - LEAST_STEP;
        if (i == SLOPE_PIECES - 1 && int_abs(point->y - peak.y) < LEAST_STEP)
            point->y = int_min(before.y, peak.y) - LEAST_STEP;
    }
}

static void place_pads(Terrain *terrain, Random *rng) {
    int order[PADS] = {0};
    for (int i = 1; i < PADS; i++) {
        int other = random_range(rng, 0, i);
        order[i] = order[other];
        order[other] = i;
    }
    for (int valley = 0; valley < PADS; valley++) {
        int kind = order[valley], point = valley * (2 * SLOPE_PIECES + 1) + SLOPE_PIECES;
        Fixed width = CRAFT_WIDTH * PAD_KINDS[kind].tenths_of_craft / 10;
        Fixed x = VALLEY_WIDTH * valley + (VALLEY_WIDTH - width) / 2 +
                  random_range(rng, -PAD_SHIFT, PAD_SHIFT);
        Fixed y = WORLD_HEIGHT -
                  FIXED(random_range(rng, PAD_KINDS[kind].lowest, PAD_KINDS[kind].highest));
        terrain->pads[valley] = (LandingPad){point, PAD_KINDS[kind].multiplier};
        terrain->points[point] = vec(x, y);
        terrain->points[point + 1] = vec(x + width, y);
    }
}

void lander_make_terrain(Terrain *terrain, Random *rng) {
    place_pads(terrain, rng);
    Vec *points = terrain->points;
    for (int valley = 0; valley < PADS; valley++) {
        int32_t pad = terrain->pads[valley].point;
        Fixed floor =
            int_min(points[pad].y, points[terrain->pads[(valley + PADS - 1) % PADS].point].y);
        Vec *peak = &points[pad - SLOPE_PIECES];
        peak->x = VALLEY_WIDTH * valley + (valley ? random_range(rng, -PEAK_SHIFT, PEAK_SHIFT) : 0);
        peak->y = floor - random_range(rng, LEAST_RISE, MOST_RISE);
    }
    points[TERRAIN_POINTS - 1] = vec(WORLD_WIDTH, points[0].y);
    for (int valley = 0; valley < PADS; valley++) {
        Vec *pad = &points[terrain->pads[valley].point];
        /* Every second valley has a ledge, on its gentler side. */
        bool left_is_wider = pad[0].x - pad[-SLOPE_PIECES].x > pad[1 + SLOPE_PIECES].x - pad[1].x;
        roughen(pad, -1, valley % 2 && left_is_wider, rng);
        roughen(pad + 1, 1, valley % 2 && !left_is_wider, rng);
    }
}

int32_t lander_piece_at(const Terrain *terrain, Fixed x) {
    x = int_wrap(x, WORLD_WIDTH);
    int32_t left = 0, right = TERRAIN_POINTS - 1;
    while (right - left > 1) {
        int32_t middle = (left + right) / 2;
        if (terrain->points[middle].x <= x)
            left = middle;
        else
            right = middle;
    }
    return left;
}

Fixed lander_ground_y(const Terrain *terrain, Fixed x) {
    const Vec *ends = &terrain->points[lander_piece_at(terrain, x)];
    return ends[0].y + int_scale(ends[1].y - ends[0].y, int_wrap(x, WORLD_WIDTH) - ends[0].x,
                                 ends[1].x - ends[0].x);
}

Vec lander_pad_centre(const Terrain *terrain, const LandingPad *pad) {
    return vec_lerp(terrain->points[pad->point], terrain->points[pad->point + 1], FIXED_ONE / 2);
}
