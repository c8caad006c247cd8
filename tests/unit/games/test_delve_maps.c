/* Every seed can be finished: each layout joins its doors, and each map joins its rooms. */
#include <string.h>

#include "tests/support/delve.h"

TEST(every_layout_joins_its_four_doors_and_all_its_floor_on_foot) {
    for (int32_t layout = 0; layout < LAYOUT_COUNT; layout++) {
        size_t length = strlen(DELVE_LAYOUTS[layout]);
        assert_true(length == LAYOUT_ROWS * COLUMNS || length == LAYOUT_ROWS * (COLUMNS / 2 + 1));
        assert_int_equal(strspn(DELVE_LAYOUTS[layout], ".#ixko^<>"), length);
        for (int32_t other = 0; other < layout; other++)
            assert_string_not_equal(DELVE_LAYOUTS[layout], DELVE_LAYOUTS[other]);
        Deck deck;
        uint16_t distances[CELL_SLOTS];
        delve_deck_lay(&deck, layout, false);
        grid_distances(DECK_GRID, deck.closed, door_cell(DIR_UP), distances);
        for (Direction side = 0; side < DIR_COUNT; side++)
            assert_int_equal(deck_tile(&deck, door_cell(side)), TILE_FLOOR);
        for (int32_t i = 0; i < CELLS; i++)
            if (!deck.closed[i] && distances[i] == GRID_UNREACHED)
                fail_msg("layout %d cuts off %d,%d", layout, i % COLUMNS, i / COLUMNS);
    }
}

/* Returns a bit for each room that can be reached without passing through a kind of room. */
static int32_t rooms_reached(const Map *map, RoomKind barred) {
    int32_t reached = 1;
    for (int32_t round = 0; round < map->count; round++)
        for (int32_t i = 0; i < map->count; i++)
            for (Direction side = 0; has_room(reached, i) && side < DIR_COUNT; side++)
                if (map->rooms[i].doors[side] != NO_ROOM && map->rooms[i].kind != (int32_t)barred)
                    reached |= 1 << map->rooms[i].doors[side];
    return reached;
}

static void check_room(const Map *map, int32_t index) {
    const Room *room = &map->rooms[index];
    Grid grid = {MAP_COLUMNS, MAP_ROWS, false};
    assert_true(grid_contains(grid, room->place));
    for (int32_t other = 0; other < index; other++) {
        assert_false(cell_equal(room->place, map->rooms[other].place));
        assert_int_not_equal(room->layout, map->rooms[other].layout);
    }
    for (Direction side = 0; side < DIR_COUNT; side++) {
        if (room->doors[side] == NO_ROOM)
            continue;
        const Room *behind = &map->rooms[room->doors[side]];
        assert_int_equal(behind->doors[direction_reverse(side)], index);
        assert_true(cell_equal(behind->place, grid_step(grid, room->place, side)));
        assert_false(room->kind == ROOM_START && behind->kind == ROOM_BOSS);
    }
}

TEST(ten_thousand_maps_each_join_a_shop_a_treasure_a_secret_and_a_boss) {
    bool used[LAYOUT_COUNT] = {0};
    for (uint32_t number = 0; number < 10000; number++) {
        Map map;
        int32_t kinds[ROOM_SECRET + 1] = {0};
        delve_map_make(&map, number / FLOORS * 1000003, (int32_t)(number % FLOORS));
        assert_between(map.count, 8, 14);
        for (int32_t i = 0; i < map.count; i++) {
            check_room(&map, i);
            kinds[map.rooms[i].kind]++;
            used[map.rooms[i].layout] = true;
        }
        for (RoomKind kind = ROOM_START; kind <= ROOM_SECRET; kind++)
            assert_true(kind == ROOM_FIGHT || kinds[kind] == 1);
        assert_int_equal(rooms_reached(&map, ROOM_SECRET), (1 << map.count) - 1);
        assert_int_equal(rooms_reached(&map, ROOM_BOSS), (1 << map.count) - 1);
    }
    for (int32_t layout = 0; layout < FIGHT_LAYOUTS; layout++)
        assert_true(used[layout]);
}

TEST(the_hard_bot_wins_a_fight_in_every_layout) {
    for (int32_t layout = 0; layout < FIGHT_LAYOUTS; layout++) {
        Delve *game = play_start(&delve_game, delve_setup(1));
        match_set_bot(&played, 0, BOT_HARD, 1);
        delve_go_to(game, layout % FLOORS, ROOM_FIGHT);
        game->map.rooms[game->journey.room].layout = layout;
        game->map.rooms[game->journey.room].seed += (uint32_t)layout * 257;
        delve_enter(game);
        game->fight.waves_left = 1;
        game->heroes[0].traits[TRAIT_DAMAGE] = DELVE_FLOORS[layout % FLOORS].health_percent;
        for (int32_t room = game->journey.room; game->journey.room == room; play_idle(1))
            if (played.ticks > 90 * TICKS_PER_SECOND)
                fail_msg("it is still in layout %d", layout);
    }
}

TEST(the_hard_bot_finishes_a_whole_run) {
    play_with_bots(&delve_game, delve_setup(1), BOT_HARD, 35 * 60 * TICKS_PER_SECOND);
    assert_true(played.status.over && played.status.won);
    assert_int_equal(played.status.feats[FEAT_SECRETS], FLOORS);
}
