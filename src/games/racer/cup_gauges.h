/* The readings that the cup's panels, bars and cards are made of. */
#pragma once

#include "games/racer/instruments.h"

typedef struct Message {
    const char *words;
    Color ink;
    const char *detail;
} Message;

/* A digest of all that a driver's place, lap and cans show. */
uint64_t racer_gauge_facts(const Cup *cup, const Driver *driver);
/* The diamonds fill from the middle. */
void racer_draw_cans(Scene *scene, Vec first, Fixed step, Fixed radius, Fixed cans);
int32_t racer_race_ticks(const Cup *cup, const Driver *driver);
void racer_draw_lap(const Cup *cup, const Driver *driver, Scene *scene, Vec at, TextStyle style);
void racer_draw_medal_in_reach(const Cup *cup, const Driver *driver, Scene *scene, Box line);
void racer_draw_speed(const Driver *driver, Scene *scene, Vec right, Fixed size);
/* It swells as it changes: green for a place gained, and red for one lost. */
void racer_draw_place(const Driver *driver, Scene *scene, Vec at, Fixed size, int32_t seat);
/* Shows the first few drivers. */
void racer_draw_on_map(const Racer *game, Scene *scene, Box map, int32_t drivers);
/* Its words are NULL if there is nothing to say. */
Message racer_message_for(const Cup *cup, const Driver *driver);
void racer_draw_name(const Cup *cup, int32_t driver, Scene *scene, Vec at, Fixed size);
