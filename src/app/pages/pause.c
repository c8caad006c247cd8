/* The pause in a game. */
#include "app/field.h"
#include "app/pages/all.h"

enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_MENU, PAUSE_QUIT, PAUSE_ROW_COUNT };

static Box pause_card(const PageView *view) {
    return field_card(view->canvas, view->session, FIXED(300), FIXED(268));
}

static void pause_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    static const char *const LABELS[] = {"Resume", "Restart", "Menu", "Quit Firmcade"};
    for (int32_t row = 0; row < PAUSE_ROW_COUNT; row++)
        list_add(list, (ListRow){.id = row, .label = LABELS[row]});
    Box inside = box_inset(pause_card(view), UI_PADDING);
    ui_take_top(&inside, FIXED(56));
    list_place(list, ui_take_top(&inside, FIXED(152)), FIXED(36));
    if (list->selected == PAUSE_QUIT && view->mapper->last_gamepad < 0)
        hints_add(list, view->mapper, NAV_QUIT, "Quit");
    else
        hints_add(list, view->mapper, NAV_ACCEPT, "OK");
    hints_add(list, view->mapper, NAV_LEAVE, "Resume");
    hints_place(list, inside, ALIGN_CENTRE);
}

static void pause_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    step->cues->hush = true;
    step->list->selected = topic.subject == PAUSE_TO_QUIT ? PAUSE_QUIT : PAUSE_RESUME;
    session_pause(step->session);
}

static int32_t row_chosen(PageStep *step) {
    if (step->nav->pressed & NAV_LEAVE)
        return PAUSE_RESUME;
    if (!(step->nav->pressed & NAV_QUIT))
        return page_step_list(step).id;
    if (step->list->selected == PAUSE_QUIT)
        return PAUSE_QUIT;
    step->list->selected = PAUSE_QUIT;
    cues_add(step->cues, &STOCK.menu_move);
    return NO_ROW;
}

static void pause_step(void *state, PageStep *step) {
    (void)state;
    int32_t row = row_chosen(step);
    PlayStart again = step->session->kind == SESSION_DEMO ? PLAY_DEMO : PLAY_PEOPLE;
    step->cues->music.paused = true;
    if (row == PAUSE_RESUME)
        page_go_about(step, &play_page, (Topic){PLAY_RESUME}, NULL);
    else if (row == PAUSE_RESTART)
        page_go_about(step, &play_page, (Topic){again}, &STOCK.menu_accept);
    else if (row == PAUSE_MENU)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (row == PAUSE_QUIT)
        page_leave(step, EXIT_QUIT);
}

static void pause_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    Color ink = view->session->match.game->ink;
    Box card = pause_card(view);
    field_draw(view->canvas, view->session, scene);
    ui_card(scene, card, INK_LINE);
    ui_label(scene, ui_take_top(&card, FIXED(72)), ui_bold(UI_HEADING, ink, ALIGN_CENTRE),
             "Paused");
    list_draw(view->list, ink, scene);
}

const Page pause_page = {.name = "pause",
                         .uses = USES_SESSION,
                         .seats = SEATS_AS_SETUP,
                         .shows_field = true,
                         .takes_q = true,
                         .open = pause_open,
                         .lay_out = pause_lay_out,
                         .step = pause_step,
                         .draw = pause_draw};
