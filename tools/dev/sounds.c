/* Renders every cue to a WAV file, and prints what mixing costs. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "contract/machine.h"
#include "engine/base/text.h"
#include "engine/sound/synth.h"
#include "games/racer/racer.h"
#include "tools/dev/all_sounds.h"

enum { MAX_STEPS = 10 * TICKS_PER_SECOND, HELD_STEPS = 90, TIMED_STEPS = 6000, TIMED_RUNS = 5 };

static StereoFrame blocks[MAX_STEPS * BLOCKS_PER_TICK][BLOCK_FRAMES];

static void render_step(Synth *synth, const Cues *cues, int32_t step) {
    synth_step(synth, cues, VOLUME_DEFAULT);
    for (int i = 0; i < BLOCKS_PER_TICK; i++)
        synth_render(synth, blocks[step * BLOCKS_PER_TICK + i]);
}

/* Returns its length in steps. */
static int32_t render_cue(const Sound *sound) {
    Synth synth = {0};
    int32_t step = 0;
    do {
        Cues cues = {0};
        if (step < (sound->kind == SOUND_HELD ? HELD_STEPS : 1))
            cues_add(&cues, sound);
        render_step(&synth, &cues, step++);
    } while (step < MAX_STEPS && !synth_is_silent(&synth));
    return step;
}

static bool write_wav(const char *path, int32_t steps) {
    uint32_t size = (uint32_t)(steps * BLOCKS_PER_TICK * sizeof blocks[0]);
    const struct {
        char riff[4];
        uint32_t riff_size;
        char wave_format[8];
        uint32_t format_size;
        uint16_t encoding, channels;
        uint32_t rate, bytes_per_second;
        uint16_t frame_bytes, bits;
        char data[4];
        uint32_t data_size;
    } header = {"RIFF",
                36 + size,
                "WAVEfmt ",
                16,
                1,
                2,
                SAMPLE_RATE,
                SAMPLE_RATE * sizeof(StereoFrame),
                sizeof(StereoFrame),
                16,
                "data",
                size};
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = fwrite(&header, sizeof header, 1, file) && fwrite(blocks, size, 1, file);
    return fclose(file) == 0 && written;
}

/* Gives the cues again every few steps, so that they never end. Prints the best of some runs. */
static void time_mix(const char *label, const Sound *const *sounds, int count) {
    double best_us = 1e9;
    for (int run = 0; run < TIMED_RUNS; run++) {
        Synth synth = {0};
        clock_t start = clock();
        for (int32_t step = 0; step < TIMED_STEPS; step++) {
            Cues cues = {0};
            for (int i = 0; i < count; i++)
                if (sounds[i]->kind == SOUND_HELD || (step + i) % 6 == 0)
                    cues_add(&cues, sounds[i]);
            render_step(&synth, &cues, 0);
        }
        double us = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / TIMED_STEPS;
        best_us = us < best_us ? us : best_us;
    }
    printf("%-34s %6.1f us a step, %5.2f%% of a frame\n", label, best_us,
           best_us * TICKS_PER_SECOND / 1e4);
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        fprintf(
            stderr,
            "Usage: sounds FOLDER\nWrites a WAV file for each cue there, and times the mixer.\n");
        return 2;
    }
    for (int32_t i = 0; all_sounds_at(i); i++) {
        const Sound *sound = all_sounds_at(i);
        char path[4096];
        if (!write_wav(text_format(path, sizeof path, "%s/%s.wav", argv[1], sound->name),
                       render_cue(sound))) {
            perror(path);
            return EXIT_FAILURE;
        }
    }
    static const Sound *const BUSIEST[SYNTH_MAX_SOUNDS] = {
        &STOCK.fire,          &STOCK.explosion,     &STOCK.thrust, &STOCK.siren,
        &STOCK.record,        &STOCK.big_explosion, &STOCK.metal,  &STOCK.death,
        &RACER_SOUNDS.engine, &RACER_SOUNDS.engine};
    time_mix("One effect", BUSIEST, 1);
    time_mix("A fight: 4 sounds, 5 voices", BUSIEST, 4);
    time_mix("Full: 10 sounds, 22 voices", BUSIEST, COUNT_OF(BUSIEST));
    return EXIT_SUCCESS;
}
