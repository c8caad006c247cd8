/* Laps as poses, and the record that keeps the best of each track. */
#include "engine/base/memory.h"
#include "games/racer/racer.h"

enum {
    SIXTEENTH = FIXED_ONE / 16,
    EIGHTH = FIXED_ONE / 8,
    LONGEST_LAP_TICKS = (GHOST_MAX_POSES - 1) * GHOST_POSE_TICKS,
};

static bool lap_is_whole(const Lap *lap) {
    for (int i = 0; i < CHECKPOINTS; i++)
        if (lap->splits[i] <= (i ? lap->splits[i - 1] : 0))
            return false;
    return lap_ticks(lap) <= LONGEST_LAP_TICKS;
}

void racer_ghost_load(RacerRecord *record, const void *saved) {
    memcpy(record, saved, sizeof *record);
    for (Lap *lap = record->best; lap < record->best + TRACK_COUNT; lap++)
        if (!lap_is_whole(lap))
            memset(lap, 0, sizeof *lap);
}

void racer_ghost_note(Lap *lap, int32_t ticks, const Car *car) {
    if (ticks % GHOST_POSE_TICKS != 0 || ticks > LONGEST_LAP_TICKS)
        return;
    lap->poses[ticks / GHOST_POSE_TICKS] =
        (GhostPose){.along = (uint16_t)(car->place.along / SIXTEENTH),
                    .heading = (Angle)car->pose.heading,
                    .offset = (int8_t)(car->place.offset / EIGHTH),
                    .lift = (uint8_t)int_min(car->lift / SIXTEENTH, UINT8_MAX)};
}

bool racer_ghost_keep(Lap *best, const Lap *lap) {
    if (!lap_is_whole(lap) || (lap_ticks(best) && lap_ticks(best) <= lap_ticks(lap)))
        return false;
    *best = *lap;
    return true;
}

const Lap *racer_ghost_rival(const Racer *game) {
    const Lap *other = &game->best_laps[1 - game->turn], *best = &game->record.best[game->track.id];
    if (lap_ticks(other))
        return other;
    return lap_ticks(best) ? best : NULL;
}

bool racer_ghost_pose(const Racer *game, Pose *pose) {
    const Lap *lap = racer_ghost_rival(game);
    int32_t ticks = game->runs[game->turn].lap_ticks, index = ticks / GHOST_POSE_TICKS;
    if (!lap || game->phase != PHASE_RACING || index >= lap_ticks(lap) / GHOST_POSE_TICKS)
        return false;
    const GhostPose *from = &lap->poses[index], *to = from + 1;
    Fixed share = FIXED_RATIO(ticks % GHOST_POSE_TICKS, GHOST_POSE_TICKS);
    Fixed along = from->along * SIXTEENTH;
    Place place = {along + fixed_mul(track_gap(&game->track, along, to->along * SIXTEENTH), share),
                   fixed_lerp(from->offset * EIGHTH, to->offset * EIGHTH, share)};
    *pose = racer_track_pose(&game->track, place, angle_lerp(from->heading, to->heading, share));
    pose->at.z += fixed_lerp(from->lift * SIXTEENTH, to->lift * SIXTEENTH, share);
    return true;
}
