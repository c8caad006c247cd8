#include "games/pong/sounds.h"

// clang-format off
const PongSounds PONG_SOUNDS = {
    .hit = {"pong-hit", SOUND_ONCE, 40, {
        {"A4", 70, PLAYED_BY(blip, 55)},
        {"A3", 80, PLAYED_BY(marimba, 55)},
        {"A1", 60, PLAYED_BY(thump, 36)}}},
    .wall = {"pong-wall", SOUND_ONCE, 30, {
        {"A3", 45, PLAYED_BY(blip, 44)},
        {"E2", 60, PLAYED_BY(thump, 34)}}},
    .serve = {"pong-serve", SOUND_ONCE, 34, {{"E5 A5", 55, PLAYED_BY(pluck, 62)}}},
    .swing = {"pong-swing", SOUND_ONCE, 24, {
        {"A5", 120, WAVE_NOISE, PLAYED_BY(whoosh, 50), .slide = 9}}},
    .smash = {"pong-smash", SOUND_ONCE, 48, {
        {"A5", 150, PLAYED_BY(zap, 52), .slide = -17},
        {"E5", 80, PLAYED_BY(crunch, 50)},
        {"A2", 140, PLAYED_BY(thump, 58)}}},
    .comet = {"pong-comet", SOUND_ONCE, 62, {
        {"A6", 380, PLAYED_BY(zap, 52), .slide = -24},
        {"A4", 420, PLAYED_BY(blast, 52), .slide = -7},
        {"A1", 260, PLAYED_BY(thump, 56)}}},
    .trick = {"pong-trick", SOUND_ONCE, 61, {
        {"A5 F5 D5 B4", 45, PLAYED_BY(square_lead, 58)},
        {"E6", 320, PLAYED_BY(whoosh, 50), .slide = -12},
        {"D2", 200, PLAYED_BY(thump, 52)}}},
    .charged = {"pong-charged", SOUND_ONCE, 52, {{"A5 C6 E6 A6 .", 45, PLAYED_BY(chime, 62)}}},

    .bumper = {"pong-bumper", SOUND_ONCE, 38, {
        {"E5", 110, PLAYED_BY(bell, 58)},
        {"A3", 70, PLAYED_BY(blip, 42), .slide = 12}}},
    .crate = {"pong-crate", SOUND_ONCE, 39, {
        {"C5 G4", 55, WAVE_NOISE, PLAYED_BY(crunch, 60)},
        {"C2", 110, PLAYED_BY(thump, 50)}}},
    .portal = {"pong-portal", SOUND_ONCE, 42, {
        {"A5 E5 A4 E5 A5", 28, PLAYED_BY(blip, 46), .slide = 3}}},
    .gift = {"pong-gift", SOUND_ONCE, 55, {{"C5 E5 G5 C6 . .", 45, PLAYED_BY(bell, 68)}}},
    .net = {"pong-net", SOUND_ONCE, 54, {
        {"A3", 220, PLAYED_BY(pluck, 70), .slide = 12, .vibrato_depth = 16, .vibrato_hz = 18}}},
    .freeze = {"pong-freeze", SOUND_ONCE, 53, {
        {"E7 C7 A6 E6", 35, PLAYED_BY(chime, 56)},
        {"A6", 160, PLAYED_BY(crunch, 50)}}},
    .stun = {"pong-stun", SOUND_ONCE, 51, {
        {"A3", 260, PLAYED_BY(clang, 58), .vibrato_depth = 14, .vibrato_hz = 12}}},

    .goal = {"pong-goal", SOUND_ONCE, 65, {
        {"C5 E5 A5 . .", 70, PLAYED_BY(brass, 58)},
        {"E4", 380, PLAYED_BY(blast, 52), .slide = -7},
        {"A1", 220, PLAYED_BY(thump, 52)}}},
    .gold = {"pong-gold", SOUND_ONCE, 66, {{"- - E6 A6 E6 A6 . .", 60, PLAYED_BY(bell, 56)}}},
    .miss = {"pong-miss", SOUND_ONCE, 64, {
        {"E4 C4 A3 . .", 95, PLAYED_BY(saw_lead, 52)},
        {"A3", 420, PLAYED_BY(blast, 54), .slide = -7},
        {"F1", 260, PLAYED_BY(thump, 52)}}},
    .cheer = {"pong-cheer", SOUND_ONCE, 28, {
        {"D5", 900, WAVE_NOISE, PLAYED_BY(whoosh, 44), .slide = 4},
        {"- C5 C5 - C5 C5 C5 - C5", 85, PLAYED_BY(clap, 22)}}},
    .knockout = {"pong-knockout", SOUND_ONCE, 69, {
        {"A3 . E4 . C4 . A3 . . .", 130, WAVE_NOISE, PLAYED_BY(blast, 58)},
        {"A1 . E2 . C2 . A1 . . .", 130, PLAYED_BY(thump, 52)}}},

    .intro = {"pong-intro", SOUND_JINGLE, 72, {
        {"A4 - A4 C5 - E5 - G5 A5 . . .", 85, PLAYED_BY(brass, 66)},
        {"A2 . . F2 . . . G2 A2 . . .", 85, PLAYED_BY(drive_bass, 45)}}},
    .new_act = {"pong-new-act", SOUND_ONCE, 67, {
        {"A4 E5 A4 F5 A4 G5 . .", 75, PLAYED_BY(square_lead, 58)}}},
    .won = {"pong-won", SOUND_JINGLE, 80, {
        {"E4 G4 C5 . D5 . E5 D5 G5 . . . .", 95, PLAYED_BY(brass, 68)},
        {"C2 . . . F2 . G2 . C3 . . . .", 95, PLAYED_BY(drive_bass, 46)},
        {"- - - - - - - - E6 . . . .", 95, PLAYED_BY(bell, 48)}}},
    .lost = {"pong-lost", SOUND_JINGLE, 79, {
        {"E5 . D5 . B4 . A4 . . . .", 120, PLAYED_BY(saw_lead, 56)},
        {"F2 . . . E2 . A1 . . . .", 120, PLAYED_BY(round_bass, 50)}}},
};
// clang-format on
