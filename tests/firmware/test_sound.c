/* The whole program plays on, whatever its sound devices do. */
#include "tests/firmware/audio_rig.h"

static void add_bad_hda(int32_t kind) {
    static const FakeHdaFault FAULTS[] = {FAKE_HDA_ALL_ONES, FAKE_HDA_VERSION_0,
                                          FAKE_HDA_STUCK_IN_RESET, FAKE_HDA_NO_CODEC,
                                          FAKE_HDA_NEVER_ANSWERS};
    if (kind < COUNT_OF(FAULTS))
        add_card(fake_codec_direct(), FAULTS[kind]);
    else
        add_card(kind == COUNT_OF(FAULTS) ? fake_codec_with_loop() : fake_codec_hdmi(),
                 FAKE_HDA_HEALTHY);
}
enum { BAD_KINDS = 7 };

static bool is_settled(const void *unused) {
    (void)unused;
    return audio_settled();
}

/* Returns how long the search for an output took. */
static uint64_t expect_play_without_a_late_frame(void) {
    start_play("");
    uint64_t began = seen.now_ns;
    assert_true(pc_run_until(is_settled, NULL, MS(3000)));
    uint64_t search_ns = seen.now_ns - began;
    print_message("the search took %d ms, of which the processor was busy for %d us\n",
                  (int)(search_ns / MS(1)), (int)(seen.sound_busy_ns / 1000));
    assert_between(seen.sound_busy_ns, 0, MS(30));
    expect_play();
    assert_between(seen.longest_gap_ns, 0, MS(1000) / TICKS_PER_SECOND + MS(5) / 2);
    assert_int_equal(seen.whole_frames, seen.frames);
    expect_quit();
    return search_ns;
}

SCENARIOS(sound_plays_whether_or_not_the_reset_bits_read_back, 2) {
    add_card(fake_codec_with_mixers(), variant ? FAKE_HDA_NO_READ_BACK : FAKE_HDA_HEALTHY);
    expect_play_without_a_late_frame();
    assert_true(seen.loud_samples > 0 && seen.beeps == 0);
}

SCENARIOS(a_bad_controller_gives_way_to_the_speaker_within_300_ms, BAD_KINDS) {
    add_bad_hda(variant);
    assert_between(expect_play_without_a_late_frame(), 0, MS(300));
    assert_true(seen.loud_samples == 0 && seen.beeps > 0);
}

SCENARIO(three_bad_controllers_give_way_to_a_good_one) {
    add_card(fake_codec_hdmi(), FAKE_HDA_HEALTHY);
    add_card(fake_codec_direct(), FAKE_HDA_ALL_ONES);
    add_card(fake_codec_direct(), FAKE_HDA_NO_CODEC);
    add_card(fake_codec_with_selectors(), FAKE_HDA_HEALTHY);
    expect_play_without_a_late_frame();
    assert_true(seen.loud_samples > 0 && seen.beeps == 0);
}

SCENARIO(a_pc_without_any_sound_plays_in_silence) {
    pc.no_speaker = true;
    assert_between(expect_play_without_a_late_frame(), 0, MS(1));
    assert_int_equal(seen.beeps, 0);
}

SCENARIOS(info_says_why_a_controller_was_passed_over, 2) {
    add_card(fake_codec_direct(), variant ? FAKE_HDA_NO_CODEC : FAKE_HDA_ALL_ONES);
    pc_start("--info");
    assert_true(pc_run_until(has_ended, NULL, MS(2000)));
    assert_has(seen.console, variant ? "it has no codec" : "it reads as all ones");
}
