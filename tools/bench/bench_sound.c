/* Prints what mixing costs, in CPU time and against ten plain square waves in the same run. */
#include <stdio.h>
#include <time.h>

#include "engine/sound/synth.h"
#include "games/lander/sounds.h"
#include "games/missiles/sounds.h"

enum { TIMED_STEPS = 3600, TIMED_RUNS = 3, CUE_EVERY_STEPS = 6 };

static const Sound SQUARE = {"square", SOUND_HELD, 1, {{"A4", 1000, WAVE_SQUARE, 10}}};

/* Gives the cues again every few steps, so that they never end. Returns the best of some runs. */
static double time_mix(const MusicTheme *theme, const Sound *const *sounds, int count) {
    static Synth synth;
    double best_us = 1e9;
    for (int run = 0; run < TIMED_RUNS; run++) {
        synth = (Synth){0};
        clock_t start = clock();
        for (int32_t step = 0; step < TIMED_STEPS; step++) {
            Cues cues = {.music = {theme, INTENSITY_MAX}};
            for (int i = 0; i < count; i++)
                if (sounds[i]->kind == SOUND_HELD || (step + i) % CUE_EVERY_STEPS == 0)
                    cues_add(&cues, sounds[i]);
            synth_step(&synth, &cues, VOLUME_DEFAULT, MUSIC_VOLUME_DEFAULT);
            StereoFrame block[BLOCK_FRAMES];
            for (int i = 0; i < BLOCKS_PER_TICK; i++)
                synth_render(&synth, block);
        }
        double us = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / TIMED_STEPS;
        best_us = us < best_us ? us : best_us;
    }
    return best_us;
}

static void print_row(const char *label, double us, double baseline_us) {
    printf("| %-24s | %5.1f us | %4.2f%% | %4.2f |\n", label, us, us * TICKS_PER_SECOND / 1e4,
           us / baseline_us);
}

int main(void) {
    const Sound *squares[SYNTH_MAX_SOUNDS];
    for (int i = 0; i < SYNTH_MAX_SOUNDS; i++)
        squares[i] = &SQUARE;
    const Sound *const busy[SYNTH_MAX_SOUNDS] = {&LANDER_SOUNDS.fire,
                                                 &STOCK.explosion,
                                                 &LANDER_SOUNDS.engine,
                                                 &MISSILES_SOUNDS.smart_bomb,
                                                 &STOCK.record,
                                                 &STOCK.big_explosion,
                                                 &STOCK.metal,
                                                 &STOCK.death,
                                                 &MISSILES_SOUNDS.engines,
                                                 &STOCK.bonus};
    double baseline_us = time_mix(NULL, squares, SYNTH_MAX_SOUNDS);
    printf("| Mix | CPU time a step | Share of a frame | Ratio |\n|---|---|---|---|\n");
    print_row("Ten plain square waves", baseline_us, baseline_us);
    print_row("One effect", time_mix(NULL, busy, 1), baseline_us);
    print_row("Ten effects", time_mix(NULL, busy, SYNTH_MAX_SOUNDS), baseline_us);
    for (const MusicTheme *const *theme = ALL_THEMES; *theme; theme++)
        print_row((*theme)->name, time_mix(*theme, busy, 0), baseline_us);
    print_row("A theme and four effects", time_mix(ALL_THEMES[0], busy, 4), baseline_us);
    return 0;
}
