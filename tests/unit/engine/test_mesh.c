/* Meshes, and the runs through which they are drawn. */
#include <string.h>

#include "engine/draw/mesh.h"
#include "engine/maths/random.h"
#include "tests/support/check.h"
#include "tools/dev/monitor.h"

/* A unit is a pixel. */
enum { WIDTH = 800, HEIGHT = 600, PIXELS = WIDTH * HEIGHT, WHITE = 0xffffff, FACES = 60 };

static Scene *begin(Monitor *monitor, int32_t rotation) {
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, (Display){monitor->resolution, rotation},
                (Look){.palette = PALETTE_HIGH_CONTRAST});
    return scene;
}

static Vec random_place(Random *rng, Vec near, Fixed reach) {
    Fixed x = random_range(rng, -reach, reach);
    return vec_add(near, vec(x, random_range(rng, -reach, reach) / 2));
}

/* Triangles of every size and slope. Every third moves with the frame. */
static void describe_faces(Scene *scene, Mesh *mesh, uint64_t seed, int32_t frame, bool smooth) {
    Random rng;
    random_seed(&rng, seed);
    for (int32_t i = 0; i < FACES; i++) {
        Vec near = random_place(&rng, vec(FIXED(400), FIXED(300)), FIXED(600)), corners[3];
        near.x += (i % 3 == 0) * frame * FIXED_RATIO(7, 3);
        for (int corner = 0; corner < 3; corner++)
            corners[corner] = random_place(&rng, near, FIXED(900) >> i / 10);
        uint32_t rgb = (uint32_t)random_range(&rng, 1, 5) * 0x2b3317;
        if (mesh)
            mesh_face(mesh, corners, 3, rgb, smooth && i % 4);
        else
            scene_polygon(scene, corners, 3, RGB(rgb));
    }
}

static void describe_mesh(Scene *scene, uint64_t seed, int32_t frame, bool smooth) {
    Mesh mesh;
    mesh_begin(&mesh, scene);
    describe_faces(scene, &mesh, seed, frame, smooth);
    mesh_end(&mesh);
}

static bool is_flat_around(const uint32_t *pixel) {
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (pixel[y * WIDTH + x] != *pixel)
                return false;
    return true;
}

TEST(away_from_its_edges_a_mesh_equals_its_faces_drawn_as_polygons) {
    Monitor *ours = monitor_open((Resolution){WIDTH, HEIGHT}),
            *theirs = monitor_open(ours->resolution);
    for (uint64_t seed = 0; seed < 4; seed++) {
        describe_mesh(begin(ours, 90 * (int32_t)seed), seed, 0, false);
        describe_faces(begin(theirs, 90 * (int32_t)seed), NULL, seed, 0, false);
        monitor_render(ours);
        monitor_render(theirs);
        int32_t compared = 0, wrong = 0;
        for (int32_t i = WIDTH + 1; i < PIXELS - WIDTH - 1; i++) {
            bool flat = is_flat_around(&theirs->shown[i]);
            compared += flat;
            wrong += flat && ours->shown[i] != theirs->shown[i];
        }
        assert_int_equal(wrong, 0);
        assert_true(compared > PIXELS * 9 / 10);
    }
    monitor_close(ours);
    monitor_close(theirs);
}

TEST(faces_that_share_edges_leave_no_seam) {
    Monitor *monitor = monitor_open((Resolution){WIDTH, HEIGHT});
    Random rng;
    random_seed(&rng, 9);
    Vec grid[9][9];
    for (int i = 0; i < 81; i++)
        grid[i / 9][i % 9] =
            random_place(&rng, vec(FIXED(i % 9 * 120 - 80), FIXED(i / 9 * 90 - 60)), FIXED(25));
    Mesh mesh;
    mesh_begin(&mesh, begin(monitor, 0));
    for (int i = 0; i < 64; i++) {
        int x = i % 8, y = i / 8;
        mesh_face(&mesh, (Vec[]){grid[y][x], grid[y][x + 1], grid[y + 1][x + 1], grid[y + 1][x]}, 4,
                  WHITE, i % 2);
    }
    mesh_end(&mesh);
    monitor_render(monitor);
    for (int32_t i = 0; i < PIXELS; i++)
        assert_int_equal(monitor->shown[i], WHITE);
    monitor_close(monitor);
}

TEST(a_smooth_edge_blends_one_pixel_if_steep_and_ramps_if_shallow) {
    const Fixed left = FIXED_RATIO(401, 4);
    const Vec corners[] = {{left, FIXED(100)}, {FIXED(700), FIXED(150)}, {left, FIXED(300)}};
    Monitor *monitor = monitor_open((Resolution){WIDTH, HEIGHT});
    Mesh mesh;
    mesh_begin(&mesh, begin(monitor, 0));
    mesh_face(&mesh, corners, 3, WHITE, true);
    mesh_end(&mesh);
    monitor_render(monitor);
    const uint32_t *row = monitor->shown + 110 * WIDTH;
    assert_true(row[99] == 0 && row[101] == WHITE);
    assert_near(row[100] & 0xff, 191, 1);
    static const int32_t RAMP[] = {255, 191, 127, 63, 0};
    for (int step = 0; step < COUNT_OF(RAMP); step++)
        assert_near(row[224 + 3 * step] & 0xff, RAMP[step], 1);
    monitor_close(monitor);
}

/* Two meshes side by side, under a still panel, a panel that moves, and things that are not solid.
 */
static void describe_views(Monitor *monitor, uint64_t seed, int32_t frame) {
    Scene *scene = begin(monitor, 90 * (int32_t)(seed % 4));
    Vec size = display_size(scene->display);
    for (int32_t view = 0; view < 2; view++) {
        Box place = box(FIXED(9) + view * size.x / 2, FIXED(21 + 50 * view), size.x / 2 - FIXED(12),
                        FIXED(500));
        scene_push_window(scene, place);
        describe_mesh(scene, seed + (uint64_t)view, frame / (view + 1), true);
        scene_pop(scene);
    }
    scene_rect(scene, box(FIXED(9), FIXED(21), FIXED(251), FIXED(107)), INK_PANEL);
    scene_textf(scene, vec(FIXED(200), FIXED(60)), (TextStyle){FIXED(30), INK_WHITE}, "%d",
                frame / 3);
    scene_rect(scene, box(FIXED(130 + frame / 2 * 29), FIXED(333), FIXED(200), FIXED(70)), INK_RED);
    scene_disc(scene, vec(FIXED(160), FIXED(340)), FIXED(60), color_clear(INK_LIME, FIXED_ONE / 2));
    scene_rect(scene, box(FIXED(150), FIXED(290), FIXED(120), FIXED(40)),
               frame % 2 ? INK_BLUE : INK_PINK);
    scene_disc(scene, vec(FIXED(300), FIXED(250)), FIXED(40), color_clear(INK_CYAN, FIXED_ONE / 2));
    scene_disc(scene, vec(FIXED(100 + 11 * frame), FIXED(450)), FIXED(9), INK_YELLOW);
}

TEST(moving_meshes_under_panels_equal_a_full_redraw_on_fast_and_slow_displays) {
    for (uint64_t seed = 0; seed < 9; seed++) {
        Resolution size = seed < 8 ? (Resolution){517, 389} : (Resolution){2600, 200};
        Monitor *tracked = monitor_open(size), *full = monitor_open(size);
        monitor_set_spare_pixels(tracked, seed % 3 == 1 ? 20 : 1000);
        for (int32_t frame = 0; frame < 16; frame++) {
            describe_views(tracked, seed, frame);
            if (frame % 5 == 3) { /* Time runs out, and the rest carries over. */
                render_submit(tracked->renderer);
                for (int bands = 0; bands < 7; bands++)
                    render_band(tracked->renderer);
                render_flush(tracked->renderer);
                describe_views(tracked, seed, frame);
            }
            monitor_render(tracked);
            render_forget(full->renderer);
            describe_views(full, seed, frame);
            monitor_render(full);
            assert_int_equal(memcmp(tracked->shown, full->shown,
                                    sizeof(uint32_t) * (size_t)(size.width * size.height)),
                             0);
        }
        monitor_close(tracked);
        monitor_close(full);
    }
}

enum { COMB, DISC, PANEL, BACKDROP, NO_MESH, MESH_MOVES, PLACE_MOVES, CHANCES };

/* Each bit of `chances` puts something in. The comb has more runs in a row than are kept. */
static void describe_by_chance(Monitor *monitor, uint64_t seed, uint32_t chances, Vec place) {
    Scene *scene = begin(monitor, 0);
    scene_push_still(scene);
    scene_rect(scene, box(0, 0, FIXED(900), FIXED(300)),
               chances >> BACKDROP & 1 ? INK_RED : INK_BLUE);
    scene_pop(scene);
    int32_t frame = chances >> MESH_MOVES & 1;
    if (!(chances >> NO_MESH & 1)) {
        Mesh mesh;
        scene_push_window(scene, box(FIXED(13), FIXED(21), FIXED(750), FIXED(540)));
        mesh_begin(&mesh, scene);
        describe_faces(scene, &mesh, seed, frame, true);
        for (Fixed x = FIXED(frame); chances >> COMB & 1 && x < FIXED(760); x += FIXED(9))
            mesh_face(&mesh, (Vec[]){{x, FIXED(200)}, {x + FIXED(8), FIXED(200)}, {x, FIXED(260)}},
                      3, WHITE, true);
        mesh_end(&mesh);
        scene_pop(scene);
    }
    if (chances >> DISC & 1)
        scene_disc(scene, place, FIXED(70), color_clear(INK_LIME, FIXED_ONE / 2));
    if (chances >> PANEL & 1)
        scene_rect(scene, box(place.y, place.x, FIXED(130), FIXED(45)), INK_PINK);
}

TEST(whatever_comes_and_goes_round_a_mesh_the_picture_equals_a_full_redraw) {
    Monitor *tracked = monitor_open((Resolution){403, 301}),
            *full = monitor_open(tracked->resolution);
    Random rng;
    random_seed(&rng, 1);
    uint32_t chances = 0;
    Vec place = {0};
    for (uint64_t frame = 0; frame < 400; frame++) {
        for (int32_t changes = random_range(&rng, 1, 2); changes > 0; changes--)
            chances ^=
                1U << (random_range(&rng, 0, 1) ? MESH_MOVES : random_range(&rng, 0, CHANCES - 1));
        if (chances >> PLACE_MOVES & 1)
            place = random_place(&rng, vec(FIXED(400), FIXED(300)), FIXED(400));
        monitor_set_spare_pixels(
            tracked, (int32_t[]){20, 200, 200, 200, 3000, 3000}[random_range(&rng, 0, 5)]);
        describe_by_chance(tracked, frame / 50, chances, place);
        if (random_range(&rng, 0, 3) == 0) { /* Time runs out, and the rest carries over. */
            render_submit(tracked->renderer);
            for (int32_t bands = random_range(&rng, 0, 25); bands > 0; bands--)
                render_band(tracked->renderer);
            render_flush(tracked->renderer);
            continue;
        }
        monitor_render(tracked);
        render_forget(full->renderer);
        describe_by_chance(full, frame / 50, chances, place);
        monitor_render(full);
        assert_int_equal(memcmp(tracked->shown, full->shown, sizeof(uint32_t) * 403 * 301), 0);
        chances &= ~(1U << NO_MESH);
    }
    monitor_close(tracked);
    monitor_close(full);
}

TEST(a_still_mesh_is_not_redrawn_and_a_moving_one_sends_a_part) {
    Monitor *monitor = monitor_open((Resolution){WIDTH, HEIGHT});
    for (int32_t frame = 0; frame < 5; frame++) {
        uint64_t redrawn = render_redrawn(monitor->renderer), sent = monitor->sent_pixels;
        describe_mesh(begin(monitor, 0), 1, frame / 2, true);
        monitor_render(monitor);
        if (frame == 3)
            assert_int_equal(render_redrawn(monitor->renderer), redrawn);
        if (frame == 4)
            assert_between(monitor->sent_pixels - sent, 1, PIXELS / 3);
    }
    monitor_close(monitor);
}

TEST(too_many_faces_overflow_the_scene_and_do_no_harm) {
    Monitor *monitor = monitor_open((Resolution){WIDTH, HEIGHT});
    Scene *scene = begin(monitor, 0);
    Mesh mesh;
    mesh_begin(&mesh, scene);
    for (uint64_t seed = 0; seed < 300; seed++)
        describe_faces(scene, &mesh, seed, 0, true);
    mesh_end(&mesh);
    assert_true(scene->overflowed);
    monitor_render(monitor);
    monitor_close(monitor);
}
