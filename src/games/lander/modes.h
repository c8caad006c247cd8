/* The game's whole state, and the two modes that are played as sorties. */
#pragma once

#include "engine/kit/ending.h"
#include "engine/kit/level_map.h"
#include "engine/kit/offers.h"
#include "engine/kit/round.h"
#include "games/lander/lander.h"
#include "games/lander/sortie.h"

enum {
    WORKSHOP_CARDS = 3,
    BRIEFING_TICKS = 300,
    HEAT_SECONDS = 50,
    PRIZE_RUSH_TICKS = 10 * TICKS_PER_SECOND
};

typedef enum Leg {
    LEG_MAP,
    LEG_BRIEFING,
    LEG_FLIGHT,
    LEG_DEBRIEF,
    LEG_WORKSHOP,
    LEG_ENDING,
    LEG_OVER
} Leg;

PLAIN_STATE_BEGIN
typedef struct Campaign {
    Leg leg;
    int32_t leg_ticks, won;
    /* The best of this run on each mission. Flying one again can only better it. */
    int32_t points[MISSIONS], stars[MISSIONS];
    int32_t bonus, earned_spare;      /* Of the mission just flown. */
    int32_t refit_due, bound_for_map; /* What follows it. */
    int32_t cards[WORKSHOP_CARDS];
    Offers offers;
    StarRecord record;
    LevelMap map;
    Checkpoint checkpoint;
} Campaign;

typedef struct Race {
    Round round;
    int32_t heat, heats, people;
    int32_t final_ticks;    /* How long the final standings have shown. */
    uint32_t totals[SEATS]; /* Of the heats before this one. */
    int32_t last_taker, streak, best_streak;
} Race;

typedef struct SoftLanding {
    Lander classic;
    int32_t mode;
    Sortie sortie;
    Campaign campaign;
    Race race;
} SoftLanding;
PLAIN_STATE_END

extern const MapPlan LANDER_MAP;
extern const Challenge LANDER_CHALLENGES[];
extern const KeyEntry LANDER_KEY[];

/* campaign.c */
void lander_campaign_start(SoftLanding *game, const Setup *setup);
void lander_campaign_step(SoftLanding *game, const Pad pads[SEATS], Cues *cues);
void lander_campaign_status(const SoftLanding *game, Status *status);
bool lander_accepts(const Checkpoint *checkpoint, const Setup *setup);
Ending lander_ending(const SoftLanding *game);
/* Return what is left before a star is lost, which is below 0 once it is. */
int32_t lander_ticks_to_spare(const Sortie *sortie);
Fixed lander_fuel_to_spare(const Sortie *sortie);

/* workshop.c */
void lander_open_workshop(SoftLanding *game);
Stall lander_workshop_stall(const SoftLanding *game);
/* Tells whether everyone has chosen. */
bool lander_workshop_step(SoftLanding *game, const Pad pads[SEATS], Cues *cues);

/* race.c */
void lander_race_start(SoftLanding *game, const Setup *setup);
void lander_race_step(SoftLanding *game, const Pad pads[SEATS], Cues *cues);
void lander_race_status(const SoftLanding *game, Status *status);

/* bot_sortie.c */
Buttons lander_sortie_bot(const Sortie *sortie, Bot *bot);
