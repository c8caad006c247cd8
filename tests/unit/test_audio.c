/* The whole sound path, from cues to what fake controllers play, on a virtual clock. */
#include <string.h>

#include "audio.h"
#include "decode/hda_codec.h"
#include "tests/support/check.h"
#include "tests/support/fake_hda.h"
#include "uefi/clock.h"
#include "uefi/cpu.h"

enum { STEP_US = 1000000 / TICKS_PER_SECOND, FRAMES_PER_MS = SAMPLE_RATE / 1000 };

static struct {
    FakeHda cards[2];
    int card_count;
    uint64_t now_us, frames_played;
    EFI_EVENT_NOTIFY guard;
    uint8_t port_61;
    uint16_t pit_count;
    int32_t firmware_calls, port_calls;
    DeviceSettings settings;
    int16_t heard[16 * SAMPLE_RATE];
    int32_t length;
} pc;

static void pass_time(uint64_t us) {
    pc.now_us += us;
    for (; pc.frames_played < pc.now_us * SAMPLE_RATE / 1000000; pc.frames_played++) {
        int16_t sample = 0;
        for (int i = 0; i < pc.card_count; i++)
            sample += fake_hda_play(&pc.cards[i]).left;
        if (pc.length < COUNT_OF(pc.heard))
            pc.heard[pc.length++] = sample;
    }
}

uint64_t clock_us(void) {
    return pc.now_us;
}

uint8_t port_read(uint16_t port) {
    assert_int_equal(port, 0x61);
    pc.port_calls++;
    return pc.port_61 | 0x20;
}

void port_write(uint16_t port, uint8_t value) {
    pc.port_calls++;
    if (port == 0x61)
        pc.port_61 = value;
    else if (port == 0x42)
        pc.pit_count = (uint16_t)(pc.pit_count >> 8 | value << 8);
    else
        assert_true(port == 0x43 && value == 0xB6);
}

static EFI_STATUS EFIAPI stall(UINTN us) {
    pass_time(us);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI locate_handle(EFI_LOCATE_SEARCH_TYPE type, EFI_GUID *guid, void *key,
                                       UINTN *size, EFI_HANDLE *handles) {
    assert_true(type == ByProtocol && guid && !key);
    pc.firmware_calls++;
    for (int i = 0; i < pc.card_count; i++)
        handles[i] = &pc.cards[i];
    *size = (UINTN)pc.card_count * sizeof *handles;
    return pc.card_count ? EFI_SUCCESS : EFI_NOT_FOUND;
}

static EFI_STATUS EFIAPI handle_protocol(EFI_HANDLE handle, EFI_GUID *guid, void **protocol) {
    (void)guid;
    *protocol = handle;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI create_event(UINT32 type, EFI_TPL tpl, EFI_EVENT_NOTIFY notify,
                                      void *context, EFI_EVENT *event) {
    assert_true(type & EVT_TIMER && tpl > TPL_CALLBACK && !context && !pc.guard);
    pc.firmware_calls++;
    pc.guard = notify;
    *event = &pc.guard;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI set_timer(EFI_EVENT event, EFI_TIMER_DELAY type, UINT64 period) {
    assert_true(event == &pc.guard && type == TimerPeriodic && period);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI close_event(EFI_EVENT event) {
    assert_true(event == &pc.guard && pc.guard);
    pc.guard = NULL;
    return EFI_SUCCESS;
}

static void switch_on(SoundOutput sound) {
    static EFI_BOOT_SERVICES services = {.Stall = stall,
                                         .LocateHandle = locate_handle,
                                         .HandleProtocol = handle_protocol,
                                         .CreateEvent = create_event,
                                         .SetTimer = set_timer,
                                         .CloseEvent = close_event};
    BS = &services;
    memset(&pc, 0, offsetof(__typeof__(pc), heard));
    pc.length = 0;
    pc.settings = (DeviceSettings){.sound = sound, .volume = VOLUME_MAX, .speaker_allowed = true};
}

static FakeHda *add_card(FakeCodec codec, FakeHdaFault fault) {
    fake_hda_start(&pc.cards[pc.card_count], codec, fault);
    return &pc.cards[pc.card_count++];
}

static void switch_off(void) {
    audio_stop();
    audio_stop();
    for (int i = 0; i < pc.card_count; i++)
        fake_hda_assert_untouched(&pc.cards[i]);
    assert_true(!pc.guard && pc.port_61 == 0);
}

/* Returns how long it took. */
static uint64_t write_cue(const Sound *cue) {
    Cues cues = {0};
    if (cue)
        cues_add(&cues, cue);
    uint64_t start_us = pc.now_us;
    audio_write(&pc.settings, &cues);
    assert_between(pc.now_us - start_us, 0, 2500);
    return pc.now_us - start_us;
}

static void idle(uint64_t us) {
    pass_time(us);
    if (pc.guard)
        pc.guard(&pc.guard, NULL);
}

static void run(const Sound *cue, int steps) {
    for (int step = 0; step < steps; step++)
        idle(STEP_US - write_cue(cue));
}

static void settle(void) {
    for (int step = 0; !audio_settled(); step++) {
        assert_true(step < TICKS_PER_SECOND);
        run(NULL, 1);
    }
    pc.length = 0;
}

static FakeHda *start_playing(void) {
    switch_on(SOUND_AUTO);
    FakeHda *card = add_card(fake_codec_with_mixers(), FAKE_HDA_HEALTHY);
    settle();
    return card;
}

static bool info_says(const char *part) {
    char chars[2048];
    Text text = TEXT_IN(chars);
    audio_describe(&text);
    return strstr(chars, part) != NULL;
}

/* Returns the first frame from here on that is not silence, or -1. */
static int32_t first_sound(int32_t from) {
    for (int32_t i = from; i < pc.length; i++)
        if (pc.heard[i])
            return i;
    return -1;
}

/* The drone is a smooth wave, so a click or a lost block shows as a jump. */
static void assert_smooth(void) {
    for (int32_t i = 1; i < pc.length; i++)
        assert_near(pc.heard[i], pc.heard[i - 1], 200);
}

static void assert_unbroken(int32_t from) {
    assert_smooth();
    for (int32_t i = from + 2; i < pc.length; i++)
        assert_true(pc.heard[i] || pc.heard[i - 1] || pc.heard[i - 2]);
}

TEST(a_cue_is_heard_within_50_ms_after_silence_and_after_sound) {
    FakeHda *card = start_playing();
    assert_true(
        info_says("Sound: HDA 00:1f.3 (8086:a170), codec 2 (10ec:0269): speakers, headphones\n"));
    assert_true(fake_codec_plays(&card->codec, 0x14, HDA_STREAM_TAG));
    for (int pause = 6; pause < 40; pause++) {
        pc.length = 0;
        run(&STOCK.wall, 1);
        run(NULL, pause);
        assert_between(first_sound(0), 10 * FRAMES_PER_MS, 35 * FRAMES_PER_MS);
    }
    switch_off();
}

TEST(late_frames_and_their_bursts_leave_no_gap_in_two_turns_of_the_ring) {
    start_playing();
    run(&STOCK.drone, 5);
    int32_t start = pc.length;
    for (int round = 0; round < 100; round++) {
        run(&STOCK.drone, 5);
        idle(STEP_US + 5000);
        write_cue(&STOCK.drone);
        write_cue(&STOCK.drone);
        idle(STEP_US - 5000);
    }
    assert_unbroken(start);
    switch_off();
}

TEST(a_stall_fades_to_silence_and_a_freeze_gives_five_seconds_of_it) {
    for (int frozen = 0; frozen < 2; frozen++) {
        start_playing();
        run(&STOCK.drone, 60);
        int32_t stalled_at = pc.length;
        for (int ms = 0; ms < (frozen ? 5000 : 12000); ms += 50)
            (frozen ? pass_time : idle)(50000);
        assert_int_equal(first_sound(stalled_at + 50 * FRAMES_PER_MS), -1);
        int32_t resumed_at = pc.length;
        run(&STOCK.drone, 30);
        assert_between(first_sound(resumed_at) - resumed_at, 0, 50 * FRAMES_PER_MS);
        assert_smooth();
        switch_off();
    }
}

TEST(silence_costs_only_a_look_at_the_jacks_and_old_sound_never_comes_round) {
    FakeHda *card = start_playing();
    run(&STOCK.drone, 60);
    run(NULL, 15);
    pc.length = card->calls = 0;
    run(NULL, 6 * TICKS_PER_SECOND);
    assert_between(card->calls, 1, 6 * 40);
    assert_int_equal(first_sound(0), -1);
    switch_off();
}

TEST(headphones_mute_the_speakers_in_mid_play) {
    FakeHda *card = start_playing();
    for (int in = 1; in >= 0; in--) {
        card->codec.nodes[0x21].plugged = in;
        run(&STOCK.drone, 24);
        assert_int_equal(fake_codec_plays(&card->codec, 0x14, HDA_STREAM_TAG), !in);
        assert_int_equal(info_says("a plug is in"), in);
    }
    assert_unbroken(50 * FRAMES_PER_MS);
    switch_off();
}

TEST(changing_the_output_and_leaving_fade_out_and_give_the_controller_back) {
    FakeHda *card = start_playing();
    for (SoundOutput other = SOUND_SPEAKER; other <= SOUND_OFF; other++) {
        run(&STOCK.drone, 40);
        pc.settings.sound = other;
        run(&STOCK.drone, 10);
        fake_hda_assert_untouched(card);
        assert_int_equal(pc.port_61, other == SOUND_SPEAKER ? 3 : 0);
        pc.settings.sound = SOUND_HDA;
    }
    run(&STOCK.drone, 40);
    assert_true(first_sound(pc.length - 10) > 0);
    switch_off();
    pass_time(STEP_US);
    assert_smooth();
}

TEST(a_tune_waits_for_the_search_and_an_effect_does_not) {
    const Sound *const ids[] = {&STOCK.wall, &STOCK.level_start};
    for (int tune = 0; tune < 2; tune++) {
        switch_on(SOUND_AUTO);
        add_card(fake_codec_direct(), FAKE_HDA_NO_READ_BACK);
        run(ids[tune], 1);
        settle();
        run(NULL, 10);
        assert_int_equal(first_sound(0) >= 0, tune);
        switch_off();
    }
}

TEST(a_bad_controller_is_named_and_passed_over_within_300_ms) {
    const struct {
        FakeCodec (*codec)(void);
        FakeHdaFault fault;
        const char *reason;
    } cases[] = {
        {fake_codec_direct, FAKE_HDA_ALL_ONES, "all ones"},
        {fake_codec_direct, FAKE_HDA_VERSION_0, "not HDA version 1"},
        {fake_codec_direct, FAKE_HDA_STUCK_IN_RESET, "reset never ends"},
        {fake_codec_direct, FAKE_HDA_NO_CODEC, "no codec"},
        {fake_codec_direct, FAKE_HDA_NEVER_ANSWERS, "does not answer"},
        {fake_codec_with_loop, FAKE_HDA_HEALTHY, "no route"},
        {fake_codec_hdmi, FAKE_HDA_HEALTHY, "HDMI"},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        bool alone = i % 2;
        switch_on(SOUND_AUTO);
        FakeHda *bad = add_card(cases[i / 2].codec(), cases[i / 2].fault);
        if (!alone)
            add_card(fake_codec_with_selectors(), FAKE_HDA_HEALTHY);
        settle();
        if (alone)
            assert_between(pc.now_us, 0, 300000);
        fake_hda_assert_untouched(bad);
        assert_true(info_says(cases[i / 2].reason) &&
                    info_says(alone ? "Sound: PC speaker" : "111d:76e0"));
        run(&STOCK.drone, 5);
        assert_true(alone ? pc.port_61 == 3 : first_sound(0) > 0);
        switch_off();
    }
}

TEST(a_controller_that_stops_playing_gives_way_to_the_speaker) {
    FakeHda *card = start_playing();
    card->fault = FAKE_HDA_STREAM_STUCK;
    run(&STOCK.drone, 70);
    assert_true(info_says("its stream does not play") && pc.port_61 == 3);
    switch_off();
}

TEST(each_firmware_call_may_fail_and_everything_is_still_given_back) {
    int32_t calls = start_playing()->calls + 10;
    switch_off();
    for (int32_t call = 1; call <= calls; call++) {
        switch_on(SOUND_AUTO);
        FakeHda *card = add_card(fake_codec_with_mixers(), FAKE_HDA_HEALTHY);
        card->failing_call = call;
        settle();
        run(&STOCK.drone, 3);
        assert_true(first_sound(0) > 0 || pc.port_61 == 3);
        card->failing_call = 0;
        switch_off();
    }
}

TEST(stopping_is_safe_at_every_step_of_the_search) {
    for (int steps = 0; steps < 20; steps++) {
        switch_on(SOUND_AUTO);
        add_card(fake_codec_direct(), FAKE_HDA_HEALTHY);
        run(NULL, steps);
        switch_off();
    }
}

TEST(sound_off_touches_nothing_and_a_pc_with_no_controller_looks_once) {
    switch_on(SOUND_OFF);
    FakeHda *card = add_card(fake_codec_direct(), FAKE_HDA_HEALTHY);
    run(&STOCK.fire, 10);
    assert_true(audio_settled() && info_says("Sound: off\n"));
    switch_off();
    assert_int_equal(card->calls + pc.firmware_calls + pc.port_calls, 0);

    for (SoundOutput sound = SOUND_AUTO; sound <= SOUND_HDA; sound++) {
        switch_on(sound);
        run(NULL, 1);
        assert_true(audio_settled() && info_says("No HDA controller"));
        pc.firmware_calls = pc.port_calls = 0;
        run(sound == SOUND_HDA ? &STOCK.fire : NULL, 30);
        assert_int_equal(pc.firmware_calls + pc.port_calls, 0);
        switch_off();
    }
}

TEST(the_speaker_waits_for_leave_and_stops_on_mute_and_in_a_stall) {
    switch_on(SOUND_SPEAKER);
    pc.settings.speaker_allowed = false;
    run(&STOCK.countdown, 1);
    assert_int_equal(pc.port_61, 0);
    pc.settings.speaker_allowed = true;
    run(&STOCK.countdown, 1);
    assert_true(pc.port_61 == 3 && pc.pit_count == 1193182 / 440);
    idle(100000);
    assert_int_equal(pc.port_61, 0);
    run(NULL, 1);
    assert_int_equal(pc.port_61, 3);
    pc.settings.volume = 0;
    run(NULL, 1);
    assert_int_equal(pc.port_61, 0);
    switch_off();
}
