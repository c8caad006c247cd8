#include "engine/draw/group.h"
#include "engine/draw/shapes.h"
#include "tests/support/check.h"
#include "tools/dev/monitor.h"

enum { WIDTH = 1600, HEIGHT = 1200 };

static int calls;

/* A thing with solid, clear and light parts, and a hole. */
static void thing_draw(Scene *scene, Vec at, Fixed radius) {
    scene_glow(scene, at, radius, INK_ORANGE);
    scene_ring(scene, at, radius, radius / 8, color_clear(INK_CYAN, FIXED_ONE / 2));
    scene_disc(scene, at, radius / 3, INK_GREEN);
    scene_line(scene, at, vec(at.x + radius / 2, at.y + radius / 3), FIXED(2), INK_WHITE);
    const Vec corners[] = {at, {at.x - radius / 2, at.y}, {at.x, at.y + radius / 2}};
    scene_facet(scene, corners, 3, INK_RED);
    scene_text(scene, at, (TextStyle){radius / 4, INK_PINK}, "Hi");
}

static void thing_sprite(Scene *scene, const void *look) {
    calls++;
    thing_draw(scene, vec(0, 0), *(const Fixed *)look);
}

static void thing_add(Scene *scene, Vec at, Fixed radius) {
    scene_sprite(scene, at, vec(radius, radius), thing_sprite, &radius, sizeof radius);
}

static Scene *begin(Monitor *monitor, int32_t rotation, Look look) {
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, (Display){monitor->resolution, rotation}, look);
    scene_rect(scene, box(0, 0, FIXED(300), FIXED(800)), RGB(0x406080));
    return scene;
}

static int worst_difference(const Monitor *a, const Monitor *b) {
    const uint8_t *first = (const uint8_t *)a->shown, *second = (const uint8_t *)b->shown;
    int worst = 0;
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
        worst = int_max(worst, int_abs(first[i] - second[i]));
    return worst;
}

TEST(a_sprite_looks_like_its_shapes_whatever_the_display_and_the_palette) {
    static const Look LOOKS[] = {{0}, {PALETTE_HIGH_CONTRAST}, {.dimming = FIXED_ONE / 2}, {0}};
    static const Fixed RADII[] = {FIXED(8), FIXED(60), FIXED(200)};
    Monitor *sprites = monitor_open((Resolution){WIDTH, HEIGHT});
    Monitor *shapes = monitor_open((Resolution){WIDTH, HEIGHT});
    for (int i = 0; i < 5; i++) {
        Scene *kept = begin(sprites, i / 4 * 90, LOOKS[i % 4]);
        Scene *plain = begin(shapes, i / 4 * 90, LOOKS[i % 4]);
        for (int thing = 0; thing < COUNT_OF(RADII); thing++) {
            Vec at = {FIXED(300 - 140 * thing), FIXED(30 + 200 * thing * thing / 2)};
            thing_add(kept, at, RADII[thing]);
            thing_draw(plain, at, RADII[thing]);
        }
        monitor_render(sprites);
        monitor_render(shapes);
        assert_between(worst_difference(sprites, shapes), 0, 6);
    }
    monitor_close(sprites);
    monitor_close(shapes);
}

TEST(a_sprite_that_only_moves_is_not_drawn_again_and_spare_reach_is_not_redrawn) {
    Monitor *monitor = monitor_open((Resolution){WIDTH, HEIGHT});
    Fixed radius = FIXED(16);
    uint64_t redrawn = 0;
    for (int frame = 0; frame < 10; frame++) {
        calls = 0;
        redrawn = render_redrawn(monitor->renderer);
        scene_sprite(begin(monitor, 0, (Look){0}), vec(FIXED(200) + frame * 77777, FIXED(200)),
                     vec(FIXED(150), FIXED(150)), thing_sprite, &radius, sizeof radius);
        monitor_render(monitor);
        assert_int_equal(calls > 0, frame == 0);
    }
    assert_between(render_redrawn(monitor->renderer) - redrawn, 64 * 64, 96 * 66);
    monitor_close(monitor);
}

TEST(more_sprites_than_the_cache_or_the_scene_holds_are_all_drawn) {
    Monitor *sprites = monitor_open((Resolution){WIDTH, HEIGHT});
    Monitor *shapes = monitor_open((Resolution){WIDTH, HEIGHT});
    Scene *kept = begin(sprites, 0, (Look){0}), *plain = begin(shapes, 0, (Look){0});
    for (int i = 0; i < SCENE_MAX_SPRITES + 50; i++) {
        Vec at = {FIXED(i % 40 * 20), FIXED(i / 40 * 20)};
        thing_add(kept, at, FIXED(9) + 64 * i);
        if (at.x > FIXED(300)) /* The front has no room for all the shapes. */
            scene_push_still(plain);
        thing_draw(plain, at, FIXED(9) + 64 * i);
        scene_pop(plain);
    }
    assert_false(kept->overflowed);
    monitor_render(sprites);
    monitor_render(shapes);
    assert_between(worst_difference(sprites, shapes), 0, 6);
    monitor_close(sprites);
    monitor_close(shapes);
}

static void small_things_draw(Monitor *monitor, int frame) {
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, (Display){monitor->resolution}, (Look){0});
    scene_push_still(scene);
    scene_glow(scene, vec(FIXED(100), FIXED(60)), FIXED(70), INK_CYAN);
    scene_pop(scene);
    Vec at = {frame * FIXED_RATIO(37, 10), FIXED(40) + frame * FIXED_RATIO(7, 10)};
    Fixed radius = FIXED(9) + frame % 3 * FIXED(2);
    const Vec corners[] = {at, {at.x + FIXED(25), at.y}, {at.x + FIXED(25), at.y + FIXED(20)}};
    scene_rect(scene, box(at.x - FIXED(12), at.y - FIXED(8), FIXED(24), FIXED(6)), INK_RED);
    scene_facet(scene, corners, 3, color_clear(INK_PINK, FIXED_ONE / 2));
    scene_disc(scene, at, FIXED(14), color_clear(INK_GREEN, FIXED_ONE / 2));
    scene_passing_sprite(scene, at, vec(radius, radius), thing_sprite, &radius, sizeof radius);
    thing_add(scene, vec(FIXED(90), FIXED(55)), FIXED(30));
    monitor_render(monitor);
}

TEST(small_things_that_move_over_a_backdrop_equal_a_full_redraw) {
    Monitor *moving = monitor_open((Resolution){WIDTH, HEIGHT});
    Monitor *fresh = monitor_open((Resolution){WIDTH, HEIGHT});
    for (int frame = 0; frame < 50; frame++) {
        small_things_draw(moving, frame);
        if (frame % 7 != 0)
            continue;
        render_forget(fresh->renderer);
        small_things_draw(fresh, frame);
        assert_int_equal(worst_difference(moving, fresh), 0);
    }
    monitor_close(moving);
    monitor_close(fresh);
}

static void layer_draw(Monitor *monitor, bool as_sprite, Fixed blot_x) {
    const Fixed radius = FIXED(60);
    const Vec at = {FIXED(280), FIXED(100)};
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, (Display){monitor->resolution}, (Look){0});
    scene_push_still(scene);
    scene_disc(scene, vec(blot_x, FIXED(95)), FIXED(9), INK_BLUE);
    if (as_sprite)
        scene_passing_sprite(scene, at, vec(radius, radius), thing_sprite, &radius, sizeof radius);
    else
        thing_draw(scene, at, radius);
    scene_pop(scene);
    monitor_render(monitor);
}

TEST(a_passing_sprite_in_the_layer_is_its_very_shapes_however_little_is_redrawn) {
    Monitor *sprite = monitor_open((Resolution){WIDTH, HEIGHT});
    Monitor *shapes = monitor_open((Resolution){WIDTH, HEIGHT});
    for (Fixed x = FIXED(210); x < FIXED(350); x += FIXED(13)) {
        layer_draw(sprite, true, x);
        layer_draw(shapes, false, x);
        assert_int_equal(worst_difference(sprite, shapes), 0);
    }
    monitor_close(sprite);
    monitor_close(shapes);
}

static int looks_of_a_growing_turning_thing(Resolution resolution) {
    static Scene scene;
    scene_begin(&scene, (Display){resolution}, (Look){0});
    int looks = 0;
    for (int step = 1; step < 1000; step++) {
        Fixed length = step * FIXED_ONE / 50, rounded = sprite_length(&scene, length);
        assert_between(rounded - length, -FIXED_ONE / 3, FIXED_ONE / 3);
        looks += rounded != sprite_length(&scene, length - FIXED_ONE / 50);
        looks += sprite_angle(&scene, (Angle)(step * 64), FIXED(20)) !=
                 sprite_angle(&scene, (Angle)(step * 64 - 64), FIXED(20));
    }
    return looks;
}

TEST(a_4k_display_has_no_more_looks_than_1080p) {
    assert_int_equal(looks_of_a_growing_turning_thing((Resolution){3840, 2160}),
                     looks_of_a_growing_turning_thing((Resolution){1920, 1080}));
}

static void slash_sprite(Scene *scene, const void *reach) {
    Fixed half = *(const Fixed *)reach - FIXED(2);
    scene_line(scene, vec(-half, -half), vec(half, half), FIXED(2), INK_RED);
}

static void slash_draw(Monitor *monitor, int frame) {
    const Fixed reach = FIXED(40);
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, (Display){monitor->resolution, 0}, (Look){0});
    scene_sprite(scene, vec(FIXED(100 + 2 * frame), FIXED(100 + frame)), vec(reach, reach),
                 slash_sprite, &reach, sizeof reach);
    monitor_render(monitor);
}

TEST(a_moving_sprite_redraws_what_it_inks_and_not_its_box) {
    Monitor *moving = monitor_open((Resolution){WIDTH, HEIGHT});
    Monitor *fresh = monitor_open((Resolution){WIDTH, HEIGHT});
    slash_draw(moving, 0);
    for (int frame = 1; frame <= 20; frame++) {
        uint64_t before = render_redrawn(moving->renderer);
        slash_draw(moving, frame);
        int32_t box_pixels = pixels_count(monitor_scene(moving)->shapes[0].bounds);
        assert_between(render_redrawn(moving->renderer) - before, 1, box_pixels / 2);
    }
    slash_draw(fresh, 20);
    assert_int_equal(worst_difference(moving, fresh), 0);
    monitor_close(moving);
    monitor_close(fresh);
}

TEST(a_groups_first_number_cannot_cancel_its_first_fact) {
    const int32_t intact[4] = {0}, damaged[4] = {1};
    assert_true(FACTS(0, intact) != FACTS(1, damaged));
}
