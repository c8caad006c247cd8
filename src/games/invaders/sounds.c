#include "games/invaders/sounds.h"

// clang-format off
const InvadersSounds INVADERS_SOUNDS = {
    .fire = {"invaders-fire", SOUND_ONCE, 30, {
        {"A5", 75, PLAYED_BY(zap, 46), .slide = -14},
        {"D3", 45, PLAYED_BY(thump, 26)}}},
    .lance = {"invaders-lance", SOUND_ONCE, 31, {
        {"D6", 180, PLAYED_BY(zap, 55), .slide = -24},
        {"A6", 120, PLAYED_BY(whoosh, 35), .slide = -12}}},
    .flare = {"invaders-flare", SOUND_ONCE, 66, {
        {"D5", 520, WAVE_NOISE, PLAYED_BY(whoosh, 62), .slide = 19},
        {"D2", 300, PLAYED_BY(thump, 56)},
        {"D5 A5 D6 F6 A6 .", 55, PLAYED_BY(chime, 56)}}},
    .flare_ready = {"invaders-flare-ready", SOUND_ONCE, 47, {{"A5 D6 A6", 40, PLAYED_BY(blip, 40)}}},

    .march = {"invaders-march", SOUND_ONCE, 14, {{"D2", 85, PLAYED_BY(thump, 44)}}},
    .pop = {"invaders-pop", SOUND_ONCE, 40, {
        {"D4 .", 45, PLAYED_BY(marimba, 58)},
        {"A4", 110, WAVE_NOISE, PLAYED_BY(crunch, 44), .slide = -7},
        {"D2", 80, PLAYED_BY(thump, 38)}}},
    .armour = {"invaders-armour", SOUND_ONCE, 36, {{"A4", 80, PLAYED_BY(clang, 50)}}},
    .blast = {"invaders-blast", SOUND_ONCE, 52, {
        {"A3", 340, WAVE_NOISE, PLAYED_BY(blast, 60), .slide = -7},
        {"A1", 220, PLAYED_BY(thump, 56)}}},
    .chip = {"invaders-chip", SOUND_ONCE, 26, {
        {"F5", 60, WAVE_NOISE, PLAYED_BY(crunch, 46)},
        {"A2", 60, PLAYED_BY(thump, 34)}}},
    .bomb = {"invaders-bomb", SOUND_ONCE, 24, {
        {"A4", 150, PLAYED_BY(zap, 40), .slide = -10, .vibrato_depth = 18, .vibrato_hz = 26}}},
    .dive = {"invaders-dive", SOUND_ONCE, 44, {
        {"A5", 600, WAVE_THIN_PULSE, 22, .slide = -17, .vibrato_depth = 10, .vibrato_hz = 22}}},
    .whistle = {"invaders-whistle", SOUND_ONCE, 45, {
        {"D7", 900, WAVE_TRIANGLE, 30, .slide = -12, .attack_ms = 100}}},
    .charge = {"invaders-charge", SOUND_ONCE, 49, {
        {"D3", 600, WAVE_TRIANGLE, 44, .slide = 24, .attack_ms = 120},
        {"D5", 600, PLAYED_BY(whoosh, 36), .slide = 12}}},
    .beam = {"invaders-beam", SOUND_HELD, 9, {
        {"D3", 200, WAVE_THIN_PULSE, 24, .vibrato_depth = 12, .vibrato_hz = 28},
        {"D4", 200, PLAYED_BY(roar, 45)}}},
    .ship = {"invaders-ship", SOUND_HELD, 8, {
        {"D5 F5 A5 C6 A5 F5", 60, WAVE_TRIANGLE, 24, .vibrato_depth = 8, .vibrato_hz = 9}}},

    .cannon_down = {"invaders-cannon-down", SOUND_ONCE, 68, {
        {"F3", 700, WAVE_NOISE, PLAYED_BY(blast, 66), .slide = -5},
        {"F1", 400, PLAYED_BY(thump, 56)},
        {"A4 G4 F4 D4 . .", 110, PLAYED_BY(square_lead, 44)}}},
    .guard_down = {"invaders-guard-down", SOUND_ONCE, 62, {
        {"A5 F5 D5 A4", 45, PLAYED_BY(chime, 70)},
        {"D6", 180, PLAYED_BY(crunch, 56)}}},
    .block_hit = {"invaders-block-hit", SOUND_ONCE, 55, {
        {"D3", 520, WAVE_NOISE, PLAYED_BY(blast, 62)},
        {"A5 D5 F4", 70, PLAYED_BY(crunch, 44)},
        {"G1", 260, PLAYED_BY(thump, 50)}}},
    .ship_down = {"invaders-ship-down", SOUND_ONCE, 59, {
        {"D5 F5 A5 D6 A5 D6 .", 50, PLAYED_BY(bell, 64)},
        {"D4", 320, WAVE_NOISE, PLAYED_BY(blast, 50), .slide = -9}}},
    .siren = {"invaders-siren", SOUND_ONCE, 61, {
        {"D5 A4 D5 A4", 190, PLAYED_BY(brass, 58)}}},

    .match = {"invaders-match", SOUND_ONCE, 38, {{"D5", 70, PLAYED_BY(chime, 44)}}},
    .set = {"invaders-set", SOUND_ONCE, 56, {{"D5 F5 A5 D6 .", 40, PLAYED_BY(chime, 70)}}},
    .gift = {"invaders-gift", SOUND_ONCE, 58, {
        {"D5 A5 C6 D6 . .", 50, PLAYED_BY(bell, 72)},
        {"D4 . A4 .", 50, PLAYED_BY(pluck, 55)}}},
    .boss_hit = {"invaders-boss-hit", SOUND_ONCE, 42, {
        {"D5", 70, WAVE_NOISE, PLAYED_BY(crunch, 55)},
        {"A2", 80, PLAYED_BY(thump, 50)}}},
    .boss_down = {"invaders-boss-down", SOUND_JINGLE, 80, {
        {"D4 . D4 F4 A4 . G4 A4 D5 . . .", 110, PLAYED_BY(brass, 70)},
        {"D2 . . . F2 . C2 . D2 . . .", 110, PLAYED_BY(drive_bass, 48)},
        {"D3", 900, PLAYED_BY(blast, 62)}}},

    .wave_start = {"invaders-wave-start", SOUND_JINGLE, 72, {
        {"D4 - D4 F4 A4 . . .", 90, PLAYED_BY(brass, 66)},
        {"D2 . . C2 D2 . . .", 90, PLAYED_BY(drive_bass, 45)}}},
    .wave_clear = {"invaders-wave-clear", SOUND_ONCE, 64, {
        {"F5 G5 A5 C6 D6 . . .", 70, PLAYED_BY(bell, 70)},
        {"F4 . C4 . D4 . . .", 70, PLAYED_BY(harp, 55)}}},
};
// clang-format on
