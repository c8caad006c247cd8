/* The conversation with one HDA codec: it walks the widgets, switches the amplifiers on, opens a
 * route to every analogue output, follows the jacks, and at the end puts back what it changed. It
 * is pure and never waits: the caller sends each command that codec_next gives, and brings back the
 * answer whenever that comes. */
#pragma once

#include "decode/hda_graph.h"
#include "engine/base/text.h"

enum {
    HDA_STREAM_TAG = 1,
    HDA_FORMAT = 0x0011,      /* 48 kHz, 16 bits, stereo. */
    CODEC_MAX_COMMANDS = 512, /* Until it is ready. A laptop's codec takes about 150. */
    CODEC_SCRIPT_COMMANDS = 32,
    CODEC_UNDO_COMMANDS = 64,
};

typedef enum CodecPhase {
    CODEC_FINDING_GROUP,
    CODEC_WALKING,
    CODEC_AMPLIFYING,
    CODEC_OPENING,
    CODEC_SENSING,
    CODEC_SWITCHING,
    CODEC_CLOSING,
    CODEC_READY,
    CODEC_UNUSABLE,
} CodecPhase;

typedef struct Codec {
    uint32_t address, id, board;
    uint32_t first_coefficient; /* Realtek's, which holds the revision. */
    CodecPhase phase;
    const char *fault;       /* Why it is unusable. */
    uint32_t node, end_node; /* Where the phase has got to, and where it stops. */
    uint32_t group, group_input_amp_caps, group_output_amp_caps;
    uint32_t list_caps; /* Of the connection list being read. */
    /* These have a bit for each kind of Output. */
    uint32_t outputs, playing; /* Routed, and switched on. */
    uint32_t plugs, plugs_so_far;
    uint32_t plugs_elsewhere; /* The caller sets it: those in other codecs' jacks. */
    bool has_sensing_jack;
    uint32_t gpio_data; /* As it was found. */
    const struct GpioQuirk *gpios;
    int32_t commands;
    int32_t script_at, script_length;
    uint32_t script[CODEC_SCRIPT_COMMANDS];
    int32_t undo_count;
    uint32_t undo[CODEC_UNDO_COMMANDS]; /* The last is sent first. */
    Graph graph;
} Codec;

void codec_start(Codec *codec, uint32_t address);
/* Gives the command to send, the same until it is answered. Returns false if the codec is ready or
 * unusable. */
bool codec_next(Codec *codec, uint32_t *command);
/* Returns false if a lost answer could take the codec back to this command. */
bool codec_answer(Codec *codec, uint32_t answer);
/* Says that the command may or may not have been carried out. codec_next then gives it again, or
 * an earlier one if it is not safe to repeat alone. */
void codec_lose_answer(Codec *codec);
/* Has a ready codec look at its jacks again. Any plug mutes the speakers, and headphones also mute
 * the line outputs. */
void codec_sense(Codec *codec);
/* In any phase: makes the next commands those that put it back. After them it is unusable. */
void codec_close(Codec *codec);
/* Appends the likes of "speakers (off: a plug is in), headphones". */
void codec_describe(const Codec *codec, Text *text);
