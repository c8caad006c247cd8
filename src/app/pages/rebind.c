/* Waits for the key or gamepad control that is to work a button. */
#include "app/pages/binding.h"
#include "engine/kit/seats.h"

enum { WAIT_TICKS = 5 * TICKS_PER_SECOND };

typedef struct Rebinding {
    Binding binding;
    int32_t button, seconds_left;
} Rebinding;

/* Returns what was just pressed on the device being rebound, or UNBOUND. */
static uint8_t source_pressed(const Rebinding *rebinding, const PageStep *step) {
    int32_t slot = rebinding->binding.device - FIRST_GAMEPAD;
    if (slot >= 0) {
        uint32_t pressed = layout_controls(&step->view.mapper->gamepads[slot],
                                           step->input->gamepads[slot].pressed);
        return pressed ? __builtin_ctz(pressed) : UNBOUND;
    }
    for (int key = 0; key < UNBOUND; key++)
        if (keys_have(&step->input->keys.deliberate, key))
            return key == KEY_ESCAPE && 1U << rebinding->button != BUTTON_BACK ? UNBOUND : key;
    return UNBOUND;
}

static void rebind_open(void *state, PageStep *step, Topic topic) {
    (void)step;
    *(Rebinding *)state = (Rebinding){binding_of(topic), topic.value, seconds_in(WAIT_TICKS)};
}

static void rebind_step(void *state, PageStep *step) {
    Rebinding *rebinding = state;
    uint8_t source = source_pressed(rebinding, step);
    rebinding->seconds_left = seconds_in(WAIT_TICKS - step->ticks);
    if (source != UNBOUND) {
        const char *fault = binding_change(rebinding->binding, step, rebinding->button, source);
        if (fault)
            notices_tell(step->notices, fault);
        page_back(step, fault ? &STOCK.menu_refuse : &STOCK.menu_accept);
    } else if (step->nav->pressed & NAV_LEAVE || step->nav->clicked ||
               !binding_is_present(rebinding->binding, step->view.mapper) ||
               rebinding->seconds_left == 0) {
        page_back(step, &STOCK.menu_back);
    }
}

static void draw_present_key(Binding binding, Label key, Scene *scene, Box line) {
    char words[40];
    bool is_gamepad = binding.device >= FIRST_GAMEPAD;
    ui_well(scene, line);
    Box left = ui_take_left(&line, line.w * 2 / 3);
    text_format(words, sizeof words, is_gamepad ? "Gamepad %d. Now:" : "Player %d. Now:",
                binding.device + 1 - (is_gamepad ? FIRST_GAMEPAD : 0));
    ui_label(scene, left, ui_plain(UI_BODY, UI_SOFT, ALIGN_RIGHT), words);
    Fixed width = ui_key_width(key.text) * 3 / 2;
    ui_key_cap(
        scene,
        box_around(vec(line.x + UI_GAP + width / 2, ui_middle(line)), width, UI_KEY_HEIGHT * 3 / 2),
        key.text, key.text[0] ? (is_gamepad ? INK_WHITE : seat_ink(binding.device)) : INK_LINE);
}

static void rebind_draw(const void *state, const PageView *view, Scene *scene) {
    const Rebinding *rebinding = state;
    Binding binding = rebinding->binding;
    Layout layout = binding_layout(binding, view);
    Label now =
        layout_label(view->mapper->keymap, &layout, binding_cluster(binding), rebinding->button);
    const char *action = binding_action(binding, view, rebinding->button);
    char words[96];
    Box card = box_around(box_centre(view->canvas->content), FIXED(520), FIXED(290));
    ui_heading(scene, view->canvas->content, "Controls");
    scene_push_still(scene);
    ui_card(scene, card, UI_ACCENT);
    scene_pop(scene);
    Vec mark = vec(box_centre(card).x, card.y);
    scene_disc(scene, mark, FIXED(36), INK_BACKGROUND);
    if (layout.for_gamepad) {
        scene_disc(scene, mark, FIXED(31), UI_ACCENT);
        ui_icon(scene, &app_icons_pad, mark, FIXED(40), INK_BACKGROUND);
    } else {
        seat_badge_draw(scene, binding.device, mark, FIXED(31));
    }
    card = box_inset(card, FIXED(24));
    ui_take_top(&card, FIXED(24));
    ui_title(scene, ui_take_top(&card, FIXED(56)), ui_heavy(22, UI_CHOSEN, ALIGN_CENTRE),
             text_format(words, sizeof words, "Press a %s for %s",
                         layout.for_gamepad ? "button" : "key",
                         action ? action : button_title(rebinding->button)));
    draw_present_key(binding, now, scene, ui_take_bottom(&card, FIXED(60)));
    ui_label(scene, ui_take_top(&card, FIXED(44)), ui_plain(UI_BODY, UI_SOFT, ALIGN_CENTRE),
             text_format(words, sizeof words, "or wait %d s to leave it as it is",
                         rebinding->seconds_left));
    ui_progress(scene, box_around(box_centre(card), FIXED(240), FIXED(6)), rebinding->seconds_left,
                seconds_in(WAIT_TICKS), UI_ACCENT);
}

const Page rebind_page = {.name = "rebind",
                          .uses = USES_PROFILE | USES_BINDINGS,
                          .takes_q = true,
                          .takes_volume_keys = true,
                          .state_size = sizeof(Rebinding),
                          .open = rebind_open,
                          .step = rebind_step,
                          .draw = rebind_draw};
