/* Pictures. A group that is faded or clipped is drawn on a clear canvas of its own, and laid over
 * the one beneath. A stamp is such a canvas that is kept, in slices as high as a band. */
#include "engine/render/shade.h"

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

static Canvas slice_of(Workspace *workspace, const Placed *placed, int32_t index) {
    PixelBox area = pixels_at(0, index * BAND_ROWS, whole_strips(placed->stamp_size.x),
                              (index + 1) * BAND_ROWS);
    size_t pixels = (size_t)pixels_count(area);
    uint64_t key = digest_add(placed->stamp, (uint32_t)index, 0);
    uint32_t *words = cache_find(&workspace->stamps, key);
    if (words)
        return (Canvas){words, words + pixels, area.right, area, workspace};
    words = cache_add(&workspace->stamps, key, sizeof *words * (pixels + pixels / STRIP_PIXELS));
    Canvas slice =
        canvas_over((Canvas){words, words + pixels, .workspace = workspace}, area, PIXEL_CLEAR);
    Placed moved = *placed;
    moved.matrix.origin.x -= placed->stamp_corner.x * SUBPIXEL;
    moved.matrix.origin.y -= placed->stamp_corner.y * SUBPIXEL;
    items_draw(&slice, &moved, area);
    row_realise(canvas_row(&slice, area.top), 0, (int64_t)pixels);
    return slice;
}

static void stamp_draw(const Canvas *canvas, const Placed *placed, PixelBox area, int32_t opacity) {
    Workspace *workspace = canvas->workspace;
    Point corner = placed->stamp_corner;
    Canvas slice = {0};
    for (int32_t y = area.top; y < area.bottom; y++) {
        if (y - corner.y >= slice.area.bottom)
            slice = slice_of(workspace, placed, (y - corner.y) / BAND_ROWS);
        blend_pixels(canvas_row(canvas, y), area.left - canvas->area.left,
                     area.right - canvas->area.left,
                     canvas_row(&slice, y - corner.y).pixels + (area.left - corner.x), y, opacity);
    }
}

void raster_picture(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    const Placed *placed = &scene->pictures[shape->placed];
    if (placed->stamp) {
        stamp_draw(canvas, placed, area, shape_opacity(shape));
    } else if (shape_opacity(shape) == OPAQUE) {
        items_draw(canvas, placed, area);
    } else {
        Group all = {canvas_over(canvas->workspace->groups[0], area, PIXEL_CLEAR), area};
        items_draw(&all.canvas, placed, area);
        group_lay(canvas, &all, (Outline){0}, NULL, shape_opacity(shape));
    }
}
