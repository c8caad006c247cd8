#include "decode/hda_codec.h"

#include "decode/hda_quirks.h"
#include "engine/base/memory.h"

/* The low 20 bits of a command, to which its data is added. */
enum {
    SET_FORMAT = 0x20000,
    SET_AMP = 0x30000,
    SET_COEFFICIENT = 0x40000,
    SET_COEFFICIENT_INDEX = 0x50000,
    SET_INPUT = 0x70100,
    SET_POWER_ON = 0x70500,
    SET_STREAM = 0x70600,
    SET_PIN_CONTROL = 0x70700,
    START_SENSING = 0x70900,
    SET_EAPD = 0x70C00,
    SET_GPIO_DATA = 0x71500,
    SET_GPIO_ENABLE = 0x71600,
    SET_GPIO_DIRECTION = 0x71700,
    GET_COEFFICIENT = 0xC0000,
    GET_ID = 0xF0000,
    GET_CHILDREN = 0xF0004,
    GET_GROUP_TYPE = 0xF0005,
    GET_WIDGET_CAPS = 0xF0009,
    GET_PIN_CAPS = 0xF000C,
    GET_INPUT_AMP_CAPS = 0xF000D,
    GET_LIST_CAPS = 0xF000E,
    GET_OUTPUT_AMP_CAPS = 0xF0012,
    GET_LIST_ENTRIES = 0xF0200,
    GET_SENSE = 0xF0900,
    GET_EAPD = 0xF0C00,
    GET_GPIO_DATA = 0xF1500,
    GET_GPIO_ENABLE = 0xF1600,
    GET_GPIO_DIRECTION = 0xF1700,
    GET_PIN_CONFIG = 0xF1C00,
    GET_BOARD = 0xF2000,
    GET_LESS_SET = GET_EAPD - SET_EAPD,
};

enum {
    GROUP_AUDIO = 1,
    LIST_IS_LONG = 0x80,
    AMP_OUTPUT = 0xB000,
    AMP_INPUT = 0x7000,
    AMP_MUTE = 0x80,
    AMP_MAX_INPUTS = 16,
    EAPD_ON = 2,
    PIN_OUTPUT_ON = 0x40,
    PIN_HEADPHONE_AMP_ON = 0x80,
};

static uint32_t command_for(const Codec *codec, uint32_t node, uint32_t verb) {
    return codec->address << 28 | node << 20 | verb;
}

static void say(Codec *codec, uint32_t node, uint32_t verb) {
    if (codec->script_length < CODEC_SCRIPT_COMMANDS)
        codec->script[codec->script_length++] = command_for(codec, node, verb);
}

static void remember(Codec *codec, uint32_t node, uint32_t verb) {
    codec->undo[codec->undo_count++] = command_for(codec, node, verb);
}

static bool is_verb(uint32_t command, uint32_t verb) {
    return (command & 0xF0000) == verb;
}

static void enter(Codec *codec, CodecPhase phase) {
    codec->phase = phase;
    codec->node = 1;
    codec->end_node =
        phase == CODEC_AMPLIFYING ? 1 + COUNT_OF(COEFFICIENT_QUIRKS) : GRAPH_MAX_NODES;
}

static void give_up(Codec *codec, const char *fault) {
    codec->phase = CODEC_UNUSABLE;
    codec->fault = fault;
}

void codec_start(Codec *codec, uint32_t address) {
    memset(codec, 0, sizeof *codec);
    codec->address = address;
    say(codec, 0, GET_ID);
    say(codec, 0, GET_CHILDREN);
}

static void take_group(Codec *codec, uint32_t node) {
    codec->group = node;
    codec->phase = CODEC_WALKING;
    /* Power comes first, so that it has the whole walk in which to settle. */
    say(codec, node, SET_POWER_ON);
    say(codec, node, GET_BOARD);
    say(codec, node, GET_INPUT_AMP_CAPS);
    say(codec, node, GET_OUTPUT_AMP_CAPS);
    say(codec, node, GET_CHILDREN);
}

static void ask_about_signal(Codec *codec, uint32_t node, const Widget *widget) {
    if (widget->caps & WIDGET_HAS_OWN_AMP_CAPS && widget->caps & WIDGET_HAS_INPUT_AMP)
        say(codec, node, GET_INPUT_AMP_CAPS);
    if (widget->caps & WIDGET_HAS_OWN_AMP_CAPS && widget->caps & WIDGET_HAS_OUTPUT_AMP)
        say(codec, node, GET_OUTPUT_AMP_CAPS);
    if (widget->caps & WIDGET_HAS_INPUTS)
        say(codec, node, GET_LIST_CAPS);
}

static void take_widget(Codec *codec, uint32_t node, uint32_t caps) {
    Widget *widget = &codec->graph.widgets[node];
    *widget = (Widget){.present = true,
                       .caps = caps,
                       .input_amp_caps = codec->group_input_amp_caps,
                       .output_amp_caps = codec->group_output_amp_caps};
    WidgetType type = widget_type(widget);
    if (type == WIDGET_PIN) {
        say(codec, node, GET_PIN_CAPS);
        say(codec, node, GET_PIN_CONFIG);
    } else if (!(caps & WIDGET_IS_DIGITAL) &&
               (type == WIDGET_DAC || type == WIDGET_MIXER || type == WIDGET_SELECTOR)) {
        ask_about_signal(codec, node, widget);
    }
}

static uint32_t list_entry_bits(const Codec *codec) {
    return codec->list_caps & LIST_IS_LONG ? 16 : 8;
}

static uint32_t list_length(const Codec *codec) {
    return (uint32_t)int_min((int32_t)(codec->list_caps & 0x7F), WIDGET_MAX_INPUTS);
}

static void take_list_entries(Codec *codec, Widget *widget, uint32_t index, uint32_t entries) {
    uint32_t bits = list_entry_bits(codec), range = 1U << (bits - 1);
    for (uint32_t shift = 0; shift < 32 && index < list_length(codec); shift += bits, index++)
        widget_add_input(widget, entries >> shift & (range - 1), entries >> shift & range);
}

/* Sets bits of the register that a GET verb has just read, if there is room to remember it. */
static void raise_bits(Codec *codec, uint32_t node, uint32_t verb, uint32_t before, uint32_t bits) {
    if (codec->undo_count == CODEC_UNDO_COMMANDS)
        return;
    remember(codec, node, (verb - GET_LESS_SET) | (before & 0xFF));
    say(codec, node, (verb - GET_LESS_SET) | (before & 0xFF) | bits);
}

static uint32_t gpio_mask(const Codec *codec) {
    return codec->gpios->speakers | codec->gpios->headphones;
}

static void read_coefficient(Codec *codec, uint32_t index) {
    say(codec, coefficient_node(codec->id), SET_COEFFICIENT_INDEX | index);
    say(codec, coefficient_node(codec->id), GET_COEFFICIENT);
}

static void take_coefficient(Codec *codec, uint32_t node, uint32_t answer) {
    if (codec->node == 1) {
        codec->first_coefficient = answer & 0xFFFF;
        return;
    }
    const CoefficientQuirk *quirk = &COEFFICIENT_QUIRKS[codec->node - 2];
    uint32_t before = answer & 0xFFFF, wanted = (before & ~(uint32_t)quirk->clear) | quirk->set;
    if (wanted == before || answer == UINT32_MAX)
        return;
    remember(codec, node, SET_COEFFICIENT | before);
    remember(codec, node, SET_COEFFICIENT_INDEX | quirk->index);
    say(codec, node, SET_COEFFICIENT_INDEX | quirk->index);
    say(codec, node, SET_COEFFICIENT | wanted);
}

static void try_quirk(Codec *codec, const CoefficientQuirk *quirk) {
    if (!coefficient_node(codec->id) ||
        !(quirk->revisions >> (codec->first_coefficient >> 4 & 0xF) & 1))
        return;
    for (int i = 0; i < MAX_IDS && quirk->chips[i]; i++)
        if (quirk->chips[i] == (codec->id & 0xFFFF))
            read_coefficient(codec, quirk->index);
}

static void start_amplifying(Codec *codec) {
    enter(codec, CODEC_AMPLIFYING);
    if (coefficient_node(codec->id))
        read_coefficient(codec, 0);
    for (const GpioQuirk *quirk = GPIO_QUIRKS;
         quirk < GPIO_QUIRKS + COUNT_OF(GPIO_QUIRKS) && !codec->gpios; quirk++)
        if (quirk->first_id <= codec->id && codec->id <= quirk->last_id &&
            (codec->board & quirk->board_mask) == quirk->board)
            codec->gpios = quirk;
    if (!codec->gpios)
        return;
    say(codec, codec->group, GET_GPIO_ENABLE);
    say(codec, codec->group, GET_GPIO_DIRECTION);
    say(codec, codec->group, GET_GPIO_DATA);
}

/* Reading or writing a coefficient moves the index on, so the index is set again first. */
void codec_lose_answer(Codec *codec) {
    uint32_t command = codec->script[codec->script_at];
    if (is_verb(command, GET_COEFFICIENT) || is_verb(command, SET_COEFFICIENT))
        codec->script_at--;
}

bool codec_answer(Codec *codec, uint32_t answer) {
    uint32_t command = codec->script[codec->script_at++];
    uint32_t node = command >> 20 & 0x7F, verb = command & 0xFFFFF;
    Widget *widget = &codec->graph.widgets[node];
    if ((verb & ~0xFFU) == GET_LIST_ENTRIES)
        take_list_entries(codec, widget, verb & 0xFF, answer);
    switch (verb) {
    case GET_ID:
        codec->id = answer;
        if (answer == UINT32_MAX)
            give_up(codec, "it reads as all ones");
        break;
    case GET_CHILDREN:
        codec->node = (uint32_t)int_max((int32_t)(answer >> 16 & 0xFF), (int32_t)node + 1);
        codec->end_node =
            (uint32_t)int_min((int32_t)((answer >> 16 & 0xFF) + (answer & 0xFF)), GRAPH_MAX_NODES);
        break;
    case GET_GROUP_TYPE:
        if ((answer & 0xFF) == GROUP_AUDIO)
            take_group(codec, node);
        break;
    case GET_WIDGET_CAPS:
        take_widget(codec, node, answer);
        break;
    case GET_PIN_CAPS:
        widget->pin_caps = answer;
        break;
    case GET_PIN_CONFIG:
        widget->pin_config = answer;
        if (widget_output(widget) != OUTPUT_NONE)
            ask_about_signal(codec, node, widget);
        break;
    case GET_INPUT_AMP_CAPS:
        *(node == codec->group ? &codec->group_input_amp_caps : &widget->input_amp_caps) = answer;
        break;
    case GET_OUTPUT_AMP_CAPS:
        *(node == codec->group ? &codec->group_output_amp_caps : &widget->output_amp_caps) = answer;
        break;
    case GET_LIST_CAPS:
        codec->list_caps = answer;
        for (uint32_t index = 0; index < list_length(codec); index += 32 / list_entry_bits(codec))
            say(codec, node, GET_LIST_ENTRIES | index);
        break;
    case GET_SENSE:
        if (answer >> 31 != (codec->gpios && codec->gpios->inverted_jacks))
            codec->plugs_so_far |= 1U << widget_output(widget);
        break;
    case GET_BOARD:
        codec->board = answer;
        break;
    case GET_COEFFICIENT:
        take_coefficient(codec, node, answer);
        break;
    case GET_EAPD:
        raise_bits(codec, node, verb, answer, EAPD_ON);
        break;
    case GET_GPIO_ENABLE:
    case GET_GPIO_DIRECTION:
        raise_bits(codec, node, verb, answer, gpio_mask(codec));
        break;
    case GET_GPIO_DATA:
        codec->gpio_data = answer & 0xFF;
        remember(codec, node, SET_GPIO_DATA | codec->gpio_data);
        break;
    default:
        break;
    }
    return !is_verb(command, SET_COEFFICIENT_INDEX);
}

/* The step that is 0 dB, or the loudest if the amplifier stops short of that. */
static uint32_t unity_gain(uint32_t amp_caps) {
    return (uint32_t)int_min((int32_t)(amp_caps & 0x7F), (int32_t)(amp_caps >> 8 & 0x7F));
}

static void open_inputs(Codec *codec, uint32_t node, const Widget *widget) {
    WidgetType type = widget_type(widget);
    if (type != WIDGET_MIXER && widget->input_count > 1)
        say(codec, node, SET_INPUT | widget->chosen);
    /* A pin's input amplifier is for recording. A mixer's other inputs include microphones. */
    if (type == WIDGET_PIN || !(widget->caps & WIDGET_HAS_INPUT_AMP))
        return;
    for (uint32_t input = 0; input < widget->input_count && input < AMP_MAX_INPUTS; input++)
        if (type == WIDGET_MIXER && input != widget->chosen)
            say(codec, node, SET_AMP | AMP_INPUT | input << 8 | AMP_MUTE);
    say(codec, node,
        SET_AMP | AMP_INPUT | (uint32_t)(widget->chosen % AMP_MAX_INPUTS) << 8 |
            unity_gain(widget->input_amp_caps));
}

static void open_widget(Codec *codec, uint32_t node, const Widget *widget) {
    /* The amplifier may hang on the EAPD of a pin that carries no sound. */
    bool has_eapd = widget->pin_caps & PIN_HAS_EAPD;
    if (widget->routed || has_eapd || widget_type(widget) == WIDGET_POWER)
        say(codec, node, SET_POWER_ON);
    if (has_eapd)
        say(codec, node, GET_EAPD);
    if (!widget->routed)
        return;
    if (widget_type(widget) == WIDGET_DAC) {
        say(codec, node, SET_FORMAT | HDA_FORMAT);
        say(codec, node, SET_STREAM | HDA_STREAM_TAG << 4);
    } else {
        open_inputs(codec, node, widget);
    }
    if (widget->caps & WIDGET_HAS_OUTPUT_AMP)
        say(codec, node, SET_AMP | AMP_OUTPUT | unity_gain(widget->output_amp_caps));
    /* Outputs stay off until the jacks have been looked at. */
    if (widget_output(widget) != OUTPUT_NONE)
        say(codec, node, SET_PIN_CONTROL);
}

static void switch_output(Codec *codec, uint32_t node, const Widget *widget) {
    Output output = widget_output(widget);
    uint32_t control = codec->playing & 1U << output ? PIN_OUTPUT_ON : 0;
    if (output == OUTPUT_HEADPHONES && widget->pin_caps & PIN_DRIVES_HEADPHONES)
        control |= PIN_HEADPHONE_AMP_ON;
    say(codec, node, SET_PIN_CONTROL | control);
}

static void follow_plugs(Codec *codec) {
    codec->plugs = codec->plugs_so_far;
    uint32_t plugs = codec->plugs | codec->plugs_elsewhere, playing = 1U << OUTPUT_HEADPHONES;
    if (!plugs)
        playing |= 1U << OUTPUT_SPEAKER;
    if (!(plugs & 1U << OUTPUT_HEADPHONES))
        playing |= 1U << OUTPUT_LINE;
    if (playing == codec->playing) {
        codec->phase = CODEC_READY;
        return;
    }
    codec->playing = playing;
    enter(codec, CODEC_SWITCHING);
    if (!codec->gpios)
        return;
    uint32_t high = plugs ? codec->gpios->headphones : codec->gpios->speakers;
    /* Without a jack that senses, nothing tells which of the two is wanted. */
    if (!codec->has_sensing_jack)
        high = gpio_mask(codec);
    say(codec, codec->group, SET_GPIO_DATA | (codec->gpio_data & ~gpio_mask(codec)) | high);
}

static void visit(Codec *codec, uint32_t node) {
    const Widget *widget = &codec->graph.widgets[node];
    if (codec->phase == CODEC_FINDING_GROUP) {
        say(codec, node, GET_GROUP_TYPE);
    } else if (codec->phase == CODEC_WALKING) {
        say(codec, node, GET_WIDGET_CAPS);
    } else if (codec->phase == CODEC_AMPLIFYING) {
        try_quirk(codec, &COEFFICIENT_QUIRKS[node - 1]);
    } else if (codec->phase == CODEC_OPENING) {
        open_widget(codec, node, widget);
    } else if (widget->routed && codec->phase == CODEC_SENSING && widget_senses_plug(widget)) {
        codec->has_sensing_jack = true;
        if (widget->pin_caps & PIN_NEEDS_TRIGGER)
            say(codec, node, START_SENSING);
        say(codec, node, GET_SENSE);
    } else if (widget->routed && codec->phase == CODEC_SWITCHING &&
               widget_output(widget) != OUTPUT_NONE) {
        switch_output(codec, node, widget);
    }
}

static const char *why_unrouted(const Graph *graph) {
    const char *fault = "it has no output";
    for (const Widget *widget = graph->widgets; widget < graph->widgets + GRAPH_MAX_NODES;
         widget++) {
        if (widget_output(widget) != OUTPUT_NONE)
            return "no route leads from a converter to its outputs";
        if (widget_type(widget) == WIDGET_PIN && widget->caps & WIDGET_IS_DIGITAL)
            fault = "it has only digital outputs, such as HDMI";
    }
    return fault;
}

/* A coefficient's value goes out in one script with its index, for codec_lose_answer. */
static void undo_one(Codec *codec) {
    if (!codec->undo_count) {
        give_up(codec, "it has been put back");
        return;
    }
    do
        codec->script[codec->script_length++] = codec->undo[--codec->undo_count];
    while (is_verb(codec->script[codec->script_length - 1], SET_COEFFICIENT_INDEX));
}

static void end_phase(Codec *codec) {
    if (codec->phase == CODEC_FINDING_GROUP) {
        give_up(codec, "it has no audio function");
    } else if (codec->phase == CODEC_WALKING) {
        codec->outputs = graph_route(&codec->graph);
        if (codec->outputs)
            start_amplifying(codec);
        else
            give_up(codec, why_unrouted(&codec->graph));
    } else if (codec->phase == CODEC_AMPLIFYING) {
        enter(codec, CODEC_OPENING);
    } else if (codec->phase == CODEC_OPENING) {
        enter(codec, CODEC_SENSING);
    } else if (codec->phase == CODEC_SENSING) {
        follow_plugs(codec);
    } else {
        codec->phase = CODEC_READY;
    }
}

bool codec_next(Codec *codec, uint32_t *command) {
    while (codec->phase < CODEC_READY && codec->script_at == codec->script_length) {
        codec->commands += codec->script_length;
        codec->script_at = codec->script_length = 0;
        if (codec->phase == CODEC_CLOSING)
            undo_one(codec);
        else if (codec->commands > CODEC_MAX_COMMANDS)
            give_up(codec, "its widgets are too many to be real");
        else if (codec->node < codec->end_node)
            visit(codec, codec->node++);
        else
            end_phase(codec);
    }
    if (codec->phase >= CODEC_READY)
        return false;
    *command = codec->script[codec->script_at];
    return true;
}

void codec_sense(Codec *codec) {
    if (codec->phase != CODEC_READY)
        return;
    codec->plugs_so_far = 0;
    codec->commands = 0;
    enter(codec, CODEC_SENSING);
}

void codec_close(Codec *codec) {
    codec->phase = CODEC_CLOSING;
    codec->script_at = codec->script_length = 0;
}

void codec_describe(const Codec *codec, Text *text) {
    static const char *const NAMES[] = {"line out", "speakers", "headphones"};
    const char *separator = "";
    for (Output output = 0; output < OUTPUT_NONE; output++) {
        if (codec->outputs & 1U << output) {
            text_add(text, "%s%s%s", separator, NAMES[output],
                     codec->playing & 1U << output ? "" : " (off: a plug is in)");
            separator = ", ";
        }
    }
}
