/* A boot volume in memory, for testing src/storage.c. It can be full, locked, pulled out, or lose
 * its power after any byte. Using it wrongly fails the test. */
#pragma once

#include "uefi/uefi.h"

enum { MOCK_MAX_FILES = 6, MOCK_FILE_BYTES = 80 * 1024 };

typedef struct MockFile {
    char name[40]; /* Empty where unused. */
    uint64_t attributes;
    size_t size;
    bool unflushed;
    uint8_t bytes[MOCK_FILE_BYTES];
} MockFile;

typedef struct MockVolume {
    bool on_usb, removed, read_only;
    uint8_t port;            /* Part of its device path. */
    size_t free_bytes;       /* How much files may still grow. */
    size_t power_bytes;      /* How many more bytes reach the medium. */
    int failing_call, calls; /* The call with this number, from 1, gives a device error. */
    bool (*also_fails)(const char *call);
    int open_files;
    size_t bytes_written;
    MockFile files[MOCK_MAX_FILES];
} MockVolume;

extern MockVolume mock_volume;

/* Starts an empty USB stick with room and power, and makes it the program's boot volume. */
void mock_volume_start(void);
/* Returns NULL for a missing file. */
MockFile *mock_volume_find(const char *name);
MockFile *mock_volume_add(const char *name, const void *bytes, size_t size);
