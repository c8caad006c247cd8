/* Ascent's comet, and its meter. */
#include "art/blocks.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "games/blocks/draw.h"
#include "games/blocks/impact.h"
#include "games/blocks/modes.h"

/* It loses a layer with each phase. */
void blocks_draw_comet(Scene *scene, const Blocks *game) {
    int32_t phase = blocks_comet_phase(game);
    Box meter = box_around(vec(COMET_AT.x, FIXED(314)), FIXED(112), FIXED(14));
    scene_push_still(scene);
    scene_picture(scene, &blocks_comet, (Placing){COMET_AT, FIXED(540 - 60 * phase)},
                  (Tint){.color = RGB(0xff5020), .amount = phase * FIXED_ONE / 5});
    panel_draw(scene, box_around(vec(COMET_AT.x, FIXED(303)), FIXED(128), FIXED(50)), FIXED(8),
               INK_RED);
    lettering_title(scene, vec(COMET_AT.x, FIXED(292)),
                    (TextStyle){FIXED(13), INK_WHITE, ALIGN_CENTRE, .heavy = true}, "THE COMET");
    scene_pop(scene);
    meter_draw(scene, meter, FIXED_RATIO(game->ascent.comet_health, COMET_HEALTH), INK_RED);
    for (int32_t notch = 1; notch < COMET_PHASES; notch++)
        scene_rect(
            scene,
            box(meter.x + meter.w / COMET_PHASES * notch - FIXED(1), meter.y, FIXED(2), meter.h),
            KIT_DARK);
}

void blocks_draw_key_comet(Scene *scene, int32_t unused) {
    (void)unused;
    Box square = box(0, 0, KEY_SIDE, KEY_SIDE);
    scene_push(scene, square, square);
    scene_picture(scene, &blocks_comet, (Placing){box_centre(square), KEY_SIDE * 7 / 2}, UNTINTED);
    scene_pop(scene);
}
