/* Four shields of small cells, which both sides wear away. */
#include "engine/draw/group.h"
#include "engine/kit/lettering.h"
#include "games/invaders/invaders.h"

enum {
    FIRST_SHIELD_X = FIXED(29),
    SHIELD_PITCH = FIXED(48),
    BITE_LEAST_RADIUS = FIXED(2),
    BITE_MOST_RADIUS = FIXED(4),
};

void invaders_shields_start(Shield shields[SHIELD_COUNT]) {
    /* A chevron. */
    static const Shield WHOLE = {{0x070, 0x1fc, 0x7ff, 0x7ff, 0x7ff, 0x7df, 0x707, 0x401}};
    for (int i = 0; i < SHIELD_COUNT; i++)
        shields[i] = WHOLE;
}

Box invaders_shield_cell(int32_t shield, int32_t column, int32_t row) {
    return box(FIRST_SHIELD_X + shield * SHIELD_PITCH + column * SHIELD_CELL,
               SHIELD_TOP_Y + row * SHIELD_CELL, SHIELD_CELL, SHIELD_CELL);
}

static bool find_column(Fixed x, int32_t *shield, int32_t *column) {
    *shield = (x - FIRST_SHIELD_X) / SHIELD_PITCH;
    *column = (x - FIRST_SHIELD_X) % SHIELD_PITCH / SHIELD_CELL;
    return x >= FIRST_SHIELD_X && *shield < SHIELD_COUNT && *column < SHIELD_COLUMNS;
}

bool invaders_sheltered(const Shield shields[SHIELD_COUNT], Fixed x) {
    int32_t shield, column;
    if (!find_column(x, &shield, &column))
        return false;
    for (int row = 0; row < SHIELD_ROWS; row++)
        if (shields[shield].rows[row] >> column & 1)
            return true;
    return false;
}

bool invaders_shields_bite(Shield shields[SHIELD_COUNT], Vec at, Random *rng) {
    int32_t index, hit_column, hit_row = (at.y - SHIELD_TOP_Y) / SHIELD_CELL;
    if (at.y < SHIELD_TOP_Y || hit_row >= SHIELD_ROWS || !find_column(at.x, &index, &hit_column))
        return false;
    Shield *shield = &shields[index];
    if (!(shield->rows[hit_row] >> hit_column & 1))
        return false;
    for (int row = 0; row < SHIELD_ROWS; row++) {
        for (int column = 0; column < SHIELD_COLUMNS; column++) {
            Vec offset = vec((column - hit_column) * SHIELD_CELL, (row - hit_row) * SHIELD_CELL);
            if (vec_within(offset, random_range(rng, BITE_LEAST_RADIUS, BITE_MOST_RADIUS)))
                shield->rows[row] &= (uint16_t) ~(1 << column);
        }
    }
    return true;
}

void invaders_shields_erase(Shield shields[SHIELD_COUNT], Box area) {
    if (area.y + area.h <= SHIELD_TOP_Y)
        return;
    for (int i = 0; i < SHIELD_COUNT; i++)
        for (int row = 0; row < SHIELD_ROWS; row++)
            for (int column = 0; column < SHIELD_COLUMNS; column++)
                if (box_overlaps(area, invaders_shield_cell(i, column, row)))
                    shields[i].rows[row] &= (uint16_t) ~(1 << column);
}

static bool stands(const Shield *shield, int32_t column, int32_t row) {
    return row >= 0 && row < SHIELD_ROWS && shield->rows[row] >> column & 1;
}

/* Each cell is a tile, lit on top where it is bare and shaded beneath. */
static void draw_cell(Scene *scene, const Shield *shield, int32_t column, int32_t row, Box cell) {
    Color face = color_mix(SHIELD_INK, RGB(0x1c6888), row * FIXED_ONE / SHIELD_ROWS);
    scene_rect(scene, cell, (column + row) % 2 ? face : color_dim(face, FIXED_ONE / 8));
    Fixed rim = cell.h / 3;
    if (column == 0 || !stands(shield, column - 1, row))
        scene_rect(scene, box(cell.x - rim, cell.y, rim, cell.h), KIT_DARK);
    if (!stands(shield, column + 1, row))
        scene_rect(scene, box(cell.x + cell.w, cell.y, rim, cell.h), KIT_DARK);
    cell.h = rim;
    if (!stands(shield, column, row - 1))
        scene_rect(scene, cell, RGB(0xd8fff0));
    cell.y += 2 * cell.h;
    if (!stands(shield, column, row + 1))
        scene_rect(scene, cell, RGB(0x0c2848));
}

void invaders_shields_draw(const Shield shields[SHIELD_COUNT], Scene *scene, Vec scale,
                           Fixed top_y) {
    uint64_t facts = facts_add((uint32_t)top_y, shields, SHIELD_COUNT * sizeof *shields);
    if (!scene_group_begin(scene, FACTS(facts, scale)))
        return;
    scene_push_still(scene);
    for (int i = 0; i < SHIELD_COUNT; i++) {
        for (int cell = 0; cell < SHIELD_ROWS * SHIELD_COLUMNS; cell++) {
            int column = cell % SHIELD_COLUMNS, row = cell / SHIELD_COLUMNS;
            if (!stands(&shields[i], column, row))
                continue;
            Box plain = invaders_shield_cell(i, column, row);
            draw_cell(scene, &shields[i], column, row,
                      box(fixed_mul(plain.x, scale.x),
                          top_y + fixed_mul(plain.y - SHIELD_TOP_Y, scale.y),
                          fixed_mul(plain.w, scale.x), fixed_mul(plain.h, scale.y)));
        }
    }
    scene_pop(scene);
    scene_group_end(scene);
}
