/* The twelve places, and the little that moves in them. */
#include "art/blocks.h"
#include "engine/draw/group.h"
#include "games/blocks/draw.h"

enum {
    MOTES = 16,
    MOST_LANTERNS = 28,
    /* Nothing drifts nearer than this to the middle, where the tower and its cards are. */
    CLEAR_OF_TOWER = FIXED(284),
    SKY_REACH = FIXED(270),
    LIFE_TICKS = 720,
    FADE_STEPS = 8,
    LIGHTNING_TICKS = 40, /* It strikes with each clear. */
};

#define DRIFT(x, y)                                                                                \
    { FIXED_RATIO(x, 100), FIXED_RATIO(y, 100) }

const PlaceLook *blocks_place_look(BlocksPlace place) {
    static const PlaceLook LOOKS[] = {
        {"THE STREET", "Street", "Every tower starts here", &blocks_street, RGB(0x58e0f0),
         RGB(0x141c48), NULL, 0, 0, RGB(0xa8c8ff), DRIFT(-6, 60)},
        {"ROOFTOPS", "Rooftops", "120 metres up", &blocks_rooftops, RGB(0xffb060), RGB(0x381838),
         &blocks_life_birds, FIXED(150), FIXED(56), RGB(0xffd8a0), DRIFT(10, -8)},
        {"BALLOON FAIR", "Balloons", "900 metres up", &blocks_balloons, RGB(0xffd860),
         RGB(0x142c48), &blocks_life_birds, FIXED(90), FIXED(48), RGB(0xfff4d0), DRIFT(12, 4)},
        {"CLOUD SEA", "Clouds", "3 kilometres up", &blocks_clouds, RGB(0xff9cd0), RGB(0x301c58),
         &blocks_life_plane, FIXED(120), FIXED(44), RGB(0xffe8f8), DRIFT(14, -3)},
        {"THE STORM", "Storm", "9 kilometres up", &blocks_storm, RGB(0xa8b8ff), RGB(0x1c1c40), NULL,
         0, 0, RGB(0xb8c8ff), DRIFT(-30, 110)},
        {"AURORA", "Aurora", "40 kilometres up", &blocks_aurora, RGB(0x60f0b0), RGB(0x083038), NULL,
         0, 0, RGB(0x90ffd8), DRIFT(3, -14)},
        {"THE EDGE", "The edge", "100 kilometres up", &blocks_edge, RGB(0xff9860), RGB(0x201c50),
         &blocks_life_satellite, FIXED(110), FIXED(40), RGB(0xffd0b0), DRIFT(-10, 10)},
        {"ORBIT", "Orbit", "400 kilometres up", &blocks_orbit, RGB(0x80c8ff), RGB(0x0c2050),
         &blocks_life_satellite, FIXED(330), FIXED(46), RGB(0xe0f0ff), DRIFT(-7, 0)},
        {"THE SUBWAY", "Subway", "Clear every row of rubble", &blocks_subway, RGB(0x80e8b0),
         RGB(0x102830), NULL, 0, 0, RGB(0xd8f0c0), DRIFT(5, 7)},
        {"FOSSIL BEDS", "Fossils", "Dynamite takes two rows more", &blocks_fossils, RGB(0xffc070),
         RGB(0x301c14), NULL, 0, 0, RGB(0xffd8a0), DRIFT(0, 16)},
        {"CRYSTAL CAVE", "Crystals", "Fill a crystal row twice", &blocks_crystals, RGB(0xc898ff),
         RGB(0x201450), NULL, 0, 0, RGB(0xa0f0ff), DRIFT(4, -10)},
        {"THE MAGMA", "Magma", "It rises. Doubles hold it back", &blocks_magma, RGB(0xff8040),
         RGB(0x401010), NULL, 0, 0, RGB(0xffb040), DRIFT(6, -40)},
    };
    return &LOOKS[place];
}

static Tint light_of(const Blocks *game, BlocksPlace place) {
    if (game->players[0].well.banking)
        return (Tint){.color = RGB(0x1c0850), .amount = FIXED_RATIO(7, 10)};
    /* A little dusk keeps the pieces the brightest things on the screen. */
    return (Tint){.color = RGB(0x0c0c30), .amount = FIXED_ONE / (place == PLACE_STREET ? 5 : 16)};
}

void blocks_draw_place(Scene *scene, const Blocks *game, BlocksPlace place) {
    bool struck = false;
    for (int32_t seat = 0; seat < game->seats; seat++)
        struck |= game->players[seat].well.callout_ticks > BLOCKS_CALLOUT_TICKS - LIGHTNING_TICKS;
    struck &= place == PLACE_STORM && !scene_reduced_effects(scene);
    Tint light = light_of(game, place);
    if (!scene_group_begin(scene, FACTS(2 * (uint64_t)place + struck, light)))
        return;
    Box screen = scene_push_backdrop(scene);
    scene_picture_cover(scene, blocks_place_look(place)->picture, screen, light);
    if (struck)
        scene_picture_cover(scene, &blocks_lightning, screen, UNTINTED);
    scene_pop(scene);
    scene_group_end(scene);
}

/* Returns a place in the sky to the left of the tower for an even number, and else to the right. */
static Vec beside_tower(int32_t number, Fixed top, Fixed height) {
    /* Steps of these irrational shares spread any count of places evenly. */
    Fixed across = (Fixed)((uint32_t)(number / 2 + 1) * 49472U % FIXED_ONE);
    Fixed down = (Fixed)((uint32_t)(number + 1) * 37345U % FIXED_ONE);
    Fixed aside = CLEAR_OF_TOWER + FIXED(16) + fixed_mul(across, SKY_REACH - FIXED(30));
    return vec(BLOCKS_WIDTH / 2 + (number % 2 ? aside : -aside), top + fixed_mul(down, height));
}

/* Returns how faded a thing is at some age: it comes and goes gently. */
static Fixed fading(int32_t age, int32_t life) {
    int32_t shown = int_min(int_min(age, life - age) * FADE_STEPS * 6 / life, FADE_STEPS);
    return FIXED_ONE - FIXED_RATIO(shown, FADE_STEPS);
}

typedef struct MoteLook {
    Color ink;
    Vec tail;
} MoteLook;

static void mote_sprite(Scene *scene, const void *given) {
    const MoteLook *look = given;
    if (vec_within(look->tail, FIXED(4)))
        scene_glow(scene, vec(0, 0), FIXED(5), look->ink);
    scene_line(scene, vec(0, 0), look->tail, FIXED_RATIO(9, 5), look->ink);
}

static void draw_motes(Scene *scene, const PlaceLook *place, int32_t ticks) {
    enum { MOTE_TICKS = 240 };
    int32_t stride = vec_within(place->mote_drift, FIXED_ONE) ? 2 : 1;
    for (int32_t i = 0; i < MOTES; i++) {
        /* Slow ones move at every other tick, half of them on each beat. */
        int32_t time = (ticks + i * MOTE_TICKS / MOTES) & -stride, age = time % MOTE_TICKS;
        Vec at = vec_add(beside_tower(i + time / MOTE_TICKS % 64 * MOTES, FIXED(40), FIXED(520)),
                         vec_scale(place->mote_drift, FIXED(age - MOTE_TICKS / 2)));
        MoteLook look = {
            color_clear(place->mote_ink, FIXED_ONE / 4 + fading(age, MOTE_TICKS) * 3 / 4),
            vec_scale(place->mote_drift, FIXED(-9))};
        if (int_abs(at.x - BLOCKS_WIDTH / 2) > CLEAR_OF_TOWER)
            scene_sprite(scene, at, vec(FIXED(8), FIXED(12)), mote_sprite, &look, sizeof look);
    }
}

static void draw_traveller(Scene *scene, const PlaceLook *place, int32_t ticks) {
    int32_t age = ticks % LIFE_TICKS, side = ticks / LIFE_TICKS % 2;
    Fixed from = side ? CLEAR_OF_TOWER + FIXED(24) : -CLEAR_OF_TOWER - SKY_REACH;
    Vec at = {BLOCKS_WIDTH / 2 + from + (SKY_REACH - FIXED(24)) / LIFE_TICKS * age,
              place->traveller_y};
    if (place->traveller)
        scene_picture(scene, place->traveller, (Placing){at, place->traveller_width},
                      (Tint){.faded = fading(age, LIFE_TICKS)});
}

/* In Zero-G, loose pieces rise slowly beside the tower. */
static void draw_floating_pieces(Scene *scene, const Blocks *game) {
    enum { PIECES = 10, TICKS_A_UNIT = 6 };
    for (int32_t i = 0; i < PIECES; i++) {
        Vec at = beside_tower(i, FIXED(30), FIXED(440));
        at.x += i % 2 ? FIXED(24) : FIXED(-24);
        at.y += FIXED((game->ultra.zero_g_ticks + i) / TICKS_A_UNIT);
        blocks_draw_waiting_piece(scene, (PieceKind)(PIECE_I + i % PIECE_KINDS), at,
                                  FIXED(i % 3 ? 12 : 18), (TilePaint){(TileStyle)game->style});
    }
}

void blocks_draw_sky_life(Scene *scene, const Blocks *game) {
    const PlaceLook *place = blocks_place_look(game->place);
    const Stacker *player = &game->players[0];
    bool airless = game->place == PLACE_EDGE || game->place == PLACE_ORBIT;
    int32_t lanterns = game->mode == BLOCKS_PUZZLE ? 0 : player->quads + player->spins;
    scene_push_backdrop(scene);
    for (int32_t i = 0; i < int_min(lanterns, MOST_LANTERNS); i++)
        scene_picture(scene, airless ? &blocks_life_beacon : &blocks_life_lantern,
                      (Placing){beside_tower(i, FIXED(30), FIXED(300)), FIXED(48 - i % 3 * 10)},
                      UNTINTED);
    scene_pop(scene);
    if (scene_reduced_effects(scene) || scene_high_contrast(scene))
        return;
    scene_push_screen(scene);
    if (player->well.banking) {
        draw_floating_pieces(scene, game);
    } else {
        draw_motes(scene, place, game->ticks);
        draw_traveller(scene, place, game->ticks);
    }
    scene_pop(scene);
}
