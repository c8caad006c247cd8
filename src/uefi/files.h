/* Whole reads and writes on the firmware's file systems. Paths start at the volume's root. */
#pragma once

#include "uefi/uefi.h"

#define FILE_OVERWRITE (EFI_FILE_MODE_READ | EFI_FILE_MODE_WRITE)
#define FILE_CREATE (FILE_OVERWRITE | EFI_FILE_MODE_CREATE)

/* Returns EFI_NO_MEDIA for a handle, or NULL, that has no file system. */
EFI_STATUS file_open_root(EFI_HANDLE volume, EFI_FILE **root);
EFI_STATUS file_open(EFI_FILE *root, const CHAR16 *path, UINT64 mode, EFI_FILE **file);
/* Returns EFI_SUCCESS if the file is there. */
EFI_STATUS file_check(EFI_FILE *root, const CHAR16 *path);
/* A folder is refused, because reading one would return its listing. */
EFI_STATUS file_open_to_read(EFI_FILE *root, const CHAR16 *path, EFI_FILE **file,
                             EFI_FILE_INFO *info);
/* Makes the folder unless it is there. Its parent must be. */
EFI_STATUS file_make_folder(EFI_FILE *root, const CHAR16 *path);
/* Fewer bytes than asked for is an error, and so is a warning from a write. */
EFI_STATUS file_read_at(EFI_FILE *file, uint64_t position, void *bytes, size_t size);
EFI_STATUS file_write_at(EFI_FILE *file, uint64_t position, const void *bytes, size_t size);
