#include "engine/draw/shapes.h"
#include "tests/support/lander.h"

static Scene scene;

static void draw(Resolution pixels, Look look, bool unfolded) {
    Display display = {pixels, 0};
    scene_begin(&scene, display, look);
    scene.sprites_unfold = unfolded;
    match_draw(&played, &scene, box(0, 0, display_size(display).x, display_size(display).y));
}

static int shapes_drawn(ShapeKind kind, Color ink) {
    draw((Resolution){960, 528}, (Look){PALETTE_HIGH_CONTRAST}, true);
    int count = 0;
    for (int i = 0; i < scene.shape_count; i++)
        count += scene.shapes[i].kind == kind && scene.shapes[i].pixel == scene.inks[ink];
    return count;
}

static uint64_t layer_digest(void) {
    draw((Resolution){1920, 1080}, (Look){0}, false);
    uint64_t digest = 0;
    for (int i = 0; i < scene.kept_count; i++)
        digest = digest * 31 + scene.kept[i].digest;
    return digest;
}

TEST(no_scene_overflows_on_any_screen) {
    static const Resolution SCREENS[] = {
        {640, 480}, {3440, 1440}, {1080, 1920}, {3840, 2160}, {7680, 4320}};
    for (int place = 0; place < MISSIONS + 2; place++) {
        if (place < MISSIONS) {
            on_mission(place + 1);
        } else {
            hover(in_flight(DIFFICULTY_EASY, 1), 5, FIXED(place == MISSIONS ? 20 : 300));
            play_idle(1);
        }
        for (int i = 0; i < COUNT_OF(SCREENS); i++) {
            draw(SCREENS[i], (Look){0}, false);
            if (scene.overflowed)
                fail_msg("place %d, screen %d", place, i);
        }
    }
}

TEST(classics_ground_changes_only_at_a_cut) {
    Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
    hover(game, 2, FIXED(90));
    int cuts = 0;
    for (uint64_t before = layer_digest(); game->phase == PHASE_FLIGHT; before = layer_digest()) {
        play_idle(1);
        cuts += game->phase == PHASE_FLIGHT && layer_digest() != before;
    }
    assert_int_equal(cuts, 1);
}

TEST(only_easy_shows_a_forecast) {
    in_flight(DIFFICULTY_NORMAL, 1);
    int others = shapes_drawn(SHAPE_ROUND, INK_WHITE);
    in_flight(DIFFICULTY_EASY, 1);
    assert_true(shapes_drawn(SHAPE_ROUND, INK_WHITE) > others + 10);
}

TEST(a_tag_by_the_craft_shows_whether_it_could_land) {
    Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
    hover(game, 2, FIXED(30));
    assert_true(shapes_drawn(SHAPE_TEXT, INK_GREEN) == 1 &&
                shapes_drawn(SHAPE_TEXT, INK_YELLOW) == 0);
    game->craft.velocity.y = PER_SECOND(13);
    assert_true(shapes_drawn(SHAPE_TEXT, INK_GREEN) == 0 &&
                shapes_drawn(SHAPE_TEXT, INK_YELLOW) > 0);
}

TEST(a_craft_above_the_top_leaves_a_mark_there) {
    Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
    game->craft.at = vec(FIXED(400), -FIXED(200));
    draw((Resolution){960, 528}, (Look){0}, false);
    int marks = 0;
    for (int i = 0; i < scene.shape_count; i++)
        marks +=
            scene.shapes[i].bounds.bottom < 60 && int_abs(scene.shapes[i].bounds.left - 470) < 30;
    assert_true(marks > 0);
}
