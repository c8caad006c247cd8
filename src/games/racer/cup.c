/* The course of a cup: grid, race, results, tuning and podium. */
#include "engine/base/memory.h"
#include "games/racer/racer.h"

enum {
    GRID_FRONT = -FIXED(8),
    GRID_STEP = FIXED(8),
    LAUNCH_WINDOW_TICKS = 24, /* Before the green light. Half of it after. */
    LAUNCH_BOOST_TICKS = 70,
    RIVAL_LAUNCH_TICKS_A_PLACE = 32,
    HOME_TICKS = 170,
    RESULTS_LEAST_TICKS = 70,
    RESULTS_TICKS = 480,
    CAMERA_SHARE = FIXED_ONE / 6,
    RUSH_TICKS = 14,
};

static void phase_enter(Cup *cup, CupPhase phase) {
    cup->phase = phase;
    cup->phase_ticks = 0;
}

/* The camera looks a little way into a bend, and stays behind a car that drifts. */
static void camera_follow(Cup *cup, int32_t seat, const Track *track, Fixed share) {
    const Driver *driver = &cup->drivers[seat];
    Camera *camera = &cup->cameras[seat];
    int32_t bend = track_slice_at(track, driver->car.place.along)->turn;
    int32_t yaw = camera->on_bonnet ? driver->yaw / 4 : driver->yaw / 8 + bend * 3 / 2;
    camera->rush += ((driver->boost_ticks ? FIXED_ONE : 0) - camera->rush) / RUSH_TICKS;
    racer_camera_follow(camera, racer_cup_pose(driver, track, yaw), driver->car.place.along, track,
                        share);
}

static void grid_line_up(Cup *cup, const Track *track) {
    int32_t positions[DRIVERS];
    racer_cup_draw_grid(cup, positions);
    for (int32_t i = 0; i < DRIVERS; i++) {
        const Rival *rival = cup_rival(cup, i);
        int32_t position = positions[i];
        Place place = {GRID_FRONT - position * GRID_STEP,
                       side_sign(position % 2) * track->half_width * 2 / 5};
        Driver *driver = &cup->drivers[i];
        *driver = (Driver){.model = rival ? rival->model : cup->model,
                           .handling = rival ? racer_handlings[rival->model]
                                             : racer_tuned(cup->model, cup->tunings[i]),
                           .progress = place.along,
                           .pace = FIXED_ONE,
                           .cans = FIXED_ONE,
                           .position = position,
                           .grid_position = position,
                           .pilot = {position % 2 * (LANES - 1), 40 + 5 * i}};
        driver->car.place = (Place){place.along + track->length, place.offset};
        driver->car.pose.at.z = racer_track_height(track, (Place){place.along, 0});
    }
}

static void race_begin(Racer *game, int32_t race) {
    Cup *cup = &game->cup;
    cup->race = race;
    cup->ticks = cup->flag_ticks = cup->home_ticks = 0;
    if (race % RACES_A_CUP == 0)
        memset(cup->points, 0, sizeof cup->points);
    racer_place_build(game, cup_course(cup)->track, FIXED_ONE);
    memset(cup->rows_by_span, 0, sizeof cup->rows_by_span);
    memset(cup->mended_at, 0, sizeof cup->mended_at);
    memset(cup->skids, 0, sizeof cup->skids);
    for (int32_t row = 0; cup_course(cup)->rows[row].span; row++)
        cup->rows_by_span[cup_course(cup)->rows[row].span] = (uint8_t)(row + 1);
    grid_line_up(cup, &game->track);
    for (int32_t seat = 0; seat < cup->people; seat++) {
        cup->cameras[seat].rush = 0;
        camera_follow(cup, seat, &game->track, FIXED_ONE);
    }
    racer_checkpoint_make(cup);
    phase_enter(cup, CUP_GRID);
}

void racer_cup_start(Racer *game, const Setup *setup) {
    Cup *cup = &game->cup;
    random_seed(&cup->rng, setup->seed);
    cup->people = int_max(setup->players, 1); /* With none, the view follows the first bot. */
    cup->seats = setup->seats;
    cup->difficulty = setup->difficulty;
    cup->model = (ModelId)setup->choices[RACER_OPTION_CAR];
    cup->first_race = cups_first_race(setup->choices[RACER_OPTION_CUPS]);
    cup->last_race = cups_last_race(setup->choices[RACER_OPTION_CUPS]);
    cup->race = cup->first_race;
    cup->is_party = setup->party_round > 0;
    if (cup->is_party) {
        cup->race = random_range(&cup->rng, 0, RACES_A_CUP); /* The four gentlest. */
        round_start(&cup->round, ROUND_SECONDS, setup->seats);
    } else if (setup->checkpoint) {
        racer_checkpoint_take_up(cup, setup->checkpoint);
    }
    race_begin(game, cup->race);
    if (cup->is_party) /* The round's count is shorter than the grid's. */
        cup->phase_ticks = GRID_TICKS - ROUND_COUNT_TICKS - 1;
}

/* Only the first press after the last red light counts. */
static void try_launch(Driver *driver, int32_t ticks_early) {
    if (ticks_early > TICKS_PER_SECOND || driver->launch_tried)
        return;
    driver->launch_tried = true;
    if (ticks_early > LAUNCH_WINDOW_TICKS)
        return;
    driver_boost(driver, LAUNCH_BOOST_TICKS);
    driver->events |= EVENT_KICK;
    driver_tell(driver, NEWS_ROCKET_START);
}

static void wait_on_grid(Cup *cup, const Pad pads[SEATS], Cues *cues) {
    int32_t left = GRID_TICKS - cup->phase_ticks;
    for (int32_t seat = 0; seat < cup->seats; seat++)
        if (pads[seat].pressed & BUTTON_FIRE)
            try_launch(&cup->drivers[seat], left);
    if (!cup->is_party && left <= LIGHTS_TICKS && left % TICKS_PER_SECOND == 0)
        cues_add(cues, left ? &STOCK.countdown : &STOCK.go);
    if (left > 0)
        return;
    for (Driver *rival = cup->drivers + cup->seats; rival < cup->drivers + DRIVERS; rival++)
        driver_boost(rival, (DRIVERS - 2 - rival->position) * RIVAL_LAUNCH_TICKS_A_PLACE);
    phase_enter(cup, CUP_RACING);
}

static Intent intent_of(Cup *cup, int32_t index, const Track *track, const Pad pads[SEATS]) {
    Driver *driver = &cup->drivers[index];
    if (index >= cup->seats || driver->finish_ticks)
        return racer_cup_rival_intent(cup, index, track);
    const Pad *pad = &pads[index];
    bool fired = pad->deliberate & BUTTON_FIRE, launching = cup->ticks <= LAUNCH_WINDOW_TICKS / 2;
    if (fired && launching)
        try_launch(driver, 0);
    return (Intent){.steer = pad_steer_x(pad),
                    .brake = pad->held & BUTTON_DOWN,
                    .drift = pad->held & BUTTON_ALT,
                    .boost = fired && !launching};
}

static void count_laps(Cup *cup, Driver *driver, const Track *track) {
    int32_t laps = cup_course(cup)->laps;
    if (cup->is_party || driver->finish_ticks ||
        driver->progress < (driver->laps_done + 1) * track->length)
        return;
    if (++driver->laps_done == laps) {
        driver->finish_ticks = cup->ticks;
        driver->events |= EVENT_FINISH;
    } else {
        driver->events |= EVENT_LAP;
        driver_tell(driver, driver->laps_done == laps - 1 ? NEWS_LAST_LAP : NEWS_LAP);
    }
}

/* A car keeps the position in which it finished. */
static void set_positions(Cup *cup) {
    for (Driver *driver = cup->drivers; driver < cup->drivers + DRIVERS; driver++) {
        if (driver->finish_ticks)
            continue;
        int32_t ahead = 0;
        for (const Driver *other = cup->drivers; other < cup->drivers + DRIVERS; other++)
            ahead += other->finish_ticks || other->progress + (other < driver) > driver->progress;
        if (ahead < driver->position)
            driver->events |= EVENT_PASS;
        if (ahead != driver->position) {
            driver->last_move = driver->position - ahead;
            driver->moved_ticks = MOVED_TICKS;
        }
        driver->position = ahead;
    }
}

static void drive_all(Racer *game, const Pad pads[SEATS]) {
    Cup *cup = &game->cup;
    if (cup->ticks++ % 16 == 0)
        racer_cup_set_paces(cup, &game->track);
    for (int32_t i = 0; i < DRIVERS; i++) {
        racer_cup_drive(cup, &cup->drivers[i], &game->track, intent_of(cup, i, &game->track, pads));
        racer_cup_meet_features(cup, &cup->drivers[i], &game->track);
    }
    racer_cup_meet_cars(cup, &game->track);
}

/* Rivals who are still out get the time that they were heading for. */
static void flag_down_rivals(Cup *cup, const Track *track) {
    enum { HOMEWARD_SPEED = FIXED(52) };
    for (Driver *driver = cup->drivers + cup->seats; driver < cup->drivers + DRIVERS; driver++) {
        Fixed left = cup_course(cup)->laps * track->length - driver->progress;
        if (!driver->finish_ticks)
            driver->finish_ticks =
                cup->ticks + 1 + int_scale(TICKS_PER_SECOND, left, HOMEWARD_SPEED);
    }
}

static void race(Racer *game, const Pad pads[SEATS], Cues *cues) {
    Cup *cup = &game->cup;
    bool flagged = false, all_home = true;
    drive_all(game, pads);
    set_positions(cup);
    for (int32_t i = 0; i < DRIVERS; i++) {
        if (i < cup->people && !cup->drivers[i].finish_ticks)
            racer_cup_note_feats(cup, &cup->drivers[i]);
        count_laps(cup, &cup->drivers[i], &game->track);
        flagged |= cup->drivers[i].finish_ticks > 0;
        all_home &= i >= cup->people || cup->drivers[i].finish_ticks > 0;
    }
    cup->flag_ticks += flagged;
    cup->home_ticks += all_home;
    if (cup->home_ticks == HOME_TICKS || cup->flag_ticks == CLOSING_TICKS) {
        flag_down_rivals(cup, &game->track);
        racer_cup_award(cup);
        cues_add(cues, &STOCK.level_clear);
        phase_enter(cup, CUP_RESULTS);
    }
}

static void tuning_open(Cup *cup) {
    racer_tuning_open(cup);
    phase_enter(cup, CUP_TUNING);
}

static void show_results(Cup *cup, const Pad pads[SEATS]) {
    bool hurried = false;
    for (int32_t seat = 0; seat < cup->people; seat++)
        hurried |= pads[seat].deliberate & BUTTON_FIRE && cup->phase_ticks > RESULTS_LEAST_TICKS;
    if (!hurried && cup->phase_ticks < RESULTS_TICKS)
        return;
    if (!cup_ends_with_this_race(cup))
        tuning_open(cup);
    else
        phase_enter(cup, racer_cup_best_standing(cup) < PODIUM_PLACES ? CUP_PODIUM : CUP_OVER);
}

static void show_podium(Cup *cup, const Pad pads[SEATS], Cues *cues) {
    if (!ending_step(racer_cup_ending(cup), &cup->phase_ticks, pads, cues))
        return;
    if (cup_leads_on(cup))
        tuning_open(cup);
    else
        cup->phase = CUP_OVER;
}

static void play_party_round(Racer *game, const Pad pads[SEATS], Cues *cues) {
    Cup *cup = &game->cup;
    bool playing = round_step(&cup->round, cues);
    if (cup->phase == CUP_GRID)
        wait_on_grid(cup, pads, cues);
    if (playing)
        race(game, pads, cues);
    for (int32_t seat = 0; seat < cup->seats; seat++)
        cup->scores[seat] = (uint32_t)int_max(fixed_floor(cup->drivers[seat].progress), 0);
}

void racer_cup_step(Racer *game, const Pad pads[SEATS], Cues *cues) {
    Cup *cup = &game->cup;
    for (int32_t i = 0; i < DRIVERS; i++)
        cup->drivers[i].events = 0;
    cup->phase_ticks += cup->phase != CUP_PODIUM;
    if (cup->is_party)
        play_party_round(game, pads, cues);
    else if (cup->phase == CUP_GRID)
        wait_on_grid(cup, pads, cues);
    else if (cup->phase == CUP_RACING)
        race(game, pads, cues);
    else if (cup->phase == CUP_RESULTS)
        show_results(cup, pads);
    else if (cup->phase == CUP_PODIUM)
        show_podium(cup, pads, cues);
    else if (cup->phase == CUP_TUNING && racer_tuning_step(cup, pads, cues))
        race_begin(game, cup->race + 1);
    for (int32_t seat = 0; seat < cup->people && cup_is_on_the_road(cup); seat++) {
        bool swaps = pads[seat].deliberate & BUTTON_EXTRA;
        cup->cameras[seat].on_bonnet ^= swaps;
        camera_follow(cup, seat, &game->track, swaps ? FIXED_ONE : CAMERA_SHARE);
    }
    racer_feedback_cup(game, cues);
}
