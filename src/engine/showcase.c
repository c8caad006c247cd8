#include "engine/showcase.h"

#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"

static void cover_with(const Game *game, const Picture *picture, Scene *scene, Box area) {
    if (picture)
        scene_picture_cover(scene, picture, area, UNTINTED);
    else
        scene_rect(scene, area,
                   scene_vertical(scene, area, color_dim(game->ink, FIXED_RATIO(9, 10)),
                                  color_dim(game->ink, FIXED_RATIO(3, 5))));
}

void showcase_cover(const Game *game, Scene *scene, Box area) {
    cover_with(game, game->cover, scene, area);
    showcase_logo(
        game, scene,
        box(area.x + area.w / 20, area.y + area.h / 32, area.w - area.w / 10, area.h / 40 * 9));
}

void showcase_logo(const Game *game, Scene *scene, Box area) {
    if (game->logo) {
        scene_picture_fit(scene, game->logo, area, UNTINTED);
        return;
    }
    TextStyle style = {area.h * 2 / 5, game->ink, ALIGN_CENTRE, .heavy = true};
    lettering_title(scene, box_centre(area), lettering_fit(style, game->title, area.w),
                    game->title);
}

void showcase_poster(const Game *game, Scene *scene, Box area) {
    cover_with(game, game->poster, scene, area);
}

void showcase_key_picture(const KeyEntry *entry, Scene *scene, Box area) {
    if (entry->picture) {
        scene_picture_fit(scene, entry->picture, area, (Tint){.ink = entry->ink});
    } else if (entry->draw) {
        scene_push(scene, area, box(0, 0, KEY_SIDE, KEY_SIDE));
        entry->draw(scene, entry->which);
        scene_pop(scene);
    }
}
