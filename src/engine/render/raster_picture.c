/* Pictures. A group that is faded or clipped is drawn on a clear canvas of its own, and laid over
 * the one beneath. */
#include "engine/render/shade.h"
#include "engine/render/stamp.h"

static void item_draw(const Canvas *canvas, const Placed *placed, const ArtItem *item,
                      PixelBox area) {
    const Artwork *artwork = placed->artwork;
    Outline outline = item_outline(artwork, item);
    uint32_t color =
        recolored(&placed->recolor, item->pixel, item->flags & ITEM_TAKES_INK) & PIXEL_RGB;
    bool light = item->flags & ITEM_LIGHT;
    if (!(item->flags & ITEM_GRADED) && !light && !item->blur_cell) {
        raster_outline(canvas, outline, &placed->matrix, area, color, item_opacity(item));
        return;
    }
    Canvas stencil;
    if (item->blur_cell) {
        stencil = raster_blur(canvas->workspace, placed, item, area);
    } else {
        stencil = canvas_over(canvas->workspace->stencil, area, 0);
        raster_outline(&stencil, outline, &placed->matrix, area, COVERED, OPAQUE);
    }
    if (item->flags & ITEM_GRADED) {
        Gradient gradient = artwork->gradients[item->pixel & PIXEL_RGB];
        gradient.axes = axes_placed(gradient.axes, &placed->matrix);
        blend_gradient(canvas, &stencil,
                       &(Shading){gradient, artwork->stops + gradient.first_stop, &placed->recolor,
                                  item_opacity(item), light});
    } else {
        blend_color(canvas, &stencil, color, item_opacity(item), light);
    }
}

typedef struct Group {
    Canvas canvas;
    PixelBox area;
    const ArtItem *item, *end;
} Group;

/* Lays a group over a canvas, through its clip if that has nodes. */
static void group_lay(const Canvas *canvas, const Group *group, Outline clip, const Matrix *matrix,
                      int32_t opacity) {
    PixelBox area = group->area;
    Canvas stencil = canvas_over(canvas->workspace->stencil, area, clip.count ? 0 : COVERED);
    if (clip.count)
        raster_outline(&stencil, clip, matrix, area, COVERED, OPAQUE);
    for (int32_t y = area.top; y < area.bottom; y++)
        blend_row(row_under(canvas, &stencil, y), canvas_row(&group->canvas, y),
                  canvas_row(&stencil, y), (int32_t)(stencil.stride >> STRIP_SHIFT), y, opacity);
}

static void items_draw(const Canvas *canvas, const Placed *placed, PixelBox whole) {
    const Artwork *artwork = placed->artwork;
    Group groups[ARTWORK_MAX_DEPTH + 1], *group = groups;
    *group = (Group){*canvas, whole, NULL, artwork->items + placed->end};
    for (const ArtItem *item = artwork->items + placed->first;
         item < groups->end || group > groups;) {
        if (item == group->end) {
            group_lay(&group[-1].canvas, group, item_outline(artwork, group->item), &placed->matrix,
                      item_opacity(group->item));
            group--;
            continue;
        }
        Point low, high;
        matrix_box(&placed->matrix, item->bounds, &low, &high);
        PixelBox area = pixels_around(group->area, low, high, 0);
        const ArtItem *end = item + 1 + (item->flags & ITEM_GROUP ? item->pixel & PIXEL_RGB : 0);
        if (pixels_empty(area)) {
            item = end;
        } else if (item->flags & ITEM_GROUP) {
            group++;
            Canvas clear =
                canvas_over(canvas->workspace->groups[group - groups], area, PIXEL_CLEAR);
            *group = (Group){clear, area, item++, end};
        } else {
            item_draw(&group->canvas, placed, item++, area);
        }
    }
}

static void slice_make(Workspace *workspace, const Stamp *stamp, int32_t index) {
    Canvas slice = stamp_slice_begin(workspace, stamp, index);
    Placed moved = stamp->scene->pictures[stamp->shape->placed];
    moved.matrix.origin.x -= stamp->corner.x * SUBPIXEL;
    moved.matrix.origin.y -= stamp->corner.y * SUBPIXEL;
    /* The last quad of a run is drawn whole, so what lies past the stamp's edge must be clear. */
    items_draw(&slice, &moved, pixels_at(0, slice.area.top, stamp->size.x, slice.area.bottom));
    stamp_slice_keep(stamp, &slice);
}

Stamp stamp_of_picture(const Scene *scene, const Shape *shape) {
    const Placed *placed = &scene->pictures[shape->placed];
    return (Stamp){placed->stamp, placed->stamp_corner, placed->stamp_size, slice_make, scene,
                   shape};
}

void raster_picture(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    const Placed *placed = &scene->pictures[shape->placed];
    if (placed->stamp) {
        Stamp stamp = stamp_of_picture(scene, shape);
        stamp_draw(canvas, &stamp, area, shape_opacity(shape));
    } else if (shape_opacity(shape) == OPAQUE) {
        items_draw(canvas, placed, area);
    } else {
        Group all = {canvas_over(canvas->workspace->groups[0], area, PIXEL_CLEAR), area};
        items_draw(&all.canvas, placed, area);
        group_lay(canvas, &all, (Outline){0}, NULL, shape_opacity(shape));
    }
}
