#include "app/controls/joining.h"

#include "app/session.h"

/* A lone player has every controller, but sits at the one last used. */
static bool is_spare(const Mapper *mapper, Controller controller, Controller host) {
    if (mapper->lineup.people > 1)
        return lineup_owner_of(&mapper->lineup, controller) == NO_SEAT;
    return !controllers_match(controller, host);
}

static int32_t people_at_keys(const Lineup *lineup, Controller host) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < lineup->people; seat++)
        count += lineup_controller(lineup, seat).kind == CONTROLLER_KEYS;
    return lineup->people == 1 ? host.kind == CONTROLLER_KEYS : count;
}

/* Through the firmware no key but Shift and Ctrl can be held, and only two clusters have those. */
static bool can_work(const Mapper *mapper, Controller controller, Controller host) {
    if (controller.kind != CONTROLLER_KEYS)
        return true;
    if (!(mapper->lineup.equipment.clusters >> controller.index & 1))
        return false;
    return !mapper->releases_unknown || (controller.index < FIRMWARE_CLUSTERS &&
                                         people_at_keys(&mapper->lineup, host) < FIRMWARE_CLUSTERS);
}

/* Before anything has been pressed, a gamepad that fires is the first player's. */
static Controller host_before(Controller last_used, Controller newcomer) {
    if (last_used.kind != CONTROLLER_NONE)
        return last_used;
    return newcomer.kind == CONTROLLER_GAMEPAD ? newcomer : controller_keys(0);
}

static bool took_press(PageStep *step, const Sound *sound) {
    step->bindings->nav.pressed = 0;
    mapper_forget(step->bindings);
    cues_add(step->cues, sound);
    return true;
}

/* The first seat's alt is left to the page, where a gamepad's goes back. */
static int32_t seat_given_up(const Mapper *mapper) {
    const Lineup *lineup = &mapper->lineup;
    Controller leaver = mapper->seat_presses.to_leave;
    for (int32_t seat = 0; lineup->people > 1 && seat < lineup->people; seat++) {
        Controller joined = lineup->seats[seat].joined;
        if (joined.kind != CONTROLLER_NONE &&
            (lineup->seats[seat].waits || (seat > 0 && controllers_match(joined, leaver))))
            return seat;
    }
    return NO_SEAT;
}

bool joining_listen(PageStep *step, int32_t most) {
    Mapper *mapper = step->bindings;
    Lineup *lineup = &mapper->lineup;
    Controller newcomer = mapper->seat_presses.to_join;
    Controller host = host_before(mapper->seat_presses.host, newcomer);
    int32_t given_up = seat_given_up(mapper);
    if (given_up != NO_SEAT) {
        mapper->last_used = lineup_controller(lineup, given_up == 0);
        lineup_leave(lineup, given_up);
        return took_press(step, &STOCK.menu_back);
    }
    lineup_deal(lineup, lineup->people);
    if (newcomer.kind == CONTROLLER_NONE || lineup->people >= most ||
        !is_spare(mapper, newcomer, host))
        return false;
    if (!can_work(mapper, newcomer, host)) {
        notices_note(step->notices, mapper->releases_unknown ? "This keyboard serves two players"
                                                             : "Those keys are not all bound");
        took_press(step, &STOCK.menu_refuse);
        return false;
    }
    lineup_join(lineup, newcomer, host);
    return took_press(step, &STOCK.pickup);
}

static int32_t room_in_mode(const Session *session) {
    return session_game(session)->modes[session->setup.mode].max_players;
}

bool joining_step(PageStep *step) {
    if (!joining_listen(step, room_in_mode(step->session)))
        return false;
    session_gather(step->session, step->bindings->lineup.people);
    return true;
}

bool joining_by_click(PageStep *step) {
    Mapper *mapper = step->bindings;
    Lineup *lineup = &mapper->lineup;
    Controller pointer = {CONTROLLER_POINTER};
    if (lineup->people >= session_most_people(step->session))
        return false;
    if (session_game(step->session)->uses_pointer && lineup_owner_of(lineup, pointer) == NO_SEAT)
        lineup_join(lineup, pointer, host_before(mapper->seat_presses.host, pointer));
    else
        lineup_deal(lineup, lineup->people + 1);
    session_gather(step->session, lineup->people);
    return took_press(step, &STOCK.pickup);
}

int32_t joining_free(const Mapper *mapper, Controller *spare, int32_t most) {
    int32_t count = 0;
    for (int32_t index = 0; index < INPUT_MAX_GAMEPADS + CLUSTERS && count < most; index++) {
        bool is_gamepad = index < INPUT_MAX_GAMEPADS;
        Controller controller =
            is_gamepad ? controller_gamepad(index) : controller_keys(index - INPUT_MAX_GAMEPADS);
        Controller host = host_before(mapper->last_used, controller);
        if ((!is_gamepad || mapper->connected >> index & 1) && is_spare(mapper, controller, host) &&
            can_work(mapper, controller, host))
            spare[count++] = controller;
    }
    return count;
}

Label joining_label(const Mapper *mapper, Controller controller) {
    return controller_label(mapper->keymap, mapper_layout(mapper, controller, false), controller,
                            __builtin_ctz(BUTTON_FIRE));
}
