#include "engine/render/damage.h"

#include "engine/base/memory.h"
#include "engine/render/stamp.h"

enum {
    /* A shape this small is quicker redrawn whole than traced. */
    SMALL_SHAPE_PIXELS = 48 * 48,
    SMALL_STAMP_PIXELS = 24 * 24,
    LEAST_PANEL_PIXELS = 64 * 64,
    LOOK_AHEAD_SHAPES = 12,
};
_Static_assert(DIFF_SLOTS >= 2 * SCENE_MAX_SHAPES, "the table must stay half empty");

static inline void band_add(Band *band, PixelBox patch) {
    PixelBox *patches = band->patches;
    /* Any patch that reaches these shares a strip with this one. */
    int32_t left = (patch.left & -STRIP_PIXELS) + 1, right = whole_strips(patch.right) - 1;
    if (band->count == 1 && patches[0].left <= right && left <= patches[0].right) {
        patches[0] = pixels_union(patches[0], patch);
        return;
    }
    int first = 0;
    while (first < band->count && patches[first].right < left)
        first++;
    int end = first;
    for (; end < band->count && patches[end].left <= right; end++)
        patch = pixels_union(patch, patches[end]);
    if (end == first && band->count == BAND_MAX_PATCHES) {
        first = int_min(first, band->count - 1);
        end = first + 1;
        patch = pixels_union(patch, patches[first]);
    }
    if (end != first + 1 && end < band->count)
        memmove(&patches[first + 1], &patches[end], sizeof patch * (size_t)(band->count - end));
    band->count += first + 1 - end;
    patches[first] = patch;
}

PixelBox band_take(Band *band, int32_t widest) {
    PixelBox patch = strips_around(band->patches[0]);
    if (patch.right - patch.left > widest)
        patch.right = band->patches[0].left = (int16_t)(patch.left + widest);
    else
        memmove(band->patches, band->patches + 1, sizeof patch * (size_t)--band->count);
    return patch;
}

void damage_add(Damage *damage, PixelBox area) {
    if (pixels_empty(area))
        return;
    for (int32_t top = area.top; top < area.bottom;) {
        int32_t band = top / BAND_ROWS, bottom = int_min(area.bottom, (band + 1) * BAND_ROWS);
        band_add(&damage->bands[band], pixels_at(area.left, top, area.right, bottom));
        top = bottom;
    }
}

typedef struct Tracer {
    Damage *damage;
    const Shape *shape;
} Tracer;

/* Follows a slanted piece in short steps, which cover far less than its bounding box. */
static void trace_segment(void *context, Point from, Point to) {
    const Tracer *tracer = context;
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    int32_t steps = int_min(int_abs(dx), int_abs(dy)) / (BAND_ROWS * SUBPIXEL) + 1;
    Point start = from;
    for (int32_t step = 1; step <= steps; step++) {
        Point end = {from.x + int_scale(dx, step, steps), from.y + int_scale(dy, step, steps)};
        damage_add(tracer->damage, pixels_around(tracer->shape->bounds, start, end,
                                                 tracer->shape->radius + SUBPIXEL / 8));
        start = end;
    }
}

static void trace_rim(Damage *damage, const Shape *shape, Point low, Point high) {
    /* A rounded corner cuts in by less than a third of its radius. */
    int32_t rim = shape->width + shape->radius / 3 + SUBPIXEL;
    damage_add(damage, pixels_around(shape->bounds, low, (Point){high.x, low.y}, rim));
    damage_add(damage, pixels_around(shape->bounds, low, (Point){low.x, high.y}, rim));
    damage_add(damage, pixels_around(shape->bounds, high, (Point){high.x, low.y}, rim));
    damage_add(damage, pixels_around(shape->bounds, high, (Point){low.x, high.y}, rim));
}

/* Returns how far a circle reaches to each side, at some height from its centre. */
static int32_t half_chord(int64_t radius, int64_t rise) {
    return rise < radius ? (int32_t)int_sqrt((uint64_t)(radius * radius - rise * rise)) : 0;
}

static void trace_circle(Damage *damage, const Shape *shape, Point corner) {
    Point centre = {corner.x + shape->radius, corner.y + shape->radius};
    PixelBox band = shape->bounds;
    for (; band.top < shape->bounds.bottom; band.top = band.bottom) {
        band.bottom = (int16_t)int_min((band.top | (BAND_ROWS - 1)) + 1, shape->bounds.bottom);
        int32_t above = centre.y - band.top * SUBPIXEL, below = band.bottom * SUBPIXEL - centre.y;
        int32_t outer =
            half_chord(shape->radius + SUBPIXEL, int_max(-int_min(above, below), 0)) + SUBPIXEL;
        int32_t inner = shape->width ? half_chord(shape->radius - shape->width - SUBPIXEL,
                                                  int_max(above, below))
                                     : 0;
        for (int side = -1; side <= 1; side += 2)
            damage_add(damage,
                       pixels_around(band, (Point){centre.x + side * outer, band.top * SUBPIXEL},
                                     (Point){centre.x + side * inner, band.bottom * SUBPIXEL}, 0));
    }
}

static void trace_stamp(Damage *damage, const Scene *scene, const Shape *shape) {
    Stamp stamp = shape->kind == SHAPE_SPRITE ? stamp_of_sprite(scene, shape)
                                              : stamp_of_picture(scene, shape);
    stamp_trace(damage->stamps, &stamp, shape->bounds, damage);
}

static void damage_shape(Damage *damage, const Scene *scene, const Shape *shape) {
    const Point *points = &scene->points[shape->first_point];
    bool large = pixels_count(shape->bounds) > SMALL_SHAPE_PIXELS;
    if (pixels_count(shape->bounds) > SMALL_STAMP_PIXELS && is_stamp(scene, shape))
        trace_stamp(damage, scene, shape);
    else if (large && (shape->kind == SHAPE_STROKE || shape->kind == SHAPE_BEAM))
        shape_segments(scene, shape, shape->bounds, trace_segment, &(Tracer){damage, shape});
    else if (large && is_circle(scene, shape))
        trace_circle(damage, shape, points[0]);
    else if (large && shape->kind == SHAPE_ROUND && shape->width > 0)
        trace_rim(damage, shape, points[0], points[1]);
    else
        damage_add(damage, shape->bounds);
}

/* Takes a stretch out of a patch that it covers from top to bottom, if there is room to split. */
static void band_cut(Band *band, PixelBox cover) {
    for (int at = 0; at < band->count && band->count < BAND_MAX_PATCHES; at++) {
        PixelBox *patch = &band->patches[at];
        if (patch->left < cover.left && patch->right > cover.right && patch->top >= cover.top &&
            patch->bottom <= cover.bottom) {
            memmove(patch + 1, patch, sizeof *patch * (size_t)(band->count++ - at));
            patch[0].right = cover.left;
            patch[1].left = cover.right;
            return;
        }
    }
}

/* A panel that has not changed hides all the damage so far, which lies beneath it. */
static void damage_hide(Damage *damage, const Shape *panel) {
    /* Its bounds may be a clip's, which only makes this more cautious. */
    int32_t radius = (panel->radius >> 8) + 2, top = panel->bounds.top + 1,
            bottom = panel->bounds.bottom - 1;
    for (int32_t y = top + int_wrap(-top, BAND_ROWS); y + BAND_ROWS <= bottom; y += BAND_ROWS) {
        int64_t rise = int_clamp(radius - int_min(y - top, bottom - y - BAND_ROWS), 0, radius);
        int32_t inset =
            2 + radius - (int32_t)int_sqrt((uint64_t)((int64_t)radius * radius - rise * rise));
        int32_t left = whole_strips(panel->bounds.left + inset),
                right = (panel->bounds.right - inset) & -STRIP_PIXELS;
        if (left < right)
            band_cut(&damage->bands[y / BAND_ROWS], pixels_at(left, y, right, y + BAND_ROWS));
    }
}

static inline bool is_panel(const Shape *shape) {
    return shape->kind == SHAPE_ROUND && shape->width == 0 && shape_opacity(shape) == OPAQUE &&
           !shape->graded && !shape->light && !shape->scenery &&
           pixels_count(shape->bounds) >= LEAST_PANEL_PIXELS;
}

/* The shapes of the last scene from `next` on are not yet accounted for. */
typedef struct Finder {
    const Shape *shapes;
    const uint16_t *slots; /* An index plus 1, or 0. */
    uint32_t mask;
    int32_t next;
} Finder;

static Finder finder_of(uint16_t *slots, const Shape *shapes, int32_t first, int32_t end) {
    uint32_t size = 4;
    while (size < 2 * (uint32_t)(end - first))
        size *= 2;
    memset(slots, 0, size * sizeof *slots);
    for (int32_t index = first; index < end; index++) {
        uint32_t slot = (uint32_t)shapes[index].digest & (size - 1);
        while (slots[slot])
            slot = (slot + 1) & (size - 1);
        slots[slot] = (uint16_t)(index + 1);
    }
    return (Finder){shapes, slots, size - 1, first};
}

static inline int32_t find(const Finder *finder, uint64_t digest) {
    for (uint32_t slot = (uint32_t)digest & finder->mask; finder->slots[slot];
         slot = (slot + 1) & finder->mask) {
        int32_t index = finder->slots[slot] - 1;
        if (index >= finder->next && finder->shapes[index].digest == digest)
            return index;
    }
    return -1;
}

/* A shape that moved forward in the list must not cost the match of all that it overtook. */
static bool overtakes(const Finder *finder, int32_t found, const Shape *following, int32_t count) {
    for (int32_t i = 0; i < int_min(count, int_min(found - finder->next, LOOK_AHEAD_SHAPES)); i++) {
        int32_t other = find(finder, following[i].digest);
        if (other >= 0 && other < found)
            return true;
    }
    return false;
}

void damage_compare(Damage *damage, ShapeList before, ShapeList after, bool all_new) {
    const Shape *old = before.shapes, *new = after.shapes;
    int32_t first = 0, old_end = before.count, new_end = after.count;
    while (first < old_end && first < new_end && old[first].digest == new[first].digest)
        first++;
    Finder finder = finder_of(damage->slots, old, first, old_end);
    for (int32_t index = first; index < new_end; index++) {
        bool in_step = finder.next < old_end && old[finder.next].digest == new[index].digest;
        int32_t found = in_step ? finder.next : find(&finder, new[index].digest);
        if (found < 0 || overtakes(&finder, found, &new[index + 1], new_end - index - 1)) {
            damage_shape(damage, after.scene, &new[index]);
            continue;
        }
        for (; finder.next < found; finder.next++)
            damage_shape(damage, before.scene, &old[finder.next]);
        finder.next++;
        if (is_panel(&new[index]) && all_new)
            damage_hide(damage, &new[index]);
    }
    for (; finder.next < old_end; finder.next++)
        damage_shape(damage, before.scene, &old[finder.next]);
}
