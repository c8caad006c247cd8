#include "tests/firmware/audio_rig.h"

#include "uefi/clock.h"

DeviceSettings rig_settings = {
    .volume = VOLUME_MAX, .music_volume = MUSIC_VOLUME_DEFAULT, .speaker_allowed = true};
MusicCue rig_music;
static void (*program_body)(void);

FakeHda *add_card(FakeCodec codec, FakeHdaFault fault) {
    fake_hda_start(&pc.hda[pc.hda_count], codec, fault);
    return &pc.hda[pc.hda_count++];
}

static EFI_STATUS run_body(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    BS->SetWatchdogTimer(0, 0, 0, NULL);
    clock_start();
    clock_ns(); /* The program has read the clock, and so set it, before it comes to sound. */
    heard.recording = true;
    program_body();
    expect_all_given_back();
    return EFI_SUCCESS;
}

void run_as_program(void (*body)(void)) {
    program_body = body;
    pc.program = run_body;
    pc_start("");
    assert_true(pc_run_until(has_ended, NULL, MS(1000 * 1000)));
}

uint64_t write_cue(const Sound *sound) {
    Cues cues = {.music = rig_music};
    if (sound)
        cues_add(&cues, sound);
    uint64_t start_ns = seen.now_ns;
    audio_write(&rig_settings, &cues);
    assert_between(seen.now_ns - start_ns, 0, MS(5) / 2);
    return (seen.now_ns - start_ns) / 1000;
}

void idle(uint64_t us) {
    BS->Stall(us);
    sound_catch_up();
}

void run_steps(const Sound *sound, int steps) {
    for (int step = 0; step < steps; step++)
        idle(STEP_US - write_cue(sound));
}

void settle(void) {
    for (int step = 0; !audio_settled(); step++) {
        assert_true(step < 2 * TICKS_PER_SECOND);
        run_steps(NULL, 1);
    }
    heard.length = 0;
}

void expect_all_given_back(void) {
    audio_stop();
    audio_stop();
    for (int32_t i = 0; i < pc.hda_count; i++) {
        fake_hda_assert_untouched(&pc.hda[i]);
        fake_hda_assert_codecs_put_back(&pc.hda[i]);
    }
    assert_false(heard.speaker_on);
}

bool info_says(const char *part) {
    char chars[2048];
    Text text = TEXT_IN(chars);
    audio_describe(&text);
    return strstr(chars, part) != NULL;
}

int32_t first_sound(int32_t from) {
    for (int32_t i = from; i < heard.length; i++)
        if (heard.samples[i])
            return i;
    return -1;
}
