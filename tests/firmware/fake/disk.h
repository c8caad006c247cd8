/* Plugs the two mock volumes into the fake firmware, once pc_start has been called. That plugs in
 * mock_volume itself, unless it is `removed`. */
#pragma once

#include "tests/support/mock_volume.h"

/* Returns its handle, which is often the one that was last given up. */
EFI_HANDLE disk_plug(MockVolume *volume);
/* The firmware gives it no drivers, and so no volume, until the program connects it. */
void disk_plug_unstarted(MockVolume *volume);
void disk_pull(MockVolume *volume);
