/* The parts of Volley's picture. Places are in the field's units. */
#pragma once

#include "games/pong/play.h"

#define PONG_GOLD RGB(0xffd23c)

/* draw_court.c */
void pong_draw_scenery(const Rival *host, Scene *scene);
void pong_draw_court(const Pong *game, Scene *scene);
void pong_draw_crowd(const Pong *game, Scene *scene);
void pong_draw_weather(const Pong *game, Scene *scene);
void pong_draw_sample_gold(Scene *scene, int32_t which);
void pong_draw_court_choice(Scene *scene, int32_t choice);

/* draw_fixtures.c */
void pong_draw_fixtures(const Pong *game, Scene *scene);
void pong_draw_sample_fixture(Scene *scene, int32_t kind);

/* draw_actors.c */
void pong_draw_actors(const Pong *game, Scene *scene);
void pong_draw_bat_choice(Scene *scene, int32_t choice);

/* draw_boards.c */
/* A rival's portrait or, if there is none, a seat's. */
void pong_draw_portrait(Scene *scene, const Rival *rival, int32_t seat, Mood mood, Vec at,
                        Fixed radius);
void pong_draw_boards(const Pong *game, Scene *scene);

/* draw.c */
void pong_draw(const void *state, Scene *scene);
