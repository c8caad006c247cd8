#include "drivers/input/console_keys.h"

#include "decode/strokes.h"
#include "drivers/input/driver.h"

typedef struct ConsoleKeys {
    Source source;
    EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL *extended; /* NULL to read plain ConIn alone. */
    bool extended_works;                         /* It has delivered a key. */
    uint32_t shift_state;                        /* From the last empty read. */
    uint8_t toggles;   /* The lock keys, from the last read that told them. */
    bool exposed;      /* We have asked the firmware for the strokes of modifiers. */
    KeySet first_keys; /* Those that may have started the program. */
    Strokes strokes;
} ConsoleKeys;

static ConsoleKeys the_console;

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

static KeySet drain(ConsoleKeys *console) {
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

KeySet console_keys_waiting(void) {
    the_console.extended = NULL;
    return drain(&the_console);
}

static void start(Sources *sources, const Step *step) {
    ConsoleKeys *console = &the_console;
    *console = (ConsoleKeys){0};
    sources_add(sources, &console->source, DEVICE_KEYBOARD, "Firmware");
    sources->console.source = &console->source;
    if (!step->safe)
        console->extended =
            uefi_protocol(ST->ConsoleInHandle, (EFI_GUID)EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL_GUID);
    /* The first read also makes edk2 connect a keyboard that it had put off. */
    console->first_keys = keys_union(step->typed_ahead, drain(console));
    keys_add(&console->first_keys, KEY_ENTER);
    keys_add(&console->first_keys, KEY_KEYPAD_ENTER);
    strokes_restart(&console->strokes, console->shift_state, step->now_us);
}

/* Strokes of the keys that we read directly are copies. Returns the key of the last other one. */
static uint8_t read_strokes(ConsoleKeys *console, const Step *step) {
    uint8_t struck = KEY_NONE;
    for (int reads = 0; reads < READS_PER_STEP; reads++) {
        Stroke stroke;
        if (!read_stroke(console, &stroke)) {
            strokes_idle(&console->strokes, console->shift_state);
            break;
        }
        uint8_t key = stroke_key(stroke);
        if (keys_have(&step->direct_down, key))
            continue;
        struck = key ? key : struck;
        if (!strokes_add(&console->strokes, stroke, step->now_us))
            break;
    }
    return struck;
}

static void poll(Sources *sources, const Step *step) {
    ConsoleKeys *console = &the_console;
    Strokes *strokes = &console->strokes;
    ConsoleNews *news = &sources->console;
    if (step->keyboard_moved)
        strokes_restart(strokes, console->shift_state, step->now_us);
    uint8_t struck = read_strokes(console, step);
    news->struck = struck == strokes->leftover.ghost ? KEY_NONE : struck;
    news->struck_waits = struck == strokes->leftover.waiting;
    /* A key's last repeat before a takeover has no other after it, and would pass for a press. */
    if (keys_have(&step->direct_down, strokes->leftover.waiting))
        leftover_flush(&strokes->leftover);
    strokes_take(strokes, step->now_us, &news->keys);
    expose_modifiers(console, step->now_us);

    /* Past the first steps, the only key that may have been down unseen is the newest. */
    news->may_be_down = step->number <= WAKE_STEP ? console->first_keys : (KeySet){0};
    news->is_in_use = strokes_may_be_down(strokes, step->now_us);
    if (news->is_in_use)
        keys_add(&news->may_be_down, strokes->key);
}

static void stop(Sources *sources) {
    ConsoleKeys *console = &the_console;
    if (console->exposed)
        set_toggles(console, console->toggles & ~EFI_KEY_STATE_EXPOSED);
    drain(console);
    sources_remove(sources, &console->source);
}

const InputDriver console_driver = {start, poll, stop};
