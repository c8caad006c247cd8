/* Sound through Intel High Definition Audio: the first controller and codec with an analogue
 * output. The search advances a little with each poll, so no frame waits for it. */
#pragma once

#include "decode/hda_codec.h"
#include "drivers/sound/hda_stream.h"

enum { HDA_MAX_CONTROLLERS = 8, HDA_MAX_PCI_FUNCTIONS = 1024 };

typedef enum HdaState {
    HDA_STOPPED,
    HDA_NEXT_CONTROLLER,
    HDA_ENTERING_RESET,
    HDA_IN_RESET,
    HDA_LEAVING_RESET,
    HDA_AWAITING_CODECS,
    HDA_ASKING_CODEC,
    HDA_PREPARING,
    HDA_PLAYING,
    HDA_NONE_USABLE,
} HdaState;

/* Starts as zeros. */
typedef struct Hda {
    HdaState state;
    uint64_t since_us; /* When the state began, or the jacks were last looked at. */
    int32_t controller_count, controllers_tried;
    EFI_HANDLE handles[HDA_MAX_PCI_FUNCTIONS]; /* The controllers come first. */
    char name[32];
    uint32_t codecs_left;
    int32_t mute_codecs;
    bool awaiting_answer;
    uint64_t asked_us;
    Link link;
    Codec codec;
    Stream stream;
    char passed_over_chars[1024];
    Text passed_over;
} Hda;

/* Lists the controllers, and touches none yet. */
void hda_start(Hda *hda);
/* Call once a step. It takes the synthesiser's sound only in HDA_PLAYING. */
void hda_poll(Hda *hda, Synth *synth);
/* In HDA_PLAYING: appends the controller, the codec and its outputs. */
void hda_describe(const Hda *hda, Text *text);
/* Gives everything back, at once. Safe in any state. */
void hda_stop(Hda *hda);
