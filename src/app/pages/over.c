/* The card that ends a game: its result, the scores, the table, and what to aim for next. */
#include "app/field.h"
#include "app/pages/all.h"
#include "app/standing.h"
#include "engine/kit/seats.h"

enum {
    CARD_WIDTH = FIXED(640),
    HEADLINE_HEIGHT = FIXED(58),
    BODY_HEIGHT = FIXED(184),
    BUTTONS_HEIGHT = FIXED(42),
    HINTS_HEIGHT = FIXED(36),
    STAT_HEIGHT = FIXED(24),
    PLATE_HEIGHT = FIXED(40),
    INSET = FIXED(16),
};

enum { ROW_AGAIN, ROW_MODE, ROW_MENU };

typedef struct Over {
    bool has_moved; /* Until the selection has, fire may be a shot that was meant for the game. */
} Over;

typedef struct Places {
    Box card, headline, body, news, buttons, hints;
} Places;

static Places places_of(const PageView *view) {
    Places places;
    News news[STANDING_MOST_NEWS];
    Fixed news_height = standing_news(view->session, news) ? NEWS_HEIGHT + UI_GAP : 0;
    places.card =
        field_card(view->canvas, view->session, int_min(CARD_WIDTH, view->canvas->content.w),
                   HEADLINE_HEIGHT + BODY_HEIGHT + news_height + UI_GAP + BUTTONS_HEIGHT +
                       HINTS_HEIGHT + INSET * 3 / 2);
    Box rest = box_inset(places.card, INSET);
    rest = box(rest.x, rest.y - INSET / 4, rest.w, rest.h + INSET / 2);
    places.headline = ui_take_top(&rest, HEADLINE_HEIGHT);
    places.body = ui_take_top(&rest, BODY_HEIGHT);
    ui_take_top(&rest, UI_GAP);
    places.news = ui_take_top(&rest, news_height);
    places.news.h = NEWS_HEIGHT;
    places.buttons = ui_take_top(&rest, BUTTONS_HEIGHT);
    places.hints = box(rest.x, rest.y + FIXED(6), rest.w, HINTS_HEIGHT - FIXED(6));
    return places;
}

static void over_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    static const ListRow ROWS[] = {
        {ROW_AGAIN, ROW_TILE, "Play again", .icon = &app_icons_restart, .look = LOOK_BUTTON},
        {ROW_MODE, ROW_TILE, "Change mode", .icon = &app_icons_modes, .look = LOOK_BUTTON},
        {ROW_MENU, ROW_TILE, "Menu", .icon = &app_icons_home, .look = LOOK_BUTTON}};
    Places places = places_of(view);
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        list_add(list, ROWS[i]);
        list->rows[i].place = ui_column(places.buttons, i, COUNT_OF(ROWS), FIXED(8));
    }
    hints_add(list, view->mapper, BUTTON_LEFT | BUTTON_RIGHT, "Choose");
    hints_add(list, view->mapper, BUTTON_START, "OK");
    hints_add(list, view->mapper, BUTTON_BACK, "Menu");
    hints_place(list, places.hints, ALIGN_CENTRE);
}

static void over_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    *(Over *)state = (Over){0};
    step->list->selected = ROW_AGAIN;
    session_close(step->session);
}

static void over_step(void *state, PageStep *step) {
    Over *over = state;
    const Nav *nav = step->nav;
    int32_t row = page_step_list(step).id;
    over->has_moved |= step->list->selected != ROW_AGAIN;
    if (nav->pressed & NAV_LEAVE || row == ROW_MENU)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (row == ROW_MODE)
        page_go(step, &title_page, &STOCK.menu_accept);
    else if (row == ROW_AGAIN && (over->has_moved || nav->clicked || nav->pressed & BUTTON_START))
        page_go_about(step, &play_page, (Topic){PLAY_PEOPLE}, &STOCK.menu_accept);
    step->cues->hush |= step->move.kind != MOVE_NONE;
}

/* Returns the seat that won against the others, or -1. */
static int32_t winner_of(const Session *session) {
    const Status *status = &session->match.status;
    if (status->winners || status_score_count(status) == 1 || session->scores.timed)
        return seats_winner(status->winners);
    return seats_winner(seats_leading(status->score, status_score_count(status)));
}

static void draw_headline(const Session *session, Color ink, Scene *scene, Box place) {
    const Status *status = &session->match.status;
    const char *words = status->result ? status->result : "Game over";
    TextStyle style = ui_heavy(28, ink, ALIGN_CENTRE);
    Fixed reach = scene_text_width(style, words) / 2 + FIXED(34);
    int32_t winner = winner_of(session);
    ui_title(scene, place, style, words);
    for (int32_t side = -1; side <= 1 && reach < place.w / 2 - FIXED(16); side += 2) {
        Vec at = vec(box_centre(place).x + side * reach, ui_middle(place));
        if (winner >= 0)
            seat_badge_draw(scene, winner, at, FIXED(16));
        else if (status->won)
            ui_icon(scene, &app_icons_trophy, at, FIXED(30), INK_YELLOW);
    }
}

static void draw_lone_score(const Session *session, Scene *scene, Box place) {
    char chars[32];
    Text text = TEXT_IN(chars);
    bool praised = session->run.places[0] != NO_PLACE && standing_is_a_feat(session, 0);
    place = box_around(box_centre(place), place.w - 2 * UI_GAP, FIXED(praised ? 88 : 66));
    ui_caption(scene, box_centre(ui_take_top(&place, FIXED(18))), ALIGN_CENTRE, INK_MUTED,
               standing_score_label(session, 0));
    score_show(session->match.status.score[0], session->scores.timed, &text);
    ui_label(scene, ui_take_top(&place, FIXED(48)), ui_bold(32, INK_WHITE, ALIGN_CENTRE), chars);
    if (!praised)
        return;
    text = TEXT_IN(chars);
    rank_describe(session->run.places[0], session->scores.timed, &text);
    ui_label(scene, place, ui_bold(UI_SMALL, INK_YELLOW, ALIGN_CENTRE), chars);
}

static void draw_seat_scores(const Session *session, Scene *scene, Box place) {
    const Status *status = &session->match.status;
    int32_t count = status_score_count(status);
    Fixed pitch = int_min(PLATE_HEIGHT + FIXED(4), place.h / count);
    place = box_around(box_centre(place), place.w, pitch * count);
    for (int32_t seat = 0; seat < count; seat++) {
        char chars[24];
        Text text = TEXT_IN(chars);
        Box plate = ui_take_top(&place, pitch);
        plate.h -= FIXED(4);
        score_show(status->score[seat], session->scores.timed, &text);
        seat_plate_draw(scene, seat, plate, chars);
    }
}

static void draw_result(const Session *session, Scene *scene, Box place) {
    const Status *status = &session->match.status;
    for (int i = COUNT_OF(status->stats) - 1; i >= 0; i--) {
        if (!status->stats[i].label)
            continue;
        char chars[24];
        Text value = TEXT_IN(chars);
        stat_write(&value, status->stats[i]);
        Box line = ui_take_bottom(&place, STAT_HEIGHT);
        scene_rect(scene, box(line.x, line.y, line.w, FIXED(1)),
                   color_clear(INK_LINE, FIXED_ONE / 2));
        ui_label(scene, line, ui_plain(12, UI_SOFT, ALIGN_LEFT), status->stats[i].label);
        ui_label(scene, line, ui_bold(12, INK_WHITE, ALIGN_RIGHT), chars);
    }
    if (status_score_count(status) == 1)
        draw_lone_score(session, scene, place);
    else
        draw_seat_scores(session, scene, place);
}

static void draw_news(const Session *session, Scene *scene, Box strip) {
    News news[STANDING_MOST_NEWS];
    int32_t count = standing_news(session, news);
    for (int32_t i = 0; i < count; i++) {
        ui_well(scene, ui_column(strip, i, count, UI_GAP));
        news_draw(&news[i], scene, ui_column(strip, i, count, UI_GAP));
    }
}

static void over_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Session *session = view->session;
    Places places = places_of(view);
    int32_t winner = winner_of(session);
    Color ink = winner >= 0 ? seat_ink(winner) : session->match.status.won ? INK_YELLOW : INK_MUTED;
    field_draw(view->canvas, session, scene);
    ui_card(scene, places.card, ink);
    draw_headline(session, ink, scene, places.headline);
    Box result = ui_column(places.body, 0, 2, 2 * UI_GAP);
    if (standing_has_table(session)) {
        ScoreBoard board = standing_board(session);
        Box table = ui_column(places.body, 1, 2, UI_GAP);
        ui_well(scene, table);
        score_board_draw(&board, session->match.game->ink, scene, box_inset(table, FIXED(8)));
    } else {
        result = box_around(box_centre(places.body), result.w, result.h);
    }
    draw_result(session, scene, result);
    draw_news(session, scene, places.news);
    list_draw(view->list, session->match.game->ink, scene);
}

const Page over_page = {.name = "over",
                        .uses = USES_SESSION,
                        .seats = SEATS_AS_SETUP,
                        .shows_field = true,
                        .at_rest = true,
                        .state_size = sizeof(Over),
                        .open = over_open,
                        .lay_out = over_lay_out,
                        .step = over_step,
                        .draw = over_draw};
