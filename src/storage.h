/* The two save slots in \EFI\firmcade\ on the volume that the program was loaded from. No other
 * volume is ever written, and no file stays open between calls. */
#pragma once

#include "contract/saves.h"
#include "engine/base/text.h"
#include "uefi/uefi.h"

/* Reads the newest valid save into a buffer of SAVE_MAX_BYTES. Returns its size, or 0. Call it
 * once, before the calls below. It writes nothing. */
size_t storage_load(uint8_t *save);
/* Overwrites the older slot, and returns true once that is on the medium. It blocks. It tries only
 * when the state is READY, or is a question and `consent` answers it. A save that fits the slots
 * also ends STORAGE_NEEDS_ROOM.
 * Otherwise the state says what stands in the way. */
bool storage_save(const uint8_t *save, size_t size, bool consent);
/* For "Try again": ends a failure, so that the next save is tried. */
void storage_retry(void);
/* Call it in each step. It touches no device. It ends a failure when a stick that may be ours is
 * plugged in; the next save then checks that it is. */
void storage_poll(void);
StorageState storage_state(void);
/* Appends a line that says where saves go, or why they do not. */
void storage_describe(Text *text);

/* For other writes. Opens the volume's root, if its slots are as this run has left them. */
EFI_STATUS storage_open_same_stick(EFI_FILE **root);
/* Names the outcome of a write to the volume. */
StorageState storage_state_after(EFI_STATUS status);
