/* Moths, jellies and eyes over a sleeping town. */
#include "engine/kit/marks.h"
#include "games/invaders/invaders.h"

enum { STROKE = FIXED_RATIO(4, 5), MOST_POINTS = 16 };

/* The right half of a figure, from the top of its axis to the bottom, in quarters of a unit. */
typedef struct Figure {
    int32_t count;
    int8_t points[MOST_POINTS / 2 + 1][2];
} Figure;

static const Figure BODIES[][2] = {
    [INVADER_MOTH] = {{7, {{0, -6}, {7, -9}, {25, -17}, {20, 1}, {9, 4}, {12, 15}, {0, 8}}},
                      {7, {{0, -10}, {7, -13}, {19, -9}, {25, 9}, {9, 3}, {7, 16}, {0, 8}}}},
    [INVADER_JELLY] = {{6, {{0, -17}, {10, -15}, {18, -8}, {22, 3}, {10, 2}, {0, 4}}},
                       {6, {{0, -19}, {9, -17}, {16, -9}, {17, 5}, {8, 3}, {0, 5}}}},
    [INVADER_EYE] = {{5, {{0, -18}, {6, -9}, {20, 0}, {6, 9}, {0, 18}}},
                     {5, {{0, -12}, {15, -15}, {12, 0}, {15, 15}, {0, 12}}}},
};
static const Figure CANNONS[2] = {
    {7, {{0, -18}, {4, -16}, {5, -3}, {14, 1}, {26, 10}, {26, 14}, {0, 14}}},
    {8, {{0, -18}, {4, -16}, {6, 3}, {16, 4}, {21, -4}, {26, 4}, {22, 14}, {0, 14}}},
};
static const Figure MYSTERY = {7,
                               {{0, -9}, {10, -14}, {20, -7}, {33, -12}, {25, 5}, {9, 7}, {0, 16}}};

Color invaders_ink(InvaderKind kind) {
    static const Color INKS[] = {INK_ORANGE, INK_VIOLET, INK_PINK};
    return INKS[kind];
}

Color invaders_cannon_ink(int32_t player) {
    return player ? INK_YELLOW : INK_CYAN;
}

static Vec quarters(Vec from, int32_t x, int32_t y) {
    return vec(from.x + x * (FIXED_ONE / 4), from.y + y * (FIXED_ONE / 4));
}

static void draw_figure(Scene *scene, const Figure *figure, Vec at, Color ink) {
    Vec points[MOST_POINTS];
    int32_t count = 2 * figure->count - 2;
    for (int i = 0; i < count; i++) {
        const int8_t *point = figure->points[i < figure->count ? i : count - i];
        points[i] = quarters(at, i < figure->count ? point[0] : -point[0], point[1]);
    }
    emblem_draw(scene, points, count, STROKE, ink);
}

static void draw_invader(Scene *scene, const Invader *invader, InvaderKind kind) {
    Vec at = invader->at;
    Color ink = invader->alive ? invaders_ink(kind) : INK_WHITE;
    int32_t sway = invader->pose ? -1 : 1;
    draw_figure(scene, &BODIES[kind][invader->pose], at, ink);
    if (kind == INVADER_MOTH) {
        scene_line(scene, quarters(at, 0, -5), quarters(at, 0, 4), FIXED_RATIO(3, 2), INK_YELLOW);
    } else if (kind == INVADER_EYE) {
        scene_disc(scene, at, FIXED_RATIO(4, 3), INK_WHITE);
    } else {
        scene_rect(scene, box_around(quarters(at, 0, -6), FIXED(4), FIXED_ONE), INK_WHITE);
        for (int x = -11; x <= 11; x += 11)
            scene_path(scene,
                       (Vec[]){quarters(at, x, 5), quarters(at, x + 3 * sway, 11),
                               quarters(at, x - sway, 17)},
                       3, STROKE, ink);
    }
}

static void draw_shield(Scene *scene, const Shield *shield, int32_t index) {
    for (int row = 0; row < SHIELD_ROWS; row++) {
        Color ink = glint_shows(shield->struck_ticks)
                        ? color_bright(INK_GREEN, FIXED_ONE / 2)
                        : color_dim(INK_GREEN, row * FIXED_RATIO(1, 13));
        int32_t run = 0;
        for (int column = 0; column <= SHIELD_COLUMNS; column++) {
            if (shield->rows[row] >> column & 1) {
                run++;
            } else if (run > 0) {
                Box cells = invaders_shield_cell(index, column - run, row);
                cells.w *= run;
                scene_rect(scene, cells, ink);
                run = 0;
            }
        }
    }
}

static void draw_bomb(Scene *scene, const Bomb *bomb, BombKind kind) {
    Vec tip = bomb->at;
    if (kind == BOMB_DART) {
        scene_polygon(
            scene,
            (Vec[]){tip, quarters(tip, -7, -28), quarters(tip, 0, -20), quarters(tip, 7, -28)}, 4,
            INK_RED);
    } else if (kind == BOMB_BOLT) {
        scene_path(
            scene,
            (Vec[]){tip, quarters(tip, 5, -13), quarters(tip, -5, -15), quarters(tip, 0, -28)}, 4,
            STROKE, INK_YELLOW);
    } else {
        for (int i = 0; i < 3; i++)
            scene_disc(scene, quarters(tip, 0, -5 - 10 * i), FIXED(6 - i) / 5, INK_WHITE);
    }
}

static void draw_cannon(Scene *scene, const Cannon *cannon, int32_t player) {
    Color ink = invaders_cannon_ink(player);
    if (cannon->alive)
        draw_figure(scene, &CANNONS[player], vec(cannon->x, CANNON_TOP_Y + CANNON_HEIGHT / 2), ink);
    for (const CannonShot *shot = cannon->shots; shot < cannon->shots + CANNON_MAX_SHOTS; shot++) {
        if (shot->flying) {
            trail_draw(&shot->trail, scene, FIXED_RATIO(5, 4), ink);
            scene_rect(scene, box(shot->at.x - FIXED_ONE / 2, shot->at.y, FIXED_ONE, FIXED(5)),
                       color_bright(ink, FIXED_RATIO(3, 4)));
        }
    }
}

static void draw_mystery(Scene *scene, Fixed x) {
    Vec at = vec(x, MYSTERY_Y);
    draw_figure(scene, &MYSTERY, at, INK_RED);
    scene_ring(scene, quarters(at, 0, -1), FIXED_RATIO(3, 2), STROKE, INK_WHITE);
}

/* The stars and the town come from a fixed seed, so they are the same in every frame. */
static void draw_scenery(Scene *scene, bool lights_out) {
    enum { STARS = 26, BASE_Y = INVADERS_HEIGHT - FIXED_ONE };
    Random rng;
    random_seed(&rng, 5);
    for (int i = 0; i < STARS; i++) {
        Fixed x = random_range(&rng, FIXED(4), INVADERS_WIDTH - FIXED(4));
        scene_rect(scene, box(x, FIXED(6 + 7 * i), FIXED_RATIO(3, 4), FIXED_RATIO(3, 4)), INK_LINE);
    }
    for (Fixed x = FIXED(3); x < INVADERS_WIDTH - FIXED(6);) {
        Fixed width = int_min(FIXED(random_range(&rng, 7, 13)), INVADERS_WIDTH - FIXED(3) - x);
        Fixed height = FIXED(random_range(&rng, 9, 25));
        scene_rect(scene, box(x, BASE_Y - height, width, height), INK_PANEL);
        scene_rect(scene, box(x, BASE_Y - height, width, FIXED_ONE / 2), INK_LINE);
        for (int i = 0; i < 2; i++) {
            Fixed down = FIXED(3 * random_range(&rng, 1, fixed_floor(height) / 3 - 1));
            scene_rect(scene,
                       box(x + width * (1 + 2 * i) / 4 - FIXED_ONE / 2, BASE_Y - height + down,
                           FIXED_ONE, FIXED_RATIO(3, 2)),
                       lights_out ? INK_BACKGROUND : color_dim(INK_YELLOW, FIXED_ONE / 2));
        }
        x += width + FIXED_ONE;
    }
    scene_frame(scene, box(0, 0, INVADERS_WIDTH, INVADERS_HEIGHT), FIXED(2), FIXED_ONE / 2,
                INK_LINE);
}

static void draw_announcement(Scene *scene, const Invaders *game) {
    const Front *front = &game->fronts[game->turn];
    Vec at = vec(INVADERS_WIDTH / 2, FIXED(34));
    char wave[16];
    text_format(wave, sizeof wave, "Wave %d", front->wave);
    if (game->phase == INVADERS_READY && game->people == 2 && !game->together)
        banner_draw(scene, at, INVADERS_WIDTH, invaders_cannon_ink(game->turn),
                    rival_name(game->people, game->turn), wave);
    else if (game->phase == INVADERS_READY)
        banner_draw(scene, at, INVADERS_WIDTH, INK_YELLOW, "READY", wave);
    else if (game->phase == INVADERS_CLEARED)
        banner_draw(scene, at, INVADERS_WIDTH, INK_GREEN, "SKY CLEAR", NULL);
    else if (front->overrun)
        banner_draw(scene, at, INVADERS_WIDTH, INK_RED, "OVERRUN", NULL);
}

void invaders_draw(const void *state, Scene *scene) {
    const Invaders *game = state;
    const Front *front = &game->fronts[game->turn];
    draw_scenery(scene, front->lives == 0);
    scene_rect(scene, box(FIXED(3), INVADERS_GROUND_Y, INVADERS_WIDTH - FIXED(6), FIXED_ONE),
               front->warned ? INK_RED : INK_BLUE);
    for (int i = 0; i < SHIELD_COUNT; i++)
        draw_shield(scene, &front->shields[i], i);
    for (int i = 0; i < FLEET_SIZE; i++)
        if (front->fleet.invaders[i].alive || front->fleet.invaders[i].flash_ticks)
            draw_invader(scene, &front->fleet.invaders[i], invaders_kind(i));
    if (game->mystery_direction)
        draw_mystery(scene, game->mystery_x);
    for (BombKind kind = 0; kind < BOMB_KINDS; kind++)
        if (game->bombs[kind].falling)
            draw_bomb(scene, &game->bombs[kind], kind);
    for (int player = 0; player < 2; player++)
        draw_cannon(scene, &game->cannons[player], player);
    draw_announcement(scene, game);
    effects_draw(&game->effects, scene);
}
