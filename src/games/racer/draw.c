#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "games/racer/world.h"

enum { SQUARE = FIXED(60), RIM = FIXED(4), MOST_SQUARES = 24 };

static const Box FIELD = {0, 0, RACER_WIDTH, RACER_HEIGHT};

/* A chequered flag, wherever the field leaves it to be seen. */
static void draw_flag(Scene *scene, Box screen) {
    int32_t across = int_min((screen.w - FIELD.w) / 2 / SQUARE + 1, MOST_SQUARES);
    int32_t down = int_min((screen.h - FIELD.h) / SQUARE + 1, MOST_SQUARES);
    for (int32_t row = -down; row < FIELD.h / SQUARE + down; row++) {
        for (int32_t column = -across; column < FIELD.w / SQUARE + across; column++) {
            Box square = box(column * SQUARE, row * SQUARE, SQUARE, SQUARE);
            if ((row + column) % 2 && !box_overlaps(square, FIELD))
                scene_rect(scene, square, color_clear(INK_BACKGROUND, FIXED_RATIO(7, 10)));
        }
    }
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
        draw_flag(scene, screen);
        scene_round_rect(scene, box_inset(FIELD, -RIM), RIM, INK_BACKGROUND);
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
