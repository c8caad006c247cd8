/* The voyage's waves. Each group is {second, what, how many, ticks between them}.
 * A POUR is a set piece, in which a vent lets out many rocks. */
#include "games/asteroids/voyage.h"

enum {
    FIRST_GIFTS = 1 << GIFT_SHIELD | 1 << WEAPON_SPREAD | 1 << WEAPON_RAPID,
    WITH_LANCE = FIRST_GIFTS | 1 << WEAPON_LANCE,
    WITH_NOVA = WITH_LANCE | 1 << WEAPON_NOVA,
};

#define POUR(second, kind, vent)                                                                   \
    { second, kind, 1, 150, vent }

// clang-format off
const Sector ASTEROIDS_SECTORS[PLACES] = {
    {"Golden ore holds weapons. Keep hitting to chain.", {
        {"STONE",            {{0, FOE_STONE, 3, 20}, {5, FOE_ORE, 1}, {10, FOE_STONE, 2, 30}}},
        {"VISITORS",         {{0, FOE_STONE, 4, 20}, {4, FOE_SAUCER, 1}, {10, FOE_STONE, 2, 30},
                              POUR(7, FOE_STONE, VENT_STREAM)}},
        {"RICH SEAM",        {{0, FOE_ORE, 2, 240}, {0, FOE_STONE, 4, 20}, {10, FOE_STONE, 3, 40}}},
        {"ROCKFALL",         {{0, FOE_STONE, 8, 70}, {3, FOE_ORE, 1}, {10, FOE_SAUCER, 1},
                              POUR(5, FOE_STONE, VENT_WHIRL), POUR(12, FOE_STONE, VENT_STREAM)}}},
     FIRST_GIFTS},
    {"Armour takes three hits, or one dash.", {
        {"ARMOUR",           {{0, FOE_ARMOURED, 2, 30}, {0, FOE_ORE, 1}, {6, FOE_STONE, 4, 40},
                              POUR(9, FOE_STONE, VENT_STREAM)}},
        {"MINEFIELD",        {{0, FOE_MINE, 5, 15}, {1, FOE_STONE, 5, 30}, {6, FOE_ORE, 1},
                              {11, FOE_ARMOURED, 2, 60}}},
        {"SALVAGE CREW",     {{0, FOE_ARMOURED, 3, 40}, {2, FOE_SAUCER, 1}, {7, FOE_STONE, 3, 40},
                              {10, FOE_MINE, 3, 30}, POUR(5, FOE_ARMOURED, VENT_WHIRL)}},
        {"SENTRIES",         {{0, FOE_SENTRY, 2, 90}, {0, FOE_ORE, 1}, {3, FOE_STONE, 4, 40},
                              {10, FOE_ARMOURED, 2, 60}, {12, FOE_ORE, 1}}}},
     WITH_LANCE},
    {"Red rocks explode. Break them from afar.", {
        {"POWDER KEGS",      {{0, FOE_STONE, 6, 15}, {2, FOE_EXPLOSIVE, 5, 120}, {4, FOE_ORE, 1},
                              POUR(5, FOE_STONE, VENT_WHIRL)}},
        {"HUNTERS",          {{0, FOE_HUNTER, 4, 170}, {0, FOE_ORE, 1}, {2, FOE_STONE, 4, 90},
                              {8, FOE_EXPLOSIVE, 2, 60}}},
        {"CHAIN REACTION",   {POUR(0, FOE_EXPLOSIVE, VENT_STRING), {0, FOE_ARMOURED, 4, 60},
                              POUR(8, FOE_EXPLOSIVE, VENT_STRING), POUR(7, FOE_STONE, VENT_STREAM),
                              {4, FOE_MINE, 4, 30}, {6, FOE_SAUCER, 1}}},
        {"THE FURNACE",      {{0, FOE_STONE, 5, 30}, {1, FOE_ORE, 2, 600}, {3, FOE_EXPLOSIVE, 5, 120},
                              {6, FOE_HUNTER, 4, 140}, {12, FOE_SENTRY, 1}}}},
     WITH_NOVA},
    {"Ice flies apart, away from your shot.", {
        {"ICE",              {{0, FOE_ICE, 8, 80}, {2, FOE_ORE, 1}, {5, FOE_STONE, 3, 60},
                              POUR(7, FOE_ICE, VENT_WHIRL)}},
        {"COMETS",           {{1, FOE_COMET, 7, 130}, {0, FOE_ICE, 4, 120}, {3, FOE_STONE, 4, 90},
                              {4, FOE_ORE, 1}}},
        {"COLD WATCH",       {{0, FOE_SENTRY, 3, 200}, {0, FOE_ICE, 6, 100}, {3, FOE_SAUCER, 1},
                              {6, FOE_ARMOURED, 3, 90}}},
        {"HAILSTORM",        {{0, FOE_ICE, 10, 80}, {2, FOE_ORE, 2, 500}, {4, FOE_COMET, 6, 110},
                              {9, FOE_HUNTER, 3, 120}, {6, FOE_STONE, 3, 90},
                              POUR(1, FOE_ICE, VENT_SPRAY), POUR(12, FOE_ICE, VENT_SPRAY)}}},
     ALL_DROPS},
    {"Green rocks are drawn to your hull.", {
        {"MAGNETS",          {{0, FOE_MAGNETIC, 4, 150}, {1, FOE_ORE, 1}, {3, FOE_STONE, 4, 90},
                              POUR(6, FOE_STONE, VENT_SPRAY)}},
        {"SHARPSHOOTERS",    {{1, FOE_SCOUT, 2, 700}, {0, FOE_MAGNETIC, 3, 180},
                              {2, FOE_EXPLOSIVE, 4, 150}, {5, FOE_ARMOURED, 3, 120}}},
        {"IRON FILINGS",     {{0, FOE_MINE, 7, 20}, {1, FOE_ORE, 1}, {2, FOE_MAGNETIC, 5, 140},
                              {6, FOE_ICE, 4, 120}, {11, FOE_SENTRY, 2, 60},
                              POUR(4, FOE_MAGNETIC, VENT_SWARM)}},
        {"THE PACK",         {{0, FOE_ORE, 2, 600}, {1, FOE_HUNTER, 8, 110}, {2, FOE_STONE, 4, 120},
                              {6, FOE_MAGNETIC, 3, 180}}}},
     ALL_DROPS},
    {"The tide pulls you to the middle.", {
        {"THE TIDE",         {{0, FOE_STONE, 5, 40}, {1, FOE_ORE, 1}, {4, FOE_ICE, 4, 120},
                              {6, FOE_EXPLOSIVE, 4, 120}, {9, FOE_ARMOURED, 3, 90},
                              POUR(3, FOE_STONE, VENT_WHIRL)}},
        {"THE GATE",         {{0, FOE_SENTRY, 4, 150}, {0, FOE_MINE, 6, 30}, {1, FOE_ORE, 1},
                              {4, FOE_ARMOURED, 4, 140}, {9, FOE_SCOUT, 1}}},
        {"FALLING STARS",    {{0, FOE_COMET, 12, 80}, {0, FOE_ORE, 1}, {1, FOE_MAGNETIC, 4, 180},
                              {3, FOE_EXPLOSIVE, 5, 140}, {6, FOE_STONE, 3, 120}}},
        {"EVENT HORIZON",    {{0, FOE_ARMOURED, 3, 90}, {0, FOE_ORE, 3, 480}, {2, FOE_HUNTER, 6, 160},
                              {4, FOE_ICE, 5, 150}, {6, FOE_MAGNETIC, 3, 200},
                              {9, FOE_EXPLOSIVE, 4, 120}, {14, FOE_COMET, 4, 90},
                              POUR(7, FOE_EXPLOSIVE, VENT_STRING), POUR(12, FOE_STONE, VENT_SPRAY)}}},
     ALL_DROPS, .tide = true},
};
// clang-format on
