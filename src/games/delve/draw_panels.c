/* What lies beside the deck: each lamplighter's hearts, tool and upgrades, and the map. */
#include "art/delve.h"
#include "engine/base/memory.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/delve/draw.h"

enum {
    PANEL_WIDTH = FIXED(82),
    HEART_APART = FIXED(19),
    HEARTS_ACROSS = 4,
    MAP_CELL_WIDTH = FIXED(21),
    MAP_CELL_HEIGHT = FIXED(17),
};

typedef struct VitalsLook {
    int32_t seat, health, most_health;
} VitalsLook;

static Fixed vitals_height(int32_t most_health) {
    return FIXED(48) + (most_health + HEARTS_ACROSS - 1) / HEARTS_ACROSS * HEART_APART;
}

/* Each of these panels hangs from the middle of its top edge. */
static void vitals_sprite(Scene *scene, const void *look) {
    const VitalsLook *vitals = look;
    panel_draw(scene, box(-PANEL_WIDTH / 2, 0, PANEL_WIDTH, vitals_height(vitals->most_health)),
               FIXED(9), vitals->health == 1 ? DANGER : seat_ink(vitals->seat));
    seat_badge_draw(scene, vitals->seat, vec(-FIXED(21), FIXED(23)), FIXED(13));
    for (int32_t i = 0; i < vitals->most_health; i++)
        scene_picture(scene, &delve_thing_heart,
                      (Placing){vec((2 * (i % HEARTS_ACROSS) + 1 - HEARTS_ACROSS) * HEART_APART / 2,
                                    FIXED(53) + i / HEARTS_ACROSS * HEART_APART),
                                i < vitals->health ? FIXED(21) : FIXED(15)},
                      (Tint){.color = RGB(0x484460), .amount = i < vitals->health ? 0 : FIXED_ONE});
}

typedef struct ToolLook {
    int32_t seat, character;
    Fixed share;
} ToolLook;

static void tool_sprite(Scene *scene, const void *look) {
    const ToolLook *tool = look;
    bool full = tool->share == FIXED_ONE;
    scene_disc(scene, vec(0, 0), FIXED(17), full ? INK_YELLOW : RGB(0x2a2840));
    if (!full)
        scene_arc(scene, vec(0, 0), FIXED(15), DEGREES(270), tool->share, FIXED(3),
                  seat_ink(tool->seat));
    scene_picture(scene, DELVE_CHARACTERS[tool->character].tool_icon,
                  (Placing){vec(0, 0), FIXED(full ? 26 : 20)},
                  (Tint){.ink = full ? OUTLINE : INK_MUTED});
}

typedef struct UpgradesLook {
    int32_t across;
    uint8_t levels[UPGRADE_COUNT];
} UpgradesLook;

static void upgrades_sprite(Scene *scene, const void *look) {
    const UpgradesLook *owned = look;
    Fixed apart = PANEL_WIDTH / owned->across;
    for (int32_t i = 0, shown = 0; i < UPGRADE_COUNT; i++) {
        if (owned->levels[i] == 0)
            continue;
        Vec at = {shown % owned->across * apart + (apart - PANEL_WIDTH) / 2,
                  shown / owned->across * apart + apart / 2};
        scene_round_rect(scene, box_around(at, apart - FIXED(1), apart - FIXED(1)), apart / 4,
                         KIT_DARK);
        scene_picture(scene, DELVE_UPGRADES[i].icon, (Placing){at, apart * 4 / 5},
                      (Tint){.ink = DELVE_FAMILY_INKS[DELVE_UPGRADES[i].family]});
        for (int32_t pip = 0; owned->levels[i] > 1 && pip < owned->levels[i]; pip++)
            scene_disc(scene, vec(at.x + apart / 3 - pip * apart / 5, at.y + apart / 3), apart / 12,
                       INK_WHITE);
        shown++;
    }
}

static void seat_draw(const Delve *game, int32_t seat, Scene *scene) {
    const Hero *hero = &game->heroes[seat];
    Vec top = {seat % 2 ? WIDTH - FIXED(43) : FIXED(43), seat < 2 ? FIXED(112) : FIXED(410)};
    VitalsLook vitals = {seat, hero->health, game->party ? 0 : delve_most_health(game, hero)};
    ToolLook tool = {seat, hero->character, hero->charge / (FULL_CHARGE / 16) * (FIXED_ONE / 16)};
    UpgradesLook owned = {game->seats > 2 ? 5 : 4};
    bool below_door = game->seats <= 2;
    memcpy(owned.levels, hero->levels, sizeof owned.levels);
    scene_sprite(scene, top, vec(FIXED(43), FIXED(110)), vitals_sprite, &vitals, sizeof vitals);
    SPRITE(scene, vec(top.x + FIXED(17), top.y + FIXED(23)), FIXED(18), tool_sprite, tool);
    top.y = below_door ? FIXED(410) : top.y + vitals_height(vitals.most_health) + FIXED(3);
    scene_sprite(scene, top, vec(FIXED(43), FIXED(200)), upgrades_sprite, &owned, sizeof owned);
}

typedef struct MapLook {
    int32_t here, known, visited, spent;
    Color ink;
    Cell places[MOST_ROOMS];
    uint8_t kinds[MOST_ROOMS], doors[MOST_ROOMS];
} MapLook;

static Vec map_spot(Cell place) {
    return vec((place.x - MAP_COLUMNS / 2) * MAP_CELL_WIDTH,
               (place.y - MAP_ROWS / 2) * MAP_CELL_HEIGHT);
}

static void map_sprite(Scene *scene, const void *look) {
    const MapLook *map = look;
    panel_draw(scene,
               box_around(vec(0, 0), MAP_COLUMNS * MAP_CELL_WIDTH + FIXED(8),
                          MAP_ROWS * MAP_CELL_HEIGHT + FIXED(8)),
               FIXED(9), color_dim(map->ink, FIXED_ONE / 2));
    for (int32_t i = 0; i < MOST_ROOMS * DIR_COUNT; i++) {
        Vec at = map_spot(map->places[i / DIR_COUNT]);
        if (map->doors[i / DIR_COUNT] >> i % DIR_COUNT & 1)
            scene_line(scene, at, vec_add(at, direction_vec((Direction)(i % DIR_COUNT), FIXED(13))),
                       FIXED(3), INK_MUTED);
    }
    for (int32_t i = 0; i < MOST_ROOMS; i++) {
        if (!has_room(map->known, i))
            continue;
        Box cell = box_around(map_spot(map->places[i]), MAP_CELL_WIDTH - FIXED(4),
                              MAP_CELL_HEIGHT - FIXED(4));
        const Picture *sign =
            has_room(map->spent, i) ? NULL : delve_room_sign((RoomKind)map->kinds[i]);
        scene_round_rect(scene, cell, FIXED(3),
                         i == map->here              ? INK_WHITE
                         : has_room(map->visited, i) ? color_dim(map->ink, FIXED_RATIO(2, 5))
                                                     : KIT_DARK);
        if (!has_room(map->visited, i))
            scene_frame(scene, cell, FIXED(3), FIXED(1), INK_MUTED);
        if (sign)
            delve_put(scene, sign, box_centre(cell), FIXED(15));
    }
}

static void map_draw(const Delve *game, Scene *scene) {
    const Journey *journey = &game->journey;
    MapLook map = {journey->room, journey->visited, journey->visited, 0,
                   delve_floor_ink(journey->floor)};
    for (int32_t i = 0; i < game->map.count; i++) {
        const Room *room = &game->map.rooms[i];
        map.places[i] = room->place;
        map.kinds[i] = (uint8_t)room->kind;
        if (room->kind != ROOM_SHOP && room->kind != ROOM_BOSS)
            map.spent |= journey->looted & 1 << i;
        for (Direction side = 0; side < DIR_COUNT && has_room(journey->visited, i); side++) {
            int32_t behind = room->doors[side];
            if (behind == NO_ROOM ||
                (game->map.rooms[behind].kind == ROOM_SECRET && !journey->secret_open))
                continue;
            map.known |= 1 << behind;
            map.doors[i] |= (uint8_t)(1 << side);
        }
    }
    SPRITE(scene, vec(WIDTH - FIXED(80), FIXED(50)), FIXED(80), map_sprite, map);
}

void delve_draw_panels(const Delve *game, Scene *scene) {
    for (int32_t seat = 0; seat < game->seats; seat++)
        seat_draw(game, seat, scene);
    if (!game->party)
        map_draw(game, scene);
}
