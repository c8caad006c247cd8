#include "drivers/input/usb_keyboard.h"

#include "drivers/input/usb_requests.h"
#include "engine/base/memory.h"

enum {
    MAX_FAILED_TRIES = 2,
    MAX_TRIES = 32,
    FIRST_TRY_US = 2000000, /* The second lasts twice as long. */
    LONGEST_HOLD_US = 10000000,
    REPEAT_LEAST_US = 60000, /* Repeats were asked for every 100 ms. */
    REPEAT_MOST_US = 150000,
    REPEAT_NEAR_US = 75000, /* The next frame reaches 100 ms. */
    STEADY_REPORTS = 20,
    ASK_PERIOD_US = 250000,
};

static KeySet just(uint8_t key) {
    KeySet keys = {0};
    keys_add(&keys, key);
    return keys;
}

static bool is_one_key(KeySet keys) {
    int count = 0;
    for (int word = 0; word < COUNT_OF(keys.bits); word++)
        count += __builtin_popcountll(keys.bits[word]);
    return count == 1;
}

bool usb_keyboard_needs_proof(const UsbDevice *device) {
    BootLayout boot = device->decoder.boot;
    return boot == BOOT_KEYBOARD ||
           (boot == BOOT_NONE && usb_device_has_keys(device) && device->link.taken_from_firmware);
}

void usb_keyboard_meet_kin(UsbDevice *device, UsbDevice *const *all, int32_t count,
                           bool searching) {
    UsbKeyboard *keyboard = &device->keyboard;
    if (!usb_device_has_keys(device))
        return;
    keyboard->vouched_for = keyboard->muted = keyboard->keys_elsewhere = false;
    keyboard->keys_may_move = !searching;
    for (int32_t index = 0; index < count; index++) {
        const UsbDevice *other = all[index];
        if (other == device || other->link.identity.model != device->link.identity.model)
            continue;
        bool is_read = route_is_direct(other->route) && other->link.listening;
        if (other->decoder.family.family == FAMILY_STEAM_DECK && is_read && other->heard) {
            keyboard->vouched_for = keyboard->muted = true; /* Its keys only echo the pad. */
        } else if (other->decoder.boot == BOOT_KEYBOARD) {
            keyboard->vouched_for |=
                is_read && other->heard && device->decoder.boot != BOOT_KEYBOARD;
        } else if (usb_device_has_keys(other)) {
            keyboard->keys_elsewhere = true;
            keyboard->keys_may_move &=
                is_read && !other->decoder.boot_protocol && !other->decoder.layout.keys_left_out;
        }
    }
}

/* Many keyboards send their full rollover through a second interface, and only while the first is
 * in the report protocol. That waits for the proof, which needs the keys to come through here. */
static bool wants_boot_protocol(const UsbDevice *device) {
    const UsbDecoder *decoder = &device->decoder;
    const UsbKeyboard *keyboard = &device->keyboard;
    if (!decoder->layout.key_run_count || decoder->layout.keys_left_out)
        return true;
    if (key_reports_roll_over(&decoder->layout))
        return false;
    if (keyboard->keys_elsewhere)
        return !(keyboard->keys_may_move && device->heard);
    return !usb_decoder_prefers_description(decoder);
}

/* A keyboard that refuses has only ever spoken as its descriptor says. */
static void set_protocol(UsbDevice *device) {
    UsbDecoder *decoder = &device->decoder;
    bool boot = wants_boot_protocol(device);
    device->keyboard.refuses_protocol = !usb_set_protocol(&device->link, boot);
    decoder->boot_protocol =
        device->keyboard.refuses_protocol ? !decoder->layout.key_run_count : boot;
}

static void follow_protocol(UsbDevice *device) {
    UsbDecoder *decoder = &device->decoder;
    bool boot = wants_boot_protocol(device);
    if (decoder->boot != BOOT_KEYBOARD || device->keyboard.refuses_protocol ||
        boot == decoder->boot_protocol || !device->link.listening ||
        (!boot && keys_any(&device->parts[PART_KEYS].controls.down)))
        return;
    if (!usb_set_protocol(&device->link, boot)) {
        device->keyboard.refuses_protocol = !boot; /* The way back is tried until it works. */
        return;
    }
    decoder->boot_protocol = boot;
    if (decoder->layout.report_bytes > device->link.packet_size) {
        usb_link_recover(&device->link);
        usb_device_listen(device); /* A failure is met like any other. */
    }
}

/* Asks which keys are down. A keyboard that fails to say is never asked again, since that can
 * block until the time-out. */
static bool ask(UsbDevice *device, KeySet *keys) {
    const UsbDecoder *decoder = &device->decoder;
    const HidKeyRun *first = &decoder->layout.key_runs[0];
    UsbReport report = {.size = decoder->keys.last_size};
    uint8_t id = decoder->keys.last_id;
    if (decoder->boot_protocol) {
        report.size = BOOT_KEYBOARD_BYTES;
        id = 0;
    } else if (!device->heard || !id) {
        report.size = (uint8_t)int_min(first->report_bytes, sizeof report.bytes);
        id = first->field.report_id;
    }
    bool answered = !device->keyboard.refuses_asking &&
                    usb_get_report(&device->link, id, &report) &&
                    usb_decoder_try_keys(decoder, report.bytes, report.size, keys);
    device->keyboard.refuses_asking = !answered;
    return answered;
}

/* The key is down now and may be up in a moment, so listening comes before any request. */
static bool prepare_at_key(UsbDevice *device, const ConsoleNews *console) {
    UsbKeyboard *keyboard = &device->keyboard;
    DeviceState *controls = &device->parts[PART_KEYS].controls;
    if (!usb_device_listen(device))
        return false;
    if (device->decoder.boot == BOOT_KEYBOARD && !keyboard->refuses_protocol)
        usb_set_protocol(&device->link, device->decoder.boot_protocol);
    KeySet keys;
    keyboard->suspects = just(keyboard->struck);
    if (ask(device, &keys) && keys_have(&keys, keyboard->struck)) {
        controls->down = keys;
        if (console->struck_waits) /* Otherwise the console has pressed it already. */
            keys_add(&controls->pressed, keyboard->struck);
    }
    return true;
}

bool usb_keyboard_prepare(UsbDevice *device, const ConsoleNews *console, const Step *step) {
    UsbKeyboard *keyboard = &device->keyboard;
    DeviceState *controls = &device->parts[PART_KEYS].controls;
    device->decoder.keys = (KeyReports){0};
    keyboard->unheard_since_us = keyboard->asked_us = step->now_us;
    keyboard->disagreed = keyboard->excused = false;
    keyboard->steady_reports = 0;
    if (keyboard->struck)
        return prepare_at_key(device, console);
    if (device->decoder.boot == BOOT_KEYBOARD)
        set_protocol(device);
    KeySet keys;
    keyboard->suspects = (KeySet){0};
    if (ask(device, &keys))
        controls->down = controls->stale = keys;
    else
        keyboard->suspects = console->may_be_down;
    usb_set_repeating(&device->link, true);
    return usb_device_listen(device);
}

/* A suspect in the first report is no new press, unless it is all that a late report has to tell.
 */
static void clear_suspects(UsbDevice *device, KeySet keys, const Step *step) {
    UsbKeyboard *keyboard = &device->keyboard;
    DeviceState *controls = &device->parts[PART_KEYS].controls;
    KeySet old = keys_common(keyboard->suspects, keys);
    keyboard->suspects = (KeySet){0};
    if (step->now_us - device->opened_us > REPEAT_MOST_US && is_one_key(keys))
        return;
    controls->down = keys_union(controls->down, old);
    if (!keyboard->struck)
        controls->stale = keys_union(controls->stale, old);
}

void usb_keyboard_notice(UsbDevice *device, const UsbReport *report, const Step *step) {
    UsbKeyboard *keyboard = &device->keyboard;
    KeySet keys;
    keyboard->disagreed = false;
    if (!usb_decoder_try_keys(&device->decoder, report->bytes, report->size, &keys))
        return;
    clear_suspects(device, keys, step);
    uint64_t gap_us = step->now_us - device->last_report_us;
    if (gap_us >= REPEAT_LEAST_US && gap_us <= REPEAT_MOST_US &&
        keyboard->steady_reports < STEADY_REPORTS &&
        keys_equal(keys, device->parts[PART_KEYS].controls.down))
        keyboard->steady_reports++;
}

bool usb_keyboard_repeat_is_due(const UsbDevice *device, const Step *step) {
    uint64_t gap_us = step->now_us - device->last_report_us;
    return device->keyboard.steady_reports > 0 && gap_us >= REPEAT_NEAR_US &&
           gap_us <= REPEAT_MOST_US;
}

/* Returns true once a change that the keyboard showed has had ample time to arrive. Some answer
 * with zeros or junk whatever is down, so an answer must have earned trust to count against keys
 * that were delivered. */
static bool has_lost_a_change(UsbDevice *device, const Step *step) {
    UsbKeyboard *keyboard = &device->keyboard;
    KeySet down = device->parts[PART_KEYS].controls.down, keys;
    if ((device->heard && !keys_any(&down)) || (!device->heard && device->errors) ||
        step->now_us - device->last_report_us < ASK_PERIOD_US ||
        step->now_us - keyboard->asked_us < ASK_PERIOD_US)
        return false;
    if (keyboard->disagreed)
        return true;
    keyboard->asked_us = step->now_us;
    if (!ask(device, &keys))
        return false;
    if (!keys_equal(keys, down)) {
        KeySet struck = just(keyboard->struck);
        bool was_junk_before = keyboard->struck && !keys_any(&down) && !keys_equal(keys, struck);
        keyboard->disagreed =
            device->heard ? keyboard->answers_truly || keyboard->steady_reports == STEADY_REPORTS
                          : !was_junk_before;
    } else if (device->heard) {
        keyboard->answers_truly = true;
    } else if (keyboard->struck && keys_any(&down) &&
               step->now_us - device->opened_us < LONGEST_HOLD_US) {
        keyboard->unheard_since_us = step->now_us; /* There is no release to report yet. */
    }
    return false;
}

InputRoute usb_keyboard_judge(UsbDevice *device, const Step *step) {
    UsbKeyboard *keyboard = &device->keyboard;
    if (step->method == INPUT_AUTO && !keyboard->muted && has_lost_a_change(device, step)) {
        keyboard->found_dead = true;
        return ROUTE_SILENT;
    }
    follow_protocol(device);
    if (device->heard || keyboard->vouched_for) {
        keyboard->tries = keyboard->failed_tries = 0;
        keyboard->struck = KEY_NONE;
        keyboard->unheard_since_us = step->now_us;
        return ROUTE_DIRECT;
    }
    KeySet elsewhere = keys_without(step->direct_down, device->parts[PART_KEYS].controls.down);
    keyboard->excused |= keys_any(&elsewhere);
    uint64_t patience_us =
        keyboard->struck ? FIRST_TRY_US << (keyboard->failed_tries > 0) : PROOF_US;
    InputRoute route = route_of_proof(&keyboard->unheard_since_us, patience_us, step);
    if (route != ROUTE_SILENT)
        return route;
    keyboard->failed_tries += keyboard->struck && !keyboard->excused;
    bool has_tries = keyboard->failed_tries < MAX_FAILED_TRIES && keyboard->tries < MAX_TRIES;
    return has_tries ? ROUTE_AWAITING_KEY : ROUTE_SILENT;
}

bool usb_keyboard_is_worth_a_try(UsbDevice *device, const ConsoleNews *console) {
    UsbKeyboard *keyboard = &device->keyboard;
    if (device->route == ROUTE_PROVING) /* While it is ours, the console's keys are another's. */
        keyboard->excused |= console->struck && console->struck != keyboard->struck;
    bool awaits = device->route == ROUTE_AWAITING_KEY;
    if (awaits && keyboard->vouched_for)
        return true;
    if (!console->struck || !(awaits || device->route == ROUTE_SILENT) || keyboard->found_dead ||
        keyboard->tries == MAX_TRIES)
        return false;
    /* Other keyboards may have used up its tries, so it gets one whenever it shows the key itself.
     */
    KeySet keys;
    if (!awaits && !(ask(device, &keys) && keys_have(&keys, console->struck)))
        return false;
    keyboard->struck = console->struck;
    keyboard->tries++;
    return true;
}
