/* In A major, like the themes. */
#include "games/racer/racer.h"

// clang-format off
const RacerSounds RACER_SOUNDS = {
    .engine = {"engine", SOUND_HELD, 2, {
        {"A2", 1000, WAVE_PULSE, 20, 0, .vibrato_depth = 3, .vibrato_hz = 23},
        {"A1", 1000, WAVE_THIN_PULSE, 22, 0},
        {"A3", 1000, WAVE_NOISE, 8, 0}}},
    .skid = {"skid", SOUND_HELD, 6, {
        {"B5", 1000, WAVE_TRIANGLE, 16, 0, .vibrato_depth = 14, .vibrato_hz = 31},
        {"F7", 1000, WAVE_NOISE, 18, 0}}},
    .rumble = {"rumble", SOUND_HELD, 4, {
        {"D2", 70, WAVE_SQUARE, 35, 80},
        {"D3", 1000, WAVE_NOISE, 50, 0}}},
    .wind = {"racer-wind", SOUND_HELD, 3, {
        {"E5 D5", 400, WAVE_NOISE, PLAYED_BY(roar, 42)}}},

    .charge = {"racer-charge", SOUND_ONCE, 30, {{"E5 F#5 B5", 28, PLAYED_BY(blip, 50)}}},
    .pass = {"racer-pass", SOUND_ONCE, 32, {
        {"A4 A5 .", 50, PLAYED_BY(marimba, 80)},
        {"E6", 200, PLAYED_BY(whoosh, 34), .slide = -12}}},
    .strip = {"racer-strip", SOUND_ONCE, 36, {
        {"A4 C#5 E5 A5 C#6", 28, PLAYED_BY(blip, 50)},
        {"A5", 320, PLAYED_BY(whoosh, 50), .slide = 12}}},
    .kick = {"racer-kick", SOUND_ONCE, 38, {
        {"E4", 180, PLAYED_BY(zap, 50), .slide = 17},
        {"E5", 300, PLAYED_BY(whoosh, 55), .slide = 14},
        {"A2", 110, PLAYED_BY(thump, 48)}}},
    .boost = {"racer-boost", SOUND_ONCE, 40, {
        {"A4", 620, WAVE_NOISE, PLAYED_BY(whoosh, 70), .slide = 24},
        {"A3", 320, PLAYED_BY(blast, 45)},
        {"A1", 160, PLAYED_BY(thump, 58)}}},
    .ramp = {"racer-ramp", SOUND_ONCE, 34, {
        {"A3", 300, WAVE_TRIANGLE, 50, 70, .slide = 19},
        {"E2", 90, PLAYED_BY(thump, 50)}}},
    .can = {"racer-can", SOUND_ONCE, 50, {{"C#5 E5 A5 E6 .", 38, PLAYED_BY(chime, 80)}}},

    .bump = {"racer-bump", SOUND_ONCE, 42, {
        {"E2 C#2", 65, PLAYED_BY(thump, 66)},
        {"A4", 110, PLAYED_BY(crunch, 52)},
        {"E4", 90, PLAYED_BY(clang, 34)}}},
    .wall = {"racer-wall", SOUND_ONCE, 44, {
        {"C#4 A3", 100, PLAYED_BY(clang, 56)},
        {"E5", 180, PLAYED_BY(crunch, 55)},
        {"A1", 150, PLAYED_BY(thump, 60)}}},
    .smash = {"racer-smash", SOUND_ONCE, 46, {
        {"F#4 C#5 A4", 60, WAVE_NOISE, PLAYED_BY(crunch, 54)},
        {"E4", 260, PLAYED_BY(blast, 42)},
        {"D2", 140, PLAYED_BY(thump, 54)}}},
    .spin = {"racer-spin", SOUND_ONCE, 52, {
        {"E6 C#6 A5 F#5 E5", 110, WAVE_TRIANGLE, 42, 30, .slide = -3, .vibrato_depth = 14,
         .vibrato_hz = 28}}},
    .scorch = {"racer-scorch", SOUND_ONCE, 54, {
        {"F#3", 560, WAVE_NOISE, PLAYED_BY(blast, 66), .slide = 3},
        {"F#1", 200, PLAYED_BY(thump, 60)}}},

    .lap = {"racer-lap", SOUND_ONCE, 56, {{"E5 A5 C#6 . .", 80, PLAYED_BY(bell, 72)}}},
    .finish = {"racer-finish", SOUND_JINGLE, 76, {
        {"E4 A4 C#5 E5 . C#5 E5 A5 . . . .", 95, PLAYED_BY(brass, 70)},
        {"A2 . . D2 . E2 . A2 . . . .", 95, PLAYED_BY(drive_bass, 46)},
        {"- - - - - - - C#6 . . . .", 95, PLAYED_BY(bell, 50)}}},
};
// clang-format on
