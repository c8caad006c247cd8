#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"
#include "tests/support/doodle.h"
#include "tools/dev/monitor.h"
#include "tools/dev/oracle.h"

enum { WIDTH = 800, HEIGHT = 600, WHITE = 0xf2f5ff };

/* The last kind is the facet, whose edge is heavier than cairo's by design. */
enum { PLAIN_KINDS = DOODLE_KINDS - 1 };

static Monitor *monitor;

static Scene *begin_turned(int32_t rotation, Look look) {
    if (!monitor)
        monitor = monitor_open((Resolution){WIDTH, HEIGHT});
    scene_begin(monitor_scene(monitor), (Display){monitor->resolution, rotation}, look);
    return monitor_scene(monitor);
}

static Scene *begin(void) {
    return begin_turned(0, (Look){0});
}

static uint32_t pixel(int x, int y) {
    return monitor->shown[y * WIDTH + x];
}

static int count_pixels(uint32_t wanted) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += monitor->shown[i] == wanted;
    return count;
}

TEST(every_kind_of_shape_agrees_with_cairo) {
    static uint32_t theirs[WIDTH * HEIGHT];
    Random rng;
    random_seed(&rng, 5);
    for (int round = 0; round < 4 * PLAIN_KINDS; round++) {
        Scene *scene = begin_turned(round / PLAIN_KINDS * 90, (Look){0});
        for (int i = 0; i < 30; i++) {
            Doodle doodle = doodle_make(&rng);
            doodle.kind = round % PLAIN_KINDS;
            doodle_draw(&doodle, scene);
        }
        monitor_render(monitor);
        oracle_draw(scene, theirs);
        assert_true(count_pixels(scene->inks[INK_BACKGROUND]) < WIDTH * HEIGHT - 1000);
        Difference difference = oracle_compare(scene, monitor->shown, theirs);
        if (!oracle_agrees(difference))
            fail_msg("kind %d: mean %.2f, far off %.4f", round % PLAIN_KINDS, difference.mean,
                     difference.far_off);
    }
}

TEST(the_oracle_notices_a_shape_two_pixels_off) {
    static uint32_t theirs[WIDTH * HEIGHT];
    Scene *scene = begin();
    scene_disc(scene, vec(FIXED(300), FIXED(300)), FIXED(100), INK_WHITE);
    oracle_draw(scene, theirs);
    scene_disc(begin(), vec(FIXED(302), FIXED(300)), FIXED(100), INK_WHITE);
    monitor_render(monitor);
    assert_false(oracle_agrees(oracle_compare(scene, monitor->shown, theirs)));
}

TEST(a_facet_has_twice_the_coverage_of_the_same_polygon) {
    static uint32_t plain[WIDTH * HEIGHT];
    const Vec corners[] = {
        {FIXED(10), FIXED(30)}, {FIXED(790), FIXED(71)}, {FIXED(333), FIXED(590)}};
    const Look on_black = {.palette = PALETTE_HIGH_CONTRAST};
    scene_polygon(begin_turned(0, on_black), corners, 3, INK_WHITE);
    monitor_render(monitor);
    memcpy(plain, monitor->shown, sizeof plain);
    scene_facet(begin_turned(0, on_black), corners, 3, INK_WHITE);
    monitor_render(monitor);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        bool at_a_corner = false;
        for (int corner = 0; corner < 3; corner++)
            at_a_corner |= vec_within(
                vec_sub(corners[corner], vec(FIXED(i % WIDTH), FIXED(i / WIDTH))), FIXED(12));
        if (!at_a_corner)
            assert_near(monitor->shown[i] & 0xff, int_min(2 * (plain[i] & 0xff), 0xff), 4);
    }
}

TEST(facets_that_share_edges_leave_no_seam) {
    Random rng;
    random_seed(&rng, 9);
    Vec mesh[9][9];
    for (int i = 0; i < 81; i++) {
        mesh[i / 9][i % 9].x = FIXED(i % 9 * 120 - 80) + random_range(&rng, FIXED(-25), FIXED(25));
        mesh[i / 9][i % 9].y = FIXED(i / 9 * 90 - 60) + random_range(&rng, FIXED(-20), FIXED(20));
    }
    Scene *scene = begin();
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x++)
            scene_facet(scene,
                        (Vec[]){mesh[y][x], mesh[y][x + 1], mesh[y + 1][x + 1], mesh[y + 1][x]}, 4,
                        INK_WHITE);
    monitor_render(monitor);
    assert_int_equal(count_pixels(WHITE), WIDTH * HEIGHT);
}

TEST(a_viewport_keeps_its_shape_and_clips) {
    Scene *scene = begin();
    scene_push(scene, box(FIXED(100), FIXED(100), FIXED(400), FIXED(200)),
               box(0, 0, FIXED(10), FIXED(10)));
    scene_push(scene, box(FIXED(5), FIXED(5), FIXED(10), FIXED(10)), box(0, 0, FIXED(1), FIXED(1)));
    scene_rect(scene, box(FIXED(-50), FIXED(-50), FIXED(100), FIXED(100)), INK_WHITE);
    monitor_render(monitor);
    assert_int_equal(count_pixels(WHITE), 100 * 100);
    assert_int_equal(pixel(300, 200), WHITE);
    assert_int_equal(pixel(399, 299), WHITE);
}

TEST(a_pointer_lands_on_what_is_drawn_under_it_at_every_rotation) {
    for (int32_t rotation = 0; rotation < 360; rotation += 90) {
        Scene *scene = begin_turned(rotation, (Look){0});
        Vec under =
            display_point(scene->display, vec(FIXED_RATIO(200, WIDTH), FIXED_RATIO(60, HEIGHT)));
        scene_disc(scene, under, FIXED(3), INK_WHITE);
        monitor_render(monitor);
        assert_int_equal(pixel(200, 60), WHITE);
    }
}

TEST(a_quarter_turn_takes_the_top_left_to_the_top_right) {
    scene_rect(begin_turned(90, (Look){0}), box(0, 0, FIXED(5), FIXED(5)), INK_WHITE);
    monitor_render(monitor);
    assert_int_equal(pixel(WIDTH - 1, 0), WHITE);
}

TEST(the_palette_and_dimming_apply_to_inks) {
    Box all = box(0, 0, FIXED(WIDTH), FIXED(HEIGHT));
    scene_rect(begin_turned(0, (Look){.palette = PALETTE_HIGH_CONTRAST}), all, INK_WHITE);
    monitor_render(monitor);
    assert_int_equal(pixel(9, 9), 0xffffff);
    scene_rect(begin_turned(0, (Look){.palette = PALETTE_HIGH_CONTRAST, .dimming = FIXED_ONE / 2}),
               all, INK_WHITE);
    monitor_render(monitor);
    assert_int_equal(pixel(9, 9), 0x7f7f7f);
}

TEST(a_full_scene_drops_shapes_and_says_so) {
    Scene *scene = begin();
    for (int i = 0; i <= SCENE_MAX_SHAPES; i++) {
        assert_false(scene->overflowed);
        scene_rect(scene, box(FIXED(i % WIDTH), FIXED(i / WIDTH), FIXED(1), FIXED(1)), INK_WHITE);
    }
    assert_true(scene->overflowed);
    monitor_render(monitor);
    assert_int_equal(count_pixels(WHITE), SCENE_MAX_SHAPES);
}
