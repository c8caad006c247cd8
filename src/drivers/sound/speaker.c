#include "drivers/sound/speaker.h"

#include "uefi/cpu.h"

enum {
    PORT_COUNTER_2 = 0x42,
    PORT_TIMER_MODE = 0x43,
    PORT_CONTROL = 0x61,
    COUNTER_2_SQUARE_WAVE = 0xB6,
    CONTROL_SOUND = 0x03,
    CONTROL_NMI_MASKS = 0x0C, /* The bits above these are status, and must be written as zeros. */
    TIMER_HZ = 1193182,
};

bool speaker_is_present(void) {
    return port_read(PORT_CONTROL) != 0xFF;
}

static void connect(bool on) {
    port_write(PORT_CONTROL,
               (port_read(PORT_CONTROL) & CONTROL_NMI_MASKS) | (on ? CONTROL_SOUND : 0));
}

void speaker_play(Speaker *speaker, int32_t hz) {
    if (hz == speaker->hz)
        return;
    if (hz) {
        /* Setting the mode restarts the wave, which would make a slide crackle. */
        if (!speaker->hz)
            port_write(PORT_TIMER_MODE, COUNTER_2_SQUARE_WAVE);
        int32_t count = int_min(TIMER_HZ / hz, UINT16_MAX);
        port_write(PORT_COUNTER_2, (uint8_t)count);
        port_write(PORT_COUNTER_2, (uint8_t)(count >> 8));
    }
    if (!hz || !speaker->hz)
        connect(hz != 0);
    speaker->hz = hz;
}
