/* The first screen: the games, a preview of the one selected, and the ways on and out. */
#include "app/pages/all.h"
#include "app/session.h"

enum {
    ROW_SETTINGS = GAMES_MAX,
    ROW_EXIT, /* Plus an Exit. */
    PREVIEW_TICKS = 45 * TICKS_PER_SECOND,
    /* A slow display pays for every pixel that the preview changes. */
    PREVIEW_WIDTH = FIXED(384),
    PREVIEW_HEIGHT = FIXED(288),
    WORDS_HEIGHT = FIXED(118),
    LIST_WIDTH = FIXED(290),
    GAP = FIXED(22),
};

typedef struct Menu {
    bool has_setup;
} Menu;

static Box card_place(const PageView *view) {
    Box body = canvas_body(view->canvas);
    ui_take_top(&body, FIXED(8));
    if (!canvas_is_wide(view->canvas))
        return ui_take_top(&body, FIXED(340));
    ui_take_left(&body, LIST_WIDTH + GAP + (body.w - FIXED(752)) / 4);
    return body;
}

static Box list_area(const PageView *view) {
    Box body = canvas_body(view->canvas), card = card_place(view);
    if (canvas_is_wide(view->canvas))
        return box(body.x, card.y, card.x - GAP - body.x, card.h);
    ui_take_top(&body, card.h + FIXED(20));
    return body;
}

static void menu_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    step->list->selected = step->session->game_index;
    session_begin(step->session, step->session->game_index, SESSION_PREVIEW);
}

static void add_exit(List *list, Exit exit, const char *label, const char *help) {
    list_add(list, (ListRow){.id = ROW_EXIT + (int32_t)exit, .label = label, .help = help});
}

static void menu_lay_out(const void *state, const PageView *view, List *list) {
    const Menu *menu = state;
    for (int32_t index = 0; index < games_count(); index++) {
        const Game *game = games_at(index);
        list_add(list, (ListRow){.id = index, .label = game->title, .aside = game->id});
    }
    list_add(list, (ListRow){.id = ROW_SETTINGS,
                             .label = "Settings",
                             .section = "",
                             .help = "Sound, display, controls and boot entries."});
    add_exit(list, EXIT_CONTINUE_BOOT, "Continue booting",
             "Leave Firmcade and start whatever this PC boots next.");
    add_exit(list, EXIT_RESTART, "Restart the PC", "Start this PC again from the beginning.");
    add_exit(list, EXIT_POWER_OFF, "Power off", "Turn this PC off.");
    if (menu->has_setup)
        add_exit(list, EXIT_FIRMWARE_SETUP, "Firmware setup",
                 "Restart into the firmware's own settings.");
    list_place(list, list_area(view), FIXED(30));
    page_hint_rows(view, list, list_selected_row(view->list)->id >= ROW_EXIT ? "OK" : "Open");
    if (view->mapper->last_gamepad < 0)
        page_hint(view, list, NAV_QUIT, "Quit");
}

/* The preview waits until its last frame has been sent, so the menu never queues behind it. */
static bool preview_may_move(const PageStep *step) {
    return !step->attention->dimmed && !step->machine->behind;
}

static void menu_step(void *state, PageStep *step) {
    Menu *menu = state;
    Session *session = step->session;
    menu->has_setup = step->machine->has_setup;
    int32_t id = page_step_list(step).id, selected = step->list->selected;
    int32_t game = selected < games_count() ? selected : session->game_index;
    if (game != session->game_index || session->match.status.over ||
        session->match.ticks > PREVIEW_TICKS)
        session_begin(session, game, SESSION_PREVIEW);
    else if (preview_may_move(step))
        session_step_unattended(session);
    if (id == ROW_EXIT + EXIT_CONTINUE_BOOT)
        page_leave(step, EXIT_CONTINUE_BOOT);
    else if (id >= ROW_EXIT)
        page_visit(step, &leave_page, (Topic){id - ROW_EXIT}, &STOCK.menu_accept);
    else if (id == ROW_SETTINGS)
        page_visit(step, &settings_page, (Topic){0}, &STOCK.menu_accept);
    else if (id != NO_ROW)
        page_go(step, &title_page, &STOCK.menu_accept);
}

static void draw_result(const Result *result, Scene *scene, Vec at) {
    char chars[64];
    Text text = TEXT_IN(chars);
    text_add(&text, "%s  ", result->game->title);
    for (int player = 0; player < result->score_count; player++) {
        text_add(&text, "%s", player ? " / " : "");
        score_describe(result->score[player], result->timed, &text);
    }
    ui_caption(scene, at, ALIGN_RIGHT, INK_MUTED, "Final score");
    ui_label(scene, box(at.x - FIXED(270), at.y + FIXED(10), FIXED(270), FIXED(24)),
             ui_bold(UI_LARGE, result->game->ink, ALIGN_RIGHT), chars);
}

static void draw_best(const ScoreTable *scores, Scene *scene, Box line) {
    char chars[48];
    Text text = TEXT_IN(chars);
    const Score *best = &scores->places[0];
    if (scores->count > 0) {
        score_describe(best->value, scores->timed, &text);
        text_add(&text, "%s  %s", best->slowed ? "*" : "", best->initials.letters);
    } else {
        text_add(&text, "none yet");
    }
    TextStyle style = ui_plain(UI_SMALL, scores->count ? INK_YELLOW : INK_MUTED, ALIGN_RIGHT);
    Vec at = vec(line.x + line.w, ui_middle(line));
    scene_text(scene, at, style, chars);
    at.x -= scene_text_width(style, chars) + FIXED(10);
    ui_caption(scene, at, ALIGN_RIGHT, INK_MUTED, "Best");
}

static void draw_facts(const Game *game, Scene *scene, Box line) {
    char chars[40];
    Text text = TEXT_IN(chars);
    int32_t modes = game_mode_count(game), players = 1;
    for (int32_t mode = 0; mode < modes; mode++)
        players = int_max(players, game->modes[mode].max_players);
    text_add(&text, "%s", players > 1 ? "1 or 2 players" : "1 player");
    if (modes > 1)
        text_add(&text, " " GLYPH_DOT " %d modes", modes);
    ui_caption(scene, vec(line.x, ui_middle(line)), ALIGN_LEFT, INK_MUTED, chars);
}

/* The card is only an outline: filling it would send most of the screen. */
static void draw_card(const PageView *view, Scene *scene) {
    const Game *game = session_game(view->session);
    Box card = card_place(view);
    scene_frame(scene, card, 2 * UI_RADIUS, FIXED_RATIO(3, 2), INK_LINE);
    Box stage = box_inset(ui_take_top(&card, card.h - WORDS_HEIGHT), UI_PADDING);
    stage = box_around(box_centre(stage), int_min(stage.w, PREVIEW_WIDTH),
                       int_min(stage.h, PREVIEW_HEIGHT));
    scene_push_window(scene, stage);
    match_draw(&view->session->match, scene, stage);
    scene_pop(scene);
    scene_rect(scene, ui_take_top(&card, FIXED(1)), INK_LINE);
    Box words = box(card.x + FIXED(20), card.y + FIXED(8), card.w - FIXED(40), card.h);
    ui_label(scene, ui_take_top(&words, FIXED(42)), ui_bold(22, game->ink, ALIGN_LEFT),
             game->title);
    ui_label(scene, ui_take_top(&words, FIXED(26)), ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT),
             game->goal);
    Box last_line = ui_take_top(&words, FIXED(32));
    draw_facts(game, scene, last_line);
    draw_best(&view->session->scores, scene, last_line);
}

static void menu_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    Box content = view->canvas->content;
    Vec corner = vec(content.x + content.w, content.y + FIXED(12));
    ui_wordmark(scene, vec(content.x, content.y + FIXED(6)), FIXED(38));
    if (view->session->result.game)
        draw_result(&view->session->result, scene, corner);
    else
        ui_caption(scene, vec(corner.x, corner.y + FIXED(13)), ALIGN_RIGHT, INK_MUTED,
                   "Play before you boot");
    list_draw(view->list, UI_ACCENT, scene);
    page_draw_help(view, scene);
    draw_card(view, scene);
}

const Page menu_page = {.name = "menu",
                        .uses = USES_SESSION,
                        .at_rest = true,
                        .state_size = sizeof(Menu),
                        .open = menu_open,
                        .lay_out = menu_lay_out,
                        .step = menu_step,
                        .draw = menu_draw};
