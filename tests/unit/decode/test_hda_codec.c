#include <string.h>

#include "decode/hda_codec.h"
#include "tests/support/check.h"
#include "tests/support/fake_codec.h"

static Codec codec;
static FakeCodec fake;
static bool speakers_were_on;

static bool plays(uint32_t pin) {
    return fake_codec_plays(&fake, pin, HDA_STREAM_TAG);
}

/* Returns how many commands it took. */
static int converse(void) {
    int count = 0;
    for (uint32_t command; codec_next(&codec, &command); count++) {
        assert_int_equal(command >> 28, 3);
        codec_answer(&codec, fake_codec_answer(&fake, command));
        speakers_were_on |= fake.nodes[0x14].pin_control != 0;
    }
    return count;
}

static int bring_up(FakeCodec model) {
    fake = model;
    speakers_were_on = false;
    codec_start(&codec, 3);
    return converse();
}

static void plug(uint32_t pin, bool in) {
    fake.nodes[pin].plugged = in;
    codec_sense(&codec);
    converse();
}

TEST(a_route_through_mixers_leaves_the_microphone_and_unused_pins_out) {
    assert_between(bring_up(fake_codec_with_mixers()), 1, CODEC_MAX_COMMANDS / 3);
    assert_true(plays(0x14) && plays(0x21));
    assert_int_equal(fake.nodes[0x21].pin_control, 0xC0);
    assert_int_equal(fake.nodes[0x18].pin_control | fake.nodes[0x1B].pin_control, 0);
}

TEST(outputs_share_a_converter_behind_selectors_long_lists_and_ranges) {
    bring_up(fake_codec_with_selectors());
    assert_true(plays(0x0B) && plays(0x0D) && plays(0x0E) && plays(0x0F));
    char chars[80];
    Text text = TEXT_IN(chars);
    codec_describe(&codec, &text);
    assert_string_equal(chars, "line out, speakers, headphones");
}

TEST(pins_wired_straight_to_converters_play) {
    bring_up(fake_codec_direct());
    assert_true(plays(0x16) && plays(0x17));
}

TEST(every_speaker_is_off_while_headphones_or_a_dock_are_plugged_in) {
    bring_up(fake_codec_with_selectors());
    plug(0x0B, true);
    assert_true(plays(0x0B) && !plays(0x0D) && !plays(0x0F));
    plug(0x0E, true);
    plug(0x0B, false);
    assert_true(plays(0x0E) && !plays(0x0D));
    plug(0x0E, false);
    plug(0x0A, true);
    assert_true(plays(0x0D) && plays(0x0F));
}

TEST(speakers_never_come_on_if_headphones_are_in_from_the_start) {
    FakeCodec model = fake_codec_with_mixers();
    model.nodes[0x21].plugged = true;
    bring_up(model);
    assert_true(plays(0x21) && !speakers_were_on);
}

TEST(a_jack_that_the_firmware_marks_as_unable_to_sense_is_not_believed) {
    FakeCodec model = fake_codec_direct();
    model.nodes[0x16].plugged = true;
    model.nodes[0x16].pin_config |= 0x100;
    bring_up(model);
    assert_true(plays(0x17));
}

TEST(an_unusable_codec_says_why) {
    bring_up(fake_codec_hdmi());
    assert_non_null(strstr(codec.fault, "HDMI"));
    bring_up(fake_codec_with_loop());
    assert_non_null(strstr(codec.fault, "no route"));
    bring_up((FakeCodec){.id = UINT32_MAX});
    assert_non_null(strstr(codec.fault, "all ones"));
    bring_up((FakeCodec){0});
    assert_non_null(strstr(codec.fault, "no audio"));
}
