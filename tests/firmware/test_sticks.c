/* Storage's own calls on the strict firmware: sticks that fail, leave, return and are swapped. */
#include "decode/slot.h"
#include "home_files.h"
#include "storage.h"
#include "tests/firmware/fake/disk.h"
#include "tests/firmware/scenario.h"

#define HOME "\\EFI\\firmcade\\"

static void (*body)(int32_t variant);
static int32_t body_variant;

static EFI_STATUS run_body(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    BS->SetWatchdogTimer(0, 0, 0, NULL);
    body(body_variant);
    return EFI_SUCCESS;
}

/* The body runs as the program, on a stick with a serial number, and is audited at its end. */
#define STICK_SCENARIOS(name, count)                                                               \
    static void name##_body(int32_t variant);                                                      \
    SCENARIOS(name, count) {                                                                       \
        body = name##_body;                                                                        \
        body_variant = variant;                                                                    \
        pc.program = run_body;                                                                     \
        mock_volume.port = 7;                                                                      \
        mock_volume.serial = 'A';                                                                  \
        pc_start("");                                                                              \
        assert_true(pc_run_until(has_ended, NULL, MS(60000)));                                     \
    }                                                                                              \
    static void name##_body(int32_t variant __attribute__((unused)))
#define STICK_SCENARIO(name) STICK_SCENARIOS(name, 1)

static uint8_t loaded[SAVE_MAX_BYTES];
static char problem_chars[200];

static bool save(const char *text) {
    return storage_save((const uint8_t *)text, strlen(text) + 1, false);
}

static const char *restart(void) {
    return storage_load(loaded) ? (const char *)loaded : "";
}

static void start_with_saves(int32_t count) {
    restart();
    for (; count > 0; count--)
        assert_true(save("old"));
}

static void assert_state_after_poll(StorageState state) {
    storage_poll();
    assert_int_equal(storage_state(), state);
}

static void pull_and_fail_a_save(void) {
    disk_pull(&mock_volume);
    assert_false(save("new"));
    assert_state_after_poll(STORAGE_REMOVED);
}

/* The copy differs only in its serial number. */
static void copy_the_stick(void) {
    mock_volume_copy(&mock_other_volume, &mock_volume);
    mock_other_volume.serial = 'B';
    mock_other_volume.bytes_written = 0;
}

STICK_SCENARIOS(a_failing_disk_is_not_touched_again_until_the_player_asks, 3) {
    start_with_saves(variant);
    pc.broken = "File.Flush";
    assert_false(save("new"));
    pc.broken = NULL;
    int calls = mock_volume.calls;
    for (int step = 0; step < 100; step++) {
        assert_state_after_poll(STORAGE_FAILED);
        assert_false(save("new"));
    }
    assert_int_equal(mock_volume.calls, calls);
    storage_retry();
    assert_true(save("newer"));
    assert_string_equal(restart(), "newer");
}

STICK_SCENARIOS(saving_resumes_when_the_stick_returns_to_any_port, 4) {
    start_with_saves(variant % 2);
    pull_and_fail_a_save();
    mock_volume.port += variant / 2;
    int calls = mock_volume.calls;
    disk_plug(&mock_volume);
    assert_state_after_poll(STORAGE_READY);
    assert_int_equal(mock_volume.calls, calls);
    assert_true(save("new"));
    assert_string_equal(restart(), "new");
}

STICK_SCENARIO(a_stick_that_returns_to_firmware_that_does_not_start_it_is_started) {
    start_with_saves(1);
    pull_and_fail_a_save();
    disk_plug_unstarted(&mock_volume);
    assert_state_after_poll(STORAGE_READY);
    assert_true(save("new"));
}

STICK_SCENARIO(a_stick_that_moves_between_two_saves_is_found_unasked) {
    start_with_saves(1);
    disk_pull(&mock_volume);
    mock_other_volume.partition = 9;
    disk_plug(&mock_other_volume); /* This takes the old handle. */
    mock_volume.port++;
    disk_plug(&mock_volume);
    assert_true(save("new"));
    assert_int_equal(mock_other_volume.calls, 0);
}

STICK_SCENARIO(a_stick_pulled_in_the_middle_of_a_save_is_known_when_it_returns) {
    start_with_saves(2);
    for (size_t cut = 0; cut < SLOT_HEADER_BYTES + sizeof "new"; cut++) {
        mock_volume.power_bytes = cut;
        assert_false(save("new"));
        disk_pull(&mock_volume);
        assert_state_after_poll(STORAGE_REMOVED);
        mock_volume.power_bytes = 1000;
        disk_plug(&mock_volume);
        assert_state_after_poll(STORAGE_READY);
        assert_true(save("newer"));
    }
    assert_string_equal(restart(), "newer");
}

STICK_SCENARIO(a_locked_stick_is_written_once_it_returns_unlocked) {
    start_with_saves(1);
    mock_volume.read_only = true;
    assert_false(save("new"));
    assert_state_after_poll(STORAGE_READ_ONLY);
    disk_pull(&mock_volume);
    storage_poll();
    mock_volume.read_only = false;
    disk_plug(&mock_volume);
    assert_state_after_poll(STORAGE_READY);
    assert_true(save("new"));
}

static void expect_the_other_stick_to_be_left_alone(void) {
    pull_and_fail_a_save();
    disk_plug(&mock_other_volume);
    storage_poll();
    assert_false(save("new"));
    assert_state_after_poll(STORAGE_OTHER_STICK);
    storage_retry();
    assert_false(save("new"));
    assert_int_equal(home_file_write("report.txt", "x", 1, true), STORAGE_OTHER_STICK);
    disk_plug(&mock_volume);
    disk_pull(&mock_other_volume);
    storage_retry();
    assert_true(save("new"));
    assert_int_equal(mock_other_volume.bytes_written, 0);
}

STICK_SCENARIOS(an_exact_copy_in_the_same_port_is_told_by_its_serial_number, 2) {
    start_with_saves(variant);
    copy_the_stick();
    expect_the_other_stick_to_be_left_alone();
}

STICK_SCENARIO(a_copy_with_the_same_serial_number_is_told_by_its_saves) {
    start_with_saves(1);
    copy_the_stick();
    mock_other_volume.serial = mock_volume.serial;
    assert_true(save("ours alone"));
    expect_the_other_stick_to_be_left_alone();
}

STICK_SCENARIO(before_the_first_save_a_stick_without_the_program_is_not_ours) {
    start_with_saves(0);
    copy_the_stick();
    mock_other_volume.serial = mock_volume.serial;
    mock_other_volume.has_program = false;
    expect_the_other_stick_to_be_left_alone();
}

STICK_SCENARIO(a_copy_that_was_plugged_in_from_the_start_is_never_taken_for_ours) {
    start_with_saves(1);
    copy_the_stick();
    mock_other_volume.serial = mock_volume.serial;
    mock_other_volume.port++;
    disk_plug(&mock_other_volume);
    restart();
    assert_true(save("new"));
    pull_and_fail_a_save();
    assert_int_equal(mock_other_volume.bytes_written, 0);
}

STICK_SCENARIOS(a_stick_that_was_played_elsewhere_keeps_what_it_gained, 2) {
    start_with_saves(1);
    pc.broken = variant ? "File.Write" : NULL;
    assert_int_equal(save("old"), !variant);
    pc.broken = NULL;
    disk_pull(&mock_volume);
    storage_poll();
    MockFile *older = mock_volume_find(variant ? HOME "save-b.dat" : HOME "save-a.dat");
    Slot slot = slot_for(memcpy(older->bytes + SLOT_HEADER_BYTES, "away", 5), 5, 2 + !variant);
    slot_write_header(&slot, older->bytes);
    disk_plug(&mock_volume);
    storage_poll();
    assert_false(save("new"));
    assert_int_equal(storage_state(), STORAGE_OTHER_STICK);
    assert_string_equal(restart(), "away");
}

STICK_SCENARIOS(two_damaged_slots_are_reported_and_kept_until_the_player_agrees, 4) {
    start_with_saves(variant == 3 ? 1 : 2);
    for (int index = 0; index < (variant == 3 ? 1 : 2); index++) {
        MockFile *file = mock_volume_find(index ? HOME "save-b.dat" : HOME "save-a.dat");
        if (variant == 0)
            memset(file->bytes, 0, SLOT_HEADER_BYTES);
        else if (variant == 1)
            file->size = 5;
        else
            file->bytes[SLOT_HEADER_BYTES] ^= 1;
    }
    mock_volume.bytes_written = 0;
    assert_string_equal(restart(), "");
    storage_retry();
    assert_false(save("new"));
    assert_state_after_poll(STORAGE_DAMAGED);
    Text line = TEXT_IN(problem_chars);
    storage_describe(&line);
    assert_string_equal(problem_chars, "Saves: not kept; the save files are damaged\n");
    assert_int_equal(mock_volume.bytes_written, 0);
    assert_true(storage_save((const uint8_t *)"new", 4, true));
    assert_true(save("newer"));
    assert_string_equal(restart(), "newer");
}

STICK_SCENARIO(slots_that_cannot_be_read_are_never_written) {
    start_with_saves(2);
    pc.broken = "File.Read";
    assert_string_equal(restart(), "");
    pc.broken = NULL;
    storage_retry();
    assert_false(storage_save((const uint8_t *)"new", 4, true));
    assert_state_after_poll(STORAGE_UNREADABLE);
    assert_string_equal(restart(), "old");
}

STICK_SCENARIO(under_u_boot_whose_writes_cut_a_file_short_the_slots_keep_their_size) {
    ST->FirmwareVendor = (CHAR16 *)u"Das U-Boot";
    mock_volume.truncates = true;
    start_with_saves(2);
    assert_true(save("new"));
    assert_string_equal(restart(), "new");
    assert_int_equal(mock_volume_find(HOME "save-a.dat")->size, SMALL_SLOT_BYTES);
}

/* Other files */

static void assert_holds(HomeFile file, const void *bytes, size_t size) {
    assert_int_equal(file.size, size);
    assert_memory_equal(file.bytes, bytes, size);
    home_file_free(&file);
}

STICK_SCENARIO(a_large_file_takes_a_few_calls_and_one_over_the_limit_is_refused) {
    static uint8_t large[1024 * 1024 + 1];
    large[0] = 1;
    large[sizeof large - 1] = 2;
    Text problems = TEXT_IN(problem_chars);
    assert_null(home_file_read("pads.txt", sizeof large, &problems).bytes);
    mock_volume_add(HOME "pads.txt", large, sizeof large);
    mock_volume.calls = 0;
    assert_holds(home_file_read("pads.txt", sizeof large, &problems), large, sizeof large);
    assert_between(mock_volume.calls, 1, 7);
    assert_string_equal(problem_chars, "");
    assert_null(home_file_read("pads.txt", sizeof large - 1, &problems).bytes);
    pc.broken = "File.Read";
    assert_null(home_file_read("pads.txt", sizeof large, &problems).bytes);
    assert_string_equal(problem_chars, "pads.txt is over 1024 KiB and was not read; shorten it\n"
                                       "pads.txt could not be read: device error\n");
}

STICK_SCENARIO(a_report_replaces_a_longer_one_and_is_flushed) {
    Text problems = TEXT_IN(problem_chars);
    start_with_saves(0);
    assert_int_equal(home_file_write("report.txt", "a long one", 10, false), STORAGE_READY);
    assert_int_equal(home_file_write("report.txt", "short", 5, false), STORAGE_READY);
    assert_false(mock_volume_find(HOME "report.txt")->unflushed);
    assert_holds(home_file_read("report.txt", 100, &problems), "short", 5);
    mock_volume.free_bytes = 0;
    assert_int_equal(home_file_write("report.txt", "a long one", 10, false), STORAGE_FULL);
    assert_null(mock_volume_find(HOME "report.txt"));
}

STICK_SCENARIO(a_report_goes_on_an_internal_disk_only_with_consent) {
    disk_pull(&mock_volume);
    mock_volume.on_usb = false;
    disk_plug(&mock_volume);
    restart();
    assert_int_equal(home_file_write("report.txt", "x", 1, false), STORAGE_NEEDS_CONSENT);
    assert_int_equal(mock_volume.bytes_written, 0);
    assert_int_equal(home_file_write("report.txt", "x", 1, true), STORAGE_READY);
}
