#include "decode/hda_report.h"

static void add_amp(Text *text, const char *indent, const char *side, uint32_t caps) {
    text_add(text, "%sAmp-%s caps: ofs=0x%02x, nsteps=0x%02x, stepsize=0x%02x, mute=%u\n", indent,
             side, caps & 0x7F, caps >> 8 & 0x7F, caps >> 16 & 0x7F, caps >> 31);
}

static void add_widget(Text *text, int node, const Widget *widget) {
    text_add(text, "Node 0x%02x wcaps 0x%x%s\n", node, widget->caps,
             widget->routed ? ": routed" : "");
    if (widget->caps & WIDGET_HAS_INPUT_AMP)
        add_amp(text, "  ", "In", widget->input_amp_caps);
    if (widget->caps & WIDGET_HAS_OUTPUT_AMP)
        add_amp(text, "  ", "Out", widget->output_amp_caps);
    if (widget_type(widget) == WIDGET_PIN)
        text_add(text, "  Pincap 0x%08x\n  Pin Default 0x%08x\n", widget->pin_caps,
                 widget->pin_config);
    if (!widget->input_count)
        return;
    text_add(text, "  Connection: %d\n    ", widget->input_count);
    for (int input = 0; input < widget->input_count; input++)
        text_add(text, " 0x%02x%s", widget->inputs[input],
                 widget->routed && input == widget->chosen ? "*" : "");
    text_add(text, "\n");
}

void codec_report(const Codec *codec, Text *text) {
    text_add(text, "Codec: %04x:%04x\nAddress: %u\nVendor Id: 0x%08x\nSubsystem Id: 0x%08x\n",
             codec->id >> 16, codec->id & 0xFFFF, codec->address, codec->id, codec->board);
    text_add(text, "Coefficient 0: 0x%04x\n", codec->first_coefficient);
    add_amp(text, "Default ", "In", codec->group_input_amp_caps);
    add_amp(text, "Default ", "Out", codec->group_output_amp_caps);
    for (int node = 0; node < GRAPH_MAX_NODES; node++)
        if (codec->graph.widgets[node].present)
            add_widget(text, node, &codec->graph.widgets[node]);
    text_add(text, "Commands that put it back:");
    for (int32_t i = codec->undo_count - 1; i >= 0; i--)
        text_add(text, " %08x", codec->undo[i]);
    text_add(text, "\n");
}
