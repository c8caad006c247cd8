/* Each device, how it is read and what it holds, and the buttons that result for each player. */
#include "app/pages/all.h"
#include "engine/base/memory.h"
#include "engine/kit/seats.h"

enum {
    IDLE_TICKS_TO_LEAVE = 20 * TICKS_PER_SECOND,
    ROW_MOST_HEIGHT = FIXED(50),
    TWO_LINES_HEIGHT = FIXED(36),
    PLAYER_HEIGHT = FIXED(32),
    KEY_GAP = FIXED(4)
};

typedef struct Devices {
    int32_t count;
    Device list[INPUT_MAX_DEVICES];
} Devices;

static void input_test_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    page_hint(view, list, BUTTON_BACK, "Back");
}

static void input_test_step(void *state, PageStep *step) {
    Devices *devices = state;
    const Input *input = step->input;
    size_t size = input->device_count * sizeof(Device);
    devices->count = input->device_count;
    memcpy(devices->list, input->devices, size);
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
    ui_key(scene, vec(strip->x, ui_middle(*strip)), label, true);
    ui_take_left(strip, ui_key_width(label) + KEY_GAP);
}

static void draw_device(int32_t keymap, const Device *device, Scene *scene, Box row) {
    scene_rect(scene, box(row.x, row.y + row.h, row.w, FIXED(1)), INK_PANEL);
    if (row.h >= TWO_LINES_HEIGHT)
        row = box_around(box_centre(row), row.w, TWO_LINES_HEIGHT);
    Box name = ui_take_left(&row, row.w * 3 / 5), route = name;
    if (row.h == TWO_LINES_HEIGHT)
        name = ui_take_top(&route, row.h / 2);
    else
        name = ui_take_left(&route, name.w / 2);
    ui_label(scene, box_inset(name, FIXED(4)), ui_plain(UI_SMALL, INK_WHITE, ALIGN_LEFT),
             device->name);
    ui_label(scene, box_inset(route, FIXED(4)), ui_plain(10, INK_MUTED, ALIGN_LEFT),
             device->route ? device->route : "");
    for (int bit = 0; bit < KEY_COUNT; bit++)
        if (keys_have(&device->held, bit))
            put_key(scene, &row, held_label(keymap, device->kind, bit).text);
}

static void input_test_draw(const void *state, const PageView *view, Scene *scene) {
    const Devices *devices = state;
    Box body = page_draw_sheet(view, scene, "Input test");
    ui_label(scene, canvas_help_strip(view->canvas), ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT),
             "Press any key or button, and it lights up.");
    for (int seat = 0; seat < SEATS; seat++) {
        Box strip = ui_take_top(&body, PLAYER_HEIGHT);
        seat_badge_draw(scene, seat, box_centre(ui_take_left(&strip, FIXED(26))), FIXED(12));
        ui_caption(scene, vec(strip.x + FIXED(6), ui_middle(strip)), ALIGN_LEFT, seat_ink(seat),
                   seat_name(seat));
        ui_take_left(&strip, FIXED(72));
        for (int32_t button = 0; button < BUTTON_COUNT; button++)
            ui_key_cap(scene, box_inset(ui_column(strip, button, BUTTON_COUNT, 0), FIXED(3)),
                       button_title(button),
                       view->mapper->held[seat] >> button & 1 ? seat_ink(seat) : INK_LINE);
    }
    ui_take_top(&body, FIXED(8));
    scene_rect(scene, box(body.x, body.y, body.w, FIXED(1)), INK_LINE);
    ui_take_top(&body, FIXED(8));
    Fixed height = int_min(ROW_MOST_HEIGHT, body.h / int_max(devices->count, 1));
    for (int32_t i = 0; i < devices->count; i++)
        draw_device(view->mapper->keymap, &devices->list[i], scene, ui_take_top(&body, height));
}

const Page input_test_page = {.name = "input-test",
                              .seats = SEATS_ALL,
                              .takes_q = true,
                              .takes_volume_keys = true,
                              .state_size = sizeof(Devices),
                              .lay_out = input_test_lay_out,
                              .step = input_test_step,
                              .draw = input_test_draw};
