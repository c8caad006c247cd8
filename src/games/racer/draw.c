/* Puts the world in order, from back to front.
 *
 * Ground counts as being as far away as its farthest corner, so whatever stands on it is drawn
 * later, while a hill that lies wholly in front of a car still hides it. */
#include "games/racer/view.h"

/* Everything that can be drawn has a number. */
enum {
    FIRST_PROP = 0,
    FIRST_STRIP = FIRST_PROP + MAX_PROPS,
    FIRST_SPAN = FIRST_STRIP + MAX_TILES * 2 * LAND_STRIPS,
    FIRST_GANTRY = FIRST_SPAN + MAX_SLICES / SPAN_SLICES,
    FIRST_TRAFFIC = FIRST_GANTRY + CHECKPOINTS,
    GHOST = FIRST_TRAFFIC + MAX_TRAFFIC,
    PLAYER,
    THINGS,
    THING_BITS = 11,
};

enum {
    CAR_RADIUS = FIXED(3),
    SPAN_RADIUS = FIXED(17),
    PROP_RADIUS = FIXED(16),
    TALL_PROP_RADIUS = FIXED(60),
    NEAREST_GHOST = FIXED(5),
};

_Static_assert(THINGS <= 1 << THING_BITS, "a thing's number fits its bits");

/* Each entry is a squared distance in metres, above a thing's number. */
typedef struct Queue {
    int32_t count;
    uint32_t entries[THINGS];
} Queue;

static int32_t squared_distance(const View *view, Vec3 at) {
    Vec to = vec3_flat(vec3_sub(at, view->eye));
    return (int32_t)(vec_dot(to, to) >> 32);
}

static void queue_add(Queue *queue, int32_t thing, int32_t squared) {
    uint32_t key = (uint32_t)int_min(squared, (int32_t)(UINT32_MAX >> THING_BITS));
    queue->entries[queue->count++] = key << THING_BITS | (uint32_t)thing;
}

/* Shell's sort, farthest first. */
static void queue_sort(Queue *queue) {
    static const int32_t GAPS[] = {132, 57, 23, 10, 4, 1};
    uint32_t *entries = queue->entries;
    for (const int32_t *gap = GAPS; gap < GAPS + COUNT_OF(GAPS); gap++) {
        for (int32_t i = *gap; i < queue->count; i++) {
            uint32_t entry = entries[i];
            int32_t at = i;
            for (; at >= *gap && entries[at - *gap] < entry; at -= *gap)
                entries[at] = entries[at - *gap];
            entries[at] = entry;
        }
    }
}

static bool within_haze(int32_t squared) {
    return squared < fixed_floor(HAZE_END) * fixed_floor(HAZE_END);
}

static void queue_object(Queue *queue, const View *view, int32_t thing, Vec3 at, Fixed radius) {
    int32_t squared = squared_distance(view, at);
    if (within_haze(squared) && racer_view_sees(view_point(view, at), radius))
        queue_add(queue, thing, squared);
}

/* A car counts from its nearest end, which keeps it above the road that it has just left. */
static void queue_car(Queue *queue, const View *view, int32_t thing, Vec3 at) {
    Fixed distance = vec_length(vec3_flat(vec3_sub(at, view->eye)));
    int64_t nearest = int_max(distance - CAR_RADIUS, 0);
    if (distance < HAZE_END && racer_view_sees(view_point(view, at), CAR_RADIUS))
        queue_add(queue, thing, (int32_t)(nearest * nearest >> 32));
}

static void queue_road(Queue *queue, const View *view) {
    const Track *track = &view->game->track;
    for (int32_t first = 0; first < track->slice_count; first += SPAN_SLICES) {
        if (!racer_view_sees(view_point(view, track->slices[first + 1].at), SPAN_RADIUS))
            continue;
        Vec3 from = track->slices[first].at, to = track_slice(track, first + SPAN_SLICES)->at;
        int32_t farthest = int_max(squared_distance(view, from), squared_distance(view, to));
        int32_t aside = fixed_floor(track_barrier(track));
        queue_add(queue, FIRST_SPAN + first / SPAN_SLICES, farthest + aside * aside);
    }
    for (int32_t i = 0; i < CHECKPOINTS; i++)
        queue_object(queue, view, FIRST_GANTRY + i,
                     track_slice_at(track, track_checkpoint(track, i))->at, SPAN_RADIUS);
}

static void queue_hillside(Queue *queue, const View *view, int32_t tile, int32_t side) {
    const Vec3 *here = land_side(&view->game->land, tile, side)->corners;
    const Vec3 *next = land_side(&view->game->land, tile + 1, side)->corners;
    for (int32_t strip = 0; strip < LAND_STRIPS; strip++) {
        const Vec3 corners[] = {here[strip], here[strip + 1], next[strip], next[strip + 1]};
        int32_t farthest = 0;
        bool ahead = false;
        for (int i = 0; i < COUNT_OF(corners); i++) {
            farthest = int_max(farthest, squared_distance(view, corners[i]));
            ahead |= vec3_dot(vec3_sub(corners[i], view->eye), view->axes.forward) > 0;
        }
        if (ahead)
            queue_add(queue, FIRST_STRIP + (tile * 2 + side) * LAND_STRIPS + strip, farthest);
    }
}

static void queue_land(Queue *queue, const View *view) {
    const Land *land = &view->game->land;
    for (int32_t i = 0; i < 2 * land->tile_count; i++)
        queue_hillside(queue, view, i / 2, i % 2);
    for (int32_t i = 0; i < land->prop_count; i++) {
        const Prop *prop = &land->props[i];
        bool tall = prop->kind == PROP_TOWER || prop->kind == PROP_TURBINE;
        queue_object(queue, view, FIRST_PROP + i, prop->at, tall ? TALL_PROP_RADIUS : PROP_RADIUS);
    }
}

static void draw_entry(View *view, const Run *run, Pose ghost, uint32_t entry) {
    int32_t thing = (int32_t)(entry % (1 << THING_BITS));
    Fixed distance = (Fixed)int_sqrt((uint64_t)(entry >> THING_BITS) << 8) << 12;
    racer_view_haze(view, distance);
    if (thing < FIRST_STRIP) {
        racer_draw_prop(view, &view->game->land.props[thing - FIRST_PROP], distance);
    } else if (thing < FIRST_SPAN) {
        int32_t hillside = (thing - FIRST_STRIP) / LAND_STRIPS;
        racer_draw_strip(view, hillside / 2, hillside % 2, (thing - FIRST_STRIP) % LAND_STRIPS);
    } else if (thing < FIRST_GANTRY) {
        racer_draw_span(view, thing - FIRST_SPAN, distance);
    } else if (thing < FIRST_TRAFFIC) {
        racer_draw_gantry(view, thing - FIRST_GANTRY);
    } else if (thing < GHOST) {
        racer_draw_traffic(view, run, thing - FIRST_TRAFFIC, distance);
    } else if (thing == GHOST) {
        racer_draw_ghost(view, ghost);
    } else {
        racer_draw_player(view, run);
    }
}

static void draw_world(View *view, const Run *run) {
    const Racer *game = view->game;
    Queue queue;
    Pose ghost = {0};
    queue.count = 0;
    queue_road(&queue, view);
    queue_land(&queue, view);
    for (int32_t i = 0; i < game->traffic_count; i++)
        queue_car(&queue, view, FIRST_TRAFFIC + i,
                  racer_track_point(&game->track, run->traffic[i].place));
    if (racer_ghost_pose(game, &ghost) &&
        !vec_within(vec3_flat(vec3_sub(ghost.at, view->eye)), NEAREST_GHOST))
        queue_object(&queue, view, GHOST, ghost.at, CAR_RADIUS);
    queue_car(&queue, view, PLAYER, run->car.pose.at);
    queue_sort(&queue);
    for (int32_t i = 0; i < queue.count; i++)
        draw_entry(view, run, ghost, queue.entries[i]);
}

void racer_draw(const void *state, Scene *scene) {
    const Racer *game = state;
    const Run *run = &game->runs[game->turn];
    View view = racer_view(scene, game, run->camera);
    racer_draw_backdrop(&view, run->camera);
    draw_world(&view, run);
    effects_draw(&game->effects, scene);
    racer_draw_instruments(game, scene);
}
