/* Each device, how it is read and what it holds, and the buttons that result for each player. */
#include "app/controls/names.h"
#include "app/controls/presses.h"
#include "app/pages/all.h"
#include "app/views/seat_pad.h"
#include "engine/base/memory.h"
#include "engine/kit/seats.h"

enum {
    IDLE_TICKS_TO_LEAVE = 20 * TICKS_PER_SECOND,
    GLOW_TICKS = TICKS_PER_SECOND * 3 / 10,
    BANNER_HEIGHT = FIXED(36),
    DEVICE_HEIGHT = FIXED(56),
    SHORT_DEVICE_HEIGHT = FIXED(36),
    DEVICES_MOST_HEIGHT = FIXED(104),
    TWO_LINES_HEIGHT = FIXED(36),
    SEAT_GAP = FIXED(6),
    DEVICE_GAP = FIXED(3),
    DEVICE_PADDING = FIXED(6),
    KEY_GAP = FIXED(4),
    HELD_KEY_ROOM = FIXED(48),
};

typedef struct Devices {
    int32_t count;
    Device list[INPUT_MAX_DEVICES];
} Devices;

typedef struct InputTest {
    Devices devices;
    Buttons held[SEATS];
    Tested tested[SEATS];
    uint8_t glow[SEATS][BUTTON_COUNT]; /* Ticks for which a button stays lit. */
    int32_t last_seat, last_button;    /* The seat is -1 before the first press. */
    Label stray;                       /* The last press, if it was of nothing that a seat has. */
    bool stray_serves_games;
} InputTest;

static void input_test_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    InputTest *test = state;
    memset(test, 0, sizeof *test);
    test->last_seat = -1;
    /* The button that opened the page is not a press. */
    memcpy(test->held, step->view.mapper->held, sizeof test->held);
}

static void note_presses(InputTest *test, int32_t seat, const Mapper *mapper) {
    Tested *tested = &test->tested[seat];
    Buttons held = mapper->held[seat];
    Buttons pressed = held & ~test->held[seat];
    test->held[seat] = held;
    *(mapper->on_gamepad[seat] ? &tested->gamepad : &tested->keys) |= pressed;
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        if (pressed >> button & 1) {
            test->glow[seat][button] = GLOW_TICKS;
            test->last_seat = seat;
            test->last_button = button;
            test->stray = (Label){""};
        } else if (test->glow[seat][button] > 0) {
            test->glow[seat][button]--;
        }
    }
}

static void note_stray(InputTest *test, Label label, bool serves_games) {
    test->stray = label;
    test->stray_serves_games = serves_games;
}

/* A bare digit could as well be the number pad's. */
static Label stray_key_label(int32_t keymap, uint8_t key) {
    Label label = key_label_on(keymap, key), placed;
    if (key < KEY_1 || key >= KEY_ENTER)
        return label;
    text_format(placed.text, sizeof placed.text, "Top-row %s", label.text);
    return placed;
}

static void note_stray_keys(InputTest *test, const Mapper *mapper, const Keys *keys) {
    Presses fixed = {0};
    presses_add_fixed_keys(&fixed, keys);
    for (int key = 0; key < KEY_COUNT && !fixed.pressed; key++)
        if (keys_have(&keys->pressed, key) && !layout_uses(&mapper->keyboard, key))
            note_stray(test, stray_key_label(mapper->keymap, key),
                       key == KEY_LEFT_SHIFT || key == KEY_RIGHT_SHIFT || key == KEY_LEFT_CTRL ||
                           key == KEY_RIGHT_CTRL || key == KEY_RIGHT_ALT);
}

static void note_strays(InputTest *test, const Mapper *mapper, const Input *input) {
    uint32_t clicks = input->pointer.pressed;
    note_stray_keys(test, mapper, &input->keys);
    for (int32_t place = 0; place < INPUT_MAX_GAMEPADS; place++) {
        const Gamepad *gamepad = &input->gamepads[place];
        if (gamepad->connected && gamepad->pressed &&
            !presses_of_gamepad(&mapper->gamepads[place], gamepad, false).pressed)
            note_stray(test, gamepad_label(__builtin_ctz(gamepad->pressed)), false);
    }
    if (clicks & (POINTER_PRIMARY | POINTER_SECONDARY))
        note_stray(test, clicks & POINTER_PRIMARY ? (Label){"Click"} : (Label){"Right click"},
                   true);
}

static Buttons lit_buttons(const InputTest *test, int32_t seat) {
    Buttons lit = test->held[seat];
    for (int32_t button = 0; button < BUTTON_COUNT; button++)
        if (test->glow[seat][button] > 0)
            lit |= 1U << button;
    return lit;
}

static void input_test_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    page_hint(view, list, BUTTON_BACK, "Back");
}

static void input_test_step(void *state, PageStep *step) {
    InputTest *test = state;
    Devices *devices = &test->devices;
    const Input *input = step->input;
    size_t size = input->device_count * sizeof(Device);
    devices->count = input->device_count;
    memcpy(devices->list, input->devices, size);
    for (int32_t seat = 0; seat < SEATS; seat++)
        note_presses(test, seat, step->view.mapper);
    note_strays(test, step->view.mapper, input);
    /* A gamepad may have no back button, and every other one is being tested. */
    if (step->nav->pressed & BUTTON_BACK || step->attention->idle_ticks >= IDLE_TICKS_TO_LEAVE)
        page_back(step, &STOCK.menu_back);
}

static Label held_label(int32_t keymap, DeviceKind kind, uint8_t bit) {
    static const Label POINTER_BUTTONS[] = {{"Left"}, {"Right"}, {"Middle"}, {"Other"}};
    if (kind == DEVICE_POINTER)
        return POINTER_BUTTONS[int_min(bit, COUNT_OF(POINTER_BUTTONS) - 1)];
    return kind == DEVICE_GAMEPAD ? gamepad_label(bit) : key_label_on(keymap, bit);
}

/* Draws a key at the left of a strip, if it fits, and takes that room. */
static void put_key(Scene *scene, Box *strip, const char *label) {
    if (ui_key_width(label) > strip->w)
        return;
    Box cap = ui_take_left(strip, ui_key_width(label));
    ui_key_cap(scene, box_around(box_centre(cap), cap.w, int_min(cap.h, UI_KEY_HEIGHT)), label,
               UI_CHOSEN);
    ui_take_left(strip, KEY_GAP);
}

static void draw_device_icon(DeviceKind kind, Color ink, Scene *scene, Box area) {
    scene_push(scene, area, box(0, 0, FIXED(40), FIXED(40)));
    if (kind == DEVICE_GAMEPAD) {
        ui_icon(scene, &app_icons_pad, vec(FIXED(20), FIXED(20)), FIXED(36), ink);
    } else if (kind == DEVICE_POINTER) {
        scene_round_rect(scene, box(FIXED(9), FIXED(4), FIXED(22), FIXED(32)), FIXED(11), ink);
        scene_rect(scene, box(FIXED(19), FIXED(9), FIXED(2), FIXED(9)), INK_BACKGROUND);
    } else {
        scene_round_rect(scene, box(FIXED(1), FIXED(9), FIXED(38), FIXED(23)), FIXED(4), ink);
        for (int32_t key = 0; key < 10; key++)
            scene_rect(
                scene,
                box(FIXED(6) * (1 + key % 5), FIXED(13) + FIXED(6) * (key / 5), FIXED(4), FIXED(4)),
                INK_BACKGROUND);
        scene_rect(scene, box(FIXED(11), FIXED(25), FIXED(18), FIXED(3)), INK_BACKGROUND);
    }
    scene_pop(scene);
}

/* A route is a word, and may go on with a remark in brackets. */
static const char *route_in_words(const char *route, char *chars, int capacity) {
    static const char *const WORDS[][2] = {{"direct", "Read by Firmcade"},
                                           {"firmware", "Read by the firmware"}};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        size_t length = strlen(WORDS[i][0]);
        if (strlen(route) >= length && memcmp(route, WORDS[i][0], length) == 0)
            return text_format(chars, capacity, "%s%s", WORDS[i][1], route + length);
    }
    return route;
}

static Fixed widest_name(const Devices *devices, int32_t size) {
    Fixed width = 0;
    for (int32_t i = 0; i < devices->count; i++)
        width = int_max(
            width, scene_text_width(ui_bold(size, INK_WHITE, ALIGN_LEFT), devices->list[i].name));
    return width;
}

/* On one line, all names share a size and a column. Held keys may take the route's place. */
static void draw_device(int32_t keymap, const Devices *devices, const Device *device, Scene *scene,
                        Box card) {
    bool active = keys_any(&device->held);
    ui_well(scene, card);
    if (active)
        scene_frame(scene, card, UI_RADIUS, FIXED(2), UI_CHOSEN);
    card = box_around(box_centre(card), card.w - 2 * UI_GAP,
                      card.h - 2 * int_min(DEVICE_PADDING, card.h / 6));
    draw_device_icon(device->kind, active ? UI_CHOSEN : UI_ACCENT, scene,
                     ui_take_left(&card, card.h));
    ui_take_left(&card, UI_GAP);
    bool two_lines = card.h >= TWO_LINES_HEIGHT;
    bool roomy = card.h >= FIXED(20) && widest_name(devices, UI_SMALL) <= card.w * 2 / 5;
    int32_t size = two_lines || roomy ? UI_SMALL : UI_TINY;
    Box name =
        two_lines
            ? ui_take_top(&card, card.h / 2 - FIXED(1))
            : ui_take_left(&card, int_min(widest_name(devices, size) + FIXED(1), card.w * 3 / 5));
    ui_take_left(&card, two_lines ? 0 : UI_GAP);
    ui_label(scene, name, ui_bold(two_lines ? UI_BODY : size, INK_WHITE, ALIGN_LEFT), device->name);
    char chars[64];
    const char *route = route_in_words(device->route ? device->route : "", chars, sizeof chars);
    TextStyle quiet = ui_plain(size, UI_SOFT, ALIGN_LEFT);
    Fixed width =
        int_min(scene_text_width(quiet, route), active && two_lines ? card.w / 2 : card.w);
    if (!active || width + HELD_KEY_ROOM <= card.w) {
        ui_label(scene, ui_take_left(&card, width), quiet, route);
        ui_take_left(&card, 2 * KEY_GAP);
    }
    for (int bit = 0; bit < KEY_COUNT; bit++)
        if (keys_have(&device->held, bit))
            put_key(scene, &card, held_label(keymap, device->kind, bit).text);
}

/* The list takes only the room that it needs, from the foot of the body. */
static void draw_devices(const Devices *devices, const PageView *view, Scene *scene, Box *body) {
    int32_t count = devices->count, columns = count > 6 ? 3 : count > 1 ? 2 : 1;
    int32_t lines = (count + columns - 1) / columns;
    Fixed pitch =
        lines > 1 ? int_min(SHORT_DEVICE_HEIGHT, DEVICES_MOST_HEIGHT / lines) : DEVICE_HEIGHT;
    Box area = ui_take_bottom(body, lines * pitch);
    area = box_around(box_centre(area), columns > 1 ? area.w : int_min(area.w, FIXED(440)), area.h);
    for (int32_t i = 0; i < count; i++) {
        Box line =
            box(area.x, area.y + i / columns * pitch + DEVICE_GAP, area.w, pitch - DEVICE_GAP);
        draw_device(view->mapper->keymap, devices, &devices->list[i], scene,
                    ui_column(line, i % columns, columns, DEVICE_GAP));
    }
}

/* A face button's label is a picture, which has no place in a line of text. */
static const char *stray_name(const Label *label) {
    return label->text[0] >= FACE_SOUTH && label->text[0] <= FACE_NORTH ? "That button"
                                                                        : label->text;
}

static void draw_banner(const InputTest *test, Scene *scene, Box banner) {
    char chars[64];
    const char *words = "Press any key or button, and it lights up";
    Color ink = INK_WHITE;
    if (test->stray.text[0]) {
        words = text_format(chars, sizeof chars, "%s: works, %s", stray_name(&test->stray),
                            test->stray_serves_games ? "and some games use it"
                                                     : "but no player has it");
    } else if (test->last_seat >= 0) {
        words = text_format(chars, sizeof chars, "%s: %s", seat_name(test->last_seat),
                            button_title(test->last_button));
        ink = seat_ink(test->last_seat);
    }
    ui_well(scene, banner);
    ui_label(scene, box_inset(banner, FIXED(6)), ui_heavy(UI_LARGE, ink, ALIGN_CENTRE), words);
}

static void input_test_draw(const void *state, const PageView *view, Scene *scene) {
    const InputTest *test = state;
    Box body = canvas_body(view->canvas);
    int32_t across = canvas_is_wide(view->canvas) ? 2 : 1;
    ui_heading(scene, view->canvas->content, "Input test");
    ui_panel(scene, body);
    body = box_inset(body, FIXED(8));
    draw_devices(&test->devices, view, scene, &body);
    draw_banner(test, scene, ui_take_bottom(&body, BANNER_HEIGHT));
    Fixed pitch = body.h * across / SEATS;
    for (int32_t seat = 0; seat < SEATS; seat++) {
        Box line = box(body.x, body.y + seat / across * pitch, body.w, pitch - SEAT_GAP);
        seat_pad_draw(view->mapper, seat, lit_buttons(test, seat), test->tested[seat], scene,
                      ui_column(line, seat % across, across, SEAT_GAP));
    }
    ui_label(scene, canvas_help_strip(view->canvas), ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT),
             "What you plug in shows here. With no press for 20 s, the test ends.");
}

const Page input_test_page = {.name = "input-test",
                              .seats = SEATS_ALL,
                              .takes_q = true,
                              .takes_volume_keys = true,
                              .state_size = sizeof(InputTest),
                              .open = input_test_open,
                              .lay_out = input_test_lay_out,
                              .step = input_test_step,
                              .draw = input_test_draw};
