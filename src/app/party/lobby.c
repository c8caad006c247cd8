/* Where people join a party and plan it. */
#include "app/controls/joining.h"
#include "app/party/look.h"
#include "app/session.h"
#include "engine/base/memory.h"
#include "engine/kit/seats.h"

/* A row for each seat comes first. */
enum { LOBBY_PEOPLE = SEATS, LOBBY_BOTS, LOBBY_SKILL, LOBBY_ROUNDS, LOBBY_START };

enum {
    LOGO_HEIGHT = FIXED(88),
    OPTION_HEIGHT = FIXED(33),
    OPTIONS_HEIGHT = 4 * OPTION_HEIGHT + 2 * LIST_PANEL_MARGIN,
    START_HEIGHT = FIXED(62),
    PROMPT_HEIGHT = FIXED(30),
    CHEER_TICKS = 50,
};

typedef struct Lobby {
    int32_t cheer_ticks; /* Left for the newest guest. */
} Lobby;

typedef struct Places {
    Box logo, seats, options, start, help;
} Places;

static Places places_of(const Canvas *canvas) {
    Places places;
    Box rest = canvas->content;
    ui_take_bottom(&rest, canvas_hints_strip(canvas).h + FIXED(8));
    places.logo = ui_take_top(&rest, LOGO_HEIGHT);
    Box side;
    if (canvas_is_wide(canvas)) {
        Box foot = ui_take_bottom(&rest, OPTIONS_HEIGHT);
        places.options = ui_column(foot, 0, 2, UI_GAP);
        side = ui_column(foot, 1, 2, UI_GAP);
    } else {
        side = ui_take_bottom(&rest, START_HEIGHT + FIXED(66));
        ui_take_bottom(&rest, UI_GAP);
        places.options = ui_take_bottom(&rest, OPTIONS_HEIGHT);
    }
    places.start = ui_take_bottom(&side, START_HEIGHT);
    side.h -= FIXED(8);
    places.help = side;
    ui_take_top(&rest, FIXED(6));
    rest.h -= UI_GAP;
    places.seats = rest;
    return places;
}

static void lobby_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    *(Lobby *)state = (Lobby){0};
    step->party->people = int_max(step->party->people, int_max(step->session->setup.players, 1));
    lineup_deal(&step->bindings->lineup, step->party->people);
    step->list->selected = LOBBY_START;
}

static void add_options(const Party *party, List *list) {
    bool bots_are_set = party->people == SEATS;
    Text value =
        list_add(list, (ListRow){LOBBY_PEOPLE, ROW_CHOICE, "People",
                                 "Friends join by pressing fire on their own keys or gamepad.",
                                 .icon = &app_icons_party});
    text_add(&value, "%d", party->people);
    value = list_add(list, (ListRow){LOBBY_BOTS, bots_are_set ? ROW_FIXED : ROW_CHOICE, "Bots",
                                     "Bots take empty seats. A party needs two players.",
                                     .icon = &app_icons_bot});
    text_add(&value, "%d", party_bots(party));
    value = list_add(list, (ListRow){LOBBY_SKILL, ROW_CHOICE, "Difficulty",
                                     "How hard the games are, and how well the bots play.",
                                     .icon = &app_icons_target});
    text_add(&value, "%s", DIFFICULTY_CHOICES[party->skill].title);
    value = list_add(list, (ListRow){LOBBY_ROUNDS, ROW_CHOICE, "Rounds",
                                     "Each round is about a minute of one game, for all at once.",
                                     .icon = &app_icons_flag});
    text_add(&value, "%d", party_rounds(party));
}

static void lobby_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    Places places = places_of(view->canvas);
    for (int32_t seat = 0; seat < SEATS; seat++)
        list_add(list,
                 (ListRow){seat, ROW_TILE, seat_name(seat),
                           party_is_bot(view->party, seat)
                               ? "Seat another person, on spare keys or a spare gamepad."
                               : "Give this player a name.",
                           .look = LOOK_OWN,
                           .place = party_seat_place(view->canvas, places.seats, seat, SEATS)});
    add_options(view->party, list);
    Box options = box_inset(places.options, LIST_PANEL_MARGIN);
    for (int32_t row = LOBBY_PEOPLE; row < LOBBY_START; row++)
        list->rows[row].place = ui_take_top(&options, OPTION_HEIGHT);
    list_add(list, (ListRow){LOBBY_START, ROW_ACTION, "Start the party",
                             "Beat your rivals for points. The last round counts double.",
                             .icon = &app_icons_play, .look = LOOK_BUTTON, .place = places.start});
    page_hint_rows(view, list, "OK");
    page_hint(view, list, NAV_LEAVE, "Menu");
}

/* Those after a leaver move up, and their names go with them. */
static void follow_leaver(PageStep *step, const Lineup *before) {
    const Lineup *now = &step->bindings->lineup;
    GuestName *names = step->party->names;
    int32_t seat = 0;
    while (seat < now->people &&
           memcmp(&before->seats[seat].joined, &now->seats[seat].joined, sizeof(Controller)) == 0)
        seat++;
    for (; seat < now->people; seat++) {
        GuestName left = names[seat];
        names[seat] = names[seat + 1];
        names[seat + 1] = left;
        party_keep_name(step->party, seat, step->profile);
        party_keep_name(step->party, seat + 1, step->profile);
    }
}

static int32_t most_people(const PageStep *step) {
    return int_max(mapper_capacity(step->bindings, NULL), step->profile->options.players);
}

static void seat_people(PageStep *step, int32_t people) {
    if (people <= most_people(step)) {
        lineup_deal(&step->bindings->lineup, people);
        return;
    }
    notices_note(step->notices, "Plug in a gamepad for another player");
    cues_add(step->cues, &STOCK.menu_refuse);
}

static void change_plan(PageStep *step, int32_t row, int32_t change) {
    Party *party = step->party;
    int32_t free = SEATS - party->people, least = party->people < PARTY_LEAST_SEATS;
    if (row == LOBBY_BOTS) {
        int32_t bots = least + int_wrap(party_bots(party) - least + change, free - least + 1);
        party->most_bots = bots == free ? SEATS : bots;
    } else if (row == LOBBY_SKILL) {
        party->skill = int_wrap(party->skill + change, DIFFICULTY_COUNT);
    } else {
        party->length = int_wrap(party->length + change, PARTY_LENGTHS);
    }
    party_keep_plan(party, step->profile);
}

static void act_on(PageStep *step, ListEvent event) {
    int32_t people = step->party->people, change = event.change ? event.change : 1;
    if (event.id == NO_ROW || list_selected_row(step->list)->kind == ROW_FIXED)
        return;
    if (event.id < people)
        page_visit(step, &party_name_page, (Topic){event.id}, &STOCK.menu_accept);
    else if (event.id < SEATS)
        seat_people(step, people + 1);
    else if (event.id == LOBBY_PEOPLE)
        seat_people(step, 1 + int_wrap(people - 1 + change, int_max(most_people(step), people)));
    else if (event.id == LOBBY_START)
        page_go_about(step, &party_ready_page, (Topic){PARTY_BEGIN}, &STOCK.menu_accept);
    else
        change_plan(step, event.id, change);
}

/* A guest's fire is for their own name, so that a second tap on joining starts nothing. */
static int32_t guest_who_fired(const PageStep *step) {
    for (int32_t seat = 1; seat < step->party->people; seat++)
        if (step->view.mapper->pads[seat].pressed & BUTTON_FIRE)
            return seat;
    return NO_SEAT;
}

static void step_presses(PageStep *step) {
    int32_t guest = guest_who_fired(step);
    if (step->nav->pressed & NAV_LEAVE)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (guest == NO_SEAT)
        act_on(step, page_step_list(step));
    else if (step->view.mapper->pads[guest].deliberate & BUTTON_FIRE)
        act_on(step, (ListEvent){step->list->selected = guest});
}

static void lobby_step(void *state, PageStep *step) {
    Lobby *lobby = state;
    const Lineup *lineup = &step->bindings->lineup;
    Lineup before = *lineup;
    party_play_music(step, INTENSITY_MAX * lineup->people / SEATS);
    lobby->cheer_ticks -= lobby->cheer_ticks > 0;
    if (!joining_listen(step, SEATS))
        step_presses(step);
    else if (lineup->people < before.people)
        follow_leaver(step, &before);
    if (lineup->people != before.people)
        lobby->cheer_ticks = lineup->people > before.people ? CHEER_TICKS : 0;
    step->party->people = lineup->people;
}

static void draw_controller(const PageView *view, int32_t seat, Scene *scene, Box line) {
    const Mapper *mapper = view->mapper;
    Controller controller = lineup_controller(&mapper->lineup, seat);
    if (seat == 0 || controller.kind == CONTROLLER_NONE) {
        party_draw_prompt(scene, line, (Label){0}, seat == 0 ? "Choose to name" : "No controls",
                          false);
        return;
    }
    bool can_leave = mapper->lineup.seats[seat].joined.kind != CONTROLLER_NONE;
    party_draw_prompt(scene, ui_column(line, 0, 1 + can_leave, 0),
                      joining_label(mapper, controller), "Name", false);
    if (can_leave)
        party_draw_prompt(scene, ui_column(line, 1, 2, 0),
                          controller_label(mapper->keymap, mapper_layout(mapper, controller, false),
                                           controller, __builtin_ctz(BUTTON_ALT)),
                          "Leave", false);
}

static void draw_invitation(const PageView *view, int32_t seat, Scene *scene, Box line) {
    Controller spare[SEATS];
    int32_t turn = seat - view->party->people;
    if (turn < joining_free(view->mapper, spare, SEATS))
        party_draw_prompt(scene, line, joining_label(view->mapper, spare[turn]), "to join", true);
    else
        party_draw_prompt(scene, line, (Label){0}, "Plug in a gamepad", false);
}

static void draw_seat(const Lobby *lobby, const PageView *view, int32_t seat, Scene *scene) {
    const Party *party = view->party;
    Box card = view->list->rows[seat].place;
    bool bot = party_is_bot(party, seat), taken = seat < party->people + party_bots(party);
    if (bot)
        ui_panel(scene, card);
    else
        party_draw_seat_panel(scene, seat, card);
    card = box_inset(card, FIXED(8));
    (bot ? draw_invitation : draw_controller)(view, seat, scene,
                                              ui_take_bottom(&card, PROMPT_HEIGHT));
    Box name = ui_take_bottom(&card, FIXED(34));
    Vec feet = vec(box_centre(card).x, card.y + card.h - FIXED(4));
    if (!taken) {
        party_draw_vacancy(scene, seat, feet, card.h);
        ui_label(scene, name, ui_heavy(UI_BODY, INK_MUTED, ALIGN_CENTRE), "EMPTY");
        return;
    }
    bool cheers = seat == party->people - 1 && lobby->cheer_ticks > 0;
    party_draw_guest(scene, (Guest){seat, cheers ? MOOD_GLAD : MOOD_CALM, bot}, feet, card.h);
    party_draw_name(scene, party, seat, name, ALIGN_CENTRE);
    if (bot)
        ui_tag(scene, vec(card.x + card.w, card.y + FIXED(10)), INK_MUTED, "Bot");
}

static void lobby_draw(const void *state, const PageView *view, Scene *scene) {
    const List *list = view->list;
    Places places = places_of(view->canvas);
    const char *help = list_selected_row(list)->help;
    TextStyle style = ui_plain(12, INK_WHITE, ALIGN_CENTRE);
    party_draw_fair(scene, true);
    scene_push_still(scene);
    scene_picture_fit(scene, &app_party_logo, places.logo, UNTINTED);
    scene_pop(scene);
    for (int32_t seat = 0; seat < SEATS; seat++)
        draw_seat(state, view, seat, scene);
    ui_panel(scene, places.options);
    ui_panel(scene, places.help);
    Fixed width = places.help.w - 2 * UI_PADDING;
    ui_paragraph(scene,
                 box_around(box_centre(places.help), width,
                            ui_line_count(help, style, width) * ui_line_height(style)),
                 style, help);
    list_draw(list, INK_PINK, scene);
    if (list->selected < SEATS)
        ui_focus(scene, list_selected_row(list)->place, list->age);
}

const Page party_page = {.name = "title party",
                         .uses = USES_PARTY | USES_SESSION | USES_PROFILE | USES_BINDINGS,
                         .seats = SEATS_AS_JOINED,
                         .own_backdrop = true,
                         .at_rest = true,
                         .state_size = sizeof(Lobby),
                         .open = lobby_open,
                         .lay_out = lobby_lay_out,
                         .step = lobby_step,
                         .draw = lobby_draw};
