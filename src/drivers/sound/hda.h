/* Sound through Intel High Definition Audio: every codec with an analogue output, on the first
 * controller that has one. The search advances a little with each poll, so no frame waits for it.
 * If it finds none, controllers that may only have been slow get a second, patient try. */
#pragma once

#include "drivers/sound/hda_stream.h"
#include "drivers/sound/hda_talk.h"

enum { HDA_MAX_CONTROLLERS = 8, HDA_MAX_CODECS = 3, HDA_MAX_PCI_FUNCTIONS = 1024 };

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
    HDA_RESTING, /* Before the second try. */
    HDA_NONE_USABLE,
} HdaState;

/* Starts as zeros. */
typedef struct Hda {
    HdaState state;
    uint64_t since_us; /* When the state began, or the jacks were last looked at. */
    int32_t controller_count, controller; /* The one being tried. */
    uint32_t untried, slow;               /* A bit for each controller. */
    bool second_try;
    EFI_HANDLE handles[HDA_MAX_PCI_FUNCTIONS]; /* The controllers come first. */
    char name[32];
    uint32_t codecs_left;
    int32_t mute_codecs;
    Link link;
    Talk talk;
    int32_t codec_count, current; /* Those that play, and the one being talked to. */
    Codec codecs[HDA_MAX_CODECS];
    Stream stream;
    char passed_over_chars[1024];
    Text passed_over;
    char report_chars[32768]; /* The registers of every controller and codec that was tried. */
    Text report;
} Hda;

/* Lists the controllers, and touches none yet. */
void hda_start(Hda *hda);
/* Call once a step. It takes the synthesiser's sound only in HDA_PLAYING. */
void hda_poll(Hda *hda, Synth *synth);
/* Tells whether polls have nothing more to do. */
static inline bool hda_is_idle(const Hda *hda) {
    return hda->state == HDA_STOPPED || hda->state == HDA_NONE_USABLE;
}
/* In HDA_PLAYING: appends the controller, the codecs and their outputs. */
void hda_describe(const Hda *hda, Text *text);
/* Gives everything back, within a few milliseconds. Safe in any state. */
void hda_stop(Hda *hda);
