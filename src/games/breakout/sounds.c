#include "games/breakout/sounds.h"

// clang-format off
const BreakoutSounds BREAKOUT_SOUNDS = {
    .serve = {"breakout-serve", SOUND_ONCE, 34, {
        {"E4 B4", 45, PLAYED_BY(pluck, 62)},
        {"B5", 120, PLAYED_BY(whoosh, 30), .slide = 7}}},
    .bat = {"breakout-bat", SOUND_ONCE, 38, {
        {"B3", 90, PLAYED_BY(marimba, 66)},
        {"E2", 80, PLAYED_BY(thump, 48)}}},
    .wall = {"breakout-wall", SOUND_ONCE, 20, {{"E3", 55, PLAYED_BY(marimba, 46)}}},
    .swing = {"breakout-swing", SOUND_ONCE, 18, {
        {"E5", 110, WAVE_NOISE, PLAYED_BY(whoosh, 46), .slide = 9}}},
    .strike = {"breakout-strike", SOUND_ONCE, 50, {
        {"E5", 170, PLAYED_BY(clang, 62)},
        {"E2", 160, PLAYED_BY(thump, 60)},
        {"B5", 220, PLAYED_BY(whoosh, 42), .slide = 12}}},
    .lost = {"breakout-lost", SOUND_ONCE, 44, {
        {"B4", 220, PLAYED_BY(zap, 48), .slide = -19},
        {"B1", 180, PLAYED_BY(thump, 44)}}},
    .last_ball = {"breakout-last-ball", SOUND_ONCE, 68, {
        {"B4 A4 G4 E4 . .", 100, PLAYED_BY(flute, 56)},
        {"E3", 600, PLAYED_BY(blast, 56), .slide = -5}}},
    .hurt = {"breakout-hurt", SOUND_ONCE, 62, {
        {"B3", 300, WAVE_NOISE, PLAYED_BY(blast, 58), .slide = -7},
        {"C4 B3", 90, PLAYED_BY(clang, 52)}}},

    .brick = {"breakout-brick", SOUND_ONCE, 40, {
        {"E4 .", 55, PLAYED_BY(marimba, 58)},
        {"B4", 100, WAVE_NOISE, PLAYED_BY(crunch, 42), .slide = -5}}},
    .ice = {"breakout-ice", SOUND_ONCE, 39, {
        {"E5", 90, PLAYED_BY(chime, 46)},
        {"E6", 70, PLAYED_BY(crunch, 30)}}},
    .chip = {"breakout-chip", SOUND_ONCE, 32, {
        {"G5", 55, WAVE_NOISE, PLAYED_BY(crunch, 46)},
        {"G2", 70, PLAYED_BY(thump, 40)}}},
    .steel = {"breakout-steel", SOUND_ONCE, 30, {{"B4", 110, PLAYED_BY(clang, 48), .slide = -1}}},
    .blast = {"breakout-blast", SOUND_ONCE, 52, {
        {"G3", 360, WAVE_NOISE, PLAYED_BY(blast, 58), .slide = -10},
        {"E1", 240, PLAYED_BY(thump, 54)}}},
    .gate = {"breakout-gate", SOUND_ONCE, 59, {
        {"E5 G5 B5 E6 . .", 60, PLAYED_BY(bell, 68)},
        {"E3 E3 E3 B3", 70, PLAYED_BY(clang, 44)}}},
    .grow = {"breakout-grow", SOUND_ONCE, 22, {{"E3 G3 B3", 30, PLAYED_BY(pluck, 46)}}},

    .gem = {"breakout-gem", SOUND_ONCE, 28, {{"E5 B5", 30, PLAYED_BY(chime, 42)}}},
    .ready = {"breakout-ready", SOUND_ONCE, 54, {{"B5 E6 B5 E6 .", 45, PLAYED_BY(bell, 62)}}},
    .chisel = {"breakout-chisel", SOUND_ONCE, 64, {
        {"E4", 480, WAVE_NOISE, PLAYED_BY(whoosh, 60), .slide = 24},
        {"E4 B4 E5", 50, PLAYED_BY(clang, 54)},
        {"E2", 300, PLAYED_BY(thump, 54)}}},
    .capsule = {"breakout-capsule", SOUND_ONCE, 56, {
        {"G5 A5 B5 E6 .", 45, PLAYED_BY(harp, 70)},
        {"E4 . B4 .", 45, PLAYED_BY(pluck, 48)}}},
    .gun = {"breakout-gun", SOUND_ONCE, 24, {{"B5 G5", 35, PLAYED_BY(zap, 42), .slide = -10}}},
    .critter = {"breakout-critter", SOUND_ONCE, 48, {
        {"E6 B5 G5 B5 E6", 32, PLAYED_BY(blip, 46)},
        {"E5", 110, PLAYED_BY(crunch, 40)}}},

    .growl = {"breakout-growl", SOUND_ONCE, 46, {
        {"E3", 480, WAVE_TRIANGLE, 44, .slide = 7, .vibrato_depth = 14, .vibrato_hz = 18},
        {"E3", 480, PLAYED_BY(blast, 30)}}},
    .spit = {"breakout-spit", SOUND_ONCE, 36, {
        {"G4", 160, PLAYED_BY(zap, 46), .slide = -9, .vibrato_depth = 16, .vibrato_hz = 24}}},
    .slam = {"breakout-slam", SOUND_ONCE, 57, {
        {"E2 E1", 160, PLAYED_BY(thump, 68)},
        {"D3", 420, PLAYED_BY(blast, 50)}}},
    .gale = {"breakout-gale", SOUND_ONCE, 45, {
        {"B4", 1100, WAVE_NOISE, PLAYED_BY(whoosh, 60), .slide = 10}}},
    .beam = {"breakout-beam", SOUND_ONCE, 49, {
        {"E6", 380, PLAYED_BY(zap, 54), .slide = -29},
        {"E4", 380, PLAYED_BY(blast, 38)}}},
    .wound = {"breakout-wound", SOUND_ONCE, 53, {
        {"E4", 190, WAVE_NOISE, PLAYED_BY(crunch, 60)},
        {"B1", 200, PLAYED_BY(thump, 58)},
        {"G3", 160, PLAYED_BY(clang, 40)}}},
    .fallen = {"breakout-fallen", SOUND_JINGLE, 80, {
        {"E4 . B3 E4 G4 . A4 B4 E5 . . .", 110, PLAYED_BY(brass, 68)},
        {"E2 . . . C2 . D2 . E2 . . .", 110, PLAYED_BY(drive_bass, 46)},
        {"E3", 900, PLAYED_BY(blast, 60)}}},

    .send = {"breakout-send", SOUND_ONCE, 55, {
        {"E4 G4 B4 D5", 40, PLAYED_BY(brass, 54)},
        {"G5", 300, PLAYED_BY(whoosh, 38), .slide = 12}}},
    .star = {"breakout-star", SOUND_ONCE, 58, {{"E5 . .", 90, PLAYED_BY(bell, 70)}}},
    .cleared = {"breakout-cleared", SOUND_ONCE, 66, {
        {"G4 A4 B4 D5 E5 . . .", 70, PLAYED_BY(harp, 70)},
        {"C3 . D3 . E3 . . .", 70, PLAYED_BY(pluck, 55)}}},
};
// clang-format on
