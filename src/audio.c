#include "audio.h"

#include <stdatomic.h>

#include "drivers/sound/hda.h"
#include "drivers/sound/speaker.h"
#include "engine/base/memory.h"
#include "uefi/clock.h"

enum { STALL_US = 100000, GUARD_PERIOD_100NS = 50 * 10000 };

typedef enum SoundRoute { ROUTE_NONE, ROUTE_SEARCHING, ROUTE_HDA, ROUTE_SPEAKER } SoundRoute;

typedef struct Audio {
    bool started;
    SoundOutput wanted;
    SoundRoute route;
    bool speaker_checked, has_speaker;
    EFI_EVENT guard;
    volatile bool writing; /* The guard can interrupt a write, and must then keep away. */
    uint64_t written_us;
    Synth synth;
    Speaker speaker;
    Hda hda;
} Audio;

static Audio audio;

/* When the main loop stalls, ends the speaker's tone and empties the ring before it comes round. */
static void EFIAPI guard_against_stall(EFI_EVENT event, void *context) {
    (void)event;
    (void)context;
    if (audio.writing || clock_us() - audio.written_us < STALL_US)
        return;
    speaker_play(&audio.speaker, 0);
    stream_clear(&audio.hda.stream);
}

static void stop_guard(void) {
    if (audio.guard)
        BS->CloseEvent(audio.guard);
    audio.guard = NULL;
}

/* File systems work at TPL_CALLBACK, and a slow save is the likeliest stall. Sound goes on without
 * the guard if the firmware refuses it. */
static void start_guard(void) {
    if (EFI_ERROR(BS->CreateEvent(EVT_TIMER | EVT_NOTIFY_SIGNAL, TPL_NOTIFY, guard_against_stall,
                                  NULL, &audio.guard)))
        audio.guard = NULL;
    else if (EFI_ERROR(BS->SetTimer(audio.guard, TimerPeriodic, GUARD_PERIOD_100NS)))
        stop_guard();
}

static void set_writing(bool writing) {
    atomic_signal_fence(memory_order_seq_cst);
    audio.writing = writing;
    atomic_signal_fence(memory_order_seq_cst);
}

/* Starts or stops HDA as the setting asks, and returns where sound goes in this step. */
static SoundRoute follow(SoundOutput wanted) {
    Hda *hda = &audio.hda;
    if (wanted == SOUND_AUTO || wanted == SOUND_HDA) {
        if (hda->state == HDA_STOPPED)
            hda_start(hda);
        if (hda->state == HDA_PLAYING)
            return ROUTE_HDA;
        if (hda->state != HDA_NONE_USABLE && hda->state != HDA_RESTING && !hda->second_try)
            return ROUTE_SEARCHING;
    } else if (hda->stream.sounding) {
        return ROUTE_HDA; /* Until it has faded out. */
    } else if (!hda_is_idle(hda)) {
        hda_stop(hda);
    }
    if (wanted == SOUND_OFF || wanted == SOUND_HDA)
        return ROUTE_NONE;
    if (!audio.speaker_checked)
        audio.has_speaker = speaker_is_present();
    audio.speaker_checked = true;
    return audio.has_speaker ? ROUTE_SPEAKER : ROUTE_NONE;
}

static void change_route(SoundRoute route) {
    speaker_play(&audio.speaker, 0);
    if (audio.route != ROUTE_SEARCHING)
        memset(&audio.synth, 0, sizeof audio.synth);
    if (route == ROUTE_NONE)
        stop_guard();
    else if (!audio.guard)
        start_guard();
    audio.route = route;
}

/* A jingle can wait for the search to end, but an effect would be heard too late. */
static void keep_jingles(const Cues *cues, int32_t volume) {
    Cues jingles = {.field_width = cues->field_width, .hush = cues->hush};
    for (int32_t i = 0; i < cues->count; i++)
        if (cues->list[i].sound->kind == SOUND_JINGLE)
            cues_put(&jingles, cues->list[i]);
    synth_step(&audio.synth, &jingles, volume, 0);
}

void audio_write(const DeviceSettings *settings, const Cues *cues) {
    if (audio.started && audio.route == ROUTE_NONE && settings->sound == audio.wanted &&
        hda_is_idle(&audio.hda))
        return;
    set_writing(true);
    audio.started = true;
    audio.wanted = settings->sound;
    SoundRoute route = follow(settings->sound);
    if (route != audio.route)
        change_route(route);

    if (route == ROUTE_SPEAKER) {
        synth_step(&audio.synth, cues, settings->speaker_allowed ? settings->volume : 0, 0);
        speaker_play(&audio.speaker, synth_beep(&audio.synth));
    } else if (route == ROUTE_HDA) {
        bool leaving = settings->sound == SOUND_SPEAKER || settings->sound == SOUND_OFF;
        synth_step(&audio.synth, cues, leaving ? 0 : settings->volume, settings->music_volume);
    } else if (route == ROUTE_SEARCHING) {
        keep_jingles(cues, settings->volume);
    }
    hda_poll(&audio.hda, &audio.synth);
    audio.written_us = clock_us();
    set_writing(false);
}

bool audio_settled(void) {
    return audio.started && audio.route != ROUTE_SEARCHING;
}

void audio_describe(Text *text) {
    text_add(text, "Sound: ");
    if (audio.hda.state == HDA_PLAYING)
        hda_describe(&audio.hda, text);
    else if (audio.route == ROUTE_SPEAKER)
        text_add(text, "PC speaker, if one is fitted");
    else if (!audio.started || audio.route != ROUTE_NONE)
        text_add(text, "still looking for an output");
    else
        text_add(text, audio.wanted == SOUND_OFF ? "off" : "none");
    text_add(text, "\n%s", audio.hda.passed_over_chars);
    if (audio.speaker_checked && !audio.has_speaker)
        text_add(text, "  Passed over the PC speaker: its port does not answer.\n");
}

void audio_report(Text *text) {
    text_add(text, "%s", audio.hda.report_chars);
}

void audio_stop(void) {
    stop_guard();
    speaker_play(&audio.speaker, 0);
    /* What is mixed ends in a fade; cutting it short would click. */
    if (audio.hda.stream.sounding)
        BS->Stall(STREAM_DRAIN_US);
    hda_stop(&audio.hda);
    memset(&audio, 0, sizeof audio);
}
