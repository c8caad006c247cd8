/* A game's title card: its poster, Play, the seats, the modes, the best scores and the keys. Left
 * and right choose a mode from any row but the seats'. */
#include "app/pages/all.h"
#include "app/pages/legend.h"
#include "app/standing.h"
#include "app/views/mode_tiles.h"
#include "app/views/poster.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"

enum {
    ATTRACT_AFTER_TICKS = 600,
    LOGO_WIDTH = FIXED(336),
    LOGO_HEIGHT = FIXED(112),
    GOAL_HEIGHT = FIXED(34),
    ROWS_WIDTH = FIXED(280),
    PLAY_HEIGHT = FIXED(58),
    SEATS_HEIGHT = FIXED(42),
    ROW_HEIGHT = FIXED(36),
    ROW_GAP = FIXED(3),
    HELP_HEIGHT = FIXED(28),
    SCORES_WIDTH = FIXED(224),
    SCORES_HEIGHT = FIXED(146),
};

enum { ROW_PLAY, ROW_SEATS, ROW_OPTIONS, ROW_GUIDE, ROW_MODE };

typedef struct Places {
    Box logo, goal, rows, modes, help, scores, legend;
} Places;

static Places places_of(const Canvas *canvas) {
    Places places;
    Box rest = canvas->content;
    ui_take_bottom(&rest, canvas_hints_strip(canvas).h);
    places.help = ui_take_bottom(&rest, HELP_HEIGHT);
    bool wide = canvas_is_wide(canvas);
    places.modes = ui_take_bottom(&rest, wide ? MODE_TILE_HEIGHT : 3 * MODE_TILE_HEIGHT);
    ui_take_bottom(&rest, UI_GAP + FIXED(2));
    places.scores = box(rest.x + rest.w - SCORES_WIDTH, rest.y, SCORES_WIDTH, SCORES_HEIGHT);
    places.logo = ui_take_top(&rest, LOGO_HEIGHT);
    places.goal = ui_take_top(&rest, GOAL_HEIGHT);
    if (wide) {
        places.logo.w = LOGO_WIDTH;
        places.goal.w -= SCORES_WIDTH + UI_GAP;
        ui_take_top(&rest, UI_GAP / 2);
        places.rows = ui_take_left(&rest, ROWS_WIDTH);
        ui_take_left(&rest, UI_GAP);
        ui_take_top(&rest, UI_GAP / 2);
        places.legend = rest;
    } else {
        places.legend = ui_take_bottom(&rest, FIXED(160));
        places.scores.y = rest.y;
        places.rows = box(rest.x, rest.y, ROWS_WIDTH, rest.h - UI_GAP / 2);
    }
    return places;
}

static ModeTiles tiles_of(const PageView *view) {
    return (ModeTiles){session_game(view->session), view->session->setup.mode, 0,
                       places_of(view->canvas).modes};
}

static int32_t most_players(const Game *game) {
    int32_t most = 1;
    for (int32_t mode = 0; mode < game_mode_count(game); mode++)
        most = int_max(most, game->modes[mode].max_players);
    return int_min(most, pick_all_choices(game, PICK_PLAYERS));
}

static void title_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    session_begin(step->session, step->session->game_index, SESSION_PREVIEW);
    step->list->selected = 0;
}

static void add_button(List *list, ListRow row) {
    row.look = LOOK_BUTTON;
    list_add(list, row);
}

static void place_rows(List *list, Box area) {
    Fixed spare = area.h - PLAY_HEIGHT - SEATS_HEIGHT - list->count * ROW_GAP;
    Fixed usual = int_min(ROW_HEIGHT, spare / int_max(list->count - 2, 1));
    for (int32_t i = 0; i < list->count; i++) {
        int32_t id = list->rows[i].id;
        list->rows[i].place = ui_take_top(&area, id == ROW_PLAY    ? PLAY_HEIGHT
                                                 : id == ROW_SEATS ? SEATS_HEIGHT
                                                                   : usual);
        ui_take_top(&area, ROW_GAP);
    }
}

static void add_hints(const PageView *view, List *list) {
    int32_t id = list_selected_row(list)->id;
    page_hint(view, list, NAV_ACCEPT, id == ROW_OPTIONS || id == ROW_GUIDE ? "Open" : "Play");
    page_hint(view, list, BUTTON_UP | BUTTON_DOWN, "Choose");
    if (id == ROW_SEATS)
        page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Change");
    else if (game_mode_count(session_game(view->session)) > 1)
        page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Mode");
    page_hint(view, list, NAV_LEAVE, "Menu");
}

static void title_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    const Game *game = session_game(view->session);
    const Setup *setup = &view->session->setup;
    add_button(list, (ListRow){ROW_PLAY, .label = "PLAY", .icon = &app_icons_play});
    if (most_players(game) > 1)
        add_button(list, (ListRow){ROW_SEATS, ROW_CHOICE, "Players",
                                   "More players may change the mode to one that seats them.",
                                   .icon = &app_icons_party});
    add_button(list, (ListRow){ROW_OPTIONS, .label = "Options", .icon = &app_icons_sliders,
                               .help = "The difficulty, and the finer points.",
                               .aside = DIFFICULTY_CHOICES[setup->difficulty].title});
    if (game_key_entry(game, setup->mode, 0))
        add_button(list, (ListRow){ROW_GUIDE, .label = "How to play", .icon = &app_icons_book,
                                   .help = "What everything is, and what it scores."});
    place_rows(list, places_of(view->canvas).rows);
    if (game_mode_count(game) > 1)
        list_add(list, (ListRow){ROW_MODE, .label = "Mode", .look = LOOK_OWN, .out_of_reach = true,
                                 .help = game->modes[setup->mode].about});
    add_hints(view, list);
}

static void change_mode(PageStep *step, int32_t change) {
    session_change_pick(step->session, PICK_MODE, change);
    cues_add(step->cues, &STOCK.menu_change);
    step->list->age = 0;
}

static void change_players(Session *session, int32_t change) {
    const Game *game = session_game(session);
    int32_t players = int_wrap(session->setup.players - 1 + change, most_players(game)) + 1;
    int32_t mode = game_mode_for(game, players, session->setup.mode);
    if (mode != session->setup.mode)
        session_change_pick(session, PICK_MODE, mode - session->setup.mode);
    session_change_pick(session, PICK_PLAYERS, players - session->setup.players);
}

/* Returns by how many modes the player asks to move. */
static int32_t mode_change_asked(const PageStep *step) {
    ModeTiles tiles = tiles_of(&step->view);
    int32_t clicked = step->nav->clicked ? mode_tiles_at(&tiles, step->nav->cursor) : -1;
    if (clicked >= 0)
        return clicked - tiles.selected;
    if (game_mode_count(tiles.game) == 1)
        return 0;
    return buttons_direction(step->nav->pressed, BUTTON_LEFT, BUTTON_RIGHT);
}

static void choose(PageStep *step, int32_t id) {
    if (id == ROW_OPTIONS || id == ROW_GUIDE)
        page_visit(step, id == ROW_GUIDE ? &guide_page : &tuning_page, (Topic){0},
                   &STOCK.menu_accept);
    else if (id == ROW_PLAY || step->nav->pressed & NAV_ACCEPT)
        page_go_about(step, &play_page, (Topic){PLAY_PEOPLE}, &STOCK.menu_accept);
}

static void title_step(void *state, PageStep *step) {
    (void)state;
    const Attention *attention = step->attention;
    ListEvent event = page_step_list(step);
    int32_t modes = mode_change_asked(step);
    if (event.change)
        change_players(step->session, event.change);
    else if (modes)
        change_mode(step, modes);
    else if (event.id != NO_ROW)
        choose(step, event.id);
    else if (step->nav->pressed & NAV_LEAVE)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (int_min(attention->idle_ticks, step->ticks) >= ATTRACT_AFTER_TICKS &&
             !attention->dimmed)
        page_go_about(step, &play_page, (Topic){PLAY_ATTRACT}, NULL);
    step->cues->hush |= step->move.kind != MOVE_NONE;
}

static void draw_seats(const PageView *view, const ListRow *row, Scene *scene) {
    const Session *session = view->session;
    Box place = box_inset(list_value_place(row), FIXED(5));
    int32_t count = most_players(session_game(session));
    bool chosen = row == list_selected_row(view->list);
    place.x -= FIXED(6);
    for (int32_t side = -1; side <= 1; side += 2)
        ui_chevron(scene,
                   vec(box_centre(place).x + side * (place.w / 2 + FIXED(2)), ui_middle(place)),
                   DEGREES(90 - side * 90), FIXED(5), chosen ? INK_BACKGROUND : INK_MUTED);
    place = box_around(box_centre(place), count * FIXED(29), place.h);
    for (int32_t seat = 0; seat < count; seat++) {
        Vec at = box_centre(ui_column(place, seat, count, 0));
        scene_disc(scene, at, FIXED(14), INK_BACKGROUND);
        if (seat < session->setup.players)
            seat_badge_draw(scene, seat, at, FIXED(12));
        else if (seat < session->match.seats)
            ui_icon(scene, &app_icons_bot, at, FIXED(19), seat_ink(seat));
        else
            ui_icon(scene, &app_icons_plus, at, FIXED(13), INK_MUTED);
    }
}

static void draw_on_poster(Scene *scene, Box area, TextStyle style, const char *text) {
    lettering_draw(scene, vec(area.x + area.w / 2 * (int32_t)style.align, ui_middle(area)),
                   lettering_fit(style, text, area.w), text);
}

static void title_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Session *session = view->session;
    const Game *game = session_game(session);
    const List *list = view->list;
    const ListRow *selected = list_selected_row(list);
    Places places = places_of(view->canvas);
    ModeTiles tiles = tiles_of(view);
    poster_draw(game, scene);
    poster_draw_logo(game, scene, places.logo);
    draw_on_poster(
        scene, places.goal,
        ui_bold(UI_BODY, INK_WHITE, canvas_is_wide(view->canvas) ? ALIGN_LEFT : ALIGN_CENTRE),
        game->goal);
    list_draw(list, game->ink, scene);
    for (int32_t i = 0; i < list->count; i++)
        if (list->rows[i].id == ROW_SEATS)
            draw_seats(view, &list->rows[i], scene);
    mode_tiles_draw(&tiles, selected->id == ROW_MODE, list->age, scene);
    if (selected->help)
        draw_on_poster(scene, places.help, ui_plain(UI_SMALL, INK_WHITE, ALIGN_LEFT),
                       selected->help);
    if (standing_has_table(session)) {
        ScoreBoard board = standing_board(session);
        ui_panel(scene, places.scores);
        score_board_draw(&board, game->ink, scene, box_inset(places.scores, FIXED(7)));
    }
    Box legend =
        legend_place(view->mapper, game, &session->setup, box_inset(places.legend, UI_GAP));
    legend.x = places.legend.x + places.legend.w - legend.w - UI_GAP;
    legend.y = places.legend.y + places.legend.h - legend.h - UI_GAP;
    ui_panel(scene, box_inset(legend, -UI_GAP));
    legend_draw(view->mapper, game, &session->setup, scene, legend);
}

const Page title_page = {.name = "title",
                         .uses = USES_SESSION,
                         .seats = SEATS_AS_SETUP,
                         .names_game = true,
                         .own_backdrop = true,
                         .open = title_open,
                         .lay_out = title_lay_out,
                         .step = title_step,
                         .draw = title_draw};
