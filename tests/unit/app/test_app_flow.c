/* From screen to screen: the menu, the title card, play, pause, game over and the ways out. */
#include <string.h>

#include "tests/support/app.h"

enum { Q = KEY_LETTER('Q') };

TEST(the_menu_leads_through_a_game_and_back) {
    start("");
    assert_screen("menu");
    assert_true(heard(&STOCK.title_tune));
    TAP(KEY_ENTER);
    assert_screen("title pong");
    TAP(KEY_SPACE);
    assert_screen("play pong");
    TAP(KEY_ESCAPE);
    assert_screen("pause");
    choose_row("Menu");
    assert_screen("menu");
    assert_int_equal(rig.exit, EXIT_NONE);
}

TEST(every_game_has_a_silent_preview_that_is_already_under_way) {
    start("");
    for (int32_t index = 0; index < games_count(); index++) {
        assert_ptr_equal(rig.app->session.match.game, games_at(index));
        assert_false(rig.app->session.match.status.ready);
        assert_shows(games_at(index)->title);
        uint32_t digest = match_digest(&rig.app->session.match);
        for (int step = 0; step < 2 * SECOND; step++) {
            wait_steps(1);
            assert_int_equal(rig.cues.count, 0);
        }
        assert_int_not_equal(match_digest(&rig.app->session.match), digest);
        TAP(KEY_RIGHT);
    }
    assert_string_equal(last_score(), "");
}

TEST(each_way_out_of_the_menu_asks_for_its_exit) {
    static const char *const LABELS[] = {"Continue booting", "Restart the PC", "Power off",
                                         "Firmware setup"};
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        start("");
        choose_row("This PC");
        choose_row(LABELS[i]);
        if (i > 0) { /* These ask first, and a second Enter stays. */
            assert_screen("leave");
            TAP(KEY_ENTER);
            assert_screen("pc");
            assert_int_equal(rig.exit, EXIT_NONE);
            TAP(KEY_ENTER, KEY_DOWN, KEY_ENTER);
        }
        assert_int_equal(rig.exit, EXIT_CONTINUE_BOOT + i);
    }
}

TEST(firmware_setup_is_offered_only_where_it_exists) {
    start("");
    choose_row("This PC");
    select_row("Firmware setup");
    rig.machine.has_setup = false;
    wait_steps(1);
    assert_hides("Firmware setup");
}

TEST(the_title_card_names_every_control_and_mode) {
    for (int32_t index = 0; index < games_count(); index++) {
        const Game *game = games_at(index);
        start(game->id);
        rig.machine.today = NO_DATE; /* Without the daily game, each tile is a mode. */
        assert_shows(game->goal);
        for (int32_t turn = 0; turn < game_mode_count(game); turn++) {
            int32_t mode = turn == 0 ? game->default_mode : turn - (turn <= game->default_mode);
            const Control *controls = game_controls(game, mode);
            for (int i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++)
                assert_shows(controls[i].action);
            assert_shows(game->modes[mode].about);
            TAP(KEY_RIGHT);
        }
    }
}

TEST(the_title_card_shows_the_keys_that_apply_now) {
    start("pong");
    assert_hides("Shift");
    assert_hides("Select");
    rig.input.keys.releases_unknown = true;
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    wait_steps(1);
    assert_shows("Shift Ctrl");
    assert_shows("Start or Select");
    select_row("Players");
    TAP(KEY_RIGHT);
    assert_shows("L Shift L Ctrl");
    assert_shows("R Shift R Ctrl");
}

TEST(options_set_the_game_up) {
    start("pong --play --mode lives --difficulty hard --seed 7");
    assert_screen("play pong");
    const Setup *setup = &rig.app->session.setup;
    assert_string_equal(session_game(&rig.app->session)->modes[setup->mode].name, "lives");
    assert_int_equal(setup->difficulty, DIFFICULTY_HARD);
    assert_int_equal(setup->seed, 7);
}

TEST(an_idle_title_card_plays_a_silent_labelled_demo_that_keeps_nothing) {
    start("pong --timeout 0");
    wait_steps(598);
    assert_screen("title pong");
    wait_steps(1);
    assert_screen("play pong");
    assert_shows("DEMO");
    assert_true(rig.app->session.match.is_bot[0]);
    puppet_take_over()->status = (Status){.score = {10}, .ranked = {true}};
    int steps = 0;
    for (; rig.app->pager.page == &play_page; steps++) {
        wait_steps(1);
        assert_int_equal(rig.cues.count, 0);
    }
    assert_near(steps, 1800, 1);
    assert_screen("title pong");
    assert_string_equal(last_score(), "");
    assert_int_equal(rig.save_count, 0);
}

TEST(any_button_ends_the_attract_mode_and_does_nothing_else) {
    start("pong");
    wait_steps(700);
    rig_key_down(&rig, KEY_ENTER);
    wait_steps(SECOND);
    assert_screen("title pong");
}

TEST(pause_freezes_the_game_and_resumes_after_ninety_steps) {
    start("pong --play");
    Puppet *puppet = puppet_take_over();
    rig_key_down(&rig, KEY_ENTER);
    wait_steps(1);
    assert_true(rig.cues.hush);
    rig_key_up(&rig, KEY_ENTER);
    wait_steps(SECOND);
    assert_screen("pause");
    assert_false(heard(&LANDER_SOUNDS.engine));
    rig_key_down(&rig, KEY_ESCAPE);
    wait_steps(1 + 90);
    assert_screen("play pong");
    assert_int_equal(puppet->steps, 0);
    wait_steps(1);
    assert_int_equal(puppet->steps, 1);
}

TEST(a_restart_with_a_seed_gives_the_same_game) {
    start("breakout --play --seed 3");
    wait_steps(199);
    uint32_t digest = match_digest(&rig.app->session.match);
    TAP(KEY_SPACE, KEY_ESCAPE);
    choose_row("Restart");
    wait_steps(199);
    assert_int_equal(match_digest(&rig.app->session.match), digest);
}

TEST(an_unplugged_device_pauses_people_but_not_a_demo) {
    start("pong --play");
    rig.input.unplugged = true;
    wait_steps(1);
    assert_screen("pause");
    start("pong --demo");
    rig.input.unplugged = true;
    wait_steps(1);
    assert_screen("play pong");
}

TEST(q_asks_and_a_second_q_quits_from_the_menu_the_title_card_a_demo_and_a_pause) {
    static const char *const LINES[] = {"", "pong", "pong", "pong --play"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        start(LINES[i]);
        wait_steps(i == 2 ? 11 * SECOND : 0);
        if (i == 3)
            TAP(KEY_ESCAPE);
        TAP(Q);
        assert_int_equal(rig.exit, EXIT_NONE);
        assert_screen(i == 3 ? "pause" : "leave");
        TAP(Q);
        assert_int_equal(rig.exit, EXIT_QUIT);
    }
}

TEST(in_play_q_pauses_on_quit_and_only_a_second_press_confirms) {
    start("pong --play");
    rig_key_down(&rig, Q);
    wait_steps(SECOND);
    assert_screen("pause");
    assert_string_equal(rig.app->pager.list.rows[rig.app->pager.list.selected].label,
                        "Quit Firmcade");
    keys_add(&rig.input.keys.pressed, Q); /* The firmware's repeat: a press, but not deliberate. */
    wait_steps(SECOND);
    assert_int_equal(rig.exit, EXIT_NONE);
    rig_key_up(&rig, Q);
    TAP(Q);
    assert_int_equal(rig.exit, EXIT_QUIT);
    assert_string_equal(last_score(), "pong: score 0\n");
}

TEST(ctrl_alt_del_restarts_and_keeps_the_score) {
    start("breakout --play");
    puppet_take_over()->status = (Status){.score = {40}, .ranked = {true}};
    wait_steps(1);
    rig.input.restart_chord = true;
    wait_steps(1);
    wait_steps(2);
    assert_int_equal(rig.exit, EXIT_RESTART);
    assert_int_equal(rig.save_count, 1);
}

TEST(the_game_over_card_is_deaf_at_first_and_fire_does_nothing) {
    start("breakout --play");
    puppet_take_over()->status.over = true;
    wait_steps(1);
    assert_screen("over");
    assert_true(heard(&STOCK.game_over));
    wait_steps(44);
    TAP(KEY_ENTER, KEY_SPACE);
    assert_screen("over");
    TAP(KEY_ENTER);
    assert_screen("play breakout");
    end_game_with(0);
    TAP(KEY_ESCAPE);
    assert_screen("menu");
}

TEST(the_menu_shows_the_final_score_of_a_game_that_was_left) {
    start("breakout --play");
    puppet_take_over()->status.score[0] = 1234;
    wait_steps(1);
    TAP(KEY_ESCAPE);
    choose_row("Menu");
    wait_steps(SECOND);
    assert_shows("FINAL SCORE");
    assert_shows("1,234");
    assert_string_equal(last_score(), "breakout: score 1234\n");
}

TEST(frames_counts_steps_of_play_and_no_others) {
    start("pong --frames 100");
    wait_steps(200);
    TAP(KEY_ENTER, KEY_ESCAPE, KEY_ESCAPE);
    while (rig.exit == EXIT_NONE && rig.app->attention.ticks < 1000)
        wait_steps(1);
    assert_int_equal(rig.exit, EXIT_QUIT);
    assert_int_equal(rig.app->session.match.ticks, 100);
}

TEST(frames_also_ends_a_game_that_nobody_plays) {
    start("breakout --play --frames 5000");
    end_game_with(10);
    wait_steps(2);
    assert_int_equal(rig.exit, EXIT_QUIT);
}

TEST(a_demo_has_sound_plays_game_after_game_and_keeps_no_score) {
    start("breakout --demo");
    puppet_take_over();
    wait_steps(1);
    assert_true(heard(&LANDER_SOUNDS.fire));
    assert_true(app_devices(rig.app).speaker_allowed);
    end_game_with(500);
    assert_string_equal(last_score(), "breakout: score 500\n");
    wait_steps(2 * SECOND);
    assert_screen("play breakout");
    assert_false(rig.app->session.match.status.over);
    assert_true(rig.app->session.match.is_bot[0]);
    assert_string_equal(listed_scores(), "");
}

TEST(a_demo_with_no_game_goes_through_them_all) {
    start("--demo");
    for (int32_t turn = 0; turn <= games_count(); turn++) {
        assert_int_equal(rig.view.moving_game, turn % games_count());
        puppet_take_over();
        wait_steps(60 * SECOND);
    }
    assert_int_equal(rig.exit, EXIT_NONE);
}

TEST(with_no_press_the_timeout_counts_down_and_goes_on_booting) {
    start("pong");
    wait_steps(117 * SECOND);
    assert_shows("continues in 3 s");
    wait_steps(3 * SECOND - 2);
    assert_int_equal(rig.exit, EXIT_NONE);
    wait_steps(1);
    assert_int_equal(rig.exit, EXIT_CONTINUE_BOOT);
}

TEST(any_press_ends_the_timeout_for_good_and_allows_the_speaker) {
    start("--timeout 2");
    assert_shows("continues in 2 s");
    assert_false(app_devices(rig.app).speaker_allowed);
    TAP(KEY_F1);
    assert_hides("continues in");
    wait_steps(5 * SECOND);
    assert_int_equal(rig.exit, EXIT_NONE);
    assert_true(app_devices(rig.app).speaker_allowed);
}

TEST(problems_and_notices_show_and_go_without_a_key) {
    start("pong --play --bogus");
    Puppet *puppet = puppet_take_over();
    strcpy(rig.machine.notice, "The display has no such mode.");
    wait_steps(SECOND);
    assert_shows("--bogus");
    assert_shows("no such mode");
    assert_int_equal(puppet->steps, SECOND);
    wait_steps(20 * SECOND);
    assert_hides("--bogus");
}

TEST(the_status_line_shows_score_best_and_gauges) {
    start("breakout --play");
    end_game_with(900);
    TAP(KEY_ESCAPE, KEY_ENTER, KEY_ENTER);
    puppet_take_over()->status =
        (Status){.score = {70}, .gauges = {{"Lives", 3}, {"Time", 90, STAT_TIME}}};
    wait_steps(1);
    assert_shows("SCORE 70 BEST 900 LIVES 3 TIME 0:01.50");
}
