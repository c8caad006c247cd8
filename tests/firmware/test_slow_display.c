/* A display of 17 MB/s at 1920x1080, on which one whole picture takes half a second. Only sending
 * takes virtual time here; drawing is free. */
#include <stdlib.h>

#include "app/state.h"
#include "tests/firmware/scenario.h"

enum { SETTLING_SECONDS = 10, MEASURED_SECONDS = 10, SLOW_BYTES_PER_SECOND = 17 * 1000 * 1000 };
/* A new page has a backdrop of its own, which takes half a second to send. */
enum { ANSWER_MS = 100, MOVE_MS = 350, WIPE_MS = 800 };

static void start_slowly(const char *words) {
    pc.resolution = (Resolution){1920, 1080};
    pc.display_bytes_per_second = SLOW_BYTES_PER_SECOND;
    pc_start(words);
}

static const char *last_size(void) {
    static char percent[8] = "100";
    static const char LINE[] = "picture percent=";
    for (const char *at = seen.trace; (at = strstr(at, LINE)); at++)
        text_format(percent, sizeof percent, "%.*s", (int)strcspn(at + strlen(LINE), "\n"),
                    at + strlen(LINE));
    return percent;
}

SCENARIOS(each_game_keeps_its_speed_and_finishes_most_frames, games_count()) {
    const char *id = games_at(variant)->id;
    char words[64];
    start_slowly(text_format(words, sizeof words, "%s --demo --seed 1 --trace", id));
    pc_run(MS(1000 * SETTLING_SECONDS));
    int32_t frames = seen.frames, whole = seen.whole_frames, steps = seen.steps;
    expect_pace(MS(1000 * MEASURED_SECONDS));
    frames = seen.frames - frames;
    whole = seen.whole_frames - whole;
    print_message("%-10s at %3s%% of its size: %d steps, %d frames, %d of them whole\n", id,
                  last_size(), seen.steps - steps, frames, whole);
    assert_true(display_shows_picture());
    /* The racer's whole view moves, so it alone may need relief. */
    bool is_racer = strcmp(id, "racer") == 0;
    assert_between(whole, frames * (is_racer ? 85 : 95) / 100, frames);
    assert_between(frames, MEASURED_SECONDS * TICKS_PER_SECOND / (is_racer ? 2 : 1) * 95 / 100,
                   MEASURED_SECONDS * TICKS_PER_SECOND + 1);
    assert_between(strtol(last_size(), NULL, 10), is_racer ? 40 : 100, 100);
}

SCENARIO(a_game_that_cannot_keep_up_says_so_once_and_gives_up_size_last) {
    start_slowly("racer --play --seed 1 --trace");
    pc_run(MS(2000));
    key_down(KEY_UP);
    expect_trace("relief effects=reduced frames=60", MS(10000));
    pc_run(MS(50));
    assert_has(seen.app->notices.note, "to keep up");
    expect_trace("relief effects=reduced frames=30", MS(5000));
    assert_null(strstr(seen.trace, "picture percent="));
    expect_trace("picture percent=80", MS(5000));
    pc.display_bytes_per_second *= 100;
    expect_trace("relief effects=full frames=60", MS(5000));
    expect_trace("picture percent=100", MS(1));
    assert_int_equal(seen.app->notices.note_ticks, 0);
}

static int32_t mode_total(void) {
    int32_t total = 0;
    for (int32_t game = 0; game < games_count(); game++)
        total += game_mode_count(games_at(game));
    return total;
}

SCENARIOS(each_2d_mode_with_all_its_seats_holds_60_whole_frames_a_second, mode_total()) {
    enum { SECONDS = 12 };
    int32_t game = 0;
    while (variant >= game_mode_count(games_at(game)))
        variant -= game_mode_count(games_at(game++));
    const Mode *mode = &games_at(game)->modes[variant];
    if (game == games_find("racer"))
        return;
    char words[96];
    start_slowly(text_format(words, sizeof words,
                             "%s --mode %s --players %d --demo --seed 1 --trace",
                             games_at(game)->id, mode->name, mode->max_players));
    pc_run(MS(2000));
    int32_t frames = seen.frames, answered = seen.answered_frames, steps = seen.steps;
    pc_run(MS(SECONDS * 1000));
    frames = seen.frames - frames;
    answered = seen.answered_frames - answered;
    steps = seen.steps - steps;
    print_message("%s: %d steps, %d frames, %d of them whole in front\n", words, steps, frames,
                  answered);
    assert_null(strstr(seen.trace, "relief"));
    assert_between(steps, SECONDS * TICKS_PER_SECOND - 1, SECONDS * TICKS_PER_SECOND + 1);
    assert_between(frames, steps * 99 / 100, steps + 1);
    assert_between(answered, steps * 95 / 100, frames);
}

static bool has_stepped_to(const void *screen) {
    return strncmp(seen.view.screen, screen, strlen(screen)) == 0;
}

static bool has_felt_a_key(const void *before) {
    return seen.app->active_steps != *(const uint32_t *)before;
}

static bool is_whole_after(const void *count) {
    return seen.whole_frames > *(const int32_t *)count;
}

static bool is_answered_after(const void *count) {
    return seen.answered_frames > *(const int32_t *)count;
}

static int32_t ms_since(uint64_t began) {
    return (int32_t)((seen.now_ns - began) / MS(1));
}

/* The answer is all that lies in front: the selection, the words and the buttons. The art follows.
 */
static void expect_change(uint8_t key, const char *screen, int32_t answer_ms, int32_t whole_ms) {
    uint64_t began = seen.now_ns;
    uint32_t keys = seen.app->active_steps;
    key_down(key);
    assert_true(pc_run_until(has_felt_a_key, &keys, MS(50)));
    assert_true(has_stepped_to(screen));
    assert_true(pc_run_until(is_answered_after, &(int32_t){seen.answered_frames}, MS(1000)));
    int32_t answered = ms_since(began);
    key_up(key);
    assert_true(pc_run_until(is_whole_after, &(int32_t){seen.whole_frames}, MS(3000)));
    print_message("%s: %d ms from the key to the answer, and %d to the whole picture\n", screen,
                  answered, ms_since(began));
    assert_between(answered, 0, answer_ms);
    assert_between(ms_since(began), 0, whole_ms);
    pc_run(MS(100));
}

SCENARIO(menus_and_screen_changes_stay_responsive) {
    start_slowly("--trace --seed 1");
    pc_run(MS(300));
    assert_true(seen.steps > 5); /* Keys are read while the first picture is still being sent. */
    expect_trace("screen menu", MS(700));
    for (int32_t game = 0; game < games_count(); game++)
        expect_change(KEY_RIGHT, "menu", ANSWER_MS, MOVE_MS);
    expect_change(KEY_ENTER, "title", MOVE_MS, WIPE_MS);
    expect_change(KEY_ENTER, "play", MOVE_MS, WIPE_MS);
    expect_change(KEY_ESCAPE, "pause", MOVE_MS, MOVE_MS);
    reach_row("Menu");
    expect_change(KEY_ENTER, "menu", MOVE_MS, WIPE_MS);
    assert_between(seen.longest_gap_ns, 0, MS(40));
}

/* At this size a frame of the preview is more than the display takes in one step. */
SCENARIO(the_racers_preview_does_not_starve_the_menu) {
    pc.resolution = (Resolution){3840, 2160};
    pc.display_bytes_per_second = SLOW_BYTES_PER_SECOND;
    pc_start("--trace --seed 1");
    expect_trace("screen menu", MS(3000));
    for (int32_t game = 0; game < games_find("racer"); game++)
        tap(KEY_RIGHT);
    pc_run(MS(4000));
    for (int picture = 0; picture < 30; picture++)
        assert_true(pc_run_until(is_whole_after, &(int32_t){seen.whole_frames}, MS(150)));
    expect_change(KEY_LEFT, "menu", MOVE_MS, 4 * MOVE_MS);
}
