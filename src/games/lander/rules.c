/* Classic's descents, from the first to the last of the fuel. */
#include "engine/kit/seats.h"
#include "games/lander/lander.h"
#include "games/lander/sounds.h"

enum {
    OPENING_TICKS = 100,
    VERDICT_TICKS = 170,
    START_Y = WORLD_HEIGHT - FIXED(520),
    START_DRIFT = PER_SECOND(50),
    MOST_GRAVITY = PER_SECOND_SQUARED(18),
    GRAVITY_GAIN_PERCENT = 5,
    LEAST_WIND = FIRST_GRAVITY / 20,
    MOST_WIND = FIRST_GRAVITY / 10,
    LANDING_FUEL = FIXED(50),
    CRASH_FUEL = FIXED(100),
    BOUNCE_GRAVITY_FACTOR = 2, /* A bounce must die out before the verdict leaves. */
};
static const Fixed FUEL[DIFFICULTY_COUNT] = {FIXED(1000), FIXED(750), FIXED(600)};

static void enter(Lander *game, Phase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
}

static void open_descent(Lander *game, int32_t player) {
    Random rng = game->rng;
    uint64_t seed = random_next(&rng);
    random_seed(&rng, seed << 32 | (uint32_t)game->pilots[player].descents++);
    lander_make_terrain(&game->terrain, &rng);
    int32_t side = random_one_in(&rng, 2) ? 1 : -1;
    Fixed x = WORLD_WIDTH / 2 - side * random_range(&rng, FIXED(200), FIXED(340));
    game->craft = (Craft){.at = {x, START_Y}, .velocity = {side * START_DRIFT, 0}};
    if (game->difficulty == DIFFICULTY_HARD) {
        Fixed wind = random_range(&rng, LEAST_WIND, MOST_WIND);
        game->terrain.wind = random_one_in(&rng, 2) ? wind : -wind;
    }
    game->player = player;
    game->flight_ticks = 0;
    game->scars.added = 0;
    effects_clear(&game->effects);
    lander_reset_camera(&game->camera);
    enter(game, PHASE_READY);
}

void lander_classic_start(Lander *game, const Setup *setup) {
    random_seed(&game->rng, setup->seed);
    game->difficulty = setup->difficulty;
    game->players = setup->players;
    for (int player = 0; player < game->players; player++)
        game->pilots[player] = (Pilot){.fuel = FUEL[game->difficulty], .gravity = FIRST_GRAVITY};
    open_descent(game, 0);
}

static void wreck(Lander *game, Cues *cues) {
    Pilot *pilot = &game->pilots[game->player];
    pilot->fuel = int_max(pilot->fuel - CRASH_FUEL, 0);
    pilot->crashes++;
    Vec mark = vec(game->craft.at.x, lander_ground_y(&game->terrain, game->craft.at.x) + FIXED(5));
    lander_blow_up(&game->effects, game->craft.at, FIXED(11), seat_ink(game->player));
    scars_add(&game->scars, (Scar){mark, {FIXED(13), FIXED(7)}, .kind = SCAR_SCORCH});
    scars_add(&game->scars,
              (Scar){mark, {FIXED(9), FIXED(4)}, seat_ink(game->player), SCAR_RUBBLE});
    cues_add_at(cues, &LANDER_SOUNDS.crash, game->craft.at.x, 0);
}

static void alight(Lander *game, Cues *cues) {
    Pilot *pilot = &game->pilots[game->player];
    Craft *craft = &game->craft;
    bool good = game->verdict.outcome == OUTCOME_GOOD;
    pilot->good_landings += good;
    game->best_good_landing = int_max(game->best_good_landing, good * game->verdict.multiplier);
    for (int puff = 0; puff < 4; puff++)
        lander_raise_dust(&game->effects, vec(craft->at.x, craft->at.y + CRAFT_LEGS), FIXED_ONE / 2,
                          FIXED_ONE / 2, LANDER_WORLDS[lander_world(game)].dust);
    if (good)
        effects_sparkle(&game->effects, craft->at, FIXED(14), INK_GREEN);
    pilot->fuel += good ? LANDING_FUEL : 0;
    pilot->gravity =
        int_min((pilot->gravity * (100 + GRAVITY_GAIN_PERCENT) + 50) / 100, MOST_GRAVITY);
    craft->at.y = lander_ground_y(&game->terrain, craft->at.x) - CRAFT_LEGS;
    craft->velocity = vec(0, good ? 0 : -int_max(craft->velocity.y * 3 / 4, PER_SECOND(12)));
    cues_add_at(cues, good ? &LANDER_SOUNDS.triumph : &LANDER_SOUNDS.hurt, craft->at.x, 0);
}

static void touch_down(Lander *game, Cues *cues) {
    Pilot *pilot = &game->pilots[game->player];
    game->verdict = lander_judge(game);
    game->craft.throttle = game->craft.abort_ticks = 0;
    score_add(&pilot->score, game->verdict.points);
    pilot->best_points = int_max(pilot->best_points, game->verdict.points);
    if (game->verdict.outcome == OUTCOME_CRASH)
        wreck(game, cues);
    else
        alight(game, cues);
    enter(game, PHASE_VERDICT);
}

/* Lets a landed craft come level and bounce to rest. */
static void settle(Lander *game, Cues *cues) {
    Craft *craft = &game->craft;
    Fixed rest_y = lander_ground_y(&game->terrain, craft->at.x) - CRAFT_LEGS;
    craft->tilt = int_approach(craft->tilt, 0, TILT_PER_TICK / 3);
    if (craft->velocity.y == 0 && craft->at.y == rest_y)
        return;
    craft->velocity.y += BOUNCE_GRAVITY_FACTOR * MOST_GRAVITY;
    craft->at.y = int_min(craft->at.y + craft->velocity.y, rest_y);
    if (craft->at.y == rest_y) {
        craft->velocity.y = craft->velocity.y > PER_SECOND(6) ? -craft->velocity.y / 3 : 0;
        cues_add_at(cues, &LANDER_SOUNDS.bump, craft->at.x, 0);
    }
}

static void close_descent(Lander *game) {
    int32_t next = turn_next(game->player, game->pilots[0].fuel > 0, game->pilots[1].fuel > 0);
    if (next < 0)
        game->phase = PHASE_OVER;
    else
        open_descent(game, next);
}

static void play_music(const Lander *game, Cues *cues) {
    bool flying = game->phase == PHASE_FLIGHT;
    cues_music(cues,
               game->pilots[game->player].fuel < LOW_FUEL ? &LANDER_DANGER_THEME
                                                          : &LANDER_MAIN_THEME,
               flying ? 30 + 50 * game->camera.zoomed : 0);
}

void lander_classic_step(Lander *game, const Pad pads[SEATS], Cues *cues) {
    play_music(game, cues);
    effects_step(&game->effects);
    game->phase_ticks++;
    if (game->phase == PHASE_READY) {
        if (game->phase_ticks == 1)
            cues_add(cues, &LANDER_SOUNDS.briefing);
        if (game->phase_ticks == OPENING_TICKS)
            enter(game, PHASE_FLIGHT);
    } else if (game->phase == PHASE_FLIGHT) {
        game->flight_ticks++;
        lander_fly(game, &pads[game->player], cues);
        if (lander_touching(&game->terrain, &game->craft))
            touch_down(game, cues);
    } else if (game->phase_ticks == VERDICT_TICKS) {
        close_descent(game);
    } else if (game->verdict.outcome != OUTCOME_CRASH) {
        settle(game, cues);
    }
    lander_flame_step(&game->flame, game->craft.throttle);
    /* A craft that hits a cliff is close to the ground, whatever lies below it. */
    lander_follow(&game->camera, game->craft.at,
                  game->phase >= PHASE_VERDICT ? 0 : lander_altitude(game));
}

void lander_classic_status(const Lander *game, Status *status) {
    const Pilot *pilots = game->pilots, *pilot = &pilots[game->player];
    status->over = game->phase == PHASE_OVER;
    status->ready = game->phase == PHASE_READY;
    status_take_turns(status, game->players, game->player);
    for (int player = 0; player < game->players; player++)
        status->score[player] = pilots[player].score;
    status->gauges[0] = (Stat){"Fuel", fixed_floor(pilot->fuel + FIXED_ONE - 1), STAT_NUMBER};
    status->gauges[1] = (Stat){"Descent", pilot->descents, STAT_NUMBER};
    status->feats[FEAT_BEST_LANDING] = game->best_good_landing;
    status->feats[FEAT_CLASSIC_SCORE] =
        (int32_t)(pilots[0].score > pilots[1].score ? pilots[0].score : pilots[1].score);
    if (status->over && status->takes_turns)
        status->winners = seats_leading(status->score, game->players);
    status->result = status->takes_turns ? seats_result(status->winners) : "Out of fuel";
    status->stats[0] =
        (Stat){"Good landings", pilots[0].good_landings + pilots[1].good_landings, STAT_NUMBER};
    status->stats[1] = (Stat){"Crashes", pilots[0].crashes + pilots[1].crashes, STAT_NUMBER};
    status->stats[2] =
        (Stat){"Best landing", int_max(pilots[0].best_points, pilots[1].best_points), STAT_NUMBER};
}
