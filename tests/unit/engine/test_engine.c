#include <math.h>

#include "engine/game.h"
#include "engine/kit/effects.h"
#include "engine/kit/grid.h"
#include "tests/support/check.h"

TEST(sines_are_within_two_parts_in_65536_and_exactly_symmetric) {
    for (int angle = 0; angle < 65536; angle++) {
        assert_near(fixed_sin((Angle)angle), lround(sin(angle * M_PI / 32768) * FIXED_ONE), 2);
        assert_int_equal(fixed_sin((Angle)angle), -fixed_sin((Angle)-angle));
        assert_int_equal(fixed_cos((Angle)angle), -fixed_cos((Angle)(angle + 32768)));
    }
}

TEST(a_direction_gives_back_its_angle) {
    for (int angle = 0; angle < 65536; angle += 8) {
        Vec direction = vec_polar((Angle)angle, FIXED(1000));
        assert_near(angle_between((Angle)angle, angle_of(direction.x, direction.y)), 0, 3);
    }
}

TEST(square_roots_round_down_at_every_size) {
    Random rng;
    random_seed(&rng, 3);
    for (int i = 0; i < 20000; i++) {
        uint64_t root = (random_next(&rng) >> i % 32) | 1;
        assert_int_equal(int_sqrt(root * root), root);
        assert_int_equal(int_sqrt(root * root - 1), root - 1);
    }
    assert_int_equal(int_sqrt(UINT64_MAX), UINT32_MAX);
}

TEST(products_mirror_exactly) {
    assert_int_equal(fixed_mul(-3, FIXED_ONE / 2), -fixed_mul(3, FIXED_ONE / 2));
    assert_int_equal(fixed_div(FIXED(-1), FIXED(3)), -fixed_div(FIXED(1), FIXED(3)));
}

TEST(a_seed_gives_the_published_splitmix_sequence) {
    Random rng;
    random_seed(&rng, 0);
    assert_int_equal(random_next(&rng), 0xe220a839);
    assert_int_equal(random_next(&rng), 0x6e789e6a);
}

TEST(a_random_range_is_even_and_includes_both_ends) {
    Random rng = {0};
    int counts[7] = {0};
    for (int i = 0; i < 70000; i++)
        counts[random_range(&rng, -3, 3) + 3]++;
    for (int i = 0; i < 7; i++)
        assert_near(counts[i], 10000, 400);
}

TEST(a_sweep_finds_the_face_of_a_box_that_it_would_jump) {
    Box target = box(FIXED(10), FIXED(10), FIXED(1), FIXED(10));
    Contact contact;
    assert_true(sweep_box(vec(0, FIXED(15)), vec(FIXED(40), 0), target, &contact));
    assert_true(contact.time == FIXED_ONE / 4 && contact.normal_x == -1 && contact.normal_y == 0);
    assert_true(sweep_box(vec(0, 0), vec(FIXED(20), FIXED(20)), target, &contact));
    assert_true(contact.normal_x == -1 && contact.normal_y == -1);
    assert_false(sweep_box(vec(0, FIXED(10)), vec(FIXED(40), 0), target, &contact));
    assert_false(sweep_box(vec(FIXED(10), FIXED(15)), vec(FIXED(-5), 0), target, &contact));
}

TEST(a_sweep_finds_a_circle_that_it_would_jump) {
    assert_true(sweep_circle(vec(FIXED(-30), FIXED(2)), vec(FIXED(60), 0), FIXED(3)));
    assert_false(sweep_circle(vec(FIXED(-30), FIXED(4)), vec(FIXED(60), 0), FIXED(3)));
    assert_false(sweep_circle(vec(FIXED(-30), 0), vec(FIXED(20), 0), FIXED(3)));
}

TEST(distances_go_round_walls_and_through_wrapping_edges) {
    const uint8_t blocked[] = {0, 1, 0, 0, 1, 0, 0, 0, 0};
    uint16_t distances[9];
    assert_int_equal(grid_distances((Grid){3, 3, false}, blocked, cell_at(0, 0), distances), 7);
    assert_true(distances[2] == 6 && distances[1] == GRID_UNREACHED);
    grid_distances((Grid){3, 3, true}, blocked, cell_at(0, 0), distances);
    assert_int_equal(distances[2], 1);
}

TEST(particles_last_20_to_40_ticks_and_never_overflow) {
    Effects effects = {0};
    effects_burst(&effects, (Burst){.speed = FIXED(3), .count = 1000});
    for (int tick = 0; tick < 40; tick++) {
        if (tick < 20)
            assert_int_equal(effects.particle_count, EFFECTS_MAX_PARTICLES);
        effects_step(&effects);
    }
    assert_int_equal(effects.particle_count, 0);
}

TEST(scores_saturate_at_both_ends) {
    uint32_t score = SCORE_MAX - 1;
    score_add(&score, INT32_MAX);
    assert_int_equal(score, SCORE_MAX);
    score_add(&score, INT32_MIN);
    assert_int_equal(score, 0);
}

TEST(text_that_does_not_fit_is_cut) {
    char chars[10];
    Text text = TEXT_IN(chars);
    text_add_time(&text, 67 * TICKS_PER_SECOND + 15);
    text_add(&text, "%s", "abcdef");
    text_add(&text, "%d", 1);
    assert_string_equal(chars, "1:07.25ab");
}

TEST(points_earn_a_life_at_every_multiple_or_only_at_the_first) {
    uint32_t score = 90;
    assert_int_equal(score_earn(&score, 9, 100), 0);
    assert_int_equal(score_earn(&score, 201, 100), 3);
    assert_int_equal(score_earn(&score, -250, 100), 0);
    assert_false(score_reach(&score, 49, 100));
    assert_true(score_reach(&score, 1, 100));
    assert_false(score_reach(&score, 100, 100));
    assert_int_equal(score, 200);
}
