/* A game's title card: its setup, best scores and controls. */
#include "app/pages/all.h"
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

static Places places_of(const PageView *view) {
    Places places;
    Box rest = view->canvas->content;
    rest.h -= FIXED(36);
    places.header = ui_take_top(&rest, HEADER_HEIGHT);
    places.rows = ui_take_top(&rest, ROWS_HEIGHT);
    ui_take_top(&rest, ABOUT_HEIGHT);
    if (canvas_is_wide(view->canvas)) {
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

static void title_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    session_begin(step->session, step->session->game_index, SESSION_PREVIEW);
    step->list->selected = 0;
}

static const char *help_for(const Game *game, const Setup *setup, int32_t row, int32_t choices) {
    if (row == PICK_PLAYERS && choices == 1)
        return "This mode is for one player.";
    if (row >= PICK_OPTION && choices < pick_all_choices(game, row))
        return "Play on to open more.";
    return game->modes[setup->mode].about;
}

static void title_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    const Game *game = session_game(view->session);
    const Setup *setup = &view->session->setup;
    for (int32_t row = 0; row < PICK_COUNT; row++) {
        int32_t choices = pick_choice_count(game, setup, row);
        if (choices == 0)
            continue;
        Text value = list_add(list, (ListRow){.id = row,
                                              .kind = choices > 1 ? ROW_CHOICE : ROW_FIXED,
                                              .label = pick_title(game, row),
                                              .help = help_for(game, setup, row, choices)});
        text_add(&value, "%s", pick_choice_title(game, row, pick_in_setup(setup, row)));
    }
    list_place(list, places_of(view).rows, FIXED(37));
    page_hint(view, list, NAV_ACCEPT, "Play");
    page_hint_rows(view, list, NULL);
    page_hint(view, list, NAV_LEAVE, "Menu");
}

static void title_step(void *state, PageStep *step) {
    (void)state;
    const Attention *attention = step->attention;
    ListEvent event = page_step_list(step);
    if (event.change) {
        session_change_pick(step->session, event.id, event.change);
        return;
    }
    if (step->nav->pressed & NAV_ACCEPT)
        page_go_about(step, &play_page, (Topic){PLAY_PEOPLE}, &STOCK.menu_accept);
    else if (step->nav->pressed & NAV_LEAVE)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (int_min(attention->idle_ticks, step->ticks) >= ATTRACT_AFTER_TICKS &&
             !attention->dimmed)
        page_go_about(step, &play_page, (Topic){PLAY_ATTRACT}, NULL);
    step->cues->hush |= step->move.kind != MOVE_NONE;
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
static void draw_still(const PageView *view, Scene *scene, Box room, Vec taken) {
    if (canvas_is_wide(view->canvas))
        ui_take_left(&room, int_max(taken.x + GAP, room.w - SCORES_WIDTH));
    ui_take_top(&room, canvas_is_wide(view->canvas) ? UI_PADDING : taken.y + GAP);
    if (room.w >= STILL_LEAST_SIZE && room.h >= STILL_LEAST_SIZE) {
        scene_push_window(scene, room);
        match_draw(&view->session->match, scene, room);
        scene_pop(scene);
    }
}

static void title_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Game *game = session_game(view->session);
    Places places = places_of(view);
    Box name = ui_take_top(&places.header, FIXED(48));
    ui_label(scene, name, ui_bold(32, game->ink, ALIGN_LEFT), game->title);
    ui_label(scene, name, ui_plain(UI_BODY, INK_MUTED, ALIGN_RIGHT), game->id);
    ui_label(scene, ui_take_top(&places.header, FIXED(36)),
             ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT), game->goal);
    list_draw(view->list, game->ink, scene);
    const char *about = list_selected_row(view->list)->help;
    Box last = view->list->rows[view->list->count - 1].place;
    if (about)
        ui_label(scene,
                 box(last.x + UI_PADDING, last.y + last.h, last.w - UI_PADDING, ABOUT_HEIGHT),
                 ui_plain(UI_SMALL, INK_MUTED, ALIGN_LEFT), about);
    draw_scores(&view->session->scores, game->ink, scene, places.scores);
    Vec taken = legend_draw(view->mapper, game, &view->session->setup, scene, places.legend);
    draw_still(view, scene, places.legend, taken);
}

const Page title_page = {.name = "title",
                         .uses = USES_SESSION,
                         .seats = SEATS_AS_SETUP,
                         .names_game = true,
                         .open = title_open,
                         .lay_out = title_lay_out,
                         .step = title_step,
                         .draw = title_draw};
