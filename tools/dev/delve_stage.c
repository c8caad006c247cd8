#include "tools/dev/delve_stage.h"

void delve_stage_room(Delve *game, int32_t floor, RoomKind kind) {
    Journey *journey = &game->journey;
    delve_map_make(&game->map, (uint32_t)journey->seed, floor);
    journey->floor = floor;
    journey->room = journey->cleared = journey->visited = journey->looted = 0;
    while (room_now(game)->kind != (int32_t)kind)
        journey->room++;
    for (journey->entry = 0; room_now(game)->doors[journey->entry] == NO_ROOM;)
        journey->entry++;
    delve_enter(game);
}

void delve_give_everything(Delve *game) {
    for (int32_t seat = 0; seat < game->seats; seat++)
        for (int32_t i = 0; i < UPGRADE_COUNT; i++)
            while (game->heroes[seat].levels[i] < DELVE_UPGRADES[i].most_level)
                delve_hero_upgrade(game, seat, i);
}
