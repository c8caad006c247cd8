/* The sound output in use, and the synthesiser that feeds it. Every failure ends in silence. */
#pragma once

#include "contract/machine.h"
#include "engine/base/text.h"
#include "engine/sound/cues.h"

/* Call once a step. It follows the settings, advances any bring-up a little, plays the step's
 * cues and mixes ahead. It never waits. */
void audio_write(const DeviceSettings *settings, const Cues *cues);
/* Tells whether the search for an output has ended. A slow HDA codec may still take over later. */
bool audio_settled(void);
/* Appends lines that name the output, and each device passed over with the reason. */
void audio_describe(Text *text);
/* Appends the registers of each HDA controller and codec that was tried: 32 KB at the most. */
void audio_report(Text *text);
/* Stops DMA and puts every device back as it was. Safe at any time. */
void audio_stop(void);
