/* Format 2: saves that have outgrown the slots of 1.0.0, and the way there. */
#include <string.h>

#include "app/save/save_data.h"
#include "decode/slot.h"
#include "engine/game.h"
#include "storage.h"
#include "tests/support/check.h"
#include "tests/support/mock_volume.h"

static const char *const NAMES[] = {"\\EFI\\firmcade\\save-a.dat", "\\EFI\\firmcade\\save-b.dat"};
static const uint8_t OLD[][4] = {"one", "two", "thr"};
enum { VERSION_AT = 8, MAX_WRITES = 64 };

static uint8_t loaded[SAVE_MAX_BYTES], large[SMALL_SAVE_BYTES + 1];
static MockVolume before;

static MockFile *slot(int index) {
    return mock_volume_find(NAMES[index]);
}

/* Leaves small slots, as 1.0.0 did, whose newest save is OLD[count - 1]. */
static void start_with_small_saves(int count, bool on_usb) {
    for (size_t at = 0; at < sizeof large; at++)
        large[at] = (uint8_t)(at % 251 + 1);
    mock_volume_start();
    storage_load(loaded);
    for (int index = 0; index < count; index++)
        assert_true(storage_save(OLD[index], sizeof OLD[0], false));
    mock_volume.on_usb = on_usb;
    mock_volume_protocols(&mock_volume);
    storage_load(loaded);
    mock_volume.bytes_written = 0;
}

static void assert_loads(const uint8_t *save, size_t size) {
    assert_int_equal(storage_load(loaded), size);
    assert_memory_equal(loaded, save, size);
    assert_int_equal(storage_state(), STORAGE_READY);
}

TEST(a_small_save_writes_only_its_own_bytes_in_format_1_whatever_the_slots_size) {
    start_with_small_saves(2, true);
    assert_true(storage_save(large, SMALL_SAVE_BYTES, false));
    assert_true(slot(0)->bytes[VERSION_AT] == 1 && slot(0)->size == SMALL_SLOT_BYTES);
    assert_true(storage_save(large, sizeof large, false));
    assert_true(slot(1)->bytes[VERSION_AT] == 2 && slot(0)->size == LARGE_SLOT_BYTES);
    mock_volume.bytes_written = 0;
    assert_true(storage_save(OLD[2], sizeof OLD[2], false));
    assert_int_equal(mock_volume.bytes_written, SLOT_HEADER_BYTES + sizeof OLD[2]);
    assert_loads(OLD[2], sizeof OLD[2]);
}

TEST(an_internal_disk_asks_before_its_slots_grow_and_declining_loses_nothing) {
    start_with_small_saves(2, false);
    assert_false(storage_save(large, sizeof large, false));
    assert_int_equal(storage_state(), STORAGE_NEEDS_ROOM);
    assert_int_equal(mock_volume.bytes_written, 0);
    assert_true(storage_save(OLD[2], sizeof OLD[2], false));
    assert_loads(OLD[2], sizeof OLD[2]);
    assert_int_equal(slot(0)->size + slot(1)->size, 2 * SMALL_SLOT_BYTES);

    assert_false(storage_save(large, sizeof large, false));
    assert_true(storage_save(large, sizeof large, true));
    assert_loads(large, sizeof large);
    assert_true(storage_save(large, sizeof large, false));
}

TEST(agreeing_to_replace_damaged_slots_is_not_agreeing_to_grow_them) {
    start_with_small_saves(1, false);
    slot(0)->bytes[SLOT_HEADER_BYTES]++;
    storage_load(loaded);
    assert_true(storage_save(OLD[1], sizeof OLD[1], true));
    assert_false(storage_save(large, sizeof large, false));
    assert_int_equal(storage_state(), STORAGE_NEEDS_ROOM);
}

TEST(a_stick_too_full_for_large_slots_keeps_its_save) {
    start_with_small_saves(2, true);
    mock_volume.free_bytes = LARGE_SLOT_BYTES;
    assert_false(storage_save(large, sizeof large, false));
    assert_int_equal(storage_state(), STORAGE_FULL);
    assert_loads(OLD[1], sizeof OLD[1]);
    assert_true(storage_save(OLD[2], sizeof OLD[2], false));
}

/* The migration's writes are noted once, and then put on the old volume one byte at a time. */

static struct Write {
    size_t position, size;
    int file;
    uint8_t bytes[sizeof large];
} writes[MAX_WRITES];
static int write_count;

static void note_write(const MockFile *file, size_t position, const uint8_t *bytes, size_t size) {
    assert_true(write_count < MAX_WRITES && size <= sizeof large);
    struct Write *write = &writes[write_count++];
    write->file = (int)(file - mock_volume.files);
    write->position = position;
    write->size = size;
    memcpy(write->bytes, bytes, size);
}

static void note_the_migration(int saves, bool on_usb) {
    start_with_small_saves(saves, on_usb);
    mock_volume_copy(&before, &mock_volume);
    write_count = 0;
    mock_volume.on_write = note_write;
    assert_int_equal(storage_save(large, sizeof large, false), on_usb);
    assert_true(on_usb || storage_save(large, sizeof large, true));
    mock_volume_copy(&mock_volume, &before);
}

TEST(a_power_cut_at_any_byte_of_the_migration_leaves_the_old_or_the_new_save) {
    note_the_migration(2, true);
    size_t cuts = 0, size = 0;
    for (const struct Write *write = writes; write < writes + write_count; write++) {
        MockFile *file = &mock_volume.files[write->file];
        for (size_t at = 0; at < write->size; at++, cuts++) {
            file->bytes[write->position + at] = write->bytes[at];
            file->size += write->position + at == file->size;
            size = storage_load(loaded);
            const uint8_t *expected = size == sizeof large ? large : OLD[1];
            if (size < sizeof OLD[1] || memcmp(loaded, expected, size) != 0 || storage_state())
                fail_msg("the save was lost at byte %zu", cuts);
        }
    }
    assert_int_equal(size, sizeof large);
    assert_int_equal(cuts,
                     2 * (LARGE_SLOT_BYTES - SMALL_SLOT_BYTES) + SLOT_HEADER_BYTES + sizeof large);
}

TEST(a_migration_that_was_cut_short_is_finished_by_the_next_save) {
    for (int way = 0; way < 6; way++) {
        int saves = 1 + way % 3;
        for (size_t cut = 0; cut < 2 * (LARGE_SLOT_BYTES - SMALL_SLOT_BYTES) + sizeof large;
             cut += 39989) {
            start_with_small_saves(saves, way < 3);
            mock_volume.power_bytes = cut;
            assert_false(storage_save(large, sizeof large, false) ||
                         storage_save(large, sizeof large, true));
            mock_volume.power_bytes = 1 << 30;
            assert_loads(OLD[saves - 1], sizeof OLD[0]);
            assert_true(storage_save(large, sizeof large, false) ||
                        storage_save(large, sizeof large, true));
            assert_loads(large, sizeof large);
        }
    }
}

/* Records */

static SaveData data, reloaded;
static uint8_t value[GAME_MAX_PROGRESS_BYTES];

TEST(a_record_of_any_length_comes_back_whole_between_others) {
    static const int32_t SIZES[] = {0xFFFE, 0xFFFF, 0x10000, GAME_MAX_PROGRESS_BYTES, 1};
    save_data_load(&data, NULL, 0);
    for (int index = 0; index < COUNT_OF(SIZES); index++) {
        memset(value, index + 1, sizeof value);
        save_data_put(&data, "long", value, SIZES[index]);
        save_data_put_text(&data, "after", "it");
        save_data_load(&reloaded, data.bytes, data.size);
        save_data_rename(&reloaded, "long", "longer");
        assert_int_equal(save_data_get(&reloaded, "longer").size, SIZES[index]);
        assert_memory_equal(save_data_get(&reloaded, "longer").bytes, value, SIZES[index]);
        assert_true(value_is(save_data_get(&reloaded, "after"), "it"));
    }
}

TEST(a_long_record_that_is_cut_short_or_claims_too_much_is_dropped) {
    static const uint8_t BYTES[] = {1, 0, 0, 'a', 1, 0xFF, 0xFF, 'b', 0xFF, 0xFF, 0xFF, 0xFF, 9};
    for (size_t size = 4; size <= sizeof BYTES; size++) {
        save_data_load(&data, BYTES, size);
        assert_int_equal(data.size, 4);
    }
}

TEST(forty_games_with_every_table_full_fit_beside_the_largest_progress) {
    enum { GAMES = 40, TABLES = 8 * 3 * 2 * 2, TABLE_BYTES = 5 * 8, PROGRESS_BYTES = 1024 };
    char name[RECORD_NAME_BYTES];
    save_data_load(&data, NULL, 0);
    for (int game = 0; game < GAMES; game++) {
        for (int table = 0; table < TABLES; table++)
            save_data_put(&data,
                          text_format(name, sizeof name, "scores/game%04d/a-mode/normal/team/%02d",
                                      game, table),
                          value, TABLE_BYTES);
        save_data_put(&data, text_format(name, sizeof name, "record/game%04d", game), value,
                      game ? PROGRESS_BYTES : GAME_MAX_PROGRESS_BYTES);
    }
    assert_false(data.overflowed);
    start_with_small_saves(1, true);
    assert_true(storage_save(data.bytes, data.size, false));
    assert_loads(data.bytes, data.size);
}
