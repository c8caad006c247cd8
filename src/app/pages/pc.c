/* The ways out of Firmcade. Those that restart or turn off the PC ask first. */
#include "app/pages/all.h"

enum { PANEL_WIDTH = FIXED(420), ROW_HEIGHT = FIXED(46) };

typedef struct Pc {
    bool has_setup;
} Pc;

static const ListRow ROWS[] = {
    {EXIT_CONTINUE_BOOT, ROW_ACTION, "Continue booting",
     "Leave Firmcade and start whatever this PC boots next.", .icon = &app_icons_leave},
    {EXIT_RESTART, ROW_ACTION, "Restart the PC", "Start this PC again from the beginning.",
     .icon = &app_icons_restart},
    {EXIT_POWER_OFF, ROW_ACTION, "Power off", "Turn this PC off.", .icon = &app_icons_power},
    {EXIT_FIRMWARE_SETUP, ROW_ACTION, "Firmware setup", "Restart into the firmware's own settings.",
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
    Box body = box_inset(canvas_body(view->canvas), LIST_PANEL_MARGIN);
    list_place(
        list,
        box(body.x, body.y, canvas_is_wide(view->canvas) ? body.w * 2 / 5 : PANEL_WIDTH, body.h),
        ROW_HEIGHT);
    page_hint_rows(view, list, "OK");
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
    page_draw_list(view, scene, "This PC");
}

const Page pc_page = {.name = "pc",
                      .shows_sun = true,
                      .state_size = sizeof(Pc),
                      .open = pc_open,
                      .lay_out = pc_lay_out,
                      .step = pc_step,
                      .draw = pc_draw};
