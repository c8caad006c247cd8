/* The plates that show prompts and hints, with each player's own keys. */
#include "app/pages/legend.h"
#include "app/prompts.h"
#include "app/widgets.h"
#include "engine/base/memory.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"

enum {
    HINTS_HEIGHT = FIXED(30),
    PLATE_HEIGHT = FIXED(36),
    SEAT_PLATE_HEIGHT = FIXED(28),
    SEAT_HINTS_HEIGHT = FIXED(50),
    HINTS_LINE_LEAST_WIDTH = FIXED(360),
    SEAT_GAP = FIXED(8),
    CLAUSE_CHARS = 40,
};

static KeyRun with_one_num(KeyRun keys) {
    KeyRun bare = keys;
    for (int32_t i = 0; i < keys.count; i++) {
        const char *text = keys.keys[i].text;
        if (memcmp(text, "Num ", 4) != 0 || text[5])
            return keys;
        bare.keys[i] = (Label){{text[4]}};
        bare.keypad = true;
    }
    return bare;
}

/* Away from its neighbours on the keyboard, a dot or a comma is only a speck. */
static KeyRun spelt(KeyRun keys) {
    for (int32_t i = 0; i < keys.count; i++) {
        Label *key = &keys.keys[i];
        if (memcmp(key->text, ".", 2) == 0)
            *key = (Label){"Dot"};
        else if (memcmp(key->text, ",", 2) == 0)
            *key = (Label){"Comma"};
    }
    return keys;
}

static KeyRun lone_keys(const Mapper *mapper, Buttons buttons) {
    return spelt(with_one_num(legend_keys_in_use(mapper, buttons)));
}

/* A prompt that is done may outlast the need for all of its buttons. */
static Buttons asked_buttons(const Prompts *prompts, const Control *control) {
    Buttons needed = control->buttons & ~prompts->unneeded;
    return needed ? needed : control->buttons;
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
    KeyRun keys = lone_keys(mapper, asked_buttons(prompts, control));
    return line_width(&keys, control->action) + 2 * UI_PADDING;
}

/* Its bright rim swells, to tell it from the readings on either side. */
void prompts_draw(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                  Scene *scene, Box plate) {
    const Control *control = &controls[prompts->shown - 1];
    KeyRun keys = lone_keys(mapper, asked_buttons(prompts, control));
    plate = box_around(box_centre(plate), plate.w, PLATE_HEIGHT);
    scene_round_rect(scene, plate, FIXED(12), color_clear(KIT_DARK, FIXED_ONE / 8));
    scene_frame(scene, plate, FIXED(12), ui_pop(scene, FIXED(12), prompts->ticks / 2) - FIXED(9),
                prompts_is_done(prompts) ? INK_GREEN : UI_CHOSEN);
    draw_line(scene, vec(plate.x + UI_PADDING, ui_middle(plate)), &keys, INK_WHITE, control->action,
              prompts_is_done(prompts));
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

static TextStyle name_style(int32_t seat, Align align) {
    return ui_bold(UI_SMALL, seat_ink(seat), align);
}

/* A gamepad's arrows would pass for the keyboard's, so its picture follows the badge. */
static bool is_on_gamepad(const Mapper *mapper, int32_t seat) {
    return lineup_controller(&mapper->lineup, seat).kind == CONTROLLER_GAMEPAD;
}

static Fixed badge_width(const Mapper *mapper, int32_t seat) {
    return SEAT_PLATE_HEIGHT * (1 + is_on_gamepad(mapper, seat));
}

/* `at` is the middle of its left side. */
static void draw_badge(const Mapper *mapper, int32_t seat, Scene *scene, Vec at) {
    Fixed size = SEAT_PLATE_HEIGHT;
    seat_badge_draw(scene, seat, vec(at.x + size / 2, at.y), size / 2 - FIXED(3));
    if (is_on_gamepad(mapper, seat))
        ui_icon(scene, &app_icons_pad, vec(at.x + size * 3 / 2, at.y), size - FIXED(2), INK_WHITE);
}

static void draw_seat_plate(int32_t seat, Scene *scene, Box plate) {
    scene_round_rect(scene, plate, SEAT_PLATE_HEIGHT / 2, KIT_DARK);
    scene_frame(scene, plate, SEAT_PLATE_HEIGHT / 2, FIXED(2), seat_ink(seat));
}

void prompts_draw_for_seat(const Prompts *prompts, const Control *controls, const Mapper *mapper,
                           int32_t seat, Scene *scene, Box place, bool fills) {
    const Control *control = &controls[prompts->shown - 1];
    KeyRun marks = with_one_num(legend_keys_of_seat(mapper, seat, asked_buttons(prompts, control)));
    KeyRun keys = spelt(marks);
    if (keys.count == 0)
        return;
    char chars[CLAUSE_CHARS];
    const char *action = control->action;
    Fixed height = SEAT_PLATE_HEIGHT, indent = badge_width(mapper, seat) + FIXED(2);
    Fixed name = scene_text_width(name_style(seat, ALIGN_LEFT), seat_name(seat)) + SEAT_GAP;
    Fixed room = place.w - indent - UI_GAP;
    if (line_width(&keys, action) > room)
        action = first_clause(action, chars, sizeof chars);
    /* Spelling and the name are worth letters that are a little smaller, but no more. */
    if (name + line_width(&keys, action) > room + place.w / 3)
        keys = marks;
    if (name + line_width(&keys, action) > room + place.w / 3)
        name = 0;
    Box plate = box(0, 0, indent + name + line_width(&keys, action) + UI_GAP, height);
    Fixed spare = fills ? int_max(int_scale(place.w, height, place.h) - plate.w, 0) : 0;
    plate.w += spare;
    scene_push(scene, place, plate);
    draw_seat_plate(seat, scene, plate);
    draw_badge(mapper, seat, scene, vec(0, height / 2));
    if (name)
        scene_text(scene, vec(indent, height / 2), name_style(seat, ALIGN_LEFT), seat_name(seat));
    draw_line(scene, vec(indent + name + spare / 2, height / 2), &keys, seat_ink(seat), action,
              prompts_is_done(prompts));
    scene_pop(scene);
}

/* A hint's word stands over its keys, so that four players' plates fit side by side. */
typedef struct Stack {
    KeyRun keys;
    char word[CLAUSE_CHARS];
    Fixed width;
} Stack;

static TextStyle stack_style(void) {
    return ui_bold(UI_SMALL, INK_WHITE, ALIGN_CENTRE);
}

static Stack stack_of(const Control *hint, const Mapper *mapper, int32_t seat) {
    Stack stack = {spelt(with_one_num(legend_keys_of_seat(mapper, seat, hint->buttons)))};
    first_clause(hint->action, stack.word, sizeof stack.word);
    stack.width = int_max(key_run_width(&stack.keys), scene_text_width(stack_style(), stack.word));
    return stack;
}

static void draw_stacked_hints(const Control *hints, const Mapper *mapper, int32_t seat,
                               Scene *scene, Box place) {
    const Fixed words_y = FIXED(13), keys_y = FIXED(34);
    TextStyle style = name_style(seat, ALIGN_CENTRE);
    Fixed head = int_max(badge_width(mapper, seat), scene_text_width(style, seat_name(seat)));
    Box plate = box(0, 0, head + 2 * UI_GAP, SEAT_HINTS_HEIGHT);
    for (const Control *hint = hints; hint->action; hint++)
        plate.w += UI_GAP + stack_of(hint, mapper, seat).width;
    Fixed height = int_scale(plate.h, int_min(place.w, plate.w), plate.w);
    scene_push(scene, box(place.x, place.y + place.h - height, place.w, height), plate);
    draw_seat_plate(seat, scene, plate);
    Fixed x = UI_GAP;
    scene_text(scene, vec(x + head / 2, words_y), style, seat_name(seat));
    draw_badge(mapper, seat, scene, vec(x + (head - badge_width(mapper, seat)) / 2, keys_y));
    x += head + UI_GAP;
    for (const Control *hint = hints; hint->action; hint++) {
        Stack stack = stack_of(hint, mapper, seat);
        key_run_draw(&stack.keys, seat_ink(seat), scene,
                     vec(x + (stack.width - key_run_width(&stack.keys)) / 2, keys_y));
        scene_text(scene, vec(x + stack.width / 2, words_y), stack_style(), stack.word);
        x += stack.width + UI_GAP;
    }
    scene_pop(scene);
}

static void draw_hints_in_line(const Control *hints, const Mapper *mapper, int32_t seat,
                               Scene *scene, Box place) {
    TextStyle style = name_style(seat, ALIGN_LEFT);
    Vec name = vec(badge_width(mapper, seat) + FIXED(2), SEAT_PLATE_HEIGHT / 2);
    Vec at = vec(name.x + scene_text_width(style, seat_name(seat)) + SEAT_GAP, name.y);
    Box plate = box(0, 0, at.x, SEAT_PLATE_HEIGHT);
    for (const Control *hint = hints; hint->action; hint++) {
        Stack stack = stack_of(hint, mapper, seat);
        plate.w += line_width(&stack.keys, stack.word) + UI_PADDING;
    }
    scene_push(scene, place, plate);
    draw_seat_plate(seat, scene, plate);
    draw_badge(mapper, seat, scene, vec(0, at.y));
    scene_text(scene, name, style, seat_name(seat));
    for (const Control *hint = hints; hint->action; hint++) {
        Stack stack = stack_of(hint, mapper, seat);
        draw_line(scene, at, &stack.keys, seat_ink(seat), stack.word, false);
        at.x += line_width(&stack.keys, stack.word) + UI_PADDING;
    }
    scene_pop(scene);
}

void prompts_draw_hints_for_seat(const Control *hints, const Mapper *mapper, int32_t seat,
                                 Scene *scene, Box place) {
    if (lineup_controller(&mapper->lineup, seat).kind == CONTROLLER_NONE)
        return;
    if (place.w >= HINTS_LINE_LEAST_WIDTH)
        draw_hints_in_line(hints, mapper, seat, scene, place);
    else
        draw_stacked_hints(hints, mapper, seat, scene, place);
}

void prompts_draw_hints(const Control *hints, const Mapper *mapper, Scene *scene, Box field) {
    Fixed width = 0;
    for (const Control *hint = hints; hint->action; hint++) {
        KeyRun keys = lone_keys(mapper, hint->buttons);
        width += line_width(&keys, hint->action) + 2 * UI_PADDING;
    }
    /* Across the bottom edge, and to one side of the console's notes. */
    Box plate = {field.x + field.w - width, field.y + field.h - HINTS_HEIGHT / 3, width,
                 HINTS_HEIGHT};
    Vec at = {plate.x + UI_PADDING, box_centre(plate).y};
    scene_round_rect(scene, plate, FIXED(12), color_clear(KIT_DARK, FIXED_ONE / 4));
    scene_frame(scene, plate, FIXED(12), FIXED(1), color_clear(INK_WHITE, FIXED_ONE / 2));
    for (const Control *hint = hints; hint->action; hint++) {
        KeyRun keys = lone_keys(mapper, hint->buttons);
        draw_line(scene, at, &keys, INK_WHITE, hint->action, false);
        at.x += line_width(&keys, hint->action) + 2 * UI_PADDING;
    }
}
