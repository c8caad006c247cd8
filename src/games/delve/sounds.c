#include "games/delve/sounds.h"

// clang-format off
const DelveSounds DELVE_SOUNDS = {
    .shot = {"delve-shot", SOUND_ONCE, 24, {
        {"A5", 60, PLAYED_BY(zap, 36), .slide = -10}, {"D3", 35, PLAYED_BY(thump, 22)}}},
    .hit = {"delve-hit", SOUND_ONCE, 28, {
        {"F5", 45, WAVE_NOISE, PLAYED_BY(crunch, 42), .slide = -3}, {"A2", 50, PLAYED_BY(thump, 32)}}},
    .crit = {"delve-crit", SOUND_ONCE, 37, {
        {"D6", 70, PLAYED_BY(clang, 44)}, {"D2", 90, PLAYED_BY(thump, 48)}}},
    .clang = {"delve-clang", SOUND_ONCE, 29, {{"A5", 70, PLAYED_BY(clang, 42)}}},
    .arc = {"delve-arc", SOUND_ONCE, 26, {
        {"D6", 70, PLAYED_BY(zap, 32), .slide = 5, .vibrato_depth = 30, .vibrato_hz = 40}}},
    .dash = {"delve-dash", SOUND_ONCE, 44, {
        {"A5", 170, WAVE_NOISE, PLAYED_BY(whoosh, 64), .slide = 12},
        {"D3", 80, PLAYED_BY(thump, 36), .slide = 7}}},
    .dodge = {"delve-dodge", SOUND_ONCE, 45, {{"A6 D7", 30, PLAYED_BY(chime, 50)}}},
    .step_in = {"delve-door", SOUND_ONCE, 22, {
        {"D3 A2 D3", 90, PLAYED_BY(thump, 36)}, {"D5", 260, PLAYED_BY(whoosh, 30), .slide = -7}}},

    .foe_down = {"delve-foe-down", SOUND_ONCE, 42, {
        {"A4", 180, WAVE_NOISE, PLAYED_BY(blast, 48), .slide = -9},
        {"D2", 120, PLAYED_BY(thump, 50)}, {"D5 A5", 40, PLAYED_BY(marimba, 48)}}},
    .foe_fire = {"delve-foe-fire", SOUND_ONCE, 33, {
        {"F4", 90, PLAYED_BY(blip, 46), .slide = -7}, {"F2", 60, PLAYED_BY(thump, 30)}}},
    .foe_warn = {"delve-foe-warn", SOUND_ONCE, 35, {{"D4 F4 G4 A4", 55, PLAYED_BY(blip, 32)}}},
    .arrival = {"delve-arrival", SOUND_ONCE, 31, {
        {"D5", 480, WAVE_NOISE, PLAYED_BY(whoosh, 42), .slide = 12}}},
    .blast = {"delve-blast", SOUND_ONCE, 52, {
        {"F3", 380, WAVE_NOISE, PLAYED_BY(blast, 62), .slide = -7},
        {"A1", 240, PLAYED_BY(thump, 56)}}},
    .beam = {"delve-beam", SOUND_ONCE, 47, {
        {"D4", 280, PLAYED_BY(zap, 52), .slide = -3, .vibrato_depth = 16, .vibrato_hz = 32}}},
    .gong = {"delve-gong", SOUND_ONCE, 53, {
        {"D3", 600, PLAYED_BY(clang, 58)}, {"A4", 600, PLAYED_BY(bell, 52)}}},
    .crate = {"delve-crate", SOUND_ONCE, 36, {
        {"A4 F4", 50, WAVE_NOISE, PLAYED_BY(crunch, 58)}, {"F2", 80, PLAYED_BY(thump, 40)}}},

    .hurt = {"delve-hurt", SOUND_ONCE, 64, {
        {"A4 F4 D4", 60, PLAYED_BY(saw_lead, 58)}, {"D4", 260, PLAYED_BY(blast, 52), .slide = -9},
        {"D2", 220, PLAYED_BY(thump, 56)}}},
    .glass = {"delve-glass", SOUND_ONCE, 62, {
        {"A6 F6 D6 A5", 35, PLAYED_BY(chime, 66)}, {"D7", 160, PLAYED_BY(crunch, 56)}}},
    .fallen = {"delve-fallen", SOUND_ONCE, 68, {
        {"A5 . G5 . F5 . . E5 . . . D5 . . .", 85, PLAYED_BY(bell, 62)},
        {"A3", 600, PLAYED_BY(blast, 56), .slide = -9}, {"D2", 400, PLAYED_BY(thump, 52)}}},
    .relit = {"delve-relit", SOUND_ONCE, 63, {
        {"D5 F5 A5 D6 . .", 60, PLAYED_BY(flute, 62)}, {"A5", 300, PLAYED_BY(whoosh, 44), .slide = 9}}},
    .tool = {"delve-tool", SOUND_ONCE, 61, {
        {"D4 A4 D5 A5 . .", 45, PLAYED_BY(brass, 62)}, {"D4", 500, PLAYED_BY(blast, 50), .slide = 7},
        {"D2", 260, PLAYED_BY(thump, 52)}}},
    .tool_ready = {"delve-tool-ready", SOUND_ONCE, 50, {{"D6 - A6 .", 50, PLAYED_BY(bell, 54)}}},

    .cog = {"delve-cog", SOUND_ONCE, 38, {{"D5 D6", 28, PLAYED_BY(chime, 42)}}},
    .heart = {"delve-heart", SOUND_ONCE, 56, {{"F5 A5 C6 F6 .", 55, PLAYED_BY(harp, 76)}}},
    .chest = {"delve-chest", SOUND_ONCE, 58, {
        {"D5 F5 A5 C6 E6 . .", 55, PLAYED_BY(bell, 64)}, {"D4 . A4 . D5", 55, PLAYED_BY(harp, 56)}}},
    .gates = {"delve-gates", SOUND_ONCE, 48, {
        {"F3 D3", 80, PLAYED_BY(clang, 50)}, {"- D2", 80, PLAYED_BY(thump, 56)}}},
    .cleared = {"delve-cleared", SOUND_ONCE, 60, {
        {"A4 D5 E5 F5 A5 . .", 70, PLAYED_BY(bell, 66)}, {"D4 . . . F4 . .", 70, PLAYED_BY(harp, 56)}}},
    .knock = {"delve-knock", SOUND_ONCE, 46, {{"A3 - A3", 45, PLAYED_BY(marimba, 72)}}},
    .secret = {"delve-secret", SOUND_JINGLE, 73, {
        {"E5 F5 A5 Bb5 D6 E6 A6 . . .", 75, PLAYED_BY(chime, 70)},
        {"D4", 400, PLAYED_BY(blast, 46)}}},
    .descend = {"delve-descend", SOUND_ONCE, 59, {
        {"D6 A5 F5 D5 A4 F4 D4 A3", 85, PLAYED_BY(harp, 72)}}},
    .floor = {"delve-floor", SOUND_JINGLE, 72, {
        {"D5 . A5 . G5 F5 E5 . D5 . . .", 105, PLAYED_BY(bell, 66)},
        {"D2 . . . C2 . . . D2 . . .", 105, PLAYED_BY(round_bass, 50)}}},
    .core = {"delve-core", SOUND_ONCE, 43, {
        {"A5", 60, WAVE_NOISE, PLAYED_BY(crunch, 52)}, {"D4", 70, PLAYED_BY(clang, 40)},
        {"A1", 80, PLAYED_BY(thump, 46)}}},
    .boss_down = {"delve-boss-down", SOUND_JINGLE, 80, {
        {"D4 . A4 . G4 A4 C5 . D5 . . . .", 110, PLAYED_BY(brass, 68)},
        {"Bb1 . . . C2 . . . D2 . . . .", 110, PLAYED_BY(drive_bass, 46)},
        {"D3", 900, PLAYED_BY(blast, 60)},
        {"- - - - - - - - F#5 . . . .", 110, PLAYED_BY(bell, 50)}}},
};
// clang-format on
