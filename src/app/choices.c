#include "app/choices.h"

#include "engine/draw/scene.h"

const Choice PLAYER_CHOICES[] = {{"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}, {0}};
const Choice INPUT_CHOICES[] = {
    {"auto", "Automatic"}, {"firmware", "Firmware"}, {"direct", "Direct"}, {0}};
const Choice SOUND_CHOICES[] = {
    {"auto", "Automatic"}, {"hda", "HD Audio"}, {"speaker", "PC speaker"}, {"off", "Off"}, {0}};
const Choice ROTATION_CHOICES[] = {{"0", "None"},
                                   {"90", "90" GLYPH_DEGREE},
                                   {"180", "180" GLYPH_DEGREE},
                                   {"270", "270" GLYPH_DEGREE},
                                   {0}};
