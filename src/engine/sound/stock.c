#include "engine/sound/stock.h"

// clang-format off
const StockSounds STOCK = {
    .menu_move = {"menu-move", SOUND_ONCE, 90, {{"E5", 40, WAVE_TRIANGLE, 60, 70}}},
    .menu_change = {"menu-change", SOUND_ONCE, 91, {{"A5 B5", 30, WAVE_TRIANGLE, 55, 40}}},
    .menu_accept = {"menu-accept", SOUND_ONCE, 93, {{"D5 A5 D6 .", 45, WAVE_PULSE, 60, 60}}},
    .menu_back = {"menu-back", SOUND_ONCE, 92, {{"A4 D4 .", 45, WAVE_PULSE, 60, 60}}},
    .menu_refuse = {"menu-refuse", SOUND_ONCE, 94, {
        {"C3 . - C3 . .", 35, WAVE_THIN_PULSE, 85, 20}}},
    .pause = {"pause", SOUND_ONCE, 95, {{"G5 D5 G4 . .", 60, WAVE_TRIANGLE, 70, 70}}},
    .countdown = {"countdown", SOUND_ONCE, 88, {{"A4", 150, WAVE_SQUARE, 60, 0}}},
    .go = {"go", SOUND_ONCE, 89, {
        {"A5", 400, WAVE_SQUARE, 55, 60},
        {"E5", 400, WAVE_TRIANGLE, 35, 60}}},

    .title_tune = {"title-tune", SOUND_JINGLE, 10, {
        {"D5 . A4 D5 F#5 . E5 D5 E5 . B4 E5 G5 . F#5 E5 "
         "F#5 A5 . F#5 C6 . B5 G5 A5 . E5 . D6 . . . . .",
         115, WAVE_PULSE, 55, 55, .vibrato_depth = 2, .vibrato_hz = 6},
        {"D3 . D3 A3 D3 . A2 . E3 . E3 B3 E3 . B2 . D3 . A3 . C3 . G3 . A2 . A3 . D3 . . . . .",
         115, WAVE_TRIANGLE, 55, 45},
        {"- - F#4 - A4 - F#4 - - - G4 - B4 - G4 - A4 D5 - A4 E5 - D5 - C#5 . A4 . F#5 . . . . .",
         115, WAVE_SQUARE, 22, 75}}},
    .level_start = {"level-start", SOUND_JINGLE, 72, {
        {"G4 - G4 D5 . C5 G5 . . .", 70, WAVE_PULSE, 60, 45},
        {"G3 . . Bb3 . . G3 . . .", 70, WAVE_TRIANGLE, 50, 45}}},
    .level_clear = {"level-clear", SOUND_JINGLE, 76, {
        {"F5 A5 G5 Bb5 A5 C6 . G5 F6 . . .", 80, WAVE_PULSE, 60, 50},
        {"F3 . G3 . A3 . C4 . F3 . . .", 80, WAVE_TRIANGLE, 55, 40}}},
    .extra_life = {"extra-life", SOUND_JINGLE, 80, {
        {"B5 F#6 B5 F#6 C#6 G#6 D#6 B6 . . .", 55, WAVE_SQUARE, 48, 60},
        {"B4 . . . C#5 . D#5 . . . .", 55, WAVE_TRIANGLE, 35, 50}}},
    .record = {"record", SOUND_JINGLE, 86, {
        {"E5 B5 E6 - D6 . A5 D6 - E6 F#6 . G#6 . . . . .",
         85, WAVE_PULSE, 55, 45, .vibrato_depth = 3, .vibrato_hz = 7},
        {"E3 . . . D3 . . . . B2 . . E3 . . . . .", 85, WAVE_TRIANGLE, 55, 40},
        {"- G#4 B4 - F#5 . D5 F#5 - B5 D#6 . E6 . . . . .", 85, WAVE_SQUARE, 22, 60}}},
    .win = {"win", SOUND_JINGLE, 84, {
        {"G4 C5 . D5 E5 . C5 A5 . G5 . B5 C6 . . . .", 95, WAVE_PULSE, 60, 45},
        {"- C3 . . A2 . . F3 . G3 . . C3 . . . .", 95, WAVE_TRIANGLE, 55, 40},
        {"- E4 . . C5 . . F5 . D5 . . E5 . . . .", 95, WAVE_SQUARE, 22, 60}}},
    .game_over = {"game-over", SOUND_JINGLE, 82, {
        {"E5 . B4 C5 . G4 A4 . F4 B3 . . E4 . . . .",
         115, WAVE_PULSE, 55, 55, .vibrato_depth = 3, .vibrato_hz = 5},
        {"E3 . . C3 . . D3 . . B2 . . E2 . . . .", 115, WAVE_TRIANGLE, 60, 45}}},

    .fire = {"fire", SOUND_ONCE, 30, {{"E6", 120, WAVE_PULSE, 55, 90, .slide = -19}}},
    .enemy_fire = {"enemy-fire", SOUND_ONCE, 26, {
        {"A5", 170, WAVE_THIN_PULSE, 60, 80, .slide = -9, .vibrato_depth = 24, .vibrato_hz = 35}}},
    .launch = {"launch", SOUND_ONCE, 32, {
        {"G3", 220, WAVE_TRIANGLE, 60, 70, .slide = 19},
        {"C5", 260, WAVE_NOISE, 35, 100, .slide = 14, .attack_ms = 30}}},
    .hit = {"hit", SOUND_ONCE, 40, {
        {"D4", 90, WAVE_SQUARE, 60, 90, .slide = -10},
        {"A6", 60, WAVE_NOISE, 50, 100}}},
    .bounce = {"bounce", SOUND_ONCE, 36, {{"B4", 70, WAVE_SQUARE, 75, 45}}},
    .wall = {"wall", SOUND_ONCE, 24, {{"E4", 50, WAVE_SQUARE, 60, 55}}},
    .metal = {"metal", SOUND_ONCE, 37, {
        {"F#6", 300, WAVE_TRIANGLE, 45, 100},
        {"C7", 200, WAVE_TRIANGLE, 30, 100},
        {"G7", 90, WAVE_SQUARE, 18, 100}}},
    .shatter = {"shatter", SOUND_ONCE, 38, {
        {"G5", 100, WAVE_PULSE, 62, 90},
        {"E7", 55, WAVE_NOISE, 35, 100}}},
    .explosion = {"explosion", SOUND_ONCE, 44, {
        {"E5", 380, WAVE_NOISE, 95, 100, .slide = -20},
        {"A2", 160, WAVE_TRIANGLE, 45, 100, .slide = -9}}},
    .big_explosion = {"big-explosion", SOUND_ONCE, 60, {
        {"A4", 950, WAVE_NOISE, 100, 100, .slide = -22},
        {"F2", 550, WAVE_TRIANGLE, 55, 100, .slide = -10},
        {"C7", 220, WAVE_NOISE, 35, 100, .slide = -24}}},
    .pickup = {"pickup", SOUND_ONCE, 46, {{"F5 C6 A6 .", 32, WAVE_SQUARE, 52, 55}}},
    .power_up = {"power-up", SOUND_ONCE, 54, {
        {"C4 F4 Bb4 Eb5 Ab5 C#6 .", 50, WAVE_PULSE, 62, 30, .slide = 3}}},
    .power_down = {"power-down", SOUND_ONCE, 52, {
        {"A5 E5 B4 F#4 C#4 .", 60, WAVE_PULSE, 62, 35, .slide = -3}}},
    .bonus = {"bonus", SOUND_ONCE, 56, {
        {"E6 C#6 A6 E6 B6 . . .", 45, WAVE_TRIANGLE, 60, 75},
        {"- - - E6 C#6 A6 E6 B6 . . .", 45, WAVE_TRIANGLE, 18, 90}}},
    .point = {"point", SOUND_ONCE, 58, {
        {"F#4 C#4 . . .", 70, WAVE_SQUARE, 65, 60},
        {"F#3 C#3 . . .", 70, WAVE_TRIANGLE, 35, 60}}},
    .warning = {"warning", SOUND_ONCE, 62, {{"Bb5 . - Bb5 .", 45, WAVE_SQUARE, 50, 0}}},
    .alarm = {"alarm", SOUND_ONCE, 64, {{"D5 D5 D5", 230, WAVE_PULSE, 58, 10, .slide = 8}}},
    .death = {"death", SOUND_ONCE, 78, {
        {"A5", 800, WAVE_SQUARE, 62, 90, .slide = -36, .vibrato_depth = 36, .vibrato_hz = 14},
        {"C5", 650, WAVE_NOISE, 70, 100, .slide = -18}}},
    .warp = {"warp", SOUND_ONCE, 48, {
        {"C4", 330, WAVE_TRIANGLE, 70, 70, .slide = 36, .attack_ms = 40, .vibrato_depth = 48,
         .vibrato_hz = 28}}},
    .beat = {"beat", SOUND_ONCE, 12, {
        {"G2", 80, WAVE_SQUARE, 60, 55, .slide = -1},
        {"G3", 80, WAVE_TRIANGLE, 25, 70, .slide = -1}}},
    .turn = {"turn", SOUND_ONCE, 16, {{"C5 F5", 26, WAVE_THIN_PULSE, 62, 50}}},
    .swap = {"swap", SOUND_ONCE, 28, {{"F5 Bb4 Eb5", 40, WAVE_TRIANGLE, 62, 30, .slide = 2}}},
    .thud = {"thud", SOUND_ONCE, 34, {
        {"E3", 130, WAVE_TRIANGLE, 90, 90, .slide = -14},
        {"G4", 60, WAVE_NOISE, 45, 100}}},
    .checkpoint = {"checkpoint", SOUND_ONCE, 55, {
        {"C6 . G5 C6 . . . .", 55, WAVE_SQUARE, 48, 75},
        {"E5 . - G5 . . . .", 55, WAVE_TRIANGLE, 40, 75}}},

    .thrust = {"thrust", SOUND_HELD, 5, {{"C4", 1000, WAVE_NOISE, 58, 0}}},
    .siren = {"siren", SOUND_HELD, 8, {
        {"D5", 1000, WAVE_PULSE, 28, 0, .vibrato_depth = 48, .vibrato_hz = 4}}},
    .warble = {"warble", SOUND_HELD, 7, {{"F4", 125, WAVE_TRIANGLE, 36, 0, .slide = 10}}},
    .drone = {"drone", SOUND_HELD, 1, {
        {"A3", 1000, WAVE_TRIANGLE, 26, 0, .vibrato_depth = 28, .vibrato_hz = 2}}},
};
// clang-format on
