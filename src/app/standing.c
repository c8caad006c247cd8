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
    memcpy(board.targets, game->modes[session->setup.mode].targets, sizeof board.targets);
    if (game->adjust_targets)
        game->adjust_targets(&session->setup, board.targets);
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

Metal standing_describe_aim(const Session *session, Text *text) {
    const ScoreTable *table = &session->scores;
    ScoreBoard board = standing_board(session);
    Metal reached = table->count ? score_board_metal(&board, table->places[0].value) : METAL_NONE;
    Metal next = reached == METAL_NONE ? METAL_BRONZE : (Metal)(reached + 1);
    if (next != METAL_NONE && board.targets[next]) {
        text_add(text, "%s at ", score_board_metal_name(next));
        score_describe(board.targets[next], table->timed, text);
        return next;
    }
    if (table->count > 0) {
        text_add(text, "Beat ");
        score_describe(table->places[0].value, table->timed, text);
    }
    return METAL_NONE;
}

const char *standing_score_label(const Session *session, int32_t seat) {
    if (status_score_count(&session->match.status) == 1)
        return session->scores.timed ? "Time" : "Score";
    return seat < session->setup.players ? seat_name(seat) : "Computer";
}
