#include "app/standing.h"

#include "engine/base/memory.h"
#include "engine/kit/seats.h"

/* A time is ranked only once it is finished, so the status cannot tell. */
bool standing_has_table(const Session *session) {
    const Status *status = &session->match.status;
    for (int32_t seat = 0; seat < SEATS; seat++)
        if (status->ranked[seat])
            return true;
    return session->scores.timed || (session->setup.players == 1 && session->scores.count > 0);
}

ScoreBoard standing_board(const Session *session) {
    const Game *game = session_game(session);
    ScoreBoard board = {.table = &session->scores};
    bool alone = status_score_count(&session->match.status) == 1;
    uint32_t targets[TARGET_COUNT];
    if (scores_targets(game, &session->setup, targets))
        memcpy(board.targets, targets, sizeof targets);
    for (int32_t seat = 0; seat < SEATS; seat++)
        if (session->run.places[seat] != NO_PLACE)
            board.lit[session->run.places[seat]] = alone ? UI_ACCENT : seat_ink(seat);
    return board;
}

static bool beats(const Session *session, uint32_t score, uint32_t other) {
    return session->scores.timed ? score < other : score > other;
}

bool standing_is_a_feat(const Session *session, int32_t seat) {
    const Status *status = &session->match.status;
    const ScoreTable *before = &session->run.before;
    ScoreBoard board = standing_board(session);
    uint32_t score = status->score[seat];
    return status->won || score_board_metal(&board, score) != METAL_NONE ||
           (before->count > 0 && beats(session, score, before->places[before->count - 1].value));
}

static bool aim_at_score(const Session *session, News *news) {
    const ScoreTable *table = &session->scores;
    ScoreBoard board = standing_board(session);
    Metal reached = table->count ? score_board_metal(&board, table->places[0].value) : METAL_NONE;
    Metal next = reached == METAL_NONE ? METAL_BRONZE : (Metal)(reached + 1);
    *news = (News){board.targets[TARGET_BRONZE] ? next : METAL_NONE, 1, INK_MUTED, "Next"};
    Text words = TEXT_IN(news->words);
    if (news->metal != METAL_NONE) {
        text_add(&words, "%s at ", score_board_metal_name(next));
        score_show(board.targets[next], table->timed, &words);
    } else if (table->count > 0 && !board.lit[0]) {
        text_add(&words, "Beat ");
        score_show(table->places[0].value, table->timed, &words);
    }
    return words.length > 0 && standing_has_table(session);
}

static bool aim_at_challenge(const Session *session, News *news) {
    const Game *game = session_game(session);
    int32_t next = medals_next(game, session->setup.mode, session->medals);
    if (next == NO_CHALLENGE)
        return false;
    *news = (News){METAL_NONE, 1, INK_MUTED, "Next challenge"};
    text_format(news->words, sizeof news->words, "%s", game->challenges[next].task);
    return true;
}

News standing_medal_news(const Game *game, int32_t challenge) {
    Metal metal = (Metal)medal_metal(game, challenge);
    News news = {metal, 1, ui_metal_ink(metal), "Medal won"};
    text_format(news.words, sizeof news.words, "%s", game->challenges[challenge].title);
    return news;
}

static bool tell_of_medals(const Session *session, News *news) {
    const Game *game = session_game(session);
    Medals won = session->run.medals;
    if (!won)
        return false;
    int32_t count = medals_count(won), all = medals_count(session->medals);
    Unlock unlock = medals_unlock(game, all - count, all, 0);
    int32_t hardest = 31 - __builtin_clz(won);
    *news = standing_medal_news(game, hardest);
    news->count = count;
    if (count > 1)
        text_format(news->caption, sizeof news->caption, "%d medals won", count);
    Text words = TEXT_IN(news->words);
    if (unlock.option)
        text_add(&words, "%s unlocked!", unlock.choice->title);
    text_add(&words, "%s%s", unlock.option ? "\n" : "", game->challenges[hardest].title);
    if (count > 1)
        text_add(&words, " and %d more", count - 1);
    return true;
}

int32_t standing_news(const Session *session, News news[STANDING_MOST_NEWS]) {
    int32_t count = tell_of_medals(session, &news[0]) || aim_at_score(session, &news[0]);
    return count + (aim_at_challenge(session, &news[count]) ||
                    (session->run.medals && aim_at_score(session, &news[count])));
}

const char *standing_score_label(const Session *session, int32_t seat) {
    if (status_score_count(&session->match.status) == 1)
        return session->scores.timed ? "Time" : "Score";
    return seat < session->setup.players ? seat_name(seat) : "Computer";
}
