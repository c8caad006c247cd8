/* The input's first byte sizes a likely codec, so that the walk gets deep. The rest flips bits in
 * that codec's answers. */
#include <assert.h>
#include <string.h>

#include "decode/hda_report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A group of `count` widgets: a converter, then mixers, selectors and pins that take the widget
 * before them. */
static uint32_t likely_answer(uint32_t command, uint32_t count) {
    uint32_t node = command >> 20 & 0x7F;
    switch (command & 0xFFFFF) {
    case 0xF0000:
        return count % 2 ? 0x10EC0295 : 0x111D76B2; /* With coefficients, and with a GPIO. */
    case 0xF0004:
        return node ? 2 << 16 | count : 1 << 16 | 1;
    case 0xF0005:
    case 0xF000E:
        return 1;
    case 0xF0009:
        return node == 2 ? 0x00000D : (2 + node % 3) << 20 | 0x10F;
    case 0xF000C:
        return 0x1001E;
    case 0xF1C00:
        return node / 3 % 3 << 20;
    case 0xF0200:
        return node % 3 ? node - 1 : 2;
    default:
        return 0;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Codec codec;
    if (!size)
        return 0;
    codec_start(&codec, 5);
    size_t at = 1;
    for (int round = 0; round < 3; round++) {
        int commands = 0;
        for (uint32_t command; codec_next(&codec, &command); at += 4) {
            commands++;
            assert(command >> 27 == 5 << 1);
            assert(commands <= CODEC_MAX_COMMANDS + CODEC_SCRIPT_COMMANDS);
            uint32_t change = 0;
            if (at + 4 <= size)
                memcpy(&change, data + at, 4);
            if (change == 0x10000) {
                codec_lose_answer(&codec);
                commands -= 2;
            } else {
                codec_answer(&codec, likely_answer(command, data[0]) ^ change);
            }
        }
        assert(codec.phase == CODEC_READY ? codec.outputs != 0 : codec.fault != NULL);
        codec_sense(&codec);
    }
    static char chars[4096];
    Text text = TEXT_IN(chars);
    codec_report(&codec, &text);
    codec_close(&codec);
    for (uint32_t command, count = 1; codec_next(&codec, &command); count++) {
        assert(command >> 27 == 5 << 1 && count <= CODEC_UNDO_COMMANDS);
        codec_answer(&codec, 0);
    }
    /* Whatever was routed leads to a converter. */
    for (int node = 0; node < GRAPH_MAX_NODES; node++) {
        const Widget *widget = &codec.graph.widgets[node];
        for (int hops = 0; widget->routed && widget_type(widget) != WIDGET_DAC; hops++) {
            assert(hops < GRAPH_MAX_NODES && widget->chosen < widget->input_count);
            widget = &codec.graph.widgets[widget->inputs[widget->chosen]];
            assert(widget->routed);
        }
    }
    return 0;
}
