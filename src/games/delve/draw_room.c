/* A room: a deck that hangs in the works, under a wall. Its seed arranges its floor's pieces. */
#include "art/delve.h"
#include "engine/draw/group.h"
#include "engine/kit/marks.h"
#include "games/delve/draw.h"

enum {
    PIECE_PAGE = FIXED(360), /* The page of a floor's pieces, and of the doors'. */
    PATCH_WIDTH = 7 * TILE,
    PATCH_HEIGHT = 4 * TILE,
    BAY = 3 * TILE,
    BAYS = 7,
    CLIFF = FIXED(16),
    DECALS = 9,
    WHEEL_TICKS = 12,
};

typedef struct Place {
    const Picture *deep, *light, *tiles, *inlay, *wall, *pillar, *landmark;
    const Picture *bays[3], *blocks[2], *decals[2];
    Color ink, metal, cliff, rug;
} Place;

#define PLACE(name)                                                                                \
    &delve_##name##_deep_view, &delve_##name##_deep_light, &delve_##name##_tiles,                  \
        &delve_##name##_inlay, &delve_##name##_wall, &delve_##name##_pillar,                       \
        &delve_##name##_landmark,                                                                  \
        {&delve_##name##_bay_a, &delve_##name##_bay_b, &delve_##name##_bay_c},                     \
        {&delve_##name##_block_a, &delve_##name##_block_b}, {                                      \
        &delve_##name##_decal_a, &delve_##name##_decal_b                                           \
    }

static const Place PLACES[FLOORS] = {
    {PLACE(belfry), RGB(0xffc870), RGB(0xb07c40), RGB(0x38202a), RGB(0x24404c)},
    {PLACE(cistern), RGB(0x70f0d0), RGB(0x4e968a), RGB(0x122e38), RGB(0x1c4450)},
    {PLACE(furnace), RGB(0xff9040), RGB(0x86605c), RGB(0x24121a), RGB(0x30242c)},
    {PLACE(dynamo), RGB(0x90c0ff), RGB(0x7078b8), RGB(0x161838), RGB(0x34205c)},
    {PLACE(heart), RGB(0xffe090), RGB(0xd0a048), RGB(0x1a1028), RGB(0x24245c)},
};

Color delve_floor_ink(int32_t floor) {
    return PLACES[floor].ink;
}

const Picture *delve_room_sign(RoomKind kind) {
    static const Picture *const SIGNS[] = {[ROOM_TRIAL] = &delve_thing_crown,
                                           [ROOM_BOSS] = &delve_thing_skull,
                                           [ROOM_TREASURE] = &delve_thing_chest,
                                           [ROOM_SHOP] = &delve_thing_cog,
                                           [ROOM_SECRET] = &delve_thing_crack};
    return SIGNS[kind];
}

/* Large pieces are drawn once, so no copy of them is kept. */
static void piece(Scene *scene, const Picture *picture, Vec at, bool mirrored, Color ink) {
    scene_picture(scene, picture,
                  (Placing){at, mirrored ? -PIECE_PAGE : PIECE_PAGE, .smooth = true},
                  (Tint){.ink = ink});
}

static void overlay(Scene *scene, const Picture *picture, bool mirrored, Color ink) {
    scene_picture(scene, picture,
                  (Placing){vec(WIDTH / 2, HEIGHT / 2), mirrored ? -WIDTH : WIDTH, .smooth = true},
                  (Tint){.ink = ink});
}

static Vec bay_foot(int32_t bay, bool mirrored) {
    return vec(DECK_X + BAY / 2 + (mirrored ? BAYS - 1 - bay : bay) * BAY, DECK_Y);
}

/* The landmark lies towards the middle of the map, so at most doors it and its light stay put. */
static bool is_mirrored(const Room *room) {
    return room->place.x < MAP_COLUMNS / 2;
}

static void wall_draw(const Place *place, const Room *room, Scene *scene) {
    bool mirrored = is_mirrored(room);
    int32_t first = (int32_t)(room->seed >> 10 & 0xff);
    for (int32_t bay = 0; bay < BAYS; bay++)
        piece(scene, place->wall, bay_foot(bay, false), bay % 2, 0);
    for (int32_t bay = 0; bay < BAYS; bay++)
        if (bay == 0 || bay > 3 || (bay == 3 && room->doors[DIR_UP] == NO_ROOM))
            piece(scene, place->bays[(first + bay + (bay == 0)) % 3], bay_foot(bay, mirrored),
                  first >> bay & 1, 0);
    piece(scene, place->landmark,
          vec_lerp(bay_foot(1, mirrored), bay_foot(2, mirrored), FIXED_ONE / 2), false, 0);
    for (int32_t joint = 0; joint <= BAYS; joint++)
        if (joint != (mirrored ? BAYS - 2 : 2))
            piece(scene, place->pillar, vec(DECK_X + joint * BAY, DECK_Y), false, 0);
}

static void rug_draw(const Place *place, Box area, Scene *scene) {
    Color trim = color_clear(place->metal, FIXED_ONE / 3);
    scene_round_rect(scene, area, FIXED(3), color_clear(place->rug, FIXED_ONE / 5));
    scene_frame(scene, box_inset(area, FIXED(5)), 0, FIXED(3), trim);
    scene_frame(scene, box_inset(area, FIXED(12)), 0, FIXED(1), trim);
    for (Fixed x = area.x + TILE; x < area.x + area.w; x += TILE)
        star_draw(scene, vec(x, box_centre(area).y), 4, vec(FIXED(15), FIXED(19)), FIXED_ONE / 2,
                  color_clear(place->metal, FIXED_RATIO(3, 5)));
}

static void inlay_draw(const Place *place, Fixed x, int32_t percent, Scene *scene) {
    scene_picture(
        scene, place->inlay,
        (Placing){vec(MIDDLE.x + x, MIDDLE.y), PIECE_PAGE / 100 * percent, .smooth = true},
        UNTINTED);
}

static void ornament_draw(const Place *place, const Room *room, Scene *scene) {
    uint32_t design = room->kind == ROOM_FIGHT ? room->seed >> 20 & 3 : 0;
    if (room->kind == ROOM_BOSS) {
        rug_draw(place, box_around(MIDDLE, 18 * TILE, 2 * TILE), scene);
        scene_disc(scene, MIDDLE, 5 * TILE,
                   color_clear(color_dim(place->rug, FIXED_ONE / 3), FIXED_ONE / 16));
        inlay_draw(place, 0, 146, scene);
    } else if (room->kind > ROOM_BOSS || design == 1) {
        rug_draw(place, box_around(MIDDLE, 8 * TILE, 3 * TILE), scene);
    } else if (design == 0) {
        inlay_draw(place, 0, 100, scene);
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        if (design == 2)
            inlay_draw(place, side * 6 * TILE, 66, scene);
        else if (design == 3)
            rug_draw(place,
                     box_around(vec_add(MIDDLE, vec(side * 5 * TILE, side * 2 * TILE)), 5 * TILE,
                                2 * TILE),
                     scene);
    }
}

/* On a tall screen, these show what holds the deck up. */
static void piers_draw(const Place *place, Box screen, Scene *scene) {
    Color dark = color_dim(place->metal, FIXED_RATIO(3, 4)),
          lit = color_dim(place->metal, FIXED_ONE / 2);
    for (int32_t pier = 0; pier < 2; pier++) {
        Box shaft = box(DECK_X + (1 + 5 * pier) * BAY - TILE / 2, screen.y, TILE, screen.h);
        scene_rect(scene, shaft, dark);
        scene_rect(scene, box(shaft.x + TILE / 6, shaft.y, TILE / 4, shaft.h), lit);
    }
    for (Fixed y = -6 * BAY; y < HEIGHT + 6 * BAY; y += 2 * BAY) {
        if (y + 2 * BAY < screen.y || y > screen.y + screen.h || (y >= 0 && y + 2 * BAY <= HEIGHT))
            continue;
        for (int32_t way = 0; way < 2; way++)
            scene_line(scene, vec(DECK_X + BAY, y + way * 2 * BAY),
                       vec(DECK_X + 6 * BAY, y + !way * 2 * BAY), FIXED(12), dark);
    }
}

static void floor_draw(const Place *place, const Room *room, Scene *scene) {
    Random rng;
    random_seed(&rng, room->seed);
    scene_push_window(scene, DECK);
    for (int32_t patch = 0; patch < 9; patch++)
        piece(scene, place->tiles,
              vec(DECK_X + PATCH_WIDTH / 2 + patch % 3 * PATCH_WIDTH,
                  DECK_Y + PATCH_HEIGHT / 2 + patch / 3 * PATCH_HEIGHT),
              patch % 2, 0);
    ornament_draw(place, room, scene);
    for (int32_t decal = 0; decal < DECALS; decal++) {
        Fixed x = DECK_X + decal * (DECK.w / DECALS) + random_range(&rng, 0, 2 * TILE);
        Fixed y = random_range(&rng, TILE / 2, 3 * TILE);
        piece(scene, place->decals[decal % 3 % 2],
              vec(x, decal % 2 ? DECK_Y + y : DECK_Y + DECK.h - y), y >> 16 & 1, 0);
    }
    scene_pop(scene);
}

static Box cells_box(int32_t x, int32_t y, int32_t count) {
    return box(DECK_X + x * TILE, DECK_Y + y * TILE, count * TILE, TILE);
}

static void pit_edges_draw(const Place *place, const Deck *deck, Cell cell, Scene *scene) {
    const Fixed lip = FIXED(3);
    Box hole = cells_box(cell.x, cell.y, 1);
    if (deck_tile(deck, cell_at(cell.x, cell.y - 1)) != TILE_PIT)
        scene_picture(scene, &delve_thing_cliff, (Placing){box_centre(hole), FIXED(64)},
                      (Tint){.ink = place->cliff});
    for (Direction side = 0; side < DIR_COUNT; side++) {
        Cell next = grid_step(DECK_GRID, cell, side);
        if (deck_tile(deck, next) == TILE_PIT || !grid_contains(DECK_GRID, next))
            continue;
        Vec edge = vec_add(box_centre(hole), direction_vec(side, TILE / 2));
        scene_rect(scene,
                   direction_dx(side) ? box_around(edge, lip, TILE + lip)
                                      : box_around(edge, TILE + lip, lip),
                   place->metal);
    }
}

/* A pit shows the same view as lies round the deck. */
static void pits_draw(const Place *place, const Deck *deck, Scene *scene) {
    Box screen = scene_screen(scene);
    scene_push_backdrop(scene);
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0, run = 0; x <= COLUMNS; x++) {
            if (x < COLUMNS && deck->tiles[y * COLUMNS + x] == TILE_PIT) {
                run++;
            } else if (run > 0) {
                scene_push_window(scene, cells_box(x - run, y, run));
                scene_picture_cover(scene, place->deep, screen, UNTINTED);
                scene_pop(scene);
                run = 0;
            }
        }
    }
    scene_pop(scene);
}

static void tile_draw(const Delve *game, const Place *place, Cell cell, Scene *scene) {
    Tile tile = deck_tile(&game->fight.deck, cell);
    Vec at = cell_middle(cell);
    TrapStage traps = delve_traps(game);
    switch (tile) {
    case TILE_BLOCK:
        delve_put(scene, place->blocks[(cell.x * cell.x + cell.y) % 3 == 0], at, PIECE_PAGE);
        break;
    case TILE_LAMP:
        scene_glow(scene, at, 5 * TILE / 2, color_clear(place->ink, FIXED_RATIO(3, 5)));
        scene_picture(scene, &delve_thing_lamp, (Placing){vec(at.x, at.y - FIXED(14)), FIXED(76)},
                      (Tint){.ink = place->ink});
        break;
    case TILE_CRATE:
    case TILE_KEG:
        delve_put(scene, tile == TILE_KEG ? &delve_thing_keg : &delve_thing_crate,
                  vec(at.x, at.y - FIXED(3)), FIXED(54));
        break;
    case TILE_TRAP:
        scene_picture(scene, &delve_thing_trap, (Placing){at, FIXED(48)},
                      (Tint){.ink = traps == TRAP_DOWN ? OUTLINE : DANGER});
        if (traps == TRAP_UP)
            delve_put(scene, &delve_thing_spikes, at, FIXED(48));
        break;
    case TILE_BELT_LEFT:
    case TILE_BELT_RIGHT:
        scene_picture(scene, &delve_thing_belt,
                      (Placing){at, tile == TILE_BELT_LEFT ? -FIXED(64) : FIXED(64)},
                      (Tint){.ink = game->fight.raging ? place->ink : place->metal});
        break;
    case TILE_PIT:
        pit_edges_draw(place, &game->fight.deck, cell, scene);
        break;
    case TILE_FLOOR:
    case TILE_STALL:
        break;
    }
}

static void door_draw(const Delve *game, const Place *place, Direction side, Scene *scene) {
    int32_t behind = delve_room_behind(game, side);
    Vec sill = door_sill(side);
    if (side == delve_hidden_door(game))
        delve_put(scene, &delve_thing_crack,
                  vec_add(sill, direction_vec(side, side == DIR_UP ? FIXED(26) : FIXED(6))),
                  FIXED(40 + 5 * int_min(game->fight.knocks, SECRET_KNOCKS)));
    if (behind == NO_ROOM)
        return;
    RoomKind kind = (RoomKind)game->map.rooms[behind].kind;
    bool shut = game->fight.raging && game->phase != PHASE_ENTERING, above = side == DIR_UP;
    bool seen = has_room(game->journey.visited, behind);
    Placing placing = {sill, PIECE_PAGE, .angle = above ? 0 : direction_angle(side),
                       .smooth = true};
    Color glow = kind == ROOM_BOSS ? DANGER
                 : seen            ? color_dim(place->ink, FIXED_ONE / 2)
                                   : place->ink;
    scene_picture(scene, above ? &delve_door_arch : &delve_door_bridge, placing,
                  (Tint){.ink = place->metal});
    scene_picture(scene,
                  shut ? (above ? &delve_door_bars : &delve_door_gate)
                       : (above ? &delve_door_arch_light : &delve_door_bridge_light),
                  placing, (Tint){.ink = glow});
    if (!delve_room_sign(kind))
        return;
    Vec sign = vec_add(sill, above              ? vec(0, -FIXED(92))
                             : side == DIR_DOWN ? vec(FIXED(68), FIXED(10))
                                                : direction_vec(side, FIXED(62)));
    scene_disc(scene, sign, FIXED(20), OUTLINE);
    scene_ring(scene, sign, FIXED(20), FIXED(2), glow);
    delve_put(scene, delve_room_sign(kind), sign, FIXED(31));
}

/* Small wheels on the pillars, which tick round. */
static void wheels_draw(const Delve *game, const Place *place, Scene *scene) {
    for (int32_t wheel = 0; wheel < 2; wheel++) {
        int32_t ticks =
            scene_reduced_effects(scene) ? 0 : game->fight.ticks + wheel * WHEEL_TICKS / 2;
        scene_picture(scene, &delve_door_wheel,
                      (Placing){vec(DECK_X + (3 + wheel) * BAY, FIXED(22)), PIECE_PAGE,
                                .angle = (Angle)(ticks / WHEEL_TICKS % 3 * DEGREES(15)),
                                .turn_steps = 24},
                      (Tint){.ink = place->metal});
    }
}

static void place_draw(const Delve *game, Scene *scene) {
    const Place *place = &PLACES[game->journey.floor];
    const Room *room = room_now(game);
    const Deck *deck = &game->fight.deck;
    scene_backdrop(scene, place->deep);
    piers_draw(place, scene_push_backdrop(scene), scene);
    floor_draw(place, room, scene);
    wall_draw(place, room, scene);
    overlay(scene, place->light, is_mirrored(room), 0);
    scene_pop(scene);
    pits_draw(place, deck, scene);
    scene_push_still(scene);
    overlay(scene, &delve_frame, false, place->metal);
    if (scene_high_contrast(scene))
        scene_frame(scene, box_inset(DECK, -FIXED(3)), 0, FIXED(3), INK_WHITE);
    scene_push_screen(scene); /* Bridges lead beyond the field. */
    for (Direction side = 0; side < DIR_COUNT; side++)
        door_draw(game, place, side, scene);
    scene_pop(scene);
    for (int32_t i = 0; i < CELLS; i++)
        if (deck->tiles[i] != TILE_FLOOR)
            tile_draw(game, place, cell_at(i % COLUMNS, i / COLUMNS), scene);
    scene_pop(scene);
}

void delve_draw_room(const Delve *game, Scene *scene) {
    const Journey *journey = &game->journey;
    const int32_t facts[] = {journey->seed,
                             journey->floor,
                             journey->visited,
                             journey->secret_open,
                             game->fight.raging,
                             game->fight.knocks,
                             game->phase == PHASE_ENTERING,
                             (int32_t)delve_traps(game)};
    if (scene_group_begin(scene,
                          FACTS(FACTS(FACTS(0, facts), *room_now(game)), game->fight.deck.tiles))) {
        place_draw(game, scene);
        scene_group_end(scene);
    }
    scars_draw(&game->scars, scene);
    scene_push_still(scene);
    delve_draw_scraps(&game->scraps, scene, false);
    scene_pop(scene);
    if (!scene_high_contrast(scene))
        wheels_draw(game, &PLACES[journey->floor], scene);
}
