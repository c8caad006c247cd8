/* The five guardians, as data. A ball takes 4 of their health, and three times that while they
 * are open. */
#include "games/breakout/breakout.h"

// clang-format off
#define OPENS(ticks) .rest_ticks = (ticks), .opens = true
#define AT_BAT(shots, degrees) .fan = {shots, DEGREES(degrees), FIXED(5), .aimed = true}

const BossPlan BREAKOUT_GUARDIANS[STRATUM_COUNT] = {
    {"THE MASON KING", INK_ORANGE, {
        {50, .moves = {
            {ACT_SLAM, 70, 1, 50, .rest_ticks = 50},
            {ACT_SLAM, 70, 1, 50, OPENS(170)},
            {ACT_BUILD, 40, 4, 12, .rest_ticks = 30}}},
        {70, .moves = {
            {ACT_STRIDE, 30, 1, 50, .rest_ticks = 10},
            {ACT_SPIT, 45, 2, 40, 30, AT_BAT(3, 22)},
            {ACT_SLAM, 60, 1, 50, OPENS(160)},
            {ACT_BUILD, 40, 5, 12, .rest_ticks = 20}}},
        {80, .moves = {
            {ACT_SLAM, 50, 1, 44, .rest_ticks = 1},
            {ACT_SLAM, 50, 1, 44, .rest_ticks = 1},
            {ACT_SPIT, 40, 1, 30, OPENS(160), AT_BAT(5, 20)},
            {ACT_STRIDE, 30, 1, 50, .rest_ticks = 1},
            {ACT_BUILD, 30, 5, 10, .rest_ticks = 10}}}}},
    {"THE JADE SERPENT", INK_GREEN, {
        {60, .moves = {
            {ACT_SPIT, 45, 3, 34, 110, AT_BAT(1, 1)},
            {ACT_LUNGE, 70, 1, 80, OPENS(170)}}},
        {75, .moves = {
            {ACT_SPIT, 40, 2, 45, 60, AT_BAT(3, 24)},
            {ACT_BUILD, 30, 2, 14, .rest_ticks = 20},
            {ACT_LUNGE, 60, 1, 70, OPENS(160)}}},
        {90, .moves = {
            {ACT_LUNGE, 50, 1, 64, .rest_ticks = 30},
            {ACT_LUNGE, 50, 1, 64, OPENS(150)},
            {ACT_SPIT, 35, 6, 18, 40, .fan = {1, 1, FIXED(5), false, DEGREES(55), DEGREES(14)}}}}}},
    {"OLD TUSK", INK_CYAN, {
        {60, .moves = {
            {ACT_ICICLES, 40, 3, 36, OPENS(200)},
            {ACT_STRIDE, 30, 1, 50, .rest_ticks = 10},
            {ACT_BUILD, 30, 5, 10, .rest_ticks = 20}}},
        {75, .moves = {
            {ACT_GALE, 60, 1, 200, OPENS(190)},
            {ACT_BUILD, 30, 6, 10, .rest_ticks = 10},
            {ACT_ICICLES, 30, 5, 28, OPENS(150)},
            {ACT_STRIDE, 30, 1, 50, .rest_ticks = 10}}},
        {90, .moves = {
            {ACT_ICICLES, 30, 5, 22, .rest_ticks = 1},
            {ACT_GALE, 45, 1, 170, OPENS(190)},
            {ACT_STRIDE, 30, 1, 40, .rest_ticks = 1},
            {ACT_BUILD, 30, 6, 8, OPENS(110)}}}}},
    {"THE SALAMANDER", INK_RED, {
        {70, .moves = {
            {ACT_LOB, 50, 1, 40, OPENS(170)},
            {ACT_DIVE, 40, 1, 80, .rest_ticks = 30},
            {ACT_BUILD, 30, 3, 10, .rest_ticks = 40}}},
        {90, .moves = {
            {ACT_LOB, 45, 2, 50, OPENS(150)},
            {ACT_DIVE, 30, 1, 70, .rest_ticks = 10},
            {ACT_SPIT, 40, 2, 40, 60, AT_BAT(4, 22)},
            {ACT_BUILD, 30, 4, 10, .rest_ticks = 10}}},
        {110, .moves = {
            {ACT_DIVE, 30, 1, 60, .rest_ticks = 1},
            {ACT_SPIT, 35, 1, 30, 50, AT_BAT(5, 19)},
            {ACT_DIVE, 30, 1, 60, .rest_ticks = 1},
            {ACT_LOB, 35, 3, 44, OPENS(170)},
            {ACT_BUILD, 30, 4, 8, .rest_ticks = 1}}}}},
    {"THE HEART", INK_VIOLET, {
        {70, .moves = {
            {ACT_BEAM, 30, 2, 70, OPENS(180)},
            {ACT_BUILD, 30, 4, 10, .rest_ticks = 30}}},
        {90, .moves = {
            {ACT_SPIT, 40, 7, 16, 50, .fan = {1, 1, FIXED(5), false, DEGREES(48), DEGREES(14)}},
            {ACT_BEAM, 30, 3, 55, OPENS(170)},
            {ACT_BUILD, 30, 4, 10, .rest_ticks = 10}}},
        {80, .always_open = true, .moves = {
            {ACT_SPIT, 45, 1, 30, 120, AT_BAT(3, 24)},
            {ACT_BEAM, 30, 1, 60, .rest_ticks = 100}}},
        {120, .moves = {
            {ACT_STRIDE, 30, 1, 40, .rest_ticks = 1},
            {ACT_BEAM, 30, 4, 46, OPENS(150)},
            {ACT_SPIT, 35, 2, 40, OPENS(110), AT_BAT(5, 19)},
            {ACT_BUILD, 30, 4, 8, .rest_ticks = 1}}}}},
};
// clang-format on
