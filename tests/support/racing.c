#include "tests/support/racing.h"

Setup racing_setup(int32_t mode, TrackId track, Difficulty difficulty) {
    Setup setup = game_default_setup(&racer_game, 1);
    setup.mode = mode;
    setup.difficulty = difficulty;
    setup.choices[RACER_OPTION_TRACK] = track;
    return setup;
}

Racer *racing_start(Setup setup) {
    Racer *game = play_start(&racer_game, setup);
    play_past_ready();
    return game;
}

Car *racing_put(Racer *game, Place place, Fixed speed) {
    Run *run = &game->runs[game->turn];
    racer_car_place(&run->car, &game->track, place);
    racer_camera_follow(&run->camera, run->car.pose, place.along, &game->track, FIXED_ONE);
    run->car.speed = speed;
    run->progress = run->left_at = place.along;
    return &run->car;
}

void racing_pass_checkpoint(Racer *game, int32_t lap_ticks) {
    Run *run = &game->runs[game->turn];
    Fixed line = track_checkpoint(&game->track, run->checkpoints_done + 1);
    racing_put(game, (Place){line - FIXED_ONE / 4, 0}, FIXED(30));
    run->ticks += lap_ticks - 1 - run->lap_ticks;
    run->lap_ticks = lap_ticks - 1;
    run->shield_ticks = 1;
    play_idle(1);
}

void racing_finish_lap(Racer *game, int32_t lap_ticks) {
    for (int32_t i = game->runs[game->turn].checkpoints_done + 1; i <= CHECKPOINTS; i++)
        racing_pass_checkpoint(game, lap_ticks * i / CHECKPOINTS);
}

Setup racing_cup_setup(int32_t cups, int32_t people, Difficulty difficulty) {
    Setup setup = racing_setup(RACER_CUP, TRACK_BOWL, difficulty);
    setup.choices[RACER_OPTION_CUPS] = cups;
    setup.players = people;
    return setup;
}

Racer *racing_start_race(int32_t race, Difficulty difficulty) {
    const Checkpoint checkpoint = {1, race + 1};
    Setup setup = racing_cup_setup(CUPS_ALL, 1, difficulty);
    setup.checkpoint = race > 0 ? &checkpoint : NULL;
    return racing_start(setup);
}

Driver *racing_put_driver(Racer *game, int32_t index, Place place, Fixed speed) {
    Driver *driver = &game->cup.drivers[index];
    driver->progress = place.along;
    driver->slide = 0;
    driver->car =
        (Car){.place = {int_wrap(place.along, game->track.length), place.offset}, .speed = speed};
    driver->car.pose.at.z = racer_track_height(&game->track, (Place){place.along, 0});
    return driver;
}

void racing_finish_race(Racer *game, int32_t position, int32_t ticks) {
    Cup *cup = &game->cup;
    play_past_ready();
    Fixed line = cup_course(cup)->laps * game->track.length;
    for (int32_t i = 0; i < DRIVERS; i++) {
        int32_t place = i == 0 ? position : i - (i <= position);
        Fixed along = line + (position - place) * FIXED(40);
        racing_put_driver(game, i, (Place){along, 0}, FIXED(50))->laps_done =
            cup_course(cup)->laps - 1;
    }
    cup->ticks = ticks - 1;
    while (cup->phase == CUP_RACING)
        play_idle(1);
}

void racing_go_on(Racer *game) {
    while (!cup_is_on_the_road(&game->cup) && !played.status.over)
        play_tap(BUTTON_FIRE);
}
