/* The offer, the trial and the page tables. The firmware itself checks, at each change, that only
 * the framebuffer combines, and at the exit that the tables and the PAT are as they were. */
#include <sys/mman.h>

#include "tests/firmware/scenario.h"
#include "tests/support/mock_volume.h"

enum { MB = 1000 * 1000 };

static void make_display(PagingKind paging, uint64_t plain, uint64_t combined) {
    pc.paging = paging;
    pc.resolution = (Resolution){1024, 768};
    pc.display_bytes_per_second = plain * MB;
    pc.combined_bytes_per_second = combined * MB;
}

static void accept_offer(void) {
    expect_trace("screen speed-up", MS(3000));
    expect_trace("listening", MS(1000));
    assert_false(display_combines());
    enter_row("Try it");
}

static MockVolume *stick;

/* Returns true in a copy of this process, which plays a first run and then calls `leave`. Here it
 * returns false, with the stick as that run left it. */
static bool first_run(void) {
    stick = mmap(NULL, sizeof *stick, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    bool passed = false;
    if (scenario_branch(&passed)) {
        pc_start("--trace");
        return true;
    }
    assert_true(passed);
    mock_volume_copy(&mock_volume, stick);
    return false;
}

static void leave(void) {
    tap(KEY_LETTER('Q'));
    expect_trace("screen leave", MS(1500));
    tap(KEY_LETTER('Q'));
    assert_true(pc_run_until(has_ended, NULL, MS(3000)));
    mock_volume_copy(stick, &mock_volume);
}

static void start_and_expect_no_offer(const char *words) {
    pc_start(words);
    pc_run(MS(5000));
    assert_string_equal(seen.view.screen, "menu");
}

SCENARIOS(the_option_forces_it_whatever_the_pages_and_the_gain, 5) {
    make_display(PAGING_HUGE + variant, 2000, 1000);
    pc_start("--info --write-combining");
    assert_true(pc_run_until(has_ended, NULL, MS(5000)));
    assert_has(seen.console, "Write-combining: on; 2");
    assert_has(seen.console, " MB/s without it and 1");
}

SCENARIOS(tables_that_cannot_take_it_are_left_alone, 3) {
    make_display((PagingKind[]){PAGING_NONE, PAGING_FULL_PAT, PAGING_MOVED}[variant], 17, 900);
    pc_start("--info --write-combining");
    assert_true(pc_run_until(has_ended, NULL, MS(5000)));
    assert_has(seen.console, "Write-combining: not possible");
}

SCENARIOS(it_is_not_offered_on_a_quick_display_or_when_an_option_settles_it, 4) {
    make_display(variant == 3 ? PAGING_NONE : PAGING_LARGE, variant == 0 ? 250 : 17, 900);
    start_and_expect_no_offer(
        (const char *[]){"", "--safe --write-combining", "--no-write-combining", ""}[variant]);
    assert_false(display_combines());
}

SCENARIO(an_offer_that_is_declined_is_not_made_again) {
    make_display(PAGING_LARGE, 17, 900);
    if (first_run()) {
        expect_trace("screen speed-up", MS(3000));
        expect_trace("listening", MS(1000));
        tap(KEY_ENTER);
        pc_run(MS(4000));
        assert_string_equal(seen.view.screen, "menu");
        leave();
        return;
    }
    start_and_expect_no_offer("--trace");
    assert_false(display_combines());
}

SCENARIO(it_is_undone_at_once_unless_it_is_twice_as_fast) {
    make_display(PAGING_LARGE, 100, 180);
    if (first_run()) {
        accept_offer();
        expect_trace("listening", MS(1500));
        assert_false(display_combines());
        assert_has(seen.notices, "does not help here");
        assert_string_equal(seen.view.screen, "menu");
        leave();
        return;
    }
    start_and_expect_no_offer("--trace");
    assert_false(display_combines());
}

SCENARIO(a_trial_that_nobody_answers_is_undone_and_not_remembered) {
    make_display(PAGING_HUGE, 17, 900);
    if (first_run()) {
        accept_offer();
        pc_run(MS(9000));
        assert_true(display_combines());
        pc_run(MS(2000));
        assert_false(display_combines());
        leave();
        return;
    }
    start_and_expect_no_offer("--trace");
    assert_false(display_combines());
}

SCENARIOS(once_kept_it_returns_on_that_display_alone_and_while_it_helps, 4) {
    make_display(PAGING_HUGE, 17, 900);
    if (first_run()) {
        accept_offer();
        expect_trace("screen confirm", MS(1000));
        enter_row("Keep it");
        expect_trace("screen menu", MS(1000));
        leave();
        return;
    }
    if (variant == 1)
        pc.combined_bytes_per_second = 20 * MB;
    if (variant < 3) {
        start_and_expect_no_offer(variant == 2 ? "--trace --safe" : "--trace");
        assert_int_equal(display_combines(), variant == 0);
    } else {
        pc.resolution = (Resolution){1280, 720};
        pc_start("--trace");
        accept_offer();
    }
}

SCENARIO(it_follows_a_change_of_mode_and_the_racer_then_needs_no_relief) {
    make_display(PAGING_HUGE, 17, 900);
    pc_start("racer --demo --trace --write-combining --resolution 800x600 --frames 600");
    pc_run(MS(8000));
    assert_int_equal(display_resolution().width, 800);
    assert_true(display_combines());
    assert_null(strstr(seen.trace, "relief"));
    assert_true(pc_run_until(has_ended, NULL, MS(5000)));
}
