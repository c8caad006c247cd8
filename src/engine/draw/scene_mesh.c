/* Turns a mesh's faces into edges that are ready to be stepped from row to row. */
#include "engine/base/memory.h"
#include "engine/draw/mesh.h"
#include "engine/draw/mesh_faces.h"
#include "engine/draw/scene_add.h"

enum {
    /* Held to this, the width of an edge fits 31 bits as a Fixed. */
    FARTHEST = 16000 * SUBPIXEL,
    FACE_MOST_WORDS = (sizeof(MeshFace) + MESH_MAX_CORNERS * sizeof(MeshEdge)) / sizeof(uint32_t),
    WORDS_A_POINT = sizeof(Point) / sizeof(uint32_t),
};

_Static_assert(SCENE_MAX_POINTS *WORDS_A_POINT <= 1 << 16, "the index can name every word");

void mesh_begin(Mesh *mesh, Scene *scene) {
    uint32_t *first = (uint32_t *)(scene->points + scene->point_count);
    bool shows = points_for(scene, 0) && !pixels_empty(scene->view.clip);
    *mesh =
        (Mesh){scene, first, first, shows ? (uint32_t *)(scene->points + SCENE_MAX_POINTS) : NULL};
    scene->point_count = SCENE_MAX_POINTS; /* Any other shape would be written over the faces. */
}

/* Returns the first row whose middle is at or past a position. */
static inline int32_t row_from(int32_t subpixels) {
    return (subpixels + SUBPIXEL / 2 - 1) >> 8;
}

static inline int32_t held(int64_t subpixels) {
    if (__builtin_expect((uint64_t)(subpixels + FARTHEST) > 2 * FARTHEST, 0))
        return subpixels < 0 ? -FARTHEST : FARTHEST;
    return (int32_t)subpixels;
}

static inline MeshEdge edge_of(Point upper, Point lower, int32_t bottom, bool smooth) {
    int32_t first = row_from(upper.y);
    int64_t run = (int64_t)(lower.x - upper.x) * FIXED_ONE / (lower.y - upper.y);
    int64_t x =
        (int64_t)upper.x * SUBPIXEL + ((first * SUBPIXEL + SUBPIXEL / 2 - upper.y) * run >> 8);
    uint32_t softness = EDGE_HARD;
    if (smooth) {
        uint64_t step = ((uint64_t)(run < 0 ? -run : run) + 2 * FIXED_ONE) >> 18;
        softness = step == 0
                       ? EDGE_STEEP
                       : EDGE_RAMP * (uint32_t)(step < MESH_WIDEST_STEP ? step : MESH_WIDEST_STEP);
    }
    return (MeshEdge){(uint32_t)(x - first * run), (uint32_t)run, (int16_t)bottom,
                      (uint16_t)softness};
}

/* Follows the corners one way round, from a face's highest until its last row. A side that
 * perspective has bent a little upwards is passed over. */
static inline __attribute__((always_inline)) MeshEdge *
side_add(MeshEdge *edge, const Point *corner, int way, int32_t top, int32_t bottom, bool smooth) {
    for (; top < bottom; corner += way) {
        int32_t end = row_from(corner[way].y);
        if (end > top) {
            *edge++ = edge_of(corner[0], corner[way], end, smooth);
            top = end;
        }
    }
    return edge;
}

void mesh_face(Mesh *mesh, const Vec *corners, int count, uint32_t rgb, bool smooth) {
    Scene *scene = mesh->scene;
    const Viewport *view = &scene->view;
    if (!mesh->end || count < 3)
        return;
    if (count > MESH_MAX_CORNERS || mesh->end - mesh->next < FACE_MOST_WORDS) {
        scene->overflowed = true;
        return;
    }
    Point points[2 * MESH_MAX_CORNERS]; /* Twice round, so that no side need wrap. */
    Point low = {INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN};
    int64_t across = view->cosine - view->sine, down = view->cosine + view->sine;
    int highest = 0;
    uint64_t digest = mesh->digest;
    for (int i = 0; i < count; i++) {
        Vec corner = view->sine ? vec(corners[i].y, corners[i].x) : corners[i];
        Point point = {held(view->x + (corner.x * across >> 24)),
                       held(view->y + (corner.y * down >> 24))};
        points[i] = points[count + i] = point;
        highest = point.y < low.y ? i : highest;
        low = (Point){int_min(low.x, point.x), int_min(low.y, point.y)};
        high = (Point){int_max(high.x, point.x), int_max(high.y, point.y)};
        digest = digest_point(digest, point);
    }
    int32_t top = int_max(row_from(low.y), view->clip.top);
    int32_t bottom = int_min(row_from(high.y), view->clip.bottom);
    if (top >= bottom || high.x >> 8 < view->clip.left || low.x >> 8 >= view->clip.right)
        return;
    int64_t area = 0;
    for (int i = 0; i < count; i++)
        area += (int64_t)points[i].x * points[i + 1].y - (int64_t)points[i].y * points[i + 1].x;

    MeshFace *face = (MeshFace *)mesh->next;
    int leftwards = area > 0 ? -1 : 1; /* Clockwise corners go down the right side first. */
    const Point *left = &points[highest + (area > 0) * count];
    MeshEdge *rights = side_add(face->edges, left, leftwards, top, bottom, smooth);
    MeshEdge *end = side_add(rights, left + leftwards * count, -leftwards, top, bottom, smooth);
    *face =
        (MeshFace){scene->look.dimming ? pixel_of(scene, RGB(rgb & PIXEL_RGB)) : rgb & PIXEL_RGB,
                   (int16_t)((low.x >> 8) - 1),
                   (int16_t)top,
                   (int16_t)((high.x >> 8) + 1),
                   (int16_t)bottom,
                   (uint16_t)(rights - face->edges),
                   (uint16_t)(end - face->edges)};
    mesh->digest = digest_add(digest, face->pixel, smooth);
    mesh->next = (uint32_t *)end;
}

/* Returns the end of the index, or NULL if there is no room for it. */
static uint16_t *index_add(const Mesh *mesh, PixelBox bounds) {
    const MeshFace *first = (const MeshFace *)mesh->first, *end = (const MeshFace *)mesh->next;
    uint16_t *index = (uint16_t *)mesh->next;
    int32_t bands = mesh_band_of(bounds, bounds.bottom - 1) + 1;
    int32_t room = int_min((int32_t)((uint16_t *)mesh->end - index), UINT16_MAX);
    if (room <= bands)
        return NULL;
    /* First, how many more faces each band has than the one above. */
    memset(index, 0, sizeof *index * (size_t)(bands + 1));
    for (const MeshFace *face = first; face < end; face = mesh_face_after(face)) {
        index[mesh_band_of(bounds, face->top)]++;
        index[mesh_band_of(bounds, face->bottom - 1) + 1]--;
    }
    int32_t total = bands + 1;
    for (int32_t band = 0, count = 0; band <= bands; band++) {
        count = (uint16_t)(count + index[band]);
        total += count;
        index[band] = (uint16_t)total;
    }
    if (total > room)
        return NULL;
    /* Each list fills from its end, which leaves its entry at its start. */
    for (const MeshFace *face = first; face < end; face = mesh_face_after(face)) {
        uint16_t word = (uint16_t)((const uint32_t *)face - mesh->first);
        uint16_t *last = index + mesh_band_of(bounds, face->bottom - 1);
        for (uint16_t *entry = index + mesh_band_of(bounds, face->top); entry <= last; entry++)
            index[--*entry] = word;
    }
    return index + total;
}

void mesh_end(Mesh *mesh) {
    Scene *scene = mesh->scene;
    scene->point_count = (int32_t)((Point *)mesh->first - scene->points);
    if (!mesh->end)
        return;
    const uint16_t *end = index_add(mesh, scene->view.clip);
    if (!end) {
        scene->overflowed = true;
        return;
    }
    Shape *shape = shape_add(scene, SHAPE_MESH, scene->view.clip, INK_BACKGROUND, 0, 0,
                             (int32_t)(mesh->next - mesh->first));
    if (view_is_kept(&scene->view) || scene->open_groups > 0)
        shape->digest ^= mesh->digest;
    else
        scene->mesh_digest = digest_add(scene->mesh_digest ^ mesh->digest, 1, 0) + shape->digest;
    scene->point_count +=
        (int32_t)((end - (const uint16_t *)mesh->first) / (2 * WORDS_A_POINT)) + 1;
    scene->point_count = int_min(scene->point_count, SCENE_MAX_POINTS);
}
