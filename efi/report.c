#include "efi/report.h"

#include "audio.h"
#include "home_files.h"
#include "input.h"
#include "uefi/uefi.h"

enum { REPORT_MAX_BYTES = 512 * 1024 };

StorageState report_write(const Program *program, bool consent) {
    char *chars = uefi_allocate(REPORT_MAX_BYTES);
    if (!chars)
        return STORAGE_FAILED;
    Text text = text_in(chars, REPORT_MAX_BYTES);
    program_describe(program, &text);
    input_report(&text);
    text_add(&text, "\n");
    audio_report(&text);
    StorageState state = home_file_write(REPORT_FILE, chars, (size_t)text.length, consent);
    uefi_free(chars, REPORT_MAX_BYTES);
    return state;
}
