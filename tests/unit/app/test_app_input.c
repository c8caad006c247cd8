/* From keys, gamepads and pointers to pads and menus. */
#include "app/field.h"
#include "tests/support/app.h"

static Puppet *play(const char *command_line) {
    start(command_line);
    return puppet_take_over();
}

static void hold(uint8_t key) {
    rig_key_down(&rig, key);
    wait_steps(1);
}

static void hold_on_gamepad(int32_t slot, GamepadControl control) {
    rig.input.gamepads[slot].held = rig.input.gamepads[slot].pressed = 1U << control;
    wait_steps(1);
}

static void assert_holds(const Puppet *puppet, Buttons first, Buttons second) {
    assert_int_equal(puppet->pads[0].held, first);
    assert_int_equal(puppet->pads[1].held, second);
    assert_int_equal(rig.view.held[0], first);
    assert_int_equal(rig.view.held[1], second);
}

static const uint8_t COLUMNS[2][7] = {
    {KEY_LETTER('A'), KEY_LETTER('D'), KEY_LETTER('W'), KEY_LETTER('S'), KEY_SPACE, KEY_LETTER('Z'),
     KEY_LETTER('C')},
    {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_SLASH, KEY_PERIOD, KEY_COMMA}};

TEST(each_column_is_one_of_two_players_and_both_serve_a_lone_one) {
    for (int players = 1; players <= 2; players++) {
        Puppet *puppet = play(players == 1 ? "pong --play" : "pong --play --players 2");
        for (int column = 0; column < 2; column++)
            for (int button = 0; button < COUNT_OF(COLUMNS[0]); button++) {
                bool second = column == 1 && players == 2;
                hold(COLUMNS[column][button]);
                assert_holds(puppet, second ? 0 : 1U << button, second ? 1U << button : 0);
                assert_int_equal(puppet->pads[second].deliberate, 1U << button);
                rig_key_up(&rig, COLUMNS[column][button]);
            }
    }
}

TEST(shift_and_ctrl_move_each_side_and_right_alt_stands_in) {
    Puppet *puppet = play("pong --play --players 2");
    hold(KEY_LEFT_SHIFT);
    hold(KEY_RIGHT_ALT);
    assert_holds(puppet, BUTTON_UP, BUTTON_DOWN);
    puppet = play("pong --play --players 2");
    hold(KEY_LEFT_CTRL);
    hold(KEY_RIGHT_SHIFT);
    assert_holds(puppet, BUTTON_DOWN, BUTTON_UP);
}

TEST(a_lone_player_gets_the_games_other_buttons_on_the_right_pair) {
    start("");
    Game game = {.held_keys = {BUTTON_LEFT, BUTTON_RIGHT, .solo_shift = BUTTON_UP}};
    const Mapper *mapper = &rig.app->mapper;
    assert_int_equal(mapper_modifier(mapper, &game, 1, KEY_LEFT_SHIFT), BUTTON_LEFT);
    assert_int_equal(mapper_modifier(mapper, &game, 1, KEY_RIGHT_SHIFT), BUTTON_UP);
    assert_int_equal(mapper_modifier(mapper, &game, 1, KEY_RIGHT_CTRL), BUTTON_RIGHT);
    assert_int_equal(mapper_modifier(mapper, &game, 2, KEY_RIGHT_SHIFT), BUTTON_LEFT);
}

TEST(shift_and_ctrl_never_move_a_menu) {
    start("pong --play");
    TAP(KEY_ESCAPE, KEY_LEFT_CTRL, KEY_RIGHT_CTRL, KEY_RIGHT_ALT, KEY_LEFT_SHIFT);
    assert_screen("pause");
    assert_int_equal(rig.app->pager.list.selected, 0);
}

TEST(no_press_carries_over_into_the_next_screen) {
    start("");
    hold(KEY_SPACE);
    wait_steps(SECOND);
    assert_screen("title pong");
    hold(KEY_ENTER);
    Puppet *puppet = puppet_take_over();
    wait_steps(1);
    assert_int_equal(puppet->pads[0].held, 0);
    keys_add(&rig.input.keys.deliberate, KEY_ENTER); /* The late verdict on an earlier press. */
    wait_steps(1);
    assert_screen("play pong");
}

TEST(a_held_direction_repeats_in_a_menu_after_a_delay) {
    start("");
    choose_row("Settings");
    hold(KEY_DOWN);
    wait_steps(20);
    assert_int_equal(rig.app->pager.list.selected, 1);
    wait_steps(30);
    assert_between(rig.app->pager.list.selected, 5, 7);
}

TEST(a_pad_says_whether_its_own_device_reports_releases) {
    Puppet *puppet = play("pong --play --players 2");
    rig.input.keys.releases_unknown = true;
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    hold_on_gamepad(0, GAMEPAD_UP);
    assert_true(puppet->pads[0].releases_unknown);
    assert_false(puppet->pads[1].releases_unknown);
}

TEST(a_gamepad_and_a_keyboard_are_two_players) {
    Puppet *puppet = play("pong --play --players 2");
    rig_plug_gamepad(&rig, 2, A_GAMEPAD);
    rig.input.gamepads[2].stick = vec(0, FIXED_ONE / 2);
    hold(KEY_LETTER('W'));
    hold_on_gamepad(2, GAMEPAD_STICK_DOWN);
    assert_holds(puppet, BUTTON_UP, BUTTON_DOWN);
    assert_int_equal(puppet->pads[0].axis.y, 0);
    assert_int_equal(puppet->pads[1].axis.y, FIXED_ONE / 2);
}

TEST(two_gamepads_are_two_players_and_keep_their_sides_when_one_goes) {
    Puppet *puppet = play("pong --play --players 2");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    rig_plug_gamepad(&rig, 1, A_GAMEPAD);
    hold_on_gamepad(0, GAMEPAD_SOUTH);
    hold_on_gamepad(1, GAMEPAD_WEST);
    assert_holds(puppet, BUTTON_FIRE, BUTTON_EXTRA);
    rig.input.gamepads[1] = (Gamepad){0};
    wait_steps(1);
    assert_holds(puppet, BUTTON_FIRE, 0);
}

TEST(players_who_take_turns_share_a_lone_gamepad_and_the_pointer) {
    Puppet *puppet = play("breakout --play --players 2");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    for (int32_t turn = 1; turn <= 2; turn++) {
        puppet->status.takes_turns = true;
        puppet->status.turn = turn - 1;
        wait_steps(1);
        rig.input.pointer.dx = 1;
        hold_on_gamepad(0, GAMEPAD_SOUTH);
        assert_holds(puppet, turn == 1 ? BUTTON_FIRE : 0, turn == 2 ? BUTTON_FIRE : 0);
        assert_true(puppet->pads[turn - 1].pointing);
    }
}

static void tap_gamepad(GamepadControl control, int32_t times) {
    for (; times > 0; times--)
        rig_tap_gamepad(&rig, 0, control);
}

TEST(a_gamepad_alone_plays_enters_initials_and_leaves) {
    start("");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    tap_gamepad(GAMEPAD_SOUTH, 1);
    tap_gamepad(GAMEPAD_EAST, 1);
    assert_screen("menu");
    tap_gamepad(GAMEPAD_START, 2);
    end_game_with(5);
    tap_gamepad(GAMEPAD_STICK_UP, 2);
    tap_gamepad(GAMEPAD_SOUTH, 3);
    wait_to_be_heard();
    assert_screen("over");
    assert_shows("Select Menu");
    tap_gamepad(GAMEPAD_SELECT, 1);
    assert_shows("5  CAA");
    tap_gamepad(GAMEPAD_UP, 1);
    tap_gamepad(GAMEPAD_LEFT, 1);
    tap_gamepad(GAMEPAD_SOUTH, 2);
    assert_int_equal(rig.exit, EXIT_CONTINUE_BOOT);
}

TEST(a_pointer_alone_sets_up_plays_enters_initials_and_leaves) {
    start("");
    click_row(games_at(games_find("breakout"))->title);
    assert_screen("title breakout");
    click_row("Options");
    Box row = rig.app->pager.list.rows[0].place;
    click_at(vec(row.x + row.w - FIXED(14), ui_middle(row)));
    click_hint("Back");
    assert_shows("Hard");
    click_row("PLAY");
    rig_click(&rig, POINTER_MIDDLE);
    click_row("Restart");
    end_game_with(5);
    Vec card = box_centre(field_card(&rig.app->canvas, &rig.app->session, 0, 0));
    click_at(vec(card.x, card.y - FIXED(10))); /* The arrow above the middle letter. */
    click_hint("Next");
    click_hint("Done");
    wait_to_be_heard();
    click_hint("Menu");
    assert_shows("5  ABA");
    click_row("Settings");
    rig_click(&rig, POINTER_SECONDARY);
    click_row("This PC");
    click_row("Power off");
    click_row("Power off");
    assert_int_equal(rig.exit, EXIT_POWER_OFF);
}

TEST(the_cursor_shows_only_after_it_moves) {
    start("pong");
    int32_t shapes = drawn()->shape_count;
    rig_click(&rig, POINTER_PRIMARY);
    assert_int_equal(drawn()->shape_count, shapes);
    rig.input.pointer.dx = 5;
    wait_steps(1);
    int32_t with_cursor = drawn()->shape_count;
    assert_true(with_cursor > shapes);
    wait_steps(6 * SECOND);
    assert_true(drawn()->shape_count < with_cursor);
}

TEST(a_tablet_reaches_the_same_place_on_the_field_at_any_size_and_rotation) {
    static const Resolution SIZES[] = {{640, 480}, {1920, 1080}, {1280, 1024}, {800, 1280}};
    for (int size = 0; size < COUNT_OF(SIZES); size++)
        for (int turns = 0; turns < 4; turns++) {
            char line[64];
            rig_start(&rig, SIZES[size],
                      text_format(line, sizeof line, "pong --play --rotate %d", 90 * turns));
            Puppet *puppet = puppet_take_over();
            rig.machine.relief.shrink_percent = turns ? 0 : 50;
            wait_steps(1);
            Box field = field_place(&rig.app->canvas, &rig.app->session);
            Vec at = vec(fixed_div(field.x + field.w / 4, rig.app->canvas.size.x),
                         fixed_div(field.y + field.h * 3 / 4, rig.app->canvas.size.y));
            for (int turn = 0; turn < turns; turn++)
                at = vec(FIXED_ONE - at.y, at.x);
            rig_point(&rig, at);
            Vec units = rig.app->session.match.game->field;
            assert_true(puppet->pads[0].pointing);
            assert_near(puppet->pads[0].pointer.x, units.x / 4, units.x / 500);
            assert_near(puppet->pads[0].pointer.y, units.y / 4 * 3, units.y / 500);
        }
}

TEST(a_slow_display_gets_a_smaller_field) {
    start("pong --play");
    Fixed width = field_place(&rig.app->canvas, &rig.app->session).w;
    rig.machine.relief.shrink_percent = 50;
    wait_steps(1);
    assert_near(field_place(&rig.app->canvas, &rig.app->session).w, width / 2, 1);
}

TEST(a_direction_takes_the_steering_back_from_the_pointer) {
    Puppet *puppet = play("pong --play");
    rig_point(&rig, vec(FIXED_ONE / 2, FIXED_ONE / 2));
    TAP(KEY_UP);
    assert_false(puppet->pads[0].pointing);
}

TEST(clicks_fire_only_in_games_that_use_a_pointer) {
    Puppet *puppet = play("pong --play");
    click_at(vec(FIXED(400), FIXED(10)));
    assert_int_equal(puppet->fire_presses, 1);
    puppet = play("snake --play");
    click_at(vec(FIXED(400), FIXED(300)));
    assert_int_equal(puppet->fire_presses, 0);
    click_at(vec(FIXED(400), FIXED(10)));
    assert_screen("pause");
}

TEST(a_pad_tells_a_click_from_a_fire_key) {
    Puppet *puppet = play("pong --play");
    click_at(vec(FIXED(400), FIXED(300)));
    assert_int_equal(puppet->clicks, 1);
    TAP(KEY_SPACE);
    assert_true(puppet->pads[0].pointing && puppet->fire_presses == 2 && puppet->clicks == 1);
}

static void open_controls(void) {
    start("");
    choose_row("Settings");
    choose_row("Controls");
    assert_screen("controls");
}

static void rebind(const char *button, uint8_t key) {
    choose_row(button);
    assert_screen("rebind");
    TAP(key);
    assert_screen("controls");
}

static void leave_and_start(const char *command_line) {
    quit();
    start_again(command_line);
}

TEST(a_rebound_key_is_saved_shown_and_played) {
    open_controls();
    rebind("Fire", KEY_TAB);
    leave_and_start("pong");
    assert_shows("Tab");
    TAP(KEY_ENTER);
    Puppet *puppet = puppet_take_over();
    TAP(KEY_TAB, KEY_SPACE, KEY_TAB);
    assert_int_equal(puppet->fire_presses, 2);
    start_again("pong --safe");
    assert_hides("Tab");
}

TEST(a_key_in_use_is_swapped_and_the_arrows_still_work_the_menus) {
    open_controls();
    rebind("Fire", KEY_DOWN);
    assert_int_equal(rig.app->mapper.keyboard.sources[1][3], KEY_SPACE);
    TAP(KEY_DOWN);
    assert_screen("controls");
    choose_row("Restore the defaults");
    leave_and_start("");
    assert_memory_equal(rig.app->mapper.keyboard.sources[1], COLUMNS[1], sizeof COLUMNS[1]);
}

TEST(a_binding_that_would_lock_the_player_out_is_refused_with_a_reason) {
    open_controls();
    rebind("Fire", KEY_ENTER);
    assert_shows("Enter is kept");
    rebind("Fire", KEY_LETTER('Q'));
    assert_int_equal(rig.exit, EXIT_NONE);
    rebind("Fire", KEY_ESCAPE);
    rebind("Back", KEY_UP);
    select_row("Device");
    TAP(KEY_RIGHT);
    rebind("Start", KEY_SPACE);
    assert_shows("with no key");
    Layout preset = layout_of_keyboard(NULL);
    assert_memory_equal(rig.app->mapper.keyboard.sources, preset.sources, sizeof preset.sources);
}

TEST(a_gamepads_bindings_belong_to_its_model) {
    open_controls();
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    TAP(KEY_LEFT);
    choose_row("Fire");
    tap_gamepad(GAMEPAD_UP, 1);
    assert_shows("d-pad is kept");
    choose_row("Fire");
    tap_gamepad(GAMEPAD_RIGHT_TRIGGER, 1);
    leave_and_start("pong --play --players 2");
    Puppet *puppet = puppet_take_over();
    rig_plug_gamepad(&rig, 1, A_GAMEPAD + 1);
    rig_plug_gamepad(&rig, 3, A_GAMEPAD);
    hold_on_gamepad(1, GAMEPAD_RIGHT_TRIGGER);
    hold_on_gamepad(3, GAMEPAD_RIGHT_TRIGGER);
    assert_holds(puppet, 0, BUTTON_FIRE);
}

TEST(waiting_cancels_a_rebinding) {
    open_controls();
    choose_row("Fire");
    wait_steps(5 * SECOND);
    assert_screen("controls");
}

TEST(the_input_test_shows_each_device_its_route_and_what_it_holds) {
    start("");
    choose_row("Settings");
    choose_row("Input test");
    rig.input.device_count = 1;
    rig.input.devices[0] = (Device){DEVICE_KEYBOARD, "USB keyboard", "direct"};
    keys_add(&rig.input.devices[0].held, KEY_F1);
    TAP(KEY_LETTER('Q'));
    assert_shows("USB keyboard Read by Firmcade F1");
    assert_int_equal(rig.exit, EXIT_NONE);
    TAP(KEY_ESCAPE);
    assert_screen("settings");
}

TEST(the_input_test_names_a_key_that_no_player_has_until_the_next_press) {
    start("");
    choose_row("Settings");
    choose_row("Input test");
    TAP(KEY_LETTER('Q'));
    wait_steps(2 * SECOND);
    assert_shows("Q: works, but no player has it");
    TAP(KEY_LEFT_SHIFT);
    assert_shows("L Shift: works, and some games use it");
    TAP(KEY_LETTER('I'));
    assert_shows("Clover: Up");
}

TEST(the_input_test_tells_the_number_pad_from_the_top_row) {
    start("");
    choose_row("Settings");
    choose_row("Input test");
    assert_shows("Number pad, no gamepad Moon");
    TAP(KEY_1 + 7);
    assert_shows("Top-row 8: works, but no player has it");
}

TEST(the_input_test_names_the_keys_for_start_and_back) {
    start("");
    choose_row("Settings");
    choose_row("Input test");
    assert_shows("Esc Back Enter Start");
    assert_hides("Select");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    rig_plug_gamepad(&rig, 1, A_GAMEPAD);
    wait_steps(1);
    assert_shows("Select Back Start Start");
}

TEST(the_input_test_ends_by_itself_when_left_alone) {
    start("");
    choose_row("Settings");
    choose_row("Input test");
    rig_step(&rig, 19 * TICKS_PER_SECOND);
    assert_screen("input-test");
    rig_step(&rig, 2 * TICKS_PER_SECOND);
    assert_screen("settings");
}
