#include <math.h>
#include <string.h>

#include "contract/machine.h"
#include "engine/maths/random.h"
#include "engine/sound/synth.h"
#include "tests/support/check.h"
#include "tests/support/plain_sounds.h"
#include "tools/dev/all_sounds.h"

enum { STEP_FRAMES = SAMPLE_RATE / TICKS_PER_SECOND, MAX_STEPS = 480, WIDTH = FIXED(400) };

static const Sound WARNING = {"warning", SOUND_ONCE, 62, {{"Bb5 . - Bb5 .", 45, WAVE_SQUARE, 50}}};
static const Sound LONG_JINGLE = {"long", SOUND_JINGLE, 10, {{"D5 A4 D5", 1000, WAVE_PULSE, 55}}};
static const Sound SIREN = {
    "siren", SOUND_HELD, 8, {{"D5", 1000, WAVE_PULSE, 28, .vibrato_depth = 48, .vibrato_hz = 4}}};
static const Sound ENGINE = {"engine", SOUND_HELD, 2, {{"A2", 1000, WAVE_PULSE, 30}}};

static Synth synth;
static StereoFrame heard[MAX_STEPS * STEP_FRAMES];
static int32_t length, volume;

static void restart(void) {
    synth = (Synth){0};
    length = 0;
    volume = VOLUME_MAX;
}

static void run(Cues cues, int32_t steps) {
    cues.field_width = WIDTH;
    for (int32_t step = 0; step < steps; step++) {
        synth_step(&synth, &cues, volume, 0);
        for (int i = 0; i < BLOCKS_PER_TICK; i++, length += BLOCK_FRAMES)
            synth_render(&synth, heard + length);
    }
}

static Cues one(const Sound *sound, Fixed x, int32_t semitones) {
    Cues cues = {0};
    cues_add_at(&cues, sound, x, semitones);
    return cues;
}

static void play_alone(const Sound *sound, Fixed x, int32_t semitones) {
    restart();
    run(one(sound, x, semitones), sound->kind == SOUND_HELD ? 60 : 1);
    while (!synth_is_silent(&synth) && length < COUNT_OF(heard))
        run((Cues){0}, 1);
    assert_true(synth_is_silent(&synth));
}

/* The amplitude of one frequency on the left. */
static double strength(double hz, int32_t from, int32_t count) {
    double real = 0, imaginary = 0;
    for (int32_t i = 0; i < count; i++) {
        double value = heard[from + i].left * (1 - cos(2 * M_PI * i / count));
        real += value * cos(2 * M_PI * hz * i / SAMPLE_RATE);
        imaginary += value * sin(2 * M_PI * hz * i / SAMPLE_RATE);
    }
    return 2 * hypot(real, imaginary) / count;
}

static int32_t peak(bool right) {
    int32_t most = 0;
    for (int32_t i = 0; i < length; i++)
        most = int_max(most, int_abs(right ? heard[i].right : heard[i].left));
    return most;
}

static int32_t largest_jump(void) {
    int32_t most = 0;
    for (int32_t i = 1; i < length; i++)
        most = int_max(most, int_abs(heard[i].left - heard[i - 1].left));
    return most;
}

static void check_sound(const Sound *sound, int32_t semitones) {
    play_alone(sound, CUE_CENTRED, semitones);
    int32_t loudest = peak(false), last = length - 1;
    if (loudest < 2500 || loudest > 28000)
        fail_msg("%s, raised by %d, peaks at %d, not 2500 to 28000", sound->name, semitones,
                 loudest);
    while (!heard[last].left)
        last--;
    if (int_abs(heard[0].left) + int_abs(heard[last].left) > loudest / 100)
        fail_msg("%s, raised by %d, starts or ends with a click", sound->name, semitones);
    int64_t sum = 0;
    for (int32_t i = 0; i < length; i++)
        sum += heard[i].left;
    /* Two octaves down, a short thump is less than three cycles long. */
    if (int_abs((int32_t)(sum / length)) > loudest / (semitones < 0 ? 12 : 50))
        fail_msg("%s, raised by %d, is not centred on zero", sound->name, semitones);
}

TEST(every_cue_is_audible_centred_on_zero_and_starts_and_ends_softly_at_any_pitch) {
    for (int32_t index = 0; all_sounds_at(index); index++)
        for (int32_t semitones = -24; semitones <= 24; semitones += 24)
            check_sound(all_sounds_at(index), semitones);
}

/* Sounds of two games never play together, so only those of one set need an order. */
static void check_importances(SoundSet set) {
    for (const Sound *sound = set.list; sound < set.list + set.count; sound++)
        for (const Sound *other = set.list; other < sound; other++)
            if (sound->importance == other->importance)
                fail_msg("%s and %s have the same importance", sound->name, other->name);
}

TEST(no_two_sounds_of_a_game_share_an_importance) {
    check_importances((SoundSet)SOUND_SET(STOCK));
    for (int32_t game = 0; game < games_count(); game++)
        check_importances(games_at(game)->sounds);
}

TEST(every_track_is_well_formed_and_no_two_cues_share_a_lead_or_a_name) {
    for (int32_t index = 0; all_sounds_at(index); index++) {
        const Sound *sound = all_sounds_at(index);
        for (const SoundPart *track = sound->parts;
             track < sound->parts + SOUND_MAX_PARTS && track->notes; track++) {
            assert_true(track->beat_ms >= 20 && track->level <= 100 && track->fade <= 100 &&
                        *track->notes != '.');
            for (const char *word = track->notes; *word; word += strspn(word, " ")) {
                size_t size = strcspn(word, " ");
                assert_true(size == 1
                                ? strchr(".-", *word) != NULL
                                : strchr("ABCDEFG", *word) && strchr("1234567", word[size - 1]) &&
                                      (size == 2 || (size == 3 && strchr("#b", word[1]))));
                word += size;
            }
        }
        for (int32_t earlier = 0; earlier < index; earlier++) {
            const Sound *other = all_sounds_at(earlier);
            const SoundPart *a = sound->parts, *b = other->parts;
            assert_string_not_equal(sound->name, other->name);
            assert_true(a->notes && b->notes);
            if (a->notes && b->notes && strcmp(a->notes, b->notes) == 0 && a->wave == b->wave &&
                a->slide == b->slide && a->instrument == b->instrument)
                fail_msg("%s and %s have the same lead", other->name, sound->name);
        }
    }
}

TEST(a_note_has_its_pitch_and_length_over_four_octaves) {
    for (int32_t semitones = -24; semitones <= 24; semitones += 7) {
        play_alone(&PLAIN_BEEP, CUE_CENTRED, semitones);
        double hz = 440 * pow(2, semitones / 12.0), exact = strength(hz, 0, 7200);
        assert_true(exact > 7000 && exact > strength(hz * 1.005, 0, 7200) &&
                    exact > strength(hz / 1.005, 0, 7200));
        assert_true(heard[7190].left != 0 || heard[7191].left != 0);
        assert_int_equal(heard[7200].left, 0);
    }
}

TEST(a_high_note_has_no_audible_alias) {
    play_alone(&PLAIN_BEEP, CUE_CENTRED, 24);
    /* The 25th harmonic of 1760 Hz would fold back to 4 kHz, at 1/25 of the note. */
    assert_true(strength(SAMPLE_RATE - 25 * 1760, 0, 7200) < strength(1760, 0, 7200) / 1000);
}

TEST(a_sound_comes_from_its_side_of_the_field) {
    play_alone(&PLAIN_TICK, -WIDTH, 0);
    assert_near(peak(true), peak(false) / 3, 10);
    play_alone(&PLAIN_TICK, WIDTH, 0);
    assert_near(peak(false), peak(true) / 3, 10);
    play_alone(&PLAIN_TICK, WIDTH / 2, 0);
    assert_int_equal(peak(false), peak(true));
}

TEST(each_step_of_volume_is_3_db_and_0_is_silence) {
    for (int32_t level = 0; level <= VOLUME_MAX; level++) {
        restart();
        volume = level;
        run(one(&PLAIN_BEEP, CUE_CENTRED, 0), 1);
        double expected = level ? 5900 * pow(10, (level - VOLUME_MAX) * 3 / 20.0) : 0;
        assert_near(peak(false), expected, expected / 30);
    }
}

TEST(hush_mute_volume_pan_pitch_and_release_never_click) {
    restart();
    run(one(&PLAIN_DRONE, CUE_CENTRED, 0), 30);
    int32_t natural = largest_jump();
    Random rng;
    random_seed(&rng, 1);
    while (length < COUNT_OF(heard)) {
        Cues cues = one(&PLAIN_DRONE, random_range(&rng, 0, WIDTH), 0);
        cues.list[0].pitch = random_range(&rng, -24 * SEMITONE, 0);
        cues.list[0].softer = random_range(&rng, 0, FIXED_ONE);
        cues.count = !random_one_in(&rng, 4);
        cues.hush = random_one_in(&rng, 5);
        volume = random_range(&rng, 0, 2) * VOLUME_MAX / 2;
        run(cues, 1);
    }
    assert_between(largest_jump(), natural, 2 * natural);
}

TEST(a_held_sound_follows_its_pitch_and_ends_with_its_cues) {
    restart();
    run(one(&ENGINE, CUE_CENTRED, 0), 30);
    run(one(&ENGINE, CUE_CENTRED, 19), 30);
    assert_true(strength(110, 8000, 8000) > 10 * strength(110, 36000, 8000));
    assert_true(strength(329.6, 36000, 8000) > 2000);
    run((Cues){0}, 1);
    assert_true(synth_is_silent(&synth));
}

TEST(ten_sounds_play_at_once_and_an_eleventh_replaces_the_least_important) {
    restart();
    Cues cues = one(&PLAIN_DRONE, CUE_CENTRED, 0);
    for (int32_t i = 1; i < SYNTH_MAX_SOUNDS; i++)
        cues_add_at(&cues, &PLAIN_BEEP, CUE_CENTRED, 2 * i);
    run(cues, 1);
    cues = one(&PLAIN_DRONE, CUE_CENTRED, 0);
    cues_add(&cues, &WARNING);
    run(cues, 1);
    run(one(&PLAIN_DRONE, CUE_CENTRED, 0), 7);
    for (int32_t i = 1; i < SYNTH_MAX_SOUNDS; i++)
        assert_true(strength(440 * pow(2, i / 6.0), 1600, 4800) > 1000);
    assert_true(strength(932.3, 1600, 4000) > 1000 && strength(228, 1600, 4800) < 50);
}

TEST(no_storm_of_cues_passes_the_ceiling) {
    restart();
    Random rng;
    random_seed(&rng, 2);
    int32_t sound_count = 0;
    while (all_sounds_at(sound_count))
        sound_count++;
    while (length < COUNT_OF(heard)) {
        Cues cues = {0};
        for (int32_t count = random_range(&rng, 0, CUES_MAX); count > 0; count--) {
            Cue cue = {all_sounds_at(random_range(&rng, 0, sound_count - 1))};
            cue.x = (Fixed)random_next(&rng);
            cue.pitch = (int32_t)random_next(&rng) >> random_range(&rng, 0, 31);
            cues_put(&cues, cue);
        }
        run(cues, 1);
    }
    assert_between(peak(false), 10000, FULL_SCALE * 15 / 16);
}

TEST(a_new_tune_replaces_the_old_and_a_hush_ends_it) {
    restart();
    run(one(&LONG_JINGLE, CUE_CENTRED, 0), 1);
    run(one(&PLAIN_JINGLE, CUE_CENTRED, 0), 1);
    run((Cues){0}, 45);
    assert_true(synth_is_silent(&synth));
    run(one(&LONG_JINGLE, CUE_CENTRED, 0), 1);
    run((Cues){.hush = true}, 1);
    assert_true(synth_is_silent(&synth));
}

TEST(a_beeper_plays_the_most_important_sound_and_then_goes_back) {
    restart();
    Cues siren = one(&SIREN, CUE_CENTRED, 0), both = siren;
    cues_add(&both, &PLAIN_BEEP);
    cues_add(&both, &PLAIN_TICK);
    for (int32_t step = 0; step < 12; step++) {
        synth_step(&synth, step ? &siren : &both, 1, 0);
        assert_between(synth_beep(&synth), step < 9 ? 440 : 490, step < 9 ? 440 : 700);
    }
    synth_step(&synth, &(Cues){0}, 1, 0);
    assert_int_equal(synth_beep(&synth), 0);
}
