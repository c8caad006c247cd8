/* The inside of an App. Only app.c and the tests see it; a page gets what page.h hands it. */
#pragma once

#include "app/app.h"
#include "app/controls/pad_offer.h"
#include "app/pager.h"
#include "app/party/party.h"
#include "app/save/saving.h"
#include "app/session.h"

/* Whatever shows on screen besides a page's own state, in a form that can be compared. */
typedef struct Surroundings {
    Canvas canvas;
    Party party;
    uint32_t page_turns, session, notices, saving, lineup, active_steps;
    uint32_t dimmed, cursor_shown, needs_modifiers, selection_age;
} Surroundings;

struct App {
    Canvas canvas;
    Mapper mapper;
    PadOffer pad_offer;
    Notices notices;
    Attention attention;
    Saving saving;
    Pager pager;

    bool plain_field, told_of_relief;
    int32_t deaf_ticks; /* Left until a page that came up by itself takes presses. */
    Move departure;     /* A way out that waits for the last save. */
    uint32_t page_turns, active_steps;
    Surroundings laid_out;
    uint32_t picture;
    const Page *named_page;
    const Game *named_game;
    char screen[SCREEN_NAME_BYTES];

    Profile profile;
    Session session;
    Party party;
    _Alignas(16) uint8_t page_memory[];
};
