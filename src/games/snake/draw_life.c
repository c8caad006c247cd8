/* Food and animals. */
#include "engine/kit/boss_draw.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "games/snake/draw.h"

enum {
    ANIMAL_PAGE = FIXED(56),
    MAGPIE_PAGE = FIXED(76),
    HUNTER_PAGE = FIXED(150),
    FLAP_TICKS = 11
};

/* Returns a small rise and fall, in whole steps so that most frames are free. */
static Vec bobbing(const Snake *game, const Scene *scene, Vec at, int32_t phase) {
    static const int8_t RISES[] = {0, 1, 2, 2, 1, 0};
    if (!scene_reduced_effects(scene))
        at.y -= FIXED(RISES[(game->show.ticks / 10 + (uint32_t)phase) % COUNT_OF(RISES)]);
    return at;
}

static void fruit_draw(const Snake *game, Scene *scene, Cell cell) {
    const Picture *fruit = snake_look(game)->fruit;
    if (fruit == &snake_food_moth && !scene_reduced_effects(scene) &&
        (game->show.ticks / FLAP_TICKS + (uint32_t)cell.x) % 2)
        fruit = &snake_food_moth_shut;
    scene_picture(scene, fruit,
                  (Placing){bobbing(game, scene, snake_centre_of(game, cell), cell.x), FIXED(44)},
                  UNTINTED);
}

static void item_draw(const Snake *game, Scene *scene, Cell cell, Item item) {
    Vec at = snake_centre_of(game, cell);
    if (item == ITEM_FRUIT) {
        fruit_draw(game, scene, cell);
    } else if (item == ITEM_BERRY || item == ITEM_MORSEL) {
        scene_picture(scene, item == ITEM_BERRY ? &snake_food_berry : &snake_food_morsel,
                      (Placing){at, FIXED(48)}, UNTINTED);
    } else {
        Color ink = item == ITEM_GOLD_KEY ? INK_YELLOW : INK_WHITE;
        scene_ring(scene, at, FIXED(23), FIXED(2), ink);
        snake_tile_draw(scene, &snake_food_key, bobbing(game, scene, at, 0), ink);
    }
}

static void timer_draw(Scene *scene, Vec at, Fixed radius, int32_t left, int32_t whole, Color ink) {
    dial_draw(scene, at, radius, FIXED(left) / whole, FIXED(3), ink);
}

void snake_food_draw(const Snake *game, Scene *scene) {
    if (snake_in_garden(game)) {
        for (int y = 0; y < GARDEN_ROWS; y++)
            for (int x = 0; x < GARDEN_COLUMNS; x++)
                if (game->garden.items[y][x])
                    item_draw(game, scene, cell_at(x, y), game->garden.items[y][x]);
    } else if (!game->won) {
        fruit_draw(game, scene, game->food);
    }
    if (game->bonus_ticks > 0) {
        Vec at = snake_centre_of(game, game->bonus);
        snake_tile_draw(scene, &snake_food_star, at, 0);
        timer_draw(scene, at, FIXED(21), game->bonus_ticks, SNAKE_BONUS_TICKS, INK_YELLOW);
    }
}

static void mole_draw(const Snake *game, const Mole *mole, Scene *scene) {
    Vec at = snake_centre_of(game, mole->cell);
    int32_t up = mole->ticks - MOLE_DIG_TICKS;
    if (up < 0) {
        scene_ring(scene, at, FIXED(19), FIXED(2), INK_RED);
        at.x += FIXED(mole->ticks / 4 % 3 - 1);
        scene_picture(scene, &snake_animal_mound, (Placing){at, FIXED(26 + mole->ticks / 15 * 7)},
                      UNTINTED);
        return;
    }
    Fixed height = ANIMAL_PAGE * (4 + int_min(int_min(up, MOLE_UP_TICKS - up) / 2, 4)) / 8;
    at.y += (ANIMAL_PAGE - height) / 4;
    scene_picture(scene, &snake_animal_mole, (Placing){at, ANIMAL_PAGE, height}, UNTINTED);
}

static void hedgehog_draw(const Snake *game, const Hedgehog *hedgehog, Scene *scene) {
    Fixed behind = SNAKE_CELL * hedgehog->ticks_left / HEDGEHOG_STEP_TICKS;
    Vec at = vec_sub(snake_centre_of(game, hedgehog->cell), direction_vec(hedgehog->way, behind));
    bool mirrored = hedgehog->way == DIR_LEFT || hedgehog->way == DIR_UP;
    at.y -= FIXED(hedgehog->ticks_left / 5 % 2);
    scene_picture(scene, &snake_animal_hedgehog, (Placing){at, mirrored ? -FIXED(50) : FIXED(50)},
                  UNTINTED);
}

static void jet_draw(const Snake *game, const Jet *jet, Scene *scene) {
    Vec at = snake_centre_of(game, jet->cell);
    int32_t wait = snake_jet_wait(game, jet);
    if (jet->playing)
        snake_tile_draw(scene, &snake_tile_jet, at, 0);
    else if (wait < JET_WARNING_TICKS)
        scene_ring(scene, at, FIXED(13 - wait / 17 * 2), FIXED(3), INK_CYAN);
}

static void exit_draw(const Snake *game, Scene *scene) {
    Vec at = snake_centre_of(game, game->garden.exit);
    scene_glow(scene, at, FIXED(56), RGB(0xc89830));
    scene_picture(scene, &snake_tile_burrow, (Placing){at, FIXED(48)}, UNTINTED);
    if (game->phase == SNAKE_MOVING)
        lettering_draw(scene, bobbing(game, scene, vec(at.x, at.y - FIXED(30)), 0),
                       (TextStyle){FIXED(13), INK_YELLOW, ALIGN_CENTRE, .heavy = true}, "EXIT");
}

void snake_ground_life_draw(const Snake *game, Scene *scene) {
    const Garden *garden = &game->garden;
    if (snake_exit_is_open(game))
        exit_draw(game, scene);
    for (int i = 0; i < garden->jet_count; i++)
        jet_draw(game, &garden->jets[i], scene);
    for (int i = 0; i < GARDEN_MAX_MOLES; i++)
        if (garden->moles[i].ticks > 0)
            mole_draw(game, &garden->moles[i], scene);
    for (int i = 0; i < garden->hedgehog_count; i++)
        hedgehog_draw(game, &garden->hedgehogs[i], scene);
}

/* Twins have one colour and, for those who cannot tell colours apart, one letter. */
static void portals_draw(const Snake *game, Scene *scene) {
    static const Color INKS[GARDEN_MAX_PORTALS] = {INK_CYAN, INK_ORANGE, INK_VIOLET};
    for (int i = 0; i < 2 * GARDEN_MAX_PORTALS; i++) {
        Cell cell = game->garden.portals[i / 2][i % 2];
        if (snake_tile_at(game, cell) != TILE_PORTAL + i / 2)
            continue;
        Vec at = snake_centre_of(game, cell);
        uint32_t turn = scene_reduced_effects(scene) ? 0 : game->show.ticks / 6 % 12;
        scene_picture(
            scene, &snake_tile_whirl,
            (Placing){at, TILE_PAGE, .angle = (Angle)(turn * DEGREES(30)), .turn_steps = 12},
            (Tint){.ink = INKS[i / 2]});
        lettering_draw(scene, vec_add(at, vec(FIXED(17), -FIXED(17))),
                       (TextStyle){FIXED(10), INKS[i / 2], ALIGN_CENTRE, .heavy = true},
                       (const char[]){(char)('A' + i / 2), 0});
    }
}

static void flyer_draw(const Snake *game, Scene *scene, const Picture *bird, Placing placing) {
    placing.height = game->show.ticks / FLAP_TICKS % 2 ? placing.width * 3 / 4 : placing.width;
    placing.turn_steps = 16;
    scene_picture(scene, bird, placing, UNTINTED);
}

/* It dives from the far side of the board, and flies on with its prize. */
static void thief_draw(const Snake *game, const Thief *thief, Scene *scene) {
    Vec prize = snake_centre_of(game, thief->cell);
    Angle heading = thief->cell.y < GARDEN_ROWS / 2 ? DEGREES(315) : DEGREES(45);
    int32_t past = thief->ticks - THIEF_DIVE_TICKS;
    Vec at = vec_add(prize, vec_polar(heading, past * (past < 0 ? FIXED(4) : FIXED(14))));
    if (past < 0 && game->garden.items[thief->cell.y][thief->cell.x] == ITEM_FRUIT)
        timer_draw(scene, prize, FIXED(22), -past, THIEF_DIVE_TICKS, INK_WHITE);
    if (thief->laden)
        snake_tile_draw(scene, snake_look(game)->fruit, vec_add(at, vec_polar(heading, FIXED(24))),
                        0);
    flyer_draw(game, scene, &snake_bird_magpie, (Placing){at, MAGPIE_PAGE, .angle = heading});
}

static void mark_draw(Scene *scene, Box area) {
    scene_rect(scene, box_inset(area, FIXED(2)), color_clear(INK_RED, FIXED_RATIO(4, 5)));
    scene_frame(scene, area, FIXED(8), FIXED(3), INK_RED);
}

/* The marks change in a few steps, since a lane is long. */
static void threat_draw(const Hunter *hunter, Scene *scene, Box area, Fixed progress) {
    Vec middle = box_centre(area);
    mark_draw(scene, area);
    if (hunter->way == DIR_COUNT) {
        warning_circle_draw(scene, middle, area.w / 2, progress);
        return;
    }
    int32_t count = int_max(area.w, area.h) / (2 * SNAKE_CELL);
    for (int i = 0; i < count && FIXED(i) <= 2 * progress * count; i++)
        scene_picture(
            scene, &snake_tile_arrow,
            (Placing){vec_add(middle, direction_vec(hunter->way, (2 * i + 1 - count) * SNAKE_CELL)),
                      FIXED(130), .angle = direction_angle(hunter->way), .turn_steps = 4},
            (Tint){.ink = INK_RED, .faded = FIXED_ONE / 4});
}

static void hunter_draw(const Snake *game, const Hunter *hunter, Scene *scene) {
    static const Picture *const POSES[][2] = {
        [HUNTER_CROW] = {&snake_bird_crow, &snake_bird_crow_dazed},
        [HUNTER_HERON] = {&snake_bird_heron, &snake_bird_heron_dazed},
        [HUNTER_OWL] = {&snake_bird_owl, &snake_bird_owl_dazed}};
    const Picture *const *poses = POSES[snake_plan(game)->hunter];
    Box area = snake_block_box(game, hunter->area);
    Placing placing = {box_centre(area), HUNTER_PAGE, .angle = DEGREES(90)};
    int32_t ticks = hunter->ticks, to_strike = snake_hunter_aim_ticks(game) - ticks;
    bool stabs = hunter->way == DIR_COUNT;
    if (hunter->phase == HUNTER_AIMING) {
        threat_draw(hunter, scene, area, FIXED(ticks) / snake_hunter_aim_ticks(game));
        if (stabs) {
            placing.at.y -= FIXED(40) + int_min(to_strike, 8) * FIXED(9);
        } else {
            /* It hovers over the lane's end. */
            Fixed back = int_max(area.w, area.h) / 2 - SNAKE_CELL;
            placing.at = vec_sub(placing.at, direction_vec(hunter->way, back));
            placing.angle = direction_angle(hunter->way);
        }
    } else if (hunter->phase == HUNTER_STRIKING && stabs) {
        placing.at.y -= FIXED(40) + int_max(ticks - 6, 0) * FIXED(9);
    } else if (hunter->phase == HUNTER_STRIKING) {
        mark_draw(scene, area);
        placing.at = vec_add(vec(SNAKE_MARGIN, SNAKE_MARGIN),
                             vec_scale(snake_hunter_swoop_place(hunter), SNAKE_CELL));
        placing.angle = direction_angle(hunter->way);
    } else if (hunter->phase == HUNTER_BEATEN) {
        /* It is knocked into the air, and tumbles off the field. */
        placing.at.y += ticks * (ticks - HUNTER_TUMBLE_TICKS / 2) * (FIXED_ONE / 7);
        placing.angle = (Angle)(ticks * DEGREES(9));
        placing.turn_steps = 8;
        scene_picture(scene, poses[1], placing, UNTINTED);
        return;
    } else if (hunter->phase == HUNTER_FLEEING) {
        placing.at.y -= ticks * ticks * (FIXED_ONE / 3);
        placing.angle = DEGREES(270);
    } else if (ticks < HUNTER_LAND_TICKS) {
        placing.at.y -= (HUNTER_LAND_TICKS - ticks) * FIXED(22);
    } else {
        timer_draw(scene, placing.at, FIXED(54), HUNTER_REST_TICKS - ticks, HUNTER_REST_TICKS,
                   INK_YELLOW);
        scene_picture(scene, poses[1], (Placing){placing.at, FIXED(128)}, UNTINTED);
        lettering_draw(scene, bobbing(game, scene, vec(placing.at.x, placing.at.y + FIXED(56)), 0),
                       (TextStyle){FIXED(14), INK_YELLOW, ALIGN_CENTRE, .heavy = true}, "BITE!");
        return;
    }
    flyer_draw(game, scene, poses[0], placing);
}

void snake_sky_life_draw(const Snake *game, Scene *scene) {
    portals_draw(game, scene);
    if (game->phase > SNAKE_MOVING)
        return;
    if (game->garden.thief.ticks >= 0)
        thief_draw(game, &game->garden.thief, scene);
    if (game->garden.hunter.phase != HUNTER_AWAY)
        hunter_draw(game, &game->garden.hunter, scene);
}
