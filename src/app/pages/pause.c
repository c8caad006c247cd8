/* The pause in a game. */
#include "app/field.h"
#include "app/pages/all.h"
#include "app/pages/legend.h"
#include "engine/kit/seats.h"
#include "engine/showcase.h"

enum {
    LONG_RUN_TICKS = 60 * TICKS_PER_SECOND,
    ROWS_WIDTH = FIXED(310),
    SIDE_WIDTH = FIXED(330),
    ROWS_HEIGHT = FIXED(290),
    HEADLINE_HEIGHT = FIXED(52),
    HINTS_HEIGHT = FIXED(34),
    LOGO_HEIGHT = FIXED(96),
    STACKED_SIDE_HEIGHT = FIXED(340),
    STACKED_LEAST_WIDTH = FIXED(420),
};

enum {
    PAUSE_RESUME,
    PAUSE_RESTART,
    PAUSE_MODE,
    PAUSE_CONTROLS,
    PAUSE_VOLUME,
    PAUSE_MUSIC,
    PAUSE_MENU,
    PAUSE_QUIT
};

static const ListRow ROWS[] = {
    {PAUSE_RESUME, ROW_ACTION, "Resume", .icon = &app_icons_play},
    {PAUSE_RESTART, ROW_ACTION, "Restart", .icon = &app_icons_restart},
    {PAUSE_MODE, ROW_ACTION, "Change mode", .icon = &app_icons_modes},
    {PAUSE_CONTROLS, ROW_ACTION, "Controls", .section = "", .icon = &app_icons_pad},
    {PAUSE_VOLUME, ROW_CHOICE, "Volume", .icon = &app_icons_sound, .meter = true},
    {PAUSE_MUSIC, ROW_CHOICE, "Music", .icon = &app_icons_music, .meter = true},
    {PAUSE_MENU, ROW_ACTION, "Menu", .section = "", .icon = &app_icons_home},
    {PAUSE_QUIT, ROW_ACTION, "Quit Firmcade", .icon = &app_icons_leave},
};

typedef struct Places {
    Box card, headline, rows, hints, side;
} Places;

static Places places_of(const PageView *view) {
    Places places;
    bool wide = canvas_is_wide(view->canvas);
    Fixed most = view->canvas->content.w - 2 * UI_PADDING - (wide ? ROWS_WIDTH + UI_GAP : 0);
    Box legend = legend_place(view->mapper, view->session, LEGEND_FULL,
                              box(0, 0, most - 2 * UI_GAP, ROWS_HEIGHT));
    Fixed side_width = int_max(SIDE_WIDTH, legend.w + 2 * UI_GAP);
    Vec size = vec(ROWS_WIDTH + side_width + UI_GAP, HEADLINE_HEIGHT + ROWS_HEIGHT + HINTS_HEIGHT);
    if (!wide)
        size = vec(int_max(side_width, STACKED_LEAST_WIDTH), size.y + STACKED_SIDE_HEIGHT + UI_GAP);
    Box rest = field_card(view->canvas, view->session, size.x, size.y);
    places.card = box_inset(rest, -UI_PADDING);
    places.side =
        wide ? ui_take_right(&rest, side_width) : ui_take_bottom(&rest, STACKED_SIDE_HEIGHT);
    rest.w -= wide ? UI_GAP : 0;
    places.headline = ui_take_top(&rest, HEADLINE_HEIGHT);
    places.rows = ui_take_top(&rest, ROWS_HEIGHT);
    ui_take_top(&rest, FIXED(8));
    places.hints = ui_take_top(&rest, HINTS_HEIGHT - FIXED(8));
    return places;
}

/* In a party these rows read otherwise. */
static const char *const PARTY_LABELS[COUNT_OF(ROWS)] = {[PAUSE_RESTART] = "Restart round",
                                                         [PAUSE_MODE] = "Another game",
                                                         [PAUSE_MENU] = "End the party"};

static SettingId setting_of(int32_t row) {
    return row == PAUSE_MUSIC ? SETTING_MUSIC : SETTING_VOLUME;
}

static void pause_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    Places places = places_of(view);
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        ListRow row = ROWS[i];
        row.level = view->profile->settings.values[setting_of(i)];
        if (view->session->kind == SESSION_PARTY && PARTY_LABELS[row.id])
            row.label = PARTY_LABELS[row.id];
        Text value = list_add(list, row);
        if (row.meter)
            setting_describe(setting_of(i), row.level, &value);
    }
    list_place(list, places.rows, FIXED(36));
    if (list->selected == PAUSE_QUIT && view->mapper->last_gamepad < 0)
        hints_add(list, view->mapper, NAV_QUIT, "Quit");
    else if (list_selected_row(list)->meter)
        hints_add(list, view->mapper, BUTTON_LEFT | BUTTON_RIGHT, "Change");
    else
        hints_add(list, view->mapper, NAV_ACCEPT, "OK");
    hints_add(list, view->mapper, NAV_LEAVE, "Resume");
    hints_place(list, places.hints, ALIGN_CENTRE);
}

static void pause_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    step->cues->hush = true;
    step->list->selected = topic.subject == PAUSE_TO_QUIT ? PAUSE_QUIT : PAUSE_RESUME;
    session_pause(step->session);
}

static bool would_be_missed(const Session *session) {
    return session->run.open &&
           (session->match.ticks > LONG_RUN_TICKS || session->run.saved.state == SAVED_RUN_GOOD);
}

static int32_t step_rows(PageStep *step) {
    ListEvent event = page_step_list(step);
    if (!event.change)
        return event.id;
    SettingId id = setting_of(event.id);
    int32_t *value = &step->profile->settings.values[id];
    *value = setting_next(id, *value, event.change, step->machine);
    profile_keep_setting(step->profile, id);
    return NO_ROW;
}

static int32_t row_chosen(PageStep *step) {
    if (step->nav->pressed & NAV_LEAVE)
        return PAUSE_RESUME;
    if (!(step->nav->pressed & NAV_QUIT))
        return step_rows(step);
    if (step->list->selected == PAUSE_QUIT)
        return PAUSE_QUIT;
    step->list->selected = PAUSE_QUIT;
    cues_add(step->cues, &STOCK.menu_move);
    return NO_ROW;
}

/* Returns false for a row that works as in any game. */
static bool act_in_party(PageStep *step, int32_t row) {
    if (row == PAUSE_RESTART || row == PAUSE_MODE)
        page_go_about(step, &party_ready_page,
                      (Topic){row == PAUSE_MODE ? PARTY_REDRAW : PARTY_NEXT}, &STOCK.menu_accept);
    else if (row == PAUSE_MENU)
        page_visit(step, &party_end_page, (Topic){0}, &STOCK.menu_accept);
    else if (row == PAUSE_QUIT && !(step->nav->pressed & NAV_QUIT))
        page_visit(step, &leave_page, (Topic){EXIT_QUIT}, &STOCK.menu_accept);
    return step->move.kind != MOVE_NONE;
}

static void pause_step(void *state, PageStep *step) {
    (void)state;
    int32_t row = row_chosen(step);
    PlayStart again = step->session->kind == SESSION_DEMO ? PLAY_DEMO : PLAY_PEOPLE;
    /* The music goes on while its volume is being set. */
    step->cues->music = step->session->run.held_cues.music;
    step->cues->music.paused = step->list->selected != PAUSE_MUSIC;
    if (step->session->kind == SESSION_PARTY && act_in_party(step, row))
        return;
    if (row == PAUSE_RESUME)
        page_go_about(step, &play_page, (Topic){PLAY_RESUME}, NULL);
    else if (row == PAUSE_RESTART && would_be_missed(step->session))
        page_visit(step, &restart_page, (Topic){0}, &STOCK.menu_accept);
    else if (row == PAUSE_RESTART)
        page_go_about(step, &play_page, (Topic){again}, &STOCK.menu_accept);
    else if (row == PAUSE_MODE)
        page_go(step, &title_page, &STOCK.menu_accept);
    else if (row == PAUSE_CONTROLS)
        page_visit(step, &controls_page, (Topic){1}, &STOCK.menu_accept);
    else if (row == PAUSE_MENU)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (row == PAUSE_QUIT)
        page_leave(step, EXIT_QUIT);
}

static void draw_side(const PageView *view, Scene *scene, Box side) {
    const Game *game = session_game(view->session);
    const Setup *setup = &view->session->setup;
    const Mode *mode = &game->modes[setup->mode];
    PartyRound words = {mode->title, mode->about};
    if (setup->party_round)
        words = game->party_rounds[setup->party_round - 1];
    else if (view->session->day != NO_DATE)
        words.title = "Daily";
    ui_well(scene, side);
    side = box_inset(side, UI_GAP);
    showcase_logo(game, scene, box_inset(ui_take_top(&side, LOGO_HEIGHT), FIXED(4)));
    ui_label(scene, ui_take_top(&side, FIXED(24)), ui_bold(UI_BODY, INK_WHITE, ALIGN_CENTRE),
             words.title);
    ui_paragraph(scene, ui_take_top(&side, FIXED(36)), ui_plain(10, UI_SOFT, ALIGN_CENTRE),
                 words.goal);
    Box legend = legend_place(view->mapper, view->session, LEGEND_FULL, side);
    legend_draw(view->mapper, view->session, LEGEND_FULL, scene,
                box_around(box_centre(side), legend.w, legend.h));
}

static void draw_waiting(const PageView *view, Scene *scene, Box card) {
    char chars[40];
    int32_t seat = lineup_waiting(&view->mapper->lineup);
    if (seat == NO_SEAT)
        return;
    text_format(chars, sizeof chars, "Plug %s's gamepad back in",
                session_seat_name(view->session, seat));
    ui_tag(scene, vec(box_centre(card).x + ui_caption_width(chars) / 2, card.y), seat_ink(seat),
           chars);
}

static void pause_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    Color ink = view->session->match.game->ink;
    Places places = places_of(view);
    field_draw(view->canvas, view->session, scene);
    ui_card(scene, places.card, ink);
    places.headline.h -= FIXED(8);
    ui_title(scene, places.headline, ui_heavy(UI_HEADING, ink, ALIGN_CENTRE), "Paused");
    draw_waiting(view, scene, places.card);
    list_draw(view->list, ink, scene);
    draw_side(view, scene, places.side);
}

const Page pause_page = {.name = "pause",
                         .uses = USES_SESSION | USES_PROFILE,
                         .seats = SEATS_AS_SETUP,
                         .shows_field = true,
                         .takes_q = true,
                         .open = pause_open,
                         .lay_out = pause_lay_out,
                         .step = pause_step,
                         .draw = pause_draw};
