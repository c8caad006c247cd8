#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "games/racer/world.h"

/* Round one view, its sky and ground go on, out of focus. */
static void draw_distance(const Theme *theme, Scene *scene, Box screen) {
    Fixed level = fixed_div(racer_lens(0, 1).horizon, RACER_FIELD.h);
    Color field = RGB(pixel_mix(racer_theme_lit(theme, theme->fields[0], 0), theme->verge, 70));
    Color far = RGB(pixel_mix(theme->skylines[1].shaded, theme->haze, 64));
    scene_rect(
        scene, screen,
        scene_linear(scene, vec(0, 0), vec(0, RACER_FIELD.h),
                     STOPS({0, RGB(theme->sky[3])}, {level / 2, RGB(theme->sky[2])},
                           {level * 3 / 4, RGB(theme->sky[1])},
                           {level * 9 / 10, RGB(theme->sky[0])}, {level, far},
                           {FIXED_RATIO(52, 100), field}, {FIXED_RATIO(66, 100), RGB(theme->verge)},
                           {FIXED_RATIO(84, 100), RGB(theme->tarmac)})));
}

/* The tunings dim their view, and a slow display may change the size of the field. */
static void draw_dusk(const Theme *theme, Scene *scene, Box screen) {
    scene_rect(scene, screen,
               scene_vertical(scene, screen, color_dim(RGB(theme->sky[3]), FIXED_ONE / 3),
                              color_dim(RGB(theme->tarmac), FIXED_ONE / 2)));
}

void racer_draw(const void *state, Scene *scene) {
    const Racer *game = state;
    const Cup *cup = &game->cup;
    bool plain =
        scene_reduced_effects(scene) || (game->mode == RACER_CUP && cup->phase == CUP_TUNING);
    int32_t people = game->mode == RACER_CUP ? cup->people : 1;
    const int32_t facts[] = {game->track.id, plain, people, people > 1 && cup_is_on_the_road(cup)};
    if (scene_group_begin(scene, FACTS(0, facts))) {
        Box screen = scene_push_backdrop(scene);
        if (people > 1 && !plain)
            racer_draw_surround(game, scene, screen);
        else
            (plain ? draw_dusk : draw_distance)(&racer_themes[game->track.id], scene, screen);
        scene_pop(scene);
        scene_group_end(scene);
    }
    if (game->mode == RACER_CUP)
        racer_draw_cup(game, scene);
    else
        racer_draw_trial(game, scene);
}
