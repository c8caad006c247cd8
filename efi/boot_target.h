/* Works out what a boot entry must name, so that the firmware starts this program with it. */
#pragma once

#include "efi/load_option.h"

/* Returns NULL, or why no entry could start the program, to follow a colon. Either way the target
 * has the program's path if there is one. It reads the disk. */
const char *boot_target_find(BootTarget *target);
/* Tells whether a boot loader with a menu, such as GRUB, started the program. shim has none. */
bool boot_target_has_loader(void);
