/* Three initials for each player whose score has earned a place. */
#include "app/controls/keymaps.h"
#include "app/field.h"
#include "app/pages/all.h"
#include "app/standing.h"
#include "engine/kit/seats.h"

enum {
    ALPHABET_LENGTH = sizeof INITIALS_ALPHABET - 1,
    SLOT_WIDTH = FIXED(64),
    SLOT_HEIGHT = FIXED(124),
    SCORE_HEIGHT = FIXED(42),
    ARROW_HEIGHT = FIXED(30),
};

typedef struct Entry {
    int32_t player, letter;
    bool typed_last; /* The last letter was just typed, so Backspace takes that one. */
    Initials initials;
} Entry;

/* After a win it stands below the ending's story, and leaves the score to the status line. */
static Box card_place(const PageView *view) {
    Box card = field_card(view->canvas, view->session, FIXED(440), FIXED(324));
    if (view->session->match.status.won) {
        Box field = field_place(view->canvas, view->session);
        card.h -= SCORE_HEIGHT;
        card.y = int_min(field.y + field.h / 100 * 46, view->canvas->size.y - card.h - UI_GAP);
    }
    return card;
}

/* A letter, with an arrow above and below. */
static Box slot_place(const PageView *view, int32_t letter) {
    Box card = card_place(view);
    return box_around(vec(box_centre(card).x + (letter - 1) * (SLOT_WIDTH + FIXED(12)),
                          card.y + card.h - FIXED(128)),
                      SLOT_WIDTH, SLOT_HEIGHT);
}

static void initials_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    Entry *entry = state;
    entry->player = session_next_ranked(step->session);
    entry->letter = 0;
    entry->typed_last = false;
    entry->initials = session_last_initials(step->session, entry->player);
}

static void initials_lay_out(const void *state, const PageView *view, List *list) {
    const Entry *entry = state;
    Box inside = box_inset(card_place(view), UI_PADDING);
    ui_take_top(&inside, inside.h - FIXED(32));
    hints_add(list, view->mapper, BUTTON_UP | BUTTON_DOWN, "Letter");
    if (entry->letter < INITIALS_LENGTH - 1)
        hints_add(list, view->mapper, BUTTON_FIRE, "Next");
    hints_add(list, view->mapper, BUTTON_START, "Done");
    hints_place(list, inside, ALIGN_CENTRE);
}

/* A click on an arrow turns that letter, and one on the letter moves there. */
static Buttons click(Entry *entry, const PageView *view, Vec at) {
    for (int32_t letter = 0; letter < INITIALS_LENGTH; letter++) {
        Box slot = slot_place(view, letter);
        if (!box_contains(slot, at))
            continue;
        entry->letter = letter;
        if (at.y < slot.y + ARROW_HEIGHT)
            return BUTTON_UP;
        return at.y >= slot.y + slot.h - ARROW_HEIGHT ? BUTTON_DOWN : 0;
    }
    return 0;
}

static void accept_all(const Entry *entry, PageStep *step) {
    session_enter_initials(step->session, entry->player, entry->initials);
    if (session_next_ranked(step->session) >= 0)
        page_go(step, &initials_page, &STOCK.record);
    else
        page_go(step, &over_page,
                step->session->match.status.won ? &STOCK.win : &STOCK.menu_accept);
    page_mark_unbidden(step);
}

static void type_letter(Entry *entry, char letter) {
    entry->initials.letters[entry->letter] = letter;
    entry->typed_last = entry->letter == INITIALS_LENGTH - 1;
    entry->letter += !entry->typed_last;
}

static void rub_out(Entry *entry) {
    entry->letter = int_max(entry->letter - !entry->typed_last, 0);
    entry->initials.letters[entry->letter] = '-';
    entry->typed_last = false;
}

static void take_typing(Entry *entry, PageStep *step) {
    const KeySet *pressed = &step->input->keys.pressed;
    for (int key = 0; keys_any(pressed) && key < KEY_COUNT; key++) {
        char letter = keymap_typed(step->view.mapper->keymap, key);
        if (!keys_have(pressed, key) || (!letter && key != KEY_BACKSPACE))
            continue;
        if (letter)
            type_letter(entry, letter);
        else
            rub_out(entry);
        cues_add(step->cues, &STOCK.menu_change);
    }
}

static void initials_step(void *state, PageStep *step) {
    Entry *entry = state;
    const Nav *nav = step->nav;
    take_typing(entry, step);
    Buttons pressed = nav->pressed | (nav->clicked ? click(entry, &step->view, nav->cursor) : 0);
    char *letter = &entry->initials.letters[entry->letter];
    int32_t turn = buttons_direction(pressed, BUTTON_DOWN, BUTTON_UP);
    int32_t move = buttons_direction(pressed, BUTTON_LEFT | BUTTON_ALT | NAV_CANCEL, BUTTON_RIGHT);
    if (pressed & BUTTON_BACK) {
        step->cues->hush = true;
        page_go(step, &menu_page, &STOCK.menu_back);
    } else if (pressed & BUTTON_START ||
               (pressed & BUTTON_FIRE && entry->letter == INITIALS_LENGTH - 1)) {
        accept_all(entry, step);
    } else if (pressed & BUTTON_FIRE) {
        entry->letter++;
        cues_add(step->cues, &STOCK.menu_accept);
    } else if (turn) {
        *letter =
            INITIALS_ALPHABET[int_wrap(initials_letter_index(*letter) + turn, ALPHABET_LENGTH)];
        cues_add(step->cues, &STOCK.menu_change);
    } else if (move) {
        entry->typed_last = false;
        entry->letter = int_clamp(entry->letter + move, 0, INITIALS_LENGTH - 1);
        cues_add(step->cues, &STOCK.menu_move);
    }
}

static void draw_slot(const Entry *entry, const PageView *view, int32_t letter, Scene *scene) {
    Box slot = slot_place(view, letter);
    Vec centre = box_centre(slot);
    bool current = letter == entry->letter;
    ui_plate(scene, box_around(centre, slot.w, slot.h - 2 * ARROW_HEIGHT + FIXED(6)), current);
    scene_textf(scene, vec(centre.x, centre.y - FIXED(1)),
                ui_heavy(34, current ? INK_BACKGROUND : INK_WHITE, ALIGN_CENTRE), "%c",
                entry->initials.letters[letter]);
    for (int32_t side = -1; side <= 1; side += 2)
        ui_chevron(scene, vec(centre.x, centre.y + side * (slot.h - ARROW_HEIGHT + FIXED(4)) / 2),
                   DEGREES(side * 90), FIXED(8), current ? UI_CHOSEN : INK_LINE);
}

static void draw_score(const Session *session, int32_t seat, Scene *scene, Box line) {
    char chars[24];
    Text text = TEXT_IN(chars);
    ScoreBoard board = standing_board(session);
    uint32_t score = session->match.status.score[seat];
    TextStyle style = ui_bold(UI_HEADING, INK_WHITE, ALIGN_CENTRE);
    Metal metal = score_board_metal(&board, score);
    score_show(score, session->scores.timed, &text);
    ui_label(scene, line, style, chars);
    Vec beside = vec(scene_text_width(style, chars) / 2 + FIXED(28), 0);
    if (status_score_count(&session->match.status) > 1)
        seat_badge_draw(scene, seat, vec_sub(box_centre(line), beside), FIXED(15));
    if (metal != METAL_NONE)
        ui_medal(scene, vec_add(box_centre(line), beside), FIXED(36), metal);
}

static void initials_draw(const void *state, const PageView *view, Scene *scene) {
    const Entry *entry = state;
    const Session *session = view->session;
    const Status *status = &session->match.status;
    bool feat = standing_is_a_feat(session, entry->player);
    Color ink = feat ? INK_YELLOW : INK_MUTED;
    Box card = card_place(view);
    field_draw(view->canvas, session, scene);
    ui_card(scene, card, ink);
    card = box_inset(card, UI_PADDING);
    char chars[64];
    Text text = TEXT_IN(chars);
    if (feat)
        rank_describe(session->run.places[entry->player], session->scores.timed, &text);
    else
        text_add(&text, "%s", status->result ? status->result : "Game over");
    ui_title(scene, ui_take_top(&card, FIXED(48)), ui_heavy(UI_HEADING, ink, ALIGN_CENTRE), chars);
    if (!status->won)
        draw_score(session, entry->player, scene, ui_take_top(&card, SCORE_HEIGHT));
    text = TEXT_IN(chars);
    if (status_score_count(status) > 1 && session->setup.players > 1)
        text_add(&text, "%s, enter your initials", seat_name(entry->player));
    else
        text_add(&text, "Enter your initials");
    ui_label(scene, ui_take_top(&card, FIXED(28)), ui_plain(UI_BODY, UI_SOFT, ALIGN_CENTRE), chars);
    for (int32_t letter = 0; letter < INITIALS_LENGTH; letter++)
        draw_slot(entry, view, letter, scene);
}

const Page initials_page = {.name = "initials",
                            .uses = USES_SESSION,
                            .seats = SEATS_AS_SETUP,
                            .shows_field = true,
                            .types = true,
                            .takes_volume_keys = true,
                            .state_size = sizeof(Entry),
                            .open = initials_open,
                            .lay_out = initials_lay_out,
                            .step = initials_step,
                            .draw = initials_draw};
