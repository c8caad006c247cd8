/* Bad sticks and damaged saves. The saved thing here is the volume, which the - key lowers. */
#include <sys/mman.h>

#include "decode/slot.h"
#include "tests/firmware/scenario.h"
#include "tests/support/mock_volume.h"

#define SLOT_A "\\EFI\\firmcade\\save-a.dat"
#define SLOT_B "\\EFI\\firmcade\\save-b.dat"

static MockVolume *earlier;

static void start_title(void) {
    pc_start("pong --trace --seed 1");
    expect_trace("screen title pong", MS(300));
    pc_run(MS(200));
}

static void lower_the_volume(const char *outcome) {
    tap(KEY_MINUS);
    expect_trace(outcome, MS(1500));
}

static void save_twice(int32_t unused) {
    (void)unused;
    start_title();
    lower_the_volume("save done");
    lower_the_volume("save done");
    mock_volume_copy(earlier, &mock_volume);
}

/* Leaves slot A with the volume one down, and the newer slot B with it two down. */
static void use_the_stick_once(void) {
    earlier =
        mmap(NULL, sizeof *earlier, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(scenario_passes(save_twice, 0, NULL, 0));
    mock_volume_copy(&mock_volume, earlier);
    mock_volume.bytes_written = 0;
}

static void play_and_quit(void) {
    tap(KEY_ENTER);
    expect_trace("screen play pong", MS(100));
    expect_play();
    expect_quit();
}

static void decline_the_question(void) {
    expect_trace("screen consent", MS(500));
    expect_trace("listening", MS(1000));
    tap(KEY_ESCAPE);
}

/* Where the obstacle may pass, leaving offers one more try. */
static void play_and_leave_without_saving(void) {
    tap(KEY_ENTER);
    expect_trace("screen play pong", MS(100));
    expect_play();
    tap(KEY_LETTER('Q'));
    pc_run(MS(200));
    tap(KEY_LETTER('Q'));
    decline_the_question();
    assert_true(pc_run_until(has_ended, NULL, MS(3000)));
    assert_int_equal(seen.status, EFI_SUCCESS);
}

/* After the first failure nothing more is written, and no second message comes. */
static void expect_one_message(const char *reason, void (*leave)(void)) {
    pc_run(MS(1000));
    size_t written = mock_volume.bytes_written;
    int32_t saves = count_of(seen.trace, "save ");
    tap(KEY_MINUS);
    pc_run(MS(1000));
    leave();
    assert_has(seen.notices, "not being kept");
    assert_has(seen.notices, reason);
    assert_int_equal(count_of(seen.notices, "\n"), 1);
    assert_int_equal(mock_volume.bytes_written, written);
    assert_int_equal(count_of(seen.trace, "save "), saves);
}

static void change_a_setting_from_the_menu(void) {
    enter_row("Settings");
    expect_trace("screen settings", MS(100));
    tap(KEY_LEFT);
    pc_run(MS(1000));
    tap(KEY_ESCAPE);
    enter_row("Volley");
    expect_trace("screen title pong", MS(100));
}

static void change_a_setting(void) {
    tap(KEY_ESCAPE);
    change_a_setting_from_the_menu();
}

SCENARIO(a_save_is_flushed_and_is_there_at_the_next_start) {
    use_the_stick_once();
    assert_false(mock_volume_find(SLOT_A)->unflushed || mock_volume_find(SLOT_B)->unflushed);
    start_title();
    assert_int_equal(app_devices(seen.app).volume, VOLUME_DEFAULT - 2);
    play_and_quit();
    assert_string_equal(seen.notices, "");
}

SCENARIO(without_a_file_system_one_message_says_so) {
    mock_volume.removed = true;
    start_title();
    change_a_setting();
    expect_one_message("cannot write", play_and_quit);
}

SCENARIO(a_write_protected_stick_gets_one_message) {
    use_the_stick_once();
    mock_volume.read_only = true;
    start_title();
    assert_int_equal(app_devices(seen.app).volume, VOLUME_DEFAULT - 2);
    change_a_setting();
    expect_one_message("read-only", play_and_quit);
    assert_int_equal(mock_volume.bytes_written, 0);
}

SCENARIOS(a_full_stick_gets_one_message, 3) {
    mock_volume.free_bytes = (size_t[]){0, 5000, SMALL_SLOT_BYTES + 5000}[variant];
    start_title();
    change_a_setting();
    expect_one_message("full", play_and_leave_without_saving);
}

SCENARIO(a_stick_that_fails_at_the_flush_gets_one_message_and_keeps_the_last_save) {
    use_the_stick_once();
    pc.broken = "File.Flush";
    start_title();
    change_a_setting();
    expect_one_message("failed", play_and_leave_without_saving);
    assert_memory_equal(mock_volume_find(SLOT_B)->bytes,
                        earlier->files[mock_volume_find(SLOT_B) - mock_volume.files].bytes,
                        SMALL_SLOT_BYTES);
}

SCENARIO(another_stick_in_the_same_port_is_not_written_to) {
    use_the_stick_once();
    start_title();
    memset(mock_volume.files, 0, sizeof mock_volume.files);
    change_a_setting();
    expect_one_message("another stick", play_and_leave_without_saving);
    assert_int_equal(mock_volume.bytes_written, 0);
    assert_null(mock_volume_find(SLOT_A));
}

static void expect_volume_and_a_new_save(int32_t steps_down) {
    start_title();
    assert_int_equal(app_devices(seen.app).volume, VOLUME_DEFAULT - steps_down);
    lower_the_volume("save done");
    play_and_quit();
}

SCENARIOS(a_truncated_slot_gives_way_to_the_older_one, 3) {
    use_the_stick_once();
    mock_volume_find(SLOT_B)->size = (size_t[]){0, 11, SLOT_HEADER_BYTES + 1}[variant];
    expect_volume_and_a_new_save(1);
}

SCENARIOS(a_slot_with_a_flipped_bit_gives_way_to_the_older_one, 4) {
    use_the_stick_once();
    mock_volume_find(SLOT_B)->bytes[(int[]){0, 9, 17, SLOT_HEADER_BYTES + 2}[variant]] ^= 0x10;
    expect_volume_and_a_new_save(1);
}

SCENARIO(with_both_slots_damaged_one_message_says_so_and_they_are_kept) {
    use_the_stick_once();
    mock_volume_find(SLOT_A)->size = 5;
    mock_volume_find(SLOT_B)->bytes[SLOT_HEADER_BYTES] ^= 1;
    start_title();
    tap(KEY_ESCAPE);
    decline_the_question();
    change_a_setting_from_the_menu();
    expect_one_message("damaged", play_and_leave_without_saving);
    assert_int_equal(mock_volume.bytes_written, 0);
}
