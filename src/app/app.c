/* One step of the console: the controls, the page that is up, the move that it makes, the save. */
#include "app/field.h"
#include "app/music.h"
#include "app/state.h"
#include "app/status_line.h"
#include "app/volume_keys.h"
#include "engine/base/memory.h"

enum {
    SUN_LEAST_WIDTH = FIXED(950), /* On a narrower canvas the page covers the middle. */
    DIMMING = FIXED_RATIO(3, 5),
    LULL_TICKS = 2 * TICKS_PER_SECOND,
    DEAF_TICKS = 45,
    DEAF_TICKS_AFTER_A_TAP = 30, /* Longer than the gaps in anybody's tapping. */
};

static const Input UNTOUCHED;

/* What passes between the platform and the app in one step. */
typedef struct Exchange {
    const Input *input;
    const Machine *machine;
    Cues *cues;
    Requests *requests;
} Exchange;

size_t app_size(void) {
    return sizeof(App) + pager_memory_size();
}

static PageView view_for_page(const App *app) {
    uint32_t uses = app->pager.page->uses;
    return (PageView){.canvas = &app->canvas,
                      .mapper = &app->mapper,
                      .list = &app->pager.list,
                      .session = uses & USES_SESSION ? &app->session : NULL,
                      .profile = uses & USES_PROFILE ? &app->profile : NULL,
                      .saving = uses & USES_SAVING ? &app->saving : NULL,
                      .party = uses & USES_PARTY ? &app->party : NULL};
}

static PageStep step_for_page(App *app, const Exchange *now) {
    uint32_t uses = app->pager.page->uses;
    return (PageStep){.view = view_for_page(app),
                      .ticks = app->pager.ticks,
                      .nav = &app->mapper.nav,
                      .input = now->input,
                      .machine = now->machine,
                      .attention = &app->attention,
                      .list = &app->pager.list,
                      .cues = now->cues,
                      .notices = &app->notices,
                      .session = uses & USES_SESSION ? &app->session : NULL,
                      .profile = uses & USES_PROFILE ? &app->profile : NULL,
                      .saving = uses & USES_SAVING ? &app->saving : NULL,
                      .bindings = uses & USES_BINDINGS ? &app->mapper : NULL,
                      .requests = uses & USES_REQUESTS ? now->requests : NULL,
                      .party = uses & USES_PARTY ? &app->party : NULL};
}

static void turn_page(App *app, const Exchange *now, Move move) {
    pager_turn(&app->pager, move);
    mapper_forget(&app->mapper);
    app->page_turns++;
    app->deaf_ticks = move.unbidden && !app->pager.page->plays ? DEAF_TICKS : 0;
    if (move.kind == MOVE_BACK || !move.page->open)
        return;
    PageStep step = step_for_page(app, now);
    move.page->open(app->pager.state, &step, move.topic);
}

static void follow_move(App *app, const Exchange *now, Move move) {
    if (move.kind == MOVE_LEAVE || move.kind == MOVE_EXIT) {
        session_close(&app->session);
        app->departure = move;
    } else if (move.kind != MOVE_NONE) {
        turn_page(app, now, move);
    }
}

static void fit_canvas(App *app, Resolution pixels) {
    canvas_fit(&app->canvas, (Display){pixels, settings_rotation(&app->profile.settings)});
}

/* Returns where the canvas lies on the screen. */
static Box canvas_place(const App *app) {
    Vec size = display_size(app->canvas.display);
    return box_fit(box(0, 0, size.x, size.y - notices_message_height(&app->notices, size)),
                   app->canvas.size);
}

/* A note stands at the end of the hints, and those that it would touch give way. */
static void make_room_for_note(App *app) {
    List *list = &app->pager.list;
    Box note = canvas_hints_strip(&app->canvas);
    if (notices_note_width(&app->notices) == 0 || app->pager.page->shows_field)
        return;
    ui_take_left(&note, note.w - notices_note_width(&app->notices) - UI_PADDING);
    while (list->hint_count > 0 && box_overlaps(list->hints[list->hint_count - 1].place, note))
        list->hint_count--;
}

static Seating seating_of(const App *app) {
    const Page *page = app->pager.page;
    const Session *session = &app->session;
    const Status *status = &session->match.status;
    if (!page->plays)
        return (Seating){page->seats, session->setup.players, session_game(session)};
    return (Seating){SEATS_AS_SETUP,
                     session->setup.players,
                     session_game(session),
                     session->match.game,
                     status->takes_turns,
                     status->turn,
                     field_place(&app->canvas, session),
                     session->match.field};
}

static Surroundings surroundings_of(const App *app) {
    return (Surroundings){.canvas = app->canvas,
                          .party = app->party,
                          .page_turns = app->page_turns,
                          .session = app->session.revision,
                          .notices = app->notices.revision,
                          .saving = app->saving.revision,
                          .lineup = app->mapper.lineup.revision,
                          .active_steps = app->active_steps,
                          .dimmed = app->attention.dimmed,
                          .cursor_shown = app->mapper.cursor.shown_ticks > 0,
                          .needs_modifiers = app->mapper.needs_modifiers,
                          .selection_age = app->pager.list.age};
}

static void name_screen(App *app) {
    const Page *page = app->pager.page;
    const Game *game = session_game(&app->session);
    if (page != app->named_page || game != app->named_game)
        text_format(app->screen, sizeof app->screen, page->names_game ? "%s %s" : "%s", page->name,
                    game->id);
    app->named_page = page;
    app->named_game = game;
}

static bool take_change(App *app) {
    Surroundings surroundings = surroundings_of(app);
    if (!pager_take_change(&app->pager) &&
        memcmp(&surroundings, &app->laid_out, sizeof surroundings) == 0)
        return false;
    app->laid_out = surroundings;
    return true;
}

static void lay_out_if_changed(App *app) {
    Seating seating = seating_of(app);
    mapper_seat(&app->mapper, &seating, profile_preferences(&app->profile));
    /* Play changes in nearly every step, so looking would only add to its cost. */
    if (!app->pager.page->plays && !take_change(app))
        return;
    if (app->pager.page->shows_field && app->session.match.game)
        status_line_follow(&app->session);
    name_screen(app);
    List *list = &app->pager.list;
    PageView view = view_for_page(app);
    list->count = list->hint_count = 0;
    if (app->pager.page->lay_out)
        app->pager.page->lay_out(app->pager.state, &view, list);
    make_room_for_note(app);
    list->selected = int_clamp(list->selected, 0, int_max(list->count - 1, 0));
    app->picture++;
}

static Move first_move(const LaunchOptions *options) {
    if (options->game == PARTY_GAME)
        return options->demo || options->play ? (Move){MOVE_GO, &party_ready_page, {PARTY_BEGIN}}
                                              : (Move){MOVE_GO, &party_page};
    if (options->demo)
        return (Move){MOVE_GO, &play_page, {PLAY_DEMO}};
    if (options->game == NO_GAME)
        return (Move){MOVE_GO, &menu_page};
    return options->play ? (Move){MOVE_GO, &play_page, {PLAY_PEOPLE}}
                         : (Move){MOVE_GO, &title_page};
}

void app_start(App *app, const Launch *launch) {
    static const Machine UNKNOWN;
    profile_load(&app->profile, launch);
    session_start(&app->session, &app->profile, launch->entropy);
    party_start(&app->party, &app->profile, launch->entropy);
    saving_start(&app->saving, &app->profile.save_data);
    app->canvas.field_scale = FIXED_ONE;
    fit_canvas(app, launch->resolution);
    mapper_start(&app->mapper, profile_preferences(&app->profile), app->canvas.size);
    app->mapper.keymap = app->profile.settings.values[SETTING_KEYMAP];
    if (launch->problems)
        notices_tell(&app->notices, launch->problems);
    pager_start(&app->pager, app->page_memory);
    turn_page(app, &(Exchange){&UNTOUCHED, &UNKNOWN, &(Cues){0}, &(Requests){0}},
              first_move(launch->options));
    lay_out_if_changed(app);
}

static void follow_relief(App *app, Relief relief) {
    app->canvas.field_scale = relief_scale(relief);
    app->plain_field = relief.plain;
    if (!relief.plain || app->told_of_relief || !session_has_people(&app->session))
        return;
    app->told_of_relief = true;
    notices_note(&app->notices, "Simpler picture, to keep up. Settings has the choice.");
}

static void follow_machine(App *app, const Machine *machine) {
    follow_relief(app, machine->relief);
    notices_tell(&app->notices, machine->notice);
    fit_canvas(app,
               machine->resolution.width > 0 ? machine->resolution : app->canvas.display.pixels);
    if (saving_hear(&app->saving, machine) && !app->pager.page->hides_saved &&
        app->notices.note_ticks == 0)
        notices_note(&app->notices, GLYPH_TICK " Saved");
}

static void read_controls(App *app, const Input *input) {
    Mapper *mapper = &app->mapper;
    Seating seating = seating_of(app);
    bool was_active = mapper->nav.any_activity;
    settings_follow_keyboard(&app->profile.settings, input->keyboard_id);
    mapper->keymap = app->profile.settings.values[SETTING_KEYMAP];
    mapper->typing = app->pager.page->types;
    mapper_read(mapper, input, profile_preferences(&app->profile),
                &(Surface){app->canvas.display, app->canvas.size, canvas_place(app)}, &seating);
    hints_click(&app->pager.list, &mapper->nav);
    app->active_steps += was_active || mapper->nav.any_activity;
}

static void follow_session(App *app, const Machine *machine) {
    Session *session = &app->session;
    session_follow(session, machine->today, mapper_capacity(&app->mapper, session_game(session)));
    if (app->pager.page == &title_page && session_take_damage_news(session))
        notices_tell(&app->notices, "This game's saved run cannot be continued: it is damaged, or "
                                    "from a newer Firmcade. Nothing else is lost.");
}

/* Returns true, having taken the presses away, while they may be meant for the page before. Start,
 * back and Q do not prolong that, so that impatience cannot hold a page shut. */
static bool is_deaf(App *app) {
    Nav *nav = &app->mapper.nav;
    if (app->deaf_ticks == 0)
        return false;
    app->deaf_ticks--;
    if (nav->any_press && !(nav->pressed & (BUTTON_START | BUTTON_BACK | NAV_QUIT)))
        app->deaf_ticks = int_max(app->deaf_ticks, DEAF_TICKS_AFTER_A_TAP);
    nav->pressed = 0;
    nav->clicked = nav->moved = false;
    memset(app->mapper.pads, 0, sizeof app->mapper.pads);
    mapper_forget(&app->mapper);
    return true;
}

/* Returns the visit that tries a risky setting of 1.0.0, if one is waiting. */
static Move next_trial(App *app) {
    Profile *profile = &app->profile;
    if (profile->options.demo || app->pager.page == &trial_page)
        return (Move){MOVE_NONE};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (profile->settings.untried[id]) {
            int32_t value = settings_take_untried(&profile->settings, id, &profile->save_data);
            return (Move){MOVE_VISIT, &trial_page, {id, value}, .unbidden = true};
        }
    return (Move){MOVE_NONE};
}

static Move step_page(App *app, const Exchange *now) {
    const Page *page = app->pager.page;
    const Nav *nav = &app->mapper.nav;
    if (!page->takes_volume_keys)
        volume_keys_step(&now->input->keys, &app->mapper, &app->profile, &app->notices, now->cues);
    bool timed_out =
        attention_step(&app->attention, now->input, nav, &app->profile.options, &app->notices);
    if (now->input->restart_chord || timed_out)
        return (Move){MOVE_EXIT, .exit = timed_out ? EXIT_CONTINUE_BOOT : EXIT_RESTART};
    Move trial = next_trial(app);
    if (trial.kind != MOVE_NONE)
        return trial;
    bool deaf = is_deaf(app);
    if (nav->pressed & NAV_QUIT && !page->takes_q) {
        cues_add(now->cues, &STOCK.menu_accept);
        return (Move){MOVE_VISIT, &leave_page, {EXIT_QUIT}};
    }
    if (app->attention.ticks == 1 && !page->plays)
        cues_add(now->cues, &STOCK.title_tune);
    int32_t unknown_pad = pad_offer_step(&app->pad_offer, &app->mapper, now->input,
                                         page->at_rest || page == &title_page, &app->notices);
    if (unknown_pad >= 0)
        return (Move){MOVE_VISIT, &pad_set_up_page, {unknown_pad}};
    PageStep step = step_for_page(app, now);
    if (deaf)
        step.input = &UNTOUCHED;
    page->step(app->pager.state, &step);
    step.move.unbidden |=
        !nav->pressed && !nav->any_press && !keys_any(&now->input->keys.deliberate);
    return step.move;
}

static SaveMoment moment_of(const App *app) {
    if (app->departure.exit != EXIT_NONE)
        return MOMENT_LEAVING;
    if (app->pager.page->plays && !session_is_in_lull(&app->session))
        return MOMENT_NEVER;
    if (app->pager.page->plays)
        return app->session.run.saved.state == SAVED_RUN_GOOD ? MOMENT_CHECKPOINT
                                                              : MOMENT_IF_PRIZED;
    return app->pager.ticks == 0 ? MOMENT_NOW : MOMENT_WHEN_SETTLED;
}

static void depart(App *app, const Exchange *now) {
    Move departure = app->departure;
    app->departure = (Move){MOVE_NONE};
    if (departure.kind == MOVE_LEAVE && saving_should_ask_on_leaving(&app->saving))
        turn_page(app, now, (Move){MOVE_GO, &consent_page, {departure.exit}, .unbidden = true});
    else
        now->requests->exit = departure.exit;
}

/* It waits for a lull, so that it takes no press meant for the page that is up. */
static bool may_offer_speed(const App *app, const Machine *machine) {
    return machine->combining == COMBINING_POSSIBLE && !app->profile.settings.combining_asked &&
           app->pager.page->at_rest && app->attention.idle_ticks >= LULL_TICKS;
}

static void keep_records(App *app, const Exchange *now) {
    Saving *saving = &app->saving;
    saving_step(saving, moment_of(app), now->machine, now->requests);
    notices_show_saving(&app->notices, saving_is_announced(saving));
    if (saving_is_busy(saving))
        return;
    if (app->departure.exit != EXIT_NONE)
        depart(app, now);
    else if (saving_should_ask(saving) && app->pager.page->at_rest)
        turn_page(app, now, (Move){MOVE_VISIT, &consent_page, .unbidden = true});
    else if (may_offer_speed(app, now->machine))
        turn_page(app, now, (Move){MOVE_VISIT, &speed_up_page, .unbidden = true});
    else if (app->pager.page != &consent_page)
        saving_tell(saving, &app->notices);
}

/* A party of bots is a demo on its cards too, and those never stand still. */
static bool stays_lit(const App *app) {
    const Page *page = app->pager.page;
    return page->plays || (page->uses & USES_PARTY && app->party.people == 0 && !app->pager.depth);
}

void app_step(App *app, const Input *input, const Machine *machine, Cues *cues,
              Requests *requests) {
    Exchange now = {input, machine, cues, requests};
    app->pager.ticks = ticks_after(app->pager.ticks);
    app->pager.list.age = int_min(app->pager.list.age + 1, UI_EASE_TICKS);
    notices_step(&app->notices);
    follow_machine(app, machine);
    read_controls(app, input);
    follow_session(app, machine);
    if (app->departure.exit == EXIT_NONE)
        follow_move(app, &now, step_page(app, &now));
    keep_records(app, &now);
    music_follow(&app->pager, &app->session, app->attention.dimmed, cues);
    attention_dim_after(&app->attention,
                        stays_lit(app) ? 0 : settings_dim_ticks(&app->profile.settings));
    fit_canvas(app, app->canvas.display.pixels);
    lay_out_if_changed(app);
}

void app_draw(const App *app, Scene *scene) {
    const Canvas *canvas = &app->canvas;
    const Page *page = app->pager.page;
    const Cursor *cursor = &app->mapper.cursor;
    const int32_t *values = app->profile.settings.values;
    PageView view = view_for_page(app);
    scene_begin(scene, canvas->display,
                (Look){(Palette)values[SETTING_PALETTE],
                       values[SETTING_EFFECTS] != 0 || (app->plain_field && page->shows_field),
                       app->attention.dimmed ? DIMMING : 0});
    if (!page->shows_field && !page->own_backdrop)
        ui_backdrop(scene, page->shows_sun && canvas->size.x >= SUN_LEAST_WIDTH);
    scene_push(scene, canvas_place(app), box(0, 0, canvas->size.x, canvas->size.y));
    page->draw(app->pager.state, &view, scene);
    hints_draw(&app->pager.list, cursor, scene);
    if (page->shows_field)
        notices_draw_note(&app->notices, scene, field_note_strip(canvas, &app->session),
                          ALIGN_CENTRE, field_hints_each_seat(&app->session));
    else
        notices_draw_note(&app->notices, scene, canvas_hints_strip(canvas), ALIGN_RIGHT, false);
    if (cursor->shown_ticks > 0 && !(page->plays && session_follows_pointer(&app->session)))
        ui_cursor(scene, cursor->at);
    scene_pop(scene);
    notices_draw_message(&app->notices, scene, display_size(canvas->display));
}

DeviceSettings app_devices(const App *app) {
    const Settings *settings = &app->profile.settings;
    const int32_t *values = settings->values;
    return (DeviceSettings){
        .input = (InputMethod)values[SETTING_INPUT],
        .sound = (SoundOutput)values[SETTING_SOUND],
        .volume = values[SETTING_MUTE] ? 0 : values[SETTING_VOLUME],
        .music_volume = values[SETTING_MUSIC],
        .speaker_allowed = app->attention.attended || app->profile.options.demo,
        .resolution = settings_resolution(settings),
        .combining = settings_combining(settings),
        .relief = (ReliefPolicy)values[SETTING_RELIEF],
    };
}

void app_view(const App *app, AppView *view) {
    const Page *page = app->pager.page;
    const Session *session = &app->session;
    memcpy(view->screen, app->screen, sizeof view->screen);
    memcpy(view->held, app->mapper.held, sizeof view->held);
    view->moving_game = page->plays ? session->game_index : NO_GAME;
    view->in_action = page->plays && session_is_in_action(session);
    view->deaf = app->deaf_ticks > 0;
    view->picture = app->picture;
}

void app_last_score(const App *app, Text *text) {
    const Result *result = &app->session.result;
    if (result->game)
        text_add(text, "%s: score %u\n", result->game->id, result->score[0]);
    if (app->profile.save_data.prized && storage_can_retry(app->saving.storage) &&
        !app->saving.told)
        text_add(text, "Not saved: %s.\n", saving_obstacle(&app->saving));
}

void app_list_scores(const App *app, Text *text) {
    scores_list(&app->profile.save_data, text);
}
