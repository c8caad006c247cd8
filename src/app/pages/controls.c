/* The page that lists one device's bindings, and the one that waits for a new binding. */
#include "app/pages/all.h"
#include "app/profile.h"

/* The rows between these are the buttons, by bit number. */
enum { ROW_DEVICE = BUTTON_COUNT, ROW_DEFAULTS, ROW_SET_UP };
enum { WAIT_TICKS = 5 * TICKS_PER_SECOND };
/* The devices are the keyboard's two players, then the gamepads' places. */
enum { FIRST_GAMEPAD = 2, DEVICE_COUNT = FIRST_GAMEPAD + INPUT_MAX_GAMEPADS };

typedef struct Binding {
    int32_t device;
    int32_t button, seconds_left; /* While one is being rebound. */
} Binding;

static bool is_present(const Mapper *mapper, int32_t device) {
    return device < FIRST_GAMEPAD || mapper->connected >> (device - FIRST_GAMEPAD) & 1;
}

static const Layout *layout_shown(const Binding *binding, const Mapper *mapper) {
    int32_t slot = binding->device - FIRST_GAMEPAD;
    return slot < 0 ? &mapper->keyboard : &mapper->gamepads[slot];
}

static int32_t player_shown(const Binding *binding) {
    return binding->device == 1;
}

static void keep_layout(Profile *profile, const Layout *layout) {
    layout_store(layout, &profile->save_data);
    save_data_prize(&profile->save_data);
}

/* With --safe the layout in use is not the saved one, so the change is made to each. */
static void use_binding(PageStep *step, const Layout *layout, const Binding *binding,
                        uint8_t source) {
    const SaveData *save_data = &step->profile->save_data;
    int32_t slot = binding->device - FIRST_GAMEPAD;
    Layout saved = slot < 0 ? layout_of_keyboard(save_data)
                            : layout_of_gamepad(save_data, &step->input->gamepads[slot]);
    if (!layout_bind(&saved, player_shown(binding), binding->button, source))
        keep_layout(step->profile, &saved);
    mapper_set_layout(step->bindings, layout);
}

static void controls_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    int32_t gamepad = step->view.mapper->last_gamepad;
    *(Binding *)state = (Binding){gamepad < 0 ? 0 : FIRST_GAMEPAD + gamepad};
}

static void controls_lay_out(const void *state, const PageView *view, List *list) {
    const Binding *binding = state;
    const Mapper *mapper = view->mapper;
    const Layout *layout = layout_shown(binding, mapper);
    Text device = list_add(list, (ListRow){ROW_DEVICE, ROW_CHOICE, "Device",
                                           layout->for_gamepad
                                               ? "Gamepads of one model share their buttons."
                                               : "A lone player can use both players' keys."});
    if (layout->for_gamepad)
        text_add(&device, "Gamepad %d", binding->device - FIRST_GAMEPAD + 1);
    else
        text_add(&device, "Keys, player %d", player_shown(binding) + 1);
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        Label label = layout_label(mapper->keymap, layout, player_shown(binding), button);
        Text value = list_add(
            list, (ListRow){button, label.text[0] ? ROW_KEY : ROW_FIXED, button_title(button),
                            "Picking one that is in use swaps the two.", button == 0 ? "" : NULL});
        text_add(&value, "%s", label.text[0] ? label.text : "None");
    }
    if (layout->for_gamepad)
        list_add(list, (ListRow){ROW_SET_UP, ROW_ACTION, "Set up this gamepad",
                                 "Press six buttons, to show which is which.", ""});
    list_add(list, (ListRow){ROW_DEFAULTS, ROW_ACTION, "Restore the defaults",
                             layout->for_gamepad ? "For this model of gamepad."
                                                 : "For both players' keys.",
                             layout->for_gamepad ? NULL : ""});
    list_place(list, canvas_body(view->canvas), FIXED(40));
    int32_t row = list_selected_row(view->list)->id;
    page_hint_rows(view, list,
                   row == ROW_DEFAULTS ? "Restore"
                   : row == ROW_SET_UP ? "Begin"
                                       : "Rebind");
    page_hint(view, list, NAV_LEAVE, "Back");
}

static void controls_step(void *state, PageStep *step) {
    Binding *binding = state;
    const Mapper *mapper = step->view.mapper;
    if (!is_present(mapper, binding->device))
        binding->device = 0;
    if (page_backs_out(step))
        return;
    ListEvent event = page_step_list(step);
    const Layout *layout = layout_shown(binding, mapper);
    if (event.id == ROW_DEVICE) {
        do
            binding->device =
                int_wrap(binding->device + (event.change ? event.change : 1), DEVICE_COUNT);
        while (!is_present(mapper, binding->device));
    } else if (event.id == ROW_DEFAULTS) {
        Layout preset = *layout;
        layout_reset(&preset);
        mapper_set_layout(step->bindings, &preset);
        keep_layout(step->profile, &preset);
        cues_add(step->cues, &STOCK.menu_accept);
    } else if (event.id == ROW_SET_UP) {
        page_visit(step, &pad_set_up_page, (Topic){binding->device - FIRST_GAMEPAD},
                   &STOCK.menu_accept);
    } else if (event.id != NO_ROW) {
        notices_dismiss(step->notices);
        page_visit(step, &rebind_page, (Topic){binding->device, event.id}, &STOCK.menu_accept);
    }
}

static void controls_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    page_draw_list(view, scene, "Controls");
}

const Page controls_page = {.name = "controls",
                            .uses = USES_PROFILE | USES_BINDINGS,
                            .state_size = sizeof(Binding),
                            .open = controls_open,
                            .lay_out = controls_lay_out,
                            .step = controls_step,
                            .draw = controls_draw};

/* Returns what was just pressed on the device being rebound, or UNBOUND. */
static uint8_t source_pressed(const Binding *binding, const Mapper *mapper, const Input *input) {
    int32_t slot = binding->device - FIRST_GAMEPAD;
    if (slot >= 0) {
        uint32_t pressed = layout_controls(&mapper->gamepads[slot], input->gamepads[slot].pressed);
        return pressed ? __builtin_ctz(pressed) : UNBOUND;
    }
    for (int key = 0; key < UNBOUND; key++)
        if (keys_have(&input->keys.deliberate, key))
            return key;
    return UNBOUND;
}

static void rebind_open(void *state, PageStep *step, Topic topic) {
    (void)step;
    *(Binding *)state = (Binding){topic.subject, topic.value, seconds_in(WAIT_TICKS)};
}

static void rebind_step(void *state, PageStep *step) {
    Binding *binding = state;
    const Mapper *mapper = step->view.mapper;
    const Nav *nav = step->nav;
    uint8_t source = source_pressed(binding, mapper, step->input);
    Layout layout = *layout_shown(binding, mapper);
    binding->seconds_left = seconds_in(WAIT_TICKS - step->ticks);
    if (!layout.for_gamepad && source == KEY_ESCAPE && 1U << binding->button != BUTTON_BACK)
        source = UNBOUND;
    if (source != UNBOUND) {
        const char *fault = layout_bind(&layout, player_shown(binding), binding->button, source);
        if (fault)
            notices_tell(step->notices, fault);
        else
            use_binding(step, &layout, binding, source);
        page_back(step, fault ? &STOCK.menu_refuse : &STOCK.menu_accept);
    } else if (nav->pressed & NAV_LEAVE || nav->clicked || !is_present(mapper, binding->device) ||
               binding->seconds_left == 0) {
        page_back(step, &STOCK.menu_back);
    }
}

static void rebind_draw(const void *state, const PageView *view, Scene *scene) {
    const Binding *binding = state;
    const Mapper *mapper = view->mapper;
    Box card = box_around(box_centre(view->canvas->content), FIXED(440), FIXED(140));
    Vec centre = box_centre(card);
    page_draw_sheet(view, scene, "Controls");
    scene_frame(scene, card, 2 * UI_RADIUS, FIXED_RATIO(3, 2), UI_ACCENT);
    scene_textf(scene, vec(centre.x, centre.y - FIXED(18)), ui_bold(20, INK_WHITE, ALIGN_CENTRE),
                "Press a %s for %s", layout_shown(binding, mapper)->for_gamepad ? "button" : "key",
                button_title(binding->button));
    scene_textf(scene, vec(centre.x, centre.y + FIXED(24)),
                ui_plain(UI_BODY, INK_MUTED, ALIGN_CENTRE), "or wait %d s to leave it as it is",
                binding->seconds_left);
}

const Page rebind_page = {.name = "rebind",
                          .uses = USES_PROFILE | USES_BINDINGS,
                          .takes_q = true,
                          .takes_volume_keys = true,
                          .state_size = sizeof(Binding),
                          .open = rebind_open,
                          .step = rebind_step,
                          .draw = rebind_draw};
