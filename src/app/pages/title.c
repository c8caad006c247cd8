/* A game's title card: its poster, Play, the seats, the modes, the best scores and the keys. Left
 * and right choose a mode from any row that has no value of its own. */
#include "app/controls/joining.h"
#include "app/pages/all.h"
#include "app/pages/legend.h"
#include "app/standing.h"
#include "app/views/mode_tiles.h"
#include "app/views/poster.h"
#include "app/views/seat_row.h"
#include "engine/kit/lettering.h"

enum {
    ATTRACT_AFTER_TICKS = 600,
    LOGO_WIDTH = FIXED(312),
    LOGO_HEIGHT = FIXED(104),
    GOAL_HEIGHT = FIXED(44),
    ROWS_WIDTH = FIXED(280),
    PLAY_HEIGHT = FIXED(58),
    SEATS_HEIGHT = FIXED(42),
    ROW_HEIGHT = FIXED(36),
    ROW_GAP = FIXED(3),
    STACKED_ROWS_HEIGHT = FIXED(246),
    HELP_HEIGHT = FIXED(28),
    SCORES_WIDTH = FIXED(224),
    COLUMN_MOST_WIDTH = FIXED(280), /* The scores match the controls up to this. */
    SCORES_HEIGHT = FIXED(146),
};

enum { ROW_PLAY, ROW_CONTINUE, ROW_SEATS, ROW_OPTIONS, ROW_GUIDE, ROW_CHALLENGES, ROW_MODE };

typedef struct Title {
    /* Rows come and go with the mode, so the selection is kept by its id. The top row is NO_ROW. */
    int32_t selected;
} Title;

typedef struct Places {
    Box logo, goal, rows, modes, help, scores, legend;
} Places;

static Places places_of(const PageView *view) {
    const Canvas *canvas = view->canvas;
    int32_t tiles = game_mode_count(session_game(view->session)) + 1;
    Places places;
    Box rest = canvas->content;
    ui_take_bottom(&rest, canvas_hints_strip(canvas).h);
    places.help = ui_take_bottom(&rest, HELP_HEIGHT);
    bool wide = canvas_is_wide(canvas);
    places.modes =
        ui_take_bottom(&rest, MODE_TILE_HEIGHT * (wide ? 1 : int_clamp((tiles + 1) / 2, 2, 3)));
    ui_take_bottom(&rest, UI_GAP + FIXED(2));
    places.scores = box(rest.x + rest.w - SCORES_WIDTH, rest.y, SCORES_WIDTH, SCORES_HEIGHT);
    places.logo = ui_take_top(&rest, LOGO_HEIGHT);
    places.goal = ui_take_top(&rest, GOAL_HEIGHT);
    if (wide) {
        places.logo.w = places.goal.w = int_min(LOGO_WIDTH, rest.w * 3 / 8);
        ui_take_top(&rest, UI_GAP / 2);
        places.rows = ui_take_left(&rest, ROWS_WIDTH);
        ui_take_left(&rest, UI_GAP);
        ui_take_top(&rest, UI_GAP / 2);
        places.legend = rest;
    } else {
        places.legend = ui_take_bottom(&rest, rest.h - STACKED_ROWS_HEIGHT);
        places.scores.y = rest.y;
        places.rows = box(rest.x, rest.y, ROWS_WIDTH, rest.h - UI_GAP / 2);
    }
    return places;
}

/* The default mode has the first tile, and the others follow in their order. */
static int32_t mode_on_tile(const Game *game, int32_t tile) {
    return tile == 0 ? game->default_mode : tile - (tile <= game->default_mode);
}

/* The daily game is a tile after the modes. */
static ModeTiles tiles_of(const PageView *view) {
    const Session *session = view->session;
    const Game *game = session_game(session);
    ModeTiles tiles = {game_mode_count(game), game_mode_count(game), session->setup.players,
                       game->ink, places_of(view).modes};
    for (int32_t tile = 0; tile < tiles.count; tile++) {
        int32_t index = mode_on_tile(game, tile);
        const Mode *mode = &game->modes[index];
        /* A newcomer has tried no mode, and a mark on each would say nothing. */
        tiles.list[tile] = (ModeTile){mode->title, mode->about, NULL, mode->max_players,
                                      session->tried && !(session->tried >> index & 1)};
        if (index == session->setup.mode && session->day == NO_DATE)
            tiles.selected = tile;
    }
    if (session->today != NO_DATE)
        tiles.list[tiles.count++] =
            (ModeTile){"Daily", "Today's game, the same on every PC.", &app_icons_calendar,
                       game->modes[game->default_mode].max_players};
    return tiles;
}

/* Counts the people whom any of the game's modes and the devices can seat. */
static int32_t most_people(const Session *session) {
    int32_t most = game_most_players(session_game(session));
    return int_max(int_min(most, session->capacity), session->setup.players);
}

static void title_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    *(Title *)state = (Title){NO_ROW};
    session_begin(step->session, step->session->game_index, SESSION_PREVIEW);
    step->list->selected = 0;
}

static Text add_button(List *list, ListRow row) {
    row.look = LOOK_BUTTON;
    return list_add(list, row);
}

/* A new game would replace the run that is saved in its mode, so Continue then comes first. */
static void add_ways_to_play(const Session *session, List *list) {
    const Game *game = session_game(session);
    const SavedRun *saved = &session->saved_run;
    bool can_continue = saved->state == SAVED_RUN_GOOD;
    bool first = can_continue && saved->setup.mode == session->setup.mode &&
                 (saved->day == NO_DATE) == (session->day == NO_DATE);
    if (!first)
        add_button(list, (ListRow){ROW_PLAY, .label = "PLAY", .icon = &app_icons_play});
    if (!can_continue)
        return;
    Text value = add_button(list, (ListRow){ROW_CONTINUE, .label = first ? "CONTINUE" : "Continue",
                                            .icon = &app_icons_flag});
    if (!first)
        text_add(&value, "%s, ",
                 saved->day == NO_DATE ? game->modes[saved->setup.mode].title : "Daily");
    saved_run_describe(saved, game, &value);
    if (first)
        add_button(list, (ListRow){ROW_PLAY, .label = "New game", .icon = &app_icons_play});
}

static void place_rows(List *list, Box area) {
    Fixed spare = area.h - PLAY_HEIGHT - SEATS_HEIGHT - list->count * ROW_GAP;
    Fixed usual = int_min(ROW_HEIGHT, spare / int_max(list->count - 2, 1));
    for (int32_t i = 0; i < list->count; i++) {
        Fixed height = list->rows[i].id == ROW_SEATS ? SEATS_HEIGHT : usual;
        list->rows[i].place = ui_take_top(&area, i == 0 ? PLAY_HEIGHT : height);
        ui_take_top(&area, ROW_GAP);
    }
}

static const Page *page_behind(int32_t row) {
    if (row == ROW_OPTIONS)
        return &tuning_page;
    return row == ROW_GUIDE ? &guide_page : row == ROW_CHALLENGES ? &trophies_page : NULL;
}

static void add_hints(const PageView *view, List *list, bool has_modes) {
    int32_t id = list_selected_row(list)->id;
    page_hint(view, list, NAV_ACCEPT, page_behind(id) ? "Open" : "Play");
    page_hint(view, list, BUTTON_UP | BUTTON_DOWN, "Choose");
    if (id == ROW_SEATS || id == ROW_OPTIONS)
        page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Change");
    else if (has_modes)
        page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Mode");
    page_hint(view, list, NAV_LEAVE, "Menu");
}

static void add_challenges(const Session *session, List *list) {
    int32_t count = game_challenge_count(session_game(session));
    if (count == 0)
        return;
    Text value =
        add_button(list, (ListRow){ROW_CHALLENGES, .label = "Challenges",
                                   .help = "Each gives a medal.", .icon = &app_icons_trophy});
    text_add(&value, "%d of %d", medals_count(session->medals), count);
}

static void title_lay_out(const void *state, const PageView *view, List *list) {
    const Title *title = state;
    const Session *session = view->session;
    bool has_modes = tiles_of(view).count > 1;
    add_ways_to_play(session, list);
    if (most_people(session) > 1)
        add_button(list, (ListRow){ROW_SEATS, ROW_CHOICE, "Players", .icon = &app_icons_party});
    Text value = add_button(
        list, (ListRow){ROW_OPTIONS, ROW_CHOICE, "Options", .icon = &app_icons_sliders,
                        .help = "Change the difficulty here, or open it for the finer points."});
    text_add(&value, "%s", DIFFICULTY_CHOICES[session->setup.difficulty].title);
    if (game_key_entry(session_game(session), session->setup.mode, 0))
        add_button(list, (ListRow){ROW_GUIDE, .label = "How to play", .icon = &app_icons_book,
                                   .help = "What everything is, and what it scores."});
    add_challenges(session, list);
    place_rows(list, places_of(view).rows);
    if (has_modes)
        list_add(list,
                 (ListRow){ROW_MODE, .label = "Mode", .look = LOOK_OWN, .out_of_reach = true});
    list->selected = 0;
    for (int32_t i = 0; i < list->count; i++)
        list->selected = list->rows[i].id == title->selected ? i : list->selected;
    add_hints(view, list, has_modes);
}

static void pick_tile(PageStep *step, int32_t tile) {
    if (tile == game_mode_count(session_game(step->session)))
        session_pick_daily(step->session);
    else
        session_pick(step->session, PICK_MODE, mode_on_tile(session_game(step->session), tile));
    cues_add(step->cues, &STOCK.menu_change);
    step->list->age = 0;
}

/* More people than the mode seats get a mode that does. */
static void change_people(PageStep *step, int32_t change) {
    Session *session = step->session;
    if (step->nav->clicked && change > 0 && joining_by_click(step))
        return;
    int32_t people = int_wrap(session->setup.players - 1 + change, most_people(session)) + 1;
    int32_t mode = game_mode_for(session_game(session), people, session->setup.mode);
    if (mode != session->setup.mode)
        session_pick(session, PICK_MODE, mode);
    session_pick(session, PICK_PLAYERS, people - 1);
}

/* Returns another tile that the player asks for, or -1. */
static int32_t tile_asked(const PageStep *step) {
    const Nav *nav = step->nav;
    int32_t across = buttons_direction(nav->pressed, BUTTON_LEFT, BUTTON_RIGHT);
    if (!across && !nav->clicked)
        return -1;
    ModeTiles tiles = tiles_of(&step->view);
    int32_t tile = across ? int_wrap(tiles.selected + across, tiles.count)
                          : mode_tiles_at(&tiles, nav->cursor);
    return tile == tiles.selected ? -1 : tile;
}

/* On the seats and the modes, accept does what the top button does. */
static void choose(PageStep *step, int32_t id) {
    if (id == ROW_SEATS || id == ROW_MODE)
        id = step->nav->pressed & NAV_ACCEPT ? step->list->rows[0].id : NO_ROW;
    if (page_behind(id))
        page_visit(step, page_behind(id), (Topic){step->session->game_index}, &STOCK.menu_accept);
    else if (id == ROW_PLAY && step->list->rows[0].id == ROW_CONTINUE)
        page_visit(step, &restart_page, (Topic){0}, &STOCK.menu_accept);
    else if (id != NO_ROW)
        page_go_about(step, &play_page, (Topic){id == ROW_PLAY ? PLAY_PEOPLE : PLAY_CONTINUE},
                      &STOCK.menu_accept);
}

static void title_step(void *state, PageStep *step) {
    Title *title = state;
    const Attention *attention = step->attention;
    if (joining_step(step))
        return;
    ListEvent event = page_step_list(step);
    int32_t tile = tile_asked(step);
    title->selected = step->list->selected == 0 ? NO_ROW : list_selected_row(step->list)->id;
    if (event.change && event.id == ROW_OPTIONS)
        session_change_pick(step->session, PICK_DIFFICULTY, event.change);
    else if (event.change)
        change_people(step, event.change);
    else if (tile >= 0)
        pick_tile(step, tile);
    else if (event.id != NO_ROW)
        choose(step, event.id);
    else if (step->nav->pressed & NAV_LEAVE)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (int_min(attention->idle_ticks, step->ticks) >= ATTRACT_AFTER_TICKS &&
             !attention->dimmed)
        page_go_about(step, &play_page, (Topic){PLAY_ATTRACT}, NULL);
    step->cues->hush |= step->move.kind != MOVE_NONE;
}

static void draw_on_poster(Scene *scene, Box area, TextStyle style, const char *text) {
    lettering_draw(scene, vec(area.x + area.w / 2 * (int32_t)style.align, ui_middle(area)),
                   lettering_fit(style, text, area.w), text);
}

static void draw_seats(const PageView *view, Scene *scene) {
    const Session *session = view->session;
    for (int32_t i = 0; i < view->list->count; i++) {
        const ListRow *row = &view->list->rows[i];
        if (row->id != ROW_SEATS)
            continue;
        Box place = list_value_place(row);
        place.x -= FIXED(8);
        seat_row_draw((SeatRow){session->setup.players, session->match.seats,
                                int_max(most_people(session), session->match.seats),
                                i == view->list->selected},
                      scene, box_inset(place, FIXED(6)));
    }
}

static void draw_invitation(const PageView *view, Scene *scene, Box line) {
    Controller spare[KEY_RUN_MOST];
    KeyRun keys = {.either = true};
    int32_t room = session_most_people(view->session) - view->session->setup.players;
    int32_t count = joining_free(view->mapper, spare, int_min(room, COUNT_OF(spare)));
    if (count == 0)
        return;
    for (int32_t i = 0; i < count; i++)
        if (i == 0 || spare[i].kind == CONTROLLER_KEYS)
            keys.keys[keys.count++] = joining_label(view->mapper, spare[i]);
    TextStyle style = ui_plain(UI_SMALL, INK_WHITE, ALIGN_RIGHT);
    const char *words = "joins in";
    draw_on_poster(scene, line, style, words);
    line.w -= scene_text_width(style, words) + FIXED(8) + key_run_width(&keys);
    key_run_draw(&keys, INK_WHITE, scene, vec(line.x + line.w, ui_middle(line)));
}

static void draw_board(const Session *session, Scene *scene, Box place) {
    if (!standing_has_table(session))
        return;
    ScoreBoard board = standing_board(session);
    ui_panel(scene, place);
    score_board_draw(&board, session_game(session)->ink, scene, box_inset(place, FIXED(7)));
}

/* It is at least as wide as the scores, so that the two make one column beside the art. */
static Box legend_panel(const PageView *view, Box room) {
    room = box_inset(room, UI_GAP);
    Box legend = legend_place(view->mapper, view->session, LEGEND_BRIEF, room);
    legend.w = int_max(legend.w, SCORES_WIDTH - 2 * UI_GAP);
    legend.x += (room.w - legend.w) / (canvas_is_wide(view->canvas) ? 1 : 2);
    legend.y += room.h - legend.h;
    return box_inset(legend, -UI_GAP);
}

/* The game's box stands beside the legend or above it, wherever it can be larger. */
static Box hero_room(const Places *places, Box legend) {
    Box room = box(places->logo.x + places->logo.w, places->logo.y, 0, 0);
    Box beside = room, above = room;
    beside.w = int_min(legend.x, places->scores.x) - room.x;
    beside.h = legend.y + legend.h - room.y;
    above.w = places->scores.x - room.x;
    above.h = legend.y - room.y;
    return int_min(beside.w * 4 / 3, beside.h) >= int_min(above.w * 4 / 3, above.h) ? beside
                                                                                    : above;
}

static void draw_goal(const char *goal, Align align, Scene *scene, Box place) {
    TextStyle style = ui_bold(12, INK_WHITE, align);
    Fixed height = (ui_line_count(goal, style, place.w) - 1) * style.size * 7 / 4;
    lettering_wrap(scene,
                   vec(place.x + place.w / 2 * (int32_t)align, ui_middle(place) - height / 2),
                   style, place.w, goal);
}

static void title_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Game *game = session_game(view->session);
    const ListRow *selected = list_selected_row(view->list);
    Align align = canvas_is_wide(view->canvas) ? ALIGN_LEFT : ALIGN_CENTRE;
    Places places = places_of(view);
    ModeTiles tiles = tiles_of(view);
    Box legend = legend_panel(view, places.legend);
    if (canvas_is_wide(view->canvas) && legend.w <= COLUMN_MOST_WIDTH)
        places.scores = box(legend.x, places.scores.y, legend.w, places.scores.h);
    poster_draw(game, scene);
    poster_draw_logo(game, scene, places.logo);
    if (canvas_is_wide(view->canvas))
        poster_draw_box(game, scene, box_inset(hero_room(&places, legend), UI_GAP));
    draw_goal(game->goal, align, scene, places.goal);
    list_draw(view->list, game->ink, scene);
    draw_seats(view, scene);
    mode_tiles_draw(&tiles, selected->id == ROW_MODE, view->list->age, scene);
    if (selected->help)
        draw_on_poster(scene, places.help, ui_plain(UI_SMALL, INK_WHITE, ALIGN_LEFT),
                       selected->help);
    draw_invitation(view, scene, places.help);
    draw_board(view->session, scene, places.scores);
    ui_panel(scene, legend);
    legend_draw(view->mapper, view->session, LEGEND_BRIEF, scene, box_inset(legend, UI_GAP));
}

const Page title_page = {.name = "title",
                         .uses = USES_SESSION | USES_BINDINGS,
                         .seats = SEATS_AS_SETUP,
                         .names_game = true,
                         .own_backdrop = true,
                         .state_size = sizeof(Title),
                         .open = title_open,
                         .lay_out = title_lay_out,
                         .step = title_step,
                         .draw = title_draw};
