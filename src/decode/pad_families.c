#include "decode/pad_families.h"

#include "engine/base/memory.h"

/* Eight buttons in one byte of a report, from its lowest bit. NO marks a bit with another use. */
enum { NO = NO_CONTROL };
typedef struct ButtonByte {
    uint8_t at;
    uint8_t controls[8];
} ButtonByte;

typedef enum Sticks {
    BYTES_Y_DOWN,
    WORDS_Y_DOWN,
    SIGNED_WORDS_Y_UP,
    TWELVE_BITS_Y_UP,
} Sticks;

/* A family's report. Positions count bytes, and 0 stands for none. */
typedef struct Format {
    uint8_t type, size; /* The report's first byte, and its least size. */
    uint8_t sticks_at;
    uint8_t hat_at, hat_up;
    uint8_t triggers_at;
    uint16_t trigger_travel; /* Above 255, each trigger is a word. */
    Sticks sticks;
    ButtonByte buttons[4];
} Format;

#define FACE_BUTTONS GAMEPAD_SOUTH, GAMEPAD_EAST, GAMEPAD_WEST, GAMEPAD_NORTH
#define DPAD_BUTTONS GAMEPAD_UP, GAMEPAD_DOWN, GAMEPAD_LEFT, GAMEPAD_RIGHT
#define SHOULDERS GAMEPAD_LEFT_SHOULDER, GAMEPAD_RIGHT_SHOULDER
#define CLICKS GAMEPAD_LEFT_CLICK, GAMEPAD_RIGHT_CLICK
// clang-format off
#define SONY_BUTTONS(at) {                                                                  \
    {(at), {NO, NO, NO, NO, GAMEPAD_WEST, GAMEPAD_SOUTH, GAMEPAD_EAST, GAMEPAD_NORTH}},     \
    {(at) + 1, {SHOULDERS, NO, NO, GAMEPAD_SELECT, GAMEPAD_START, CLICKS}},                 \
    {(at) + 2, {GAMEPAD_GUIDE, NO, NO, NO, NO, NO, NO, NO}}}

static const Format FORMATS[FAMILY_COUNT] = {
    [FAMILY_XBOX_360] = {
        .type = 0x00, .size = 14, .sticks_at = 6, .sticks = SIGNED_WORDS_Y_UP,
        .triggers_at = 4, .trigger_travel = 255,
        .buttons = {{2, {DPAD_BUTTONS, GAMEPAD_START, GAMEPAD_SELECT, CLICKS}},
                    {3, {SHOULDERS, GAMEPAD_GUIDE, NO, FACE_BUTTONS}}}},
    [FAMILY_XBOX_ONE] = {
        .type = 0x20, .size = 18, .sticks_at = 10, .sticks = SIGNED_WORDS_Y_UP,
        .triggers_at = 6, .trigger_travel = 1023,
        .buttons = {{4, {NO, NO, GAMEPAD_START, GAMEPAD_SELECT, FACE_BUTTONS}},
                    {5, {DPAD_BUTTONS, SHOULDERS, CLICKS}}}},
    [FAMILY_DUALSHOCK_3] = {
        .type = 0x01, .size = 20, .sticks_at = 6, .triggers_at = 18, .trigger_travel = 255,
        .buttons = {{2, {GAMEPAD_SELECT, CLICKS, GAMEPAD_START,
                         GAMEPAD_UP, GAMEPAD_RIGHT, GAMEPAD_DOWN, GAMEPAD_LEFT}},
                    {3, {GAMEPAD_LEFT_TRIGGER, GAMEPAD_RIGHT_TRIGGER, SHOULDERS,
                         GAMEPAD_NORTH, GAMEPAD_EAST, GAMEPAD_SOUTH, GAMEPAD_WEST}},
                    {4, {GAMEPAD_GUIDE, NO, NO, NO, NO, NO, NO, NO}}}},
    [FAMILY_DUALSHOCK_4] = {
        .type = 0x01, .size = 10, .sticks_at = 1, .hat_at = 5,
        .triggers_at = 8, .trigger_travel = 255, .buttons = SONY_BUTTONS(5)},
    [FAMILY_DUALSENSE] = {
        .type = 0x01, .size = 11, .sticks_at = 1, .hat_at = 8,
        .triggers_at = 5, .trigger_travel = 255, .buttons = SONY_BUTTONS(8)},
    [FAMILY_SWITCH_PRO] = {
        .type = 0x30, .size = 12, .sticks_at = 6, .sticks = TWELVE_BITS_Y_UP,
        .buttons = {{3, {GAMEPAD_WEST, GAMEPAD_NORTH, GAMEPAD_SOUTH, GAMEPAD_EAST,
                         NO, NO, GAMEPAD_RIGHT_SHOULDER, GAMEPAD_RIGHT_TRIGGER}},
                    {4, {GAMEPAD_SELECT, GAMEPAD_START, GAMEPAD_RIGHT_CLICK, GAMEPAD_LEFT_CLICK,
                         GAMEPAD_GUIDE, NO, NO, NO}},
                    {5, {GAMEPAD_DOWN, GAMEPAD_UP, GAMEPAD_RIGHT, GAMEPAD_LEFT,
                         NO, NO, GAMEPAD_LEFT_SHOULDER, GAMEPAD_LEFT_TRIGGER}}}},
    [FAMILY_STEAM_DECK] = {
        .type = 0x01, .size = 56, .sticks_at = 48, .sticks = SIGNED_WORDS_Y_UP,
        .triggers_at = 44, .trigger_travel = INT16_MAX,
        .buttons = {{8, {NO, NO, GAMEPAD_RIGHT_SHOULDER, GAMEPAD_LEFT_SHOULDER,
                         GAMEPAD_NORTH, GAMEPAD_EAST, GAMEPAD_WEST, GAMEPAD_SOUTH}},
                    {9, {GAMEPAD_UP, GAMEPAD_RIGHT, GAMEPAD_LEFT, GAMEPAD_DOWN,
                         GAMEPAD_SELECT, GAMEPAD_GUIDE, GAMEPAD_START, NO}},
                    {10, {NO, NO, NO, NO, NO, NO, GAMEPAD_LEFT_CLICK, NO}},
                    {11, {NO, NO, GAMEPAD_RIGHT_CLICK, NO, NO, NO, NO, NO}}}},
    [FAMILY_ROG_ALLY_X] = {
        .type = 0x0b, .size = 16, .sticks_at = 1, .sticks = WORDS_Y_DOWN, .hat_at = 15, .hat_up = 1,
        .triggers_at = 9, .trigger_travel = 1023,
        .buttons = {{13, {FACE_BUTTONS, SHOULDERS, GAMEPAD_SELECT, GAMEPAD_START}},
                    {14, {CLICKS, GAMEPAD_GUIDE, NO, NO, NO, NO, NO}}}},
};
// clang-format on

enum { XBOX_ONE_HELLO = 0x02, XBOX_ONE_GUIDE = 0x07, XBOX_ONE_WANTS_ANSWER = 0x30 };
enum { RECEIVER_LINK_NEWS = 0x08, RECEIVER_HAS_PAD = 0x80, RECEIVER_HEADER_BYTES = 4 };
enum { SWITCH_ANSWER = 0x81, SWITCH_CENTRE = 2048, SWITCH_TRAVEL = 1400 };
enum { DECK_INPUT = 0x09, DONGLE_STATE_AT = 31, DONGLE_EMPTY = 0x04, SONY_DONGLE = 0x054c0ba0 };
enum { MAX_GREETINGS = 4 };

static uint16_t word_at(const uint8_t *bytes, size_t index) {
    return (uint16_t)(bytes[2 * index] | bytes[2 * index + 1] << 8);
}

static Fixed read_axis(Sticks sticks, const uint8_t *bytes, size_t axis) {
    int32_t downwards = axis % 2 ? -1 : 1;
    if (sticks == BYTES_Y_DOWN)
        return gamepad_axis(bytes[axis], 0, UINT8_MAX);
    if (sticks == WORDS_Y_DOWN)
        return gamepad_axis(word_at(bytes, axis), 0, UINT16_MAX);
    if (sticks == SIGNED_WORDS_Y_UP)
        return downwards * gamepad_axis((int16_t)word_at(bytes, axis), -INT16_MAX, INT16_MAX);
    int32_t value = word_at(&bytes[axis * 3 / 2], 0) >> axis % 2 * 4 & 0xfff;
    if (value == 0) /* The pads of this family that lack a stick. */
        return 0;
    return downwards * gamepad_axis(value - SWITCH_CENTRE, -SWITCH_TRAVEL, SWITCH_TRAVEL);
}

static void set_control(PadReading *reading, int control, bool down) {
    reading->buttons = (reading->buttons & ~control_bit(control)) | (uint32_t)down << control;
}

static bool decode_format(const Format *format, const uint8_t *report, size_t size,
                          PadReading *reading) {
    if (size < format->size || report[0] != format->type)
        return false;
    if (format->hat_at)
        reading->buttons = gamepad_hat((report[format->hat_at] & 0x0f) - format->hat_up);
    for (int index = 0; index < COUNT_OF(format->buttons) && format->buttons[index].at; index++) {
        const ButtonByte *byte = &format->buttons[index];
        for (int bit = 0; bit < 8; bit++)
            if (byte->controls[bit] != NO)
                set_control(reading, byte->controls[bit], report[byte->at] >> bit & 1);
    }
    const uint8_t *triggers = &report[format->triggers_at];
    for (int side = 0; side < 2 && format->triggers_at; side++) {
        int32_t pull = format->trigger_travel > 255 ? word_at(triggers, side) : triggers[side];
        reading->triggers[side] = device_state_share(pull, 0, format->trigger_travel);
        if (pull) /* The DualShock 3 has a bit for each as well, which would mean a full pull. */
            set_control(reading, GAMEPAD_LEFT_TRIGGER + side, false);
    }
    for (int axis = 0; axis < COUNT_OF(reading->axes); axis++)
        reading->axes[axis] = read_axis(format->sticks, &report[format->sticks_at], axis);
    return true;
}

static bool decode_receiver(FamilyPad *pad, const uint8_t *report, size_t size,
                            PadReading *reading) {
    if (report[0] == RECEIVER_LINK_NEWS) {
        pad->linked = report[1] & RECEIVER_HAS_PAD;
        pad->lit = false;
        return false;
    }
    bool is_input = report[1] == 1 && size > RECEIVER_HEADER_BYTES &&
                    decode_format(&FORMATS[FAMILY_XBOX_360], report + RECEIVER_HEADER_BYTES,
                                  size - RECEIVER_HEADER_BYTES, reading);
    pad->linked |= is_input;
    return is_input;
}

static void greet_again(FamilyPad *pad) {
    if (pad->greetings < MAX_GREETINGS) {
        pad->greetings++;
        pad->greeting = 0;
    }
}

bool family_pad_decode(FamilyPad *pad, const uint8_t *report, size_t size, PadReading *reading) {
    if (size < 2)
        return false;
    if (pad->family == FAMILY_XBOX_360_WIRELESS)
        return decode_receiver(pad, report, size, reading);
    if (pad->family == FAMILY_XBOX_ONE && size >= 5 && report[0] == XBOX_ONE_GUIDE) {
        set_control(reading, GAMEPAD_GUIDE, report[4] & 0x03);
        pad->guide_unanswered = report[1] == XBOX_ONE_WANTS_ANSWER;
        pad->guide_sequence = report[2];
        return true;
    }
    if (pad->family == FAMILY_XBOX_ONE && report[0] == XBOX_ONE_HELLO)
        greet_again(pad);
    pad->answered |= report[0] == SWITCH_ANSWER;
    if (pad->family == FAMILY_STEAM_DECK && (size < 3 || report[2] != DECK_INPUT))
        return false;
    pad->linked = pad->model != SONY_DONGLE || size <= DONGLE_STATE_AT ||
                  !(report[DONGLE_STATE_AT] & DONGLE_EMPTY);
    if (!pad->linked || !decode_format(&FORMATS[pad->family], report, size, reading))
        return false;
    pad->greetings = 0;
    pad->reported = true;
    return true;
}

bool family_pad_is_present(const FamilyPad *pad) {
    return pad->linked || (pad->family != FAMILY_XBOX_360_WIRELESS && pad->model != SONY_DONGLE);
}

/* Saves name a DualShock 3's buttons by their numbers in its descriptor. */
Wiring family_pad_wiring(const FamilyPad *pad) {
    Wiring wiring;
    memset(&wiring, NO, sizeof wiring);
    const ButtonByte *bytes = FORMATS[FAMILY_DUALSHOCK_3].buttons;
    for (int button = 0; pad->family == FAMILY_DUALSHOCK_3 && button < 3 * 8; button++)
        wiring.controls[wiring_index(button, false)] = bytes[button / 8].controls[button % 8];
    wiring_complete(&wiring);
    return wiring;
}

typedef struct Greeting {
    uint32_t models[3]; /* Zeros for every pad. */
    uint8_t size, bytes[13];
} Greeting;

#define POWER_A_MODELS 0x24c6541a, 0x24c6542a, 0x24c6543a
static const Greeting XBOX_ONE_GREETINGS[] = {
    /* These wait for their description to be acknowledged. */
    {{0x0e6f0165, 0x0f0d0067}, 13, {0x01, 0x20, 0, 0x09, 0, 0x04, 0x20, 0x3a, 0, 0, 0, 0x80, 0}},
    {{0}, 5, {0x05, 0x20, 0, 0x01, 0x00}},                      /* Power on. */
    {{0x045e02ea, 0x045e0b00}, 5, {0x05, 0x20, 0, 0x0f, 0x06}}, /* Leave Bluetooth. */
    {{0}, 7, {0x0a, 0x20, 0, 0x03, 0x00, 0x01, 0x14}},          /* Light on. */
    {{0x0e6f02de, 0x0e6f0316}, 6, {0x06, 0xa0, 0, 0x00, 0x92, 0x02}},
    {{0}, 6, {0x06, 0x20, 0, 0x02, 0x01, 0x00}}, /* Authenticated. */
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

static size_t put(uint8_t *packet, const uint8_t *bytes, size_t size) {
    memcpy(packet, bytes, size);
    return size;
}

static size_t next_xbox_one_packet(FamilyPad *pad, uint8_t *packet) {
    enum { SEQUENCE_AT = 2 };
    if (pad->guide_unanswered) { /* Or the pad repeats itself for ever. */
        const uint8_t answer[13] = {0x01, 0x20, pad->guide_sequence, 0x09, 0, XBOX_ONE_GUIDE,
                                    0x20, 0x02};
        pad->guide_unanswered = false;
        return put(packet, answer, sizeof answer);
    }
    while (pad->greeting < COUNT_OF(XBOX_ONE_GREETINGS)) {
        const Greeting *greeting = &XBOX_ONE_GREETINGS[pad->greeting++];
        if (greets(greeting, pad->model)) {
            put(packet, greeting->bytes, greeting->size);
            packet[SEQUENCE_AT] = pad->sequence++;
            return greeting->size;
        }
    }
    return 0;
}

static size_t next_xbox_360_packet(FamilyPad *pad, int32_t place, uint8_t *packet) {
    enum { LIGHT_OF_PLAYER_1 = 0x06, RECEIVER_PACKET_BYTES = 12 };
    bool is_wired = pad->family == FAMILY_XBOX_360;
    if (!is_wired && !pad->greeting) { /* Asks whether a pad is linked already. */
        pad->greeting++;
        put(packet, (const uint8_t[]){0x08, 0x00, 0x0f, 0xc0}, 4);
        return RECEIVER_PACKET_BYTES;
    }
    if (pad->lit || place < 0)
        return 0;
    pad->lit = true;
    uint8_t light = (uint8_t)(LIGHT_OF_PLAYER_1 + place);
    if (is_wired)
        return put(packet, (const uint8_t[]){0x01, 0x03, light}, 3);
    put(packet, (const uint8_t[]){0x00, 0x00, 0x08, 0x40 | light}, 4);
    return RECEIVER_PACKET_BYTES;
}

static void put_switch_command(FamilyPad *pad, uint8_t command, uint8_t value, uint8_t *packet) {
    const uint8_t bytes[] = {
        0x01, pad->sequence++ & 0x0f, 0, 1, 0x40, 0x40, 0, 1, 0x40, 0x40, command, value};
    put(packet, bytes, sizeof bytes);
}

/* Each step waits for its answer, or for as long as one can take, since clones skip some. */
static size_t next_switch_packet(FamilyPad *pad, int32_t place, uint64_t now_us, uint8_t *packet) {
    enum { HANDSHAKE = 0x02, FASTER = 0x03, USB_ONLY = 0x04, SET_REPORT = 0x03, SET_LIGHTS = 0x30 };
    enum { PATIENCE_US = 100000, MAX_REMINDERS = 10 };
    static const uint8_t STEPS[] = {HANDSHAKE, FASTER, HANDSHAKE, USB_ONLY};
    bool started = pad->greeting > COUNT_OF(STEPS),
         overdue = now_us - pad->quiet_since_us >= PATIENCE_US;
    if (started && pad->reported) {
        pad->reported = false;
        pad->quiet_since_us = now_us;
        pad->greeting = COUNT_OF(STEPS) + 1;
        if (pad->lit || place < 0)
            return 0;
        pad->lit = true;
        put_switch_command(pad, SET_LIGHTS, (uint8_t)((2 << place) - 1), packet);
        return PAD_MAX_PACKET;
    }
    if (pad->greeting > COUNT_OF(STEPS) + MAX_REMINDERS) {
        greet_again(pad);
        return 0;
    }
    bool waits =
        pad->greeting > 0 && pad->greeting != COUNT_OF(STEPS) && (started || !pad->answered);
    if (waits && !overdue)
        return 0;
    if (pad->greeting == COUNT_OF(STEPS))
        put_switch_command(pad, SET_REPORT, FORMATS[FAMILY_SWITCH_PRO].type, packet);
    else
        put(packet, (const uint8_t[]){0x80, started ? USB_ONLY : STEPS[pad->greeting]}, 2);
    pad->greeting++;
    pad->answered = false;
    pad->quiet_since_us = now_us;
    return PAD_MAX_PACKET;
}

size_t family_pad_next_packet(FamilyPad *pad, int32_t place, uint64_t now_us,
                              uint8_t packet[PAD_MAX_PACKET]) {
    memset(packet, 0, PAD_MAX_PACKET);
    switch (pad->family) {
    case FAMILY_XBOX_360:
    case FAMILY_XBOX_360_WIRELESS:
        return next_xbox_360_packet(pad, place, packet);
    case FAMILY_XBOX_ONE:
        return next_xbox_one_packet(pad, packet);
    case FAMILY_SWITCH_PRO:
        return next_switch_packet(pad, place, now_us, packet);
    default:
        return 0;
    }
}
