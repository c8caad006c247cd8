/* The stand's twenty waves. A line is: the second at which it starts, the enemy, how many
 * formations come, the ticks between them, and each one's pattern and size. */
#include "games/missiles/stand.h"

#define RAID(second, kind, count, gap, pattern, size)                                              \
    { second, THREAT_##kind, count, gap, FORMATION(pattern, size) }
#define GIFT(second, kind) RAID(second, kind, 1, 0, RAIN, 1)

// clang-format off
const NightWave MISSILES_NIGHT[NIGHT_WAVES] = {
    {"Burst a missile in their path. Each kill sets off the next.", THREAT_WARHEAD, .plan = {"Last light", {
        RAID(0, WARHEAD, 3, 240, ROW, 3),
        RAID(2, WARHEAD, 6, 200, RAIN, 1),
        RAID(12, WARHEAD, 2, 240, COLUMN, 4),
        RAID(22, WARHEAD, 1, 0, WALL, 7)}}},
    {"Shoot the supply drop. Long chains charge your sunburst.", THREAT_SUPPLY, .plan = {"Care package", {
        RAID(0, WARHEAD, 3, 420, VEE, 5),
        RAID(2, WARHEAD, 7, 200, RAIN, 1),
        GIFT(4, SUPPLY),
        RAID(11, WARHEAD, 2, 420, ROW, 4),
        RAID(23, WARHEAD, 1, 0, CROSS, 8)}}},
    {"Splitters break into three. Catch them high.", THREAT_SPLITTER, .plan = {"Hydra", {
        RAID(0, SPLITTER, 7, 220, RAIN, 1),
        RAID(3, WARHEAD, 3, 420, COLUMN, 4),
        RAID(8, WARHEAD, 2, 540, FAN, 5),
        RAID(25, SPLITTER, 1, 0, ROW, 3)}}},
    {"A tanker takes its whole escort with it.", THREAT_TANKER, .plan = {"Powder keg", {
        RAID(0, TANKER, 4, 480, ESCORT, 8),
        RAID(3, WARHEAD, 6, 240, RAIN, 2),
        RAID(10, SPLITTER, 3, 360, RAIN, 1),
        GIFT(12, SUPPLY)}}},
    {"Bombers drop warheads for as long as they fly.", THREAT_BOMBER, .plan = {"Moonrise raid", {
        RAID(0, BOMBER, 5, 330, RAIN, 1),
        RAID(2, WARHEAD, 4, 400, VEE, 7),
        RAID(6, SPLITTER, 4, 330, RAIN, 1),
        RAID(26, BOMBER, 1, 0, RAIN, 3)}}},
    {"The white plane is yours. Hold your fire and let it cross.", THREAT_RELIEF, .plan = {"Safe conduct", {
        GIFT(1, RELIEF),
        RAID(0, WARHEAD, 10, 170, RAIN, 2),
        RAID(5, WARHEAD, 3, 540, CROSS, 8),
        RAID(9, BOMBER, 2, 600, RAIN, 2),
        RAID(14, SPLITTER, 3, 300, RAIN, 1),
        GIFT(18, SUPPLY)}}},
    {"Smart bombs steer round fire. Burst right on top of them.", THREAT_SMART_BOMB, .plan = {"Cat and mouse", {
        RAID(0, SMART_BOMB, 9, 200, RAIN, 1),
        RAID(3, WARHEAD, 4, 420, WALL, 8),
        RAID(7, SPLITTER, 3, 480, ROW, 2),
        RAID(16, TANKER, 2, 600, ESCORT, 9)}}},
    {"The air is charged: lightning leaps from every burst.", .weather = WEATHER_CHARGED, .plan = {"Storm front", {
        RAID(0, WARHEAD, 10, 180, RAIN, 4),
        RAID(4, WARHEAD, 3, 540, FAN, 7),
        RAID(8, SMART_BOMB, 3, 420, RAIN, 2),
        RAID(12, BOMBER, 2, 600, RAIN, 2),
        GIFT(10, SUPPLY)}}},
    {"An ironclad takes two fireballs.", THREAT_IRONCLAD, WEATHER_CHARGED, {"Iron rain", {
        RAID(0, IRONCLAD, 8, 220, RAIN, 1),
        RAID(2, WARHEAD, 5, 360, COLUMN, 5),
        RAID(6, SPLITTER, 4, 360, RAIN, 2),
        RAID(14, IRONCLAD, 2, 720, ESCORT, 8),
        GIFT(12, RELIEF)}}},
    {"Hit the airship's bomb bay while it is open.", .plan = {"Out of the storm", {
        RAID(0, WARHEAD, 2, 200, WALL, 10),
        GIFT(1, SUPPLY)}}},
    {"Skimmers come in low from the sides. Watch for the arrow.", THREAT_SKIMMER, .plan = {"Under the radar", {
        RAID(0, SKIMMER, 7, 270, RAIN, 3),
        RAID(2, WARHEAD, 5, 360, VEE, 7),
        RAID(6, IRONCLAD, 4, 380, RAIN, 1),
        RAID(10, SMART_BOMB, 4, 330, RAIN, 1),
        GIFT(15, SUPPLY)}}},
    {"Falling stars do no harm, and make the longest chains.", THREAT_STAR, .plan = {"Midnight shower", {
        RAID(0, STAR, 4, 400, CROSS, 12),
        RAID(3, STAR, 4, 400, VEE, 11),
        RAID(2, WARHEAD, 9, 190, RAIN, 2),
        RAID(8, SPLITTER, 4, 330, ROW, 2),
        RAID(28, STAR, 1, 0, WALL, 20)}}},
    {"Fire passes through a phantom while it is faded.", THREAT_PHANTOM, .plan = {"Witching hour", {
        RAID(0, PHANTOM, 8, 230, ROW, 2),
        RAID(3, WARHEAD, 5, 360, FAN, 6),
        RAID(7, BOMBER, 3, 540, RAIN, 2),
        RAID(12, SKIMMER, 3, 420, RAIN, 2),
        RAID(29, PHANTOM, 1, 0, VEE, 7),
        GIFT(9, RELIEF)}}},
    {"Loading is slow, but every link returns a missile.", .weather = WEATHER_SHORTAGE, .plan = {"Short supply", {
        RAID(0, WARHEAD, 6, 300, WALL, 9),
        RAID(2, TANKER, 4, 480, ESCORT, 10),
        RAID(5, SPLITTER, 5, 330, ROW, 3),
        RAID(9, SMART_BOMB, 4, 360, RAIN, 1),
        RAID(8, SUPPLY, 2, 800, RAIN, 1)}}},
    {"A meteor takes three hits, and flattens a city in one.", THREAT_METEOR, .plan = {"Skyfall", {
        RAID(0, METEOR, 6, 320, RAIN, 1),
        RAID(2, WARHEAD, 5, 380, CROSS, 8),
        RAID(6, PHANTOM, 4, 400, RAIN, 2),
        RAID(10, SKIMMER, 4, 360, RAIN, 3),
        GIFT(14, SUPPLY)}}},
    {"Under the aurora, fire burns twice as long. Build walls of it.", .weather = WEATHER_AURORA, .plan = {"Northern lights", {
        RAID(0, WARHEAD, 14, 130, RAIN, 4),
        RAID(3, IRONCLAD, 5, 360, COLUMN, 3),
        RAID(6, SMART_BOMB, 5, 330, RAIN, 2),
        RAID(10, BOMBER, 3, 480, RAIN, 3),
        GIFT(8, RELIEF)}}},
    {"A lancer charges a beam. Hit it twice before it fires.", THREAT_LANCER, .plan = {"Lances", {
        RAID(0, LANCER, 7, 290, RAIN, 1),
        RAID(2, WARHEAD, 6, 330, VEE, 9),
        RAID(5, SPLITTER, 6, 300, RAIN, 2),
        RAID(9, METEOR, 2, 780, RAIN, 1),
        RAID(12, SKIMMER, 3, 420, RAIN, 3),
        GIFT(16, SUPPLY)}}},
    {"Thin air: small fireballs, but twice the missiles.", .weather = WEATHER_THIN_AIR, .plan = {"The coldest hour", {
        RAID(0, WARHEAD, 12, 170, RAIN, 3),
        RAID(2, TANKER, 4, 500, ESCORT, 9),
        RAID(5, PHANTOM, 5, 360, COLUMN, 3),
        RAID(8, IRONCLAD, 5, 330, RAIN, 2),
        RAID(14, LANCER, 2, 600, RAIN, 1),
        GIFT(11, RELIEF)}}},
    {"Darts are too quick to chase. Put fire in the marked lane.", THREAT_DART, .plan = {"First light", {
        RAID(0, DART, 11, 200, RAIN, 1),
        RAID(2, WARHEAD, 6, 360, WALL, 12),
        RAID(5, SMART_BOMB, 5, 380, RAIN, 2),
        RAID(8, BOMBER, 3, 600, RAIN, 3),
        RAID(12, METEOR, 2, 720, RAIN, 1),
        RAID(18, SPLITTER, 3, 330, ROW, 3),
        RAID(36, DART, 1, 0, FAN, 5),
        GIFT(15, SUPPLY)}}},
    {"Bring down the mothership, and the night is won.", .plan = {"Dawn", {
        RAID(0, WARHEAD, 2, 180, VEE, 13),
        GIFT(1, SUPPLY)}}},
};

const NightWave MISSILES_PARTY_WAVE = {.plan = {"Chain reaction", {
    RAID(0, WARHEAD, 12, 290, VEE, 7),
    RAID(1, WARHEAD, 19, 180, RAIN, 1),
    RAID(3, WARHEAD, 6, 480, COLUMN, 5),
    RAID(8, TANKER, 4, 700, ESCORT, 8),
    RAID(10, SUPPLY, 3, 960, RAIN, 1),
    RAID(14, BOMBER, 3, 720, RAIN, 2),
    RAID(20, STAR, 3, 480, CROSS, 8),
    RAID(46, STAR, 5, 140, WALL, 10)}}};
// clang-format on
