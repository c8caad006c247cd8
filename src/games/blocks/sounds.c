#include "games/blocks/sounds.h"

// clang-format off
const BlocksSounds BLOCKS_SOUNDS = {
    .shift = {"blocks-shift", SOUND_ONCE, 14, {{"D4 -", 40, PLAYED_BY(marimba, 42)}}},
    .turn = {"blocks-turn", SOUND_ONCE, 22, {{"D5", 70, PLAYED_BY(harp, 52)}}},
    .wedge = {"blocks-wedge", SOUND_ONCE, 34, {{"A5 D6", 35, PLAYED_BY(chime, 52)}}},
    .hold = {"blocks-hold", SOUND_ONCE, 26, {
        {"A4 E5", 45, PLAYED_BY(pluck, 52)},
        {"A5", 130, PLAYED_BY(whoosh, 34), .slide = 7}}},
    .lock = {"blocks-lock", SOUND_ONCE, 28, {{"A2 .", 35, PLAYED_BY(thump, 42)}}},
    .drop = {"blocks-drop", SOUND_ONCE, 30, {
        {"D2 .", 60, PLAYED_BY(thump, 60), .slide = -2},
        {"D6", 45, PLAYED_BY(crunch, 26)},
        {"D3", 110, PLAYED_BY(piano, 40)}}},

    .lines = {"blocks-lines", SOUND_ONCE, 52, {
        {"D4 D5 . .", 55, PLAYED_BY(bell, 66)},
        {"D5", 280, PLAYED_BY(whoosh, 40), .slide = 12},
        {"D6", 90, PLAYED_BY(crunch, 34)}}},
    .spin = {"blocks-spin", SOUND_ONCE, 61, {
        {"A5 E5 A5 D6 . .", 45, PLAYED_BY(chime, 68)},
        {"D2", 220, PLAYED_BY(thump, 55)},
        {"D4 . A4 . .", 60, PLAYED_BY(pluck, 52)}}},
    .quad = {"blocks-quad", SOUND_ONCE, 64, {
        {"D4 A4 D5 . . . .", 70, PLAYED_BY(brass, 58)},
        {"D5 E5 A5 D6 E6 . .", 55, PLAYED_BY(chime, 56)},
        {"D2", 360, PLAYED_BY(thump, 58)},
        {"D4", 520, PLAYED_BY(blast, 38), .slide = -7}}},
    .emptied = {"blocks-emptied", SOUND_ONCE, 66, {
        {"D5 F#5 A5 B5 D6 F#6 A6 . . .", 55, PLAYED_BY(bell, 66)},
        {"D3 . A3 . D4 . . . . .", 55, PLAYED_BY(brass, 50)}}},
    .level = {"blocks-level", SOUND_ONCE, 56, {{"- - A4 B4 D5 E5 A5 .", 50, PLAYED_BY(pluck, 62)}}},

    .attack = {"blocks-attack", SOUND_ONCE, 44, {
        {"B5", 300, PLAYED_BY(zap, 44), .slide = -17},
        {"B5", 320, PLAYED_BY(whoosh, 40), .slide = -12}}},
    .rise = {"blocks-rise", SOUND_ONCE, 48, {
        {"D3", 240, WAVE_NOISE, PLAYED_BY(blast, 52), .slide = 5},
        {"B1", 200, PLAYED_BY(thump, 58)}}},
    .warning = {"blocks-warning", SOUND_ONCE, 58, {{"B4 F#4 B4 F#4", 110, PLAYED_BY(square_lead, 50)}}},
    .overflow = {"blocks-overflow", SOUND_ONCE, 68, {
        {"B3", 800, WAVE_NOISE, PLAYED_BY(blast, 62), .slide = -10},
        {"F#1", 420, PLAYED_BY(thump, 55)},
        {"B4 F#4 D4 B3 . .", 120, PLAYED_BY(piano, 55)}}},
    .miss = {"blocks-miss", SOUND_ONCE, 54, {{"F#4 E4 B3 .", 90, PLAYED_BY(marimba, 66)}}},

    .crack = {"blocks-crack", SOUND_ONCE, 53, {
        {"A6", 130, WAVE_NOISE, PLAYED_BY(crunch, 58)},
        {"F#6 B6 E6", 35, PLAYED_BY(chime, 46)}}},
    .blast = {"blocks-blast", SOUND_ONCE, 60, {
        {"A3", 480, WAVE_NOISE, PLAYED_BY(blast, 64), .slide = -11},
        {"A1", 280, PLAYED_BY(thump, 56)}}},
    .zero_g = {"blocks-zero-g", SOUND_ONCE, 65, {
        {"A6 F#6 E6 D6 A5 F#5 E5 D5 . .", 65, PLAYED_BY(chime, 60)},
        {"D7", 800, PLAYED_BY(whoosh, 46), .slide = -24}}},

    .go = {"blocks-go", SOUND_ONCE, 50, {{"A4 D5 .", 60, PLAYED_BY(bell, 62)}}},
    .arrive = {"blocks-arrive", SOUND_JINGLE, 72, {
        {"F#4 A4 B4 . D5 E5 F#5 . . .", 95, PLAYED_BY(bell, 70)},
        {"D3 . . . A3 . D4 . . .", 95, PLAYED_BY(strings, 56)},
        {"D5", 900, PLAYED_BY(whoosh, 34), .slide = 19}}},
    .finish = {"blocks-finish", SOUND_JINGLE, 76, {
        {"A4 B4 D5 . E5 . F#5 . A5 . . .", 80, PLAYED_BY(brass, 64)},
        {"D2 . . . A2 . . . D3 . . .", 80, PLAYED_BY(round_bass, 52)},
        {"- - - - - - - - D6 . . .", 80, PLAYED_BY(bell, 52)}}},
};
// clang-format on
