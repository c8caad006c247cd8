/* Traces the PAT, which QEMU's monitor cannot show, before, during and after the real program. */
#include "efi/main.h"
#include "tests/boot/probe_loader.h"
#include "trace.h"
#include "uefi/cpu.h"

static void trace_pat(const char *when) {
    trace_line("%s pat=%016llx", when, (unsigned long long)cpu_read_pat());
}

static void EFIAPI trace_meanwhile(EFI_EVENT event, void *context) {
    (void)event, (void)context;
    trace_pat("during");
}

/* The test reads the page tables meanwhile. */
static void wait_for_enter(void) {
    EFI_INPUT_KEY key;
    while (EFI_ERROR(ST->ConIn->ReadKeyStroke(ST->ConIn, &key)) || key.UnicodeChar != '\r')
        BS->Stall(10 * 1000);
}

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    trace_start();
    trace_pat("before");
    wait_for_enter();
    probe_run_program(trace_meanwhile);
    trace_pat("after");
    wait_for_enter();
    return EFI_SUCCESS;
}
