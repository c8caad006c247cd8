/* What the party's pages share: the plan made in the lobby, and the cup in progress. The rounds are
 * played on the play page, as a session of kind SESSION_PARTY. */
#pragma once

#include "app/pages/all.h"
#include "app/party/rules.h"

enum { PARTY_NAME_LENGTH = 8, PARTY_LENGTHS = 3 };

/* Capitals, digits and spaces. Empty for the seat's own name. */
typedef struct GuestName {
    char letters[PARTY_NAME_LENGTH + 4];
} GuestName;

struct Party {
    Random seeds;
    int32_t people;    /* None in a demo. */
    int32_t most_bots; /* Fewer come where fewer seats are free. */
    int32_t skill;     /* A Difficulty. */
    int32_t length;    /* Below PARTY_LENGTHS. */
    GuestName names[SEATS];
    Cup cup;
};

/* Takes the plan from the saved records and the options. `entropy` stands in for --seed. */
void party_start(Party *party, const Profile *profile, uint64_t entropy);
/* Each puts its part into the records. */
void party_keep_plan(const Party *party, Profile *profile);
void party_keep_name(const Party *party, int32_t seat, Profile *profile);

int32_t party_rounds(const Party *party);
int32_t party_bots(const Party *party);
static inline bool party_is_bot(const Party *party, int32_t seat) {
    return seat >= party->people;
}
const char *party_name(const Party *party, int32_t seat);
/* Takes any bytes, and keeps those that a name may have. */
void party_rename(Party *party, int32_t seat, const char *letters, int32_t length);

/* Starts a cup as planned. */
void party_begin(Party *party, Session *session);
/* Starts the next round in the session, or a rehearsal of it by bots on another seed. */
void party_begin_round(const Party *party, Session *session, bool rehearsal);
/* Goes to the ready card from a page where everyone may be pressing at once. */
void party_go_to_card(PageStep *step, PartyTurn turn);
/* Scores the round that has just ended, and goes to the standings or the podium. */
void party_finish_round(PageStep *step);

/* Tells whether the pages must turn by themselves: in a demo, and under --frames with nobody there.
 */
bool party_runs_itself(const PageStep *step);
void party_play_music(const PageStep *step, int32_t intensity);
/* Asks whether to end the party if a player backs out, and returns whether so. */
bool party_asks_to_end(PageStep *step);
