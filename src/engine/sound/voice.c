#include "engine/sound/voice.h"

enum {
    EDGE_BLOCKS = 2, /* The shortest rise or fall of a note: anything quicker clicks. */
    NOISE_VALUES_PER_CYCLE = 8,
    HALF_SCALE = 1 << 14,
};

static void read_note(Voice *voice) {
    static const int8_t ABOVE_C[] = {9, 11, 0, 2, 4, 5, 7};
    const char *at = voice->next;
    voice->note = 0;
    if (*at != '-') {
        int32_t note = (int32_t)ABOVE_C[*at++ - 'A'];
        if (*at == '#' || *at == 'b')
            note += *at++ == '#' ? 1 : -1;
        voice->note = (note + 12 * (*at - '0' + 1)) * FINE_SEMITONE;
    }
    int32_t beats = 1;
    for (at++; *at == ' ' || *at == '.'; at++)
        beats += *at == '.';
    voice->next = at;
    voice->age = 0;
    voice->length = beats * blocks_in(voice->track->beat_ms);
    bool runs_on = voice->repeats && !voice->track->fade && voice->tone.state == TONE_HELD;
    if (!voice->note)
        tone_release(&voice->tone);
    else if (voice->track->instrument && !runs_on)
        tone_start(&voice->tone, voice->track->instrument, voice->noise++);
}

void voice_start(Voice *voice, const SoundPart *track, bool repeats, uint32_t noise_seed) {
    *voice = (Voice){.track = track, .next = track->notes, .repeats = repeats, .noise = noise_seed};
}

static Fixed envelope(const Voice *voice) {
    const SoundPart *track = voice->track;
    int32_t left = voice->length - voice->age;
    Fixed rest = FIXED_RATIO(left, voice->length), lost = FIXED_RATIO(track->fade, 100);
    Fixed level = (FIXED_ONE - lost + fixed_mul(lost, fixed_mul(rest, rest))) * track->level / 100;
    /* An instrument has its own edges, and a steady held sound runs on from note to note. */
    if (track->instrument || (voice->repeats && !track->fade))
        return level;
    Fixed rise = FIXED_RATIO(voice->age, int_max(blocks_in(track->attack_ms), EDGE_BLOCKS));
    Fixed fall = int_min(left, EDGE_BLOCKS) * (FIXED_ONE / EDGE_BLOCKS);
    return fixed_mul(level, int_min(rise, fall));
}

void voice_advance(Voice *voice, int32_t raised) {
    const SoundPart *track = voice->track;
    if (voice->next && voice->age == voice->length) {
        if (!*voice->next)
            voice->next = voice->repeats ? track->notes : NULL;
        if (voice->next)
            read_note(voice);
        else
            tone_release(&voice->tone);
    }
    tone_advance(&voice->tone);
    if (voice->tone.state == TONE_SILENT)
        voice->level = 0;
    if (!voice->next)
        return;
    voice->age++;
    if (!voice->note)
        return;
    voice->level = envelope(voice);
    int32_t pitch =
        voice->note + raised + track->slide * FINE_SEMITONE * voice->age / voice->length;
    if (track->vibrato_depth) {
        voice->vibrato += track->vibrato_hz * 65536 / BLOCKS_PER_SECOND;
        pitch +=
            fixed_mul(track->vibrato_depth * (FINE_SEMITONE / SEMITONE), fixed_sin(voice->vibrato));
    }
    voice->pitch = pitch;
    voice->phase_step = phase_step_of(pitch);
}

bool voice_has_ended(const Voice *voice) {
    return !voice->next && voice->tone.state == TONE_SILENT;
}

bool voice_is_heard(const Voice *voice) {
    return voice->gains[0] || voice->gains[1] || tone_is_heard(&voice->tone);
}

/* A sawtooth within HALF_SCALE either way. Its jump is rounded over the two nearest samples
 * (PolyBLEP), or high notes would fold back as stray tones. */
static inline int32_t sawtooth(uint32_t phase, uint32_t step) {
    int32_t value = (int32_t)(phase >> 17) - HALF_SCALE;
    if (phase + step >= 2 * step)
        return value;
    bool after_jump = phase < step;
    int32_t nearness =
        HALF_SCALE - (int32_t)((uint64_t)(after_jump ? phase : -phase) * HALF_SCALE / step);
    int32_t rounding = nearness * nearness / HALF_SCALE;
    return after_jump ? value + rounding : value - rounding;
}

static void make_noise(Voice *voice, int32_t wave[BLOCK_FRAMES]) {
    uint64_t wanted = (uint64_t)voice->phase_step * NOISE_VALUES_PER_CYCLE;
    uint32_t step = wanted < UINT32_MAX ? (uint32_t)wanted : UINT32_MAX, phase = voice->phase;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        phase += step;
        if (phase < step) {
            voice->noise_from = voice->noise_to;
            /* Leaning away from the last value keeps the noise centred on zero. */
            voice->noise_to = (3 * noise_next(&voice->noise) - voice->noise_from) / 4;
        }
        wave[i] = voice->noise_from +
                  ((voice->noise_to - voice->noise_from) * (int32_t)(phase >> 18) >> 14);
    }
    voice->phase = phase;
}

static void make_tone(Voice *voice, int32_t wave[BLOCK_FRAMES]) {
    uint32_t phase = voice->phase, step = voice->phase_step;
    if (voice->track->wave == WAVE_TRIANGLE) {
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += step)
            wave[i] = int_abs((int32_t)(phase >> 15) - 4 * HALF_SCALE) - 2 * HALF_SCALE;
    } else {
        /* The difference of two sawtooths is a pulse with no DC, whatever its width. */
        uint32_t width = 0x80000000U >> (voice->track->wave - WAVE_SQUARE);
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += step)
            wave[i] = sawtooth(phase, step) - sawtooth(phase + width, step);
    }
    voice->phase = phase;
}

void voice_mix(Voice *voice, const int32_t gains[2], int32_t mix[BLOCK_FRAMES][2]) {
    if (!(gains[0] | gains[1] | voice->gains[0] | voice->gains[1]))
        return;
    int32_t wave[BLOCK_FRAMES];
    if (voice->track->wave == WAVE_NOISE)
        make_noise(voice, wave);
    else
        make_tone(voice, wave);
    /* Eight more bits keep the ramps smooth at low volume. */
    int32_t left = voice->gains[0] * 256, left_step = (gains[0] * 256 - left) / BLOCK_FRAMES;
    int32_t right = voice->gains[1] * 256, right_step = (gains[1] * 256 - right) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++, left += left_step, right += right_step) {
        mix[i][0] += wave[i] * (left >> 8) / 32768;
        mix[i][1] += wave[i] * (right >> 8) / 32768;
    }
    voice->gains[0] = gains[0];
    voice->gains[1] = gains[1];
}

int32_t voice_beep_hz(Voice *voice) {
    if (!voice->next || !voice->note)
        return 0;
    int32_t hz = (int32_t)(((uint64_t)voice->phase_step * SAMPLE_RATE + 0x80000000U) >> 32);
    /* A low pitch that jumps about is a beeper's nearest thing to noise. */
    if (voice->track->wave == WAVE_NOISE)
        return hz / 2 + int_scale(hz, noise_next(&voice->noise), 8 * HALF_SCALE);
    return hz;
}
