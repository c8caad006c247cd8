/* What the screens show, and where. */
#include <string.h>

#include "app/field.h"
#include "engine/kit/seats.h"
#include "tests/support/app.h"

enum { EDGE_PIXELS = 10 };

static const Resolution SIZES[] = {{640, 480}, {1920, 1080}, {800, 1280}};

static Shape text_shape(const char *words) {
    const Scene *scene = drawn();
    for (int32_t i = scene->shape_count - 1; i >= 0; i--)
        if (scene->shapes[i].kind == SHAPE_TEXT &&
            strstr(&scene->chars[scene->shapes[i].first_char], words))
            return scene->shapes[i];
    fail_msg("%s does not show %s", rig.view.screen, words);
    return (Shape){0};
}

/* Only an outline around them may share the room of these words. */
static void assert_stands_clear(const char *words) {
    Shape text = text_shape(words);
    const Scene *scene = drawn();
    for (int32_t i = 0; i < scene->shape_count; i++) {
        const Shape *other = &scene->shapes[i];
        if (other->digest != text.digest && (other->pixel & 0xffffff) != scene->inks[INK_YELLOW])
            assert_false(pixels_overlap(other->bounds, text.bounds));
    }
}

static uint32_t colour_of(const Game *game, Palette palette) {
    return game->ink & COLOR_IS_RGB ? game->ink & 0xffffff : palette_inks(palette)[game->ink];
}

TEST(no_two_games_share_a_colour_in_either_palette) {
    for (Palette palette = 0; palette < PALETTE_COUNT; palette++)
        for (int32_t one = 0; one < games_count(); one++)
            for (int32_t other = 0; other < one; other++)
                assert_int_not_equal(colour_of(games_at(one), palette),
                                     colour_of(games_at(other), palette));
}

TEST(the_title_card_offers_shift_and_ctrl_only_where_they_can_be_held) {
    start("pong");
    rig.input.keys.releases_unknown = true;
    wait_steps(1);
    assert_shows("Shift Ctrl");
    rig.input.keys.modifiers_unknown = true;
    wait_steps(1);
    assert_shows("W S");
    assert_hides("Shift");
    assert_hides("HOLD");
}

TEST(the_status_line_and_the_field_keep_clear_of_the_edges) {
    for (int32_t game = 0; game < games_count(); game++) {
        char line[32];
        start(text_format(line, sizeof line, "%s --play", games_at(game)->id));
        const Scene *scene = drawn();
        for (int32_t i = 0; i < scene->shape_count; i++) {
            PixelBox bounds = scene->shapes[i].bounds;
            assert_true(bounds.left >= EDGE_PIXELS && bounds.right <= 800 - EDGE_PIXELS);
            assert_true(bounds.top >= EDGE_PIXELS && bounds.bottom <= 600 - EDGE_PIXELS);
        }
    }
}

TEST(the_prompts_of_several_players_lie_between_the_field_and_the_edge) {
    start("blocks --play --mode versus --players 4");
    puppet_take_over();
    wait_steps(SECOND);
    assert_shows("J L Move");
    Box field = field_place(&rig.app->canvas, &rig.app->session);
    assert_true(field_footer(&rig.app->canvas, &rig.app->session).y >= field.y + field.h);
    const Scene *scene = drawn();
    for (int32_t i = 0; i < scene->shape_count; i++)
        assert_true(scene->shapes[i].bounds.bottom <= 600 - EDGE_PIXELS);
}

TEST(a_note_lies_above_the_keys_that_a_card_shows_several_players) {
    static const Control HINTS[] = {{BUTTON_FIRE, "Take"}, {0}};
    start("asteroids --play --players 3");
    puppet_take_over()->status.hints = HINTS;
    wait_steps(SECOND);
    notices_note(&rig.app->notices, "Saved");
    wait_steps(1);
    assert_true(text_shape("Saved").bounds.bottom < text_shape("Take").bounds.top);
}

TEST(messages_and_notes_cover_nothing) {
    static const char *const STARTS[] = {"menu", "blocks", "pong --play", "racer --play"};
    for (int size = 0; size < COUNT_OF(SIZES); size++)
        for (int i = 0; i < COUNT_OF(STARTS); i++) {
            char line[48];
            rig_start(&rig, SIZES[size],
                      text_format(line, sizeof line, "%s --bogus --timeout 9", STARTS[i]));
            wait_steps(1);
            assert_stands_clear("--bogus");
            assert_stands_clear("Booting continues");
        }
}

TEST(a_tablet_still_points_true_while_a_message_is_up) {
    start("--bogus --wrong --mistaken");
    choose_row("This PC");
    PixelBox words = text_shape("Power off").bounds;
    rig_point(&rig, vec(FIXED_RATIO(words.left + words.right, 2 * 800),
                        FIXED_RATIO(words.top + words.bottom, 2 * 600)));
    rig_click(&rig, POINTER_PRIMARY);
    assert_shows("Power off?");
}

TEST(the_preview_waits_for_a_slow_display) {
    start("");
    uint32_t picture = rig.view.picture, ticks = rig.app->session.match.ticks;
    rig.machine.behind = true;
    wait_steps(3);
    assert_int_equal(rig.view.picture, picture);
    rig.machine.behind = false;
    wait_steps(1);
    assert_int_equal(rig.app->session.match.ticks, ticks + 1);
}

TEST(the_menu_and_the_title_card_show_no_command_line_id) {
    start("");
    assert_hides("pong");
    start("asteroids");
    assert_hides("asteroids");
}

TEST(a_row_that_cannot_change_does_not_offer_to) {
    start("lander");
    assert_hides("Change");
    choose_row("Options");
    select_row("Difficulty");
    assert_shows("Change");
}

TEST(the_controls_page_opens_on_the_device_in_use) {
    start("");
    rig_plug_gamepad(&rig, 1, A_GAMEPAD);
    choose_row("Settings");
    select_row("Controls");
    rig_tap_gamepad(&rig, 1, GAMEPAD_SOUTH);
    assert_shows("Gamepad 2");
    TAP(KEY_ESCAPE, KEY_ENTER);
    assert_shows("Keys, player 1");
}

TEST(a_win_is_shown_in_the_winners_colour) {
    for (int32_t seat = 0; seat < SEATS; seat++) {
        start("pong --play --players 2");
        puppet_take_over()->status = (Status){
            .over = true, .score_count = SEATS, .winners = 1U << seat, .result = "Somebody wins"};
        wait_steps(2);
        assert_screen("over");
        rig.app->profile.settings.values[SETTING_PALETTE] = PALETTE_HIGH_CONTRAST; /* Flat inks. */
        assert_int_equal(text_shape("Somebody wins").pixel & 0xffffff,
                         drawn()->inks[seat_ink(seat)]);
    }
}

TEST(a_new_game_takes_down_a_message_that_has_had_time_to_be_seen) {
    start("pong --bogus");
    TAP(KEY_ENTER);
    assert_shows("--bogus");
    start("pong --bogus");
    wait_steps(3 * SECOND);
    assert_shows("--bogus");
    TAP(KEY_ENTER);
    assert_hides("--bogus");
}

TEST(a_setting_on_trial_is_never_shown_as_saved) {
    for (int32_t seconds = 0; seconds < 2; seconds++) {
        start("");
        choose_row("Settings");
        choose_row("Dim after");
        wait_steps(seconds * SECOND);
        TAP(KEY_DOWN, KEY_RIGHT, KEY_ENTER);
        assert_screen("confirm");
        assert_int_equal(rig.save_count, 1);
        assert_hides("Saved");
    }
}

TEST(every_page_gives_the_same_hint_for_a_choice) {
    static const char *const PAGES[] = {"Controls", "Boot entries"};
    start("");
    choose_row("Settings");
    assert_shows(GLYPH_LEFT " " GLYPH_RIGHT " Change");
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        choose_row(PAGES[i]);
        assert_shows(GLYPH_LEFT " " GLYPH_RIGHT " Change");
        TAP(KEY_UP);
        assert_hides("Change");
        TAP(KEY_ESCAPE);
    }
}

TEST(the_input_test_keeps_a_long_name_apart_from_its_route) {
    start("");
    choose_row("Settings");
    choose_row("Input test");
    rig.input.device_count = 4;
    for (int32_t i = 0; i < 3; i++)
        rig.input.devices[i] = (Device){DEVICE_KEYBOARD, "PS/2 keyboard", "direct"};
    rig.input.devices[3] = (Device){DEVICE_KEYBOARD, "USB keyboard 0627:0001", "firmware"};
    wait_steps(1);
    assert_true(text_shape("USB keyboard 0627:0001").bounds.right + 6 <
                text_shape("Read by the firmware").bounds.left);
}
