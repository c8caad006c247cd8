#include "engine/kit/seats.h"
#include "games/template/catch.h"

enum { STAR_UNITS_PER_TICK = FIXED(3), GAIN_PER_NIGHT = FIXED_RATIO(3, 4), CHECKPOINT_VERSION = 1 };

static void star_drop(Catch *game) {
    game->star = vec(random_range(&game->rng, BASKET_WIDTH, WIDTH - BASKET_WIDTH), 0);
}

static void night_begin(Catch *game, int32_t night) {
    game->night = night;
    game->caught = 0;
    game->pause_ticks = PAUSE_TICKS;
    game->checkpoint =
        (Checkpoint){CHECKPOINT_VERSION,
                     night,
                     game->scores[0],
                     {[SAVED_LIVES] = game->lives, [SAVED_BEST_CHAIN] = game->chain.best}};
}

bool template_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    (void)setup;
    int32_t lives = checkpoint->values[SAVED_LIVES], chain = checkpoint->values[SAVED_BEST_CHAIN];
    return checkpoint->version == CHECKPOINT_VERSION && checkpoint->stage >= 2 &&
           checkpoint->stage <= NIGHTS && lives >= 1 && lives <= LIVES && chain >= 0 &&
           chain <= NIGHTS * STARS_A_NIGHT;
}

void template_start(void *state, const Setup *setup) {
    Catch *game = state;
    const Checkpoint *saved = setup->checkpoint;
    random_seed(&game->rng, setup->seed);
    game->seats = setup->seats;
    game->party = setup->party_round;
    game->difficulty = (int32_t)setup->difficulty;
    game->scores[0] = saved ? saved->score : 0;
    game->lives = saved ? saved->values[SAVED_LIVES] : LIVES;
    game->chain.best = saved ? saved->values[SAVED_BEST_CHAIN] : 0;
    for (int32_t seat = 0; seat < game->seats; seat++)
        game->baskets[seat] = WIDTH / (game->seats + 1) * (seat + 1);
    night_begin(game, saved ? saved->stage : 1);
    round_start(&game->round, ROUND_SECONDS, game->seats);
    star_drop(game);
}

/* Returns the seat whose basket is best placed under the star, or -1. */
static int32_t catcher(const Catch *game) {
    int32_t best = -1;
    Fixed least = BASKET_WIDTH / 2;
    for (int32_t seat = 0; seat < game->seats; seat++) {
        if (int_abs(game->star.x - game->baskets[seat]) < least) {
            least = int_abs(game->star.x - game->baskets[seat]);
            best = seat;
        }
    }
    return best;
}

static void star_catch(Catch *game, int32_t seat, Cues *cues) {
    score_add(&game->scores[game->party ? seat : 0], STAR_POINTS);
    chain_add(&game->chain, 0);
    cues_add_at(cues, &TEMPLATE_SOUNDS.star, game->star.x,
                chain_semitones(&game->chain, CHAIN_MAJOR));
    effects_sparkle(&game->effects, game->star, FIXED(20), INK_YELLOW);
    effects_award(&game->effects, game->star, STAR_POINTS, FIXED(16), seat_ink(seat));
    if (!game->party && ++game->caught == STARS_A_NIGHT)
        night_begin(game, game->night + 1);
}

static void star_miss(Catch *game, Cues *cues) {
    chain_break(&game->chain);
    cues_add_at(cues, &STOCK.death, game->star.x, 0);
    effects_explode(&game->effects, game->star, FIXED(20), INK_YELLOW);
    effects_stop_picture(&game->effects, 4);
    if (!game->party) {
        game->lives--;
        game->pause_ticks = PAUSE_TICKS;
    }
}

static void star_fall(Catch *game, Cues *cues) {
    game->star.y += STAR_UNITS_PER_TICK + (game->night - 1 + game->difficulty) * GAIN_PER_NIGHT;
    if (game->star.y < BASKET_Y)
        return;
    if (catcher(game) >= 0)
        star_catch(game, catcher(game), cues);
    else
        star_miss(game, cues);
    star_drop(game);
}

void template_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Catch *game = state;
    cues_music(cues, &TEMPLATE_MAIN_THEME,
               game->party ? round_intensity(&game->round)
                           : INTENSITY_MAX * game->night / (NIGHTS + 1));
    effects_step(&game->effects);
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Fixed moved =
            game->baskets[seat] + fixed_mul(pad_steer_x(&pads[seat]), BASKET_UNITS_PER_TICK);
        game->baskets[seat] = int_clamp(moved, BASKET_WIDTH / 2, WIDTH - BASKET_WIDTH / 2);
    }
    if (game->party) {
        if (round_step(&game->round, cues))
            star_fall(game, cues);
    } else if (game->night > NIGHTS) {
        game->ended = ending_step(template_ending(game), &game->ending_ticks, pads, cues);
    } else if (game->pause_ticks > 0) {
        game->ended = --game->pause_ticks == 0 && game->lives == 0;
    } else {
        star_fall(game, cues);
    }
}

void template_status(const void *state, Status *status) {
    const Catch *game = state;
    status->picture_stopped = effects_picture_stopped(&game->effects);
    if (game->party) {
        round_status(&game->round, game->scores, status);
        return;
    }
    status->over = game->ended;
    status->won = game->night > NIGHTS;
    status->ready = game->pause_ticks > 0 && !status->won;
    status->score[0] = game->scores[0];
    status->ranked[0] = true;
    status->gauges[0] = (Stat){"Lives", game->lives, STAT_NUMBER};
    status->result = status->won ? "Every star is home" : "Game over";
    status->stats[0] = (Stat){"Nights finished", game->night - 1, STAT_NUMBER};
    status->stats[1] = (Stat){"Longest chain", game->chain.best, STAT_NUMBER};
    status->checkpoint = game->night > 1 && !status->won ? &game->checkpoint : NULL;
    status->feats[FEAT_CHAIN] = game->chain.best;
    status->feats[FEAT_NIGHTS] = game->night - 1;
}
