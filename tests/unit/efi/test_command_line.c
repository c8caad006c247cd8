#include <string.h>

#include "efi/command_line.h"
#include "tests/support/check.h"
#include "uefi/uefi.h"

static CommandLine line;
static char problems[256];

static const char *joined(void) {
    static char chars[2 * COMMAND_LINE_MAX_CHARS];
    Text text = TEXT_IN(chars);
    for (int32_t i = 0; i < line.word_count; i++)
        text_add(&text, "<%s>", line.words[i]);
    return chars;
}

static const char *split(const void *bytes, size_t size) {
    Text text = TEXT_IN(problems);
    memset(&line, 0xAF, sizeof line);
    command_line_split(&line, bytes, size, &text);
    return joined();
}
#define SPLIT(literal) split(literal, sizeof(literal))

TEST(words_part_at_blanks_outside_quotes) {
    assert_string_equal(SPLIT(u" pong\t--mode  \"score attack\"\r\n"),
                        "<pong><--mode><score attack>");
    assert_false(line.from_shell || line.refused);
}

TEST(only_a_file_that_comes_first_is_left_out) {
    assert_string_equal(SPLIT(u"\\EFI\\BOOT\\BOOTX64.EFI pong"), "<pong>");
    assert_string_equal(SPLIT(u"\"\\my games\\firmcade.efi\""), "");
    assert_string_equal(SPLIT(u" \\my jeux \u00E9\\firmcade.efi pong"), "<pong>");
    assert_string_equal(SPLIT(u"efi a.efi"), "<efi><a.efi>");
}

TEST(text_ends_at_its_size_or_its_first_nul) {
    assert_string_equal(split(u"pongs", 8), "<pong>");
    assert_string_equal(SPLIT(u"pong\0\x8BE4\xDF61"), "<pong>");
    assert_string_equal(split(&"?p\0o\0n\0g\0"[1], 8), "<pong>");
}

TEST(load_options_that_are_not_text_are_ignored_in_silence) {
    assert_string_equal(split(NULL, 8), "");
    assert_string_equal(SPLIT(u""), "");
    assert_string_equal(split("\x46\x4A", 3), "");
    assert_string_equal(split(u"pong", 7), "");
    assert_string_equal(SPLIT("WINDOWS"), "");
    assert_string_equal(SPLIT(u"\1\0tFirmcade"), "");
    assert_string_equal(SPLIT(u"pong\xBEEF"), "");
    assert_string_equal(problems, "");
}

TEST(the_line_that_u_boot_keeps_for_linux_is_ignored_in_silence) {
    assert_string_equal(SPLIT(u"root=/dev/sdb3 init=/sbin/init rootwait ro"), "");
    assert_string_equal(SPLIT(u"quiet console=ttyS0,115200"), "");
    assert_string_equal(problems, "");
    assert_string_equal(SPLIT(u"pong --seed=3"), "<pong><--seed=3>");
}

TEST(a_line_past_either_limit_is_refused_whole) {
    static uint16_t units[32 * 1024];
    for (int i = 0; i < COUNT_OF(units); i++)
        units[i] = 'a';
    assert_int_equal(strlen(split(units, 2 * (COMMAND_LINE_MAX_CHARS - 1))),
                     COMMAND_LINE_MAX_CHARS + 1);
    assert_string_equal(split(units, 2 * COMMAND_LINE_MAX_CHARS), "");
    for (int i = 1; i < COUNT_OF(units); i += 2)
        units[i] = ' ';
    split(units, 4 * COMMAND_LINE_MAX_WORDS);
    assert_int_equal(line.word_count, COMMAND_LINE_MAX_WORDS);
    assert_string_equal(split(units, sizeof units), "");
    assert_true(line.refused);
    assert_non_null(strstr(problems, "too long"));
}

static EFI_SHELL_PARAMETERS_PROTOCOL *shell;

static EFI_STATUS EFIAPI handle_protocol(EFI_HANDLE handle, EFI_GUID *guid, void **protocol) {
    (void)handle;
    static CHAR16 options[] = u"from-entry";
    static EFI_LOADED_IMAGE image = {.LoadOptions = options, .LoadOptionsSize = sizeof options};
    bool wants_image = guid->Data1 == (EFI_GUID)EFI_LOADED_IMAGE_PROTOCOL_GUID.Data1;
    *protocol = wants_image ? (void *)&image : (void *)shell;
    return *protocol ? EFI_SUCCESS : EFI_UNSUPPORTED;
}

TEST(the_shells_own_words_come_before_load_options) {
    static EFI_BOOT_SERVICES services = {.HandleProtocol = handle_protocol};
    static EFI_SYSTEM_TABLE system = {.BootServices = &services};
    uefi_start(&system, &system);
    Text text = TEXT_IN(problems);
    command_line_read(&line, &text);
    assert_string_equal(joined(), "<from-entry>");
    assert_false(line.from_shell);

    static CHAR16 words[][16] = {u"firmcade", u"two words", u"caf\u00E9"};
    static CHAR16 *argv[] = {words[0], words[1], words[2]};
    static EFI_SHELL_PARAMETERS_PROTOCOL parameters = {.Argv = argv, .Argc = 3};
    shell = &parameters;
    command_line_read(&line, &text);
    assert_string_equal(joined(), "<two words><caf?>");
    assert_true(line.from_shell);
}
