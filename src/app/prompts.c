#include "app/prompts.h"

#include "app/pages/legend.h"
#include "app/widgets.h"
#include "engine/kit/lettering.h"
#include "engine/maths/easing.h"

enum {
    MOST_TICKS = 7 * TICKS_PER_SECOND,
    DONE_TICKS = TICKS_PER_SECOND / 2,
    PLATE_HEIGHT = FIXED(38),
};

void prompts_begin(Prompts *prompts) {
    *prompts = (Prompts){.learnt = prompts->learnt};
}

static bool is_done(const Prompts *prompts) {
    return prompts->learnt >> (prompts->shown - 1) & 1;
}

void prompts_step(Prompts *prompts, const Control *controls, Buttons held) {
    int32_t next = 0;
    for (int32_t i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++) {
        prompts->learnt |= (uint32_t)((held & controls[i].buttons) != 0) << i;
        if (!next && !((prompts->learnt | prompts->passed) >> i & 1))
            next = i + 1;
    }
    if (!prompts->shown) {
        prompts->shown = next;
        return;
    }
    prompts->ticks++;
    prompts->done_ticks += is_done(prompts);
    if (prompts->done_ticks == DONE_TICKS || prompts->ticks >= MOST_TICKS) {
        prompts->passed |= 1U << (prompts->shown - 1);
        prompts->shown = prompts->ticks = prompts->done_ticks = 0;
    }
}

void prompts_draw(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                  Scene *scene, Box field) {
    if (!prompts->shown)
        return;
    const Control *control = &controls[prompts->shown - 1];
    KeyRun keys = legend_keys_in_use(mapper, control->buttons);
    Color ink = is_done(prompts) ? INK_GREEN : INK_WHITE;
    TextStyle style = ui_bold(UI_BODY, ink, ALIGN_LEFT);
    Fixed width = key_run_width(&keys) + UI_GAP + scene_text_width(style, control->action);
    Fixed risen = ease_back(FIXED_RATIO(int_min(prompts->ticks, UI_EASE_TICKS), UI_EASE_TICKS));
    /* At the very top, since things come into play just below. */
    Vec centre = vec(box_centre(field).x, field.y + PLATE_HEIGHT * 2 / 5);
    if (!scene_reduced_effects(scene))
        centre.y += fixed_lerp(FIXED(12), 0, risen);
    Box plate = box_around(centre, width + 2 * UI_PADDING, PLATE_HEIGHT);
    scene_round_rect(scene, plate, FIXED(12), color_clear(KIT_DARK, FIXED_ONE / 4));
    scene_frame(scene, plate, FIXED(12), FIXED(1), color_clear(ink, FIXED_ONE / 2));
    Vec at = vec(plate.x + UI_PADDING, centre.y);
    if (is_done(prompts))
        scene_text(scene, vec(at.x + key_run_width(&keys) / 2, at.y),
                   ui_bold(UI_LARGE, ink, ALIGN_CENTRE), GLYPH_TICK);
    else
        key_run_draw(&keys, INK_WHITE, scene, at);
    at.x += key_run_width(&keys) + UI_GAP;
    scene_text(scene, at, style, control->action);
}
