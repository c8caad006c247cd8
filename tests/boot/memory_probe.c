/* Stands in for the stick's boot loader: starts the real program, and meanwhile traces the
 * firmware's free memory once a second. It leaves the boot manager's watchdog running. */
#include "efi/main.h"
#include "tests/boot/probe_loader.h"
#include "trace.h"

enum { MAP_BYTES = 32 * 1024 };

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
    uefi_start(image, system);
    trace_start();
    probe_run_program(trace_memory);
    RT->ResetSystem(EfiResetShutdown, EFI_SUCCESS, 0, NULL);
    return EFI_SUCCESS;
}
