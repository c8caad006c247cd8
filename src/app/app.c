/* One step of the console: the controls, the page that is up, the move that it makes, the save. */
#include "app/field.h"
#include "app/state.h"
#include "app/volume_keys.h"
#include "engine/base/memory.h"

enum { DIMMING = FIXED_RATIO(3, 5) };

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
                      .saving = uses & USES_SAVING ? &app->saving : NULL};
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
                      .requests = uses & USES_REQUESTS ? now->requests : NULL};
}

static void turn_page(App *app, const Exchange *now, Move move) {
    pager_turn(&app->pager, move);
    mapper_forget(&app->mapper);
    app->page_turns++;
    if (move.kind == MOVE_BACK || !move.page->open)
        return;
    PageStep step = step_for_page(app, now);
    move.page->open(app->pager.state, &step, move.topic);
}

static void follow_move(App *app, const Exchange *now, Move move) {
    if (move.kind == MOVE_NONE)
        return;
    if (move.kind != MOVE_LEAVE && move.kind != MOVE_EXIT) {
        turn_page(app, now, move);
        return;
    }
    session_close(&app->session);
    if (move.kind == MOVE_LEAVE && saving_should_ask(&app->saving)) {
        cues_add(now->cues, &STOCK.menu_accept);
        turn_page(app, now, (Move){MOVE_GO, &consent_page, {move.exit}});
    } else {
        now->requests->exit = move.exit;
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
    if (app->notices.note_ticks == 0 || app->pager.page->shows_field)
        return;
    ui_take_left(&note, note.w - notices_note_width(&app->notices) - UI_PADDING);
    while (list->hint_count > 0 && box_overlaps(list->hints[list->hint_count - 1].place, note))
        list->hint_count--;
}

static Surroundings surroundings_of(const App *app) {
    return (Surroundings){.canvas = app->canvas,
                          .page_turns = app->page_turns,
                          .session = app->session.revision,
                          .notices = app->notices.revision,
                          .saving = app->saving.revision,
                          .gamepads = app->mapper.connected,
                          .active_steps = app->active_steps,
                          .dimmed = app->attention.dimmed,
                          .cursor_shown = app->mapper.cursor.shown_ticks > 0,
                          .needs_modifiers = app->mapper.needs_modifiers,
                          .selection_age = app->pager.list.age};
}

static void lay_out_if_changed(App *app) {
    Surroundings surroundings = surroundings_of(app);
    if (!pager_take_change(&app->pager) &&
        memcmp(&surroundings, &app->laid_out, sizeof surroundings) == 0)
        return;
    app->laid_out = surroundings;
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
    if (options->demo)
        return (Move){MOVE_GO, &play_page, {PLAY_DEMO}};
    if (options->game == NO_GAME)
        return (Move){MOVE_GO, &menu_page};
    return options->play ? (Move){MOVE_GO, &play_page, {PLAY_PEOPLE}}
                         : (Move){MOVE_GO, &title_page};
}

void app_start(App *app, const Launch *launch) {
    static const Input UNTOUCHED;
    static const Machine UNKNOWN;
    profile_load(&app->profile, launch->options, launch->save, launch->save_size);
    session_start(&app->session, &app->profile, launch->entropy);
    saving_start(&app->saving, &app->profile.save_data);
    app->canvas.field_scale = FIXED_ONE;
    fit_canvas(app, launch->resolution);
    mapper_start(&app->mapper, profile_preferences(&app->profile), app->canvas.size);
    if (launch->problems)
        notices_tell(&app->notices, launch->problems);
    pager_start(&app->pager, app->page_memory);
    turn_page(app, &(Exchange){&UNTOUCHED, &UNKNOWN, &(Cues){0}, &(Requests){0}},
              first_move(launch->options));
    lay_out_if_changed(app);
}

static void follow_machine(App *app, const Machine *machine) {
    app->canvas.field_scale = machine->picture_scale > 0 ? machine->picture_scale : FIXED_ONE;
    notices_tell(&app->notices, machine->notice);
    fit_canvas(app,
               machine->resolution.width > 0 ? machine->resolution : app->canvas.display.pixels);
    if (saving_hear(&app->saving, machine) && !app->pager.page->hides_saved)
        notices_note(&app->notices, GLYPH_TICK " Saved");
}

static Seating seating_of(const App *app) {
    const Page *page = app->pager.page;
    const Session *session = &app->session;
    const Status *status = &session->match.status;
    if (page->plays)
        return (Seating){session->match.game,
                         session->setup.players,
                         status->takes_turns,
                         status->turn,
                         field_place(&app->canvas, session),
                         session->match.field};
    if (page->seats == SEATS_AS_SETUP)
        return (Seating){.players = session->setup.players};
    return (Seating){.players = page->seats == SEATS_ALL ? 2 : 1};
}

static void read_controls(App *app, const Input *input) {
    Mapper *mapper = &app->mapper;
    Seating seating = seating_of(app);
    bool was_active = mapper->nav.any_activity;
    mapper_read(mapper, input, profile_preferences(&app->profile),
                &(Surface){app->canvas.display, app->canvas.size, canvas_place(app)}, &seating);
    hints_click(&app->pager.list, &mapper->nav);
    app->active_steps += was_active || mapper->nav.any_activity;
}

static Move step_page(App *app, const Exchange *now) {
    const Page *page = app->pager.page;
    const Nav *nav = &app->mapper.nav;
    if (!page->takes_volume_keys)
        volume_keys_step(&now->input->keys, &app->mapper, &app->profile, &app->notices, now->cues);
    bool timed_out = attention_step(&app->attention, nav, &app->profile.options, &app->notices);
    if (now->input->restart_chord || timed_out)
        return (Move){MOVE_EXIT, .exit = timed_out ? EXIT_CONTINUE_BOOT : EXIT_RESTART};
    if (nav->pressed & NAV_QUIT && !page->takes_q)
        return (Move){MOVE_LEAVE, .exit = EXIT_QUIT};
    if (app->attention.ticks == 1 && !page->plays)
        cues_add(now->cues, &STOCK.title_tune);
    int32_t unknown_pad = pad_offer_step(&app->pad_offer, &app->mapper, now->input,
                                         page->at_rest || page == &title_page, &app->notices);
    if (unknown_pad >= 0)
        return (Move){MOVE_VISIT, &pad_set_up_page, {unknown_pad}};
    PageStep step = step_for_page(app, now);
    page->step(app->pager.state, &step);
    return step.move;
}

static SaveMoment moment_of(const App *app, const Requests *requests) {
    if (requests->exit != EXIT_NONE)
        return MOMENT_NOW;
    if (app->pager.page->plays)
        return MOMENT_NEVER;
    return app->pager.ticks == 0 ? MOMENT_NOW : MOMENT_WHEN_SETTLED;
}

static void keep_records(App *app, const Exchange *now) {
    Saving *saving = &app->saving;
    bool due = saving_step(saving, moment_of(app, now->requests), now->requests);
    if (!due || now->requests->exit != EXIT_NONE || app->pager.page == &consent_page)
        return;
    if (!saving_should_ask(saving))
        saving_tell(saving, &app->notices, session_next_ranked(&app->session) >= 0);
    else if (app->pager.page->at_rest)
        turn_page(app, now, (Move){MOVE_VISIT, &consent_page});
}

void app_step(App *app, const Input *input, const Machine *machine, Cues *cues,
              Requests *requests) {
    Exchange now = {input, machine, cues, requests};
    app->pager.ticks = ticks_after(app->pager.ticks);
    app->pager.list.age = int_min(app->pager.list.age + 1, UI_EASE_TICKS);
    notices_step(&app->notices);
    follow_machine(app, machine);
    read_controls(app, input);
    follow_move(app, &now, step_page(app, &now));
    keep_records(app, &now);
    attention_dim_after(&app->attention,
                        app->pager.page->plays ? 0 : settings_dim_ticks(&app->profile.settings));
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
                (Look){(Palette)values[SETTING_PALETTE], values[SETTING_EFFECTS] != 0,
                       app->attention.dimmed ? DIMMING : 0});
    if (!page->shows_field && !page->own_backdrop)
        ui_backdrop(scene);
    notices_draw_message(&app->notices, scene, display_size(canvas->display));
    scene_push(scene, canvas_place(app), box(0, 0, canvas->size.x, canvas->size.y));
    page->draw(app->pager.state, &view, scene);
    hints_draw(&app->pager.list, cursor, scene);
    if (page->shows_field)
        notices_draw_note(&app->notices, scene, field_footer(canvas, &app->session), ALIGN_CENTRE);
    else
        notices_draw_note(&app->notices, scene, canvas_hints_strip(canvas), ALIGN_RIGHT);
    if (cursor->shown_ticks > 0 && !(page->plays && session_follows_pointer(&app->session)))
        ui_cursor(scene, cursor->at);
    scene_pop(scene);
}

DeviceSettings app_devices(const App *app) {
    const Settings *settings = &app->profile.settings;
    const int32_t *values = settings->values;
    return (DeviceSettings){
        .input = (InputMethod)values[SETTING_INPUT],
        .sound = (SoundOutput)values[SETTING_SOUND],
        .volume = values[SETTING_MUTE] ? 0 : values[SETTING_VOLUME],
        .music_volume = MUSIC_VOLUME_DEFAULT,
        .speaker_allowed = app->attention.attended || app->profile.options.demo,
        .resolution = settings_resolution(settings),
    };
}

void app_view(const App *app, AppView *view) {
    const Page *page = app->pager.page;
    const Session *session = &app->session;
    text_format(view->screen, sizeof view->screen, page->names_game ? "%s %s" : "%s", page->name,
                session_game(session)->id);
    memcpy(view->held, app->mapper.held, sizeof view->held);
    view->moving_game = page->plays ? session->game_index : NO_GAME;
    view->in_action = page->plays && session_is_in_action(session);
    view->picture = app->picture;
}

void app_last_score(const App *app, Text *text) {
    const Result *result = &app->session.result;
    if (result->game)
        text_add(text, "%s: score %u\n", result->game->id, result->score[0]);
}

void app_list_scores(const App *app, Text *text) {
    scores_list(&app->profile.save_data, text);
}
