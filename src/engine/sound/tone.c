#include "engine/sound/tone.h"

enum {
    ENDED_LEVEL = FIXED_ONE / 200,
    VIBRATO_PER_BLOCK = 65536 * 11 / 2 / BLOCKS_PER_SECOND,
    VIBRATO_DELAY_BLOCKS = 100,
    VIBRATO_GROWTH_BLOCKS = 256,
    /* A shape's 64 harmonics stay under 14 kHz up to this step. What folds back is over 10 kHz. */
    FULL_CYCLE_STEP = (int32_t)(0x100000000 * 14000 / 64 / STAGE_RATE),
    FILTER_BITS = 13,
    FILTER_ONE = 1 << FILTER_BITS,
    GAIN_BITS = 12,
    GAIN_PER_PERCENT = 64, /* So a level of 200 keeps every product within 32 bits. */
    MAX_LEVEL = 200,
    PHASE_SHIFT = 32 - WAVE_BITS,
    PHASE_PER_BEND = 0x100000000 / 628 / WAVE_PEAK,
};

/* Returns the rate at which 1% is left after some time: ln(100) is 4.6. */
static Fixed rate_of(int32_t ms) {
    return FIXED_RATIO(46, 10) / int_max(blocks_in(ms), 6);
}

static Fixed fall(Fixed level, Fixed floor, Fixed rate) {
    return level <= floor ? floor
                          : level - 1 - (Fixed)((uint32_t)(level - floor) * (uint32_t)rate >> 16);
}

void tone_start(Tone *tone, const Instrument *instrument, uint32_t noise_seed) {
    if (!tone_is_heard(tone))
        *tone = (Tone){.noise = noise_seed};
    tone->instrument = instrument;
    tone->state = TONE_RISING;
    tone->age = 0;
    tone->sweep = tone->drop = FIXED_ONE;
    tone->envelope_rate = rate_of(instrument->envelope.decay_ms);
    tone->sweep_rate = rate_of(instrument->sweep_ms);
    tone->drop_rate = rate_of(instrument->drop.ms);
}

void tone_release(Tone *tone) {
    if (tone->state == TONE_SILENT)
        return;
    tone->state = TONE_RELEASED;
    tone->envelope_rate = rate_of(tone->instrument->envelope.release_ms);
}

void tone_advance(Tone *tone) {
    const Instrument *instrument = tone->instrument;
    if (tone->state == TONE_SILENT)
        return;
    if (tone->age++) {
        tone->sweep = fall(tone->sweep, 0, tone->sweep_rate);
        tone->drop = fall(tone->drop, 0, tone->drop_rate);
    }
    if (tone->state == TONE_RISING) {
        int32_t blocks = int_max(blocks_in(instrument->envelope.attack_ms), 1);
        tone->envelope = int_min(tone->envelope + FIXED_ONE / blocks, FIXED_ONE);
        if (tone->envelope == FIXED_ONE)
            tone->state = TONE_HELD;
        return;
    }
    Fixed floor = tone->state == TONE_HELD ? instrument->envelope.sustain * (FIXED_ONE / 100) : 0;
    tone->envelope = fall(tone->envelope, floor, tone->envelope_rate);
    if (tone->envelope < ENDED_LEVEL) {
        tone->envelope = 0;
        tone->state = TONE_SILENT;
    }
}

static int32_t pitch_of_cents(int32_t cents) {
    return cents * FINE_SEMITONE / 100;
}

static int32_t vibrato_of(const Tone *tone) {
    int32_t growth = int_min(tone->age - VIBRATO_DELAY_BLOCKS, VIBRATO_GROWTH_BLOCKS);
    if (!tone->instrument->vibrato_cents || growth <= 0)
        return 0;
    int32_t depth =
        pitch_of_cents(tone->instrument->vibrato_cents) * growth / VIBRATO_GROWTH_BLOCKS;
    return fixed_mul(depth, fixed_sin((Angle)((uint32_t)tone->age * VIBRATO_PER_BLOCK)));
}

typedef struct Oscillator {
    const int16_t *cycle;
    uint32_t phase, step;
} Oscillator;

/* Returns it as the block starts, and moves the phase on to the block's end. */
static Oscillator oscillator(Waveform shape, int32_t pitch, uint32_t *phase) {
    uint32_t step = phase_step_of(pitch) * (SAMPLE_RATE / STAGE_RATE), start = *phase;
    uint32_t over = step / FULL_CYCLE_STEP;
    int32_t octave = over ? int_min(32 - __builtin_clz(over), WAVE_OCTAVES - 1) : 0;
    *phase += step * STAGE_FRAMES;
    return (Oscillator){WAVE_CYCLES[shape][octave], start, step};
}

static inline int32_t oscillate(Oscillator *source, uint32_t bent) {
    int32_t value = source->cycle[(source->phase + bent) >> PHASE_SHIFT];
    source->phase += source->step;
    return value;
}

static void make_pitched(Tone *tone, int32_t pitch, int32_t wave[STAGE_FRAMES]) {
    const Instrument *instrument = tone->instrument;
    Oscillator first = oscillator(instrument->shape, pitch, &tone->phases[0]);
    int32_t share = instrument->second.share * 256 / 100;
    int32_t bend = instrument->second.bend + fixed_mul(instrument->second.strike, tone->sweep);
    if (!share && !bend) {
        for (int i = 0; i < STAGE_FRAMES; i++)
            wave[i] = oscillate(&first, 0);
        return;
    }
    Oscillator second =
        oscillator(instrument->second.shape, pitch + pitch_of_cents(instrument->second.cents),
                   &tone->phases[1]);
    if (bend) {
        uint32_t depth = (uint32_t)bend * PHASE_PER_BEND;
        for (int i = 0; i < STAGE_FRAMES; i++)
            wave[i] = oscillate(&first, (uint32_t)oscillate(&second, 0) * depth);
    } else {
        for (int i = 0; i < STAGE_FRAMES; i++) {
            int32_t value = oscillate(&first, 0);
            wave[i] = value + ((oscillate(&second, 0) - value) * share >> 8);
        }
    }
}

static void blend_noise(Tone *tone, int32_t wave[STAGE_FRAMES]) {
    int32_t share = tone->instrument->noise * 256 / 100;
    uint32_t state = tone->noise;
    for (int i = 0; i < STAGE_FRAMES; i++)
        wave[i] += ((noise_next(&state) * 3 >> 3) - wave[i]) * share >> 8;
    tone->noise = state;
}

/* Chamberlin's state variable filter. It is inlined so that each kind has a loop of its own. */
__attribute__((always_inline)) static inline void filter(Tone *tone, FilterKind kind, int32_t pitch,
                                                         int32_t wave[STAGE_FRAMES]) {
    const Instrument *instrument = tone->instrument;
    pitch += instrument->filter.semitones * FINE_SEMITONE +
             (instrument->filter.sweep * tone->sweep >> 8);
    /* 2 pi times the cutoff over the rate. At FILTER_ONE a low pass lets everything through. */
    int32_t speed = int_min((int32_t)(phase_step_of(pitch) >> 12) * 201 >> 11, FILTER_ONE);
    int32_t damping = FILTER_ONE - instrument->filter.resonance * (FILTER_ONE * 2 / 3 / 100);
    int32_t low = tone->low, band = tone->band;
    for (int i = 0; i < STAGE_FRAMES; i++) {
        low += speed * band >> FILTER_BITS;
        int32_t high = wave[i] - low - (damping * band >> FILTER_BITS);
        band += (speed * high + FILTER_ONE / 2) >> FILTER_BITS;
        wave[i] = kind == FILTER_LOW ? low : kind == FILTER_BAND ? band : high;
    }
    tone->low = low;
    tone->band = band;
}

static void add_ramped(const int32_t *restrict wave, int32_t from, int32_t to,
                       int32_t *restrict sums) {
    int32_t gain = from * 256, step = (to - from) * 256 / STAGE_FRAMES;
    for (int i = 0; i < STAGE_FRAMES; i++, gain += step)
        sums[i] += wave[i] * (gain >> 8) >> GAIN_BITS;
}

void tone_mix(Tone *tone, int32_t pitch, const Fixed sides[2], Stage *stage) {
    const Instrument *instrument = tone->instrument;
    if (!tone->envelope && !tone_is_heard(tone))
        return;
    int32_t gain =
        tone->envelope * int_min(instrument->level, MAX_LEVEL) / (65536 / GAIN_PER_PERCENT);
    const int32_t gains[2] = {gain * sides[0] >> 16, gain * sides[1] >> 16};
    if (!gains[0] && !gains[1] && !tone_is_heard(tone))
        return;
    pitch += (instrument->drop.semitones * tone->drop >> 8) + vibrato_of(tone);

    int32_t wave[STAGE_FRAMES];
    make_pitched(tone, pitch, wave);
    if (instrument->noise)
        blend_noise(tone, wave);
    if (instrument->filter.kind == FILTER_LOW)
        filter(tone, FILTER_LOW, pitch, wave);
    else if (instrument->filter.kind == FILTER_BAND)
        filter(tone, FILTER_BAND, pitch, wave);
    else if (instrument->filter.kind == FILTER_HIGH)
        filter(tone, FILTER_HIGH, pitch, wave);
    for (int side = 0; side < 2; side++) {
        add_ramped(wave, tone->gains[side], gains[side], stage_side(stage, side, instrument->echo));
        tone->gains[side] = gains[side];
    }
}
