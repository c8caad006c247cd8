/* A codec's registers as text, laid out as Linux lays out /proc/asound/card0/codec#0. Pure. */
#pragma once

#include "decode/hda_codec.h"

/* Appends what the codec has answered so far, and the routes that were chosen. */
void codec_report(const Codec *codec, Text *text);
