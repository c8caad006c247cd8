/* Starts Soft Landing's descents and missions for the tests of its rules. */
#pragma once

#include "games/lander/modes.h"
#include "games/lander/sounds.h"
#include "tests/support/play.h"

static inline Lander *in_flight(Difficulty difficulty, uint64_t seed) {
    Lander *game = play_start(&lander_game, (Setup){seed, 1, 0, difficulty});
    play_past_ready();
    return game;
}

/* Returns the two ends of the pad with a multiplier. */
static inline const Vec *pad_worth(const Lander *game, int multiplier) {
    const LandingPad *pad = game->terrain.pads;
    while (pad->multiplier != multiplier)
        assert_true(++pad < game->terrain.pads + PADS);
    return &game->terrain.points[pad->point];
}

/* Holds the craft still with its feet at a height above the middle of a pad. */
static inline void hover(Lander *game, int multiplier, Fixed altitude) {
    const Vec *ends = pad_worth(game, multiplier);
    game->craft = (Craft){.at = {(ends[0].x + ends[1].x) / 2, ends[0].y - CRAFT_LEGS - altitude}};
}

static inline void play_to_verdict(const Lander *game) {
    for (int tick = 0; game->phase != PHASE_VERDICT; tick++) {
        assert_true(tick < 2 * 3600);
        play_idle(1);
    }
}

/* Opens a mission, counted from 1, with its briefing still to come. */
static inline SoftLanding *briefed(int mission, Difficulty difficulty, int players) {
    static Checkpoint checkpoint;
    checkpoint = (Checkpoint){1, mission, 0, {LANDER_TERMS[difficulty].spares}};
    return play_start(&lander_game,
                      (Setup){1, players, MODE_MISSIONS, difficulty, .checkpoint = &checkpoint});
}

static inline Sortie *on_mission(int mission) {
    SoftLanding *game = briefed(mission, DIFFICULTY_NORMAL, 1);
    play_past_ready();
    return &game->sortie;
}

static inline SoftLanding *whole_game(void) {
    return (SoftLanding *)played.state;
}

/* Puts the first craft in the air, upright. */
static inline Ship *fly_at(Sortie *sortie, Vec at, Vec velocity) {
    Ship *ship = sortie->ships;
    ship->phase = SHIP_FLYING;
    ship->at = at;
    ship->velocity = velocity;
    ship->tilt = 0;
    return ship;
}

/* Holds it still for some steps. */
static inline void hold_at(Sortie *sortie, Vec at, Buttons buttons, int steps) {
    for (int step = 0; step < steps; step++) {
        fly_at(sortie, at, vec(0, 0));
        play_hold(buttons, 0, 1);
    }
}

/* Brings it onto a pad in one step, at some hundredths of a unit a tick. */
static inline void set_down(Sortie *sortie, int deck, int descent) {
    fly_at(sortie, vec_sub(sortie->decks[deck].at, vec(0, SHIP_RADIUS)),
           vec(0, HUNDREDTHS(descent)));
    play_idle(1);
}

/* Returns the first of a kind that is not done. */
static inline Thing *first_thing(Sortie *sortie, ThingKind kind) {
    Thing *thing = sortie->things;
    while (thing->kind != kind || thing->done)
        assert_true(++thing < sortie->things + sortie->thing_count);
    return thing;
}

static inline int first_deck(const Sortie *sortie, DeckKind kind) {
    int deck = 0;
    while (sortie->decks[deck].kind != kind || sortie->decks[deck].lit)
        assert_true(++deck < sortie->deck_count);
    return deck;
}

/* Ends the mission in play, over or under each par. */
static inline void finish_mission(Sortie *sortie, bool in_time, bool on_fuel) {
    for (int i = 0; i < sortie->thing_count; i++)
        sortie->things[i].done = true;
    for (int i = 0; i < sortie->deck_count; i++)
        sortie->decks[i].lit = true;
    sortie->warden.beaten = true;
    lander_launch(sortie, 0);
    sortie->ships[0].phase_ticks = 100;
    sortie->ticks += lander_ticks_to_spare(sortie) - in_time;
    sortie->fuel_burnt += lander_fuel_to_spare(sortie) + !on_fuel;
    play_idle(1);
    assert_int_equal(whole_game()->campaign.leg, LEG_DEBRIEF);
}

/* Idles through whatever comes before the next flight. */
static inline void await_flight(void) {
    while (whole_game()->campaign.leg != LEG_FLIGHT && !played.status.over)
        play_idle(1);
}
