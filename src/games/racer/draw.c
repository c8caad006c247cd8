#include "engine/draw/paint.h"
#include "games/racer/world.h"

/* Round the field, the track's sky goes on in the dark. */
static void draw_surround(const Racer *game, Scene *scene) {
    const Theme *theme = &racer_themes[game->track.id];
    Box screen = scene_push_backdrop(scene);
    scene_rect(scene, screen,
               scene_vertical(scene, screen,
                              color_dim(RGB(theme->sky[SKY_KEYS - 1]), FIXED_ONE / 2),
                              color_dim(RGB(theme->haze), FIXED_RATIO(3, 4))));
    /* A slow display may change the size of the field, which must not repaint the backdrop. */
    if (!scene_reduced_effects(scene))
        scene_round_rect(scene, box_inset(box(0, 0, RACER_WIDTH, RACER_HEIGHT), -FIXED(3)),
                         FIXED(4), INK_BACKGROUND);
    scene_pop(scene);
}

void racer_draw(const void *state, Scene *scene) {
    const Racer *game = state;
    draw_surround(game, scene);
    if (game->mode == RACER_CUP)
        racer_draw_cup(game, scene);
    else
        racer_draw_trial(game, scene);
}
