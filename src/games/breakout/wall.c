/* Builds a wall from its text, and runs the bricks that have a life of their own. */
#include "engine/base/memory.h"
#include "games/breakout/breakout.h"

enum {
    ROW_PREFIX = 2,
    ROW_CHARS = ROW_PREFIX + BREAKOUT_COLUMNS,
    SLIDE_CLEARANCE = FIXED(24), /* Room for a ball between a sliding row and the wall. */
    SLIDE_MOST_REACH = FIXED(190),
    SLIDE_TICKS = 7 * TICKS_PER_SECOND,
    SPROUT_TICKS = 100,
    MOST_SPROUTS = 20,
    PHANTOM_TICKS = 300,
    PHANTOM_AWAY_TICKS = 110,
};
static const int32_t VENT_TICKS[DIFFICULTY_COUNT] = {260, 170, 110};

Brick breakout_brick_of(char letter) {
    static const char INK_LETTERS[] = "wroygcbvp"; /* From INK_WHITE on. */
    static const struct {
        char letter;
        Brick brick;
    } SPECIALS[] = {
        {'3', {BRICK_TOUGH, 3, INK_WHITE}},    {'#', {BRICK_STEEL, 0, INK_MUTED}},
        {'*', {BRICK_BLAST, 1, INK_RED}},      {'?', {BRICK_URN, 1, INK_CYAN}},
        {'=', {BRICK_GATE, 0, INK_YELLOW}},    {'k', {BRICK_KEY, 1, INK_YELLOW}},
        {'&', {BRICK_SEED, 2, INK_GREEN}},     {'~', {BRICK_ICE, 1, INK_CYAN}},
        {'!', {BRICK_ICICLE, 1, INK_BLUE}},    {'@', {BRICK_VENT, 2, INK_RED}},
        {'^', {BRICK_EMBER, 1, INK_ORANGE}},   {'%', {BRICK_PRISM, 1, INK_WHITE}},
        {':', {BRICK_PHANTOM, 1, INK_VIOLET}},
    };
    for (int i = 0; INK_LETTERS[i]; i++) {
        if (letter == INK_LETTERS[i])
            return (Brick){BRICK_PLAIN, 1, (uint8_t)(INK_WHITE + i)};
        if (letter == INK_LETTERS[i] - 'a' + 'A')
            return (Brick){BRICK_TOUGH, 2, (uint8_t)(INK_WHITE + i)};
    }
    for (int i = 0; i < COUNT_OF(SPECIALS); i++)
        if (letter == SPECIALS[i].letter)
            return SPECIALS[i].brick;
    return (Brick){0};
}

/* A team's wider pit has a buttress on each side, and more tough bricks. */
static Brick brick_planned(const Pit *pit, const char *row, Cell cell) {
    int32_t x = cell.x - (pit->shape.columns - BREAKOUT_COLUMNS) / 2;
    bool inside = x >= 0 && x < BREAKOUT_COLUMNS;
    if (!inside && (row[1] != ' ' || pit->guarded))
        return (Brick){0};
    Brick brick = breakout_brick_of(inside ? row[ROW_PREFIX + x] : "vboy"[(row[0] - '1') / 2]);
    if (brick.kind == BRICK_PLAIN && cell.y % SEATS < pit->bat_count / 2)
        return (Brick){BRICK_TOUGH, 2, brick.ink};
    return brick;
}

static Fixed slide_reach(const Pit *pit, const BrickRow *row) {
    int32_t room = pit->shape.columns;
    for (int x = 0; x < pit->shape.columns; x++)
        if (row->bricks[x].kind != BRICK_NONE)
            room = int_min(room, int_min(x, pit->shape.columns - 1 - x));
    return int_clamp(room * pit->shape.brick.x - SLIDE_CLEARANCE, 0, SLIDE_MOST_REACH);
}

void breakout_wall_load(Pit *pit, const char *rows) {
    memset(pit->rows, 0, sizeof pit->rows);
    pit->standing = pit->ticks = pit->lost_here = pit->broken_here = 0;
    pit->sprouts = MOST_SPROUTS;
    for (int32_t y = 0; *rows; rows += ROW_CHARS, y++) {
        BrickRow *row = &pit->rows[y];
        row->value = rows[0] - '0';
        for (int x = 0; x < pit->shape.columns; x++) {
            row->bricks[x] = brick_planned(pit, rows, cell_at(x, y));
            pit->standing += brick_is_breakable(row->bricks[x]);
        }
        row->reach = ((rows[1] == '>') - (rows[1] == '<')) * slide_reach(pit, row);
    }
}

static bool ball_is_in(const Pit *pit, const BreakoutBall *ball, Cell cell) {
    return box_contains(box_inset(pit_brick_box(pit, cell), -pit->shape.radius + 2), ball->at);
}

static bool holds_a_ball(const Pit *pit, Cell cell) {
    for (int i = 0; i < pit->rally.ball_count; i++)
        if (ball_is_in(pit, &pit->rally.balls[i], cell))
            return true;
    return false;
}

static bool brick_add(Pit *pit, Cell cell, Brick brick) {
    if (!pit_has_cell(pit, cell) || pit_brick(pit, cell).kind != BRICK_NONE ||
        holds_a_ball(pit, cell))
        return false;
    brick.ticks = FLASH_GAP_TICKS;
    pit->rows[cell.y].bricks[cell.x] = brick;
    pit->standing++;

    return true;
}

void breakout_wall_mend(Breakout *game, Pit *pit, const char *rows, int32_t most) {
    int32_t cells = 0;
    for (const char *row = rows; *row; row += ROW_CHARS)
        cells += pit->shape.columns;
    /* A prime stride visits every cell, in a scattered order. */
    for (int32_t i = 0, at = random_range(&game->rng, 0, cells); i < cells && most > 0; i++) {
        at = (at + 37) % cells;
        Cell cell = cell_at(at % pit->shape.columns, at / pit->shape.columns);
        Brick brick = brick_planned(pit, &rows[(ptrdiff_t)cell.y * ROW_CHARS], cell);
        most -= brick_is_breakable(brick) && brick_add(pit, cell, brick);
    }
}

/* A sliding brick that runs into a ball knocks it ahead. */
static void row_slide(Breakout *game, Pit *pit, int32_t y, Cues *cues) {
    BrickRow *row = &pit->rows[y];
    Fixed before = row->shift, radius = pit->shape.radius;
    row->shift =
        fixed_mul(row->reach, fixed_sin((Angle)(pit->ticks % SLIDE_TICKS * 65536 / SLIDE_TICKS)));
    int32_t way = row->shift > before ? 1 : -1;
    for (int i = 0; i < pit->rally.ball_count; i++) {
        BreakoutBall *ball = &pit->rally.balls[i];
        Cell cell = cell_at(pit_column_near(pit, y, ball->at.x - way * radius), y);
        if (!brick_is_solid(pit_brick(pit, cell)) || !ball_is_in(pit, ball, cell))
            continue;
        ball->at.x = int_clamp(ball->at.x + row->shift - before + way * 2, pit->shape.left + radius,
                               pit->shape.right - radius);
        pit->scorer = ball->bat;
        breakout_ball_meet_brick(game, pit, ball, &(BreakoutHit){{0, way, 0}, OBSTACLE_BRICK, cell},
                                 cues);
    }
}

static bool brick_pick(Breakout *game, const Pit *pit, BrickKind kind, Cell *picked) {
    int32_t seen = 0;
    FOR_EACH_CELL(pit, cell)
    if (pit_brick(pit, cell).kind == kind && random_one_in(&game->rng, ++seen))
        *picked = cell;
    return seen > 0;
}

static void seed_sprout(Breakout *game, Pit *pit, Cues *cues) {
    Cell cell;
    if (pit->sprouts == 0 || !brick_pick(game, pit, BRICK_SEED, &cell))
        return;
    Direction way = (Direction)random_range(&game->rng, DIR_LEFT, DIR_RIGHT);
    for (int length = 0; length < 3; length++) {
        cell = cell_at(cell.x + direction_dx(way), cell.y + direction_dy(way));
        if (!pit_has_cell(pit, cell) || pit->rows[cell.y].reach)
            return;
        if (brick_add(pit, cell, (Brick){BRICK_PLAIN, 1, INK_GREEN})) {
            pit->rows[cell.y].value = int_max(pit->rows[cell.y].value, 1);
            pit->sprouts--;
            cues_add_at(cues, &BREAKOUT_SOUNDS.grow, pit_brick_centre(pit, cell).x, 0);
            return;
        }
    }
}

static void vents_step(Breakout *game, Pit *pit, Cues *cues) {
    BreakoutRally *rally = &pit->rally;
    if (pit->ticks % (VENT_TICKS[game->difficulty] - 15 * (pit->bat_count - 1)) == 0 &&
        brick_pick(game, pit, BRICK_VENT, &rally->vent))
        rally->vent_ticks = VENT_WARNING_TICKS;
    if (pit_brick(pit, rally->vent).kind != BRICK_VENT)
        rally->vent_ticks = 0;
    if (rally->vent_ticks == 0 || --rally->vent_ticks > 0)
        return;
    Vec at = pit_brick_centre(pit, rally->vent);
    Fixed prey = pit->bats[random_range(&game->rng, 0, pit->bat_count - 1)].paddle.at;
    Vec way = vec_with_length(vec(prey - at.x, BREAKOUT_BAT_TOP - at.y), FIXED(5));
    breakout_hazard_add(pit, (Hazard){HAZARD_ORB, at, way});
    cues_add_at(cues, &BREAKOUT_SOUNDS.spit, at.x, 0);
}

/* Those of odd and even rows are away in turn. */
static void phantoms_step(Pit *pit, bool stay) {
    FOR_EACH_CELL(pit, cell) {
        Brick *brick = &pit->rows[cell.y].bricks[cell.x];
        if (brick->kind != BRICK_PHANTOM && brick->kind != BRICK_FADED)
            continue;
        bool away =
            (pit->ticks + cell.y % 2 * PHANTOM_TICKS / 2) % PHANTOM_TICKS < PHANTOM_AWAY_TICKS;
        if (away && !stay)
            brick->kind = BRICK_FADED;
        else if (!holds_a_ball(pit, cell))
            brick->kind = BRICK_PHANTOM;
    }
}

void breakout_wall_step(Breakout *game, Pit *pit, Cues *cues) {
    bool helping = breakout_is_helping(game, pit);
    for (int y = 0; y < BREAKOUT_ROWS; y++)
        if (pit->rows[y].reach)
            row_slide(game, pit, y, cues);
    if (pit->ticks % SPROUT_TICKS == 0 && !helping)
        seed_sprout(game, pit, cues);
    if (pit->ticks % 10 == 0)
        phantoms_step(pit, helping);
    vents_step(game, pit, cues);
}
