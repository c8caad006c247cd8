#include "app/page.h"

static void make_move(PageStep *step, Move move, const Sound *sound) {
    step->move = move;
    if (sound)
        cues_add(step->cues, sound);
}

void page_go(PageStep *step, const Page *page, const Sound *sound) {
    page_go_about(step, page, (Topic){0}, sound);
}

void page_go_about(PageStep *step, const Page *page, Topic topic, const Sound *sound) {
    make_move(step, (Move){MOVE_GO, page, topic}, sound);
}

void page_visit(PageStep *step, const Page *page, Topic topic, const Sound *sound) {
    make_move(step, (Move){MOVE_VISIT, page, topic}, sound);
}

void page_give_way(PageStep *step, const Page *page, Topic topic, const Sound *sound) {
    make_move(step, (Move){MOVE_REPLACE, page, topic}, sound);
}

void page_back(PageStep *step, const Sound *sound) {
    make_move(step, (Move){MOVE_BACK}, sound);
}

void page_mark_unbidden(PageStep *step) {
    step->move.unbidden = true;
}

bool page_backs_out(PageStep *step) {
    bool leaves = step->nav->pressed & NAV_LEAVE;
    if (leaves)
        page_back(step, &STOCK.menu_back);
    return leaves;
}

void page_leave(PageStep *step, Exit exit) {
    step->move = (Move){MOVE_LEAVE, .exit = exit};
}

void page_exit(PageStep *step, Exit exit) {
    step->move = (Move){MOVE_EXIT, .exit = exit};
}

ListEvent page_step_list(PageStep *step) {
    const KeySet *keys = &step->input->keys.pressed;
    bool in_order = step->input->pointer.wheel || keys_have(keys, KEY_VOLUME_UP) ||
                    keys_have(keys, KEY_VOLUME_DOWN);
    return list_step(step->list, step->nav, in_order, step->cues);
}

void page_hint(const PageView *view, List *list, Buttons button, const char *action) {
    hints_add(list, view->mapper, button, action);
    hints_place(list, canvas_hints_strip(view->canvas), ALIGN_LEFT);
}

void page_hint_rows(const PageView *view, List *list, const char *action) {
    page_hint(view, list, BUTTON_UP | BUTTON_DOWN, "Choose");
    if (list_selected_row(list)->kind == ROW_CHOICE)
        page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Change");
    else if (action)
        page_hint(view, list, NAV_ACCEPT, action);
}

void page_draw_help(const PageView *view, Scene *scene) {
    const char *help = list_selected_row(view->list)->help;
    if (help)
        ui_label(scene, canvas_help_strip(view->canvas), ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT),
                 help);
}

Box page_draw_sheet(const PageView *view, Scene *scene, const char *title) {
    ui_heading(scene, view->canvas->content, title);
    ui_panel(scene, canvas_body(view->canvas));
    return box_inset(canvas_body(view->canvas), UI_PADDING);
}

void page_draw_list(const PageView *view, Scene *scene, const char *title) {
    ui_heading(scene, view->canvas->content, title);
    list_draw_panels(view->list, scene);
    list_draw(view->list, UI_ACCENT, scene);
    page_draw_help(view, scene);
}
