/* What can be taken or used: pickups, the chest, the pedlar, the stairs and the plinths. */
#include "art/delve.h"
#include "engine/kit/lettering.h"
#include "engine/maths/easing.h"
#include "games/delve/draw.h"

static void label_draw(Scene *scene, Vec at, Fixed below, Color ink, const char *text) {
    lettering_draw(scene, vec(at.x, at.y + below), (TextStyle){FIXED(11), ink, ALIGN_CENTRE, true},
                   text);
}

static void plinths_draw(const Delve *game, Scene *scene) {
    char words[24];
    for (int32_t i = 0; i < CHARACTER_COUNT; i++) {
        const Character *character = &DELVE_CHARACTERS[i];
        bool open = character->medals <= game->medals;
        Vec at = delve_plinth_at(i);
        delve_put(scene, &delve_thing_plinth, vec(at.x, at.y + FIXED(12)), FIXED(64));
        delve_draw_figure(scene, i, vec(at.x, at.y - FIXED(10)), RGB(0xd8c8a0), open);
        label_draw(scene, at, FIXED(42), open ? INK_YELLOW : INK_WHITE, character->name);
        label_draw(scene, at, FIXED(60), RGB(0xd8ccc0),
                   open ? character->about
                        : text_format(words, sizeof words, "%d medals", character->medals));
    }
}

static void fixture_draw(const Delve *game, Scene *scene) {
    FixtureKind fixture = delve_fixture(game);
    Vec at = game->fight.fixture_at;
    bool last = game->journey.floor == FLOORS - 1;
    int32_t age = delve_fixture_age(game);
    if (fixture == FIXTURE_NONE || age < 0)
        return;
    scene_push_still(scene);
    scene_glow(scene, at, 3 * TILE, color_clear(RGB(0xffc860), FIXED_RATIO(11, 20)));
    if (fixture == FIXTURE_STAIRS) {
        delve_put(scene, last ? &delve_thing_key : &delve_thing_stairs, at, FIXED(104));
        label_draw(scene, at, FIXED(66), INK_YELLOW, last ? "Wind the mainspring" : "Go down");
    } else if (fixture == FIXTURE_SHOP) {
        delve_put(scene, &delve_thing_pedlar, vec(at.x, at.y - FIXED(80)), FIXED(140));
        scene_ring(scene, at, FIXED(20), FIXED(2), INK_YELLOW);
        delve_put(scene, &delve_thing_cog, at, FIXED(24));
        label_draw(scene, at, FIXED(36), INK_YELLOW, "Shop");
    }
    scene_pop(scene);
    if (fixture != FIXTURE_CHEST)
        return;
    Fixed fallen = ease_bounce(ease_time((uint32_t)age, 0, CHEST_FALL_TICKS));
    delve_draw_shadow(scene, vec(at.x, at.y + FIXED(22)), FIXED(34));
    delve_put(scene, &delve_thing_chest, vec(at.x, at.y - fixed_mul(FIXED(90), FIXED_ONE - fallen)),
              FIXED(68));
}

void delve_draw_fixtures(const Delve *game, Scene *scene) {
    if (delve_has_plinths(game)) {
        scene_push_still(scene);
        plinths_draw(game, scene);
        scene_pop(scene);
    }
    fixture_draw(game, scene);
    for (const Pickup *pickup = game->fight.pickups; pickup < game->fight.pickups + MOST_PICKUPS;
         pickup++) {
        if (pickup->kind == PICKUP_COG)
            delve_put(scene, &delve_thing_cog, pickup->at, FIXED(17));
        else if (pickup->kind == PICKUP_HEART)
            delve_put(scene, &delve_thing_heart, pickup->at, FIXED(pickup->age / 24 % 2 ? 32 : 29));
    }
}
