/* The walls, as text. A level has its name, its par in seconds, the number that it had in version
 * 1.0.0, a line of advice, and its rows. Each row is its value; a space, or the way that it first
 * slides; and 14 cells:
 *   r o y g c b v p w   plain, by the first letter of its ink
 *   R O Y G C B V P W   tough, of two hits; 3 is of three
 *   # steel    * blast    ? urn      k key      = gate     & seed
 *   ~ ice      ! icicle   @ vent     ^ ember    % prism    : phantom
 * Every eighth level has a guardian, who builds its wall again. */
#include "games/breakout/breakout.h"

// clang-format off
const BreakoutLevel BREAKOUT_CLASSIC_WALL = {"Classic", .rows =
     "7 pppppppppppppp"
     "7 pppppppppppppp"
     "5 oooooooooooooo"
     "5 oooooooooooooo"
     "3 yyyyyyyyyyyyyy"
     "3 yyyyyyyyyyyyyy"
     "1 gggggggggggggg"
     "1 gggggggggggggg"};

const BreakoutLevel BREAKOUT_CAMPAIGN_LEVELS[BREAKOUT_LEVELS] = {
    /* Sandstone */
    {"First Light", 25, 1, "Strike as the ball lands, to break three bricks",
     "7 .....yyyy....."
     "5 ...yyyyyyyy..."
     "5 ..ooo*oo*ooo.."
     "3 ..oooooooooo.."
     "3 .rr*rrrrrr*rr."
     "1 .pppp?pp?pppp."
     "1 .............."
     "1 ..cc?c..c?cc.."},
    {"Bunting", 30, 2, "Catch 12 gems, then press up to throw the chisel",
     "7 ww*wwwwwwww*ww"
     "5 rrr.yyyyyy.ccc"
     "5 rrr..yyyy..ccc"
     "5 .r....yy....c."
     "1 .............."
     "1 .............."
     "3 www*wwwwww*www"
     "1 .ggg..pp..ooo."
     "1 .g?g..pp..o?o."
     "1 ..g........o.."},
    {"Sweetheart", 35, 3, "Keep breaking bricks to raise the multiplier",
     "7 ...pp....pp..."
     "7 ..pppp..pppp.."
     "5 ..pwrrpprrrp.."
     "5 ..pwr*rr*rrp.."
     "3 ..prrrrrrrrp.."
     "3 ...prrrrrrp..."
     "3 ...prr??rrp..."
     "1 ....prrrrp...."
     "1 .....prrp....."
     "1 .....prrp....."
     "1 ......**......"},
    {"Hard Crust", 40, 4, "Banded bricks take two hits, or one strike",
     "7 .vvvvvvvvvvvv."
     "5 .bb*bbbbbb*bb."
     "5 .cccccccccccc."
     "3 .ggggg??ggggg."
     "1 .............."
     "1 OOOOOO..OOOOOO"},
    {"Caravan", 25, 0, "These rows will not keep still",
     "7 ......yy......"
     "7 .....y??y....."
     "5 ....oo**oo...."
     "5 ...oooooooo..."
     "3 ..rr*rrrr*rr.."
     "3 .RRRRRRRRRRRR."
     "1 .............."
     "3>...cc.cc.cc..."
     "1 .............."
     "1<....pp..pp...."},
    {"Orchard", 45, 5, NULL,
     "7 ..g........g.."
     "5 .ggg......ggg."
     "5 .gRg..gg..gRg."
     "5 gggRg.gg.gRggg"
     "3 gRg*ggRggg*gRg"
     "3 .ggg.g?Rg.ggg."
     "3 ..O..gggg..O.."
     "1 ..O...OO...O.."
     "1 ..O...OO...O.."},
    {"Pearl Diver", 40, 6, NULL,
     "7 .....vvvv....."
     "5 ...vvbbbbvv..."
     "5 ..vb*....*bv.."
     "7 .vb...??...bv."
     "7 .vb...33...bv."
     "3 ..vbb....bbv.."
     "1 ...VVCCCCVV..."
     "1 .....VVVV....."
     "1 .............."
     "1>...ww....ww..."},
    {"The Mason King", 65, 0, "Dodge his fists, and hit him while he glows",
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "5 yy?yyyyyyyy?yy"
     "3 ..oo*oooo*oo.."},
    /* Jade */
    {"Colonnade", 45, 7, "Only the chisel cuts steel",
     "7 ......yy......"
     "7 ....yyyyyy...."
     "5 ..oooooooooo.."
     "5 oo*ooo**ooo*oo"
     "3 .#cc#cccc#cc#."
     "3 .#c?#cccc#?c#."
     "1 .#bb#bbbb#bb#."
     "1 .#bb#bbbb#bb#."},
    {"Lock and Key", 40, 0, "Break every key, and the gates fall",
     "7 ...========..."
     "7 g..=y*YY*y=..g"
     "5 gg.=yy??yy=.gg"
     "5 gg.=oooooo=.gg"
     "3 gg.========.gg"
     "1 .............."
     "1 .ckc......ckc."
     "1 .ccc......ccc."},
    {"Funnel", 35, 8, NULL,
     "7 pppppppppppppp"
     "5 vv*vvvvvvvv*vv"
     "5 bbbbbbbbbbbbbb"
     "3 .cccc*??*cccc."
     "1 .............."
     "1 .............."
     "1 ....#....#...."
     "1 ...#......#..."
     "1 ..#........#.."
     "1 .#..........#."
     "1 #............#"},
    {"Jellyfish", 40, 9, "Seeds grow new bricks until you break them",
     "7 .....pppp....."
     "7 ...pppppppp..."
     "5 ..ppwppppwpp.."
     "5 ..pp*pppp*pp.."
     "3 ..V&VV??VV&V.."
     "3 ..c..c..c..c.."
     "3 ..c..c..c..c.."
     "1 ...c..cc..c..."
     "1 ...c..cc..c..."
     "1 ..b..b..b..b.."
     "1 ..b..b..b..b.."
     "1>....#....#...."},
    {"Hanging Garden", 45, 0, "A new capsule: bombs",
     "7 wwww*wwww*wwww"
     "5 g&g.gg&&gg.g&g"
     "5 ggg..gggg..ggg"
     "3 .g...g??g...g."
     "3 .p....gg....p."
     "1 ......pp......"
     "1 .............."
     "3<...yy.yy.yy..."},
    {"Short Fuse", 20, 10, NULL,
     "7 .....RRRR....."
     "7 ....RR**RR...."
     "5 ....R****R...."
     "5 ....RR*RRR...."
     "3 .....R*RR....."
     "3 ......*......."
     "1 .cccc.*.cccc.."
     "1 .c&cc..*cc&c.."
     "1 .bbbb...*bbb.."
     "1 .........*...."
     "1 ..........**.."},
    {"The Vault", 45, 11, NULL,
     "7 ..##########.."
     "7 ..#yyyyyyyy#.."
     "7 ..#yYYYYYYy#.."
     "7 ..#yY*YY*Yy#.."
     "5 ..#yyyyyyyy#.."
     "5 ..#oooooooo#.."
     "1 ..#........#.."
     "3 ..##======##.."
     "1 .............."
     "1 gkg?......?gkg"},
    {"The Jade Serpent", 70, 0, "Strip its scales, and strike when it lies still",
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "3 yy?y..pp..y?yy"},
    /* Ice */
    {"Thin Ice", 30, 0, "Ice breaks all together, and lets the ball through",
     "7 .bbbb?bb?bbbb."
     "5 .b~~~~bb~~~~b."
     "5 .b~ww~bb~ww~b."
     "3 .b~~~~bb~~~~b."
     "3 .vvv~vvvv~vvv."
     "1 ..pp~pppp~pp.."
     "1 ....~....~...."},
    {"Lift Off", 30, 12, NULL,
     "7 ......rr......"
     "7 .w....rr....y."
     "5 .....wwww....."
     "5 .....wCCw..w.."
     "5 ..y..wCCw....."
     "3 .....~~~~....."
     "3 .....~~~~....w"
     "3 w...R~??~R...."
     "3 ...RRwwwwRR..."
     "1 ...RR#**#RR..."
     "1 .....o**o..y.."
     "1 .....oyyo....."
     "1 ......yy......"
     "1 ......oo......"},
    {"Icicles", 40, 0, "A loose icicle cuts its way down. Dodge it, or strike it",
     "7 w!ww!wwww!ww!w"
     "5 bbbbbb!!bbbbbb"
     "5 cc.ccc??ccc.cc"
     "3 cc..cc~~cc..cc"
     "3 .v..v~..~v..v."
     "1 .v..v~..~v..v."
     "1 ....p....p...."},
    {"Chessboard", 30, 13, NULL,
     "7 W.!.W.!.W.!.W."
     "7 .v.v.v.v.v.v.v"
     "5 v.v.*.v.v.*.v."
     "5 .b.b.b.b.b.b.b"
     "3>..b.b.?.b.b..."
     "3 .c.*.c.c.*.c.c"
     "1<...c.c.?.c.c.."
     "1 .W.W.W.W.W.W.W"},
    {"Night Owl", 40, 14, "A new capsule: sparks",
     "7 ..V........V.."
     "7 ..vv......vv.."
     "5 ..v!vvvvvv!v.."
     "5 ..v~~~vv~~~v.."
     "5 ..v~*~vv~*~v.."
     "5 ..v~~~OO~~~v.."
     "3 ..vvvvOOvvvv.."
     "3 ..BbbbbbbbbB.."
     "3 ..BbcbccbcbB.."
     "1 ...BbbccbbB..."
     "1 ....bbbbbb...."
     "1 .....Y..Y....."
     "1>....##..##...."},
    {"Dominoes", 15, 15, NULL,
     "7 *************g"
     "5 gggggggggggg*g"
     "5 cccccccccccc*c"
     "3 c************c"
     "3 b*bbbbbbbbbbbb"
     "3 v*vvvvvvvvvvvv"
     "1 v************v"
     "1 VVVVVVVVVVVV*V"
     "1 ###..####..#.#"},
    {"Snowflake", 25, 0, NULL,
     "7 ...w..!!..w..."
     "7 ....w.~~.w...."
     "5 .B...w~~w...B."
     "5 ..~~~~**~~~~.."
     "5 .B...w??w...B."
     "3 ....w.CC.w...."
     "3 ...w..CC..w..."
     "1 .............."
     "3>...!.cccc.!..."
     "1<.....#..#....."},
    {"Old Tusk", 65, 0, "His face is proof until he rests. Get behind him",
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "5 ~~~b?b..b?b~~~"
     "3 .cc..~~~~..cc."},
    /* Magma */
    {"Hourglass", 45, 16, "Embers set the ball alight",
     "7 ..##......##.."
     "7 ..#yyyyyyyy#.."
     "5 ..#yy*yy*yy#.."
     "5 ...#yyyyyy#..."
     "3 ....#yyyy#...."
     "3 .....#^^#....."
     "1 cc....oo....cc"
     "1 c^....??....^c"
     "1 cc..oooooo..cc"
     "1 ...OOOOOOOO..."},
    {"Fumaroles", 35, 0, "Vents spit fire. A second burn shatters the bat",
     "7 ..@........@.."
     "5 .ooo..@@..ooo."
     "5 .o^o.oooo.o^o."
     "3 rrrrrr^^rrrrrr"
     "3 rr*rrr??rrr*rr"
     "1 VVV..VVVV..VVV"},
    {"Pinball", 30, 17, NULL,
     "7 .pppppppppppp."
     "5 .p*vvvvvvvv*p."
     "1 .............."
     "5 ..3@..33..@3.."
     "1 .............."
     "1 .............."
     "3>...#..^^..#..."
     "3 ?............?"
     "3 C.....**.....C"
     "1 .............."
     "1 ..#...YY...#.."
     "1 ...#......#..."},
    {"Storm Cloud", 30, 18, NULL,
     "7 .....www......"
     "7 ..ww.wwwwww..."
     "5 .ww@wwwwww@ww."
     "5 .BBBBBB*BBBBB."
     "3 ..BBBBB*BBBB.."
     "3 ......*y......"
     "3 ..c..*y....c.."
     "1 ....^***^....."
     "1 .c.....*y.c..."
     "1 ......*y.....c"
     "1 ...c..*....c.."
     "1 .....y........"},
    {"Conveyor", 45, 0, NULL,
     "7 YY@YY*YY*YY@YY"
     "5 oooo^oooo^oooo"
     "5 rr?rrrrrrrr?rr"
     "1 .............."
     "3>...#yy^^yy#..."
     "1 .............."
     "3<....pp##pp...."},
    {"Back Door", 55, 19, NULL,
     "7 ..r@rrrrrr@r.."
     "7 ..oo*oooo*oo.."
     "5 ..yyyyyyyyyy.."
     "5 ..gggg**gggg.."
     "3 ..cccccccccc.."
     "3 ..BBBBBBBBBB.."
     "1 ..###====###.."
     "1 .............."
     "1 vk?........?kv"},
    {"The Keep", 60, 20, NULL,
     "7 ......@@......"
     "7 V.V...W....V.V"
     "5 V@V..WWWW..V@V"
     "5 v*v..w**w..v*v"
     "3 vvv#.wwww.#vvv"
     "3 bb^bbb??bbb^bb"
     "3 bbbbb#33#bbbbb"
     "1 BBBBB#..#BBBBB"
     "1 .............."
     "1 cc#cc....cc#cc"},
    {"The Salamander", 75, 0, "Keep off the lava. Blasts beside it hurt it",
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "5 .*..*....*..*."
     "1 .............."
     "1 .............."
     "3 oo^o.r??r.o^oo"},
    /* Crystal */
    {"Prisms", 30, 0, "A prism splits the ball in three",
     "7 ..pp..ww..pp.."
     "7 .pPPp.ww.pPPp."
     "5 .vvvvv**vvvvv."
     "5 ..bb%bbbb%bb.."
     "3 ...cCCccCCc..."
     "3 ....gggggg...."
     "1 .....y%%y....."
     "1 ......oo......"},
    {"Switchback", 25, 21, "Phantoms come and go",
     "7 rrrrrrrrrrrrrr"
     "7 OOO*OOOOOO*OOO"
     "1 .............."
     "5 ....###::::yyy"
     "1 .............."
     "1 .............."
     "3 gg%gggggggg%gg"
     "3 CCC::::###...."
     "1 .............."
     "1 .............."
     "1>...bbb??bbb..."},
    {"Mirage", 25, 0, NULL,
     "7 .::::wwww::::."
     "7 .:pp:w%%w:pp:."
     "5 .:p*:wwww:*p:."
     "5 .::::.??.::::."
     "1 .............."
     "3>...cC%cc%Cc..."
     "1 .............."
     "1 ::::..##..::::"},
    {"Honeycomb", 30, 22, NULL,
     "7 .YY...YY...YY."
     "7 Y**Y.Y**Y.Y**Y"
     "5 Y%oY.Y??Y.Yo%Y"
     "5 .YY...YY...YY."
     "1 .............."
     "3 ...OO....OO..."
     "3 ..O33O..O33O.."
     "3 ..OyyO##OyyO.."
     "1 ...::....::..."},
    {"Core Sample", 30, 0, "A little of every stratum",
     "7 .oo?ooOOoo?oo."
     "7 .g&gg====gg&g."
     "5 .~~~!=YY=!~~~."
     "5 .r@^r=**=r^@r."
     "3 .v%v:====:v%v."
     "1 .............."
     "3<....k.pp.k...."},
    {"Grinning Skull", 40, 23, NULL,
     "7 ....wwwwww...."
     "7 ...wwwwwwww..."
     "5 ..WwwwwwwwwW.."
     "5 ..Ww##ww##wW.."
     "5 ..Ww*rwwr*wW.."
     "3 ..Ww@rwwr@wW.."
     "3 ...w%w..w%w..."
     "3 ....wwwwww...."
     "1 ....3.33.3...."
     "1 .............."
     "1 RR..::??::..RR"
     "1 ..RR......RR.."
     "1 RR..........RR"},
    {"Crown Jewels", 45, 24, NULL,
     "7 *.....**.....*"
     "7 Y.....YY.....Y"
     "7 YY...YyyY...YY"
     "5 YyY.YyRRyY.YyY"
     "5 YyyYyyRRyyYyyY"
     "5 Yy%yy*yy*yy%yY"
     "3 YyyyByyyyByyyY"
     "3 OO?OO::::OO?OO"
     "3 33*333**333*33"
     "1 .............."
     "1 .............."
     "1>...##....##..."},
    {"The Heart", 85, 0, "It has learned from every wall above",
     "1 .............."
     "7 pp..........pp"
     "5 v%..........%v"
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "1 .............."
     "3 cc?c.::::.c?cc"},
};
// clang-format on
