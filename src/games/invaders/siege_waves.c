/* The creatures and the 25 waves, as data. A wave is two formations, one after the other. In a
 * wheel, each row is a ring. */
#include "games/invaders/siege.h"

// clang-format off
const Breed SIEGE_BREEDS[SPECIES_COUNT] = {
    /*                  Letter, hits, points, radius. */
    [SPECIES_MOTH]     = {'m', 1,  10, FIXED(18), ATTACK_DART},
    [SPECIES_JELLY]    = {'j', 1,  20, FIXED(18), ATTACK_DART},
    [SPECIES_EYE]      = {'e', 1,  30, FIXED(17), ATTACK_ORB},
    [SPECIES_BEETLE]   = {'b', 1,  20, FIXED(18), ATTACK_DART},
    [SPECIES_WASP]     = {'w', 1,  50, FIXED(18), ATTACK_DIVE},
    [SPECIES_SPLITTER] = {'s', 1,  40, FIXED(18), ATTACK_DART},
    [SPECIES_MITE]     = {'i', 1,  20, FIXED(13), ATTACK_DIVE},
    [SPECIES_KNIGHT]   = {'k', 3,  60, FIXED(18), ATTACK_DART},
    [SPECIES_BOMBER]   = {'h', 2,  80, FIXED(18), ATTACK_SHELL},
    [SPECIES_LANCER]   = {'l', 2,  80, FIXED(18), ATTACK_BEAM},
    [SPECIES_GHOST]    = {'g', 1,  50, FIXED(18), ATTACK_ORB},
    [SPECIES_LANTERN]  = {'x', 1,  30, FIXED(18), ATTACK_DART},
    [SPECIES_CARRIER]  = {'c', 9, 250, FIXED(33), ATTACK_LAUNCH},
};

const SiegeWave SIEGE_WAVE_PLANS[SIEGE_WAVES] = {
    {"First wings", "Shoot four of a colour in a row for a weapon", {
        {DRILL_MARCH, "jjjjjjjjj\n"
                      "mmmmmmmmm\n"
                      "mmmmmmmmm"},
        {DRILL_MARCH, "eeeeeeeee\n"
                      "bbbbbbbbb\n"
                      "jjjjjjjjj\n"
                      "mmmmmmmmm"}}},
    {"Stingers", "Wasps dive. They pay double on the wing", {
        {DRILL_MARCH, ".w.w.w.w.w.\n"
                      "jjjjjjjjjjj\n"
                      "bbbbbbbbbbb"},
        {DRILL_TIDE, "w.w.w.w.w.w\n"
                     "eeeeeeeeeee\n"
                     "mmmmmmmmmmm\n"
                     "jjjjjjjjjjj"}}},
    {"Stripes", "Each colour gives a weapon of its own", {
        {DRILL_BREATHE, "mjebmbejm\n"
                        "mjebmbejm\n"
                        "mjebmbejm\n"
                        "mjebmbejm"},
        {DRILL_SHEAR, "wwwwwwwww\n"
                      "bbbbbbbbb\n"
                      "eeeeeeeee\n"
                      "jjjjjjjjj"}}},
    {"Paper lanterns", "A lantern takes its neighbours with it", {
        {DRILL_MARCH, "ejejejejeje\n"
                      "mxmmxmxmmxm\n"
                      "jejejejejej\n"
                      ".b..b.b..b."},
        {DRILL_WHEEL, "x.w.x.w.x.w.\n"
                      "jjjjeeeebbbb\n"
                      "mmxmmmxmmmxm"}}},
    {0}, /* The boss. */

    {"Two for one", "A splitter bursts into two mites", {
        {DRILL_MARCH, ".s..s.s..s.\n"
                      "eeeeeeeeeee\n"
                      "jjjjjjjjjjj\n"
                      "m.m.m.m.m.m"},
        {DRILL_TIDE, "ws.ws.sw.sw\n"
                     "bbbbbbbbbbb\n"
                     "jjxjjjjjxjj\n"
                     "mmmmmmmmmmm"}}},
    {"The shield wall", "Knights take three hits, or one lance", {
        {DRILL_MARCH, "eeeeeeeeeee\n"
                      "mmmmmmmmmmm\n"
                      "jjjjjjjjjjj\n"
                      "k.k.k.k.k.k"},
        {DRILL_BREATHE, "..wwwww..\n"
                        ".ebbbbbe.\n"
                        "kjjxjxjjk\n"
                        ".kkkkkkk."}}},
    {"Arrowhead", "A full flare clears the sky of bombs", {
        {DRILL_TIDE, "ww.........ww\n"
                     "eeee.....eeee\n"
                     ".jjjjs.sjjjj.\n"
                     "..mmmmxmmmm..\n"
                     "....kkkkk...."},
        {DRILL_SHEAR, "swswswsws\n"
                      "eeeeeeeee\n"
                      "kjkjkjkjk\n"
                      "bbbbbbbbb\n"
                      "mmmmmmmmm"}}},
    {"Fire from above", "Shoot the shells before they reach the city", {
        {DRILL_MARCH, ".h...h...h.\n"
                      "jjjjjjjjjjj\n"
                      "eeeeeeeeeee\n"
                      "mxmmxmxmmxm"},
        {DRILL_WHEEL, "h...h...h...\n"
                      "eeeexjjjjxww\n"
                      "kbbbkbbbkbbb"}}},
    {0}, /* The boss. */

    {"The nursery", "Carriers launch mites until they fall", {
        {DRILL_MARCH, "..c.....c..\n"
                      "...........\n"
                      "bbbbbbbbbbb\n"
                      "eeeeeeeeeee\n"
                      "jjjjjjjjjjj"},
        {DRILL_BREATHE, "....c....\n"
                        "ww.....ww\n"
                        "jjjjjjjjj\n"
                        "mmxmmmxmm\n"
                        "kbkbkbkbk"}}},
    {"Carousel", "The rings turn against each other", {
        {DRILL_WHEEL, "ssw.ssw.ssw.\n"
                      "eeeejjjjmmmm\n"
                      "bbbbkxkeeeek"},
        {DRILL_WHEEL, "c.....c.....\n"
                      "wjjjjxwjjjjx\n"
                      "mmmmkbbbbkss"}}},
    {"Ghost train", "Shots go through a faded ghost", {
        {DRILL_SHEAR, "ggggggggggg\n"
                      "eeeeeeeeeee\n"
                      "ggggggggggg\n"
                      "mmmmmmmmmmm"},
        {DRILL_TIDE, ".h.w.h.w.h.\n"
                     "ggggggggggg\n"
                     "bbxbbbbbxbb\n"
                     "eeeeeeeeeee\n"
                     "g.g.g.g.g.g"}}},
    {"The big top", "Pick your colour, and your moment", {
        {DRILL_BREATHE, "....c....\n"
                        "..w...w..\n"
                        ".eeeeeee.\n"
                        "sgggggggs\n"
                        "kmmxmxmmk"},
        {DRILL_SHEAR, "h.w.h.h.w.h\n"
                      "eeeeeeeeeee\n"
                      "sbsbsbsbsbs\n"
                      "ggggggggggg\n"
                      "kmkmkmkmkmk"}}},
    {0}, /* The boss. */

    {"Searchlights", "Step out of a lancer's lane, or shoot it first", {
        {DRILL_MARCH, ".l..l.l..l.\n"
                      "jjjjjjjjjjj\n"
                      "bbbbbbbbbbb\n"
                      "mmmmmmmmmmm"},
        {DRILL_TIDE, "l.w.l.l.w.l\n"
                     "eeeeeeeeeee\n"
                     "ggggggggggg\n"
                     "bsbsbsbsbsb\n"
                     "k.k.k.k.k.k"}}},
    {"Chain reaction", "One good shot can clear the sky", {
        {DRILL_MARCH, "lkeekekeekl\n"
                      "xxxxxxxxxxx\n"
                      "kjjkjjjkjjk\n"
                      "bbbbbbbbbbb"},
        {DRILL_BREATHE, "h.l.h.l.h\n"
                        "kxxxkxxxk\n"
                        "sxexsxexs\n"
                        "kxxxkxxxk\n"
                        ".mmm.mmm."}}},
    {"Conveyor", "The rows slide against each other", {
        {DRILL_SHEAR, "lwlwlwlwlwl\n"
                      "kkkkkkkkkkk\n"
                      "eeeeeeeeeee\n"
                      "sssssssssss\n"
                      "jjjjjjjjjjj"},
        {DRILL_SHEAR, ".c..c.c..c.\n"
                      "...........\n"
                      "ggggggggggg\n"
                      "eeeeeeeeeee\n"
                      "mxmmxmxmmxm"}}},
    {"Heavy industry", "Keep the lights on", {
        {DRILL_MARCH, "h.h.h.h.h.h.h\n"
                      "eeeeeeeeeeeee\n"
                      "bbbxbbbbbxbbb\n"
                      "kjkjkjkjkjkjk"},
        {DRILL_WHEEL, "h.l.h.l.h.l.\n"
                      "ggggxeeeexss\n"
                      "kkwwkkwwkkww"}}},
    {0}, /* The boss. */

    {"Red moon", "Everything at once", {
        {DRILL_TIDE, "l.h.w.l.w.h.l\n"
                     "eeeeeeeeeeeee\n"
                     "ggxggxgxggxgg\n"
                     "sbsbsbsbsbsbs\n"
                     "mmmmmmmmmmmmm"},
        {DRILL_BREATHE, ".c..l..c.\n"
                        "w..www..w\n"
                        "eeeeeeeee\n"
                        "kkxkkkxkk\n"
                        "jjjjjjjjj"}}},
    {"Hornets' nest", "Keep moving", {
        {DRILL_SHEAR, "wwwwwwwwwww\n"
                      "wwwwwwwwwww\n"
                      "eeeeeeeeeee\n"
                      "kjkjkjkjkjk"},
        {DRILL_WHEEL, "c...c...c...\n"
                      "wwwwxwwwwxll\n"
                      "ssssggggkkkk"}}},
    {"The skull", "It has noticed you", {
        {DRILL_MARCH, "..kkkkkkk..\n"
                      ".keeeeeeek.\n"
                      ".kl.xex.lk.\n"
                      ".keeeheeek.\n"
                      "..g.g.g.g.."},
        {DRILL_TIDE, ".c...c.c...c.\n"
                     "l..w..l..w..l\n"
                     "ggggggggggggg\n"
                     "eexeexexeexee\n"
                     "ksksksksksksk"}}},
    {"The royal guard", "The last before their mother", {
        {DRILL_BREATHE, "h.l.c.l.h\n"
                        "kkw...wkk\n"
                        "eeeeeeeee\n"
                        "ggxgggxgg\n"
                        "kkkkkkkkk"},
        {DRILL_SHEAR, "lhlwlhlwlhl\n"
                      "kkkkkkkkkkk\n"
                      "eexeexeexee\n"
                      "sssssssssss\n"
                      "ggggggggggg"}}},
    {0}, /* The boss. */
};
// clang-format on
