#include "games/asteroids/sounds.h"

// clang-format off
const AsteroidsSounds ASTEROIDS_SOUNDS = {
    .fire = {"asteroids-fire", SOUND_ONCE, 30, {
        {"B5", 80, PLAYED_BY(zap, 50), .slide = -12},
        {"E3", 40, PLAYED_BY(thump, 22)}}},
    .lance = {"asteroids-lance", SOUND_ONCE, 31, {
        {"E6", 170, PLAYED_BY(zap, 55), .slide = -24},
        {"B6", 120, PLAYED_BY(whoosh, 35), .slide = -12}}},
    .seeker = {"asteroids-seeker", SOUND_ONCE, 32, {
        {"E4", 110, PLAYED_BY(blip, 45), .slide = 12},
        {"E6", 160, PLAYED_BY(whoosh, 45), .slide = 7}}},
    .nova = {"asteroids-nova", SOUND_ONCE, 33, {
        {"E4", 140, PLAYED_BY(zap, 55), .slide = -12},
        {"E2", 110, PLAYED_BY(thump, 50)}}},
    .thrust = {"asteroids-thrust", SOUND_HELD, 5, {
        {"B2", 200, WAVE_NOISE, PLAYED_BY(roar, 45)}}},
    .jump = {"asteroids-jump", SOUND_ONCE, 44, {
        {"E4 B4 E5 B5", 40, PLAYED_BY(blip, 50), .slide = 5},
        {"E5", 280, PLAYED_BY(whoosh, 60), .slide = 19}}},
    .dash = {"asteroids-dash", SOUND_ONCE, 46, {
        {"B5", 220, WAVE_NOISE, PLAYED_BY(whoosh, 66), .slide = 12},
        {"B2", 120, PLAYED_BY(thump, 45), .slide = 7}}},
    .dash_ready = {"asteroids-dash-ready", SOUND_ONCE, 21, {{"B5 E6", 30, PLAYED_BY(blip, 28)}}},

    .rock = {"asteroids-rock", SOUND_ONCE, 40, {
        {"E4", 220, WAVE_NOISE, PLAYED_BY(blast, 50), .slide = -5},
        {"E2", 130, PLAYED_BY(thump, 55)},
        {"B5 E5", 45, PLAYED_BY(crunch, 36)}}},
    .ice = {"asteroids-ice", SOUND_ONCE, 41, {
        {"B6", 110, WAVE_NOISE, PLAYED_BY(crunch, 62)},
        {"E6 B6 G6", 35, PLAYED_BY(chime, 48)}}},
    .clang = {"asteroids-clang", SOUND_ONCE, 36, {{"B4", 90, PLAYED_BY(clang, 52)}}},
    .blast = {"asteroids-blast", SOUND_ONCE, 54, {
        {"G3", 420, WAVE_NOISE, PLAYED_BY(blast, 66), .slide = -7},
        {"B1", 260, PLAYED_BY(thump, 58)}}},
    .fuse = {"asteroids-fuse", SOUND_ONCE, 52, {
        {"B5 - - B5 - B5 - E6 E6", 60, PLAYED_BY(blip, 50)}}},
    .beat = {"asteroids-beat", SOUND_ONCE, 12, {{"E2", 70, PLAYED_BY(thump, 26)}}},

    .saucer = {"asteroids-saucer", SOUND_HELD, 8, {
        {"E5 G5 B5 G5", 70, WAVE_TRIANGLE, 24, .vibrato_depth = 8, .vibrato_hz = 9}}},
    .enemy_fire = {"asteroids-enemy-fire", SOUND_ONCE, 34, {
        {"G4", 140, PLAYED_BY(zap, 48), .slide = -8, .vibrato_depth = 20, .vibrato_hz = 30}}},
    .enemy_down = {"asteroids-enemy-down", SOUND_ONCE, 50, {
        {"B4", 300, WAVE_NOISE, PLAYED_BY(blast, 56), .slide = -12},
        {"E4", 140, PLAYED_BY(clang, 42)},
        {"G2", 160, PLAYED_BY(thump, 55)}}},
    .ship_down = {"asteroids-ship-down", SOUND_ONCE, 68, {
        {"B3", 700, WAVE_NOISE, PLAYED_BY(blast, 66), .slide = -9},
        {"G1", 400, PLAYED_BY(thump, 58)},
        {"B4 G4 F#4 E4 . .", 110, PLAYED_BY(saw_lead, 48)}}},
    .barrier_down = {"asteroids-barrier-down", SOUND_ONCE, 62, {
        {"B5 G5 E5 B4", 45, PLAYED_BY(chime, 70)},
        {"E6", 180, PLAYED_BY(crunch, 60)},
        {"E2", 160, PLAYED_BY(thump, 55)}}},

    .chain = {"asteroids-chain", SOUND_ONCE, 38, {{"E4", 70, PLAYED_BY(marimba, 55)}}},
    .multiplier = {"asteroids-multiplier", SOUND_ONCE, 56, {
        {"E5 G5 B5 E6 .", 40, PLAYED_BY(chime, 70)}}},
    .gift = {"asteroids-gift", SOUND_ONCE, 58, {
        {"E5 B5 D6 E6 . .", 50, PLAYED_BY(bell, 72)},
        {"E4 . B4 .", 50, PLAYED_BY(pluck, 55)}}},
    .weapon_spent = {"asteroids-weapon-spent", SOUND_ONCE, 45, {
        {"B4 G4 E4", 60, PLAYED_BY(pluck, 60)}}},
    .arrival = {"asteroids-arrival", SOUND_ONCE, 28, {
        {"E5", 500, WAVE_NOISE, PLAYED_BY(whoosh, 42), .slide = 12}}},

    .boss_charge = {"asteroids-boss-charge", SOUND_ONCE, 55, {
        {"E3", 650, WAVE_TRIANGLE, 45, .slide = 24, .attack_ms = 120},
        {"E5", 650, PLAYED_BY(whoosh, 40), .slide = 12}}},
    .boss_hit = {"asteroids-boss-hit", SOUND_ONCE, 42, {
        {"E5", 70, WAVE_NOISE, PLAYED_BY(crunch, 55)},
        {"B2", 80, PLAYED_BY(thump, 50)}}},
    .boss_beam = {"asteroids-boss-beam", SOUND_HELD, 9, {
        {"E3", 200, WAVE_THIN_PULSE, 24, .vibrato_depth = 10, .vibrato_hz = 24},
        {"E4", 200, PLAYED_BY(roar, 45)}}},
    .boss_down = {"asteroids-boss-down", SOUND_JINGLE, 80, {
        {"E4 G4 B4 . A4 D5 E5 . . . . .", 110, PLAYED_BY(brass, 70)},
        {"C2 . . . D2 . E2 . . . . .", 110, PLAYED_BY(drive_bass, 48)},
        {"E3", 900, PLAYED_BY(blast, 65)},
        {"- - - - - - G#5 . . . . .", 110, PLAYED_BY(bell, 50)}}},

    .wave_start = {"asteroids-wave-start", SOUND_JINGLE, 72, {
        {"E4 - B4 . A4 B4 E5 . . .", 80, PLAYED_BY(saw_lead, 66)},
        {"E2 . . . D2 . E2 . . .", 80, PLAYED_BY(drive_bass, 45)}}},
    .wave_clear = {"asteroids-wave-clear", SOUND_ONCE, 64, {
        {"G5 A5 B5 D6 E6 . . .", 70, PLAYED_BY(bell, 70)},
        {"C4 . D4 . E4 . . .", 70, PLAYED_BY(pluck, 55)}}},
};
// clang-format on
