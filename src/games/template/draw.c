#include "art/template.h"
#include "engine/draw/paint.h"
#include "engine/kit/seats.h"
#include "games/template/catch.h"

Ending template_ending(const Catch *game) {
    return (Ending){.picture = &template_hill,
                    .headline = "EVERY STAR IS HOME",
                    .lines = {"Five nights on the hill, and the baskets are full."},
                    .tally = {{"Longest chain", game->chain.best}, {"Lives left", game->lives}},
                    .ink = INK_YELLOW};
}

void template_draw(const void *state, Scene *scene) {
    const Catch *game = state;
    if (game->night > NIGHTS) {
        ending_draw(template_ending(game), game->ending_ticks, scene, vec(WIDTH, HEIGHT));
        return;
    }
    scene_backdrop(scene, &template_hill);
    if (game->star.y > 0) {
        scene_glow(scene, game->star, FIXED(40), INK_ORANGE);
        scene_picture(scene, &template_star, (Placing){game->star, FIXED(40)}, UNTINTED);
    }
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Vec at = {game->baskets[seat], BASKET_Y + FIXED(24)};
        scene_picture(scene, &template_basket, (Placing){at, BASKET_WIDTH},
                      (Tint){.ink = seat_ink(seat)});
        seat_badge_draw(scene, seat, vec(at.x, at.y + FIXED(4)), FIXED(13));
    }
    effects_draw(&game->effects, scene);
    if (game->party) {
        round_draw(&game->round, game->scores, scene, vec(WIDTH, HEIGHT), "Catch the most stars");
    } else if (game->pause_ticks > 0 && game->lives > 0) {
        char night[16];
        text_format(night, sizeof night, "NIGHT %d", game->night);
        banner_show(scene, (Banner){vec(WIDTH / 2, HEIGHT / 3), WIDTH, INK_YELLOW, "READY", night},
                    PAUSE_TICKS - game->pause_ticks);
    }
}
