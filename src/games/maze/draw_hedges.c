/* Hedges, and the light on their leaves.
 *
 * A bush stands on every corner at which four solid cells meet. Bushes are drawn in plots, each a
 * sprite, so that a frame describes some dozens of shapes and not thousands of leaves. */
#include "games/maze/draw.h"

enum {
    PLOT_CELLS = 6,    /* Each way, at most. */
    PLOT_PIXELS = 620, /* A larger sprite would not be kept, and its leaves would fill the scene. */
    BUSH_RADIUS = FIXED(14),
    BUSH_HEIGHT = FIXED(4), /* Its top is drawn this far up, and its foot as far down. */
    BUSH_REACH = FIXED(28),
    BUSH_KINDS = 7,

    LIT_LEVELS = 3,
    POOL_RADIUS = FIXED(33),
};

typedef struct PlotLook {
    uint8_t bushes[PLOT_CELLS + 1]; /* Those on its edges are drawn by its neighbours as well. */
    uint8_t garden, column, row, columns, rows;
} PlotLook;

void maze_rows_read(MazeRows *rows, LaneMap map) {
    const uint8_t *tile = map.tiles;
    for (int32_t y = 0; y < map.grid.height; y++) {
        uint64_t hedge = 0, pollen = 0, some = 0;
        for (int32_t x = map.grid.width - 1; x >= 0; x--) {
            hedge = 2 * hedge + (tile[x] < MAZE_FLOOR);
            pollen = 2 * pollen + (tile[x] == MAZE_DOT);
            some = 2 * some + (tile[x] >= MAZE_WEB);
        }
        rows->hedge[y] = hedge;
        rows->pollen[y] = pollen;
        rows->other[y] = some & ~pollen;
        tile += map.grid.width;
    }
}

/* Returns a bit for each bush on the top left corners of a row's cells, and one past the last.
 * The cells outside the map count as the same as those on its edge. */
static uint64_t bushes_of(const MazeRows *rows, Grid grid, int32_t y) {
    if (y < 0 || y > grid.height)
        return 0;
    uint64_t solid = rows->hedge[int_max(y - 1, 0)] & rows->hedge[int_min(y, grid.height - 1)];
    uint64_t last = solid >> (grid.width - 1) << grid.width;
    return (solid | last) & (solid << 1 | 1);
}

static int32_t kind_of(int32_t x, int32_t y) {
    return (x * 3 + y * 5 + x * y) % BUSH_KINDS;
}

static void leaf_draw(Scene *scene, Vec at, Angle angle, Fixed size, Color color) {
    static const Vec LEAF[] = {{-FIXED_ONE, 0},
                               {-FIXED_ONE / 3, -FIXED_ONE * 3 / 5},
                               {FIXED_ONE / 3, -FIXED_ONE / 2},
                               {FIXED_ONE * 6 / 5, 0},
                               {FIXED_ONE / 3, FIXED_ONE / 2},
                               {-FIXED_ONE / 3, FIXED_ONE * 3 / 5}};
    Vec corners[COUNT_OF(LEAF)];
    vec_place(corners, LEAF, COUNT_OF(LEAF), at, angle, size);
    scene_polygon(scene, corners, COUNT_OF(LEAF), color);
}

/* Leaves lie on a spiral, from the rim inwards, and those that face up and left are the palest.
 * With no garden it draws only a firefly's light on them. */
static void leaves_draw(Scene *scene, Vec at, int32_t kind, const MazeGarden *garden, Color lit) {
    static const uint8_t OUT[] = {14, 13, 13, 12, 12, 11, 11, 10, 9, 8, 6, 5, 3};
    for (int32_t leaf = 0; leaf < COUNT_OF(OUT); leaf++) {
        Angle angle = (Angle)(kind * DEGREES(47) + leaf * DEGREES(137));
        Vec offset = vec_polar(angle, FIXED(OUT[leaf]));
        int32_t luck = (leaf * 7 + kind * 3) % 5;
        Fixed pale = -(offset.y + offset.x / 2) / 22 + (luck - 1) * FIXED_ONE / 8;
        Color color = lit;
        if (garden)
            color = pale > 0 ? color_mix(garden->leaf, garden->light, pale)
                             : color_mix(garden->leaf, garden->shade, -pale);
        if (garden || luck > 0)
            leaf_draw(scene, vec_add(at, offset), (Angle)(angle + (luck - 2) * DEGREES(24)),
                      FIXED(9) / 2 + luck * FIXED_ONE / 4,
                      garden ? color
                             : color_light(color_mix(color, RGB(0), (4 - luck) * FIXED_ONE / 5)));
    }
}

static void blossom_draw(Scene *scene, Vec at, Color color) {
    for (int petal = 0; petal < 5; petal++)
        scene_disc(scene, vec_add(at, vec_polar(DEGREES(72 * petal), FIXED(2))), FIXED(3) / 2,
                   color_dim(color, FIXED_ONE / 5));
    scene_disc(scene, at, FIXED_ONE, RGB(0x403020));
}

static void foot_draw(Scene *scene, const MazeGarden *garden, Vec at) {
    Fixed side = 2 * BUSH_RADIUS + FIXED(2);
    if (scene_high_contrast(scene)) {
        scene_round_rect(scene, box_around(at, FIXED(28), FIXED(28)), FIXED(2),
                         color_dim(INK_GREEN, FIXED_RATIO(2, 5)));
        return;
    }
    scene_round_rect(scene, box_around(vec(at.x, at.y + BUSH_HEIGHT), side, side), FIXED(9),
                     color_dim(garden->shade, FIXED_ONE / 4));
    for (int32_t leaf = -1; leaf <= 1; leaf++)
        leaf_draw(scene, vec(at.x + leaf * FIXED(8), at.y + FIXED(16)), DEGREES(90 - 25 * leaf),
                  FIXED(4), color_mix(garden->shade, garden->leaf, FIXED_ONE / 8));
}

static void bush_draw(Scene *scene, const PlotLook *plot, int32_t x, int32_t y, Vec at) {
    const MazeGarden *garden = &MAZE_GARDENS[plot->garden];
    int32_t column = plot->column + x, row = plot->row + y;
    Color deep = color_mix(garden->leaf, garden->shade, FIXED_RATIO(2, 5));
    if (scene_high_contrast(scene))
        return;
    at.y -= BUSH_HEIGHT;
    scene_round_rect(scene, box_around(at, 2 * BUSH_RADIUS, 2 * BUSH_RADIUS), FIXED(9), deep);
    leaves_draw(scene, at, kind_of(column, row), garden, 0);
    if ((uint32_t)(column * 57 + row * 131) * 2654435761U >> 29 == 0)
        blossom_draw(scene, vec(at.x + FIXED(column % 5 - 4), at.y + FIXED(row % 5 - 5)),
                     garden->blossom);
}

static void paving_draw(Scene *scene, const MazeGarden *garden, Vec corner, int32_t kind) {
    Vec at = vec_add(corner, vec(CELL / 2, CELL / 2));
    scene_round_rect(scene, box_around(at, FIXED(22 - kind % 3), FIXED(20 + kind % 3)), FIXED(5),
                     color_mix(garden->floor, garden->horizon, (4 + kind) * FIXED_ONE / 150));
}

/* Each garden has its own litter, kept dim so that it is never taken for food. */
static void litter_draw(Scene *scene, int32_t which, Vec at, uint32_t luck) {
    enum { CLOVER, PETALS, RIPPLES, CAPS, OAK_LEAVES };
    const MazeGarden *garden = &MAZE_GARDENS[which];
    Color ink =
        color_mix(garden->floor, which == PETALS || which == CAPS ? garden->blossom : garden->light,
                  FIXED_RATIO(3, 10));
    for (uint32_t i = 0; i < 3; i++) {
        Angle angle = (Angle)(luck + i * DEGREES(110));
        Vec spot = vec_add(at, vec_polar(angle, FIXED(which == CLOVER ? 3 : 7)));
        if (which == RIPPLES) {
            scene_ring(scene, at, FIXED(3 + 4 * i), FIXED_ONE, color_clear(ink, FIXED(i) / 4));
        } else if (which == CAPS) {
            scene_line(scene, spot, vec(spot.x, spot.y + FIXED(4)), FIXED(3) / 2, ink);
            scene_ellipse(scene, spot, vec(FIXED(2 + i), FIXED(2)), 0, ink);
        } else {
            leaf_draw(scene, spot, which == CLOVER ? angle : (Angle)(3 * angle),
                      FIXED(which == OAK_LEAVES ? 5 : 3), ink);
        }
    }
}

static void floor_draw(Scene *scene, const PlotLook *plot, int32_t x, int32_t y, Vec corner) {
    uint32_t luck =
        (uint32_t)((plot->column + x) * 73 + (plot->row + y) * 151 + x * y) * 2654435761U;
    paving_draw(scene, &MAZE_GARDENS[plot->garden], corner,
                kind_of(plot->column + x, plot->row + y));
    if (luck >> 29 <= 1)
        litter_draw(scene, plot->garden, vec_add(corner, vec(CELL / 2, CELL / 2)), luck >> 8);
}

static Vec plot_corner(const PlotLook *plot, int32_t x, int32_t y) {
    return vec(x * CELL - plot->columns * CELL / 2, y * CELL - plot->rows * CELL / 2);
}

/* A plot is drawn a band at a time, which only a few of its bushes reach. */
static bool reaches(Box visible, Vec corner) {
    return box_overlaps(visible, box_around(corner, 2 * BUSH_REACH, 2 * BUSH_REACH));
}

static void plot_sprite(Scene *scene, const void *look) {
    const PlotLook *plot = look;
    const MazeGarden *garden = &MAZE_GARDENS[plot->garden];
    Box visible = scene_visible(scene);
    for (int32_t y = 0; y < plot->rows && !scene_high_contrast(scene); y++)
        for (int32_t x = 0; x < plot->columns; x++)
            if (((plot->bushes[y] & plot->bushes[y + 1]) >> x & 3) != 3 &&
                reaches(visible, vec_add(plot_corner(plot, x, y), vec(CELL / 2, CELL / 2))))
                floor_draw(scene, plot, x, y, plot_corner(plot, x, y));
    for (int32_t y = 0; y <= plot->rows; y++)
        for (int32_t x = 0; x <= plot->columns; x++)
            if (plot->bushes[y] >> x & 1 && reaches(visible, plot_corner(plot, x, y)) &&
                (scene_high_contrast(scene) || y == plot->rows || !(plot->bushes[y + 1] >> x & 1)))
                foot_draw(scene, garden, plot_corner(plot, x, y));
    for (int32_t y = 0; y <= plot->rows; y++)
        for (int32_t x = 0; x <= plot->columns; x++)
            if (plot->bushes[y] >> x & 1 && reaches(visible, plot_corner(plot, x, y)))
                bush_draw(scene, plot, x, y, plot_corner(plot, x, y));
}

void maze_hedges_draw(Scene *scene, LaneMap map, const MazeRows *rows, int32_t garden,
                      bool regrow) {
    int32_t cells = int_clamp(int_scale(scene_pixel(scene), PLOT_PIXELS, CELL) - 2, 1,
                              regrow ? PLOT_CELLS / 2 : PLOT_CELLS);
    uint64_t bushes[LANES_MAX_ROWS + PLOT_CELLS];
    for (int32_t y = 0; y < COUNT_OF(bushes); y++)
        bushes[y] = bushes_of(rows, map.grid, y);
    scene_push_still(scene);
    scene_push_screen(scene);
    if (!scene_high_contrast(scene))
        scene_rect(scene, box(0, map.top, map.grid.width * CELL, map.grid.height * CELL),
                   MAZE_GARDENS[garden].floor);
    for (int32_t y = 0; y < map.grid.height; y += cells) {
        for (int32_t x = 0; x < map.grid.width; x += cells) {
            PlotLook plot = {{0},
                             (uint8_t)garden,
                             (uint8_t)x,
                             (uint8_t)y,
                             (uint8_t)int_min(cells, map.grid.width - x),
                             (uint8_t)int_min(cells, map.grid.height - y)};
            for (int32_t row = 0; row <= cells; row++)
                plot.bushes[row] = (uint8_t)(bushes[y + row] >> x & ((2U << cells) - 1));
            Vec middle = plot_corner(&plot, plot.columns, plot.rows);
            /* Its neighbours draw what overhangs it, so only the map's edge needs that. */
            Vec overhang = {!regrow || x == 0 || x + cells >= map.grid.width ? CELL : 0,
                            !regrow || y == 0 || y + cells >= map.grid.height ? CELL : 0};
            scene_passing_sprite(scene, vec_add(vec(x * CELL, map.top + y * CELL), middle),
                                 vec_add(middle, overhang), plot_sprite, &plot, sizeof plot);
        }
    }
    scene_pop(scene);
    scene_pop(scene);
}

typedef struct LitLook {
    int32_t kind, level;
} LitLook;

static void lit_sprite(Scene *scene, const void *look) {
    static const Color LEVELS[LIT_LEVELS] = {RGB(0x201c08), RGB(0x483c10), RGB(0x706020)};
    const LitLook *lit = look;
    leaves_draw(scene, vec(0, 0), lit->kind, NULL, LEVELS[lit->level]);
}

static void pool_sprite(Scene *scene, const void *look) {
    Color ink = *(const Color *)look;
    Color fall = scene_radial(scene, vec(0, 0), POOL_RADIUS,
                              STOPS({0, color_clear(ink, FIXED_RATIO(11, 20))},
                                    {FIXED_ONE / 2, color_clear(ink, FIXED_RATIO(4, 5))},
                                    {FIXED_ONE, color_clear(ink, FIXED_ONE)}));
    scene_disc(scene, vec(0, 0), POOL_RADIUS, color_light(fall));
}

void maze_light_draw(Scene *scene, LaneMap map, const MazeRows *rows, Vec at, Color ink,
                     bool wide) {
    if (scene_high_contrast(scene) || scene_reduced_effects(scene))
        return;
    /* The light is taken from the cell's centre, so that the leaves change only once a cell. */
    Cell cell = maze_cell(at);
    int32_t reach = wide ? 3 : 2;
    scene_push_screen(scene); /* The outer hedge overhangs the field. */
    for (int32_t y = cell.y - reach + 1; y <= cell.y + reach; y++) {
        uint64_t bushes = bushes_of(rows, map.grid, y);
        for (int32_t x = int_max(cell.x - reach + 1, 0); x <= cell.x + reach; x++) {
            int32_t dx = 2 * (x - cell.x) - 1, dy = 2 * (y - cell.y) - 1, far = dx * dx + dy * dy;
            LitLook look = {kind_of(x, y), far <= 10 ? 2 : far <= 18 ? 1 : 0};
            if (bushes >> x & 1 && far <= (wide ? 26 : 10))
                scene_sprite(scene, vec(x * CELL, map.top + y * CELL - BUSH_HEIGHT),
                             vec(FIXED(20), FIXED(20)), lit_sprite, &look, sizeof look);
        }
    }
    if (wide)
        scene_sprite(scene, lanes_on_field(map, at), vec(POOL_RADIUS, POOL_RADIUS), pool_sprite,
                     &ink, sizeof ink);
    scene_pop(scene);
}
