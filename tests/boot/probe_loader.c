#include "tests/boot/probe_loader.h"

#include "engine/base/memory.h"
#include "trace.h"
#include "uefi/origin.h"

enum { SECOND_100NS = 10 * 1000 * 1000 };

void probe_run_program(EFI_EVENT_NOTIFY each_second) {
    static const CHAR16 NAME[] = u"\\EFI\\firmcade\\firmcade.efi";
    static uint8_t path[2 * PATH_MAX_BYTES];
    PathNodes device = origin_path_of(origin_find().volume);
    const uint16_t header[] = {PATH_FILE, PATH_HEADER_BYTES + sizeof NAME};
    const uint16_t end[] = {PATH_END, PATH_HEADER_BYTES};
    memcpy(path, device.bytes, device.size);
    memcpy(path + device.size, header, sizeof header);
    memcpy(path + device.size + sizeof header, NAME, sizeof NAME);
    memcpy(path + device.size + header[1], end, sizeof end);

    EFI_EVENT timer;
    EFI_HANDLE program;
    if (!EFI_ERROR(BS->CreateEvent(EVT_TIMER | EVT_NOTIFY_SIGNAL, TPL_CALLBACK, each_second, NULL,
                                   &timer)) &&
        !EFI_ERROR(BS->SetTimer(timer, TimerPeriodic, SECOND_100NS)) &&
        !EFI_ERROR(BS->LoadImage(FALSE, uefi_image, (void *)path, NULL, 0, &program)))
        trace_line("returned %s", uefi_status_text(BS->StartImage(program, NULL, NULL)));
}
