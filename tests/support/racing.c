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
    racer_camera_follow(run, &game->track, FIXED_ONE);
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
