/* The files besides the saves in \EFI\firmcade\, on the volume that the program was loaded from.
 * These calls block, so make none during play. A name is plain ASCII, with no folder. */
#pragma once

#include "contract/saves.h"
#include "engine/base/text.h"

typedef struct HomeFile {
    uint8_t *bytes; /* NULL unless the file was read and holds something. */
    size_t size;
} HomeFile;

/* Reads a whole file into memory of its own, which home_file_free gives back. A file that is there
 * but is over `limit` bytes or cannot be read adds a line to `problems`; a missing one adds none.
 */
HomeFile home_file_read(const char *name, size_t limit, Text *problems);
/* The same for firmcade.ini, which may lie beside the program instead. */
HomeFile home_file_read_ini(size_t limit, Text *problems);
void home_file_free(HomeFile *file);

/* Makes or replaces a file that the player has asked for. Returns STORAGE_READY once it is on the
 * medium, and otherwise what stood in the way. On an internal disk, where a new file can upset a
 * hibernated system, that is STORAGE_NEEDS_CONSENT unless `consent` is given. */
StorageState home_file_write(const char *name, const void *bytes, size_t size, bool consent);
