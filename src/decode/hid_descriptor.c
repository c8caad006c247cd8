#include "decode/hid_descriptor.h"

#include "engine/base/memory.h"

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
    USAGE_X = 0x10030,
    USAGE_Y = 0x10031,
    USAGE_WHEEL = 0x10038,
    USAGE_HAT = 0x10039,
    USAGE_START = 0x1003d,
    USAGE_SELECT = 0x1003e,
    USAGE_DPAD_UP = 0x10090,
    USAGE_RUDDER = 0x200ba,
    USAGE_THROTTLE = 0x200bb,
    USAGE_ACCELERATOR = 0x200c4,
    USAGE_BRAKE = 0x200c5,
    USAGE_STEERING = 0x200c8,
    USAGE_KEY_0 = 0x70000,
    USAGE_BUTTON_1 = 0x90001,
    USAGE_MENU = 0xc0040,
    USAGE_HOME = 0xc0223,
    USAGE_BACK = 0xc0224,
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

typedef struct UsageRange {
    uint32_t first, last;
    bool has_own_page; /* It was given in four bytes. */
} UsageRange;

typedef enum Application { OTHER_APPLICATION, PAD, POINTER } Application;

typedef struct Parser {
    HidLayout *layout;
    Globals globals, pushed[MAX_PUSHES];
    int32_t push_count, depth;
    UsageRange usages[MAX_USAGE_RANGES];
    int32_t usage_count;
    uint32_t usage_min;
    uint16_t input_bits[256]; /* So far, for each report ID. */
    Application application;  /* Its fields go to the first free pad or pointer of the layout. */
} Parser;

static int32_t signed_data(Item item) {
    return item.size == 1   ? (int8_t)item.data
           : item.size == 2 ? (int16_t)item.data
                            : (int32_t)item.data;
}

/* Gives the usage of a main item's field, and returns whether it was named. The last usage serves
 * for all fields after it. */
static bool usage_at(const Parser *parser, uint32_t index, uint32_t *usage) {
    *usage = 0;
    for (int32_t at = 0; at < parser->usage_count; at++) {
        UsageRange range = parser->usages[at];
        uint32_t more = range.last - range.first;
        *usage = index <= more ? range.first + index : range.last;
        if (index <= more)
            return true;
        index -= more + 1;
    }
    return false;
}

static int32_t axis_of(uint32_t usage) {
    switch (usage) {
    case USAGE_THROTTLE:
        return HID_SLIDER;
    case USAGE_RUDDER:
        return HID_DIAL;
    case USAGE_STEERING:
        return HID_WHEEL;
    case USAGE_ACCELERATOR:
        return HID_ACCELERATOR;
    case USAGE_BRAKE:
        return HID_BRAKE;
    default:
        return usage - USAGE_X <= HID_WHEEL ? (int32_t)(usage - USAGE_X) : -1;
    }
}

static int32_t switch_of(uint32_t usage) {
    static const uint32_t NAMED[] = {USAGE_SELECT, USAGE_START, USAGE_MENU, USAGE_BACK, USAGE_HOME};
    if (usage - USAGE_BUTTON_1 < HID_MAX_BUTTONS)
        return (int32_t)(usage - USAGE_BUTTON_1);
    if (usage - USAGE_DPAD_UP < 4)
        return HID_DPAD_UP + (int32_t)(usage - USAGE_DPAD_UP);
    for (int32_t index = 0; index < COUNT_OF(NAMED); index++)
        if (usage == NAMED[index])
            return HID_SELECT + index;
    return -1;
}

static bool is_key(uint32_t usage) {
    return usage - USAGE_KEY_0 < KEY_COUNT;
}

/* A usage keeps the page on which it was given. Some devices name the page only afterwards, so
 * the last usages move to that page if they mean nothing where they are. */
static void settle_pages(Parser *parser) {
    uint32_t page = parser->globals.page;
    for (int32_t at = parser->usage_count - 1; at >= 0; at--) {
        UsageRange *range = &parser->usages[at];
        if (range->has_own_page)
            continue;
        uint32_t last = range->last;
        if (last >> 16 == page || is_key(last) || axis_of(last) >= 0 || switch_of(last) >= 0 ||
            last == USAGE_HAT || last == USAGE_TIP)
            return;
        range->first = page << 16 | (range->first & 0xffff);
        range->last = page << 16 | (last & 0xffff);
    }
}

/* Keeps the pad or pointer that is being filled if it is of use, and begins the next. */
static void end_device(Parser *parser) {
    HidLayout *layout = parser->layout;
    if (parser->application == PAD && layout->pad_count < HID_MAX_PADS) {
        HidPad *pad = &layout->pads[layout->pad_count];
        bool steers = (pad->axes[HID_X].size && pad->axes[HID_Y].size) || pad->hat.size ||
                      pad->switches[HID_DPAD_UP].size;
        if (steers && pad->switches[0].size)
            layout->pad_count++;
        else
            memset(pad, 0, sizeof *pad);
    } else if (parser->application == POINTER && layout->pointer_count < HID_MAX_POINTERS) {
        HidPointer *pointer = &layout->pointers[layout->pointer_count];
        if (pointer->x.size && pointer->y.size)
            layout->pointer_count++;
        else
            *pointer = (HidPointer){0};
    }
}

/* Returns where the device that is being filled keeps a usage, or NULL. */
static HidField *field_for(const Parser *parser, uint32_t usage) {
    HidLayout *layout = parser->layout;
    if (parser->application == PAD && layout->pad_count < HID_MAX_PADS) {
        HidPad *pad = &layout->pads[layout->pad_count];
        if (axis_of(usage) >= 0)
            return &pad->axes[axis_of(usage)];
        if (switch_of(usage) >= 0)
            return &pad->switches[switch_of(usage)];
        return usage == USAGE_HAT ? &pad->hat : NULL;
    }
    if (parser->application != POINTER || layout->pointer_count == HID_MAX_POINTERS)
        return NULL;
    HidPointer *pointer = &layout->pointers[layout->pointer_count];
    switch (usage) {
    case USAGE_X:
        return &pointer->x;
    case USAGE_Y:
        return &pointer->y;
    case USAGE_WHEEL:
        return &pointer->wheel;
    case USAGE_TIP:
    case USAGE_BUTTON_1:
        return &pointer->buttons[0];
    case USAGE_BARREL:
    case USAGE_BUTTON_1 + 1:
        return &pointer->buttons[1];
    default:
        return NULL;
    }
}

static void add_control(Parser *parser, uint32_t usage, bool named, HidField field) {
    HidField *target = field_for(parser, usage);
    /* Some twin adapters put both pads in one collection, each with a report of its own. */
    if (target && target->size && target->report_id != field.report_id) {
        if (usage != USAGE_X && usage != USAGE_BUTTON_1 && usage != USAGE_HAT && usage != USAGE_TIP)
            return;
        end_device(parser);
        target = field_for(parser, usage);
    }
    if (!target)
        return;
    /* A touch screen's first finger counts. Cheap pads list an axis several times over, though, and
     * only the last one moves. */
    bool is_pad_axis = parser->application == PAD && named && axis_of(usage) >= 0;
    if (is_pad_axis)
        parser->layout->pads[parser->layout->pad_count].listings[axis_of(usage)]++;
    if (!target->size || is_pad_axis)
        *target = field;
}

/* Adds one field. Fields that continue the last run join it. */
static void add_key(HidLayout *layout, HidKeyRun run) {
    HidKeyRun *last = &layout->key_runs[int_max(layout->key_run_count - 1, 0)];
    if (last->count && last->is_list == run.is_list && last->field.size == run.field.size &&
        last->field.report_id == run.field.report_id && last->field.low == run.field.low &&
        last->field.offset + last->count * last->field.size == run.field.offset &&
        last->first_key + (run.is_list ? 0 : last->count) == run.first_key)
        last->count++;
    else if (layout->key_run_count < HID_MAX_KEY_RUNS)
        layout->key_runs[layout->key_run_count++] = run;
    else
        layout->keys_left_out = true;
}

static void add_fields(Parser *parser, uint32_t flags, uint32_t offset) {
    const Globals *globals = &parser->globals;
    HidField field = {.report_id = globals->report_id,
                      .size = (uint8_t)globals->size,
                      .relative = flags & INPUT_RELATIVE,
                      .low = signed_data(globals->low)};
    uint32_t unsigned_high = globals->high.data > INT32_MAX ? INT32_MAX : globals->high.data;
    field.high = field.low < 0 ? signed_data(globals->high) : (int32_t)unsigned_high;
    bool is_list = !(flags & INPUT_VARIABLE);
    for (uint32_t index = 0; index < globals->count; index++, offset += globals->size) {
        uint32_t usage;
        bool named = usage_at(parser, is_list ? 0 : index, &usage);
        bool is_keyboards = is_key(usage) && parser->application == OTHER_APPLICATION;
        if (offset + globals->size > 8 * HID_MAX_REPORT_BYTES) {
            parser->layout->keys_left_out |= is_keyboards;
            return;
        }
        field.offset = (uint16_t)offset;
        if (is_keyboards && named)
            add_key(parser->layout, (HidKeyRun){field, 1, 0, (uint8_t)usage, is_list});
        else if (is_keyboards)
            parser->layout->keys_left_out |= parser->usage_count == MAX_USAGE_RANGES;
        else if (!is_list)
            add_control(parser, usage, named, field);
    }
}

static bool add_input(Parser *parser, uint32_t flags) {
    const Globals *globals = &parser->globals;
    uint16_t *bits = &parser->input_bits[globals->report_id];
    uint64_t end = *bits + (uint64_t)globals->size * globals->count;
    if (end > MAX_REPORT_BITS)
        return false;
    settle_pages(parser);
    if (!(flags & INPUT_CONSTANT) && globals->size >= 1 && globals->size <= 32)
        add_fields(parser, flags, *bits + (globals->report_id ? 8 : 0));
    *bits = (uint16_t)end;
    return true;
}

static Application application_of(const Parser *parser) {
    uint32_t usage;
    usage_at(parser, 0, &usage);
    if (usage >> 16 == 0)
        usage |= parser->globals.page << 16;
    if (usage == USAGE_JOYSTICK || usage == USAGE_GAMEPAD)
        return PAD;
    bool points = usage == USAGE_POINTER || usage == USAGE_MOUSE || usage == USAGE_DIGITIZER ||
                  usage == USAGE_PEN || usage == USAGE_TOUCH_SCREEN;
    return points ? POINTER : OTHER_APPLICATION;
}

static bool main_item(Parser *parser, Item item) {
    switch (item.tag) {
    case ITEM_INPUT:
        return add_input(parser, item.data);
    case ITEM_COLLECTION:
        if (parser->depth == 0 && item.data == COLLECTION_APPLICATION)
            parser->application = application_of(parser);
        return ++parser->depth <= MAX_DEPTH;
    case ITEM_END_COLLECTION:
        if (--parser->depth == 0) {
            end_device(parser);
            parser->application = OTHER_APPLICATION;
        }
        return parser->depth >= 0;
    default:
        return true;
    }
}

static void add_usages(Parser *parser, uint32_t first, Item last) {
    bool has_own_page = last.size == 4;
    uint32_t page = has_own_page ? last.data & 0xffff0000 : parser->globals.page << 16;
    UsageRange range = {page | (first & 0xffff), page | last.data, has_own_page};
    if (parser->usage_count < MAX_USAGE_RANGES && range.first <= range.last)
        parser->usages[parser->usage_count++] = range;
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
        add_usages(parser, item.data, item);
        break;
    case ITEM_USAGE_MIN:
        parser->usage_min = item.data;
        break;
    case ITEM_USAGE_MAX:
        add_usages(parser, parser->usage_min, item);
        break;
    default:
        break;
    }
    return true;
}

static int32_t report_bytes(const Parser *parser, int32_t id) {
    return parser->input_bits[id] ? (parser->input_bits[id] + 7) / 8 + (id != 0) : 0;
}

static void measure_reports(const Parser *parser) {
    HidLayout *layout = parser->layout;
    for (int32_t id = 0; id < COUNT_OF(parser->input_bits); id++)
        layout->report_bytes = int_max(layout->report_bytes, report_bytes(parser, id));
    for (int32_t index = 0; index < layout->key_run_count; index++) {
        HidKeyRun *run = &layout->key_runs[index];
        run->report_bytes = (uint16_t)report_bytes(parser, run->field.report_id);
    }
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

static bool parse_items(const uint8_t *descriptor, size_t size, HidLayout *layout) {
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
    measure_reports(&parser);
    return parser.depth == 0;
}

bool hid_parse(const uint8_t *descriptor, size_t size, HidLayout *layout) {
    memset(layout, 0, sizeof *layout);
    if (size <= HID_MAX_DESCRIPTOR_BYTES && parse_items(descriptor, size, layout) &&
        (layout->pad_count || layout->pointer_count || layout->key_run_count))
        return true;
    memset(layout, 0, sizeof *layout);
    return false;
}

bool hid_read(const HidField *field, const uint8_t *report, size_t size, int64_t *value) {
    size_t end = ((size_t)field->offset + field->size + 7) / 8;
    if (!field->size || end > size || (field->report_id && report[0] != field->report_id))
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
