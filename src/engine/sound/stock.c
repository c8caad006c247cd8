#include "engine/sound/stock.h"

// clang-format off
const StockSounds STOCK = {
    .menu_move = {"menu-move", SOUND_ONCE, 90, {{"E5", 30, PLAYED_BY(blip, 55)}}},
    .menu_change = {"menu-change", SOUND_ONCE, 91, {{"A5 B5", 30, PLAYED_BY(blip, 50)}}},
    .menu_accept = {"menu-accept", SOUND_ONCE, 93, {
        {"D5 A5 D6 .", 45, PLAYED_BY(pluck, 70)},
        {"- - D6 .", 45, PLAYED_BY(chime, 50)}}},
    .menu_back = {"menu-back", SOUND_ONCE, 92, {{"A4 D4 .", 45, PLAYED_BY(pluck, 80)}}},
    .menu_refuse = {"menu-refuse", SOUND_ONCE, 94, {
        {"D3 . - D3 . .", 35, PLAYED_BY(drive_bass, 55)}}},
    .pause = {"pause", SOUND_ONCE, 95, {{"G5 D5 G4 . .", 60, PLAYED_BY(marimba, 80)}}},
    .countdown = {"countdown", SOUND_ONCE, 88, {
        {"A4", 150, PLAYED_BY(square_lead, 80)},
        {"A5", 60, PLAYED_BY(blip, 30)}}},
    .go = {"go", SOUND_ONCE, 89, {
        {"A5", 400, PLAYED_BY(square_lead, 80)},
        {"E5", 400, PLAYED_BY(brass, 45)},
        {"A3", 400, PLAYED_BY(brass, 45)}}},

    .title_tune = {"title-tune", SOUND_JINGLE, 10, {
        {"D5 . A4 D5 F#5 . E5 D5 E5 . B4 E5 G5 . F#5 E5 "
         "F#5 A5 . F#5 C6 . B5 G5 A5 . E5 . D6 . . . . .", 115, PLAYED_BY(square_lead, 62)},
        {"D3 . D3 A3 D3 . A2 . E3 . E3 B3 E3 . B2 . D3 . A3 . C3 . G3 . A2 . A3 . D3 . . . . .",
         115, PLAYED_BY(round_bass, 48)},
        {"- - F#4 - A4 - F#4 - - - G4 - B4 - G4 - A4 D5 - A4 E5 - D5 - C#5 . A4 . F#5 . . . . .",
         115, PLAYED_BY(pluck, 42)}}},
    .level_clear = {"level-clear", SOUND_JINGLE, 76, {
        {"F5 A5 G5 Bb5 A5 C6 . G5 F6 . . .", 80, PLAYED_BY(square_lead, 65)},
        {"F2 . G2 . A2 . C3 . F2 . . .", 80, PLAYED_BY(round_bass, 52)},
        {"A4 . Bb4 . C5 . E5 . A5 . . .", 80, PLAYED_BY(bell, 55)}}},
    .extra_life = {"extra-life", SOUND_JINGLE, 80, {
        {"B5 F#6 B5 F#6 C#6 G#6 D#6 B6 . . .", 55, PLAYED_BY(chime, 85)},
        {"B4 . . . C#5 . D#5 . . . .", 55, PLAYED_BY(flute, 55)}}},
    .record = {"record", SOUND_JINGLE, 86, {
        {"E5 B5 E6 - D6 . A5 D6 - E6 F#6 . G#6 . . . . .", 85, PLAYED_BY(square_lead, 60)},
        {"E2 . . . D2 . . . . B1 . . E2 . . . . .", 85, PLAYED_BY(drive_bass, 45)},
        {"- G#4 B4 - F#4 . D4 F#4 - B4 D#5 . E5 . . . . .", 85, PLAYED_BY(brass, 48)},
        {"- - - - - - - - - - - - D#7 . . . . .", 85, PLAYED_BY(crash, 45)}}},
    .win = {"win", SOUND_JINGLE, 84, {
        {"G4 C5 . D5 E5 . C5 A5 . G5 . B5 C6 . . . .", 95, PLAYED_BY(brass, 72)},
        {"- C3 . . A2 . . F2 . G2 . . C2 . . . .", 95, PLAYED_BY(round_bass, 50)},
        {"- E4 . . C5 . . F5 . D5 . . E5 . . . .", 95, PLAYED_BY(brass, 42)},
        {"- - - - - - - - - - - - D7 . . . .", 95, PLAYED_BY(crash, 45)}}},
    .game_over = {"game-over", SOUND_JINGLE, 82, {
        {"E5 . B4 C5 . G4 A4 . F4 B3 . . E4 . . . .", 115, PLAYED_BY(piano, 100)},
        {"E3 . . C3 . . D3 . . B2 . . E2 . . . .", 115, PLAYED_BY(round_bass, 48)},
        {"G4 . . E4 . . F4 . . F#4 . . B3 . . . .", 115, PLAYED_BY(strings, 55)}}},

    .metal = {"metal", SOUND_ONCE, 37, {
        {"F#5", 200, PLAYED_BY(clang, 62)},
        {"G7", 20, PLAYED_BY(crunch, 22)}}},
    .explosion = {"explosion", SOUND_ONCE, 44, {
        {"E4", 330, WAVE_NOISE, PLAYED_BY(blast, 88), .slide = -7},
        {"A2", 150, PLAYED_BY(thump, 45), .slide = -7}}},
    .big_explosion = {"big-explosion", SOUND_ONCE, 60, {
        {"A4", 900, WAVE_NOISE, PLAYED_BY(blast, 72), .slide = -15},
        {"F2", 520, PLAYED_BY(thump, 50), .slide = -10},
        {"C6", 200, PLAYED_BY(crunch, 28), .slide = -12}}},
    .pickup = {"pickup", SOUND_ONCE, 46, {
        {"F5 C6 A6 .", 32, PLAYED_BY(chime, 90)},
        {"F4 C5 A5", 32, PLAYED_BY(blip, 40)}}},
    .power_up = {"power-up", SOUND_ONCE, 54, {
        {"C4 F4 Bb4 Eb5 Ab5 C#6 .", 50, PLAYED_BY(saw_lead, 65), .slide = 3},
        {"C6", 320, PLAYED_BY(whoosh, 35), .slide = 19}}},
    .power_down = {"power-down", SOUND_ONCE, 52, {
        {"A5 E5 B4 F#4 C#4 .", 60, PLAYED_BY(saw_lead, 65), .slide = -3}}},
    .bonus = {"bonus", SOUND_ONCE, 56, {
        {"E6 C#6 A6 E6 B6 . . .", 45, PLAYED_BY(chime, 80)},
        {"A4 . E5 . A5 . . .", 45, PLAYED_BY(harp, 50)}}},
    .point = {"point", SOUND_ONCE, 58, {
        {"F#4 C#4 . . .", 70, PLAYED_BY(square_lead, 72)},
        {"F#3 C#3 . . .", 70, PLAYED_BY(round_bass, 35)}}},
    .warning = {"warning", SOUND_ONCE, 62, {{"Bb5 . - Bb5 .", 45, PLAYED_BY(blip, 72)}}},
    .alarm = {"alarm", SOUND_ONCE, 64, {
        {"D5 D5 D5", 230, PLAYED_BY(saw_lead, 68), .slide = 8}}},
    .death = {"death", SOUND_ONCE, 78, {
        {"A5", 750, .fade = 70, PLAYED_BY(saw_lead, 62), .slide = -36, .vibrato_depth = 36,
         .vibrato_hz = 14},
        {"C5", 650, PLAYED_BY(blast, 55), .slide = -18},
        {"E2", 300, PLAYED_BY(thump, 45), .slide = -7}}},
    .warp = {"warp", SOUND_ONCE, 48, {
        {"C4", 330, PLAYED_BY(flute, 80), .slide = 36, .vibrato_depth = 48, .vibrato_hz = 28},
        {"G5", 330, PLAYED_BY(whoosh, 45), .slide = 26}}},
    .swap = {"swap", SOUND_ONCE, 28, {{"F5 Bb4 Eb5", 40, PLAYED_BY(harp, 80), .slide = 2}}},
    .thud = {"thud", SOUND_ONCE, 34, {
        {"E3", 110, PLAYED_BY(thump, 62), .slide = -14},
        {"G5", 50, PLAYED_BY(crunch, 35)}}},
    .checkpoint = {"checkpoint", SOUND_ONCE, 55, {
        {"C6 . G5 C6 . . . .", 55, PLAYED_BY(chime, 85)},
        {"E5 . - G5 . . . .", 55, PLAYED_BY(pluck, 45)}}},
};
// clang-format on
