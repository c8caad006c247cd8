/* Adds Firmcade or one game to the firmware's boot menu, or takes all of ours out. */
#include "app/state.h"

enum { ROW_TARGET, ROW_ADD, ROW_REMOVE };
enum { EXPLANATION_HEIGHT = FIXED(110) };

static void entries_open(App *app) {
    app->entry_game = NO_GAME;
    app->selected[PAGE_ENTRIES] = ROW_TARGET;
}

static void entries_lay_out(App *app) {
    Text target = list_add(&app->list, (ListRow){ROW_TARGET, ROW_CHOICE, "The entry opens"});
    text_add(&target, "%s",
             app->entry_game == NO_GAME ? "The menu" : games_at(app->entry_game)->title);
    list_add(&app->list, (ListRow){ROW_ADD, ROW_ACTION, "Add the entry",
                                   "Adding the same one twice makes only one."});
    list_add(&app->list, (ListRow){ROW_REMOVE, ROW_ACTION, "Remove all Firmcade entries",
                                   "No other entry is touched.", ""});
    Box body = app_body(app);
    ui_take_top(&body, EXPLANATION_HEIGHT);
    list_place(&app->list, body, FIXED(40));
    app_hint_rows(app, "OK");
    app_hint(app, NAV_LEAVE, "Back");
}

static void entries_step(App *app) {
    if (app_leaves_for(app, PAGE_SETTINGS))
        return;
    ListEvent event = app_step_list(app);
    if (event.id == ROW_TARGET) {
        int32_t next = app->entry_game - NO_GAME + (event.change ? event.change : 1);
        app->entry_game = int_wrap(next, games_count() + 1) + NO_GAME;
    } else if (event.id != NO_ROW) {
        notices_dismiss(&app->notices);
        app->now.requests->entry = event.id == ROW_ADD ? ENTRY_ADD : ENTRY_REMOVE_ALL;
        app->now.requests->entry_game = app->entry_game;
        cues_add(app->now.cues, &STOCK.menu_accept);
    }
}

static void entries_draw(const App *app, Scene *scene) {
    app_draw_list_page(app, scene, "Boot entries");
    ui_paragraph(
        scene, box_inset(app_body(app), UI_PADDING), ui_plain(UI_BODY, INK_MUTED, ALIGN_LEFT),
        "An entry puts Firmcade in the firmware's boot menu, which most PCs open with F12, "
        "F11, F8 or Esc. It goes last, so this PC still starts as it does now.");
}

const Page entries_page = {.name = "entries",
                           .open = entries_open,
                           .lay_out = entries_lay_out,
                           .step = entries_step,
                           .draw = entries_draw};
