#include "drivers/input/driver.h"

#define MOUSE_GUID ((EFI_GUID)EFI_SIMPLE_POINTER_PROTOCOL_GUID)
#define TABLET_GUID ((EFI_GUID)EFI_ABSOLUTE_POINTER_PROTOCOL_GUID)

enum {
    COUNTS_PER_MM = 8, /* What edk2 says of a USB mouse, so both routes move alike. */
    UNUSED_PERIOD_STEPS = 4,
    SEARCH_PERIOD_STEPS = 32,
};

typedef struct FirmwarePointer {
    Source source;
    void *on_console; /* The console's protocol, which stands for every device and never goes. */
    bool elsewhere;   /* Failing that, some other handle had one when we last looked. */
} FirmwarePointer;

typedef struct FirmwarePointers {
    FirmwarePointer mouse, tablet;
    int64_t rest_x, rest_y; /* Motion too small for a whole count so far. */
} FirmwarePointers;

static FirmwarePointers the_pointers;

static void start(Sources *sources, const Step *step) {
    (void)sources, (void)step;
    the_pointers = (FirmwarePointers){
        .mouse.on_console = uefi_protocol(ST->ConsoleInHandle, MOUSE_GUID),
        .tablet.on_console = uefi_protocol(ST->ConsoleInHandle, TABLET_GUID),
    };
}

static int64_t counts(int32_t motion, uint64_t per_mm, int64_t *rest) {
    int64_t divisor = per_mm >= 1 && per_mm <= INT32_MAX ? (int64_t)per_mm : COUNTS_PER_MM;
    int64_t total = (int64_t)motion * COUNTS_PER_MM + *rest;
    *rest = total % divisor;
    return total / divisor;
}

static void read_mouse(FirmwarePointers *pointers, void *protocol, DeviceState *controls) {
    EFI_SIMPLE_POINTER_PROTOCOL *mouse = protocol;
    EFI_SIMPLE_POINTER_STATE state = {0};
    if (!mouse->Mode || mouse->GetState(mouse, &state) != EFI_SUCCESS)
        return;
    device_state_move(controls,
                      counts(state.RelativeMovementX, mouse->Mode->ResolutionX, &pointers->rest_x),
                      counts(state.RelativeMovementY, mouse->Mode->ResolutionY, &pointers->rest_y),
                      int_sign(state.RelativeMovementZ));
    device_state_set_buttons(controls, (state.LeftButton ? POINTER_PRIMARY : 0) |
                                           (state.RightButton ? POINTER_SECONDARY : 0));
}

static void read_tablet(FirmwarePointers *pointers, void *protocol, DeviceState *controls) {
    (void)pointers;
    EFI_ABSOLUTE_POINTER_PROTOCOL *tablet = protocol;
    const EFI_ABSOLUTE_POINTER_MODE *mode = tablet->Mode;
    EFI_ABSOLUTE_POINTER_STATE state = {0};
    if (!mode || tablet->GetState(tablet, &state) != EFI_SUCCESS)
        return;
    device_state_place(
        controls, vec(device_state_share((uint32_t)state.CurrentX, (uint32_t)mode->AbsoluteMinX,
                                         (uint32_t)mode->AbsoluteMaxX),
                      device_state_share((uint32_t)state.CurrentY, (uint32_t)mode->AbsoluteMinY,
                                         (uint32_t)mode->AbsoluteMaxY)));
    device_state_set_buttons(controls,
                             (state.ActiveButtons & EFI_ABSP_TouchActive ? POINTER_PRIMARY : 0) |
                                 (state.ActiveButtons & EFI_ABS_AltActive ? POINTER_SECONDARY : 0));
}

typedef void Reader(FirmwarePointers *pointers, void *protocol, DeviceState *controls);

static void poll_one(FirmwarePointers *pointers, FirmwarePointer *pointer, EFI_GUID guid,
                     Reader *read, Sources *sources, const Step *step) {
    if (!pointer->source.bus && step->number % UNUSED_PERIOD_STEPS != 0)
        return;
    DeviceState *controls = &pointer->source.controls;
    if (pointer->on_console) {
        read(pointers, pointer->on_console, controls);
    } else if (pointer->elsewhere || step->number % SEARCH_PERIOD_STEPS == 0) {
        EFI_TPL level = BS->RaiseTPL(TPL_CALLBACK); /* Holds off an unplug, which would free it. */
        void *protocol = uefi_any_protocol(guid);
        if (protocol)
            read(pointers, protocol, controls);
        BS->RestoreTPL(level);
        pointer->elsewhere = protocol != NULL;
    }
    /* The firmware reports no release for a device that went with a button down. */
    if (sources->unplugged)
        device_state_set_buttons(controls, 0);
    sources_add_if_used(sources, &pointer->source, "Firmware", ROUTE_FIRMWARE);
    sources->busy |= pointer->source.bus != NULL;
}

static void poll(Sources *sources, const Step *step) {
    poll_one(&the_pointers, &the_pointers.mouse, MOUSE_GUID, read_mouse, sources, step);
    poll_one(&the_pointers, &the_pointers.tablet, TABLET_GUID, read_tablet, sources, step);
}

static void stop(Sources *sources) {
    sources_remove(sources, &the_pointers.mouse.source);
    sources_remove(sources, &the_pointers.tablet.source);
}

const InputDriver firmware_pointer_driver = {start, poll, stop};
