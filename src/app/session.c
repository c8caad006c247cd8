#include "app/session.h"

#include "app/save/daily.h"
#include "engine/base/memory.h"

enum {
    PREVIEW_MOST_SKIPPED_TICKS = 5 * TICKS_PER_SECOND,
    FULL_SPEED_PERCENT = 100,
    COUNTDOWN_TICKS = 90,
    COUNTDOWN_BEAT_TICKS = 30,
};

static int32_t last_game(const Profile *profile) {
    const SaveData *saved = profile->options.demo ? NULL : profile_preferences(profile);
    for (int32_t index = 0; saved && index < games_count(); index++)
        if (value_is(save_data_get(saved, LAST_GAME_RECORD), games_at(index)->id))
            return index;
    return 0;
}

void session_start(Session *session, Profile *profile, uint64_t entropy) {
    const LaunchOptions *options = &profile->options;
    session->profile = profile;
    session->capacity = SEATS;
    session->game_index = options->game < 0 ? last_game(profile) : options->game;
    random_seed(&session->seeds, options->seed == OPTION_UNSET ? entropy : (uint64_t)options->seed);
}

const Game *session_game(const Session *session) {
    return games_at(session->game_index);
}

/* Tells whether the match is one that somebody asked to see, and not a decoration. */
static bool is_for_real(const Session *session) {
    return session->kind == SESSION_PEOPLE || session->kind == SESSION_DEMO;
}

/* Those whom --players asks for are seated, whatever the devices. */
static int32_t capacity_of(const Session *session) {
    return int_max(session->capacity, session->profile->options.players);
}

int32_t session_most_people(const Session *session) {
    return int_min(session_game(session)->modes[session->setup.mode].max_players,
                   capacity_of(session));
}

/* --demo owes nothing to the saves, so that a seed always gives the same game. */
static Setup picked_setup(const Session *session) {
    const Profile *profile = session->profile;
    const Game *game = session_game(session);
    if (session->kind == SESSION_DEMO) {
        Picks picks = picks_load(session->game_index, NULL, &profile->options);
        return picks_setup(&picks, game, NULL, 0);
    }
    Picks picks = profile->picks[session->game_index];
    picks.rows[PICK_PLAYERS] = int_min(picks.rows[PICK_PLAYERS], capacity_of(session) - 1);
    if (session->day != NO_DATE)
        picks.rows[PICK_MODE] = game->default_mode;
    return picks_setup(&picks, game, &session->progress, medals_count(session->medals));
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

/* Closes the last match, and loads what the player has of a game. */
static void select_game(Session *session, int32_t game_index, SessionKind kind) {
    const SaveData *save_data = &session->profile->save_data;
    const Game *game = games_at(game_index);
    session_close(session);
    session->revision++;
    bool stays_daily = session->day != NO_DATE && game_index == session->game_index &&
                       kind != SESSION_DEMO && kind != SESSION_PARTY;
    session->day = stays_daily ? session->today : NO_DATE;
    session->game_index = game_index;
    session->kind = kind;
    progress_load(&session->progress, game, save_data);
    session->medals = medals_load(game, save_data);
    session->tried = modes_tried(game, save_data);
}

static void find_saved_run(Session *session) {
    const SaveData *save_data = &session->profile->save_data;
    const Game *game = session_game(session);
    saved_run_load(&session->saved_run, game, session->setup.mode, session->day != NO_DATE,
                   save_data);
    if (session->saved_run.state == SAVED_RUN_NONE)
        saved_run_load_latest(&session->saved_run, game, save_data);
}

static void start_match(Session *session) {
    const Profile *profile = session->profile;
    const Game *game = session_game(session);
    const Setup *setup = &session->setup;
    bool people = session->kind == SESSION_PEOPLE;
    bool may_slow = session_has_people(session);
    int32_t speed = may_slow ? settings_speed_percent(&profile->settings) : FULL_SPEED_PERCENT;
    if (session->day != NO_DATE)
        scores_load_daily(&session->scores, game, setup, session->day, &profile->save_data);
    else
        scores_load(&session->scores, game, setup, &profile->save_data);
    session->run = (Run){
        .open = people,
        .before = session->scores,
        .places = {NO_PLACE, NO_PLACE, NO_PLACE, NO_PLACE},
        .slowed = speed < FULL_SPEED_PERCENT,
        .is_first_try = !(session->tried >> setup->mode & 1),
        .begun_on = session->today,
        .announcement.challenge = NO_CHALLENGE,
        .speed_percent = speed,
    };
    match_start(&session->match, game, setup);
    if (people)
        note_first_progress(session);
    note_result(session);
}

void session_begin(Session *session, int32_t game_index, SessionKind kind) {
    select_game(session, game_index, kind);
    session->setup = picked_setup(session);
    session->setup.seed = seed_for(session);
    if (session->day != NO_DATE)
        daily_set_up(&session->setup, session_game(session), session->day);
    find_saved_run(session);
    start_match(session);
    for (int32_t player = 0; kind != SESSION_PEOPLE && player < session->setup.players; player++)
        match_set_bot(&session->match, player, BOT_HARD, session->setup.seed);
    if (kind == SESSION_PREVIEW)
        skip_ready_pause(session);
}

/* "Again" and the title card then follow the run, and not what was picked before it. */
static void pick_as_set_up(Session *session) {
    Picks *picks = &session->profile->picks[session->game_index];
    for (int32_t row = 0; row < PICK_COUNT; row++)
        if (session->day == NO_DATE || row == PICK_PLAYERS)
            picks_set(picks, session_game(session), &session->setup, row,
                      pick_in_setup(&session->setup, row));
}

void session_continue(Session *session) {
    const SavedRun *saved = &session->saved_run;
    Run *run = &session->run;
    select_game(session, session->game_index, SESSION_PEOPLE);
    find_saved_run(session);
    if (saved->state != SAVED_RUN_GOOD) {
        session_begin(session, session->game_index, SESSION_PEOPLE);
        return;
    }
    session->day = saved->day;
    session->setup = saved->setup;
    session->setup.checkpoint = &saved->checkpoint;
    session->setup.progress = session->progress.exists ? session->progress.bytes : NULL;
    session->setup.medals = saved->day == NO_DATE ? medals_count(session->medals) : 0;
    pick_as_set_up(session);
    start_match(session);
    run->saved = *saved;
    run->slowed |= saved->slowed;
    for (int32_t seat = 0; seat < SEATS; seat++)
        run->earlier[seat] = scores_take(&run->before, saved->listed[seat]);
}

void session_begin_round(Session *session, int32_t game_index, const Setup *setup) {
    select_game(session, game_index, SESSION_PARTY);
    session->setup = *setup;
    session->saved_run.state = SAVED_RUN_NONE;
    start_match(session);
}

static void preview(Session *session) {
    session_begin(session, session->game_index, SESSION_PREVIEW);
}

void session_follow(Session *session, Date today, int32_t capacity) {
    if (today == session->today && capacity == session->capacity)
        return;
    session->today = today;
    session->capacity = capacity;
    session->revision++;
    if (session->kind == SESSION_PREVIEW && session->match.game &&
        (session->day != NO_DATE || picked_setup(session).players != session->setup.players))
        preview(session);
}

bool session_take_damage_news(Session *session) {
    uint64_t game = (uint64_t)1 << session->game_index;
    bool is_news = session->saved_run.state == SAVED_RUN_DAMAGED && !(session->damage_told & game);
    session->damage_told |= is_news ? game : 0;
    return is_news;
}

void session_pick(Session *session, int32_t row, int32_t choice) {
    Picks *picks = &session->profile->picks[session->game_index];
    session_close(session);
    picks_set(picks, session_game(session), &session->setup, row, choice);
    picks_store(picks, session_game(session), row, &session->profile->save_data);
    if (row != PICK_PLAYERS)
        session->day = NO_DATE;
    preview(session);
}

void session_pick_daily(Session *session) {
    session_close(session);
    session->day = session->today;
    preview(session);
}

void session_gather(Session *session, int32_t people) {
    for (int32_t game = 0; game < games_count(); game++)
        session->profile->picks[game].rows[PICK_PLAYERS] = people - 1;
    session->capacity = int_max(session->capacity, people);
    preview(session);
}

void session_change_pick(Session *session, int32_t row, int32_t change) {
    const Game *game = session_game(session);
    const Setup *setup = &session->setup;
    int32_t count =
        row == PICK_PLAYERS ? session_most_people(session) : pick_choice_count(game, setup, row);
    int32_t choice = pick_in_setup(setup, row);
    for (int32_t tries = 0; tries < count; tries++) {
        choice = int_wrap(choice + change, count);
        if (pick_is_open(game, setup, row, choice)) {
            session_pick(session, row, choice);
            return;
        }
    }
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

/* A medal goes into the records at once, and so reaches the disk with the next save. */
static void watch_challenges(Session *session) {
    const Match *match = &session->match;
    SaveData *save_data = &session->profile->save_data;
    Run *run = &session->run;
    if (!run->open || run->slowed)
        return;
    Medals won = medals_met(match->game, &session->setup, &match->status, session->medals);
    if (!won)
        return;
    session->medals |= won;
    run->medals |= won;
    run->unannounced |= won;
    medals_store(won, match->game, save_data);
    save_data_prize(save_data);
}

static void announce_medals(Run *run, Cues *cues) {
    Announcement *now = &run->announcement;
    if (now->challenge != NO_CHALLENGE && ++now->ticks < ANNOUNCEMENT_TICKS)
        return;
    *now = (Announcement){run->unannounced ? __builtin_ctz(run->unannounced) : NO_CHALLENGE};
    if (run->unannounced)
        cues_add(cues, &STOCK.bonus);
    run->unannounced &= run->unannounced - 1;
}

static bool has_new_checkpoint(const Session *session) {
    const Checkpoint *latest = session->match.status.checkpoint;
    return session->run.open && latest &&
           memcmp(latest, &session->run.saved.checkpoint, sizeof *latest) != 0;
}

/* A lull begins with each ready pause that follows some play, and again if a stage begins in it. */
static void watch_for_lull(Session *session, bool was_ready) {
    Run *run = &session->run;
    if (!session->match.status.ready) {
        run->ready_ticks = 0;
    } else if (!was_ready || has_new_checkpoint(session)) {
        run->ready_ticks = 1;
        session_keep(session);
    } else if (run->ready_ticks > 0) {
        run->ready_ticks = int_min(run->ready_ticks + 1, READY_TICKS);
    }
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
    watch_challenges(session);
    watch_for_lull(session, was_ready);
    memset(run->waiting, 0, sizeof run->waiting);
    remember_held_cues(&run->held_cues, cues);
    announce_medals(run, cues);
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
    return session_has_people(session) && session->match.game->uses_pointer;
}

bool session_is_in_lull(const Session *session) {
    const Run *run = &session->run;
    return run->ready_ticks > 0 && run->ready_ticks < READY_TICKS / 2;
}
