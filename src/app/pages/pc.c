/* The ways out of Firmcade. Those that restart or turn off the PC ask first. */
#include "app/pages/all.h"

enum { TILE_HEIGHT = FIXED(124), TILE_MOST_PITCH = FIXED(210), ICON_SIZE = FIXED(48) };

typedef struct Pc {
    bool has_setup;
} Pc;

static const ListRow ROWS[] = {
    {EXIT_CONTINUE_BOOT, ROW_TILE, "Continue booting",
     "Leave Firmcade and start whatever this PC boots next.", .icon = &app_icons_leave},
    {EXIT_RESTART, ROW_TILE, "Restart the PC", "Start this PC again from the beginning.",
     .icon = &app_icons_restart},
    {EXIT_POWER_OFF, ROW_TILE, "Power off", "Turn this PC off.", .icon = &app_icons_power},
    {EXIT_FIRMWARE_SETUP, ROW_TILE, "Firmware setup", "Restart into the firmware's own settings.",
     .icon = &app_icons_chip},
};

static void pc_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    *(Pc *)state = (Pc){step->machine->has_setup};
    step->list->selected = 0;
}

static void pc_lay_out(const void *state, const PageView *view, List *list) {
    const Pc *pc = state;
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        if (ROWS[i].id != EXIT_FIRMWARE_SETUP || pc->has_setup)
            list_add(list, ROWS[i]);
    int32_t across = canvas_is_wide(view->canvas) ? list->count : 2;
    Box body = canvas_body(view->canvas);
    body = box_around(box_centre(body), int_min(body.w, across * TILE_MOST_PITCH), body.h);
    body = ui_take_bottom(&body, (list->count + across - 1) / across * (TILE_HEIGHT + UI_GAP));
    for (int32_t i = 0; i < list->count; i++) {
        Box line = box(body.x, body.y + i / across * (TILE_HEIGHT + UI_GAP), body.w, TILE_HEIGHT);
        list->rows[i].look = LOOK_OWN;
        list->rows[i].place = ui_column(line, i % across, across, UI_GAP);
    }
    page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Choose");
    page_hint(view, list, NAV_ACCEPT, "OK");
    page_hint(view, list, NAV_LEAVE, "Menu");
}

static void pc_step(void *state, PageStep *step) {
    *(Pc *)state = (Pc){step->machine->has_setup};
    if (page_backs_out(step))
        return;
    int32_t id = page_step_list(step).id;
    if (id == EXIT_CONTINUE_BOOT)
        page_leave(step, EXIT_CONTINUE_BOOT);
    else if (id != NO_ROW)
        page_visit(step, &leave_page, (Topic){id}, &STOCK.menu_accept);
}

static void pc_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const List *list = view->list;
    ui_heading(scene, view->canvas->content, "This PC");
    for (int32_t i = 0; i < list->count; i++) {
        bool chosen = i == list->selected;
        Box tile = list->rows[i].place;
        ui_plate(scene, tile, chosen);
        tile = box_inset(tile, UI_GAP);
        ui_label(scene, ui_take_bottom(&tile, FIXED(32)),
                 ui_bold(UI_BODY, chosen ? INK_BACKGROUND : INK_WHITE, ALIGN_CENTRE),
                 list->rows[i].label);
        ui_icon(scene, list->rows[i].icon, box_centre(tile),
                ui_pop(scene, ICON_SIZE, chosen ? list->age : 0),
                chosen ? INK_BACKGROUND : UI_ACCENT);
    }
    page_draw_help(view, scene);
}

const Page pc_page = {.name = "pc",
                      .shows_sun = true,
                      .state_size = sizeof(Pc),
                      .open = pc_open,
                      .lay_out = pc_lay_out,
                      .step = pc_step,
                      .draw = pc_draw};
