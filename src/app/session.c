#include "app/session.h"

#include "engine/base/memory.h"

enum { PREVIEW_MOST_SKIPPED_TICKS = 5 * TICKS_PER_SECOND, FULL_SPEED_PERCENT = 100 };

/* --demo owes nothing to the saves, so that a seed always gives the same game. */
static Setup setup_for(const App *app, SessionKind kind) {
    if (kind != SESSION_DEMO)
        return picks_setup(&app->picks[app->game_index], app_game(app), &app->progress);
    Picks picks = picks_load(app->game_index, NULL, &app->options);
    return picks_setup(&picks, app_game(app), NULL);
}

static uint64_t seed_for(App *app, SessionKind kind) {
    bool seeded = app->options.seed != OPTION_UNSET;
    uint64_t later_demos = kind == SESSION_DEMO ? app->demos_begun++ : 0;
    if (seeded && (kind == SESSION_PEOPLE || kind == SESSION_DEMO))
        return app->options.seed + later_demos;
    return random_next(&app->seeds);
}

static void note_result(App *app) {
    const Status *status = &app->match.status;
    if (app->session.kind < SESSION_DEMO)
        return;
    app->result = (Result){app->match.game, app->scores.timed, status_score_count(status)};
    memcpy(app->result.score, status->score, sizeof status->score);
}

void session_begin(App *app, SessionKind kind) {
    session_close(app);
    progress_load(&app->progress, app_game(app), &app->save_data);
    bool people = kind == SESSION_PEOPLE;
    Session *session = &app->session;
    *session = (Session){
        .kind = kind,
        .setup = setup_for(app, kind),
        .open = people,
        .unentered = {people, people, people, people},
        .places = {NO_PLACE, NO_PLACE, NO_PLACE, NO_PLACE},
        .speed_percent = people ? settings_speed_percent(&app->settings) : FULL_SPEED_PERCENT,
    };
    session->setup.seed = seed_for(app, kind);
    scores_load(&app->scores, app_game(app), &session->setup, &app->save_data);
    match_start(&app->match, app_game(app), &session->setup);
    for (int32_t player = 0; !people && player < session->setup.players; player++)
        match_set_bot(&app->match, player, BOT_HARD, session->setup.seed);
    if (kind == SESSION_PREVIEW) {
        for (int skipped = 0; app->match.status.ready && skipped < PREVIEW_MOST_SKIPPED_TICKS;
             skipped++)
            match_step(&app->match, session->waiting, &(Cues){0});
        return;
    }
    if (people) /* The field would change size in the middle of play, as the message went. */
        notices_dismiss(&app->notices);
    note_result(app);
    mapper_seat_gamepads(&app->mapper);
    app_open(app, PAGE_PLAY);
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
    held->count = 0;
    for (int32_t i = 0; i < cues->count; i++)
        if (cues->list[i].sound->kind == SOUND_HELD)
            cues_put(held, cues->list[i]);
}

static void repeat_held_cues(const Cues *held, Cues *cues) {
    cues->field_width = held->field_width;
    for (int32_t i = 0; i < held->count; i++)
        cues_put(cues, held->list[i]);
}

void session_step(App *app) {
    Session *session = &app->session;
    app->changed = true;
    if (session->kind < SESSION_DEMO) {
        match_step(&app->match, session->waiting, &(Cues){0});
        return;
    }
    for (int player = 0; player < SEATS; player++)
        gather(&session->waiting[player], &app->mapper.pads[player]);
    session->speed_credit += session->speed_percent;
    if (session->speed_credit < FULL_SPEED_PERCENT) {
        repeat_held_cues(&session->held_cues, app->now.cues);
        return;
    }
    session->speed_credit -= FULL_SPEED_PERCENT;
    match_step(&app->match, session->waiting, app->now.cues);
    memset(session->waiting, 0, sizeof session->waiting);
    remember_held_cues(&session->held_cues, app->now.cues);
    note_result(app);
    app->frames_played++;
}

static bool is_due_a_place(const App *app, int32_t player) {
    const Status *status = &app->match.status;
    return app->session.unentered[player] && status->ranked[player] &&
           player < app->session.setup.players && player < status_score_count(status) &&
           scores_place(&app->scores, status->score[player]) != NO_PLACE;
}

/* The better score goes first, so that neither is promised a place and then moved down. */
int32_t session_next_ranked(const App *app) {
    const uint32_t *score = app->match.status.score;
    int32_t best = -1;
    for (int32_t player = 0; player < SEATS; player++)
        if (is_due_a_place(app, player) &&
            (best < 0 ||
             (app->scores.timed ? score[player] < score[best] : score[player] > score[best])))
            best = player;
    return best;
}

void session_enter_score(App *app, int32_t player, Initials initials) {
    Session *session = &app->session;
    session->unentered[player] = false;
    session->places[player] =
        scores_add(&app->scores, (Score){app->match.status.score[player], initials,
                                         session->speed_percent < FULL_SPEED_PERCENT});
    scores_store(&app->scores, &app->save_data);
    initials_store(initials, player, &app->save_data);
    app->saving.matters = true;
}

void session_close(App *app) {
    if (!app->session.open)
        return;
    app->session.open = false;
    for (int32_t player; (player = session_next_ranked(app)) >= 0;)
        session_enter_score(app, player, initials_load(&app->save_data, player));
    if (app->match.status.progress && app->match.game->progress_size > 0)
        progress_store(app->match.status.progress, app->match.game, &app->save_data);
}

void session_leave(App *app) {
    session_close(app);
    app->now.cues->hush = true;
    app->selected[PAGE_MENU] = app->game_index;
    app_go(app, PAGE_MENU, &STOCK.menu_back);
}
