/* What the parts of the fake firmware share. Each part has a start, and most have an audit, which
 * runs at the program's exit. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "engine/base/text.h"
#include "tests/firmware/fake/pc.h"

#define GUID(braces) (&(EFI_GUID)braces) // NOLINT(bugprone-macro-parentheses)

extern EFI_SYSTEM_TABLE fake_system;
extern EFI_BOOT_SERVICES fake_boot;
extern EFI_HANDLE fake_image;

/* system.c */
_Noreturn void violation(const char *format, ...) PRINTF_LIKE(1, 2);
#define require(condition, ...) ((condition) ? (void)0 : violation(__VA_ARGS__))
/* Each service starts with one of these, which checks the TPL and takes a little time. A call that
 * the specification lets fail only for wrong arguments uses the first. */
void call_begin(const char *name, EFI_TPL highest);
bool call_fails(const char *name, EFI_TPL highest);
/* Counts the failures of a call. An audit excuses what the firmware would not take back. */
int32_t call_failures(const char *name);
_Noreturn void system_end(EFI_STATUS status);

/* turns.c */
extern uint64_t turn_ends_ns;
void turns_start(void (*run)(void));
/* Called by the program's side at turn_ends_ns. */
void turn_offer(void);

/* events.c */
void events_start(void);
void events_audit(void);
void time_pass(uint64_t ns);
EFI_TPL level_raise(EFI_TPL to);
void level_restore(EFI_TPL to);
/* Makes an event of the firmware's own, which is periodic unless the period is 0. */
EFI_EVENT event_add(EFI_TPL at, EFI_EVENT_NOTIFY notify, uint64_t period_ns);
/* Its function runs when time next passes at a lower level. A closed event is ignored. */
void event_signal(EFI_EVENT signalled);
void event_check(EFI_EVENT event, const char *call);

/* memory.c */
void memory_start(void);
void memory_audit(void);
/* Returns junk that the program must give to FreePool. */
void *pool_allocate(size_t size);
void memory_note(ptrdiff_t bytes);

/* paging.c */
static const uint64_t FRAMEBUFFER_BASE = 0xC0123000; /* On the edge of no large page. */
void paging_start(void);
void paging_audit(void);
bool paging_combines(uint64_t address);
bool paging_is_being_changed(void);

/* handles.c */
typedef struct Driver {
    EFI_DRIVER_BINDING_PROTOCOL binding;
    EFI_GUID needs;
    bool (*start)(EFI_HANDLE handle), (*stop)(EFI_HANDLE handle);
} Driver;

void handles_start(void);
void handles_audit(void);
/* NULL makes a new handle. Returns the handle. */
EFI_HANDLE protocol_add(EFI_HANDLE given, const EFI_GUID *guid, void *interface);
/* Stops the driver that has it open first. */
void protocol_remove(EFI_HANDLE given, const EFI_GUID *guid);
void *protocol_of(EFI_HANDLE handle, const EFI_GUID *guid);
/* Returns the image of the driver that has a protocol of this handle open, or NULL. */
EFI_HANDLE handle_driver(EFI_HANDLE given);
void handle_connect(EFI_HANDLE handle);
void driver_add(Driver *driver);

/* keyboard.c */
typedef struct KeyCodes {
    uint8_t key, set_1, set_2;
    bool extended;
    EFI_INPUT_KEY stroke;
} KeyCodes;

extern KeySet keyboard_down;
void keyboard_audit(void);
/* A firmware driver calls this as it starts and stops on a keyboard's handle. */
void keyboard_set_driven(EFI_HANDLE handle, bool driven, bool typed_on);

/* console.c */
void console_start(void);
void console_audit(void);
void console_key(const KeyCodes *codes, bool down);
void console_forget_keys(void);

/* text_out.c */
void text_out_start(void);
void text_out_audit(void);

/* usb_bus.c and usb_io.c */
void usb_start(void);
void usb_audit(void);
void usb_keys_will_change(void);
void usb_keys_changed(void);
bool usb_reports_only_changes(void);

/* i8042.c */
void chip_start(void);
void chip_audit(void);
void chip_key(const KeyCodes *codes, bool down);
uint8_t chip_read(uint16_t port);
void chip_write(uint16_t port, uint8_t value);

/* display.c */
void display_start(void);
void display_audit(void);
/* Of the framebuffer, in whole pages. */
uint64_t display_bytes(void);

/* sound.c */
void sound_start(void);
void sound_audit(void);
uint8_t speaker_read(void);
void speaker_write(uint16_t port, uint8_t value);

/* disk.c */
void disk_reset(void);
void disk_start(EFI_LOADED_IMAGE *image);
void disk_audit(void);

/* cpu.c */
void acpi_start(void);
