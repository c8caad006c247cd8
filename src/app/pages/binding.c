#include "app/pages/binding.h"

#include "app/profile.h"

static Controller controller_of(Binding binding) {
    return binding.device < FIRST_GAMEPAD ? controller_keys(binding.device)
                                          : controller_gamepad(binding.device - FIRST_GAMEPAD);
}

bool binding_is_present(Binding binding, const Mapper *mapper) {
    return binding.device < FIRST_GAMEPAD || mapper->connected >> controller_of(binding).index & 1;
}

int32_t binding_cluster(Binding binding) {
    return binding.device < FIRST_GAMEPAD ? binding.device : 0;
}

/* The mapper holds the usual layouts and the selected game's. */
static bool is_in_mapper(Binding binding, const Mapper *mapper) {
    return binding.game == NO_GAME || games_at(binding.game) == mapper->game;
}

Layout binding_layout(Binding binding, const PageView *view) {
    const Mapper *mapper = view->mapper;
    if (is_in_mapper(binding, mapper))
        return *mapper_layout(mapper, controller_of(binding), binding.game != NO_GAME);
    return layout_for_game(mapper_layout(mapper, controller_of(binding), false),
                           games_at(binding.game)->id, profile_preferences(view->profile));
}

static Layout saved_layout(Binding binding, const PageStep *step) {
    const SaveData *save_data = &step->profile->save_data;
    Controller controller = controller_of(binding);
    Layout usual = controller.kind == CONTROLLER_KEYS
                       ? layout_of_keyboard(save_data)
                       : layout_of_gamepad(save_data, &step->input->gamepads[controller.index]);
    return binding.game == NO_GAME ? usual
                                   : layout_for_game(&usual, games_at(binding.game)->id, save_data);
}

/* With --safe the layout in use is not the saved one, so the change is made to each. */
const char *binding_change(Binding binding, PageStep *step, int32_t button, uint8_t source) {
    Layout layout = binding_layout(binding, &step->view), saved = saved_layout(binding, step);
    const char *fault = layout_bind(&layout, binding_cluster(binding), button, source);
    if (fault)
        return fault;
    if (!layout_bind(&saved, binding_cluster(binding), button, source))
        layout_store(&saved, &step->profile->save_data);
    save_data_prize(&step->profile->save_data);
    if (is_in_mapper(binding, step->bindings))
        mapper_set_layout(step->bindings, &layout);
    return NULL;
}

void binding_restore(Binding binding, PageStep *step) {
    SaveData *save_data = &step->profile->save_data;
    Layout usual = binding_layout((Binding){binding.device, NO_GAME}, &step->view);
    if (binding.game == NO_GAME) {
        layout_reset(&usual);
        layout_store(&usual, save_data);
    } else {
        Layout own = binding_layout(binding, &step->view);
        layout_forget(&own, save_data);
    }
    save_data_prize(save_data);
    mapper_set_layout(step->bindings, &usual);
}

const char *binding_action(Binding binding, const PageView *view, int32_t button) {
    if (binding.game == NO_GAME)
        return NULL;
    if (1U << button >= BUTTON_START)
        return "Pause";
    const Game *game = games_at(binding.game);
    const Control *controls =
        game_controls(game, view->profile->picks[binding.game].rows[PICK_MODE]);
    Buttons held = mapper_own_buttons(game, binding.device >= FIRST_GAMEPAD, 1U << button);
    for (int i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++)
        if (controls[i].buttons & held)
            return controls[i].action;
    return NULL;
}
