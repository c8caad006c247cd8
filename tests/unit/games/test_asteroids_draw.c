#include "engine/draw/shapes.h"
#include "tests/support/asteroids.h"

static Scene scene;

/* One pixel is one unit. */
static void draw(void) {
    scene_begin(&scene, (Display){{800, 600}, 0}, (Look){.reduced_effects = true});
    match_draw(&played, &scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT));
}

/* Finds the strokes in an ink and returns their number. */
static int strokes_in(Color ink, const Shape *found[4]) {
    int count = 0;
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++) {
        if (shape->kind == SHAPE_STROKE && shape->pixel == scene.inks[ink]) {
            assert_true(count < 4);
            found[count++] = shape;
        }
    }
    return count;
}

TEST(a_rock_on_a_corner_shows_in_four_parts_and_no_line_crosses_the_field) {
    still_rock(normal_field(), ROCK_LARGE, 2, 597);
    draw();
    const Shape *parts[4];
    int count = strokes_in(rock_ink(ROCK_LARGE), parts), corners = 0;
    for (int i = 0; i < count; i++) {
        PixelBox bounds = parts[i]->bounds;
        assert_between(pixels_count(bounds), 100, 40 * 40);
        corners |= 1 << ((bounds.left > 400) + 2 * (bounds.top > 300));
    }
    assert_int_equal(corners, 15);
}

static uint64_t hull_digest(Color ink) {
    const Shape *hulls[4];
    draw();
    return strokes_in(ink, hulls) == 1 ? hulls[0]->digest : 0;
}

TEST(the_ships_outline_is_unchanged_after_1000_turns) {
    normal_field();
    uint64_t before = hull_digest(ship_ink(0));
    assert_int_not_equal(before, 0);
    play_hold(BUTTON_LEFT, 0, 1);
    assert_int_not_equal(hull_digest(ship_ink(0)), before);
    play_hold(BUTTON_LEFT, 0, 334 * HEADINGS - 1);
    assert_int_equal(hull_digest(ship_ink(0)), before);
}

/* Returns the width of the ring that marks where a jump will end, or 0. */
static int ring_width(void) {
    draw();
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++)
        if (shape->kind == SHAPE_ROUND && shape->pixel == scene.inks[ship_ink(0)])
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
