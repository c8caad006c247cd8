/* The report that the System information page writes. */
#include "tests/firmware/scenario.h"
#include "tests/support/hid_items.h"
#include "tests/support/keys.h"
#include "tests/support/mock_volume.h"

static void open_the_report_page(void) {
    static const uint8_t DESCRIPTOR[] = {PLAIN_PAD};
    pc.hda_count = 1;
    fake_hda_start(&pc.hda[0], fake_codec_direct(), FAKE_HDA_HEALTHY);
    pc_start("--trace");
    int32_t port = usb_plug_model(&(UsbModel){0x12090010, {3}, 0, DESCRIPTOR, sizeof DESCRIPTOR});
    pc_run(MS(1500));
    usb_send(port, BYTES(0x80, 0x7f, 0, 0));
    enter_row("Settings");
    enter_row("System information");
    tap(KEY_LETTER('C'));
    expect_trace("screen report", MS(500));
    assert_null(mock_volume_find(REPORT_PATH));
}

static void expect_report(void) {
    expect_trace("report done", MS(2000));
    MockFile *file = mock_volume_find(REPORT_PATH);
    assert_true(file && file->size < sizeof file->bytes && !file->unflushed);
    file->bytes[file->size] = 0;
    const char *text = (const char *)file->bytes;
    assert_has(text, "Firmware: Fake");
    assert_has(text, "USB 1209:0010\ninterface: 0 03 00 00\n");
    assert_has(text, "descriptor: 05010905a101");
    assert_has(text, "c0\nreport: 807f0000\n");
    assert_has(text, "Node 0x");
}

SCENARIO(a_report_with_descriptors_and_registers_is_written_when_asked) {
    open_the_report_page();
    enter_row("Write the report");
    expect_report();
}

SCENARIO(an_internal_disk_gets_no_report_until_the_warning_is_answered) {
    mock_volume.on_usb = false;
    open_the_report_page();
    enter_row("Write the report");
    expect_trace("report failed", MS(2000));
    pc_run(MS(100));
    tap(KEY_ENTER); /* One press too many. */
    expect_trace("screen info", MS(500));
    tap(KEY_LETTER('C'));
    enter_row("Write the report");
    expect_trace("report failed", MS(2000));
    pc_run(MS(100));
    assert_int_equal(mock_volume.bytes_written, 0);
    enter_row("Write it all the same");
    expect_report();
}
