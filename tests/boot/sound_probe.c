/* Plays a fixed script through src/audio.c for test_sound.py to record, and powers off. */
#include "audio.h"
#include "tests/support/plain_sounds.h"
#include "uefi/clock.h"
#include "uefi/uefi.h"

enum { FIELD_WIDTH = FIXED(100), STALL_US = 400000 };

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system);

extern const MusicTheme APP_MENU_THEME;

static uint64_t due_us;
static DeviceSettings settings = {
    .volume = VOLUME_DEFAULT, .music_volume = MUSIC_VOLUME_DEFAULT, .speaker_allowed = true};
static MusicCue music;

static void play(const Sound *sound, Fixed x, int32_t semitones, int steps) {
    for (int step = 0; step < steps; step++) {
        Cues cues = {.field_width = FIELD_WIDTH, .music = music};
        if (sound && (step == 0 || sound->kind == SOUND_HELD))
            cues_add_at(&cues, sound, x, semitones);
        audio_write(&settings, &cues);
        due_us += 1000000 / TICKS_PER_SECOND;
        while (clock_us() < due_us)
            continue;
    }
}

static void stall(EFI_TPL level) {
    EFI_TPL before = BS->RaiseTPL(level);
    for (due_us += STALL_US; clock_us() < due_us;)
        continue;
    BS->RestoreTPL(before);
}

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    clock_start();
    /* This holds back the firmware's look at its USB ports, which comes every 100 ms. With 30 ports
     * and a slow processor that takes 6 ms, and a step that it lands on is late by as much. */
    BS->RaiseTPL(TPL_CALLBACK);
    due_us = clock_us();
    while (!audio_settled())
        play(NULL, 0, 0, 1);
    play(NULL, 0, 0, 12);
    play(&PLAIN_BEEP, 0, 0, 24);
    play(&PLAIN_BEEP, FIELD_WIDTH, 12, 24);
    play(&PLAIN_DRONE, CUE_CENTRED, 0, 60);
    stall(TPL_CALLBACK);
    play(&PLAIN_DRONE, CUE_CENTRED, 0, 18);
    stall(TPL_HIGH_LEVEL);
    play(NULL, 0, 0, 12);
    settings.volume = VOLUME_MAX;
    music = (MusicCue){&APP_MENU_THEME, INTENSITY_MAX};
    play(NULL, 0, 0, 2 * TICKS_PER_SECOND);
    audio_stop();
    RT->ResetSystem(EfiResetShutdown, EFI_SUCCESS, 0, NULL);
    return EFI_SUCCESS;
}
