#include "trace.h"

#include "uefi/uefi.h"

static SERIAL_IO_INTERFACE *serial;

void trace_start(void) {
    serial = uefi_any_protocol((EFI_GUID)EFI_SERIAL_IO_PROTOCOL_GUID);
}

bool trace_is_on(void) {
    return serial != NULL;
}

void trace_line(const char *format, ...) {
    if (!serial)
        return;
    char chars[160];
    Text line = TEXT_IN(chars);
    va_list values;
    va_start(values, format);
    text_add(&line, "firmcade: ");
    text_add_list(&line, format, values);
    text_add(&line, "\r\n");
    va_end(values);
    UINTN size = (UINTN)line.length;
    /* A port that has stopped would cost its time-out again for every line. */
    if (EFI_ERROR(serial->Write(serial, &size, chars)))
        serial = NULL;
}
