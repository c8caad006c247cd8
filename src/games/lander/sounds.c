#include "games/lander/sounds.h"

// clang-format off
const LanderSounds LANDER_SOUNDS = {
    .engine = {"lander-engine", SOUND_HELD, 5, {{"A2", 200, WAVE_NOISE, PLAYED_BY(roar, 50)}}},
    .low_fuel = {"lander-low-fuel", SOUND_ONCE, 52, {{"B5 - F#5", 70, PLAYED_BY(blip, 50)}}},
    .empty = {"lander-empty", SOUND_ONCE, 57, {
        {"A4 F#4 D4 B3", 90, PLAYED_BY(pluck, 65)},
        {"D5", 360, PLAYED_BY(whoosh, 40), .slide = -12}}},
    .abort = {"lander-abort", SOUND_ONCE, 58, {
        {"D5 A5 D5 A5", 90, PLAYED_BY(square_lead, 50)},
        {"D4", 500, PLAYED_BY(blast, 45), .slide = 7}}},
    .refuel = {"lander-refuel", SOUND_ONCE, 18, {{"D4", 55, PLAYED_BY(marimba, 40), .slide = 2}}},
    .relaunch = {"lander-relaunch", SOUND_ONCE, 47, {
        {"D4 A4 D5 F#5", 50, PLAYED_BY(pluck, 60)},
        {"A5", 240, PLAYED_BY(whoosh, 40), .slide = 12}}},

    .land = {"lander-land", SOUND_ONCE, 44, {
        {"D2", 150, PLAYED_BY(thump, 62), .slide = -2},
        {"A5", 260, PLAYED_BY(whoosh, 36), .slide = -9},
        {"- A4", 60, PLAYED_BY(marimba, 45)}}},
    .perfect = {"lander-perfect", SOUND_ONCE, 46, {
        {"A5 D6 F#6 A6 .", 45, PLAYED_BY(chime, 62)},
        {"D2", 120, PLAYED_BY(thump, 40)}}},
    .bump = {"lander-bump", SOUND_ONCE, 34, {
        {"A3", 90, PLAYED_BY(clang, 42), .slide = -2},
        {"D2", 80, PLAYED_BY(thump, 45)}}},
    .hurt = {"lander-hurt", SOUND_ONCE, 62, {
        {"F#5", 150, WAVE_NOISE, PLAYED_BY(crunch, 62)},
        {"B3 F#3", 80, PLAYED_BY(clang, 52)},
        {"B1", 200, PLAYED_BY(thump, 58)}}},
    .crash = {"lander-crash", SOUND_ONCE, 68, {
        {"A3", 760, WAVE_NOISE, PLAYED_BY(blast, 66), .slide = -9},
        {"F#1", 420, PLAYED_BY(thump, 58)},
        {"- - F#4 - D4 B3", 90, PLAYED_BY(clang, 36)}}},

    .board = {"lander-board", SOUND_ONCE, 42, {{"A4 E5", 55, PLAYED_BY(marimba, 66)}}},
    .hook = {"lander-hook", SOUND_ONCE, 43, {
        {"D5 A5", 45, PLAYED_BY(clang, 48)},
        {"A2", 70, PLAYED_BY(thump, 40)}}},
    .crystal = {"lander-crystal", SOUND_ONCE, 48, {{"D5 A5 D6 .", 40, PLAYED_BY(chime, 70)}}},
    .deliver = {"lander-deliver", SOUND_ONCE, 56, {
        {"D5 F#5 A5 D6 . .", 55, PLAYED_BY(bell, 70)},
        {"D4 . A4 .", 55, PLAYED_BY(pluck, 52)}}},

    .fire = {"lander-fire", SOUND_ONCE, 30, {
        {"A5", 85, PLAYED_BY(zap, 48), .slide = -12},
        {"D3", 40, PLAYED_BY(thump, 22)}}},
    .hit = {"lander-hit", SOUND_ONCE, 36, {
        {"D5", 65, WAVE_NOISE, PLAYED_BY(crunch, 54), .slide = -3},
        {"A2", 80, PLAYED_BY(thump, 46)}}},
    .blast = {"lander-blast", SOUND_ONCE, 54, {
        {"D4", 400, WAVE_NOISE, PLAYED_BY(blast, 62), .slide = -8},
        {"A1", 240, PLAYED_BY(thump, 56)}}},
    .alert = {"lander-alert", SOUND_ONCE, 50, {{"F#5 B5", 85, PLAYED_BY(blip, 45), .slide = 2}}},
    .enemy_fire = {"lander-enemy-fire", SOUND_ONCE, 33, {{"F#4", 150, PLAYED_BY(zap, 48), .slide = -7}}},

    .gust = {"lander-gust", SOUND_ONCE, 14, {
        {"A4", 1400, WAVE_NOISE, PLAYED_BY(whoosh, 62), .slide = 9}}},
    .gate = {"lander-gate", SOUND_ONCE, 24, {
        {"B3", 260, PLAYED_BY(zap, 36), .slide = 12, .vibrato_depth = 14, .vibrato_hz = 30}}},
    .geyser = {"lander-geyser", SOUND_ONCE, 22, {
        {"F#5", 700, WAVE_NOISE, PLAYED_BY(whoosh, 42), .slide = 7}}},
    .crack = {"lander-crack", SOUND_ONCE, 45, {{"A6 - B6 D7", 45, WAVE_NOISE, PLAYED_BY(crunch, 50)}}},
    .shatter = {"lander-shatter", SOUND_ONCE, 38, {
        {"F#6", 120, WAVE_NOISE, PLAYED_BY(crunch, 58)},
        {"B6 F#6 D6", 35, PLAYED_BY(chime, 46)}}},
    .meteor = {"lander-meteor", SOUND_ONCE, 28, {
        {"D7", 620, WAVE_NOISE, PLAYED_BY(whoosh, 48), .slide = -19}}},

    .briefing = {"lander-briefing", SOUND_JINGLE, 72, {
        {"A5 . F#5 E5 D5 . A5 . . .", 85, PLAYED_BY(bell, 68)},
        {"D2 . . . . . A2 . . .", 85, PLAYED_BY(round_bass, 50)}}},
    .triumph = {"lander-triumph", SOUND_JINGLE, 80, {
        {"D4 F#4 A4 . G4 B4 D5 . . . . .", 105, PLAYED_BY(brass, 68)},
        {"D2 . . . G2 . D2 . . . . .", 105, PLAYED_BY(round_bass, 50)},
        {"- - - D5 . . F#5 . . A5 . .", 105, PLAYED_BY(bell, 52)}}},
};
// clang-format on
