/* Classic's waves, lives and turns. */
#include "engine/kit/seats.h"
#include "games/invaders/invaders.h"

#include "engine/base/memory.h"

enum { LIVES = 3, SHARED_LIVES = 5, HARD_FIRST_WAVE = 3, CHANGE_OVER_TICKS = 2 * READY_TICKS };

static void wave_start(Front *front, int32_t wave) {
    front->wave = wave;
    front->wave_shots = 0;
    front->mystery_ticks = 0;
    front->warned = false;
    front->city = (City){0};
    invaders_fleet_start(&front->fleet, wave);
    invaders_shields_start(front->shields);
}

static void get_ready(Invaders *game, int32_t ticks) {
    game->phase = INVADERS_READY;
    game->phase_ticks = ticks;
    invaders_deploy(game);
}

static int32_t first_wave(const Invaders *game) {
    return game->difficulty == DIFFICULTY_HARD ? HARD_FIRST_WAVE : 1;
}

static bool takes_turns(const Invaders *game) {
    return game->people == 2 && !game->together;
}

void invaders_classic_start(Invaders *game, const Setup *setup) {
    random_seed(&game->rng, setup->seed);
    game->difficulty = setup->difficulty;
    game->people = setup->players;
    game->model = setup->choices[INVADERS_OPTION_CANNON];
    game->together =
        setup->players == 2 && setup->choices[INVADERS_OPTION_TEAM] == INVADERS_TOGETHER;
    for (int i = 0; i <= takes_turns(game); i++) {
        game->fronts[i].lives = game->together ? SHARED_LIVES : LIVES;
        wave_start(&game->fronts[i], first_wave(game));
    }
    get_ready(game, CHANGE_OVER_TICKS);
}

static void clear_the_sky(Invaders *game) {
    memset(game->bombs, 0, sizeof game->bombs);
    for (int player = 0; player < 2; player++)
        memset(game->cannons[player].shots, 0, sizeof game->cannons[player].shots);
    game->bomb_ticks = 0;
    game->mystery_direction = 0;
}

static void pause_end(Invaders *game, Cues *cues) {
    Front *front = &game->fronts[game->turn];
    int32_t next = turn_next(game->turn, game->fronts[0].lives > 0, game->fronts[1].lives > 0);
    if (game->phase == INVADERS_READY) {
        game->phase = INVADERS_PLAYING;
    } else if (game->phase == INVADERS_CLEARED) {
        wave_start(front, front->wave + 1);
        get_ready(game, READY_TICKS);
        cues_add(cues, &INVADERS_SOUNDS.wave_start);
    } else if (next < 0) {
        game->phase = INVADERS_OVER;
    } else {
        int32_t ticks = next == game->turn ? READY_TICKS : CHANGE_OVER_TICKS;
        game->turn = next;
        get_ready(game, ticks);
    }
}

static void fade_flashes(Front *front) {
    for (int i = 0; i < FLEET_SIZE; i++)
        if (front->fleet.invaders[i].flash_ticks > 0)
            front->fleet.invaders[i].flash_ticks--;
}

/* The music grows as the fleet thins, and changes once it has reached the shields. */
static void play_music(const Front *front, Cues *cues) {
    int32_t intensity = 20 * (front->wave - 1) + 2 * (FLEET_SIZE - front->fleet.living);
    cues_music(cues, front->warned ? &INVADERS_DANGER_THEME : &INVADERS_MAIN_THEME,
               int_min(intensity, INTENSITY_MAX));
}

void invaders_classic_step(Invaders *game, const Pad pads[SEATS], Cues *cues) {
    play_music(&game->fronts[game->turn], cues);
    invaders_city_smoulder(&game->fronts[game->turn].city, CLASSIC_CITY, game->ticks++,
                           &game->effects);
    chain_step(&game->chain);
    effects_step(&game->effects);
    fade_flashes(&game->fronts[game->turn]);
    for (int player = 0; player < 2; player++) {
        Cannon *cannon = &game->cannons[player];
        if (cannon->alive)
            cannon->x = int_clamp(cannon->x + fixed_mul(pad_steer_x(&pads[player]), CANNON_SPEED),
                                  CANNON_MARGIN, INVADERS_WIDTH - CANNON_MARGIN);
    }
    if (game->phase == INVADERS_READY && game->phase_ticks == CHANGE_OVER_TICKS)
        cues_add(cues, &INVADERS_SOUNDS.wave_start);
    if (game->phase != INVADERS_PLAYING) {
        if (--game->phase_ticks == 0)
            pause_end(game, cues);
        return;
    }
    invaders_battle_step(game, pads, cues);
    if (game->phase != INVADERS_PLAYING) {
        game->phase_ticks =
            game->phase == INVADERS_CLEARED ? INVADERS_CLEARED_TICKS : INVADERS_WRECK_TICKS;
        clear_the_sky(game);
    }
}

static const char *result(const Invaders *game) {
    const Front *fronts = game->fronts;
    if (takes_turns(game))
        return seats_result(seats_leading((uint32_t[SEATS]){fronts[0].score, fronts[1].score}, 2));
    return fronts[0].overrun ? "The swarm has landed" : "The last cannon is lost";
}

void invaders_classic_status(const Invaders *game, Status *status) {
    const Front *fronts = game->fronts, *front = &fronts[game->turn];
    status->over = game->phase == INVADERS_OVER;
    status->picture_stopped = effects_picture_stopped(&game->effects);
    status->ready = game->phase == INVADERS_READY;
    status_take_turns(status, takes_turns(game) ? 2 : 1, game->turn);
    for (int i = 0; i < status->score_count; i++)
        status->score[i] = fronts[i].score;
    status->gauges[0] = (Stat){"Lives", front->lives, STAT_NUMBER};
    status->gauges[1] = (Stat){"Wave", front->wave, STAT_NUMBER};
    status->result = result(game);
    status->feats[FEAT_KILLS] = front->hits - front->mysteries;
    status->feats[FEAT_MYSTERY] = front->best_mystery;
    status->feats[FEAT_WAVES] = front->wave - first_wave(game);
    int32_t shots = int_max(fronts[0].shots + fronts[1].shots, 1);
    status->stats[0] = (Stat){"Wave reached", int_max(fronts[0].wave, fronts[1].wave), STAT_NUMBER};
    status->stats[1] =
        (Stat){"Accuracy", int_scale(fronts[0].hits + fronts[1].hits, 100, shots), STAT_PERCENT};
    status->stats[2] =
        (Stat){"Mystery ships", fronts[0].mysteries + fronts[1].mysteries, STAT_NUMBER};
}
