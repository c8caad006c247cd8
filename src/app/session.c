#include "app/session.h"

#include "engine/base/memory.h"

enum {
    PREVIEW_MOST_SKIPPED_TICKS = 5 * TICKS_PER_SECOND,
    FULL_SPEED_PERCENT = 100,
    COUNTDOWN_TICKS = 90,
    COUNTDOWN_BEAT_TICKS = 30,
};

void session_start(Session *session, Profile *profile, uint64_t entropy) {
    const LaunchOptions *options = &profile->options;
    session->profile = profile;
    session->game_index = options->game == NO_GAME ? 0 : options->game;
    random_seed(&session->seeds, options->seed == OPTION_UNSET ? entropy : (uint64_t)options->seed);
}

const Game *session_game(const Session *session) {
    return games_at(session->game_index);
}

/* Tells whether the match is one that somebody asked to see, and not a decoration. */
static bool is_for_real(const Session *session) {
    return session->kind == SESSION_PEOPLE || session->kind == SESSION_DEMO;
}

/* --demo owes nothing to the saves, so that a seed always gives the same game. */
static Setup setup_for(const Session *session) {
    const Profile *profile = session->profile;
    const Game *game = session_game(session);
    if (session->kind != SESSION_DEMO)
        return picks_setup(&profile->picks[session->game_index], game, &session->progress);
    Picks picks = picks_load(session->game_index, NULL, &profile->options);
    return picks_setup(&picks, game, NULL);
}

static uint64_t seed_for(Session *session) {
    int64_t given = session->profile->options.seed;
    uint64_t later_demos = session->kind == SESSION_DEMO ? session->demos_begun++ : 0;
    if (given != OPTION_UNSET && is_for_real(session))
        return given + later_demos;
    return random_next(&session->seeds);
}

static void note_result(Session *session) {
    const Status *status = &session->match.status;
    if (!is_for_real(session))
        return;
    session->result =
        (Result){session->match.game, session->scores.timed, status_score_count(status)};
    memcpy(session->result.score, status->score, sizeof status->score);
}

static void skip_ready_pause(Session *session) {
    for (int skipped = 0; session->match.status.ready && skipped < PREVIEW_MOST_SKIPPED_TICKS;
         skipped++)
        session_step_unattended(session);
}

/* What a game starts with is nothing earned, and no reason to write to the disk. */
static void note_first_progress(Session *session) {
    const Match *match = &session->match;
    if (match->status.progress)
        memcpy(session->progress.bytes, match->status.progress, match->game->progress_size);
    else if (!session->progress.exists)
        memset(session->progress.bytes, 0, match->game->progress_size);
}

void session_begin(Session *session, int32_t game_index, SessionKind kind) {
    const Profile *profile = session->profile;
    const Game *game = games_at(game_index);
    bool people = kind == SESSION_PEOPLE;
    session_close(session);
    session->revision++;
    session->game_index = game_index;
    session->kind = kind;
    progress_load(&session->progress, game, &profile->save_data);
    session->setup = setup_for(session);
    session->setup.seed = seed_for(session);
    session->run = (Run){
        .open = people,
        .places = {NO_PLACE, NO_PLACE, NO_PLACE, NO_PLACE},
        .speed_percent = people ? settings_speed_percent(&profile->settings) : FULL_SPEED_PERCENT,
    };
    scores_load(&session->scores, game, &session->setup, &profile->save_data);
    session->run.before = session->scores;
    match_start(&session->match, game, &session->setup);
    if (people)
        note_first_progress(session);
    for (int32_t player = 0; !people && player < session->setup.players; player++)
        match_set_bot(&session->match, player, BOT_HARD, session->setup.seed);
    if (kind == SESSION_PREVIEW)
        skip_ready_pause(session);
    note_result(session);
}

void session_change_pick(Session *session, int32_t row, int32_t change) {
    const Game *game = session_game(session);
    const Setup *setup = &session->setup;
    Picks *picks = &session->profile->picks[session->game_index];
    picks->rows[row] =
        int_wrap(pick_in_setup(setup, row) + change, pick_choice_count(game, setup, row));
    picks_store(picks, game, row, &session->profile->save_data);
    session_begin(session, session->game_index, SESSION_PREVIEW);
}

void session_step_unattended(Session *session) {
    static const Pad IDLE[SEATS];
    session->revision++;
    match_step(&session->match, IDLE, &(Cues){0});
}

/* A tap that falls wholly in skipped steps still holds its button for one that is played. */
static void gather(Pad *waiting, const Pad *pad) {
    Buttons pressed = waiting->pressed | pad->pressed;
    Buttons deliberate = waiting->deliberate | pad->deliberate;
    *waiting = *pad;
    waiting->held |= pressed;
    waiting->pressed = pressed;
    waiting->deliberate = deliberate;
}

static void remember_held_cues(Cues *held, const Cues *cues) {
    held->field_width = cues->field_width;
    held->music = cues->music;
    held->count = 0;
    for (int32_t i = 0; i < cues->count; i++)
        if (cues->list[i].sound->kind == SOUND_HELD)
            cues_put(held, cues->list[i]);
}

static void repeat_held_cues(const Cues *held, Cues *cues) {
    cues->field_width = held->field_width;
    cues->music = held->music;
    for (int32_t i = 0; i < held->count; i++)
        cues_put(cues, held->list[i]);
}

void session_step(Session *session, const Pad pads[SEATS], Cues *cues) {
    Run *run = &session->run;
    session->revision++;
    for (int player = 0; player < SEATS; player++)
        gather(&run->waiting[player], &pads[player]);
    run->speed_credit += run->speed_percent;
    if (run->speed_credit < FULL_SPEED_PERCENT) {
        repeat_held_cues(&run->held_cues, cues);
        return;
    }
    run->speed_credit -= FULL_SPEED_PERCENT;
    bool was_ready = session->match.status.ready;
    match_step(&session->match, run->waiting, cues);
    bool in_pause = session->match.status.ready && (!was_ready || run->ready_ticks > 0);
    run->ready_ticks = in_pause ? int_min(run->ready_ticks + 1, READY_TICKS) : 0;
    if (run->ready_ticks == 1)
        session_keep(session);
    memset(run->waiting, 0, sizeof run->waiting);
    remember_held_cues(&run->held_cues, cues);
    note_result(session);
    session->frames_played++;
}

void session_pause(Session *session) {
    session_keep(session);
    memset(session->run.waiting, 0, sizeof session->run.waiting);
    session->run.countdown_ticks = COUNTDOWN_TICKS;
}

bool session_count_down(Session *session, Cues *cues) {
    int32_t *ticks = &session->run.countdown_ticks;
    if (*ticks == 0)
        return false;
    if (*ticks % COUNTDOWN_BEAT_TICKS == 0)
        cues_add(cues, &STOCK.countdown);
    if (--*ticks == 0)
        cues_add(cues, &STOCK.go);
    session->revision += *ticks % COUNTDOWN_BEAT_TICKS == 0;
    return true;
}

int32_t session_countdown_beat(const Session *session) {
    return (session->run.countdown_ticks + COUNTDOWN_BEAT_TICKS - 1) / COUNTDOWN_BEAT_TICKS;
}

bool session_is_in_action(const Session *session) {
    const Status *status = &session->match.status;
    return !status->ready && !status->over && session->run.countdown_ticks == 0;
}

bool session_follows_pointer(const Session *session) {
    return session->kind == SESSION_PEOPLE && session->match.game->uses_pointer;
}

bool session_is_in_lull(const Session *session) {
    const Run *run = &session->run;
    return run->ready_ticks > 0 && run->ready_ticks < READY_TICKS / 2;
}

Initials session_last_initials(const Session *session, int32_t player) {
    return initials_load(&session->profile->save_data, player);
}

/* Adds a player's score to the table, and moves the other players' places down with their rows. */
static void place_score(Session *session, int32_t player) {
    Run *run = &session->run;
    int32_t place = scores_add(&session->scores, (Score){session->match.status.score[player],
                                                         session_last_initials(session, player),
                                                         run->speed_percent < FULL_SPEED_PERCENT});
    for (int32_t other = 0; place != NO_PLACE && other < player; other++)
        if (run->places[other] >= place && ++run->places[other] == SCORE_PLACES)
            run->places[other] = NO_PLACE;
    run->places[player] = place;
}

static void keep_scores(Session *session) {
    const Status *status = &session->match.status;
    Run *run = &session->run;
    bool touches_table = false;
    session->scores = run->before;
    for (int32_t player = 0; player < SEATS; player++) {
        touches_table |= run->places[player] != NO_PLACE;
        run->places[player] = NO_PLACE;
        if (status->ranked[player] && player < session->setup.players &&
            player < status_score_count(status))
            place_score(session, player);
        touches_table |= run->places[player] != NO_PLACE;
    }
    if (touches_table)
        scores_store(&session->scores, &session->profile->save_data);
}

static void keep_progress(Session *session) {
    const Game *game = session->match.game;
    const void *progress = session->match.status.progress;
    if (!progress || memcmp(progress, session->progress.bytes, game->progress_size) == 0)
        return;
    memcpy(session->progress.bytes, progress, game->progress_size);
    progress_store(progress, game, &session->profile->save_data);
}

void session_keep(Session *session) {
    if (!session->run.open)
        return;
    keep_scores(session);
    keep_progress(session);
    save_data_prize(&session->profile->save_data);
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
