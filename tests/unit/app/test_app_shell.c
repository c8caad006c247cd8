/* The shelf, the title card, first play, the last cards and the menus' music. */
#include <string.h>

#include "app/prompts.h"
#include "tests/support/app.h"

extern const MusicTheme APP_MENU_THEME;

static const Session *session(void) {
    return &rig.app->session;
}

static const char *selected_label(void) {
    return list_selected_row(&rig.app->pager.list)->label;
}

static const Game *rubble(void) {
    return games_at(games_find("asteroids"));
}

static void finish_with(Status status) {
    status.over = true;
    puppet_take_over()->status = status;
    wait_steps(1);
}

/* The bot plays a person's voyage to its first checkpoint, and the person then leaves. */
static void leave_a_voyage_saved(void) {
    start("asteroids --play --difficulty easy --seed 1");
    match_set_bot(&rig.app->session.match, 0, BOT_HARD, 1);
    while (!session()->match.status.checkpoint) {
        assert_screen("play asteroids");
        wait_steps(SECOND);
    }
    wait_steps(SECOND);
    TAP(KEY_ESCAPE);
    choose_row("Menu");
}

TEST(a_pointer_reaches_every_cover_by_the_shelfs_end) {
    start("");
    const ListRow *last = &rig.app->pager.list.rows[games_count() - 1];
    assert_true(last->out_of_reach);
    for (int clicks = 0; last->out_of_reach; clicks++) {
        assert_true(clicks < games_count());
        click_at(vec(rig.app->canvas.size.x - FIXED(10), ui_middle(last->place)));
    }
    click_at(box_centre(last->place));
    assert_ptr_equal(rig.app->pager.page, &title_page);
    assert_int_equal(session()->game_index, games_count() - 1);
}

TEST(going_up_from_the_shelf_and_back_keeps_the_game) {
    start("");
    TAP(KEY_RIGHT, KEY_UP, KEY_LEFT, KEY_DOWN);
    assert_string_equal(selected_label(), games_at(1)->title);
}

TEST(a_wheel_passes_through_every_row_of_the_menu) {
    start("");
    for (int32_t row = 1; row < rig.app->pager.list.count; row++) {
        rig.input.pointer.wheel = -1;
        wait_steps(2);
        assert_int_equal(rig.app->pager.list.selected, row);
    }
}

TEST(the_menu_opens_on_the_game_last_played_but_a_demo_on_the_first) {
    start("lander --play");
    end_game_with(0);
    quit();
    start_again("");
    assert_string_equal(selected_label(), games_at(games_find("lander"))->title);
    start_again("--demo");
    assert_int_equal(session()->game_index, 0);
}

TEST(a_saved_run_is_continued_from_the_menu_or_by_enter_enter) {
    for (int from_menu = 0; from_menu < 2; from_menu++) {
        leave_a_voyage_saved();
        assert_shows("Sector 2");
        if (from_menu)
            choose_row("Continue");
        else
            TAP(KEY_ENTER, KEY_ENTER);
        assert_screen("play asteroids");
        assert_non_null(session()->setup.checkpoint);
    }
}

TEST(in_another_mode_play_comes_before_continue) {
    leave_a_voyage_saved();
    TAP(KEY_ENTER, KEY_RIGHT);
    assert_shows("Continue");
    TAP(KEY_ENTER);
    assert_null(session()->setup.checkpoint);
}

TEST(a_new_game_asks_before_it_replaces_a_saved_run_or_a_long_one) {
    leave_a_voyage_saved();
    TAP(KEY_ENTER);
    choose_row("New game");
    assert_shows("saved at Sector 2");
    TAP(KEY_ENTER);
    assert_screen("title asteroids");
    start("breakout --play");
    puppet_take_over();
    wait_steps(61 * SECOND);
    TAP(KEY_ESCAPE);
    choose_row("Restart");
    choose_row("Start again");
    assert_screen("play breakout");
    assert_true(session()->match.ticks < SECOND);
}

TEST(the_difficulty_changes_on_the_title_card) {
    start("asteroids");
    select_row("Options");
    TAP(KEY_RIGHT);
    assert_int_equal(session()->setup.difficulty, DIFFICULTY_HARD);
    assert_int_equal(session()->setup.mode, rubble()->default_mode);
}

TEST(every_title_card_opens_on_play) {
    for (int32_t index = 0; index < games_count(); index++) {
        start(games_at(index)->id);
        assert_string_equal(selected_label(), "PLAY");
    }
}

TEST(more_players_pick_a_mode_that_seats_them) {
    for (int32_t index = 0; index < games_count(); index++) {
        start(games_at(index)->id);
        for (int32_t people = 2; people <= game_most_players(games_at(index)); people++) {
            select_row("Players");
            TAP(KEY_RIGHT);
            assert_int_equal(session()->setup.players, people);
        }
    }
}

TEST(the_help_line_follows_the_selected_row) {
    start("asteroids");
    assert_hides("finer points");
    select_row("Options");
    assert_shows("finer points");
}

TEST(the_daily_game_is_a_tile_only_with_a_clock) {
    start("asteroids");
    TAP(KEY_LEFT);
    assert_int_equal(session()->day, rig.machine.today);
    assert_shows("2 JANUARY");
    rig.machine.today = NO_DATE;
    wait_steps(1);
    assert_hides("Daily");
}

TEST(modes_are_marked_untried_once_another_has_been_tried) {
    start("asteroids --play");
    end_game_with(0);
    choose_row("Change mode");
    assert_screen("title asteroids");
    assert_shows("UNTRIED");
    start("asteroids");
    assert_hides("UNTRIED");
}

TEST(the_picture_key_names_everything_in_the_mode) {
    start("asteroids");
    choose_row("How to play");
    for (int32_t i = 0; game_key_entry(rubble(), session()->setup.mode, i); i++)
        assert_shows(game_key_entry(rubble(), session()->setup.mode, i)->name);
}

TEST(a_locked_choice_says_what_opens_it) {
    start("asteroids");
    choose_row("Options");
    select_row("Ship");
    assert_shows("more medals unlock");
}

TEST(a_first_game_prompts_for_each_control_until_it_is_used) {
    start("asteroids --play");
    puppet_take_over();
    wait_steps(SECOND);
    assert_shows("A D Turn");
    TAP(KEY_LETTER('D'));
    wait_steps(SECOND);
    assert_hides("Turn");
    assert_shows("W Thrust");
    end_game_with(0);
    TAP(KEY_ENTER);
    puppet_take_over();
    wait_steps(SECOND);
    assert_hides("Thrust");
}

TEST(the_first_prompt_shows_through_the_opening_pause_where_only_its_keys_teach) {
    start("asteroids --play");
    Puppet *puppet = puppet_take_over();
    puppet->status.ready = true;
    wait_steps(10 * SECOND);
    TAP(KEY_LETTER('W'));
    assert_shows("A D Turn");
    TAP(KEY_LETTER('D'));
    wait_steps(SECOND);
    puppet->status.ready = false;
    wait_steps(SECOND);
    assert_shows("W Thrust");
}

TEST(each_of_several_players_is_prompted_until_they_use_their_own_keys) {
    start("asteroids --play --players 3");
    puppet_take_over();
    wait_steps(SECOND);
    assert_shows("A D Turn");
    assert_shows("J L Turn");
    TAP(KEY_LETTER('L'));
    wait_steps(SECOND);
    assert_shows("A D Turn");
    assert_hides("J L Turn");
    assert_shows("I Thrust");
}

TEST(one_of_several_is_prompted_to_move_until_they_do_whatever_else_is_needed) {
    start("racer --play --players 2 --seed 1");
    wait_steps(SECOND);
    for (int32_t second = 0; second < 20; second++) {
        assert_shows("Bolt A D Steer");
        wait_steps(SECOND);
    }
    TAP(KEY_LETTER('D'));
    wait_steps(SECOND);
    assert_hides("A D Steer");
    assert_shows(GLYPH_LEFT " " GLYPH_RIGHT " Steer");
}

TEST(quad_prompts_for_the_two_keys_that_move_each_bat_and_no_other_key_teaches) {
    start("pong --play --mode quad --players 4 --seed 1");
    wait_steps(4 * SECOND);
    TAP(KEY_LETTER('A'));
    wait_steps(SECOND);
    assert_shows("Bolt W S Move");
    assert_shows("Clover J L Move");
    assert_shows("Moon Num 4 6 Move");
    TAP(KEY_LETTER('W'));
    wait_steps(SECOND);
    assert_hides("W S Move");
}

TEST(the_dot_and_comma_keys_are_spelt_out) {
    static const Control HINTS[] = {{BUTTON_ALT, "Map"}, {BUTTON_EXTRA, "Skip"}, {0}};
    start("asteroids --play --players 2");
    puppet_take_over()->status.hints = HINTS;
    wait_steps(SECOND);
    assert_shows("Sun Dot Map Comma Skip");
}

TEST(a_guest_is_prompted_in_a_game_that_has_been_played_alone) {
    start("asteroids");
    TAP(KEY_ENTER);
    puppet_take_over();
    wait_steps(SECOND);
    end_game_with(0);
    TAP(KEY_ESCAPE);
    TAP(KEY_ENTER);
    TAP(KEY_SLASH);
    TAP(KEY_ENTER);
    puppet_take_over();
    wait_steps(SECOND);
    assert_int_equal(session()->setup.players, 2);
    assert_shows(GLYPH_LEFT " " GLYPH_RIGHT " Turn");
}

TEST(of_players_who_take_turns_only_the_one_at_play_is_prompted) {
    start("asteroids --play --players 3");
    Puppet *puppet = puppet_take_over();
    puppet->status.takes_turns = true;
    puppet->status.turn = 2;
    wait_steps(SECOND);
    assert_hides("A D Turn");
    assert_shows("J L Turn");
}

TEST(volley_teaches_moving_first_and_then_the_smash_by_its_key) {
    start("pong --play --seed 1");
    wait_steps(SECOND);
    assert_shows("W S Move");
    while (session()->match.status.unneeded) {
        assert_hides("Smash");
        wait_steps(1);
    }
    wait_steps(2);
    assert_shows("Space Smash");
    assert_hides("Move");
}

TEST(the_preview_waits_for_the_first_whole_picture) {
    start("");
    rig.machine.starting = true;
    wait_steps(SECOND);
    assert_hides("5 MODES");
    rig.machine.starting = false;
    wait_steps(1);
    assert_shows("5 MODES");
}

TEST(a_prompt_waits_until_the_game_has_a_use_for_its_button) {
    start("asteroids --play");
    Puppet *puppet = puppet_take_over();
    puppet->status.unneeded = BUTTON_LEFT | BUTTON_RIGHT;
    wait_steps(SECOND);
    assert_shows("W Thrust");
    puppet->status.unneeded = 0;
    TAP(KEY_LETTER('W'));
    wait_steps(SECOND);
    assert_shows("A D Turn");
}

TEST(a_press_on_a_card_teaches_nothing) {
    static const Control HINTS[] = {{BUTTON_LEFT | BUTTON_RIGHT, "Choose"}, {0}};
    start("asteroids --play");
    Puppet *puppet = puppet_take_over();
    puppet->status.hints = HINTS;
    wait_steps(1);
    TAP(KEY_LETTER('D'));
    wait_steps(SECOND);
    puppet->status.hints = NULL;
    wait_steps(SECOND);
    assert_shows("A D Turn");
}

TEST(a_button_that_is_held_on_from_a_card_teaches_nothing) {
    static const Control CONTROLS[] = {{BUTTON_FIRE, "Shoot"}, {0}};
    Prompts prompts = {0};
    prompts_overlook(&prompts, BUTTON_FIRE);
    prompts_step(&prompts, CONTROLS, BUTTON_FIRE, 0, false);
    assert_int_equal(prompts.learnt, 0);
    prompts_step(&prompts, CONTROLS, 0, 0, false);
    prompts_step(&prompts, CONTROLS, BUTTON_FIRE, 0, false);
    assert_int_equal(prompts.learnt, 1);
}

TEST(a_prompt_comes_and_goes_with_the_need_however_late_and_whatever_was_pressed_before) {
    start("asteroids --play");
    Puppet *puppet = puppet_take_over();
    puppet->status.unneeded = BUTTON_UP;
    wait_steps(1);
    TAP(KEY_LETTER('W'));
    wait_steps(120 * SECOND);
    for (int32_t time = 0; time < 2; time++) {
        assert_hides("Thrust");
        puppet->status.unneeded = 0;
        wait_steps(2);
        assert_shows("W Thrust");
        puppet->status.unneeded = BUTTON_UP;
        wait_steps(2);
    }
}

TEST(a_button_that_becomes_useful_takes_the_place_of_the_prompt_that_is_up) {
    start("asteroids --play");
    Puppet *puppet = puppet_take_over();
    puppet->status.unneeded = BUTTON_UP;
    wait_steps(SECOND);
    assert_shows("A D Turn");
    puppet->status.unneeded = 0;
    wait_steps(2);
    assert_shows("W Thrust");
}

TEST(four_directions_are_named_in_the_familiar_order) {
    start("delve --play");
    puppet_take_over();
    wait_steps(SECOND);
    assert_shows("W A S D Move");
}

TEST(the_options_say_how_pictured_choices_differ_before_their_row_is_chosen) {
    start("delve");
    choose_row("Options");
    assert_shows("Tock stout");
}

TEST(a_card_that_waits_for_a_button_is_shown_with_that_buttons_key) {
    static const Control HINTS[] = {{BUTTON_ALT, "Map"}, {BUTTON_FIRE, "Go on"}, {0}};
    start("asteroids --play --layout de");
    Puppet *puppet = puppet_take_over();
    puppet->status.hints = HINTS;
    wait_steps(SECOND);
    assert_shows("Y Map Space Go on");
    puppet->status.hints = NULL;
    wait_steps(1);
    assert_hides("Go on");
}

TEST(a_card_shows_each_of_several_players_their_own_keys) {
    static const Control HINTS[] = {
        {BUTTON_LEFT | BUTTON_RIGHT, "Choose"}, {BUTTON_FIRE, "Take"}, {0}};
    start("asteroids --play --players 4");
    Puppet *puppet = puppet_take_over();
    puppet->status.hints = HINTS;
    wait_steps(SECOND);
    assert_shows("Bolt A D Choose Space Take");
    assert_shows("Sun " GLYPH_LEFT " " GLYPH_RIGHT " Choose / Take");
    assert_shows("Clover J L Choose H Take");
    assert_shows("Moon Num 4 6 Choose Num 0 Take");
    puppet->status.takes_turns = true;
    puppet->status.turn = 2;
    wait_steps(1);
    assert_shows("Clover J L Choose H Take");
    assert_hides("A D Choose");
    start("asteroids --play --players 2");
    puppet_take_over()->status.hints = HINTS;
    wait_steps(SECOND);
    assert_shows("Bolt A D Choose Space Take");
    assert_shows("Sun " GLYPH_LEFT " " GLYPH_RIGHT " Choose / Take");
}

TEST(a_prompt_names_the_player_whose_it_is) {
    start("racer --play --players 4");
    wait_steps(SECOND);
    assert_shows("Clover J L Steer");
}

TEST(a_medal_shows_as_it_is_won_and_again_with_the_next_challenge) {
    const Challenge *first = &rubble()->challenges[0];
    start("asteroids --play");
    Puppet *puppet = puppet_take_over();
    puppet->status.feats[first->feat] = first->goal;
    wait_steps(2);
    assert_shows(first->title);
    wait_steps(ANNOUNCEMENT_TICKS);
    assert_hides(first->title);
    end_game_with(0);
    assert_shows(first->title);
    assert_shows("NEXT CHALLENGE");
}

TEST(a_poor_score_is_kept_but_not_praised_until_it_beats_something) {
    start("asteroids --play");
    finish_with((Status){.score = {40}, .ranked = {true}});
    assert_screen("initials");
    assert_false(heard(&STOCK.record));
    assert_hides("best score");
    wait_to_be_heard();
    TAP(KEY_ENTER);
    wait_to_be_heard();
    assert_shows("1 AAA 40");
    assert_shows("Bronze at");
    assert_hides("best score");
    TAP(KEY_ENTER);
    finish_with((Status){.score = {50}, .ranked = {true}});
    assert_true(heard(&STOCK.record));
    assert_shows("New best score");
}

TEST(no_best_shows_where_none_can_be_set) {
    start("breakout --play --mode classic");
    assert_hides("BEST");
    end_game_with(900);
    quit();
    start_again("breakout --play --mode classic --players 2");
    puppet_take_over()->status = (Status){.score_count = 2};
    wait_steps(1);
    assert_hides("BEST");
}

TEST(each_page_has_its_music_and_a_pause_holds_it) {
    start("");
    assert_ptr_equal(rig.cues.music.theme, &APP_MENU_THEME);
    choose_row(rubble()->title);
    assert_ptr_equal(rig.cues.music.theme, rubble()->theme);
    choose_row("Options");
    assert_ptr_equal(rig.cues.music.theme, rubble()->theme);
    TAP(KEY_ESCAPE);
    choose_row("PLAY");
    TAP(KEY_ESCAPE);
    assert_true(rig.cues.music.paused);
    choose_row("Controls");
    assert_true(rig.cues.music.paused);
}

TEST(the_music_volume_is_set_in_a_pause_and_kept) {
    start("asteroids --play");
    TAP(KEY_ESCAPE);
    select_row("Music");
    TAP(KEY_LEFT);
    assert_false(rig.cues.music.paused);
    quit();
    start_again("");
    assert_int_equal(app_devices(rig.app).music_volume, MUSIC_VOLUME_DEFAULT - 1);
}

TEST(wrapping_never_cuts_a_letter_in_two) {
    const char *text = "éééééééééééééééééééé été";
    TextStyle style = ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT);
    char line[UI_LINE_CHARS];
    for (int lines = 0; *text; lines++) {
        assert_true(lines < 10);
        text = ui_wrap(text, style, FIXED(64), line);
        assert_true(scene_text_width(style, line) <= FIXED(64));
        assert_memory_equal(line, "é", 2);
    }
}

static const char *words_of(const Scene *scene, const Shape *shape) {
    return &scene->chars[shape->first_char];
}

/* Text's bounds have a pixel or two of margin. */
static PixelBox ink_of(const Shape *shape) {
    PixelBox bounds = shape->bounds;
    return pixels_at(bounds.left + 3, bounds.top + 3, bounds.right - 3, bounds.bottom - 3);
}

/* Equal words may overlap, since lettering has an edge beneath it. */
static void assert_no_words_collide(void) {
    const Scene *scene = drawn();
    for (const Shape *one = scene->shapes; one < scene->shapes + scene->shape_count; one++)
        for (const Shape *other = scene->shapes; one->kind == SHAPE_TEXT && other < one; other++)
            if (other->kind == SHAPE_TEXT && pixels_overlap(ink_of(one), ink_of(other)) &&
                strcmp(words_of(scene, one), words_of(scene, other)) != 0)
                fail_msg("%s: '%s' lies on '%s'", rig.view.screen, words_of(scene, one),
                         words_of(scene, other));
}

TEST(no_title_card_has_words_on_top_of_others_at_any_shape) {
    static const Resolution SIZES[] = {
        {1024, 768}, {1920, 1080}, {3440, 1440}, {1080, 1920}, {1024, 1280}};
    for (int size = 0; size < COUNT_OF(SIZES); size++)
        for (int32_t index = 0; index < games_count(); index++) {
            rig_start(&rig, SIZES[size], games_at(index)->id);
            for (int32_t tile = 0; tile <= game_mode_count(games_at(index)); tile++) {
                TAP(KEY_RIGHT);
                assert_no_words_collide();
            }
        }
}
