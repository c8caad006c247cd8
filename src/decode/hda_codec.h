/* The conversation with one HDA codec: it walks the widgets, opens a route to every analogue
 * output, and keeps the speakers off while a plug is in. It is pure and never waits: the caller
 * sends each command that codec_next gives, and brings back the answer whenever that comes. */
#pragma once

#include "decode/hda_graph.h"
#include "engine/base/text.h"

enum {
    HDA_STREAM_TAG = 1,
    HDA_FORMAT = 0x0011,      /* 48 kHz, 16 bits, stereo. */
    CODEC_MAX_COMMANDS = 512, /* Until it is ready. A laptop's codec takes about 130. */
    CODEC_SCRIPT_COMMANDS = 32,
};

typedef enum CodecPhase {
    CODEC_FINDING_GROUP,
    CODEC_WALKING,
    CODEC_OPENING,
    CODEC_SENSING,
    CODEC_SWITCHING,
    CODEC_READY,
    CODEC_UNUSABLE,
} CodecPhase;

typedef struct Codec {
    uint32_t address, id;
    CodecPhase phase;
    const char *fault;       /* Why it is unusable. */
    uint32_t node, end_node; /* Where the phase has got to, and where it stops. */
    uint32_t group, group_input_amp_caps, group_output_amp_caps;
    uint32_t list_caps; /* Of the connection list being read. */
    uint32_t outputs;   /* A bit for each kind of Output routed. */
    bool plugged, speakers_on;
    int32_t commands;
    int32_t script_at, script_length;
    uint32_t script[CODEC_SCRIPT_COMMANDS];
    Graph graph;
} Codec;

void codec_start(Codec *codec, uint32_t address);
/* Gives the command to send, the same until it is answered. Returns false if the codec is ready or
 * unusable. */
bool codec_next(Codec *codec, uint32_t *command);
void codec_answer(Codec *codec, uint32_t answer);
/* Has a ready codec look at its jacks again, if there are speakers to mute. */
void codec_sense(Codec *codec);
/* Appends the likes of "speakers (off: a plug is in), headphones". */
void codec_describe(const Codec *codec, Text *text);
