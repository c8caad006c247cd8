/* The party's pages, from the lobby to the podium, and the ways into and out of them. */
#include <string.h>

#include "tests/support/app.h"

enum { Q = KEY_LETTER('Q'), THIRD_FIRE = KEY_LETTER('H') };

#define assert_on(name) assert_true(is_on(name))

static bool is_on(const char *name) {
    return strncmp(rig.view.screen, name, strlen(name)) == 0;
}

static void wait_for(const char *name, int32_t most_seconds) {
    for (int32_t steps = 0; !is_on(name) && steps < most_seconds * SECOND; steps++)
        wait_steps(1);
    assert_on(name);
}

static const Party *party(void) {
    return &rig.app->party;
}

static void finish_round(uint32_t first, uint32_t second) {
    wait_for("play", 2);
    puppet_take_over()->status = (Status){.over = true,
                                          .score_count = SEATS,
                                          .score = {first, second, 2, 1},
                                          .ranked = {true, true},
                                          .feats = {SCORE_MAX, SCORE_MAX, SCORE_MAX}};
    wait_steps(1);
}

static void start_in_a_round(void) {
    start("party --play");
    TAP(KEY_SPACE);
    wait_for("play", 2);
}

TEST(the_menu_leads_to_the_party_and_back) {
    start("");
    choose_row("Party");
    assert_screen("title party");
    TAP(KEY_ESCAPE);
    assert_screen("menu");
}

TEST(two_people_play_a_whole_party_which_earns_nothing) {
    start("party");
    TAP(KEY_SLASH);
    assert_int_equal(party()->people, 2);
    TAP(KEY_ENTER);
    for (int32_t round = 1; round <= 5; round++) {
        assert_on("party-ready");
        assert_shows(session_game(&rig.app->session)->party_rounds[party()->cup.next.round].title);
        assert_int_equal(shows("DOUBLE"), round == 5);
        TAP(KEY_SPACE, KEY_ENTER);
        wait_steps(SECOND);
        assert_on("party-ready");
        TAP(KEY_SLASH);
        wait_for("play", 1);
        assert_memory_equal(rig.app->session.match.is_bot, ((bool[]){false, false, true, true}), 4);
        assert_hides("DEMO");
        finish_round(500, 900);
        wait_to_be_heard();
        if (round == 5)
            break;
        assert_shows("SUN takes round");
        TAP(KEY_ENTER);
        wait_to_be_heard();
    }
    assert_screen("party-podium");
    assert_hides("wins the party");
    wait_steps(5 * SECOND);
    assert_shows("SUN wins the party!");
    assert_shows("36 points");
    quit();
    assert_string_equal(last_score(), "party: score 24\n");
    assert_int_equal(rig.save_count, 0);
}

TEST(the_key_that_a_card_asks_for_readies_even_where_the_game_moves_fire) {
    int32_t seed = 0;
    do {
        char words[48];
        start(text_format(words, sizeof words, "party --play --players 2 --seed %d", ++seed));
    } while (!is_on("party-ready blocks") && seed < 100);
    assert_shows("W Turn right");
    assert_shows("Space when ready");
    TAP(KEY_SPACE, KEY_SLASH);
    wait_for("play blocks", 2);
}

TEST(a_pad_alone_names_its_player_and_starts) {
    start("party");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    wait_steps(1);
    rig_tap_gamepad(&rig, 0, GAMEPAD_DOWN);
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    assert_screen("party-name");
    const GamepadControl presses[] = {GAMEPAD_SOUTH, GAMEPAD_SOUTH, GAMEPAD_EAST, GAMEPAD_RIGHT,
                                      GAMEPAD_SOUTH, GAMEPAD_START, GAMEPAD_UP,   GAMEPAD_SOUTH};
    for (int i = 0; i < COUNT_OF(presses); i++)
        rig_tap_gamepad(&rig, 0, presses[i]);
    assert_on("party-ready");
    assert_shows("AB ");
    assert_int_equal(party()->people, 1);
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    finish_round(9, 3);
    wait_to_be_heard();
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    assert_on("party-ready");
}

TEST(a_pointer_alone_works_every_page) {
    start("party");
    click_row("Sun");
    click_row("Sun");
    click_row("Z");
    click_row("Done");
    assert_string_equal(party_name(party(), 1), "Z");
    click_row("Start the party");
    for (int32_t round = 1; round <= 5; round++) {
        wait_to_be_heard();
        click_at(vec(FIXED(100), FIXED(450)));
        click_at(vec(FIXED(300), FIXED(450)));
        finish_round(3, 9);
        wait_to_be_heard();
        if (round < 5)
            click_row(round < 4 ? "Next round" : "Final round");
    }
    wait_steps(5 * SECOND);
    click_row("Change players");
    assert_screen("title party");
    assert_int_equal(party()->people, 2);
}

TEST(a_typed_name_and_the_plan_are_remembered) {
    start("party");
    select_row("Rounds");
    TAP(KEY_LEFT, KEY_UP, KEY_UP, KEY_LEFT);
    choose_row("Bolt");
    TAP(Q, KEY_LETTER('M'), KEY_SPACE, KEY_LETTER('X'), KEY_BACKSPACE, KEY_LETTER('W'), KEY_SPACE,
        KEY_ENTER);
    assert_string_equal(party_name(party(), 0), "QM W");
    TAP(KEY_ENTER, KEY_LETTER('A'), KEY_ESCAPE);
    quit();
    start_again("party --play");
    assert_shows("QM W");
    assert_shows("Round 1 of 15");
    assert_int_equal(party()->cup.seats, 3);
    TAP(KEY_SPACE);
    wait_for("play", 2);
    assert_shows("QM W");
    start_again("party --demo");
    assert_shows("Round 1 of 5");
    assert_int_equal(party()->cup.seats, 4);
}

TEST(a_damaged_name_keeps_only_what_a_name_may_have) {
    Party damaged = {.people = 1};
    party_rename(&damaged, 0, " \377A%\0B 3456789", 14);
    assert_string_equal(party_name(&damaged, 0), "AB 34567");
    party_rename(&damaged, 0, "  \n", 3);
    assert_string_equal(party_name(&damaged, 0), "BOLT");
}

TEST(a_guests_second_tap_names_them_and_the_name_follows_their_seat) {
    start("party");
    TAP(KEY_SLASH, THIRD_FIRE, THIRD_FIRE);
    assert_screen("party-name");
    TAP(KEY_LETTER('E'), KEY_ENTER, KEY_PERIOD);
    assert_int_equal(party()->people, 2);
    assert_string_equal(party_name(party(), 1), "E");
}

TEST(a_lone_player_always_has_a_rival) {
    start("party");
    select_row("Bots");
    for (int taps = 0; taps < SEATS; taps++) {
        TAP(KEY_LEFT);
        assert_between(party_bots(party()), 1, 3);
    }
}

TEST(tapping_on_past_a_round_skips_no_page_and_readies_nobody) {
    start("party --play --players 2");
    TAP(KEY_SPACE, KEY_SLASH);
    finish_round(1, 1);
    for (int taps = 0; taps < 2 * SECOND; taps++)
        TAP(KEY_SPACE);
    assert_screen("party-standings");
    wait_to_be_heard();
    for (int taps = 0; taps < SECOND; taps++)
        TAP(KEY_SPACE, KEY_SLASH);
    wait_steps(2 * SECOND);
    assert_on("party-ready");
}

TEST(every_way_out_asks_first) {
    start_in_a_round();
    TAP(KEY_ESCAPE);
    choose_row("Quit Firmcade");
    assert_screen("leave");
    TAP(KEY_ESCAPE);
    choose_row("End the party");
    assert_screen("party-end");
    TAP(KEY_ENTER, KEY_ESCAPE);
    finish_round(5, 4);
    wait_for("party-standings", 2);
    wait_to_be_heard();
    TAP(Q);
    assert_screen("leave");
    TAP(KEY_ESCAPE, KEY_ESCAPE);
    assert_shows("played 1 of 5");
    TAP(KEY_ESCAPE, KEY_ENTER, KEY_ESCAPE);
    choose_row("End the party");
    assert_screen("menu");
    assert_int_equal(rig.exit, EXIT_NONE);
}

TEST(a_round_can_be_restarted_or_swapped_for_no_points) {
    start_in_a_round();
    Fixture first = party()->cup.next;
    TAP(KEY_ESCAPE);
    choose_row("Restart round");
    assert_memory_equal(&party()->cup.next, &first, sizeof first);
    TAP(KEY_SPACE);
    wait_for("play", 2);
    TAP(KEY_ESCAPE);
    choose_row("Another game");
    assert_on("party-ready");
    assert_int_not_equal(party()->cup.next.game, first.game);
    assert_int_equal(party()->cup.played, 0);
}

TEST(an_unplugged_pad_pauses_the_round_and_takes_its_seat_again) {
    start("party");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    TAP(KEY_UP, KEY_DOWN);
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    TAP(KEY_ENTER, KEY_SPACE);
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    wait_for("play", 2);
    rig.input.gamepads[0] = (Gamepad){0};
    rig.input.unplugged = true;
    wait_steps(1);
    assert_screen("pause");
    rig_plug_gamepad(&rig, 1, A_GAMEPAD);
    wait_to_be_heard();
    TAP(KEY_ESCAPE);
    assert_on("play");
    assert_int_equal(lineup_seat_of(&rig.app->mapper.lineup, controller_gamepad(1)), 1);
}

TEST(an_unattended_party_lets_the_pc_go_on_booting) {
    start("party --play --timeout 8");
    wait_steps(7 * SECOND);
    assert_on("party-ready");
    wait_steps(2 * SECOND);
    assert_int_equal(rig.exit, EXIT_CONTINUE_BOOT);
}

TEST(a_count_of_frames_ends_a_party_that_nobody_plays) {
    start("party --play --frames 30");
    wait_steps(6 * SECOND);
    assert_int_equal(rig.exit, EXIT_QUIT);
    assert_string_equal(last_score(), "party: score 0\n");
}

TEST(a_seed_gives_the_same_party) {
    start("party --play --seed 5");
    Cup first = party()->cup;
    start("party --seed 5");
    wait_steps(7);
    TAP(KEY_ENTER);
    assert_memory_equal(&party()->cup, &first, sizeof first);
    start("party --play --seed 6");
    assert_int_not_equal(party()->cup.next.seed, first.next.seed);
}

TEST(bots_play_real_rounds_to_the_podium_and_begin_again) {
    start("party --demo --seed 1");
    wait_for("party-podium", 5 * 100);
    assert_int_equal(party()->cup.played, 5);
    assert_false(rig.app->attention.dimmed);
    wait_for("party-ready", 15);
    assert_int_equal(party()->cup.played, 0);
}

static void assert_drawn_whole(void) {
    const List *list = &rig.app->pager.list;
    Vec size = rig.app->canvas.size;
    assert_false(drawn()->overflowed);
    for (int32_t i = 0; i < list->count; i++) {
        Box place = list->rows[i].place;
        assert_between(place.x, 0, size.x - place.w);
        assert_between(place.y, 0, size.y - place.h);
        for (int32_t other = 0; other < i; other++)
            assert_false(box_overlaps(box_inset(place, 1), list->rows[other].place));
    }
}

TEST(every_page_fits_every_screen) {
    static const Resolution SIZES[] = {{640, 480}, {3840, 2160}, {1080, 1920}, {768, 1024}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        start("");
        rig_start(&rig, SIZES[i], "party");
        TAP(KEY_DOWN, KEY_ENTER);
        assert_drawn_whole();
        TAP(KEY_ESCAPE, KEY_UP);
        for (int32_t round = 0; round < 5; round++) {
            assert_drawn_whole();
            TAP(KEY_ENTER);
            assert_drawn_whole();
            TAP(KEY_ENTER);
            finish_round(9, 9);
            wait_steps(5 * SECOND);
        }
        assert_shows("BOLT & SUN share the party!");
        assert_drawn_whole();
    }
}
