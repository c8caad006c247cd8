/* An HDA codec's widgets, and the routes through them from converters to the outputs. Pure. */
#pragma once

#include "engine/maths/fixed.h"

enum { GRAPH_MAX_NODES = 128, WIDGET_MAX_INPUTS = 32 };

typedef enum WidgetType {
    WIDGET_DAC = 0,
    WIDGET_MIXER = 2,
    WIDGET_SELECTOR = 3,
    WIDGET_PIN = 4,
    WIDGET_POWER = 5
} WidgetType;

enum {
    WIDGET_HAS_INPUT_AMP = 1 << 1,
    WIDGET_HAS_OUTPUT_AMP = 1 << 2,
    WIDGET_HAS_OWN_AMP_CAPS = 1 << 3,
    WIDGET_HAS_INPUTS = 1 << 8,
    WIDGET_IS_DIGITAL = 1 << 9,
    PIN_NEEDS_TRIGGER = 1 << 1,
    PIN_SENSES_PLUG = 1 << 2,
    PIN_DRIVES_HEADPHONES = 1 << 3,
    PIN_CAN_OUTPUT = 1 << 4,
    PIN_HAS_EAPD = 1 << 16,
};

/* In the order of a pin configuration's device field. */
typedef enum Output { OUTPUT_LINE, OUTPUT_SPEAKER, OUTPUT_HEADPHONES, OUTPUT_NONE } Output;

typedef struct Widget {
    bool present;
    bool routed;    /* Our stream passes through it. */
    uint8_t chosen; /* The index of the input by which it does. */
    uint8_t input_count;
    uint8_t inputs[WIDGET_MAX_INPUTS];
    uint32_t caps, pin_caps, pin_config, input_amp_caps, output_amp_caps;
} Widget;

/* Indexed by node number. */
typedef struct Graph {
    Widget widgets[GRAPH_MAX_NODES];
} Graph;

static inline WidgetType widget_type(const Widget *widget) {
    return (WidgetType)(widget->caps >> 20 & 0xF);
}
/* Returns what an analogue output pin is wired to, and OUTPUT_NONE for any other widget. */
Output widget_output(const Widget *widget);
/* Tells whether it is a jack for sound that knows when a plug is in. */
bool widget_senses_plug(const Widget *widget);
/* Appends one entry of a connection list. A range runs on from the entry before it. */
void widget_add_input(Widget *widget, uint32_t node, bool ends_range);

/* Routes every output that a converter can reach. Returns a bit for each kind of Output routed. */
uint32_t graph_route(Graph *graph);
