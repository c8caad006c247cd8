/* Sprites. Each is described in a scene of its own, the studio, and kept as a stamp. */
#include "engine/render/runs.h"
#include "engine/render/stamp.h"

/* A sprite up to this size is made whole, which saves describing it for each slice. Doing that for
 * large ones could fill the cache within one band, and again in the next. */
enum { WHOLE_SPRITE_PIXELS = 200 * 200 };

static inline Point sprite_pixel(const Sprite *sprite) {
    return (Point){sprite->origin.x >> 8, sprite->origin.y >> 8};
}

/* Describes a sprite with its origin in some pixel. */
static void studio_fill(Workspace *workspace, const Scene *scene, const Sprite *sprite,
                        Point pixel) {
    Point reach = sprite->reach;
    sprite_describe(
        &workspace->studio, scene, sprite, pixel,
        pixels_at(pixel.x - reach.x, pixel.y - reach.y, pixel.x + reach.x, pixel.y + reach.y));
}

static __attribute__((noinline)) const PixelBox *ink_find(Workspace *workspace, const Scene *scene,
                                                          const Sprite *sprite) {
    const Scene *studio = &workspace->studio;
    Point reach = sprite->reach;
    studio_fill(workspace, scene, sprite, reach);
    PixelBox all = studio->kept_count ? studio->kept[0].bounds : (PixelBox){0};
    for (int32_t i = 1; i < studio->kept_count; i++)
        all = pixels_union(all, studio->kept[i].bounds);
    PixelBox *ink = cache_add(&workspace->stamps, sprite->key, sizeof *ink);
    /* A stamp's runs are whole fours. */
    *ink = pixels_at(all.left - reach.x, all.top - reach.y,
                     all.left - reach.x + ((all.right - all.left + 3) & -4), all.bottom - reach.y);
    return ink;
}

void sprites_measure(Workspace *workspace, Scene *scene) {
    for (Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count; sprite++) {
        if (sprite->measured)
            continue;
        sprite->measured = true;
        const PixelBox *ink = cache_find(&workspace->stamps, sprite->key);
        sprite->ink = ink ? *ink : *ink_find(workspace, scene, sprite);
        Shape *shape = sprite->kept ? &scene->kept[sprite->shape] : &scene->shapes[sprite->shape];
        Point pixel = sprite_pixel(sprite);
        PixelBox bounds =
            pixels_within(shape->bounds, pixel.x + sprite->ink.left, pixel.y + sprite->ink.top,
                          pixel.x + sprite->ink.right, pixel.y + sprite->ink.bottom);
        shape->bounds = pixels_empty(bounds) ? (PixelBox){0} : bounds;
    }
}

static void slice_make(Workspace *workspace, const Stamp *stamp, int32_t index) {
    Canvas slice = stamp_slice_begin(workspace, stamp, index);
    raster_kept(&slice, &workspace->studio, true);
    stamp_slice_keep(stamp, &slice);
}

static void sprite_make(Workspace *workspace, const Stamp *stamp, int32_t wanted) {
    const Sprite *sprite = &stamp->scene->sprites[stamp->shape->placed];
    studio_fill(workspace, stamp->scene, sprite, (Point){-sprite->ink.left, -sprite->ink.top});
    if (stamp->size.x * stamp->size.y <= WHOLE_SPRITE_PIXELS)
        for (int32_t index = (stamp->size.y - 1) / BAND_ROWS; index > wanted; index--)
            if (!stamp_has_slice(workspace, stamp, index))
                slice_make(workspace, stamp, index);
    slice_make(workspace, stamp, wanted);
}

Stamp stamp_of_sprite(const Scene *scene, const Shape *shape) {
    const Sprite *sprite = &scene->sprites[shape->placed];
    PixelBox ink = sprite->ink;
    Point pixel = sprite_pixel(sprite);
    return (Stamp){sprite->key,
                   {pixel.x + ink.left, pixel.y + ink.top},
                   {ink.right - ink.left, ink.bottom - ink.top},
                   sprite_make,
                   scene,
                   shape,
                   sprite->passing};
}

void raster_sprite_shapes(const Canvas *canvas, const Scene *scene, const Shape *whole,
                          PixelBox area) {
    const Sprite *sprite = &scene->sprites[whole->placed];
    Scene *studio = &canvas->workspace->studio;
    /* A mesh's soft edge may reach in from the left. */
    sprite_describe(
        studio, scene, sprite, sprite_pixel(sprite),
        pixels_within(whole->bounds, area.left - WIDEST_RAMP, area.top, area.right, area.bottom));
    for (const Shape *shape = studio->kept; shape < studio->kept + studio->kept_count; shape++)
        if (pixels_overlap(shape->bounds, area))
            raster_shape(canvas, studio, shape, pixels_shared(shape->bounds, area));
}

void raster_sprite(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    Stamp stamp = stamp_of_sprite(scene, shape);
    stamp_draw(canvas, &stamp, area, OPAQUE);
}
