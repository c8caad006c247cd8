#include "drivers/input/console_keys.h"

/* A faulty console never runs dry. */
enum { READS_PER_STEP = 48, READS_PER_DRAIN = 256 };

static void set_toggles(ConsoleKeys *console, EFI_KEY_TOGGLE_STATE toggles) {
    console->extended->SetState(console->extended, &toggles); /* Strokes work without it. */
}

/* Some firmware follows Shift and Ctrl only when asked to expose them. That call also sets the lock
 * keys, so their state must be known. And it must wait for quiet: edk2's PS/2 driver discards key
 * events until the keyboard has answered. */
static void expose_modifiers(ConsoleKeys *console, uint64_t now_us) {
    uint8_t known = console->toggles & (EFI_TOGGLE_STATE_VALID | EFI_KEY_STATE_EXPOSED);
    if (console->exposed || known != EFI_TOGGLE_STATE_VALID ||
        !strokes_are_quiet(&console->strokes, now_us))
        return;
    console->exposed = true;
    set_toggles(console, console->toggles | EFI_KEY_STATE_EXPOSED);
}

static bool read_extended(ConsoleKeys *console, Stroke *stroke) {
    EFI_KEY_DATA data = {0}; /* Firmware from before 2018 fills in nothing on an empty read. */
    EFI_STATUS status = console->extended->ReadKeyStrokeEx(console->extended, &data);
    if (status != EFI_SUCCESS && status != EFI_NOT_READY) {
        console->extended_works = false;
        console->shift_state = 0;
        return false;
    }
    bool empty = status == EFI_NOT_READY;
    *stroke = (Stroke){data.Key.ScanCode, data.Key.UnicodeChar, data.KeyState.KeyShiftState};
    if (empty)
        console->shift_state = stroke->shift_state;
    if (stroke_has_shift_state(stroke->shift_state) &&
        data.KeyState.KeyToggleState & EFI_TOGGLE_STATE_VALID)
        console->toggles = data.KeyState.KeyToggleState;
    console->extended_works |= !empty && stroke_key(*stroke) != KEY_NONE;
    return !empty;
}

static bool read_plain(Stroke *stroke) {
    EFI_INPUT_KEY key = {0};
    if (!ST->ConIn || ST->ConIn->ReadKeyStroke(ST->ConIn, &key) != EFI_SUCCESS)
        return false;
    *stroke = (Stroke){key.ScanCode, key.UnicodeChar, 0};
    return true;
}

/* The extended protocol can be dead, and where both work they can each deliver the same stroke.
 * So plain ConIn is tried only until the extended one has delivered. */
static bool read_stroke(ConsoleKeys *console, Stroke *stroke) {
    if (console->extended && read_extended(console, stroke))
        return true;
    return !console->extended_works && read_plain(stroke);
}

KeySet console_keys_drain(ConsoleKeys *console) {
    KeySet keys = {0};
    Stroke stroke;
    for (int reads = 0; reads < READS_PER_DRAIN; reads++) {
        if (!(console->extended && read_extended(console, &stroke)) && !read_plain(&stroke))
            break;
        keys_add(&keys, stroke_key(stroke));
    }
    keys_remove(&keys, KEY_NONE);
    return keys;
}

void console_keys_start(ConsoleKeys *console, bool plain_only, KeySet *old_keys, uint64_t now_us) {
    *console = (ConsoleKeys){0};
    if (!plain_only)
        console->extended =
            uefi_protocol(ST->ConsoleInHandle, (EFI_GUID)EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL_GUID);
    /* The first read also makes edk2 connect a keyboard that it had put off. */
    *old_keys = keys_union(*old_keys, console_keys_drain(console));
    console_keys_restart(console, now_us);
}

void console_keys_poll(ConsoleKeys *console, const KeySet *read_directly, uint64_t now_us,
                       Keys *keys) {
    for (int reads = 0; reads < READS_PER_STEP; reads++) {
        Stroke stroke;
        if (!read_stroke(console, &stroke)) {
            strokes_idle(&console->strokes, console->shift_state);
            break;
        }
        if (!keys_have(read_directly, stroke_key(stroke)) &&
            !strokes_add(&console->strokes, stroke, now_us))
            break;
    }
    /* A key's last repeat before a takeover has no other after it, and would pass for a press. */
    if (keys_have(read_directly, console->strokes.leftover.waiting))
        leftover_flush(&console->strokes.leftover);
    strokes_take(&console->strokes, now_us, keys);
    expose_modifiers(console, now_us);
}

void console_keys_restart(ConsoleKeys *console, uint64_t now_us) {
    strokes_restart(&console->strokes, console->shift_state, now_us);
}

void console_keys_restore(ConsoleKeys *console) {
    if (console->exposed)
        set_toggles(console, console->toggles & ~EFI_KEY_STATE_EXPOSED);
}
