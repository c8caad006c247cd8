#include "engine/sound/sounds.h"

/* Importance: held sounds are under 10, the pulse of play is under 20, actions under 50, rewards
 * and dangers under 70, jingles under 90, and the menus' answers are above that.
 * A track reads: notes, milliseconds a beat, wave, level, fade, and then what else it needs. */
// clang-format off
const Sound SOUNDS[CUE_COUNT] = {
    [CUE_MENU_MOVE] = {"menu-move", 90, {{"E5", 40, WAVE_TRIANGLE, 60, 70}}},
    [CUE_MENU_CHANGE] = {"menu-change", 91, {{"A5 B5", 30, WAVE_TRIANGLE, 55, 40}}},
    [CUE_MENU_ACCEPT] = {"menu-accept", 93, {{"D5 A5 D6 .", 45, WAVE_PULSE, 60, 60}}},
    [CUE_MENU_BACK] = {"menu-back", 92, {{"A4 D4 .", 45, WAVE_PULSE, 60, 60}}},
    [CUE_MENU_REFUSE] = {"menu-refuse", 94, {{"C3 . - C3 . .", 35, WAVE_THIN_PULSE, 85, 20}}},
    [CUE_PAUSE] = {"pause", 95, {{"G5 D5 G4 . .", 60, WAVE_TRIANGLE, 70, 70}}},
    [CUE_COUNTDOWN] = {"countdown", 88, {{"A4", 150, WAVE_SQUARE, 60, 0}}},
    [CUE_GO] = {"go", 89, {
        {"A5", 400, WAVE_SQUARE, 55, 60},
        {"E5", 400, WAVE_TRIANGLE, 35, 60}}},

    [CUE_TITLE_TUNE] = {"title-tune", 10, {
        {"D5 . A4 D5 F#5 . E5 D5 E5 . B4 E5 G5 . F#5 E5 "
         "F#5 A5 . F#5 C6 . B5 G5 A5 . E5 . D6 . . . . .",
         115, WAVE_PULSE, 55, 55, .vibrato_depth = 2, .vibrato_hz = 6},
        {"D3 . D3 A3 D3 . A2 . E3 . E3 B3 E3 . B2 . D3 . A3 . C3 . G3 . A2 . A3 . D3 . . . . .",
         115, WAVE_TRIANGLE, 55, 45},
        {"- - F#4 - A4 - F#4 - - - G4 - B4 - G4 - A4 D5 - A4 E5 - D5 - C#5 . A4 . F#5 . . . . .",
         115, WAVE_SQUARE, 22, 75}}},
    [CUE_LEVEL_START] = {"level-start", 72, {
        {"G4 - G4 D5 . C5 G5 . . .", 70, WAVE_PULSE, 60, 45},
        {"G3 . . Bb3 . . G3 . . .", 70, WAVE_TRIANGLE, 50, 45}}},
    [CUE_LEVEL_CLEAR] = {"level-clear", 76, {
        {"F5 A5 G5 Bb5 A5 C6 . G5 F6 . . .", 80, WAVE_PULSE, 60, 50},
        {"F3 . G3 . A3 . C4 . F3 . . .", 80, WAVE_TRIANGLE, 55, 40}}},
    [CUE_EXTRA_LIFE] = {"extra-life", 80, {
        {"B5 F#6 B5 F#6 C#6 G#6 D#6 B6 . . .", 55, WAVE_SQUARE, 48, 60},
        {"B4 . . . C#5 . D#5 . . . .", 55, WAVE_TRIANGLE, 35, 50}}},
    [CUE_RECORD] = {"record", 86, {
        {"E5 B5 E6 - D6 . A5 D6 - E6 F#6 . G#6 . . . . .",
         85, WAVE_PULSE, 55, 45, .vibrato_depth = 3, .vibrato_hz = 7},
        {"E3 . . . D3 . . . . B2 . . E3 . . . . .", 85, WAVE_TRIANGLE, 55, 40},
        {"- G#4 B4 - F#5 . D5 F#5 - B5 D#6 . E6 . . . . .", 85, WAVE_SQUARE, 22, 60}}},
    [CUE_WIN] = {"win", 84, {
        {"G4 C5 . D5 E5 . C5 A5 . G5 . B5 C6 . . . .", 95, WAVE_PULSE, 60, 45},
        {"- C3 . . A2 . . F3 . G3 . . C3 . . . .", 95, WAVE_TRIANGLE, 55, 40},
        {"- E4 . . C5 . . F5 . D5 . . E5 . . . .", 95, WAVE_SQUARE, 22, 60}}},
    [CUE_GAME_OVER] = {"game-over", 82, {
        {"E5 . B4 C5 . G4 A4 . F4 B3 . . E4 . . . .",
         115, WAVE_PULSE, 55, 55, .vibrato_depth = 3, .vibrato_hz = 5},
        {"E3 . . C3 . . D3 . . B2 . . E2 . . . .", 115, WAVE_TRIANGLE, 60, 45}}},

    [CUE_FIRE] = {"fire", 30, {{"E6", 120, WAVE_PULSE, 55, 90, .slide = -19}}},
    [CUE_ENEMY_FIRE] = {"enemy-fire", 26, {
        {"A5", 170, WAVE_THIN_PULSE, 60, 80, .slide = -9, .vibrato_depth = 24, .vibrato_hz = 35}}},
    [CUE_LAUNCH] = {"launch", 32, {
        {"G3", 220, WAVE_TRIANGLE, 60, 70, .slide = 19},
        {"C5", 260, WAVE_NOISE, 35, 100, .slide = 14, .attack_ms = 30}}},
    [CUE_HIT] = {"hit", 40, {
        {"D4", 90, WAVE_SQUARE, 60, 90, .slide = -10},
        {"A6", 60, WAVE_NOISE, 50, 100}}},
    [CUE_BOUNCE] = {"bounce", 36, {{"B4", 70, WAVE_SQUARE, 75, 45}}},
    [CUE_WALL] = {"wall", 24, {{"E4", 50, WAVE_SQUARE, 60, 55}}},
    [CUE_METAL] = {"metal", 37, {
        {"F#6", 300, WAVE_TRIANGLE, 45, 100},
        {"C7", 200, WAVE_TRIANGLE, 30, 100},
        {"G7", 90, WAVE_SQUARE, 18, 100}}},
    [CUE_BREAK] = {"break", 38, {
        {"G5", 100, WAVE_PULSE, 62, 90},
        {"E7", 55, WAVE_NOISE, 35, 100}}},
    [CUE_EXPLOSION] = {"explosion", 44, {
        {"E5", 380, WAVE_NOISE, 95, 100, .slide = -20},
        {"A2", 160, WAVE_TRIANGLE, 45, 100, .slide = -9}}},
    [CUE_BIG_EXPLOSION] = {"big-explosion", 60, {
        {"A4", 950, WAVE_NOISE, 100, 100, .slide = -22},
        {"F2", 550, WAVE_TRIANGLE, 55, 100, .slide = -10},
        {"C7", 220, WAVE_NOISE, 35, 100, .slide = -24}}},
    [CUE_PICKUP] = {"pickup", 46, {{"F5 C6 A6 .", 32, WAVE_SQUARE, 52, 55}}},
    [CUE_POWER_UP] = {"power-up", 54, {
        {"C4 F4 Bb4 Eb5 Ab5 C#6 .", 50, WAVE_PULSE, 62, 30, .slide = 3}}},
    [CUE_POWER_DOWN] = {"power-down", 52, {
        {"A5 E5 B4 F#4 C#4 .", 60, WAVE_PULSE, 62, 35, .slide = -3}}},
    [CUE_BONUS] = {"bonus", 56, {
        {"E6 C#6 A6 E6 B6 . . .", 45, WAVE_TRIANGLE, 60, 75},
        {"- - - E6 C#6 A6 E6 B6 . . .", 45, WAVE_TRIANGLE, 18, 90}}},
    [CUE_POINT] = {"point", 58, {
        {"F#4 C#4 . . .", 70, WAVE_SQUARE, 65, 60},
        {"F#3 C#3 . . .", 70, WAVE_TRIANGLE, 35, 60}}},
    [CUE_WARNING] = {"warning", 62, {{"Bb5 . - Bb5 .", 45, WAVE_SQUARE, 50, 0}}},
    [CUE_ALARM] = {"alarm", 64, {{"D5 D5 D5", 230, WAVE_PULSE, 58, 10, .slide = 8}}},
    [CUE_DEATH] = {"death", 78, {
        {"A5", 800, WAVE_SQUARE, 62, 90, .slide = -36, .vibrato_depth = 36, .vibrato_hz = 14},
        {"C5", 650, WAVE_NOISE, 70, 100, .slide = -18}}},
    [CUE_WARP] = {"warp", 48, {
        {"C4", 330, WAVE_TRIANGLE, 70, 70, .slide = 36, .attack_ms = 40, .vibrato_depth = 48,
         .vibrato_hz = 28}}},
    [CUE_BEAT] = {"beat", 12, {
        {"G2", 80, WAVE_SQUARE, 60, 55, .slide = -1},
        {"G3", 80, WAVE_TRIANGLE, 25, 70, .slide = -1}}},
    [CUE_DOT] = {"dot", 18, {{"G4", 60, WAVE_TRIANGLE, 62, 35, .slide = 7}}},
    [CUE_TALLY] = {"tally", 22, {{"D6", 32, WAVE_THIN_PULSE, 65, 60}}},
    [CUE_SHIFT] = {"shift", 14, {{"C4", 30, WAVE_PULSE, 50, 80}}},
    [CUE_TURN] = {"turn", 16, {{"C5 F5", 26, WAVE_THIN_PULSE, 62, 50}}},
    [CUE_SWAP] = {"swap", 28, {{"F5 Bb4 Eb5", 40, WAVE_TRIANGLE, 62, 30, .slide = 2}}},
    [CUE_THUD] = {"thud", 34, {
        {"E3", 130, WAVE_TRIANGLE, 90, 90, .slide = -14},
        {"G4", 60, WAVE_NOISE, 45, 100}}},
    [CUE_LINES] = {"lines", 57, {
        {"Eb5 G5 Bb5 F6 . . .", 48, WAVE_PULSE, 60, 70},
        {"C6", 320, WAVE_NOISE, 28, 100, .slide = 24, .attack_ms = 40}}},
    [CUE_CHECKPOINT] = {"checkpoint", 55, {
        {"C6 . G5 C6 . . . .", 55, WAVE_SQUARE, 48, 75},
        {"E5 . - G5 . . . .", 55, WAVE_TRIANGLE, 40, 75}}},

    [CUE_THRUST] = {"thrust", 5, {{"C4", 1000, WAVE_NOISE, 58, 0}}},
    [CUE_SIREN] = {"siren", 8, {
        {"D5", 1000, WAVE_PULSE, 28, 0, .vibrato_depth = 48, .vibrato_hz = 4}}},
    [CUE_WARBLE] = {"warble", 7, {{"F4", 125, WAVE_TRIANGLE, 36, 0, .slide = 10}}},
    [CUE_DRONE] = {"drone", 1, {
        {"A3", 1000, WAVE_TRIANGLE, 26, 0, .vibrato_depth = 28, .vibrato_hz = 2}}},
    [CUE_ENGINE] = {"engine", 2, {
        {"A2", 1000, WAVE_PULSE, 30, 0, .vibrato_depth = 3, .vibrato_hz = 23},
        {"A1", 1000, WAVE_THIN_PULSE, 30, 0},
        {"A3", 1000, WAVE_NOISE, 10, 0}}},
    [CUE_SKID] = {"skid", 6, {
        {"B5", 1000, WAVE_TRIANGLE, 22, 0, .vibrato_depth = 14, .vibrato_hz = 31},
        {"F7", 1000, WAVE_NOISE, 22, 0}}},
    [CUE_RUMBLE] = {"rumble", 4, {
        {"D2", 70, WAVE_SQUARE, 35, 80},
        {"D3", 1000, WAVE_NOISE, 50, 0}}},
};
// clang-format on
