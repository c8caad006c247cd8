/* Whatever firmware leaves in LoadOptions. */
#include "engine/maths/random.h"
#include "tests/firmware/scenario.h"

enum { LONG_BYTES = 64 * 1024 };

static uint8_t bytes[LONG_BYTES];

static void give(const void *options, size_t size) {
    pc.load_options = options;
    pc.load_options_size = size;
}

static bool is_up(const void *screen) {
    return strcmp(seen.view.screen, screen) == 0 && display_shows_picture();
}

static void expect_screen_and_quit(const char *screen) {
    pc_start("");
    assert_true(pc_run_until(is_up, screen, MS(300)));
    pc_run(MS(200));
    tap(KEY_LETTER('Q'));
    assert_true(pc_run_until(is_up, "leave", MS(300)));
    pc_run(MS(200));
    tap(KEY_LETTER('Q'));
    assert_true(pc_run_until(has_ended, NULL, MS(300)));
    assert_int_equal(seen.status, EFI_SUCCESS);
}

static void expect_plain_menu(void) {
    expect_screen_and_quit("menu");
    assert_string_equal(seen.notices, "");
}

SCENARIOS(nothing_or_a_lone_nul_opens_the_menu, 3) {
    if (variant)
        give(u"", variant == 1 ? 0 : 2);
    expect_plain_menu();
}

SCENARIOS(options_of_an_odd_size_open_the_menu, 2) {
    give("FJ", variant ? 1 : 3);
    expect_plain_menu();
}

SCENARIOS(binary_options_open_the_menu, 3) {
    static const uint8_t WHOLE_ENTRY[] = {1, 0, 0, 0, 4, 0, 'U', 0, 0, 0, 0x7F, 0xFF, 4, 0};
    Random random;
    random_seed(&random, 1);
    for (size_t at = 0; at < sizeof bytes; at++)
        bytes[at] = (uint8_t)random_range(&random, 0, 255);
    if (variant == 0)
        give(WHOLE_ENTRY, sizeof WHOLE_ENTRY);
    else
        give(bytes, variant == 1 ? 16 : sizeof bytes);
    expect_plain_menu();
}

SCENARIOS(text_counts_up_to_its_size_or_its_nul, 2) {
    static const CHAR16 WITH_A_GUID[] = u"snake\0\x8be4\x93ca\x11d2\x0daa\xe000\x0398\x8c2b";
    give(WITH_A_GUID, variant ? sizeof WITH_A_GUID : sizeof u"snake" - 2);
    expect_screen_and_quit("title snake");
    assert_string_equal(seen.notices, "");
}

SCENARIOS(the_programs_name_may_come_first_or_not, 4) {
    static const CHAR16 *const LINES[] = {u"snake", u"firmcade.efi snake",
                                          u"\\EFI\\BOOT\\BOOTX64.EFI  snake ",
                                          u"\"\\EFI\\my games\\firmcade.efi\" snake"};
    size_t length = 0;
    while (LINES[variant][length])
        length++;
    give(LINES[variant], 2 * length + 2);
    expect_screen_and_quit("title snake");
    assert_string_equal(seen.notices, "");
}

SCENARIOS(options_of_64_kib_get_one_message_and_the_menu, 2) {
    for (size_t at = 0; at < sizeof bytes; at += 2)
        bytes[at] = variant && at % 8 == 0 ? ' ' : 'x';
    give(bytes, sizeof bytes);
    expect_screen_and_quit("menu");
    assert_has(seen.notices, "too long");
    assert_int_equal(count_of(seen.notices, "\n"), 1);
}

SCENARIO(from_a_boot_entry_a_wrong_option_is_named_and_play_goes_on) {
    start_play("--speed");
    expect_play();
    assert_has(seen.notices, "--speed");
    expect_quit();
}

SCENARIO(from_the_shell_a_wrong_option_is_named_and_refused) {
    pc.shell = true;
    pc_start("pong --speed");
    expect_refusal("--speed");
    assert_int_equal(seen.status, EFI_INVALID_PARAMETER);
}
