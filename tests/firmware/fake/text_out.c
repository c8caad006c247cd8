/* The text console and the serial port. */
#include "tests/firmware/fake/inside.h"

static SIMPLE_TEXT_OUTPUT_MODE mode = {.MaxMode = 1, .CursorVisible = TRUE};
static Text console, trace;

static EFI_STATUS EFIAPI output_string(SIMPLE_TEXT_OUTPUT_INTERFACE *self, CHAR16 *text) {
    (void)self;
    if (call_fails("OutputString", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    require(mode.CursorVisible || call_failures("EnableCursor"), "text over the picture");
    for (; *text; text++)
        if (*text != '\r')
            text_add(&console, "%c", *text);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI enable_cursor(SIMPLE_TEXT_OUTPUT_INTERFACE *self, BOOLEAN visible) {
    (void)self;
    if (call_fails("EnableCursor", TPL_NOTIFY))
        return EFI_UNSUPPORTED;
    mode.CursorVisible = visible;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI set_cursor(SIMPLE_TEXT_OUTPUT_INTERFACE *self, UINTN column, UINTN row) {
    (void)self, (void)column, (void)row;
    return call_fails("SetCursorPosition", TPL_NOTIFY) ? EFI_DEVICE_ERROR : EFI_SUCCESS;
}

static EFI_STATUS EFIAPI serial_write(SERIAL_IO_INTERFACE *self, UINTN *size, void *bytes) {
    (void)self;
    if (call_fails("Serial.Write", TPL_CALLBACK))
        return EFI_TIMEOUT;
    for (const char *at = bytes; at < (const char *)bytes + *size; at++)
        if (*at != '\r')
            text_add(&trace, "%c", *at);
    return EFI_SUCCESS;
}

/* There is no ClearScreen, which drops some displays to another mode. */
void text_out_start(void) {
    static SIMPLE_TEXT_OUTPUT_INTERFACE out = {.OutputString = output_string,
                                               .SetCursorPosition = set_cursor,
                                               .EnableCursor = enable_cursor,
                                               .Mode = &mode};
    static SERIAL_IO_INTERFACE serial = {.Write = serial_write};
    console = TEXT_IN(seen.console);
    trace = TEXT_IN(seen.trace);
    fake_system.ConOut = &out;
    fake_system.ConsoleOutHandle =
        protocol_add(NULL, GUID(EFI_SIMPLE_TEXT_OUTPUT_PROTOCOL_GUID), &out);
    protocol_add(NULL, GUID(EFI_SERIAL_IO_PROTOCOL_GUID), &serial);
}

void text_out_audit(void) {
    require(mode.CursorVisible || call_failures("EnableCursor"), "left behind: a hidden cursor");
}
