/* Handles, their protocols, who has those open, and drivers. */
#include "tests/firmware/fake/inside.h"

#define BINDING_GUID GUID(EFI_DRIVER_BINDING_PROTOCOL_GUID)

enum { MOST_HANDLES = 256, MOST_PROTOCOLS = 5, MOST_WATCHES = 8 };

typedef struct Protocol {
    EFI_GUID guid;
    void *interface;
    bool programs;
    EFI_HANDLE driver; /* Which has it open BY_DRIVER. */
} Protocol;

/* As in edk2, a new handle often has the address of one that has just gone. */
typedef struct Handle {
    int32_t count;
    Protocol protocols[MOST_PROTOCOLS];
} Handle;

static Handle handles[MOST_HANDLES];
static int32_t handle_count, watch_count;
static struct {
    EFI_GUID guid;
    EFI_EVENT event;
} watches[MOST_WATCHES];

static bool same(const EFI_GUID *a, const EFI_GUID *b) {
    return a->Data1 == b->Data1 && memcmp(a, b, sizeof *a) == 0;
}

static Protocol *find(EFI_HANDLE given, const EFI_GUID *guid) {
    require((uintptr_t)given - (uintptr_t)handles < sizeof handles, "a handle that never was one");
    Handle *handle = given;
    for (int32_t index = 0; index < handle->count; index++)
        if (same(&handle->protocols[index].guid, guid))
            return &handle->protocols[index];
    return NULL;
}

void *protocol_of(EFI_HANDLE handle, const EFI_GUID *guid) {
    const Protocol *protocol = find(handle, guid);
    return protocol ? protocol->interface : NULL;
}

EFI_HANDLE protocol_add(EFI_HANDLE given, const EFI_GUID *guid, void *interface) {
    Handle *handle = given;
    if (!handle) {
        for (handle = handles; handle->count;)
            handle++;
        handle_count = int_max(handle_count, (int32_t)(handle - handles) + 1);
    }
    require(!find(handle, guid), "a protocol installed twice");
    handle->protocols[handle->count++] = (Protocol){*guid, interface};
    for (int32_t index = 0; index < watch_count; index++)
        if (same(&watches[index].guid, guid))
            event_signal(watches[index].event);
    return handle;
}

EFI_HANDLE handle_driver(EFI_HANDLE given) {
    const Handle *handle = given;
    for (int32_t index = 0; index < handle->count; index++)
        if (handle->protocols[index].driver)
            return handle->protocols[index].driver;
    return NULL;
}

/* Returns whether the handle is without a driver afterwards. */
static bool disconnect(EFI_HANDLE handle) {
    EFI_HANDLE driver = handle_driver(handle);
    EFI_DRIVER_BINDING_PROTOCOL *binding = driver ? protocol_of(driver, BINDING_GUID) : NULL;
    if (binding)
        binding->Stop(binding, handle, 0, NULL);
    return !handle_driver(handle);
}

void protocol_remove(EFI_HANDLE given, const EFI_GUID *guid) {
    Handle *handle = given;
    require(!find(handle, guid)->driver || disconnect(handle),
            "a protocol was kept open when its device went");
    *find(handle, guid) = handle->protocols[handle->count - 1];
    handle->count--;
}

void handle_connect(EFI_HANDLE handle) {
    for (int32_t index = 0; index < handle_count; index++) {
        EFI_DRIVER_BINDING_PROTOCOL *binding = protocol_of(&handles[index], BINDING_GUID);
        if (binding && binding->Supported(binding, handle, NULL) == EFI_SUCCESS)
            binding->Start(binding, handle, NULL);
    }
}

/* The firmware's own drivers */

static EFI_STATUS EFIAPI driver_supports(EFI_DRIVER_BINDING_PROTOCOL *binding, EFI_HANDLE handle,
                                         EFI_DEVICE_PATH *rest) {
    (void)rest;
    const Protocol *protocol = find(handle, &((Driver *)binding)->needs);
    return protocol && !protocol->driver ? EFI_SUCCESS : EFI_UNSUPPORTED;
}

static EFI_STATUS EFIAPI driver_start(EFI_DRIVER_BINDING_PROTOCOL *binding, EFI_HANDLE handle,
                                      EFI_DEVICE_PATH *rest) {
    (void)rest;
    Driver *driver = (Driver *)binding;
    if (!driver->start(handle))
        return EFI_UNSUPPORTED;
    find(handle, &driver->needs)->driver = binding->ImageHandle;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI driver_stop(EFI_DRIVER_BINDING_PROTOCOL *binding, EFI_HANDLE handle,
                                     UINTN count, EFI_HANDLE *children) {
    (void)count, (void)children;
    Driver *driver = (Driver *)binding;
    if (!driver->stop(handle))
        return EFI_DEVICE_ERROR;
    find(handle, &driver->needs)->driver = NULL;
    return EFI_SUCCESS;
}

void driver_add(Driver *driver) {
    EFI_HANDLE image = protocol_add(NULL, BINDING_GUID, driver);
    driver->binding =
        (EFI_DRIVER_BINDING_PROTOCOL){driver_supports, driver_start, driver_stop, 16, image, image};
}

/* Services */

static EFI_STATUS EFIAPI handle_protocol(EFI_HANDLE handle, EFI_GUID *guid, void **interface) {
    if (call_fails("HandleProtocol", TPL_NOTIFY))
        return EFI_OUT_OF_RESOURCES;
    *interface = protocol_of(handle, guid);
    return *interface ? EFI_SUCCESS : EFI_UNSUPPORTED;
}

static EFI_STATUS EFIAPI locate_protocol(EFI_GUID *guid, void *registration, void **interface) {
    (void)registration;
    if (call_fails("LocateProtocol", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    *interface = NULL;
    for (int32_t index = 0; index < handle_count && !*interface; index++)
        *interface = protocol_of(&handles[index], guid);
    return *interface ? EFI_SUCCESS : EFI_NOT_FOUND;
}

static EFI_STATUS EFIAPI locate_handle(EFI_LOCATE_SEARCH_TYPE how, EFI_GUID *guid, void *key,
                                       UINTN *size, EFI_HANDLE *list) {
    require(how == ByProtocol && !key, "LocateHandle of every handle");
    if (call_fails("LocateHandle", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    size_t count = 0, room = *size / sizeof *list;
    for (int32_t index = 0; index < handle_count; index++)
        if (find(&handles[index], guid) && count++ < room)
            list[count - 1] = &handles[index];
    *size = count * sizeof *list;
    return count == 0 ? EFI_NOT_FOUND : count > room ? EFI_BUFFER_TOO_SMALL : EFI_SUCCESS;
}

static EFI_STATUS EFIAPI install(EFI_HANDLE *handle, EFI_GUID *guid, EFI_INTERFACE_TYPE type,
                                 void *interface) {
    (void)type;
    if (call_fails("InstallProtocolInterface", TPL_NOTIFY))
        return EFI_OUT_OF_RESOURCES;
    *handle = protocol_add(*handle, guid, interface);
    find(*handle, guid)->programs = true;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI uninstall(EFI_HANDLE handle, EFI_GUID *guid, void *interface) {
    call_begin("UninstallProtocolInterface", TPL_NOTIFY);
    const Protocol *protocol = find(handle, guid);
    require(protocol && protocol->programs && protocol->interface == interface,
            "UninstallProtocolInterface of what the program did not install");
    protocol_remove(handle, guid);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI register_notify(EFI_GUID *guid, EFI_EVENT event, void **registration) {
    if (call_fails("RegisterProtocolNotify", TPL_NOTIFY))
        return EFI_OUT_OF_RESOURCES;
    event_check(event, "RegisterProtocolNotify");
    watches[watch_count].guid = *guid;
    watches[watch_count].event = event;
    *registration = &watches[watch_count++];
    return EFI_SUCCESS;
}

/* Some firmware locks up if a driver starts or stops above TPL_APPLICATION. */
static EFI_STATUS EFIAPI open_protocol(EFI_HANDLE handle, EFI_GUID *guid, void **interface,
                                       EFI_HANDLE agent, EFI_HANDLE controller, UINT32 how) {
    bool exclusive = how & EFI_OPEN_PROTOCOL_EXCLUSIVE;
    bool fails = call_fails("OpenProtocol", exclusive ? TPL_APPLICATION : TPL_NOTIFY);
    require(agent == fake_image && controller == handle && how & EFI_OPEN_PROTOCOL_BY_DRIVER,
            "OpenProtocol with wrong arguments");
    const Protocol *before = find(handle, guid);
    if (!before)
        return EFI_UNSUPPORTED;
    if (before->driver == agent)
        return EFI_ALREADY_STARTED;
    if (before->driver && !(exclusive && disconnect(handle)))
        return EFI_ACCESS_DENIED;
    if (fails) /* As late as can be: the firmware's driver has been stopped. */
        return EFI_OUT_OF_RESOURCES;
    Protocol *protocol = find(handle, guid);
    protocol->driver = agent;
    *interface = protocol->interface;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI close_protocol(EFI_HANDLE handle, EFI_GUID *guid, EFI_HANDLE agent,
                                        EFI_HANDLE controller) {
    call_begin("CloseProtocol", TPL_NOTIFY);
    Protocol *protocol = find(handle, guid);
    if (!protocol || protocol->driver != agent || controller != handle)
        return EFI_NOT_FOUND;
    protocol->driver = NULL;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI connect_controller(EFI_HANDLE handle, EFI_HANDLE *drivers,
                                            EFI_DEVICE_PATH *rest, BOOLEAN recursive) {
    require(!drivers && !rest && recursive, "ConnectController with wrong arguments");
    if (call_fails("ConnectController", TPL_APPLICATION))
        return EFI_OUT_OF_RESOURCES;
    bool had_driver = handle_driver(handle);
    handle_connect(handle);
    return !had_driver && handle_driver(handle) ? EFI_SUCCESS : EFI_NOT_FOUND;
}

static EFI_STATUS EFIAPI disconnect_controller(EFI_HANDLE handle, EFI_HANDLE driver,
                                               EFI_HANDLE child) {
    (void)driver, (void)child;
    return call_fails("DisconnectController", TPL_APPLICATION) || !disconnect(handle)
               ? EFI_DEVICE_ERROR
               : EFI_SUCCESS;
}

void handles_start(void) {
    fake_boot.HandleProtocol = handle_protocol;
    fake_boot.LocateProtocol = locate_protocol;
    fake_boot.LocateHandle = locate_handle;
    fake_boot.InstallProtocolInterface = install;
    fake_boot.UninstallProtocolInterface = uninstall;
    fake_boot.RegisterProtocolNotify = register_notify;
    fake_boot.OpenProtocol = open_protocol;
    fake_boot.CloseProtocol = close_protocol;
    fake_boot.ConnectController = connect_controller;
    fake_boot.DisconnectController = disconnect_controller;
}

void handles_audit(void) {
    for (const Handle *handle = handles; handle < handles + handle_count; handle++)
        for (int32_t index = 0; index < handle->count; index++) {
            require(handle->protocols[index].driver != fake_image, "left behind: an open protocol");
            require(!handle->protocols[index].programs, "left behind: an installed protocol");
        }
}
