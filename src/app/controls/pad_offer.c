#include "app/controls/pad_offer.h"

enum { HOLD_TICKS = 2 * TICKS_PER_SECOND };

int32_t pad_offer_step(PadOffer *offer, const Mapper *mapper, const Input *input, bool welcome,
                       Notices *notices) {
    offer->told &= mapper->connected;
    for (int32_t slot = 0; slot < INPUT_MAX_GAMEPADS; slot++) {
        bool is_open = welcome && mapper->connected >> slot & 1 && mapper->gamepads[slot].is_guess;
        bool holds = is_open && input->gamepads[slot].held & ~GAMEPAD_DIRECTIONS;
        offer->held_ticks[slot] = holds ? offer->held_ticks[slot] + 1 : 0;
        if (offer->held_ticks[slot] == HOLD_TICKS)
            return slot;
        if (is_open && !offer->told)
            notices_tell(notices, "Firmcade does not know this gamepad. To set it up, hold any of "
                                  "its buttons for two seconds.");
        offer->told |= is_open ? 1U << slot : 0;
    }
    return -1;
}
