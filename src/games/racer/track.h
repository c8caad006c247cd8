/* The road: a closed loop of slices, built from a short list of straights and bends. Distances
 * are in metres and speeds in metres a second. */
#pragma once

#include "engine/game.h"
#include "games/racer/space.h"

typedef enum TrackId {
    TRACK_BOWL,
    TRACK_HILLS,
    TRACK_PASS,
    TRACK_MESA,
    TRACK_HARBOUR,
    TRACK_CINDER,
    TRIAL_TRACKS, /* Those that have a trial and a ghost. The rest are the Star Cup's alone. */
    TRACK_WOODS = TRIAL_TRACKS,
    TRACK_GLACIER,
    TRACK_FLATS,
    TRACK_COUNT
} TrackId;

enum {
    SLICE_LENGTH = FIXED(4),
    SPAN_SLICES = 3, /* One stripe of the shoulder. */
    TILE_SLICES = 6, /* One tile of the land. Every track is a whole number of tiles. */
    SPAN_LENGTH = SPAN_SLICES * SLICE_LENGTH,
    MAX_SLICES = 798,
    MAX_SPANS = MAX_SLICES / SPAN_SLICES,
    SHOULDER_WIDTH = FIXED(1),
    VERGE_WIDTH = FIXED(7), /* From the shoulder to the barrier. */
    CHECKPOINTS = 4,        /* The last is the finish line. */
    LANES = 3,
    TOP_SPEED = FIXED(60),
    GRAVITY = FIXED_RATIO(98, 10),
    AIR_GRAVITY = 2 * GRAVITY, /* With the wings' downforce. */
};

typedef struct Piece {
    int16_t slices; /* 0 ends the list. */
    int16_t turn;   /* Degrees to the right, over the whole piece. */
    int16_t height; /* At its end. */
} Piece;

typedef struct Layout {
    const Piece *pieces;
    Fixed width;
    int32_t bank;       /* Degrees, in every bend. */
    int32_t jump_slice; /* The lip of the ramp, or 0. */
    /* The hard bot's time in a trial, and its best lap in practice. The tests hold it to them. */
    int32_t gold_ticks[DIFFICULTY_COUNT], gold_lap_ticks[DIFFICULTY_COUNT];
} Layout;

extern const Layout racer_layouts[TRACK_COUNT];

PLAIN_STATE_BEGIN
typedef struct Slice {
    Vec3 at; /* The middle of the road where the slice begins. */
    Angle heading;
    int16_t turn;     /* To the next slice's heading. */
    int16_t bank;     /* An angle, positive where the right side is lower. */
    int16_t tilt;     /* Its tangent, with 16 fraction bits. */
    Fixed safe_speed; /* The most from which every bend ahead can still be taken. */
} Slice;

typedef struct Track {
    TrackId id;
    int32_t slice_count;
    Fixed length, half_width;
    Fixed grip_scale;
    Box bounds;
    Slice slices[MAX_SLICES];
} Track;

/* Road coordinates. */
typedef struct Place {
    Fixed along;  /* From the start line; any value is taken round the loop. */
    Fixed offset; /* To the right of the middle. */
} Place;
PLAIN_STATE_END

void racer_track_build(Track *track, TrackId id, Fixed grip_scale);

static inline const Slice *track_slice(const Track *track, int32_t index) {
    return &track->slices[int_wrap(index, track->slice_count)];
}
static inline const Slice *track_slice_at(const Track *track, Fixed along) {
    return &track->slices[int_wrap(along, track->length) / SLICE_LENGTH];
}
/* Returns the shorter way from one distance along the loop to another; ahead is positive. */
static inline Fixed track_gap(const Track *track, Fixed from, Fixed to) {
    return int_wrap(to - from + track->length / 2, track->length) - track->length / 2;
}
/* The offsets of the shoulder's outer edge, of the barrier and of a lane's middle. */
static inline Fixed track_edge(const Track *track) {
    return track->half_width + SHOULDER_WIDTH;
}
static inline Fixed track_barrier(const Track *track) {
    return track_edge(track) + VERGE_WIDTH;
}
static inline Fixed track_lane(const Track *track, int32_t lane) {
    return (lane - LANES / 2) * (2 * track->half_width / LANES);
}
static inline int32_t track_lane_at(const Track *track, Fixed offset) {
    return int_clamp((offset + track->half_width) * LANES / (2 * track->half_width), 0, LANES - 1);
}
/* Sides are 0 for left and 1 for right. Returns -1 or 1. */
static inline int32_t side_sign(int32_t side) {
    return 2 * side - 1;
}
/* Checkpoints count from 1, so that the last of a lap is the finish line. */
static inline Fixed track_checkpoint(const Track *track, int32_t number) {
    return track->length / CHECKPOINTS * number;
}

Angle racer_track_heading(const Track *track, Fixed along);
/* Returns the ground at a place. The road is banked and the verges are level. */
Vec3 racer_track_point(const Track *track, Place place);
Fixed racer_track_height(const Track *track, Place place);
/* Finds a point's place, given a distance along the road that is close to it. */
Place racer_track_locate(const Track *track, Vec at, Fixed near);
/* Returns the pose of a car that stands at a place. */
Pose racer_track_pose(const Track *track, Place place, Angle heading);
/* The same for a car that points some angle right of the road. It is quicker, and smoother. */
Pose racer_track_stance(const Track *track, Place place, int32_t yaw);
/* Returns the sideways grip in m/s^2, given the angle by which the road banks into the turn. */
Fixed racer_track_grip(const Track *track, int32_t helpful_bank);
