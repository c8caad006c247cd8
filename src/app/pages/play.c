/* A game in motion, played by people or by the bot, and its pause. */
#include "app/field.h"
#include "app/session.h"

enum {
    COUNTDOWN_TICKS = 90,
    COUNTDOWN_BEAT_TICKS = 30,
    ATTRACT_TICKS = 1800,
    DEMO_TURN_TICKS = 60 * TICKS_PER_SECOND, /* For each game, where --demo names none. */
    DEMO_LINGER_TICKS = TICKS_PER_SECOND,
};

enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_MENU, PAUSE_QUIT, PAUSE_ROW_COUNT };

static void pause_on(App *app, int32_t row) {
    app->now.cues->hush = true;
    app->session.waiting[0] = app->session.waiting[1] = (Pad){0};
    app->selected[PAGE_PAUSE] = row;
    app_go(app, PAGE_PAUSE, &STOCK.pause);
}

/* Where the pointer plays no part, a click on the status line pauses too. */
static bool wants_pause(const App *app) {
    const Nav *nav = app->now.nav;
    return nav->pressed & (BUTTON_START | BUTTON_BACK) ||
           (nav->clicked && !field_hides_cursor(app) && nav->cursor.y < field_place(app).y);
}

static void attract_step(App *app) {
    const Nav *nav = app->now.nav;
    /* Q may be told from a repeat only some steps after it is pressed. */
    if (keys_have(&app->now.input->keys.pressed, KEY_QUIT))
        app_exit(app, EXIT_QUIT);
    else if (nav->any_press || app->match.status.over || app->page_ticks > ATTRACT_TICKS)
        app_open(app, PAGE_TITLE);
    else
        session_step(app);
}

static void demo_go_on(App *app) {
    bool tours = app->options.game == NO_GAME;
    app->session.over_ticks += app->match.status.over;
    if (app->session.over_ticks < DEMO_LINGER_TICKS &&
        !(tours && app->match.ticks >= DEMO_TURN_TICKS))
        return;
    if (tours)
        app->game_index = (app->game_index + 1) % games_count();
    session_begin(app, SESSION_DEMO);
}

static void finish(App *app) {
    if (session_next_ranked(app) >= 0)
        app_go(app, PAGE_INITIALS, &STOCK.record);
    else
        app_go(app, PAGE_OVER, app->match.status.won ? &STOCK.win : &STOCK.game_over);
}

static void count_down(App *app) {
    int32_t *ticks = &app->session.countdown_ticks;
    if (*ticks % COUNTDOWN_BEAT_TICKS == 0)
        cues_add(app->now.cues, &STOCK.countdown);
    if (--*ticks == 0)
        cues_add(app->now.cues, &STOCK.go);
    app->changed |= *ticks % COUNTDOWN_BEAT_TICKS == 0;
}

/* With nobody there to play again, a game that ends early would never reach the count. */
static bool frames_are_up(const App *app) {
    bool abandoned =
        app->session.kind == SESSION_PEOPLE && app->match.status.over && !app->ever_pressed;
    return app->options.frames != OPTION_UNSET &&
           (app->frames_played >= app->options.frames || abandoned);
}

static void advance(App *app) {
    if (!app->match.status.over && !frames_are_up(app))
        session_step(app);
    if (frames_are_up(app))
        app_exit_at_once(app, EXIT_QUIT);
    else if (app->session.kind == SESSION_DEMO)
        demo_go_on(app);
    else if (app->match.status.over)
        finish(app);
}

static void play_step(App *app) {
    if (app->session.kind == SESSION_ATTRACT) {
        attract_step(app);
    } else if (app->now.nav->pressed & NAV_QUIT) {
        pause_on(app, PAUSE_QUIT);
    } else if (wants_pause(app)) {
        pause_on(app, PAUSE_RESUME);
    } else if (app->now.input->unplugged && app->session.kind == SESSION_PEOPLE) {
        notices_note(&app->notices, "A device was unplugged");
        pause_on(app, PAUSE_RESUME);
    } else if (app->session.countdown_ticks > 0) {
        count_down(app);
    } else {
        advance(app);
    }
}

static void play_draw(const App *app, Scene *scene) {
    field_draw(app, scene);
    int32_t ticks = app->session.countdown_ticks;
    if (ticks == 0)
        return;
    Box badge = field_card(app, FIXED(72), FIXED(72));
    ui_card(scene, badge, app->match.game->ink);
    scene_textf(scene, box_centre(badge), ui_bold(32, INK_WHITE, ALIGN_CENTRE), "%d",
                (ticks + COUNTDOWN_BEAT_TICKS - 1) / COUNTDOWN_BEAT_TICKS);
}

const Page play_page = {
    .name = "play", .names_game = true, .takes_q = true, .step = play_step, .draw = play_draw};

static Box pause_card(const App *app) {
    return field_card(app, FIXED(300), FIXED(268));
}

static void pause_lay_out(App *app) {
    static const char *const LABELS[] = {"Resume", "Restart", "Menu", "Quit Firmcade"};
    for (int32_t row = 0; row < PAUSE_ROW_COUNT; row++)
        list_add(&app->list, (ListRow){.id = row, .label = LABELS[row]});
    Box inside = box_inset(pause_card(app), UI_PADDING);
    ui_take_top(&inside, FIXED(56));
    list_place(&app->list, ui_take_top(&inside, FIXED(152)), FIXED(36));
    if (app->selected[PAGE_PAUSE] == PAUSE_QUIT && app->mapper.last_gamepad < 0)
        hints_add(&app->list, &app->mapper, NAV_QUIT, "Quit");
    else
        hints_add(&app->list, &app->mapper, NAV_ACCEPT, "OK");
    hints_add(&app->list, &app->mapper, NAV_LEAVE, "Resume");
    hints_place(&app->list, inside, ALIGN_CENTRE);
}

static void pause_step(App *app) {
    int32_t row = app->now.nav->pressed & NAV_LEAVE ? PAUSE_RESUME : app_step_list(app).id;
    if (row == PAUSE_RESUME) {
        app->session.countdown_ticks = COUNTDOWN_TICKS;
        app_open(app, PAGE_PLAY);
    } else if (row == PAUSE_RESTART) {
        cues_add(app->now.cues, &STOCK.menu_accept);
        session_begin(app, app->session.kind);
    } else if (row == PAUSE_MENU) {
        session_leave(app);
    } else if (row == PAUSE_QUIT) {
        app_exit(app, EXIT_QUIT);
    }
}

static void pause_draw(const App *app, Scene *scene) {
    Color ink = app->match.game->ink;
    Box card = pause_card(app);
    field_draw(app, scene);
    ui_card(scene, card, INK_LINE);
    ui_label(scene, ui_take_top(&card, FIXED(72)), ui_bold(UI_HEADING, ink, ALIGN_CENTRE),
             "Paused");
    list_draw(&app->list, app->selected[PAGE_PAUSE], ink, scene);
}

const Page pause_page = {
    .name = "pause", .lay_out = pause_lay_out, .step = pause_step, .draw = pause_draw};
