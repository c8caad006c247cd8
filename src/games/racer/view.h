/* The 3D pipeline: from the world to the eye's space, through the clip planes, to facets.
 * In the eye's space x runs right, y up and z into the picture. Nothing here keeps depth, so
 * callers draw from back to front. */
#pragma once

#include "engine/draw/mesh.h"
#include "games/racer/racer.h"
#include "games/racer/theme.h"

enum { HAZE_END = FIXED(400), MAX_FACE_CORNERS = 8 };
/* In a split screen, a bar of instruments lies above each view. */
enum { BAR_HEIGHT = FIXED(30) };

/* The way round that a face's corners run on the screen when it is to be seen. */
typedef enum Winding { COUNTERCLOCKWISE = -1, EITHER_WAY, CLOCKWISE } Winding;

/* In the field's units. */
typedef struct Lens {
    Box frame;
    Fixed horizon; /* From the frame's top. */
    Fixed focal_length;
} Lens;

typedef struct View {
    Scene *scene;
    Mesh *mesh;        /* Takes the faces. Without one, each is a shape of its own. */
    const Racer *game; /* NULL where only a model is shown. */
    const Theme *theme;
    Vec3 eye, light;
    Axes axes;
    Vec centre;
    Fixed focal_length, side_slope, top_slope, bottom_slope;
    Fixed coarseness;      /* Things have the detail of this many times their distance. */
    int64_t smallest_area; /* Twice that of the smallest face worth drawing. */
    bool split;            /* It is one of several, and small. */
    int32_t roll;          /* As much of the camera's as it shows. */
    bool spare;    /* For reduced effects and high contrast: as little as can be should change. */
    uint32_t haze; /* The share of haze, of 256, in what is being drawn. */
} View;

/* A corner that faces can share. */
typedef struct Spot {
    Vec3 at;          /* In the eye's space. */
    uint32_t outside; /* A bit for each clip plane. */
    Vec flat;         /* On the field, if it is outside none. */
} Spot;

/* A model's own space, in centimetres: x runs forwards, y to its right and z up. */
typedef struct ModelSpace {
    Vec3 origin;
    Axes axes;  /* In the eye's space, a metre long before scaling. */
    Vec3 light; /* In the model's space. */
} ModelSpace;

typedef struct Corner {
    int16_t x, y, z;
} Corner;

typedef struct Vertex {
    Spot spot;
    Corner corner;
} Vertex;

/* A surface with this bit gives its own light. One with the other is only outlined. */
enum { GLOWING = 1 << 24, OUTLINED = 1 << 25 };
/* In a lit colour: the face's sides get covered or meet a like colour, so need no smoothing. */
enum { HARD_EDGED = 1 << 26 };
/* A surface that keeps its own colour in any place's light, as a car's must. */
enum { GLOSSY = 1 << 27 };

/* The lens of one of some players' views, which share the field. */
Lens racer_lens(int32_t view, int32_t views);
View racer_view(Scene *scene, const Racer *game, Pose camera, Lens lens);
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
bool racer_view_sees(const View *view, Vec3 centre, Fixed radius);
void racer_view_spot(const View *view, Vec3 point, Spot *spot);
/* Draw a convex face in a colour that is already lit. */
void racer_view_spots(const View *view, const Spot *const *spots, int count, Winding winding,
                      uint32_t rgb);
void racer_view_face(const View *view, const Vec3 *corners, int count, Winding winding,
                     uint32_t rgb);
/* Draws the triangles a, b, c and a, c, d, as one face if they make one. */
void racer_view_fold(const View *view, const Spot *a, const Spot *b, const Spot *c, const Spot *d,
                     Winding winding, uint32_t rgb);
/* Draws a face whose corners are on the field already. */
void racer_view_flat(const View *view, const Vec *corners, int count, uint32_t rgb);
/* A regular polygon on the field, of up to 32 corners. */
void racer_view_blob(const View *view, Vec centre, Fixed radius, int count, Angle turn,
                     uint32_t rgb);
/* Returns how large a length looks at some depth. */
static inline Fixed view_size(const View *view, Fixed length, Fixed depth) {
    return int_scale(length, view->focal_length, depth);
}

static inline void spot_quad(const View *view, const Spot *a, const Spot *b, const Spot *c,
                             const Spot *d, Winding winding, uint32_t rgb) {
    if (!(a->outside & b->outside & c->outside & d->outside))
        racer_view_spots(view, (const Spot *[]){a, b, c, d}, 4, winding, rgb);
}
static inline void spot_triangle(const View *view, const Spot *a, const Spot *b, const Spot *c,
                                 Winding winding, uint32_t rgb) {
    if (!(a->outside & b->outside & c->outside))
        racer_view_spots(view, (const Spot *[]){a, b, c}, 3, winding, rgb);
}
static inline void view_quad(const View *view, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Winding winding,
                             uint32_t rgb) {
    racer_view_face(view, (Vec3[]){a, b, c, d}, 4, winding, rgb);
}
static inline void view_triangle(const View *view, Vec3 a, Vec3 b, Vec3 c, Winding winding,
                                 uint32_t rgb) {
    racer_view_face(view, (Vec3[]){a, b, c}, 3, winding, rgb);
}

ModelSpace racer_frame(const View *view, Pose pose, Fixed scale);
void racer_frame_vertex(const View *view, const ModelSpace *frame, Corner corner, Vertex *vertex);
/* Light and draw a convex face of a model. */
void racer_frame_vertices(const View *view, const ModelSpace *frame, const Vertex *const *vertices,
                          int count, Winding winding, uint32_t surface);
void racer_frame_face(const View *view, const ModelSpace *frame, const Corner *corners, int count,
                      Winding winding, uint32_t surface);
/* Draws an upright rectangle across a model. CLOCKWISE ones face backwards. */
void racer_frame_panel(const View *view, const ModelSpace *frame, Corner low_left, int32_t width,
                       int32_t height, Winding winding, uint32_t surface);
/* Draws a box between two opposite corners, with another surface on top. */
void racer_frame_box(const View *view, const ModelSpace *frame, Corner low, Corner high,
                     uint32_t sides, uint32_t top);

static inline void vertex_quad(const View *view, const ModelSpace *frame, const Vertex *a,
                               const Vertex *b, const Vertex *c, const Vertex *d, Winding winding,
                               uint32_t surface) {
    racer_frame_vertices(view, frame, (const Vertex *[]){a, b, c, d}, 4, winding, surface);
}
static inline void frame_quad(const View *view, const ModelSpace *frame, Corner a, Corner b,
                              Corner c, Corner d, Winding winding, uint32_t surface) {
    racer_frame_face(view, frame, (Corner[]){a, b, c, d}, 4, winding, surface);
}
static inline void frame_triangle(const View *view, const ModelSpace *frame, Corner a, Corner b,
                                  Corner c, uint32_t surface) {
    racer_frame_face(view, frame, (Corner[]){a, b, c}, 3, EITHER_WAY, surface);
}
