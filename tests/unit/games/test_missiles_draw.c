#include "engine/draw/shapes.h"
#include "games/missiles/draw.h"
#include "tests/support/missiles.h"

static Scene scene;

static void draw(Look look) {
    Display display = {{1920, 1080}, 0};
    scene_begin(&scene, display, look);
    match_draw(&played, &scene, box(0, 0, display_size(display).x, display_size(display).y));
    assert_false(scene.overflowed);
}

static uint64_t backdrop_digest(Look look) {
    uint64_t digest = 0;
    draw(look);
    for (int i = 0; i < scene.kept_count; i++)
        digest = digest * 31 + scene.kept[i].digest;
    return digest;
}

TEST(a_sky_full_of_everything_fits_in_the_scene) {
    Missiles *game = quiet_wave(stand_setup(DIFFICULTY_HARD, SEATS), NIGHT_WAVES);
    spend_wave(game);
    for (int i = 0; i < MAX_THREATS; i++) {
        hang(game, i % 2 ? THREAT_DART : (ThreatKind)(1 + i / 2 % (THREAT_KINDS - 1)), 14 * i, 100);
        missiles_ignite(game, missiles_stand_blast(game, place(14 * i, 500)));
    }
    play_idle(20);
    assert_true(missiles_threat_count(game) == MAX_THREATS && game->blast_count == MAX_BLASTS);
    draw((Look){0});
    draw((Look){.palette = PALETTE_HIGH_CONTRAST});
}

TEST(each_wave_has_its_own_sky_which_comes_in_during_the_shop) {
    Missiles *game = quiet_night();
    const Look calm = {.reduced_effects = true};
    while (game->wave < NIGHT_WAVES) {
        uint64_t before = backdrop_digest(calm);
        hold_wave(game);
        uint64_t shopping = backdrop_digest(calm);
        assert_true(played.status.ready && shopping != before);
        leave_shop(game);
        assert_int_equal(backdrop_digest(calm), shopping);
    }
}

TEST(a_burst_lights_the_sky_for_a_while_but_not_with_reduced_effects) {
    Missiles *game = quiet_night();
    const Look calm = {.reduced_effects = true};
    uint64_t dark = backdrop_digest((Look){0}), calm_dark = backdrop_digest(calm);
    click(place(672, 600), BUTTON_FIRE);
    play_idle(10);
    assert_int_equal(game->blast_count, 1);
    assert_int_not_equal(backdrop_digest((Look){0}), dark);
    assert_int_equal(backdrop_digest(calm), calm_dark);
    play_idle(LIGHT_TICKS);
    assert_int_equal(backdrop_digest((Look){0}), dark);
}

TEST(a_chains_badge_shows_the_factor_that_it_scores) {
    Missiles *game = quiet_night();
    for (int links = 7; links <= 25; links += 18) {
        game->stand.chains[0].chain.count = links;
        scene_begin(&scene, (Display){{1920, 1080}, 0}, (Look){0});
        scene.sprites_unfold = true;
        missiles_draw_chains(game, &scene);
        assert_string_equal(scene.chars, links == 7 ? GLYPH_TIMES "7" : GLYPH_TIMES "8");
    }
}
