#include "games/racer/track.h"

enum {
    FLAT_GRIP = FIXED(18),
    GRIP_PER_DEGREE = FIXED_RATIO(3, 10),
    PLANNED_BRAKING = FIXED(20), /* Less than the brakes give, to allow for slopes. */
    RAMP_HEIGHT = FIXED_RATIO(22, 10),
    FLIGHT_SLICES = 14, /* How long a car may be in the air, unable to brake, after a crest. */
    HALF_WHEELBASE = FIXED_RATIO(3, 2),
};

static Slice *slice_of(Track *track, int32_t index) {
    return &track->slices[int_wrap(index, track->slice_count)];
}

/* Rounds off the corners of a looped series. Its sum stays the same. */
static void smooth(int32_t *values, int32_t count, int32_t passes) {
    for (int32_t pass = 0; pass < passes; pass++) {
        int32_t first = values[0], before = values[count - 1];
        for (int32_t i = 0; i < count; i++) {
            int32_t here = values[i], after = i + 1 < count ? values[i + 1] : first;
            values[i] = (before + 2 * here + after) / 4;
            before = here;
        }
    }
}

typedef enum Profile { PROFILE_TURN, PROFILE_BANK, PROFILE_HEIGHT } Profile;

/* Fills in one value a slice, in degrees or metres, and returns the number of slices. */
static int32_t profile_read(const Layout *layout, Profile profile, Fixed *values) {
    static const int32_t SMOOTHING[] = {
        [PROFILE_TURN] = 4, [PROFILE_BANK] = 40, [PROFILE_HEIGHT] = 6};
    const Piece *last = layout->pieces;
    while (last[1].slices)
        last++;
    int32_t count = 0;
    for (const Piece *piece = layout->pieces; piece->slices; last = piece++) {
        for (int32_t i = 0; i < piece->slices; i++) {
            Fixed climbed = FIXED(piece->height - last->height) / piece->slices * i;
            const Fixed each[] = {[PROFILE_TURN] = FIXED(piece->turn) / piece->slices,
                                  [PROFILE_BANK] = FIXED(layout->bank) * int_sign(piece->turn),
                                  [PROFILE_HEIGHT] = FIXED(last->height) + climbed};
            values[count++] = each[profile];
        }
    }
    smooth(values, count, SMOOTHING[profile]);
    return count;
}

static void lay_course(Track *track, const Fixed *turns) {
    Vec at = {0};
    Fixed degrees = 0;
    for (int32_t i = 0; i < track->slice_count; i++) {
        track->slices[i] = (Slice){.at = vec3_at(at, 0), .heading = (Angle)(degrees / 360)};
        at = vec_add(at, vec_polar((Angle)((degrees + turns[i] / 2) / 360), SLICE_LENGTH));
        degrees += turns[i];
    }
    Vec low = {0}, high = {0};
    for (int32_t i = 0; i < track->slice_count; i++) {
        Slice *slice = &track->slices[i];
        slice->at.x -= int_scale(at.x, i, track->slice_count);
        slice->at.y -= int_scale(at.y, i, track->slice_count);
        slice->turn = (int16_t)angle_between(slice->heading, slice_of(track, i + 1)->heading);
        low = vec(int_min(low.x, slice->at.x), int_min(low.y, slice->at.y));
        high = vec(int_max(high.x, slice->at.x), int_max(high.y, slice->at.y));
    }
    track->bounds = box(low.x, low.y, high.x - low.x, high.y - low.y);
}

static void raise_ramp(Track *track, int32_t lip) {
    for (int32_t i = 1 - SPAN_SLICES; i < SPAN_SLICES; i++)
        slice_of(track, lip + i)->at.z += RAMP_HEIGHT * (SPAN_SLICES - int_abs(i)) / SPAN_SLICES;
}

/* Returns the speed at which a force, in m/s^2, holds a car on a curve of some angle a slice. */
static Fixed holding_speed(Fixed force, int32_t turn) {
    uint64_t radius = (uint64_t)SLICE_LENGTH * ANGLE_PER_RADIAN / (uint64_t)int_max(turn, 1);
    return int_min((Fixed)int_sqrt(radius * (uint64_t)force), TOP_SPEED);
}

static bool may_be_flying(const Track *track, int32_t index) {
    for (int32_t i = index - FLIGHT_SLICES; i <= index; i++) {
        Fixed bulge = 2 * track_slice(track, i)->at.z - track_slice(track, i - 1)->at.z -
                      track_slice(track, i + 1)->at.z;
        if (holding_speed(AIR_GRAVITY, int_scale(bulge, ANGLE_PER_RADIAN, SLICE_LENGTH)) <
            TOP_SPEED)
            return true;
    }
    return false;
}

/* Works backwards from the start line, which every track takes flat out. */
static void plan_speeds(Track *track) {
    Fixed speed = TOP_SPEED;
    for (int32_t i = track->slice_count - 1; i >= 0; i--) {
        Slice *slice = &track->slices[i];
        if (!may_be_flying(track, i))
            speed += int_scale(PLANNED_BRAKING, SLICE_LENGTH, speed);
        Fixed grip = racer_track_grip(track, slice->bank * int_sign(slice->turn));
        speed = int_min(speed, holding_speed(grip, int_abs(slice->turn)));
        slice->safe_speed = speed;
    }
}

void racer_track_build(Track *track, TrackId id, Fixed grip_scale) {
    const Layout *layout = &racer_layouts[id];
    Fixed values[MAX_SLICES] = {0};
    track->id = id;
    track->half_width = layout->width / 2;
    track->grip_scale = grip_scale;
    track->slice_count = profile_read(layout, PROFILE_TURN, values);
    track->length = track->slice_count * SLICE_LENGTH;
    lay_course(track, values);
    profile_read(layout, PROFILE_BANK, values);
    for (int32_t i = 0; i < track->slice_count; i++) {
        Angle bank = (Angle)(values[i] / 360);
        track->slices[i].bank = (int16_t)bank;
        track->slices[i].tilt = (int16_t)fixed_div(fixed_sin(bank), fixed_cos(bank));
    }
    profile_read(layout, PROFILE_HEIGHT, values);
    for (int32_t i = 0; i < track->slice_count; i++)
        track->slices[i].at.z = values[i];
    if (layout->jump_slice)
        raise_ramp(track, layout->jump_slice);
    plan_speeds(track);
}

static Fixed share_of_slice(Fixed along) {
    return int_wrap(along, SLICE_LENGTH) / (SLICE_LENGTH / FIXED_ONE);
}

Angle racer_track_heading(const Track *track, Fixed along) {
    const Slice *slice = track_slice_at(track, along);
    return (Angle)(slice->heading + fixed_mul(slice->turn, share_of_slice(along)));
}

/* The slice in which a place lies, the next one, and how far it is between them. */
typedef struct Between {
    const Slice *slice, *next;
    Fixed share;
} Between;

static Between between_at(const Track *track, Fixed along) {
    const Slice *slice = track_slice_at(track, along);
    bool last = slice + 1 == track->slices + track->slice_count;
    return (Between){slice, last ? track->slices : slice + 1, share_of_slice(along)};
}

static Fixed height_between(const Track *track, Between at, Fixed offset) {
    Fixed edge = track_edge(track), tilt = fixed_lerp(at.slice->tilt, at.next->tilt, at.share);
    return fixed_lerp(at.slice->at.z, at.next->at.z, at.share) -
           fixed_mul(int_clamp(offset, -edge, edge), tilt);
}

Fixed racer_track_height(const Track *track, Place place) {
    return height_between(track, between_at(track, place.along), place.offset);
}

Vec3 racer_track_point(const Track *track, Place place) {
    Between at = between_at(track, place.along);
    Angle right = (Angle)(at.slice->heading + fixed_mul(at.slice->turn, at.share) + QUARTER_TURN);
    Vec middle = vec_lerp(vec3_flat(at.slice->at), vec3_flat(at.next->at), at.share);
    return vec3_at(vec_add(middle, vec_polar(right, place.offset)),
                   height_between(track, at, place.offset));
}

/* How far a point lies beyond the line across the road at a slice's beginning. */
static Fixed beyond(const Track *track, int32_t index, Vec at) {
    const Slice *slice = track_slice(track, index);
    return vec_along(vec_sub(at, vec3_flat(slice->at)), vec_polar(slice->heading, FIXED_ONE));
}

Place racer_track_locate(const Track *track, Vec at, Fixed near) {
    /* Round a loop, every point is ahead of some slices and behind others, so these end. */
    int32_t index = near / SLICE_LENGTH;
    while (beyond(track, index + 1, at) >= 0)
        index++;
    while (beyond(track, index, at) < 0)
        index--;
    Fixed past = beyond(track, index, at), short_by = -beyond(track, index + 1, at);
    Fixed along = index * SLICE_LENGTH + int_scale(SLICE_LENGTH, past, past + short_by);
    Vec middle = vec3_flat(racer_track_point(track, (Place){along, 0}));
    Vec right = vec_polar((Angle)(racer_track_heading(track, along) + QUARTER_TURN), FIXED_ONE);
    return (Place){int_wrap(along, track->length), vec_along(vec_sub(at, middle), right)};
}

/* The angle at which the ground climbs in a direction, measured from the road's own. */
static int32_t climb_towards(const Track *track, Place place, Angle direction) {
    Vec step = vec_polar(direction, HALF_WHEELBASE);
    Fixed rise = racer_track_point(track, (Place){place.along + step.x, place.offset + step.y}).z -
                 racer_track_point(track, (Place){place.along - step.x, place.offset - step.y}).z;
    return (int16_t)angle_of(2 * HALF_WHEELBASE, rise);
}

Pose racer_track_pose(const Track *track, Place place, Angle heading) {
    Angle askew = (Angle)(heading - racer_track_heading(track, place.along));
    return (Pose){.at = racer_track_point(track, place),
                  .heading = heading,
                  .pitch = climb_towards(track, place, askew),
                  .roll = climb_towards(track, place, (Angle)(askew - QUARTER_TURN))};
}

Pose racer_track_stance(const Track *track, Place place, int32_t yaw) {
    Between at = between_at(track, place.along);
    Fixed rise = racer_track_height(track, (Place){place.along + HALF_WHEELBASE, place.offset}) -
                 racer_track_height(track, (Place){place.along - HALF_WHEELBASE, place.offset});
    /* The verges are level. */
    Fixed on_road =
        int_clamp(track_edge(track) + FIXED_ONE / 2 - int_abs(place.offset), 0, FIXED_ONE);
    Vec slopes = {int_scale(ANGLE_PER_RADIAN, rise, 2 * HALF_WHEELBASE),
                  fixed_mul(fixed_lerp(at.slice->bank, at.next->bank, at.share), on_road)};
    slopes = vec_rotate(slopes, (Angle)yaw);
    return (Pose){racer_track_point(track, place),
                  (Angle)(racer_track_heading(track, place.along) + yaw), slopes.x, slopes.y};
}

Fixed racer_track_grip(const Track *track, int32_t helpful_bank) {
    Fixed degrees = int_max(helpful_bank, 0) * 360;
    return fixed_mul(FLAT_GRIP + fixed_mul(GRIP_PER_DEGREE, degrees), track->grip_scale);
}
