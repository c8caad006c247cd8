#include "decode/strokes.h"

enum {
    PERIOD_MIN_US = 20000,
    PERIOD_SLACK_US = 25000,  /* A repeat may be this late before its key counts as released. */
    DELAY_SLACK_US = 20000,   /* Strokes are timed by the step in which they are read. */
    DELAY_MIN_US = 200000,    /* No keyboard starts to repeat sooner. */
    DELAY_USUAL_US = 560000,  /* Most have started by now. */
    DOUBT_LIMIT_US = 1100000, /* The slowest setting of a PS/2 keyboard is one second. */
};
enum { STATE_CTRLS = 0x0c };

static uint8_t key_of_scan_code(uint16_t scan_code) {
    enum { HOME = 0x4a, END = 0x4d, INSERT = 0x49, PAGE_UP = 0x4b, PAGE_DOWN = 0x4e };
    static const uint8_t keys[] = {KEY_NONE, KEY_UP, KEY_DOWN,   KEY_RIGHT, KEY_LEFT, HOME,
                                   END,      INSERT, KEY_DELETE, PAGE_UP,   PAGE_DOWN};
    enum { SCAN_CODE_F1 = COUNT_OF(keys), SCAN_CODE_ESCAPE = SCAN_CODE_F1 + 12 };
    enum { SCAN_CODE_SUSPEND = 0x102 };
    if (scan_code == KEY_VOLUME_UP || scan_code == KEY_VOLUME_DOWN) /* UEFI has USB's numbers. */
        return (uint8_t)scan_code;
    if (scan_code == SCAN_CODE_SUSPEND)
        return KEY_POWER;
    if (scan_code < SCAN_CODE_F1)
        return keys[scan_code];
    if (scan_code < SCAN_CODE_ESCAPE)
        return KEY_F1 + scan_code - SCAN_CODE_F1;
    return scan_code == SCAN_CODE_ESCAPE ? KEY_ESCAPE : KEY_NONE;
}

static uint8_t key_of_character(char character, bool ctrl) {
    /* In the order of their keys from KEY_A on. The key after the backslash is not a US one. */
    static const char plain[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\033\b\t -=[]\\\\;'`,./";
    static const char shifted[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\r\033\177\t _+{}||:\"~<>?";
    _Static_assert(sizeof plain == sizeof shifted && KEY_A + sizeof plain - 2 == KEY_SLASH,
                   "a character for each key");
    for (int at = 0; plain[at]; at++)
        if (character == plain[at] || character == shifted[at])
            return KEY_A + at;
    /* Without Ctrl these codes are junk, or a serial line's flow control and line feeds. */
    return ctrl && character >= 1 && character <= 26 ? KEY_A + character - 1 : KEY_NONE;
}

uint8_t stroke_key(Stroke stroke) {
    if (stroke.character > 0x7f)
        return KEY_NONE;
    /* Some tablets give their buttons a true character and a scan code that means nothing. Junk in
     * the shift state too, or far beyond UEFI's codes with any key but Enter, is uninitialised
     * data. */
    enum { SCAN_CODE_LIMIT = 0x200 };
    bool is_junk = (stroke.shift_state && !stroke_has_shift_state(stroke.shift_state)) ||
                   (stroke.scan_code >= SCAN_CODE_LIMIT && stroke.character != '\r');
    if (stroke.scan_code && (is_junk || key_of_scan_code(stroke.scan_code)))
        return key_of_scan_code(stroke.scan_code);
    bool ctrl = stroke_has_shift_state(stroke.shift_state) && stroke.shift_state & STATE_CTRLS;
    return key_of_character((char)stroke.character, ctrl);
}

static KeySet modifiers_of(uint32_t shift_state) {
    static const uint8_t by_bit[] = {KEY_RIGHT_SHIFT, KEY_LEFT_SHIFT, KEY_RIGHT_CTRL,
                                     KEY_LEFT_CTRL,   KEY_RIGHT_ALT,  KEY_LEFT_ALT,
                                     KEY_RIGHT_LOGO,  KEY_LEFT_LOGO};
    KeySet keys = {0};
    if (stroke_has_shift_state(shift_state) && (uint8_t)shift_state)
        for (int bit = 0; bit < COUNT_OF(by_bit); bit++)
            if (shift_state >> bit & 1)
                keys_add(&keys, by_bit[bit]);
    return keys;
}

static void tap(Strokes *strokes, uint8_t key) {
    keys_add(&strokes->tapped, key);
    keys_add(&strokes->pressed, key);
    strokes->tap_steps[key] = TAP_TICKS;
}

static int32_t release_window_us(const Strokes *strokes) {
    if (!strokes->period_us)
        return REPEAT_GAP_MAX_US;
    return int_min(strokes->period_us + PERIOD_SLACK_US, REPEAT_GAP_MAX_US);
}

/* No repeat has followed a doubtful stroke. It can still have been a lone repeat of a key let go
 * at once, but only if it came just when this keyboard's repeats begin. */
static void settle_doubt(Strokes *strokes) {
    if (!strokes->delay_us || int_abs(strokes->gap_us - strokes->delay_us) > DELAY_SLACK_US)
        keys_add(&strokes->deliberate, strokes->key);
}

static void repeat(Strokes *strokes, int32_t gap_us) {
    if (strokes->kind == STROKE_DOUBTFUL && strokes->gap_us >= DELAY_MIN_US)
        strokes->delay_us = strokes->gap_us;
    /* A longer gap counts at once and a shorter one slowly, since a false release is the worse. */
    gap_us = int_clamp(gap_us, PERIOD_MIN_US, REPEAT_GAP_MAX_US);
    strokes->period_us = int_max(gap_us, (3 * strokes->period_us + gap_us) / 4);
    strokes->kind = STROKE_REPEAT;
}

static void strike(Strokes *strokes, uint8_t key, uint64_t now_us) {
    uint64_t gap_us = now_us - strokes->struck_us;
    bool may_repeat = strokes->fresh && strokes->kind != STROKE_PRESS;
    if (key == strokes->key && may_repeat) {
        repeat(strokes, gap_us < DOUBT_LIMIT_US ? (int32_t)gap_us : DOUBT_LIMIT_US);
    } else if (key == strokes->key && (strokes->fresh || gap_us < DOUBT_LIMIT_US)) {
        tap(strokes, key);
        strokes->kind = STROKE_DOUBTFUL;
        strokes->gap_us = gap_us < DOUBT_LIMIT_US ? (int32_t)gap_us : 0;
    } else {
        if (may_repeat && strokes->kind == STROKE_DOUBTFUL &&
            gap_us > (uint64_t)release_window_us(strokes))
            settle_doubt(strokes);
        tap(strokes, key);
        keys_add(&strokes->deliberate, key);
        strokes->kind = STROKE_PRESS;
    }
    strokes->key = key;
    strokes->struck_us = now_us;
    strokes->fresh = true;
}

/* A stroke only adds modifiers, because edk2 leaves Shift out of a shifted character's state.
 * Where nothing tells of their release, a modifier's own stroke is a tap like any other. */
static void add_modifiers(Strokes *strokes, Stroke stroke) {
    KeySet modifiers = modifiers_of(stroke.shift_state);
    if (strokes->modifiers_live) {
        device_state_set(&strokes->modifiers, keys_union(strokes->modifiers.down, modifiers));
    } else if (!stroke.scan_code && !stroke.character) {
        for (int key = KEY_LEFT_CTRL; key <= KEY_RIGHT_LOGO; key++)
            if (keys_have(&modifiers, key) && !keys_have(&strokes->tapped, key)) {
                tap(strokes, key);
                keys_add(&strokes->deliberate, key);
            }
    }
}

void strokes_restart(Strokes *strokes, uint32_t shift_state, uint64_t now_us) {
    bool repeating = strokes->fresh && strokes->kind == STROKE_REPEAT;
    leftover_watch(&strokes->leftover, repeating ? strokes->key : KEY_NONE, now_us);
    strokes_idle(strokes, shift_state);
    device_state_ignore_down(&strokes->modifiers);
}

bool strokes_add(Strokes *strokes, Stroke stroke, uint64_t now_us) {
    uint8_t key = stroke_key(stroke);
    if (key || (!stroke.scan_code && !stroke.character))
        add_modifiers(strokes, stroke);
    if (!key || leftover_swallows(&strokes->leftover, key, now_us))
        return true;
    uint8_t earlier = leftover_flush(&strokes->leftover);
    if (earlier)
        strike(strokes, earlier, now_us);
    if (keys_any(&strokes->pressed))
        strokes->deferred = key;
    else
        strike(strokes, key, now_us);
    return !keys_any(&strokes->pressed);
}

void strokes_idle(Strokes *strokes, uint32_t shift_state) {
    strokes->modifiers_live = stroke_has_shift_state(shift_state);
    device_state_set(&strokes->modifiers, modifiers_of(shift_state));
}

static void age_taps(Strokes *strokes) {
    for (int word = 0; word < COUNT_OF(strokes->tapped.bits); word++)
        for (uint64_t bits = strokes->tapped.bits[word]; bits; bits &= bits - 1) {
            uint8_t key = (uint8_t)(word * 64 + __builtin_ctzll(bits));
            if (--strokes->tap_steps[key] == 0)
                keys_remove(&strokes->tapped, key);
        }
}

void strokes_take(Strokes *strokes, uint64_t now_us, Keys *keys) {
    leftover_forget_silent(&strokes->leftover, now_us);
    uint8_t late = leftover_due(&strokes->leftover, REPEAT_GAP_MAX_US, now_us);
    if (late)
        strike(strokes, late, now_us);
    /* Silence is judged only here, after the reads, so that a stall does not look like it. */
    uint64_t silence_us = now_us - strokes->struck_us;
    if (strokes->fresh && silence_us > REPEAT_GAP_MAX_US) {
        strokes->fresh = false;
        if (strokes->kind == STROKE_DOUBTFUL)
            settle_doubt(strokes);
    }

    device_state_take(&strokes->modifiers, &keys->held, &keys->pressed);
    keys->deliberate = keys_union(keys->pressed, strokes->deliberate);
    keys->pressed = keys_union(keys->pressed, strokes->pressed);
    keys->held = keys_union(keys->held, strokes->tapped);
    keys->modifiers_unknown = !strokes->modifiers_live;
    if (strokes->kind == STROKE_REPEAT && silence_us <= (uint64_t)release_window_us(strokes))
        keys_add(&keys->held, strokes->key);

    strokes->pressed = strokes->deliberate = (KeySet){0};
    age_taps(strokes);
    if (strokes->deferred)
        strike(strokes, strokes->deferred, now_us);
    strokes->deferred = KEY_NONE;
}

bool strokes_may_be_down(const Strokes *strokes, uint64_t now_us) {
    bool before_repeats = (strokes->kind == STROKE_PRESS || strokes->kind == STROKE_DOUBTFUL) &&
                          now_us - strokes->struck_us < DELAY_USUAL_US;
    return before_repeats || leftover_is_down(&strokes->leftover) || strokes->fresh ||
           keys_any(&strokes->modifiers.down);
}

bool strokes_are_quiet(const Strokes *strokes, uint64_t now_us) {
    return now_us >= strokes->leftover.watch_until_us && !strokes_may_be_down(strokes, now_us);
}
