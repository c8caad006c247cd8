#include "tools/dev/tape.h"

#include <ebur128.h>
#include <math.h>
#include <string.h>

enum { HELD_STEPS = 90 };

void tape_start(Tape *tape) {
    memset(tape, 0, offsetof(Tape, frames));
    tape->music_volume = MUSIC_VOLUME_DEFAULT;
}

static void record_block(Tape *tape) {
    const Music *music = &tape->synth.music;
    int32_t pulse = music->pulse;
    synth_render(&tape->synth, tape->frames + tape->length);
    if (music->pulse < pulse && !tape->looped_at)
        tape->looped_at = tape->length;
    if (music->theme && pulse <= music->theme->loop_start && !tape->looped_at)
        tape->loop_start = tape->length;
    for (int i = 0; i < MUSIC_MAX_NOTES; i++)
        tape->notes_held += music->notes[i].tone.state != TONE_SILENT;
    tape->deepest_cut = int_max(tape->deepest_cut, tape->synth.limiter.cut);
    tape->length += BLOCK_FRAMES;
}

bool tape_step(Tape *tape, const Cues *cues) {
    if (tape->length == COUNT_OF(tape->frames))
        return false;
    synth_step(&tape->synth, cues, VOLUME_MAX, tape->music_volume);
    for (int i = 0; i < BLOCKS_PER_TICK; i++)
        record_block(tape);
    return true;
}

void tape_theme(Tape *tape, const MusicTheme *theme, int32_t intensity) {
    const Cues cues = {.music = {theme, intensity}};
    tape_start(tape);
    while (tape_step(tape, &cues))
        if (tape->looped_at && tape->length > tape->looped_at + SAMPLE_RATE)
            break;
}

void tape_sound(Tape *tape, const Sound *sound) {
    Cues cues = {0};
    cues_add(&cues, sound);
    tape_start(tape);
    for (int32_t step = 1; tape_step(tape, &cues) && !synth_is_silent(&tape->synth); step++)
        cues.count = sound->kind == SOUND_HELD && step < HELD_STEPS;
}

double tape_loudness(const Tape *tape) {
    double lufs = -HUGE_VAL;
    ebur128_state *meter = ebur128_init(2, SAMPLE_RATE, EBUR128_MODE_I);
    if (!meter)
        return lufs;
    if (ebur128_add_frames_short(meter, (const short *)tape->frames, (size_t)tape->length) ==
        EBUR128_SUCCESS)
        ebur128_loudness_global(meter, &lufs);
    ebur128_destroy(&meter);
    return lufs;
}

double tape_peak(const Tape *tape) {
    int32_t peak = 0;
    for (const StereoFrame *frame = tape->frames; frame < tape->frames + tape->length; frame++)
        peak = int_max(peak, int_max(int_abs(frame->left), int_abs(frame->right)));
    return 20 * log10((double)peak / FULL_SCALE);
}

double tape_mean_notes(const Tape *tape) {
    return (double)tape->notes_held * BLOCK_FRAMES / tape->length;
}
