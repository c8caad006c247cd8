/* Plays one theme or effect for tools/dev/listen.py: its samples go to a file, and its measures and
 * notes to the output, a line each. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/dev/all_sounds.h"
#include "tools/dev/tape.h"

static Tape tape;

static void print_note(const char *part, double start, double end, int32_t key) {
    printf("note %s %.4f %.4f %d\n", part, start, end, key);
}

/* Each part is measured alone, to show the balance. */
static void print_parts(const MusicTheme *theme, int32_t intensity) {
    ThemePart parts[THEME_MAX_PARTS];
    MusicTheme solo = *theme;
    solo.parts = parts;
    for (int32_t heard = 0; heard < theme->part_count; heard++) {
        const char *name = theme->parts[heard].name;
        bool is_first = true;
        for (int32_t i = 0; i < theme->part_count; i++) {
            parts[i] = theme->parts[i];
            if (strcmp(parts[i].name, name) != 0)
                parts[i].from = INTENSITY_MAX + 1;
            else if (i < heard)
                is_first = false;
        }
        if (!is_first)
            continue;
        tape_theme(&tape, &solo, intensity);
        printf("part %s %.1f\n", name, tape_loudness(&tape));
    }
}

static bool is_drum(const Instrument *instrument) {
    return (uintptr_t)instrument >= (uintptr_t)&INSTRUMENTS.kick &&
           (uintptr_t)instrument <= (uintptr_t)&INSTRUMENTS.shaker;
}

/* A note held a semitone above another, in any octave, is the likeliest sign of a slip. */
static void print_clashes(const MusicTheme *theme) {
    const ThemeNote *end = theme->notes + theme->note_count;
    for (const ThemeNote *low = theme->notes; low < end; low++) {
        for (const ThemeNote *high = theme->notes; high < end; high++) {
            ThemeStroke below = theme->strokes[low->stroke], above = theme->strokes[high->stroke];
            int32_t start = int_max(low->start, high->start);
            int32_t pulses = int_min(low->start + below.length, high->start + above.length) - start;
            const ThemePart *under = &theme->parts[below.part], *over = &theme->parts[above.part];
            if ((above.key - below.key) % 12 == 1 && pulses >= PULSES_PER_QUARTER &&
                !is_drum(under->instrument) && !is_drum(over->instrument))
                printf("clash %s over %s in bar %d\n", over->name, under->name,
                       start / theme->bar + 1);
        }
    }
}

static void play_theme(const MusicTheme *theme, int32_t intensity) {
    print_parts(theme, intensity);
    print_clashes(theme);
    tape_theme(&tape, theme, intensity);
    double pulse = (double)tape.looped_at / SAMPLE_RATE / theme->length;
    printf("bar %.5f\n", theme->bar * pulse);
    for (const ThemeNote *note = theme->notes; note < theme->notes + theme->note_count; note++) {
        const ThemeStroke *stroke = &theme->strokes[note->stroke];
        const ThemePart *part = &theme->parts[stroke->part];
        if (part->from <= intensity && intensity <= part->until)
            print_note(part->name, note->start * pulse, (note->start + stroke->length) * pulse,
                       stroke->key);
    }
    printf("summary repeats after %.1f s, %.1f notes at once,",
           (double)(tape.looped_at - tape.loop_start) / SAMPLE_RATE, tape_mean_notes(&tape));
}

static void play_sound(const Sound *sound) {
    for (int i = 0; i < SOUND_MAX_PARTS; i++) {
        const char name[] = {(char)('1' + i), 0};
        Voice voice;
        voice_start(&voice, &sound->parts[i], false, 0);
        for (int32_t block = 0; voice.next; block++) {
            voice_advance(&voice, 0);
            if (voice.next && voice.age == 1 && voice.note)
                print_note(name, (double)block / BLOCKS_PER_SECOND,
                           (double)(block + voice.length) / BLOCKS_PER_SECOND,
                           voice.note / FINE_SEMITONE);
        }
    }
    tape_sound(&tape, sound);
    printf("summary");
}

static bool play(const char *name, int32_t intensity) {
    for (const MusicTheme *const *theme = ALL_THEMES; *theme; theme++) {
        if (strcmp((*theme)->name, name) == 0) {
            play_theme(*theme, intensity);
            return true;
        }
    }
    for (int32_t i = 0; all_sounds_at(i); i++) {
        if (strcmp(all_sounds_at(i)->name, name) == 0) {
            play_sound(all_sounds_at(i));
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    if (argc != 4 || !play(argv[1], (int32_t)strtol(argv[2], NULL, 10))) {
        fprintf(stderr, "Name one of these themes and effects:\n");
        for (const MusicTheme *const *theme = ALL_THEMES; *theme; theme++)
            fprintf(stderr, "%s ", (*theme)->name);
        for (int32_t i = 0; all_sounds_at(i); i++)
            fprintf(stderr, "%s%s", i ? " " : "\n", all_sounds_at(i)->name);
        fprintf(stderr, "\n");
        return 2;
    }
    if (isfinite(tape_loudness(&tape))) /* The meter needs 0.4 s. */
        printf(" %.1f LUFS,", tape_loudness(&tape));
    printf(" peak %.1f dBFS\n", tape_peak(&tape));
    FILE *file = fopen(argv[3], "wb");
    bool written = file && fwrite(tape.frames, sizeof tape.frames[0] * tape.length, 1, file);
    if ((file && fclose(file) != 0) || !written) {
        perror(argv[3]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
