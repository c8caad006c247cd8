#include "app/prompts.h"

#include "app/pages/legend.h"
#include "app/widgets.h"
#include "engine/base/memory.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"

enum {
    MOST_TICKS = 7 * TICKS_PER_SECOND,
    DONE_TICKS = TICKS_PER_SECOND / 2,
    HINTS_HEIGHT = FIXED(30),
    PLATE_HEIGHT = FIXED(36),
    SEAT_PLATE_HEIGHT = FIXED(28),
};

void prompts_begin(Prompts *prompts) {
    *prompts = (Prompts){.learnt = prompts->learnt};
}

static bool is_done(const Prompts *prompts) {
    return prompts->learnt >> (prompts->shown - 1) & 1;
}

static void show(Prompts *prompts, int32_t which) {
    prompts->shown = which;
    prompts->ticks = prompts->done_ticks = 0;
}

/* Returns the first control with one of some buttons that is still to teach, from 1, or 0. */
static int32_t next_with(const Prompts *prompts, const Control *controls, Buttons buttons) {
    for (int32_t i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++)
        if (controls[i].buttons & buttons && !((prompts->learnt | prompts->passed) >> i & 1))
            return i + 1;
    return 0;
}

/* A direction that stays held does steer once play goes on. */
void prompts_overlook(Prompts *prompts, Buttons held) {
    prompts->stale = held & ~DIRECTIONS;
}

static void learn(Prompts *prompts, const Control *controls, Buttons held, Buttons ignored) {
    prompts->stale &= held;
    Buttons used = held & ~ignored & ~prompts->stale;
    prompts->stale |= held & ignored & ~DIRECTIONS;
    for (int32_t i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++)
        prompts->learnt |= (uint32_t)((used & controls[i].buttons) != 0) << i;
}

static void move_on(Prompts *prompts, const Control *controls, Buttons unneeded, bool ages) {
    int32_t urgent = next_with(prompts, controls, prompts->unneeded & ~unneeded);
    prompts->unneeded = unneeded;
    if (urgent) {
        show(prompts, urgent);
    } else if (!prompts->shown ||
               (!is_done(prompts) && !(controls[prompts->shown - 1].buttons & ~unneeded))) {
        show(prompts, next_with(prompts, controls, ~unneeded));
    } else {
        prompts->ticks += ages;
        prompts->done_ticks += is_done(prompts);
        if (prompts->done_ticks == DONE_TICKS || prompts->ticks >= MOST_TICKS) {
            prompts->passed |= 1U << (prompts->shown - 1);
            show(prompts, 0);
        }
    }
}

void prompts_step(Prompts *prompts, const Control *controls, Buttons held, Buttons unneeded,
                  bool hidden) {
    learn(prompts, controls, held, unneeded);
    move_on(prompts, controls, unneeded, !hidden);
}

void prompts_wait(Prompts *prompts, const Control *controls, Buttons held, Buttons unneeded) {
    Buttons asked = prompts->shown ? controls[prompts->shown - 1].buttons : 0;
    learn(prompts, controls, held, unneeded | ~asked);
    move_on(prompts, controls, unneeded, false);
}

static Fixed line_width(const KeyRun *keys, const char *action) {
    return key_run_width(keys) + UI_GAP +
           scene_text_width(ui_bold(UI_BODY, INK_WHITE, ALIGN_LEFT), action);
}

/* Once it is done, a tick stands in the keys' place. */
static void draw_line(Scene *scene, Vec at, const KeyRun *keys, Color keys_ink, const char *action,
                      bool done) {
    Color ink = done ? INK_GREEN : INK_WHITE;
    if (done)
        scene_text(scene, vec(at.x + key_run_width(keys) / 2, at.y),
                   ui_bold(UI_LARGE, ink, ALIGN_CENTRE), GLYPH_TICK);
    else
        key_run_draw(keys, keys_ink, scene, at);
    at.x += key_run_width(keys) + UI_GAP;
    scene_text(scene, at, ui_bold(UI_BODY, ink, ALIGN_LEFT), action);
}

Fixed prompts_width(const Prompts *prompts, const Control *controls, const Mapper *mapper) {
    const Control *control = &controls[prompts->shown - 1];
    KeyRun keys = legend_keys_in_use(mapper, control->buttons);
    return line_width(&keys, control->action) + 2 * UI_PADDING;
}

/* Its bright rim swells, to tell it from the readings on either side. */
void prompts_draw(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                  Scene *scene, Box plate) {
    const Control *control = &controls[prompts->shown - 1];
    KeyRun keys = legend_keys_in_use(mapper, control->buttons);
    plate = box_around(box_centre(plate), plate.w, PLATE_HEIGHT);
    scene_round_rect(scene, plate, FIXED(12), color_clear(KIT_DARK, FIXED_ONE / 8));
    scene_frame(scene, plate, FIXED(12), ui_pop(scene, FIXED(12), prompts->ticks / 2) - FIXED(9),
                is_done(prompts) ? INK_GREEN : UI_CHOSEN);
    draw_line(scene, vec(plate.x + UI_PADDING, ui_middle(plate)), &keys, INK_WHITE, control->action,
              is_done(prompts));
}

/* In a narrow column, only the first of a run of keypad keys says "Num". */
static void shorten_keypad(KeyRun *keys) {
    if (memcmp(keys->keys[0].text, "Num ", 4) != 0)
        return;
    for (int32_t i = 1; i < keys->count; i++) {
        Label *key = &keys->keys[i];
        if (memcmp(key->text, "Num ", 4) == 0 && !key->text[5])
            *key = (Label){{key->text[4]}};
    }
}

static const char *first_clause(const char *action, char *chars, int32_t capacity) {
    int32_t length = 0;
    for (; length < capacity - 1 && action[length]; length++) {
        if (action[length] == ',' || action[length] == ';')
            break;
        chars[length] = action[length];
    }
    chars[length] = 0;
    return chars;
}

void prompts_draw_for_seat(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                           int32_t seat, Scene *scene, Box place) {
    const Control *control = &controls[prompts->shown - 1];
    KeyRun keys = legend_keys_of_seat(mapper, seat, control->buttons);
    if (keys.count == 0)
        return;
    char chars[40];
    const char *action = control->action;
    /* A gamepad's arrows would otherwise pass for the keyboard's. */
    bool on_gamepad = lineup_controller(&mapper->lineup, seat).kind == CONTROLLER_GAMEPAD;
    Fixed height = SEAT_PLATE_HEIGHT, indent = height * (1 + on_gamepad) + FIXED(4);
    if (indent + line_width(&keys, action) + UI_GAP > place.w) {
        shorten_keypad(&keys);
        action = first_clause(action, chars, sizeof chars);
    }
    Box plate = box(0, 0, indent + line_width(&keys, action) + UI_GAP, height);
    scene_push(scene, place, plate);
    scene_round_rect(scene, plate, height / 2, KIT_DARK);
    scene_frame(scene, plate, height / 2, FIXED(2), seat_ink(seat));
    seat_badge_draw(scene, seat, vec(height / 2, height / 2), height / 2 - FIXED(3));
    if (on_gamepad)
        ui_icon(scene, &app_icons_pad, vec(height * 3 / 2, height / 2), height - FIXED(2),
                INK_WHITE);
    draw_line(scene, vec(indent, height / 2), &keys, seat_ink(seat), action, is_done(prompts));
    scene_pop(scene);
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
    scene_round_rect(scene, plate, FIXED(12), color_clear(KIT_DARK, FIXED_ONE / 4));
    scene_frame(scene, plate, FIXED(12), FIXED(1), color_clear(INK_WHITE, FIXED_ONE / 2));
    for (const Control *hint = hints; hint->action; hint++) {
        KeyRun keys = legend_keys_in_use(mapper, hint->buttons);
        draw_line(scene, at, &keys, INK_WHITE, hint->action, false);
        at.x += line_width(&keys, hint->action) + 2 * UI_PADDING;
    }
}
