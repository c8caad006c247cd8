#include "games/maze/sounds.h"

#include "engine/sound/instruments.h"

// clang-format off
const MazeSounds MAZE_SOUNDS = {
    .dot = {"maze-dot", SOUND_ONCE, 18, {{"D5 .", 30, PLAYED_BY(marimba, 52)}}},
    .bloom = {"maze-bloom", SOUND_ONCE, 62, {
        {"D4 F4 A4 D5 F5 A5 D6 . .", 38, PLAYED_BY(harp, 80)},
        {"D2", 240, PLAYED_BY(thump, 55)},
        {"A4", 380, PLAYED_BY(whoosh, 42), .slide = 19}}},
    .bold = {"maze-bold", SOUND_HELD, 8, {
        {"A4", 200, PLAYED_BY(flute, 30), .vibrato_depth = 32, .vibrato_hz = 7}}},
    .fading = {"maze-fading", SOUND_ONCE, 50, {{"A5 - F5 - D5", 70, PLAYED_BY(blip, 56)}}},
    .catch = {"maze-catch", SOUND_ONCE, 56, {
        {"D4 A4 D5", 50, PLAYED_BY(square_lead, 55), .slide = 2},
        {"D2", 160, PLAYED_BY(thump, 58)},
        {"A5", 110, PLAYED_BY(crunch, 46)}}},
    .moth = {"maze-moth", SOUND_ONCE, 48, {
        {"D4 .", 35, PLAYED_BY(pluck, 74), .slide = 1},
        {"A2", 60, PLAYED_BY(thump, 46)},
        {"D5", 40, PLAYED_BY(crunch, 30)}}},
    .feast = {"maze-feast", SOUND_ONCE, 64, {
        {"F5 A5 C6 F6 . A6 . .", 60, PLAYED_BY(bell, 66)},
        {"F2", 260, PLAYED_BY(thump, 52)}}},
    .gem_out = {"maze-gem-out", SOUND_ONCE, 46, {{"A5 D6 A6 .", 60, PLAYED_BY(chime, 60)}}},
    .gem = {"maze-gem", SOUND_ONCE, 54, {
        {"D5 F5 C6 A5 D6 . .", 48, PLAYED_BY(bell, 68)},
        {"D5", 320, PLAYED_BY(whoosh, 40), .slide = 12}}},
    .death = {"maze-death", SOUND_ONCE, 72, {
        {"D6 A5 F5 D5 A4 F4 D4 . .", 70, PLAYED_BY(square_lead, 52), .slide = -1},
        {"A1", 300, PLAYED_BY(thump, 58)},
        {"D4", 380, PLAYED_BY(blast, 46)}}},

    .wake = {"maze-wake", SOUND_ONCE, 30, {{"A4", 70, PLAYED_BY(blip, 46), .slide = 5}}},
    .flash = {"maze-flash", SOUND_ONCE, 66, {
        {"A5", 420, WAVE_NOISE, PLAYED_BY(blast, 54), .slide = -12},
        {"D6 A6 D7 .", 45, PLAYED_BY(chime, 52)},
        {"D2", 220, PLAYED_BY(thump, 50)}}},
    .close_call = {"maze-close-call", SOUND_ONCE, 44, {
        {"D6", 360, WAVE_NOISE, PLAYED_BY(whoosh, 58), .slide = -17},
        {"A1 - A1", 110, PLAYED_BY(thump, 52)}}},
    .web = {"maze-web", SOUND_ONCE, 40, {{"A3", 240, PLAYED_BY(pluck, 74), .slide = -5}}},
    .dash = {"maze-dash", SOUND_ONCE, 36, {
        {"F5", 220, WAVE_NOISE, PLAYED_BY(whoosh, 58), .slide = 15}}},
    .stage = {"maze-stage", SOUND_JINGLE, 76, {
        {"D5 - D5 A4 C5 D5 F5 A5 . . .", 85, PLAYED_BY(bell, 64)},
        {"D2 . . . C2 . . D2 . . .", 85, PLAYED_BY(round_bass, 50)}}},
    .screech = {"maze-screech", SOUND_ONCE, 58, {
        {"A6 - A6 - D7", 55, PLAYED_BY(blip, 50), .slide = -2}}},
    .swoop = {"maze-swoop", SOUND_ONCE, 52, {
        {"D7", 560, WAVE_NOISE, PLAYED_BY(whoosh, 66), .slide = -24}}},
    .slam = {"maze-slam", SOUND_ONCE, 60, {
        {"F1 .", 150, PLAYED_BY(thump, 66), .slide = -1},
        {"F3", 300, PLAYED_BY(blast, 46)}}},
    .queen_bitten = {"maze-queen-bitten", SOUND_ONCE, 70, {
        {"A5 F5 A5 D6 .", 60, PLAYED_BY(saw_lead, 54), .slide = 2},
        {"D2", 240, PLAYED_BY(thump, 58)},
        {"A4", 260, PLAYED_BY(blast, 46)}}},
    .queen_dead = {"maze-queen-dead", SOUND_ONCE, 74, {
        {"D4", 1100, WAVE_NOISE, PLAYED_BY(blast, 58), .slide = -10},
        {"- - D5 F5 A5 D6 F6 A6 . .", 100, PLAYED_BY(bell, 56)},
        {"G1", 400, PLAYED_BY(thump, 52)}}},
};
// clang-format on
