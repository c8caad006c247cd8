/* The console's keys: presses and repeats, and never a release. */
#include "engine/maths/random.h"
#include "tests/firmware/fake/inside.h"

enum { QUEUE_STROKES = 32, LOCKS = EFI_TOGGLE_STATE_VALID | EFI_NUM_LOCK_ACTIVE };

typedef struct Queue {
    EFI_INPUT_KEY strokes[QUEUE_STROKES];
    uint32_t written, read;
} Queue;

static Queue shared, second;
static const KeyCodes *repeating;
static uint64_t repeat_due_ns;
static EFI_KEY_TOGGLE_STATE toggles = LOCKS;
static Random junk;

static void push(Queue *queue, EFI_INPUT_KEY stroke) {
    if (queue->written - queue->read < QUEUE_STROKES)
        queue->strokes[queue->written++ % QUEUE_STROKES] = stroke;
}

void console_strike(EFI_INPUT_KEY stroke) {
    push(&shared, stroke);
    if (pc.console == CONSOLE_TWICE)
        push(&second, stroke);
}

static void catch_up(void) {
    for (; repeating && repeat_due_ns <= seen.now_ns; repeat_due_ns += pc.repeat_ns)
        console_strike(repeating->stroke);
}

void console_key(const KeyCodes *codes, bool down) {
    catch_up();
    if (down && codes->key < KEY_LEFT_CTRL) {
        console_strike(codes->stroke);
        repeating = codes;
        repeat_due_ns = seen.now_ns + MS(500);
    } else if (repeating == codes) {
        repeating = NULL;
    }
}

void console_forget_keys(void) {
    repeating = NULL;
    shared.read = shared.written;
    second.read = second.written;
}

int32_t console_waiting_strokes(void) {
    catch_up();
    return (int32_t)(shared.written - shared.read + second.written - second.read);
}

EFI_KEY_TOGGLE_STATE console_toggles(void) {
    return toggles;
}

static bool has_junk(void) {
    return pc.console == CONSOLE_JUNK || pc.console == CONSOLE_FLOOD;
}

static uint16_t junk_word(void) {
    return (uint16_t)random_range(&junk, 0, UINT16_MAX);
}

static EFI_STATUS pop(Queue *queue, EFI_INPUT_KEY *stroke) {
    catch_up();
    if (queue->read != queue->written) {
        *stroke = queue->strokes[queue->read++ % QUEUE_STROKES];
        return EFI_SUCCESS;
    }
    if (!has_junk())
        return EFI_NOT_READY;
    stroke->ScanCode = junk_word();
    stroke->UnicodeChar = junk_word();
    return pc.console == CONSOLE_FLOOD || junk_word() % 4 == 0 ? EFI_SUCCESS : EFI_NOT_READY;
}

static EFI_STATUS EFIAPI read_plain(SIMPLE_INPUT_INTERFACE *self, EFI_INPUT_KEY *stroke) {
    (void)self;
    if (call_fails("ReadKeyStroke", TPL_APPLICATION))
        return EFI_DEVICE_ERROR;
    return pop(pc.console == CONSOLE_TWICE ? &second : &shared, stroke);
}

static UINT32 shift_state(void) {
    bool driven = keyboard_is_firmwares();
    return EFI_SHIFT_STATE_VALID |
           (driven && keys_have(&keyboard_down, KEY_LEFT_SHIFT) ? EFI_LEFT_SHIFT_PRESSED : 0) |
           (driven && keys_have(&keyboard_down, KEY_LEFT_CTRL) ? EFI_LEFT_CONTROL_PRESSED : 0);
}

static EFI_STATUS EFIAPI read_extended(EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL *self,
                                       EFI_KEY_DATA *data) {
    (void)self;
    if (call_fails("ReadKeyStrokeEx", TPL_APPLICATION))
        return EFI_DEVICE_ERROR;
    if (pc.console == CONSOLE_EX_DEAD)
        return EFI_NOT_READY;
    data->KeyState = (EFI_KEY_STATE){shift_state(), toggles};
    if (has_junk()) {
        data->KeyState.KeyShiftState = (UINT32)junk_word() << 16;
        data->KeyState.KeyShiftState |= junk_word();
        data->KeyState.KeyToggleState = (UINT8)junk_word();
    }
    return pop(&shared, &data->Key);
}

static EFI_STATUS EFIAPI set_state(EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL *self,
                                   EFI_KEY_TOGGLE_STATE *state) {
    (void)self;
    if (call_fails("SetState", TPL_APPLICATION))
        return EFI_DEVICE_ERROR;
    toggles = *state;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI read_pointer(EFI_SIMPLE_POINTER_PROTOCOL *self,
                                      EFI_SIMPLE_POINTER_STATE *state) {
    (void)self;
    if (call_fails("Pointer.GetState", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    *state = pc.pointer;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI read_tablet(EFI_ABSOLUTE_POINTER_PROTOCOL *self,
                                     EFI_ABSOLUTE_POINTER_STATE *state) {
    (void)self;
    if (call_fails("Tablet.GetState", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    *state = pc.touch;
    return pc.touch.CurrentX ? EFI_SUCCESS : EFI_NOT_READY;
}

void console_start(void) {
    static EFI_ABSOLUTE_POINTER_MODE tablet_mode = {100, 0, 0, 500, 1000};
    static EFI_ABSOLUTE_POINTER_PROTOCOL tablet = {.GetState = read_tablet, .Mode = &tablet_mode};
    static EFI_SIMPLE_POINTER_PROTOCOL pointer = {.GetState = read_pointer,
                                                  .Mode = &pc.pointer_mode};
    static SIMPLE_INPUT_INTERFACE plain = {.ReadKeyStroke = read_plain};
    static EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL extended = {.ReadKeyStrokeEx = read_extended,
                                                         .SetState = set_state};
    random_seed(&junk, 1);
    plain.WaitForKey = event_add(TPL_NOTIFY, NULL, 0);
    extended.WaitForKeyEx =
        pc.console == CONSOLE_WAIT_POISONED ? (EFI_EVENT)0xAFAFAFAF : plain.WaitForKey;
    fake_system.ConIn = &plain;
    fake_system.ConsoleInHandle =
        protocol_add(NULL, GUID(EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID), &plain);
    if (pc.has_pointer)
        protocol_add(fake_system.ConsoleInHandle, GUID(EFI_SIMPLE_POINTER_PROTOCOL_GUID), &pointer);
    if (pc.has_tablet)
        protocol_add(NULL, GUID(EFI_ABSOLUTE_POINTER_PROTOCOL_GUID), &tablet);
    if (pc.console != CONSOLE_NO_EX)
        protocol_add(fake_system.ConsoleInHandle, GUID(EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL_GUID),
                     &extended);
}

void console_audit(void) {
    require(toggles == LOCKS || call_failures("SetState"), "left behind: other lock keys");
}
