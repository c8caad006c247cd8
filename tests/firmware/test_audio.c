/* The whole sound path, from cues to what the controllers and the speaker play. */
#include "decode/hda_codec.h"
#include "tests/firmware/audio_rig.h"

#define WITH_A_CARD(name, count)                                                                   \
    AUDIO_SCENARIOS(name, count, add_card(fake_codec_with_mixers(), FAKE_HDA_HEALTHY))

static FakeHda *const card = &pc.hda[0];
static int32_t calls;

static bool count_call(const char *name) {
    calls += strcmp(name, "Stall") != 0;
    return false;
}

/* At each call a copy of the scenario goes its own way, with that one call failing. */
static bool fail_in_a_copy(const char *name) {
    bool passed = false;
    if (scenario_branch(&passed)) {
        pc.fails = NULL;
        return true;
    }
    if (!passed)
        fail_msg("with call %d, %s, failing", calls, name);
    return count_call(name);
}

static void assert_smooth(void) {
    for (int32_t i = 1; i < heard.length; i++)
        assert_near(heard.samples[i], heard.samples[i - 1], 200);
}

static void assert_unbroken(int32_t from) {
    assert_smooth();
    for (int32_t i = from + 2; i < heard.length; i++)
        assert_true(heard.samples[i] || heard.samples[i - 1] || heard.samples[i - 2]);
}

WITH_A_CARD(a_cue_is_heard_within_35_ms_after_silence_and_after_sound, 1) {
    settle();
    assert_true(
        info_says("Sound: HDA 00:1f.3 (8086:a170), codec 2 (10ec:0269): speakers, headphones\n"));
    assert_true(fake_codec_plays(&card->codec, 0x14, HDA_STREAM_TAG));
    for (int pause = 6; pause < 40; pause++) {
        heard.length = 0;
        run_steps(&PLAIN_TICK, 1);
        run_steps(NULL, pause);
        assert_between(first_sound(0), 10 * FRAMES_PER_MS, 35 * FRAMES_PER_MS);
    }
}

WITH_A_CARD(late_frames_and_their_bursts_leave_no_gap_in_two_turns_of_the_ring, 1) {
    settle();
    run_steps(&PLAIN_DRONE, 5);
    int32_t start = heard.length;
    for (int round = 0; round < 100; round++) {
        run_steps(&PLAIN_DRONE, 5);
        idle(STEP_US + 5000);
        write_cue(&PLAIN_DRONE);
        write_cue(&PLAIN_DRONE);
        idle(STEP_US - 5000);
    }
    assert_unbroken(start);
}

WITH_A_CARD(a_stall_fades_to_silence_and_a_freeze_gives_five_seconds_of_it, 2) {
    settle();
    run_steps(&PLAIN_DRONE, 60);
    int32_t stalled_at = heard.length;
    EFI_TPL level = BS->RaiseTPL(variant ? TPL_HIGH_LEVEL : TPL_CALLBACK);
    idle(variant ? 5000000 : 12000000);
    BS->RestoreTPL(level);
    assert_int_equal(first_sound(stalled_at + 50 * FRAMES_PER_MS), -1);
    int32_t resumed_at = heard.length;
    run_steps(&PLAIN_DRONE, 30);
    assert_between(first_sound(resumed_at) - resumed_at, 26 * FRAMES_PER_MS, 29 * FRAMES_PER_MS);
    assert_smooth();
}

WITH_A_CARD(silence_costs_only_a_look_at_the_jacks_and_old_sound_never_comes_round, 1) {
    settle();
    run_steps(&PLAIN_DRONE, 60);
    run_steps(NULL, 15);
    heard.length = card->calls = 0;
    run_steps(NULL, 6 * TICKS_PER_SECOND);
    assert_between(card->calls, 1, 6 * 40);
    assert_int_equal(first_sound(0), -1);
}

WITH_A_CARD(headphones_mute_the_speakers_in_mid_play, 1) {
    settle();
    for (int in = 1; in >= 0; in--) {
        card->codec.nodes[0x21].plugged = in;
        run_steps(&PLAIN_DRONE, 24);
        assert_int_equal(fake_codec_plays(&card->codec, 0x14, HDA_STREAM_TAG), !in);
        assert_int_equal(info_says("a plug is in"), in);
    }
    assert_unbroken(50 * FRAMES_PER_MS);
}

WITH_A_CARD(changing_the_output_and_leaving_fade_out_and_give_the_controller_back, 1) {
    settle();
    for (SoundOutput other = SOUND_SPEAKER; other <= SOUND_OFF; other++) {
        run_steps(&PLAIN_DRONE, 40);
        rig_settings.sound = other;
        run_steps(&PLAIN_DRONE, 10);
        fake_hda_assert_untouched(card);
        assert_int_equal(heard.speaker_on, other == SOUND_SPEAKER);
        rig_settings.sound = SOUND_HDA;
    }
    run_steps(&PLAIN_DRONE, 40);
    assert_true(first_sound(heard.length - 10) > 0);
    expect_all_given_back();
    idle(STEP_US);
    assert_smooth();
}

AUDIO_SCENARIOS(a_jingle_waits_for_the_search_and_an_effect_does_not, 2,
                add_card(fake_codec_direct(), FAKE_HDA_NO_READ_BACK)) {
    run_steps(variant ? &PLAIN_JINGLE : &PLAIN_TICK, 1);
    settle();
    run_steps(NULL, 10);
    assert_int_equal(first_sound(0) >= 0, variant);
}

WITH_A_CARD(music_plays_on_hda_and_never_on_the_speaker, 1) {
    rig_music = (MusicCue){ALL_THEMES[0], INTENSITY_MAX};
    settle();
    run_steps(NULL, 30);
    assert_true(first_sound(heard.length - 10) > 0);
    rig_settings.sound = SOUND_SPEAKER;
    run_steps(NULL, 30);
    fake_hda_assert_untouched(card);
    assert_int_equal(seen.beeps, 0);
    run_steps(&PLAIN_JINGLE, 1);
    assert_true(heard.speaker_on);
}

static const struct {
    FakeCodec (*codec)(void);
    FakeHdaFault fault;
    const char *reason;
} BAD_CARDS[] = {
    {fake_codec_direct, FAKE_HDA_ALL_ONES, "all ones"},
    {fake_codec_direct, FAKE_HDA_VERSION_0, "not HDA version 1"},
    {fake_codec_direct, FAKE_HDA_STUCK_IN_RESET, "reset never ends"},
    {fake_codec_direct, FAKE_HDA_NO_CODEC, "no codec"},
    {fake_codec_direct, FAKE_HDA_NEVER_ANSWERS, "does not answer"},
    {fake_codec_with_loop, FAKE_HDA_HEALTHY, "no route"},
    {fake_codec_hdmi, FAKE_HDA_HEALTHY, "HDMI"},
};

static void add_bad_card(int32_t kind, bool alone) {
    add_card(BAD_CARDS[kind].codec(), BAD_CARDS[kind].fault);
    if (!alone)
        add_card(fake_codec_with_selectors(), FAKE_HDA_HEALTHY);
}

AUDIO_SCENARIOS(a_bad_controller_is_named_and_passed_over_within_300_ms, 2 * COUNT_OF(BAD_CARDS),
                add_bad_card(variant / 2, variant % 2)) {
    bool alone = variant % 2;
    uint64_t start_ns = seen.now_ns;
    settle();
    if (alone)
        assert_between(seen.now_ns - start_ns, 0, MS(300));
    fake_hda_assert_untouched(card);
    assert_true(info_says(BAD_CARDS[variant / 2].reason) &&
                info_says(alone ? "Sound: PC speaker" : "111d:76e0"));
    run_steps(&PLAIN_DRONE, 5);
    assert_true(alone ? heard.speaker_on : first_sound(0) > 0);
    /* Any second try is over by then, and has not disturbed the speaker. */
    for (int step = 0; step < 6 * TICKS_PER_SECOND && alone; step++) {
        run_steps(&PLAIN_DRONE, 1);
        assert_true(heard.speaker_on);
    }
    fake_hda_assert_untouched(card);
}

WITH_A_CARD(a_controller_that_stops_playing_gives_way_to_the_speaker, 1) {
    settle();
    card->fault = FAKE_HDA_STREAM_STUCK;
    run_steps(&PLAIN_DRONE, 70);
    assert_true(info_says("its stream does not play") && heard.speaker_on);
}

WITH_A_CARD(each_firmware_call_may_fail_and_everything_is_still_given_back, 1) {
    heard.recording = false;
    pc.fails = fail_in_a_copy;
    settle();
    run_steps(&PLAIN_DRONE, 3);
    assert_true(seen.loud_samples > 0 || heard.speaker_on);
    expect_all_given_back();
    assert_true(!pc.fails || calls > 400);
}

WITH_A_CARD(stopping_is_safe_at_every_step_of_the_search, 1) {
    for (int steps = 0; steps < 24; steps++) {
        run_steps(NULL, steps);
        expect_all_given_back();
    }
}

WITH_A_CARD(sound_off_touches_nothing, 1) {
    pc.fails = count_call;
    rig_settings.sound = SOUND_OFF;
    run_steps(&PLAIN_TICK, 10);
    assert_true(audio_settled() && info_says("Sound: off\n"));
    audio_stop();
    assert_int_equal(card->calls + calls + heard.port_calls, 0);
}

AUDIO_SCENARIOS(a_pc_with_no_controller_looks_once, 2, (void)0) {
    rig_settings.sound = variant ? SOUND_HDA : SOUND_AUTO;
    run_steps(NULL, 1);
    assert_true(audio_settled() && info_says("No HDA controller"));
    pc.fails = count_call;
    heard.port_calls = 0;
    run_steps(variant ? &PLAIN_TICK : NULL, 30);
    assert_int_equal(calls + heard.port_calls, 0);
}

AUDIO_SCENARIOS(the_speaker_waits_until_allowed_and_stops_on_mute_and_in_a_stall, 1, (void)0) {
    rig_settings.sound = SOUND_SPEAKER;
    rig_settings.speaker_allowed = false;
    run_steps(&PLAIN_BEEP, 1);
    assert_false(heard.speaker_on);
    rig_settings.speaker_allowed = true;
    run_steps(&PLAIN_BEEP, 1);
    assert_true(heard.speaker_on && heard.speaker_count == 1193182 / 440);
    idle(150000);
    assert_false(heard.speaker_on);
    run_steps(NULL, 1);
    assert_true(heard.speaker_on);
    rig_settings.volume = 0;
    run_steps(NULL, 1);
    assert_false(heard.speaker_on);
}
