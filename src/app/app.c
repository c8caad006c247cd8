#include "app/field.h"
#include "app/save/saving.h"
#include "app/save/upgrade.h"
#include "app/session.h"

enum {
    WIDE_LEAST_WIDTH = FIXED(800),
    TALL_LEAST_HEIGHT = FIXED(900),
    CONTENT_MOST_WIDTH = FIXED(900),
    MARGIN = FIXED(24),
    HEADING_HEIGHT = FIXED(58),
    HELP_HEIGHT = FIXED(36),
    HINTS_HEIGHT = FIXED(26),
    TIMEOUT_COUNTDOWN_SECONDS = 15,
    DIMMING = FIXED_RATIO(3, 5),
    MOST_TICKS = INT32_MAX - 1,
};

static const Page *const PAGES[PAGE_COUNT] = {
    [PAGE_MENU] = &menu_page,         [PAGE_TITLE] = &title_page,
    [PAGE_PLAY] = &play_page,         [PAGE_PAUSE] = &pause_page,
    [PAGE_INITIALS] = &initials_page, [PAGE_OVER] = &over_page,
    [PAGE_CONSENT] = &consent_page,   [PAGE_SETTINGS] = &settings_page,
    [PAGE_TRIAL] = &trial_page,       [PAGE_CONTROLS] = &controls_page,
    [PAGE_REBIND] = &rebind_page,     [PAGE_INPUT_TEST] = &input_test_page,
    [PAGE_ENTRIES] = &entries_page,   [PAGE_INFO] = &info_page,
    [PAGE_ABOUT] = &about_page,
};

size_t app_size(void) {
    return sizeof(App);
}

const Game *app_game(const App *app) {
    return games_at(app->game_index);
}

const SaveData *app_preferences(const App *app) {
    return app->options.safe ? NULL : &app->save_data;
}

bool app_is_wide(const App *app) {
    return app->canvas.x >= app->canvas.y;
}

void app_open(App *app, PageId page) {
    app->page = page;
    app->page_ticks = 0;
    app->changed = true;
    mapper_forget(&app->mapper);
    if (PAGES[page]->open)
        PAGES[page]->open(app);
}

void app_go(App *app, PageId page, const Sound *cue) {
    cues_add(app->now.cues, cue);
    app_open(app, page);
}

bool app_leaves_for(App *app, PageId page) {
    bool leaves = app->now.nav->pressed & NAV_LEAVE;
    if (leaves)
        app_go(app, page, &STOCK.menu_back);
    return leaves;
}

void app_exit_at_once(App *app, Exit exit) {
    session_close(app);
    app->now.requests->exit = exit;
}

void app_exit(App *app, Exit exit) {
    session_close(app);
    if (saving_should_ask(app)) {
        app->saving.leaving = exit;
        app_go(app, PAGE_CONSENT, &STOCK.menu_accept);
    } else {
        app_exit_at_once(app, exit);
    }
}

ListEvent app_step_list(App *app) {
    return list_step(&app->list, &app->selected[app->page], app->now.nav, app->now.cues);
}

static Box hints_strip(const App *app) {
    Box content = app->content;
    return box(content.x, content.y + content.h - HINTS_HEIGHT, content.w, HINTS_HEIGHT);
}

void app_hint(App *app, Buttons button, const char *action) {
    hints_add(&app->list, &app->mapper, button, action);
    hints_place(&app->list, hints_strip(app), ALIGN_LEFT);
}

const ListRow *app_selected_row(const App *app) {
    return &app->list.rows[int_min(app->selected[app->page], app->list.count - 1)];
}

void app_hint_rows(App *app, const char *action) {
    app_hint(app, BUTTON_UP | BUTTON_DOWN, "Choose");
    if (app_selected_row(app)->kind == ROW_CHOICE)
        app_hint(app, BUTTON_LEFT | BUTTON_RIGHT, "Change");
    else if (action)
        app_hint(app, NAV_ACCEPT, action);
}

Box app_body(const App *app) {
    Box body = app->content;
    ui_take_top(&body, HEADING_HEIGHT);
    body.h -= HELP_HEIGHT + HINTS_HEIGHT;
    return body;
}

void app_draw_help(const App *app, Scene *scene) {
    const char *help = app_selected_row(app)->help;
    Box body = app_body(app);
    if (help)
        ui_label(scene, box(body.x, body.y + body.h, body.w, HELP_HEIGHT),
                 ui_plain(UI_SMALL, UI_ACCENT, ALIGN_LEFT), help);
}

void app_draw_list_page(const App *app, Scene *scene, const char *title) {
    ui_heading(scene, app->content, title);
    list_draw(&app->list, app->selected[app->page], UI_ACCENT, scene);
    app_draw_help(app, scene);
}

/* A display that is nearly square gets smaller units, so that each page needs only two layouts. */
static void fit_display(App *app, Resolution pixels) {
    Display display = {pixels, settings_rotation(&app->settings)};
    if (pixels.width == app->display.pixels.width && pixels.height == app->display.pixels.height &&
        display.rotation == app->display.rotation)
        return;
    Vec size = display_size(display);
    if (size.x >= size.y && size.x < WIDE_LEAST_WIDTH)
        size = vec(WIDE_LEAST_WIDTH, int_scale(size.y, WIDE_LEAST_WIDTH, size.x));
    else if (size.x < size.y && size.y < TALL_LEAST_HEIGHT)
        size = vec(int_scale(size.x, TALL_LEAST_HEIGHT, size.y), TALL_LEAST_HEIGHT);
    app->display = display;
    app->canvas = size;
    Fixed height = app_is_wide(app) ? FIXED(DISPLAY_UNITS) : TALL_LEAST_HEIGHT;
    app->content =
        box_around(vec(size.x / 2, size.y / 2), int_min(size.x - 2 * MARGIN, CONTENT_MOST_WIDTH),
                   height - 2 * MARGIN + FIXED(12));
    app->changed = true;
}

/* Returns where the canvas lies on the screen. */
static Box canvas_place(const App *app) {
    Vec size = display_size(app->display);
    return box_fit(box(0, 0, size.x, size.y - notices_message_height(&app->notices, size)),
                   app->canvas);
}

/* A note stands at the end of the hints, and those that it would touch give way. */
static void make_room_for_note(App *app) {
    List *list = &app->list;
    Box note = hints_strip(app);
    if (app->notices.note_ticks == 0 || field_is_shown(app))
        return;
    ui_take_left(&note, note.w - notices_note_width(&app->notices) - UI_PADDING);
    while (list->hint_count > 0 && box_overlaps(list->hints[list->hint_count - 1].place, note))
        list->hint_count--;
}

static void lay_out(App *app) {
    app->list.count = app->list.hint_count = 0;
    if (PAGES[app->page]->lay_out)
        PAGES[app->page]->lay_out(app);
    make_room_for_note(app);
    int32_t *selected = &app->selected[app->page];
    *selected = int_clamp(*selected, 0, int_max(app->list.count - 1, 0));
    app->picture++;
    app->changed = false;
}

void app_start(App *app, const Launch *launch) {
    const LaunchOptions *options = launch->options;
    app->options = *options;
    app->picture_scale = FIXED_ONE;
    random_seed(&app->seeds,
                options->seed == OPTION_UNSET ? launch->entropy : (uint64_t)options->seed);
    save_data_load(&app->save_data, launch->save, launch->save ? launch->save_size : 0);
    save_data_upgrade(&app->save_data);
    settings_load(&app->settings, &app->save_data, options);
    for (int32_t game = 0; game < games_count(); game++)
        app->picks[game] = picks_load(game, app_preferences(app), options);
    fit_display(app, launch->resolution);
    mapper_start(&app->mapper, app_preferences(app), app->canvas);
    if (launch->problems)
        notices_tell(&app->notices, launch->problems);

    app->game_index = app->selected[PAGE_MENU] = options->game == NO_GAME ? 0 : options->game;
    if (options->demo)
        session_begin(app, SESSION_DEMO);
    else if (options->game == NO_GAME)
        app_open(app, PAGE_MENU);
    else if (options->play)
        session_begin(app, SESSION_PEOPLE);
    else
        app_open(app, PAGE_TITLE);
    lay_out(app);
}

static void follow_machine(App *app, const Machine *machine) {
    Fixed scale = machine->picture_scale > 0 ? machine->picture_scale : FIXED_ONE;
    app->changed |= scale != app->picture_scale || machine->storage != app->storage ||
                    machine->has_setup != app->has_setup || machine->notice[0];
    app->picture_scale = scale;
    app->storage = machine->storage;
    app->has_setup = machine->has_setup;
    notices_tell(&app->notices, machine->notice);
    fit_display(app, machine->resolution.width > 0 ? machine->resolution : app->display.pixels);
}

static Seating seating_of(const App *app) {
    if (app->page == PAGE_PLAY)
        return (Seating){app->match.game, app->session.setup.players, app->match.status.takes_turns,
                         app->match.status.turn, field_place(app)};
    if (app->page >= PAGE_TITLE && app->page <= PAGE_OVER)
        return (Seating){.players = app->session.setup.players};
    return (Seating){.players = app->page == PAGE_INPUT_TEST ? 2 : 1};
}

static void read_controls(App *app, const Input *input) {
    Mapper *mapper = &app->mapper;
    Seating seating = seating_of(app);
    uint32_t connected = mapper->connected;
    bool was_active = mapper->nav.any_activity, needed_modifiers = mapper->needs_modifiers;
    app->changed |= mapper->cursor.shown_ticks == 1;
    mapper_read(mapper, input, app_preferences(app),
                &(Surface){app->display, app->canvas, canvas_place(app)}, &seating);
    hints_click(&app->list, &mapper->nav);
    app->changed |= was_active || mapper->nav.any_activity || mapper->connected != connected ||
                    mapper->needs_modifiers != needed_modifiers;
}

/* It dims in one step, since each step of a fade would send the whole picture again. */
static void dim_if_idle(App *app) {
    int32_t limit = settings_dim_ticks(&app->settings);
    bool dimmed = limit > 0 && app->idle_ticks >= limit && app->page != PAGE_PLAY;
    app->changed |= dimmed != app->dimmed;
    app->dimmed = dimmed;
}

static void watch_timeout(App *app) {
    int32_t seconds = app->options.timeout_seconds;
    if (seconds == OPTION_UNSET)
        seconds = DEFAULT_TIMEOUT_SECONDS;
    if (app->ever_pressed)
        return;
    app->ever_pressed = app->now.nav->any_press;
    int32_t seconds_left = seconds - app->ticks / TICKS_PER_SECOND;
    if (app->options.demo || seconds == 0 || seconds_left > TIMEOUT_COUNTDOWN_SECONDS)
        return;
    if (app->ever_pressed) {
        app->notices.note_ticks = 0;
    } else if (seconds_left <= 0) {
        app_exit_at_once(app, EXIT_CONTINUE_BOOT);
    } else if (app->ticks % TICKS_PER_SECOND == 0 || app->ticks == 1) {
        notices_note(&app->notices, "Booting continues in %d s. Press any key to stay.",
                     seconds_left);
        app->changed = true;
    }
}

/* A key that the player has bound to a button is no longer a volume key. */
static bool volume_key(const App *app, const KeySet *keys, uint8_t key) {
    return keys_have(keys, key) && !layout_uses(&app->mapper.keyboard, key);
}

static void watch_volume_keys(App *app, const Keys *keys) {
    int32_t *values = app->settings.values;
    int32_t change =
        volume_key(app, &keys->pressed, KEY_EQUALS) - volume_key(app, &keys->pressed, KEY_MINUS);
    if (!change && !volume_key(app, &keys->deliberate, KEY_LETTER('M')))
        return;
    values[SETTING_MUTE] = !change && !values[SETTING_MUTE];
    settings_store(&app->settings, SETTING_MUTE, &app->save_data);
    if (change) {
        values[SETTING_VOLUME] = int_clamp(values[SETTING_VOLUME] + change, 0, VOLUME_MAX);
        settings_store(&app->settings, SETTING_VOLUME, &app->save_data);
    }
    cues_add(app->now.cues, &STOCK.menu_change);
    if (values[SETTING_SOUND] == SOUND_OFF)
        notices_note(&app->notices, "Sound output is off");
    else if (values[SETTING_MUTE])
        notices_note(&app->notices, "Muted");
    else
        notices_note(&app->notices, "Volume %d of %d", values[SETTING_VOLUME], VOLUME_MAX);
}

void app_step(App *app, const Input *input, const Machine *machine, Cues *cues,
              Requests *requests) {
    app->now.input = input;
    app->now.machine = machine;
    app->now.nav = &app->mapper.nav;
    app->now.cues = cues;
    app->now.requests = requests;
    app->ticks = int_min(app->ticks + 1, MOST_TICKS);
    app->page_ticks = int_min(app->page_ticks + 1, MOST_TICKS);
    app->changed |= notices_step(&app->notices);
    follow_machine(app, machine);
    read_controls(app, input);
    app->idle_ticks = app->now.nav->any_activity ? 0 : int_min(app->idle_ticks + 1, MOST_TICKS);
    if (app->page != PAGE_REBIND && app->page != PAGE_INPUT_TEST)
        watch_volume_keys(app, &input->keys);
    watch_timeout(app);

    if (input->restart_chord)
        app_exit_at_once(app, EXIT_RESTART);
    else if (app->now.nav->pressed & NAV_QUIT && !PAGES[app->page]->takes_q)
        app_exit(app, EXIT_QUIT);
    else if (requests->exit == EXIT_NONE)
        PAGES[app->page]->step(app);

    saving_step(app);
    dim_if_idle(app);
    fit_display(app, app->display.pixels);
    if (app->changed)
        lay_out(app);
}

void app_draw(const App *app, Scene *scene) {
    const int32_t *values = app->settings.values;
    scene_begin(scene, app->display,
                (Look){(Palette)values[SETTING_PALETTE], values[SETTING_EFFECTS] != 0,
                       app->dimmed ? DIMMING : 0});
    notices_draw_message(&app->notices, scene, display_size(app->display));
    scene_push(scene, canvas_place(app), box(0, 0, app->canvas.x, app->canvas.y));
    PAGES[app->page]->draw(app, scene);
    hints_draw(&app->list, &app->mapper.cursor, scene);
    if (field_is_shown(app))
        notices_draw_note(&app->notices, scene, field_footer(app), ALIGN_CENTRE);
    else
        notices_draw_note(&app->notices, scene, hints_strip(app), ALIGN_RIGHT);
    if (app->mapper.cursor.shown_ticks > 0 && !field_hides_cursor(app))
        ui_cursor(scene, app->mapper.cursor.at);
    scene_pop(scene);
}

DeviceSettings app_devices(const App *app) {
    const int32_t *values = app->settings.values;
    return (DeviceSettings){
        .input = (InputMethod)values[SETTING_INPUT],
        .sound = (SoundOutput)values[SETTING_SOUND],
        .volume = values[SETTING_MUTE] ? 0 : values[SETTING_VOLUME],
        .speaker_allowed = app->ever_pressed || app->options.demo,
        .resolution = settings_resolution(&app->settings),
    };
}

void app_view(const App *app, AppView *view) {
    const Page *page = PAGES[app->page];
    const Status *status = &app->match.status;
    bool playing = app->page == PAGE_PLAY;
    text_format(view->screen, sizeof view->screen, page->names_game ? "%s %s" : "%s", page->name,
                app_game(app)->id);
    view->held[0] = app->mapper.held[0];
    view->held[1] = app->mapper.held[1];
    view->moving_game = playing ? app->game_index : NO_GAME;
    view->in_action =
        playing && !status->ready && !status->over && app->session.countdown_ticks == 0;
    view->picture = app->picture;
}

void app_last_score(const App *app, Text *text) {
    if (app->result.game)
        text_add(text, "%s: score %u\n", app->result.game->id, app->result.score[0]);
}

void app_list_scores(const App *app, Text *text) {
    scores_list(&app->save_data, text);
}
