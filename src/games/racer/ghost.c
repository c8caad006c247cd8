/* Laps as poses, and the record that keeps the best of each track. */
#include "engine/base/memory.h"
#include "games/racer/racer.h"

enum {
    SIXTEENTH = FIXED_ONE / 16,
    EIGHTH = FIXED_ONE / 8,
    LONGEST_LAP_TICKS = (GHOST_MAX_POSES - 1) * GHOST_POSE_TICKS,
    LONGEST_SPARSE_TICKS = (GHOST_MAX_POSES - SPARSE_STEP) * GHOST_POSE_TICKS,
};

static bool lap_is_whole(const int32_t splits[CHECKPOINTS], int32_t longest_ticks) {
    for (int i = 0; i < CHECKPOINTS; i++)
        if (splits[i] <= (i ? splits[i - 1] : 0))
            return false;
    return lap_ticks(splits) <= longest_ticks;
}

void racer_ghost_load(RacerRecord *record, const void *saved) {
    memcpy(record, saved, sizeof *record);
    for (Lap *lap = record->best; lap < record->best + COUNT_OF(record->best); lap++)
        if (!lap_is_whole(lap->splits, LONGEST_LAP_TICKS))
            memset(lap, 0, sizeof *lap);
    for (SparseLap *lap = record->sparse; lap < record->sparse + COUNT_OF(record->sparse); lap++)
        if (!lap_is_whole(lap->splits, LONGEST_SPARSE_TICKS))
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

static bool beats(const Lap *lap, const int32_t best[CHECKPOINTS], int32_t longest_ticks) {
    return lap_is_whole(lap->splits, longest_ticks) &&
           (lap_ticks(best) == 0 || lap_ticks(lap->splits) < lap_ticks(best));
}

bool racer_ghost_keep(Lap *best, const Lap *lap) {
    if (!beats(lap, best->splits, LONGEST_LAP_TICKS))
        return false;
    *best = *lap;
    return true;
}

bool racer_ghost_record(RacerRecord *record, TrackId track, const Lap *lap) {
    if ((int32_t)track < FULL_LAP_TRACKS)
        return racer_ghost_keep(&record->best[track], lap);
    SparseLap *best = &record->sparse[track - FULL_LAP_TRACKS];
    if (!beats(lap, best->splits, LONGEST_SPARSE_TICKS))
        return false;
    memcpy(best->splits, lap->splits, sizeof best->splits);
    for (int32_t i = 0; i < COUNT_OF(best->poses); i++)
        best->poses[i] = lap->poses[i * SPARSE_STEP];
    return true;
}

static Ghost ghost_of(const int32_t *splits, const GhostPose *poses, int32_t step) {
    return (Ghost){lap_ticks(splits) ? splits : NULL, poses, step * GHOST_POSE_TICKS};
}

Ghost racer_ghost_rival(const Racer *game) {
    const Lap *lap = &game->best_laps[1 - game->turn];
    int32_t track = (int32_t)game->track.id;
    if (!lap_ticks(lap->splits) && track >= FULL_LAP_TRACKS) {
        const SparseLap *sparse = &game->record.sparse[track - FULL_LAP_TRACKS];
        return ghost_of(sparse->splits, sparse->poses, SPARSE_STEP);
    }
    if (!lap_ticks(lap->splits))
        lap = &game->record.best[track];
    return ghost_of(lap->splits, lap->poses, 1);
}

bool racer_ghost_pose(const Racer *game, Pose *pose) {
    Ghost ghost = racer_ghost_rival(game);
    int32_t ticks = game->runs[game->turn].lap_ticks, index = ticks / ghost.pose_ticks;
    if (!ghost.splits || game->phase != PHASE_RACING ||
        index >= lap_ticks(ghost.splits) / ghost.pose_ticks)
        return false;
    const GhostPose *from = &ghost.poses[index], *to = from + 1;
    Fixed share = FIXED_RATIO(ticks % ghost.pose_ticks, ghost.pose_ticks);
    Fixed along = from->along * SIXTEENTH;
    Place place = {along + fixed_mul(track_gap(&game->track, along, to->along * SIXTEENTH), share),
                   fixed_lerp(from->offset * EIGHTH, to->offset * EIGHTH, share)};
    *pose = racer_track_pose(&game->track, place, angle_lerp(from->heading, to->heading, share));
    pose->at.z += fixed_lerp(from->lift * SIXTEENTH, to->lift * SIXTEENTH, share);
    return true;
}
