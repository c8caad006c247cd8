/* Three initials for each player whose score has earned a place. */
#include "app/field.h"
#include "app/session.h"

enum {
    ALPHABET_LENGTH = sizeof INITIALS_ALPHABET - 1,
    SLOT_WIDTH = FIXED(64),
    SLOT_HEIGHT = FIXED(124),
    ARROW_HEIGHT = FIXED(30),
};

static Box card_place(const App *app) {
    return field_card(app, FIXED(420), FIXED(320));
}

/* A letter, with an arrow above and below. */
static Box slot_place(const App *app, int32_t letter) {
    Box card = card_place(app);
    return box_around(
        vec(box_centre(card).x + (letter - 1) * (SLOT_WIDTH + FIXED(12)), card.y + FIXED(196)),
        SLOT_WIDTH, SLOT_HEIGHT);
}

static void initials_open(App *app) {
    app->entry.player = session_next_ranked(app);
    app->entry.letter = 0;
    app->entry.initials = initials_load(&app->save_data, app->entry.player);
}

static void initials_lay_out(App *app) {
    Box inside = box_inset(card_place(app), UI_PADDING);
    ui_take_top(&inside, inside.h - FIXED(32));
    hints_add(&app->list, &app->mapper, BUTTON_UP | BUTTON_DOWN, "Letter");
    hints_add(&app->list, &app->mapper, BUTTON_FIRE,
              app->entry.letter == INITIALS_LENGTH - 1 ? "Done" : "Next");
    hints_place(&app->list, inside, ALIGN_CENTRE);
}

/* A click on an arrow turns that letter, and one on the letter moves there. */
static Buttons click(App *app, Vec at) {
    for (int32_t letter = 0; letter < INITIALS_LENGTH; letter++) {
        Box slot = slot_place(app, letter);
        if (!box_contains(slot, at))
            continue;
        app->entry.letter = letter;
        if (at.y < slot.y + ARROW_HEIGHT)
            return BUTTON_UP;
        return at.y >= slot.y + slot.h - ARROW_HEIGHT ? BUTTON_DOWN : 0;
    }
    return 0;
}

static void accept_letter(App *app) {
    if (app->entry.letter < INITIALS_LENGTH - 1) {
        app->entry.letter++;
        cues_add(app->now.cues, &STOCK.menu_accept);
        return;
    }
    session_enter_score(app, app->entry.player, app->entry.initials);
    if (session_next_ranked(app) >= 0)
        app_go(app, PAGE_INITIALS, &STOCK.record);
    else
        app_go(app, PAGE_OVER, app->match.status.won ? &STOCK.win : &STOCK.menu_accept);
}

static void initials_step(App *app) {
    const Nav *nav = app->now.nav;
    Buttons pressed = nav->pressed | (nav->clicked ? click(app, nav->cursor) : 0);
    char *letter = &app->entry.initials.letters[app->entry.letter];
    int32_t turn = buttons_direction(pressed, BUTTON_DOWN, BUTTON_UP);
    int32_t move = buttons_direction(pressed, BUTTON_LEFT | BUTTON_ALT | NAV_CANCEL, BUTTON_RIGHT);
    if (pressed & BUTTON_BACK) {
        session_leave(app);
    } else if (pressed & NAV_ACCEPT) {
        accept_letter(app);
    } else if (turn) {
        *letter =
            INITIALS_ALPHABET[int_wrap(initials_letter_index(*letter) + turn, ALPHABET_LENGTH)];
        cues_add(app->now.cues, &STOCK.menu_change);
    } else if (move) {
        app->entry.letter = int_clamp(app->entry.letter + move, 0, INITIALS_LENGTH - 1);
        cues_add(app->now.cues, &STOCK.menu_move);
    }
}

static void draw_slot(const App *app, int32_t letter, Scene *scene) {
    Box slot = slot_place(app, letter);
    Vec centre = box_centre(slot);
    bool current = letter == app->entry.letter;
    Color ink = current ? app->match.game->ink : INK_LINE;
    scene_frame(scene, box_around(centre, slot.w, slot.h - 2 * ARROW_HEIGHT), UI_RADIUS,
                FIXED(current ? 3 : 1), ink);
    scene_textf(scene, centre, ui_bold(32, INK_WHITE, ALIGN_CENTRE), "%c",
                app->entry.initials.letters[letter]);
    for (int32_t side = -1; side <= 1; side += 2)
        ui_chevron(scene, vec(centre.x, centre.y + side * (slot.h - ARROW_HEIGHT) / 2),
                   DEGREES(side * 90), FIXED(9), ink);
}

static void initials_draw(const App *app, Scene *scene) {
    const Status *status = &app->match.status;
    uint32_t score = status->score[app->entry.player];
    int32_t place = scores_place(&app->scores, score);
    Box card = card_place(app);
    field_draw(app, scene);
    ui_card(scene, card, INK_LINE);
    card = box_inset(card, UI_PADDING);
    char chars[64];
    Text text = TEXT_IN(chars);
    rank_describe(place, app->scores.timed, &text);
    ui_label(scene, ui_take_top(&card, FIXED(44)), ui_bold(UI_HEADING, INK_YELLOW, ALIGN_CENTRE),
             chars);
    text = TEXT_IN(chars);
    score_describe(score, app->scores.timed, &text);
    ui_label(scene, ui_take_top(&card, FIXED(40)), ui_bold(20, INK_WHITE, ALIGN_CENTRE), chars);
    text = TEXT_IN(chars);
    if (status_score_count(status) > 1 && app->session.setup.players > 1)
        text_add(&text, "Player %d, enter your initials", app->entry.player + 1);
    else
        text_add(&text, "Enter your initials");
    ui_label(scene, ui_take_top(&card, FIXED(28)), ui_plain(UI_BODY, INK_MUTED, ALIGN_CENTRE),
             chars);
    for (int32_t letter = 0; letter < INITIALS_LENGTH; letter++)
        draw_slot(app, letter, scene);
}

const Page initials_page = {.name = "initials",
                            .open = initials_open,
                            .lay_out = initials_lay_out,
                            .step = initials_step,
                            .draw = initials_draw};
