/* The bot's ways through a site. They keep clear of rock, the more so with a crate on the rope. */
#pragma once

#include "games/lander/sortie.h"

enum { ROUTE_CELLS = 96 };

typedef struct Survey {
    uint8_t tolls[ROWS * COLUMNS]; /* What it costs to enter a cell; 0 for rock. */
    uint16_t costs[ROWS * COLUMNS];
} Survey;

typedef struct Route {
    int32_t count, next;
    uint16_t cells[ROUTE_CELLS];
} Route;

/* Finds what it costs a craft to reach each cell. */
void lander_survey(Survey *survey, const Sortie *sortie, const Ship *ship);
int32_t lander_survey_cost(const Survey *survey, Vec to);
/* The route has straight legs, and holds the cell at the end of each. */
void lander_route_to(Route *route, const Survey *survey, Vec to);
Vec lander_route_place(const Route *route, int32_t index);
