/* Memory, and ten times as much of everything as a PC usually has. */
#include <time.h>

#include "games/list.h"
#include "input.h"
#include "tests/firmware/scenario.h"
#include "tests/support/mock_nvram.h"
#include "tests/support/mock_volume.h"

enum { MIB = 1024 * 1024, IMAGE_BYTES = 3 * MIB /* The most that the build allows. */ };

static int32_t ms_of(uint64_t ns) {
    return (int32_t)(ns / MS(1));
}

static void add_hda(void) {
    fake_hda_start(&pc.hda[pc.hda_count++], fake_codec_direct(), FAKE_HDA_HEALTHY);
}

SCENARIOS(memory_stays_under_two_screens_and_16_mib, 4) {
    static const Resolution SIZES[] = {{640, 480}, {1920, 1080}, {2560, 1440}, {3840, 2160}};
    pc.resolution = SIZES[variant];
    pc.display_bytes_per_second *= 10;
    add_hda();
    start_play("");
    pc_run(MS(500));
    expect_quit();
    size_t screen = sizeof(uint32_t) * (size_t)(pc.resolution.width * pc.resolution.height);
    print_message("%dx%d: %zu KiB allocated at most; a screen is %zu KiB\n", pc.resolution.width,
                  pc.resolution.height, seen.peak_bytes / 1024, screen / 1024);
    assert_between(seen.peak_bytes + IMAGE_BYTES, screen, 2 * screen + 16 * MIB);
}

SCENARIO(nothing_is_allocated_in_any_game_or_between_them) {
    add_hda();
    pc.has_ps2 = true;
    pc_start("--trace --seed 1");
    pc_run(MS(1000));
    int32_t allocations = seen.allocations;
    for (int32_t game = 0; game < games_count(); game++) {
        char line[64];
        tap(KEY_ENTER);
        tap(KEY_ENTER);
        expect_trace(text_format(line, sizeof line, "screen play %s", games_at(game)->id), MS(100));
        usb_plug((UsbKind)(USB_MOUSE + game % 3));
        tap(KEY_SPACE);
        pc_run(MS(1000));
        tap(KEY_ESCAPE);
        enter_row("Menu");
        expect_trace("screen menu", MS(100));
        tap(KEY_DOWN);
    }
    assert_int_equal(seen.allocations, allocations);
}

SCENARIOS(too_little_memory_gets_one_line, 2) {
    pc.memory_bytes = variant ? 16 * MIB : 0;
    pc.resolution = (Resolution){3840, 2160};
    pc_start("");
    expect_refusal("too little memory");
}

static bool has_settled(const void *unused) {
    (void)unused;
    return input_settled();
}

SCENARIOS(ten_times_the_usb_devices_delay_neither_the_start_nor_a_frame, 2) {
    int32_t times = variant ? 10 : 1;
    pc_start("pong --play --trace");
    for (int32_t count = 0; count < times; count++)
        for (int32_t index = 0; index < 8; index++)
            usb_plug(index < USB_DISK ? (UsbKind)index : USB_DISK);
    uint64_t start_ns = expect_trace("screen play pong", MS(300));
    assert_true(pc_run_until(has_settled, NULL, MS(1500)));
    uint64_t settled_ns = seen.now_ns;
    assert_int_equal(usb_transfers(), 1 + 3 * times);
    expect_play();
    uint64_t gap_ns = seen.longest_gap_ns;
    assert_between(gap_ns, 0, MS(25));
    expect_quit();
    print_message("%d devices: a picture at %d ms, all taken by %d ms, steps up to %d ms apart, "
                  "and %d ms to quit\n",
                  8 * times, ms_of(start_ns), ms_of(settled_ns), ms_of(gap_ns),
                  ms_of(seen.now_ns - seen.last_step_ns));
}

SCENARIOS(ten_times_the_boot_entries_take_under_a_quarter_second, 2) {
    static const uint8_t ENTRY[] = {1, 0, 0, 0, 4, 0, 'O', 0, 'S', 0, 0, 0, 0x7F, 0xFF, 4, 0};
    uint16_t order[100];
    int32_t count = variant ? 100 : 10;
    char name[32];
    for (int32_t number = 0; number < count; number++) {
        mock_nvram_set(text_format(name, sizeof name, "Boot%04X", number), ENTRY, sizeof ENTRY);
        for (int other = 0; other < 4; other++)
            mock_nvram_set(text_format(name, sizeof name, "Other%d-%d", number, other), ENTRY, 4);
        order[number] = (uint16_t)number;
    }
    mock_nvram_set("BootOrder", order, (size_t)count * sizeof order[0]);
    pc.may_write_variables = true;
    pc_start("pong --add-entry");
    assert_true(pc_run_until(has_ended, NULL, MS(250)));
    assert_int_equal(seen.status, EFI_SUCCESS);
    assert_int_equal(mock_nvram_get(&mock_nvram, "BootOrder")->size, 2 * count + 2);
    print_message("%d entries: one more took %d ms\n", count, ms_of(seen.now_ns));
}

SCENARIOS(an_ini_of_64_kib_is_read_to_its_end_and_a_longer_one_is_refused, 2) {
    static const char LINE[] = "seed = 7\n", LAST[] = "\ngame = snake\n";
    static char ini[INI_MAX_BYTES + 1];
    size_t size = INI_MAX_BYTES + (size_t)variant;
    memset(ini, '\n', size);
    for (size_t at = 0; at + 32 < size; at += sizeof LINE - 1)
        memcpy(ini + at, LINE, sizeof LINE - 1);
    memcpy(ini + size - (sizeof LAST - 1), LAST, sizeof LAST - 1);
    mock_volume_add("\\EFI\\firmcade\\firmcade.ini", ini, size);
    clock_t began = clock();
    pc_start("--trace");
    uint64_t start_ns = expect_trace(variant ? "screen menu" : "screen title snake", MS(300));
    print_message("a picture at %d ms, for %ld ms of the host's processor\n", ms_of(start_ns),
                  (clock() - began) * 1000 / CLOCKS_PER_SEC);
    assert_int_equal(count_of(seen.notices, "firmcade.ini"), variant);
}
