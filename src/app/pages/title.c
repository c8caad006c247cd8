/* A game's title card: its setup, best scores and controls. */
#include "app/pages/legend.h"
#include "app/session.h"

enum {
    ATTRACT_AFTER_TICKS = 600,
    HEADER_HEIGHT = FIXED(94),
    ROWS_HEIGHT = FIXED(186),
    ABOUT_HEIGHT = FIXED(30),
    SCORES_WIDTH = FIXED(270),
    STILL_LEAST_SIZE = FIXED(150),
    GAP = FIXED(20),
};

typedef struct Places {
    Box header, rows, scores, legend;
} Places;

static Places places_of(const App *app) {
    Places places;
    Box rest = app->content;
    rest.h -= FIXED(36);
    places.header = ui_take_top(&rest, HEADER_HEIGHT);
    places.rows = ui_take_top(&rest, ROWS_HEIGHT);
    ui_take_top(&rest, ABOUT_HEIGHT);
    if (app_is_wide(app)) {
        places.scores = places.rows;
        places.rows = ui_take_left(&places.scores, rest.w - SCORES_WIDTH - GAP);
        ui_take_left(&places.scores, GAP);
        places.scores.h += ABOUT_HEIGHT - UI_PADDING;
    } else {
        ui_take_top(&rest, GAP / 2);
        places.scores = ui_take_top(&rest, FIXED(160));
        ui_take_top(&rest, GAP);
    }
    places.legend = rest;
    return places;
}

static void title_open(App *app) {
    session_begin(app, SESSION_PREVIEW);
    app->selected[PAGE_TITLE] = 0;
}

static const char *help_for(const Game *game, const Setup *setup, int32_t row, int32_t choices) {
    if (row == PICK_PLAYERS && choices == 1)
        return "This mode is for one player.";
    if (row >= PICK_OPTION && choices < pick_all_choices(game, row))
        return "Play on to open more.";
    return game->modes[setup->mode].about;
}

static void title_lay_out(App *app) {
    const Game *game = app_game(app);
    const Setup *setup = &app->session.setup;
    for (int32_t row = 0; row < PICK_COUNT; row++) {
        int32_t choices = pick_choice_count(game, setup, row);
        if (choices == 0)
            continue;
        Text value = list_add(&app->list, (ListRow){.id = row,
                                                    .kind = choices > 1 ? ROW_CHOICE : ROW_FIXED,
                                                    .label = pick_title(game, row),
                                                    .help = help_for(game, setup, row, choices)});
        text_add(&value, "%s", pick_choice_title(game, row, pick_in_setup(setup, row)));
    }
    list_place(&app->list, places_of(app).rows, FIXED(37));
    app_hint(app, NAV_ACCEPT, "Play");
    app_hint_rows(app, NULL);
    app_hint(app, NAV_LEAVE, "Menu");
}

static void change_pick(App *app, int32_t row, int32_t change) {
    const Game *game = app_game(app);
    const Setup *setup = &app->session.setup;
    Picks *picks = &app->picks[app->game_index];
    picks->rows[row] =
        int_wrap(pick_in_setup(setup, row) + change, pick_choice_count(game, setup, row));
    picks_store(picks, game, row, &app->save_data);
    session_begin(app, SESSION_PREVIEW);
}

static void title_step(App *app) {
    if (app->ticks == 1)
        cues_add(app->now.cues, &STOCK.title_tune);
    ListEvent event = app_step_list(app);
    if (event.change) {
        change_pick(app, event.id, event.change);
    } else if (app->now.nav->pressed & NAV_ACCEPT) {
        app->now.cues->hush = true;
        cues_add(app->now.cues, &STOCK.menu_accept);
        session_begin(app, SESSION_PEOPLE);
    } else if (app->now.nav->pressed & NAV_LEAVE) {
        session_leave(app);
    } else if (int_min(app->idle_ticks, app->page_ticks) >= ATTRACT_AFTER_TICKS && !app->dimmed) {
        app->now.cues->hush = true;
        session_begin(app, SESSION_ATTRACT);
    }
}

static void draw_scores(const ScoreTable *table, Color ink, Scene *scene, Box place) {
    scene_frame(scene, place, 2 * UI_RADIUS, FIXED_RATIO(3, 2), INK_LINE);
    place = box_inset(place, UI_PADDING);
    Box heading = ui_take_top(&place, FIXED(24));
    ui_caption(scene, vec(heading.x, heading.y + FIXED(8)), ALIGN_LEFT, ink,
               table->timed ? "Best times" : "Best scores");
    Fixed height = place.h / SCORE_PLACES;
    bool any_slowed = false;
    for (int32_t i = 0; i < SCORE_PLACES; i++) {
        Box line = ui_take_top(&place, height);
        const Score *score = i < table->count ? &table->places[i] : NULL;
        Color color = !score ? INK_LINE : i == 0 ? INK_YELLOW : INK_WHITE;
        char chars[24];
        Text value = TEXT_IN(chars);
        if (score)
            score_describe(score->value, table->timed, &value);
        scene_textf(scene, vec(line.x, ui_middle(line)), ui_plain(UI_BODY, INK_MUTED, ALIGN_LEFT),
                    "%d", i + 1);
        scene_textf(scene, vec(line.x + FIXED(32), ui_middle(line)),
                    ui_plain(UI_BODY, color, ALIGN_LEFT), "%s%s",
                    score ? score->initials.letters : "---", score && score->slowed ? " *" : "");
        ui_label(scene, line, ui_plain(UI_BODY, color, ALIGN_RIGHT), chars);
        any_slowed |= score && score->slowed;
    }
    if (any_slowed)
        ui_caption(scene, vec(heading.x + heading.w, heading.y + FIXED(8)), ALIGN_RIGHT, INK_MUTED,
                   "* slowed");
}

/* A still of the game as it is set up fills the room that the controls leave, if that is enough. */
static void draw_still(const App *app, Scene *scene, Box room, Vec taken) {
    if (app_is_wide(app))
        ui_take_left(&room, int_max(taken.x + GAP, room.w - SCORES_WIDTH));
    ui_take_top(&room, app_is_wide(app) ? UI_PADDING : taken.y + GAP);
    if (room.w >= STILL_LEAST_SIZE && room.h >= STILL_LEAST_SIZE) {
        scene_push_window(scene, room);
        match_draw(&app->match, scene, room);
        scene_pop(scene);
    }
}

static void title_draw(const App *app, Scene *scene) {
    const Game *game = app_game(app);
    Places places = places_of(app);
    Box name = ui_take_top(&places.header, FIXED(48));
    ui_label(scene, name, ui_bold(32, game->ink, ALIGN_LEFT), game->title);
    ui_label(scene, name, ui_plain(UI_BODY, INK_MUTED, ALIGN_RIGHT), game->id);
    ui_label(scene, ui_take_top(&places.header, FIXED(36)),
             ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT), game->goal);
    list_draw(&app->list, app->selected[PAGE_TITLE], game->ink, scene);
    const char *about = app_selected_row(app)->help;
    Box last = app->list.rows[app->list.count - 1].place;
    if (about)
        ui_label(scene,
                 box(last.x + UI_PADDING, last.y + last.h, last.w - UI_PADDING, ABOUT_HEIGHT),
                 ui_plain(UI_SMALL, INK_MUTED, ALIGN_LEFT), about);
    draw_scores(&app->scores, game->ink, scene, places.scores);
    Vec taken = legend_draw(&app->mapper, game, app->session.setup.players, scene, places.legend);
    draw_still(app, scene, places.legend, taken);
}

const Page title_page = {.name = "title",
                         .names_game = true,
                         .open = title_open,
                         .lay_out = title_lay_out,
                         .step = title_step,
                         .draw = title_draw};
