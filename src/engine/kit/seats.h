/* Who is who. Each seat has one name, colour and emblem in every game and menu, and the emblems
 * differ in shape, so colour is never the only signal. Seats count from 0.
 *
 *     0 Bolt, cyan     1 Sun, orange     2 Clover, lime     3 Moon, pink
 *
 * Paint a player's craft with currentColor, draw it with (Tint){.ink = seat_ink(seat)}, and put
 * the emblem on it or a tag above it. */
#pragma once

#include "engine/draw/picture.h"
#include "engine/pad.h"

const char *seat_name(int32_t seat);
/* The name in capitals, for banners. */
const char *seat_capitals(int32_t seat);
Color seat_ink(int32_t seat);
/* The emblem on a square page, all in currentColor: for one that must turn. */
const Picture *seat_emblem(int32_t seat);

/* The bare emblem, `size` across, in any colour. */
void seat_emblem_draw(Scene *scene, int32_t seat, Vec at, Fixed size, Color color);
/* The emblem on a coin of the seat's colour. It reads down to a radius of 7. */
void seat_badge_draw(Scene *scene, int32_t seat, Vec at, Fixed radius);
/* A badge that points down at a place, such as the top of a player's craft. */
void seat_tag_draw(Scene *scene, int32_t seat, Vec tip, Fixed radius);
/* A plate about five times as wide as high: the badge, the name, and any text at the right. */
void seat_plate_draw(Scene *scene, int32_t seat, Box area, const char *text);

/* Returns a bit for each of the first `count` seats that has the highest score: Status.winners. */
uint32_t seats_leading(const uint32_t scores[SEATS], int32_t count);
/* Returns a seat's place, from 1. Equal scores share one. */
int32_t seat_place(const uint32_t scores[SEATS], int32_t count, int32_t seat);
/* Returns the seat of the only winner, or -1. */
int32_t seats_winner(uint32_t winners);
/* Returns "Bolt wins" and so on for one winner, and otherwise "A draw": Status.result. */
const char *seats_result(uint32_t winners);
