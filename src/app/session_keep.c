/* What a run earns, and how that gets into the records. */
#include "app/session.h"

#include "engine/base/memory.h"

Initials session_last_initials(const Session *session, int32_t player) {
    return initials_load(&session->profile->save_data, player);
}

/* Adds a score to the table, and moves the other players' places down with their rows. */
static int32_t place_score(Session *session, Score score) {
    int32_t *places = session->run.places;
    int32_t place = scores_add(&session->scores, score);
    for (int32_t other = 0; place != NO_PLACE && other < SEATS; other++)
        if (places[other] >= place && ++places[other] == SCORE_PLACES)
            places[other] = NO_PLACE;
    return place;
}

static uint32_t score_to_rank(const Session *session, int32_t player) {
    const Status *status = &session->match.status;
    bool ranks = status->ranked[player] && player < session->setup.players &&
                 player < status_score_count(status);
    return ranks ? status->score[player] : 0;
}

/* A continued run has one entry, like any other: the old one stands until the run does as well. */
static void list_score(Session *session, int32_t player) {
    Run *run = &session->run;
    Score now = {score_to_rank(session, player), session_last_initials(session, player),
                 run->slowed};
    Score earlier = run->earlier[player];
    bool is_worse = session->scores.timed ? now.value > earlier.value : now.value < earlier.value;
    bool earlier_stands = earlier.value != 0 && (now.value == 0 || is_worse);
    Score listed = earlier_stands ? earlier : now;
    int32_t place = place_score(session, listed);
    run->places[player] = earlier_stands ? NO_PLACE : place;
    run->saved.listed[player] = place == NO_PLACE ? 0 : listed.value;
}

static void keep_scores(Session *session) {
    Run *run = &session->run;
    bool touches_table = false;
    session->scores = run->before;
    for (int32_t player = 0; player < SEATS; player++) {
        touches_table |= run->places[player] != NO_PLACE;
        run->places[player] = NO_PLACE;
    }
    for (int32_t player = 0; player < SEATS; player++) {
        list_score(session, player);
        touches_table |= run->places[player] != NO_PLACE;
    }
    /* The daily game of an earlier day can be finished, but its table has made way for today's. */
    if (touches_table && (session->day == NO_DATE || session->day == session->run.begun_on))
        scores_store(&session->scores, &session->profile->save_data);
}

/* A run that ends before its first checkpoint leaves an older run's alone. */
static void keep_checkpoint(Session *session) {
    const Match *match = &session->match;
    SaveData *save_data = &session->profile->save_data;
    SavedRun *saved = &session->run.saved;
    if (!match->status.checkpoint && saved->state != SAVED_RUN_GOOD)
        return;
    if (match->status.over) {
        if (saved->state == SAVED_RUN_GOOD)
            saved_run_clear(saved, match->game, save_data);
        saved->state = session->saved_run.state = SAVED_RUN_NONE;
        return;
    }
    if (match->status.checkpoint)
        saved->checkpoint = *match->status.checkpoint;
    saved->setup = session->setup;
    saved->day = session->day;
    saved->slowed = session->run.slowed;
    saved_run_store(saved, match->game, save_data);
}

static void keep_progress(Session *session) {
    const Game *game = session->match.game;
    const void *progress = session->match.status.progress;
    if (!progress || memcmp(progress, session->progress.bytes, game->progress_size) == 0)
        return;
    memcpy(session->progress.bytes, progress, game->progress_size);
    progress_store(progress, game, &session->profile->save_data);
}

/* That a mode was tried is worth a write only once a game of it has ended, and is never prized. */
static void keep_tried(Session *session) {
    SaveData *save_data = &session->profile->save_data;
    bool was_changed = save_data->changed;
    modes_note_tried(session->match.game, session->setup.mode, save_data);
    bool is_due = session->run.is_first_try && session->match.status.over;
    save_data->changed = was_changed || is_due;
    session->run.is_first_try &= !is_due;
    session->tried |= 1U << session->setup.mode;
}

/* The same holds for the game that the menu opens on. */
static void keep_last_game(Session *session) {
    SaveData *save_data = &session->profile->save_data;
    bool was_changed = save_data->changed;
    save_data_put_text(save_data, LAST_GAME_RECORD, session_game(session)->id);
    save_data->changed &= was_changed || session->match.status.over;
}

void session_keep(Session *session) {
    if (!session->run.open)
        return;
    keep_scores(session);
    keep_progress(session);
    keep_checkpoint(session);
    save_data_prize(&session->profile->save_data);
    keep_tried(session);
    keep_last_game(session);
    session->revision++;
}

int32_t session_next_ranked(const Session *session) {
    const Run *run = &session->run;
    int32_t best = -1;
    for (int32_t player = 0; player < SEATS; player++)
        if (run->places[player] != NO_PLACE && !run->named[player] &&
            (best < 0 || run->places[player] < run->places[best]))
            best = player;
    return best;
}

void session_enter_initials(Session *session, int32_t player, Initials initials) {
    session->run.named[player] = true;
    initials_store(initials, player, &session->profile->save_data);
    session_keep(session);
}

void session_close(Session *session) {
    session_keep(session);
    session->run.open = false;
}

void session_erase(Session *session) {
    session->run.open = false;
    scores_and_progress_erase(&session->profile->save_data);
    save_data_prize(&session->profile->save_data);
    session_begin(session, session->game_index, SESSION_PREVIEW);
}
