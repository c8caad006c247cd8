/* The choices that both the command line and the menus offer, in the order of their enums. */
#pragma once

#include "engine/choice.h"

extern const Choice PLAYER_CHOICES[], INPUT_CHOICES[], SOUND_CHOICES[], ROTATION_CHOICES[];
