/* Plays the replays that stand in place of firmcade.ini, each ended by a NUL, and traces the digest
 * of each final state. */
#include "efi/main.h"
#include "engine/base/memory.h"
#include "home_files.h"
#include "tools/dev/replay.h"
#include "trace.h"

enum { MOST_BYTES = 4 * 1024 * 1024 };

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    trace_start();
    Match *match = uefi_allocate(sizeof *match);
    char problem_chars[128];
    Text problems = TEXT_IN(problem_chars);
    HomeFile file = home_file_read_ini(MOST_BYTES, &problems);
    const char *text = (const char *)file.bytes;
    uint32_t expected = 0;
    for (size_t at = 0; match && at < file.size && replay_play(match, text + at, &expected);
         at += strlen(text + at) + 1)
        trace_line("%s %u", match->game->id, match_digest(match));
    RT->ResetSystem(EfiResetShutdown, EFI_SUCCESS, 0, NULL);
    return EFI_SUCCESS;
}
