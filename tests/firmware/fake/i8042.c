/* The keyboard controller, and the firmware's driver for it. */
#include "tests/firmware/fake/inside.h"

enum { PORT_DATA = 0x60, BYTE_WAITS = 0x01, BUSY = 0x02, UNLOCKED = 0x10, FROM_MOUSE = 0x20 };
enum { READ_CONFIG = 0x20, WRITE_CONFIG = 0x60, KEYBOARD_OFF = 0xAD, KEYBOARD_ON = 0xAE };
enum { CONFIG_OFF = 0x10, CONFIG_TRANSLATE = 0x40, ECHO = 0xEE, QUEUE_BYTES = 64 };

static EFI_HANDLE handle;
static uint8_t config, firmware_config;
static bool awaits_config;
static uint16_t queue[QUEUE_BYTES]; /* Status bits, and then the byte. */
static uint32_t written, taken;

static void push(uint8_t byte, uint8_t status) {
    if (written - taken < QUEUE_BYTES)
        queue[written++ % QUEUE_BYTES] = (uint16_t)(status << 8 | byte);
}

void chip_key(const KeyCodes *codes, bool down) {
    if (config & CONFIG_OFF)
        return;
    if (codes->extended)
        push(0xE0, 0);
    if (pc.chip == CHIP_TOUCHPAD)
        push(0x01, FROM_MOUSE);
    if (!down && !(config & CONFIG_TRANSLATE))
        push(0xF0, 0);
    push(config & CONFIG_TRANSLATE ? codes->set_1 | (down ? 0 : 0x80) : codes->set_2, 0);
}

static void require_taken(void) {
    require(handle && !handle_driver(handle), "the i8042 was used while it is not the program's");
}

uint8_t chip_read(uint16_t port) {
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
    if (port == PORT_DATA && awaits_config)
        config = value;
    else if (port == PORT_DATA && value == ECHO && pc.chip != CHIP_NO_ECHO)
        push(ECHO, 0);
    else if (port != PORT_DATA && value == READ_CONFIG)
        push(config, 0);
    else if (port != PORT_DATA && (value == KEYBOARD_OFF || value == KEYBOARD_ON))
        config = value == KEYBOARD_OFF ? config | CONFIG_OFF : config & ~CONFIG_OFF;
    else
        require(value == (port == PORT_DATA ? ECHO : WRITE_CONFIG),
                "i8042 command %02x, which can upset a laptop's controller", value);
    awaits_config = port != PORT_DATA && value == WRITE_CONFIG;
}

static void EFIAPI touch_the_pad(EFI_EVENT event, void *context) {
    (void)event, (void)context;
    if (handle_driver(handle))
        return;
    push(0x09, FROM_MOUSE);
    push(0x01, FROM_MOUSE);
    push(0x10, FROM_MOUSE);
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
    if (pc.chip == CHIP_TOUCHPAD)
        event_add(TPL_NOTIFY, touch_the_pad, MS(10));
}

void chip_audit(void) {
    require(config == firmware_config, "left behind: another i8042 configuration");
}
