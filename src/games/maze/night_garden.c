/* The wide maze: two avenues round a landmark, and a half on each side that keeps changing. */
#include "engine/base/memory.h"
#include "games/maze/night.h"

enum { AVENUE = NIGHT_MIDDLE - NIGHT_PITCH, LAST_ROW = NIGHT_ROWS - 2 };

static int32_t column_on(int32_t side, int32_t x) {
    return side ? NIGHT_COLUMNS - 1 - x : x;
}

static void put(Night *night, int32_t side, int32_t x, int32_t y, MazeTile tile) {
    night->tiles[y * NIGHT_COLUMNS + column_on(side, x)] = (uint8_t)tile;
}

Vec night_gem_place(int32_t side) {
    return vec(FIXED(column_on(!side, AVENUE)), FIXED(NIGHT_ROWS - 1) / 2);
}

static Fixed nearest_lane(Fixed at, int32_t last) {
    return FIXED(int_clamp(int_max(fixed_round(at), 0) / NIGHT_PITCH * NIGHT_PITCH + 1, 1, last));
}

static bool has_tunnel(int32_t y) {
    return y == NIGHT_DEN_ROW || y == NIGHT_START_ROW;
}

/* Elsewhere, the middle hedge stands between them. */
static bool joins_avenues(int32_t y) {
    return has_tunnel(y) || y == 1 || y == LAST_ROW;
}

Vec night_crossing(Vec at) {
    Vec lane = vec(nearest_lane(at.x, NIGHT_COLUMNS - 2), nearest_lane(at.y, LAST_ROW));
    if (lane.x == FIXED(NIGHT_MIDDLE) && !joins_avenues(fixed_round(lane.y)))
        lane.x = FIXED(column_on(at.x > lane.x, AVENUE));
    return lane;
}

/* In a half's text, a crossing is one cell and what lies between two crossings is two. */
static int32_t letter_index(int32_t cell) {
    return (cell - 1) / NIGHT_PITCH * 2 + ((cell - 1) % NIGHT_PITCH > 0);
}

static MazeTile tile_of(char letter, uint32_t with, bool first_cell) {
    switch (letter) {
    case 'w':
        return !(with & WITH_WEBS) ? MAZE_DOT : first_cell ? MAZE_WEB : MAZE_FLOOR;
    case 'o':
    case 'O':
        return first_cell && (letter == 'o' || with & WITH_MORE_FLOWERS) ? MAZE_POWER_DOT
                                                                         : MAZE_FLOOR;
    case '.':
        return MAZE_DOT;
    case ',':
        return with & WITH_SECOND_TRAIL ? MAZE_DOT : MAZE_FLOOR;
    case ' ':
        return MAZE_FLOOR;
    default:
        return MAZE_WALL;
    }
}

static SleeperKind sleeper_of(char letter, uint32_t with) {
    if (letter == 'L' && with & WITH_LANTERNS)
        return SLEEPER_LANTERN;
    if (letter == 'Z')
        return with & WITH_MORE_SLEEPERS ? SLEEPER_MOTH : SLEEPER_NONE;
    return (letter == 'z' || letter == 'L') && with & WITH_SLEEPERS ? SLEEPER_MOTH : SLEEPER_NONE;
}

static void leave_hedge(const Night *night, Flier *flier) {
    if (night->tiles[grid_index(NIGHT_GRID, maze_cell(flier->at))] < MAZE_FLOOR)
        flier->at = night_crossing(flier->at);
}

void night_lay_half(Night *night, int32_t side) {
    int32_t number = night->first_half + night->halves_laid++, sleepers = 0;
    /* On their second time round, the halves are upside down. */
    bool flipped = number / NIGHT_HALF_COUNT % 2;
    uint32_t with = night_stage(night)->with;
    if (night->seats > 2 && !night->chase)
        with |= WITH_SECOND_TRAIL;
    Half *half = &night->halves[side];
    *half = (Half){0};
    for (int32_t y = 1; y <= LAST_ROW; y++) {
        int32_t row = flipped ? NIGHT_ROWS - 1 - y : y;
        for (int32_t x = 1; x < AVENUE; x++) {
            char letter = NIGHT_HALVES[number % NIGHT_HALF_COUNT][letter_index(y)][letter_index(x)];
            bool first_cell = x % NIGHT_PITCH != 0 && y % NIGHT_PITCH != 0;
            MazeTile tile = tile_of(letter, with, first_cell);
            SleeperKind kind = sleeper_of(letter, with);
            put(night, side, x, row, tile);
            half->pollen += tile == MAZE_DOT;
            if (kind && first_cell && sleepers < HALF_MAX_SLEEPERS)
                half->sleepers[sleepers++] =
                    (Sleeper){vec(FIXED(column_on(side, x)) + (side ? -1 : 1) * FIXED_ONE / 2,
                                  FIXED(row) + (flipped ? -1 : 1) * FIXED_ONE / 2),
                              kind};
        }
    }
    for (int32_t seat = 0; seat < SEATS; seat++)
        if (night->flies[seat].present)
            leave_hedge(night, &night->flies[seat].body);
    for (NightChaser *chaser = night->chasers; chaser < night->chasers + MAZE_CHASERS; chaser++)
        if (night_chaser_is_out(chaser))
            leave_hedge(night, &chaser->body);
}

void night_regrow_half(Night *night, int32_t side) {
    memcpy(night->regrowths[side].old_tiles, night->tiles, sizeof night->tiles);
    night->regrowths[side].ticks_left = REGROWTH_TICKS;
    night_lay_half(night, side);
}

int32_t night_regrowth_age(const Night *night, int32_t x) {
    int32_t side = x > NIGHT_MIDDLE, left = night->regrowths[side].ticks_left;
    int32_t from_avenue = AVENUE - 1 - column_on(side, x);
    if (left == 0 || from_avenue < 0)
        return REGROWTH_TICKS;
    return REGROWTH_TICKS - left - from_avenue / NIGHT_PITCH * REGROWTH_STEP_TICKS;
}

void night_regrowth_step(Night *night) {
    for (int32_t side = 0; side < 2; side++) {
        for (int32_t x = 2; x < AVENUE; x += NIGHT_PITCH)
            if (night_regrowth_age(night, column_on(side, x)) == 0)
                show_regrowth(&night->show, night_on_field(vec(FIXED(column_on(side, x)), 0)),
                              NIGHT_HEIGHT - NIGHT_TOP, side ? DIR_RIGHT : DIR_LEFT);
        night->regrowths[side].ticks_left -= night->regrowths[side].ticks_left > 0;
    }
}

void night_garden_start(Night *night) {
    memset(night->regrowths, 0, sizeof night->regrowths);
    memset(night->tiles, MAZE_WALL, sizeof night->tiles);
    for (int32_t side = 0; side < 2; side++) {
        for (int32_t y = 1; y <= LAST_ROW; y++) {
            put(night, side, AVENUE, y, MAZE_FLOOR);
            for (int32_t x = AVENUE; x <= NIGHT_MIDDLE && joins_avenues(y); x++)
                put(night, side, x, y, MAZE_FLOOR);
            if (has_tunnel(y))
                put(night, side, 0, y, MAZE_TUNNEL);
        }
        night_lay_half(night, side);
    }
}
