/* Gradients, light, pictures, text and easing. test_raster.c compares their shapes with cairo's. */
#include <stdlib.h>
#include <string.h>

#include "art/sample.h"
#include "engine/draw/font.h"
#include "engine/draw/group.h"
#include "engine/draw/shapes.h"
#include "engine/maths/easing.h"
#include "engine/render/blend.h"
#include "tests/support/check.h"
#include "tools/dev/monitor.h"

enum { WIDTH = 800, HEIGHT = 600 };
static const Box ALL = {0, 0, FIXED(WIDTH), FIXED(HEIGHT)};
static const Vec MIDDLE = {FIXED(WIDTH / 2), FIXED(HEIGHT / 2)};
static const TextStyle PLAIN = {FIXED(20), INK_WHITE};

static Monitor *monitor;

static Scene *begin_on(uint32_t ground) {
    if (!monitor)
        monitor = monitor_open((Resolution){WIDTH, HEIGHT});
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, (Display){monitor->resolution}, (Look){0});
    scene_rect(scene, ALL, RGB(ground));
    return scene;
}

static uint32_t pixel(int x, int y) {
    return monitor->shown[y * WIDTH + x];
}

static int32_t blue_sum(int left, int top, int width, int height) {
    int32_t sum = 0;
    for (int i = 0; i < width * height; i++)
        sum += (int32_t)(pixel(left + i % width, top + i / width) & 0xff);
    return sum;
}

TEST(a_dark_gradient_is_dithered_to_a_quarter_of_a_level) {
    Scene *scene = begin_on(0);
    scene_rect(scene, ALL, scene_vertical(scene, ALL, RGB(0x000010), RGB(0x000016)));
    monitor_render(monitor);
    for (int y = 0; y < HEIGHT; y += 4)
        assert_near(blue_sum(0, y, 4, 4), 16 * 0x10 + 16 * 6 * (y + 2) / HEIGHT, 3);
}

/* Which of the two a strip is depends on the patch that is being drawn. */
TEST(paint_blends_alike_through_a_strip_known_to_be_covered_and_one_covered_pixel_by_pixel) {
    for (uint32_t clearness = 1; clearness < 256; clearness++) {
        uint32_t out[2][STRIP_PIXELS], source[STRIP_PIXELS], covers[STRIP_PIXELS];
        for (int known = 0; known < 2; known++) {
            uint32_t strips[] = {STRIP_REAL, STRIP_REAL, known ? COVERED : STRIP_REAL};
            for (uint32_t x = 0; x < STRIP_PIXELS; x++) {
                out[known][x] = 0x111111 * x;
                source[x] = clearness << 24 | (255 - clearness) / 2 * 0x010101;
                covers[x] = COVERED;
            }
            blend_row((PixelRow){out[known], strips}, (PixelRow){source, strips + 1},
                      (PixelRow){covers, strips + 2}, 1, (int32_t)clearness, OPAQUE);
        }
        assert_memory_equal(out[0], out[1], sizeof out[0]);
    }
}

TEST(light_adds_and_stops_at_white) {
    Scene *scene = begin_on(0x2040c0);
    scene_rect(scene, ALL, color_light(RGB(0x101080)));
    monitor_render(monitor);
    assert_int_equal(pixel(9, 9), 0x3050ff);
    scene_rect(begin_on(0x2040c0), ALL, color_light(RGB(0xffffff)));
    monitor_render(monitor);
    assert_int_equal(pixel(9, 9), 0xffffff);
}

TEST(a_gradient_that_changes_under_the_same_number_is_redrawn) {
    for (uint32_t blue = 1; blue < 3; blue++) {
        Scene *scene = begin_on(0);
        scene_rect(scene, ALL, scene_vertical(scene, ALL, RGB(blue), RGB(blue)));
        monitor_render(monitor);
        assert_int_equal(pixel(9, 9), blue);
    }
}

static uint32_t wing_of(const Picture *picture, Placing placing, Tint tint) {
    scene_picture(begin_on(0), picture, placing, tint);
    monitor_render(monitor);
    return pixel(WIDTH / 2 - 20, HEIGHT / 2 - 50);
}

TEST(a_picture_takes_an_ink_a_tint_and_a_fade_whether_it_is_kept_or_not) {
    for (int smooth = 0; smooth < 2; smooth++) {
        Placing placing = {MIDDLE, FIXED(300), .smooth = smooth};
        assert_int_equal(wing_of(&sample_ship, placing, UNTINTED), 0x3fdcf2);
        assert_int_equal(wing_of(&sample_ship, placing, (Tint){RGB(0x804020)}), 0x804020);
        assert_int_equal(
            wing_of(&sample_ship, placing, (Tint){RGB(0x804020), RGB(0x0000a0), FIXED_ONE / 2}),
            0x402060);
        assert_int_equal(
            wing_of(&sample_ship, placing, (Tint){RGB(0x804020), .faded = FIXED_ONE / 2}),
            0x402010);
        assert_int_equal(wing_of(&sample_ship_flame, placing, UNTINTED), 0);
    }
}

TEST(a_picture_turns_clockwise_and_a_negative_width_mirrors_it) {
    wing_of(&sample_ship, (Placing){MIDDLE, FIXED(300), .angle = DEGREES(90)}, UNTINTED);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2 + 45), 0xffffff);
    wing_of(&sample_ship, (Placing){MIDDLE, FIXED(-300)}, UNTINTED);
    assert_int_equal(pixel(WIDTH / 2 - 45, HEIGHT / 2), 0xffffff);
    assert_int_equal(pixel(WIDTH / 2 + 20, HEIGHT / 2 - 50), 0x3fdcf2);
}

TEST(a_picture_that_turns_in_steps_is_redrawn_only_at_each_step) {
    int redraws = 0;
    for (int degrees = 0; degrees <= 90; degrees++) {
        uint64_t before = monitor ? render_redrawn(monitor->renderer) : 0;
        wing_of(&sample_ship, (Placing){MIDDLE, FIXED(100), 0, DEGREES(degrees), .turn_steps = 16},
                UNTINTED);
        redraws += degrees > 0 && render_redrawn(monitor->renderer) != before;
    }
    assert_int_equal(redraws, 4);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2 + 15), 0xffffff);
}

TEST(kept_copies_that_overflow_their_cache_draw_the_same) {
    static uint32_t first[WIDTH * HEIGHT];
    for (int round = 0; round < 12; round++) {
        Scene *scene = begin_on(0x203040);
        scene_picture(scene, &sample_features, (Placing){MIDDLE, FIXED(500 + round % 11)},
                      UNTINTED);
        scene_text(scene, MIDDLE, PLAIN, "Kept letters");
        monitor_render(monitor);
        if (round == 0)
            memcpy(first, monitor->shown, sizeof first);
    }
    assert_int_equal(memcmp(first, monitor->shown, sizeof first), 0);
}

TEST(hairlines_show_at_every_edge_of_a_small_viewport) {
    for (int step = 0; step < 16; step++) {
        Scene *scene = begin_on(0);
        Fixed corner = FIXED(100) + step * FIXED_ONE / 16, size = FIXED(1000),
              far = size - FIXED(2);
        scene_push(scene, box(corner, corner, FIXED(50), FIXED(50)), box(0, 0, size, size));
        scene_rect(scene, box(0, 0, FIXED(2), size), RGB(1));
        scene_rect(scene, box(far, 0, FIXED(2), size), RGB(1));
        scene_rect(scene, box(0, 0, size, FIXED(2)), RGB(1));
        scene_rect(scene, box(0, far, size, FIXED(2)), RGB(1));
        assert_near(scene_pixel(scene), FIXED(20), FIXED_ONE / 16);
        monitor_render(monitor);
        assert_int_equal(blue_sum(90, 125, 70, 1), 2);
        assert_int_equal(blue_sum(125, 90, 1, 70), 2);
    }
}

TEST(figures_have_one_width_and_letters_are_kerned) {
    for (int face = 0; face < FACE_COUNT; face++) {
        TextStyle style = {FIXED(20), .bold = face == FACE_BOLD, .heavy = face == FACE_HEAVY};
        for (int number = 0; number < 100; number++)
            assert_int_equal(scene_text_width(style, (char[]){(char)('0' + number / 10),
                                                              (char)('0' + number % 10), 0}),
                             scene_text_width(style, "00"));
        assert_true(scene_text_width(style, "AV") <
                    scene_text_width(style, "A") + scene_text_width(style, "V") - FIXED_ONE / 4);
        assert_true(scene_text_width(style, "-") < scene_text_width(style, "—") * 2 / 3);
    }
}

static const Glyph *first_glyph(const char *text) {
    Letters letters = letters_of(FACE_REGULAR, text);
    assert_true(letters_next(&letters));
    return letters.glyph;
}

TEST(text_is_utf8_and_what_is_unknown_or_broken_is_a_question_mark) {
    for (int code = 0xa1; code <= 0xff; code++)
        assert_ptr_not_equal(
            first_glyph((char[]){(char)(0xc0 | code >> 6), (char)(0x80 | (code & 0x3f)), 0}),
            first_glyph("?"));
    assert_ptr_not_equal(first_glyph("€"), first_glyph("?"));
    assert_int_equal(scene_text_width(PLAIN, "\xe6\x97\xa5\xf0\x9f\x8e\xae"),
                     scene_text_width(PLAIN, "??"));
    assert_int_equal(scene_text_width(PLAIN, "\xa9x\xe2\x82"), scene_text_width(PLAIN, "?x??"));
}

TEST(no_letter_is_cut_by_its_texts_bounds) {
    for (int code = 0x11; code <= 0xff; code++) {
        char text[] = {(char)(code < 0x80 ? code : 0xc0 | code >> 6),
                       (char)(code < 0x80 ? 0 : 0x80 | (code & 0x3f)), 0};
        TextStyle style = {FIXED(7 + code % 20), RGB(0xff), .bold = code % 3 == 1,
                           .heavy = code % 3 == 2};
        int32_t ink[2];
        for (int widened = 0; widened < 2; widened++) {
            Scene *scene = begin_on(0);
            scene_text(scene, vec(FIXED(40), FIXED(40)), style, text);
            if (widened && scene->shape_count == 2) {
                scene->shapes[1].bounds = pixels_at(0, 0, 100, 100);
                scene->shapes[1].digest++;
            }
            monitor_render(monitor);
            ink[widened] = blue_sum(0, 0, 100, 100);
        }
        assert_near(ink[0], ink[1], ink[1] / 100);
    }
}

TEST(easing_curves_keep_their_ends_and_never_jump) {
    static const struct {
        Fixed (*curve)(Fixed);
        int32_t end, least_peak, most_peak; /* In percent. */
    } CURVES[] = {{ease_in, 100, 100, 100},   {ease_out, 100, 100, 100},
                  {ease_back, 100, 108, 112}, {ease_bounce, 100, 100, 100},
                  {ease_pulse, 0, 100, 100},  {ease_wobble, 0, 80, 90}};
    for (int i = 0; i < COUNT_OF(CURVES); i++) {
        Fixed last = CURVES[i].curve(-FIXED_ONE), peak = 0;
        assert_int_equal(last, 0);
        for (Fixed t = 0; t <= FIXED(2); t += 64) {
            Fixed now = CURVES[i].curve(t);
            assert_near(now, last, FIXED_ONE / 40);
            peak = int_max(peak, last = now);
        }
        assert_int_equal(last, FIXED_RATIO(CURVES[i].end, 100));
        assert_between(fixed_round(100 * peak), CURVES[i].least_peak, CURVES[i].most_peak);
    }
    assert_int_equal(ease_time(9, 10, 20), 0);
    assert_int_equal(ease_time(15, 10, 20), FIXED_ONE / 4);
}

TEST(an_ellipse_has_its_area) {
    scene_ellipse(begin_on(0), MIDDLE, vec(FIXED(200), FIXED(50)), DEGREES(90), RGB(0xff));
    monitor_render(monitor);
    assert_near(blue_sum(0, 0, WIDTH, HEIGHT) / 0xff, 31416, 60);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2 + 190), 0xff);
}

/* Returns whether the group had to be described. */
static bool describe_group(Scene *scene) {
    if (!scene_group_begin(scene, 0))
        return false;
    scene_disc(scene, MIDDLE, FIXED(50), RGB(0xff));
    scene_picture(scene, &sample_ship, (Placing){MIDDLE, FIXED(40)}, UNTINTED);
    scene_group_end(scene);
    return true;
}

TEST(shapes_out_of_sight_neither_spoil_the_held_group_after_them_nor_have_it_described_again) {
    Scene *scene = begin_on(0);
    assert_true(describe_group(scene));
    const Point *corners = &scene->points[scene->shapes[1].first_point];
    const Placed *placed = &scene->pictures[scene->shapes[2].placed];
    Point corner = *corners, origin = placed->matrix.origin;

    Vec away[SCENE_MAX_CORNERS];
    for (int i = 0; i < SCENE_MAX_CORNERS; i++)
        away[i] = vec(-FIXED(900), FIXED(i));
    scene = begin_on(0);
    scene_polygon(scene, away, SCENE_MAX_CORNERS, INK_RED);
    scene_picture(scene, &sample_ship, (Placing){away[0], FIXED(40)}, UNTINTED);
    assert_false(describe_group(scene));
    assert_memory_equal(corners, &corner, sizeof corner);
    assert_memory_equal(&placed->matrix.origin, &origin, sizeof origin);
}
