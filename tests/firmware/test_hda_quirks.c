/* Controllers and codecs that need more than the specification says. */
#include "decode/hda_codec.h"
#include "tests/firmware/audio_rig.h"

static FakeHda *const card = &pc.hda[0];

static void expect_sound_from(const FakeCodec *codec, uint32_t pin) {
    heard.length = 0;
    run_steps(&PLAIN_DRONE, 5);
    assert_true(first_sound(0) >= 0 && fake_codec_plays(codec, pin, HDA_STREAM_TAG));
    assert_false(heard.speaker_on);
}

static void add_chip(FakeHdaChip chip, bool running) {
    fake_hda_become(add_card(fake_codec_with_mixers(), FAKE_HDA_HEALTHY), chip, running);
}

AUDIO_SCENARIOS(each_make_of_controller_plays_and_is_put_back, 2 * FAKE_CHIP_COUNT,
                add_chip(variant / 2, variant % 2)) {
    settle();
    expect_sound_from(&card->codec, 0x14);
    assert_int_equal(card->config[0x48], card->first_config[0x48]);
    audio_stop();
    /* A controller that was found running is left so, and still knows of its codec. */
    assert_int_equal(card->registers[0x0E] != 0, variant % 2);
}

AUDIO_SCENARIOS(lost_and_late_answers_change_nothing, 12,
                add_card(fake_codec_with_mixers(), FAKE_HDA_HEALTHY)) {
    card->trouble_every = 4 + variant % 6;
    card->answers_late = variant >= 6;
    settle();
    expect_sound_from(&card->codec, 0x14);
    for (int in = 1; in >= 0; in--) {
        card->codec.nodes[0x21].plugged = in;
        run_steps(NULL, 30);
        assert_int_equal(fake_codec_plays(&card->codec, 0x14, HDA_STREAM_TAG), !in);
    }
}

AUDIO_SCENARIOS(a_controller_or_codec_that_is_slow_to_come_on_gets_a_second_try, 6,
                add_card(fake_codec_with_mixers(), FAKE_HDA_STUCK_IN_RESET + variant / 2)) {
    rig_settings.sound = variant % 2 ? SOUND_HDA : SOUND_AUTO;
    run_steps(NULL, variant / 2 ? 2 * TICKS_PER_SECOND : TICKS_PER_SECOND);
    assert_true(audio_settled());
    fake_hda_recover(card);
    run_steps(NULL, 3 * TICKS_PER_SECOND);
    expect_sound_from(&card->codec, 0x14);
    assert_true(info_says("at the second try"));
}

static void add_two_codecs(FakeCodec second) {
    add_card(fake_codec_with_selectors(), FAKE_HDA_HEALTHY);
    card->second = card->first_second = second;
}

AUDIO_SCENARIOS(both_analogue_codecs_play_and_headphones_in_one_mute_the_other, 1,
                add_two_codecs(fake_codec_with_mixers())) {
    settle();
    expect_sound_from(&card->codec, 0x0E);
    expect_sound_from(&card->second, 0x14);
    assert_true(info_says("headphones; codec 4 (10ec:0269): speakers"));
    card->second.nodes[0x21].plugged = true;
    run_steps(NULL, 45);
    expect_sound_from(&card->second, 0x21);
    assert_false(fake_codec_plays(&card->codec, 0x0E, HDA_STREAM_TAG));
    card->second.nodes[0x21].plugged = false;
    run_steps(NULL, 45);
    expect_sound_from(&card->codec, 0x0E);
}

AUDIO_SCENARIOS(the_report_has_the_registers_of_used_and_unused_codecs, 1,
                add_two_codecs(fake_codec_hdmi())) {
    static char chars[16384];
    Text text = TEXT_IN(chars);
    settle();
    audio_report(&text);
    assert_has(chars, "Controller: 00:1f.3 (8086:a170), GCAP 0x4201\n");
    assert_has(chars, "Address: 2\nVendor Id: 0x111d76e0\n");
    assert_has(chars, "Node 0x0b wcaps 0x400501: routed\n  Pincap 0x0000001e\n"
                      "  Pin Default 0x0221101f\n  Connection: 2\n     0x0a 0x1c*\n");
    assert_has(chars, "Address: 4\nVendor Id: 0x10de0083\n");
    assert_has(chars, "Pin Default 0x185600f0\n");
}
