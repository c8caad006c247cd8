/* The backdrop layer in the whole program, under a backdrop that the test adds to every scene. */
#include "art/sample.h"
#include "engine/render/render.h"
#include "gop.h"
#include "tests/firmware/scenario.h"

enum { SLOW_BYTES_PER_SECOND = 17 * 1000 * 1000 };

static uint32_t tint;

static void add_backdrop(void) {
    Scene *scene = gop_scene();
    scene_picture_cover(scene, &sample_dusk, scene_push_backdrop(scene),
                        (Tint){.color = RGB(tint), .amount = FIXED_ONE / 2});
    scene_pop(scene);
}

static void start_slowly(const char *words) {
    pc.resolution = (Resolution){1920, 1080};
    pc.display_bytes_per_second = SLOW_BYTES_PER_SECOND;
    pc.before_present = add_backdrop;
    pc_start(words);
    pc_run(MS(1500));
}

static bool has_passed(const void *count) {
    return seen.answered_frames > *(const int32_t *)count;
}

static bool is_whole(const void *unused) {
    (void)unused;
    return gop_is_complete();
}

SCENARIO(a_key_is_answered_in_a_tenth_of_a_second_while_a_backdrop_is_wiped_in) {
    start_slowly("pong --play --trace --seed 1");
    tap(KEY_ESCAPE);
    expect_trace("screen pause", MS(1500));
    uint64_t began = seen.now_ns;
    for (int press = 0; press < 3; press++) {
        tint = press ? 0x00ffff : 0xff0000;
        key_down(KEY_DOWN);
        pc_run(MS(35));
        assert_true(pc_run_until(has_passed, &(int32_t){seen.answered_frames}, MS(65)));
        assert_false(gop_is_complete());
        key_up(KEY_DOWN);
        pc_run(MS(40));
    }
    assert_true(pc_run_until(is_whole, NULL, MS(700)));
    print_message("whole after %d ms\n", (int)((seen.now_ns - began) / MS(1)));
    assert_true(display_shows_picture());
}

SCENARIO(play_keeps_its_pace_and_its_size_through_one_wipe_after_another) {
    start_slowly("pong --demo --trace --seed 1");
    int32_t frames = seen.frames, whole = seen.whole_frames;
    for (int wipe = 0; wipe < 6; wipe++) {
        tint ^= 0xffffff;
        pc_run(MS(500));
    }
    assert_between(seen.frames - frames, 3 * TICKS_PER_SECOND - 2, 3 * TICKS_PER_SECOND + 1);
    assert_true(seen.whole_frames - whole < TICKS_PER_SECOND);
    assert_null(strstr(seen.trace, "picture percent="));
}

SCENARIO(play_goes_on_without_memory_for_the_layer) {
    pc.resolution = (Resolution){3840, 2160};
    pc.display_bytes_per_second *= 10;
    pc.memory_bytes = render_size(pc.resolution) + render_layer_size(pc.resolution) / 2;
    pc.before_present = add_backdrop;
    pc_start("pong --play --trace");
    expect_trace("screen play pong", MS(1000));
    assert_true(display_shows_picture());
    char chars[1024];
    Text info = TEXT_IN(chars);
    gop_describe(&info);
    assert_non_null(strstr(chars, "Backdrops: off"));
    expect_quit();
}
