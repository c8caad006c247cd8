/* Firmware variables in memory, and a program loaded from mock_volume, for testing
 * efi/boot_entries.c and efi/leave.c. */
#pragma once

#include "tests/support/mock_volume.h"

enum { MOCK_MAX_VARIABLES = 700, MOCK_VARIABLE_BYTES = 2600 };

typedef struct MockVariable {
    char name[32];
    size_t size; /* 0 once deleted. */
    uint8_t data[MOCK_VARIABLE_BYTES];
} MockVariable;

typedef struct MockNvram {
    bool locked, has_shim;
    uint64_t free_bytes;
    int failing_call, calls; /* The call with this number, from 1, gives a device error. */
    int writes, pages, queries;
    int resets;
    EFI_RESET_TYPE reset_type;
    uint64_t indications_at_reset;
    int count;
    MockVariable variables[MOCK_MAX_VARIABLES];
} MockNvram;

extern MockNvram mock_nvram;
/* The stick's device path: a USB port, a partition, the end. */
extern const uint8_t MOCK_STICK_PATH[6 + 42 + 4];

void mock_nvram_start(void);
/* Returns an empty variable for one that was never set. */
const MockVariable *mock_nvram_get(const MockNvram *nvram, const char *name);
void mock_nvram_set(const char *name, const void *data, size_t size);
