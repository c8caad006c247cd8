/* The walls, as text. Each row is its value, a space and 14 cells:
 *   r o y g c b v p w   a plain brick, by the first letter of its ink
 *   R O Y G C B V P W   a tough brick of two hits
 *   3                   a tough brick of three hits
 *   #                   steel
 *   *                   a blast brick */
#include "engine/base/memory.h"
#include "games/breakout/breakout.h"

enum { ROW_PREFIX = 2, ROW_CHARS = ROW_PREFIX + BREAKOUT_COLUMNS };

// clang-format off
static const BreakoutLevel CLASSIC_WALL = {
    "Classic",
     "7 pppppppppppppp"
     "7 pppppppppppppp"
     "5 vvvvvvvvvvvvvv"
     "5 vvvvvvvvvvvvvv"
     "3 bbbbbbbbbbbbbb"
     "3 bbbbbbbbbbbbbb"
     "1 cccccccccccccc"
     "1 cccccccccccccc",
};

static const BreakoutLevel CAMPAIGN[BREAKOUT_LEVELS] = {
    {"First Light",
     "7 .....yyyy....."
     "5 ...yyyyyyyy..."
     "5 ..oooooooooo.."
     "3 ..oooooooooo.."
     "3 .rrrrrrrrrrrr."
     "1 .pppppppppppp."
     "1 .............."
     "1 ..cccc..cccc.."},
    {"Bunting",
     "7 wwwwwwwwwwwwww"
     "5 rrr.yyyyyy.ccc"
     "5 rrr..yyyy..ccc"
     "5 .r....yy....c."
     "1 .............."
     "1 .............."
     "3 wwwwwwwwwwwwww"
     "1 .ggg..pp..ooo."
     "1 .ggg..pp..ooo."
     "1 ..g........o.."},
    {"Sweetheart",
     "7 ...pp....pp..."
     "7 ..pppp..pppp.."
     "5 ..pwrrpprrrp.."
     "5 ..pwrrrrrrrp.."
     "3 ..prrrrrrrrp.."
     "3 ...prrrrrrp..."
     "3 ...prrrrrrp..."
     "1 ....prrrrp...."
     "1 .....prrp....."
     "1 .....prrp....."
     "1 ......pp......"},
    {"Hard Crust",
     "7 .vvvvvvvvvvvv."
     "5 .bbbbbbbbbbbb."
     "5 .cccccccccccc."
     "3 .gggggggggggg."
     "1 .............."
     "1 OOOOOO..OOOOOO"},
    {"Orchard",
     "7 ..g........g.."
     "5 .ggg......ggg."
     "5 .gRg..gg..gRg."
     "5 gggRg.gg.gRggg"
     "3 gRggggRgggggRg"
     "3 .ggg.ggRg.ggg."
     "3 ..O..gggg..O.."
     "1 ..O...OO...O.."
     "1 ..O...OO...O.."},
    {"Pearl Diver",
     "7 .....vvvv....."
     "5 ...vvbbbbvv..."
     "5 ..vbb....bbv.."
     "7 .vb...33...bv."
     "7 .vb...33...bv."
     "3 ..vbb....bbv.."
     "1 ...VVCCCCVV..."
     "1 .....VVVV....."},
    {"Colonnade",
     "7 ......yy......"
     "7 ....yyyyyy...."
     "5 ..oooooooooo.."
     "5 oooooooooooooo"
     "3 .#cc#cccc#cc#."
     "3 .#cc#cccc#cc#."
     "1 .#bb#bbbb#bb#."
     "1 .#bb#bbbb#bb#."},
    {"Funnel",
     "7 pppppppppppppp"
     "5 vvvvvvvvvvvvvv"
     "5 bbbbbbbbbbbbbb"
     "3 .cccccccccccc."
     "1 .............."
     "1 .............."
     "1 ....#....#...."
     "1 ...#......#..."
     "1 ..#........#.."
     "1 .#..........#."
     "1 #............#"},
    {"Jellyfish",
     "7 .....pppp....."
     "7 ...pppppppp..."
     "5 ..ppwppppwpp.."
     "5 ..pppppppppp.."
     "3 ..VVVVVVVVVV.."
     "3 ..c..c..c..c.."
     "3 ..c..c..c..c.."
     "1 ...c..cc..c..."
     "1 ...c..cc..c..."
     "1 ..b..b..b..b.."
     "1 ..b..b..b..b.."
     "1 ..#........#.."},
    {"Short Fuse",
     "7 .....RRRR....."
     "7 ....RR**RR...."
     "5 ....R****R...."
     "5 ....RR*RRR...."
     "3 .....R*RR....."
     "3 ......*......."
     "1 .cccc.*.cccc.."
     "1 .cccc..*cccc.."
     "1 .bbbb...*bbb.."
     "1 .........*...."
     "1 ..........**.."},
    {"The Vault",
     "7 ..##########.."
     "7 ..#yyyyyyyy#.."
     "7 ..#yYYYYYYy#.."
     "7 ..#yY*YY*Yy#.."
     "5 ..#yyyyyyyy#.."
     "5 ..#oooooooo#.."
     "1 ..#........#.."
     "3 ..####33####.."
     "1 .............."
     "1 gggg......gggg"},
    {"Lift Off",
     "7 ......rr......"
     "7 .w....rr....y."
     "5 .....wwww....."
     "5 .....wCCw..w.."
     "5 ..y..wCCw....."
     "3 .....wwww....."
     "3 .....wwww....w"
     "3 w...RwwwwR...."
     "3 ...RRwwwwRR..."
     "1 ...RR#**#RR..."
     "1 .....o**o..y.."
     "1 .....oyyo....."
     "1 ......yy......"
     "1 ......oo......"},
    {"Chessboard",
     "7 W.W.W.W.W.W.W."
     "7 .v.v.v.v.v.v.v"
     "5 v.v.*.v.v.*.v."
     "5 .b.b.b.b.b.b.b"
     "3 b.b.b.b.b.b.b."
     "3 .c.*.c.c.*.c.c"
     "1 c.c.c.c.c.c.c."
     "1 .W.W.W.W.W.W.W"},
    {"Night Owl",
     "7 ..V........V.."
     "7 ..vv......vv.."
     "5 ..vvvvvvvvvv.."
     "5 ..vwwwvvwwwv.."
     "5 ..vw*wvvw*wv.."
     "5 ..vwwwOOwwwv.."
     "3 ..vvvvOOvvvv.."
     "3 ..BbbbbbbbbB.."
     "3 ..BbcbccbcbB.."
     "1 ...BbbccbbB..."
     "1 ....bbbbbb...."
     "1 .....Y..Y....."
     "1 ..###....###.."},
    {"Dominoes",
     "7 *************g"
     "5 gggggggggggg*g"
     "5 cccccccccccc*c"
     "3 c************c"
     "3 b*bbbbbbbbbbbb"
     "3 v*vvvvvvvvvvvv"
     "1 v************v"
     "1 VVVVVVVVVVVV*V"
     "1 ###..####..#.#"},
    {"Hourglass",
     "7 ..##......##.."
     "7 ..#yyyyyyyy#.."
     "5 ..#yyyyyyyy#.."
     "5 ...#yyyyyy#..."
     "3 ....#yyyy#...."
     "3 .....#OO#....."
     "1 cc....oo....cc"
     "1 cc....oo....cc"
     "1 cc..oooooo..cc"
     "1 ...OOOOOOOO..."},
    {"Pinball",
     "7 .pppppppppppp."
     "5 .p*vvvvvvvv*p."
     "1 .............."
     "5 ..33..33..33.."
     "1 .............."
     "1 .............."
     "3 C...#....#...C"
     "3 C............C"
     "3 C.....**.....C"
     "1 .............."
     "1 ..#...YY...#.."
     "1 ...#......#..."},
    {"Storm Cloud",
     "7 .....www......"
     "7 ..ww.wwwwww..."
     "5 .wwwwwwwwwwww."
     "5 .BBBBBB*BBBBB."
     "3 ..BBBBB*BBBB.."
     "3 ......*y......"
     "3 ..c..*y....c.."
     "1 ....y***y....."
     "1 .c.....*y.c..."
     "1 ......*y.....c"
     "1 ...c..*....c.."
     "1 .....y........"},
    {"Back Door",
     "7 ..rrrrrrrrrr.."
     "7 ..oo*oooo*oo.."
     "5 ..yyyyyyyyyy.."
     "5 ..gggg**gggg.."
     "3 ..cccccccccc.."
     "3 ..BBBBBBBBBB.."
     "1 ..##########.."
     "1 .............."
     "1 vv..........vv"},
    {"The Keep",
     "7 ......rr......"
     "7 V.V...W....V.V"
     "5 VVV..WWWW..VVV"
     "5 v*v..w**w..v*v"
     "3 vvv#.wwww.#vvv"
     "3 bbbbbbbbbbbbbb"
     "3 bbbbb#33#bbbbb"
     "1 BBBBB#..#BBBBB"
     "1 .............."
     "1 cc#cc....cc#cc"},
    {"Switchback",
     "7 rrrrrrrrrrrrrr"
     "7 OOO*OOOOOO*OOO"
     "1 .............."
     "5 ....#######yyy"
     "1 .............."
     "1 .............."
     "3 gggggggggggggg"
     "3 CCC#######...."
     "1 .............."
     "1 .............."
     "1 ..bbbbbbbbbb.."},
    {"Honeycomb",
     "7 .YY...YY...YY."
     "7 Y**Y.Y**Y.Y**Y"
     "5 YooY.YooY.YooY"
     "5 .YY...YY...YY."
     "1 .............."
     "3 ...OO....OO..."
     "3 ..O33O..O33O.."
     "3 ..OyyO##OyyO.."
     "1 ...OO....OO..."},
    {"Grinning Skull",
     "7 ....wwwwww...."
     "7 ...wwwwwwww..."
     "5 ..WwwwwwwwwW.."
     "5 ..Ww##ww##wW.."
     "5 ..Ww*rwwr*wW.."
     "3 ..WwrrwwrrwW.."
     "3 ...www..www..."
     "3 ....wwwwww...."
     "1 ....3.33.3...."
     "1 .............."
     "1 RR..WWWWWW..RR"
     "1 ..RR......RR.."
     "1 RR..........RR"},
    {"Crown Jewels",
     "7 *.....**.....*"
     "7 Y.....YY.....Y"
     "7 YY...YyyY...YY"
     "5 YyY.YyRRyY.YyY"
     "5 YyyYyyRRyyYyyY"
     "5 YyGyy*yy*yyGyY"
     "3 YyyyByyyyByyyY"
     "3 OOOOOOOOOOOOOO"
     "3 33*333**333*33"
     "1 .............."
     "1 .............."
     "1 .##...##...##."},
};
// clang-format on

const BreakoutLevel *breakout_level(BreakoutMode mode, int32_t level) {
    return mode == BREAKOUT_CLASSIC ? &CLASSIC_WALL : &CAMPAIGN[level];
}

static Brick brick_of(char letter) {
    static const char INK_LETTERS[] = "wroygcbvp"; /* From INK_WHITE on. */
    for (int i = 0; INK_LETTERS[i]; i++) {
        if (letter == INK_LETTERS[i])
            return (Brick){BRICK_PLAIN, .hits = 1, .ink = INK_WHITE + i};
        if (letter == INK_LETTERS[i] - 'a' + 'A')
            return (Brick){BRICK_TOUGH, .hits = 2, .ink = INK_WHITE + i};
    }
    switch (letter) {
    case '3':
        return (Brick){BRICK_TOUGH, .hits = 3, .ink = INK_WHITE};
    case '#':
        return (Brick){BRICK_STEEL, .ink = INK_MUTED};
    case '*':
        return (Brick){BRICK_BLAST, .hits = 1, .ink = INK_RED};
    default:
        return (Brick){0};
    }
}

void breakout_level_load(BreakoutBoard *board, const BreakoutLevel *level) {
    memset(board->bricks, 0, sizeof board->bricks);
    board->standing = 0;
    int32_t y = 0;
    for (const char *row = level->rows; *row; row += ROW_CHARS, y++) {
        board->row_values[y] = row[0] - '0';
        for (int x = 0; x < BREAKOUT_COLUMNS; x++) {
            board->bricks[y][x] = brick_of(row[ROW_PREFIX + x]);
            board->standing += brick_is_breakable(board->bricks[y][x]);
        }
    }
}
