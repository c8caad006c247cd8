/* The course of the voyage: each sector has four waves, a boss and a refit. */
#include "games/asteroids/voyage.h"
#include "engine/base/memory.h"

enum {
    WORK_BEFORE_A_BOSS = 5, /* It comes early, so that nobody hunts the last pebbles. */
    QUIET_WORK_FOR_EACH_FRIEND = 2,
    CROWDED_WORK = 60, /* Newcomers wait while there is this much. */
    HURRIED_PACE = 6,
    MORE_FOR_EACH_FRIEND_PERCENT = 50,
    LONE_MORE_PERCENT = 34,
    LONE_OPENING_MORE_PERCENT = 100,
    LONE_QUIET_WORK = 2,
    FIRST_ORE_DISTANCE = FIXED(100),
    SPARE_SHIP_POINTS = 5000,
    TIDE_STRENGTH = FIXED_RATIO(16, 1000),
};
static const int32_t LIVES[DIFFICULTY_COUNT] = {7, 5, 4};
static const int32_t QUIET_WORK[DIFFICULTY_COUNT] = {13, 16, 18};
static const int32_t MORE_PERCENT[DIFFICULTY_COUNT] = {0, 0, 34};

static const WavePlan *wave_plan(const Asteroids *game) {
    return &ASTEROIDS_SECTORS[game->voyage.sector].waves[game->wave - 1];
}

static bool is_first_wave(const Asteroids *game) {
    return game->voyage.sector == 0 && game->wave == 1;
}

/* Friends fill the field with their own shots and rocks; a lone pilot needs more to do. */
static int32_t more_for_seats(const Asteroids *game) {
    if (game->seats > 1)
        return MORE_FOR_EACH_FRIEND_PERCENT * (game->seats - 1);
    return is_first_wave(game) ? LONE_OPENING_MORE_PERCENT : LONE_MORE_PERCENT;
}

/* It leaves along the line of fire, so that the first shots win a weapon. */
static void offer_first_ore(Asteroids *game) {
    const Ship *ship = &game->ships[0];
    Angle ahead = heading_angle(ship->heading);
    Body ore = {ship->body.at, vec_polar(ahead, FIRST_ORE_DISTANCE)};
    asteroids_drift(game, &ore);
    game->warps[0] = (Warp){FOE_ORE, ore.at, ahead, WARP_TICKS, VENT_NONE};
}

static void start_wave(Asteroids *game) {
    game->wave++;
    game->voyage.run =
        (WaveRun){.extra_percent = MORE_PERCENT[game->difficulty] + more_for_seats(game)};
}

static void start_sector(Asteroids *game) {
    game->voyage.leg = LEG_WAVES;
    game->ready_ticks = game->opening_ticks = SECTOR_OPENING_TICKS;
    game->wave = 0;
    game->scars = (Scars){0};
    game->guardian = (Guardian){0};
    game->drops = (Drops){0};
    memset(game->trails, 0, sizeof game->trails);
    effects_clear(&game->effects);
    start_wave(game);
    for (int seat = 0; seat < game->seats; seat++) {
        Ship *ship = &game->ships[seat];
        memset(ship->shots, 0, sizeof ship->shots);
        ship->weapon = (Power){0};
        chain_break(&ship->chain);
        asteroids_dock_ship(game, seat, seat < game->lives ? SHIP_FLYING : SHIP_OUT);
        ship->barrier = true;
    }
    asteroids_save_checkpoint(game);
}

void asteroids_start_voyage(Asteroids *game, const Checkpoint *checkpoint) {
    game->lives += LIVES[game->difficulty];
    if (checkpoint)
        asteroids_load_checkpoint(game, checkpoint);
    start_sector(game);
}

static void step_waves(Asteroids *game, Cues *cues) {
    WaveRun *run = &game->voyage.run;
    const WavePlan *plan = wave_plan(game);
    if (run->ticks == 0)
        effects_word(&game->effects, vec(game->field.x / 2, game->field.y / 5), plan->title,
                     FIXED(20), INK_WHITE);
    if (run->ticks == 0 && game->seats == 1 && is_first_wave(game))
        offer_first_ore(game);
    /* A quick player is not kept waiting for the next group, or the next wave. */
    int32_t quiet = QUIET_WORK[game->difficulty] + QUIET_WORK_FOR_EACH_FRIEND * (game->seats - 1);
    quiet += game->seats == 1 ? LONE_QUIET_WORK : 0;
    for (int pace = asteroids_work_left(game) <= quiet ? HURRIED_PACE : 1; pace > 0; pace--)
        wave_step(run, plan, 0);
    for (Arrival next; asteroids_work_left(game) < CROWDED_WORK && wave_take(run, plan, &next);)
        asteroids_announce(game, (Foe)next.group->kind, (Vent)next.group->place, cues);
    int32_t may_be_left = game->wave < SECTOR_WAVES ? quiet * 3 / 4 : WORK_BEFORE_A_BOSS;
    if (!wave_is_spent(run, plan) || asteroids_work_left(game) > may_be_left)
        return;
    asteroids_note_cleared_wave(game);
    game->scars = (Scars){0};
    if (game->wave < SECTOR_WAVES) {
        cues_add(cues, &ASTEROIDS_SOUNDS.wave_clear);
        start_wave(game);
    } else {
        game->voyage.leg = LEG_BOSS;
        asteroids_start_guardian(game);
    }
}

static void end_sector(Asteroids *game) {
    int32_t cleared = game->voyage.sector + 1;
    asteroids_note_feat(game, FEAT_SECTORS, cleared);
    game->lives = int_min(game->lives + game->seats, MOST_LIVES);
    if (cleared < PLACES) {
        game->voyage.leg = LEG_REFIT;
        asteroids_open_refit(game);
    } else {
        game->voyage.leg = LEG_HOME;
        score_add(&game->score, SPARE_SHIP_POINTS * game->lives);
    }
}

void asteroids_step_voyage(Asteroids *game, Cues *cues) {
    if (ASTEROIDS_SECTORS[game->voyage.sector].tide)
        asteroids_pull_ships(game, vec_scale(game->field, FIXED_ONE / 2), TIDE_STRENGTH);
    if (game->voyage.leg == LEG_WAVES)
        step_waves(game, cues);
    else if (asteroids_step_guardian(game, cues))
        end_sector(game);
}

Ending asteroids_ending(const Asteroids *game) {
    return (Ending){.headline = "THE WAY IS CLEAR",
                    .lines = {"The Warden falls into the dark that it guarded.",
                              "Six sectors lie swept behind you,",
                              "and the convoy comes home through the dust."},
                    .tally = {{"Time", game->play_ticks, STAT_TIME},
                              {"Rocks broken", game->feats[FEAT_ROCKS], STAT_NUMBER},
                              {"Longest chain", game->feats[FEAT_CHAIN], STAT_NUMBER},
                              {"Bonus for ships", SPARE_SHIP_POINTS * game->lives, STAT_NUMBER}},
                    .ink = asteroids_game.ink};
}

void asteroids_step_interlude(Asteroids *game, const Pad pads[SEATS], Cues *cues) {
    Voyage *voyage = &game->voyage;
    if (voyage->leg == LEG_HOME) {
        if (ending_step(asteroids_ending(game), &voyage->home_ticks, pads, cues))
            game->ending_ticks = ENDING_TICKS;
    } else if (asteroids_step_refit(game, pads, cues)) {
        voyage->sector++;
        start_sector(game);
    }
}
