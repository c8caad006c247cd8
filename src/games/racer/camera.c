#include "games/racer/vehicle.h"

enum {
    CHASE_DISTANCE = FIXED(7),
    CHASE_HEIGHT = FIXED_RATIO(5, 2),
    BONNET_HEIGHT = FIXED_RATIO(3, 2),
    LEAST_HEIGHT = FIXED_RATIO(3, 2), /* Above the ground beneath it. */
};

void racer_camera_follow(Camera *camera, Pose car, Fixed along, const Track *track, Fixed share) {
    Pose *eye = &camera->pose;
    eye->pitch = fixed_lerp(eye->pitch, car.pitch, share);
    eye->roll = fixed_lerp(eye->roll, car.roll / 2, share);
    if (camera->on_bonnet) {
        eye->heading = car.heading;
        Vec3 up = racer_axes(car.heading, car.pitch, car.roll).up;
        eye->at = vec3_add(car.at, vec3_scale(up, BONNET_HEIGHT));
        return;
    }
    eye->heading = angle_lerp((Angle)eye->heading, (Angle)car.heading, share);
    Axes axes = racer_axes(eye->heading, eye->pitch, eye->roll);
    eye->at = vec3_add(vec3_add(car.at, vec3_scale(axes.forward, -CHASE_DISTANCE)),
                       vec3_scale(axes.up, CHASE_HEIGHT));
    Place beneath = racer_track_locate(track, vec3_flat(eye->at), along);
    eye->at.z = int_max(eye->at.z, racer_track_height(track, beneath) + LEAST_HEIGHT);
}
