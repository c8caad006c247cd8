/* The boot volume and the variables of tests/support/, under this firmware's rules. */
#include "tests/firmware/fake/disk.h"

#include "tests/firmware/fake/inside.h"
#include "tests/support/mock_nvram.h"

/* A slow stick, and variables in flash behind a system management interrupt. */
enum { FILE_CALL_NS = 300 * 1000, VARIABLE_READ_NS = 100 * 1000, VARIABLE_WRITE_NS = MS(20) };

static EFI_RUNTIME_SERVICES inner, runtime;
/* Of each volume while it is plugged in. */
static struct Handles { EFI_HANDLE volume, usb; } plugged[2];

static bool file_call_fails(const char *name) {
    bool fails = call_fails(name, TPL_CALLBACK);
    time_pass(FILE_CALL_NS);
    return fails;
}

static bool variable_call_fails(const char *name, uint64_t ns) {
    bool fails = call_fails(name, TPL_CALLBACK);
    time_pass(ns);
    return fails;
}

static EFI_STATUS EFIAPI get_variable(CHAR16 *name, EFI_GUID *vendor, UINT32 *attributes,
                                      UINTN *size, void *data) {
    return variable_call_fails("GetVariable", VARIABLE_READ_NS)
               ? EFI_DEVICE_ERROR
               : inner.GetVariable(name, vendor, attributes, size, data);
}

static EFI_STATUS EFIAPI next_variable(UINTN *size, CHAR16 *name, EFI_GUID *vendor) {
    return variable_call_fails("GetNextVariableName", VARIABLE_READ_NS)
               ? EFI_DEVICE_ERROR
               : inner.GetNextVariableName(size, name, vendor);
}

static EFI_STATUS EFIAPI set_variable(CHAR16 *name, EFI_GUID *vendor, UINT32 attributes, UINTN size,
                                      void *data) {
    require(pc.may_write_variables, "a variable was written that nobody asked for");
    return variable_call_fails("SetVariable", VARIABLE_WRITE_NS)
               ? EFI_DEVICE_ERROR
               : inner.SetVariable(name, vendor, attributes, size, data);
}

static EFI_STATUS EFIAPI query_variables(UINT32 attributes, UINT64 *total, UINT64 *remaining,
                                         UINT64 *largest) {
    return variable_call_fails("QueryVariableInfo", VARIABLE_READ_NS)
               ? EFI_DEVICE_ERROR
               : inner.QueryVariableInfo(attributes, total, remaining, largest);
}

static EFI_STATUS EFIAPI get_time(EFI_TIME *time, EFI_TIME_CAPABILITIES *capabilities) {
    (void)capabilities;
    if (call_fails("GetTime", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    uint64_t seconds = seen.now_ns / MS(1000);
    *time = (EFI_TIME){2026, 1, 1, 0, (UINT8)(seconds / 60), (UINT8)(seconds % 60)};
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI reset_system(EFI_RESET_TYPE type, EFI_STATUS status, UINTN size,
                                      CHAR16 *data) {
    inner.ResetSystem(type, status, size, data);
    seen.was_reset = true;
    /* Pages need not be given back before a reset, but devices must be at rest. */
    seen.bytes = 0;
    system_end(status);
}

/* The mocks come with a small firmware of their own, from which the variables are taken. */
void disk_reset(void) {
    mock_nvram_start();
    inner = *RT;
    mock_volume.also_fails = mock_other_volume.also_fails = file_call_fails;
}

static void add_volume(const MockVolume *volume) {
    struct Handles *handles = &plugged[volume == &mock_other_volume];
    MockProtocols *protocols = mock_volume_protocols(volume);
    handles->volume = protocol_add(NULL, GUID(DEVICE_PATH_PROTOCOL), protocols->path);
    protocol_add(handles->volume, GUID(SIMPLE_FILE_SYSTEM_PROTOCOL), &protocols->file_system);
}

static bool stick_start(EFI_HANDLE handle) {
    bool other = handle == plugged[1].usb;
    if (handle != plugged[other].usb)
        return false;
    if (!plugged[other].volume)
        add_volume(other ? &mock_other_volume : &mock_volume);
    return true;
}

static bool stick_stop(EFI_HANDLE handle) {
    require((handle == plugged[1].usb ? &mock_other_volume : &mock_volume)->removed,
            "a disk's driver was stopped");
    return true;
}

void disk_plug_unstarted(MockVolume *volume) {
    EFI_HANDLE *usb = &plugged[volume == &mock_other_volume].usb;
    MockProtocols *protocols = mock_volume_protocols(volume);
    volume->removed = false;
    *usb = protocol_add(NULL, GUID(DEVICE_PATH_PROTOCOL), protocols->usb_path);
    protocol_add(*usb, &USB_IO_GUID, &protocols->usb);
}

EFI_HANDLE disk_plug(MockVolume *volume) {
    struct Handles *handles = &plugged[volume == &mock_other_volume];
    volume->removed = false;
    add_volume(volume);
    if (volume->serial) {
        disk_plug_unstarted(volume);
        handle_connect(handles->usb);
    }
    return handles->volume;
}

void disk_pull(MockVolume *volume) {
    struct Handles *handles = &plugged[volume == &mock_other_volume];
    volume->removed = true;
    protocol_remove(handles->volume, GUID(SIMPLE_FILE_SYSTEM_PROTOCOL));
    protocol_remove(handles->volume, GUID(DEVICE_PATH_PROTOCOL));
    if (handles->usb) {
        protocol_remove(handles->usb, &USB_IO_GUID);
        protocol_remove(handles->usb, GUID(DEVICE_PATH_PROTOCOL));
    }
    *handles = (struct Handles){0};
}

void disk_start(EFI_LOADED_IMAGE *image) {
    static Driver driver = {.start = stick_start, .stop = stick_stop};
    driver.needs = USB_IO_GUID;
    driver_add(&driver);
    runtime = (EFI_RUNTIME_SERVICES){.Hdr = inner.Hdr,
                                     .GetTime = get_time,
                                     .GetVariable = get_variable,
                                     .GetNextVariableName = next_variable,
                                     .SetVariable = set_variable,
                                     .QueryVariableInfo = query_variables,
                                     .ResetSystem = reset_system};
    fake_system.RuntimeServices = &runtime;
    *image = *mock_volume_image();
    image->DeviceHandle = mock_volume.removed ? protocol_add(NULL, GUID(DEVICE_PATH_PROTOCOL),
                                                             (void *)MOCK_STICK_PATH)
                                              : disk_plug(&mock_volume);
}

void disk_audit(void) {
    require(mock_volume.open_files + mock_other_volume.open_files == 0,
            "left behind: an open file");
}
