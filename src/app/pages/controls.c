/* One device's bindings, for all games or for one, beside a picture of everybody's keys. */
#include "app/cluster.h"
#include "app/pages/binding.h"
#include "app/session.h"
#include "app/views/gamepad.h"
#include "engine/kit/seats.h"

/* The rows before these are the buttons, by bit number. */
enum { ROW_DEVICE = BUTTON_COUNT, ROW_GAME, ROW_DEFAULTS, ROW_SET_UP };
enum {
    TALL_CARDS_HEIGHT = FIXED(300),
    CARD_GAP = FIXED(10),
    CARD_HEADING_HEIGHT = FIXED(28),
    CLUSTER_MOST_WIDTH = CLUSTER_WIDTH * 3 / 2,
};

typedef struct Places {
    Box rows, cards;
} Places;

static Places places_of(const PageView *view) {
    Places places = {canvas_body(view->canvas)};
    if (canvas_is_wide(view->canvas)) {
        places.cards = ui_take_right(&places.rows, places.rows.w * 9 / 20);
        places.rows.w -= UI_GAP;
    } else {
        places.cards = ui_take_bottom(&places.rows, TALL_CARDS_HEIGHT);
        places.rows.h -= UI_GAP;
    }
    places.rows = box_inset(places.rows, LIST_PANEL_MARGIN);
    return places;
}

static int32_t gamepad_count(const Mapper *mapper) {
    return __builtin_popcount(mapper->connected);
}

/* The clusters have two lines of cards, and the gamepads share the third. */
static Box card_place(const PageView *view, int32_t device) {
    Box line = places_of(view).cards;
    line.h = (line.h - 2 * CARD_GAP) / 3;
    line.y += int_min(device / 2, 2) * (line.h + CARD_GAP);
    if (device < FIRST_GAMEPAD)
        return ui_column(line, device % 2, 2, CARD_GAP);
    uint32_t earlier = view->mapper->connected & ((1U << (device - FIRST_GAMEPAD)) - 1);
    return ui_column(line, __builtin_popcount(earlier), int_max(gamepad_count(view->mapper), 1),
                     CARD_GAP);
}

static void controls_open(void *state, PageStep *step, Topic topic) {
    int32_t gamepad = step->view.mapper->last_gamepad;
    *(Binding *)state = (Binding){gamepad < 0 ? 0 : FIRST_GAMEPAD + gamepad,
                                  topic.subject ? step->session->game_index : NO_GAME};
}

static const char *device_help(int32_t device) {
    if (device >= FIRST_GAMEPAD)
        return "Gamepads of one model share their buttons.";
    return device < FIRMWARE_CLUSTERS ? "A lone player can use the keys of players 1 and 2."
                                      : "These keys need a keyboard that is read directly.";
}

static void add_choices(Binding binding, List *list) {
    Text device =
        list_add(list, (ListRow){ROW_DEVICE, ROW_CHOICE, "Device", device_help(binding.device)});
    if (binding.device >= FIRST_GAMEPAD)
        text_add(&device, "Gamepad %d", binding.device - FIRST_GAMEPAD + 1);
    else
        text_add(&device, "Keys, player %d", binding.device + 1);
    Text game =
        list_add(list, (ListRow){ROW_GAME, ROW_CHOICE, "Game",
                                 "A game follows the usual controls until you change its own."});
    text_add(&game, "%s", binding.game == NO_GAME ? "All games" : games_at(binding.game)->title);
}

static const char *restore_help(Binding binding) {
    if (binding.game != NO_GAME)
        return "This game then follows the usual controls again.";
    return binding.device >= FIRST_GAMEPAD ? "For this model of gamepad."
                                           : "For every player's keys.";
}

static void controls_lay_out(const void *state, const PageView *view, List *list) {
    Binding binding = *(const Binding *)state;
    Layout layout = binding_layout(binding, view);
    add_choices(binding, list);
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        Label label = layout_label(view->mapper->keymap, &layout, binding_cluster(binding), button);
        const char *action = binding_action(binding, view, button);
        Text value = list_add(
            list, (ListRow){button, label.text[0] ? ROW_KEY : ROW_FIXED, button_title(button),
                            layout.for_gamepad ? "Picking a button that is in use swaps the two."
                                               : "Picking a key that is in use swaps the two.",
                            button == 0 ? "" : NULL,
                            .aside = action || binding.game == NO_GAME ? action : "not used"});
        text_add(&value, "%s", label.text[0] ? label.text : "None");
    }
    if (layout.for_gamepad)
        list_add(list, (ListRow){ROW_SET_UP, ROW_ACTION, "Set up this gamepad",
                                 "Press six buttons, to show which is which.", ""});
    list_add(list, (ListRow){ROW_DEFAULTS, ROW_ACTION, "Restore the defaults",
                             restore_help(binding), layout.for_gamepad ? NULL : ""});
    list_place(list, places_of(view).rows, FIXED(40));
    int32_t row = list_selected_row(view->list)->id;
    page_hint_rows(view, list,
                   row == ROW_DEFAULTS ? "Restore"
                   : row == ROW_SET_UP ? "Begin"
                                       : "Rebind");
    page_hint(view, list, NAV_LEAVE, "Back");
}

static void follow_click_on_card(Binding *binding, PageStep *step) {
    for (Binding card = {0, binding->game}; card.device < DEVICE_COUNT; card.device++)
        if (binding_is_present(card, step->view.mapper) &&
            box_contains(card_place(&step->view, card.device), step->nav->cursor)) {
            *binding = card;
            cues_add(step->cues, &STOCK.menu_change);
        }
}

static void controls_step(void *state, PageStep *step) {
    Binding *binding = state;
    const Mapper *mapper = step->view.mapper;
    if (!binding_is_present(*binding, mapper))
        binding->device = 0;
    if (page_backs_out(step))
        return;
    if (step->nav->clicked)
        follow_click_on_card(binding, step);
    ListEvent event = page_step_list(step);
    int32_t change = event.change ? event.change : 1;
    if (event.id == ROW_DEVICE) {
        do
            binding->device = int_wrap(binding->device + change, DEVICE_COUNT);
        while (!binding_is_present(*binding, mapper));
    } else if (event.id == ROW_GAME) {
        binding->game = int_wrap(binding->game - NO_GAME + change, games_count() + 1) + NO_GAME;
    } else if (event.id == ROW_DEFAULTS) {
        binding_restore(*binding, step);
        cues_add(step->cues, &STOCK.menu_accept);
    } else if (event.id == ROW_SET_UP) {
        page_visit(step, &pad_set_up_page, (Topic){binding->device - FIRST_GAMEPAD},
                   &STOCK.menu_accept);
    } else if (event.id != NO_ROW) {
        notices_dismiss(step->notices);
        page_visit(step, &rebind_page, binding_topic(*binding, event.id), &STOCK.menu_accept);
    }
}

static void draw_card_heading(int32_t device, bool on_keypad, Scene *scene, Box line) {
    char name[24];
    Vec mark = box_centre(ui_take_left(&line, FIXED(24)));
    ui_take_left(&line, FIXED(6));
    if (device >= FIRST_GAMEPAD) {
        ui_icon(scene, &app_icons_pad, mark, FIXED(22), UI_ACCENT);
        text_format(name, sizeof name, "Gamepad %d", device - FIRST_GAMEPAD + 1);
    } else {
        seat_badge_draw(scene, device, mark, FIXED(11));
        text_format(name, sizeof name, "%d  %s", device + 1, seat_name(device));
        if (on_keypad)
            ui_label(scene, ui_take_right(&line, FIXED(50)),
                     ui_plain(UI_TINY, UI_SOFT, ALIGN_RIGHT), "keypad");
        line.w -= FIXED(6);
    }
    ui_label(scene, line, ui_bold(UI_BODY, INK_WHITE, ALIGN_LEFT), name);
}

static bool is_in_use(Binding card, const PageView *view, int32_t button) {
    return card.game == NO_GAME || binding_action(card, view, button);
}

static void draw_keys(Binding card, int32_t lit, const PageView *view, Scene *scene, Box place) {
    Layout layout = binding_layout(card, view);
    Cluster cluster = {.held = lit == NO_ROW ? 0 : 1U << lit, .ink = seat_ink(card.device)};
    for (int32_t button = 0; button < CLUSTER_BUTTONS; button++) {
        cluster.keys[button] = layout_label(view->mapper->keymap, &layout, card.device, button);
        if (cluster.keys[button].text[0] && is_in_use(card, view, button))
            cluster.used |= 1U << button;
    }
    cluster_draw(&cluster, scene,
                 box_around(box_centre(place), int_min(place.w, CLUSTER_MOST_WIDTH), place.h));
}

static void draw_gamepad(Binding card, int32_t lit, const PageView *view, Scene *scene, Box place) {
    Layout layout = binding_layout(card, view);
    uint32_t used = 0;
    for (int32_t button = 0; button < BUTTON_COUNT; button++)
        used |= (uint32_t)is_in_use(card, view, button) << layout.sources[0][button];
    gamepad_draw(used, lit == NO_ROW ? 0 : 1U << layout.sources[0][lit], UNTINTED, scene, place);
}

static void draw_card(Binding card, bool shown, const PageView *view, Scene *scene) {
    bool is_gamepad = card.device >= FIRST_GAMEPAD;
    int32_t row = list_selected_row(view->list)->id;
    int32_t lit = shown && row < BUTTON_COUNT ? row : NO_ROW;
    Box place = card_place(view, card.device);
    ui_panel(scene, place);
    if (shown)
        scene_frame(scene, place, FIXED(12), FIXED(3),
                    is_gamepad ? UI_ACCENT : seat_ink(card.device));
    place = box_inset(place, FIXED(10));
    Box heading = is_gamepad && place.w > 2 * place.h ? ui_take_left(&place, place.w * 2 / 5)
                                                      : ui_take_top(&place, CARD_HEADING_HEIGHT);
    uint8_t first_key = binding_layout(card, view).sources[binding_cluster(card)][0];
    draw_card_heading(card.device, first_key >= KEY_KEYPAD_1 && first_key <= KEY_KEYPAD_0, scene,
                      ui_take_top(&heading, CARD_HEADING_HEIGHT));
    if (is_gamepad)
        draw_gamepad(card, lit, view, scene, place);
    else
        draw_keys(card, lit, view, scene, place);
}

static void draw_no_gamepad(Scene *scene, Box place) {
    ui_panel(scene, place);
    place = box_around(box_centre(place), place.w - 2 * UI_PADDING, FIXED(72));
    ui_icon(scene, &app_icons_pad, box_centre(ui_take_top(&place, FIXED(48))), FIXED(48),
            INK_MUTED);
    ui_label(scene, place, ui_plain(UI_SMALL, UI_SOFT, ALIGN_CENTRE),
             "Plug in a gamepad or another keyboard at any time.");
}

static void controls_draw(const void *state, const PageView *view, Scene *scene) {
    const Binding *binding = state;
    page_draw_list(view, scene, "Controls");
    for (Binding card = {0, binding->game}; card.device < DEVICE_COUNT; card.device++)
        if (binding_is_present(card, view->mapper))
            draw_card(card, card.device == binding->device, view, scene);
    if (gamepad_count(view->mapper) == 0)
        draw_no_gamepad(scene, card_place(view, FIRST_GAMEPAD));
}

const Page controls_page = {.name = "controls",
                            .uses = USES_PROFILE | USES_BINDINGS | USES_SESSION,
                            .state_size = sizeof(Binding),
                            .open = controls_open,
                            .lay_out = controls_lay_out,
                            .step = controls_step,
                            .draw = controls_draw};
