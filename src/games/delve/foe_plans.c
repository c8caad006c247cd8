#include "art/delve.h"
#include "games/delve/foes.h"

#define AIMED(count, degrees, tenths)                                                              \
    { (count), DEGREES(degrees), FIXED_RATIO(tenths, 10), true }

// clang-format off
const FloorPlan DELVE_FLOORS[FLOORS] = {
    {"The Belfry", "The great clock has stopped. Go down and wind it.", 10, 11, 20, 9, 100},
    {"The Cistern", "Mind the sluices.", 11, 13, 32, 13, 185, WEATHER_SLUICE},
    {"The Furnace", "Embers fall where the floor is marked.", 12, 14, 44, 17, 400, WEATHER_EMBERS},
    {"The Dynamo", "The rails are live.", 13, 14, 54, 21, 740, WEATHER_ARCS},
    {"The Heart", "Dash through the tolling of the hour.", 13, 14, 60, 23, 1150, WEATHER_TOLL},
};

/* Health, radius and pace; cost and most; how it moves and attacks; reach; then its timing. */
const FoePlan DELVE_FOES[FOE_KINDS + 1] = {
    [FOE_MITE] = {"Mite", "Comes in crowds. Keep moving.", &delve_foe_mite, RGB(0xe8b04c),
        20, 13, 150, 1, 7, GAIT_CHASE},
    [FOE_POPGUN] = {"Popgun", "Aims at you. Step aside.", &delve_foe_popgun, RGB(0xe86a50),
        42, 16, 95, 2, 4, GAIT_KEEP_OFF, 0, ATTACK_SHOOT, 520, 70, 2, 14, 24, AIMED(1, 1, 36)},
    [FOE_FLITTER] = {"Flitter", "Flies over everything.", &delve_foe_flitter, RGB(0xf898c8),
        26, 14, 205, 2, 5, GAIT_FLUTTER},
    [FOE_RAM] = {"Tin Ram", "Dodge its charge, and it is dazed.", &delve_foe_ram, RGB(0xc8d0dc),
        76, 19, 75, 3, 3, GAIT_CHASE, 0, ATTACK_CHARGE, 380, 50, 1, 55, 70},
    [FOE_SLUDGE] = {"Sludge", "Splits in three.", &delve_foe_sludge, RGB(0x9ad84c),
        50, 20, 100, 3, 3, GAIT_CHASE, HABIT_SPLITS},
    [FOE_PLUNGER] = {"Plunger", "Lands where you stood.", &delve_foe_plunger, RGB(0xf07858),
        46, 16, 40, 2, 3, GAIT_CHASE, 0, ATTACK_LEAP, 400, 50, 1, 36, 50},
    [FOE_PINCER] = {"Pincer", "Get behind its shield.", &delve_foe_pincer, RGB(0xff9460),
        54, 19, 95, 3, 3, GAIT_CHASE, HABIT_SHIELDED, ATTACK_SHOOT, 420, 140, 1, 10, 60,
        AIMED(2, 16, 34)},
    [FOE_PERISCOPE] = {"Periscope", "Hit it before it ducks.", &delve_foe_periscope, RGB(0xf0d060),
        40, 15, 0, 3, 3, GAIT_STAND, HABIT_RESURFACES | HABIT_HEAVY, ATTACK_SHOOT, 1100, 24, 1, 10,
        90, AIMED(3, 17, 33)},
    [FOE_SQUIB] = {"Squib", "Its blast hurts its friends too.", &delve_foe_squib, RGB(0xff6048),
        22, 14, 225, 2, 4, GAIT_CHASE, 0, ATTACK_BURST, 60, 1, 1, 1, 1},
    [FOE_MORTAR] = {"Mortar", "No cover stops its shells.", &delve_foe_mortar, RGB(0xa8b4c4),
        58, 18, 0, 3, 2, GAIT_STAND, HABIT_HEAVY, ATTACK_LOB, 1100, 80, 2, 30, 40},
    [FOE_SLAG] = {"Slag Snail", "Leaves a trail of fire.", &delve_foe_slag, RGB(0xffb040),
        84, 19, 105, 3, 2, GAIT_CHASE, HABIT_TRAILS_FIRE},
    [FOE_KETTLE] = {"Kettle", "Spins as it boils. Take cover.", &delve_foe_kettle, RGB(0xf0a070),
        70, 19, 60, 4, 2, GAIT_KEEP_OFF, 0, ATTACK_SHOOT, 700, 80, 8, 9, 60,
        {2, 0, FIXED_RATIO(27, 10), true, 0, DEGREES(23)}},
    [FOE_LENS] = {"Lens", "Leave its line before it fires.", &delve_foe_lens, RGB(0xd8e4f8),
        42, 16, 85, 3, 3, GAIT_KEEP_OFF, 0, ATTACK_BEAM, 1100, 80, 1, 50, 40},
    [FOE_SAW] = {"Buzzsaw", "Rebounds, and bursts into teeth.", &delve_foe_saw, RGB(0xd0d8e0),
        48, 17, 290, 3, 3, GAIT_REBOUND, HABIT_SHATTERS | HABIT_HEAVY,
        .fan = {6, 0, FIXED_RATIO(24, 10)}},
    [FOE_MAGNET] = {"Magnet", "Drags you in. Dash away.", &delve_foe_magnet, RGB(0xf05858),
        80, 19, 65, 4, 1, GAIT_CHASE, HABIT_HEAVY, ATTACK_PULL, 380, 70, 3, 36, 60,
        {5, 0, FIXED_RATIO(22, 10), true, 0, DEGREES(36)}},
    [FOE_TINKER] = {"Tinker", "Mends the others. Break it first.", &delve_foe_tinker, RGB(0x90e8a8),
        40, 15, 140, 3, 1, GAIT_KEEP_OFF, 0, ATTACK_MEND, 1100, 50, 1, 10, 20},
    [FOE_GONG] = {"Gong", "Dash through its ring.", &delve_foe_gong, RGB(0xffd060),
        70, 20, 0, 4, 1, GAIT_STAND, HABIT_HEAVY, ATTACK_WAVE, 1100, 110, 1, 10, 70},
    [FOE_HIVE] = {"Hive", "Hatches mites until it is broken.", &delve_foe_hive, RGB(0xe0a850),
        100, 21, 0, 4, 2, GAIT_STAND, HABIT_HEAVY, ATTACK_SUMMON, 1100, 110, 2, 12, 60},
    [FOE_SHADE] = {"Shade", "Comes up behind you.", &delve_foe_shade, RGB(0xd8d0ff),
        40, 16, 0, 3, 2, GAIT_STAND, HABIT_AMBUSHES, ATTACK_SHOOT, 1100, 14, 3, 8, 85,
        AIMED(1, 1, 42)},
    [FOE_KNIGHT] = {"Mirror Knight", "Hold your fire while it shines.", &delve_foe_knight,
        RGB(0xe4ecf8), 80, 19, 120, 4, 2, GAIT_CHASE, 0, ATTACK_MIRROR, 600, 110, 1, 80, 20},
    [FOE_WARDEN] = {.radius = 46, .habits = HABIT_HEAVY},
};

#define RING(count, tenths, degrees) \
    {(count), 0, FIXED_RATIO(tenths, 10), true, 0, (degrees) * 65536 / 360}
#define OPENS true

/* A move: its deed, the ticks of warning, how many beats how far apart, and the ticks of rest. */
const WardenPlan DELVE_WARDENS[FLOORS] = {
    {&delve_boss_cuckoo, &delve_boss_wing, HAUNT_PERCHES, FOE_MITE, 0,
     {"THE CUCKOO", RGB(0xffc860), {
        {950, .moves = {{DEED_FAN, 40, 3, 32, 50, .fan = AIMED(3, 20, 32)},
                        {DEED_CHARGE, 55, 1, 45, 110, OPENS}}},
        {1200, .moves = {{DEED_SUMMON, 40, 3, 14, 40},
                         {DEED_FAN, 40, 3, 34, 40, .fan = RING(10, 26, 18)},
                         {DEED_CHARGE, 45, 1, 40, 1}, {DEED_CHARGE, 45, 1, 40, 110, OPENS}}},
        {1300, .moves = {{DEED_FAN, 36, 3, 32, 50, .fan = AIMED(5, 17, 36)},
                         {DEED_RAIN, 30, 6, 16, 30},
                         {DEED_CHARGE, 46, 1, 30, 1}, {DEED_CHARGE, 46, 1, 30, 1},
                         {DEED_CHARGE, 46, 1, 30, 140, OPENS}}}}}},
    {&delve_boss_dredger, &delve_boss_claw, HAUNT_SIDLES, FOE_PLUNGER, 0,
     {"THE DREDGER", RGB(0xff8a5c), {
        {2100, .moves = {{DEED_SLAM, 30, 3, 36, 40},
                         {DEED_TIDE, 50, 2, 80, 110, OPENS}}},
        {2400, .moves = {{DEED_DIVE, 60, 1, 20, 100, OPENS, RING(12, 27, 0)},
                         {DEED_SUMMON, 30, 2, 14, 30},
                         {DEED_TIDE, 50, 3, 70, 60},
                         {DEED_FAN, 36, 8, 9, 50, .fan = AIMED(1, 1, 44)}}},
        {2500, .armoured = true,
         .moves = {{DEED_TIDE, 45, 3, 62, 10}, {DEED_SLAM, 30, 3, 30, 110, OPENS},
                   {DEED_DIVE, 55, 1, 20, 1, .fan = RING(12, 27, 0)},
                   {DEED_DIVE, 55, 1, 20, 140, OPENS, RING(16, 29, 0)}}}}}},
    {&delve_boss_stoker, &delve_boss_shovel, HAUNT_STALKS, FOE_SQUIB, 0,
     {"THE STOKER", RGB(0xff7a38), {
        {6000, .moves = {{DEED_RAIN, 30, 8, 12, 40},
                         {DEED_SCORCH, 50, 1, 50, 100, OPENS},
                         {DEED_FAN, 40, 12, 5, 50,
                          .fan = {1, 1, FIXED(4), true, DEGREES(316), DEGREES(8)}}}},
        {7000, .moves = {{DEED_SUMMON, 30, 3, 14, 30}, {DEED_WAVE, 45, 2, 60, 40},
                         {DEED_SCORCH, 42, 1, 44, 1}, {DEED_SCORCH, 42, 1, 44, 110, OPENS}}},
        {8000, .moves = {{DEED_FAN, 40, 10, 9, 50,
                          .fan = {2, DEGREES(50), FIXED(4), true, DEGREES(315), DEGREES(10)}},
                         {DEED_SCORCH, 38, 1, 30, 1}, {DEED_SCORCH, 44, 1, 30, 30},
                         {DEED_RAIN, 30, 7, 14, 120, OPENS}}}}}},
    {&delve_boss_governor, &delve_boss_coil, HAUNT_DRIFTS, FOE_LENS, 2,
     {"THE GOVERNOR", RGB(0x9cb8ff), {
        {9400, .moves = {{DEED_FLING, 50, 4, 55, 110, OPENS, AIMED(3, 16, 34)},
                         {DEED_GRID, 30, 3, 60, 60, .fan = RING(6, 28, 30)}}},
        {10600, .moves = {{DEED_FAN, 40, 12, 11, 50, .fan = RING(3, 29, 13)},
                         {DEED_SUMMON, 30, 1, 14, 20}, {DEED_CHARGE, 50, 1, 60, 100, OPENS},
                         {DEED_GRID, 30, 4, 52, 60}, {DEED_FLING, 45, 1, 220, 100, OPENS}}},
        {11200, .moves = {{DEED_FLING, 45, 4, 56, 110, OPENS, AIMED(2, 14, 38)},
                         {DEED_GRID, 30, 4, 56, 50},
                         {DEED_FAN, 40, 10, 13, 110, OPENS, RING(3, 32, -17)}}}}}},
    {&delve_boss_midnight, &delve_boss_bell, HAUNT_HOURS, FOE_SHADE, 0,
     {"MIDNIGHT", RGB(0xffe08a), {
        {13500, .moves = {{DEED_FAN, 40, 4, 30, 70, .fan = RING(12, 27, 15)},
                          {DEED_HANDS, 30, 5, 55, 110, OPENS, AIMED(3, 18, 30)},
                          {DEED_DIVE, 60, 1, 20, 70, .fan = RING(14, 26, 0)}}},
        {14000, .moves = {{DEED_FAN, 36, 2, 24, 1, .fan = RING(12, 24, 15)},
                          {DEED_HALT, 30, 1, 70, 110, OPENS}, {DEED_SUMMON, 30, 2, 14, 60},
                          {DEED_WAVE, 40, 2, 70, 70, .fan = AIMED(5, 14, 30)}}},
        {10100, .armoured = true,
         .moves = {{DEED_HANDS, 30, 5, 55, 130, OPENS, AIMED(3, 16, 32)},
                   {DEED_TIDE, 45, 2, 66, 60}, {DEED_DIVE, 55, 1, 20, 130, OPENS, RING(12, 28, 0)}}},
        {25900, .always_open = true,
         .moves = {{DEED_HANDS, 30, 6, 55, 40, .fan = RING(8, 23, 22)},
                   {DEED_FAN, 30, 2, 22, 1, .fan = RING(12, 24, 15)}, {DEED_HALT, 30, 1, 70, 60},
                   {DEED_DIVE, 55, 1, 20, 50, .fan = RING(16, 28, 0)},
                   {DEED_GRID, 30, 3, 50, 60, .fan = AIMED(3, 16, 32)}}}}}},
};
// clang-format on
