/* Plays the replays that stand in place of firmcade.ini, each ended by a NUL, and traces the digest
 * of each final state. */
#include "efi/main.h"
#include "engine/base/memory.h"
#include "storage.h"
#include "tools/dev/replay.h"
#include "trace.h"

enum { MOST_BYTES = 4 * 1024 * 1024 };

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    trace_start();
    Match *match = uefi_allocate(sizeof *match);
    char *text = uefi_allocate(MOST_BYTES + 1);
    if (match && text && storage_read_ini((uint8_t *)text, MOST_BYTES))
        for (uint32_t expected; replay_play(match, text, &expected); text += strlen(text) + 1)
            trace_line("%s %u", match->game->id, match_digest(match));
    RT->ResetSystem(EfiResetShutdown, EFI_SUCCESS, 0, NULL);
    return EFI_SUCCESS;
}
