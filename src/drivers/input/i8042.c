/* The keyboard on the i8042 controller: PS/2, and most laptops' own. It is taken from the firmware,
 * proved with the keyboard's echo, and given back if that fails. */
#include "decode/scan_codes.h"
#include "drivers/input/driver.h"
#include "drivers/input/i8042_mouse.h"
#include "engine/base/memory.h"

enum { ECHO_RETRY_STEPS = 15, FAULTY_STEPS_LIMIT = 30 };

static struct {
    Source source; /* Listed once there is a handle. */
    I8042Handles handles;
    I8042Chip chip;
    I8042Mouse mouse;
    InputMethod method; /* As of the last step. */
    uint8_t firmware_config;
    ScanCodes codes;
    uint64_t taken_us, in_use_until_us;
    int32_t proving_steps, faulty_steps, waited_steps;
    InputRoute wanted_route; /* For when the firmware does take it back. */
} ps2;

static void find(Sources *sources) {
    i8042_find_handles(&ps2.handles, (EFI_GUID)EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID, 0x0303, 0x030b);
    if (!ps2.handles.count)
        return;
    sources_add(sources, &ps2.source, DEVICE_KEYBOARD, "PS/2");
    ps2.source.is_main_keyboard = true;
}

static void start(Sources *sources, const Step *step) {
    (void)step;
    memset(&ps2, 0, sizeof ps2);
    find(sources);
}

/* The keyboard is held off meanwhile, and keeps what is typed. Otherwise edk2's driver would not
 * stop for as long as a key repeats, and a key could be mistaken for the configuration byte. */
static bool disconnect_and_read_config(uint8_t *config) {
    if (!i8042_command(I8042_KEYBOARD_OFF))
        return false;
    bool answered = i8042_disconnect(&ps2.handles);
    if (answered) {
        i8042_collect(&ps2.chip);
        answered = i8042_read_config(config);
    }
    *config &= ~CONFIG_KEYBOARD_OFF;
    return i8042_command(I8042_KEYBOARD_ON) && answered;
}

static bool take(const Step *step) {
    ps2.chip.keyboard.read = ps2.chip.keyboard.written;
    ps2.proving_steps = ps2.faulty_steps = 0;
    ps2.taken_us = step->now_us;
    bool answered = disconnect_and_read_config(&ps2.firmware_config);
    ps2.chip.config = ps2.firmware_config;
    if (!answered)
        return false;
    scan_codes_start(&ps2.codes, !(ps2.firmware_config & CONFIG_TRANSLATE), step->now_us);
    /* An interrupt handler of the firmware's would steal bytes. */
    ps2.chip.config &= ~CONFIG_KEYBOARD_INTERRUPT;
    return (ps2.chip.config == ps2.firmware_config || i8042_write_config(ps2.chip.config)) &&
           i8042_start_collecting(&ps2.chip);
}

/* Returns whether the firmware has the keyboard again. */
static bool let_go(Sources *sources) {
    i8042_mouse_stop(&ps2.mouse, &ps2.chip, sources);
    i8042_stop_collecting(&ps2.chip);
    if (ps2.chip.config != ps2.firmware_config)
        i8042_write_config(ps2.firmware_config); /* The firmware's driver sets it again too. */
    ps2.chip.config = ps2.firmware_config;
    bool taken_back = i8042_reconnect(&ps2.handles, firmware_takes_back);
    i8042_mouse_give_back(&ps2.mouse);
    return taken_back;
}

/* A keyboard that the firmware refuses is read directly until the next try, if it can be. */
static void give_back(Sources *sources, InputRoute route, const Step *step) {
    ps2.wanted_route = route;
    if (!let_go(sources)) {
        if (take(step))
            route = ROUTE_KEPT;
        else if (!let_go(sources))
            route = ROUTE_LOST;
    }
    sources_route(sources, &ps2.source, route);
}

/* Returns whether the keyboard gave a sign of life. */
static bool read_keys(const Step *step) {
    DeviceState *controls = &ps2.source.controls;
    I8042Ring *ring = &ps2.chip.keyboard;
    uint32_t count = ring->written - ring->read;
    bool alive = false, faulty = count >= I8042_BYTES_PER_COLLECTION;
    for (uint16_t entry; count > 0 && i8042_next(ring, &entry); count--) {
        if (entry & I8042_GARBLED) {
            faulty = true;
            scan_codes_lost(&ps2.codes, controls);
        } else {
            alive |= scan_codes_add(&ps2.codes, (uint8_t)entry, step->now_us, controls) ||
                     entry == SCAN_CODE_ECHO;
        }
    }
    scan_codes_end_step(&ps2.codes, step->now_us, controls);
    ps2.source.held_back = (KeySet){0};
    keys_add(&ps2.source.held_back, ps2.codes.leftover.waiting);
    keys_add(&ps2.source.held_back, ps2.codes.leftover.ghost);
    keys_remove(&ps2.source.held_back, KEY_NONE);
    if (faulty)
        ps2.faulty_steps++;
    else if (alive)
        ps2.faulty_steps = 0;
    return alive && !faulty;
}

/* Until it is proved, what comes is the keyboard's echo. */
static bool is_in_use(const Step *step) {
    const I8042Ring *keys = &ps2.chip.keyboard, *mouse = &ps2.chip.mouse;
    if (ps2.source.route == ROUTE_PROVING)
        return true;
    if (keys->read != keys->written || keys_any(&ps2.source.controls.down) ||
        (mouse->read != mouse->written && ps2.mouse.stage == MOUSE_RUNNING))
        ps2.in_use_until_us = step->now_us + IN_USE_US;
    return step->now_us < ps2.in_use_until_us;
}

static void prove(Sources *sources, const Step *step) {
    InputRoute route = route_of_proof(&ps2.taken_us, PROOF_US, step);
    if (route == ROUTE_SILENT)
        give_back(sources, route, step);
    else if (ps2.proving_steps < TICKS_PER_SECOND && ps2.proving_steps++ % ECHO_RETRY_STEPS == 0 &&
             !i8042_tell_keyboard(SCAN_CODE_ECHO))
        give_back(sources, ROUTE_FAILING, step);
    else
        sources_route(sources, &ps2.source, route);
}

static void follow_method(Sources *sources, const Step *step) {
    Source *source = &ps2.source;
    if (ps2.method != step->method) {
        ps2.proving_steps = 0;
        if (!source_is_direct(source) && source->route != ROUTE_LOST)
            sources_route(sources, source, ROUTE_FIRMWARE); /* A new method is a new chance. */
    }
    ps2.method = step->method;
    if (source->route != ROUTE_FIRMWARE || step->method == INPUT_FIRMWARE || step->leaving)
        return;
    if (!i8042_exists())
        sources_route(sources, source, ROUTE_REFUSED);
    else if (take(step))
        sources_route(sources, source, ROUTE_PROVING);
    else
        give_back(sources, ROUTE_REFUSED, step);
}

static void poll(Sources *sources, const Step *step) {
    if (!ps2.handles.count && step->number == WAKE_STEP && !step->leaving)
        find(sources);
    if (!ps2.handles.count)
        return;
    Source *source = &ps2.source;
    follow_method(sources, step);
    if (source_is_direct(source)) {
        i8042_collect(&ps2.chip);
        sources->busy |= is_in_use(step); /* The chip holds one byte, and a key can take four. */
        if (read_keys(step) && (source->route != ROUTE_KEPT || step->method != INPUT_FIRMWARE))
            sources_route(sources, source, ROUTE_DIRECT);
    }
    if (source->route == ROUTE_KEPT || source->route == ROUTE_LOST) {
        if (step->now_us - ps2.taken_us > HAND_BACK_RETRY_US && !keys_any(&source->controls.down))
            give_back(sources, ps2.wanted_route, step);
    } else if (!source_is_direct(source)) {
        return;
    } else if (ps2.faulty_steps > FAULTY_STEPS_LIMIT) {
        give_back(sources, ROUTE_FAILING, step);
    } else if (source_is_wanted_back(source, &ps2.waited_steps, step)) {
        give_back(sources, ROUTE_FIRMWARE, step);
    } else if (source->route == ROUTE_DIRECT) {
        i8042_mouse_poll(&ps2.mouse, &ps2.chip, sources, step);
    } else {
        prove(sources, step);
    }
}

static void stop(Sources *sources) {
    bool is_ours = source_is_direct(&ps2.source) || ps2.source.route == ROUTE_LOST;
    if (ps2.handles.count && is_ours && !let_go(sources))
        sources->stranded |= !i8042_reconnect(&ps2.handles, firmware_takes_back_at_last);
    sources_remove(sources, &ps2.source);
}

const InputDriver i8042_driver = {start, poll, stop};
