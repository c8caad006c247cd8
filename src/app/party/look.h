/* What the party's pages draw alike: the fairground, the guests and the run of rounds. */
#pragma once

#include "app/party/party.h"

typedef enum Mood { MOOD_CALM, MOOD_GLAD, MOOD_GLUM } Mood;

typedef struct Guest {
    int32_t seat;
    Mood mood;
    bool bot, crowned;
} Guest;

enum { PARTY_HEADING_HEIGHT = FIXED(46) };

/* The bunting hangs where a heading would be. */
void party_draw_fair(Scene *scene, bool with_bunting);
/* A seat's figure, standing on a point. Its height leaves room for a crown. */
void party_draw_guest(Scene *scene, Guest guest, Vec feet, Fixed height);
/* The outline of one, for an empty seat. */
void party_draw_vacancy(Scene *scene, int32_t seat, Vec feet, Fixed height);
/* A panel with a rim and a light in a seat's colour. */
void party_draw_seat_panel(Scene *scene, int32_t seat, Box area);
/* A seat's badge and name, together in the middle of a line or at its left. */
void party_draw_name(Scene *scene, const Party *party, int32_t seat, Box line, Align align);
/* A key, which may be empty, and what it does, in the middle of a line. */
void party_draw_prompt(Scene *scene, Box line, Label key, const char *words, bool lit);
/* A title, and opposite it a bead for each round that shows who took it. */
void party_draw_heading(Scene *scene, const Cup *cup, Box line, const char *title);

/* Returns a seat's card among `count`: in a row, or upright in rows of two. */
Box party_seat_place(const Canvas *canvas, Box area, int32_t seat, int32_t count);
/* Returns "1st" and so on. */
const char *party_ordinal(int32_t place);
Color party_place_ink(int32_t place);
/* A place's number on a coin of its metal. */
void party_draw_place(Scene *scene, Vec centre, Fixed radius, int32_t place);
