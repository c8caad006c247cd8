/* The 3D pipeline: from the world to the eye's space, through the clip planes, to facets.
 * In the eye's space x runs right, y up and z into the picture. Nothing here keeps depth, so
 * callers draw from back to front. */
#pragma once

#include "games/racer/racer.h"
#include "games/racer/theme.h"

enum {
    FOCAL_LENGTH = 520, /* Field units. */
    HORIZON_Y = FIXED(226),
    HAZE_END = FIXED(400),
    MAX_FACE_CORNERS = 8,
};

/* The way round that a face's corners run on the screen when it is to be seen. */
typedef enum Winding { COUNTERCLOCKWISE = -1, EITHER_WAY, CLOCKWISE } Winding;

typedef struct View {
    Scene *scene;
    const Racer *game;
    const Theme *theme;
    Vec3 eye, light;
    Axes axes;
    uint32_t haze; /* The share of haze, of 256, in what is being drawn. */
} View;

/* A model's own space, in centimetres: x runs forwards, y to its right and z up. */
typedef struct ModelSpace {
    Vec3 origin;
    Axes axes;  /* In the eye's space, a metre long before scaling. */
    Vec3 light; /* In the model's space. */
} ModelSpace;

typedef struct Corner {
    int16_t x, y, z;
} Corner;

/* A surface with this bit gives its own light. One with the other is only outlined. */
enum { GLOWING = 1 << 24, OUTLINED = 1 << 25 };
/* In a lit colour: the face's sides get covered or meet a like colour, so need no smoothing. */
enum { HARD_EDGED = 1 << 26 };

View racer_view(Scene *scene, const Racer *game, Pose camera);
/* Sets the haze for what is drawn next. It moves in steps, so near things keep their pixels. */
void racer_view_haze(View *view, Fixed distance);

static inline Vec3 view_turned(const View *view, Vec3 direction) {
    return (Vec3){vec3_dot(direction, view->axes.right), vec3_dot(direction, view->axes.up),
                  vec3_dot(direction, view->axes.forward)};
}
static inline Vec3 view_point(const View *view, Vec3 world) {
    return view_turned(view, vec3_sub(world, view->eye));
}

/* These take points in the eye's space. */
bool racer_view_sees(Vec3 centre, Fixed radius);
/* Needs a point that racer_view_sees, with z of a metre or more. */
Vec racer_view_project(Vec3 point);
/* Draws a convex face in a colour that is already lit. */
void racer_view_face(const View *view, const Vec3 *corners, int count, Winding winding,
                     uint32_t rgb);
static inline void view_quad(const View *view, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Winding winding,
                             uint32_t rgb) {
    racer_view_face(view, (Vec3[]){a, b, c, d}, 4, winding, rgb);
}
static inline void view_triangle(const View *view, Vec3 a, Vec3 b, Vec3 c, Winding winding,
                                 uint32_t rgb) {
    racer_view_face(view, (Vec3[]){a, b, c}, 3, winding, rgb);
}

ModelSpace racer_frame(const View *view, Pose pose, Fixed scale);
Vec3 racer_frame_point(const ModelSpace *frame, Corner corner);
/* Lights and draws a convex face of a model. */
void racer_frame_face(const View *view, const ModelSpace *frame, const Corner *corners, int count,
                      Winding winding, uint32_t surface);
static inline void frame_quad(const View *view, const ModelSpace *frame, Corner a, Corner b,
                              Corner c, Corner d, Winding winding, uint32_t surface) {
    racer_frame_face(view, frame, (Corner[]){a, b, c, d}, 4, winding, surface);
}
/* Draws an upright rectangle across a model. CLOCKWISE ones face backwards. */
static inline void frame_panel(const View *view, const ModelSpace *frame, Corner low_left,
                               int32_t width, int32_t height, Winding winding, uint32_t surface) {
    Corner a = low_left;
    frame_quad(view, frame, a, (Corner){a.x, a.y, a.z + height},
               (Corner){a.x, a.y + width, a.z + height}, (Corner){a.x, a.y + width, a.z}, winding,
               surface);
}

/* The parts of the picture, each in a file of its own. */
void racer_draw_backdrop(View *view, Pose camera);
void racer_draw_span(const View *view, int32_t span, Fixed distance);
void racer_draw_strip(const View *view, int32_t tile, int32_t side, int32_t strip);
void racer_draw_prop(const View *view, const Prop *prop, Fixed distance);
void racer_draw_sign(const View *view, const ModelSpace *frame, PropKind kind);
void racer_draw_gantry(const View *view, int32_t checkpoint);
void racer_draw_player(const View *view, const Run *run);
void racer_draw_traffic(const View *view, const Run *run, int32_t index, Fixed distance);
void racer_draw_ghost(const View *view, Pose pose);
void racer_draw_instruments(const Racer *game, Scene *scene);
