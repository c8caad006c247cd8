#include "tests/support/fake_codec.h"

#include <string.h>

enum {
    IN_AMP = 0x2,
    OUT_AMP = 0x4,
    OWN_AMPS = 0x8,
    DIGITAL = 0x200,
    DAC = 0x000401,
    MIXER = 0x200101,
    SELECTOR = 0x300101,
    PIN = 0x400501,
    OTHER = 0xF00000,
    JACK_CAPS = 0x0001E,
    EAPD_CAPS = 0x10010,
    MICROPHONE_CAPS = 0x3724,
    SPEAKERS = (int)0x90170110,
    HEADPHONES = 0x0221101F,
    LINE_OUT = 0x21011020,
    MICROPHONE = 0x02A11030,
    UNUSED = 0x411111F0,
    GROUP_0_DB = 0x17,
    OWN_0_DB = 0x57,
    COEFFICIENT_NODE = 0x20,
};

FakeCodec fake_codec_with_mixers(void) {
    return (FakeCodec){
        0x10EC0269,
        1,
        false,
        {[0x02] = {DAC | OUT_AMP | OWN_AMPS},
         [0x03] = {DAC | OUT_AMP | OWN_AMPS},
         [0x06] = {DAC | DIGITAL},
         [0x0B] = {MIXER | IN_AMP, {0x18}, .input_amps = {GROUP_0_DB + 1}},
         [0x0C] = {MIXER | IN_AMP, {0x0B, 0x02}, .input_amps = {GROUP_0_DB + 1}},
         [0x0D] = {MIXER | IN_AMP, {0x0B, 0x03}},
         [0x14] = {PIN | OUT_AMP, {0x0C, 0x0D}, EAPD_CAPS, SPEAKERS, .selected = 1},
         [0x18] = {PIN | IN_AMP, {0x0D}, MICROPHONE_CAPS | JACK_CAPS, MICROPHONE},
         [0x1B] = {PIN | OUT_AMP, {0x0C}, JACK_CAPS, UNUSED},
         [0x21] = {PIN | OUT_AMP, {0x06, 0x0D}, JACK_CAPS | EAPD_CAPS, HEADPHONES}},
        .amplifier_coefficient = {0x10, 1 << 9, 0},
        .coefficients = {[0] = 0x0030, [1] = 0x0010, [0x10] = 0x0A21, [0x11] = 0x1234}};
}

FakeCodec fake_codec_with_selectors(void) {
    return (FakeCodec){
        0x111D76E0,
        2,
        true,
        {[0x0A] = {PIN, {0}, MICROPHONE_CAPS, MICROPHONE},
         [0x0B] = {PIN, {0x0A, 0x1C}, JACK_CAPS, HEADPHONES},
         [0x0D] = {PIN, {0x1D}, EAPD_CAPS, SPEAKERS},
         [0x0E] = {PIN, {0x1C}, JACK_CAPS, LINE_OUT},
         [0x0F] = {PIN | OUT_AMP, {0x1D}, EAPD_CAPS, SPEAKERS},
         [0x13] = {DAC | OUT_AMP},
         [0x1C] = {SELECTOR | IN_AMP | OUT_AMP | OWN_AMPS, {0x0A, 0x1D, 0x10, 0x80 | 0x14}},
         [0x1D] = {SELECTOR, {0x0A, 0x1C}}}};
}

FakeCodec fake_codec_direct(void) {
    return (FakeCodec){0x14F1510F,
                       1,
                       false,
                       {[0x10] = {DAC | OUT_AMP},
                        [0x11] = {DAC | OUT_AMP},
                        [0x16] = {PIN, {0x10, 0x11}, JACK_CAPS, HEADPHONES},
                        [0x17] = {PIN, {0x11}, EAPD_CAPS, SPEAKERS}}};
}

FakeCodec fake_codec_hdmi(void) {
    return (FakeCodec){
        0x10DE0083,
        1,
        false,
        {[0x04] = {PIN | DIGITAL, {0x08}, 0x09000094, 0x185600F0}, [0x08] = {DAC | DIGITAL}}};
}

FakeCodec fake_codec_with_loop(void) {
    return (FakeCodec){0x10EC0888,
                       1,
                       false,
                       {[0x02] = {DAC},
                        [0x0C] = {MIXER, {0x0D, 0x0C, 0x14, 0x7F}},
                        [0x0D] = {MIXER, {0x0C}},
                        [0x14] = {PIN, {0x0C}, EAPD_CAPS, SPEAKERS}}};
}

static uint32_t list_length(const FakeWidget *widget) {
    uint32_t length = 0;
    while (length < FAKE_CODEC_INPUTS && widget->list[length])
        length++;
    return length;
}

static uint32_t list_entries(const FakeCodec *codec, const FakeWidget *widget, uint32_t index) {
    uint32_t bits = codec->long_lists ? 16 : 8, entries = 0;
    for (uint32_t shift = 0; shift < 32 && index < FAKE_CODEC_INPUTS; shift += bits, index++)
        entries |= ((widget->list[index] & 0x7FU) | (widget->list[index] >> 7U) << (bits - 1))
                   << shift;
    return entries;
}

static uint32_t parameter(const FakeCodec *codec, uint32_t node, uint32_t which) {
    const FakeWidget *widget = &codec->nodes[node];
    uint32_t zero_db = node == codec->group ? GROUP_0_DB : widget->caps & OWN_AMPS ? OWN_0_DB : 0;
    switch (which) {
    case 0x00:
        return codec->id;
    case 0x04:
        return node ? (node + 1) << 16 | (0x23 - node) : 1 << 16 | codec->group;
    case 0x05:
        return node == codec->group ? 0x101 : 0x102;
    case 0x09:
        return widget->caps ? widget->caps : OTHER;
    case 0x0C:
        return widget->pin_caps;
    case 0x0D:
    case 0x12:
        return zero_db ? (zero_db + 8) << 8 | zero_db : 0;
    case 0x0E:
        return list_length(widget) | (codec->long_lists ? 0x80 : 0);
    default:
        return 0;
    }
}

uint32_t fake_codec_answer(FakeCodec *codec, uint32_t command) {
    uint32_t node = command >> 20 & 0xFF, data = command & 0xFF;
    if (node >= FAKE_CODEC_NODES)
        return 0;
    FakeWidget *widget = &codec->nodes[node];
    uint32_t short_verb = command >> 16 & 0xF, amp = data & 0x80 ? 0 : data + 1;
    if (short_verb == 2)
        widget->format = command & 0xFFFF;
    if (short_verb == 3 && (command & 0xB000) == 0xB000)
        widget->output_amp = amp;
    if (short_verb == 3 && (command & 0x7000) == 0x7000)
        widget->input_amps[command >> 8 & 0xF] = amp;
    if (short_verb == 5 && node == COEFFICIENT_NODE)
        codec->coefficient_index = command & 0xFFFF;
    if ((short_verb == 4 || short_verb == 0xC) && node == COEFFICIENT_NODE) {
        uint16_t *coefficient =
            &codec->coefficients[codec->coefficient_index++ % FAKE_COEFFICIENTS];
        return short_verb == 4 ? (*coefficient = (uint16_t)command, 0U) : *coefficient;
    }
    uint32_t gpio = (command >> 8 & 0x7FF) - 0x715;
    if (gpio < 3 && node == codec->group)
        return command & 0x80000 ? codec->gpios[gpio] : (codec->gpios[gpio] = (uint8_t)data, 0U);
    switch (command >> 8 & 0xFFF) {
    case 0xF0C:
        return widget->eapd ? 2 : 0;
    case 0xF20:
        return codec->board;
    case 0xF00:
        return parameter(codec, node, data);
    case 0xF02:
        return list_entries(codec, widget, data);
    case 0xF09:
        return (uint32_t)widget->plugged << 31;
    case 0xF1C:
        return widget->pin_config;
    case 0x701:
        widget->selected = data;
        return 0;
    case 0x705:
        widget->powered = data == 0;
        return 0;
    case 0x706:
        widget->stream = data;
        return 0;
    case 0x707:
        widget->pin_control = data;
        return 0;
    case 0x70C:
        widget->eapd = data & 2;
        return 0;
    default:
        return 0;
    }
}

/* Returns the node at an index of the list with its ranges spelt out, or 0. */
static uint32_t input_at(const FakeWidget *widget, uint32_t index) {
    for (uint32_t i = 0; i < list_length(widget); i++) {
        uint32_t last = widget->list[i] & 0x7F;
        for (uint32_t node = widget->list[i] & 0x80 ? widget->list[i - 1] + 1U : last; node <= last;
             node++)
            if (index-- == 0)
                return node;
    }
    return 0;
}

/* Returns the index of the only input that is open, or FAKE_CODEC_INPUTS. */
static uint32_t open_input(const FakeWidget *widget) {
    if ((widget->caps & OTHER) != (MIXER & OTHER))
        return widget->selected;
    uint32_t open = 0, count = 0;
    for (uint32_t i = 0; i < FAKE_CODEC_INPUTS; i++) {
        count += widget->input_amps[i] != 0;
        open = widget->input_amps[i] ? i : open;
    }
    return count == 1 ? open : FAKE_CODEC_INPUTS;
}

bool fake_codec_is_like(const FakeCodec *codec, const FakeCodec *other) {
    for (int node = 0; node < FAKE_CODEC_NODES; node++)
        if (codec->nodes[node].eapd != other->nodes[node].eapd)
            return false;
    return memcmp(codec->gpios, other->gpios, sizeof codec->gpios) == 0 &&
           memcmp(codec->coefficients, other->coefficients, sizeof codec->coefficients) == 0;
}

static bool amplifier_is_on(const FakeCodec *codec) {
    const FakeWidget *pin = &codec->nodes[codec->amplifier_pin];
    uint32_t high = codec->gpios[0] & codec->gpios[1] & codec->gpios[2];
    return (!codec->amplifier_pin || (pin->powered && pin->eapd)) &&
           (high & codec->amplifier_gpios) == codec->amplifier_gpios &&
           (codec->coefficients[codec->amplifier_coefficient.index] &
            codec->amplifier_coefficient.mask) == codec->amplifier_coefficient.bits;
}

bool fake_codec_plays(const FakeCodec *codec, uint32_t pin, uint32_t stream_tag) {
    const FakeWidget *widget = &codec->nodes[pin];
    if (!codec->nodes[codec->group].powered || !amplifier_is_on(codec) ||
        !(widget->pin_control & 0x40) || (widget->pin_caps & 0x10000 && !widget->eapd))
        return false;
    for (int hops = 0; hops < FAKE_CODEC_NODES; hops++) {
        uint32_t unity = (widget->caps & OWN_AMPS ? OWN_0_DB : GROUP_0_DB) + 1,
                 input = open_input(widget);
        if (!widget->powered || widget->caps & DIGITAL ||
            (widget->caps & OUT_AMP && widget->output_amp != unity))
            return false;
        if (!(widget->caps & OTHER))
            return widget->format == 0x11 && widget->stream == stream_tag << 4;
        if (input >= FAKE_CODEC_INPUTS ||
            (hops && widget->caps & IN_AMP && widget->input_amps[input] != unity))
            return false;
        widget = &codec->nodes[input_at(widget, input) % FAKE_CODEC_NODES];
    }
    return false;
}
