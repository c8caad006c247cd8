/* The page that lists one device's bindings, and the one that waits for a new binding. */
#include "app/state.h"

/* The rows between these are the buttons, by bit number. */
enum { ROW_DEVICE = BUTTON_COUNT, ROW_DEFAULTS };
enum { WAIT_SECONDS = 5 };

static bool is_present(const App *app, int32_t device) {
    return device < FIRST_GAMEPAD || app->mapper.connected >> (device - FIRST_GAMEPAD) & 1;
}

static const Layout *layout_shown(const App *app) {
    int32_t slot = app->controls_device - FIRST_GAMEPAD;
    return slot < 0 ? &app->mapper.keyboard : &app->mapper.gamepads[slot];
}

static int32_t player_shown(const App *app) {
    return app->controls_device == 1;
}

static void use_layout(App *app, const Layout *layout) {
    mapper_set_layout(&app->mapper, layout);
    layout_store(layout, &app->save_data);
    app->saving.matters |= app->save_data.changed;
}

static void controls_lay_out(App *app) {
    if (!is_present(app, app->controls_device))
        app->controls_device = 0;
    const Layout *layout = layout_shown(app);
    Text device = list_add(
        &app->list, (ListRow){ROW_DEVICE, ROW_CHOICE, "Device",
                              layout->for_gamepad ? "Gamepads of one model share their buttons."
                                                  : "A lone player can use both players' keys."});
    if (layout->for_gamepad)
        text_add(&device, "Gamepad %d", app->controls_device - FIRST_GAMEPAD + 1);
    else
        text_add(&device, "Keys, player %d", player_shown(app) + 1);
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        Label label = layout_label(layout, player_shown(app), button);
        Text value = list_add(&app->list, (ListRow){button, label.text[0] ? ROW_KEY : ROW_FIXED,
                                                    button_title(button),
                                                    "Picking one that is in use swaps the two.",
                                                    button == 0 ? "" : NULL});
        text_add(&value, "%s", label.text[0] ? label.text : "None");
    }
    list_add(&app->list, (ListRow){ROW_DEFAULTS, ROW_ACTION, "Restore the defaults",
                                   layout->for_gamepad ? "For this model of gamepad."
                                                       : "For both players' keys.",
                                   ""});
    list_place(&app->list, app_body(app), FIXED(40));
    app_hint_rows(app, app_selected_row(app)->id == ROW_DEFAULTS ? "Restore" : "Rebind");
    app_hint(app, NAV_LEAVE, "Back");
}

static void controls_step(App *app) {
    if (app_leaves_for(app, PAGE_SETTINGS))
        return;
    ListEvent event = app_step_list(app);
    const Layout *layout = layout_shown(app);
    if (event.id == ROW_DEVICE) {
        do
            app->controls_device =
                int_wrap(app->controls_device + (event.change ? event.change : 1), DEVICE_COUNT);
        while (!is_present(app, app->controls_device));
    } else if (event.id == ROW_DEFAULTS) {
        Layout preset =
            layout->for_gamepad ? layout_of_gamepad(NULL, layout->model) : layout_of_keyboard(NULL);
        use_layout(app, &preset);
        cues_add(app->now.cues, &STOCK.menu_accept);
    } else if (event.id != NO_ROW) {
        notices_dismiss(&app->notices);
        app->rebound_button = event.id;
        app_go(app, PAGE_REBIND, &STOCK.menu_accept);
    }
}

static void controls_draw(const App *app, Scene *scene) {
    app_draw_list_page(app, scene, "Controls");
}

const Page controls_page = {
    .name = "controls", .lay_out = controls_lay_out, .step = controls_step, .draw = controls_draw};

/* Returns what was just pressed on the device being rebound, or UNBOUND. */
static uint8_t source_pressed(const App *app) {
    const Input *input = app->now.input;
    int32_t slot = app->controls_device - FIRST_GAMEPAD;
    if (slot >= 0)
        return input->gamepads[slot].pressed ? __builtin_ctz(input->gamepads[slot].pressed)
                                             : UNBOUND;
    for (int key = 0; key < UNBOUND; key++)
        if (keys_have(&input->keys.deliberate, key))
            return key;
    return UNBOUND;
}

static void rebind_step(App *app) {
    const Nav *nav = app->now.nav;
    uint8_t source = source_pressed(app);
    Layout layout = *layout_shown(app);
    app->changed |= app->page_ticks % TICKS_PER_SECOND == 0;
    if (!layout.for_gamepad && source == KEY_ESCAPE && 1U << app->rebound_button != BUTTON_BACK)
        source = UNBOUND;
    if (source != UNBOUND) {
        const char *fault = layout_bind(&layout, player_shown(app), app->rebound_button, source);
        if (fault)
            notices_tell(&app->notices, fault);
        else
            use_layout(app, &layout);
        app_go(app, PAGE_CONTROLS, fault ? &STOCK.menu_refuse : &STOCK.menu_accept);
    } else if (nav->pressed & NAV_LEAVE || nav->clicked || !is_present(app, app->controls_device) ||
               app->page_ticks >= WAIT_SECONDS * TICKS_PER_SECOND) {
        app_go(app, PAGE_CONTROLS, &STOCK.menu_back);
    }
}

static void rebind_draw(const App *app, Scene *scene) {
    Box card = box_around(box_centre(app->content), FIXED(440), FIXED(140));
    Vec centre = box_centre(card);
    ui_heading(scene, app->content, "Controls");
    scene_frame(scene, card, 2 * UI_RADIUS, FIXED_RATIO(3, 2), UI_ACCENT);
    scene_textf(scene, vec(centre.x, centre.y - FIXED(18)), ui_bold(20, INK_WHITE, ALIGN_CENTRE),
                "Press a %s for %s", layout_shown(app)->for_gamepad ? "button" : "key",
                button_title(app->rebound_button));
    scene_textf(scene, vec(centre.x, centre.y + FIXED(24)),
                ui_plain(UI_BODY, INK_MUTED, ALIGN_CENTRE), "or wait %d s to leave it as it is",
                WAIT_SECONDS - app->page_ticks / TICKS_PER_SECOND);
}

const Page rebind_page = {
    .name = "rebind", .takes_q = true, .step = rebind_step, .draw = rebind_draw};
