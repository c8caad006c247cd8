/* Leaving the program while a best score has not been saved. */
#include <string.h>

#include "tests/support/app.h"

static void earn_a_best_score(const char *command_line, StorageState storage) {
    start(command_line);
    rig.machine.storage = storage;
    puppet_take_over()->status = (Status){.score = {70}, .ranked = {true}};
    wait_steps(2);
}

static void quit_into_the_question(void) {
    earn_a_best_score("breakout --play", STORAGE_NEEDS_CONSENT);
    TAP(KEY_QUIT, KEY_QUIT);
    assert_screen("consent");
    wait_to_be_heard();
    assert_int_equal(rig.exit, EXIT_NONE);
}

TEST(quitting_from_pause_asks_and_then_saves_before_it_leaves) {
    quit_into_the_question();
    choose_row("Make the save files and leave");
    wait_steps(1);
    assert_int_equal(rig.exit, EXIT_QUIT);
    assert_int_equal(rig.save_count, 1);
    assert_string_equal(last_score(), "breakout: score 70\n");
    start_again("");
    assert_non_null(strstr(listed_scores(), "#1 AAA 70"));
}

TEST(a_refusal_or_another_q_leaves_and_writes_nothing) {
    static const uint8_t KEYS[] = {KEY_ENTER, KEY_ESCAPE, KEY_QUIT};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        quit_into_the_question();
        TAP(KEYS[i]);
        assert_int_equal(rig.exit, EXIT_QUIT);
        assert_int_equal(rig.save_count, 0);
    }
}

TEST(an_unanswered_question_counts_down_and_leaves) {
    quit_into_the_question();
    wait_steps(14 * SECOND - rig.app->pager.ticks);
    assert_shows("in 1 s");
    assert_int_equal(rig.exit, EXIT_NONE);
    wait_steps(SECOND);
    assert_int_equal(rig.exit, EXIT_QUIT);
    assert_int_equal(rig.save_count, 0);
}

TEST(a_disk_that_fails_on_the_way_out_is_reported_before_leaving) {
    quit_into_the_question();
    rig.machine.storage = STORAGE_FULL;
    wait_steps(SECOND);
    assert_int_equal(rig.exit, EXIT_NONE);
    assert_shows("the disk is full");
    TAP(KEY_QUIT);
    assert_int_equal(rig.exit, EXIT_QUIT);
    assert_non_null(strstr(last_score(), "Not saved: the disk is full"));
}

TEST(with_nothing_to_keep_quitting_asks_nothing) {
    start("breakout --play");
    rig.machine.storage = STORAGE_NEEDS_CONSENT;
    TAP(KEY_QUIT, KEY_QUIT);
    assert_int_equal(rig.exit, EXIT_QUIT);
}

TEST(frames_timeout_and_ctrl_alt_del_never_ask) {
    earn_a_best_score("breakout --play --frames 30", STORAGE_NEEDS_CONSENT);
    wait_steps(27);
    assert_int_equal(rig.exit, EXIT_QUIT);
    earn_a_best_score("breakout --play --timeout 1", STORAGE_NEEDS_CONSENT);
    wait_steps(SECOND - 3);
    assert_int_equal(rig.exit, EXIT_CONTINUE_BOOT);
    earn_a_best_score("breakout --play", STORAGE_NEEDS_CONSENT);
    rig.input.restart_chord = true;
    wait_steps(1);
    assert_int_equal(rig.exit, EXIT_RESTART);
    assert_int_equal(rig.save_count, 0);
}

TEST(pause_already_says_that_a_best_score_cannot_be_kept) {
    earn_a_best_score("breakout --play", STORAGE_READ_ONLY);
    assert_hides("not being kept");
    TAP(KEY_QUIT);
    assert_shows("not being kept");
    TAP(KEY_QUIT);
    assert_int_equal(rig.exit, EXIT_QUIT);
}
