/* The first program on the launcher's stick. It starts Firmcade with the launcher's words, as a
 * Shell would but with nothing to quote, tells launcher/emulator.py how it ended, and powers off.
 */
#include "efi/main.h"
#include "uefi/cpu.h"
#include "uefi/origin.h"

enum { SERIAL_PORT = 0x3F8, MARK_START = 2, MARK_END = 3 };
/* More than the program takes, so that it is the one to refuse a long command line. */
enum { MAX_CHARS = 4096 };

static CHAR16 PROGRAM[] = u"\\EFI\\firmcade\\firmcade.efi";
static CHAR16 WORDS[] = u"\\EFI\\BOOT\\words.txt"; /* UTF-16, with a NUL after each word. */

static EFI_STATUS read_words(EFI_HANDLE device, EFI_SHELL_PARAMETERS_PROTOCOL *parameters) {
    static CHAR16 chars[MAX_CHARS + 1];
    static CHAR16 *words[MAX_CHARS + 1] = {PROGRAM};
    EFI_SIMPLE_FILE_SYSTEM_PROTOCOL *volume =
        uefi_protocol(device, (EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL);
    EFI_FILE *root = NULL, *file = NULL;
    UINTN size = MAX_CHARS * sizeof(CHAR16);
    if (!volume || EFI_ERROR(volume->OpenVolume(volume, &root)) ||
        EFI_ERROR(root->Open(root, &file, WORDS, EFI_FILE_MODE_READ, 0)) ||
        EFI_ERROR(file->Read(file, &size, chars)))
        return EFI_LOAD_ERROR;
    *parameters = (EFI_SHELL_PARAMETERS_PROTOCOL){.Argv = words, .Argc = 1};
    for (size_t at = 0; at < size / sizeof(CHAR16); at++)
        if (at == 0 || !chars[at - 1])
            words[parameters->Argc++] = chars + at;
    return EFI_SUCCESS;
}

static EFI_STATUS load_program(EFI_HANDLE device, EFI_HANDLE *program) {
    struct {
        EFI_DEVICE_PATH header;
        CHAR16 name[sizeof PROGRAM / sizeof(CHAR16)];
    } file = {{MEDIA_DEVICE_PATH, MEDIA_FILEPATH_DP, {sizeof file}}};
    BS->CopyMem(file.name, PROGRAM, sizeof PROGRAM);
    EFI_DEVICE_PATH_UTILITIES_PROTOCOL *paths =
        uefi_any_protocol((EFI_GUID)EFI_DEVICE_PATH_UTILITIES_PROTOCOL_GUID);
    EFI_DEVICE_PATH *path = paths->AppendDeviceNode(
        uefi_protocol(device, (EFI_GUID)DEVICE_PATH_PROTOCOL), &file.header);
    return BS->LoadImage(FALSE, uefi_image, path, NULL, 0, program);
}

/* Gives nothing back, since the virtual PC is switched off. */
EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    EFI_HANDLE device = origin_find().volume, program = NULL;
    EFI_SHELL_PARAMETERS_PROTOCOL parameters;
    port_write(SERIAL_PORT, MARK_START);
    port_write(SERIAL_PORT, '\n');
    EFI_STATUS status = read_words(device, &parameters);
    if (!EFI_ERROR(status))
        status = load_program(device, &program);
    if (!EFI_ERROR(status))
        status =
            BS->InstallProtocolInterface(&program, &(EFI_GUID)EFI_SHELL_PARAMETERS_PROTOCOL_GUID,
                                         EFI_NATIVE_INTERFACE, &parameters);
    if (!EFI_ERROR(status))
        status = BS->StartImage(program, NULL, NULL);
    port_write(SERIAL_PORT, MARK_END);
    port_write(SERIAL_PORT, status == EFI_SUCCESS             ? '0'
                            : status == EFI_INVALID_PARAMETER ? '2'
                                                              : '1');
    port_write(SERIAL_PORT, '\n');
    RT->ResetSystem(EfiResetShutdown, EFI_SUCCESS, 0, NULL);
    return status;
}
