#include "engine/sound/synth.h"

#include "engine/base/memory.h"

enum {
    SIDE_PER_BLOCK = FIXED_ONE / 8,    /* A sound fades in or out in 13 ms. */
    FAR_SIDE_LOSS = FIXED_ONE * 2 / 3, /* At the field's edge; never all, for a single earpiece. */
    GAIN_PER_BLOCK = 512,
    GLIDE_BLOCKS = 6,
    MAX_CUE_PITCH = 48 * SEMITONE,
    LEAST_BIG_IMPORTANCE = 60,
    LEAST_MENU_IMPORTANCE = 90,
    ROOM_UNDER_JINGLE = FIXED_ONE / 8, /* A jingle has a key of its own. */
    ROOM_UNDER_BIG_SOUND = FIXED_ONE / 2,
    LEAST_SIDE_TO_BEEP = FIXED_ONE / 4,
};

static const int32_t GAINS[VOLUME_MAX + 1] = {0,    880,  1240, 1750,  2480, 3500,
                                              4940, 6980, 9860, 13930, 19680};

static int32_t importance(const Channel *channel) {
    return channel->sound->importance;
}

static bool is_heard(const Channel *channel) {
    for (const Voice *voice = channel->voices; voice < channel->voices + SOUND_MAX_PARTS; voice++)
        if (voice_is_heard(voice))
            return true;
    return false;
}

static void fade_out(Channel *channel) {
    channel->state = is_heard(channel) ? CHANNEL_FADING : CHANNEL_FREE;
    channel->wanted_sides[0] = channel->wanted_sides[1] = 0;
}

static int32_t pitch_of(const Cue *cue) {
    return int_clamp(cue->pitch, -MAX_CUE_PITCH, MAX_CUE_PITCH) * (FINE_SEMITONE / SEMITONE);
}

static void aim(Channel *channel, const Cue *cue, Fixed field_width, uint32_t step) {
    Fixed rightward = 0, loudness = FIXED_ONE - int_clamp(cue->softer, 0, FIXED_ONE);
    if (cue->x != CUE_CENTRED && field_width > 0)
        rightward = int_scale(2 * FAR_SIDE_LOSS, int_clamp(cue->x, 0, field_width), field_width) -
                    FAR_SIDE_LOSS;
    channel->wanted_sides[0] = fixed_mul(loudness, FIXED_ONE - int_max(rightward, 0));
    channel->wanted_sides[1] = fixed_mul(loudness, FIXED_ONE + int_min(rightward, 0));
    channel->wanted_pitch = pitch_of(cue);
    channel->cued_step = step;
}

/* Fades what a new cue replaces. Returns false if the step has a cue that makes this one needless:
 * its twin, or a more important jingle. */
static bool make_way(Synth *synth, const Cue *cue) {
    for (Channel *old = synth->channels; old < synth->channels + SYNTH_CHANNELS; old++) {
        if (old->state != CHANNEL_PLAYING)
            continue;
        bool both_jingles = old->sound->kind == SOUND_JINGLE && cue->sound->kind == SOUND_JINGLE;
        if (old->sound != cue->sound && !both_jingles)
            continue;
        bool same_step = old->cued_step == synth->step;
        if (same_step && (both_jingles ? importance(old) >= cue->sound->importance
                                       : old->pitch == pitch_of(cue)))
            return false;
        if (both_jingles || !same_step)
            fade_out(old);
    }
    return true;
}

/* Returns a free channel, at the cost of a less important sound if need be, or NULL. */
static Channel *find_room(Synth *synth, const Sound *sound) {
    Channel *spare = NULL, *least = NULL;
    int32_t playing = 0;
    for (Channel *channel = synth->channels; channel < synth->channels + SYNTH_CHANNELS;
         channel++) {
        if (channel->state == CHANNEL_FREE)
            spare = channel;
        if (channel->state != CHANNEL_PLAYING)
            continue;
        playing++;
        if (!least || importance(channel) < importance(least))
            least = channel;
    }
    if (playing < SYNTH_MAX_SOUNDS)
        return spare;
    if (importance(least) >= sound->importance)
        return NULL;
    fade_out(least);
    return least->state == CHANNEL_FREE ? least : spare;
}

/* Two ships can thrust at once: each cue of a step takes the first of its sounds still unclaimed.
 */
static Channel *find_held(Synth *synth, const Sound *sound) {
    for (Channel *channel = synth->channels; channel < synth->channels + SYNTH_CHANNELS; channel++)
        if (channel->state == CHANNEL_PLAYING && channel->sound == sound &&
            channel->cued_step != synth->step)
            return channel;
    return NULL;
}

static void take_cue(Synth *synth, const Cue *cue, Fixed field_width) {
    bool held = cue->sound->kind == SOUND_HELD;
    Channel *channel = held ? find_held(synth, cue->sound) : NULL;
    if (channel) {
        aim(channel, cue, field_width, synth->step);
        return;
    }
    channel = held || make_way(synth, cue) ? find_room(synth, cue->sound) : NULL;
    if (!channel)
        return;
    *channel = (Channel){.state = CHANNEL_PLAYING, .sound = cue->sound, .pitch = pitch_of(cue)};
    aim(channel, cue, field_width, synth->step);
    if (!held)
        memcpy(channel->sides, channel->wanted_sides, sizeof channel->sides);
    for (int i = 0; i < SOUND_MAX_PARTS; i++)
        voice_start(&channel->voices[i], &cue->sound->parts[i], held,
                    (synth->step * SOUND_MAX_PARTS + (uint32_t)i) * 0x9E3779B9U);
}

void synth_step(Synth *synth, const Cues *cues, int32_t volume, int32_t music_volume) {
    synth->step++;
    synth->wanted_gain = GAINS[int_clamp(volume, 0, VOLUME_MAX)];
    if (synth_is_silent(synth))
        synth->gain = synth->wanted_gain;
    bool muted = synth->wanted_gain == 0;
    music_step(&synth->music, cues->music, muted ? 0 : music_volume);
    for (Channel *channel = synth->channels; channel < synth->channels + SYNTH_CHANNELS; channel++)
        if (channel->state == CHANNEL_PLAYING && (cues->hush || muted))
            fade_out(channel);
    for (int32_t i = 0; i < cues->count && !muted; i++)
        take_cue(synth, &cues->list[i], cues->field_width);
    for (Channel *channel = synth->channels; channel < synth->channels + SYNTH_CHANNELS; channel++)
        if (channel->state == CHANNEL_PLAYING && channel->sound->kind == SOUND_HELD &&
            channel->cued_step != synth->step)
            fade_out(channel);
}

bool synth_is_silent(const Synth *synth) {
    for (int i = 0; i < SYNTH_CHANNELS; i++)
        if (synth->channels[i].state != CHANNEL_FREE)
            return false;
    return music_is_silent(&synth->music) && !synth->stage.sounding;
}

/* Moves a channel on by a block, and returns its plain voices' levels added up on its louder side.
 */
static Fixed advance(Channel *channel) {
    if (channel->state == CHANNEL_FREE)
        return 0;
    if (channel->state == CHANNEL_FADING && !is_heard(channel)) {
        channel->state = CHANNEL_FREE;
        return 0;
    }
    channel->pitch =
        int_approach(channel->pitch, channel->wanted_pitch,
                     int_abs(channel->wanted_pitch - channel->pitch) / GLIDE_BLOCKS + 1);
    for (int side = 0; side < 2; side++)
        channel->sides[side] =
            int_approach(channel->sides[side], channel->wanted_sides[side], SIDE_PER_BLOCK);
    Fixed total = 0;
    bool ended = true;
    for (Voice *voice = channel->voices; voice < channel->voices + SOUND_MAX_PARTS; voice++) {
        voice_advance(voice, channel->pitch);
        total += voice->track->instrument ? 0 : voice->level;
        ended = ended && voice_has_ended(voice);
    }
    if (ended)
        channel->state = CHANNEL_FREE;
    return fixed_mul(total, int_max(channel->sides[0], channel->sides[1]));
}

static Fixed room_for_music(const Synth *synth) {
    Fixed room = FIXED_ONE;
    for (const Channel *channel = synth->channels; channel < synth->channels + SYNTH_CHANNELS;
         channel++) {
        if (channel->state != CHANNEL_PLAYING || !channel->voices[0].next)
            continue;
        if (channel->sound->kind == SOUND_JINGLE)
            return ROOM_UNDER_JINGLE;
        if (importance(channel) >= LEAST_BIG_IMPORTANCE &&
            importance(channel) < LEAST_MENU_IMPORTANCE)
            room = ROOM_UNDER_BIG_SOUND;
    }
    return room;
}

static void mix_voice(Synth *synth, Voice *voice, const Fixed channel_sides[2],
                      int32_t mix[BLOCK_FRAMES][2]) {
    Fixed level = voice->track->instrument ? voice->level : fixed_mul(synth->gain, voice->level);
    const int32_t sides[2] = {fixed_mul(level, channel_sides[0]),
                              fixed_mul(level, channel_sides[1])};
    if (voice->track->instrument)
        tone_mix(&voice->tone, voice->pitch, sides, &synth->stage);
    else
        voice_mix(voice, sides, mix);
}

void synth_render(Synth *synth, StereoFrame block[BLOCK_FRAMES]) {
    Fixed total = 0;
    for (int i = 0; i < SYNTH_CHANNELS; i++)
        total += advance(&synth->channels[i]);
    /* Plain voices are loud and their peaks are known, so they are kept from the limiter. */
    synth->gain = int_approach(synth->gain, synth->wanted_gain, GAIN_PER_BLOCK);
    if (fixed_mul(synth->gain, total) > LIMITER_CEILING)
        synth->gain = fixed_div(LIMITER_CEILING, total);

    int32_t mix[BLOCK_FRAMES][2] = {0};
    for (Channel *channel = synth->channels; channel < synth->channels + SYNTH_CHANNELS; channel++)
        for (int i = 0; i < SOUND_MAX_PARTS && channel->state != CHANNEL_FREE; i++)
            mix_voice(synth, &channel->voices[i], channel->sides, mix);
    music_mix(&synth->music, room_for_music(synth), &synth->stage);
    stage_finish(&synth->stage, synth->wanted_gain * FIXED_ONE / GAINS[VOLUME_MAX], mix);
    limiter_apply(&synth->limiter, mix, block);
}

static int32_t most_important_hz(Synth *synth) {
    Channel *best = NULL;
    for (Channel *channel = synth->channels; channel < synth->channels + SYNTH_CHANNELS;
         channel++) {
        Fixed loudness = int_max(channel->wanted_sides[0], channel->wanted_sides[1]);
        if (channel->state == CHANNEL_PLAYING && channel->voices[0].next &&
            loudness >= LEAST_SIDE_TO_BEEP && (!best || importance(channel) > importance(best)))
            best = channel;
    }
    return best ? voice_beep_hz(&best->voices[0]) : 0;
}

int32_t synth_beep(Synth *synth) {
    int32_t hz = 0;
    for (int block = 0; block < BLOCKS_PER_TICK && !synth_is_silent(synth); block++) {
        for (int i = 0; i < SYNTH_CHANNELS; i++)
            advance(&synth->channels[i]);
        if (block == BLOCKS_PER_TICK / 2)
            hz = most_important_hz(synth);
    }
    return hz;
}
