/* The three tracks. Each list turns through a full circle and ends within about two metres of
 * where it began; the builder spreads what is left over the lap. */
#include "games/racer/track.h"

static const Piece BOWL[] = {{39, 0, 5}, {84, -140, 8}, {49, 0, 6}, {55, -80, 9},
                             {49, 0, 6}, {84, -140, 7}, {42, 0, 5}, {0}};

static const Piece HILLS[] = {{37, 0, 10},
                              {32, 70, 20},
                              {17, 0, 28},
                              {28, 0, 17},
                              {22, -50, 12},
                              {24, 60, 12},
                              {32, 0, 22},
                              {38, 110, 34},
                              {25, 0, 46},
                              {27, 0, 34},
                              {20, -55, 27},
                              {20, 55, 22},
                              {18, -45, 18},
                              {22, 0, 12},
                              {44, 125, 10},
                              {25, 0, 22},
                              {31, 0, 9},
                              {24, 40, 6},
                              {20, -40, 8},
                              {31, 0, 16},
                              {34, 90, 12},
                              {29, 0, 10},
                              {0}};

static const Piece PASS[] = {
    {40, 0, 20},    {20, -40, 23},  {22, 40, 28}, {30, 0, 36},   {30, 170, 42},
    {62, 0, 60},    {30, -170, 66}, {45, 0, 80},  {30, 170, 86}, {47, 0, 94},
    {20, -40, 94},  {22, 50, 92},   {104, 0, 70}, {26, 80, 64},  {16, 0, 59},
    {20, -60, 53},  {20, 60, 47},   {19, 0, 42},  {26, 140, 38}, {71, 0, 26},
    {24, -130, 22}, {16, 0, 20},    {26, 90, 20}, {32, 0, 20},   {0}};

const Layout racer_layouts[TRACK_COUNT] = {
    [TRACK_BOWL] = {BOWL, FIXED(12), .bank = 20, .gold_ticks = {5199, 5378, 5881}},
    [TRACK_HILLS] = {HILLS, FIXED(12), .bank = 5, .gold_ticks = {9281, 9917, 10391}},
    [TRACK_PASS] = {PASS, FIXED(10), .bank = 6, .jump_slice = 438,
                    .gold_ticks = {13808, 14676, 15335}},
};
