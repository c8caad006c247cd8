/* A guest's name: typed, or picked letter by letter from a grid. */
#include "app/controls/keymaps.h"
#include "app/party/look.h"
#include "engine/base/memory.h"
#include "engine/kit/seats.h"

static const char LETTERS[][2] = {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L",
                                  "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X",
                                  "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};

/* A row for each letter comes first. */
enum { NAME_SPACE = COUNT_OF(LETTERS), NAME_DELETE, NAME_DONE };
enum { COLUMNS = 9, TILE_HEIGHT = FIXED(44), TILE_GAP = FIXED(6), HEAD_HEIGHT = FIXED(170) };

typedef struct Naming {
    int32_t seat, length;
    bool untouched; /* The first letter replaces the old name. */
    GuestName name;
} Naming;

static Box card_place(const PageView *view) {
    return box_around(box_centre(view->canvas->content), FIXED(548),
                      HEAD_HEIGHT + 5 * (TILE_HEIGHT + TILE_GAP) + 2 * UI_PADDING);
}

static void name_open(void *state, PageStep *step, Topic topic) {
    GuestName name = step->party->names[topic.subject];
    *(Naming *)state = (Naming){topic.subject, (int32_t)strlen(name.letters), true, name};
    step->list->selected = 0;
}

static void name_lay_out(const void *state, const PageView *view, List *list) {
    static const char *const ACTIONS[] = {"Space", "Delete", "Done"};
    (void)state;
    Box grid = box_inset(card_place(view), UI_PADDING), line = {0};
    ui_take_top(&grid, HEAD_HEIGHT);
    for (int32_t id = 0; id <= NAME_DONE; id++) {
        bool is_letter = id < NAME_SPACE;
        if (id % COLUMNS == 0) {
            ui_take_top(&grid, TILE_GAP);
            line = ui_take_top(&grid, TILE_HEIGHT);
        }
        list_add(list,
                 (ListRow){id, ROW_TILE, is_letter ? LETTERS[id] : ACTIONS[id - NAME_SPACE],
                           .look = LOOK_BUTTON,
                           .place = ui_column(line, id % COLUMNS,
                                              is_letter ? COLUMNS : COUNT_OF(ACTIONS), TILE_GAP)});
    }
    page_hint(view, list, BUTTON_START, "Done");
    page_hint(view, list, BUTTON_BACK, "Cancel");
    page_hint(view, list, NAV_CANCEL, "Delete");
    if (list->selected != NAME_DONE)
        page_hint(view, list, BUTTON_FIRE, "Pick");
}

static void add_letter(Naming *naming, char letter, Cues *cues) {
    if (naming->untouched)
        *naming = (Naming){.seat = naming->seat};
    bool fits = naming->length < PARTY_NAME_LENGTH && (letter != ' ' || naming->length > 0);
    if (fits)
        naming->name.letters[naming->length++] = letter;
    cues_add(cues, fits ? &STOCK.menu_change : &STOCK.menu_refuse);
}

static void rub_out(Naming *naming, Cues *cues) {
    naming->untouched = false;
    if (naming->length > 0)
        naming->name.letters[--naming->length] = '\0';
    cues_add(cues, &STOCK.menu_back);
}

static void take_typing(Naming *naming, PageStep *step) {
    const KeySet *pressed = &step->input->keys.pressed;
    for (int key = 0; keys_any(pressed) && key < KEY_COUNT; key++) {
        char letter = keymap_typed(step->view.mapper->keymap, key);
        if (keys_have(pressed, key) && letter) {
            add_letter(naming, letter, step->cues);
            step->list->selected = NAME_DONE;
        }
    }
    if (keys_have(pressed, KEY_BACKSPACE) || step->nav->pressed & NAV_CANCEL)
        rub_out(naming, step->cues);
}

static void name_step(void *state, PageStep *step) {
    Naming *naming = state;
    party_play_music(step, 0);
    take_typing(naming, step);
    int32_t id = step->nav->pressed & BUTTON_START ? NAME_DONE : page_step_list(step).id;
    /* Typing selects Done. The space bar is also fire, but must then type what it says. */
    if (id == NAME_DONE && keys_have(&step->input->keys.pressed, KEY_SPACE))
        id = NAME_SPACE;
    if (step->nav->pressed & BUTTON_BACK) {
        page_back(step, &STOCK.menu_back);
    } else if (id == NAME_DONE) {
        party_rename(step->party, naming->seat, naming->name.letters, naming->length);
        party_keep_name(step->party, naming->seat, step->profile);
        page_back(step, &STOCK.menu_accept);
    } else if (id == NAME_DELETE) {
        rub_out(naming, step->cues);
    } else if (id != NO_ROW) {
        add_letter(naming, (char)(id == NAME_SPACE ? ' ' : LETTERS[id][0]), step->cues);
    }
}

static void draw_letters(const Naming *naming, Scene *scene, Box line) {
    const char *shown = naming->length > 0 ? naming->name.letters : seat_capitals(naming->seat);
    Color ink = naming->untouched || naming->length == 0 ? INK_MUTED : INK_WHITE;
    int32_t caret = naming->untouched ? 0 : naming->length;
    for (int32_t i = 0; i < PARTY_NAME_LENGTH; i++) {
        Box slot = ui_column(line, i, PARTY_NAME_LENGTH, FIXED(4));
        ui_well(scene, slot);
        if (i < (int32_t)strlen(shown))
            ui_label(scene, slot, ui_heavy(26, ink, ALIGN_CENTRE), (char[]){shown[i], '\0'});
        if (i == caret)
            scene_frame(scene, slot, UI_RADIUS, FIXED(2), seat_ink(naming->seat));
    }
}

static void name_draw(const void *state, const PageView *view, Scene *scene) {
    const Naming *naming = state;
    Box card = card_place(view);
    party_draw_fair(scene, true);
    party_draw_seat_panel(scene, naming->seat, card);
    card = box_inset(card, UI_PADDING);
    Box head = ui_take_top(&card, HEAD_HEIGHT - FIXED(8));
    Box figure = ui_take_left(&head, FIXED(144));
    party_draw_guest(scene, (Guest){naming->seat, naming->length > 0 ? MOOD_GLAD : MOOD_CALM},
                     vec(box_centre(figure).x - FIXED(6), figure.y + figure.h), figure.h);
    ui_take_top(&head, FIXED(8));
    ui_title(scene, ui_take_top(&head, FIXED(44)),
             ui_heavy(UI_HEADING, seat_ink(naming->seat), ALIGN_LEFT), "Who is this?");
    ui_label(scene, ui_take_top(&head, FIXED(28)), ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT),
             "Type a name, or pick letters with the arrows.");
    draw_letters(naming, scene, ui_take_bottom(&head, FIXED(62)));
    list_draw(view->list, UI_ACCENT, scene);
}

const Page party_name_page = {.name = "party-name",
                              .uses = USES_PARTY | USES_PROFILE,
                              .seats = SEATS_AS_JOINED,
                              .own_backdrop = true,
                              .types = true,
                              .takes_volume_keys = true,
                              .state_size = sizeof(Naming),
                              .open = name_open,
                              .lay_out = name_lay_out,
                              .step = name_step,
                              .draw = name_draw};
