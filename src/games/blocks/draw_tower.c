/* The tower round a well: its glass, its pillars and their lamps, and the cranes on top. */
#include "art/blocks.h"
#include "engine/draw/group.h"
#include "engine/kit/seats.h"
#include "games/blocks/draw.h"
#include "games/blocks/modes.h"

enum { LAMPS = 10, LAMP_PITCH = WELL_HEIGHT / LAMPS };

/* tower.svg is drawn in the well's own units. */
static const Placing TOWER_PAGE = {{WELL_WIDTH / 2, FIXED(600)}, FIXED(600)};

static bool in_danger(const Well *well) {
    return !well->topped_out && !well->banking &&
           blocks_height(&well->stack) + blocks_waiting_rows(well) > BLOCKS_DANGER_ROWS;
}

static void draw_glass(Scene *scene, const Blocks *game, const Well *well) {
    Box glass = box(0, WELL_TOP, WELL_WIDTH, WELL_HEIGHT);
    Color foot = well->banking ? RGB(0x4a2490) : blocks_place_look(game->place)->glass;
    if (!scene_high_contrast(scene))
        scene_rect(scene, glass,
                   scene_vertical(scene, glass, color_clear(RGB(0x060818), FIXED_ONE / 7),
                                  color_clear(foot, FIXED_ONE / 24)));
    Color rule = scene_high_contrast(scene) ? INK_PANEL : color_clear(INK_MUTED, FIXED_RATIO(7, 8));
    for (int x = 1; x < BLOCKS_COLUMNS; x++)
        scene_rect(scene, box(x * BLOCKS_CELL - FIXED_ONE / 2, WELL_TOP, FIXED_ONE, WELL_HEIGHT),
                   rule);
    scene_rect(scene, box(0, WELL_TOP, WELL_WIDTH, FIXED_ONE), INK_LINE);
}

typedef struct LampLook {
    Color ink;
    int32_t lit, warning;
} LampLook;

/* A pillar's lamps, from the floor up. In danger they turn to hazard stripes. */
static void lamps_sprite(Scene *scene, const void *given) {
    const LampLook *look = given;
    for (int i = 0; i < (look->warning ? 2 * LAMPS : look->lit); i++) {
        Fixed y = WELL_HEIGHT / 2 - (2 * i + 1) * (LAMP_PITCH / (look->warning ? 4 : 2));
        Box lamp = box_around(vec(0, y), FIXED(5), LAMP_PITCH - FIXED(14));
        if (look->warning) {
            scene_polygon(scene,
                          (Vec[]){{FIXED(-7), y},
                                  {FIXED(7), y - FIXED(10)},
                                  {FIXED(7), y + FIXED(2)},
                                  {FIXED(-7), y + FIXED(12)}},
                          4, INK_RED);
            continue;
        }
        scene_shadow(scene, lamp, FIXED(2), FIXED(6), color_light(look->ink));
        scene_round_rect(scene, lamp, FIXED(2), color_bright(look->ink, FIXED_ONE / 2));
    }
}

/* The lamps count the lines to the next level, where lines raise it. */
static int32_t lamps_lit(const Blocks *game, const Well *well) {
    if (well->topped_out)
        return 0;
    if (game->mode == BLOCKS_ASCENT)
        return int_min((well->lines - game->ascent.opened_at) * LAMPS / ASCENT_STAGE_LINES, LAMPS);
    bool counts = (game->mode == BLOCKS_MARATHON || game->mode == BLOCKS_SPRINT) && !game->won;
    return counts ? well->lines % BLOCKS_LINES_PER_LEVEL : LAMPS;
}

/* `foot` is the middle of its lower end. */
static void draw_meter(Scene *scene, Vec foot, Vec cell, int32_t rows) {
    Box meter = box(foot.x - cell.x / 2, foot.y - rows * cell.y, cell.x, rows * cell.y);
    if (rows == 0)
        return;
    scene_rect(scene, meter, RGB(0x30040c));
    for (int32_t y = 0; y < rows; y++) {
        Box part = box_inset(box(meter.x, meter.y + y * cell.y, cell.x, cell.y), cell.x / 10);
        Vec at = box_centre(part);
        scene_rect(scene, part, INK_RED);
        scene_polygon(scene,
                      (Vec[]){{at.x, at.y - cell.x / 4},
                              {at.x + cell.x / 4, at.y + cell.x / 5},
                              {at.x - cell.x / 4, at.y + cell.x / 5}},
                      3, INK_WHITE);
    }
}

void blocks_draw_key_meter(Scene *scene, int32_t unused) {
    (void)unused;
    draw_meter(scene, vec(KEY_SIDE / 2, KEY_SIDE), vec(KEY_SIDE / 3, KEY_SIDE / 3), 3);
}

static void draw_building(Scene *scene, const Blocks *game, const Well *well, Color ink) {
    const int32_t facts[] = {game->place, well->banking, blocks_is_crowded(game)};
    if (!scene_memo_begin(scene, FACTS(ink, facts)))
        return;
    scene_push_backdrop(scene);
    scene_picture(scene, &blocks_tower_floors, TOWER_PAGE, (Tint){.ink = ink});
    if (!blocks_is_crowded(game))
        scene_picture(scene, &blocks_tower_cranes, TOWER_PAGE, (Tint){.ink = ink});
    scene_pop(scene);

    scene_push_still(scene);
    draw_glass(scene, game, well);
    if (scene_high_contrast(scene))
        scene_path(scene,
                   (Vec[]){{FIXED(-3), WELL_TOP},
                           {FIXED(-3), BLOCKS_FLOOR_Y + FIXED(3)},
                           {WELL_WIDTH + FIXED(3), BLOCKS_FLOOR_Y + FIXED(3)},
                           {WELL_WIDTH + FIXED(3), WELL_TOP}},
                   4, FIXED(3), INK_WHITE);
    else
        scene_picture(scene, &blocks_tower_pillars, TOWER_PAGE, (Tint){.ink = ink});
    scene_pop(scene);
    scene_memo_end(scene);
}

void blocks_draw_tower(Scene *scene, const Blocks *game, int32_t seat) {
    const Well *well = &game->players[seat].well;
    Color ink = game->seats > 1 ? seat_ink(seat) : blocks_place_look(game->place)->ink;
    /* A lone tower's lamps are gold while the next hard clear would be back to back. */
    bool gold = game->seats == 1 && well->last_clear_was_hard && !well->dissolve_ticks;
    LampLook lamps = {gold ? RGB(0xffc818) : ink, lamps_lit(game, well), in_danger(well)};
    if (well->banking)
        lamps = (LampLook){INK_VIOLET, LAMPS};
    draw_building(scene, game, well, ink);
    for (int side = -1; side <= 1; side += 2)
        scene_sprite(
            scene,
            vec(WELL_WIDTH / 2 + side * (WELL_WIDTH / 2 + FIXED(11)), WELL_TOP + WELL_HEIGHT / 2),
            vec(FIXED(10), WELL_HEIGHT / 2), lamps_sprite, &lamps, sizeof lamps);
    if (!well->topped_out)
        draw_meter(scene, vec(FIXED(-11), BLOCKS_FLOOR_Y), vec(FIXED(18), BLOCKS_CELL),
                   int_min(blocks_waiting_rows(well), BLOCKS_SHOWN_ROWS));
}

/* A spire of blocks, which the finale lays row by row. */
void blocks_draw_whole_tower(Scene *scene, const Blocks *game) {
    enum { CELL = FIXED(18), ROWS = 22, TICKS_PER_ROW = 6, AXIS = FIXED(690) };
    Fixed floor = BLOCKS_HEIGHT + 2 * CELL;
    Box screen = scene_push_screen(scene);
    int32_t lowest = int_max((floor - screen.y - screen.h) / CELL - 1, -2 * ROWS);
    for (int32_t y = lowest; y < int_min(game->finale_ticks / TICKS_PER_ROW, ROWS); y++) {
        int32_t columns = int_min((ROWS - y) / 5 * 2 + 1, 9);
        for (int32_t x = 0; x < columns; x++)
            blocks_draw_tile(
                scene,
                box(AXIS + (2 * x - columns) * (CELL / 2), floor - (y + 1) * CELL, CELL, CELL),
                (uint8_t)(PIECE_I +
                          int_wrap((x + y % 2) / 2 + (y + 2 * ROWS) / 2 * 3, PIECE_KINDS)),
                (TilePaint){(TileStyle)game->style});
    }
    scene_pop(scene);
}
