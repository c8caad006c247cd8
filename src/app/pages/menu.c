/* The first screen: the shelf of games, the selected one at play, and the ways on and out. */
#include "app/pages/all.h"
#include "app/standing.h"
#include "app/views/monitor.h"
#include "app/views/poster.h"
#include "app/views/shelf.h"

enum {
    ROW_CONTINUE = GAMES_MAX,
    ROW_DOOR, /* Plus an index into DOORS. */
    WORDMARK_HEIGHT = FIXED(44),
    DOOR_WIDTH = FIXED(132),
    DOOR_HEIGHT = FIXED(36),
    FACTS_WIDTH = FIXED(336),
    FACTS_HEIGHT = FIXED(146),
    LAST_LINE_HEIGHT = FIXED(38),
    CONTINUE_WIDTH = FIXED(206),
};

typedef struct Menu {
    int32_t first;      /* On the shelf. */
    bool preview_waits; /* At the start, until the rest of the page is up. */
    MedalTally medals[GAMES_MAX];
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
    {"Party", "A cup across the games, for two to four.", &app_icons_party, &party_page},
    {"Trophies", "The medals that you have won, and those still to win.", &app_icons_trophy,
     &trophies_page},
    {"Settings", "Sound, display, controls and boot entries.", &app_icons_gear, &settings_page},
    {"This PC", "Continue booting, restart or power off.", &app_icons_power, &pc_page},
};

static Places places_of(const Menu *menu, const Canvas *canvas) {
    Places places;
    Box rest = canvas->content;
    ui_take_bottom(&rest, canvas_hints_strip(canvas).h);
    Box shelf = ui_take_bottom(&rest, SHELF_HEIGHT);
    places.shelf = (Shelf){box(0, shelf.y, canvas->size.x, shelf.h), menu->first};
    Box top = ui_take_top(&rest, WORDMARK_HEIGHT);
    if (canvas_is_wide(canvas)) {
        places.doors =
            ui_take_right(&top, int_min(top.w - FIXED(256), COUNT_OF(DOORS) * DOOR_WIDTH));
        places.doors.h = DOOR_HEIGHT;
        places.help = box(top.x, top.y + DOOR_HEIGHT, rest.w, FIXED(26));
        rest = box(rest.x, rest.y + FIXED(18), rest.w, MONITOR_HEIGHT);
        places.monitor = ui_take_right(&rest, MONITOR_WIDTH);
        rest.w = FACTS_WIDTH;
    } else {
        ui_take_top(&rest, UI_GAP / 2);
        places.doors = ui_take_top(&rest, DOOR_HEIGHT);
        places.help = ui_take_top(&rest, FIXED(26));
        places.monitor = box_around(box_centre(ui_take_top(&rest, MONITOR_HEIGHT)), MONITOR_WIDTH,
                                    MONITOR_HEIGHT);
        rest = box_around(box_centre(rest), MONITOR_WIDTH, rest.h - UI_GAP);
    }
    places.facts = ui_take_bottom(&rest, FACTS_HEIGHT);
    places.logo = box_inset(rest, FIXED(4));
    return places;
}

static void scroll_to_game(Menu *menu, const PageStep *step) {
    menu->first =
        shelf_scrolled_to(places_of(menu, step->view.canvas).shelf, step->session->game_index);
}

static void count_medals(Menu *menu, const PageStep *step) {
    for (int32_t index = 0; index < games_count(); index++)
        menu->medals[index] = medals_of_game(games_at(index), &step->profile->save_data);
}

static Box facts_room(Box facts) {
    return box_around(box_centre(facts), facts.w - 2 * UI_PADDING, facts.h - FIXED(18));
}

static void add_continue(const Session *session, Box facts, List *list) {
    if (session->saved_run.state != SAVED_RUN_GOOD)
        return;
    Box line = facts_room(facts);
    line = ui_take_bottom(&line, LAST_LINE_HEIGHT);
    Text value = list_add(list, (ListRow){ROW_CONTINUE, ROW_TILE, "Continue",
                                          .icon = &app_icons_flag, .look = LOOK_BUTTON,
                                          .place = ui_take_right(&line, CONTINUE_WIDTH)});
    saved_run_describe(&session->saved_run, session_game(session), &value);
}

static void menu_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    step->list->selected = step->session->game_index;
    session_begin(step->session, step->session->game_index, SESSION_PREVIEW);
    scroll_to_game(state, step);
    count_medals(state, step);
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
    add_continue(view->session, places.facts, list);
    page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Choose");
    page_hint(view, list, BUTTON_UP | BUTTON_DOWN,
              list->selected < games_count() ? "Top row" : "Games");
    page_hint(view, list, NAV_ACCEPT, "Open");
    if (view->mapper->last_gamepad < 0)
        page_hint(view, list, NAV_QUIT, "Quit");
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
    Menu *menu = state;
    Session *session = step->session;
    int32_t id = step_selection(menu, step), selected = step->list->selected;
    int32_t game = selected < games_count() ? selected : session->game_index;
    menu->preview_waits = step->machine->starting;
    if (game != session->game_index)
        session_begin(session, game, SESSION_PREVIEW);
    else if (!step->machine->starting)
        monitor_step(step);
    scroll_to_game(menu, step);
    if (step->ticks == 1) /* The settings may have erased them. */
        count_medals(menu, step);
    if (id >= ROW_DOOR)
        page_visit(step, DOORS[id - ROW_DOOR].page, (Topic){game}, &STOCK.menu_accept);
    else if (id == ROW_CONTINUE)
        page_go_about(step, &play_page, (Topic){PLAY_CONTINUE}, &STOCK.menu_accept);
    else if (id != NO_ROW)
        page_go(step, &title_page, &STOCK.menu_accept);
}

static const char *seats_and_modes(const Game *game, char chars[40]) {
    Text text = text_in(chars, 40);
    int32_t modes = game_mode_count(game), people = game_most_players(game);
    if (people > 1)
        text_add(&text, "1-%d players", people);
    else
        text_add(&text, "1 player");
    if (modes > 1)
        text_add(&text, " " GLYPH_DOT " %d modes", modes);
    return chars;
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
    Box best_place = ui_take_left(&line, line.w - CONTINUE_WIDTH - FIXED(6));
    ScoreBoard board = standing_board(session);
    if (scores->count == 0 && board.targets[TARGET_BRONZE]) {
        score_show(board.targets[TARGET_BRONZE], scores->timed, &text);
        draw_reading(scene, best_place, ALIGN_LEFT, "To beat", INK_WHITE, chars);
    } else if (scores->count > 0) {
        const Score *best = &scores->places[0];
        score_show(best->value, scores->timed, &text);
        text_add(&text, "%s  %s", best->slowed ? "*" : "", best->initials.letters);
        draw_reading(scene, best_place, ALIGN_LEFT, "Best", INK_YELLOW, chars);
    } else if (standing_has_table(session)) {
        draw_reading(scene, best_place, ALIGN_LEFT, "Best", UI_SOFT, "None yet");
    }
    if (session->saved_run.state == SAVED_RUN_GOOD || !result->game ||
        result->game->id != session_game(session)->id)
        return;
    text = TEXT_IN(chars);
    for (int player = 0; player < result->score_count; player++) {
        text_add(&text, "%s", player ? " / " : "");
        score_show(result->score[player], result->timed, &text);
    }
    draw_reading(scene, line, ALIGN_RIGHT, "Final score", INK_WHITE, chars);
}

static void draw_modes(const Game *game, Scene *scene, Box line) {
    char chars[128];
    Text text = TEXT_IN(chars);
    for (int32_t mode = 0; mode < game_mode_count(game); mode++)
        text_add(&text, "%s%s", mode ? "  " GLYPH_DOT "  " : "", game->modes[mode].title);
    ui_icon(scene, &app_icons_modes, vec(line.x + FIXED(8), ui_middle(line)), FIXED(16), game->ink);
    ui_take_left(&line, FIXED(24));
    ui_label(scene, line, ui_plain(UI_SMALL, UI_SOFT, ALIGN_LEFT), chars);
}

/* A game with no challenges lists its modes there. */
static void draw_medals(const Session *session, Scene *scene, Box line) {
    const Game *game = session_game(session);
    int32_t count = game_challenge_count(game);
    char chars[24];
    if (count == 0) {
        draw_modes(game, scene, line);
        return;
    }
    ui_label(scene, ui_take_right(&line, FIXED(60)), ui_plain(UI_SMALL, UI_SOFT, ALIGN_RIGHT),
             text_format(chars, sizeof chars, "%d of %d", medals_count(session->medals), count));
    Fixed pitch = int_min(line.w / count, line.h);
    for (int32_t i = 0; i < count; i++)
        ui_medal(scene, vec(line.x + i * pitch + pitch / 3, ui_middle(line) - pitch / 8), pitch,
                 session->medals >> i & 1 ? (Metal)medal_metal(game, i) : METAL_NONE);
}

static void draw_facts(const Session *session, Scene *scene, Box place) {
    const Game *game = session_game(session);
    TextStyle goal = ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT);
    ui_panel(scene, place);
    place = facts_room(place);
    draw_scores(session, scene, ui_take_bottom(&place, LAST_LINE_HEIGHT));
    ui_paragraph(scene, ui_take_top(&place, 2 * ui_line_height(goal)), goal, game->goal);
    draw_medals(session, scene, box_around(box_centre(place), place.w, FIXED(26)));
}

static Metal metal_of(MedalTally tally) {
    if (tally.won == tally.all)
        return METAL_GOLD;
    return 2 * tally.won >= tally.all ? METAL_SILVER : METAL_BRONZE;
}

static void draw_tallies(const Menu *menu, Shelf shelf, int32_t selected, Scene *scene) {
    for (int32_t index = 0; index < games_count(); index++) {
        MedalTally tally = menu->medals[index];
        if (tally.won == 0 || !shelf_shows(shelf, index))
            continue;
        Box cover = box_inset(shelf_cover_place(shelf, index, index == selected), FIXED(5));
        cover = ui_take_bottom(&cover, FIXED(24));
        Box badge = ui_take_right(&cover, FIXED(48));
        scene_round_rect(scene, badge, badge.h / 2, INK_BACKGROUND);
        ui_medal(scene, box_centre(ui_take_left(&badge, FIXED(26))), FIXED(20), metal_of(tally));
        scene_textf(scene, vec(badge.x + FIXED(7), ui_middle(badge)),
                    ui_bold(10, INK_WHITE, ALIGN_CENTRE), "%d", tally.won);
    }
}

static void menu_draw(const void *state, const PageView *view, Scene *scene) {
    const Menu *menu = state;
    Places places = places_of(menu, view->canvas);
    const Session *session = view->session;
    const List *list = view->list;
    Box content = view->canvas->content;
    ui_wordmark(scene, vec(content.x, content.y - FIXED(4)), WORDMARK_HEIGHT);
    shelf_draw(places.shelf, session->game_index, list->selected < games_count(), scene);
    draw_tallies(menu, places.shelf, session->game_index, scene);
    poster_draw_logo(session_game(session), scene, places.logo);
    draw_facts(session, scene, places.facts);
    char chars[40];
    if (menu->preview_waits)
        monitor_draw_off(scene, places.monitor);
    else
        monitor_draw(session, seats_and_modes(session_game(session), chars), scene, places.monitor);
    list_draw(list, UI_ACCENT, scene);
    if (list->selected < games_count())
        ui_focus(scene, shelf_cover_place(places.shelf, list->selected, true), list->age);
    else if (list_selected_row(list)->help)
        ui_label(scene, places.help, ui_plain(UI_SMALL, INK_WHITE, ALIGN_RIGHT),
                 list_selected_row(list)->help);
}

const Page menu_page = {.name = "menu",
                        .uses = USES_SESSION | USES_PROFILE,
                        .shows_sun = true,
                        .at_rest = true,
                        .state_size = sizeof(Menu),
                        .open = menu_open,
                        .lay_out = menu_lay_out,
                        .step = menu_step,
                        .draw = menu_draw};
