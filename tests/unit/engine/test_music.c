/* The music channel and the instruments, on themes small enough to measure. */
#include <math.h>

#include "engine/maths/random.h"
#include "engine/sound/synth.h"
#include "tests/support/check.h"
#include "tests/support/plain_sounds.h"

enum { STEP_FRAMES = BLOCKS_PER_TICK * BLOCK_FRAMES, BAR = 4 * PULSES_PER_QUARTER, BAR_STEPS = 60 };
enum { A3 = 57, A4 = 69, A5 = 81, A6 = 93 };

static const Instrument SINE = {0, 127, 100, {10, 100, 100, 30}, FORM_SINE};
static const ThemePart PARTS[] = {{"always", &SINE, 100, .until = INTENSITY_MAX},
                                  {"layer", &SINE, 50, 100, .from = 50, .until = INTENSITY_MAX}};
/* A bar lasts a second. A3 is the intro, and then A5 and A6 take turns. */
static const ThemeStroke STROKES[] = {
    {BAR, 0, A3, 127}, {BAR, 0, A5, 127}, {BAR, 1, A4, 127}, {BAR, 0, A6, 127}};
static const ThemeNote NOTES[] = {{0, 0}, {BAR, 1}, {BAR, 2}, {2 * BAR, 3}, {2 * BAR, 2}};
static const MusicTheme THEME = {"test",    240, 0, BAR,   12,    BAR,    3 * BAR,
                                 FIXED_ONE, 2,   5, PARTS, NOTES, STROKES};

static Synth synth;
static StereoFrame heard[8 * SAMPLE_RATE];
static int32_t length, volume, music_volume;

static void restart(void) {
    synth = (Synth){0};
    volume = VOLUME_MAX;
    music_volume = MUSIC_VOLUME_DEFAULT;
}

/* What is heard afterwards is only these steps. */
static void run(Cues cues, int32_t steps) {
    for (length = 0; steps > 0; steps--) {
        synth_step(&synth, &cues, volume, music_volume);
        for (int i = 0; i < BLOCKS_PER_TICK; i++, length += BLOCK_FRAMES)
            synth_render(&synth, heard + length);
    }
}

static void play(const MusicTheme *theme, int32_t intensity, int32_t steps) {
    run((Cues){.music = {theme, intensity}}, steps);
}

static int32_t strength_at(double hz, bool right) {
    double real = 0, imaginary = 0;
    for (int32_t i = 0; i < length; i++) {
        double value = (right ? heard[i].right : heard[i].left) * (1 - cos(2 * M_PI * i / length));
        real += value * cos(2 * M_PI * hz * i / SAMPLE_RATE);
        imaginary += value * sin(2 * M_PI * hz * i / SAMPLE_RATE);
    }
    return (int32_t)(2 * hypot(real, imaginary) / length);
}

static int32_t strength(int32_t key) {
    return strength_at(440 * pow(2, (key - A4) / 12.0), true);
}

static void expect_alone(int32_t key) {
    for (int32_t other = A3; other <= A6; other += 12)
        assert_between(strength(other), other == key ? 5000 : 0, other == key ? 6600 : 100);
}

TEST(an_intro_plays_once_and_the_rest_goes_round_in_tune_and_in_time) {
    restart();
    const int32_t keys[] = {A3, A5, A6, A5, A6, A5};
    for (int bar = 0; bar < COUNT_OF(keys); bar++) {
        play(&THEME, 0, BAR_STEPS);
        expect_alone(keys[bar]);
    }
}

TEST(a_layer_joins_on_its_side_at_the_next_bar_line_and_leaves_at_one) {
    restart();
    play(&THEME, 0, BAR_STEPS + 1);
    play(&THEME, 50, BAR_STEPS - 1);
    expect_alone(A5);
    play(&THEME, 50, 2);
    play(&THEME, 49, BAR_STEPS - 2);
    assert_true(strength(A4) > 2500 && strength_at(440, false) < 20);
    play(&THEME, 49, BAR_STEPS);
    expect_alone(A5);
}

TEST(a_theme_rushes_with_the_intensity) {
    MusicTheme theme = THEME;
    theme.rush = 25;
    restart();
    play(&theme, INTENSITY_MAX + 1, 2 * BAR_STEPS * 100 / 125);
    assert_near(synth.music.pulse, 2 * BAR, 1);
}

TEST(a_pause_or_a_volume_of_0_is_silent_and_keeps_the_place) {
    for (int way = 0; way < 3; way++) {
        restart();
        play(&THEME, 0, BAR_STEPS + 10);
        volume = way == 1 ? 0 : volume;
        music_volume = way == 2 ? 0 : music_volume;
        run((Cues){.music = {way ? &THEME : NULL, .paused = !way}}, 6);
        assert_true(synth_is_silent(&synth));
        run((Cues){.music = {way ? &THEME : NULL, .paused = !way}}, 200);
        volume = VOLUME_MAX;
        music_volume = MUSIC_VOLUME_DEFAULT;
        play(&THEME, 0, 25);
        play(&THEME, 0, 15);
        expect_alone(A5);
    }
}

TEST(another_theme_starts_from_its_top_and_a_missed_step_changes_nothing) {
    const MusicTheme other = THEME;
    restart();
    play(&THEME, 0, BAR_STEPS);
    run((Cues){.hush = true}, 1);
    play(&THEME, 0, 30);
    expect_alone(A5);
    play(&other, 0, 31);
    play(&other, 0, 30);
    expect_alone(A3);
    play(NULL, 0, 32);
    assert_true(synth_is_silent(&synth));
}

TEST(each_step_of_the_music_volume_is_2_db) {
    for (int32_t level = 1; level <= VOLUME_MAX; level++) {
        restart();
        music_volume = level;
        play(&THEME, 0, 20);
        double expected = 12800 * pow(10, (level - VOLUME_MAX) * 2 / 20.0);
        assert_near(strength(A3), expected, expected / 30);
    }
}

TEST(the_music_ducks_under_jingles_and_big_sounds_only_and_comes_back) {
    const struct {
        const Sound *sound;
        int32_t percent;
    } cases[] = {{&PLAIN_TICK, 100}, {&PLAIN_BEEP, 50}, {&PLAIN_JINGLE, 12}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        restart();
        play(&THEME, 0, 10);
        int32_t full = strength(A3);
        Cues cues = {.music = {&THEME}};
        cues_add_at(&cues, cases[i].sound, CUE_CENTRED, 13);
        run(cues, 1);
        play(&THEME, 0, 2);
        play(&THEME, 0, 5);
        assert_near(100 * strength(A3) / full, cases[i].percent, 3);
        play(&THEME, 0, 2 * BAR_STEPS - 18);
        play(&THEME, 0, 10);
        assert_near(strength(A6), full, full / 20);
    }
}

TEST(no_change_of_theme_pause_or_volume_clicks) {
    const ThemeNote low[] = {{0, 0}};
    MusicTheme themes[2] = {THEME, THEME};
    const Instrument echoing = {0, 127, 50, {10, 100, 100, 30}, FORM_SINE, .echo = true};
    const ThemePart part = {"echoing", &echoing, 100, .until = INTENSITY_MAX};
    for (int i = 0; i < 2; i++)
        themes[i] = (MusicTheme){"low",     240, 0, BAR,   11 + 20 * i, 0,      BAR,
                                 FIXED_ONE, 1,   1, &part, low,         STROKES};
    Random rng;
    random_seed(&rng, 3);
    restart();
    int32_t before[2] = {0};
    for (int round = 0; round < 60; round++) {
        int32_t choice = random_range(&rng, 0, 2);
        volume = random_one_in(&rng, 4) ? random_range(&rng, 0, 1) * 5 : VOLUME_MAX;
        music_volume = random_range(&rng, 0, 3) * VOLUME_MAX / 3;
        run((Cues){.music = {choice < 2 ? &themes[choice] : NULL, 0, random_one_in(&rng, 5)}},
            random_range(&rng, 1, 50));
        for (int32_t i = 0; i < length; i++) {
            assert_near(heard[i].left - before[0], before[0] - before[1], 100);
            before[1] = before[0];
            before[0] = heard[i].left;
        }
    }
}

static void strike(const Instrument *instrument, const char *notes, int32_t steps) {
    static Sound sound;
    sound = (Sound){"test", SOUND_ONCE, 30, {{notes, 100, .level = 100, .instrument = instrument}}};
    restart();
    Cues cues = {0};
    cues_add(&cues, &sound);
    run(cues, 1);
    run((Cues){0}, steps);
}

TEST(the_echo_answers_on_the_left_then_on_the_right_and_dies_away) {
    const Instrument ping = {0, 127, 100, {5, 60, 0, 60}, FORM_SINE, .echo = true};
    strike(&ping, "A4", 5);
    run((Cues){0}, 4);
    assert_true(strength_at(440, false) > 500 && strength(A4) < 10);
    run((Cues){0}, 2);
    run((Cues){0}, 4);
    assert_true(strength_at(440, false) < 10 && strength(A4) > 300);
    run((Cues){0}, 90);
    assert_true(synth_is_silent(&synth));
}

TEST(a_low_pass_takes_12_db_off_each_octave_above_its_cutoff) {
    Instrument saw = {0, 127, 100, {0, 100, 100, 30}, FORM_SAW};
    strike(&saw, "A3 . . . .", 20);
    int32_t open = strength(A6);
    assert_near(open, strength(A3) / 8, open / 10);
    saw.filter.kind = FILTER_LOW;
    saw.filter.semitones = 12;
    strike(&saw, "A3 . . . .", 20);
    assert_between(strength(A6), open / 20, open / 12);
}

TEST(a_high_note_of_an_instrument_has_no_audible_alias) {
    const Instrument saw = {0, 127, 100, {0, 100, 100, 30}, FORM_SAW};
    strike(&saw, "A6 . . . .", 20);
    assert_between(strength_at(STAGE_RATE - 11 * 1760, true), 0, strength(A6) / 1000);
}

TEST(the_wildest_instrument_neither_overflows_nor_passes_the_ceiling) {
    Random rng;
    random_seed(&rng, 4);
    const char *const notes[] = {"C1 . .", "A4 . .", "F7 . .", "B7 C1 B7"};
    for (int round = 0; round < 200; round++) {
        Instrument wild = {0, 127, 255, {0, 900, 100, 9}, random_range(&rng, 0, FORM_COUNT - 1)};
        wild.noise = (uint8_t)(random_range(&rng, 0, 2) * 50);
        wild.filter.kind = random_range(&rng, FILTER_NONE, FILTER_HIGH);
        wild.filter.semitones = (int8_t)random_range(&rng, -12, 40);
        wild.filter.sweep = (int8_t)random_range(&rng, -60, 60);
        wild.filter.resonance = 100;
        wild.second.strike = (uint16_t)(random_range(&rng, 0, 1) * UINT16_MAX);
        wild.sweep_ms = (uint16_t)random_range(&rng, 0, 300);
        wild.echo = true;
        strike(&wild, notes[round % COUNT_OF(notes)], 12);
        for (int32_t i = 0; i < length; i++)
            assert_between(heard[i].left, -LIMITER_CEILING, LIMITER_CEILING);
    }
}
