/* The card before a round: the game, its goal, a rehearsal by bots, and each player's keys. */
#include "app/controls/joining.h"
#include "app/party/look.h"
#include "app/party/seat_keys.h"
#include "app/session.h"
#include "app/views/monitor.h"
#include "app/views/poster.h"
#include "engine/kit/seats.h"

enum {
    GO_TICKS = 40, /* From the last player's press to the round. */
    UNATTENDED_TICKS = 3 * TICKS_PER_SECOND,
    MOST_SKIPPED_TICKS = 5 * TICKS_PER_SECOND,
    BRIEF_HEIGHT = FIXED(126),
    SEAT_HEIGHT = FIXED(220),
};

typedef struct Ready {
    uint32_t seats; /* A bit for each that is ready. */
    int32_t go_ticks;
} Ready;

typedef struct Places {
    Box heading, logo, brief, monitor, seats;
} Places;

static Places places_of(const Canvas *canvas) {
    Places places;
    Box rest = canvas->content;
    bool wide = canvas_is_wide(canvas);
    ui_take_bottom(&rest, canvas_hints_strip(canvas).h + FIXED(8));
    places.heading = ui_take_top(&rest, PARTY_HEADING_HEIGHT);
    places.seats = ui_take_bottom(&rest, wide ? SEAT_HEIGHT : FIXED(382));
    ui_take_bottom(&rest, UI_GAP);
    Vec monitor = vec(MONITOR_WIDTH, MONITOR_HEIGHT);
    if (wide) {
        Box side = ui_take_right(&rest, monitor.x);
        places.monitor = ui_take_bottom(&side, monitor.y);
        rest.w = int_min(rest.w - UI_GAP, FIXED(494));
        places.brief = ui_take_bottom(&rest, BRIEF_HEIGHT);
        places.logo = box_inset(rest, FIXED(6));
    } else {
        places.brief = ui_take_bottom(&rest, BRIEF_HEIGHT);
        ui_take_bottom(&rest, UI_GAP);
        Box side = ui_take_right(&rest, monitor.x);
        places.monitor = ui_take_bottom(&side, monitor.y);
        places.logo = box_inset(rest, FIXED(6));
    }
    return places;
}

static Box seat_card(const PageView *view, int32_t seat) {
    return party_seat_place(view->canvas, places_of(view->canvas).seats, seat,
                            view->party->cup.seats);
}

static void rehearse(PageStep *step) {
    party_begin_round(step->party, step->session, true);
    for (int32_t i = 0; step->session->match.status.ready && i < MOST_SKIPPED_TICKS; i++)
        session_step_unattended(step->session);
}

static void ready_open(void *state, PageStep *step, Topic topic) {
    Party *party = step->party;
    *(Ready *)state = (Ready){0};
    if (topic.subject == PARTY_BEGIN) {
        party_begin(party, step->session);
        lineup_deal(&step->bindings->lineup, int_max(party->people, 1));
    } else if (topic.subject == PARTY_REDRAW) {
        cup_draw_lot(&party->cup);
    }
    rehearse(step);
}

static void ready_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    if (view->party->people == 1)
        page_hint(view, list, BUTTON_FIRE, "Ready");
    page_hint(view, list, BUTTON_BACK, "End party");
}

static uint32_t waiting_seats(const Ready *ready, const Party *party) {
    return ((1U << party->people) - 1) & ~ready->seats;
}

/* A lone player may use any device. Others have their own controls, or click their own card. */
static uint32_t seats_pressing(const PageStep *step) {
    const Nav *nav = step->nav;
    uint32_t seats = step->party->people == 1 && nav->pressed & NAV_ACCEPT;
    for (int32_t seat = 0; seat < step->party->people; seat++)
        if (step->view.mapper->pads[seat].pressed & NAV_ACCEPT ||
            (nav->clicked && box_contains(seat_card(&step->view, seat), nav->cursor)))
            seats |= 1U << seat;
    return seats;
}

/* Alt is a key to try out here, so only back asks to end the party. */
static void ready_step(void *state, PageStep *step) {
    Ready *ready = state;
    Session *session = step->session;
    party_play_music(step, INTENSITY_MAX / 2);
    if (step->nav->pressed & BUTTON_BACK) {
        party_asks_to_end(step);
        return;
    }
    if (session->match.status.over)
        rehearse(step);
    else if (!step->attention->dimmed && !step->machine->behind)
        session_step_unattended(session);
    uint32_t newly = seats_pressing(step) & waiting_seats(ready, step->party);
    if (newly)
        cues_add_at(step->cues, &STOCK.pickup, CUE_CENTRED, 2 * __builtin_popcount(ready->seats));
    ready->seats |= newly;
    if (step->input->unplugged)
        *ready = (Ready){0};
    bool all = step->party->people > 0 && !waiting_seats(ready, step->party);
    ready->go_ticks += all || (party_runs_itself(step) && step->ticks > UNATTENDED_TICKS);
    if (ready->go_ticks < GO_TICKS)
        return;
    party_begin_round(step->party, session, false);
    notices_dismiss(step->notices);
    page_go_about(step, &play_page, (Topic){PLAY_RESUME}, NULL);
}

static void draw_readiness(const PageView *view, int32_t seat, bool is_ready, Scene *scene,
                           Box line) {
    const Mapper *mapper = view->mapper;
    if (is_ready) {
        scene_round_rect(scene, line, UI_RADIUS, seat_ink(seat));
        ui_label(scene, line, ui_heavy(UI_BODY, INK_BACKGROUND, ALIGN_CENTRE), "READY");
        return;
    }
    /* The game's own keys are not yet in force. */
    Label fire = joining_label(mapper, lineup_controller(&mapper->lineup, seat));
    ui_well(scene, line);
    if (mapper->lineup.seats[seat].waits || !fire.text[0])
        party_draw_prompt(scene, line, (Label){0}, "Plug in a gamepad", true);
    else
        party_draw_prompt(scene, line, fire, "when ready", true);
}

static void draw_seat(const Ready *ready, const PageView *view, int32_t seat, Scene *scene) {
    const Party *party = view->party;
    const Cup *cup = &party->cup;
    const Session *session = view->session;
    bool bot = party_is_bot(party, seat);
    Box card = seat_card(view, seat);
    party_draw_seat_panel(scene, seat, card);
    card = box_inset(card, FIXED(10));
    Box head = ui_take_top(&card, FIXED(28));
    if (cup->played > 0)
        scene_textf(scene, vec(head.x + head.w, ui_middle(head)),
                    ui_bold(UI_LARGE, INK_YELLOW, ALIGN_RIGHT), "%d", cup_total(cup, seat));
    head.w -= cup->played > 0 ? FIXED(32) : 0;
    party_draw_name(scene, party, seat, head, ALIGN_LEFT);
    draw_readiness(view, seat, bot || ready->seats >> seat & 1, scene,
                   ui_take_bottom(&card, FIXED(32)));
    card = box_around(box_centre(card), card.w, card.h - FIXED(12));
    if (bot)
        party_draw_guest(
            scene, (Guest){seat, MOOD_CALM, true, cup->played > 0 && cup_place(cup, seat) == 1},
            vec(box_centre(card).x, card.y + card.h), card.h);
    else
        seat_keys_draw(view->mapper, seat, session_game(session), session->setup.mode, scene, card);
}

static void draw_brief(const Cup *cup, const Game *game, Scene *scene, Box place) {
    const PartyRound *round = &game->party_rounds[cup->next.round];
    bool doubles = cup_counts_double(cup, cup->played);
    ui_panel(scene, place);
    place = box_around(box_centre(place), place.w - 2 * UI_PADDING, place.h - FIXED(16));
    ui_title(scene, ui_take_top(&place, FIXED(36)), ui_heavy(22, game->ink, ALIGN_LEFT),
             round->title);
    Box prizes = ui_take_bottom(&place, FIXED(22));
    ui_paragraph(scene, place, ui_plain(place.w < FIXED(400) ? 12 : 14, INK_WHITE, ALIGN_LEFT),
                 round->goal);
    for (int32_t rank = 1; rank <= cup->seats; rank++) {
        Box prize = ui_take_left(&prizes, FIXED(58));
        party_draw_place(scene, vec(prize.x + FIXED(10), ui_middle(prize)), FIXED(10), rank);
        scene_textf(scene, vec(prize.x + FIXED(24), ui_middle(prize)),
                    ui_bold(UI_SMALL, doubles ? INK_YELLOW : INK_WHITE, ALIGN_LEFT), "+%d",
                    cup_worth(cup, cup->played, cup->seats - rank, 0));
    }
    if (doubles)
        ui_tag(scene, vec(prizes.x + prizes.w, ui_middle(prizes)), INK_YELLOW, "Double");
}

static void ready_draw(const void *state, const PageView *view, Scene *scene) {
    const Cup *cup = &view->party->cup;
    const Game *game = session_game(view->session);
    Places places = places_of(view->canvas);
    char title[32];
    text_format(title, sizeof title, "Round %d of %d", cup->played + 1, cup->rounds);
    poster_draw(game, scene);
    poster_draw_logo(game, scene, places.logo);
    monitor_draw(view->session, "How it is played", scene, places.monitor);
    party_draw_heading(scene, cup, places.heading,
                       cup_counts_double(cup, cup->played) ? "Final round" : title);
    draw_brief(cup, game, scene, places.brief);
    for (int32_t seat = 0; seat < cup->seats; seat++)
        draw_seat(state, view, seat, scene);
}

const Page party_ready_page = {.name = "party-ready",
                               .uses = USES_PARTY | USES_SESSION | USES_PROFILE | USES_BINDINGS,
                               .seats = SEATS_AS_JOINED,
                               .names_game = true,
                               .own_backdrop = true,
                               .state_size = sizeof(Ready),
                               .open = ready_open,
                               .lay_out = ready_lay_out,
                               .step = ready_step,
                               .draw = ready_draw};
