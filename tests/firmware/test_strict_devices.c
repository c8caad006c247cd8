#include "drivers/input/usb_link.h"
#include "drivers/sound/hda.h"
#include "tests/firmware/crime.h"
#include "uefi/clock.h"
#include "uefi/cpu.h"

enum { STICK = 0, KEYBOARD = 1 };

static EFI_HANDLE handle_with(EFI_GUID guid, int index) {
    EFI_HANDLE handles[8];
    assert_true(uefi_handles(guid, handles, COUNT_OF(handles)) > index);
    return handles[index];
}

static EFI_GRAPHICS_OUTPUT_PROTOCOL *gop(void) {
    return uefi_any_protocol((EFI_GUID)EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID);
}

static void blt(EFI_GRAPHICS_OUTPUT_BLT_OPERATION operation, UINTN x, UINTN width, UINTN delta) {
    static EFI_GRAPHICS_OUTPUT_BLT_PIXEL pixels[4];
    gop()->Blt(gop(), pixels, operation, 0, 0, x, 0, width, 1, delta);
}

static UsbLink *usb_link(int port, bool open) {
    static UsbLink link;
    assert_true(usb_link_start(&link, handle_with(USB_IO_GUID, port), (UsbIdentity){0}));
    assert_true(!open || usb_link_open(&link, true));
    return &link;
}

static UsbIo *open_keyboard(void) {
    return uefi_protocol(usb_link(KEYBOARD, true)->handle, USB_IO_GUID);
}

static EFI_HANDLE close_while_listening(void) {
    UsbLink *link = usb_link(KEYBOARD, true);
    usb_link_listen(link, 8);
    BS->CloseProtocol(link->handle, &USB_IO_GUID, uefi_image, link->handle);
    return link->handle;
}

static EFI_HANDLE stop_i8042_driver(void) {
    EFI_HANDLE handle = handle_with((EFI_GUID)EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID, 2);
    BS->DisconnectController(handle, NULL, NULL);
    return handle;
}

static EFI_HANDLE take_i8042(void) {
    port_write(0x64, 0xAD);
    EFI_HANDLE handle = stop_i8042_driver();
    port_write(0x64, 0xAE);
    return handle;
}

static EFI_FILE *open_root(void) {
    EFI_SIMPLE_FILE_SYSTEM_PROTOCOL *volume =
        uefi_any_protocol((EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL);
    EFI_FILE *root;
    volume->OpenVolume(volume, &root);
    return root;
}

static Hda *start_hda(void) {
    static Hda hda;
    static Synth synth;
    clock_start();
    for (hda_start(&hda); hda.state != HDA_PLAYING; BS->Stall(1000))
        hda_poll(&hda, &synth);
    return &hda;
}

static void behave(void) {
    blt(EfiBltBufferToVideo, 396, 4, 16);
    usb_link_close(usb_link(KEYBOARD, true));
    BS->ConnectController(take_i8042(), NULL, NULL, TRUE);
    EFI_FILE *root = open_root();
    root->Close(root);
    hda_stop(start_hda());
}

SCENARIO(it_lets_a_program_pass_that_gives_each_device_back) {
    expect_verdict(behave, NULL);
}

/* The display and the console */

CRIME(a_blt_off_the_screen, "a Blt off the screen") {
    blt(EfiBltBufferToVideo, 397, 4, 16);
}

CRIME(an_empty_blt, "an empty Blt") {
    blt(EfiBltBufferToVideo, 0, 0, 16);
}

CRIME(a_blt_without_its_delta, "a Blt without its Delta") {
    blt(EfiBltBufferToVideo, 0, 4, 0);
}

CRIME(a_blt_from_the_screen, "a Blt that reads the screen") {
    blt(EfiBltVideoToBltBuffer, 0, 4, 16);
}

CRIME(a_write_to_the_framebuffer, "SEGV") {
    *(volatile uint32_t *)gop()->Mode->FrameBufferBase = 0;
}

CRIME(a_leftover_mode, "left behind: another display mode") {
    gop()->SetMode(gop(), 0);
}

CRIME(a_leftover_hidden_cursor, "left behind: a hidden cursor") {
    ST->ConOut->EnableCursor(ST->ConOut, FALSE);
}

CRIME(text_over_the_picture, "text over the picture") {
    ST->ConOut->EnableCursor(ST->ConOut, FALSE);
    ST->ConOut->OutputString(ST->ConOut, (CHAR16 *)u"x");
}

CRIME(leftover_lock_keys, "left behind: other lock keys") {
    EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL *keys =
        uefi_any_protocol((EFI_GUID)EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL_GUID);
    keys->SetState(keys, &(EFI_KEY_TOGGLE_STATE){EFI_TOGGLE_STATE_VALID});
}

CRIME(a_question_about_a_missing_mode, "QueryMode of a mode") {
    gop()->QueryMode(gop(), gop()->Mode->MaxMode, NULL, NULL);
}

CRIME(a_change_to_a_missing_mode, "SetMode of a mode") {
    gop()->SetMode(gop(), gop()->Mode->MaxMode);
}

/* USB */

CRIME(a_leftover_open_protocol, "left behind: an open protocol") {
    open_keyboard();
}

CRIME(a_request_of_two_lengths, "a control transfer with wrong") {
    UsbIo *io = open_keyboard();
    io->ControlTransfer(io, &(UsbRequest){0xA1, 1, .length = 8}, USB_NO_DATA, 1, NULL, 0,
                        &(UINT32){0});
}

CRIME(an_interval_of_zero, "an interrupt transfer with wrong") {
    UsbLink *link = usb_link(KEYBOARD, true);
    link->interval_ms = 0;
    usb_link_listen(link, 8);
}

CRIME(a_transfer_that_outlives_its_protocol, "when its UsbIo was closed") {
    uefi_connect(close_while_listening());
}

CRIME(a_transfer_that_outlives_its_device, "running when its device went") {
    close_while_listening();
    usb_unplug(KEYBOARD, true);
}

CRIME(a_transfer_on_a_closed_protocol, "a UsbIo that is not open") {
    UsbLink *link = usb_link(KEYBOARD, true);
    UsbIo *io = uefi_protocol(link->handle, USB_IO_GUID);
    usb_link_close(link);
    io->AsyncInterruptTransfer(io, link->in_endpoint, FALSE, 0, 0, NULL, NULL);
}

CRIME(a_use_of_an_unplugged_device, "heap-use-after-free") {
    UsbIo *io = uefi_protocol(handle_with(USB_IO_GUID, KEYBOARD), USB_IO_GUID);
    usb_unplug(KEYBOARD, true);
    BS->Stall(1);
    io->GetDeviceDescriptor(io, &(UsbDeviceDescriptor){0});
}

CRIME(a_driver_that_ignores_an_unplug, "kept open when its device went") {
    open_keyboard();
    usb_unplug(KEYBOARD, true);
}

CRIME(a_transfer_without_a_time_out, "without a short time-out") {
    UsbIo *io = open_keyboard();
    io->ControlTransfer(io, &(UsbRequest){0x21, 0x0B}, USB_NO_DATA, 0, NULL, 0, &(UINT32){0});
}

CRIME(a_change_of_configuration, "changes the device's configuration") {
    usb_link_control(usb_link(KEYBOARD, true), (UsbRequest){0, 9, 1}, NULL);
}

CRIME(a_read_that_blocks, "input polled by a transfer that blocks") {
    UsbIo *io = open_keyboard();
    io->SyncInterruptTransfer(io, 0x81, &(uint64_t){0}, &(UINTN){8}, 1, &(UINT32){0});
}

CRIME(a_leftover_transfer, "left behind: a USB transfer") {
    usb_link_listen(usb_link(KEYBOARD, true), 8);
}

CRIME(a_keyboard_that_is_not_given_back, "a keyboard without the firmware's driver") {
    take_i8042();
}

CRIME(a_takeover_of_the_stick, "a disk's driver was stopped") {
    usb_link(STICK, true);
}

CRIME(a_disconnected_controller, "a USB controller was disconnected") {
    BS->DisconnectController(handle_with(USB_HOST_GUID, 0), NULL, NULL);
}

CRIME(a_connection_of_any_pci_device, "other than a USB controller") {
    BS->ConnectController(handle_with((EFI_GUID)EFI_PCI_IO_PROTOCOL_GUID, 1), NULL, NULL, TRUE);
}

/* Ports */

CRIME(a_byte_stolen_from_the_firmware, "while it is not the program's") {
    port_read(0x60);
}

CRIME(a_takeover_while_the_keyboard_can_send, "while the keyboard could send") {
    stop_i8042_driver();
}

CRIME(a_self_test_of_the_i8042, "i8042 command aa") {
    take_i8042();
    port_write(0x64, 0xAA);
}

CRIME(a_write_to_a_busy_i8042, "a write to a busy i8042") {
    take_i8042();
    pc.chip = CHIP_BUSY;
    port_write(0x64, 0x20);
}

CRIME(a_leftover_i8042_configuration, "another i8042 configuration") {
    EFI_HANDLE handle = take_i8042();
    port_write(0x64, 0xAD);
    BS->ConnectController(handle, NULL, NULL, TRUE);
}

CRIME(a_write_to_an_unknown_port, "a write to port cf9") {
    port_write(0xCF9, 6);
}

CRIME(a_guess_at_the_acpi_timer, "a read of port 408") {
    port_read32(0x408);
}

CRIME(a_write_to_status_bits, "status bits were written") {
    port_write(0x61, port_read(0x61));
}

CRIME(a_read_of_the_pit, "a read of port 40") {
    port_read(0x40);
}

CRIME(a_change_to_the_firmwares_counter, "other than the speaker's") {
    port_write(0x43, 0x36);
}

CRIME(a_leftover_tone, "left behind: a sounding speaker") {
    port_write(0x61, 3);
}

/* Sound, files and variables */

CRIME(leftover_dma, "& RUN") {
    start_hda();
}

CRIME(leftover_pci_state, "difference at offset 68") {
    Pci pci = {.io = &pc.hda[0].io};
    pci_change(&pci, 0x44, 1, 7, 0);
}

CRIME(a_file_call_above_the_callback_level, "File.OpenVolume at TPL 16") {
    BS->RaiseTPL(TPL_NOTIFY);
    open_root();
}

CRIME(a_leftover_file, "left behind: an open file") {
    open_root();
}

CRIME(a_use_of_a_closed_file, "heap-use-after-free") {
    EFI_FILE *root = open_root();
    root->Close(root);
    root->Close(root);
}

CRIME(a_variable_that_nobody_asked_for, "a variable was written") {
    RT->SetVariable((CHAR16 *)u"Scores", &(EFI_GUID)EFI_GLOBAL_VARIABLE, 7, 1, &(uint8_t){1});
}
