/* The container around a save. Two slots take turns, so a write that is cut short can only spoil
 * the older one. A slot is a header and then the save, which is opaque here. The layout is in
 * docs/developers/save-format.md; later versions keep the header, so that this one can recognise
 * them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SLOT_COUNT = 2, SLOT_HEADER_BYTES = 28, SLOT_VERSION = 2 };
/* A save stays in format 1, and in its small files, for as long as it fits. */
enum { SMALL_SAVE_BYTES = 60 * 1024, SMALL_SLOT_BYTES = 64 * 1024, LARGE_SLOT_BYTES = 512 * 1024 };

typedef enum SlotKind {
    SLOT_UNUSABLE, /* Blank or damaged. */
    SLOT_CURRENT,
    SLOT_NEWER, /* Written by a later version of the format. */
} SlotKind;

/* What a header says. The numbers count only for SLOT_CURRENT. */
typedef struct Slot {
    SlotKind kind;
    uint32_t sequence;
    uint32_t length; /* At most SAVE_MAX_BYTES. */
    uint32_t crc;
} Slot;

/* Describes a save of at most SAVE_MAX_BYTES. */
Slot slot_for(const uint8_t *save, size_t size, uint32_t sequence);
/* Returns the size of file that such a save needs. */
size_t slot_file_bytes(size_t save_size);
void slot_write_header(const Slot *slot, uint8_t header[SLOT_HEADER_BYTES]);
Slot slot_read_header(const uint8_t header[SLOT_HEADER_BYTES]);
/* Tells whether these are the bytes that a current slot's header describes. */
bool slot_holds(const Slot *slot, const uint8_t *save, size_t size);
/* Returns the index of the current slot that was written last, or -1. Sequences may wrap. */
int slot_newest(const Slot slots[SLOT_COUNT]);

/* The CRC-32 of zip and PNG. */
uint32_t crc32_of(const uint8_t *bytes, size_t size);
