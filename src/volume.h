/* The volume that the program was loaded from. A stick that is pulled out and put back gets a new
 * handle, perhaps in another port, and its old handle may go to another stick. So it is known by
 * its partition and its USB serial number, and looked for afresh each time. */
#pragma once

#include "uefi/origin.h"

#define HOME_FOLDER "\\EFI\\firmcade"

/* Takes note of the volume. The first of the calls below does so if nothing has yet. */
void volume_start(void);
Reach volume_reach(void);
bool volume_is_on_usb(void);
/* Gives its handle. Returns EFI_NO_MEDIA if it is gone, and EFI_MEDIA_CHANGED if only another
 * stick with the same partition has come. A copy that was there from the start never counts. */
EFI_STATUS volume_find(EFI_HANDLE *handle);
/* Finds it and opens its root. */
EFI_STATUS volume_open(EFI_FILE **root);
/* Counts the volumes that could be it, without touching a device. */
int volume_count_candidates(void);
/* The same for USB disks, of which the firmware may not have started some. */
int volume_count_usb_disks(void);
/* Returns EFI_NOT_FOUND unless the volume has this very build, under the name that it was loaded
 * by. */
EFI_STATUS volume_check_program(EFI_FILE *root);
/* Makes HOME_FOLDER unless it is there. */
EFI_STATUS volume_make_home(EFI_FILE *root);
/* Mounts a stick afresh. After one failed write, edk2's FAT driver calls the volume full. */
void volume_remount(void);
/* Put every write between these, so that one which fails cannot crash the firmware. */
void volume_begin_writing(void);
void volume_end_writing(void);
