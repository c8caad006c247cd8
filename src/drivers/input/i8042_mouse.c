#include "drivers/input/i8042_mouse.h"

#include "drivers/input/driver.h"

enum { SET_DEFAULTS = 0xf6, ENABLE = 0xf4, DISABLE = 0xf5, ACKNOWLEDGED = 0xfa };
enum { ANSWER_US = 300000, STOP_PAUSE_US = 1000, STOP_PAUSES = 40 };

static bool was_acknowledged(I8042Chip *chip) {
    for (uint16_t entry; i8042_next(&chip->mouse, &entry);)
        if (entry == ACKNOWLEDGED)
            return true;
    return false;
}

static bool tell(I8042Mouse *mouse, uint8_t byte, MouseStage next, const Step *step) {
    mouse->stage = next;
    mouse->told_us = step->now_us;
    return i8042_tell_mouse(byte);
}

static bool take(I8042Mouse *mouse, I8042Chip *chip, const Step *step) {
    i8042_find_handles(&mouse->handles, (EFI_GUID)EFI_SIMPLE_POINTER_PROTOCOL_GUID, 0x0f03, 0x0f13);
    i8042_find_handles(&mouse->handles, (EFI_GUID)EFI_ABSOLUTE_POINTER_PROTOCOL_GUID, 0x0f03,
                       0x0f13);
    if (!i8042_disconnect(&mouse->handles))
        return false;
    mouse->stage = MOUSE_RESETTING;
    chip->mouse.read = chip->mouse.written;
    return i8042_command(I8042_MOUSE_ON) &&
           i8042_write_config(chip->config & ~(CONFIG_MOUSE_INTERRUPT | CONFIG_MOUSE_OFF)) &&
           tell(mouse, SET_DEFAULTS, MOUSE_RESETTING, step);
}

/* Returns false once it is clear that no mouse answers. */
static bool advance(I8042Mouse *mouse, I8042Chip *chip, const Step *step) {
    if (mouse->stage == MOUSE_UNTRIED)
        return step->leaving || take(mouse, chip, step);
    if (!was_acknowledged(chip))
        return step->now_us - mouse->told_us < ANSWER_US;
    if (mouse->stage == MOUSE_RESETTING)
        return tell(mouse, ENABLE, MOUSE_ENABLING, step);
    mouse->stage = MOUSE_RUNNING;
    return true;
}

void i8042_mouse_poll(I8042Mouse *mouse, I8042Chip *chip, Sources *sources, const Step *step) {
    if (mouse->stage < MOUSE_RUNNING && !advance(mouse, chip, step))
        i8042_mouse_stop(mouse, chip, sources);
    if (mouse->stage != MOUSE_RUNNING)
        return;
    uint16_t entry;
    for (int count = 0; count < I8042_RING_SIZE && i8042_next(&chip->mouse, &entry); count++) {
        if (entry & I8042_GARBLED)
            mouse->packets.count = 0;
        else
            ps2_packets_add(&mouse->packets, (uint8_t)entry, step->now_us, &mouse->source.controls);
    }
    sources_add_if_used(sources, &mouse->source, "PS/2", ROUTE_DIRECT);
}

/* Only a mouse that has answered is told to stop: a chip with one port would pass that on to the
 * keyboard. The answer is awaited, or it would block the firmware's keyboard driver. */
void i8042_mouse_stop(I8042Mouse *mouse, I8042Chip *chip, Sources *sources) {
    chip->mouse.read = chip->mouse.written;
    bool is_on = mouse->stage == MOUSE_ENABLING || mouse->stage == MOUSE_RUNNING;
    bool awaits = is_on ? i8042_tell_mouse(DISABLE) : mouse->stage == MOUSE_RESETTING;
    for (int pauses = 0; awaits && pauses < (is_on ? STOP_PAUSES : 1); pauses++) {
        BS->Stall(STOP_PAUSE_US);
        i8042_collect(chip);
        awaits = !was_acknowledged(chip);
    }
    if (mouse->stage != MOUSE_UNTRIED && mouse->stage != MOUSE_ABSENT)
        i8042_write_config(chip->config);
    mouse->stage = MOUSE_ABSENT;
    sources_remove(sources, &mouse->source);
}

void i8042_mouse_give_back(I8042Mouse *mouse) {
    i8042_reconnect(&mouse->handles, firmware_takes_back);
    *mouse = (I8042Mouse){0};
}
