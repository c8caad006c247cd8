#include "decode/hda_graph.h"

enum { CONFIG_UNCONNECTED = 1, CONFIG_JACK_CANNOT_SENSE = 1 << 8, MIXER_MAX_INPUTS = 16 };

static bool is_analogue(const Widget *widget, WidgetType type) {
    return widget->present && widget_type(widget) == type && !(widget->caps & WIDGET_IS_DIGITAL);
}

Output widget_output(const Widget *widget) {
    uint32_t device = widget->pin_config >> 20 & 0xF;
    bool usable = is_analogue(widget, WIDGET_PIN) && widget->pin_caps & PIN_CAN_OUTPUT &&
                  widget->pin_config >> 30 != CONFIG_UNCONNECTED && device < OUTPUT_NONE;
    if (!usable)
        return OUTPUT_NONE;
    /* Some firmware calls a built-in speaker a line output with a fixed connection. */
    return device == OUTPUT_LINE && widget->pin_config >> 30 == 2 ? OUTPUT_SPEAKER : (Output)device;
}

bool widget_senses_plug(const Widget *widget) {
    Output output = widget_output(widget);
    return (output == OUTPUT_LINE || output == OUTPUT_HEADPHONES) &&
           widget->pin_caps & PIN_SENSES_PLUG && !(widget->pin_config & CONFIG_JACK_CANNOT_SENSE);
}

void widget_add_input(Widget *widget, uint32_t node, bool ends_range) {
    uint32_t first =
        ends_range && widget->input_count ? widget->inputs[widget->input_count - 1] + 1U : node;
    /* An entry that is out of range still takes its place, since inputs are chosen by index. */
    for (uint32_t each = first; each <= node && widget->input_count < WIDGET_MAX_INPUTS; each++)
        widget->inputs[widget->input_count++] = each < GRAPH_MAX_NODES ? (uint8_t)each : 0;
}

/* Searches breadth first, so that a loop ends and the route is the shortest: a longer one tends to
 * pass the mixer that also carries the microphone. It may join an earlier route. */
static bool route_pin(Graph *graph, uint8_t pin) {
    struct {
        uint8_t node, input; /* Whose input, and which, the node was reached as. */
    } reached[GRAPH_MAX_NODES] = {0};
    uint8_t queue[GRAPH_MAX_NODES] = {pin};
    for (int head = 0, tail = 1; head < tail; head++) {
        uint8_t node = queue[head];
        Widget *widget = &graph->widgets[node];
        if (widget->routed || widget_type(widget) == WIDGET_DAC) {
            for (widget->routed = true; node != pin; node = reached[node].node) {
                graph->widgets[reached[node].node].routed = true;
                graph->widgets[reached[node].node].chosen = reached[node].input;
            }
            return true;
        }
        int count = widget_type(widget) == WIDGET_MIXER
                        ? int_min(widget->input_count, MIXER_MAX_INPUTS)
                        : widget->input_count;
        for (int input = 0; input < count; input++) {
            uint8_t next = widget->inputs[input];
            const Widget *source = &graph->widgets[next];
            if (reached[next].node ||
                !(is_analogue(source, WIDGET_DAC) || is_analogue(source, WIDGET_MIXER) ||
                  is_analogue(source, WIDGET_SELECTOR)))
                continue;
            reached[next].node = node;
            reached[next].input = (uint8_t)input;
            queue[tail++] = next;
        }
    }
    return false;
}

uint32_t graph_route(Graph *graph) {
    uint32_t outputs = 0;
    for (int node = 1; node < GRAPH_MAX_NODES; node++) {
        Output output = widget_output(&graph->widgets[node]);
        if (output != OUTPUT_NONE && route_pin(graph, (uint8_t)node))
            outputs |= 1U << output;
    }
    return outputs;
}
