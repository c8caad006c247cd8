#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "games/racer/world.h"

enum { SQUARE = FIXED(10), BAND = 2 * SQUARE, RIM = FIXED(3) };

static const Box FIELD = {0, 0, RACER_WIDTH, RACER_HEIGHT};

/* A chequered band down each side of the field. */
static void draw_flag(Scene *scene) {
    for (Fixed y = 0; y < FIELD.h; y += SQUARE)
        for (Fixed x = -BAND - RIM; x < FIELD.w + BAND; x += FIELD.w + BAND + 2 * RIM)
            scene_rect(scene, box(x + y % BAND, y, SQUARE, SQUARE), RGB(0x8890a8));
}

/* Round the field, the track's colours go on. A slow display may change the size of the field, so
 * with reduced effects nothing here depends on that. */
static void draw_surround(const Theme *theme, Scene *scene) {
    Box screen = scene_push_backdrop(scene);
    scene_rect(scene, screen,
               scene_linear(scene, vec(0, screen.y), vec(0, screen.y + screen.h),
                            STOPS({0, color_dim(RGB(theme->sky[3]), FIXED_ONE / 4)},
                                  {FIXED_RATIO(2, 5), color_dim(RGB(theme->sky[1]), FIXED_ONE / 4)},
                                  {FIXED_ONE, color_dim(RGB(theme->verge[0]), FIXED_ONE / 2)})));
    if (!scene_reduced_effects(scene)) {
        scene_rect(scene,
                   box_around(box_centre(FIELD), FIELD.w + 2 * (BAND + 2 * RIM), FIELD.h + 2 * RIM),
                   INK_BACKGROUND);
        draw_flag(scene);
    }
    scene_pop(scene);
}

void racer_draw(const void *state, Scene *scene) {
    const Racer *game = state;
    if (scene_group_begin(scene, game->track.id)) {
        draw_surround(&racer_themes[game->track.id], scene);
        scene_group_end(scene);
    }
    if (game->mode == RACER_CUP)
        racer_draw_cup(game, scene);
    else
        racer_draw_trial(game, scene);
}
