/* A game in motion, played by people or by the bot. */
#include "app/field.h"
#include "app/pages/all.h"
#include "app/party/party.h"
#include "app/prompts.h"
#include "app/standing.h"
#include "app/status_line.h"
#include "engine/kit/lettering.h"

enum {
    ATTRACT_TICKS = 1800,
    DEMO_TURN_TICKS = 60 * TICKS_PER_SECOND, /* For each game, where --demo names none. */
    DEMO_LINGER_TICKS = TICKS_PER_SECOND,
    SEAT_PROMPT_GAP = FIXED(6),
    TOAST_HEIGHT = FIXED(46),
};

/* What one game has taught since the program started. */
typedef struct Lessons {
    int32_t players;
    Prompts seats[SEATS];
} Lessons;

typedef struct Play {
    int32_t over_ticks; /* Since a demo ended. */
    bool teaches;
    bool has_note; /* It stands where the seats' prompts do. */
    Lessons lessons[GAMES_MAX];
} Play;

/* With another number of players, seats have other people or other keys. */
static void begin_lessons(Lessons *lessons, int32_t players) {
    if (lessons->players != players)
        *lessons = (Lessons){players};
    for (int32_t seat = 0; seat < players; seat++)
        prompts_begin(&lessons->seats[seat], players > 1);
}

static void play_open(void *state, PageStep *step, Topic topic) {
    static const SessionKind KINDS[] = {[PLAY_PEOPLE] = SESSION_PEOPLE,
                                        [PLAY_DEMO] = SESSION_DEMO,
                                        [PLAY_ATTRACT] = SESSION_ATTRACT};
    Play *play = state;
    play->teaches &= step->session->kind != SESSION_PARTY;
    if (topic.subject == PLAY_RESUME)
        return;
    Session *session = step->session;
    if (topic.subject == PLAY_CONTINUE)
        session_continue(session);
    else
        session_begin(session, session->game_index, KINDS[topic.subject]);
    play->over_ticks = 0;
    /* The save cannot tell whether a guest has played before. */
    play->teaches =
        session->kind == SESSION_PEOPLE && (session->setup.players > 1 || !session->tried);
    if (play->teaches)
        begin_lessons(&play->lessons[session->game_index], session->setup.players);
    mapper_seat_gamepads(step->bindings);
    /* The field would change size in the middle of play, as the message went. */
    if (session->kind == SESSION_PEOPLE)
        notices_dismiss(step->notices);
    if (play->teaches && session->setup.players > 1)
        notices_drop_note(step->notices); /* An earlier "Saved" would hide the first prompts. */
}

static void pause_for(PageStep *step, PauseCause cause) {
    page_go_about(step, &pause_page, (Topic){cause}, &STOCK.pause);
}

/* A touch screen has no other button, and in these games a touch anywhere else plays. */
static bool has_pause_button(const PageView *view) {
    return view->mapper->cursor.absolute && session_follows_pointer(view->session);
}

static bool touches_pause_button(const PageStep *step) {
    return step->nav->clicked && has_pause_button(&step->view) &&
           box_contains(field_corner(step->view.canvas), step->nav->cursor);
}

static void draw_pause_button(const PageView *view, Scene *scene) {
    Box corner = field_corner(view->canvas);
    Vec centre = vec(corner.x + FIXED(24), corner.y + FIXED(28));
    ui_plate(scene, box_around(centre, FIXED(32), FIXED(32)), false);
    ui_icon(scene, &app_icons_pause, centre, FIXED(20), INK_WHITE);
}

/* Where the pointer plays no part, a click on the status line pauses too. */
static bool wants_pause(const PageStep *step) {
    const Nav *nav = step->nav;
    return nav->pressed & (BUTTON_START | BUTTON_BACK) || touches_pause_button(step) ||
           (nav->clicked && !session_follows_pointer(step->session) &&
            nav->cursor.y < field_place(step->view.canvas, step->session).y);
}

static void attract_step(PageStep *step) {
    /* Q may be told from a repeat only some steps after it is pressed. */
    if (keys_have(&step->input->keys.pressed, KEY_QUIT))
        page_visit(step, &leave_page, (Topic){EXIT_QUIT}, &STOCK.menu_accept);
    else if (step->nav->any_press || step->session->match.status.over ||
             step->ticks > ATTRACT_TICKS)
        page_go(step, &title_page, NULL);
    else
        session_step_unattended(step->session);
}

static void demo_go_on(Play *play, PageStep *step) {
    Session *session = step->session;
    bool tours = step->profile->options.game == NO_GAME;
    play->over_ticks += session->match.status.over;
    if (play->over_ticks < DEMO_LINGER_TICKS && !(tours && session->match.ticks >= DEMO_TURN_TICKS))
        return;
    play->over_ticks = 0;
    session_begin(session, (session->game_index + tours) % games_count(), SESSION_DEMO);
}

static void finish(PageStep *step) {
    session_keep(step->session);
    if (session_next_ranked(step->session) >= 0)
        page_go(step, &initials_page,
                standing_is_a_feat(step->session, session_next_ranked(step->session))
                    ? &STOCK.record
                    : &STOCK.game_over);
    else
        page_go(step, &over_page, step->session->match.status.won ? &STOCK.win : &STOCK.game_over);
    page_mark_unbidden(step);
}

/* With nobody there to play again, a game that ends early would never reach the count. */
static bool frames_are_up(const PageStep *step) {
    const Session *session = step->session;
    int32_t frames = step->profile->options.frames;
    bool abandoned =
        session->kind == SESSION_PEOPLE && session->match.status.over && !step->attention->attended;
    return frames != OPTION_UNSET && (session->frames_played >= frames || abandoned);
}

static const Control *controls_of(const Session *session) {
    return game_controls(session_game(session), session->setup.mode);
}

static bool is_announcing(const Session *session) {
    return session_announcement(session).challenge != NO_CHALLENGE;
}

static bool is_at_play(const Status *status, int32_t seat) {
    return !status->over && (!status->takes_turns || status->turn == seat);
}

/* A press is judged by the status that it met, since it may close a card or spend a charge. */
static void teach(Prompts *prompts, int32_t seat, const PageView *view) {
    const Session *session = view->session;
    const Status *status = &session->match.status;
    const Pad *pad = &view->mapper->pads[seat];
    Buttons held = pad->held | (pad->pointing && session_follows_pointer(session) ? DIRECTIONS : 0);
    Buttons unneeded = status->unneeded | status->seat_unneeded[seat];
    if (status->hints || !is_at_play(status, seat))
        prompts_overlook(prompts, held);
    else if (status->ready)
        prompts_wait(prompts, controls_of(session), held, unneeded);
    else
        prompts_step(prompts, controls_of(session), held, unneeded, is_announcing(session));
}

static void advance(Play *play, PageStep *step) {
    Session *session = step->session;
    for (int32_t seat = 0; play->teaches && seat < session->setup.players; seat++)
        teach(&play->lessons[session->game_index].seats[seat], seat, &step->view);
    if (!session->match.status.over && !frames_are_up(step))
        session_step(session, step->view.mapper->pads, step->cues);
    if (frames_are_up(step))
        page_exit(step, EXIT_QUIT);
    else if (session->kind == SESSION_DEMO)
        demo_go_on(play, step);
    else if (session->match.status.over && session->kind == SESSION_PARTY)
        party_finish_round(step);
    else if (session->match.status.over)
        finish(step);
}

static void play_step(void *state, PageStep *step) {
    Play *play = state;
    play->has_note = step->notices->note_ticks > 0;
    if (step->session->kind == SESSION_ATTRACT) {
        attract_step(step);
    } else if (step->nav->pressed & NAV_QUIT) {
        pause_for(step, PAUSE_TO_QUIT);
    } else if (wants_pause(step)) {
        pause_for(step, PAUSE_ASKED);
    } else if (step->input->unplugged && session_has_people(step->session)) {
        notices_note(step->notices, "A device was unplugged");
        pause_for(step, PAUSE_ASKED);
        page_mark_unbidden(step);
    } else if (session_count_down(step->session, step->cues)) {
        step->cues->music.paused = true;
    } else {
        advance(play, step);
    }
}

static void draw_countdown(const PageView *view, int32_t beat, Scene *scene) {
    Vec centre = box_centre(field_card(view->canvas, view->session, 0, 0));
    Color ink = view->session->match.game->ink;
    scene_disc(scene, centre, FIXED(46), color_clear(KIT_DARK, FIXED_ONE / 8));
    scene_ring(scene, centre, FIXED(42), FIXED(5), INK_LINE);
    scene_arc(scene, centre, FIXED(40), DEGREES(270), FIXED_RATIO(beat, 3), FIXED(5), ink);
    lettering_title(scene, centre, ui_heavy(36, ink, ALIGN_CENTRE),
                    (char[]){(char)('0' + beat), 0});
}

/* Returns a box of that size, in units that are pushed onto the status line's gap. One that is
 * taller than the gap hangs below it. */
static Box push_gap(const PageView *view, Scene *scene, Fixed width, Fixed height) {
    Box plate = box(0, 0, width, height);
    Box gap = field_draw_with_gap(view->canvas, view->session, scene, width);
    gap.h = int_scale(gap.h, height, STATUS_GAP_HEIGHT);
    scene_push(scene, gap, plate);
    return plate;
}

static void draw_field_and_medal(const PageView *view, Scene *scene) {
    Announcement now = session_announcement(view->session);
    News news = standing_medal_news(session_game(view->session), now.challenge);
    news_draw_toast(&news, now.ticks, scene,
                    push_gap(view, scene, news_toast_width(&news), TOAST_HEIGHT));
    scene_pop(scene);
}

static void draw_field_and_prompt(const Prompts *prompts, const PageView *view, Scene *scene) {
    const Control *controls = controls_of(view->session);
    Box plate =
        push_gap(view, scene, prompts_width(prompts, controls, view->mapper), STATUS_GAP_HEIGHT);
    prompts_draw(prompts, controls, view->mapper, scene, plate);
    scene_pop(scene);
}

/* Each seat keeps its own column, so that a prompt stays put as the others go. */
static Box seat_column(const PageView *view, int32_t seat) {
    Box strip = field_footer(view->canvas, view->session);
    strip = box(view->canvas->content.x, strip.y, view->canvas->content.w, strip.h);
    return ui_column(strip, seat, view->session->setup.players, SEAT_PROMPT_GAP);
}

/* The prompts of more than two fill their columns, or scraps of a game's lettering would show
 * between. */
static void draw_seat_prompts(const Lessons *lessons, const PageView *view, Scene *scene) {
    const Session *session = view->session;
    for (int32_t seat = 0; seat < lessons->players; seat++)
        if (lessons->seats[seat].shown && is_at_play(&session->match.status, seat))
            prompts_draw_for_seat(&lessons->seats[seat], controls_of(session), view->mapper, seat,
                                  scene, seat_column(view, seat), lessons->players > 2);
}

static void draw_hints(const PageView *view, Scene *scene) {
    const Session *session = view->session;
    const Status *status = &session->match.status;
    if (!field_hints_each_seat(session)) {
        prompts_draw_hints(status->hints, view->mapper, scene, field_place(view->canvas, session));
        return;
    }
    for (int32_t seat = 0; seat < session->setup.players; seat++)
        if (is_at_play(status, seat))
            prompts_draw_hints_for_seat(status->hints, view->mapper, seat, scene,
                                        seat_column(view, seat));
}

static void play_draw(const void *state, const PageView *view, Scene *scene) {
    const Play *play = state;
    const Session *session = view->session;
    int32_t beat = session_countdown_beat(session);
    const Lessons *lessons = &play->lessons[session->game_index];
    bool teaches = play->teaches && !session->match.status.over && !session->match.status.hints;
    if (is_announcing(session))
        draw_field_and_medal(view, scene);
    else if (teaches && lessons->players == 1 && lessons->seats[0].shown)
        draw_field_and_prompt(&lessons->seats[0], view, scene);
    else
        field_draw(view->canvas, session, scene);
    if (teaches && lessons->players > 1 && !play->has_note)
        draw_seat_prompts(lessons, view, scene);
    if (has_pause_button(view))
        draw_pause_button(view, scene);
    if (beat > 0)
        draw_countdown(view, beat, scene);
    else if (session->match.status.hints && session_has_people(session))
        draw_hints(view, scene);
}

const Page play_page = {.name = "play",
                        .uses = USES_SESSION | USES_PROFILE | USES_BINDINGS | USES_PARTY,
                        .seats = SEATS_AS_SETUP,
                        .names_game = true,
                        .plays = true,
                        .shows_field = true,
                        .takes_q = true,
                        .state_size = sizeof(Play),
                        .open = play_open,
                        .step = play_step,
                        .draw = play_draw};
