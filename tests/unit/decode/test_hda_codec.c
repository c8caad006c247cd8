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

TEST(headphones_mute_line_out_and_a_plug_in_line_out_does_not) {
    bring_up(fake_codec_with_selectors());
    plug(0x0E, true);
    assert_true(plays(0x0E) && plays(0x0B));
    plug(0x0B, true);
    assert_true(!plays(0x0E) && plays(0x0B));
    plug(0x0B, false);
    assert_true(plays(0x0E));
}

static void expect_put_back(const FakeCodec *model) {
    codec_close(&codec);
    converse();
    assert_true(fake_codec_is_like(&fake, model));
}

TEST(an_amplifier_on_the_eapd_of_an_unused_pin_comes_on_and_is_put_back) {
    FakeCodec model = fake_codec_direct();
    model.nodes[0x1B] = (FakeWidget){0x400501, {0x10}, 0x10010, 0x411111F0};
    model.nodes[0x17].eapd = true;
    model.amplifier_pin = 0x1B;
    bring_up(model);
    assert_true(plays(0x17) && !fake.nodes[0x1B].pin_control);
    expect_put_back(&model);
}

TEST(a_realtek_codec_gets_the_coefficients_of_its_id_and_revision_and_no_others) {
    const struct {
        uint32_t id;
        uint16_t revision, index, value;
        int changes;
    } cases[] = {{0x10EC0269, 0x30, 0x10, 0xBDFF, 1}, {0x10EC0269, 0x10, 0x0D, 0xFFFF, 1},
                 {0x10EC0269, 0x00, 0x10, 0xBFFF, 0}, {0x10EC0295, 0x00, 0x67, 0x3FFF, 3},
                 {0x10EC0287, 0x00, 0x08, 0x4AB7, 2}, {0x10EC1220, 0x00, 0x07, 0xBFFD, 1},
                 {0x14F10256, 0x00, 0x10, 0xBFFF, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FakeCodec model = fake_codec_direct();
        model.id = cases[i].id;
        for (int index = 0; index < FAKE_COEFFICIENTS; index++)
            model.coefficients[index] = index ? 0xBFFF : cases[i].revision;
        bring_up(model);
        assert_int_equal(fake.coefficients[cases[i].index], cases[i].value);
        int changes = 0;
        for (int index = 0; index < FAKE_COEFFICIENTS; index++)
            changes += fake.coefficients[index] != model.coefficients[index];
        assert_int_equal(changes, cases[i].changes);
        expect_put_back(&model);
    }
}

TEST(gpios_are_driven_only_on_codecs_known_to_need_them_and_are_put_back) {
    const struct {
        uint32_t id, board;
        uint8_t speakers, headphones;
    } cases[] = {{0x10134206, 0x106B1234, 8, 2}, {0x10134206, 0x106B2000, 8, 4},
                 {0x10134208, 0x106B1234, 1, 0}, {0x111D76B3, 0x103C1234, 1, 1},
                 {0x83847616, 0x10281234, 4, 4}, {0x10134206, 0x10281234, 0, 0},
                 {0x111D76E0, 0x103C1234, 0, 0}, {0x10EC0885, 0x10431234, 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FakeCodec model = fake_codec_direct();
        model.id = cases[i].id;
        model.board = cases[i].board;
        memset(model.gpios, 0x10, sizeof model.gpios); /* The firmware's own. */
        bring_up(model);
        uint8_t driven = 0x10 | cases[i].speakers | cases[i].headphones;
        assert_true(fake.gpios[1] == driven && fake.gpios[2] == driven);
        assert_int_equal(fake.gpios[0], 0x10 | cases[i].speakers);
        plug(0x16, true);
        assert_int_equal(fake.gpios[0], 0x10 | cases[i].headphones);
        expect_put_back(&model);
    }
}

TEST(the_inverted_jack_of_a_mac_mini_is_read_the_other_way) {
    FakeCodec model = fake_codec_direct();
    model.id = 0x10134208;
    model.board = 0x106B6C00;
    model.amplifier_gpios = 1;
    model.nodes[0x16].plugged = true;
    bring_up(model);
    assert_true(plays(0x17));
}

TEST(it_can_be_put_back_after_any_command_even_one_that_was_not_answered) {
    const FakeCodec model = fake_codec_with_mixers();
    for (int last = bring_up(model); last > 0; last--) {
        fake = model;
        codec_start(&codec, 3);
        uint32_t command;
        for (int count = 1; count <= last && codec_next(&codec, &command); count++) {
            uint32_t answer = fake_codec_answer(&fake, command);
            if (count < last)
                codec_answer(&codec, answer);
        }
        expect_put_back(&model);
    }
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
