#include "engine/sound/music.h"

#include "engine/base/memory.h"

enum {
    LEAVE_PER_BLOCK = FIXED_ONE / 300, /* A theme fades out in half a second. */
    FALL_PER_BLOCK = FIXED_ONE / 64,
    RECOVERY_BLOCKS = 128, /* After ducking or a pause, most of the way back. */
    TEMPO_GLIDE_PER_BLOCK = 1,
    LOUDEST_VELOCITY = 127,
};

static const Fixed LOUDNESS[VOLUME_MAX + 1] = {0,     8250,  10387, 13076, 16462, 20724,
                                               26090, 32846, 41350, 52057, 65536};

void music_step(Music *music, MusicCue cue, int32_t volume) {
    cue.intensity = int_clamp(cue.intensity, 0, INTENSITY_MAX);
    if (!cue.paused)
        music->wanted = cue;
    music->wanted_loudness = cue.paused ? 0 : LOUDNESS[int_clamp(volume, 0, VOLUME_MAX)];
}

bool music_is_silent(const Music *music) {
    return !music->loudness && !(music->wanted_loudness && music->wanted.theme);
}

static Fixed tempo_of(const MusicTheme *theme, int32_t intensity) {
    Fixed steady =
        theme->quarters_per_minute * PULSES_PER_QUARTER * FIXED_ONE / (60 * BLOCKS_PER_SECOND);
    return steady + steady * theme->rush * intensity / (100 * INTENSITY_MAX);
}

static void change_theme(Music *music, Fixed loudness, Stage *stage) {
    const MusicTheme *theme = music->theme = music->wanted.theme;
    memset(music->notes, 0, sizeof music->notes);
    music->pulse = music->next_note = music->until_pulse = 0;
    music->presence = FIXED_ONE;
    music->loudness = theme ? loudness : 0;
    music->pulses_per_block = theme ? tempo_of(theme, music->wanted.intensity) : 0;
    stage->echo.ms =
        theme ? theme->echo * 60000 / (theme->quarters_per_minute * PULSES_PER_QUARTER) : 0;
}

static void start_note(Music *music, const ThemeStroke *written) {
    const ThemePart *part = &music->theme->parts[written->part];
    if (music->intensity < part->from || music->intensity > part->until)
        return;
    MusicNote *note = music->notes;
    while (note->tone.state != TONE_SILENT || tone_is_heard(&note->tone)) {
        if (++note == music->notes + MUSIC_MAX_NOTES) {
            music->notes_dropped++;
            return;
        }
    }
    tone_start(&note->tone, part->instrument, ++music->notes_started * 0x9E3779B9U);
    note->pitch = written->key * FINE_SEMITONE;
    note->pulses_left = FIXED(written->length);
    music->swung_parts ^= 1U << written->part;
    int32_t swing = music->swung_parts >> written->part & 1 ? -part->spread : part->spread;
    int32_t pan = int_clamp(part->pan + swing, -100, 100);
    Fixed level = music->theme->gain * part->level / 100 * written->velocity / LOUDEST_VELOCITY;
    note->sides[0] = level * (100 - int_max(pan, 0)) / 100;
    note->sides[1] = level * (100 + int_min(pan, 0)) / 100;
}

static void play_pulse(Music *music) {
    const MusicTheme *theme = music->theme;
    if (music->pulse == theme->length) {
        music->pulse = theme->loop_start;
        while (music->next_note && theme->notes[music->next_note - 1].start >= theme->loop_start)
            music->next_note--;
    }
    /* Layers come and go only at bar lines, and a theme that is leaving keeps its own. */
    if (music->pulse % theme->bar == 0 && theme == music->wanted.theme)
        music->intensity = music->wanted.intensity;
    while (music->next_note < theme->note_count &&
           theme->notes[music->next_note].start == music->pulse)
        start_note(music, &theme->strokes[theme->notes[music->next_note++].stroke]);
    music->pulse++;
}

static void mix_note(MusicNote *note, Fixed pulses, Fixed loudness, Stage *stage) {
    if (note->pulses_left > 0 && (note->pulses_left -= pulses) <= 0)
        tone_release(&note->tone);
    tone_advance(&note->tone);
    const Fixed sides[2] = {int_min(fixed_mul(note->sides[0], loudness), FIXED_ONE),
                            int_min(fixed_mul(note->sides[1], loudness), FIXED_ONE)};
    tone_mix(&note->tone, note->pitch, sides, stage);
}

void music_mix(Music *music, Fixed room, Stage *stage) {
    if (music_is_silent(music))
        return;
    Fixed wanted = fixed_mul(music->wanted_loudness, room);
    bool leaving = music->theme != music->wanted.theme;
    if (leaving && (!music->presence || !music->loudness)) {
        change_theme(music, wanted, stage);
        leaving = false;
    }
    if (!music->theme)
        return;
    music->presence = int_approach(music->presence, leaving ? 0 : FIXED_ONE, LEAVE_PER_BLOCK);
    music->loudness =
        int_approach(music->loudness, wanted,
                     wanted < music->loudness ? FALL_PER_BLOCK
                                              : (wanted - music->loudness) / RECOVERY_BLOCKS + 1);
    music->pulses_per_block = int_approach(
        music->pulses_per_block, tempo_of(music->theme, music->intensity), TEMPO_GLIDE_PER_BLOCK);
    for (; music->until_pulse <= 0; music->until_pulse += FIXED_ONE)
        play_pulse(music);
    music->until_pulse -= music->pulses_per_block;

    Fixed loudness = fixed_mul(music->loudness, music->presence);
    for (MusicNote *note = music->notes; note < music->notes + MUSIC_MAX_NOTES; note++)
        if (note->tone.state != TONE_SILENT || tone_is_heard(&note->tone))
            mix_note(note, music->pulses_per_block, loudness, stage);
}
