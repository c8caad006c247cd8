/* The classic mode's picture. */
#include "games/maze/draw.h"

#include "engine/kit/fireworks.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"

enum { HORIZON = FIXED(150) };

/* A ring of stones in the middle hedge, with a gate at the top. */
static void pen_draw(Scene *scene, const MazeGarden *garden) {
    Box pen =
        box_around(maze_on_field(vec(MAZE_MIDDLE_X, FIXED(MAZE_PEN_ROW))), FIXED(156), FIXED(72));
    Box gate = box_around(vec(box_centre(pen).x, pen.y - FIXED(9)), FIXED(44), FIXED(30));
    scene_push_still(scene);
    scene_round_rect(scene, box_inset(pen, -FIXED(4)), FIXED(20), RGB(0x707498));
    scene_round_rect(scene, pen, FIXED(16),
                     scene_vertical(scene, pen, RGB(0x04040c), garden->lawn));
    /* A nest of twigs, and a lamp on each side. */
    for (int32_t twig = 0; twig < 26; twig++) {
        Vec at = {pen.x + FIXED(18 + twig * 47 % 121), pen.y + FIXED(30 + twig * 13 % 33)};
        Vec half = vec_polar(DEGREES(twig * 53 % 70 + 145), FIXED(11));
        scene_line(scene, vec_sub(at, half), vec_add(at, half), FIXED(2),
                   twig % 3 ? RGB(0x403028) : RGB(0x604830));
    }
    for (int32_t side = 0; side < 2; side++)
        scene_picture(
            scene, &maze_prop_lamp,
            (Placing){vec(pen.x + FIXED(6) + side * (pen.w - FIXED(12)), pen.y + FIXED(10)),
                      FIXED(50)},
            UNTINTED);
    scene_rect(scene, gate, garden->floor);
    for (int bar = 0; bar <= 4; bar++)
        scene_round_rect(scene,
                         box_around(vec(gate.x + bar * gate.w / 4, gate.y + FIXED(13)),
                                    FIXED(bar % 4 ? 2 : 7), FIXED(bar % 4 ? 18 : 28)),
                         FIXED_ONE, RGB(0x9ca0c0));
    scene_pop(scene);
}

static void chaser_draw(Scene *scene, const Maze *game, ChaserName name) {
    const MazeBoard *board = &game->boards[game->turn];
    const Chaser *chaser = &game->run.chasers[name];
    ChaserLook look = {maze_chaser_ink(name), name, chaser->heading, game->show.ticks / 12 % 2, -1};
    if (chaser->state >= CHASER_HOMING) {
        trail_draw(&chaser->trail, scene, FIXED(6), look.ink);
        maze_wisp_draw(scene, maze_on_field(chaser->at), look.ink);
        return;
    }
    if (chaser->frightened)
        look.fright = dial_share(FIXED_RATIO(
            game->run.fright_ticks, maze_rules(board->level, game->difficulty).fright_ticks));
    maze_chaser_draw(scene, maze_map(board), chaser->at, look);
}

static void firefly_draw(Scene *scene, const Maze *game, const MazeRows *rows) {
    LaneMap map = maze_map(&game->boards[game->turn]);
    const Flier *firefly = &game->run.firefly;
    Color ink = maze_turn_ink(game);
    int32_t age = MAZE_DYING_TICKS - game->phase_ticks;
    if (game->phase == MAZE_DYING && age < MAZE_SHRINK_TICKS) {
        scene_picture(scene, &maze_firefly_up,
                      (Placing){maze_on_field(firefly->at), FIXED(56 - age),
                                .angle = (Angle)(age * age * 48), .smooth = true},
                      (Tint){.ink = ink});
    } else if (game->phase != MAZE_DYING && game->phase != MAZE_OVER) {
        maze_light_draw(scene, map, rows, firefly->at, ink, true);
        maze_firefly_draw(scene, map, firefly,
                          (FireflyLook){ink, .beat = game->show.ticks / 4 % 2,
                                        .emblem = game->people > 1 ? game->turn : -1});
    }
}

static void news_draw(Scene *scene, const Maze *game) {
    const MazeBoard *board = &game->boards[game->turn];
    Banner banner = {maze_on_field(vec(MAZE_MIDDLE_X, FIXED(MAZE_PRIZE_ROW + 1))),
                     MAZE_WIDTH * 5 / 4, maze_turn_ink(game),
                     game->people == 1 ? "READY" : seat_capitals(game->turn),
                     .detail = maze_layout(board->level)->name};
    if (game->phase == MAZE_READY) {
        banner_show(scene, banner, MAZE_READY_TICKS - game->phase_ticks);
    } else if (game->phase == MAZE_CLEARED) {
        banner.headline = "CLEAR";
        fireworks_draw(scene, box(0, 0, MAZE_WIDTH, MAZE_HEIGHT),
                       MAZE_CLEARED_TICKS - game->phase_ticks, banner.ink);
        banner_show(scene, banner, MAZE_CLEARED_TICKS - game->phase_ticks);
    }
}

void maze_classic_draw(const Maze *game, Scene *scene) {
    const MazeBoard *board = &game->boards[game->turn];
    int32_t garden = maze_layout_number(board->level);
    MazeRows rows;
    maze_rows_read(&rows, maze_map(board));
    if (scene_group_begin(scene, FACTS(0, garden))) {
        maze_scenery_draw(scene, garden, box(0, 0, MAZE_WIDTH, MAZE_HEIGHT), HORIZON);
        maze_landmark_draw(scene, garden, vec(-FIXED(140), FIXED(410)), FIXED(240));
        maze_hedges_draw(scene, maze_map(board), &rows, garden, false);
        pen_draw(scene, &MAZE_GARDENS[garden]);
        scene_group_end(scene);
    }
    scars_draw(&game->show.scars, scene);
    maze_food_draw(scene, maze_map(board), &rows, game->show.ticks);
    if (game->run.prize_ticks > 0)
        maze_gem_draw(scene, maze_on_field(vec(MAZE_MIDDLE_X, FIXED(MAZE_PRIZE_ROW))),
                      maze_rules(board->level, game->difficulty).prize, game->show.ticks);
    firefly_draw(scene, game, &rows);
    for (ChaserName name = CHASER_BURR; name <= CHASER_TRINE && game->phase != MAZE_CLEARED; name++)
        chaser_draw(scene, game, name);
    effects_draw(&game->show.effects, scene);
    news_draw(scene, game);
}
