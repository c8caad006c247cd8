/* Between races, each person takes one of three tunings, which lasts for the rest of the run. */
#include "art/racer.h"
#include "engine/kit/deal.h"
#include "games/racer/racer.h"

static const struct {
    Offer offer;
    Handling gain;
} TUNINGS[TUNING_COUNT] = {
    [TUNING_ENGINE] = {{"Engine", "4 km/h more at the top.", &racer_tuning_engine, INK_RED},
                       {.top_speed = FIXED_RATIO(10, 9)}},
    [TUNING_TYRES] = {{"Tyres", "More grip, on the road and off it.", &racer_tuning_tyres,
                       INK_GREEN},
                      {.grip = FIXED(4), .rough_speed = FIXED(4)}},
    [TUNING_CANS] = {{"Big cans", "Each boost lasts half a second more.", &racer_tuning_cans,
                      INK_CYAN},
                     {.can_ticks = 30}},
    [TUNING_DRIFT] = {{"Drift kit", "Each kick lasts half as long again.", &racer_tuning_drift,
                       INK_YELLOW},
                      {.kick_bonus = 50}},
    [TUNING_SCOOP] = {{"Air scoop", "Slipstreams fill twice as much boost.", &racer_tuning_scoop,
                       INK_VIOLET},
                      {.tow_bonus = 100}},
    [TUNING_BAR] = {{"Bull bar", "Win shoves, and go through crates.", &racer_tuning_bar,
                     INK_ORANGE},
                    {.weight = CRATE_PROOF_WEIGHT}},
};

Handling racer_tuned(ModelId model, const int32_t levels[TUNING_COUNT]) {
    Handling handling = racer_handlings[model];
    for (int32_t i = 0; i < TUNING_COUNT; i++) {
        const Handling *gain = &TUNINGS[i].gain;
        handling.top_speed += levels[i] * gain->top_speed;
        handling.grip += levels[i] * gain->grip;
        handling.rough_speed += levels[i] * gain->rough_speed;
        handling.weight += levels[i] * gain->weight;
        handling.can_ticks += levels[i] * gain->can_ticks;
        handling.kick_bonus += levels[i] * gain->kick_bonus;
        handling.tow_bonus += levels[i] * gain->tow_bonus;
    }
    handling.rough_speed = int_min(handling.rough_speed, handling.top_speed);
    return handling;
}

void racer_tuning_open(Cup *cup) {
    int32_t weights[TUNING_COUNT];
    for (int32_t i = 0; i < TUNING_COUNT; i++)
        weights[i] = 1;
    deal_several(&cup->rng, weights, TUNING_COUNT, cup->cards, TUNING_CARDS);
    offers_open(&cup->offers, (1U << cup->people) - 1);
}

static bool levels_agree(const Cup *cup, uint32_t seats, int32_t tuning, int32_t level) {
    for (int32_t seat = 0; seat < cup->people; seat++)
        if (seats >> seat & 1 && cup->tunings[seat][tuning] != level)
            return false;
    return true;
}

Stall racer_tuning_stall(const Cup *cup, uint32_t seats) {
    Stall stall = {box(0, 0, RACER_WIDTH, FIXED(410)), "Choose a tuning"};
    for (int32_t card = 0; card < TUNING_CARDS; card++) {
        int32_t tuning = cup->cards[card], level = cup->tunings[__builtin_ctz(seats)][tuning];
        stall.cards[card] = TUNINGS[tuning].offer;
        if (levels_agree(cup, seats, tuning, level)) {
            stall.cards[card].level = level;
            stall.cards[card].most_level = MOST_TUNING_LEVEL;
        }
    }
    return stall;
}

bool racer_tuning_step(Cup *cup, const Pad pads[SEATS], Cues *cues) {
    for (int32_t seat = 0; seat < cup->people; seat++) {
        Stall stall = racer_tuning_stall(cup, 1U << seat);
        int32_t card = offers_steer(&cup->offers, &stall, seat, &pads[seat], cues);
        if (card != NO_OFFER)
            cup->tunings[seat][cup->cards[card]]++;
    }
    return offers_step(&cup->offers);
}

/* The tunings are listed with the bot's favourite first. */
Buttons racer_tuning_autoplay(const Cup *cup, int32_t seat) {
    Stall stall = racer_tuning_stall(cup, 1U << seat);
    int32_t best = 0;
    for (int32_t card = 1; card < TUNING_CARDS; card++)
        if (cup->cards[card] < cup->cards[best])
            best = card;
    return offers_bot(&cup->offers, &stall, seat, best);
}
