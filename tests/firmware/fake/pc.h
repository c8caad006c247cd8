/* A PC with strict firmware and virtual time, on which the whole program runs as a coroutine.
 *
 * A scenario sets members of `pc`, calls pc_start, and then takes turns with the program: it acts
 * on the hardware, lets time pass, and looks at `seen`. Only firmware calls, port accesses and
 * sleeps take time, so every run is the same. The firmware ends the process with a line that
 * starts "firmware: " when it is misused, or when anything is left behind at the exit.
 *
 * The boot volume is mock_volume and the variables are mock_nvram, from tests/support/. */
#pragma once

#include "app/app.h"
#include "tests/support/fake_hda.h"

#define MS(count) ((uint64_t)(count)*1000 * 1000)

typedef enum Keyboard { KEYBOARD_USB, KEYBOARD_PS2, KEYBOARD_FIRMWARE_ONLY } Keyboard;

typedef enum ConsoleFault {
    CONSOLE_SOUND,
    CONSOLE_WAIT_POISONED, /* WaitForKeyEx is a wild pointer. It is otherwise silent. */
    CONSOLE_NO_EX,
    CONSOLE_EX_DEAD,
    CONSOLE_TWICE, /* The plain and the extended protocol each deliver every stroke. */
    CONSOLE_JUNK,  /* Strokes come that nobody typed, and key states are uninitialised. */
    CONSOLE_FLOOD, /* The same, and the queue never runs dry. */
} ConsoleFault;

typedef enum UsbKind { USB_KEYBOARD, USB_MOUSE, USB_PAD, USB_DISK, USB_MODELLED } UsbKind;

/* An interface of a scenario's own making. It sends what usb_send gives it. */
typedef struct UsbModel {
    uint32_t model;
    uint8_t class[3], interface;
    const uint8_t *descriptor;
    size_t descriptor_size;
} UsbModel;

/* What a keyboard's reports hold outside the boot protocol. */
typedef enum UsbKeys {
    KEYS_AS_IN_BOOT,
    KEYS_NUMBERED,  /* Six, after a report ID. */
    KEYS_ALL,       /* A bit for each key. */
    KEYS_ELSEWHERE, /* The same, through a second interface. */
} UsbKeys;

enum { REFUSES_IDLE = 1, REFUSES_GET_REPORT = 2, REFUSES_PROTOCOL = 4, REFUSES_DESCRIPTOR = 8 };

/* What keyboards do to a program that takes them. The firmware's own driver always works. */
typedef enum UsbFault {
    USB_SOUND,
    USB_DRIVER_STAYS,
    USB_SILENT,
    USB_SHORT_REPORTS,
    USB_ERRORS,
    /* With these it still delivers every change. */
    USB_IGNORES_IDLE,
    USB_REQUESTS_TIME_OUT,
} UsbFault;

typedef enum ChipFault {
    CHIP_SOUND,
    CHIP_ABSENT, /* The firmware lists a PS/2 keyboard all the same. */
    CHIP_BUSY,
    CHIP_NOT_TRANSLATING,
    CHIP_NO_ECHO,
    CHIP_TOUCHPAD, /* Its bytes, which look like Esc, share the port. */
    CHIP_ONE_PORT, /* What is meant for a mouse reaches the keyboard. */
} ChipFault;

typedef enum PmTimer { PM_SOUND, PM_EXTENDED_ONLY, PM_STOPPED, PM_NO_ACPI } PmTimer;

typedef enum DisplayFault {
    DISPLAY_SOUND,
    DISPLAY_NONE,
    DISPLAY_FIRST_DARK,       /* The first GOP has no monitor; the console's GOP works. */
    DISPLAY_FIRST_DARK_ALONE, /* The same, and the console has no GOP. */
    DISPLAY_FALSE_STRIDE,
    DISPLAY_MODES_REFUSED, /* Setting another mode fails, and leaves the screen dark. */
    DISPLAY_MODES_NO_BLT,  /* In another mode each Blt fails. */
    DISPLAY_MODES_NO_SIZE, /* Another mode says that it has no pixels. */
    DISPLAY_MODES_DARK,    /* Another mode seems to work, and the monitor shows nothing. */
} DisplayFault;

/* The page tables. With any but the first, the display has a framebuffer. */
typedef enum PagingKind {
    PAGING_NONE,
    PAGING_HUGE,  /* Pages of 1 GiB. */
    PAGING_LARGE, /* 2 MiB. */
    PAGING_SMALL, /* 4 KiB. */
    PAGING_FIVE_LEVELS,
    PAGING_HAS_COMBINING, /* A boot loader has left it in the PAT. */
    PAGING_FULL_PAT,      /* Every entry is in use. */
    PAGING_MOVED,         /* The framebuffer's address leads elsewhere. */
} PagingKind;

enum { PC_MAX_HDA = 4 };

typedef struct Pc {
    EFI_STATUS (*program)(EFI_HANDLE, EFI_SYSTEM_TABLE *);
    const void *load_options; /* Bytes in place of pc_start's words. */
    size_t load_options_size;
    const char *broken;              /* Each call of this name fails. */
    bool (*fails)(const char *call); /* Asked before each call that can fail. */
    size_t memory_bytes;
    void (*before_present)(void); /* May add to the scene. */

    uint64_t watchdog_ns;
    uint64_t tick_ns;          /* 0 for a tick that has stopped. */
    uint64_t shortest_tick_ns; /* Timer Arch accepts less, and gives this. */
    int32_t stall_percent;
    PmTimer pm_timer;

    uint64_t repeat_ns;
    Keyboard keyboard; /* The one that is typed on. */
    ConsoleFault console;
    UsbFault usb;
    UsbKeys usb_keys;
    uint32_t usb_refuses;   /* The requests that keyboards stall. */
    bool usb_answers_zeros; /* To GET_REPORT, whatever is down. */
    bool has_ps2_mouse;     /* With a driver of the firmware's. */
    /* What the console's pointer says, and a tablet on a handle of its own. */
    EFI_SIMPLE_POINTER_MODE pointer_mode;
    EFI_SIMPLE_POINTER_STATE pointer;
    EFI_ABSOLUTE_POINTER_STATE touch;
    bool has_tablet;
    ChipFault chip;

    uint64_t display_bytes_per_second, combined_bytes_per_second;
    PagingKind paging;
    Resolution resolution; /* It also has 640x480 and 800x600. */
    DisplayFault display;

    int32_t hda_count;
    FakeHda hda[PC_MAX_HDA];

    bool shell;       /* pc_start's words come from the Shell, not from a boot entry. */
    bool has_ps2;     /* Besides a keyboard of another kind. */
    bool has_pointer; /* On the console. At first it claims a resolution of 0, and moves right. */
    bool usb_not_started, no_timer_arch, no_speaker, may_write_variables;
} Pc;

typedef struct Seen {
    uint64_t now_ns, asleep_ns;
    bool ended, was_reset;
    EFI_STATUS status;
    char console[8192], trace[65536];
    char notices[4096]; /* The messages that the app has put on the screen. */
    const App *app;
    AppView view;
    int32_t steps, frames, whole_frames;   /* A whole frame left nothing for the next to send. */
    int32_t answered_frames;               /* Whole but for their backdrop. */
    uint64_t last_step_ns, longest_gap_ns; /* Between steps. */
    int32_t ticks;
    int32_t allocations; /* Of pages, pool, events and DMA buffers. */
    size_t bytes, peak_bytes;
    uint64_t sound_busy_ns; /* Spent inside the program's sound code. */
    int32_t loud_samples, beeps;
} Seen;

extern Pc pc;
extern Seen seen;

/* Makes `pc` an ordinary one: a USB keyboard, a small fast display, a stick and a speaker. */
void pc_reset(void);
/* Loads the program, which runs only within the next two calls. */
void pc_start(const char *words);
/* Both return early once the program has ended. The condition is tried each millisecond. */
void pc_run(uint64_t ns);
bool pc_run_until(bool (*condition)(const void *), const void *argument, uint64_t limit_ns);
/* Stops the processor and its interrupts, as a system management handler does. */
void pc_freeze(uint64_t ns);

void key_down(uint8_t key);
void key_up(uint8_t key);
/* Tells whether the keyboard that is typed on has the firmware's driver. */
bool keyboard_is_firmwares(void);
int32_t console_waiting_strokes(void);
/* A stroke from a serial terminal, or from a keyboard that only the firmware can read. */
void console_strike(EFI_INPUT_KEY stroke);
EFI_KEY_TOGGLE_STATE console_toggles(void);

/* Has the i8042 receive a byte, with status bits such as these. */
enum { CHIP_FROM_MOUSE = 0x20, CHIP_PARITY_ERROR = 0x80 };
void chip_push(uint8_t byte, uint8_t status);
int32_t chip_uses(void);
bool chip_mouse_is_on(void);

/* Returns the port. Port 0 has the stick, and port 1 the keyboard of KEYBOARD_USB. The newest
 * keyboard is the one typed on. */
int32_t usb_plug(UsbKind kind);
/* The firmware otherwise notices at its next scan, up to 100 ms later. */
void usb_unplug(int32_t port, bool noticed_at_once);
int32_t usb_transfers(void);
int32_t usb_plug_model(const UsbModel *model);
void usb_send(int32_t port, const uint8_t *report, size_t size);
/* Returns what the program has told a device, in lines such as "a1 01 03f2 0" and "out 8002". A
 * packet is shown without the zeros at its end. */
const char *usb_heard(int32_t port);

Resolution display_resolution(void);
/* Tells whether the monitor shows a picture: all of it drawn, and in more than a few colours. */
bool display_shows_picture(void);
uint32_t display_digest(void);
bool display_combines(void);
