/* Adds Firmcade or one game to the firmware's boot menu, or takes all of ours out. */
#include "app/pages/all.h"

enum { ROW_TARGET, ROW_ADD, ROW_REMOVE };
enum { EXPLANATION_HEIGHT = FIXED(110) };

typedef struct Entries {
    int32_t game; /* What a new entry opens, as in LaunchOptions. */
} Entries;

static void entries_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    Entries *entries = state;
    entries->game = NO_GAME;
    step->list->selected = ROW_TARGET;
}

static void entries_lay_out(const void *state, const PageView *view, List *list) {
    const Entries *entries = state;
    Text target = list_add(list, (ListRow){ROW_TARGET, ROW_CHOICE, "The entry opens"});
    text_add(&target, "%s",
             entries->game == NO_GAME ? "The menu" : option_game(entries->game)->title);
    list_add(list, (ListRow){ROW_ADD, ROW_ACTION, "Add the entry",
                             "Adding the same one twice makes only one."});
    list_add(list, (ListRow){ROW_REMOVE, ROW_ACTION, "Remove all Firmcade entries",
                             "No other entry is touched.", ""});
    Box body = canvas_body(view->canvas);
    ui_take_top(&body, EXPLANATION_HEIGHT);
    list_place(list, body, FIXED(40));
    page_hint_rows(view, list, "OK");
    page_hint(view, list, NAV_LEAVE, "Back");
}

static void entries_step(void *state, PageStep *step) {
    Entries *entries = state;
    if (page_backs_out(step))
        return;
    ListEvent event = page_step_list(step);
    if (event.id == ROW_TARGET) {
        int32_t next = entries->game - PARTY_GAME + (event.change ? event.change : 1);
        entries->game = int_wrap(next, games_count() - PARTY_GAME) + PARTY_GAME;
    } else if (event.id != NO_ROW) {
        notices_dismiss(step->notices);
        step->requests->entry = event.id == ROW_ADD ? ENTRY_ADD : ENTRY_REMOVE_ALL;
        step->requests->entry_game = entries->game;
        cues_add(step->cues, &STOCK.menu_accept);
    }
}

static void entries_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    page_draw_list(view, scene, "Boot entries");
    ui_paragraph(
        scene, box_inset(canvas_body(view->canvas), UI_PADDING),
        ui_plain(UI_BODY, INK_MUTED, ALIGN_LEFT),
        "An entry puts Firmcade in the firmware's boot menu, which most PCs open with F12, "
        "F11, F8 or Esc. It goes last, so this PC still starts as it does now.");
}

const Page entries_page = {.name = "entries",
                           .uses = USES_REQUESTS,
                           .state_size = sizeof(Entries),
                           .open = entries_open,
                           .lay_out = entries_lay_out,
                           .step = entries_step,
                           .draw = entries_draw};
