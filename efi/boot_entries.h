/* Our entries in the firmware's boot menu. Both calls append a line for the player that says
 * what happened, and change nothing when they fail. */
#pragma once

#include "engine/game.h"
#include "uefi/uefi.h"

/* Adds an entry for a game, or with NULL for the menu, last in BootOrder. */
EFI_STATUS boot_entries_add(const Game *game, Text *message);
EFI_STATUS boot_entries_remove(Text *message);
