#include "tests/firmware/crime.h"
#include "uefi/timer_arch.h"

static EFI_EVENT new_timer(void) {
    EFI_EVENT event;
    BS->CreateEvent(EVT_TIMER, 0, NULL, NULL, &event);
    return event;
}

static void EFIAPI raise_level(EFI_EVENT event, void *context) {
    (void)event, (void)context;
    BS->RaiseTPL(TPL_NOTIFY);
}

static void behave(void) {
    BS->CloseEvent(new_timer());
    uefi_free(uefi_allocate(8192), 8192);
    BS->RestoreTPL(BS->RaiseTPL(TPL_NOTIFY));
}

SCENARIO(it_lets_a_program_pass_that_keeps_the_rules) {
    expect_verdict(behave, NULL);
}

/* Levels and events */

CRIME(a_wait_above_the_application_level, "WaitForEvent at TPL 8") {
    BS->RaiseTPL(TPL_CALLBACK);
    BS->WaitForEvent(1, &ST->ConIn->WaitForKey, &(UINTN){0});
}

CRIME(a_connection_above_the_application_level, "ConnectController at TPL 8") {
    BS->RaiseTPL(TPL_CALLBACK);
    BS->ConnectController(uefi_image, NULL, NULL, TRUE);
}

CRIME(an_exit_at_a_raised_level, "Exit at TPL 8") {
    BS->RaiseTPL(TPL_CALLBACK);
}

CRIME(a_raise_downwards, "RaiseTPL from 16 to 8") {
    BS->RaiseTPL(TPL_NOTIFY);
    BS->RaiseTPL(TPL_CALLBACK);
}

CRIME(a_restore_upwards, "RestoreTPL from 4 to 8") {
    BS->RestoreTPL(TPL_CALLBACK);
}

CRIME(a_use_of_a_closed_event, "SetTimer on no open event") {
    EFI_EVENT event = new_timer();
    BS->CloseEvent(event);
    BS->SetTimer(event, TimerRelative, 1);
}

CRIME(a_wait_on_a_wild_event, "WaitForEvent on no open event") {
    BS->WaitForEvent(1, &(EFI_EVENT){(void *)0xAFAFAFAF}, &(UINTN){0});
}

CRIME(a_wait_without_a_limit, "would wait for ever") {
    BS->WaitForEvent(1, &ST->ConIn->WaitForKey, &(UINTN){0});
}

CRIME(a_forgotten_watchdog, "the watchdog reset the PC") {
    BS->Stall(6 * 1000 * 1000);
}

CRIME(a_leftover_event, "left behind: an event") {
    new_timer();
}

CRIME(a_leftover_tick, "left behind: another tick") {
    TimerArch *arch = uefi_any_protocol(TIMER_ARCH_GUID);
    arch->set_period(arch, 20000);
}

CRIME(a_callback_that_keeps_a_raised_level, "changed the TPL") {
    EFI_EVENT event;
    BS->CreateEvent(EVT_TIMER | EVT_NOTIFY_SIGNAL, TPL_CALLBACK, raise_level, NULL, &event);
    BS->SetTimer(event, TimerRelative, 1);
    BS->Stall(20 * 1000);
}

CRIME(a_callback_at_the_application_level, "CreateEvent with wrong") {
    BS->CreateEvent(EVT_NOTIFY_SIGNAL, TPL_APPLICATION, raise_level, NULL, &(EFI_EVENT){0});
}

CRIME(a_timer_on_a_plain_event, "no timer") {
    BS->SetTimer(ST->ConIn->WaitForKey, TimerRelative, 1);
}

CRIME(an_exit_in_place_of_a_return, "a call of Exit") {
    BS->Exit(uefi_image, EFI_SUCCESS, 0, NULL);
}

/* Memory and protocols */

CRIME(leftover_memory, "left behind: 4096 bytes") {
    uefi_allocate(1);
}

CRIME(a_free_of_another_size, "FreePages of another size") {
    uefi_free(uefi_allocate(8192), 1);
}

CRIME(a_second_free, "not allocated") {
    void *memory = uefi_allocate(1);
    uefi_free(memory, 1);
    uefi_free(memory, 1);
}

CRIME(a_reliance_on_new_memory, "0xaf != 0") {
    EFI_PHYSICAL_ADDRESS address;
    BS->AllocatePages(AllocateAnyPages, EfiLoaderData, 1, &address);
    assert_int_equal(*(uint8_t *)address, 0);
}

CRIME(a_wild_handle, "a handle that never was one") {
    uefi_protocol(ST, TIMER_ARCH_GUID);
}

CRIME(a_leftover_installed_protocol, "left behind: an installed protocol") {
    BS->InstallProtocolInterface(&uefi_image, &TIMER_ARCH_GUID, EFI_NATIVE_INTERFACE, ST);
}

CRIME(memory_that_outlives_the_boot, "AllocatePages with wrong") {
    BS->AllocatePages(AllocateAnyPages, EfiRuntimeServicesData, 1, &(EFI_PHYSICAL_ADDRESS){0});
}

CRIME(pages_freed_as_pool, "FreePool of pages") {
    BS->FreePool(uefi_allocate(1));
}

CRIME(a_second_installation, "installed twice") {
    BS->InstallProtocolInterface(&uefi_image, &(EFI_GUID)LOADED_IMAGE_PROTOCOL,
                                 EFI_NATIVE_INTERFACE, ST);
}

CRIME(a_removal_of_the_firmwares_protocol, "did not install") {
    BS->UninstallProtocolInterface(uefi_image, &(EFI_GUID)LOADED_IMAGE_PROTOCOL, ST);
}

CRIME(a_walk_over_every_handle, "LocateHandle of every handle") {
    BS->LocateHandle(AllHandles, NULL, NULL, &(UINTN){0}, NULL);
}

CRIME(an_opening_that_is_not_tracked, "OpenProtocol with wrong") {
    BS->OpenProtocol(uefi_image, &TIMER_ARCH_GUID, &(void *){0}, NULL, NULL,
                     EFI_OPEN_PROTOCOL_GET_PROTOCOL);
}

CRIME(a_connection_that_stops_short_of_the_console, "ConnectController with wrong") {
    BS->ConnectController(uefi_image, NULL, NULL, FALSE);
}
