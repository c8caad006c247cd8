/* How a session's scores stand against the table and the targets, in the words that the title
 * card, the status line and the last cards share. */
#pragma once

#include "app/session.h"
#include "app/views/news.h"
#include "app/views/score_board.h"

enum { STANDING_MOST_NEWS = 2 };

/* Tells whether a best score can be set with this setup. Two people who duel set none. */
bool standing_has_table(const Session *session);
/* The rows of the last match are lit. */
ScoreBoard standing_board(const Session *session);
/* Tells whether a seat's place deserves praise: the game was won, a target was met, or an earlier
 * score was beaten. To be alone in a table is no feat. */
bool standing_is_a_feat(const Session *session, int32_t seat);
/* Gives the medals just won, and what to aim for next. Returns how many items that makes. */
int32_t standing_news(const Session *session, News news[STANDING_MOST_NEWS]);
News standing_medal_news(const Game *game, int32_t challenge);
/* Returns what a seat's score is called. */
const char *standing_score_label(const Session *session, int32_t seat);
