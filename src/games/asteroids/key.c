/* The title card's picture key. */
#include "art/asteroids.h"
#include "games/asteroids/draw.h"

enum { VOYAGE = 1 << MODE_VOYAGE };

static void draw_gift(Scene *scene, int32_t kind) {
    drop_draw(&ASTEROIDS_GIFTS[kind], scene, vec(KEY_SIDE / 2, KEY_SIDE / 2), KEY_SIDE * 2 / 5);
}

#define VOYAGE_ROCK(kind) .only_modes = VOYAGE, .draw = asteroids_draw_sample_rock, .which = (kind)
#define VOYAGE_GIFT(kind) .only_modes = VOYAGE, .draw = draw_gift, .which = (kind)

const KeyEntry ASTEROIDS_KEY[] = {
    {"Rock", "Splits in two. 20, 50 and 100 points.", .draw = asteroids_draw_sample_rock,
     .which = ROCK_STONE},
    {"Ore", "Three hits. Leaves a weapon or a shield.", VOYAGE_ROCK(ROCK_ORE)},
    {"Armoured", "Three hits, or one dash.", VOYAGE_ROCK(ROCK_ARMOURED)},
    {"Explosive", "Blows up all in its circle, even you.", VOYAGE_ROCK(ROCK_EXPLOSIVE)},
    {"Ice", "Bursts into shards that melt.", VOYAGE_ROCK(ROCK_ICE)},
    {"Magnetic", "Follows you, and so do its pieces.", VOYAGE_ROCK(ROCK_MAGNETIC)},
    {"Large saucer", "Fires at random. 200 points.", .picture = &asteroids_enemy_saucer},
    {"Small saucer", "Aims at you. 1,000 points.", .picture = &asteroids_enemy_scout,
     .only_modes = ~(uint32_t)VOYAGE},
    {"Mine", "Shoot it, and its blast is yours.", &asteroids_enemy_mine, .only_modes = VOYAGE},
    {"Sentry", "Stands and aims. Five hits.", &asteroids_enemy_sentry, .only_modes = VOYAGE},
    {"Hunter", "Chases you, but turns slowly.", &asteroids_enemy_hunter, .only_modes = VOYAGE},
    {"Spread", "Three shots at once.", VOYAGE_GIFT(WEAPON_SPREAD)},
    {"Rapid", "Twice the rate of fire.", VOYAGE_GIFT(WEAPON_RAPID)},
    {"Lance", "Goes through rocks and armour.", VOYAGE_GIFT(WEAPON_LANCE)},
    {"Nova", "Shells that burst.", VOYAGE_GIFT(WEAPON_NOVA)},
    {"Seeker", "Finds its own target.", VOYAGE_GIFT(WEAPON_SEEKER)},
    {"Shield", "Takes one hit for you.", VOYAGE_GIFT(GIFT_SHIELD)},
    {0},
};
