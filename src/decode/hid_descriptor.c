#include "decode/hid_descriptor.h"

/* An item's first byte, without its two size bits. */
enum {
    ITEM_INPUT = 0x80,
    ITEM_COLLECTION = 0xa0,
    ITEM_END_COLLECTION = 0xc0,
    ITEM_USAGE_PAGE = 0x04,
    ITEM_LOGICAL_MIN = 0x14,
    ITEM_LOGICAL_MAX = 0x24,
    ITEM_REPORT_SIZE = 0x74,
    ITEM_REPORT_ID = 0x84,
    ITEM_REPORT_COUNT = 0x94,
    ITEM_PUSH = 0xa4,
    ITEM_POP = 0xb4,
    ITEM_USAGE = 0x08,
    ITEM_USAGE_MIN = 0x18,
    ITEM_USAGE_MAX = 0x28,
    ITEM_TYPE_MASK = 0x0c, /* 0 for a main item. */
    LONG_ITEM = 0xfe,
};
enum { INPUT_CONSTANT = 0x01, INPUT_VARIABLE = 0x02, INPUT_RELATIVE = 0x04 };
enum { COLLECTION_APPLICATION = 1 };
/* Page << 16 | usage. */
enum {
    USAGE_POINTER = 0x10001,
    USAGE_MOUSE = 0x10002,
    USAGE_JOYSTICK = 0x10004,
    USAGE_GAMEPAD = 0x10005,
    USAGE_KEYBOARD = 0x10006,
    USAGE_X = 0x10030,
    USAGE_Y = 0x10031,
    USAGE_WHEEL = 0x10038,
    USAGE_HAT = 0x10039,
    USAGE_START = 0x1003d,
    USAGE_SELECT = 0x1003e,
    USAGE_DPAD_UP = 0x10090,
    USAGE_BUTTON_1 = 0x90001,
    USAGE_DIGITIZER = 0xd0001,
    USAGE_PEN = 0xd0002,
    USAGE_TOUCH_SCREEN = 0xd0004,
    USAGE_TIP = 0xd0042,
    USAGE_BARREL = 0xd0044,
};
enum { MAX_USAGE_RANGES = 48, MAX_PUSHES = 4, MAX_DEPTH = 16, MAX_REPORT_BITS = 0xffff };

typedef struct Item {
    uint8_t tag, size;
    uint32_t data;
} Item;

typedef struct Globals {
    uint32_t page, size, count;
    Item low, high;
    uint8_t report_id;
} Globals;

/* A usage of fewer than four bytes gets its page at the main item, as the specification says. */
typedef struct UsageRange {
    uint32_t first, last;
} UsageRange;

typedef enum Progress { SEARCHING, INSIDE, FOUND } Progress;

typedef struct Parser {
    HidLayout *layout;
    Globals globals, pushed[MAX_PUSHES];
    int32_t push_count, depth;
    UsageRange usages[MAX_USAGE_RANGES];
    int32_t usage_count;
    uint32_t usage_min;
    uint16_t input_bits[256]; /* So far, for each report ID. */
    Progress progress;
} Parser;

static int32_t signed_data(Item item) {
    return item.size == 1   ? (int8_t)item.data
           : item.size == 2 ? (int16_t)item.data
                            : (int32_t)item.data;
}

/* Returns the usage of a main item's field. The last usage serves for all fields after it. */
static uint32_t usage_at(const Parser *parser, uint32_t index) {
    uint32_t usage = 0;
    for (int32_t at = 0; at < parser->usage_count; at++) {
        UsageRange range = parser->usages[at];
        uint32_t more = range.last - range.first;
        usage = index <= more ? range.first + index : range.last;
        if (index <= more)
            break;
        index -= more + 1;
    }
    return usage >> 16 ? usage : parser->globals.page << 16 | usage;
}

static HidField *field_for(HidLayout *layout, uint32_t usage) {
    if (usage - USAGE_BUTTON_1 < HID_MAX_BUTTONS)
        return &layout->switches[usage - USAGE_BUTTON_1];
    if (usage - USAGE_DPAD_UP < 4)
        return &layout->switches[HID_DPAD_UP + usage - USAGE_DPAD_UP];
    switch (usage) {
    case USAGE_X:
        return &layout->x;
    case USAGE_Y:
        return &layout->y;
    case USAGE_WHEEL:
        return &layout->wheel;
    case USAGE_HAT:
        return &layout->hat;
    case USAGE_START:
        return &layout->switches[HID_START];
    case USAGE_SELECT:
        return &layout->switches[HID_SELECT];
    case USAGE_TIP:
        return &layout->switches[0];
    case USAGE_BARREL:
        return &layout->switches[1];
    default:
        return NULL;
    }
}

static void add_fields(Parser *parser, uint32_t flags, uint32_t offset) {
    const Globals *globals = &parser->globals;
    HidLayout *layout = parser->layout;
    HidField field = {.report_id = globals->report_id,
                      .size = (uint8_t)globals->size,
                      .relative = flags & INPUT_RELATIVE,
                      .low = signed_data(globals->low)};
    uint32_t unsigned_high = globals->high.data > INT32_MAX ? INT32_MAX : globals->high.data;
    field.high = field.low < 0 ? signed_data(globals->high) : (int32_t)unsigned_high;
    for (uint32_t index = 0; index < globals->count; index++, offset += globals->size) {
        if (offset + globals->size > 8 * HID_MAX_REPORT_BYTES)
            return;
        HidField *target = field_for(layout, usage_at(parser, index));
        /* A touch screen's first finger counts. Cheap pads list X several times over, though, and
         * only the last one moves. */
        bool replaces = layout->kind == DEVICE_GAMEPAD && target == &layout->x &&
                        target->report_id == field.report_id;
        field.offset = (uint16_t)offset;
        if (target && (!target->size || replaces))
            *target = field;
    }
}

static bool add_input(Parser *parser, uint32_t flags) {
    const Globals *globals = &parser->globals;
    uint16_t *bits = &parser->input_bits[globals->report_id];
    uint64_t end = *bits + (uint64_t)globals->size * globals->count;
    if (end > MAX_REPORT_BITS)
        return false;
    bool values = (flags & (INPUT_CONSTANT | INPUT_VARIABLE)) == INPUT_VARIABLE;
    if (parser->progress == INSIDE && values && globals->size >= 1 && globals->size <= 32)
        add_fields(parser, flags, *bits + (globals->report_id ? 8 : 0));
    *bits = (uint16_t)end;
    return true;
}

static void begin_application(Parser *parser) {
    uint32_t usage = usage_at(parser, 0);
    bool pad = usage == USAGE_JOYSTICK || usage == USAGE_GAMEPAD;
    bool pointer = usage == USAGE_POINTER || usage == USAGE_MOUSE || usage == USAGE_DIGITIZER ||
                   usage == USAGE_PEN || usage == USAGE_TOUCH_SCREEN;
    HidLayout *layout = parser->layout;
    layout->has_keys |= usage == USAGE_KEYBOARD;
    if (parser->progress == SEARCHING && (pad || pointer)) {
        *layout = (HidLayout){.kind = pad ? DEVICE_GAMEPAD : DEVICE_POINTER,
                              .has_keys = layout->has_keys,
                              .numbered = layout->numbered};
        parser->progress = INSIDE;
    }
}

static bool is_usable(const HidLayout *layout) {
    bool axes = layout->x.size && layout->y.size;
    if (layout->kind == DEVICE_POINTER)
        return axes;
    return layout->switches[0].size &&
           (axes || layout->hat.size || layout->switches[HID_DPAD_UP].size);
}

static bool main_item(Parser *parser, Item item) {
    switch (item.tag) {
    case ITEM_INPUT:
        return add_input(parser, item.data);
    case ITEM_COLLECTION:
        if (parser->depth == 0 && item.data == COLLECTION_APPLICATION)
            begin_application(parser);
        return ++parser->depth <= MAX_DEPTH;
    case ITEM_END_COLLECTION:
        if (--parser->depth == 0 && parser->progress == INSIDE)
            parser->progress = is_usable(parser->layout) ? FOUND : SEARCHING;
        return parser->depth >= 0;
    default:
        return true;
    }
}

static void add_usages(Parser *parser, uint32_t first, uint32_t last) {
    if (parser->usage_count < MAX_USAGE_RANGES && first <= last)
        parser->usages[parser->usage_count++] = (UsageRange){first, last};
}

static bool state_item(Parser *parser, Item item) {
    Globals *globals = &parser->globals;
    switch (item.tag) {
    case ITEM_USAGE_PAGE:
        globals->page = item.data & 0xffff;
        break;
    case ITEM_LOGICAL_MIN:
        globals->low = item;
        break;
    case ITEM_LOGICAL_MAX:
        globals->high = item;
        break;
    case ITEM_REPORT_SIZE:
        globals->size = item.data;
        break;
    case ITEM_REPORT_COUNT:
        globals->count = item.data;
        break;
    case ITEM_REPORT_ID:
        globals->report_id = (uint8_t)item.data;
        parser->layout->numbered = true;
        return item.data >= 1 && item.data <= 255;
    case ITEM_PUSH:
        if (parser->push_count == MAX_PUSHES)
            return false;
        parser->pushed[parser->push_count++] = *globals;
        break;
    case ITEM_POP:
        if (parser->push_count == 0)
            return false;
        *globals = parser->pushed[--parser->push_count];
        break;
    case ITEM_USAGE:
        add_usages(parser, item.data, item.data);
        break;
    case ITEM_USAGE_MIN:
        parser->usage_min = item.data;
        break;
    case ITEM_USAGE_MAX:
        add_usages(parser, parser->usage_min, item.data);
        break;
    default:
        break;
    }
    return true;
}

static void measure_report(const Parser *parser, const HidField *field) {
    if (!field->size)
        return;
    int32_t bytes = (parser->input_bits[field->report_id] + 7) / 8 + (field->report_id != 0);
    parser->layout->report_bytes = int_max(parser->layout->report_bytes, bytes);
}

size_t hid_size_in_configuration(const uint8_t *configuration, size_t size, uint8_t interface) {
    enum { TYPE_INTERFACE = 0x04, TYPE_HID = 0x21, BYTES_OF_EITHER = 9 };
    bool inside = false;
    for (size_t at = 0; at + BYTES_OF_EITHER <= size && configuration[at];
         at += configuration[at]) {
        const uint8_t *part = &configuration[at];
        if (part[1] == TYPE_INTERFACE)
            inside = part[2] == interface;
        else if (part[1] == TYPE_HID && inside)
            return part[7] | part[8] << 8;
    }
    return 0;
}

bool hid_parse(const uint8_t *descriptor, size_t size, HidLayout *layout) {
    *layout = (HidLayout){0};
    if (size > HID_MAX_DESCRIPTOR_BYTES)
        return false;
    Parser parser = {.layout = layout};
    for (size_t at = 0; at < size;) {
        uint8_t prefix = descriptor[at++];
        if (prefix == LONG_ITEM) {
            if (size - at < 2 || size - at - 2 < descriptor[at])
                return false;
            at += 2 + descriptor[at];
            continue;
        }
        Item item = {.tag = prefix & 0xfc, .size = (prefix & 3) == 3 ? 4 : prefix & 3};
        if (size - at < item.size)
            return false;
        for (int byte = 0; byte < item.size; byte++)
            item.data |= (uint32_t)descriptor[at++] << 8 * byte;
        bool is_main = !(prefix & ITEM_TYPE_MASK);
        if (!(is_main ? main_item(&parser, item) : state_item(&parser, item)))
            return false;
        if (is_main) {
            parser.usage_count = 0;
            parser.usage_min = 0;
        }
    }
    measure_report(&parser, &layout->x);
    measure_report(&parser, &layout->hat);
    measure_report(&parser, &layout->switches[0]);
    return parser.depth == 0 && parser.progress == FOUND;
}

bool hid_read(const HidLayout *layout, const HidField *field, const uint8_t *report, size_t size,
              int64_t *value) {
    size_t end = ((size_t)field->offset + field->size + 7) / 8;
    if (!field->size || end > size || (layout->numbered && report[0] != field->report_id))
        return false;
    uint64_t bits = 0;
    for (size_t at = end; at > field->offset / 8U; at--)
        bits = bits << 8 | report[at - 1];
    int64_t range = (int64_t)1 << field->size;
    *value = (int64_t)(bits >> field->offset % 8) & (range - 1);
    if (field->low < 0 && *value >= range / 2)
        *value -= range;
    return true;
}
