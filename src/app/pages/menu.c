/* The first screen: the shelf of games, the selected one at play, and the ways on and out. */
#include "app/pages/all.h"
#include "app/session.h"
#include "app/views/poster.h"
#include "app/views/shelf.h"

enum {
    ROW_DOOR = GAMES_MAX, /* Plus an index into DOORS. */
    PREVIEW_TICKS = 45 * TICKS_PER_SECOND,
    /* A slow display pays for every pixel that the preview changes. */
    PREVIEW_WIDTH = FIXED(384),
    PREVIEW_HEIGHT = FIXED(216),
    BEZEL = FIXED(7),
    CHIN_HEIGHT = FIXED(20),
    WORDMARK_HEIGHT = FIXED(44),
    DOOR_WIDTH = FIXED(132),
    DOOR_HEIGHT = FIXED(36),
    FACTS_WIDTH = FIXED(336),
    FACTS_HEIGHT = FIXED(140),
};

typedef struct Menu {
    int32_t first; /* On the shelf. */
} Menu;

typedef struct Places {
    Box doors, help, logo, facts, monitor;
    Shelf shelf;
} Places;

static const struct {
    const char *label, *help;
    const Picture *icon;
    const Page *page;
} DOORS[] = {
    {"Settings", "Sound, display, controls and boot entries.", &app_icons_gear, &settings_page},
    {"This PC", "Continue booting, restart or power off.", &app_icons_power, &pc_page},
};

static Places places_of(const Menu *menu, const Canvas *canvas) {
    Places places;
    Box rest = canvas->content;
    Vec monitor = vec(PREVIEW_WIDTH + 2 * BEZEL, PREVIEW_HEIGHT + 2 * BEZEL + CHIN_HEIGHT);
    ui_take_bottom(&rest, canvas_hints_strip(canvas).h);
    Box shelf = ui_take_bottom(&rest, SHELF_HEIGHT);
    places.shelf = (Shelf){box(0, shelf.y, canvas->size.x, shelf.h), menu->first};
    Box top = ui_take_top(&rest, WORDMARK_HEIGHT);
    if (canvas_is_wide(canvas)) {
        places.doors =
            ui_take_right(&top, int_min(top.w - FIXED(256), COUNT_OF(DOORS) * DOOR_WIDTH));
        places.doors.h = DOOR_HEIGHT;
        places.help = box(top.x, top.y + DOOR_HEIGHT, rest.w, FIXED(26));
        rest = box(rest.x, rest.y + FIXED(18), rest.w, monitor.y);
        places.monitor = ui_take_right(&rest, monitor.x);
        rest.w = FACTS_WIDTH;
    } else {
        ui_take_top(&rest, UI_GAP / 2);
        places.doors = ui_take_top(&rest, DOOR_HEIGHT);
        places.help = ui_take_top(&rest, FIXED(26));
        places.monitor =
            box_around(box_centre(ui_take_top(&rest, monitor.y)), monitor.x, monitor.y);
        rest = box_around(box_centre(rest), monitor.x, rest.h - UI_GAP);
    }
    places.facts = ui_take_bottom(&rest, FACTS_HEIGHT);
    places.logo = box_inset(rest, FIXED(4));
    return places;
}

static void scroll_to_game(Menu *menu, const PageStep *step) {
    menu->first =
        shelf_scrolled_to(places_of(menu, step->view.canvas).shelf, step->session->game_index);
}

static void menu_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    step->list->selected = step->session->game_index;
    session_begin(step->session, step->session->game_index, SESSION_PREVIEW);
    scroll_to_game(state, step);
}

static void menu_lay_out(const void *state, const PageView *view, List *list) {
    Places places = places_of(state, view->canvas);
    for (int32_t index = 0; index < games_count(); index++)
        list_add(list, (ListRow){.id = index,
                                 .kind = ROW_TILE,
                                 .label = games_at(index)->title,
                                 .look = LOOK_OWN,
                                 .out_of_reach = !shelf_shows(places.shelf, index),
                                 .place = shelf_cover_place(places.shelf, index, false)});
    for (int32_t door = 0; door < COUNT_OF(DOORS); door++)
        list_add(list,
                 (ListRow){.id = ROW_DOOR + door,
                           .kind = ROW_TILE,
                           .label = DOORS[door].label,
                           .help = DOORS[door].help,
                           .icon = DOORS[door].icon,
                           .look = LOOK_BUTTON,
                           .place = ui_column(places.doors, door, COUNT_OF(DOORS), FIXED(8))});
    page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Choose");
    page_hint(view, list, NAV_ACCEPT, "Open");
    if (view->mapper->last_gamepad < 0)
        page_hint(view, list, NAV_QUIT, "Quit");
}

/* The preview waits until its last frame has been sent, so the menu never queues behind it. */
static bool preview_may_move(const PageStep *step) {
    return !step->attention->dimmed && !step->machine->behind;
}

/* Coming back to the shelf by a key finds the game that was left there. */
static int32_t step_selection(const Menu *menu, PageStep *step) {
    const Nav *nav = step->nav;
    int32_t *selected = &step->list->selected;
    bool was_on_shelf = *selected < games_count();
    int32_t id = page_step_list(step).id;
    int32_t peeping = shelf_peeping_at(places_of(menu, step->view.canvas).shelf, nav->cursor);
    if (nav->clicked && peeping >= 0) {
        *selected = peeping;
        cues_add(step->cues, &STOCK.menu_move);
    } else if (!was_on_shelf && *selected < games_count() && nav->pressed & BUTTON_DOWN) {
        *selected = step->session->game_index;
    }
    return id;
}

static void menu_step(void *state, PageStep *step) {
    Session *session = step->session;
    int32_t id = step_selection(state, step), selected = step->list->selected;
    int32_t game = selected < games_count() ? selected : session->game_index;
    if (game != session->game_index || session->match.status.over ||
        session->match.ticks > PREVIEW_TICKS)
        session_begin(session, game, SESSION_PREVIEW);
    else if (preview_may_move(step))
        session_step_unattended(session);
    scroll_to_game(state, step);
    if (id >= ROW_DOOR)
        page_visit(step, DOORS[id - ROW_DOOR].page, (Topic){0}, &STOCK.menu_accept);
    else if (id != NO_ROW)
        page_go(step, &title_page, &STOCK.menu_accept);
}

static void draw_monitor(const Session *session, Scene *scene, Box monitor) {
    const Game *game = session_game(session);
    Box stage = box_inset(monitor, BEZEL);
    Box chin = ui_take_bottom(&stage, CHIN_HEIGHT);
    Fixed middle = ui_middle(chin) + BEZEL / 2;
    scene_push_still(scene);
    ui_card(scene, monitor, UI_ACCENT);
    scene_rect(scene, stage, INK_BACKGROUND);
    scene_pop(scene);
    scene_push_window(scene, stage);
    match_draw(&session->match, scene, stage);
    scene_pop(scene);
    scene_disc(scene, vec(chin.x + FIXED(9), middle), FIXED(3), INK_GREEN);
    scene_text(scene, vec(chin.x + FIXED(20), middle), ui_bold(10, INK_WHITE, ALIGN_LEFT),
               game->title);
    ui_caption(scene, vec(chin.x + chin.w - FIXED(4), middle), ALIGN_RIGHT, INK_MUTED,
               game->modes[session->setup.mode].title);
}

static void draw_fact(Scene *scene, Box place, const Picture *icon, Color ink, const char *words) {
    ui_icon(scene, icon, vec(place.x + FIXED(8), ui_middle(place)), FIXED(16), ink);
    ui_take_left(&place, FIXED(24));
    ui_label(scene, place, ui_plain(UI_SMALL, UI_SOFT, ALIGN_LEFT), words);
}

static void draw_seats_and_modes(const Game *game, Scene *scene, Box line) {
    char chars[24];
    int32_t modes = game_mode_count(game), players = 1;
    for (int32_t mode = 0; mode < modes; mode++)
        players = int_max(players, game->modes[mode].max_players);
    draw_fact(scene, ui_take_left(&line, FIXED(122)), &app_icons_party, game->ink,
              players > 1 ? text_format(chars, sizeof chars, "1-%d players", players) : "1 player");
    draw_fact(scene, line, &app_icons_modes, game->ink,
              text_format(chars, sizeof chars, modes > 1 ? "%d modes" : "%d mode", modes));
}

static void draw_reading(Scene *scene, Box line, Align align, const char *label, Color ink,
                         const char *value) {
    Fixed x = line.x + line.w / 2 * (int32_t)align;
    ui_caption(scene, vec(x, ui_middle(ui_take_top(&line, FIXED(14)))), align, INK_MUTED, label);
    ui_label(scene, line, ui_bold(UI_BODY, ink, align), value);
}

static void draw_scores(const Session *session, Scene *scene, Box line) {
    char chars[64];
    const Result *result = &session->result;
    const ScoreTable *scores = &session->scores;
    Text text = TEXT_IN(chars);
    if (scores->count > 0) {
        const Score *best = &scores->places[0];
        score_describe(best->value, scores->timed, &text);
        text_add(&text, "%s  %s", best->slowed ? "*" : "", best->initials.letters);
        draw_reading(scene, ui_column(line, 0, 2, UI_GAP), ALIGN_LEFT, "Best", INK_YELLOW, chars);
    }
    if (!result->game || result->game->id != session_game(session)->id)
        return;
    text = TEXT_IN(chars);
    for (int player = 0; player < result->score_count; player++) {
        text_add(&text, "%s", player ? " / " : "");
        score_describe(result->score[player], result->timed, &text);
    }
    draw_reading(scene, ui_column(line, 1, 2, UI_GAP), ALIGN_RIGHT, "Final score", INK_WHITE,
                 chars);
}

static void draw_facts(const Session *session, Scene *scene, Box place) {
    const Game *game = session_game(session);
    ui_panel(scene, place);
    place = box_around(box_centre(place), place.w - 2 * UI_PADDING, place.h - FIXED(16));
    ui_paragraph(scene, ui_take_top(&place, FIXED(48)), ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT),
                 game->goal);
    draw_seats_and_modes(game, scene, ui_take_top(&place, FIXED(30)));
    draw_scores(session, scene, ui_take_bottom(&place, FIXED(38)));
}

static void menu_draw(const void *state, const PageView *view, Scene *scene) {
    Places places = places_of(state, view->canvas);
    const Session *session = view->session;
    const List *list = view->list;
    Box content = view->canvas->content;
    ui_wordmark(scene, vec(content.x, content.y - FIXED(4)), WORDMARK_HEIGHT);
    shelf_draw(places.shelf, session->game_index, scene);
    poster_draw_logo(session_game(session), scene, places.logo);
    draw_facts(session, scene, places.facts);
    draw_monitor(session, scene, places.monitor);
    list_draw(list, UI_ACCENT, scene);
    if (list->selected < games_count())
        ui_focus(scene, shelf_cover_place(places.shelf, list->selected, true), list->age);
    else
        ui_label(scene, places.help, ui_plain(UI_SMALL, INK_WHITE, ALIGN_RIGHT),
                 list_selected_row(list)->help);
}

const Page menu_page = {.name = "menu",
                        .uses = USES_SESSION,
                        .shows_sun = true,
                        .at_rest = true,
                        .state_size = sizeof(Menu),
                        .open = menu_open,
                        .lay_out = menu_lay_out,
                        .step = menu_step,
                        .draw = menu_draw};
