/* A scene's start, and its viewports. */
#include "engine/base/memory.h"
#include "engine/draw/scene_add.h"

enum { FARTHEST_SCREEN_EDGE = FIXED(8000) };

void scene_begin(Scene *scene, Display display, Look look) {
    int32_t width = display.pixels.width, height = display.pixels.height, turn = display.rotation;
    scene->display = display;
    scene->look = look;
    scene->depth = scene->shape_count = scene->point_count = scene->char_count = 0;
    scene->kept_count = scene->gradient_count = scene->picture_count = 0;
    scene->held_groups = scene->group_count;
    scene->sprite_count = scene->look_words = scene->group_count = scene->open_groups = 0;
    scene->open_memos = scene->next_memo = 0;
    scene->mesh_digest = 0;
    scene->overflowed = scene->sprites_unfold = false;
    memcpy(scene->inks, palette_inks(look.palette), sizeof scene->inks);
    scene->view = (Viewport){.x = turn == 90 || turn == 180 ? width * SUBPIXEL : 0,
                             .y = turn >= 180 ? height * SUBPIXEL : 0,
                             .clip = pixels_at(0, 0, width, height),
                             .screen = pixels_at(0, 0, width, height),
                             .window = box(0, 0, width * SUBPIXEL, height * SUBPIXEL)};
    view_scale(&scene->view, turn, FIXED(int_min(width, height)) / DISPLAY_UNITS);
}

bool scene_reduced_effects(const Scene *scene) {
    return scene->look.reduced_effects;
}

bool scene_high_contrast(const Scene *scene) {
    return scene->look.palette == PALETTE_HIGH_CONTRAST;
}

/* Keeps the viewport for scene_pop, and returns it to be changed. */
static Viewport *view_push(Scene *scene) {
    if (scene->depth < SCENE_MAX_DEPTH)
        scene->outer[scene->depth] = scene->view;
    else
        scene->overflowed = scene->view.hidden = true;
    scene->depth++;
    return &scene->view;
}

void scene_push(Scene *scene, Box place, Box shown) {
    Viewport *view = view_push(scene);
    if (shown.w <= 0 || shown.h <= 0 || place.w <= 0 || place.h <= 0) {
        view->hidden = true;
        return;
    }
    Box fitted = box_fit(place, vec(shown.w, shown.h));
    Point corner = point_of(view, fitted.x, fitted.y);
    view->clip = snapped(view, fitted);
    view_scale(view, scene->display.rotation, view->scale * fitted.w / shown.w);
    view->x = corner.x - ((shown.x * view->cosine - shown.y * view->sine) >> 24);
    view->y = corner.y - ((shown.x * view->sine + shown.y * view->cosine) >> 24);
}

void scene_push_window(Scene *scene, Box place) {
    Viewport *view = view_push(scene);
    Point a = point_of(view, place.x, place.y);
    Point b = point_of(view, (int64_t)place.x + place.w, (int64_t)place.y + place.h);
    view->hidden |= place.w <= 0 || place.h <= 0;
    view->screen = view->clip = snapped(view, place);
    view->window =
        box(int_min(a.x, b.x), int_min(a.y, b.y), int_abs(b.x - a.x), int_abs(b.y - a.y));
    /* The layer lies beneath all shapes, so it would be lost under a panel that holds the window.
     */
    view->covered = false;
    for (int32_t i = 0; i < scene->shape_count && !view->covered; i++)
        view->covered = pixels_overlap(scene->shapes[i].bounds, view->screen);
}

static Fixed units_of(const Viewport *view, int64_t subpixels) {
    int64_t farthest = FARTHEST_SCREEN_EDGE * view->scale >> 24;
    if (subpixels >= farthest || subpixels <= -farthest)
        return subpixels < 0 ? -FARTHEST_SCREEN_EDGE : FARTHEST_SCREEN_EDGE;
    return (Fixed)(subpixels * (1 << 24) / view->scale);
}

static Vec vec_under(const Viewport *view, int64_t x, int64_t y) {
    Point along = view_along(view);
    x -= view->x;
    y -= view->y;
    return vec(units_of(view, x * along.x + y * along.y),
               units_of(view, y * along.x - x * along.y));
}

static Box box_under(const Viewport *view, Box subpixels) {
    Vec a = vec_under(view, subpixels.x, subpixels.y);
    Vec b = vec_under(view, subpixels.x + subpixels.w, subpixels.y + subpixels.h);
    return box(int_min(a.x, b.x), int_min(a.y, b.y), int_abs(b.x - a.x), int_abs(b.y - a.y));
}

Box scene_screen(const Scene *scene) {
    return box_under(&scene->view, scene->view.window);
}

Box scene_visible(const Scene *scene) {
    PixelBox clip = scene->view.clip;
    return box_under(&scene->view,
                     box(clip.left * SUBPIXEL, clip.top * SUBPIXEL,
                         (clip.right - clip.left) * SUBPIXEL, (clip.bottom - clip.top) * SUBPIXEL));
}

Fixed scene_pixel(const Scene *scene) {
    return units_of(&scene->view, SUBPIXEL);
}

Box scene_push_screen(Scene *scene) {
    Viewport *view = view_push(scene);
    view->clip = view->screen;
    return scene_screen(scene);
}

Box scene_push_backdrop(Scene *scene) {
    Box screen = scene_push_screen(scene);
    scene->view.hidden |= scene_high_contrast(scene);
    if (!scene->view.covered)
        scene->view.plane = PLANE_SCENERY;
    return screen;
}

void scene_push_still(Scene *scene) {
    Viewport *view = view_push(scene);
    if (!view->covered)
        view->plane = PLANE_STILL;
}

void scene_pop(Scene *scene) {
    if (scene->depth > 0 && --scene->depth < SCENE_MAX_DEPTH)
        scene->view = scene->outer[scene->depth];
}
