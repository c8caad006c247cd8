/* The race: a heat on each world, for pads that pay the first craft to land. */
#include "engine/kit/seats.h"
#include "games/lander/modes.h"
#include "games/lander/sounds.h"

enum { FINAL_TICKS = 240, PRIZE_STEP = 100, STREAK_POINTS = 50, MOST_STREAK_LINKS = 4 };

static bool is_free(const Sortie *sortie, int32_t number) {
    const Deck *deck = &sortie->decks[number];
    for (const Ship *ship = sortie->ships; ship < sortie->ships + sortie->seats; ship++)
        if (ship_is_out(ship) && vec_within(vec_sub(ship->at, deck->at), 4 * CELL))
            return false;
    return deck->prize == 0 && deck->kind != DECK_HOME;
}

/* Narrow pads, moving ones and those under ground pay more. */
static int32_t prize_of(const Sortie *sortie, const Deck *deck) {
    int32_t cave_row = sortie_site(sortie)->cave_row;
    return PRIZE_STEP * (1 + (deck->half_width <= CELL) + (deck->kind == DECK_MOVING) +
                         (cave_row && deck->at.y > cave_row * CELL));
}

static void offer_prizes(SoftLanding *game) {
    Sortie *sortie = &game->sortie;
    int32_t wanted = sortie->seats > 2 ? 3 : 2;
    for (int32_t i = 0; i < sortie->deck_count; i++)
        wanted -= sortie->decks[i].prize > 0;
    if (wanted <= 0)
        return;
    int32_t number = random_range(&sortie->rng, 0, sortie->deck_count - 1);
    Deck *deck = &sortie->decks[number];
    if (!is_free(sortie, number))
        return;
    deck->prize =
        prize_of(sortie, deck) * (round_ticks_left(&game->race.round) <= PRIZE_RUSH_TICKS ? 2 : 1);
    effects_ring(&sortie->effects, deck->at, FIXED(70), INK_YELLOW);
}

static void claim(SoftLanding *game, int32_t seat, Cues *cues) {
    Sortie *sortie = &game->sortie;
    Race *race = &game->race;
    const Ship *ship = &sortie->ships[seat];
    Deck *deck = &sortie->decks[ship->deck];
    if (ship->phase != SHIP_LANDED || deck->prize == 0)
        return;
    race->streak = race->last_taker == seat ? race->streak + 1 : 1;
    race->last_taker = seat;
    race->best_streak = int_max(race->best_streak, race->streak);
    if (seat < race->people)
        sortie->feats[FEAT_PADS_IN_A_ROW] =
            int_max(sortie->feats[FEAT_PADS_IN_A_ROW], race->streak);
    int32_t links = int_min(race->streak - 1, MOST_STREAK_LINKS);
    int32_t points = deck->prize + links * STREAK_POINTS;
    score_add(&sortie->scores[seat], points);
    deck->prize = 0;
    deck->lit = seat + 1;
    effects_award(&sortie->effects, vec(ship->at.x, ship->at.y - FIXED(34)), points, FIXED(17),
                  seat_ink(seat));
    effects_sparkle(&sortie->effects, ship->at, FIXED(32), seat_ink(seat));
    cues_add_at(cues, &LANDER_SOUNDS.deliver, ship->at.x, links * 5 / 2);
}

static void open_heat(SoftLanding *game, int32_t world, int32_t seconds) {
    lander_sortie_open(&game->sortie, MISSIONS + world);
    round_start(&game->race.round, seconds, game->sortie.seats);
    game->race.last_taker = NOBODY;
}

void lander_race_start(SoftLanding *game, const Setup *setup) {
    game->race.people = setup->players;
    game->race.heats = setup->party_round ? 1 : WORLDS;
    if (setup->party_round)
        open_heat(game, random_range(&game->sortie.rng, 0, WORLDS - 1), ROUND_SECONDS);
    else
        open_heat(game, 0, HEAT_SECONDS);
}

static bool heat_is_over(const SoftLanding *game) {
    const Round *round = &game->race.round;
    return round->ticks >= ROUND_COUNT_TICKS + round->play_ticks + ROUND_BOARD_TICKS;
}

static void close_heat(SoftLanding *game) {
    Race *race = &game->race;
    for (int32_t seat = 0; seat < SEATS; seat++) {
        race->totals[seat] += game->sortie.scores[seat];
        game->sortie.scores[seat] = 0;
    }
    if (race->heat + 1 < race->heats)
        open_heat(game, ++race->heat, HEAT_SECONDS);
    else
        race->final_ticks++;
}

static void double_prizes(Sortie *sortie) {
    effects_word(&sortie->effects, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 5), "DOUBLE PAY", FIXED(24),
                 INK_YELLOW);
    for (int32_t i = 0; i < sortie->deck_count; i++)
        sortie->decks[i].prize *= 2;
}

void lander_race_step(SoftLanding *game, const Pad pads[SEATS], Cues *cues) {
    Race *race = &game->race;
    Sortie *sortie = &game->sortie;
    cues_music(cues, race->heat + 1 == race->heats ? &LANDER_DANGER_THEME : &LANDER_MAIN_THEME,
               round_intensity(&race->round));
    if (heat_is_over(game)) {
        close_heat(game);
        return;
    }
    if (!round_step(&race->round, cues)) {
        lander_sortie_rest(sortie);
    } else {
        lander_sortie_step(sortie, pads, cues);
        if (round_ticks_left(&race->round) == PRIZE_RUSH_TICKS)
            double_prizes(sortie);
        for (int32_t turn = 0; turn < sortie->seats; turn++) /* No seat wins every tie. */
            claim(game, (turn + sortie->ticks) % sortie->seats, cues);
    }
    if (round_ticks_left(&race->round) > 0)
        offer_prizes(game);
}

void lander_race_status(const SoftLanding *game, Status *status) {
    const Race *race = &game->race;
    uint32_t scores[SEATS];
    for (int32_t seat = 0; seat < SEATS; seat++)
        scores[seat] = race->totals[seat] + game->sortie.scores[seat];
    round_status(&race->round, scores, status);
    status->unneeded = ship_unneeded(&game->sortie.ships[0]);
    if (race->heats == 1)
        return;
    status->over = race->final_ticks >= FINAL_TICKS;
    status->winners = status->over ? status->winners : 0;
    status->won = status->winners != 0 && status->winners < 1U << race->people;
    for (int32_t seat = 0; seat < race->people; seat++)
        status->ranked[seat] = true;
    status->gauges[1] = (Stat){"Heat", race->heat + 1};
    status->stats[2] = (Stat){"Longest streak", race->best_streak};
}
