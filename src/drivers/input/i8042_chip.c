#include "drivers/input/i8042_chip.h"

#include "uefi/cpu.h"

enum { PORT_DATA = 0x60, PORT_STATUS = 0x64, PORT_COMMAND = 0x64 };
enum {
    STATUS_BYTE_WAITS = 0x01,
    STATUS_BUSY = 0x02,
    STATUS_FROM_MOUSE = 0x20,
    STATUS_GARBLED = 0xc0,
    STATUS_NO_CHIP = 0xff,
};
enum { COMMAND_READ_CONFIG = 0x20, COMMAND_WRITE_CONFIG = 0x60, COMMAND_TO_MOUSE = 0xd4 };
enum { WAIT_PAUSE_US = 50, WAIT_PAUSES = 200, COLLECT_PERIOD_100NS = 40000 };
enum { MAX_CANDIDATES = 128, MAX_PATH_NODES = 32 };

static bool has_acpi_id(EFI_HANDLE handle, uint32_t one, uint32_t other) {
    EFI_DEVICE_PATH *node = uefi_protocol(handle, (EFI_GUID)EFI_DEVICE_PATH_PROTOCOL_GUID);
    for (int count = 0; node && count < MAX_PATH_NODES && !IsDevicePathEndType(node); count++) {
        size_t length = DevicePathNodeLength(node);
        if (length < sizeof *node)
            return false;
        if (DevicePathType(node) == ACPI_DEVICE_PATH && length >= sizeof(ACPI_HID_DEVICE_PATH) &&
            (node->SubType == ACPI_DP || node->SubType == EXPANDED_ACPI_DP)) {
            uint32_t id;
            __builtin_memcpy(&id, node + 1, sizeof id); /* Nodes are not aligned. */
            if (id == EISA_PNP_ID(one) || id == EISA_PNP_ID(other))
                return true;
        }
        node = NextDevicePathNode(node);
    }
    return false;
}

void i8042_find_handles(I8042Handles *found, EFI_GUID protocol, uint32_t one, uint32_t other) {
    EFI_HANDLE candidates[MAX_CANDIDATES];
    int count = uefi_handles(protocol, candidates, MAX_CANDIDATES);
    for (int index = 0; index < count && found->count < COUNT_OF(found->all); index++) {
        bool is_new = has_acpi_id(candidates[index], one, other);
        for (int32_t known = 0; known < found->count; known++)
            is_new &= found->all[known] != candidates[index];
        if (is_new)
            found->all[found->count++] = candidates[index];
    }
}

bool i8042_disconnect(const I8042Handles *handles) {
    for (int32_t index = 0; index < handles->count; index++)
        if (EFI_ERROR(BS->DisconnectController(handles->all[index], NULL, NULL)))
            return false;
    return true;
}

bool i8042_reconnect(const I8042Handles *handles, bool (*takes_back)(EFI_HANDLE)) {
    bool all = true;
    for (int32_t index = 0; index < handles->count; index++)
        all &= takes_back(handles->all[index]);
    return all;
}

bool i8042_exists(void) {
    return port_read(PORT_STATUS) != STATUS_NO_CHIP;
}

static bool is_full(const I8042Ring *ring) {
    return ring->written - ring->read == I8042_RING_SIZE;
}

/* Keys wait in the keyboard while their ring is full. A touchpad's bytes are dropped instead. */
static void EFIAPI collect(EFI_EVENT timer, void *context) {
    (void)timer;
    I8042Chip *chip = context;
    for (int count = 0; count < I8042_BYTES_PER_COLLECTION; count++) {
        uint8_t status = port_read(PORT_STATUS);
        if (!(status & STATUS_BYTE_WAITS) || is_full(&chip->keyboard))
            return;
        uint16_t entry = port_read(PORT_DATA) | (status & STATUS_GARBLED ? I8042_GARBLED : 0);
        bool is_keyboards = status == STATUS_NO_CHIP || !(status & STATUS_FROM_MOUSE);
        I8042Ring *ring = is_keyboards ? &chip->keyboard : &chip->mouse;
        if (is_full(ring))
            continue;
        ring->entries[ring->written % I8042_RING_SIZE] = entry;
        ring->written++;
    }
}

void i8042_collect(I8042Chip *chip) {
    EFI_TPL level = BS->RaiseTPL(TPL_CALLBACK);
    collect(NULL, chip);
    BS->RestoreTPL(level);
}

bool i8042_start_collecting(I8042Chip *chip) {
    if (EFI_ERROR(BS->CreateEvent(EVT_TIMER | EVT_NOTIFY_SIGNAL, TPL_CALLBACK, collect, chip,
                                  &chip->timer))) {
        chip->timer = NULL;
        return false;
    }
    return !EFI_ERROR(BS->SetTimer(chip->timer, TimerPeriodic, COLLECT_PERIOD_100NS));
}

void i8042_stop_collecting(I8042Chip *chip) {
    if (chip->timer)
        BS->CloseEvent(chip->timer);
    chip->timer = NULL;
}

bool i8042_next(I8042Ring *ring, uint16_t *entry) {
    if (ring->read == ring->written)
        return false;
    *entry = ring->entries[ring->read % I8042_RING_SIZE];
    ring->read++;
    return true;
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

bool i8042_command(uint8_t command) {
    return send(PORT_COMMAND, command);
}

bool i8042_tell_keyboard(uint8_t byte) {
    return send(PORT_DATA, byte);
}

bool i8042_tell_mouse(uint8_t byte) {
    return i8042_command(COMMAND_TO_MOUSE) && send(PORT_DATA, byte);
}

bool i8042_read_config(uint8_t *config) {
    return i8042_command(COMMAND_READ_CONFIG) && receive(config);
}

bool i8042_write_config(uint8_t config) {
    return i8042_command(COMMAND_WRITE_CONFIG) && send(PORT_DATA, config);
}
