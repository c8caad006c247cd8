#include <string.h>

#include "engine/draw/paint.h"
#include "engine/render/canvas.h"
#include "tests/support/check.h"
#include "tests/support/doodle.h"
#include "tools/dev/monitor.h"

enum { DOODLES = 40 };

static void describe(Monitor *monitor, int32_t rotation, const Doodle *doodles, int count) {
    scene_begin(monitor_scene(monitor), (Display){monitor->resolution, rotation}, (Look){0});
    Vec size = display_size((Display){monitor->resolution, rotation});
    if (size.x > FIXED(4000)) /* The doodles are enlarged to cross it. */
        scene_push(monitor_scene(monitor), box(0, -FIXED(2000), size.x, size.x),
                   box(0, 0, FIXED(800), FIXED(800)));
    for (int i = 0; i < count; i++)
        doodle_draw(&doodles[i], monitor_scene(monitor));
}

static void disturb(Doodle *doodles, int *count, Random *rng) {
    int first = random_range(rng, 0, DOODLES - 1);
    int second = random_range(rng, 0, DOODLES - 1);
    Doodle kept = doodles[first];
    switch (random_range(rng, 0, 7)) {
    case 0:
        doodles[first] = doodle_make(rng);
        break;
    case 1:
        doodles[first] = doodles[second];
        doodles[second] = kept;
        break;
    case 2:
        doodles[second] = kept;
        break;
    case 3:
        doodles[first].centre.x += FIXED_ONE / 8;
        doodles[first].corners[0].y += FIXED_ONE / 8;
        break;
    case 4:
        doodles[first].width++;
        break;
    case 5:
        doodles[first].plane = (uint16_t)((kept.plane + 1) % DOODLE_PLANES);
        break;
    case 6:
        doodles[first].paint = (uint16_t)((kept.paint + 1) % DOODLE_PAINTS);
        break;
    default:
        *count = random_range(rng, DOODLES / 2, DOODLES);
    }
}

TEST(the_damage_tracked_picture_equals_a_full_redraw) {
    static const Resolution SIZES[] = {{320, 240}, {333, 205}, {201, 350}, {700, 200}};
    /* This one is wider than the workspace, which takes it in pieces. */
    static const Resolution WIDE = {3100, 200};
    Random rng;
    for (int seed = 0; seed < 17; seed++) {
        random_seed(&rng, (uint64_t)seed);
        Resolution size = seed < 16 ? SIZES[seed % 4] : WIDE;
        Monitor *(*open)(Resolution) = seed % 5 == 4 ? monitor_open_without_layer : monitor_open;
        Monitor *tracked = open(size), *full = open(size);
        monitor_set_spare_pixels(tracked, seed % 3 * seed * 500);
        Doodle doodles[DOODLES];
        int count = DOODLES;
        for (int i = 0; i < DOODLES; i++)
            doodles[i] = doodle_make(&rng);
        for (int frame = 0; frame < 50; frame++) {
            for (int changes = random_range(&rng, 0, 5); changes > 0; changes--)
                disturb(doodles, &count, &rng);
            describe(tracked, seed / 4 % 4 * 90, doodles, count);
            if (random_one_in(&rng, 3)) { /* Time runs out, and the rest carries over. */
                render_submit(tracked->renderer);
                for (int bands = random_range(&rng, 0, 24); bands > 0; bands--)
                    render_band(tracked->renderer);
                render_flush(tracked->renderer);
                continue;
            }
            monitor_render(tracked);
            render_forget(full->renderer);
            describe(full, seed / 4 % 4 * 90, doodles, count);
            monitor_render(full);
            assert_int_equal(memcmp(tracked->shown, full->shown,
                                    sizeof(uint32_t) * (size_t)size.width * (size_t)size.height),
                             0);
        }
        monitor_close(tracked);
        monitor_close(full);
    }
}

/* Rings stand for a backdrop, and boxes of every kind cover them in part. */
static void describe_covered(Monitor *monitor, uint64_t seed, bool kept) {
    Scene *scene = monitor_scene(monitor);
    Random rng;
    random_seed(&rng, seed);
    scene_begin(scene, (Display){monitor->resolution, 0}, (Look){0});
    if (kept)
        scene_push_still(scene);
    for (int i = 0; i < 60; i++) {
        Box area;
        area.x = random_range(&rng, -FIXED(100), FIXED(700));
        area.y = random_range(&rng, -FIXED(100), FIXED(500));
        area.w = random_range(&rng, FIXED(40), FIXED(400));
        area.h = random_range(&rng, FIXED(40), FIXED(300));
        Color color = RGB(random_range(&rng, 0, 0xffffff));
        if (random_one_in(&rng, 4))
            color = random_one_in(&rng, 2) ? color_clear(color, FIXED_ONE / 2) : color_light(color);
        Fixed radius = random_range(&rng, 0, FIXED(30));
        if (i % 4 == 0)
            scene_ring(scene, box_centre(area), area.w, radius, color);
        else if (i % 4 == 1)
            scene_rect(scene, area, color);
        else if (i % 4 == 2)
            scene_round_rect(scene, area, radius, color);
        else
            scene_frame(scene, area, radius, FIXED(4), color);
    }
    if (kept)
        scene_pop(scene);
    monitor_render(monitor);
}

TEST(leaving_out_what_boxes_hide_in_the_layer_changes_no_pixel) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Monitor *kept = monitor_open((Resolution){800, 600});
        Monitor *in_front = monitor_open(kept->resolution);
        describe_covered(kept, seed, true);
        describe_covered(in_front, seed, false);
        assert_int_equal(memcmp(kept->shown, in_front->shown, sizeof(uint32_t) * 800 * 600), 0);
        monitor_close(kept);
        monitor_close(in_front);
    }
}

typedef struct Cost {
    uint64_t redrawn, sent, rectangles;
} Cost;

static Cost cost_of_change(const Doodle *before, int before_count, const Doodle *after,
                           int after_count, int32_t spare) {
    Monitor *monitor = monitor_open((Resolution){800, 600});
    monitor_set_spare_pixels(monitor, spare);
    describe(monitor, 0, before, before_count);
    monitor_render(monitor);
    monitor->sent_pixels = monitor->sent_rectangles = 0;
    describe(monitor, 0, after, after_count);
    monitor_render(monitor);
    Cost cost = {render_redrawn(monitor->renderer) - 800 * 600, monitor->sent_pixels,
                 monitor->sent_rectangles};
    monitor_close(monitor);
    return cost;
}

static Doodle bar(int x, int y, int size) {
    return (Doodle){.color = INK_WHITE, .centre = {FIXED(x), FIXED(y)}, .size = FIXED(size)};
}

TEST(only_the_shape_that_leaves_or_overtakes_is_redrawn) {
    Doodle row[DOODLES + 1];
    for (int i = 0; i < DOODLES; i++)
        row[i + 1] = bar(20 * i, 100, 10);
    row[0] = row[DOODLES];
    assert_int_equal(cost_of_change(row, DOODLES, row, DOODLES, 0).redrawn, 0);
    assert_int_equal(cost_of_change(row, DOODLES, row + 1, DOODLES - 1, 0).redrawn,
                     2 * STRIP_PIXELS * 5);
    Cost overtaking = cost_of_change(row + 1, DOODLES, row, DOODLES, 0);
    assert_int_equal(overtaking.redrawn, 2 * STRIP_PIXELS * 5);
    assert_int_equal(overtaking.sent, 0);
}

TEST(a_sliding_bar_sends_its_two_ends_or_one_rectangle_as_calls_cost) {
    Doodle before = bar(100, 100, 200), after = bar(103, 100, 200);
    Cost cheap_calls = cost_of_change(&before, 1, &after, 1, 0);
    assert_int_equal(cheap_calls.sent, 2 * 3 * 100);
    assert_int_equal(cheap_calls.rectangles, 2);
    assert_int_equal(cost_of_change(&before, 1, &after, 1, 30000).rectangles, 1);
}

TEST(a_change_beneath_a_still_panel_is_not_redrawn_there) {
    Doodle panel = bar(100, 100, 600);
    panel.kind = DOODLE_ROUND_RECT;
    panel.width = FIXED(20);
    Doodle before[] = {bar(0, 0, 1200), panel}, after[] = {bar(0, 0, 1200), panel};
    after[0].color = INK_RED;
    assert_between(cost_of_change(before, 2, after, 2, 0).redrawn, 800 * 600 - 600 * 300,
                   800 * 600 - 500 * 250);
}

TEST(a_slanted_line_costs_far_less_than_its_bounding_box) {
    Doodle line = {.kind = DOODLE_LINE,
                   .color = INK_WHITE,
                   .width = FIXED(2),
                   .corners = {[3] = {FIXED(800), FIXED(600)}}};
    Cost cost = cost_of_change(NULL, 0, &line, 1, 0);
    assert_between(cost.redrawn, 2000, 800 * 600 / 12);
    assert_between(cost.sent, 2000, 4000);
}

TEST(a_picture_that_never_gets_finished_still_reaches_every_band) {
    Monitor *monitor = monitor_open((Resolution){800, 600});
    for (int frame = 0; frame < 20; frame++) {
        Doodle cover = bar(0, 0, 1200);
        cover.color = color_rgb(1, 1, (uint32_t)frame);
        describe(monitor, 0, &cover, 1);
        render_submit(monitor->renderer);
        render_band(monitor->renderer);
        render_band(monitor->renderer);
        render_flush(monitor->renderer);
    }
    assert_int_equal(monitor->shown[800 * 600 - 1] >> 8, 0x0101);
    monitor_close(monitor);
}
