/* Offers the set-up to a gamepad whose buttons are only guessed. The offer covers nothing and takes
 * no press, since the guess is often right: the player takes it up by holding any button. */
#pragma once

#include "app/controls/mapper.h"
#include "app/notices.h"

/* Starts as zeros. */
typedef struct PadOffer {
    uint32_t told; /* A bit for each gamepad. */
    int32_t held_ticks[INPUT_MAX_GAMEPADS];
} PadOffer;

/* Call in each step; `welcome` says that the page can be interrupted. Returns the place of the
 * gamepad to set up now, or -1. */
int32_t pad_offer_step(PadOffer *offer, const Mapper *mapper, const Input *input, bool welcome,
                       Notices *notices);
