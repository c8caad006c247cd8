/* The thirty puzzles, in five worlds of six. A test plays each one's solution with a pad. */
#include "games/blocks/puzzles.h"

#include "engine/base/memory.h"

// clang-format off
const Puzzle BLOCKS_PUZZLES[PUZZLES] = {
    /* Groundwork: straight drops. */
    {"Plumb line", GOAL_EMPTY, "I",
     "#######1##"
     "#######1##"
     "#######1##"
     "#######1##"},
    {"Two hands", GOAL_EMPTY, "TO",
     "111##22###"
     "#1###22###"},
    {"Lost ring", GOAL_GEMS, "JI",
     "*2222##11#"
     "#*#####1##"
     "#######1#*"
     "######.###"},
    {"Paving", GOAL_EMPTY, "LOJ",
     "#33#1122##"
     "#3###122##"
     "#3###1####"},
    {"Storm drain", GOAL_GEMS, "LOI",
     "*###333322"
     "######1122"
     "#*#####1##"
     "#######1#*"
     "##.#######"},
    {"Topping out", GOAL_EMPTY, "IOJL",
     "#111122344"
     "#####22333"
     "#########4"
     "#########4"},

    /* Overhangs: lower a piece, and slide it in. */
    {"Under the eaves", GOAL_GEMS, "LI",
     "...2......"
     "###21#####"
     "#*#21#####"
     "###211##*#"},
    {"Letterbox", GOAL_EMPTY, "TJ",
     "####221###"
     "####2111##"
     "####2#####"},
    {"Magpie", GOAL_GEMS, "TIL",
     "331*##2222"
     "#311*#####"
     "#31######*"
     "#####.####"},
    {"Chimney", GOAL_EMPTY, "ZIJ",
     "###233####"
     "###211####"
     "###2311###"
     "###23#####"},
    {"Attic", GOAL_GEMS, "TLIJ",
     "*222#3333#"
     "#2####144#"
     "#*###114##"
     "######14#*"
     "####.#####"},
    {"Skylight", GOAL_EMPTY, "OSTL",
     "#####22344"
     "####223334"
     "########11"
     "########11"
     "#########4"},

    /* Runs: a line with every piece. */
    {"One, two", GOAL_RUN, "ZI",
     "#####22221"
     "########11"
     "########1#"},
    {"Drizzle", GOAL_RUN, "JLI",
     "#2223333##"
     "#2111#####"
     "####1#####"},
    {"Three wells", GOAL_RUN, "IZT",
     "#1#####333"
     "#1######32"
     "#1######22"
     "#1########"
     "########2#"},
    {"Tailwind", GOAL_RUN, "LIOJ",
     "4442##33##"
     "###2##33##"
     "###2##11##"
     "##42###1##"
     "#######1##"},
    {"Downpour", GOAL_RUN, "JLSOI",
     "4435555###"
     "4433######"
     "2213######"
     "#21#######"
     "#11#######"
     "#2########"},
    {"Jet stream", GOAL_RUN, "TSILJO",
     "6655443###"
     "6652243###"
     "#122######"
     "#11##43###"
     "#1########"
     "######3###"
     "##5#######"},

    /* Spins: lower a piece, and turn it in. */
    {"Keyhole", GOAL_SPIN_DOUBLE, "T",
     "####......"
     "###111####"
     "####1#####"},
    {"Raise the roof", GOAL_SPIN_DOUBLE, "JT",
     ".1........"
     "#111......"
     "###222####"
     "####2#####"},
    {"Corkscrew", GOAL_EMPTY, "SJ",
     "#22###11##"
     "#2###11###"
     "#2########"},
    {"Latch", GOAL_SPIN_DOUBLE, "ZOT",
     "......11.#"
     "22##33311#"
     "22###3####"},
    {"Deadbolt", GOAL_SPIN_TRIPLE, "T",
     "##........"
     "#........."
     "#1########"
     "#11#######"
     "#1########"},
    {"Locksmith", GOAL_SPIN_DOUBLE, "LIST",
     ".........2"
     "#.33.....2"
     "#334441112"
     "####4#1##2"},

    /* Mastery: all of those. */
    {"Airlock", GOAL_EMPTY, "LIJZ",
     "####222233"
     "####441#3#"
     "####111#3#"
     "#####44###"},
    {"Docking", GOAL_SPIN_TRIPLE, "JIT",
     "#11.....##"
     "#1.......#"
     "#132222###"
     "##33######"
     "##3#######"},
    {"Free fall", GOAL_EMPTY, "TSIZL",
     "#111#44553"
     "##1###4453"
     "#######223"
     "######2253"},
    {"Salvage", GOAL_GEMS, "ISTJL",
     "*#22444#55"
     "#223334###"
     "##1#3####5"
     "##1#######"
     "#*1#######"
     "##1#####*5"
     "#######.##"},
    {"Transfer orbit", GOAL_EMPTY, "IZIOSL",
     "66655#3333"
     "6255###1##"
     "2244###1##"
     "2#44###1##"
     "#######1##"},
    {"Keystone", GOAL_EMPTY, "TZTOJIL",
     "#33355544#"
     "##3#22544#"
     "##6##221##"
     "##6#77111#"
     "##6##7####"
     "##6##7####"},
};
// clang-format on

const char *blocks_goal_text(PuzzleGoal goal) {
    static const char *const TEXTS[] = {[GOAL_EMPTY] = "Empty the well",
                                        [GOAL_GEMS] = "Clear every gem",
                                        [GOAL_RUN] = "A line with every piece",
                                        [GOAL_SPIN_DOUBLE] = "T-spin two lines",
                                        [GOAL_SPIN_TRIPLE] = "T-spin three lines"};
    return TEXTS[goal];
}

PieceKind blocks_puzzle_piece(const Puzzle *puzzle, int32_t index) {
    static const char LETTERS[] = " IOTSZJL";
    for (int kind = PIECE_I; kind <= PIECE_L && index < (int32_t)strlen(puzzle->pieces); kind++)
        if (puzzle->pieces[index] == LETTERS[kind])
            return (PieceKind)kind;
    return PIECE_NONE;
}

void blocks_puzzle_fill(const Puzzle *puzzle, Well *well) {
    int32_t rows = (int32_t)strlen(puzzle->picture) / BLOCKS_COLUMNS;
    well->stack = (Stack){0};
    memset(well->tiles, 0, sizeof well->tiles);
    for (int32_t i = 0; i < rows * BLOCKS_COLUMNS; i++) {
        int32_t x = i % BLOCKS_COLUMNS, y = rows - 1 - i / BLOCKS_COLUMNS;
        char mark = puzzle->picture[i];
        if (mark == '#' || mark == '*') {
            well->stack.rows[y] |= (uint16_t)(1 << x);
            well->tiles[y][x] = mark == '*' ? PIECE_GEM : PIECE_RUBBLE;
        }
    }
}

static void write_name(Text *text, int32_t level) {
    text_add(text, "%s", BLOCKS_PUZZLES[level].name);
}

static void write_about(Text *text, int32_t level) {
    int count = (int)strlen(BLOCKS_PUZZLES[level].pieces);
    text_add(text, "%s. %d piece%s.", blocks_goal_text(BLOCKS_PUZZLES[level].goal), count,
             count == 1 ? "" : "s");
}

const MapPlan BLOCKS_PUZZLE_MAP = {.field = {BLOCKS_WIDTH, BLOCKS_HEIGHT},
                                   .worlds = {{"GROUNDWORK", PUZZLES_IN_A_WORLD, INK_CYAN},
                                              {"OVERHANGS", PUZZLES_IN_A_WORLD, INK_YELLOW},
                                              {"RUNS", PUZZLES_IN_A_WORLD, INK_PINK},
                                              {"SPINS", PUZZLES_IN_A_WORLD, INK_GREEN},
                                              {"MASTERY", PUZZLES_IN_A_WORLD, INK_VIOLET}},
                                   .name = write_name,
                                   .about = write_about};

BlocksPlace blocks_puzzle_place(int32_t index) {
    static const BlocksPlace PLACES[] = {PLACE_STREET, PLACE_ROOFTOPS, PLACE_CLOUDS, PLACE_AURORA,
                                         PLACE_ORBIT};
    return PLACES[index / PUZZLES_IN_A_WORLD];
}
