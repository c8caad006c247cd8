#include "decode/generic_pad.h"

#include "engine/base/memory.h"

enum { NO = NO_CONTROL, AT_REST = FIXED_ONE / 5 };

#define SHOULDERS GAMEPAD_LEFT_SHOULDER, GAMEPAD_RIGHT_SHOULDER
#define TRIGGERS GAMEPAD_LEFT_TRIGGER, GAMEPAD_RIGHT_TRIGGER
#define CLICKS GAMEPAD_LEFT_CLICK, GAMEPAD_RIGHT_CLICK
// clang-format off
static const uint8_t COMMONEST_ORDER[] = {
    GAMEPAD_WEST, GAMEPAD_SOUTH, GAMEPAD_EAST, GAMEPAD_NORTH, SHOULDERS, TRIGGERS,
    GAMEPAD_SELECT, GAMEPAD_START, CLICKS, GAMEPAD_GUIDE, NO, NO};
static const uint8_t ANDROID_ORDER[COUNT_OF(COMMONEST_ORDER)] = {
    GAMEPAD_SOUTH, GAMEPAD_EAST, NO, GAMEPAD_WEST, GAMEPAD_NORTH, NO, SHOULDERS, TRIGGERS,
    GAMEPAD_SELECT, GAMEPAD_START, GAMEPAD_GUIDE, CLICKS};
/* What the switches from HID_SELECT on are called. */
static const uint8_t NAMED[HID_SWITCH_COUNT - HID_SELECT] = {
    GAMEPAD_SELECT, GAMEPAD_START, GAMEPAD_START, GAMEPAD_SELECT, GAMEPAD_GUIDE,
    GAMEPAD_UP, GAMEPAD_DOWN, GAMEPAD_RIGHT, GAMEPAD_LEFT};
// clang-format on

static bool is_axis(PadInput input) {
    return input.kind >= PAD_INPUT_BELOW;
}

static int last_button(const HidPad *fields) {
    int number = HID_MAX_BUTTONS;
    while (number > 0 && !fields->switches[number - 1].size)
        number--;
    return number;
}

static void bind_stick(PadMapping *mapping, const HidPad *fields, int target, int x, int y) {
    if (!fields->axes[x].size || !fields->axes[y].size || mapping->inputs[target].kind)
        return;
    for (int way = 0; way < 4; way++)
        mapping->inputs[target + way] =
            (PadInput){way % 2 ? PAD_INPUT_ABOVE : PAD_INPUT_BELOW, (uint8_t)(way / 2 ? y : x)};
}

/* Android prescribes both the usages of the triggers and the numbers of the buttons, so a pad with
 * the first has the second. */
static void guess(PadMapping *mapping, const HidPad *fields) {
    bool is_androids = fields->axes[HID_BRAKE].size && fields->axes[HID_ACCELERATOR].size &&
                       fields->switches[COUNT_OF(ANDROID_ORDER) - 1].size;
    for (int button = 0; button < int_min(last_button(fields), COUNT_OF(COMMONEST_ORDER));
         button++) {
        int place = button;
        if (last_button(fields) == 8 && (button == 6 || button == 7))
            place += 2; /* Select and start, in place of the triggers. */
        else if (last_button(fields) <= 2)
            place++; /* Two buttons are south and east. */
        uint8_t control = (is_androids ? ANDROID_ORDER : COMMONEST_ORDER)[place];
        if (control != NO && fields->switches[button].size)
            mapping->inputs[control] = (PadInput){PAD_INPUT_BUTTON, (uint8_t)button};
    }
    bind_stick(mapping, fields, PAD_RIGHT_STICK, HID_Z, HID_RZ);
    bind_stick(mapping, fields, PAD_RIGHT_STICK, HID_RX, HID_RY);
    if (is_androids) {
        mapping->inputs[GAMEPAD_LEFT_TRIGGER] = (PadInput){PAD_INPUT_RISING, HID_BRAKE};
        mapping->inputs[GAMEPAD_RIGHT_TRIGGER] = (PadInput){PAD_INPUT_RISING, HID_ACCELERATOR};
    }
}

static int nth_switch(const HidPad *fields, int number) {
    for (int index = 0; index < HID_DPAD_UP; index++)
        if (fields->switches[index].size && number-- == 0)
            return index;
    return NO;
}

static int nth_axis(const HidPad *fields, int number, bool repeats_count) {
    for (int index = 0; index < HID_AXIS_COUNT; index++) {
        number -= repeats_count ? fields->listings[index] : fields->axes[index].size > 0;
        if (number < 0)
            return index;
    }
    return NO;
}

/* SDL counts the buttons and axes that a pad has. A mapping that counts past the last axis was made
 * where an axis that is listed twice counts twice. */
static void adopt(PadMapping *mapping, const HidPad *fields) {
    bool repeats_count = false;
    for (int target = GAMEPAD_STICK_LEFT; target < PAD_TARGET_COUNT; target++)
        repeats_count |= is_axis(mapping->inputs[target]) &&
                         nth_axis(fields, mapping->inputs[target].index, false) == NO;
    for (int target = 0; target < PAD_TARGET_COUNT; target++) {
        PadInput *input = &mapping->inputs[target];
        if (input->kind == PAD_INPUT_BUTTON)
            input->index = (uint8_t)nth_switch(fields, input->index);
        else if (is_axis(*input))
            input->index = (uint8_t)nth_axis(fields, input->index, repeats_count);
        if (input->index == NO)
            *input = (PadInput){0};
    }
}

/* Whatever the mapping says, a pad can steer. X and Y are the stick even where they are a d-pad,
 * since an arcade stick often shares its model with such a pad. */
static void add_directions(PadMapping *mapping, const HidPad *fields) {
    bool had_stick = mapping->inputs[GAMEPAD_STICK_LEFT].kind;
    bind_stick(mapping, fields, GAMEPAD_STICK_LEFT, HID_X, HID_Y);
    for (int way = GAMEPAD_LEFT; way <= GAMEPAD_DOWN; way++) {
        PadInput *input = &mapping->inputs[way];
        if (!input->kind || (!had_stick && is_axis(*input) && input->index <= HID_Y))
            *input = (PadInput){PAD_INPUT_HAT, (uint8_t)control_bit(way)};
    }
}

/* Returns a control that is not in use and does nothing by default, or NO. */
static uint8_t spare_control(const PadMapping *mapping, uint32_t used) {
    for (int control = GAMEPAD_OTHER; control < GAMEPAD_CONTROL_COUNT; control++)
        if (!(used & control_bit(control)))
            return (uint8_t)control;
    for (int control = GAMEPAD_LEFT_SHOULDER; control <= GAMEPAD_GUIDE; control++)
        if (!(used & control_bit(control)) && !mapping->inputs[control].kind)
            return (uint8_t)control;
    return NO;
}

/* A button that the mapping leaves out gets a spare control, so that it can still be bound. */
static void name_switches(GenericPad *pad, const HidPad *fields) {
    memset(pad->controls, NO, sizeof pad->controls);
    uint32_t used = 0;
    for (int target = 0; target < PAD_TARGET_COUNT; target++) {
        PadInput input = pad->mapping.inputs[target];
        if (input.kind == PAD_INPUT_BUTTON && target < GAMEPAD_STICK_LEFT) {
            pad->controls[input.index] = (uint8_t)target;
            used |= control_bit(target);
        }
    }
    for (int index = 0; index < HID_DPAD_UP; index++) {
        if (!fields->switches[index].size || pad->controls[index] != NO)
            continue;
        bool has_name = index >= HID_SELECT && !(used & control_bit(NAMED[index - HID_SELECT]));
        pad->controls[index] =
            has_name ? NAMED[index - HID_SELECT] : spare_control(&pad->mapping, used);
        if (pad->controls[index] != NO)
            used |= control_bit(pad->controls[index]);
    }
}

static void describe_wiring(GenericPad *pad, const HidPad *fields) {
    uint8_t *wired = pad->wiring.controls;
    bool lacks_ninth = fields->switches[7].size && !fields->switches[8].size;
    memset(wired, NO, sizeof pad->wiring.controls);
    for (int index = 0; index <= HID_START; index++) {
        uint8_t at =
            index >= HID_SELECT ? NAMED[index - HID_SELECT] : wiring_index(index, lacks_ninth);
        if (at != NO && wired[at] == NO)
            wired[at] = pad->controls[index];
    }
    wiring_complete(&pad->wiring);
}

void generic_pad_start(GenericPad *pad, const HidPad *fields, const PadMapping *mapping) {
    *pad = (GenericPad){.guessed = !mapping};
    if (mapping) {
        pad->mapping = *mapping;
        adopt(&pad->mapping, fields);
    } else {
        guess(&pad->mapping, fields);
    }
    add_directions(&pad->mapping, fields);
    name_switches(pad, fields);
    describe_wiring(pad, fields);
}

static bool read_fields(GenericPad *pad, const HidPad *fields, const uint8_t *report, size_t size) {
    bool known = false;
    int64_t value;
    for (int index = 0; index < HID_SWITCH_COUNT; index++)
        if (hid_read(&fields->switches[index], report, size, &value)) {
            pad->switches = (pad->switches & ~(1ULL << index)) | (uint64_t)(value != 0) << index;
            known = true;
        }
    for (int index = 0; index < HID_AXIS_COUNT; index++)
        if (hid_read(&fields->axes[index], report, size, &value)) {
            pad->axes[index] =
                gamepad_axis(value, fields->axes[index].low, fields->axes[index].high);
            known = true;
        }
    if (hid_read(&fields->hat, report, size, &value)) {
        bool four_ways = (int64_t)fields->hat.high - fields->hat.low == 3;
        pad->hat = gamepad_hat((value - fields->hat.low) * (four_ways ? 2 : 1));
        known = true;
    }
    return known;
}

static uint32_t directions(const GenericPad *pad) {
    uint32_t ways = pad->hat;
    for (int index = HID_DPAD_UP; index < HID_SWITCH_COUNT; index++)
        if (pad->switches >> index & 1)
            ways |= control_bit(NAMED[index - HID_SELECT]);
    return ways;
}

static Fixed value_of(const GenericPad *pad, PadInput input) {
    switch (input.kind) {
    case PAD_INPUT_BUTTON:
        return pad->switches >> input.index & 1 ? FIXED_ONE : 0;
    case PAD_INPUT_HAT:
        return directions(pad) & input.index ? FIXED_ONE : 0;
    case PAD_INPUT_BELOW:
        return int_max(-pad->axes[input.index], 0);
    case PAD_INPUT_ABOVE:
        return int_max(pad->axes[input.index], 0);
    case PAD_INPUT_RISING:
        return (FIXED_ONE + pad->axes[input.index]) / 2;
    case PAD_INPUT_FALLING:
        return (FIXED_ONE - pad->axes[input.index]) / 2;
    default:
        return 0;
    }
}

bool generic_pad_decode(GenericPad *pad, const HidPad *fields, const uint8_t *report, size_t size,
                        PadReading *reading) {
    if (!read_fields(pad, fields, report, size))
        return false;
    reading->buttons = 0;
    memset(reading->axes, 0, sizeof reading->axes);
    for (int index = 0; index < HID_SWITCH_COUNT; index++)
        if (pad->switches >> index & 1 && pad->controls[index] != NO)
            reading->buttons |= control_bit(pad->controls[index]);
    for (int target = 0; target < PAD_TARGET_COUNT; target++) {
        PadInput input = pad->mapping.inputs[target];
        Fixed value = value_of(pad, input);
        /* A mapping may be for another pad of the same model, where this axis is a stick. So a
         * whole axis acts as a trigger or a button only once it has been seen released. */
        if (value < AT_REST)
            pad->released |= control_bit(target);
        if (input.kind >= PAD_INPUT_RISING && !(pad->released & control_bit(target)))
            value = 0;
        int way = target - GAMEPAD_STICK_LEFT;
        if (way >= 0)
            reading->axes[way / 2] += way % 2 ? value : -value;
        else if (target == GAMEPAD_LEFT_TRIGGER || target == GAMEPAD_RIGHT_TRIGGER)
            reading->triggers[target - GAMEPAD_LEFT_TRIGGER] = value;
        else if (input.kind != PAD_INPUT_BUTTON && value > FIXED_ONE * 3 / 5)
            reading->buttons |= control_bit(target);
    }
    return true;
}
