/* Medals, checkpoints, the daily game and erasing, each across a power cut. */
#include <string.h>

#include "app/pages/all.h"
#include "tests/support/app.h"

#define VOYAGE "asteroids --mode voyage"

static Puppet *puppet;
static Checkpoint stage;

static Session *session(void) {
    return &rig.app->session;
}

static const Game *rubble(void) {
    return games_at(games_find("asteroids"));
}

static void take_over(void) {
    puppet = puppet_take_over();
    puppet->status.ranked[0] = true;
    wait_steps(1);
}

static void play(const char *command_line) {
    start(command_line);
    take_over();
}

static void pass_a_lull(void) {
    puppet->status.ready = true;
    wait_steps(READY_TICKS);
    puppet->status.ready = false;
    wait_steps(1);
}

static void meet(int32_t challenge) {
    const Challenge *met = &rubble()->challenges[challenge];
    puppet->status.feats[met->feat] = met->goal;
    wait_steps(1);
}

static void slow_down(void) {
    start("");
    choose_row("Settings");
    choose_row("Game speed");
    wait_steps(SECOND);
}

static Medals medals_after_a_power_cut(void) {
    start_again(VOYAGE);
    return session()->medals;
}

TEST(a_medal_is_announced_at_once_and_saved_at_the_next_lull) {
    play(VOYAGE " --play");
    meet(0);
    assert_int_equal(session_announcement(session()).challenge, 0);
    wait_steps(SECOND);
    assert_shows(rubble()->challenges[0].title);
    assert_int_equal(rig.save_count, 0);
    pass_a_lull();
    assert_int_equal(medals_after_a_power_cut(), 1);
}

TEST(a_medal_is_saved_at_a_pause_and_at_the_end) {
    play(VOYAGE " --play");
    meet(0);
    TAP(KEY_ESCAPE);
    assert_int_equal(medals_after_a_power_cut(), 1);
    start_again(VOYAGE " --play");
    take_over();
    meet(1);
    puppet->status.over = true;
    wait_steps(4);
    assert_int_equal(medals_after_a_power_cut(), 3);
}

TEST(medals_won_together_are_announced_in_turn_and_only_once) {
    play(VOYAGE " --play");
    meet(1);
    meet(0);
    wait_steps(ANNOUNCEMENT_TICKS);
    assert_int_equal(session_announcement(session()).challenge, 0);
    wait_steps(ANNOUNCEMENT_TICKS);
    assert_int_equal(session_announcement(session()).challenge, NO_CHALLENGE);
    TAP(KEY_ESCAPE);
    start_again(VOYAGE " --play");
    take_over();
    meet(0);
    assert_int_equal(session()->run.medals, 0);
}

TEST(a_demo_a_slowed_game_and_a_party_round_win_no_medal) {
    play(VOYAGE " --demo");
    meet(0);
    assert_int_equal(session()->medals, 0);
    play(VOYAGE " --play");
    Setup round = game_party_setup(rubble(), 0, 2, 2, 1);
    session_begin_round(session(), games_find("asteroids"), &round);
    take_over();
    meet(0);
    assert_int_equal(session()->medals, 0);
    slow_down();
    start_again(VOYAGE " --play");
    take_over();
    meet(0);
    wait_steps(SECOND);
    assert_int_equal(session()->medals, 0);
}

TEST(medals_unlock_a_choice_which_is_skipped_until_then) {
    start(VOYAGE);
    Unlock first = medals_unlock(rubble(), 0, GAME_MAX_CHALLENGES, 0);
    int32_t option = (int32_t)(first.option - rubble()->options);
    int32_t choice = (int32_t)(first.choice - first.option->choices);
    for (int32_t won = first.choice->medals - 1; won <= first.choice->medals; won++) {
        medals_store((1U << won) - 1, rubble(), &rig.app->profile.save_data);
        session_pick(session(), PICK_OPTION + option, choice);
        bool open = won == first.choice->medals;
        assert_int_equal(session()->setup.medals, won);
        assert_int_equal(session()->setup.choices[option] == choice, open);
        session_pick(session(), PICK_OPTION + option, first.option->preset);
        session_change_pick(session(), PICK_OPTION + option, 1);
        assert_int_equal(session()->setup.choices[option] == choice, open);
    }
}

/* Lets the hard bot stand in for the player until the game has a checkpoint, which it returns. */
static Checkpoint first_checkpoint(void) {
    static Checkpoint first;
    static Match match;
    if (first.version)
        return first;
    Setup setup = game_default_setup(rubble(), 1);
    match_start(&match, rubble(), &setup);
    match_set_bot(&match, 0, BOT_HARD, 1);
    while (!match.status.checkpoint) {
        assert_false(match.status.over);
        match_step(&match, (Pad[SEATS]){0}, &(Cues){0});
    }
    return first = *match.status.checkpoint;
}

static void reach_stage(int32_t number, uint32_t score) {
    stage = first_checkpoint();
    stage.stage = number;
    stage.score = puppet->status.score[0] = score;
    puppet->status.checkpoint = &stage;
    pass_a_lull();
}

static void continue_after_a_power_cut(void) {
    start_again(VOYAGE);
    choose_row("CONTINUE");
    assert_screen("play asteroids");
}

static SavedRunState state_after_a_power_cut(void) {
    start_again(VOYAGE);
    return session()->saved_run.state;
}

TEST(a_power_cut_loses_only_the_stage_in_hand) {
    play(VOYAGE " --play --players 2 --difficulty hard --seed 77");
    reach_stage(2, 500);
    reach_stage(3, 900);
    puppet->status.score[0] = 950;
    wait_steps(SECOND);
    continue_after_a_power_cut();
    const Setup *setup = &session()->setup;
    assert_memory_equal(setup->checkpoint, &stage, sizeof stage);
    assert_int_equal(setup->players, 2);
    assert_int_equal(setup->difficulty, DIFFICULTY_HARD);
    assert_int_equal(setup->seed, 77);
    assert_int_equal(session()->match.status.score[0], 900);
    TAP(KEY_ESCAPE);
    assert_int_equal(state_after_a_power_cut(), SAVED_RUN_GOOD);
}

TEST(a_stage_that_begins_within_a_long_pause_is_saved_in_it) {
    play(VOYAGE " --play");
    puppet->status.ready = true;
    wait_steps(5 * SECOND);
    stage = first_checkpoint();
    puppet->status.checkpoint = &stage;
    wait_steps(4);
    assert_int_equal(state_after_a_power_cut(), SAVED_RUN_GOOD);
}

TEST(leaving_in_mid_run_keeps_a_checkpoint_that_no_lull_has_saved) {
    play(VOYAGE " --play");
    stage = first_checkpoint();
    puppet->status.checkpoint = &stage;
    wait_steps(1);
    rig.input.restart_chord = true;
    wait_steps(4);
    assert_int_equal(rig.exit, EXIT_RESTART);
    assert_int_equal(state_after_a_power_cut(), SAVED_RUN_GOOD);
}

TEST(a_run_that_ends_clears_its_checkpoint_and_no_other) {
    for (int won = 0; won < 2; won++) {
        play(VOYAGE " --play");
        reach_stage(2, 500);
        start_again(VOYAGE " --play");
        end_game_with(10);
        continue_after_a_power_cut();
        take_over();
        puppet->status = (Status){.over = true, .won = won};
        wait_steps(4);
        assert_int_equal(state_after_a_power_cut(), SAVED_RUN_NONE);
    }
}

TEST(a_continued_run_has_one_entry_in_the_table_at_its_best) {
    play(VOYAGE " --play");
    reach_stage(2, 500);
    puppet->status.score[0] = 700;
    wait_steps(1);
    TAP(KEY_ESCAPE);
    continue_after_a_power_cut();
    take_over();
    reach_stage(3, 600);
    assert_string_equal(listed_scores(), "asteroids voyage normal #1 AAA 700\n");
    continue_after_a_power_cut();
    end_game_with(2000);
    assert_screen("initials");
    assert_string_equal(listed_scores(), "asteroids voyage normal #1 AAA 2000\n");
}

TEST(a_run_that_was_slowed_stays_marked_and_wins_no_medal_when_continued) {
    slow_down();
    start_again(VOYAGE " --play");
    take_over();
    wait_steps(2);
    reach_stage(2, 500);
    start_again(VOYAGE " --safe");
    choose_row("CONTINUE");
    take_over();
    assert_int_equal(session()->run.speed_percent, 100);
    meet(0);
    assert_int_equal(session()->medals, 0);
    end_game_with(900);
    assert_string_equal(listed_scores(), "asteroids voyage normal #1 AAA slowed 900\n");
}

TEST(on_a_quick_disk_a_checkpoint_is_one_write_with_no_word_of_it) {
    for (int quick = 0; quick < 2; quick++) {
        play(VOYAGE " --play");
        rig.machine.saves_quickly = quick;
        stage = first_checkpoint();
        puppet->status = (Status){.ready = true, .checkpoint = &stage, .score = {9}, .ranked = {1}};
        wait_steps(1);
        assert_int_equal(rig.save_count, quick);
        assert_int_equal(shows("Saving"), !quick);
        wait_steps(4);
        assert_hides("Saved");
        wait_steps(2 * SECOND);
        pass_a_lull();
        pass_a_lull();
        assert_int_equal(rig.save_count, 1);
    }
}

TEST(a_damaged_checkpoint_is_refused_with_a_message_and_costs_nothing_else) {
    play(VOYAGE " --play");
    meet(0);
    reach_stage(1000, 500);
    start_again(VOYAGE);
    assert_shows("cannot be continued");
    assert_hides("CONTINUE");
    assert_int_equal(session()->medals, 1);
    assert_int_equal(session()->scores.places[0].value, 500);
    TAP(KEY_ENTER);
    assert_null(session()->setup.checkpoint);
    take_over();
    reach_stage(2, 100);
    assert_int_equal(state_after_a_power_cut(), SAVED_RUN_GOOD);
}

static void play_daily(const char *command_line, Date today) {
    start_again(command_line);
    rig.machine.today = today;
    wait_steps(1);
    for (int tile = 0; tile < GAME_MAX_MODES && session()->day == NO_DATE; tile++)
        TAP(KEY_RIGHT);
    assert_int_equal(session()->day, today);
    choose_row("PLAY");
}

TEST(the_daily_game_is_the_same_for_everyone_that_day) {
    rig.save_size = 0;
    play_daily("asteroids", 20270102);
    uint32_t digest = match_digest(&session()->match);
    uint64_t seed = session()->setup.seed;
    play_daily("asteroids --mode classic --difficulty easy --seed 5", 20270102);
    assert_int_equal(match_digest(&session()->match), digest);
    play_daily("asteroids", 20270103);
    assert_int_not_equal(session()->setup.seed, seed);
    play_daily("pong", 20270102);
    assert_int_not_equal(session()->setup.seed, seed);
}

TEST(the_daily_game_has_its_own_best_for_the_day) {
    rig.save_size = 0;
    play_daily("asteroids", 20270102);
    end_game_with(40);
    assert_string_equal(listed_scores(), "");
    play_daily("asteroids", 20270102);
    assert_int_equal(session()->scores.places[0].value, 40);
    play_daily("asteroids", 20270103);
    assert_int_equal(session()->scores.count, 0);
}

TEST(a_daily_run_is_saved_beside_the_modes_own) {
    play(VOYAGE " --play");
    reach_stage(4, 500);
    play_daily("asteroids", 20270102);
    take_over();
    reach_stage(2, 100);
    start_again(VOYAGE);
    assert_int_equal(session()->saved_run.checkpoint.stage, 4);
    session_pick_daily(session());
    assert_int_equal(session()->saved_run.checkpoint.stage, 2);
}

TEST(yesterdays_daily_run_can_be_finished_and_leaves_todays_best_alone) {
    rig.save_size = 0;
    play_daily("asteroids", 20270101);
    take_over();
    reach_stage(2, 100);
    start_again("asteroids");
    ScoreTable today;
    scores_load_daily(&today, rubble(), &session()->setup, 20270102, &rig.app->profile.save_data);
    scores_add(&today, (Score){40, {"ADA"}});
    scores_store(&today, &rig.app->profile.save_data);
    session_continue(session());
    assert_int_equal(session()->day, 20270101);
    puppet_take_over()->status = (Status){.over = true, .score = {900}, .ranked = {true}};
    session_step(session(), (Pad[SEATS]){0}, &(Cues){0});
    session_close(session());
    session_pick_daily(session());
    assert_int_equal(session()->scores.count, 1);
    assert_int_equal(session()->scores.places[0].value, 40);
}

TEST(with_no_clock_there_is_no_daily_game) {
    start("asteroids");
    assert_shows("Daily");
    rig.machine.today = date_of(2027, 0, 0);
    wait_steps(1);
    assert_hides("Daily");
    session_pick_daily(session());
    assert_int_equal(session()->day, NO_DATE);
}

TEST(a_mode_counts_as_tried_once_people_have_played_it) {
    play(VOYAGE " --demo");
    quit();
    start_again(VOYAGE " --play");
    assert_int_equal(session()->tried, 0);
    end_game_with(0);
    start_again(VOYAGE);
    assert_int_equal(session()->tried, 1U << session()->setup.mode);
}

TEST(erasing_asks_first_and_leaves_the_settings) {
    play(VOYAGE " --play");
    meet(0);
    reach_stage(2, 500);
    start_again("");
    TAP(KEY_MINUS);
    choose_row("Settings");
    choose_row("Erase scores and progress");
    TAP(KEY_ENTER);
    assert_screen("settings");
    assert_string_not_equal(listed_scores(), "");
    choose_row("Erase scores and progress");
    choose_row("Erase them");
    assert_int_equal(state_after_a_power_cut(), SAVED_RUN_NONE);
    assert_int_equal(session()->medals | session()->tried, 0);
    assert_string_equal(listed_scores(), "");
    assert_int_equal(app_devices(rig.app).volume, VOLUME_DEFAULT - 1);
}

TEST(the_trophy_page_works_with_keys_a_gamepad_or_a_pointer_alone) {
    play(VOYAGE " --play");
    meet(0);
    TAP(KEY_ESCAPE);
    for (int device = 0; device < 3; device++) {
        char total[24];
        start_again("");
        rig_plug_gamepad(&rig, 0, A_GAMEPAD);
        click_row("Trophies");
        assert_shows(text_format(total, sizeof total, "1 of %d",
                                 medals_of_all_games(&rig.app->profile.save_data).all));
        assert_shows(rubble()->challenges[0].title);
        if (device == 0)
            TAP(KEY_UP);
        else if (device == 1)
            rig_tap_gamepad(&rig, 0, GAMEPAD_UP);
        else
            click_row("Volley");
        assert_hides(rubble()->challenges[0].title);
        if (device == 0)
            TAP(KEY_ESCAPE);
        else if (device == 1)
            rig_tap_gamepad(&rig, 0, GAMEPAD_EAST);
        else
            click_hint("Back");
        assert_screen("menu");
    }
}
