/* Memos, against the same scene described without them. */
#include <string.h>

#include "art/sample.h"
#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "engine/draw/picture.h"
#include "engine/draw/sprite.h"
#include "engine/maths/random.h"
#include "tests/support/check.h"
#include "tools/dev/monitor.h"

enum { WIDTH = 320, HEIGHT = 240, CLUSTERS = 5 };

static void dot_sprite(Scene *scene, const void *ink) {
    scene_disc(scene, vec(0, 0), FIXED(20), *(const Color *)ink);
}

/* Some shapes of every kind that refers to another list, in front and in the layer. */
static void describe_cluster(Scene *scene, uint64_t seed, Color outer_paint) {
    Random rng;
    random_seed(&rng, seed);
    for (int32_t count = random_range(&rng, 0, seed % 7 ? 8 : 160); count > 0; count--) {
        Vec at = {random_range(&rng, 0, FIXED(800)), random_range(&rng, 0, FIXED(600))};
        Box area = box_around(at, FIXED(90), FIXED(50));
        Color ink = RGB(random_next(&rng) & 0xffffff);
        int32_t kind = random_range(&rng, 0, 20);
        if (kind % 2)
            scene_push_still(scene);
        else
            scene_push(scene, area, area);
        if (kind < 4)
            scene_textf(scene, at, (TextStyle){FIXED(30), ink}, "%d", count);
        else if (kind < 8)
            scene_round_rect(scene, area, FIXED(9), scene_vertical(scene, area, ink, INK_WHITE));
        else if (kind < 12)
            scene_picture(scene, &sample_ship, (Placing){at, FIXED(70)}, (Tint){.ink = ink});
        else if (kind < 16)
            scene_sprite(scene, at, vec(FIXED(20), FIXED(20)), dot_sprite, &ink, sizeof ink);
        else
            scene_line(scene, at, vec(area.x, area.y), FIXED(5), kind < 20 ? ink : outer_paint);
        scene_pop(scene);
    }
}

/* The first cluster is never in a memo, and moves those that follow. Returns how many were held. */
static int32_t describe(Monitor *monitor, const uint64_t seeds[CLUSTERS], bool with_memos) {
    Scene *scene = monitor_scene(monitor);
    int32_t held = 0;
    scene_begin(scene, (Display){monitor->resolution}, (Look){0});
    Color paint = scene_vertical(scene, box(0, 0, FIXED(800), FIXED(600)),
                                 RGB((uint32_t)seeds[0] * 977 & 0xffffff), INK_RED);
    for (int32_t i = 0; i < CLUSTERS; i++) {
        bool in_memo = with_memos && i > 0;
        if (in_memo && !scene_memo_begin(scene, seeds[i])) {
            held++;
            continue;
        }
        describe_cluster(scene, seeds[i], paint);
        if (in_memo)
            scene_memo_end(scene);
    }
    /* A sprite's pixels are kept, so the picture would not show that its look is lost. */
    for (int32_t i = 0; i < scene->sprite_count; i++)
        assert_int_equal(scene->sprites[i].first_word, i);
    monitor_render(monitor);
    return held;
}

TEST(memos_draw_what_they_describe_whatever_comes_before_them) {
    Monitor *ours = monitor_open((Resolution){WIDTH, HEIGHT}),
            *plain = monitor_open(ours->resolution);
    Random rng;
    random_seed(&rng, 1);
    uint64_t seeds[CLUSTERS] = {1, 2, 3, 4, 5};
    int32_t held = 0;
    for (int32_t frame = 0; frame < 200; frame++) {
        seeds[frame % 2 ? 0 : random_range(&rng, 1, CLUSTERS - 1)] =
            (uint64_t)random_range(&rng, 1, 30);
        render_forget(ours->renderer);
        held += describe(ours, seeds, true);
        describe(plain, seeds, false);
        assert_int_equal(memcmp(ours->shown, plain->shown, sizeof(uint32_t) * WIDTH * HEIGHT), 0);
    }
    assert_true(held > 200);
    monitor_close(ours);
    monitor_close(plain);
}
