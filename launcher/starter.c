/* The first program on the launcher's stick. It starts Firmcade with the launcher's words, as a
 * Shell would but with nothing to quote, tells launcher/emulator.py how it ended, and powers off.
 */
#include "engine/base/memory.h"
#include "engine/base/text.h"
#include "uefi/cpu.h"
#include "uefi/entry.h"
#include "uefi/origin.h"

#define MARK_START "\2"
#define MARK_END "\3"
/* More than the program takes, so that it is the one to refuse a long command line. */
enum { MAX_CHARS = 4096, MAX_PATH_CHARS = 64 };

static CHAR16 WORDS[] = u"\\EFI\\BOOT\\words.txt"; /* UTF-16, with a NUL after each word. */

static EFI_STATUS read_words(EFI_HANDLE device, EFI_SHELL_PARAMETERS_PROTOCOL *parameters) {
    static CHAR16 chars[MAX_CHARS + 1];
    static CHAR16 *words[MAX_CHARS + 1] = {(CHAR16 *)u"firmcade"};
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
    char chars[MAX_PATH_CHARS];
    Text name = TEXT_IN(chars);
    text_add(&name, "\\EFI\\firmcade\\%s", PROCESSOR.program_file);
    struct {
        EFI_DEVICE_PATH header;
        CHAR16 name[MAX_PATH_CHARS];
    } file = {{MEDIA_DEVICE_PATH, MEDIA_FILEPATH_DP}};
    for (size_t at = 0; chars[at]; at++)
        file.name[at] = (CHAR16)chars[at];
    file.header.Length[0] = (UINT8)(sizeof file.header + (strlen(chars) + 1) * sizeof(CHAR16));
    EFI_DEVICE_PATH_UTILITIES_PROTOCOL *paths =
        uefi_any_protocol((EFI_GUID)EFI_DEVICE_PATH_UTILITIES_PROTOCOL_GUID);
    EFI_DEVICE_PATH *path = paths->AppendDeviceNode(
        uefi_protocol(device, (EFI_GUID)DEVICE_PATH_PROTOCOL), &file.header);
    return BS->LoadImage(FALSE, uefi_image, path, NULL, 0, program);
}

static void tell_launcher(const char *line) {
    SERIAL_IO_INTERFACE *serial = uefi_any_protocol((EFI_GUID)EFI_SERIAL_IO_PROTOCOL_GUID);
    if (serial)
        serial->Write(serial, &(UINTN){strlen(line)}, (void *)line);
}

/* Gives nothing back, since the virtual PC is switched off. */
EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    EFI_HANDLE device = origin_find().volume, program = NULL;
    EFI_SHELL_PARAMETERS_PROTOCOL parameters;
    tell_launcher(MARK_START "\n");
    EFI_STATUS status = read_words(device, &parameters);
    if (!EFI_ERROR(status))
        status = load_program(device, &program);
    if (!EFI_ERROR(status))
        status =
            BS->InstallProtocolInterface(&program, &(EFI_GUID)EFI_SHELL_PARAMETERS_PROTOCOL_GUID,
                                         EFI_NATIVE_INTERFACE, &parameters);
    if (!EFI_ERROR(status))
        status = BS->StartImage(program, NULL, NULL);
    tell_launcher(status == EFI_SUCCESS             ? MARK_END "0\n"
                  : status == EFI_INVALID_PARAMETER ? MARK_END "2\n"
                                                    : MARK_END "1\n");
    RT->ResetSystem(EfiResetShutdown, EFI_SUCCESS, 0, NULL);
    return status;
}
