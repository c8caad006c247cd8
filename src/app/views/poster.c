#include "app/views/poster.h"

#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/showcase.h"

enum { FOOT_SHADE_HEIGHT = FIXED(170) };

void poster_draw(const Game *game, Scene *scene) {
    Box screen = scene_push_backdrop(scene);
    Box left = box(screen.x, screen.y, screen.w * 2 / 5, screen.h);
    Box foot = box(screen.x, screen.y + screen.h - FOOT_SHADE_HEIGHT, screen.w, FOOT_SHADE_HEIGHT);
    Color clear = color_clear(KIT_DARK, FIXED_ONE);
    showcase_poster(game, scene, screen);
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
