/* Waves, lives and turns. */
#include "games/invaders/invaders.h"

#include "engine/base/memory.h"

enum { LIVES = 3, SHARED_LIVES = 5, HARD_FIRST_WAVE = 3, CHANGE_OVER_TICKS = 2 * READY_TICKS };

static void wave_start(Front *front, int32_t wave) {
    front->wave = wave;
    front->wave_shots = 0;
    front->mystery_ticks = 0;
    front->warned = false;
    invaders_fleet_start(&front->fleet, wave);
    invaders_shields_start(front->shields);
}

static void get_ready(Invaders *game, int32_t ticks) {
    game->phase = INVADERS_READY;
    game->phase_ticks = ticks;
    invaders_deploy(game);
}

static bool takes_turns(const Invaders *game) {
    return game->people == 2 && !game->together;
}

static void invaders_start(void *state, const Setup *setup) {
    Invaders *game = state;
    random_seed(&game->rng, setup->seed);
    game->difficulty = setup->difficulty;
    game->people = setup->players;
    game->together =
        setup->players == 2 && setup->choices[INVADERS_OPTION_TEAM] == INVADERS_TOGETHER;
    for (int i = 0; i <= takes_turns(game); i++) {
        game->fronts[i].lives = game->together ? SHARED_LIVES : LIVES;
        wave_start(&game->fronts[i], setup->difficulty == DIFFICULTY_HARD ? HARD_FIRST_WAVE : 1);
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
        cues_add(cues, &STOCK.level_start);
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
    for (int i = 0; i < SHIELD_COUNT; i++)
        if (front->shields[i].struck_ticks > 0)
            front->shields[i].struck_ticks--;
}

static void invaders_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Invaders *game = state;
    effects_step(&game->effects);
    fade_flashes(&game->fronts[game->turn]);
    for (int player = 0; player < 2; player++) {
        Cannon *cannon = &game->cannons[player];
        if (cannon->alive)
            cannon->x = int_clamp(cannon->x + fixed_mul(pad_steer_x(&pads[player]), CANNON_SPEED),
                                  CANNON_MARGIN, INVADERS_WIDTH - CANNON_MARGIN);
    }
    if (game->phase == INVADERS_READY && game->phase_ticks == CHANGE_OVER_TICKS)
        cues_add(cues, &STOCK.level_start);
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
        return turn_result(fronts[0].score, fronts[1].score);
    return fronts[0].overrun ? "The swarm has landed" : "The last cannon is lost";
}

static void invaders_status(const void *state, Status *status) {
    const Invaders *game = state;
    const Front *fronts = game->fronts, *front = &fronts[game->turn];
    status->over = game->phase == INVADERS_OVER;
    status->ready = game->phase == INVADERS_READY;
    status_take_turns(status, takes_turns(game) ? 2 : 1, game->turn);
    for (int i = 0; i < status->score_count; i++)
        status->score[i] = fronts[i].score;
    status->gauges[0] = (Stat){"Lives", front->lives, STAT_NUMBER};
    status->gauges[1] = (Stat){"Wave", front->wave, STAT_NUMBER};
    status->result = result(game);
    int32_t shots = int_max(fronts[0].shots + fronts[1].shots, 1);
    status->stats[0] = (Stat){"Wave reached", int_max(fronts[0].wave, fronts[1].wave), STAT_NUMBER};
    status->stats[1] =
        (Stat){"Accuracy", int_scale(fronts[0].hits + fronts[1].hits, 100, shots), STAT_PERCENT};
    status->stats[2] =
        (Stat){"Mystery ships", fronts[0].mysteries + fronts[1].mysteries, STAT_NUMBER};
}

const Game invaders_game = {
    .id = "invaders",
    .title = "Night Swarm",
    .goal = "Shoot down the swarm before it lands.",
    .ink = INK_PINK,
    .field = {INVADERS_WIDTH, INVADERS_HEIGHT},
    .modes = {{.name = "classic",
               .title = "Classic",
               .about = "Each wave starts nearer the ground.",
               .max_players = 2}},
    .options = {{.name = "together",
                 .title = "Two players",
                 .choices = CHOICES({"turns", "Take turns"}, {"co-op", "Co-op", .team = true}),
                 .only_two_players = true}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"}, {BUTTON_FIRE, "Shoot; hold to repeat"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_FIRE,
                  .solo_ctrl = BUTTON_FIRE},
    .state_size = sizeof(Invaders),
    .decorations = {DECORATION(Invaders, effects),
                    DECORATION_OF_EACH(Invaders, cannons[0].shots, trail),
                    DECORATION_OF_EACH(Invaders, cannons[1].shots, trail)},
    .start = invaders_start,
    .step = invaders_step,
    .draw = invaders_draw,
    .status = invaders_status,
    .autoplay = invaders_autoplay,
};
