#include "engine/base/memory.h"
#include "engine/draw/scene_add.h"

enum {
    /* On a smaller display whole pixels would jerk, so sprites move by halves. */
    FINE_DISPLAY_PIXELS = 700,
    FINEST_STEPS = 1080, /* Down the display. */
    /* Steps in a turn for each pixel of radius: two pi, over a pixel and a half. */
    TURN_STEPS_A_PIXEL = 4,
};

/* Finer steps on a larger display would give more looks, each of them larger, and show no better.
 */
static int32_t step_pixels(const Scene *scene) {
    Resolution display = scene->display.pixels;
    return int_max(int_min(display.width, display.height) / FINEST_STEPS, 1);
}

static int32_t steps_in(const Scene *scene, Fixed length) {
    return whole_pixels(length_of(&scene->view, length) / step_pixels(scene));
}

Angle sprite_angle(const Scene *scene, Angle angle, Fixed radius) {
    /* A multiple of 8 keeps the axes and the diagonals exact. */
    int32_t pixels = int_clamp(steps_in(scene, radius), 1, 1024);
    return angle_in_steps(angle, (pixels * TURN_STEPS_A_PIXEL + 7) & -8);
}

Fixed sprite_length(const Scene *scene, Fixed length) {
    return steps_in(scene, length) * step_pixels(scene) * scene_pixel(scene);
}

static void draw_in_place(Scene *scene, Point origin, PixelBox clip, SpriteDraw *draw,
                          const void *look) {
    Viewport outer = scene->view;
    scene->view.x = origin.x;
    scene->view.y = origin.y;
    scene->view.clip = clip;
    draw(scene, look);
    scene->view = outer;
}

/* Copies a look into the scene, and returns a digest of all that decides the sprite's pixels. */
static uint64_t look_keep(Scene *scene, const Sprite *sprite, const void *look, size_t size) {
    uint64_t *words = &scene->looks[sprite->first_word], *last = words + (size - 1) / sizeof *words;
    *last = 0;
    memcpy(words, look, size);
    scene->look_words += (int32_t)(last + 1 - words);
    uint32_t manner = scene->look.palette | (uint32_t)scene->look.reduced_effects << 4 |
                      (uint32_t)scene->display.rotation << 5 | dimming_of(scene) << 16;
    uint64_t key = digest_add((uintptr_t)sprite->draw, 0, 0);
    key = digest_point(digest_add(key, manner, (uint32_t)sprite->scale), sprite->reach);
    key = digest_point(
        key, (Point){sprite->origin.x & (SUBPIXEL - 1), sprite->origin.y & (SUBPIXEL - 1)});
    for (; words <= last; words++)
        key = digest_add(key ^ *words, 0, 0);
    return key;
}

void scene_sprite(Scene *scene, Vec at, Vec reach, SpriteDraw *draw, const void *look,
                  size_t size) {
    const Viewport *view = &scene->view;
    Resolution display = scene->display.pixels;
    int32_t grid =
        int_min(display.width, display.height) < FINE_DISPLAY_PIXELS ? SUBPIXEL / 2 : SUBPIXEL;
    Point origin = point_of(view, at.x, at.y);
    origin = (Point){(origin.x + grid / 2) & -grid, (origin.y + grid / 2) & -grid};
    Point half = {(length_of(view, view->sine ? reach.y : reach.x) >> 8) + 2,
                  (length_of(view, view->sine ? reach.x : reach.y) >> 8) + 2};
    Point pixel = {origin.x >> 8, origin.y >> 8};
    PixelBox bounds = pixels_within(view->clip, pixel.x - half.x, pixel.y - half.y,
                                    pixel.x + half.x, pixel.y + half.y);
    if (reach.x < 0 || reach.y < 0 || pixels_empty(bounds) || !points_for(scene, 0))
        return;
    if (scene->sprites_unfold || int_max(half.x, half.y) > LARGEST_STAMP_PIXELS / 2 ||
        size - 1 >= SPRITE_MAX_LOOK_BYTES || scene->sprite_count == SCENE_MAX_SPRITES ||
        scene->look_words > SCENE_MAX_LOOK_WORDS - SPRITE_MAX_LOOK_BYTES / 8) {
        draw_in_place(scene, origin, bounds, draw, look);
        return;
    }
    Sprite *sprite = &scene->sprites[scene->sprite_count];
    *sprite = (Sprite){draw,
                       origin,
                       half,
                       (Fixed)view->scale,
                       scene->look_words,
                       view_is_kept(view) ? scene->kept_count : scene->shape_count,
                       view_is_kept(view)};
    sprite->key = look_keep(scene, sprite, look, size);
    Shape *shape = shape_add(scene, SHAPE_SPRITE, bounds, RGB(0), 0, 0, scene->sprite_count++);
    shape->digest = digest_point(shape->digest ^ sprite->key, origin);
}

void scene_passing_sprite(Scene *scene, Vec at, Vec reach, SpriteDraw *draw, const void *look,
                          size_t size) {
    int32_t first = scene->sprite_count;
    scene_sprite(scene, at, reach, draw, look, size);
    if (scene->sprite_count > first)
        scene->sprites[first].passing = true;
}

void sprite_describe(Scene *studio, const Scene *scene, const Sprite *sprite, Point pixel,
                     PixelBox clip) {
    scene_begin(studio, scene->display, scene->look);
    studio->sprites_unfold = true;
    studio->view.plane = PLANE_STILL;
    view_scale(&studio->view, scene->display.rotation, sprite->scale);
    Point origin = {pixel.x * SUBPIXEL + (sprite->origin.x & (SUBPIXEL - 1)),
                    pixel.y * SUBPIXEL + (sprite->origin.y & (SUBPIXEL - 1))};
    draw_in_place(studio, origin, clip, sprite->draw, &scene->looks[sprite->first_word]);
}
