/* What every theme in the tree must meet. The converter has already checked its notes' key. */
#include <math.h>
#include <stdio.h>

#include "games/lander/sounds.h"
#include "tests/support/check.h"
#include "tools/dev/tape.h"

enum { LEAST_SECONDS = 45, MOST_MEAN_NOTES = 16, MOST_CALMER_LU = 5, SEAM_FRAMES = 240 };

static Tape tape;

static void check_ranges(const MusicTheme *theme) {
    for (const ThemeNote *note = theme->notes; note < theme->notes + theme->note_count; note++) {
        const ThemeStroke *stroke = &theme->strokes[note->stroke];
        const ThemePart *part = &theme->parts[stroke->part];
        if (stroke->key < part->instrument->lowest || stroke->key > part->instrument->highest)
            fail_msg("%s, bar %d: MIDI note %d is outside its instrument's %d to %d", part->name,
                     note->start / theme->bar + 1, stroke->key, part->instrument->lowest,
                     part->instrument->highest);
    }
}

/* A click is a sharp corner in the wave. */
static int32_t sharpest_corner(int32_t from, int32_t to) {
    int32_t most = 0;
    for (const StereoFrame *at = tape.frames + int_max(from, 1); at < tape.frames + to; at++)
        most = int_max(most, int_max(int_abs(at[-1].left - 2 * at->left + at[1].left),
                                     int_abs(at[-1].right - 2 * at->right + at[1].right)));
    return most;
}

/* Drums have corners too, so the seam is held against the same notes when they first played, and
 * against what led up to it. */
static void check_seam(void) {
    int32_t seam = sharpest_corner(tape.looped_at - SEAM_FRAMES, tape.looped_at + SEAM_FRAMES);
    int32_t first = sharpest_corner(tape.loop_start, tape.loop_start + 4 * SEAM_FRAMES);
    int32_t before =
        sharpest_corner(tape.looped_at - 8 * SEAM_FRAMES, tape.looped_at - SEAM_FRAMES);
    if (seam > (first + before) * 3 / 2)
        fail_msg("it clicks where it loops: a corner of %d against %d", seam, first + before);
}

static void check_room_for_effects(const MusicTheme *theme) {
    const Sound *const sounds[] = {&LANDER_SOUNDS.fire, &STOCK.explosion, &STOCK.pickup,
                                   &LANDER_SOUNDS.bump, &STOCK.big_explosion};
    tape_start(&tape);
    for (int32_t step = 0; !tape.looped_at; step++) {
        Cues cues = {.music = {theme, INTENSITY_MAX}};
        if (step % 23 == 0)
            cues_add(&cues, sounds[step / 23 % COUNT_OF(sounds)]);
        assert_true(tape_step(&tape, &cues));
    }
    assert_true(tape_peak(&tape) < -0.5);
    if (tape.deepest_cut > FIXED_ONE / 5)
        fail_msg("with effects on top, the limiter has to take off more than 2 dB");
}

static void check_theme(void **state) {
    const MusicTheme *theme = *state;
    check_ranges(theme);
    tape_theme(&tape, theme, 0);
    double calm = tape_loudness(&tape);
    check_seam();
    tape_theme(&tape, theme, INTENSITY_MAX);
    double full = tape_loudness(&tape);
    check_seam();
    if (tape.looped_at - tape.loop_start < LEAST_SECONDS * SAMPLE_RATE)
        fail_msg("at its fastest it repeats after %d s, and needs %d",
                 (tape.looped_at - tape.loop_start) / SAMPLE_RATE, LEAST_SECONDS);
    if (fabs(full - THEME_LUFS) > 1)
        fail_msg("it is at %.1f LUFS: add %.1f to its %%%%volume", full, THEME_LUFS - full);
    if (calm < full - MOST_CALMER_LU || calm > full + 1)
        fail_msg("it is at %.1f LUFS at intensity 0, against %.1f with every layer", calm, full);
    if (tape_mean_notes(&tape) > MOST_MEAN_NOTES || tape.synth.music.notes_dropped)
        fail_msg("it has too many notes at once: %.1f on average, and %d found no room",
                 tape_mean_notes(&tape), tape.synth.music.notes_dropped);
    assert_int_equal(tape.deepest_cut, 0);
    check_room_for_effects(theme);
}

__attribute__((constructor)) static void list_themes(void) {
    for (const MusicTheme *const *theme = ALL_THEMES; *theme; theme++)
        tests_list((*theme)->name, check_theme, (void *)*theme);
}
