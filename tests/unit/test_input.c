/* src/input.c on consoles, i8042 chips and pointers that OVMF does not have. */
#include <string.h>

#include "input.h"
#include "tests/support/keys.h"
#include "uefi/clock.h"
#include "uefi/cpu.h"
#include "uefi/uefi.h"

enum { WAITING = 0x01, BUSY = 0x02, FROM_MOUSE = 0x20, PARITY_ERROR = 0x80 };
enum { EDK2_CONFIG = 0x67, TRANSLATE = 0x40, KEYBOARD_OFF = 0x10 };

static struct {
    uint64_t now_us;
    Input input;
    /* The console holds one stroke for each protocol. */
    bool has_extended, has_pointers;
    uint16_t plain_key, extended_key;
    uint8_t toggles;
    EFI_SIMPLE_POINTER_STATE motion;
    EFI_ABSOLUTE_POINTER_STATE touch;
    /* The i8042 and the firmware's driver for it. */
    bool has_ps2, connected, echoes;
    uint8_t fixed_status, config, command;
    uint16_t bytes[256]; /* Each with its status in the high half. */
    uint8_t written, read;
    int port_uses, events;
} pc;

uint64_t clock_us(void) {
    return pc.now_us;
}

static void arrive(uint8_t status, uint8_t byte) {
    pc.bytes[pc.written++] = (uint16_t)((status | WAITING) << 8 | byte);
}

uint8_t port_read(uint16_t port) {
    pc.port_uses++;
    if (pc.fixed_status || pc.read == pc.written)
        return pc.fixed_status;
    return port == 0x64 ? pc.bytes[pc.read] >> 8 : (uint8_t)pc.bytes[pc.read++];
}

void port_write(uint16_t port, uint8_t value) {
    assert_false(pc.fixed_status & BUSY);
    if (port == 0x60 && pc.command == 0x60)
        pc.config = value;
    else if (port == 0x60 && value == 0xee && pc.echoes)
        arrive(0, value);
    else if (port == 0x64 && value == 0x20)
        arrive(0, pc.config);
    else if (port == 0x64 && (value == 0xad || value == 0xae))
        pc.config = (pc.config & ~KEYBOARD_OFF) | (value == 0xad ? KEYBOARD_OFF : 0);
    else
        assert_int_equal(value, port == 0x64 ? 0x60 : 0xee); /* No reset, and nothing for mice. */
    pc.command = port == 0x64 ? value : 0;
}

static EFI_STATUS take_key(uint16_t *waiting, EFI_INPUT_KEY *key) {
    key->UnicodeChar = *waiting;
    *waiting = 0;
    return key->UnicodeChar ? EFI_SUCCESS : EFI_NOT_READY;
}

// NOLINTBEGIN(misc-unused-parameters)
#pragma GCC diagnostic ignored "-Wunused-parameter"
static EFI_STATUS EFIAPI read_plain(SIMPLE_INPUT_INTERFACE *self, EFI_INPUT_KEY *key) {
    return take_key(&pc.plain_key, key);
}
static EFI_STATUS EFIAPI read_extended(EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL *self,
                                       EFI_KEY_DATA *data) {
    data->KeyState = (EFI_KEY_STATE){EFI_SHIFT_STATE_VALID, pc.toggles};
    return take_key(&pc.extended_key, &data->Key);
}
static EFI_STATUS EFIAPI set_state(EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL *self,
                                   EFI_KEY_TOGGLE_STATE *toggles) {
    pc.toggles = *toggles;
    return EFI_SUCCESS;
}
static EFI_STATUS EFIAPI read_mouse(EFI_SIMPLE_POINTER_PROTOCOL *self,
                                    EFI_SIMPLE_POINTER_STATE *state) {
    *state = pc.motion;
    return EFI_SUCCESS;
}
static EFI_STATUS EFIAPI read_tablet(EFI_ABSOLUTE_POINTER_PROTOCOL *self,
                                     EFI_ABSOLUTE_POINTER_STATE *state) {
    *state = pc.touch;
    return pc.touch.CurrentX ? EFI_SUCCESS : EFI_NOT_READY;
}

static SIMPLE_INPUT_INTERFACE plain = {.ReadKeyStroke = read_plain};
static EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL extended = {.ReadKeyStrokeEx = read_extended,
                                                     .SetState = set_state};
static EFI_SIMPLE_POINTER_MODE mouse_mode;
static EFI_SIMPLE_POINTER_PROTOCOL mouse = {.GetState = read_mouse, .Mode = &mouse_mode};
static EFI_ABSOLUTE_POINTER_PROTOCOL tablet = {
    .GetState = read_tablet, .Mode = &(EFI_ABSOLUTE_POINTER_MODE){100, 0, 0, 500, 1000}};
static uint8_t ps2_path[] = {2, 1, 12, 0, 0xd0, 0x41, 0x03, 0x03, 0, 0, 0, 0, 0x7f, 0xff, 4, 0};

#define IS(guid, name) (memcmp(guid, &(EFI_GUID)EFI_##name##_PROTOCOL_GUID, sizeof(EFI_GUID)) == 0)

static EFI_STATUS EFIAPI handle_protocol(EFI_HANDLE handle, EFI_GUID *guid, void **protocol) {
    *protocol = IS(guid, DEVICE_PATH)                               ? (void *)ps2_path
                : IS(guid, SIMPLE_TEXT_INPUT_EX) && pc.has_extended ? (void *)&extended
                : IS(guid, SIMPLE_POINTER) && pc.has_pointers       ? (void *)&mouse
                                                                    : NULL;
    return *protocol ? EFI_SUCCESS : EFI_UNSUPPORTED;
}
/* The tablet is on a handle other than the console's. */
static EFI_STATUS EFIAPI locate_protocol(EFI_GUID *guid, void *registration, void **protocol) {
    *protocol = &tablet;
    return IS(guid, ABSOLUTE_POINTER) && pc.has_pointers ? EFI_SUCCESS : EFI_NOT_FOUND;
}
static EFI_STATUS EFIAPI locate_handle(EFI_LOCATE_SEARCH_TYPE type, EFI_GUID *guid, void *key,
                                       UINTN *size, EFI_HANDLE *handles) {
    *handles = ps2_path;
    *size = sizeof *handles;
    return IS(guid, SIMPLE_TEXT_INPUT) && pc.has_ps2 ? EFI_SUCCESS : EFI_NOT_FOUND;
}
static EFI_STATUS EFIAPI connect_driver(EFI_HANDLE handle, EFI_HANDLE *drivers,
                                        EFI_DEVICE_PATH *rest, BOOLEAN recursive) {
    pc.connected = true;
    return EFI_SUCCESS;
}
static EFI_STATUS EFIAPI disconnect_driver(EFI_HANDLE handle, EFI_HANDLE driver, EFI_HANDLE child) {
    pc.connected = false;
    return EFI_SUCCESS;
}
static EFI_STATUS EFIAPI create_event(UINT32 type, EFI_TPL level, EFI_EVENT_NOTIFY notify,
                                      void *context, EFI_EVENT *event) {
    *event = &pc.events;
    pc.events++;
    return EFI_SUCCESS;
}
static EFI_STATUS EFIAPI close_event(EFI_EVENT event) {
    pc.events--;
    return EFI_SUCCESS;
}
static EFI_STATUS EFIAPI set_timer(EFI_EVENT event, EFI_TIMER_DELAY type, UINT64 time) {
    return EFI_SUCCESS;
}
static EFI_STATUS EFIAPI stall(UINTN us) {
    pc.now_us += us;
    return EFI_SUCCESS;
}
static EFI_STATUS EFIAPI no_pages(EFI_ALLOCATE_TYPE type, EFI_MEMORY_TYPE kind, UINTN count,
                                  EFI_PHYSICAL_ADDRESS *address) {
    return EFI_OUT_OF_RESOURCES; /* Which leaves USB out. */
}
static EFI_TPL EFIAPI raise_level(EFI_TPL level) {
    return TPL_APPLICATION;
}
static void EFIAPI restore_level(EFI_TPL level) {
}
// NOLINTEND(misc-unused-parameters)

static void power_on(void) {
    // clang-format off
    static EFI_BOOT_SERVICES services = {
        .HandleProtocol = handle_protocol, .LocateProtocol = locate_protocol,
        .LocateHandle = locate_handle, .ConnectController = connect_driver,
        .DisconnectController = disconnect_driver, .CreateEvent = create_event,
        .CloseEvent = close_event, .SetTimer = set_timer, .Stall = stall, .AllocatePages = no_pages,
        .RaiseTPL = raise_level, .RestoreTPL = restore_level};
    // clang-format on
    static EFI_SYSTEM_TABLE system = {
        .ConsoleInHandle = &plain, .ConIn = &plain, .BootServices = &services};
    memset(&pc, 0, sizeof pc);
    pc.has_ps2 = pc.connected = pc.echoes = true;
    pc.config = EDK2_CONFIG;
    uefi_start(&system, &system);
}

static void run(int steps) {
    for (; steps > 0; steps--) {
        uint64_t began_us = pc.now_us;
        input_poll(&pc.input);
        assert_between(pc.now_us - began_us, 0, 3 * STEP_US);
        pc.now_us = began_us + STEP_US;
    }
}

static void start(InputMethod method) {
    input_start(method, false);
    run(TICKS_PER_SECOND);
    assert_true(input_settled());
}

static void check_given_back(const char *route, uint8_t config) {
    assert_string_equal(pc.input.devices[1].route, route);
    assert_true(pc.connected && pc.events == 0);
    assert_int_equal(pc.config, config);
}

TEST(the_i8042_is_read_translated_or_not_and_left_as_it_was) {
    for (int translates = 0; translates < 2; translates++) {
        power_on();
        uint8_t config = pc.config = translates ? EDK2_CONFIG : EDK2_CONFIG & ~TRANSLATE;
        start(INPUT_AUTO);
        arrive(0, translates ? 0x11 : 0x1d);
        run(1);
        assert_keys(pc.input.keys.held, KEY_W);
        assert_false(pc.connected || pc.input.keys.releases_unknown);
        input_stop();
        check_given_back("direct", config);
    }
}

TEST(a_key_whose_repeats_span_the_takeover_does_not_act) {
    power_on();
    input_start(INPUT_AUTO, false);
    pc.plain_key = '\r';
    for (int steps = 0; steps < TICKS_PER_SECOND; steps++) {
        run(1);
        assert_keys(pc.input.keys.held, KEY_NONE);
        if (steps % 5 == 4)
            arrive(0, 0x1c);
    }
}

TEST(touchpad_bytes_are_never_keys) {
    power_on();
    arrive(FROM_MOUSE, 0x01);
    start(INPUT_AUTO);
    arrive(0, 0xe0);
    arrive(FROM_MOUSE, 0x01);
    arrive(0, 0x48);
    run(1);
    assert_keys(pc.input.keys.held, KEY_UP);
}

TEST(an_absent_or_busy_i8042_stays_with_the_firmware) {
    const uint8_t statuses[] = {0xff, BUSY};
    for (int index = 0; index < COUNT_OF(statuses); index++) {
        power_on();
        pc.fixed_status = statuses[index];
        start(INPUT_AUTO);
        check_given_back("firmware (takeover refused)", EDK2_CONFIG);
    }
}

TEST(a_silent_keyboard_goes_back_within_a_second_and_direct_takes_it_again) {
    power_on();
    pc.echoes = false;
    start(INPUT_AUTO);
    check_given_back("firmware (no answer)", EDK2_CONFIG);
    input_set_method(INPUT_DIRECT);
    run(5 * TICKS_PER_SECOND);
    assert_false(pc.connected);
}

TEST(a_stall_does_not_fail_a_proof) {
    power_on();
    pc.echoes = false;
    input_start(INPUT_AUTO, false);
    run(1);
    pc.now_us += 3000000;
    run(1);
    arrive(0, 0xee);
    run(1);
    assert_string_equal(pc.input.devices[1].route, "direct");
}

TEST(a_keyboard_that_sends_only_garbled_bytes_lets_go_and_goes_back) {
    power_on();
    start(INPUT_AUTO);
    arrive(0, 0x11);
    run(1);
    for (int steps = 0; steps < TICKS_PER_SECOND && !pc.connected; steps++) {
        arrive(PARITY_ERROR, 0x11);
        run(1);
        assert_keys(pc.input.keys.held, KEY_NONE);
    }
    check_given_back("firmware (kept failing)", EDK2_CONFIG);
}

TEST(a_change_of_method_waits_for_the_key_that_chose_it) {
    power_on();
    start(INPUT_AUTO);
    arrive(0, 0x1c);
    input_set_method(INPUT_FIRMWARE);
    run(10);
    assert_false(pc.connected);
    arrive(0, 0x9c);
    run(1);
    check_given_back("firmware", EDK2_CONFIG);
}

TEST(no_port_is_touched_when_safe_or_by_firmware_input_or_without_a_ps2_handle) {
    for (int reason = 0; reason < 3; reason++) {
        power_on();
        pc.has_ps2 = reason != 0;
        input_start(reason == 1 ? INPUT_FIRMWARE : INPUT_DIRECT, reason == 2);
        run(TICKS_PER_SECOND);
        input_stop();
        assert_true(pc.port_uses == 0 && pc.connected);
    }
}

TEST(a_stroke_counts_once_whether_the_extended_console_is_missing_dead_or_a_copy) {
    enum { MISSING, DEAD, COPY };
    for (int fault = MISSING; fault <= COPY; fault++) {
        power_on();
        pc.has_extended = fault != MISSING;
        pc.plain_key = 's'; /* Typed before the start. */
        start(INPUT_FIRMWARE);
        pc.plain_key = 'w';
        pc.extended_key = fault == COPY ? 'w' : 0;
        for (int steps = 0; steps < TICKS_PER_SECOND; steps++) {
            run(1);
            assert_keys(pc.input.keys.pressed, steps == 0 ? KEY_W : KEY_NONE);
        }
        input_stop();
        assert_int_equal(pc.plain_key, 0);
    }
}

TEST(modifiers_are_exposed_without_changing_the_lock_keys) {
    const uint8_t found = EFI_TOGGLE_STATE_VALID | EFI_NUM_LOCK_ACTIVE;
    power_on();
    pc.has_extended = true;
    pc.toggles = found;
    start(INPUT_FIRMWARE);
    assert_int_equal(pc.toggles, found | EFI_KEY_STATE_EXPOSED);
    input_stop();
    assert_int_equal(pc.toggles, found);
}

TEST(the_firmwares_mouse_is_listed_once_it_moves_and_scaled_by_its_resolution) {
    const int32_t cases[][3] = {{8, 5, 40}, {0, -5, -40}, {0x10000, 0x1000, 4}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        power_on();
        pc.has_pointers = true;
        mouse_mode.ResolutionX = cases[index][0];
        start(INPUT_FIRMWARE);
        assert_int_equal(pc.input.device_count, 2);
        pc.motion = (EFI_SIMPLE_POINTER_STATE){cases[index][1], .RightButton = true};
        int32_t total = 0;
        for (int steps = 0; steps < 8; steps++) {
            run(1);
            total += pc.input.pointer.dx;
        }
        assert_int_equal(total, cases[index][2]);
        assert_int_equal(pc.input.pointer.held, POINTER_SECONDARY);
        assert_string_equal(pc.input.devices[2].name, "Firmware pointer");
    }
}

TEST(the_firmwares_tablet_is_placed_within_its_range) {
    power_on();
    pc.has_pointers = true;
    start(INPUT_FIRMWARE);
    pc.touch = (EFI_ABSOLUTE_POINTER_STATE){200, 2000, 0, EFI_ABSP_TouchActive};
    run(1);
    assert_true(pc.input.pointer.placed && pc.input.pointer.pressed == POINTER_PRIMARY);
    assert_int_equal(pc.input.pointer.on_panel.x, FIXED_ONE / 4);
    assert_int_equal(pc.input.pointer.on_panel.y, FIXED_ONE);
}
