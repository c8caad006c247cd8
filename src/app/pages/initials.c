/* Three initials for each player whose score has earned a place. */
#include "app/controls/keymaps.h"
#include "app/field.h"
#include "app/pages/all.h"

enum {
    ALPHABET_LENGTH = sizeof INITIALS_ALPHABET - 1,
    SLOT_WIDTH = FIXED(64),
    SLOT_HEIGHT = FIXED(124),
    ARROW_HEIGHT = FIXED(30),
};

typedef struct Entry {
    int32_t player, letter;
    bool typed_last; /* The last letter was just typed, so Backspace takes that one. */
    Initials initials;
} Entry;

static Box card_place(const PageView *view) {
    return field_card(view->canvas, view->session, FIXED(420), FIXED(320));
}

/* A letter, with an arrow above and below. */
static Box slot_place(const PageView *view, int32_t letter) {
    Box card = card_place(view);
    return box_around(
        vec(box_centre(card).x + (letter - 1) * (SLOT_WIDTH + FIXED(12)), card.y + FIXED(196)),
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
    Color ink = current ? view->session->match.game->ink : INK_LINE;
    scene_frame(scene, box_around(centre, slot.w, slot.h - 2 * ARROW_HEIGHT), UI_RADIUS,
                FIXED(current ? 3 : 1), ink);
    scene_textf(scene, centre, ui_bold(32, INK_WHITE, ALIGN_CENTRE), "%c",
                entry->initials.letters[letter]);
    for (int32_t side = -1; side <= 1; side += 2)
        ui_chevron(scene, vec(centre.x, centre.y + side * (slot.h - ARROW_HEIGHT) / 2),
                   DEGREES(side * 90), FIXED(9), ink);
}

static void initials_draw(const void *state, const PageView *view, Scene *scene) {
    const Entry *entry = state;
    const Status *status = &view->session->match.status;
    uint32_t score = status->score[entry->player];
    int32_t place = view->session->run.places[entry->player];
    Box card = card_place(view);
    field_draw(view->canvas, view->session, scene);
    ui_card(scene, card, INK_LINE);
    card = box_inset(card, UI_PADDING);
    char chars[64];
    Text text = TEXT_IN(chars);
    rank_describe(place, view->session->scores.timed, &text);
    ui_label(scene, ui_take_top(&card, FIXED(44)), ui_bold(UI_HEADING, INK_YELLOW, ALIGN_CENTRE),
             chars);
    text = TEXT_IN(chars);
    score_describe(score, view->session->scores.timed, &text);
    ui_label(scene, ui_take_top(&card, FIXED(40)), ui_bold(20, INK_WHITE, ALIGN_CENTRE), chars);
    text = TEXT_IN(chars);
    if (status_score_count(status) > 1 && view->session->setup.players > 1)
        text_add(&text, "Player %d, enter your initials", entry->player + 1);
    else
        text_add(&text, "Enter your initials");
    ui_label(scene, ui_take_top(&card, FIXED(28)), ui_plain(UI_BODY, INK_MUTED, ALIGN_CENTRE),
             chars);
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
