/* Asks for each of a gamepad's main buttons in turn, and saves which is which. */
#include "app/pages/all.h"
#include "app/profile.h"

enum { WAIT_TICKS = 5 * TICKS_PER_SECOND };

typedef struct Prompt {
    uint8_t control;
    const char *words;
    int32_t x, y; /* In the drawing of the pad, from its middle. */
} Prompt;

static const Prompt PROMPTS[] = {
    {GAMEPAD_SOUTH, "the bottom button", 112, 28},
    {GAMEPAD_EAST, "the right button", 140, 0},
    {GAMEPAD_WEST, "the left button", 84, 0},
    {GAMEPAD_NORTH, "the top button", 112, -28},
    {GAMEPAD_START, "Start", 24, 0},
    {GAMEPAD_SELECT, "Select", -24, 0},
};

typedef struct SetUp {
    int32_t slot;
    Layout layout;
    int32_t prompt, asked_tick, seconds_left;
    uint32_t named; /* The controls that the player has pressed for. */
} SetUp;

static void set_up_open(void *state, PageStep *step, Topic topic) {
    *(SetUp *)state = (SetUp){topic.subject, step->view.mapper->gamepads[topic.subject],
                              .seconds_left = seconds_in(WAIT_TICKS)};
    notices_dismiss(step->notices);
}

static void finish(SetUp *set_up, PageStep *step) {
    SaveData *save_data = &step->profile->save_data;
    layout_store_set_up(&set_up->layout, save_data);
    save_data_prize(save_data);
    mapper_set_layout(step->bindings, &set_up->layout);
    page_back(step, &STOCK.menu_accept);
}

/* The pad's own back button means nothing yet, so only keys, a pointer or silence can cancel. */
static void set_up_step(void *state, PageStep *step) {
    SetUp *set_up = state;
    const Gamepad *gamepad = &step->input->gamepads[set_up->slot];
    uint32_t pressed = layout_controls(&set_up->layout, gamepad->pressed) & ~GAMEPAD_DIRECTIONS;
    set_up->seconds_left = seconds_in(WAIT_TICKS - (step->ticks - set_up->asked_tick));
    bool overdue = set_up->seconds_left == 0;
    if (!gamepad->connected || gamepad->model != set_up->layout.model ||
        step->nav->by_key & NAV_LEAVE || step->input->pointer.pressed ||
        (overdue && !set_up->named)) {
        page_back(step, &STOCK.menu_back);
        return;
    }
    if (!pressed && !overdue)
        return;
    uint8_t wanted = PROMPTS[set_up->prompt].control;
    if (pressed & ~set_up->named) {
        layout_rename(&set_up->layout, (uint8_t)__builtin_ctz(pressed & ~set_up->named), wanted);
        set_up->named |= 1U << wanted;
    }
    set_up->asked_tick = step->ticks;
    if (set_up->prompt + 1 == COUNT_OF(PROMPTS)) {
        finish(set_up, step);
        return;
    }
    set_up->prompt++;
    cues_add(step->cues, &STOCK.menu_move);
}

static void draw_pad(const SetUp *set_up, Vec middle, Scene *scene) {
    Vec cross = vec(middle.x - FIXED(112), middle.y);
    scene_frame(scene, box_around(middle, FIXED(360), FIXED(140)), FIXED(64), FIXED(2), INK_MUTED);
    scene_round_rect(scene, box_around(cross, FIXED(68), FIXED(22)), FIXED(4), INK_MUTED);
    scene_round_rect(scene, box_around(cross, FIXED(22), FIXED(68)), FIXED(4), INK_MUTED);
    for (int32_t index = 0; index < COUNT_OF(PROMPTS); index++) {
        const Prompt *prompt = &PROMPTS[index];
        bool is_round = prompt->control < GAMEPAD_START;
        Box place = box_around(vec_add(middle, vec(FIXED(1) * prompt->x, FIXED(1) * prompt->y)),
                               FIXED(30), is_round ? FIXED(30) : FIXED(14));
        if (index == set_up->prompt)
            scene_round_rect(scene, place, place.h / 2, UI_ACCENT);
        else if (set_up->named >> prompt->control & 1)
            scene_round_rect(scene, place, place.h / 2, INK_MUTED);
        else
            scene_frame(scene, place, place.h / 2, FIXED(2), INK_MUTED);
    }
}

static void set_up_draw(const void *state, const PageView *view, Scene *scene) {
    const SetUp *set_up = state;
    Vec centre = box_centre(view->canvas->content);
    page_draw_sheet(view, scene, "Set up the gamepad");
    draw_pad(set_up, vec(centre.x, centre.y - FIXED(40)), scene);
    scene_textf(scene, vec(centre.x, centre.y + FIXED(76)), ui_bold(20, INK_WHITE, ALIGN_CENTRE),
                "Press %s", PROMPTS[set_up->prompt].words);
    scene_textf(scene, vec(centre.x, centre.y + FIXED(116)),
                ui_plain(UI_BODY, INK_MUTED, ALIGN_CENTRE),
                set_up->named ? "No such button? Press an earlier one, or wait %d s."
                              : "or wait %d s to leave it as it is",
                set_up->seconds_left);
}

const Page pad_set_up_page = {.name = "pad-set-up",
                              .uses = USES_PROFILE | USES_BINDINGS,
                              .state_size = sizeof(SetUp),
                              .open = set_up_open,
                              .step = set_up_step,
                              .draw = set_up_draw};
