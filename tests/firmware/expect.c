#include "app/state.h"
#include "tests/firmware/scenario.h"
#include "tools/dev/rows.h"

static size_t trace_read;

int32_t count_of(const char *text, const char *part) {
    int32_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static bool is_traced(const void *line) {
    return strstr(seen.trace + trace_read, line);
}

bool has_ended(const void *unused) {
    (void)unused;
    return seen.ended;
}

uint64_t expect_trace(const char *line, uint64_t limit_ns) {
    char whole[128];
    uint64_t began = seen.now_ns;
    text_format(whole, sizeof whole, "firmcade: %s\n", line);
    if (!pc_run_until(is_traced, whole, limit_ns))
        fail_msg("no trace line \"%s\" within %d ms", line, (int)(limit_ns / MS(1)));
    trace_read = (size_t)(strstr(seen.trace + trace_read, whole) - seen.trace) + strlen(whole);
    return seen.now_ns - began;
}

void start_play(const char *words) {
    char all[256];
    pc_start(text_format(all, sizeof all, "pong --play --seed 1 --trace %s", words));
    expect_trace("screen play pong", MS(3000));
    assert_true(display_shows_picture());
}

void tap(uint8_t key) {
    key_down(key);
    pc_run(MS(60));
    key_up(key);
    pc_run(MS(60));
}

void expect_keys(void) {
    trace_read = strlen(seen.trace);
    key_down(KEY_UP);
    expect_trace("pad 1 up", MS(150));
    pc_run(MS(40));
    key_up(KEY_UP);
    expect_trace("pad 1", MS(300));
}

void expect_pace(uint64_t ns) {
    int32_t before = seen.steps, due = (int32_t)(ns * TICKS_PER_SECOND / MS(1000));
    pc_run(ns);
    assert_near(seen.steps - before, due, due / 200 + 2);
}

void expect_play(void) {
    uint32_t picture = display_digest();
    expect_keys();
    expect_pace(MS(2000));
    assert_string_equal(seen.view.screen, "play pong");
    assert_true(display_shows_picture() && display_digest() != picture);
    assert_string_equal(seen.console, "");
}

void expect_quit(void) {
    tap(KEY_LETTER('Q'));
    expect_trace("screen pause", MS(1500));
    pc_run(MS(200));
    tap(KEY_LETTER('Q'));
    assert_true(pc_run_until(has_ended, NULL, MS(3000)));
    assert_int_equal(seen.status, EFI_SUCCESS);
    assert_has(seen.console, ": score ");
    assert_int_equal(count_of(seen.console, "\n"), 1);
    assert_int_equal(console_waiting_strokes(), 0);
}

void expect_refusal(const char *part) {
    assert_true(pc_run_until(has_ended, NULL, MS(13000)));
    assert_true(EFI_ERROR(seen.status));
    assert_has(seen.console, part);
    assert_int_equal(count_of(seen.console, "\n"), 1);
}

void reach_row(const char *label) {
    const List *list = &seen.app->pager.list;
    for (int taps = 0; list->selected != row_with_label(list, label); taps++) {
        assert_true(taps < LIST_MAX_ROWS && row_with_label(list, label) != NO_ROW);
        tap(key_towards_row(list, row_with_label(list, label)));
    }
}

void enter_row(const char *label) {
    reach_row(label);
    tap(KEY_ENTER);
}
