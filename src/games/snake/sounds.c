#include "games/snake/sounds.h"

#include "engine/sound/instruments.h"

// clang-format off
const SnakeSounds SNAKE_SOUNDS = {
    .turn = {"snake-turn", SOUND_ONCE, 14, {{"D4", 45, PLAYED_BY(marimba, 34)}}},
    .dash = {"snake-dash", SOUND_HELD, 6, {{"D4", 200, WAVE_NOISE, PLAYED_BY(roar, 36)}}},
    .bite = {"snake-bite", SOUND_ONCE, 38, {
        {"D6 G5", 40, WAVE_NOISE, PLAYED_BY(crunch, 50)},
        {"G2", 90, PLAYED_BY(thump, 40), .slide = 7}}},
    .chain = {"snake-chain", SOUND_ONCE, 44, {{"G4 G5", 45, PLAYED_BY(marimba, 68)}}},
    .berry = {"snake-berry", SOUND_ONCE, 34, {{"G4", 60, PLAYED_BY(pluck, 62)}}},
    .star_out = {"snake-star-out", SOUND_ONCE, 46, {{"D6 G6 D6 G6", 55, PLAYED_BY(chime, 50)}}},
    .star = {"snake-star", SOUND_ONCE, 52, {{"G5 B5 D6 G6 . .", 45, PLAYED_BY(bell, 70)}}},
    .key = {"snake-key", SOUND_ONCE, 58, {
        {"D5 A5 D6 . .", 60, PLAYED_BY(bell, 66)},
        {"- - - G3 D4", 60, PLAYED_BY(clang, 45)}}},
    .portal = {"snake-portal", SOUND_ONCE, 42, {
        {"G3", 200, PLAYED_BY(blip, 52), .slide = 24},
        {"D5", 220, PLAYED_BY(whoosh, 45), .slide = 12}}},
    .exit_open = {"snake-exit-open", SOUND_ONCE, 62, {
        {"G4 B4 D5 G5 A5 B5 D6 . .", 55, PLAYED_BY(harp, 80)}}},
    .cleared = {"snake-cleared", SOUND_JINGLE, 76, {
        {"D5 G5 B5 . A5 B5 D6 . G6 . . .", 95, PLAYED_BY(flute, 70)},
        {"G2 . . . D2 . . . G2 . . .", 95, PLAYED_BY(round_bass, 50)},
        {"B3 D4 G4 B4 A3 D4 F#4 A4 B4 . . .", 95, PLAYED_BY(harp, 55)}}},

    .crash = {"snake-crash", SOUND_ONCE, 68, {
        {"B4 G4 E4 B3 . .", 90, PLAYED_BY(marimba, 70)},
        {"G1", 260, PLAYED_BY(thump, 62)},
        {"E5", 160, PLAYED_BY(crunch, 50)}}},
    .splash = {"snake-splash", SOUND_ONCE, 67, {
        {"B5", 480, WAVE_NOISE, PLAYED_BY(whoosh, 66), .slide = -14},
        {"- E4 B3 G4 D4", 70, PLAYED_BY(blip, 45), .slide = 7}}},
    .dig = {"snake-dig", SOUND_ONCE, 28, {{"E4 G4 E4 G4", 90, WAVE_NOISE, PLAYED_BY(crunch, 42)}}},
    .bowl = {"snake-bowl", SOUND_ONCE, 54, {
        {"D4", 260, PLAYED_BY(blip, 60), .slide = 19},
        {"D2", 140, PLAYED_BY(thump, 58)}}},
    .magpie = {"snake-magpie", SOUND_ONCE, 40, {{"B5 B5 - B5 A5", 55, PLAYED_BY(zap, 42), .slide = -3}}},
    .screech = {"snake-screech", SOUND_ONCE, 60, {
        {"E6", 380, PLAYED_BY(saw_lead, 48), .slide = -5, .vibrato_depth = 14, .vibrato_hz = 22}}},
    .swoop = {"snake-swoop", SOUND_ONCE, 56, {
        {"E7", 520, WAVE_NOISE, PLAYED_BY(whoosh, 72), .slide = -22},
        {"B1", 200, PLAYED_BY(thump, 45)}}},
    .hunter_bitten = {"snake-hunter-bitten", SOUND_ONCE, 70, {
        {"G5 B5 E6 .", 70, PLAYED_BY(saw_lead, 55), .slide = 2},
        {"E2", 220, PLAYED_BY(thump, 60)},
        {"B4", 260, PLAYED_BY(blast, 48)}}},

    .cycle_turn = {"snake-cycle-turn", SOUND_ONCE, 16, {{"E5", 50, PLAYED_BY(zap, 32), .slide = -5}}},
    .shatter = {"snake-shatter", SOUND_ONCE, 66, {
        {"A3", 520, WAVE_NOISE, PLAYED_BY(blast, 60), .slide = -8},
        {"E1", 280, PLAYED_BY(thump, 55)},
        {"E7 B6 G6 E6 B5 G5", 50, PLAYED_BY(chime, 45)}}},
    .round_won = {"snake-round-won", SOUND_JINGLE, 74, {
        {"- - E4 B4 D5 E5 . . .", 90, PLAYED_BY(square_lead, 58)},
        {"- - E2 . D2 E2 . . .", 90, PLAYED_BY(drive_bass, 42)}}},
};
// clang-format on
