/* The selected game, from its start to the keeping of its scores, whoever plays it. */
#pragma once

#include "app/profile.h"
#include "app/readings.h"
#include "app/save/medals.h"
#include "app/save/saved_run.h"
#include "app/save/scores.h"
#include "engine/kit/seats.h"
#include "engine/match.h"

/* Who plays the match, and why. */
typedef enum SessionKind {
    SESSION_PREVIEW,
    SESSION_ATTRACT,
    SESSION_DEMO,
    SESSION_PEOPLE,
    SESSION_PARTY, /* A round of the party, which earns nothing that is saved. */
} SessionKind;

/* The last game that was played, by people or as --demo. */
typedef struct Result {
    const Game *game;
    bool timed;
    int32_t score_count;
    uint32_t score[SEATS];
} Result;

enum { ANNOUNCEMENT_TICKS = 3 * TICKS_PER_SECOND };

/* The medal that is being announced. Several that are won at once follow one another. */
typedef struct Announcement {
    int32_t challenge; /* Or NO_CHALLENGE. */
    int32_t ticks;     /* Up to ANNOUNCEMENT_TICKS. */
} Announcement;

/* What belongs to one match. */
typedef struct Run {
    bool open;             /* People play it, and what they earn is kept. */
    ScoreTable before;     /* The best scores as it began. */
    int32_t places[SEATS]; /* Where each score stood when last kept, or NO_PLACE. */
    bool named[SEATS];     /* The player has entered initials for it. */
    Score
        earlier[SEATS]; /* What a continued run had in the best scores; they are not in `before`. */
    bool slowed;        /* At any time since its first stage. */
    Medals medals;      /* Won in it. */
    bool is_first_try;  /* Of its mode, and the save has yet to say so. */
    Date begun_on;      /* Or continued. */
    Medals unannounced;
    Announcement announcement;
    SavedRun saved;      /* Its own checkpoint, once it has one. */
    int32_t ready_ticks; /* Into a pause that follows some play. */
    int32_t speed_percent, speed_credit;
    Pad waiting[SEATS];       /* What was pressed in the steps that a slower speed skipped. */
    Cues held_cues;           /* The held sounds, which must not stop in those steps. */
    const char *names[SEATS]; /* In a party, and otherwise NULL. */
    int32_t countdown_ticks;  /* Left until play resumes. */
    Readings readings;
} Run;

/* Pages read it freely, and change it only by the calls below. */
typedef struct Session {
    Profile *profile;
    uint32_t revision; /* It differs after any change that shows. */
    Random seeds;
    int32_t demos_begun, frames_played;
    Result result;
    Date today;
    int32_t capacity; /* How many people the devices can serve. */

    int32_t game_index;
    SessionKind kind;
    Setup setup;
    Date day;          /* Of the daily game, while that is picked; otherwise NO_DATE. */
    ScoreTable scores; /* For that setup. */
    Medals medals;     /* All of the game's that the player has. */
    uint32_t tried;    /* A bit for each of its modes that people have played. */
    /* What Continue takes up: the run saved in the picked mode, or else the game's latest. */
    SavedRun saved_run;
    uint64_t damage_told; /* A bit for each game whose damaged checkpoint the player knows of. */
    Run run;
    GameProgress progress;
    Match match;
} Session;

#define LAST_GAME_RECORD "menu/game"

/* Selects the game that the options name, or the last played. `entropy` stands in for --seed. */
void session_start(Session *session, Profile *profile, uint64_t entropy);
const Game *session_game(const Session *session);
/* Closes the last match and starts one of a game as picked, with the best scores for that setup. */
void session_begin(Session *session, int32_t game_index, SessionKind kind);
/* The same for people who take up `saved_run`. Without a good one they begin anew. */
void session_continue(Session *session);
/* The same for a round of the party. With no people in the setup, bots play every seat. */
void session_begin_round(Session *session, int32_t game_index, const Setup *setup);
/* Names a seat for this round. The text must outlast it. */
static inline void session_name_seat(Session *session, int32_t seat, const char *name) {
    session->run.names[seat] = name;
}
static inline const char *session_seat_name(const Session *session, int32_t seat) {
    return session->run.names[seat] ? session->run.names[seat] : seat_name(seat);
}
/* Makes a party's points the last result. */
static inline void session_report(Session *session, Result result) {
    session->result = result;
}
/* Takes the date and the devices' capacity of this step. A preview follows any change. */
void session_follow(Session *session, Date today, int32_t capacity);
/* Counts the people that the picked mode and the devices can seat. */
int32_t session_most_people(const Session *session);
/* Returns true, once for each game, if its saved run had to be refused. */
bool session_take_damage_news(Session *session);

/* Sets a row of the title card, and previews that. Any row but the players ends the daily game. */
void session_pick(Session *session, int32_t row, int32_t choice);
/* Picks the daily game, if there is a clock. It lasts until another game is selected. */
void session_pick_daily(Session *session);
/* Picks that many people, who have joined, for every game. It is not saved. */
void session_gather(Session *session, int32_t people);
/* Removes all scores and progress, and previews the game as it then is. */
void session_erase(Session *session);
/* Moves a row of the title card to its next or last choice that is open (1 or -1). */
void session_change_pick(Session *session, int32_t row, int32_t change);
/* Plays one step in silence, with nobody at the pads. */
void session_step_unattended(Session *session);
/* Plays one step, or skips it where the game speed is slower. */
void session_step(Session *session, const Pad pads[SEATS], Cues *cues);
static inline Announcement session_announcement(const Session *session) {
    return session->run.announcement;
}
/* Keeps what was earned, and forgets the presses that are waiting. Play then goes on only after a
 * countdown. */
void session_pause(Session *session);
/* Takes one step of that countdown, with its sounds. Returns false if there is none. */
bool session_count_down(Session *session, Cues *cues);
/* Returns the number that the countdown shows, or 0. */
int32_t session_countdown_beat(const Session *session);
/* Tells whether the game is past its ready pause and any countdown, and not over. */
bool session_is_in_action(const Session *session);
/* Tells whether anybody but bots is playing. */
static inline bool session_has_people(const Session *session) {
    return session->kind == SESSION_PEOPLE ||
           (session->kind == SESSION_PARTY && session->setup.players > 0);
}
/* Tells whether the pointer steers the game, which then shows it in its own way. */
bool session_follows_pointer(const Session *session);

/* Tells whether a pause between lives or levels has just begun, so that a save would hurt nothing.
 */
bool session_is_in_lull(const Session *session);

/* Puts the progress, the checkpoint and the scores as they stand into the records, under the last
 * initials. A match has one entry for each player, however often this is called. */
void session_keep(Session *session);
/* Returns the best placed player who has yet to enter initials, or -1. */
int32_t session_next_ranked(const Session *session);
Initials session_last_initials(const Session *session, int32_t player);
/* Renames the player's entry. */
void session_enter_initials(Session *session, int32_t player, Initials initials);
/* Keeps what was earned, for the last time. */
void session_close(Session *session);
