/* The files in \EFI\firmcade\ on the volume that the program was loaded from. Nothing else is
 * ever written, and no file stays open between calls. */
#pragma once

#include "contract/machine.h"
#include "engine/base/text.h"

/* Reads up to `capacity` bytes of firmcade.ini. Returns how many, and 0 if there is none. */
size_t storage_read_ini(uint8_t *bytes, size_t capacity);
/* Reads the newest valid save into a buffer of SAVE_MAX_BYTES. Returns its size, or 0. Call it
 * once, before the calls below. It writes nothing. */
size_t storage_load(uint8_t *save);
/* Overwrites the older slot and returns true once that is on the medium. Missing slots are made
 * on a USB device, and elsewhere only with `consent`. After a failure nothing more is written. */
bool storage_save(const uint8_t *save, size_t size, bool consent);
StorageState storage_state(void);
/* Appends a line that says where saves go, or why they do not. */
void storage_describe(Text *text);
