/* The pads whose reports have a fixed layout, and the packets that some need first. Pure. */
#pragma once

#include "decode/gamepads.h"

typedef enum PadFamily {
    FAMILY_NONE,
    FAMILY_XBOX_360,
    FAMILY_XBOX_360_WIRELESS,
    FAMILY_XBOX_ONE,
    FAMILY_DUALSHOCK_3,
    FAMILY_DUALSHOCK_4,
    FAMILY_DUALSENSE,
    FAMILY_SWITCH_PRO,
    FAMILY_STEAM_DECK,
    FAMILY_ROG_ALLY_X,
    FAMILY_COUNT
} PadFamily;

enum { PAD_MAX_PACKET = 64 };

/* Starts with the first two members set and the rest zero. */
typedef struct FamilyPad {
    PadFamily family;
    uint32_t model;
    bool linked; /* A receiver has its pad. */

    uint8_t greeting;  /* How many of the packets that start the pad have been given out. */
    uint8_t greetings; /* How often they have begun again since the pad last sent input. */
    uint8_t sequence;
    bool lit; /* The pad has been told its number. */
    bool guide_unanswered;
    uint8_t guide_sequence;
    bool answered, reported; /* Since the last packet. */
    uint64_t quiet_since_us;
} FamilyPad;

/* Returns false for a report that is too short or holds no input. */
bool family_pad_decode(FamilyPad *pad, const uint8_t *report, size_t size, PadReading *reading);
/* Tells whether there is a pad, which a wireless receiver may lack. */
bool family_pad_is_present(const FamilyPad *pad);
Wiring family_pad_wiring(const FamilyPad *pad);
/* Gives the next packet for the pad's OUT endpoint and returns its size, or 0 if none is due.
 * `place` is the pad's number from 0, which some show with a light, or negative if it has none. */
size_t family_pad_next_packet(FamilyPad *pad, int32_t place, uint64_t now_us,
                              uint8_t packet[PAD_MAX_PACKET]);
