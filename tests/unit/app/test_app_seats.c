/* Who sits where: four players' keys, joining, gamepads that come and go, and a game's own keys. */
#include <string.h>

#include "app/controls/joining.h"
#include "tests/support/app.h"

#define L KEY_LETTER
#define DUEL "snake --mode duel"
#define assert_seats_hold(...) seats_hold((const Buttons[SEATS]){__VA_ARGS__})

enum { ANOTHER_GAMEPAD = 0x054c09cc, FIRE_BIT = 4 };

static const uint8_t DEFAULTS[SEATS][7] = {
    {L('A'), L('D'), L('W'), L('S'), KEY_SPACE, L('Z'), L('C')},
    {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_SLASH, KEY_PERIOD, KEY_COMMA},
    {L('J'), L('L'), L('I'), L('K'), L('H'), L('U'), L('O')},
    {0x5c, 0x5e, 0x60, 0x5d, 0x62, 0x5f, 0x61}, /* The keypad's 4, 6, 8, 5, 0, 7 and 9. */
};

static Puppet *puppet;

static int32_t people(void) {
    return rig.app->session.setup.players;
}

static void play(const char *command_line) {
    start(command_line);
    puppet = puppet_take_over();
}

static void begin_game(void) {
    TAP(KEY_ENTER);
    assert_true(rig.app->pager.page->plays);
    puppet = puppet_take_over();
}

static void resume(void) {
    wait_to_be_heard();
    TAP(KEY_ESCAPE);
    wait_steps(2 * SECOND);
}

/* Takes a step, checks what the game and the trace were given, and lets go of everything. */
static void seats_hold(const Buttons expected[SEATS]) {
    wait_steps(1);
    for (int seat = 0; seat < SEATS; seat++) {
        assert_int_equal(puppet->pads[seat].held, expected[seat]);
        assert_int_equal(rig.view.held[seat], expected[seat]);
    }
    rig.input.keys.held = (KeySet){0};
    memset(rig.input.keyboards, 0, sizeof rig.input.keyboards);
    for (int place = 0; place < INPUT_MAX_GAMEPADS; place++)
        rig.input.gamepads[place].held = 0;
}

static void hold(uint8_t key) {
    rig_key_down(&rig, key);
}

static void hold_on(int32_t keyboard, uint8_t key) {
    keys_add(&rig.input.keyboards[keyboard].held, key);
    keys_add(&rig.input.keyboards[keyboard].pressed, key);
    hold(key);
}

static void hold_on_gamepad(int32_t place, GamepadControl control) {
    rig.input.gamepads[place].held = rig.input.gamepads[place].pressed = 1U << control;
}

static void unplug(int32_t place) {
    rig.input.gamepads[place] = (Gamepad){0};
    rig.input.unplugged = true;
    wait_steps(1);
}

TEST(each_of_four_players_has_the_documented_keys) {
    play(DUEL " --players 4 --play");
    for (int seat = 0; seat < SEATS; seat++)
        for (int button = 0; button < COUNT_OF(DEFAULTS[0]); button++) {
            Buttons expected[SEATS] = {0};
            expected[seat] = 1U << button;
            hold(DEFAULTS[seat][button]);
            seats_hold(expected);
        }
}

TEST(the_keys_of_an_empty_seat_do_nothing) {
    static const char *const LINES[] = {DUEL " --play", DUEL " --play --players 2"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        play(LINES[i]);
        hold(L('J'));
        hold(KEY_KEYPAD_0);
        assert_seats_hold(0);
    }
}

TEST(four_players_with_no_mode_get_one_that_seats_them) {
    start("snake --players 4 --play");
    assert_int_equal(people(), 4);
    assert_int_equal(rig.app->session.match.seats, 4);
}

TEST(gamepads_go_to_the_last_seats_and_each_stick_to_its_own) {
    play(DUEL " --players 4 --play");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    wait_steps(1);
    rig_plug_gamepad(&rig, 1, A_GAMEPAD);
    hold_on_gamepad(0, GAMEPAD_SOUTH);
    hold_on_gamepad(1, GAMEPAD_EAST);
    rig.input.gamepads[1].right_stick = vec(FIXED_ONE, -FIXED_ONE / 2);
    assert_seats_hold(0, 0, BUTTON_FIRE, BUTTON_ALT);
    assert_int_equal(puppet->pads[3].aim.y, -FIXED_ONE / 2);
    assert_int_equal(puppet->pads[2].aim.x, 0);
    assert_int_equal(puppet->pads[3].axis.x, 0);
}

TEST(people_join_in_the_order_that_they_press_fire) {
    start(DUEL);
    rig_plug_gamepad(&rig, 2, A_GAMEPAD);
    TAP(KEY_KEYPAD_0);
    rig_tap_gamepad(&rig, 2, GAMEPAD_SOUTH);
    TAP(KEY_SLASH);
    assert_screen("title snake");
    assert_int_equal(people(), 4);
    TAP(L('H'));
    assert_int_equal(people(), 4);
    begin_game();
    hold(L('A'));
    hold(KEY_KEYPAD(6));
    hold_on_gamepad(2, GAMEPAD_UP);
    hold(KEY_DOWN);
    hold(L('H'));
    assert_seats_hold(BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN);
}

TEST(fire_on_the_controller_that_led_here_plays_and_seats_nobody_more) {
    for (int on_gamepad = 0; on_gamepad < 2; on_gamepad++) {
        start(DUEL);
        rig_plug_gamepad(&rig, 0, A_GAMEPAD);
        if (on_gamepad)
            rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
        else
            TAP(KEY_SPACE);
        assert_screen("play snake");
        assert_int_equal(people(), 1);
    }
}

TEST(a_lone_player_who_keeps_to_the_second_cluster_stays_alone) {
    start("");
    select_row("Rubble");
    TAP(KEY_SLASH, KEY_RIGHT, KEY_LEFT, KEY_SLASH);
    assert_screen("play asteroids");
    assert_int_equal(people(), 1);
}

TEST(a_demo_has_the_mode_and_the_players_that_the_options_give) {
    start(DUEL " --demo --players 3");
    assert_int_equal(rig.app->session.match.seats, 3);
    assert_true(rig.app->session.match.is_bot[0] && rig.app->session.match.is_bot[2]);
}

TEST(alt_gives_a_seat_up_and_those_after_it_move_up) {
    start(DUEL);
    TAP(KEY_SLASH, L('H'), KEY_PERIOD);
    assert_int_equal(people(), 2);
    begin_game();
    hold(L('J'));
    assert_seats_hold(0, BUTTON_LEFT);
}

TEST(the_last_to_stay_has_every_controller_again) {
    start(DUEL);
    TAP(L('H'), L('U'), KEY_SPACE);
    assert_screen("play snake");
    puppet = puppet_take_over();
    hold(KEY_LEFT);
    hold(L('W'));
    assert_seats_hold(BUTTON_LEFT | BUTTON_UP);
}

TEST(each_keyboard_can_be_a_player_of_its_own_with_either_cluster) {
    start(DUEL);
    rig_tap_on(&rig, 0, KEY_TAB);
    for (int keyboard = 1; keyboard < SEATS; keyboard++)
        rig_tap_on(&rig, keyboard, KEY_SPACE);
    assert_int_equal(people(), 4);
    begin_game();
    hold_on(0, L('A'));
    hold_on(1, L('A'));
    hold_on(2, L('D'));
    hold_on(3, KEY_UP);
    assert_seats_hold(BUTTON_LEFT, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP);
}

TEST(the_firmwares_keys_seat_two_and_a_gamepad_a_third) {
    start(DUEL);
    rig.input.keys.releases_unknown = true;
    TAP(KEY_SLASH, L('H'));
    assert_int_equal(people(), 2);
    assert_shows("serves two players");
    assert_int_equal(session_most_people(&rig.app->session), 2);
    assert_int_equal(joining_free(&rig.app->mapper, (Controller[SEATS]){0}, SEATS), 0);
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    assert_int_equal(people(), 3);
}

TEST(four_saved_players_become_two_on_the_firmwares_keys_unless_an_option_asks) {
    start(DUEL);
    session_pick(&rig.app->session, PICK_PLAYERS, 3);
    quit();
    start_again(DUEL);
    assert_int_equal(people(), 4);
    rig.input.keys.releases_unknown = true;
    wait_steps(1);
    assert_int_equal(people(), 2);
    start_again(DUEL " --players 4");
    rig.input.keys.releases_unknown = true;
    wait_steps(1);
    assert_int_equal(people(), 4);
}

TEST(an_unplugged_gamepad_pauses_and_takes_its_seat_again_from_any_place) {
    start(DUEL);
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    rig_plug_gamepad(&rig, 1, ANOTHER_GAMEPAD);
    TAP(KEY_TAB);
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    rig_tap_gamepad(&rig, 1, GAMEPAD_SOUTH);
    begin_game();
    unplug(0);
    assert_screen("pause");
    assert_int_equal(lineup_waiting(&rig.app->mapper.lineup), 1);
    unplug(1);
    rig_plug_gamepad(&rig, 0, ANOTHER_GAMEPAD);
    wait_steps(1);
    rig_plug_gamepad(&rig, 1, A_GAMEPAD);
    resume();
    assert_int_equal(lineup_waiting(&rig.app->mapper.lineup), NO_SEAT);
    hold_on_gamepad(0, GAMEPAD_LEFT);
    hold_on_gamepad(1, GAMEPAD_RIGHT);
    assert_seats_hold(0, BUTTON_RIGHT, BUTTON_LEFT);
}

TEST(a_seat_whose_gamepad_stays_away_has_keys_meanwhile) {
    start(DUEL);
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    TAP(KEY_TAB);
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    begin_game();
    unplug(0);
    resume();
    hold(KEY_LEFT);
    assert_seats_hold(0, BUTTON_LEFT);
}

TEST(a_gamepad_plugged_in_during_play_takes_nobodys_seat) {
    play(DUEL " --players 2 --play");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    rig_plug_gamepad(&rig, 1, A_GAMEPAD);
    hold_on_gamepad(0, GAMEPAD_LEFT);
    hold_on_gamepad(1, GAMEPAD_RIGHT);
    assert_seats_hold(BUTTON_RIGHT, BUTTON_LEFT);
}

TEST(those_who_joined_stay_seated_in_the_next_game) {
    start(DUEL);
    TAP(L('H'), KEY_ESCAPE);
    session_begin(&rig.app->session, games_find("asteroids"), SESSION_PREVIEW);
    rig.app->pager.list.selected = games_find("asteroids");
    TAP(KEY_ENTER);
    begin_game();
    hold(L('J'));
    assert_seats_hold(0, BUTTON_LEFT);
}

TEST(a_pointer_can_hold_a_seat) {
    Lineup lineup = {.people = 1, .equipment.clusters = 0xf};
    Controller pointer = {CONTROLLER_POINTER};
    lineup_join(&lineup, controller_keys(1), controller_keys(0));
    assert_int_equal(lineup_seat_of(&lineup, pointer), 0);
    lineup_join(&lineup, pointer, controller_keys(0));
    assert_int_equal(lineup_seat_of(&lineup, pointer), 2);
    /* In a game with no use for it, the seat is not left with nothing. */
    assert_int_equal(lineup_seat_of(&lineup, controller_keys(2)), 2);
}

static void shuffle_gamepads(Lineup *lineup, Random *rng) {
    Equipment equipment = lineup->equipment;
    int32_t place = random_range(rng, 0, INPUT_MAX_GAMEPADS - 1);
    equipment.gamepads ^= 1U << place;
    equipment.models[place] = equipment.gamepads >> place & 1 ? random_range(rng, 1, 2) : 0;
    lineup_equip(lineup, &equipment);
}

TEST(whatever_happens_no_gamepad_has_two_seats_and_no_seat_has_nothing) {
    Lineup lineup = {.people = 1, .equipment.clusters = 0xf};
    Random rng;
    random_seed(&rng, 1);
    for (int turn = 0; turn < 100000; turn++) {
        int32_t what = random_range(&rng, 0, 4), index = random_range(&rng, 0, SEATS - 1);
        bool on_gamepad = what == 0 && lineup.equipment.gamepads >> index & 1;
        Controller newcomer = on_gamepad ? controller_gamepad(index) : controller_keys(index);
        bool is_spare = lineup.people > 1 ? lineup_owner_of(&lineup, newcomer) == NO_SEAT
                                          : on_gamepad || index > 0;
        if (what <= 1 && is_spare && lineup.people < SEATS)
            lineup_join(&lineup, newcomer, controller_keys(0));
        else if (what == 2 && index < lineup.people && lineup.people > 1)
            lineup_leave(&lineup, index);
        else if (what == 3)
            shuffle_gamepads(&lineup, &rng);
        else if (what == 4)
            lineup_deal(&lineup, index + 1);
        uint32_t taken = 0;
        for (int32_t seat = 0; seat < lineup.people; seat++) {
            assert_int_equal(lineup.seats[seat].gamepads & (taken | ~lineup.equipment.gamepads), 0);
            taken |= lineup.seats[seat].gamepads;
            Controller own = lineup_controller(&lineup, seat);
            assert_int_not_equal(own.kind, CONTROLLER_NONE);
            if (lineup.people > 1)
                assert_int_equal(lineup_seat_of(&lineup, own), seat);
        }
    }
}

TEST(more_bots_than_the_mode_needs_have_a_table_of_their_own) {
    start(DUEL);
    Session *session = &rig.app->session;
    assert_int_equal(session->match.seats, 2);
    assert_null(strstr(session->scores.record, "seats="));
    session_change_pick(session, PICK_BOTS, -1);
    assert_int_equal(session->match.seats, 4);
    begin_game();
    end_game_with(3);
    assert_non_null(strstr(listed_scores(), " seats=4 #1 AAA 3\n"));
    session_change_pick(session, PICK_BOTS, 1);
    assert_int_equal(session->scores.count, 0);
    session_gather(session, 2);
    assert_int_equal(session->match.seats, 2);
}

TEST(a_binding_saved_for_the_first_two_players_wins_over_the_last_twos_defaults) {
    static SaveData old;
    uint8_t keys[FIRMWARE_CLUSTERS][BUTTON_COUNT];
    Layout preset = layout_of_keyboard(NULL);
    memcpy(keys, preset.sources, sizeof keys);
    keys[0][FIRE_BIT] = L('J');
    save_data_put(&old, "controls/keyboard", keys, sizeof keys);
    memcpy(rig.save, old.bytes, rig.save_size = old.size);
    start_again(DUEL " --players 4 --play");
    puppet = puppet_take_over();
    hold(L('J'));
    assert_seats_hold(BUTTON_FIRE);
    start_again(DUEL);
    TAP(L('H'));
    assert_int_equal(people(), 1);
    assert_shows("not all bound");
}

static void open_controls(void) {
    TAP(KEY_ESCAPE);
    choose_row("Controls");
}

static void show(const char *row, const char *value) {
    select_row(row);
    for (int taps = 0; strcmp(list_selected_row(&rig.app->pager.list)->value, value) != 0; taps++) {
        assert_true(taps <= GAMES_MAX);
        TAP(KEY_RIGHT);
    }
}

static void rebind(const char *button, uint8_t key) {
    choose_row(button);
    TAP(key);
    wait_steps(SECOND);
}

static void play_again(const char *command_line) {
    start_again(command_line);
    puppet = puppet_take_over();
}

TEST(the_fourth_players_keys_can_be_rebound_and_are_saved) {
    play(DUEL " --play");
    open_controls();
    show("Game", "All games");
    show("Device", "Keys, player 4");
    rebind("Fire", L('P'));
    play_again("asteroids --players 4 --play");
    hold(L('P'));
    assert_seats_hold(0, 0, 0, BUTTON_FIRE);
}

TEST(a_games_own_binding_holds_in_that_game_alone_until_it_is_restored) {
    play(DUEL " --play");
    open_controls();
    show("Game", "Coil");
    rebind("Left", L('M'));
    TAP(KEY_ESCAPE);
    resume();
    hold(L('M'));
    assert_seats_hold(BUTTON_LEFT);
    assert_int_equal(app_devices(rig.app).volume, VOLUME_DEFAULT);
    play_again("asteroids --play");
    hold(L('A'));
    assert_seats_hold(BUTTON_LEFT);
    play_again(DUEL " --play");
    hold(L('A'));
    assert_seats_hold(0);
    assert_string_equal(mapper_label(&rig.app->mapper, controller_keys(0), 0).text, "M");
    open_controls();
    show("Game", "Coil");
    choose_row("Restore the defaults");
    wait_steps(SECOND);
    play_again(DUEL " --play");
    hold(L('A'));
    assert_seats_hold(BUTTON_LEFT);
}

TEST(a_games_own_defaults_move_buttons_and_their_labels_follow) {
    static Game own;
    play(DUEL " --play");
    own = *rig.app->session.match.game;
    own.own_keys[0] = (OwnControl){BUTTON_UP, BUTTON_FIRE};
    own.own_keys[1] = (OwnControl){BUTTON_FIRE, BUTTON_UP};
    own.own_gamepad[0] = (OwnControl){BUTTON_EXTRA, BUTTON_ALT};
    rig.app->session.match.game = &own;
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    hold(KEY_UP);
    assert_seats_hold(BUTTON_FIRE);
    hold(KEY_SPACE);
    hold_on_gamepad(0, GAMEPAD_WEST);
    assert_seats_hold(BUTTON_UP | BUTTON_ALT);
    rig.app->mapper.game = &own;
    assert_string_equal(mapper_label(&rig.app->mapper, controller_keys(2), FIRE_BIT).text, "I");
}

TEST(a_pointer_alone_picks_a_players_keys_on_the_controls_page) {
    start("");
    click_row("Settings");
    click_row("Controls");
    click_at(vec(FIXED(700), FIXED(300)));
    assert_shows("Keys, player 4");
    click_row("Fire");
    assert_screen("rebind");
    rig_click(&rig, POINTER_PRIMARY);
    click_hint("Back");
    assert_screen("settings");
}
