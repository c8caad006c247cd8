/* The parts of the 3D picture, each in a file of its own. A `distance` here sets the detail. */
#pragma once

#include "games/racer/view.h"

enum { NEAR_BLACK = 0x14182c };
enum { TREE_RADIUS = FIXED(10) }; /* And that of any prop as small. */
enum { MAX_ACTORS = MAX_TRAFFIC + 2, START_LIGHTS = 3, GREEN_LIGHT = START_LIGHTS + 1 };

/* A car, as it is to be drawn. */
typedef struct Actor {
    Pose pose, ground; /* Its shadow lies at the second. */
    Fixed sway, surge;
    ModelId model;
    uint32_t paint, stripe, shadow; /* A stripe or a shadow of 0 is none. */
    int32_t flame;                  /* The length of its boost's, in centimetres. */
    uint32_t flare;                 /* The colour of a charged drift's, or 0. */
    int32_t flare_size, flicker;    /* In centimetres, and any number that changes. */
    bool braking;
    bool followed, bonnet_only; /* By the camera. */
} Actor;

/* All that moves or changes in one view. */
typedef struct Cast {
    int32_t count;
    Actor actors[MAX_ACTORS];
    int32_t lights;       /* The red ones that are lit, or GREEN_LIGHT. */
    const Driver *driver; /* Whose view of the cup's lanes it is, or NULL for bare lanes. */
    bool has_podium, has_pointers;
    Box map; /* The plate of a shared map, or an empty box. */
} Cast;

/* A line across the road, in the eye's space. */
typedef struct Rung {
    Vec3 middle, across; /* `across` is a metre to the right. */
} Rung;

/* Returns a point of a span: some share of the way along, and an offset to the right. */
static inline Vec3 span_point(const Rung ends[2], Fixed share, Fixed offset) {
    return vec3_add(vec3_lerp(ends[0].middle, ends[1].middle, share),
                    vec3_scale(vec3_lerp(ends[0].across, ends[1].across, share), offset));
}
/* Returns how many red lights are lit, some ticks before the start. */
static inline int32_t lights_lit(int32_t ticks_left) {
    return int_max(START_LIGHTS - (ticks_left - 1) / TICKS_PER_SECOND, 0);
}

void racer_draw_world(View *view, Pose camera, const Cast *cast);

void racer_draw_backdrop(View *view, Pose camera);
void racer_draw_span(const View *view, const Cast *cast, int32_t span, Fixed distance);
void racer_draw_strip(const View *view, int32_t tile, int32_t side, int32_t strip, Fixed distance);
void racer_draw_prop(const View *view, const Prop *prop, Fixed distance);
/* Returns how far a prop reaches from its foot. */
Fixed racer_prop_radius(PropKind kind);
void racer_draw_landmark(const View *view, const ModelSpace *frame, const Prop *prop,
                         Fixed distance);
void racer_draw_sign(const View *view, const ModelSpace *frame, PropKind kind);
void racer_draw_gantry(const View *view, int32_t checkpoint, int32_t lights);
void racer_draw_podium(const View *view);
void racer_draw_trophy(const View *view);
/* Where the car that came in some place, from 0, stands on the podium. */
Pose racer_podium_pose(const Track *track, int32_t place);
void racer_draw_mote(const View *view, const Mote *mote);
void racer_draw_streaks(const View *view, const Driver *driver);
/* Marks the bottom of the view below each car that is close behind the followed one. */
void racer_draw_chasers(const View *view, const Cast *cast);
/* Tells whether a car is another person's and near enough ahead to be marked, and where. */
bool racer_tag_place(const View *view, const Cast *cast, int32_t seat, Vec *at);
/* Marks those cars in their colours. */
void racer_draw_pointers(const View *view, const Cast *cast);
/* A view's part of the shared map's plate. Round corners cost less in the mesh than over it. */
void racer_draw_map_plate(const View *view, Box plate);
/* A feature has a part that lies in its lane, or one that stands in the middle of it, or both. */
void racer_draw_lane(const View *view, const Rung ends[2], Feature feature, Fixed middle,
                     Fixed half_width, int32_t vent_ticks);
void racer_draw_standing(const View *view, Pose pose, Feature feature, int32_t vent_ticks);

/* draw_cars.c */
/* Returns an actor with a car's place on the road, lean, lamps and shadow. */
Actor racer_actor(const View *view, const Car *car, Pose pose);
void racer_draw_actor(const View *view, const Actor *actor, Fixed distance);
uint32_t racer_seat_paint(const Scene *scene, int32_t seat);

/* For the backdrop of a cup with several people. */
void racer_draw_surround(const Racer *game, Scene *scene, Box screen);

/* Each mode's whole picture. */
void racer_draw_trial(const Racer *game, Scene *scene);
void racer_draw_cup(const Racer *game, Scene *scene);
