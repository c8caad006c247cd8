/* The keyboard controller, and the firmware's driver for it. */
#include "tests/firmware/fake/inside.h"

enum { PORT_DATA = 0x60, BYTE_WAITS = 0x01, BUSY = 0x02, UNLOCKED = 0x10 };
enum { READ_CONFIG = 0x20, WRITE_CONFIG = 0x60, KEYBOARD_OFF = 0xAD, KEYBOARD_ON = 0xAE };
enum { CONFIG_OFF = 0x10, CONFIG_TRANSLATE = 0x40, ECHO = 0xEE, QUEUE_BYTES = 64 };

enum { MOUSE_ON = 0xA8, TO_MOUSE = 0xD4, CONFIG_MOUSE_OFF = 0x20, ACKNOWLEDGED = 0xFA };
enum { MOUSE_ENABLE = 0xF4, MOUSE_DISABLE = 0xF5, MOUSE_DEFAULTS = 0xF6 };

static EFI_HANDLE handle, mouse_handle;
static uint8_t config, firmware_config;
static uint8_t last_command;
static bool mouse_is_on;
static int32_t uses;
static uint16_t queue[QUEUE_BYTES]; /* Status bits, and then the byte. */
static uint32_t written, taken;

void chip_push(uint8_t byte, uint8_t status) {
    if (written - taken < QUEUE_BYTES)
        queue[written++ % QUEUE_BYTES] = (uint16_t)(status << 8 | byte);
}

void chip_key(const KeyCodes *codes, bool down) {
    if (config & CONFIG_OFF)
        return;
    if (codes->extended)
        chip_push(0xE0, 0);
    if (pc.chip == CHIP_TOUCHPAD)
        chip_push(0x01, CHIP_FROM_MOUSE);
    if (!down && !(config & CONFIG_TRANSLATE))
        chip_push(0xF0, 0);
    chip_push(config & CONFIG_TRANSLATE ? codes->set_1 | (down ? 0 : 0x80) : codes->set_2, 0);
}

int32_t chip_uses(void) {
    return uses;
}

bool chip_mouse_is_on(void) {
    return mouse_is_on;
}

static void tell_mouse(uint8_t value) {
    require(value >= MOUSE_ENABLE && value <= MOUSE_DEFAULTS, "mouse command %02x", value);
    require(!mouse_handle || !handle_driver(mouse_handle),
            "the mouse was used while it is the firmware's");
    if (pc.chip == CHIP_ONE_PORT) {
        require(value != MOUSE_DISABLE, "a command for the mouse switched the keyboard off");
        chip_push(ACKNOWLEDGED, 0);
    } else if (pc.has_ps2_mouse && !(config & CONFIG_MOUSE_OFF)) {
        mouse_is_on = value == MOUSE_ENABLE;
        chip_push(ACKNOWLEDGED, CHIP_FROM_MOUSE);
    }
}

static void require_taken(void) {
    require(handle && !handle_driver(handle), "the i8042 was used while it is not the program's");
}

uint8_t chip_read(uint16_t port) {
    uses++;
    if (port == PORT_DATA || !handle)
        require_taken();
    if (pc.chip == CHIP_ABSENT)
        return 0xFF;
    if (port == PORT_DATA)
        return taken == written ? 0 : (uint8_t)queue[taken++ % QUEUE_BYTES];
    return UNLOCKED | (pc.chip == CHIP_BUSY ? BUSY : 0) |
           (taken == written ? 0 : BYTE_WAITS | queue[taken % QUEUE_BYTES] >> 8);
}

void chip_write(uint16_t port, uint8_t value) {
    /* These two have no answer that the firmware's driver could take for a key. */
    if (!handle || port == PORT_DATA || (value != KEYBOARD_OFF && value != KEYBOARD_ON))
        require_taken();
    require(pc.chip != CHIP_BUSY && pc.chip != CHIP_ABSENT, "a write to a busy i8042");
    uses++;
    if (port == PORT_DATA && last_command == WRITE_CONFIG)
        config = value;
    else if (port == PORT_DATA && last_command == TO_MOUSE)
        tell_mouse(value);
    else if (port != PORT_DATA && value == MOUSE_ON)
        config &= ~CONFIG_MOUSE_OFF;
    else if (port == PORT_DATA && value == ECHO && pc.chip != CHIP_NO_ECHO)
        chip_push(ECHO, 0);
    else if (port != PORT_DATA && value == READ_CONFIG)
        chip_push(config, 0);
    else if (port != PORT_DATA && (value == KEYBOARD_OFF || value == KEYBOARD_ON))
        config = value == KEYBOARD_OFF ? config | CONFIG_OFF : config & ~CONFIG_OFF;
    else
        require(port == PORT_DATA ? value == ECHO : value == WRITE_CONFIG || value == TO_MOUSE,
                "i8042 command %02x, which can upset a laptop's controller", value);
    last_command = port == PORT_DATA ? 0 : value;
}

static void EFIAPI touch_the_pad(EFI_EVENT event, void *context) {
    (void)event, (void)context;
    if (handle_driver(handle))
        return;
    chip_push(0x09, CHIP_FROM_MOUSE);
    chip_push(0x01, CHIP_FROM_MOUSE);
    chip_push(0x10, CHIP_FROM_MOUSE);
}

static bool driver_start(EFI_HANDLE device) {
    taken = written;
    keyboard_set_driven(device, true, pc.keyboard == KEYBOARD_PS2);
    return true;
}

/* edk2's driver reads the port until it falls silent, which a repeating key never lets it. */
static bool driver_stop(EFI_HANDLE device) {
    require(config & CONFIG_OFF, "the PS/2 driver was stopped while the keyboard could send");
    keyboard_set_driven(device, false, pc.keyboard == KEYBOARD_PS2);
    return true;
}

static bool mouse_driver_start(EFI_HANDLE device) {
    static EFI_SIMPLE_POINTER_PROTOCOL pointer;
    protocol_add(device, GUID(EFI_SIMPLE_POINTER_PROTOCOL_GUID), &pointer);
    return true;
}

static bool mouse_driver_stop(EFI_HANDLE device) {
    protocol_remove(device, GUID(EFI_SIMPLE_POINTER_PROTOCOL_GUID));
    return true;
}

static void add_mouse(void) {
    static const uint8_t PATH[] = {2, 1, 12, 0, 0xD0, 0x41, 0x13, 0x0F,
                                   0, 0, 0,  0, 0x7F, 0xFF, 4,    0};
    static Driver driver = {
        .needs = {0x215FDD19}, .start = mouse_driver_start, .stop = mouse_driver_stop};
    driver_add(&driver);
    mouse_handle = protocol_add(NULL, &driver.needs, &driver);
    protocol_add(mouse_handle, GUID(EFI_DEVICE_PATH_PROTOCOL_GUID), (void *)PATH);
    handle_connect(mouse_handle);
}

void chip_start(void) {
    /* A PCI node of six bytes comes first, so that the ACPI node is not aligned. */
    static const uint8_t PATH[] = {1,    1, 6, 0, 0, 0x1F, 2, 1,    12,   0, 0xD0,
                                   0x41, 3, 3, 0, 0, 0,    0, 0x7F, 0xFF, 4, 0};
    static Driver driver = {.needs = {0x215FDD18}, .start = driver_start, .stop = driver_stop};
    if (pc.keyboard != KEYBOARD_PS2 && !pc.has_ps2)
        return;
    config = firmware_config = pc.chip == CHIP_NOT_TRANSLATING ? 0x27 : 0x67;
    driver_add(&driver);
    handle = protocol_add(NULL, &driver.needs, &driver);
    protocol_add(handle, GUID(EFI_DEVICE_PATH_PROTOCOL_GUID), (void *)PATH);
    handle_connect(handle);
    if (pc.has_ps2_mouse)
        add_mouse();
    if (pc.chip == CHIP_TOUCHPAD)
        event_add(TPL_NOTIFY, touch_the_pad, MS(10));
}

void chip_audit(void) {
    require(config == firmware_config, "left behind: another i8042 configuration");
    require(!mouse_is_on && (!mouse_handle || handle_driver(mouse_handle)),
            "left behind: the PS/2 mouse");
}
