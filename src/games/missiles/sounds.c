#include "games/missiles/sounds.h"

// clang-format off
const MissilesSounds MISSILES_SOUNDS = {
    .launch = {"missiles-launch", SOUND_ONCE, 30, {
        {"D6", 260, WAVE_NOISE, PLAYED_BY(whoosh, 58), .slide = 10},
        {"A2", 70, PLAYED_BY(thump, 42)},
        {"D4", 120, PLAYED_BY(zap, 26), .slide = 14}}},
    .flak = {"missiles-flak", SOUND_ONCE, 24, {{"A4 A4", 45, PLAYED_BY(zap, 36), .slide = -7}}},
    .empty = {"missiles-empty", SOUND_ONCE, 32, {{"D3 - D3", 35, PLAYED_BY(blip, 50)}}},
    .low = {"missiles-low", SOUND_ONCE, 51, {{"A5 - A5 - F5", 55, PLAYED_BY(blip, 50)}}},
    .burst = {"missiles-burst", SOUND_ONCE, 36, {
        {"Bb3", 460, WAVE_NOISE, PLAYED_BY(blast, 50), .slide = -8},
        {"D2", 190, PLAYED_BY(thump, 54)}}},
    .kill = {"missiles-kill", SOUND_ONCE, 38, {
        {"D5", 170, WAVE_NOISE, PLAYED_BY(blast, 42), .slide = -9},
        {"A5", 60, PLAYED_BY(crunch, 36)}}},
    .wreck = {"missiles-wreck", SOUND_ONCE, 50, {
        {"F4", 420, WAVE_NOISE, PLAYED_BY(blast, 58), .slide = -12},
        {"D4", 160, PLAYED_BY(clang, 40)},
        {"F2", 200, PLAYED_BY(thump, 54)}}},
    .link = {"missiles-link", SOUND_ONCE, 42, {{"D4 . .", 35, PLAYED_BY(marimba, 58)}, {"D5", 60, PLAYED_BY(pluck, 30)}}},
    .chain = {"missiles-chain", SOUND_ONCE, 53, {{"D5 A5 C6 D6 .", 45, PLAYED_BY(chime, 68)}}},
    .clang = {"missiles-clang", SOUND_ONCE, 40, {{"A4 D5", 50, PLAYED_BY(clang, 52)}}},
    .lightning = {"missiles-lightning", SOUND_ONCE, 44, {
        {"D7 A6 D6", 35, WAVE_NOISE, PLAYED_BY(crunch, 58)},
        {"A6", 130, PLAYED_BY(zap, 36), .slide = -24}}},

    .sunburst = {"missiles-sunburst", SOUND_ONCE, 64, {
        {"D4 . .", 300, WAVE_NOISE, PLAYED_BY(blast, 62), .slide = -11},
        {"A1", 420, PLAYED_BY(thump, 56)},
        {"D4 A4 D5 . . .", 80, PLAYED_BY(brass, 48)}}},
    .sunburst_ready = {"missiles-sunburst-ready", SOUND_ONCE, 56, {
        {"A4 D5 F5 A5 . .", 60, PLAYED_BY(bell, 70)}}},
    .supply = {"missiles-supply", SOUND_ONCE, 57, {
        {"F5 A5 C6 F6 . .", 50, PLAYED_BY(bell, 70)},
        {"F4 . C5 .", 50, PLAYED_BY(pluck, 52)}}},
    .relief = {"missiles-relief", SOUND_ONCE, 58, {
        {"A5 G5 A5 D6 . .", 90, PLAYED_BY(flute, 66)},
        {"F4 . A4 .", 90, PLAYED_BY(harp, 55)}}},
    .relief_lost = {"missiles-relief-lost", SOUND_ONCE, 61, {
        {"A5 F5 E5 D5 . .", 120, PLAYED_BY(flute, 66)}}},

    .split = {"missiles-split", SOUND_ONCE, 34, {{"A5 F5 D5", 35, PLAYED_BY(zap, 44)}}},
    .signal = {"missiles-signal", SOUND_ONCE, 52, {{"D6 - A5 - D6", 50, PLAYED_BY(blip, 46)}}},
    .charge = {"missiles-charge", SOUND_ONCE, 54, {
        {"A2", 900, WAVE_TRIANGLE, 42, .slide = 29, .attack_ms = 150},
        {"D5", 900, PLAYED_BY(whoosh, 38), .slide = 12}}},
    .beam = {"missiles-beam", SOUND_ONCE, 55, {
        {"A5", 380, PLAYED_BY(zap, 60), .slide = -30, .vibrato_depth = 24, .vibrato_hz = 30}}},
    .engines = {"missiles-engines", SOUND_HELD, 5, {{"D3", 200, WAVE_NOISE, PLAYED_BY(roar, 42)}}},
    .smart_bomb = {"missiles-smart-bomb", SOUND_HELD, 7, {
        {"D5 F5 E5 A5", 80, WAVE_TRIANGLE, 22, .vibrato_depth = 6, .vibrato_hz = 8}}},

    .impact = {"missiles-impact", SOUND_ONCE, 45, {
        {"D3", 380, WAVE_NOISE, PLAYED_BY(blast, 58), .slide = -4},
        {"G1", 220, PLAYED_BY(thump, 54)}}},
    .city_hit = {"missiles-city-hit", SOUND_ONCE, 68, {
        {"F3", 950, WAVE_NOISE, PLAYED_BY(blast, 66), .slide = -3},
        {"F1", 480, PLAYED_BY(thump, 56)},
        {"Bb4 A4 . D4 . .", 140, PLAYED_BY(strings, 52)}}},
    .dome_hit = {"missiles-dome-hit", SOUND_ONCE, 62, {
        {"D6 A5 F5 D5", 45, PLAYED_BY(chime, 68)},
        {"A6", 200, PLAYED_BY(crunch, 58)},
        {"D2", 160, PLAYED_BY(thump, 50)}}},
    .rebuilt = {"missiles-rebuilt", SOUND_ONCE, 59, {
        {"D4 F4 A4 D5 F5 .", 65, PLAYED_BY(harp, 72)}}},

    .boss_hit = {"missiles-boss-hit", SOUND_ONCE, 48, {
        {"F5 D5", 70, WAVE_NOISE, PLAYED_BY(crunch, 58)},
        {"D3", 160, PLAYED_BY(clang, 44)},
        {"A1", 160, PLAYED_BY(thump, 52)}}},
    .boss_down = {"missiles-boss-down", SOUND_JINGLE, 80, {
        {"A3 D4 F4 . G4 A4 D5 . . . . .", 120, PLAYED_BY(brass, 70)},
        {"Bb1 . . . C2 . D2 . . . . .", 120, PLAYED_BY(round_bass, 48)},
        {"D3", 900, PLAYED_BY(blast, 62)},
        {"- - - - - - F#5 . . . . .", 120, PLAYED_BY(bell, 50)}}},

    .siren = {"missiles-siren", SOUND_ONCE, 60, {
        {"D4 . . D4 . .", 260, WAVE_TRIANGLE, 44, .slide = 7, .attack_ms = 160},
        {"A3 . . A3 . .", 260, WAVE_THIN_PULSE, 16, .slide = 5, .attack_ms = 160}}},
    .wave_clear = {"missiles-wave-clear", SOUND_JINGLE, 72, {
        {"A4 D5 E5 F5 . E5 A5 . . .", 85, PLAYED_BY(bell, 70)},
        {"Bb3 . . C4 . . D4 . . .", 85, PLAYED_BY(harp, 58)}}},
    .tally = {"missiles-tally", SOUND_ONCE, 22, {{"D6", 32, PLAYED_BY(blip, 45)}}},
    .tally_city = {"missiles-tally-city", SOUND_ONCE, 26, {{"D5 A5", 45, PLAYED_BY(pluck, 62)}}},
};
// clang-format on
