/* Places that the program can be started from, and what it makes of each. */
#include "tests/firmware/fake/disk.h"
#include "tests/firmware/fake/inside.h"
#include "tests/firmware/scenario.h"
#include "tests/support/mock_nvram.h"
#include "uefi/path_nodes.h"

static EFI_LOADED_IMAGE *image(void) {
    return protocol_of(fake_image, GUID(EFI_LOADED_IMAGE_PROTOCOL_GUID));
}

static void start(const char *words) {
    pc.shell = pc.may_write_variables = true;
    pc_start(words);
}

static void expect_output(const char *part) {
    assert_true(pc_run_until(has_ended, NULL, MS(5000)));
    assert_has(seen.console, part);
}

static void expect_no_entry(const char *reason) {
    expect_output(reason);
    assert_true(EFI_ERROR(seen.status));
    assert_int_equal(mock_nvram.writes, 0);
}

static void set_path(const void *path) {
    protocol_remove(image()->DeviceHandle, GUID(DEVICE_PATH_PROTOCOL));
    protocol_add(image()->DeviceHandle, GUID(DEVICE_PATH_PROTOCOL), (void *)path);
}

/* Lists an image that was loaded from a file and holds this function. */
static void add_image_around(uintptr_t function, EFI_MEMORY_TYPE type) {
    static EFI_LOADED_IMAGE loaded;
    loaded = (EFI_LOADED_IMAGE){.FilePath = image()->FilePath,
                                .ImageBase = (void *)function,
                                .ImageSize = 1,
                                .ImageCodeType = type};
    protocol_add(NULL, GUID(EFI_LOADED_IMAGE_PROTOCOL_GUID), &loaded);
}

static void move_to_a_virtual_disk(int32_t kind) {
    /* Ventoy's node is a vendor's GUID and a numbered name. A partition follows each. */
    static const CHAR16 VENTOY[] = u"\x0401\x2A"
                                   u"GUIDGUID"
                                   u"ventoy_000\0"
                                   u"\x0104\4\xFF7F\4";
    static const CHAR16 RAM_DISK[] = u"\x0904\4\x0104\4\xFF7F\4";
    static const CHAR16 QEMU_KERNEL[] = u"\x0304\x14"
                                        u"GUIDGUID"
                                        u"\xFF7F\4";
    static EFI_BLOCK_IO disk = {.ReadBlocks = (EFI_BLOCK_READ)(uintptr_t)0x1000};
    if (kind < 3) {
        set_path((const void *[]){VENTOY, RAM_DISK, QEMU_KERNEL}[kind]);
        return;
    }
    EFI_HANDLE whole = protocol_add(NULL, GUID(BLOCK_IO_PROTOCOL), &disk);
    protocol_add(whole, GUID(DEVICE_PATH_PROTOCOL), mock_volume_protocols(&mock_volume)->usb_path);
    add_image_around((uintptr_t)disk.ReadBlocks, EfiLoaderCode);
}

SCENARIOS(a_virtual_disk_gets_no_entry, 4) {
    start("--add-entry");
    move_to_a_virtual_disk(variant);
    expect_no_entry("virtual disk");
}

SCENARIOS(a_virtual_disk_is_not_called_internal_and_its_ini_is_read, 4) {
    mock_volume_add("\\EFI\\firmcade\\firmcade.ini", "safe", 4);
    start("--info");
    move_to_a_virtual_disk(variant);
    expect_output("Saves: not kept; Firmcade cannot write to the place that it was started from");
    assert_has(seen.console, "safe mode");
}

SCENARIOS(a_volume_that_only_the_loader_reads_gets_no_entry, 2) {
    mock_volume.removed = variant;
    start("--add-entry");
    if (!variant)
        add_image_around((uintptr_t)mock_volume_protocols(&mock_volume)->file_system.OpenVolume,
                         EfiBootServicesCode);
    expect_no_entry("only the boot loader can read");
}

SCENARIOS(an_entry_names_the_port_only_while_a_copy_of_the_stick_is_there, 2) {
    start("--add-entry");
    mock_other_volume.partition = variant ? mock_volume.partition : 9;
    disk_plug(&mock_other_volume);
    expect_output("Added");
    const uint8_t *path = mock_nvram_get(&mock_nvram, "Boot0000")->data + 6 + sizeof u"Firmcade";
    assert_int_equal(path[0] | path[1] << 8, variant ? PATH_USB : PATH_PARTITION);
    assert_int_equal(count_of(seen.console, "this port"), variant);
}

SCENARIOS(the_ini_beside_a_lone_program_counts_unless_the_usual_folder_has_one, 3) {
    mock_volume.program = variant == 2 ? "\\arcade.efi" : "\\games\\arcade.efi";
    mock_volume_add(variant == 2 ? "\\firmcade.ini" : "\\games\\firmcade.ini", "game = snake", 12);
    if (variant == 1)
        mock_volume_add("\\EFI\\firmcade\\firmcade.ini", "", 0);
    pc_start("--trace");
    expect_trace(variant == 1 ? "screen menu" : "screen title snake", MS(300));
}

SCENARIO(an_ini_to_which_notepad_has_added_txt_is_read) {
    mock_volume_add("\\EFI\\firmcade\\firmcade.ini.txt", "game = snake", 12);
    pc_start("--trace");
    expect_trace("screen title snake", MS(300));
}

SCENARIOS(the_programs_own_name_before_the_options_is_no_mistake, 8) {
    static const char *const CASES[][2] = {
        {"\\EFI\\BOOT\\BOOTX64.EFI", "Firmcade snake"},
        {"\\EFI\\BOOT\\BOOTX64.EFI", "bootx64 snake"},
        {"\\games\\arcade.efi", "ARCADE snake"},
        {"\\games\\arcade.efi", "(hd0,gpt1)/games/arcade snake"},
        {"\\my games\\arcade.efi", "fs0:\\my games\\arcade.efi snake"},
        {"\\pong.efi", "pong snake"},
        {"\\snake.efi", "snake"},
        {"\\firmcade-aa64.efi", "firmcade-aa64 snake"}};
    char words[64];
    mock_volume.program = CASES[variant][0];
    pc_start(text_format(words, sizeof words, "%s --trace", CASES[variant][1]));
    expect_trace("screen title snake", MS(300));
    pc_run(MS(200));
    assert_string_equal(seen.notices, "");
}

SCENARIOS(on_a_loaders_own_handle_booting_on_is_no_error, 3) {
    static const CHAR16 GRUB[] = u"\x0404\x12\\g.efi\0\xFF7F\4";
    pc_start("--timeout 1");
    protocol_add(fake_image, GUID(EFI_LOADED_IMAGE_DEVICE_PATH_PROTOCOL_GUID),
                 variant == 1 ? (void *)GRUB : image()->FilePath);
    mock_volume.has_program = variant != 2; /* The loader has the name that we have in an ISO. */
    assert_true(pc_run_until(has_ended, NULL, MS(3000)));
    assert_int_equal(seen.status, variant ? EFI_SUCCESS : EFI_ABORTED);
}
