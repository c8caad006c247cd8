/* What the bot does between fights: it sees every room, shops late, and then faces the boss. */
#include "games/delve/delve.h"

static bool wants_room(const Delve *game, int32_t room, RoomKind last_kind) {
    RoomKind kind = (RoomKind)game->map.rooms[room].kind;
    if (kind == ROOM_BOSS || kind == ROOM_SHOP)
        return kind == last_kind && (kind == ROOM_BOSS || !has_room(game->journey.looted, room));
    return !has_room(game->journey.visited, room);
}

/* Returns the first door on the shortest way to a room that it wants, or DIR_COUNT. */
static Direction door_towards(const Delve *game, RoomKind last_kind) {
    int32_t queue[MOST_ROOMS] = {game->journey.room}, count = 1, seen = 1 << game->journey.room;
    Direction first[MOST_ROOMS] = {DIR_COUNT};
    for (int32_t i = 0; i < count; i++) {
        if (i > 0 && wants_room(game, queue[i], last_kind))
            return first[i];
        for (Direction side = 0; side < DIR_COUNT; side++) {
            int32_t next = game->map.rooms[queue[i]].doors[side];
            if (next == NO_ROOM || has_room(seen, next))
                continue;
            seen |= 1 << next;
            first[count] = i > 0 ? first[i] : side;
            queue[count++] = next;
        }
    }
    return DIR_COUNT;
}

Vec delve_errand(const Delve *game, int32_t seat, bool *knocks) {
    const Hero *hero = &game->heroes[seat];
    const Fight *fight = &game->fight;
    FixtureKind fixture = delve_fixture(game);
    for (int32_t other = 0; other < game->seats; other++)
        if (game->heroes[other].health == 0)
            return game->heroes[other].at;
    if (fight->pickups[0].kind == PICKUP_HEART && hero->health < delve_most_health(game, hero))
        return fight->pickups[0].at;
    if (fixture != FIXTURE_NONE && fixture != FIXTURE_SHOP && fight->touching >> seat & 1)
        return cell_middle(door_cell((Direction)(game->journey.entry % DIR_COUNT)));
    if (fixture != FIXTURE_NONE &&
        (fixture != FIXTURE_SHOP || !has_room(game->journey.looted, game->journey.room)))
        return fight->fixture_at;
    Direction side = door_towards(game, ROOM_FIGHT);
    side = side == DIR_COUNT ? door_towards(game, ROOM_SHOP) : side;
    side = side == DIR_COUNT ? door_towards(game, ROOM_BOSS) : side;
    if (side == DIR_COUNT)
        return hero->at;
    *knocks = side == delve_hidden_door(game);
    return vec_add(door_sill(side), direction_vec(side, TILE / 4));
}

/* Its tastes differ from run to run, so that every upgrade is played. */
Buttons delve_bot_choose(const Delve *game, int32_t seat) {
    const Hero *hero = &game->heroes[seat];
    Stall stall = delve_stall(game, seat);
    int32_t best = NO_OFFER, most = 0;
    for (int32_t card = 0; card < stall_count(&stall); card++) {
        int32_t liking = 4 * (delve_most_health(game, hero) - hero->health);
        if (card < PICK_CARDS) {
            Random taste;
            random_seed(&taste, (uint64_t)game->journey.seed << 8 |
                                    (uint32_t)(game->cards[card] * SEATS + seat));
            liking = random_range(&taste, 5, 12) +
                     (DELVE_UPGRADES[game->cards[card]].family <= FAMILY_POWER ? 2 : 0);
        }
        if (stall_sells(&stall, card) && liking > most) {
            most = liking;
            best = card;
        }
    }
    return offers_bot(&game->offers, &stall, seat, best);
}
