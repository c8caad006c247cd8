/* Stands in for the stick's boot loader: starts the real program, and meanwhile traces the
 * firmware's free memory once a second. It leaves the boot manager's watchdog running. */
#include "efi/main.h"
#include "engine/base/memory.h"
#include "trace.h"
#include "uefi/origin.h"

enum { SECOND_100NS = 10 * 1000 * 1000, MAP_BYTES = 32 * 1024 };

static void EFIAPI trace_memory(EFI_EVENT event, void *context) {
    static _Alignas(8) uint8_t map[MAP_BYTES];
    UINTN size = sizeof map, key, stride, free_pages = 0;
    UINT32 version;
    (void)event, (void)context;
    if (EFI_ERROR(BS->GetMemoryMap(&size, (void *)map, &key, &stride, &version)))
        return;
    for (UINTN at = 0; at < size; at += stride) {
        const EFI_MEMORY_DESCRIPTOR *range = (void *)(map + at);
        free_pages += range->Type == EfiConventionalMemory ? range->NumberOfPages : 0;
    }
    trace_line("memory free_pages=%u", (unsigned)free_pages);
}

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    static const CHAR16 NAME[] = u"\\EFI\\firmcade\\firmcade.efi";
    static uint8_t path[2 * PATH_MAX_BYTES];
    uefi_start(image, system);
    trace_start();
    PathNodes device = origin_path_of(origin_find().volume);
    const uint16_t header[] = {PATH_FILE, PATH_HEADER_BYTES + sizeof NAME};
    const uint16_t end[] = {PATH_END, PATH_HEADER_BYTES};
    memcpy(path, device.bytes, device.size);
    memcpy(path + device.size, header, sizeof header);
    memcpy(path + device.size + sizeof header, NAME, sizeof NAME);
    memcpy(path + device.size + header[1], end, sizeof end);

    EFI_EVENT timer;
    EFI_HANDLE program;
    if (!EFI_ERROR(BS->CreateEvent(EVT_TIMER | EVT_NOTIFY_SIGNAL, TPL_CALLBACK, trace_memory, NULL,
                                   &timer)) &&
        !EFI_ERROR(BS->SetTimer(timer, TimerPeriodic, SECOND_100NS)) &&
        !EFI_ERROR(BS->LoadImage(FALSE, image, (void *)path, NULL, 0, &program)))
        trace_line("returned %s", uefi_status_text(BS->StartImage(program, NULL, NULL)));
    RT->ResetSystem(EfiResetShutdown, EFI_SUCCESS, 0, NULL);
    return EFI_SUCCESS;
}
