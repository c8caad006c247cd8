/* The standings between rounds, as a race: each round's points carry a guest along a lane. */
#include "app/party/look.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"
#include "engine/showcase.h"

enum {
    RUN_START_TICKS = 24,
    RUN_TICKS = 60,
    SETTLED_TICKS = RUN_START_TICKS + RUN_TICKS,
    UNATTENDED_TICKS = 5 * TICKS_PER_SECOND,
    LANE_MOST_HEIGHT = FIXED(132),
    LANE_GAP = FIXED(8),
    TRACK_HEIGHT = FIXED(20),
    NEXT_HEIGHT = FIXED(72),
    TOTAL_WIDTH = FIXED(78),
    ROUND_WIDTH = FIXED(100),
    BUTTON_WIDTH = FIXED(250),
};

typedef struct Standings {
    int32_t age; /* Up to SETTLED_TICKS. */
} Standings;

typedef struct Places {
    Box heading, lanes, next, button;
} Places;

static Places places_of(const Canvas *canvas) {
    Places places;
    Box rest = canvas->content;
    ui_take_bottom(&rest, canvas_hints_strip(canvas).h + FIXED(8));
    places.heading = ui_take_top(&rest, PARTY_HEADING_HEIGHT);
    places.next = ui_take_bottom(&rest, NEXT_HEIGHT);
    places.button = places.next;
    if (canvas_is_wide(canvas)) {
        places.button = ui_take_right(&places.next, BUTTON_WIDTH);
        places.next.w -= UI_GAP;
    } else {
        ui_take_bottom(&rest, LANE_GAP);
        places.next = ui_take_bottom(&rest, NEXT_HEIGHT);
    }
    ui_take_top(&rest, FIXED(24));
    ui_take_bottom(&rest, UI_GAP);
    places.lanes = rest;
    return places;
}

static void standings_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    *(Standings *)state = (Standings){0};
    step->list->selected = 0;
}

static void standings_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    const Cup *cup = &view->party->cup;
    list_add(list,
             (ListRow){.kind = ROW_TILE,
                       .label = cup_counts_double(cup, cup->played) ? "Final round" : "Next round",
                       .look = LOOK_BUTTON,
                       .place = places_of(view->canvas).button});
    page_hint(view, list, NAV_ACCEPT, "Go on");
    page_hint(view, list, NAV_LEAVE, "End party");
}

static void standings_step(void *state, PageStep *step) {
    Standings *standings = state;
    party_play_music(step, INTENSITY_MAX * 3 / 4);
    int32_t running = standings->age - RUN_START_TICKS;
    if (running >= 0 && running < RUN_TICKS && running % 10 == 0)
        cues_add_at(step->cues, &STOCK.point, CUE_CENTRED, running / 5);
    standings->age = int_min(standings->age + 1, SETTLED_TICKS);
    if (party_asks_to_end(step))
        return;
    if (page_step_list(step).id != NO_ROW ||
        (party_runs_itself(step) && step->ticks > UNATTENDED_TICKS))
        party_go_to_card(step, PARTY_NEXT);
}

static int32_t gain_of(const Cup *cup, int32_t seat) {
    return cup->points[cup->played - 1][seat];
}

/* The track runs a little past the leader. */
static int32_t track_points(const Cup *cup) {
    int32_t points = 0;
    for (int32_t seat = 0; seat < cup->seats; seat++)
        points = int_max(points, cup_total(cup, seat));
    return points + cup_worth(cup, 0, cup->seats - 1, 0) / 2;
}

static void draw_runner(const Party *party, int32_t seat, Fixed progress, Scene *scene, Box lane) {
    const Cup *cup = &party->cup;
    Fixed height = int_min(lane.h + FIXED(4), FIXED(104)), margin = height * 2 / 5;
    Box track = box_around(vec(box_centre(lane).x, ui_middle(lane) + height / 5), lane.w - margin,
                           TRACK_HEIGHT);
    int32_t gain = gain_of(cup, seat), before = cup_total(cup, seat) - gain;
    Fixed unit = (track.w - margin) / track_points(cup);
    Fixed old_reach = margin / 2 + unit * before,
          reach = old_reach + fixed_mul(unit * gain, progress);
    Color ink = seat_ink(seat);
    ui_well(scene, track);
    scene_round_rect(scene, box(track.x, track.y, reach, track.h), UI_RADIUS,
                     color_bright(ink, FIXED_ONE / 3));
    scene_round_rect(scene, box(track.x, track.y, old_reach, track.h), UI_RADIUS,
                     color_dim(ink, FIXED_ONE / 4));
    int32_t place = seat_place(cup->last_scores, cup->seats, seat);
    Guest guest = {seat, MOOD_CALM, party_is_bot(party, seat)};
    if (progress == FIXED_ONE) {
        guest.mood = place == 1 ? MOOD_GLAD : gain == 0 ? MOOD_GLUM : MOOD_CALM;
        guest.crowned = cup_place(cup, seat) == 1;
    }
    party_draw_guest(scene, guest, vec(track.x + reach, ui_middle(lane) + height * 9 / 20), height);
}

/* The round's points over its score, lit for the winner. */
static void draw_gain(const Cup *cup, int32_t seat, Scene *scene, Box cell) {
    bool won = cup_round_winner(cup, cup->played - 1) == seat;
    char chars[24];
    if (won)
        ui_plate(scene, cell, true);
    else
        ui_well(scene, cell);
    cell = box_inset(cell, FIXED(6));
    ui_label(scene, ui_take_top(&cell, FIXED(28)),
             ui_bold(18, won ? INK_BACKGROUND : INK_WHITE, ALIGN_CENTRE),
             text_format(chars, sizeof chars, "+%d", gain_of(cup, seat)));
    ui_label(scene, cell, ui_plain(10, won ? INK_BACKGROUND : UI_SOFT, ALIGN_CENTRE),
             text_format(chars, sizeof chars, "Score %'u", cup->last_scores[seat]));
}

static void draw_column_names(Scene *scene, Box lanes) {
    Box line = box(lanes.x, lanes.y - FIXED(20), lanes.w, FIXED(18));
    ui_caption(scene, box_centre(ui_take_right(&line, TOTAL_WIDTH)), ALIGN_CENTRE, INK_WHITE,
               "Total");
    ui_caption(scene, box_centre(ui_take_right(&line, ROUND_WIDTH)), ALIGN_CENTRE, INK_WHITE,
               "This round");
    ui_caption(scene, vec(line.x + UI_PADDING, ui_middle(line)), ALIGN_LEFT, INK_WHITE,
               "Standings");
}

static void draw_lane(const PageView *view, int32_t seat, Fixed progress, Scene *scene, Box lane) {
    const Cup *cup = &view->party->cup;
    int32_t place = cup_place(cup, seat), gain = gain_of(cup, seat);
    bool wide = canvas_is_wide(view->canvas);
    char chars[16];
    party_draw_seat_panel(scene, seat, lane);
    party_draw_place(scene, box_centre(ui_take_left(&lane, FIXED(66))), FIXED(20), place);

    Box words = ui_take_left(&lane, FIXED(wide ? 170 : 140));
    int32_t wins = cup_wins(cup, seat);
    words = box_around(box_centre(words), words.w, FIXED(56));
    party_draw_name(scene, view->party, seat, ui_take_top(&words, FIXED(34)), ALIGN_LEFT);
    ui_label(scene, words, ui_plain(UI_SMALL, UI_SOFT, ALIGN_LEFT),
             text_format(chars, sizeof chars, wins == 1 ? "%d win" : "%d wins", wins));

    int32_t shown = cup_total(cup, seat) - gain + gain * progress / FIXED_ONE;
    Box total = ui_take_right(&lane, TOTAL_WIDTH), round = ui_take_right(&lane, ROUND_WIDTH);
    ui_title(scene, total, ui_heavy(30, INK_WHITE, ALIGN_CENTRE),
             text_format(chars, sizeof chars, "%d", shown));
    draw_gain(cup, seat, scene, box_around(box_centre(round), round.w - FIXED(8), FIXED(62)));
    draw_runner(view->party, seat, progress, scene, lane);
}

static void draw_next(const Cup *cup, Scene *scene, Box place) {
    const Game *game = games_at(cup->next.game);
    bool doubles = cup_counts_double(cup, cup->played);
    ui_panel(scene, place);
    place = box_inset(place, FIXED(10));
    scene_push_still(scene);
    showcase_logo(game, scene, ui_take_left(&place, 3 * place.h));
    scene_pop(scene);
    ui_take_left(&place, UI_PADDING);
    ui_caption(scene, vec(place.x, ui_middle(ui_take_top(&place, FIXED(20)))), ALIGN_LEFT,
               doubles ? INK_YELLOW : UI_SOFT, doubles ? "Next, for double points" : "Next");
    ui_label(scene, place, ui_heavy(18, INK_WHITE, ALIGN_LEFT),
             game->party_rounds[cup->next.round].title);
}

static void standings_draw(const void *state, const PageView *view, Scene *scene) {
    const Standings *standings = state;
    const Cup *cup = &view->party->cup;
    Places places = places_of(view->canvas);
    Fixed progress = scene_reduced_effects(scene)
                         ? FIXED_ONE
                         : ease_out(ease_time(standings->age, RUN_START_TICKS, RUN_TICKS));
    int32_t order[SEATS], winner = cup_round_winner(cup, cup->played - 1);
    char title[48];
    if (winner >= 0)
        text_format(title, sizeof title, "%s takes round %d", party_name(view->party, winner),
                    cup->played);
    else
        text_format(title, sizeof title, "Round %d is shared", cup->played);
    party_draw_fair(scene, false);
    party_draw_heading(scene, cup, places.heading, title);
    draw_next(cup, scene, places.next);
    cup_order(cup, order);
    Fixed pitch = int_min((places.lanes.h + LANE_GAP) / cup->seats, LANE_MOST_HEIGHT + LANE_GAP);
    Box lanes = box_around(box_centre(places.lanes), places.lanes.w, pitch * cup->seats - LANE_GAP);
    draw_column_names(scene, lanes);
    for (int32_t i = 0; i < cup->seats; i++)
        draw_lane(view, order[i], progress, scene,
                  box(lanes.x, lanes.y + i * pitch, lanes.w, pitch - LANE_GAP));
    list_draw(view->list, UI_ACCENT, scene);
}

const Page party_standings_page = {.name = "party-standings",
                                   .uses = USES_PARTY | USES_PROFILE,
                                   .seats = SEATS_AS_JOINED,
                                   .own_backdrop = true,
                                   .state_size = sizeof(Standings),
                                   .open = standings_open,
                                   .lay_out = standings_lay_out,
                                   .step = standings_step,
                                   .draw = standings_draw};
