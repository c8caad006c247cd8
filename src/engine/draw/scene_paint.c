#include "engine/draw/scene_add.h"

static Color gradient_add(Scene *scene, Point origin, Point across, bool radial,
                          const ColorStop *stops, int count) {
    if (count < 1 || count > GRADIENT_MAX_STOPS || scene->gradient_count == SCENE_MAX_GRADIENTS) {
        scene->overflowed = true;
        return count < 1 ? INK_BACKGROUND : stops[0].color;
    }
    SceneGradient *made = &scene->gradients[scene->gradient_count];
    made->gradient = (Gradient){.axes = {origin, across, {-across.y, across.x}},
                                .stop_count = (uint8_t)count,
                                .radial = radial};
    made->digest = digest_point(digest_point(digest_add(1, radial, 0), origin), across);
    for (int32_t i = 0, at = 0; i < count; i++) {
        uint32_t pixel = pixel_of(scene, stops[i].color);
        pixel |= pixel >> 24 == INVISIBLE ? PIXEL_CLEAR : 0;
        at = int_clamp(stops[i].at / (FIXED_ONE / STOP_END), at, STOP_END);
        made->stops[i] = (GradientStop){pixel, (uint16_t)at};
        made->digest = digest_add(made->digest, pixel, (uint32_t)at);
    }
    return COLOR_IS_GRADIENT | (Color)scene->gradient_count++;
}

static Color linear_add(Scene *scene, Point from, Point to, const ColorStop *stops, int count) {
    return gradient_add(scene, from, (Point){to.x - from.x, to.y - from.y}, false, stops, count);
}

Color scene_linear(Scene *scene, Vec from, Vec to, const ColorStop *stops, int count) {
    return linear_add(scene, point_of(&scene->view, from.x, from.y),
                      point_of(&scene->view, to.x, to.y), stops, count);
}

Color scene_vertical(Scene *scene, Box area, Color top, Color bottom) {
    return linear_add(scene, point_of(&scene->view, area.x, area.y),
                      point_of(&scene->view, area.x, (int64_t)area.y + area.h),
                      STOPS({0, top}, {FIXED_ONE, bottom}));
}

Color scene_radial(Scene *scene, Vec centre, Fixed radius, const ColorStop *stops, int count) {
    return gradient_add(scene, point_of(&scene->view, centre.x, centre.y),
                        (Point){length_of(&scene->view, radius), 0}, true, stops, count);
}

static int32_t glow_radius(const Scene *scene, Fixed radius) {
    return int_max(length_of(&scene->view, radius), SUBPIXEL);
}

void scene_glow(Scene *scene, Vec centre, Fixed radius, Color color) {
    Point *point = points_for(scene, 1);
    if (!point || radius <= 0 || scene_high_contrast(scene) || color_is_gradient(color))
        return;
    *point = point_of(&scene->view, centre.x, centre.y);
    int32_t reach = glow_radius(scene, radius);
    shape_add(scene, SHAPE_GLOW, pixels_around(scene->view.clip, *point, *point, reach),
              color_light(color), 1, reach, 0);
}

void scene_glow_path(Scene *scene, const Vec *points, int count, Fixed radius, Color color) {
    if (radius > 0 && !scene_high_contrast(scene))
        corners_add(scene, SHAPE_BEAM, points, count, false, glow_radius(scene, radius),
                    color_light(color));
}

void scene_shadow(Scene *scene, Box area, Fixed radius, Fixed blur, Color color) {
    const Viewport *view = &scene->view;
    Point *corners = points_for(scene, 2);
    if (!corners || area.w <= 0 || area.h <= 0 || scene_high_contrast(scene))
        return;
    Point a = point_of(view, area.x, area.y);
    Point b = point_of(view, (int64_t)area.x + area.w, (int64_t)area.y + area.h);
    corners[0] = (Point){int_min(a.x, b.x), int_min(a.y, b.y)};
    corners[1] = (Point){int_max(a.x, b.x), int_max(a.y, b.y)};
    int32_t half = int_min(int_abs(b.x - a.x), int_abs(b.y - a.y)) / 2;
    int32_t fade = glow_radius(scene, blur);
    shape_add(scene, SHAPE_SHADOW, pixels_around(view->clip, a, b, fade), color, 2,
              int_min(int_max(length_of(view, radius), fade), half), fade);
}
