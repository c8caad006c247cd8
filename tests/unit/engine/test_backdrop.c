/* The kept layer, and how pictures cover a screen. */
#include <string.h>

#include "art/sample.h"
#include "tests/support/check.h"
#include "tools/dev/monitor.h"

enum { WIDTH = 800, HEIGHT = 600, RED = 0xff0000, BLUE = 0x0000ff, TREE = 0x070514 };
static const Box FIELD = {FIXED(200), FIXED(100), FIXED(400), FIXED(400)};

static Monitor *monitor;

static void use(Monitor *fresh) {
    if (monitor)
        monitor_close(monitor);
    monitor = fresh;
}

static Scene *begin(Look look) {
    scene_begin(monitor_scene(monitor), (Display){monitor->resolution}, look);
    return monitor_scene(monitor);
}

static uint32_t pixel(int x, int y) {
    return monitor->shown[y * monitor->resolution.width + x];
}

static uint32_t background(Palette palette) {
    return palette_inks(palette)[INK_BACKGROUND];
}

/* A blue backdrop, and red ground that is wider than its field. */
static void game_draw(Scene *scene) {
    scene_push(scene, FIELD, box(0, 0, FIXED(100), FIXED(100)));
    scene_rect(scene, scene_push_backdrop(scene), RGB(BLUE));
    scene_pop(scene);
    scene_push_still(scene);
    scene_rect(scene, box(FIXED(-50), FIXED(50), FIXED(200), FIXED(50)), RGB(RED));
    scene_pop(scene);
    scene_pop(scene);
}

TEST(a_backdrop_reaches_the_edges_beneath_what_was_drawn_before_it) {
    use(monitor_open((Resolution){WIDTH, HEIGHT}));
    Scene *scene = begin((Look){0});
    scene_rect(scene, box(FIXED(10), FIXED(10), FIXED(5), FIXED(5)), RGB(RED));
    game_draw(scene);
    monitor_render(monitor);
    assert_int_equal(pixel(0, 0), BLUE);
    assert_int_equal(pixel(WIDTH - 1, HEIGHT - 1), BLUE);
    assert_int_equal(pixel(12, 12), RED);
    assert_int_equal(pixel(200, 400), RED);
    assert_int_equal(pixel(199, 400), BLUE);
}

TEST(a_window_holds_its_backdrop_over_the_menus_even_on_a_panel) {
    use(monitor_open((Resolution){WIDTH, HEIGHT}));
    for (int on_panel = 0; on_panel < 2; on_panel++) {
        Scene *scene = begin((Look){0});
        scene_rect(scene, scene_push_backdrop(scene), RGB(0x00ff00));
        scene_pop(scene);
        if (on_panel)
            scene_rect(scene, box_inset(FIELD, FIXED(-20)), RGB(0x00ff00));
        scene_push_window(scene, box_inset(FIELD, FIXED(-10)));
        game_draw(scene);
        scene_pop(scene);
        assert_int_equal(scene->kept_count, on_panel ? 1 : 3);
        monitor_render(monitor);
        assert_int_equal(pixel(189, 90), 0x00ff00);
        assert_int_equal(pixel(190, 90), BLUE);
        assert_int_equal(pixel(400, 400), RED);
    }
}

TEST(high_contrast_and_want_of_memory_drop_the_scenery_and_keep_the_ground) {
    for (int with_layer = 0; with_layer < 2; with_layer++) {
        Palette palette = with_layer ? PALETTE_HIGH_CONTRAST : PALETTE_STANDARD;
        use((with_layer ? monitor_open : monitor_open_without_layer)((Resolution){WIDTH, HEIGHT}));
        Scene *scene = begin((Look){palette});
        game_draw(scene);
        scene_glow(scene, vec(FIXED(50), FIXED(50)), FIXED(20), INK_WHITE);
        monitor_render(monitor);
        assert_int_equal(pixel(0, 0), background(palette));
        assert_int_equal(pixel(400, 400), RED);
        assert_int_equal(pixel(50, 50) == background(palette), with_layer);
    }
}

TEST(a_new_mark_redraws_only_its_own_area) {
    use(monitor_open((Resolution){WIDTH, HEIGHT}));
    for (int marks = 0; marks < 4; marks++) {
        uint64_t before = render_redrawn(monitor->renderer);
        Scene *scene = begin((Look){0});
        scene_backdrop(scene, &sample_dusk);
        scene_push_still(scene);
        for (int i = 0; i < marks; i++)
            scene_rect(scene, box(FIXED(160 * i), FIXED(160), FIXED(32), FIXED(10)), RGB(RED));
        scene_pop(scene);
        monitor_render(monitor);
        assert_int_equal(render_redrawn(monitor->renderer) - before, marks ? 320 : WIDTH * HEIGHT);
    }
    assert_int_equal(pixel(330, 165), RED);
}

static void describe_change(Color backdrop, Box front, Color front_color) {
    Scene *scene = begin((Look){0});
    scene_rect(scene, scene_push_backdrop(scene), backdrop);
    scene_pop(scene);
    scene_rect(scene, front, front_color);
    render_submit(monitor->renderer);
}

TEST(a_change_in_front_is_sent_before_a_new_backdrop) {
    const Box last_rows = {0, FIXED(HEIGHT - 4), FIXED(8), FIXED(4)};
    use(monitor_open((Resolution){WIDTH, HEIGHT}));
    begin((Look){0});
    monitor_render(monitor);
    describe_change(RGB(BLUE), last_rows, RGB(RED));
    render_band(monitor->renderer);
    render_flush(monitor->renderer);
    assert_int_equal(pixel(0, HEIGHT - 1), RED);
    assert_int_equal(pixel(0, 0), background(PALETTE_STANDARD));
    assert_true(render_band(monitor->renderer));
    render_flush(monitor->renderer);
    assert_true(render_front_is_complete(monitor->renderer));
    assert_int_equal(pixel(0, 0), BLUE);
    assert_int_equal(pixel(0, HEIGHT / 2), background(PALETTE_STANDARD));
}

TEST(a_front_that_is_never_finished_still_lets_the_backdrop_in) {
    use(monitor_open((Resolution){WIDTH, HEIGHT}));
    begin((Look){0});
    monitor_render(monitor);
    for (uint32_t frame = 0; frame < 200; frame++) {
        describe_change(RGB(BLUE), FIELD, color_rgb(frame, 0, 0));
        render_band(monitor->renderer);
        render_flush(monitor->renderer);
        assert_false(render_front_is_complete(monitor->renderer));
    }
    assert_int_equal(pixel(WIDTH - 1, HEIGHT - 1), BLUE);
}

static uint32_t pixel_under(Display display, Vec wanted) {
    for (int y = 0; y < display.pixels.height; y++)
        for (int x = 0; x < display.pixels.width; x++) {
            Vec at = display_point(display, vec(FIXED_RATIO(x, display.pixels.width),
                                                FIXED_RATIO(y, display.pixels.height)));
            if (vec_within(vec_sub(at, wanted), FIXED(2)))
                return pixel(x, y);
        }
    fail_msg("no pixel lies there");
    return 0;
}

TEST(a_picture_covers_every_screen_and_its_parts_keep_to_their_corners) {
    static const Resolution SIZES[] = {{640, 480}, {853, 480}, {860, 360}, {400, 640}};
    for (int i = 0; i < 4 * COUNT_OF(SIZES); i++) {
        Display display = {SIZES[i / 4], i % 4 * 90};
        use(monitor_open(display.pixels));
        Scene *scene = monitor_scene(monitor);
        scene_begin(scene, display, (Look){0});
        scene_rect(scene, scene_push_backdrop(scene), RGB(0x00ff00));
        scene_pop(scene);
        scene_backdrop(scene, &sample_dusk);
        monitor_render(monitor);
        for (int at = 0; at < display.pixels.width * display.pixels.height; at++)
            if ((monitor->shown[at] >> 8 & 0xff) > (monitor->shown[at] >> 16) + 8 &&
                (monitor->shown[at] >> 8 & 0xff) > (monitor->shown[at] & 0xff) + 8)
                fail_msg("screen %d shows green at pixel %d", i, at);
        /* The page is 900 high, so its units are two thirds of the screen's. */
        Vec size = display_size(display);
        assert_int_equal(pixel_under(display, vec(FIXED(113), size.y - FIXED(110))), TREE);
        assert_true((pixel_under(display, vec(size.x - FIXED(209), FIXED(104))) & 0xff) > 0xf0);
    }
}
