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

Stall racer_tuning_stall(const Cup *cup) {
    Stall stall = {box(0, 0, RACER_WIDTH, FIXED(410)), "Choose a tuning"};
    for (int32_t card = 0; card < TUNING_CARDS; card++) {
        stall.cards[card] = TUNINGS[cup->cards[card]].offer;
        if (cup->people == 1) { /* Otherwise each has levels of their own. */
            stall.cards[card].level = cup->tunings[0][cup->cards[card]];
            stall.cards[card].most_level = MOST_TUNING_LEVEL;
        }
    }
    return stall;
}

bool racer_tuning_step(Cup *cup, const Pad pads[SEATS], Cues *cues) {
    Stall stall = racer_tuning_stall(cup);
    for (int32_t seat = 0; seat < cup->people; seat++) {
        int32_t card = offers_steer(&cup->offers, &stall, seat, &pads[seat], cues);
        if (card == NO_OFFER)
            continue;
        int32_t *level = &cup->tunings[seat][cup->cards[card]];
        *level = int_min(*level + 1, MOST_TUNING_LEVEL);
    }
    return offers_step(&cup->offers);
}

/* The tunings are listed with the bot's favourite first. */
Buttons racer_tuning_autoplay(const Cup *cup, int32_t seat) {
    Stall stall = racer_tuning_stall(cup);
    int32_t best = 0;
    for (int32_t card = 1; card < TUNING_CARDS; card++)
        if (cup->cards[card] < cup->cards[best])
            best = card;
    return offers_bot(&cup->offers, &stall, seat, best);
}
