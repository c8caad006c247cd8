/* The card that ends a game: its result, the scores and some statistics. */
#include "app/field.h"
#include "app/pages/all.h"

enum {
    HEADLINE_HEIGHT = FIXED(52),
    SCORES_HEIGHT = FIXED(100),
    STAT_HEIGHT = FIXED(26),
    HINTS_HEIGHT = FIXED(32),
    INSET = FIXED(20),
};

static Box card_place(const PageView *view) {
    const Status *status = &view->session->match.status;
    Fixed height = HEADLINE_HEIGHT + SCORES_HEIGHT + HINTS_HEIGHT + UI_PADDING + 2 * INSET;
    for (int i = 0; i < COUNT_OF(status->stats); i++)
        height += status->stats[i].label ? STAT_HEIGHT : 0;
    return field_card(view->canvas, view->session, FIXED(440), height);
}

static void over_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    Box inside = box_inset(card_place(view), INSET);
    ui_take_top(&inside, inside.h - HINTS_HEIGHT);
    hints_add(list, view->mapper, BUTTON_START, "Play again");
    hints_add(list, view->mapper, BUTTON_BACK, "Menu");
    hints_place(list, inside, ALIGN_CENTRE);
}

static void over_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    session_close(step->session);
}

static void over_step(void *state, PageStep *step) {
    (void)state;
    Buttons pressed = step->nav->pressed;
    if (pressed & NAV_LEAVE)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (pressed & BUTTON_START)
        page_go_about(step, &play_page, (Topic){PLAY_PEOPLE}, &STOCK.menu_accept);
    step->cues->hush |= step->move.kind != MOVE_NONE;
}

static void draw_score(const PageView *view, int32_t player, Scene *scene, Box place) {
    char chars[32];
    Text text = TEXT_IN(chars);
    ui_caption(scene, box_centre(ui_take_top(&place, FIXED(20))), ALIGN_CENTRE, INK_MUTED,
               field_score_label(view->session, player));
    score_describe(view->session->match.status.score[player], view->session->scores.timed, &text);
    ui_label(scene, box_inset(ui_take_top(&place, FIXED(44)), FIXED(6)),
             ui_bold(28, INK_WHITE, ALIGN_CENTRE), chars);
    if (view->session->run.places[player] == NO_PLACE)
        return;
    text = TEXT_IN(chars);
    rank_describe(view->session->run.places[player], view->session->scores.timed, &text);
    ui_label(scene, ui_take_top(&place, FIXED(22)), ui_plain(UI_SMALL, INK_YELLOW, ALIGN_CENTRE),
             chars);
}

static void over_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Status *status = &view->session->match.status;
    Box card = card_place(view);
    field_draw(view->canvas, view->session, scene);
    ui_card(scene, card, INK_LINE);
    card = box_inset(card, INSET);
    ui_label(scene, ui_take_top(&card, HEADLINE_HEIGHT),
             ui_bold(UI_HEADING, UI_ACCENT, ALIGN_CENTRE),
             status->result ? status->result : "Game over");
    Box scores = ui_take_top(&card, SCORES_HEIGHT);
    int32_t count = status_score_count(status);
    for (int32_t player = 0; player < count; player++)
        draw_score(view, player, scene, ui_take_left(&scores, card.w / count));
    for (int i = 0; i < COUNT_OF(status->stats); i++) {
        if (!status->stats[i].label)
            continue;
        char chars[24];
        Text value = TEXT_IN(chars);
        stat_write(&value, status->stats[i]);
        Box line = ui_take_top(&card, STAT_HEIGHT);
        line = box_around(box_centre(line), line.w - FIXED(70), line.h);
        ui_label(scene, line, ui_plain(UI_BODY, INK_MUTED, ALIGN_LEFT), status->stats[i].label);
        ui_label(scene, line, ui_plain(UI_BODY, INK_WHITE, ALIGN_RIGHT), chars);
    }
}

const Page over_page = {.name = "over",
                        .uses = USES_SESSION,
                        .seats = SEATS_AS_SETUP,
                        .shows_field = true,
                        .at_rest = true,
                        .open = over_open,
                        .lay_out = over_lay_out,
                        .step = over_step,
                        .draw = over_draw};
