#include "tests/support/mock_nvram.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"

MockNvram mock_nvram;
const uint8_t MOCK_STICK_PATH[] = {3, 5, 6, 0, 1, 0, 4, 1, 42, 0, 1, [46] = 2, 2, 0x7F, 0xFF, 4, 0};

typedef struct Name {
    char chars[32];
} Name;

static Name narrow(const CHAR16 *wide) {
    Name name = {0};
    for (int at = 0; wide[at]; at++)
        name.chars[at] = (char)wide[at];
    return name;
}

static size_t widen(CHAR16 *wide, const char *text) {
    for (size_t at = 0; at <= strlen(text); at++)
        wide[at] = (CHAR16)text[at];
    return 2 * (strlen(text) + 1);
}

static bool call_fails(void) {
    return ++mock_nvram.calls == mock_nvram.failing_call;
}

const MockVariable *mock_nvram_get(const MockNvram *nvram, const char *name) {
    int index = 0;
    while (index < nvram->count && strcmp(nvram->variables[index].name, name) != 0)
        index++;
    return &nvram->variables[index];
}

void mock_nvram_set(const char *name, const void *data, size_t size) {
    MockVariable *variable = (MockVariable *)mock_nvram_get(&mock_nvram, name);
    mock_nvram.count += !variable->name[0];
    assert_true(mock_nvram.count < MOCK_MAX_VARIABLES && size <= MOCK_VARIABLE_BYTES);
    memcpy(variable->name, name, strlen(name) + 1);
    variable->size = size;
    if (size)
        memcpy(variable->data, data, size);
}

static EFIAPI EFI_STATUS get_variable(CHAR16 *name, EFI_GUID *vendor, UINT32 *attributes,
                                      UINTN *size, void *data) {
    assert_memory_equal(vendor, &(EFI_GUID)EFI_GLOBAL_VARIABLE, sizeof *vendor);
    assert_null(attributes);
    if (call_fails())
        return EFI_DEVICE_ERROR;
    Name wanted = narrow(name);
    const MockVariable *variable = mock_nvram_get(&mock_nvram, wanted.chars);
    if (!variable->size)
        return EFI_NOT_FOUND;
    bool fits = variable->size <= *size;
    *size = variable->size;
    if (!fits)
        return EFI_BUFFER_TOO_SMALL;
    memcpy(data, variable->data, variable->size);
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS set_variable(CHAR16 *name, EFI_GUID *vendor, UINT32 attributes, UINTN size,
                                      void *data) {
    assert_memory_equal(vendor, &(EFI_GUID)EFI_GLOBAL_VARIABLE, sizeof *vendor);
    assert_int_equal(attributes, 7);
    if (call_fails())
        return EFI_DEVICE_ERROR;
    if (mock_nvram.locked)
        return EFI_WRITE_PROTECTED;
    mock_nvram.writes++;
    Name wanted = narrow(name);
    mock_nvram_set(wanted.chars, data, size);
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS next_variable_name(UINTN *size, CHAR16 *name, EFI_GUID *vendor) {
    if (call_fails())
        return EFI_DEVICE_ERROR;
    Name last = narrow(name);
    const MockVariable *next =
        name[0] ? mock_nvram_get(&mock_nvram, last.chars) + 1 : mock_nvram.variables;
    while (next->name[0] && !next->size)
        next++;
    if (!next->name[0])
        return EFI_NOT_FOUND;
    *size = widen(name, next->name);
    *vendor = (EFI_GUID)EFI_GLOBAL_VARIABLE;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS query_variables(UINT32 attributes, UINT64 *total, UINT64 *remaining,
                                         UINT64 *largest) {
    assert_int_equal(attributes, 7);
    mock_nvram.queries++;
    *total = *remaining = *largest = mock_nvram.free_bytes;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS reset_system(EFI_RESET_TYPE type, EFI_STATUS status, UINTN size,
                                      CHAR16 *data) {
    assert_true(status == EFI_SUCCESS && !size && !data);
    const MockVariable *indications = mock_nvram_get(&mock_nvram, "OsIndications");
    memcpy(&mock_nvram.indications_at_reset, indications->data, indications->size);
    mock_nvram.resets++;
    mock_nvram.reset_type = type;
    return EFI_UNSUPPORTED;
}

static EFIAPI EFI_STATUS allocate_pages(EFI_ALLOCATE_TYPE how, EFI_MEMORY_TYPE type, UINTN pages,
                                        EFI_PHYSICAL_ADDRESS *address) {
    assert_true(how == AllocateAnyPages && type == EfiLoaderData);
    if (call_fails())
        return EFI_OUT_OF_RESOURCES;
    mock_nvram.pages += (int)pages;
    *address = (uintptr_t)malloc(pages * EFI_PAGE_SIZE);
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS free_pages(EFI_PHYSICAL_ADDRESS address, UINTN pages) {
    mock_nvram.pages -= (int)pages;
    free((void *)(uintptr_t)address);
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS locate_protocol(EFI_GUID *guid, void *registration, void **protocol) {
    (void)registration;
    *protocol = &mock_nvram;
    return mock_nvram.has_shim && guid->Data1 == 0x605dab50 ? EFI_SUCCESS : EFI_NOT_FOUND;
}

void mock_nvram_start(void) {
    static EFI_RUNTIME_SERVICES runtime = {.Hdr.Revision = 2 << 16 | 70,
                                           .GetVariable = get_variable,
                                           .SetVariable = set_variable,
                                           .GetNextVariableName = next_variable_name,
                                           .QueryVariableInfo = query_variables,
                                           .ResetSystem = reset_system};
    mock_volume_start();
    BS->AllocatePages = allocate_pages;
    BS->FreePages = free_pages;
    BS->LocateProtocol = locate_protocol;
    ST->FirmwareVendor = NULL;
    RT = &runtime;
    memset(&mock_nvram, 0, sizeof mock_nvram);
    mock_nvram.free_bytes = 100000;
}
