/* The fine tuning behind a title card: the difficulty, and the game's own options. */
#include "app/pages/all.h"
#include "app/session.h"
#include "app/views/monitor.h"
#include "app/views/poster.h"

enum { PANEL_MOST_WIDTH = FIXED(552), ROW_HEIGHT = FIXED(46), LOGO_HEIGHT = FIXED(120) };

enum { CHIPS_ACROSS = 3, CHIP_HEIGHT = FIXED(38), CHIP_GAP = FIXED(8) };

typedef struct Places {
    Box rows, monitor, logo;
} Places;

static Places places_of(const Canvas *canvas) {
    Box rest = canvas_body(canvas), side;
    if (canvas_is_wide(canvas)) {
        side = ui_take_right(&rest, MONITOR_WIDTH);
        rest.w = int_min(rest.w - UI_GAP, PANEL_MOST_WIDTH);
    } else {
        side = ui_take_bottom(&rest, MONITOR_HEIGHT + LOGO_HEIGHT + UI_GAP);
        side = box_around(box_centre(side), MONITOR_WIDTH, side.h);
    }
    Box monitor = ui_take_top(&side, MONITOR_HEIGHT);
    ui_take_top(&side, UI_GAP);
    return (Places){box_inset(rest, LIST_PANEL_MARGIN), monitor, ui_take_top(&side, LOGO_HEIGHT)};
}

static void tuning_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    step->list->selected = 0;
}

static int32_t open_count(const Game *game, const Setup *setup, int32_t row) {
    int32_t count = 0;
    for (int32_t choice = 0; choice < pick_choice_count(game, setup, row); choice++)
        count += pick_is_open(game, setup, row, choice);
    return count;
}

/* Appends what would open the row's next choice, and returns whether one is locked. */
static bool describe_lock(const Game *game, const Setup *setup, int32_t row, Text *text) {
    int32_t count = pick_choice_count(game, setup, row), nearest = 0, fewest = 0;
    for (int32_t choice = 0; choice < count; choice++) {
        int32_t medals = pick_medals_short(game, setup, row, choice);
        if (medals > 0 && (fewest == 0 || medals < fewest)) {
            fewest = medals;
            nearest = choice;
        }
    }
    if (fewest > 0)
        text_add(text, "%d more %s %s.", fewest, fewest == 1 ? "medal unlocks" : "medals unlock",
                 pick_choice_title(game, row, nearest));
    else if (row >= PICK_OPTION && count < pick_all_choices(game, row))
        text_add(text, "Play on to open more.");
    return text->length > 0;
}

static void add_pick(const Game *game, const Setup *setup, int32_t pick, List *list) {
    char chars[sizeof list->help];
    Text lock = TEXT_IN(chars);
    ListRow row = {pick, open_count(game, setup, pick) > 1 ? ROW_CHOICE : ROW_FIXED,
                   pick_title(game, pick), .icon = &app_icons_sliders};
    if (pick == PICK_BOTS) {
        row.icon = &app_icons_bot;
        row.help = "The computer takes this many of the empty seats.";
    } else if (describe_lock(game, setup, pick, &lock)) {
        row.icon = row.kind == ROW_FIXED ? &app_icons_lock : row.icon;
        if (list->count == list->selected)
            row.help = text_format(list->help, sizeof list->help, "%s", chars);
    } else if (pick == PICK_DIFFICULTY) {
        row.help = "Each difficulty has its own best scores.";
    }
    Text value = list_add(list, row);
    text_add(&value, "%s", pick_choice_title(game, pick, pick_in_setup(setup, pick)));
}

static void tuning_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    const Game *game = session_game(view->session);
    for (int32_t pick = PICK_DIFFICULTY; pick < PICK_COUNT; pick++)
        if (pick_choice_count(game, &view->session->setup, pick) > 0)
            add_pick(game, &view->session->setup, pick, list);
    list_place(list, places_of(view->canvas).rows, ROW_HEIGHT);
    page_hint_rows(view, list, NULL);
    page_hint(view, list, NAV_LEAVE, "Back");
}

static Box chip_place(const PageView *view, int32_t choice) {
    Box last = view->list->rows[view->list->count - 1].place;
    Box line = box_inset(last, -LIST_PANEL_MARGIN);
    line.y += line.h + UI_GAP + choice / CHIPS_ACROSS * (CHIP_HEIGHT + CHIP_GAP);
    line.h = CHIP_HEIGHT;
    return ui_column(line, choice % CHIPS_ACROSS, CHIPS_ACROSS, CHIP_GAP);
}

/* All the choices of the selected row lie under the list, where there is room for them. */
static int32_t chip_count(const PageView *view) {
    int32_t pick = list_selected_row(view->list)->id;
    int32_t count = pick_all_choices(session_game(view->session), pick);
    Box room = places_of(view->canvas).rows;
    bool fit = chip_place(view, count - 1).y + CHIP_HEIGHT <= room.y + room.h;
    return fit && pick != PICK_BOTS ? count : 0;
}

static bool may_pick(const Session *session, int32_t pick, int32_t choice) {
    const Game *game = session_game(session);
    return choice < pick_choice_count(game, &session->setup, pick) &&
           pick_is_open(game, &session->setup, pick, choice);
}

static void click_chips(PageStep *step) {
    int32_t pick = list_selected_row(step->list)->id;
    for (int32_t choice = 0; choice < chip_count(&step->view); choice++) {
        if (!box_contains(chip_place(&step->view, choice), step->nav->cursor))
            continue;
        bool open = may_pick(step->session, pick, choice);
        cues_add(step->cues, open ? &STOCK.menu_change : &STOCK.menu_refuse);
        if (open)
            session_pick(step->session, pick, choice);
    }
}

static void tuning_step(void *state, PageStep *step) {
    (void)state;
    ListEvent event = page_step_list(step);
    monitor_step(step);
    if (step->nav->clicked)
        click_chips(step);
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

static void draw_choice(const Session *session, int32_t pick, int32_t choice, Scene *scene,
                        Box chip) {
    const Game *game = session_game(session);
    const Setup *setup = &session->setup;
    bool picked = choice == pick_in_setup(setup, pick);
    bool open = may_pick(session, pick, choice);
    ui_plate(scene, chip, false);
    if (picked)
        scene_frame(scene, chip, UI_RADIUS, FIXED(2), game->ink);
    chip = box_inset(chip, FIXED(6));
    if (picked || !open)
        ui_icon(scene, picked ? &app_icons_play : &app_icons_lock,
                box_centre(ui_take_left(&chip, FIXED(18))), FIXED(14),
                picked ? game->ink : INK_MUTED);
    ui_label(scene, chip, ui_bold(UI_SMALL, open ? INK_WHITE : INK_MUTED, ALIGN_CENTRE),
             pick_choice_title(game, pick, choice));
}

static void tuning_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    Places places = places_of(view->canvas);
    poster_draw(session_game(view->session), scene);
    poster_draw_logo(session_game(view->session), scene, places.logo);
    monitor_draw(view->session, session_game(view->session)->modes[view->session->setup.mode].title,
                 scene, places.monitor);
    page_draw_list(view, scene, "Options");
    for (int32_t choice = 0; choice < chip_count(view); choice++)
        draw_choice(view->session, list_selected_row(view->list)->id, choice, scene,
                    chip_place(view, choice));
}

const Page tuning_page = {.name = "options",
                          .uses = USES_SESSION,
                          .seats = SEATS_AS_SETUP,
                          .own_backdrop = true,
                          .open = tuning_open,
                          .lay_out = tuning_lay_out,
                          .step = tuning_step,
                          .draw = tuning_draw};
