#include "app/prompts.h"

#include "app/pages/legend.h"
#include "app/widgets.h"
#include "engine/kit/lettering.h"
#include "engine/maths/easing.h"

enum {
    MOST_TICKS = 7 * TICKS_PER_SECOND,
    DONE_TICKS = TICKS_PER_SECOND / 2,
    PLATE_HEIGHT = FIXED(38),
    HINTS_HEIGHT = FIXED(30),
};

void prompts_begin(Prompts *prompts) {
    *prompts = (Prompts){.learnt = prompts->learnt};
}

static bool is_done(const Prompts *prompts) {
    return prompts->learnt >> (prompts->shown - 1) & 1;
}

void prompts_step(Prompts *prompts, const Control *controls, Buttons held, Buttons unneeded) {
    int32_t next = 0;
    for (int32_t i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++) {
        prompts->learnt |= (uint32_t)((held & controls[i].buttons) != 0) << i;
        if (!next && controls[i].buttons & ~unneeded &&
            !((prompts->learnt | prompts->passed) >> i & 1))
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

static Fixed line_width(const KeyRun *keys, const char *action) {
    return key_run_width(keys) + UI_GAP +
           scene_text_width(ui_bold(UI_BODY, INK_WHITE, ALIGN_LEFT), action);
}

static void draw_plate(Scene *scene, Box plate, Color ink) {
    scene_round_rect(scene, plate, FIXED(12), color_clear(KIT_DARK, FIXED_ONE / 4));
    scene_frame(scene, plate, FIXED(12), FIXED(1), color_clear(ink, FIXED_ONE / 2));
}

/* Once it is done, a tick stands in the keys' place. */
static void draw_line(Scene *scene, Vec at, const KeyRun *keys, const char *action, bool done) {
    Color ink = done ? INK_GREEN : INK_WHITE;
    if (done)
        scene_text(scene, vec(at.x + key_run_width(keys) / 2, at.y),
                   ui_bold(UI_LARGE, ink, ALIGN_CENTRE), GLYPH_TICK);
    else
        key_run_draw(keys, INK_WHITE, scene, at);
    at.x += key_run_width(keys) + UI_GAP;
    scene_text(scene, at, ui_bold(UI_BODY, ink, ALIGN_LEFT), action);
}

void prompts_draw(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                  Scene *scene, Box field) {
    if (!prompts->shown)
        return;
    const Control *control = &controls[prompts->shown - 1];
    KeyRun keys = legend_keys_in_use(mapper, control->buttons);
    Fixed risen = ease_back(FIXED_RATIO(int_min(prompts->ticks, UI_EASE_TICKS), UI_EASE_TICKS));
    /* At the very top, since things come into play just below. */
    Vec centre = vec(box_centre(field).x, field.y + PLATE_HEIGHT * 2 / 5);
    if (!scene_reduced_effects(scene))
        centre.y += fixed_lerp(FIXED(12), 0, risen);
    Box plate =
        box_around(centre, line_width(&keys, control->action) + 2 * UI_PADDING, PLATE_HEIGHT);
    draw_plate(scene, plate, is_done(prompts) ? INK_GREEN : INK_WHITE);
    draw_line(scene, vec(plate.x + UI_PADDING, centre.y), &keys, control->action, is_done(prompts));
}

void prompts_draw_hints(const Control *hints, const Mapper *mapper, Scene *scene, Box field) {
    Fixed width = 0;
    for (const Control *hint = hints; hint->action; hint++) {
        KeyRun keys = legend_keys_in_use(mapper, hint->buttons);
        width += line_width(&keys, hint->action) + 2 * UI_PADDING;
    }
    /* Across the bottom edge, and to one side of the console's notes. */
    Box plate = {field.x + field.w - width, field.y + field.h - HINTS_HEIGHT / 3, width,
                 HINTS_HEIGHT};
    Vec at = {plate.x + UI_PADDING, box_centre(plate).y};
    draw_plate(scene, plate, INK_WHITE);
    for (const Control *hint = hints; hint->action; hint++) {
        KeyRun keys = legend_keys_in_use(mapper, hint->buttons);
        draw_line(scene, at, &keys, hint->action, false);
        at.x += line_width(&keys, hint->action) + 2 * UI_PADDING;
    }
}
