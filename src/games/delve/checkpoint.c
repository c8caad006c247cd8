/* The checkpoint, made at each door. Its stage is how many rooms have been seen. The map is not in
 * it: that is made again from the seed, so a change to map.c needs a new version here. */
#include "games/delve/delve.h"

enum {
    CHECKPOINT_VERSION = 1,
    ROOM_BITS = (1 << MOST_ROOMS) - 1,
    LEVELS_IN_A_VALUE = 15, /* Two bits each. */
    LEVEL_VALUES = 3,
    FIRST_SEAT_VALUE = 28,
    VALUES_FOR_A_SEAT = 9,
};
_Static_assert(UPGRADE_COUNT <= LEVEL_VALUES * LEVELS_IN_A_VALUE, "the levels do not fit");

typedef struct Kept {
    uint16_t offset;
    int32_t most;
} Kept;

/* Saves hold these in this order, from value 0: add to the end, and never reorder them. */
#define OF_JOURNEY(member, most)                                                                   \
    { offsetof(Journey, member), (most) }
static const Kept JOURNEY_VALUES[] = {
    OF_JOURNEY(seed, INT32_MAX),
    OF_JOURNEY(floor, FLOORS - 1),
    OF_JOURNEY(room, MOST_ROOMS - 1),
    OF_JOURNEY(entry, DIR_COUNT),
    OF_JOURNEY(visited, ROOM_BITS),
    OF_JOURNEY(cleared, ROOM_BITS),
    OF_JOURNEY(looted, ROOM_BITS),
    OF_JOURNEY(hearts_left, ROOM_BITS),
    OF_JOURNEY(secret_open, 1),
    OF_JOURNEY(bought, (1 << SEATS * SHOP_CARDS) - 1),
    OF_JOURNEY(cogs, MOST_COUNT),
    OF_JOURNEY(streak, MOST_COUNT),
    OF_JOURNEY(play_ticks, MOST_COUNT),
    OF_JOURNEY(wares[0], UPGRADE_COUNT),
    OF_JOURNEY(wares[1], UPGRADE_COUNT),
    OF_JOURNEY(wares[2], UPGRADE_COUNT),
    OF_JOURNEY(feats[FEAT_ROOMS], MOST_COUNT),
    OF_JOURNEY(feats[FEAT_SECRETS], FLOORS),
    OF_JOURNEY(feats[FEAT_BOSSES], FLOORS),
    OF_JOURNEY(feats[FEAT_DODGES], MOST_COUNT),
    OF_JOURNEY(feats[FEAT_STREAK], MOST_COUNT),
    OF_JOURNEY(feats[FEAT_TRICKS], UPGRADE_COUNT),
    OF_JOURNEY(feats[FEAT_CLEAN_BOSSES], FLOORS),
    OF_JOURNEY(feats[FEAT_FOES], MOST_COUNT),
};

/* Then, for each seat from FIRST_SEAT_VALUE, these and the levels of its upgrades. */
#define OF_HERO(member, most)                                                                      \
    { offsetof(Hero, member), (most) }
static const Kept HERO_VALUES[VALUES_FOR_A_SEAT - LEVEL_VALUES] = {
    OF_HERO(character, CHARACTER_COUNT - 1),
    OF_HERO(health, MOST_HEARTS),
    OF_HERO(shield, 1),
    OF_HERO(charge, FULL_CHARGE),
    OF_HERO(spares_used, 1),
    OF_HERO(oil, MOST_COUNT),
};

static int32_t *member_of(void *owner, Kept kept) {
    return (int32_t *)((char *)owner + kept.offset);
}

static int seat_value(int32_t seat, int index) {
    return FIRST_SEAT_VALUE + seat * VALUES_FOR_A_SEAT + index;
}

static int level_value(int32_t seat, int upgrade) {
    return seat_value(seat, COUNT_OF(HERO_VALUES) + upgrade / LEVELS_IN_A_VALUE);
}

void delve_save(Delve *game) {
    Checkpoint *saved = &game->checkpoint;
    *saved = (Checkpoint){CHECKPOINT_VERSION, game->journey.rooms_seen, game->scores[0]};
    for (int i = 0; i < COUNT_OF(JOURNEY_VALUES); i++)
        saved->values[i] = *member_of(&game->journey, JOURNEY_VALUES[i]);
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Hero *hero = &game->heroes[seat];
        for (int i = 0; i < COUNT_OF(HERO_VALUES); i++)
            saved->values[seat_value(seat, i)] = *member_of(hero, HERO_VALUES[i]);
        for (int i = 0; i < UPGRADE_COUNT; i++)
            saved->values[level_value(seat, i)] |= hero->levels[i] << i % LEVELS_IN_A_VALUE * 2;
    }
}

/* Each of these tells whether all that it read is in range. */
static bool read_values(void *owner, const Kept *kept, int count, const int32_t *values) {
    bool good = true;
    for (int i = 0; i < count; i++) {
        *member_of(owner, kept[i]) = values[i];
        good &= values[i] >= 0 && values[i] <= kept[i].most;
    }
    return good;
}

static bool read_hero(Hero *hero, int32_t seat, const int32_t *values) {
    bool good = read_values(hero, HERO_VALUES, COUNT_OF(HERO_VALUES), &values[seat_value(seat, 0)]);
    for (int i = 0; i < UPGRADE_COUNT; i++) {
        hero->levels[i] = (uint32_t)values[level_value(seat, i)] >> i % LEVELS_IN_A_VALUE * 2 & 3;
        good &= hero->levels[i] <= DELVE_UPGRADES[i].most_level;
    }
    return good && hero->health > 0;
}

void delve_load(Delve *game, const Checkpoint *checkpoint) {
    read_values(&game->journey, JOURNEY_VALUES, COUNT_OF(JOURNEY_VALUES), checkpoint->values);
    game->journey.rooms_seen = checkpoint->stage;
    game->scores[0] = checkpoint->score;
    delve_map_make(&game->map, (uint32_t)game->journey.seed, game->journey.floor);
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Hero *hero = &game->heroes[seat];
        read_hero(hero, seat, checkpoint->values);
        delve_sum_traits(hero->character, hero->levels, hero->traits);
        delve_hero_mend(game, hero, 0);
    }
}

bool delve_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    Journey journey = {0};
    Hero hero = {0};
    Map map;
    if (checkpoint->version != CHECKPOINT_VERSION || checkpoint->stage < 2 ||
        checkpoint->stage > FLOORS * MOST_ROOMS ||
        !read_values(&journey, JOURNEY_VALUES, COUNT_OF(JOURNEY_VALUES), checkpoint->values))
        return false;
    for (int32_t seat = 0; seat < game_seats(&delve_game, setup); seat++)
        if (!read_hero(&hero, seat, checkpoint->values))
            return false;
    delve_map_make(&map, (uint32_t)journey.seed, journey.floor);
    if (journey.room >= map.count)
        return false;
    return journey.entry == DIR_COUNT ? journey.room == 0
                                      : map.rooms[journey.room].doors[journey.entry] != NO_ROOM;
}
