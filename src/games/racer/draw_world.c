/* Puts the world in order, from back to front.
 *
 * Ground counts as being as far away as its farthest corner, so whatever stands on it is drawn
 * later, while a hill that lies wholly in front of a car still hides it. */
#include "games/racer/world.h"

/* Everything that can be drawn has a number. */
enum {
    FIRST_PROP = 0,
    FIRST_STRIP = FIRST_PROP + MAX_PROPS,
    FIRST_SPAN = FIRST_STRIP + MAX_TILES * 2 * LAND_STRIPS,
    FIRST_GANTRY = FIRST_SPAN + MAX_SPANS,
    FIRST_FEATURE = FIRST_GANTRY + CHECKPOINTS,
    FIRST_MOTE = FIRST_FEATURE + MAX_ROWS * LANES,
    FIRST_ACTOR = FIRST_MOTE + MAX_MOTES,
    PODIUM = FIRST_ACTOR + MAX_ACTORS,
    THINGS,
    THING_BITS = 11,
};

enum {
    CAR_RADIUS = FIXED(3),
    SPAN_RADIUS = FIXED(17),
    STUNTED_PERCENT = 100,
    TINY_PERCENT = 85,
    FEATURES_WITHIN = FIXED(200),
    /* The plan ignores pitch and roll, so it must see a little more than the eye. */
    PLAN_MARGIN = 16,
    /* In squares of the haze's reach. Farther off, these would be slivers. */
    FAR_ROAD_REACH = 2,
    FAR_LAND_REACH = 3,
};

_Static_assert(THINGS <= 1 << THING_BITS, "a thing's number fits its bits");

/* Each entry is a squared distance in metres, above a thing's number. */
typedef struct Queue {
    const View *view;
    Vec ahead;     /* The eye's heading, with 8 fraction bits. */
    int32_t slope; /* Of the plan's sides, likewise. */
    int32_t reach; /* The squared distance at which the haze ends. */
    int32_t count;
    uint32_t entries[THINGS];
} Queue;

enum { OUT_LEFT = 1, OUT_RIGHT = 2, ON_HORIZON = 4 };

/* A point as seen from above: a quick way to pass over most of the world. */
typedef struct Planned {
    int32_t squared;
    uint32_t outside;
} Planned;

static inline Planned plan_point(const Queue *queue, Vec3 at, int32_t radius) {
    /* In sixteenths of a metre. */
    int32_t x = (at.x - queue->view->eye.x) >> 12, y = (at.y - queue->view->eye.y) >> 12;
    int32_t depth = (x * queue->ahead.x + y * queue->ahead.y) >> 8;
    int32_t aside = (y * queue->ahead.x - x * queue->ahead.y) >> 8;
    int32_t edge = (depth * queue->slope >> 8) + 16 * (PLAN_MARGIN + 2 * radius);
    return (Planned){(int32_t)(((int64_t)x * x + (int64_t)y * y) >> 8),
                     (aside < -edge) * OUT_LEFT | (aside > edge) * OUT_RIGHT};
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

static void queue_object(Queue *queue, int32_t thing, Vec3 at, Fixed radius) {
    Planned planned = plan_point(queue, at, fixed_floor(radius));
    if (planned.squared < queue->reach && !planned.outside &&
        racer_view_sees(queue->view, view_point(queue->view, at), radius))
        queue_add(queue, thing, planned.squared);
}

/* What is on the road counts from a little nearer, which keeps it above the road behind it. */
static void queue_on_road(Queue *queue, int32_t thing, Vec3 at, Fixed radius) {
    Planned planned = plan_point(queue, at, fixed_floor(radius));
    if (planned.squared >= queue->reach || planned.outside ||
        !racer_view_sees(queue->view, view_point(queue->view, at), radius))
        return;
    int64_t nearest =
        int_max(vec_length(vec3_flat(vec3_sub(at, queue->view->eye))) - CAR_RADIUS, 0);
    queue_add(queue, thing, (int32_t)(nearest * nearest >> 32));
}

static void queue_road(Queue *queue) {
    const Track *track = &queue->view->game->track;
    int32_t aside = fixed_floor(track_barrier(track)), spans = track->slice_count / SPAN_SLICES;
    Planned to = plan_point(queue, track->slices[0].at, aside);
    for (int32_t span = spans - 1; span >= 0; span--) {
        Planned from = plan_point(queue, track->slices[span * SPAN_SLICES].at, aside);
        if (!(from.outside & to.outside) && from.squared < FAR_ROAD_REACH * queue->reach)
            queue_add(queue, FIRST_SPAN + span, int_max(from.squared, to.squared) + aside * aside);
        to = from;
    }
    /* The cup has no checkpoints. */
    for (int32_t i = 0; i < (queue->view->game->mode == RACER_CUP ? 1 : CHECKPOINTS); i++)
        queue_object(queue, FIRST_GANTRY + i, track_slice_at(track, track_checkpoint(track, i))->at,
                     SPAN_RADIUS);
}

/* Far land that is level with the eye would be a sliver along the horizon. */
static inline Planned plan_corner(const Queue *queue, Vec3 at) {
    enum { SLIVER = 64 }; /* Its distance, against its height. */
    Planned planned = plan_point(queue, at, 0);
    if (planned.squared > queue->reach * 3 / 5) {
        int64_t least = (at.z - queue->view->eye.z) / (FIXED_ONE / SLIVER);
        planned.outside |= least * least < planned.squared ? ON_HORIZON : 0;
    }
    return planned;
}

static void queue_hillsides(Queue *queue, int32_t side) {
    const Land *land = &queue->view->game->land;
    Planned rows[2][LAND_STRIPS + 1];
    for (int32_t tile = 0; tile <= land->tile_count; tile++) {
        Planned *here = rows[tile % 2], *last = rows[1 - tile % 2];
        for (int32_t i = 0; i <= LAND_STRIPS; i++)
            here[i] = plan_corner(queue, land_side(land, tile, side)->corners[i]);
        for (int32_t i = 0; tile > 0 && i < LAND_STRIPS; i++)
            if (!(here[i].outside & here[i + 1].outside & last[i].outside & last[i + 1].outside) &&
                (i > 0 || here[0].squared < FAR_ROAD_REACH * queue->reach) &&
                (i > 1 || here[1].squared < FAR_LAND_REACH * queue->reach))
                queue_add(queue, FIRST_STRIP + ((tile - 1) * 2 + side) * LAND_STRIPS + i,
                          int_max(int_max(here[i].squared, here[i + 1].squared),
                                  int_max(last[i].squared, last[i + 1].squared)));
    }
}

/* The smallest trees are left out, and more of them in a small view. Reduced effects drops every
 * other small thing, and high contrast all but the signs. */
static void queue_props(Queue *queue) {
    const Land *land = &queue->view->game->land;
    const Scene *scene = queue->view->scene;
    int32_t first_kept = scene_high_contrast(scene) ? PROP_BOARD_100 : 0;
    int32_t first_odd = scene_reduced_effects(scene) ? int_max(first_kept, PROP_STAND) : first_kept;
    for (int32_t i = 0; i < land->prop_count; i++) {
        const Prop *prop = &land->props[i];
        if (prop->percent < (queue->view->split ? STUNTED_PERCENT : TINY_PERCENT) &&
            racer_prop_radius(prop->kind) <= TREE_RADIUS)
            continue;
        if (prop->kind >= (i % 2 ? first_odd : first_kept))
            queue_object(queue, FIRST_PROP + i, prop->at, racer_prop_radius(prop->kind));
    }
}

static Place feature_place(const Racer *game, int32_t row, int32_t lane) {
    return (Place){row_middle(&cup_course(&game->cup)->rows[row]), track_lane(&game->track, lane)};
}

static void queue_features(Queue *queue, const Driver *driver) {
    const Racer *game = queue->view->game;
    const Row *rows = cup_course(&game->cup)->rows;
    for (int32_t row = 0; rows[row].span; row++) {
        Fixed ahead = track_gap(&game->track, driver->car.place.along, row_middle(&rows[row]));
        for (int32_t lane = 0; lane < LANES && ahead > -SPAN_LENGTH && ahead < FEATURES_WITHIN;
             lane++) {
            Feature feature = racer_cup_feature(&game->cup, row, lane);
            bool taken = driver->row_met == row + 1 && driver->took_can;
            if (feature == FEATURE_CRATE || feature == FEATURE_NEEDLE || feature == FEATURE_VENT ||
                (feature == FEATURE_CAN && !taken))
                queue_on_road(queue, FIRST_FEATURE + row * LANES + lane,
                              racer_track_point(&game->track, feature_place(game, row, lane)),
                              2 * CAR_RADIUS);
        }
    }
}

static void queue_cast(Queue *queue, const Cast *cast) {
    const Racer *game = queue->view->game;
    for (int32_t i = 0; i < cast->count; i++)
        queue_on_road(queue, FIRST_ACTOR + i, cast->actors[i].pose.at, CAR_RADIUS);
    for (int32_t i = 0; i < MAX_MOTES; i++) {
        const Mote *mote = &game->motes.list[i];
        /* Sparks say that something has happened, so they always show. */
        if (mote->ticks_left &&
            (i % (mote->kind == MOTE_PUFF ? 3 : 2) == 0 || !queue->view->split) &&
            (mote->kind == MOTE_SPARK || !scene_reduced_effects(queue->view->scene)))
            queue_on_road(queue, FIRST_MOTE + i, mote->at, 0);
    }
    if (cast->has_podium)
        queue_object(queue, PODIUM, racer_podium_pose(&game->track, 0).at, SPAN_RADIUS);
    if (cast->driver)
        queue_features(queue, cast->driver);
}

static void draw_feature(const View *view, int32_t row, int32_t lane) {
    const Racer *game = view->game;
    racer_draw_standing(view, racer_track_stance(&game->track, feature_place(game, row, lane), 0),
                        racer_cup_feature(&game->cup, row, lane),
                        vent_ticks(game->cup.ticks, row, lane));
}

static void draw_entry(View *view, const Cast *cast, uint32_t entry) {
    int32_t thing = (int32_t)(entry % (1 << THING_BITS));
    Fixed distance = (Fixed)int_sqrt((uint64_t)(entry >> THING_BITS) << 8) << 12;
    distance = fixed_mul(distance, view->coarseness);
    racer_view_haze(view, distance);
    if (thing < FIRST_STRIP) {
        /* Unlike the ground's, a prop's small faces leave no hole. */
        view->smallest_area *= 2;
        racer_draw_prop(view, &view->game->land.props[thing - FIRST_PROP], distance);
        view->smallest_area /= 2;
    } else if (thing < FIRST_SPAN) {
        int32_t hillside = (thing - FIRST_STRIP) / LAND_STRIPS;
        racer_draw_strip(view, hillside / 2, hillside % 2, (thing - FIRST_STRIP) % LAND_STRIPS,
                         distance);
    } else if (thing < FIRST_GANTRY) {
        racer_draw_span(view, cast, thing - FIRST_SPAN, distance);
    } else if (thing < FIRST_FEATURE) {
        racer_draw_gantry(view, thing - FIRST_GANTRY, cast->lights);
    } else if (thing < FIRST_MOTE) {
        draw_feature(view, (thing - FIRST_FEATURE) / LANES, (thing - FIRST_FEATURE) % LANES);
    } else if (thing < FIRST_ACTOR) {
        racer_draw_mote(view, &view->game->motes.list[thing - FIRST_MOTE]);
    } else if (thing < PODIUM) {
        racer_draw_actor(view, &cast->actors[thing - FIRST_ACTOR], distance);
    } else {
        racer_draw_podium(view);
    }
}

void racer_draw_world(View *view, Pose camera, const Cast *cast) {
    int32_t reach = HAZE_END / view->coarseness;
    Mesh mesh;
    mesh_begin(&mesh, view->scene);
    view->mesh = &mesh;
    Queue queue;
    queue.view = view;
    queue.ahead = vec_polar((Angle)camera.heading, 256);
    queue.slope = view->side_slope * 9 / 8 >> 8;
    queue.reach = reach * reach;
    queue.count = 0;
    racer_draw_backdrop(view, camera);
    queue_road(&queue);
    queue_hillsides(&queue, 0);
    queue_hillsides(&queue, 1);
    queue_props(&queue);
    queue_cast(&queue, cast);
    queue_sort(&queue);
    for (int32_t i = 0; i < queue.count; i++)
        draw_entry(view, cast, queue.entries[i]);
    view->haze = 0;
    if (cast->has_podium)
        racer_draw_trophy(view);
    if (cast->driver && !view->spare && view->game->cup.phase == CUP_RACING)
        racer_draw_streaks(view, cast->driver);
    if (cast->driver && view->game->cup.phase == CUP_RACING)
        racer_draw_chasers(view, cast);
    if (cast->has_pointers)
        racer_draw_pointers(view, cast);
    if (cast->map.w)
        racer_draw_map_plate(view, cast->map);
    mesh_end(&mesh);
    view->mesh = NULL;
}
