#include <string.h>

#include "efi/boot_entries.h"
#include "efi/leave.h"
#include "efi/load_option.h"
#include "tests/support/check.h"
#include "tests/support/mock_nvram.h"

static const Game VOLLEY = {.id = "pong", .title = "Volley"};
static MockNvram before;
static char said[256];

static Text *message(void) {
    static Text text;
    text = TEXT_IN(said);
    return &text;
}

static const MockVariable *variable(const char *name) {
    return mock_nvram_get(&mock_nvram, name);
}

static void set_entry(int number, const char *name, const char *file) {
    BootTarget target = {.device = {MOCK_STICK_PATH, 6}};
    for (int at = 0; file[at]; at++)
        target.program.chars[at] = (uint8_t)file[at];
    LoadOption option;
    load_option_build(&option, &target, name, "");
    char variable_name[16];
    mock_nvram_set(text_format(variable_name, sizeof variable_name, "Boot%04X", number),
                   option.bytes, option.size);
}

static void add_file(const char *name) {
    mock_volume_add(name, MOCK_PROGRAM, sizeof MOCK_PROGRAM);
}

#define SET_ORDER(...)                                                                             \
    mock_nvram_set("BootOrder", (uint16_t[]){__VA_ARGS__}, sizeof(uint16_t[]){__VA_ARGS__})
#define ASSERT_ORDER(...)                                                                          \
    assert_holds("BootOrder", (uint16_t[]){__VA_ARGS__}, sizeof(uint16_t[]){__VA_ARGS__})

static void assert_holds(const char *name, const void *data, size_t size) {
    assert_int_equal(variable(name)->size, size);
    assert_memory_equal(variable(name)->data, data, size);
}

static void assert_entry_has(const char *name, const void *part, size_t size) {
    const MockVariable *entry = variable(name);
    for (size_t at = 0; at + size <= entry->size; at++)
        if (memcmp(entry->data + at, part, size) == 0)
            return;
    fail_msg("%s lacks it", name);
}
#define ASSERT_ENTRY_HAS(name, text) assert_entry_has(name, text, sizeof(text))

static void assert_as_before(void) {
    for (int index = 0; index < mock_nvram.count; index++) {
        const char *name = mock_nvram.variables[index].name;
        const MockVariable *old = mock_nvram_get(&before, name);
        assert_holds(name, old->data, old->size);
    }
    assert_int_equal(mock_nvram.pages, 0);
}

static void start_usual_pc(void) {
    mock_nvram_start();
    set_entry(0, "Windows Boot Manager", "\\EFI\\Microsoft\\Boot\\bootmgfw.efi");
    set_entry(1, "debian", "\\EFI\\debian\\shimx64.efi");
    SET_ORDER(1, 0);
    before = mock_nvram;
}

TEST(an_entry_goes_last_and_names_the_partition_the_file_and_the_game) {
    start_usual_pc();
    mock_volume.program = "a/b.efi";
    add_file("\\a\\b.efi");
    assert_int_equal(boot_entries_add(&VOLLEY, message()), EFI_SUCCESS);
    assert_string_equal(said, "Added \"Firmcade: Volley\" to the end of the boot menu.\n");
    ASSERT_ORDER(1, 0, 2);
    static const uint16_t HEAD[] = u"\1\0\x44"
                                   u"Firmcade: Volley";
    static const uint16_t TAIL[] = u"\x0404\x16\\a\\b.efi\0\xFF7F\4pong";
    uint8_t expected[sizeof HEAD + 42 + sizeof TAIL];
    memcpy(expected, HEAD, sizeof HEAD);
    memcpy(expected + sizeof HEAD, MOCK_STICK_PATH + 6, 42);
    memcpy(expected + sizeof HEAD + 42, TAIL, sizeof TAIL);
    assert_holds("Boot0002", expected, sizeof expected);
}

TEST(adding_twice_makes_one_entry_and_writes_nothing_more) {
    start_usual_pc();
    for (int round = 0; round < 2; round++) {
        assert_int_equal(boot_entries_add(NULL, message()), EFI_SUCCESS);
        assert_int_equal(boot_entries_add(&VOLLEY, message()), EFI_SUCCESS);
        assert_int_equal(mock_nvram.writes, 4);
    }
    assert_non_null(strstr(said, "already"));
    ASSERT_ORDER(1, 0, 2, 3);
}

TEST(adding_from_a_new_place_updates_the_entry_where_it_stands) {
    start_usual_pc();
    boot_entries_add(NULL, message());
    SET_ORDER(2, 1, 0);
    mock_volume.program = "\\games\\arcade.efi";
    assert_int_equal(boot_entries_add(NULL, message()), EFI_SUCCESS);
    ASSERT_ORDER(2, 1, 0);
    ASSERT_ENTRY_HAS("Boot0002", u"\\games\\arcade.efi");
}

TEST(an_entry_that_firmware_dropped_from_the_order_is_reused_or_removed) {
    start_usual_pc();
    set_entry(0xAB, "Firmcade", mock_volume.program);
    set_entry(0xFFFF, "Firmcade: Old", mock_volume.program);
    boot_entries_add(NULL, message());
    ASSERT_ORDER(1, 0, 0xAB);
    boot_entries_remove(message());
    assert_string_equal(said, "Removed 2 Firmcade entries from the boot menu.\n");
    assert_as_before();
}

TEST(a_number_in_use_or_lingering_in_the_order_is_not_taken) {
    start_usual_pc();
    SET_ORDER(2, 1, 0);
    set_entry(3, "Unlisted", "\\x.efi");
    static const uint8_t HUGE[LOAD_OPTION_MAX_BYTES + 1];
    mock_nvram_set("Boot0004", HUGE, sizeof HUGE);
    boot_entries_add(NULL, message());
    ASSERT_ORDER(2, 1, 0, 5);
}

TEST(removing_spares_entries_that_only_look_like_ours) {
    start_usual_pc();
    set_entry(2, "Firmcade notes", mock_volume.program);
    set_entry(3, "Firmcade: Linux", "\\EFI\\debian\\shimx64.efi");
    set_entry(4, "Firmcade", ""); /* Firmware's own entry for a partition of that name. */
    set_entry(5, "My Firmcade", mock_volume.program);
    mock_nvram_set("Boot0006",
                   "\1\0\0\0\xFF\xFF"
                   "F",
                   7);
    SET_ORDER(5, 4, 3, 2, 1, 0, 6);
    before = mock_nvram;
    boot_entries_remove(message());
    assert_string_equal(said, "The boot menu has no Firmcade entries.\n");
    assert_int_equal(mock_nvram.writes, 0);
    boot_entries_add(NULL, message());
    mock_volume.program = "\\EFI\\BOOT\\BOOTX64.EFI";
    boot_entries_add(&VOLLEY, message());
    ASSERT_ORDER(5, 4, 3, 2, 1, 0, 6, 7, 8);
    mock_volume.program = "\\elsewhere.efi";
    assert_int_equal(boot_entries_remove(message()), EFI_SUCCESS);
    assert_as_before();
}

TEST(hundreds_of_other_entries_stay_as_they_are) {
    mock_nvram_start();
    uint16_t order[601];
    for (int number = 0; number < 600; number++) {
        set_entry(number, "Other", "\\other.efi");
        order[599 - number] = (uint16_t)number;
    }
    mock_nvram_set("BootOrder", order, sizeof order - 2);
    before = mock_nvram;
    boot_entries_add(NULL, message());
    order[600] = 600;
    assert_holds("BootOrder", order, sizeof order);
    boot_entries_remove(message());
    assert_as_before();
}

TEST(under_shim_the_entry_starts_shim_and_names_its_second_stage_first) {
    start_usual_pc();
    mock_nvram.has_shim = true;
    add_file("\\EFI\\BOOT\\GRUBX64.EFI");
    add_file("\\EFI\\BOOT\\BOOTX64.EFI");
    add_file("\\EFI\\firmcade\\shimx64.efi");
    mock_volume.program = "\\EFI\\BOOT\\grubx64.efi";
    boot_entries_add(&VOLLEY, message());
    ASSERT_ENTRY_HAS("Boot0002", u"\\EFI\\BOOT\\BOOTX64.EFI");
    ASSERT_ENTRY_HAS("Boot0002", u"\\grubx64.efi pong");
    mock_volume.program = "\\EFI\\firmcade\\grubx64.efi";
    boot_entries_add(NULL, message());
    ASSERT_ENTRY_HAS("Boot0003", u"\\EFI\\firmcade\\shimx64.efi");
}

static void assert_adding_is_refused(const char *reason) {
    before = mock_nvram;
    assert_true(EFI_ERROR(boot_entries_add(NULL, message())));
    assert_non_null(strstr(said, reason));
    assert_int_equal(mock_nvram.writes, 0);
    assert_as_before();
}

TEST(a_full_locked_or_corrupt_store_gets_a_message_and_no_change) {
    start_usual_pc();
    mock_nvram.free_bytes = 5 * 1024;
    assert_adding_is_refused("full");
    start_usual_pc();
    mock_nvram.locked = true;
    assert_adding_is_refused("locked");
    start_usual_pc();
    mock_nvram_set("BootOrder", "\1\0\0", 3);
    assert_adding_is_refused("not changed");
}

TEST(a_program_with_no_file_or_too_long_a_path_gets_no_entry) {
    start_usual_pc();
    mock_volume.program = NULL;
    assert_adding_is_refused("not running from a file");
    char path[300] = {0};
    mock_volume.program = memset(path, 'a', sizeof path - 1);
    assert_adding_is_refused("not changed");
}

TEST(a_file_that_is_missing_or_another_program_gets_no_entry) {
    start_usual_pc();
    mock_volume.has_program = false;
    assert_adding_is_refused("may be in an ISO");
    add_file(mock_volume.program);
    mock_volume_find(mock_volume.program)->bytes[72]++;
    assert_adding_is_refused("may be in an ISO");
    mock_volume_find(mock_volume.program)->size = 10;
    assert_adding_is_refused("may be in an ISO");
}

static void start_from_debians_entry(void) {
    start_usual_pc();
    mock_nvram.has_shim = true;
    mock_nvram_set("SecureBoot", "\1", 1);
    mock_nvram_set("BootCurrent", &(uint16_t){1}, 2);
    add_file("\\EFI\\debian\\shimx64.efi");
}

TEST(under_signed_grub_the_entry_goes_through_the_systems_shim_and_spares_the_systems_own) {
    start_from_debians_entry();
    set_entry(2, "Firmcade: Linux", "\\EFI\\debian\\shimx64.efi");
    before = mock_nvram;
    mock_volume.program = "\\efi\\games\\arcade.efi";
    boot_entries_add(&VOLLEY, message());
    ASSERT_ENTRY_HAS("Boot0003", u"\\EFI\\debian\\shimx64.efi");
    ASSERT_ENTRY_HAS("Boot0003", u"\\EFI\\games\\arcade.efi pong");
    boot_entries_add(NULL, message());
    ASSERT_ENTRY_HAS("Boot0004", u"\\EFI\\games\\arcade.efi");
    boot_entries_remove(message());
    assert_as_before();
}

TEST(with_secure_boot_on_under_a_shim_that_cannot_be_used_there_is_no_entry) {
    start_from_debians_entry();
    mock_volume.program = "\\games\\arcade.efi";
    assert_adding_is_refused("through shim");
    mock_volume.program = "\\EFI\\my games\\arcade.efi";
    assert_adding_is_refused("through shim");
    mock_nvram_set("BootCurrent", NULL, 0);
    mock_volume.program = "\\EFI\\BOOT\\grubx64.efi";
    add_file("\\EFI\\BOOT\\BOOTX64.EFI");
    add_file("\\EFI\\BOOT\\fbx64.efi");
    assert_adding_is_refused("through shim");
}

TEST(apples_firmware_is_not_asked_how_much_room_its_store_has) {
    start_usual_pc();
    ST->FirmwareVendor = (CHAR16 *)u"Apple";
    assert_int_equal(boot_entries_add(NULL, message()), EFI_SUCCESS);
    assert_int_equal(mock_nvram.queries, 0);
    ST->FirmwareVendor = (CHAR16 *)u"Ap";
    assert_int_equal(boot_entries_add(&VOLLEY, message()), EFI_SUCCESS);
    assert_int_equal(mock_nvram.queries, 1);
}

TEST(any_failing_call_leaves_the_boot_menu_as_it_was) {
    for (int removing = 0; removing < 2; removing++) {
        for (int call = 1;; call++) {
            start_usual_pc();
            set_entry(7, "Firmcade", mock_volume.program);
            set_entry(8, "Firmcade: Old", mock_volume.program);
            SET_ORDER(8, 1, 7, 0);
            before = mock_nvram;
            mock_nvram.failing_call = call;
            if (!(removing ? boot_entries_remove(message())
                           : boot_entries_add(&VOLLEY, message()))) {
                assert_true(mock_nvram.calls < call);
                break;
            }
            assert_non_null(strstr(said, "not changed"));
            assert_as_before();
        }
    }
}

TEST(quitting_succeeds_and_continuing_does_not_so_that_the_next_entry_starts) {
    start_usual_pc();
    assert_int_equal(leave(EXIT_QUIT, message()), EFI_SUCCESS);
    assert_int_equal(leave(EXIT_CONTINUE_BOOT, message()), EFI_ABORTED);
    assert_int_equal(mock_nvram.resets + mock_nvram.writes, 0);
    assert_true(EFI_ERROR(leave(EXIT_POWER_OFF, message())));
    assert_int_equal(mock_nvram.reset_type, EfiResetShutdown);
    assert_non_null(strstr(said, "did not switch off"));
}

TEST(setup_is_asked_for_with_one_flag_which_is_taken_back_if_no_restart_follows) {
    start_usual_pc();
    assert_false(leave_has_firmware_setup());
    mock_nvram_set("OsIndicationsSupported", &(uint64_t){5}, 8);
    mock_nvram_set("OsIndications", &(uint64_t){4}, 8);
    before = mock_nvram;
    assert_true(leave_has_firmware_setup());
    assert_true(EFI_ERROR(leave(EXIT_FIRMWARE_SETUP, message())));
    assert_int_equal(mock_nvram.indications_at_reset, 5);
    assert_as_before();
    mock_nvram.locked = true;
    leave(EXIT_FIRMWARE_SETUP, message());
    assert_non_null(strstr(said, "write-protected"));
    assert_int_equal(mock_nvram.resets, 1);
}
