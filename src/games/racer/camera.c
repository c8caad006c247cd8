#include "games/racer/racer.h"

enum {
    CHASE_DISTANCE = FIXED(7),
    CHASE_HEIGHT = FIXED_RATIO(5, 2),
    BONNET_HEIGHT = FIXED_RATIO(3, 2),
    LEAST_HEIGHT = FIXED_RATIO(3, 2), /* Above the ground beneath it. */
};

void racer_camera_follow(Run *run, const Track *track, Fixed share) {
    const Pose *car = &run->car.pose;
    Pose *camera = &run->camera;
    camera->pitch = fixed_lerp(camera->pitch, car->pitch, share);
    camera->roll = fixed_lerp(camera->roll, car->roll / 2, share);
    if (run->bonnet_view) {
        camera->heading = car->heading;
        Vec3 up = racer_axes(car->heading, car->pitch, car->roll).up;
        camera->at = vec3_add(car->at, vec3_scale(up, BONNET_HEIGHT));
        return;
    }
    camera->heading = angle_lerp((Angle)camera->heading, (Angle)car->heading, share);
    Axes axes = racer_axes(camera->heading, camera->pitch, camera->roll);
    camera->at = vec3_add(vec3_add(car->at, vec3_scale(axes.forward, -CHASE_DISTANCE)),
                          vec3_scale(axes.up, CHASE_HEIGHT));
    Place beneath = racer_track_locate(track, vec3_flat(camera->at), run->car.place.along);
    camera->at.z = int_max(camera->at.z, racer_track_point(track, beneath).z + LEAST_HEIGHT);
}
