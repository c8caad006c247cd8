#include "engine/draw/group.h"
#include "engine/draw/scene_add.h"

/* A cover is this much larger than its area, so that rounding bares no edge. */
enum { COVER_MARGIN = 2 * SUBPIXEL };
/* A larger picture has too many angles to keep. */
enum { LARGEST_TURNING_RADIUS = 80 * SUBPIXEL };

static NodeBox nodes_shared(NodeBox a, NodeBox b) {
    return (NodeBox){(int16_t)int_max(a.left, b.left), (int16_t)int_max(a.top, b.top),
                     (int16_t)int_min(a.right, b.right), (int16_t)int_min(a.bottom, b.bottom)};
}

static Point page_size(const Picture *picture) {
    NodeBox page = picture->artwork->page;
    return (Point){page.right - page.left, page.bottom - page.top};
}

static Recolor recolor_of(const Scene *scene, Tint tint) {
    return (Recolor){.ink = rgb_of(scene, tint.ink),
                     .has_ink = tint.ink != 0,
                     .tint = rgb_of(scene, tint.color),
                     .tinting = (uint16_t)int_clamp(tint.amount / 256, 0, OPAQUE),
                     .dim = scene->inks[INK_BACKGROUND],
                     .dimming = (uint16_t)dimming_of(scene)};
}

/* Of all but where it lies. */
static uint64_t digest_of(const Placed *placed, NodeBox bounds) {
    const Recolor *recolor = &placed->recolor;
    uint64_t digest = digest_point(placed->artwork->digest, (Point){placed->first, placed->end});
    digest = digest_point(digest_point(digest, placed->matrix.across), placed->matrix.down);
    digest = digest_point(digest, (Point){bounds.left, bounds.top});
    digest = digest_point(digest, (Point){bounds.right, bounds.bottom});
    digest = digest_add(digest, recolor->ink | (uint32_t)recolor->has_ink << 24, recolor->tint);
    return digest_add(digest, recolor->dim, recolor->tinting | (uint32_t)recolor->dimming << 16);
}

/* Moves a small picture to the nearest pixel, where one rasterised copy serves every place. */
static void make_stamp(Placed *placed, NodeBox bounds, uint64_t digest) {
    Matrix snapped_matrix = placed->matrix;
    Point *origin = &snapped_matrix.origin, low, high;
    *origin = (Point){nearest_pixel(origin->x), nearest_pixel(origin->y)};
    matrix_box(&snapped_matrix, bounds, &low, &high);
    Point corner = {low.x >> 8, low.y >> 8};
    Point size = {((high.x + SUBPIXEL - 1) >> 8) - corner.x,
                  ((high.y + SUBPIXEL - 1) >> 8) - corner.y};
    if (size.x > LARGEST_STAMP_PIXELS || size.y > LARGEST_STAMP_PIXELS)
        return;
    placed->matrix = snapped_matrix;
    placed->stamp = digest | 1;
    placed->stamp_corner = corner;
    placed->stamp_size = size;
}

static void placed_add(Scene *scene, Picture part, Matrix matrix, PixelBox clip, bool may_stamp,
                       Tint tint) {
    scene->overflowed |= scene->picture_count == SCENE_MAX_PICTURES;
    if (scene->picture_count == SCENE_MAX_PICTURES || !points_for(scene, 0) ||
        part.first >= part.end || part.bounds.left >= part.bounds.right ||
        part.bounds.top >= part.bounds.bottom)
        return;
    Placed *placed = &scene->pictures[scene->picture_count];
    *placed = (Placed){part.artwork, part.first, part.end, matrix, recolor_of(scene, tint)};
    uint64_t digest = digest_of(placed, part.bounds);
    if (may_stamp && !view_is_kept(&scene->view))
        make_stamp(placed, part.bounds, digest);
    Point low, high;
    matrix_box(&placed->matrix, part.bounds, &low, &high);
    Shape *shape = shape_add(scene, SHAPE_PICTURE, pixels_around(clip, low, high, 0),
                             color_clear(INK_WHITE, tint.faded), 0, 0, scene->picture_count);
    if (!shape)
        return;
    shape->digest = digest_point(shape->digest ^ digest, placed->matrix.origin);
    shape->digest = digest_add(shape->digest, placed->stamp != 0, 0);
    scene->picture_count++;
}

/* Returns a matrix's step for a page of some units that is to be some subpixels long. */
static int32_t step_for(int32_t subpixels, int32_t units) {
    int64_t step = (int64_t)subpixels * FIXED_ONE / units;
    return step > LARGEST_MATRIX_STEP    ? LARGEST_MATRIX_STEP
           : step < -LARGEST_MATRIX_STEP ? -LARGEST_MATRIX_STEP
                                         : (int32_t)step;
}

static Matrix matrix_of(const Scene *scene, Point origin, Point steps, Angle angle) {
    Vec x_axis = vec_polar((Angle)(angle + DEGREES(scene->display.rotation)), FIXED_ONE);
    return (Matrix){origin,
                    {fixed_mul(steps.x, x_axis.x), fixed_mul(steps.x, x_axis.y)},
                    {-fixed_mul(steps.y, x_axis.y), fixed_mul(steps.y, x_axis.x)}};
}

void scene_picture(Scene *scene, const Picture *picture, Placing placing, Tint tint) {
    const Viewport *view = &scene->view;
    Point page = page_size(picture);
    int32_t across = step_for(length_of(view, placing.width), page.x);
    int32_t down =
        placing.height ? step_for(length_of(view, placing.height), page.y) : int_abs(across);
    Picture part = *picture;
    part.bounds = nodes_shared(part.bounds, part.artwork->page);
    Point origin = point_of(view, placing.at.x, placing.at.y);
    Fixed radius = int_max(int_abs(placing.width), int_abs(placing.height)) / 2;
    bool small = length_of(view, radius) <= LARGEST_TURNING_RADIUS;
    bool stamped = !placing.smooth && (placing.angle == 0 || placing.turn_steps || small);
    if (placing.turn_steps)
        placing.angle = angle_in_steps(placing.angle, placing.turn_steps);
    else if (stamped && !view_is_kept(view) && placing.angle)
        placing.angle = sprite_angle(scene, placing.angle, radius);
    placed_add(scene, part, matrix_of(scene, origin, (Point){across, down}, placing.angle),
               view->clip, stamped, tint);
}

void scene_picture_fit(Scene *scene, const Picture *picture, Box area, Tint tint) {
    Point page = page_size(picture);
    if (area.w > 0 && area.h > 0)
        scene_picture(scene, picture,
                      (Placing){box_centre(area), box_fit(area, vec(page.x, page.y)).w}, tint);
}

/* Returns a piece's steps, for a page and a room in subpixels. */
static Point piece_steps(ArtFit fit, Point page, Point room) {
    Point stretched = {step_for(room.x, page.x), step_for(room.y, page.y)};
    if (fit == FIT_STRETCH)
        return stretched;
    int32_t step = fit == FIT_KEEP ? step_for(int_min(room.x, room.y), int_min(page.x, page.y))
                                   : int_max(stretched.x, stretched.y);
    return (Point){step, step};
}

void scene_picture_cover(Scene *scene, const Picture *picture, Box area, Tint tint) {
    const Viewport *view = &scene->view;
    const Artwork *artwork = picture->artwork;
    Point page = page_size(picture), along = view_along(view);
    Point room = {length_of(view, area.w) + COVER_MARGIN, length_of(view, area.h) + COVER_MARGIN};
    Point middle = point_of(view, (int64_t)area.x + area.w / 2, (int64_t)area.y + area.h / 2);
    for (int32_t i = 0; i < artwork->piece_count && area.w > 0 && area.h > 0; i++) {
        const ArtPiece *piece = &artwork->pieces[i];
        Picture part = {artwork, (uint16_t)int_max(piece->first, picture->first),
                        (uint16_t)int_min(piece->end, picture->end),
                        nodes_shared(piece->bounds, picture->bounds)};
        if (piece->fit != FIT_KEEP)
            part.bounds = nodes_shared(part.bounds, artwork->page);
        Point steps = piece_steps((ArtFit)piece->fit, page, room);
        int32_t x = piece->side_x * (room.x - fixed_mul(steps.x, page.x)) / 2;
        int32_t y = piece->side_y * (room.y - fixed_mul(steps.y, page.y)) / 2;
        Point origin = {held_near(middle.x + x * along.x - y * along.y),
                        held_near(middle.y + x * along.y + y * along.x)};
        placed_add(scene, part, matrix_of(scene, origin, steps, 0), snapped(view, area), true,
                   tint);
    }
}

void scene_backdrop(Scene *scene, const Picture *picture) {
    const uint64_t facts[] = {(uintptr_t)picture->artwork, picture->first, picture->end};
    if (!scene_group_begin(scene, FACTS(FACTS(0, facts), picture->bounds)))
        return;
    scene_picture_cover(scene, picture, scene_push_backdrop(scene), UNTINTED);
    scene_pop(scene);
    scene_group_end(scene);
}

Fixed picture_height(const Picture *picture, Fixed width) {
    Point page = page_size(picture);
    return int_scale(width, page.y, page.x);
}
