/* The picture of a trial or practice. The console shows the time, the best and the lap. */
#include "engine/kit/seats.h"
#include "games/racer/instruments.h"
#include "games/racer/world.h"

enum {
    GO_TICKS = 45,
    WARN_AFTER_TICKS = 40,
    BLINK_TICKS = 15,
    SLIP_PER_G = DEGREES(4),
    NEAREST_GHOST = FIXED(5),
};

static Actor player_actor(const View *view, const Run *run) {
    const Car *car = &run->car;
    Pose pose = car->pose;
    if (!run->camera.on_bonnet)
        pose.heading += int_scale(SLIP_PER_G, car->sway, GRAVITY);
    Actor actor = racer_actor(view, car, pose);
    actor.paint = racer_seat_paint(view->scene, view->game->turn);
    actor.stripe = 0xffffff;
    actor.followed = true;
    actor.bonnet_only = run->camera.on_bonnet;
    if (run->fate == FATE_CRASHED)
        actor.paint = pixel_mix(actor.paint, 0x202020, 170);
    else if (run->shield_ticks / BLINK_TICKS % 2)
        actor.paint = pixel_mix(actor.paint, 0xffffff, 150);
    return actor;
}

static Actor traffic_actor(const View *view, const TrafficCar *traffic, int32_t index) {
    static const ModelId MODELS[] = {MODEL_SALOON, MODEL_VAN, MODEL_TERRIER};
    static const uint32_t PAINTS[] = {0xffd23c, 0xf4f4f8, 0x20a868, 0xb478f8, 0xf03844};
    const Track *track = &view->game->track;
    Car car = {.place = traffic->place, .braking = traffic->braking};
    car.sway = int_scale(fixed_mul(traffic->speed, traffic->speed),
                         track_slice_at(track, car.place.along)->turn,
                         fixed_floor(SLICE_LENGTH) * ANGLE_PER_RADIAN);
    Actor actor = racer_actor(view, &car, racer_track_stance(track, car.place, 0));
    actor.model = MODELS[index % COUNT_OF(MODELS)];
    actor.paint = traffic->struck_ticks > CONTACT_TICKS - STRUCK_TICKS
                      ? GLOWING | 0xffffff
                      : PAINTS[index % COUNT_OF(PAINTS)];
    return actor;
}

static void draw_road(const Racer *game, const Run *run, Scene *scene) {
    View view = racer_view(scene, game, run->camera.pose, racer_lens(0, 1));
    Cast cast = {.lights = game->phase == PHASE_COUNTDOWN
                               ? lights_lit(COUNTDOWN_TICKS - game->phase_ticks)
                               : GREEN_LIGHT};
    Pose ghost;
    for (int32_t i = 0; i < game->traffic_count; i++)
        cast.actors[cast.count++] = traffic_actor(&view, &run->traffic[i], i);
    if (racer_ghost_pose(game, &ghost) &&
        !vec_within(vec3_flat(vec3_sub(ghost.at, view.eye)), NEAREST_GHOST))
        cast.actors[cast.count++] = (Actor){.pose = ghost, .paint = OUTLINED | 0xe0f8ff};
    cast.actors[cast.count++] = player_actor(&view, run);
    racer_draw_world(&view, run->camera.pose, &cast);
}

/* The times to beat. Those that are out of reach grow dim. */
static void draw_medals(const Racer *game, const Run *run, Scene *scene) {
    enum { WIDTH = FIXED(152), ROW = FIXED(22) };
    int32_t gold = racer_gold_ticks(game->mode, game->track.id, game->difficulty);
    int32_t ticks = game->mode == RACER_PRACTICE ? run->lap_ticks : run->ticks;
    if (racer_is_cramped(scene)) {
        racer_panel_open(scene, RACER_FIELD, TOP_LEFT, vec(WIDTH, ROW + FIXED(8)));
        racer_draw_medal(scene, box(0, FIXED(4), WIDTH, ROW), gold,
                         racer_medal_in_reach(gold, ticks), ticks);
    } else {
        racer_panel_open(scene, RACER_FIELD, TOP_LEFT, vec(WIDTH, 3 * ROW + FIXED(12)));
        for (int32_t row = 0; row < 3; row++)
            racer_draw_medal(scene, box(0, FIXED(6) + row * ROW, WIDTH, ROW), gold,
                             (Medal)(MEDAL_GOLD - row), ticks);
    }
    scene_pop(scene);
}

static void draw_map(const Racer *game, const Run *run, Scene *scene) {
    const Track *track = &game->track;
    Box map = racer_map_open(scene, RACER_FIELD, track);
    Pose ghost;
    for (const TrafficCar *car = run->traffic; car < run->traffic + game->traffic_count; car++)
        racer_map_car(scene, map, track, car->place.along, INK_YELLOW);
    if (racer_ghost_pose(game, &ghost))
        scene_ring(scene, racer_map_point(map, track, ghost.at), FIXED(4), FIXED_ONE, INK_WHITE);
    racer_map_seat(scene, map, track, run->car.place.along, game->turn);
    scene_pop(scene);
}

static void announce_checkpoint(const Notice *notice, Scene *scene) {
    char gap[16], detail[40];
    Text text = TEXT_IN(detail);
    int32_t hundredths = int_abs(notice->gap) * 100 / TICKS_PER_SECOND;
    if (notice->checkpoint < CHECKPOINTS)
        text_add(&text, "CHECKPOINT %d  ", notice->checkpoint);
    else
        text_add(&text, "%s  ", notice->is_record ? "BEST LAP" : "LAP");
    text_add_time(&text, (uint32_t)notice->split);
    if (!notice->has_gap) {
        racer_announce(scene, RACER_FIELD, INK_WHITE, detail, NULL);
        return;
    }
    text_format(gap, sizeof gap, "%c%d.%02d", notice->gap > 0 ? '+' : '-', hundredths / 100,
                hundredths % 100);
    racer_announce(scene, RACER_FIELD, notice->gap > 0 ? INK_ORANGE : INK_GREEN, gap, detail);
}

static void announce_countdown(const Racer *game, Scene *scene) {
    char seconds[4];
    text_format(seconds, sizeof seconds, "%d",
                (COUNTDOWN_TICKS - 1 - game->phase_ticks) / TICKS_PER_SECOND + 1);
    racer_announce(scene, RACER_FIELD, INK_YELLOW, seconds,
                   game->players == 2 ? seat_capitals(game->turn) : NULL);
}

static void announce_fate(const Racer *game, const Run *run, Scene *scene) {
    if (run->fate == FATE_FINISHED)
        racer_announce(scene, RACER_FIELD, INK_GREEN, "FINISH",
                       racer_medal_title(racer_medal(game, run)));
    else
        racer_announce(scene, RACER_FIELD, INK_RED,
                       run->fate == FATE_CRASHED ? "CRASHED" : "OUT OF TIME", NULL);
}

static void draw_message(const Racer *game, const Run *run, Scene *scene) {
    char seconds[32];
    /* A lap that has just ended is still announced while the other player's countdown begins. */
    bool lingering = game->notice.ticks_left > NOTICE_TICKS - TICKS_PER_SECOND;
    if (game->phase == PHASE_COUNTDOWN && !lingering)
        announce_countdown(game, scene);
    else if (run->fate != FATE_RACING)
        announce_fate(game, run, scene);
    else if (run->astray_ticks > WARN_AFTER_TICKS)
        racer_announce(scene, RACER_FIELD, INK_ORANGE,
                       car_faces_backwards(&run->car, &game->track) ? "WRONG WAY" : "OFF THE ROAD",
                       NULL);
    else if (run->ticks_to_checkpoint <= HURRY_TICKS)
        racer_announce(scene, RACER_FIELD, INK_RED, "HURRY",
                       text_format(seconds, sizeof seconds, "%d s to reach the checkpoint",
                                   (run->ticks_to_checkpoint - 1) / TICKS_PER_SECOND + 1));
    else if (game->notice.ticks_left > 0)
        announce_checkpoint(&game->notice, scene);
    else if (game->phase_ticks < GO_TICKS)
        racer_announce(scene, RACER_FIELD, INK_GREEN, "GO", NULL);
}

void racer_draw_trial(const Racer *game, Scene *scene) {
    const Run *run = &game->runs[game->turn];
    draw_road(game, run, scene);
    draw_medals(game, run, scene);
    if (!racer_is_cramped(scene))
        draw_map(game, run, scene);
    racer_draw_speedometer(scene, RACER_FIELD, run->car.speed, TOP_SPEED);
    draw_message(game, run, scene);
}
