/* An HDA codec for tests: it answers commands from a table of widgets, keeps what was set, and
 * works out where a stream would be heard. */
#pragma once

#include "engine/maths/fixed.h"

enum { FAKE_CODEC_NODES = 64, FAKE_CODEC_INPUTS = 16, FAKE_COEFFICIENTS = 128 };

typedef struct FakeWidget {
    uint32_t caps; /* 0 where the codec has nothing of interest. */
    /* As the codec sends them, so 0x80 marks the end of a range. 0 ends the list. */
    uint8_t list[FAKE_CODEC_INPUTS];
    uint32_t pin_caps, pin_config;
    bool plugged;
    bool powered, eapd;
    uint32_t selected, pin_control, stream, format;
    /* The gain plus one, and 0 for muted, which is how they start. */
    uint32_t output_amp, input_amps[FAKE_CODEC_INPUTS];
} FakeWidget;

typedef struct FakeCodec {
    uint32_t id;
    uint32_t group; /* The audio group's node. Any before it are modems. */
    bool long_lists;
    FakeWidget nodes[FAKE_CODEC_NODES];
    uint32_t board;
    /* What its amplifier needs: a pin's EAPD, some GPIOs high, and some bits of a coefficient. */
    uint32_t amplifier_pin, amplifier_gpios;
    struct {
        uint16_t index, mask, bits;
    } amplifier_coefficient;
    uint8_t gpios[3];           /* Data, enable and direction. */
    uint32_t coefficient_index; /* It moves on with each read or write. */
    uint16_t coefficients[FAKE_COEFFICIENTS];
} FakeCodec;

/* Speakers at 0x14 and headphones at 0x21, each behind a mixer that also takes the microphone. Its
 * amplifier needs a coefficient. */
FakeCodec fake_codec_with_mixers(void);
/* Speakers at 0x0D and 0x0F, headphones at 0x0B and a dock at 0x0E, behind selectors. It has a
 * modem group first, one converter, and long lists with a range. */
FakeCodec fake_codec_with_selectors(void);
/* Speakers at 0x17 and headphones at 0x16, wired straight to converters. */
FakeCodec fake_codec_direct(void);
/* A graphics card's. */
FakeCodec fake_codec_hdmi(void);
/* Its only output leads into two mixers that feed each other. */
FakeCodec fake_codec_with_loop(void);

uint32_t fake_codec_answer(FakeCodec *codec, uint32_t command);
/* Tells whether all that survives a reset is the same in both: coefficients, GPIOs and EAPDs. */
bool fake_codec_is_like(const FakeCodec *codec, const FakeCodec *other);
/* Tells whether a 48 kHz 16-bit stereo stream reaches a pin at 0 dB, and nothing else does. */
bool fake_codec_plays(const FakeCodec *codec, uint32_t pin, uint32_t stream_tag);
