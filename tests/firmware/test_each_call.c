/* Something goes wrong at each firmware call in turn. A run forks at the call, and the copy
 * meets the trouble there. Calls that recur by the same chain of callers are sampled. */
#include <execinfo.h>
#include <sanitizer/common_interface_defs.h>

#include "tests/firmware/scenario.h"
#include "tests/support/mock_nvram.h"
#include "tests/support/mock_volume.h"

enum { CHAIN_DEPTH = 16, MOST_CHAINS = 4096, KEYBOARD_PORT = 1 };

typedef enum Trouble { FAILS_ONCE, FAILS_FROM_THEN_ON, KEYBOARD_GOES } Trouble;

static Trouble trouble;
static const char *troubled_call; /* Set in a copy. */
static int32_t chain_count, copy_count, failed_count;

/* The 1st, 2nd, 4th, 8th and so on of the calls by each chain get their trouble. */
static bool is_due(void *const *chain, int depth) {
    static uintptr_t known[MOST_CHAINS];
    static uint32_t calls[MOST_CHAINS];
    uintptr_t digest = 0;
    for (int level = 0; level < depth; level++)
        digest = digest * 1000003 + (uintptr_t)chain[level];
    int32_t index = 0;
    while (index < chain_count && known[index] != digest)
        index++;
    chain_count += index == chain_count;
    known[index] = digest;
    return __builtin_popcount(++calls[index]) == 1 &&
           (trouble != FAILS_FROM_THEN_ON || calls[index] == 1);
}

static void show_chain(const char *call, void *const *chain, int depth) {
    print_error("That was with trouble in %s at %d ms, called by", call,
                (int)(seen.now_ns / MS(1)));
    for (int level = 2; level < depth; level++) {
        char name[256];
        __sanitizer_symbolize_pc(chain[level], "%f", name, sizeof name);
        print_error(" %s", name);
    }
    print_error("\n\n");
}

static bool bears_on_usb(const char *call) {
    return strstr(call, "Usb") || strstr(call, "Protocol") || strstr(call, "Handle") ||
           strstr(call, "Controller");
}

static bool try_trouble(const char *call) {
    void *chain[CHAIN_DEPTH];
    if (trouble == KEYBOARD_GOES && !bears_on_usb(call))
        return false;
    int depth = backtrace(chain, CHAIN_DEPTH);
    if (!is_due(chain, depth))
        return false;
    bool passed = true;
    copy_count++;
    if (scenario_branch(&passed)) {
        troubled_call = call;
        pc.fails = NULL;
        if (trouble == KEYBOARD_GOES)
            usb_unplug(KEYBOARD_PORT, true);
        else if (trouble == FAILS_FROM_THEN_ON)
            pc.broken = call;
        return trouble != KEYBOARD_GOES;
    }
    if (!passed)
        show_chain(call, chain, depth);
    failed_count += !passed;
    return false;
}

static bool was_in(const char *call) {
    return troubled_call && strcmp(troubled_call, call) == 0;
}

static void conclude(int32_t least_chains) {
    if (troubled_call)
        return;
    print_message("%d calls by %d chains had their trouble\n", copy_count, chain_count);
    assert_int_equal(failed_count, 0);
    assert_between(chain_count, least_chains, MOST_CHAINS);
}

static bool is_on(const void *screen) {
    return strncmp(seen.view.screen, screen, strlen(screen)) == 0;
}

static bool holds(const void *buttons) {
    return seen.view.held[0] == *(const Buttons *)buttons;
}

/* A keyboard may be away for a while, so a key is tried again as a player would. */
static bool insist(uint8_t key, bool (*condition)(const void *), const void *argument) {
    static bool replaced;
    for (int tries = 0; tries < 12 && !seen.ended; tries++) {
        if (condition(argument))
            return true;
        if (trouble == KEYBOARD_GOES && troubled_call && !replaced) {
            usb_plug(USB_KEYBOARD);
            replaced = true;
        }
        key_down(key);
        bool met = pc_run_until(condition, argument, MS(50));
        key_up(key);
        if (met || pc_run_until(condition, argument, MS(tries < 2 ? 50 : 400)))
            return true;
    }
    return condition(argument);
}

static bool has_picture(const void *unused) {
    (void)unused;
    return seen.whole_frames > 0;
}

/* Returns false if the program ended first. The options may have been lost, so it can take any way
 * from the menu to play. */
static bool play_a_little(void) {
    return pc_run_until(has_picture, NULL, MS(12000)) && display_shows_picture() &&
           insist(KEY_ENTER, is_on, "play") && insist(KEY_UP, holds, &(Buttons){BUTTON_UP}) &&
           pc_run_until(holds, &(Buttons){0}, MS(1500));
}

static void expect_play_or_one_message(const char *words) {
    pc.fails = try_trouble;
    pc_start(words);
    usb_plug(USB_MOUSE);
    usb_plug(USB_PAD);
    if (play_a_little()) {
        tap(KEY_MINUS);
        int32_t steps = seen.steps;
        pc_run(MS(300));
        assert_true(seen.ended || seen.steps - steps >= (troubled_call ? 5 : 17));
        insist(KEY_LETTER('Q'), has_ended, NULL);
    }
    assert_true(pc_run_until(has_ended, NULL, MS(12000)));
    if (seen.status == EFI_SUCCESS && seen.steps > 0)
        return;
    /* Only the loss of its memory or its display may end the program. */
    assert_true(EFI_ERROR(seen.status));
    assert_true(was_in("AllocatePages") ||
                (trouble == FAILS_FROM_THEN_ON && (was_in("Blt") || was_in("HandleProtocol"))));
    assert_int_equal(count_of(seen.console, "Firmcade "), 1);
}

SCENARIOS(play_goes_on_or_one_message_tells_why_whichever_call_fails, 4) {
    static const char INI[] = "game = pong\ntrace = on\n";
    trouble = (Trouble)(variant % 2);
    pc.keyboard = variant < 2 ? KEYBOARD_USB : KEYBOARD_PS2;
    pc.resolution = (Resolution){320, 240};
    pc.has_ps2 = pc.has_pointer = true;
    pc.hda_count = 1;
    fake_hda_start(&pc.hda[0], fake_codec_direct(), FAKE_HDA_HEALTHY);
    mock_volume_add("\\EFI\\firmcade\\firmcade.ini", INI, strlen(INI));
    expect_play_or_one_message("--seed 1");
    conclude(150);
}

SCENARIO(the_keyboard_may_be_unplugged_during_any_call) {
    trouble = KEYBOARD_GOES;
    pc.resolution = (Resolution){320, 240};
    expect_play_or_one_message("pong --seed 1");
    conclude(30);
}

static bool try_trouble_in_modes(const char *call) {
    return (strstr(call, "Mode") || strcmp(call, "Blt") == 0 || strstr(call, "Allocate")) &&
           try_trouble(call);
}

SCENARIOS(a_change_of_mode_survives_whichever_call_fails, 2) {
    trouble = (Trouble)variant;
    pc.fails = try_trouble_in_modes;
    pc.shell = true;
    pc_start("pong --demo --frames 5 --resolution 640x480");
    assert_true(pc_run_until(has_ended, NULL, MS(3000)));
    assert_int_equal(count_of(seen.console, "Firmcade "), seen.status != EFI_SUCCESS);
    assert_true(seen.status != EFI_SUCCESS || seen.steps >= 5);
    conclude(12);
}

SCENARIOS(an_action_prints_its_result_or_why_not_whichever_call_fails, 4) {
    trouble = (Trouble)(variant % 2);
    pc.may_write_variables = pc.shell = true;
    pc.fails = try_trouble;
    pc_start(variant < 2 ? "pong --add-entry" : "--remove-entries");
    bool lost_its_words = !pc_run_until(has_ended, NULL, MS(11000));
    if (lost_its_words) {
        assert_true(was_in("HandleProtocol"));
    } else if (!was_in("OutputString")) {
        assert_int_equal(count_of(seen.console, "\n"),
                         1 + count_of(seen.console, "firmcade.ini could not be read"));
        assert_int_equal(mock_nvram_get(&mock_nvram, "BootOrder")->size > 0,
                         variant < 2 && seen.status == EFI_SUCCESS);
    }
    conclude(10);
}
