/* The card that ends a game: its result, the scores and some statistics. */
#include "app/field.h"
#include "app/session.h"

enum {
    DEAF_TICKS = 45, /* The player may still be pressing buttons. */
    HEADLINE_HEIGHT = FIXED(52),
    SCORES_HEIGHT = FIXED(100),
    STAT_HEIGHT = FIXED(26),
    HINTS_HEIGHT = FIXED(32),
    INSET = FIXED(20),
};

static Box card_place(const App *app) {
    const Status *status = &app->match.status;
    Fixed height = HEADLINE_HEIGHT + SCORES_HEIGHT + HINTS_HEIGHT + UI_PADDING + 2 * INSET;
    for (int i = 0; i < COUNT_OF(status->stats); i++)
        height += status->stats[i].label ? STAT_HEIGHT : 0;
    return field_card(app, FIXED(440), height);
}

static void over_lay_out(App *app) {
    Box inside = box_inset(card_place(app), INSET);
    ui_take_top(&inside, inside.h - HINTS_HEIGHT);
    hints_add(&app->list, &app->mapper, BUTTON_START, "Play again");
    hints_add(&app->list, &app->mapper, BUTTON_BACK, "Menu");
    hints_place(&app->list, inside, ALIGN_CENTRE);
}

static void over_step(App *app) {
    Buttons pressed = app->now.nav->pressed & (app->page_ticks > DEAF_TICKS ? ~0U : BUTTON_BACK);
    if (pressed & NAV_LEAVE) {
        session_leave(app);
    } else if (pressed & BUTTON_START) {
        app->now.cues->hush = true;
        cues_add(app->now.cues, &STOCK.menu_accept);
        session_begin(app, SESSION_PEOPLE);
    }
}

static void draw_score(const App *app, int32_t player, Scene *scene, Box place) {
    char chars[32];
    Text text = TEXT_IN(chars);
    ui_caption(scene, box_centre(ui_take_top(&place, FIXED(20))), ALIGN_CENTRE, INK_MUTED,
               field_score_label(app, player));
    score_describe(app->match.status.score[player], app->scores.timed, &text);
    ui_label(scene, box_inset(ui_take_top(&place, FIXED(44)), FIXED(6)),
             ui_bold(28, INK_WHITE, ALIGN_CENTRE), chars);
    if (app->session.places[player] == NO_PLACE)
        return;
    text = TEXT_IN(chars);
    rank_describe(app->session.places[player], app->scores.timed, &text);
    ui_label(scene, ui_take_top(&place, FIXED(22)), ui_plain(UI_SMALL, INK_YELLOW, ALIGN_CENTRE),
             chars);
}

static void over_draw(const App *app, Scene *scene) {
    const Status *status = &app->match.status;
    Box card = card_place(app);
    field_draw(app, scene);
    ui_card(scene, card, INK_LINE);
    card = box_inset(card, INSET);
    ui_label(scene, ui_take_top(&card, HEADLINE_HEIGHT),
             ui_bold(UI_HEADING, UI_ACCENT, ALIGN_CENTRE),
             status->result ? status->result : "Game over");
    Box scores = ui_take_top(&card, SCORES_HEIGHT);
    int32_t count = status_score_count(status);
    for (int32_t player = 0; player < count; player++)
        draw_score(app, player, scene, ui_take_left(&scores, card.w / count));
    for (int i = 0; i < COUNT_OF(status->stats); i++) {
        if (!status->stats[i].label)
            continue;
        char chars[24];
        Text value = TEXT_IN(chars);
        stat_describe(status->stats[i], &value);
        Box line = ui_take_top(&card, STAT_HEIGHT);
        line = box_around(box_centre(line), line.w - FIXED(70), line.h);
        ui_label(scene, line, ui_plain(UI_BODY, INK_MUTED, ALIGN_LEFT), status->stats[i].label);
        ui_label(scene, line, ui_plain(UI_BODY, INK_WHITE, ALIGN_RIGHT), chars);
    }
}

const Page over_page = {.name = "over",
                        .open = session_close,
                        .lay_out = over_lay_out,
                        .step = over_step,
                        .draw = over_draw};
