#include "drivers/input/i8042.h"

#include "uefi/cpu.h"

enum { PORT_DATA = 0x60, PORT_STATUS = 0x64, PORT_COMMAND = 0x64 };
enum {
    STATUS_BYTE_WAITS = 0x01,
    STATUS_BUSY = 0x02,
    STATUS_FROM_MOUSE = 0x20,
    STATUS_GARBLED = 0xc0,
    STATUS_NO_CHIP = 0xff,
};
enum {
    COMMAND_READ_CONFIG = 0x20,
    COMMAND_WRITE_CONFIG = 0x60,
    COMMAND_KEYBOARD_OFF = 0xad,
    COMMAND_KEYBOARD_ON = 0xae,
};
enum { CONFIG_KEYBOARD_INTERRUPT = 0x01, CONFIG_KEYBOARD_OFF = 0x10, CONFIG_TRANSLATE = 0x40 };
enum {
    WAIT_PAUSE_US = 50,
    WAIT_PAUSES = 200,
    BYTES_PER_COLLECTION = 64,
    COLLECT_PERIOD_100NS = 40000,
    ECHO_RETRY_STEPS = 15,
    FAULTY_STEPS_LIMIT = 30,
    MAX_CONSOLES = 128,
    MAX_PATH_NODES = 32,
};

static bool is_ps2_keyboard(EFI_HANDLE handle) {
    EFI_DEVICE_PATH *node = uefi_protocol(handle, (EFI_GUID)EFI_DEVICE_PATH_PROTOCOL_GUID);
    for (int count = 0; node && count < MAX_PATH_NODES && !IsDevicePathEndType(node); count++) {
        size_t length = DevicePathNodeLength(node);
        if (length < sizeof *node)
            return false;
        if (DevicePathType(node) == ACPI_DEVICE_PATH && length >= sizeof(ACPI_HID_DEVICE_PATH) &&
            (node->SubType == ACPI_DP || node->SubType == EXPANDED_ACPI_DP)) {
            uint32_t id;
            __builtin_memcpy(&id, node + 1, sizeof id); /* Nodes are not aligned. */
            if (id == EISA_PNP_ID(0x0303) || id == EISA_PNP_ID(0x030b))
                return true;
        }
        node = NextDevicePathNode(node);
    }
    return false;
}

void i8042_find(I8042 *chip, Sources *sources) {
    if (chip->handle_count)
        return;
    EFI_HANDLE consoles[MAX_CONSOLES];
    int count = uefi_handles((EFI_GUID)EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID, consoles, MAX_CONSOLES);
    for (int index = 0; index < count && chip->handle_count < I8042_MAX_HANDLES; index++)
        if (is_ps2_keyboard(consoles[index]))
            chip->handles[chip->handle_count++] = consoles[index];
    if (chip->handle_count)
        sources_add(sources, &chip->source, DEVICE_KEYBOARD, "PS/2");
}

/* Moves the waiting keyboard bytes to the ring. A touchpad's share the port and are dropped. */
static void EFIAPI collect(EFI_EVENT timer, void *context) {
    (void)timer;
    I8042 *chip = context;
    for (int count = 0; count < BYTES_PER_COLLECTION; count++) {
        uint8_t status = port_read(PORT_STATUS);
        if (!(status & STATUS_BYTE_WAITS) || chip->written - chip->read == I8042_RING_SIZE)
            return;
        uint8_t byte = port_read(PORT_DATA);
        if (status == STATUS_NO_CHIP || !(status & STATUS_FROM_MOUSE)) {
            chip->ring[chip->written % I8042_RING_SIZE] = (uint16_t)(status << 8 | byte);
            chip->written++;
        }
    }
}

static bool send(uint16_t port, uint8_t byte) {
    for (int pauses = 0; pauses < WAIT_PAUSES; pauses++) {
        if (!(port_read(PORT_STATUS) & STATUS_BUSY)) {
            port_write(port, byte);
            return true;
        }
        BS->Stall(WAIT_PAUSE_US);
    }
    return false;
}

static bool receive(uint8_t *byte) {
    for (int pauses = 0; pauses < WAIT_PAUSES; pauses++) {
        uint8_t status = port_read(PORT_STATUS);
        if (status & STATUS_BYTE_WAITS) {
            *byte = port_read(PORT_DATA);
            if (!(status & STATUS_FROM_MOUSE))
                return true;
        }
        BS->Stall(WAIT_PAUSE_US);
    }
    return false;
}

static bool write_config(uint8_t config) {
    return send(PORT_COMMAND, COMMAND_WRITE_CONFIG) && send(PORT_DATA, config);
}

static bool disconnect_firmware(const I8042 *chip) {
    for (int32_t index = 0; index < chip->handle_count; index++)
        if (EFI_ERROR(BS->DisconnectController(chip->handles[index], NULL, NULL)))
            return false;
    return true;
}

/* The keyboard is held off meanwhile, and keeps what is typed. Otherwise edk2's driver would not
 * stop for as long as a key repeats, and a key could be mistaken for the configuration byte. */
static bool disconnect_and_read_config(I8042 *chip, uint8_t *config) {
    if (!send(PORT_COMMAND, COMMAND_KEYBOARD_OFF))
        return false;
    bool answered = disconnect_firmware(chip);
    if (answered) {
        collect(NULL, chip);
        answered = send(PORT_COMMAND, COMMAND_READ_CONFIG) && receive(config);
    }
    *config &= ~CONFIG_KEYBOARD_OFF;
    return send(PORT_COMMAND, COMMAND_KEYBOARD_ON) && answered;
}

static void give_back(I8042 *chip, Sources *sources, InputRoute route) {
    if (chip->timer)
        BS->CloseEvent(chip->timer);
    chip->timer = NULL;
    if (chip->config_changed)
        write_config(chip->firmware_config); /* The firmware's driver sets it again too. */
    chip->config_changed = false;
    for (int32_t index = 0; index < chip->handle_count; index++)
        uefi_connect(chip->handles[index]);
    sources_route(sources, &chip->source, route);
}

/* On laptops an embedded controller imitates the chip and a reset can upset it, so there is none.
 */
static bool take(I8042 *chip, const Step *step) {
    chip->written = chip->read = 0;
    chip->proving_steps = chip->faulty_steps = 0;
    chip->taken_us = step->now_us;
    if (!disconnect_and_read_config(chip, &chip->firmware_config))
        return false;
    scan_codes_start(&chip->codes, !(chip->firmware_config & CONFIG_TRANSLATE), step->now_us);
    /* An interrupt handler of the firmware's would steal bytes. */
    chip->config_changed = chip->firmware_config & CONFIG_KEYBOARD_INTERRUPT;
    if (chip->config_changed && !write_config(chip->firmware_config & ~CONFIG_KEYBOARD_INTERRUPT))
        return false;
    if (EFI_ERROR(BS->CreateEvent(EVT_TIMER | EVT_NOTIFY_SIGNAL, TPL_CALLBACK, collect, chip,
                                  &chip->timer))) {
        chip->timer = NULL;
        return false;
    }
    return !EFI_ERROR(BS->SetTimer(chip->timer, TimerPeriodic, COLLECT_PERIOD_100NS));
}

/* Returns whether the keyboard gave a sign of life. */
static bool read_keys(I8042 *chip, const Step *step) {
    EFI_TPL level = BS->RaiseTPL(TPL_CALLBACK);
    collect(NULL, chip);
    BS->RestoreTPL(level);

    DeviceState *controls = &chip->source.controls;
    uint32_t end = chip->written;
    bool alive = false, faulty = end - chip->read >= BYTES_PER_COLLECTION;
    for (; chip->read != end; chip->read++) {
        uint16_t entry = chip->ring[chip->read % I8042_RING_SIZE];
        uint8_t byte = (uint8_t)entry;
        if (entry >> 8 & STATUS_GARBLED) {
            faulty = true;
            scan_codes_lost(&chip->codes, controls);
        } else {
            alive |= scan_codes_add(&chip->codes, byte, step->now_us, controls) ||
                     byte == SCAN_CODE_ECHO;
        }
    }
    scan_codes_end_step(&chip->codes, step->now_us, controls);
    if (faulty)
        chip->faulty_steps++;
    else if (alive)
        chip->faulty_steps = 0;
    return alive && !faulty;
}

static void prove(I8042 *chip, Sources *sources, const Step *step) {
    if (!sources_prove(sources, &chip->source, &chip->taken_us, step))
        give_back(chip, sources, ROUTE_SILENT);
    else if (chip->proving_steps < TICKS_PER_SECOND &&
             chip->proving_steps++ % ECHO_RETRY_STEPS == 0 && !send(PORT_DATA, SCAN_CODE_ECHO))
        give_back(chip, sources, ROUTE_FAILING);
}

void i8042_poll(I8042 *chip, Sources *sources, const Step *step) {
    if (!chip->handle_count)
        return;
    Source *source = &chip->source;
    if (chip->method != step->method && !source_is_direct(source))
        sources_route(sources, source, ROUTE_FIRMWARE); /* A new method is a new chance. */
    if (chip->method != step->method)
        chip->proving_steps = 0;
    chip->method = step->method;

    if (source->route == ROUTE_FIRMWARE && step->method != INPUT_FIRMWARE && !step->leaving) {
        if (port_read(PORT_STATUS) == STATUS_NO_CHIP)
            sources_route(sources, source, ROUTE_REFUSED);
        else if (take(chip, step))
            sources_route(sources, source, ROUTE_PROVING);
        else
            give_back(chip, sources, ROUTE_REFUSED);
    }
    if (!source_is_direct(source))
        return;

    if (read_keys(chip, step))
        sources_route(sources, source, ROUTE_DIRECT);
    if (chip->faulty_steps > FAULTY_STEPS_LIMIT)
        give_back(chip, sources, ROUTE_FAILING);
    else if (source_is_wanted_back(source, &chip->waited_steps, step))
        give_back(chip, sources, ROUTE_FIRMWARE);
    else if (source->route != ROUTE_DIRECT)
        prove(chip, sources, step);
}

KeySet i8042_leftovers(const I8042 *chip) {
    KeySet keys = {0};
    if (source_is_direct(&chip->source)) {
        keys_add(&keys, chip->codes.leftover.waiting);
        keys_add(&keys, chip->codes.leftover.ghost);
        keys_remove(&keys, KEY_NONE);
    }
    return keys;
}

void i8042_stop(I8042 *chip, Sources *sources) {
    if (chip->handle_count && source_is_direct(&chip->source))
        give_back(chip, sources, ROUTE_FIRMWARE);
}
