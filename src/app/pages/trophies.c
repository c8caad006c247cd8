/* The medals of every game: the games in a list, and the selected one's beside it. */
#include "app/pages/all.h"
#include "app/profile.h"
#include "app/views/medal_case.h"
#include "engine/showcase.h"

enum {
    GAMES_WIDTH = FIXED(224),
    TOTAL_HEIGHT = FIXED(54),
    ROW_HEIGHT = FIXED(34),
    TALL_ROWS = 6,
    MORE_GAMES = BUTTON_EXTRA,
};

typedef struct Trophies {
    Medals won[GAMES_MAX];
    MedalTally total;
    int32_t first_challenge;
} Trophies;

typedef struct Places {
    Box panel, total, games, medals;
    int32_t rows; /* That show at once. */
} Places;

static Places places_of(const PageView *view) {
    Places places = {.medals = canvas_body(view->canvas)};
    places.medals.h += canvas_help_strip(view->canvas).h - UI_GAP;
    if (canvas_is_wide(view->canvas)) {
        places.panel = ui_take_left(&places.medals, GAMES_WIDTH);
        ui_take_left(&places.medals, UI_GAP);
    } else {
        places.panel = ui_take_top(&places.medals,
                                   TOTAL_HEIGHT + TALL_ROWS * ROW_HEIGHT + 2 * LIST_PANEL_MARGIN);
        ui_take_top(&places.medals, UI_GAP);
    }
    places.games = box_inset(places.panel, LIST_PANEL_MARGIN);
    places.total = ui_take_top(&places.games, TOTAL_HEIGHT);
    places.rows = places.games.h / ROW_HEIGHT;
    return places;
}

static void trophies_open(void *state, PageStep *step, Topic topic) {
    Trophies *trophies = state;
    const SaveData *save_data = &step->profile->save_data;
    *trophies = (Trophies){.total = medals_of_all_games(save_data)};
    for (int32_t game = 0; game < games_count(); game++)
        trophies->won[game] = medals_load(games_at(game), save_data);
    step->list->selected = topic.subject;
}

static bool has_more_medals(const List *list) {
    return game_challenge_count(games_at(list->selected)) > MEDAL_CASE_CARDS;
}

static void trophies_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    Places places = places_of(view);
    Fixed height = places.games.h / places.rows;
    for (int32_t game = 0; game < games_count(); game++)
        list_add(list, (ListRow){.id = game,
                                 .label = games_at(game)->title,
                                 .look = LOOK_OWN,
                                 .out_of_reach = game / places.rows != list->selected / places.rows,
                                 .place = box(places.games.x,
                                              places.games.y + game % places.rows * height,
                                              places.games.w, height)});
    page_hint_rows(view, list, has_more_medals(list) ? "More medals" : NULL);
    if (games_count() > places.rows)
        page_hint(view, list, MORE_GAMES, "More games");
    page_hint(view, list, NAV_LEAVE, "Back");
}

static void trophies_step(void *state, PageStep *step) {
    Trophies *trophies = state;
    List *list = step->list;
    int32_t before = list->selected, rows = places_of(&step->view).rows;
    if (page_backs_out(step))
        return;
    bool chosen = page_step_list(step).id != NO_ROW;
    if (step->nav->pressed & MORE_GAMES && list->count > rows) {
        int32_t next = (list->selected / rows + 1) * rows;
        list->selected = next < list->count ? next : 0;
        cues_add(step->cues, &STOCK.menu_move);
    }
    if (list->selected != before) {
        trophies->first_challenge = 0;
    } else if (chosen && has_more_medals(list)) {
        int32_t next = trophies->first_challenge + MEDAL_CASE_CARDS;
        trophies->first_challenge = next < game_challenge_count(games_at(before)) ? next : 0;
        cues_add(step->cues, &STOCK.menu_change);
    }
}

static void draw_total(MedalTally total, Scene *scene, Box place) {
    char count[24];
    Color gold = ui_metal_ink(METAL_GOLD);
    place.w -= FIXED(10);
    ui_icon(scene, &app_icons_trophy, box_centre(ui_take_left(&place, FIXED(50))), FIXED(34), gold);
    ui_take_top(&place, FIXED(6));
    ui_label(scene, ui_take_top(&place, FIXED(28)), ui_heavy(UI_LARGE, INK_WHITE, ALIGN_LEFT),
             text_format(count, sizeof count, "%d of %d", total.won, total.all));
    ui_progress(scene, ui_take_top(&place, FIXED(6)), total.won, total.all, gold);
}

static void draw_game(const ListRow *row, Medals won, bool selected, Scene *scene) {
    const Game *game = games_at(row->id);
    int32_t all = game_challenge_count(game);
    char count[16];
    Box place = box_inset(row->place, FIXED(1));
    Box cover = box_around(box_centre(ui_take_left(&place, FIXED(32))), FIXED(21), FIXED(28));
    scene_push_still(scene);
    showcase_cover(game, scene, cover);
    scene_pop(scene);
    if (selected)
        ui_plate(scene, place, true);
    place = box_around(box_centre(place), place.w - FIXED(18), place.h);
    Box tally = ui_take_right(&place, FIXED(38));
    TextStyle style = ui_plain(UI_BODY, selected ? INK_BACKGROUND : INK_WHITE, ALIGN_LEFT);
    style.bold = selected;
    ui_label(scene, place, style, row->label);
    if (all == 0)
        return;
    ui_label(scene, ui_take_top(&tally, FIXED(21)),
             ui_bold(10, selected ? INK_BACKGROUND : UI_SOFT, ALIGN_CENTRE),
             text_format(count, sizeof count, "%d/%d", medals_count(won), all));
    ui_progress(scene, ui_take_top(&tally, FIXED(4)), medals_count(won), all,
                selected ? INK_WHITE : ui_metal_ink(METAL_GOLD));
}

static void trophies_draw(const void *state, const PageView *view, Scene *scene) {
    const Trophies *trophies = state;
    const List *list = view->list;
    Places places = places_of(view);
    ui_heading(scene, view->canvas->content, "Trophies");
    ui_panel(scene, places.panel);
    draw_total(trophies->total, scene, places.total);
    for (int32_t game = 0; game < list->count; game++)
        if (!list->rows[game].out_of_reach)
            draw_game(&list->rows[game], trophies->won[game], game == list->selected, scene);
    medal_case_draw(&(MedalCase){games_at(list->selected), trophies->won[list->selected],
                                 trophies->first_challenge},
                    scene, places.medals);
}

const Page trophies_page = {.name = "trophies",
                            .uses = USES_PROFILE,
                            .state_size = sizeof(Trophies),
                            .open = trophies_open,
                            .lay_out = trophies_lay_out,
                            .step = trophies_step,
                            .draw = trophies_draw};
