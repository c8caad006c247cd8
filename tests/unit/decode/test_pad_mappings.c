#include <string.h>

#include "tests/support/decoding.h"
#include "tests/support/hid_items.h"

enum { MODEL = 0x12090abc, Z = 0x32, RX, RY, RZ };
#define GUID "0300000009120000bc0a000011010000"
#define WINDOWS_GUID "0300000009120000bc0a000000000000"
#define FOUR_AXES(a, b)                                                                            \
    PAGE(DESKTOP), USAGES(X, Y), USAGE(a), USAGE(b), RANGE(0, 255), FIELDS(4, 8, ABSOLUTE)
#define WITH_FOUR_AXES APPLICATION(DESKTOP, PAD), FOUR_AXES(Z, RZ), BUTTONS(16), END

static Decoding usb;
static const DeviceState *const pad = &usb.parts[PART_PAD];

static void plug(uint32_t model, const char *mappings, const uint8_t *descriptor, size_t size) {
    assert_true(decoding_start(&usb, (UsbIdentity){model, 0, 3}, descriptor, size, mappings));
}

static uint64_t down_after(const uint8_t *report, size_t size) {
    assert_true(decoding_add(&usb, report, size));
    return pad->down.bits[0];
}

static uint64_t plain_pad_with(const char *mappings, int button) {
    plug(MODEL, mappings, BYTES(PLAIN_PAD));
    return down_after(BYTES(128, 128, (uint8_t)(1 << button), (uint8_t)(1 << button >> 8)));
}

static MappingCount count(const char *text) {
    return pad_mappings_count((MappingText){(const uint8_t *)text, strlen(text)});
}

TEST(an_unknown_pad_gets_the_commonest_order) {
    const uint32_t wanted[] = {BIT(WEST),  BIT(SOUTH),        BIT(EAST),
                               BIT(NORTH), [8] = BIT(SELECT), BIT(START)};
    for (int button = 0; button < COUNT_OF(wanted); button++)
        if (wanted[button])
            assert_int_equal(plain_pad_with(NULL, button), wanted[button]);
    assert_true(usb.decoder.pads[0].guessed);
}

TEST(an_unknown_pad_with_androids_triggers_has_androids_buttons) {
    enum { SIMULATION = 2, ACCELERATOR = 0xc4, BRAKE };
    plug(MODEL, NULL,
         BYTES(APPLICATION(DESKTOP, PAD), STICK, PAGE(SIMULATION), USAGE(BRAKE), USAGE(ACCELERATOR),
               FIELDS(2, 8, ABSOLUTE), BUTTONS(16), END));
    assert_int_equal(down_after(BYTES(128, 128, 0, 0, 0x09, 0x08)),
                     BIT(SOUTH) | BIT(WEST) | BIT(START));
    assert_int_equal(down_after(BYTES(128, 128, 0, 255, 0, 0)), BIT(RIGHT_TRIGGER));
}

TEST(sdls_mappings_are_built_in_and_go_by_position) {
    enum { TOMEE_SNES = 0x12bdd015, EIGHTBITDO_SN30_PRO_PLUS = 0x2dc86002 };
    plug(TOMEE_SNES, NULL, BYTES(PLAIN_PAD));
    assert_int_equal(down_after(BYTES(128, 128, 0x04, 0)), BIT(SOUTH));
    assert_false(usb.decoder.pads[0].guessed);
    plug(EIGHTBITDO_SN30_PRO_PLUS, NULL, BYTES(PLAIN_PAD));
    assert_int_equal(down_after(BYTES(128, 128, 0x01, 0)), BIT(EAST)); /* It is marked A. */
    plug(TOMEE_SNES, "03000000bd12000015d0000000000000,Mine,a:b5", BYTES(PLAIN_PAD));
    assert_int_equal(down_after(BYTES(128, 128, 0x20, 0)), BIT(SOUTH));
}

TEST(buttons_count_in_the_order_of_their_usages_without_the_gaps) {
    plug(MODEL, GUID ",Pad,a:b0,b:b1,start:b2",
         BYTES(APPLICATION(DESKTOP, PAD), STICK, PAGE(BUTTON_PAGE), USAGE(12), USAGE(4), USAGE(1),
               RANGE(0, 1), FIELDS(3, 1, ABSOLUTE), END));
    assert_int_equal(down_after(BYTES(128, 128, 0x01)), BIT(START));
    assert_int_equal(down_after(BYTES(128, 128, 0x02)), BIT(EAST));
}

TEST(axes_can_be_whole_halved_or_inverted) {
    plug(MODEL,
         GUID ",Pad,a:b0,leftx:a0,lefty:a1~,rightx:a3,-righty:b1,lefttrigger:+a2,righttrigger:-a2",
         BYTES(WITH_FOUR_AXES));
    assert_int_equal(down_after(BYTES(128, 0, 0, 255, 0x02, 0)),
                     BIT(STICK_DOWN) | BIT(RIGHT_TRIGGER) | BIT(OTHER));
    assert_true(pad->sticks[1].x == FIXED_ONE && pad->sticks[1].y == -FIXED_ONE);
    assert_true(pad->triggers[0] == 0 && pad->triggers[1] == FIXED_ONE);
}

TEST(an_axis_is_a_trigger_only_once_it_has_been_released) {
    plug(MODEL, GUID ",Pad,a:b0,lefttrigger:a2", BYTES(WITH_FOUR_AXES));
    assert_int_equal(down_after(BYTES(128, 128, 128, 128, 0, 0)), 0);
    down_after(BYTES(128, 128, 0, 128, 0, 0));
    assert_int_equal(down_after(BYTES(128, 128, 128, 128, 0, 0)), BIT(LEFT_TRIGGER));
    assert_near(pad->triggers[0], FIXED_ONE / 2, FIXED_ONE / 100);
}

TEST(a_pad_steers_whatever_its_mapping_leaves_out) {
    plug(MODEL, GUID ",Pad,a:b0,dpleft:-a0,dpright:+a0,dpup:-a1,dpdown:+a1,start:b40,rightx:a9",
         BYTES(APPLICATION(DESKTOP, PAD), STICK, USAGE(HAT), RANGE(0, 7), FIELDS(1, 8, ABSOLUTE),
               BUTTONS(8), END));
    assert_int_equal(down_after(BYTES(0, 128, 4, 0)), BIT(STICK_LEFT) | BIT(DOWN));
}

TEST(the_line_that_fits_best_wins_and_then_the_last) {
    const char *const texts[] = {
        GUID ",A,a:b5,platform:Linux,\n" WINDOWS_GUID ",B,a:b6,platform:Windows,",
        GUID ",A,a:b5\n0300000009120000bc0a000010010000,B,a:b6",
        GUID ",A,a:b6\n" GUID ",B,a:b5",
        WINDOWS_GUID ",A,a:b5,platform:Windows\n" GUID ",B,a:b6,platform:Android",
        "0912bc0a000000000000504944564944,A,a:b5,platform:Windows",
        GUID ",A,a:b5\n0500000009120000bc0a000011010000,Bluetooth,a:b6",
        WINDOWS_GUID ",A,a:b5\n0300000009120000bc0a000011810000,Reordered by a driver,a:b6",
        GUID ",A,b:b5,a:b6,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1",
        GUID ",A,a:b5\n" GUID ",Broken,a:b6,b:q1"};
    for (int index = 0; index < COUNT_OF(texts); index++)
        assert_int_equal(plain_pad_with(texts[index], 5), BIT(SOUTH));
}

TEST(a_bad_line_is_skipped_and_counted) {
    MappingCount found = count("# Comment\r\n\r\n" GUID ",Good,a:b0,paddle1:b9,guide:,\r\n"
                               "xinput,Good,a:b0\r\n"
                               "0300,Short,a:b0\n" GUID ",No controls\n" GUID ",Bad,a:b256\n" GUID
                               ",Bad,a\n" GUID ",Bad,dpup:h0\nwords\n" GUID ",Good,a:b1");
    assert_true(found.read == 3 && found.skipped == 6);
    assert_int_equal(found.first_skipped_line, 5);
}

TEST(a_file_reads_the_same_however_an_editor_saved_it) {
    static const char TEXT[] = "# Pads\r  0300000009120000BC0A000011010000, Pad , a: b5 , \r";
    enum { MARKED_UTF_8, LITTLE_ENDIAN_16, BIG_ENDIAN_16 };
    for (int encoding = MARKED_UTF_8; encoding <= BIG_ENDIAN_16; encoding++) {
        uint8_t bytes[2 * sizeof TEXT] = {0xef, 0xbb, 0xbf};
        size_t size = encoding == MARKED_UTF_8 ? 3 + strlen(TEXT) : sizeof bytes;
        memcpy(&bytes[3], TEXT, sizeof TEXT);
        for (size_t at = 0; encoding != MARKED_UTF_8 && at < sizeof TEXT; at++) {
            uint16_t unit = at ? (uint8_t)TEXT[at - 1] : 0xfeff;
            bytes[2 * at + (encoding == BIG_ENDIAN_16)] = (uint8_t)unit;
            bytes[2 * at + (encoding != BIG_ENDIAN_16)] = (uint8_t)(unit >> 8);
        }
        MappingText text = pad_mappings_prepare(bytes, size);
        PadMapping mapping;
        assert_int_equal(pad_mappings_count(text).skipped, 0);
        assert_true(pad_mappings_find(text, MODEL, 0, &mapping));
        assert_int_equal(mapping.inputs[GAMEPAD_SOUTH].index, 5);
    }
}

TEST(the_wiring_names_the_same_physical_button_under_any_mapping) {
    const char *const texts[] = {NULL, GUID ",Pad,a:b2,b:b1,x:b3,y:b0,start:b11,back:b10"};
    for (int index = 0; index < COUNT_OF(texts); index++)
        for (int button = 0; button < 16; button++) {
            uint64_t down = plain_pad_with(texts[index], button);
            assert_int_equal(
                down, 1U << usb.decoder.pads[0].wiring.controls[wiring_index(button, false)]);
        }
}

TEST(a_pad_with_no_ninth_button_keeps_the_indexes_that_the_first_version_saved) {
    assert_int_equal(wiring_index(6, true), GAMEPAD_SELECT);
    assert_int_equal(wiring_index(10, true), GAMEPAD_GUIDE);
    uint32_t indexes = 0;
    for (int button = 0; button < 24; button++)
        indexes |= 1U << wiring_index(button, true);
    assert_int_equal(__builtin_popcount(indexes), 24);
}
