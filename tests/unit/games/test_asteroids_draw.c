#include "engine/draw/shapes.h"
#include "engine/kit/seats.h"
#include "games/asteroids/draw.h"
#include "tests/support/asteroids.h"

static Scene scene;

/* One pixel is one unit. */
static void draw(void) {
    Display display = {{fixed_round(played.field.x), fixed_round(played.field.y)}, 0};
    Vec size = display_size(display);
    scene_begin(&scene, display, (Look){.reduced_effects = true});
    scene.sprites_unfold = true;
    match_draw(&played, &scene, box(0, 0, size.x, size.y));
    assert_false(scene.overflowed);
}

static uint64_t digest_of(const Shape *shapes, int count) {
    uint64_t digest = 0;
    for (int i = 0; i < count; i++)
        digest = digest * 31 + shapes[i].digest;
    return digest;
}

static uint64_t front_digest(void) {
    draw();
    return digest_of(scene.shapes, scene.shape_count);
}

static uint64_t backdrop_digest(void) {
    draw();
    return digest_of(scene.kept, scene.kept_count);
}

TEST(a_rock_on_a_corner_shows_in_four_parts_and_no_shape_crosses_the_field) {
    Asteroids *game = normal_field();
    game->rocks[0].size = ROCK_NONE;
    still_rock(game, ROCK_LARGE, 2, 597);
    draw();
    int corners = 0;
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++) {
        if (shape->pixel == (asteroids_rock_color(ROCK_STONE) & PIXEL_RGB)) {
            assert_between(pixels_count(shape->bounds), 25, 40 * 40);
            corners |= 1 << ((shape->bounds.left > 400) + 2 * (shape->bounds.top > 300));
        }
    }
    assert_int_equal(corners, 15);
}

TEST(the_ships_picture_is_unchanged_after_1000_turns) {
    normal_field()->rocks[0].spin = 0;
    uint64_t before = front_digest();
    play_hold(BUTTON_LEFT, 0, 1);
    assert_int_not_equal(front_digest(), before);
    play_hold(BUTTON_LEFT, 0, 334 * HEADINGS - 1);
    assert_int_equal(front_digest(), before);
}

TEST(each_hull_has_its_own_picture) {
    Asteroids *game = normal_field();
    uint64_t dart = front_digest();
    game->hull = HULL_KESTREL;
    uint64_t kestrel = front_digest();
    game->hull = HULL_MANTA;
    assert_true(dart != kestrel && front_digest() != dart && front_digest() != kestrel);
}

/* Returns the width of the ring that marks where a jump will end, or 0. */
static int ring_width(void) {
    draw();
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++)
        if (shape->kind == SHAPE_ROUND && shape->pixel == scene.inks[seat_ink(0)])
            return shape->bounds.right - shape->bounds.left;
    return 0;
}

TEST(a_ring_closes_over_the_last_20_ticks_of_a_jump) {
    normal_field();
    play_hold(BUTTON_ALT, 0, JUMP_TICKS - 20);
    assert_int_equal(ring_width(), 0);
    for (int tick = 0, last = 1000; tick < 20; tick++) {
        play_idle(1);
        assert_between(ring_width(), 1, last - 1);
        last = ring_width();
    }
}

TEST(the_place_changes_with_each_wave_and_only_in_a_ready_pause) {
    Asteroids *game = normal_field();
    for (int wave = 1; wave <= PLACES; wave++) {
        uint64_t before = backdrop_digest();
        memset(game->rocks, 0, sizeof game->rocks);
        play_idle(2);
        assert_true(played.status.ready);
        uint64_t announced = backdrop_digest();
        assert_int_not_equal(announced, before);
        play_past_ready();
        assert_int_equal(backdrop_digest(), announced);
    }
}
