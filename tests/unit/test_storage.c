#include <string.h>

#include "decode/slot.h"
#include "engine/maths/random.h"
#include "storage.h"
#include "tests/support/check.h"
#include "tests/support/mock_volume.h"

static const char *const NAMES[] = {"\\EFI\\firmcade\\save-a.dat", "\\EFI\\firmcade\\save-b.dat"};
enum { VERSION_AT = 8, HEADER_CRC_AT = 24, NOTHING = 0 };

static uint8_t loaded[SAVE_MAX_BYTES];
static MockVolume snapshot;

/* Save number 1, 2, ... has bytes and a size of its own. */
static size_t make_save(int number, uint8_t *save) {
    Random rng;
    random_seed(&rng, number);
    size_t size = random_range(&rng, 600, 1500);
    for (size_t at = 0; at < size; at++)
        save[at] = (uint8_t)random_next(&rng);
    save[0] = (uint8_t)number;
    return size;
}

static bool save_with(int number, bool consent) {
    uint8_t save[2000];
    bool saved = storage_save(save, make_save(number, save), consent);
    assert_int_equal(mock_volume.open_files, 0);
    return saved;
}

static bool save(int number) {
    return save_with(number, false);
}

/* Starts the program again, and returns the number of the whole save that it finds. */
static int restart(void) {
    mock_volume.power_bytes = 1 << 30;
    size_t written = mock_volume.bytes_written;
    size_t size = storage_load(loaded);
    assert_int_equal(mock_volume.bytes_written, written);
    assert_int_equal(mock_volume.open_files, 0);
    if (!size)
        return NOTHING;
    uint8_t expected[2000];
    assert_int_equal(size, make_save(loaded[0], expected));
    assert_memory_equal(loaded, expected, size);
    return loaded[0];
}

static void start_with_saves(int count) {
    mock_volume_start();
    assert_int_equal(restart(), NOTHING);
    for (int number = 1; number <= count; number++)
        assert_true(save(number));
    mock_volume.bytes_written = 0;
    mock_volume.calls = 0;
}

static MockFile *slot(int index) {
    return mock_volume_find(NAMES[index]);
}

static void assert_refused(StorageState state) {
    assert_false(save_with(99, true));
    assert_int_equal(storage_state(), state);
    assert_int_equal(mock_volume.bytes_written, 0);
    char line[100];
    Text text = TEXT_IN(line);
    storage_describe(&text);
    assert_non_null(strstr(line, "not kept"));
}

TEST(the_checksum_is_the_usual_crc32) {
    assert_int_equal(crc32_of((const uint8_t *)"123456789", 9), 0xCBF43926);
}

TEST(each_save_is_flushed_and_found_at_the_next_start) {
    start_with_saves(0);
    for (int number = 1; number < 6; number++) {
        assert_true(save(number));
        assert_false(slot(0)->unflushed || slot(1)->unflushed);
        assert_int_equal(slot(0)->size + slot(1)->size, 2 * SMALL_SLOT_BYTES);
        assert_int_equal(restart(), number);
    }
}

TEST(the_largest_save_fits_and_a_larger_one_is_refused) {
    static uint8_t large[SAVE_MAX_BYTES + 1];
    large[SAVE_MAX_BYTES - 1] = 7;
    start_with_saves(0);
    assert_true(storage_save(large, SAVE_MAX_BYTES, false));
    assert_false(storage_save(large, sizeof large, false));
    assert_int_equal(storage_load(loaded), SAVE_MAX_BYTES);
    assert_memory_equal(loaded, large, SAVE_MAX_BYTES);
}

TEST(a_power_cut_at_any_byte_leaves_the_old_or_the_new_save) {
    for (int old = 1; old <= 3; old++) {
        start_with_saves(old);
        mock_volume_copy(&snapshot, &mock_volume);
        bool finished = false;
        for (size_t cut = 0; !finished; cut++) {
            mock_volume_copy(&mock_volume, &snapshot);
            restart();
            mock_volume.power_bytes = cut;
            finished = save(old + 1);
            int survivor = restart();
            assert_between(survivor, finished ? old + 1 : old, old + 1);
            /* The next save must spare the survivor too. */
            mock_volume.power_bytes = 100;
            assert_false(save(9));
            assert_int_equal(restart(), survivor);
        }
    }
}

TEST(a_power_cut_while_slots_are_made_is_repaired_by_the_next_save) {
    for (size_t cut = 0; cut < 2 * SMALL_SLOT_BYTES + 500; cut += 499) {
        start_with_saves(0);
        mock_volume.power_bytes = cut;
        assert_false(save(1));
        assert_int_equal(restart(), NOTHING);
        assert_true(save_with(2, cut > 2 * SMALL_SLOT_BYTES)); /* Half a first save is damage. */
        assert_int_equal(restart(), 2);
        assert_int_equal(slot(0)->size + slot(1)->size, 2 * SMALL_SLOT_BYTES);
    }
}

TEST(damage_to_any_byte_of_one_slot_loses_at_most_the_last_save) {
    start_with_saves(2);
    for (int index = 0; index < SLOT_COUNT; index++) {
        size_t used = SLOT_HEADER_BYTES + slot_read_header(slot(index)->bytes).length;
        for (size_t at = 0; at < used; at++) {
            slot(index)->bytes[at] ^= 1 << at % 8;
            assert_int_equal(restart(), index == 0 ? 2 : 1);
            assert_int_equal(storage_state(), STORAGE_READY);
            slot(index)->bytes[at] ^= 1 << at % 8;
        }
    }
}

TEST(the_sequence_may_wrap) {
    Slot slots[] = {slot_for(loaded, 0, UINT32_MAX), slot_for(loaded, 0, 0)};
    assert_int_equal(slot_newest(slots), 1);
    slots[1].sequence = UINT32_MAX - 1;
    assert_int_equal(slot_newest(slots), 0);
}

TEST(a_newer_version_in_either_slot_stops_all_writing) {
    for (int index = 0; index < SLOT_COUNT; index++) {
        start_with_saves(2);
        uint8_t *header = slot(index)->bytes;
        header[VERSION_AT] = SLOT_VERSION + 1;
        uint32_t crc = crc32_of(header, HEADER_CRC_AT);
        memcpy(header + HEADER_CRC_AT, &crc, sizeof crc);
        assert_int_equal(restart(), index == 0 ? 2 : 1);
        assert_refused(STORAGE_NEWER_SAVE);
    }
}

TEST(a_slot_of_the_wrong_size_is_read_as_far_as_it_goes_and_never_shrunk) {
    const size_t sizes[] = {0, 10, SLOT_HEADER_BYTES, 300, 2000, SMALL_SLOT_BYTES + 5};
    for (int index = 0; index < COUNT_OF(sizes); index++) {
        start_with_saves(2);
        slot(1)->size = sizes[index];
        int survivor = restart();
        assert_int_equal(survivor, sizes[index] >= 2000 ? 2 : 1);
        assert_true(save(3));
        assert_int_equal(slot(1)->size, int_max(SMALL_SLOT_BYTES, sizes[index]));
        slot(survivor == 2 ? 0 : 1)->bytes[0] = 0;
        assert_int_equal(restart(), survivor);
    }
}

TEST(an_internal_disk_gets_or_grows_slots_only_with_consent) {
    mock_volume_start();
    mock_volume.on_usb = false;
    mock_volume_protocols(&mock_volume);
    restart();
    assert_false(save(1));
    assert_int_equal(storage_state(), STORAGE_NEEDS_CONSENT);
    assert_string_equal(mock_volume.files[0].name, "");
    assert_true(save_with(1, true));
    assert_true(save(2));
    assert_int_equal(restart(), 2);
    assert_int_equal(storage_state(), STORAGE_READY);
    assert_int_equal(slot(0)->size + slot(1)->size, 2 * LARGE_SLOT_BYTES);
    slot(0)->size = SMALL_SLOT_BYTES - 1;
    assert_int_equal(restart(), 2);
    assert_false(save(3));
}

TEST(a_full_stick_gets_no_half_made_slot) {
    start_with_saves(0);
    mock_volume.free_bytes = 5000;
    assert_false(save(1));
    assert_int_equal(storage_state(), STORAGE_FULL);
    assert_null(slot(0));
    assert_int_equal(mock_volume.free_bytes, 5000);
}

TEST(a_full_stick_with_slots_still_saves) {
    start_with_saves(1);
    mock_volume.free_bytes = 0;
    assert_true(save(2));
}

TEST(a_locked_stick_or_file_is_read_but_not_written) {
    start_with_saves(1);
    mock_volume.read_only = true;
    assert_int_equal(restart(), 1);
    assert_refused(STORAGE_READ_ONLY);
    mock_volume.read_only = false;
    slot(0)->attributes = EFI_FILE_READ_ONLY;
    assert_int_equal(restart(), 1);
    assert_refused(STORAGE_READ_ONLY);
}

TEST(a_folder_in_place_of_a_slot_is_left_alone) {
    start_with_saves(1);
    slot(1)->attributes = EFI_FILE_DIRECTORY;
    assert_int_equal(restart(), 1);
    assert_refused(STORAGE_UNREADABLE);
}

TEST(one_failing_call_loses_no_save_and_trying_again_works) {
    for (int old = 0; old <= 2; old++) {
        for (int call = 1;; call++) {
            start_with_saves(old);
            mock_volume.failing_call = call;
            assert_int_equal(restart(), old);
            if (!save(old + 1)) {
                mock_volume.bytes_written = 0;
                assert_refused(STORAGE_FAILED);
                storage_retry();
                assert_true(save(old + 1));
            }
            if (mock_volume.calls < call)
                break;
            assert_int_equal(restart(), old + 1);
        }
    }
}

TEST(a_save_that_fails_again_and_again_spares_the_last_whole_one) {
    start_with_saves(2);
    for (int number = 3; number < 7; number++) {
        mock_volume.power_bytes = 100;
        assert_false(save(number));
        storage_retry();
    }
    assert_int_equal(restart(), 2);
}
