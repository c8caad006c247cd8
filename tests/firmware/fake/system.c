/* Puts the firmware together, starts the program and audits its exit. */
#include <stdio.h>
#include <unistd.h>

#include "efi/main.h"
#include "tests/firmware/fake/inside.h"

enum { CALL_NS = 1000, MOST_WORDS = 32 };

Pc pc;
Seen seen;
EFI_BOOT_SERVICES fake_boot; /* A service that the program has no use for stays NULL. */
EFI_SYSTEM_TABLE fake_system = {
    .Hdr.Revision = 2 << 16 | 70, .FirmwareVendor = (CHAR16 *)u"Fake", .BootServices = &fake_boot};
EFI_HANDLE fake_image;

static const char *failed_call;
static int32_t failures;

void violation(const char *format, ...) {
    char chars[256];
    Text line = TEXT_IN(chars);
    va_list values;
    va_start(values, format);
    text_add_list(&line, format, values);
    va_end(values);
    fprintf(stderr, "firmware: %s\n", chars);
    abort();
}

void call_begin(const char *name, EFI_TPL highest) {
    require(!paging_is_being_changed(), "%s with interrupts off", name);
    EFI_TPL level = level_raise(TPL_HIGH_LEVEL);
    require(level <= highest, "%s at TPL %d", name, (int)level);
    level_restore(level);
    time_pass(CALL_NS);
}

bool call_fails(const char *name, EFI_TPL highest) {
    bool fails = (pc.fails && pc.fails(name)) || (pc.broken && strcmp(pc.broken, name) == 0);
    call_begin(name, highest);
    if (fails) {
        failures = call_failures(name) + 1;
        failed_call = name;
    }
    return fails;
}

int32_t call_failures(const char *name) {
    return failed_call && strcmp(failed_call, name) == 0 ? failures : 0;
}

void system_end(EFI_STATUS status) {
    usb_audit();
    sound_audit();
    events_audit();
    handles_audit();
    memory_audit();
    chip_audit();
    keyboard_audit();
    console_audit();
    display_audit();
    paging_audit();
    text_out_audit();
    disk_audit();
    seen.status = status;
    seen.ended = true;
    for (;;)
        turn_offer();
}

static EFI_STATUS EFIAPI exit_image(EFI_HANDLE image, EFI_STATUS status, UINTN size, CHAR16 *data) {
    (void)image, (void)status, (void)size, (void)data;
    violation("a call of Exit, which under Fedora's GRUB would end GRUB");
}

static void run_program(void) {
    EFI_STATUS status = pc.program(fake_image, &fake_system);
    call_begin("Exit", TPL_APPLICATION);
    system_end(status);
}

/* Each is a block of its own, so that ASan sees a read past its end. */
static CHAR16 *widen(const char *text, size_t length) {
    CHAR16 *wide = calloc(length + 1, sizeof *wide);
    for (size_t at = 0; at < length; at++)
        wide[at] = (CHAR16)text[at];
    return wide;
}

static void add_shell_words(const char *words) {
    static CHAR16 *list[MOST_WORDS] = {(CHAR16 *)u"FS0:\\firmcade.efi"};
    static EFI_SHELL_PARAMETERS_PROTOCOL shell = {list, 1};
    for (size_t length; (length = strcspn(words, " ")); words += length + (words[length] == ' '))
        list[shell.Argc++] = widen(words, length);
    protocol_add(fake_image, GUID(EFI_SHELL_PARAMETERS_PROTOCOL_GUID), &shell);
}

static void load_image(const char *words) {
    static EFI_LOADED_IMAGE image;
    disk_start(&image);
    if (pc.load_options) {
        image.LoadOptions =
            memcpy(malloc(pc.load_options_size), pc.load_options, pc.load_options_size);
        image.LoadOptionsSize = (UINT32)pc.load_options_size;
    } else if (words[0]) {
        image.LoadOptions = widen(words, strlen(words));
        image.LoadOptionsSize = (UINT32)(2 * strlen(words) + 2);
    }
    fake_image = protocol_add(NULL, GUID(EFI_LOADED_IMAGE_PROTOCOL_GUID), &image);
    if (pc.shell)
        add_shell_words(words);
}

void pc_reset(void) {
    pc = (Pc){.program = efi_main,
              .memory_bytes = 1 << 30,
              .watchdog_ns = MS(5 * 60 * 1000),
              .tick_ns = MS(10),
              .stall_percent = 100,
              .pointer = {.RelativeMovementX = 1},
              .repeat_ns = MS(20),
              .resolution = {400, 300},
              .display_bytes_per_second = 2000 * 1000 * 1000};
    disk_reset();
}

void pc_start(const char *words) {
    turns_start(run_program);
    fake_boot.Exit = exit_image;
    memory_start();
    handles_start();
    events_start();
    load_image(words);
    acpi_start();
    console_start();
    text_out_start();
    paging_start();
    display_start();
    usb_start();
    chip_start();
    sound_start();
}
