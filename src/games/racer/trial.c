/* Trial and practice: countdown, checkpoints, laps, turns and how a run ends. */
#include "engine/base/memory.h"
#include "games/racer/racer.h"

enum {
    GRID_ALONG = -FIXED(14),
    COASTING_TICKS = 150,
    CAMERA_SHARE = FIXED_ONE / 7,
    /* The time allowed from one checkpoint to the next shrinks with every lap. */
    FIRST_ALLOWANCE_TICKS = 90 * TICKS_PER_SECOND,
    ALLOWANCE_CUT_TICKS = 10 * TICKS_PER_SECOND,
};

static const int32_t TRAFFIC_COUNTS[DIFFICULTY_COUNT] = {4, 7, MAX_TRAFFIC};
static const Fixed GRIP_SCALES[DIFFICULTY_COUNT] = {FIXED_RATIO(12, 10), FIXED_ONE,
                                                    FIXED_RATIO(88, 100)};

static void phase_enter(Racer *game, Phase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
}

static void allow_time(Run *run) {
    run->ticks_to_checkpoint = FIRST_ALLOWANCE_TICKS - run->laps_done * ALLOWANCE_CUT_TICKS;
}

static void camera_follow(Run *run, const Track *track, Fixed share) {
    racer_camera_follow(&run->camera, run->car.pose, run->car.place.along, track, share);
}

static void put_on_road(Run *run, const Track *track, Fixed progress) {
    racer_car_place(&run->car, track, (Place){progress, 0});
    camera_follow(run, track, FIXED_ONE);
    run->progress = run->left_at = progress;
    run->astray_ticks = 0;
}

static void lap_begin(Racer *game) {
    memset(&game->lap, 0, sizeof game->lap);
    racer_ghost_note(&game->lap, 0, &game->runs[game->turn].car);
}

void racer_trial_start(Racer *game, const Setup *setup) {
    bool practice = setup->mode == RACER_PRACTICE;
    game->players = setup->players;
    game->difficulty = setup->difficulty;
    game->laps = practice ? PRACTICE_LAPS : TRIAL_LAPS;
    game->traffic_count = practice ? 0 : TRAFFIC_COUNTS[setup->difficulty];
    racer_place_build(game, (TrackId)setup->choices[RACER_OPTION_TRACK],
                      GRIP_SCALES[setup->difficulty]);
    for (Run *run = game->runs; run < game->runs + game->players; run++) {
        put_on_road(run, &game->track, GRID_ALONG);
        racer_traffic_start(run, game->traffic_count, &game->track);
        allow_time(run);
    }
    lap_begin(game);
}

static bool is_racing(const Racer *game, int32_t player) {
    return player < game->players && game->runs[player].fate == FATE_RACING;
}

/* Players change over after every lap, so that each has the other's ghost to race. */
static void pass_turn(Racer *game) {
    int32_t next = turn_next(game->turn, is_racing(game, 0), is_racing(game, 1));
    if (next < 0) {
        phase_enter(game, PHASE_OVER);
        return;
    }
    if (next != game->turn) {
        game->turn = next;
        phase_enter(game, PHASE_COUNTDOWN);
    }
    lap_begin(game);
}

static void run_end(Racer *game, Run *run, Fate fate) {
    run->fate = fate;
    phase_enter(game, PHASE_COASTING);
}

static void lap_finish(Racer *game, Run *run, Cues *cues) {
    if (run->best_lap_ticks == 0 || run->lap_ticks < run->best_lap_ticks)
        run->best_lap_ticks = run->lap_ticks;
    racer_ghost_keep(&game->best_laps[game->turn], &game->lap);
    game->notice.is_record = racer_ghost_record(&game->record, game->track.id, &game->lap);
    cues_add(cues, game->notice.is_record ? &STOCK.bonus : &STOCK.level_clear);
    run->laps_done++;
    run->checkpoints_done = 0;
    run->progress -= game->track.length;
    run->left_at -= game->track.length;
    if (run->laps_done == game->laps) {
        run_end(game, run, FATE_FINISHED);
        return;
    }
    run->lap_ticks = 0;
    pass_turn(game);
}

static void checkpoint_pass(Racer *game, Run *run, Cues *cues) {
    Ghost rival = racer_ghost_rival(game);
    int32_t index = run->checkpoints_done++;
    game->lap.splits[index] = run->lap_ticks;
    game->notice = (Notice){.ticks_left = NOTICE_TICKS,
                            .checkpoint = run->checkpoints_done,
                            .split = run->lap_ticks,
                            .has_gap = rival.splits != NULL,
                            .gap = rival.splits ? run->lap_ticks - rival.splits[index] : 0};
    if (run->checkpoints_done == CHECKPOINTS)
        lap_finish(game, run, cues);
    else
        cues_add_at(cues, &STOCK.checkpoint, CUE_CENTRED, game->notice.gap > 0 ? -3 : 2);
    allow_time(run);
}

static void watch_course(Run *run, const Track *track, Cues *cues) {
    if (!car_is_off_road(&run->car, track) && !car_faces_backwards(&run->car, track)) {
        run->astray_ticks = 0;
        run->left_at = run->progress;
    } else if (++run->astray_ticks >= ASTRAY_TICKS) {
        put_on_road(run, track, run->left_at);
        run->shield_ticks = SHIELD_TICKS;
        cues_add(cues, &STOCK.warp);
    }
}

static void meet_traffic(Racer *game, Run *run, Cues *cues) {
    if (run->shield_ticks > 0) {
        run->shield_ticks--;
        return;
    }
    Fixed closing = racer_traffic_collide(run, game->traffic_count, &game->track);
    if (closing == 0)
        return;
    bool fatal = game->difficulty == DIFFICULTY_HARD && closing > FATAL_CLOSING_SPEED;
    run->hits++;
    racer_feedback_hit(game, fatal, cues);
    if (fatal)
        run_end(game, run, FATE_CRASHED);
}

static void drive(Racer *game, Run *run, Driving controls, Cues *cues) {
    Fixed before = run->car.place.along;
    racer_car_drive(&run->car, &game->track, controls);
    racer_traffic_drive(run, game->traffic_count, &game->track);
    if (run->fate == FATE_RACING)
        meet_traffic(game, run, cues);
    else
        racer_traffic_collide(run, game->traffic_count, &game->track);
    if (run->fate == FATE_RACING)
        run->progress += track_gap(&game->track, before, run->car.place.along);
    camera_follow(run, &game->track, CAMERA_SHARE);
    racer_feedback_drive(game, controls.throttle, cues);
}

/* A keyboard that reports no releases cannot hold a pedal and steer, so the throttle stays on. */
static Driving controls_read(const Pad *pad) {
    return (Driving){.steer = pad_steer_x(pad),
                     .throttle = pad->releases_unknown || (pad->held & (BUTTON_UP | BUTTON_FIRE)),
                     .brake = pad->held & BUTTON_DOWN,
                     .handbrake = pad->held & BUTTON_ALT};
}

static void race(Racer *game, Run *run, const Pad *pad, Cues *cues) {
    run->ticks++;
    run->lap_ticks++;
    run->ticks_to_checkpoint--;
    drive(game, run, controls_read(pad), cues);
    if (run->fate != FATE_RACING)
        return;
    watch_course(run, &game->track, cues);
    run->top_speed = int_max(run->top_speed, run->car.speed);
    racer_ghost_note(&game->lap, run->lap_ticks, &run->car);
    if (run->progress >= track_checkpoint(&game->track, run->checkpoints_done + 1)) {
        checkpoint_pass(game, run, cues);
    } else if (run->ticks_to_checkpoint == 0) {
        cues_add(cues, &STOCK.death);
        run_end(game, run, FATE_OUT_OF_TIME);
    } else if (run->ticks_to_checkpoint <= HURRY_TICKS &&
               run->ticks_to_checkpoint % TICKS_PER_SECOND == 0) {
        cues_add(cues, &STOCK.warning);
    }
}

static void count_down(Racer *game, const Pad *pad, Cues *cues) {
    racer_feedback_drive(game, controls_read(pad).throttle, cues);
    if (game->phase_ticks % TICKS_PER_SECOND == 1)
        cues_add(cues, &STOCK.countdown);
    if (game->phase_ticks == COUNTDOWN_TICKS) {
        cues_add(cues, &STOCK.go);
        phase_enter(game, PHASE_RACING);
    }
}

/* After the run, the car keeps to the road by itself and stops. */
static void coast(Racer *game, Run *run, Cues *cues) {
    Fixed steer = int_clamp(-car_askew(&run->car, &game->track) * 64, -FIXED_ONE, FIXED_ONE);
    drive(game, run, (Driving){.steer = steer, .brake = run->car.speed > FIXED_ONE}, cues);
    if (game->phase_ticks == COASTING_TICKS)
        pass_turn(game);
}

void racer_trial_step(Racer *game, const Pad pads[SEATS], Cues *cues) {
    Run *run = &game->runs[game->turn];
    const Pad *pad = &pads[game->turn];
    game->phase_ticks++;
    game->notice.ticks_left = int_max(game->notice.ticks_left - 1, 0);
    racer_feedback_music(game, cues);
    if (pad->deliberate & BUTTON_EXTRA) {
        run->camera.on_bonnet = !run->camera.on_bonnet;
        camera_follow(run, &game->track, FIXED_ONE);
        cues_add(cues, &STOCK.swap);
    }
    if (game->phase == PHASE_COUNTDOWN)
        count_down(game, pad, cues);
    else if (game->phase == PHASE_RACING)
        race(game, run, pad, cues);
    else if (game->phase == PHASE_COASTING)
        coast(game, run, cues);
}

int32_t racer_percent_done(const Racer *game, const Run *run) {
    int32_t of_lap = int_clamp(int_scale(100, run->progress, game->track.length), 0, 99);
    return (100 * run->laps_done + of_lap) / game->laps;
}
