/* The fine tuning behind a title card: the difficulty, and the game's own options. */
#include "app/pages/all.h"
#include "app/session.h"
#include "app/views/poster.h"

enum { PANEL_WIDTH = FIXED(480), ROW_HEIGHT = FIXED(44) };

static void tuning_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    step->list->selected = 0;
}

static void tuning_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    const Game *game = session_game(view->session);
    const Setup *setup = &view->session->setup;
    for (int32_t row = PICK_DIFFICULTY; row < PICK_COUNT; row++) {
        int32_t choices = pick_choice_count(game, setup, row);
        if (choices == 0)
            continue;
        bool locked = choices < pick_all_choices(game, row);
        Text value = list_add(list, (ListRow){.id = row,
                                              .kind = choices > 1 ? ROW_CHOICE : ROW_FIXED,
                                              .label = pick_title(game, row),
                                              .icon = locked ? &app_icons_lock : &app_icons_sliders,
                                              .help = locked ? "Play on to open more." : NULL});
        text_add(&value, "%s", pick_choice_title(game, row, pick_in_setup(setup, row)));
    }
    Box body = box_inset(canvas_body(view->canvas), LIST_PANEL_MARGIN);
    list_place(list, ui_take_left(&body, PANEL_WIDTH), ROW_HEIGHT);
    page_hint_rows(view, list, NULL);
    page_hint(view, list, NAV_LEAVE, "Back");
}

static void tuning_step(void *state, PageStep *step) {
    (void)state;
    ListEvent event = page_step_list(step);
    if (page_backs_out(step) || event.id == NO_ROW)
        return;
    if (list_selected_row(step->list)->kind == ROW_FIXED) {
        cues_add(step->cues, &STOCK.menu_refuse);
        return;
    }
    if (!event.change)
        cues_add(step->cues, &STOCK.menu_change);
    session_change_pick(step->session, event.id, event.change ? event.change : 1);
}

static void tuning_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    poster_draw(session_game(view->session), scene);
    page_draw_list(view, scene, "Options");
}

const Page tuning_page = {.name = "options",
                          .uses = USES_SESSION,
                          .own_backdrop = true,
                          .open = tuning_open,
                          .lay_out = tuning_lay_out,
                          .step = tuning_step,
                          .draw = tuning_draw};
