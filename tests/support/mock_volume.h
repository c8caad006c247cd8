/* Volumes in memory, for testing src/storage.c. One can be full, locked, pulled out, or lose its
 * power after any byte. Using it wrongly fails the test. */
#pragma once

#include "uefi/usb_io.h"

enum { MOCK_MAX_FILES = 6, MOCK_PROGRAM_BYTES = 88, MOCK_FILE_BYTES = 516 * 1024 };

typedef struct MockFile {
    char name[40]; /* Empty where unused. */
    uint64_t attributes;
    size_t size;
    bool unflushed;
    const uint8_t *large; /* In place of `bytes`, for a file that is only read. */
    uint8_t bytes[MOCK_FILE_BYTES];
} MockFile;

typedef struct MockVolume {
    bool on_usb, removed, read_only;
    bool truncates;          /* Each write ends the file, as under U-Boot. */
    uint8_t port, partition; /* Parts of its device path. */
    uint8_t serial;          /* Its USB serial number, or 0 for none. */
    const char *program;     /* The path that it was loaded by, or NULL if it came from memory. */
    bool has_program;        /* That file is there, though `files` does not list it. */
    size_t free_bytes;       /* How much files may still grow. */
    size_t power_bytes;      /* How many more bytes reach the medium. */
    int failing_call, calls; /* The call with this number, from 1, gives a device error. */
    bool (*also_fails)(const char *call);
    /* Told of each write that arrives whole. */
    void (*on_write)(const MockFile *file, size_t position, const uint8_t *bytes, size_t size);
    int open_files;
    size_t bytes_written;
    MockFile files[MOCK_MAX_FILES];
} MockVolume;

/* What firmware shows of a volume that is plugged in. */
typedef struct MockProtocols {
    EFI_SIMPLE_FILE_SYSTEM_PROTOCOL file_system;
    UsbIo usb;
    uint8_t path[6 + 42 + 4], usb_path[6 + 4];
} MockProtocols;

/* Just the headers. */
extern const uint8_t MOCK_PROGRAM[MOCK_PROGRAM_BYTES];
/* The boot volume, and a second stick that starts out unplugged. */
extern MockVolume mock_volume, mock_other_volume;

/* Starts an empty USB stick with room and power, and makes it the program's boot volume. */
void mock_volume_start(void);
/* Returns NULL for a missing file. */
MockFile *mock_volume_find(const char *name);
MockFile *mock_volume_add(const char *name, const void *bytes, size_t size);
/* Copies only the bytes in use. */
void mock_volume_copy(MockVolume *to, const MockVolume *from);
/* Takes one of the two volumes. The paths follow its members as they are now. */
MockProtocols *mock_volume_protocols(const MockVolume *volume);
/* Describes the program as loaded from the boot volume. */
EFI_LOADED_IMAGE *mock_volume_image(void);
