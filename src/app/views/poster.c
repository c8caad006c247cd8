#include "app/views/poster.h"

#include "art/app.h"
#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/showcase.h"

enum { FOOT_SHADE_HEIGHT = FIXED(170), BOX_LEAST_WIDTH = FIXED(130) };

void poster_draw(const Game *game, Scene *scene) {
    Box screen = scene_push_backdrop(scene);
    Box left = box(screen.x, screen.y, screen.w * 2 / 5, screen.h);
    Box foot = box(screen.x, screen.y + screen.h - FOOT_SHADE_HEIGHT, screen.w, FOOT_SHADE_HEIGHT);
    Color clear = color_clear(KIT_DARK, FIXED_ONE);
    showcase_poster(game, scene, screen);
    scene_rect(scene, screen, color_clear(KIT_DARK, FIXED_RATIO(3, 4)));
    scene_rect(scene, left,
               scene_linear(scene, vec(left.x, 0), vec(left.x + left.w, 0),
                            STOPS({0, color_clear(KIT_DARK, FIXED_ONE / 2)}, {FIXED_ONE, clear})));
    scene_rect(scene, foot,
               scene_vertical(scene, foot, clear, color_clear(KIT_DARK, FIXED_ONE / 16)));
    scene_pop(scene);
}

void poster_draw_logo(const Game *game, Scene *scene, Box area) {
    scene_push_still(scene);
    showcase_logo(game, scene, area);
    scene_pop(scene);
}

static void draw_spine(const Game *game, Scene *scene, Box front, Fixed depth) {
    const Vec spine[] = {{front.x, front.y},
                         {front.x, front.y + front.h},
                         {front.x - depth, front.y + front.h - depth / 2},
                         {front.x - depth, front.y + depth / 2}};
    scene_polygon(scene, spine, COUNT_OF(spine),
                  scene_vertical(scene, front, color_dim(game->ink, FIXED_ONE / 5),
                                 color_dim(game->ink, FIXED_RATIO(7, 10))));
    scene_picture(
        scene, &app_logo,
        (Placing){vec(front.x - depth / 2, front.y + front.h / 2), depth * 4, 0, DEGREES(270)},
        UNTINTED);
}

void poster_draw_box(const Game *game, Scene *scene, Box room) {
    Box front = box_fit(room, vec(FIXED(26), FIXED(32)));
    if (!game->cover || front.w < BOX_LEAST_WIDTH)
        return;
    Fixed depth = front.w / 13;
    scene_push_backdrop(scene);
    scene_shadow(scene, front, depth, 2 * depth,
                 color_light(color_dim(game->ink, FIXED_RATIO(11, 20))));
    front = box(front.x + depth, front.y, front.w - depth, front.h);
    draw_spine(game, scene, front, depth);
    showcase_cover(game, scene, front);
    scene_frame(scene, front, 0, FIXED_RATIO(3, 2), color_clear(INK_WHITE, FIXED_ONE / 2));
    scene_pop(scene);
}
