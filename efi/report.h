/* The report that a player can ask for and attach to a bug. */
#pragma once

#include "efi/program.h"

/* Writes \EFI\firmcade\report.txt, and returns STORAGE_READY or what stood in the way. It blocks.
 */
StorageState report_write(const Program *program, bool consent);
