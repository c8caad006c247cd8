#include "decode/gamepads.h"

#include "engine/base/memory.h"

#define BIT(control) (1U << (control))

enum {
    DEAD_ZONE = FIXED_RATIO(24, 100),
    STICK_PRESS = FIXED_ONE / 2,
    STICK_RELEASE = FIXED_RATIO(42, 100), /* Lower, so that a stick at the edge does not chatter. */
};

/* Eight buttons in one byte of a report, from its lowest bit. NO marks a bit with another use. */
enum { NO = 0xff };
typedef struct ButtonByte {
    uint8_t at;
    uint8_t controls[8];
} ButtonByte;

/* A family's fixed report. Positions count bytes, and 0 stands for none. */
typedef struct Family {
    uint8_t type, size; /* The report's first byte, and its least size. */
    uint8_t stick_at;
    bool wide_stick; /* Signed words with y upwards, in place of bytes with y downwards. */
    uint8_t hat_at;
    uint8_t trigger_at[2], trigger_threshold;
    ButtonByte buttons[3];
} Family;

#define FACE_BUTTONS GAMEPAD_SOUTH, GAMEPAD_EAST, GAMEPAD_WEST, GAMEPAD_NORTH
#define DPAD_BUTTONS GAMEPAD_UP, GAMEPAD_DOWN, GAMEPAD_LEFT, GAMEPAD_RIGHT
#define SHOULDERS GAMEPAD_LEFT_SHOULDER, GAMEPAD_RIGHT_SHOULDER
#define TRIGGERS GAMEPAD_LEFT_TRIGGER, GAMEPAD_RIGHT_TRIGGER
#define CLICKS GAMEPAD_LEFT_CLICK, GAMEPAD_RIGHT_CLICK
#define SONY_BUTTONS(at)                                                                           \
    {                                                                                              \
        {(at), {NO, NO, NO, NO, GAMEPAD_WEST, GAMEPAD_SOUTH, GAMEPAD_EAST, GAMEPAD_NORTH}},        \
            {(at) + 1, {SHOULDERS, NO, NO, GAMEPAD_SELECT, GAMEPAD_START, CLICKS}},                \
            {(at) + 2, {GAMEPAD_GUIDE, NO, NO, NO, NO, NO, NO, NO}},                               \
    }

// clang-format off
static const Family FAMILIES[] = {
    [USB_XBOX_360] = {
        .type = 0x00, .size = 14, .stick_at = 6, .wide_stick = true,
        .trigger_at = {4, 5}, .trigger_threshold = 64,
        .buttons = {{2, {DPAD_BUTTONS, GAMEPAD_START, GAMEPAD_SELECT, CLICKS}},
                    {3, {SHOULDERS, GAMEPAD_GUIDE, NO, FACE_BUTTONS}}}},
    [USB_XBOX_ONE] = {
        .type = 0x20, .size = 18, .stick_at = 10, .wide_stick = true,
        .trigger_at = {7, 9}, .trigger_threshold = 1, /* The high bytes of 10 bits. */
        .buttons = {{4, {NO, NO, GAMEPAD_START, GAMEPAD_SELECT, FACE_BUTTONS}},
                    {5, {DPAD_BUTTONS, SHOULDERS, CLICKS}}}},
    [USB_DUALSHOCK_4] = {
        .type = 0x01, .size = 10, .stick_at = 1, .hat_at = 5,
        .trigger_at = {8, 9}, .trigger_threshold = 64, .buttons = SONY_BUTTONS(5)},
    [USB_DUALSENSE] = {
        .type = 0x01, .size = 11, .stick_at = 1, .hat_at = 8,
        .trigger_at = {5, 6}, .trigger_threshold = 64, .buttons = SONY_BUTTONS(8)},
};
// clang-format on

enum { XBOX_ONE_HELLO = 0x02, XBOX_ONE_GUIDE = 0x07, XBOX_ONE_WANTS_ANSWER = 0x30 };
enum { XBOX_ONE_MAX_GREETINGS = 4 };

static void set_control(UsbDecoder *decoder, int control, bool down) {
    decoder->buttons = down ? decoder->buttons | BIT(control) : decoder->buttons & ~BIT(control);
}

/* Takes eighths of a turn clockwise from up. Anything else is the centre. */
static void set_hat(UsbDecoder *decoder, int64_t eighths) {
    bool pushed = eighths >= 0 && eighths < 8;
    set_control(decoder, GAMEPAD_UP, pushed && (eighths <= 1 || eighths == 7));
    set_control(decoder, GAMEPAD_RIGHT, eighths >= 1 && eighths <= 3);
    set_control(decoder, GAMEPAD_DOWN, eighths >= 3 && eighths <= 5);
    set_control(decoder, GAMEPAD_LEFT, eighths >= 5 && eighths <= 7);
}

static Fixed axis(int64_t value, int64_t low, int64_t high) {
    return 2 * device_state_share(value, low, high) - FIXED_ONE;
}

static Fixed word_axis(const uint8_t *bytes) {
    return axis((int16_t)(bytes[0] | bytes[1] << 8), -INT16_MAX, INT16_MAX);
}

static bool decode_family(UsbDecoder *decoder, const uint8_t *report, size_t size) {
    const Family *family = &FAMILIES[decoder->format];
    if (size < family->size || report[0] != family->type)
        return false;
    for (int index = 0; index < COUNT_OF(family->buttons) && family->buttons[index].at; index++) {
        const ButtonByte *byte = &family->buttons[index];
        for (int bit = 0; bit < 8; bit++)
            if (byte->controls[bit] != NO)
                set_control(decoder, byte->controls[bit], report[byte->at] >> bit & 1);
    }
    for (int side = 0; side < 2; side++)
        set_control(decoder, GAMEPAD_LEFT_TRIGGER + side,
                    report[family->trigger_at[side]] >= family->trigger_threshold);
    if (family->hat_at)
        set_hat(decoder, report[family->hat_at] & 0x0f);
    const uint8_t *stick = &report[family->stick_at];
    decoder->stick = family->wide_stick ? vec(word_axis(stick), -word_axis(stick + 2))
                                        : vec(axis(stick[0], 0, 255), axis(stick[1], 0, 255));
    decoder->greetings = 0;
    return true;
}

static bool decode_xbox_one(UsbDecoder *decoder, const uint8_t *report, size_t size) {
    if (size >= 5 && report[0] == XBOX_ONE_GUIDE) {
        set_control(decoder, GAMEPAD_GUIDE, report[4] & 0x03);
        decoder->guide_unanswered = report[1] == XBOX_ONE_WANTS_ANSWER;
        decoder->guide_sequence = report[2];
        return true;
    }
    if (size >= 1 && report[0] == XBOX_ONE_HELLO && decoder->greetings < XBOX_ONE_MAX_GREETINGS) {
        decoder->greetings++;
        decoder->greeting = 0;
    }
    return decode_family(decoder, report, size);
}

/* Button numbers have no fixed meaning. This is the commonest order, and a pad with eight buttons
 * has select and start in place of the triggers. */
static int control_of_switch(const HidLayout *layout, int index) {
    static const uint8_t numbered[] = {FACE_BUTTONS,  SHOULDERS, TRIGGERS,     GAMEPAD_SELECT,
                                       GAMEPAD_START, CLICKS,    GAMEPAD_GUIDE};
    static const uint8_t named[] = {GAMEPAD_UP,   GAMEPAD_DOWN,  GAMEPAD_RIGHT,
                                    GAMEPAD_LEFT, GAMEPAD_START, GAMEPAD_SELECT};
    _Static_assert(GAMEPAD_OTHER + HID_MAX_BUTTONS - COUNT_OF(numbered) == GAMEPAD_CONTROL_COUNT,
                   "a control for each button");
    if (index >= HID_MAX_BUTTONS)
        return named[index - HID_MAX_BUTTONS];
    if (index >= COUNT_OF(numbered))
        return GAMEPAD_OTHER + index - COUNT_OF(numbered);
    bool eight_buttons = layout->switches[7].size && !layout->switches[8].size;
    return numbered[eight_buttons && index >= 6 ? index + 2 : index];
}

static bool decode_described(UsbDecoder *decoder, const uint8_t *report, size_t size) {
    const HidLayout *layout = &decoder->layout;
    uint32_t reported = 0, down = 0;
    int64_t value;
    for (int index = 0; index < HID_SWITCH_COUNT; index++)
        if (hid_read(layout, &layout->switches[index], report, size, &value)) {
            uint32_t control = BIT(control_of_switch(layout, index));
            reported |= control;
            down |= value ? control : 0;
        }
    bool known = reported != 0;
    decoder->buttons &= ~reported;
    if (hid_read(layout, &layout->hat, report, size, &value)) {
        bool four_ways = (int64_t)layout->hat.high - layout->hat.low == 3;
        set_hat(decoder, (value - layout->hat.low) * (four_ways ? 2 : 1));
        known = true;
    }
    decoder->buttons |= down;
    if (hid_read(layout, &layout->x, report, size, &value)) {
        decoder->stick.x = axis(value, layout->x.low, layout->x.high);
        known = true;
    }
    if (hid_read(layout, &layout->y, report, size, &value)) {
        decoder->stick.y = axis(value, layout->y.low, layout->y.high);
        known = true;
    }
    return known;
}

/* Sets the two buttons of one axis, and returns the axis with its dead zone taken out. */
static Fixed apply_axis(UsbDecoder *decoder, Fixed value, bool *stuck, int negative_control) {
    *stuck &= int_abs(value) > DEAD_ZONE;
    if (*stuck)
        value = 0;
    for (int side = 0; side < 2; side++) {
        int control = negative_control + side;
        Fixed needed = decoder->buttons & BIT(control) ? STICK_RELEASE : STICK_PRESS;
        set_control(decoder, control, (side ? value : -value) >= needed);
    }
    Fixed beyond = int_max(int_abs(value) - DEAD_ZONE, 0);
    return int_sign(value) * fixed_div(beyond, FIXED_ONE - DEAD_ZONE);
}

static void publish(UsbDecoder *decoder, DeviceState *controls) {
    controls->stick.x =
        apply_axis(decoder, decoder->stick.x, &decoder->x_stuck, GAMEPAD_STICK_LEFT);
    controls->stick.y = apply_axis(decoder, decoder->stick.y, &decoder->y_stuck, GAMEPAD_STICK_UP);
    device_state_set_buttons(controls, decoder->buttons);
}

bool gamepad_decode(UsbDecoder *decoder, const uint8_t *report, size_t size,
                    DeviceState *controls) {
    bool known = decoder->format == USB_DESCRIBED  ? decode_described(decoder, report, size)
                 : decoder->format == USB_XBOX_ONE ? decode_xbox_one(decoder, report, size)
                                                   : decode_family(decoder, report, size);
    if (known)
        publish(decoder, controls);
    return known;
}

/* An axis that rests off centre, such as a pedal or one that is not wired, waits for the centre. */
void gamepad_rest(UsbDecoder *decoder, DeviceState *controls) {
    decoder->x_stuck = decoder->y_stuck = true;
    publish(decoder, controls);
}

typedef struct Greeting {
    uint32_t models[3]; /* Zeros for every pad. */
    uint8_t size, bytes[13];
} Greeting;

#define POWER_A_MODELS 0x24c6541a, 0x24c6542a, 0x24c6543a
static const Greeting XBOX_ONE_GREETINGS[] = {
    {{0}, 5, {0x05, 0x20, 0, 0x01, 0x00}},                      /* Power on. */
    {{0x045e02ea, 0x045e0b00}, 5, {0x05, 0x20, 0, 0x0f, 0x06}}, /* Leave Bluetooth. */
    {{0}, 7, {0x0a, 0x20, 0, 0x03, 0x00, 0x01, 0x14}},          /* Light on. */
    {{0}, 6, {0x06, 0x20, 0, 0x02, 0x01, 0x00}},                /* Authenticated. */
    /* These pads report nothing until a rumble has been started and stopped. */
    {{POWER_A_MODELS}, 13, {0x09, 0, 0, 0x09, 0, 0x0f, 0, 0, 0x1d, 0x1d, 0xff, 0, 0}},
    {{POWER_A_MODELS}, 13, {0x09, 0, 0, 0x09, 0, 0x0f}},
};

static bool greets(const Greeting *greeting, uint32_t model) {
    for (int index = 0; index < COUNT_OF(greeting->models); index++)
        if (greeting->models[index] && greeting->models[index] == model)
            return true;
    return !greeting->models[0];
}

static size_t next_xbox_one_packet(UsbDecoder *decoder, uint8_t *packet) {
    enum { SEQUENCE_AT = 2 };
    if (decoder->guide_unanswered) { /* Or the pad repeats itself for ever. */
        static const uint8_t answer[13] = {0x01, 0x20, 0, 0x09, 0x00, XBOX_ONE_GUIDE, 0x20, 0x02};
        memcpy(packet, answer, sizeof answer);
        packet[SEQUENCE_AT] = decoder->guide_sequence;
        decoder->guide_unanswered = false;
        return sizeof answer;
    }
    while (decoder->greeting < COUNT_OF(XBOX_ONE_GREETINGS)) {
        const Greeting *greeting = &XBOX_ONE_GREETINGS[decoder->greeting++];
        if (greets(greeting, decoder->model)) {
            memcpy(packet, greeting->bytes, greeting->size);
            packet[SEQUENCE_AT] = decoder->sequence++;
            return greeting->size;
        }
    }
    return 0;
}

size_t gamepad_next_packet(UsbDecoder *decoder, int32_t place, uint8_t packet[GAMEPAD_MAX_PACKET]) {
    if (decoder->format == USB_XBOX_ONE)
        return next_xbox_one_packet(decoder, packet);
    if (decoder->format != USB_XBOX_360 || decoder->greeting)
        return 0;
    decoder->greeting++;
    const uint8_t light[] = {0x01, 0x03, (uint8_t)(0x06 + place)};
    memcpy(packet, light, sizeof light);
    return sizeof light;
}
