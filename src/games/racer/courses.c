/* The cup's races, cars and rivals. A row puts something in each of the three lanes of a span:
 *
 *     >  boost strip    +  can of boost    /  ramp    #  crate
 *     s  sand           o  oil             i  ice     v  lava vent
 *     n  needle
 */
#include "games/racer/cup.h"

enum { SECOND = TICKS_PER_SECOND };

static const Row BOWL[] = {{10, ".+."}, {43, ">.."},  {48, ".>."},  {53, "..>"}, {78, "+.+"},
                           {86, ".>."}, {106, "..+"}, {123, ">.>"}, {0}};

static const Row HILLS[] = {{9, "+.."},   {26, ".#."},  {33, ">.#"},  {57, "#.+"},  {62, ".>."},
                            {68, "..n"},  {80, "#.#"},  {89, ".>."},  {116, "+#."}, {139, "##>"},
                            {148, ".+n"}, {171, ".##"}, {175, ">.."}, {193, "#.>"}, {0}};

static const Row MESA[] = {{7, ".+."},   {24, "s.."},  {25, "s.>"},  {47, "./."},  {49, "sss"},
                           {50, "sss"},  {74, ".ss"},  {75, "+ss"},  {80, "../"},  {82, ".ss"},
                           {83, ".ss"},  {102, ">.s"}, {124, "ss+"}, {129, "/./"}, {131, "sss"},
                           {132, "sss"}, {157, "#.>"}, {174, "n>."}, {0}};

static const Row HARBOUR[] = {{10, "+.o"},  {25, ".o."},  {39, "..+"},  {52, "o.>"},
                              {68, ".>."},  {72, "o.#"},  {77, "./."},  {78, "#.#"},
                              {79, "ooo"},  {86, "+.n"},  {104, ".o>"}, {118, "##."},
                              {122, "..>"}, {140, "+o."}, {154, ">.o"}, {0}};

static const Row PASS[] = {{10, ".+."},  {30, "ii."},  {31, "ii>"},  {52, ">.."},  {58, ".ii"},
                           {59, "+ii"},  {82, ".>."},  {87, "i.i"},  {88, "i.i"},  {107, "#.+"},
                           {113, ".>."}, {137, "ii."}, {141, ".>."}, {162, "+.#"}, {178, "iii"},
                           {197, "..+"}, {214, ">#."}, {221, ".ii"}, {222, ".ii"}, {227, "#.>"},
                           {243, "+.."}, {259, ".>."}, {0}};

static const Row CINDER[] = {{10, ".+."},  {26, "v.v"},  {32, ".v>"},  {51, "vv+"}, {67, ">#."},
                             {72, "vvv"},  {77, "+.#"},  {92, "./."},  {94, "vvv"}, {102, "#.>"},
                             {119, ".v+"}, {144, "v.v"}, {161, "v>v"}, {0}};

static const Row WOODS[] = {{8, ".n+"},   {22, "#.>"},  {44, "+#."},  {49, ".#n"},
                            {67, "o.>"},  {83, "./."},  {85, "###"},  {89, "+.o"},
                            {106, "n#."}, {126, ".o>"}, {142, "#n."}, {0}};

static const Row GLACIER[] = {{9, "+.n"},   {16, "ii."},  {17, "ii>"},  {24, "n.#"},  {43, ".+."},
                              {57, ">ii"},  {79, "/.+"},  {81, "ii."},  {82, "ii."},  {90, "#n."},
                              {97, ".>i"},  {112, "+.."}, {130, ".i."}, {131, "ni."}, {138, "../"},
                              {140, ".ii"}, {141, ".ii"}, {150, ">#n"}, {168, "i+i"}, {174, ".>."},
                              {0}};

static const Row FLATS[] = {{8, "n.+"},   {13, ".n."},  {18, "s.n"},  {34, "v>v"},  {52, "+o."},
                            {69, "ss>"},  {87, "/./"},  {89, "sss"},  {90, "sss"},  {98, "vnv"},
                            {116, "o.+"}, {119, ">#."}, {138, "v.v"}, {143, ".n#"}, {0}};

const Course racer_courses[RACES] = {
    {TRACK_BOWL, "Sunset Bowl", 3, 82 * SECOND,
     "Tuck in behind a car: its slipstream fills your boost.", BOWL},
    {TRACK_HILLS, "Windmill Hills", 2, 80 * SECOND,
     "Drift for a kick. Thread the gold posts, if you dare.", HILLS},
    {TRACK_MESA, "Red Mesa", 3, 108 * SECOND, "Sand drags. A ramp clears it, and big air pays.",
     MESA},
    {TRACK_HARBOUR, "Neon Harbour", 3, 96 * SECOND,
     "Oil spins you. A boost barges through crates and cars.", HARBOUR},
    {TRACK_PASS, "Moon Pass", 2, 105 * SECOND,
     "Brake for the hairpins. There is no steering on ice.", PASS},
    {TRACK_CINDER, "Cinder Peak", 3, 102 * SECOND, "A vent glows before it blows.", CINDER},
    {TRACK_WOODS, "Amber Woods", 3, 92 * SECOND, "A narrow road, and bend upon bend to drift.",
     WOODS},
    {TRACK_GLACIER, "Glacier Run", 3, 108 * SECOND,
     "Line up for a needle before the ice takes the wheel.", GLACIER},
    {TRACK_FLATS, "Starfall Flats", 3, 88 * SECOND, "Three needles in a row. Do you dare?", FLATS},
};

const char *const racer_cup_titles[CUPS] = {"Sun Cup", "Moon Cup", "Star Cup"};
const int32_t racer_points[DRIVERS] = {10, 8, 6, 5, 4, 3, 2, 1};

const Handling racer_handlings[RACING_MODELS] = {
    [MODEL_SWIFT] = {FIXED(55), FIXED(27), FIXED(33), .weight = 10, .can_ticks = 80},
    [MODEL_TERRIER] = {FIXED(54), FIXED(33), FIXED(47), .weight = 8, .can_ticks = 80},
    [MODEL_BISON] = {FIXED(57), FIXED(23), FIXED(33), .weight = 20, .can_ticks = 70},
    [MODEL_STILETTO] = {FIXED(55), FIXED(26), FIXED(26), .weight = 6, .can_ticks = 125},
};

/* The quickest first. None wears a seat's colour, and all are far lighter than any tarmac. */
const Rival racer_rivals[DRIVERS - 1] = {
    {"Vesper", MODEL_STILETTO, 0xf4f4f8, 0xd02838, 70, TRACK_CINDER},
    {"Big Red", MODEL_BISON, 0xf83c40, 0xf4f4f8, 50, TRACK_BOWL, .blocks = true},
    {"Juno", MODEL_SWIFT, 0xac7cff, 0xffe070, 55, TRACK_HARBOUR},
    {"Magpie", MODEL_TERRIER, 0xa4b0c8, 0x181c30, 45, TRACK_PASS, .blocks = true},
    {"Admiral", MODEL_BISON, 0x5090ff, 0xffe070, 30, TRACK_HARBOUR},
    {"Fern", MODEL_TERRIER, 0x24c488, 0xf0e8c8, 30, TRACK_HILLS},
    {"Biscuit", MODEL_SWIFT, 0xdcc8a0, 0x6c4430, 20, TRACK_MESA},
};
