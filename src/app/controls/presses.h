/* What one controller does in one step, for the two halves of the mapper. */
#pragma once

#include "app/controls/mapper.h"

/* As in a Pad. */
typedef struct Presses {
    Buttons held, pressed, deliberate;
} Presses;

static inline void presses_merge(Presses *into, Presses more) {
    into->held |= more.held;
    into->pressed |= more.pressed;
    into->deliberate |= more.deliberate;
}
static inline bool keys_idle(const Keys *keys) {
    return !keys_any(&keys->held) && !keys_any(&keys->pressed) && !keys_any(&keys->deliberate);
}

void presses_add_key(Presses *presses, const Keys *keys, uint8_t key, Buttons buttons);
void presses_add_bit(Presses *presses, uint32_t held, uint32_t pressed, uint32_t bit,
                     Buttons buttons);
/* Enter and Esc stay start and back, whatever else is. A tablet's power button is its Enter. */
void presses_add_fixed_keys(Presses *presses, const Keys *keys);
/* In a menu the d-pad means what it shows, however it is bound. */
Presses presses_of_gamepad(const Layout *layout, const Gamepad *gamepad, bool in_menu);

/* The half that serves the seats: it sets `pads`, `held` and `seat_presses`. */
void mapper_read_pads(Mapper *mapper, const Input *input, const Seating *seating);
