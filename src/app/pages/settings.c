/* The list of settings, and the way to the pages behind it. */
#include "app/save/saving.h"

enum { ROW_PAGE = SETTING_COUNT /* Plus a PageId. */, SECTION_WIDTH = FIXED(90) };

static const ListRow ROWS[] = {
    {SETTING_VOLUME, ROW_CHOICE, "Volume", "The - and = keys change it at any time.", "Sound"},
    {SETTING_MUTE, ROW_CHOICE, "Mute", "The M key changes it at any time."},
    {SETTING_SOUND, ROW_CHOICE, "Output", "Automatic tries HD Audio, then the PC speaker."},
    {SETTING_PALETTE, ROW_CHOICE, "Colours", "High contrast is also safe for colour blindness.",
     "Comfort"},
    {SETTING_EFFECTS, ROW_CHOICE, "Effects", "Reduced leaves out trails and other decoration."},
    {SETTING_SPEED, ROW_CHOICE, "Game speed", "Scores made at a slower speed are marked with *."},
    {SETTING_DIMMING, ROW_CHOICE, "Dim after", "Darkens a screen that is left alone."},
    {SETTING_ROTATION, ROW_CHOICE, "Rotation", "Turns the picture clockwise.", "Display"},
    {SETTING_RESOLUTION, ROW_CHOICE, "Resolution", "A lower one helps a slow display."},
    {SETTING_INPUT, ROW_CHOICE, "Keyboard method",
     "Direct knows which keys are held. Firmware always works.", "Input"},
    {ROW_PAGE + PAGE_CONTROLS, ROW_ACTION, "Controls", "Change the keys and gamepad buttons."},
    {ROW_PAGE + PAGE_INPUT_TEST, ROW_ACTION, "Input test", "See each device and what it holds."},
    {ROW_PAGE + PAGE_ENTRIES, ROW_ACTION, "Boot entries",
     "Put Firmcade or one game in this PC's boot menu.", "System"},
    {ROW_PAGE + PAGE_CONSENT, ROW_ACTION, "Save on this disk",
     "Scores and settings are not being kept yet."},
    {ROW_PAGE + PAGE_INFO, ROW_ACTION, "System information", "What to put in a bug report."},
    {ROW_PAGE + PAGE_ABOUT, ROW_ACTION, "About", "The version and the credits."},
};

/* A wrong value of these can leave the player with no picture or no keyboard. */
static bool needs_trial(int32_t id) {
    return id == SETTING_ROTATION || id == SETTING_RESOLUTION || id == SETTING_INPUT;
}

static bool awaits_trial(const App *app, int32_t id) {
    return id < SETTING_COUNT && (int32_t)app->trial.id == id &&
           app->trial.value != app->settings.values[id];
}

static bool is_locked(const App *app, int32_t id) {
    return app->options.safe && (id == SETTING_SOUND || id == SETTING_INPUT);
}

static int32_t shown_value(const App *app, SettingId id) {
    return app->trial.id == id ? app->trial.value : app->settings.values[id];
}

static void settings_open(App *app) {
    app->trial.id = SETTING_COUNT;
}

static void add_setting(App *app, ListRow row) {
    if (is_locked(app, row.id)) {
        row.kind = ROW_FIXED;
        row.help = "This cannot be changed with --safe.";
    } else if (awaits_trial(app, row.id)) {
        row.help = "Not in use yet. Try it: it goes back in ten seconds unless you keep it.";
    }
    Text value = list_add(&app->list, row);
    setting_describe(row.id, shown_value(app, row.id), &value);
}

static void settings_lay_out(App *app) {
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        if (ROWS[i].id < SETTING_COUNT)
            add_setting(app, ROWS[i]);
        else if (ROWS[i].id != ROW_PAGE + PAGE_CONSENT || app->storage == STORAGE_NEEDS_CONSENT)
            list_add(&app->list, ROWS[i]);
    Box body = app_body(app);
    ui_take_left(&body, SECTION_WIDTH);
    list_place(&app->list, body, FIXED(40));
    const ListRow *row = app_selected_row(app);
    app_hint_rows(app, row->kind == ROW_ACTION ? "Open" : NULL);
    if (awaits_trial(app, row->id))
        app_hint(app, NAV_ACCEPT, "Try");
    app_hint(app, NAV_LEAVE, "Menu");
}

static void change(App *app, SettingId id, int32_t direction) {
    int32_t value = setting_next(id, shown_value(app, id), direction, app->now.machine);
    if (needs_trial(id)) {
        app->trial = (Trial){id, value};
    } else if (value != app->settings.values[id]) {
        app->settings.values[id] = value;
        settings_store(&app->settings, id, &app->save_data);
        app->saving.matters = true;
    }
}

static void choose(App *app, int32_t id) {
    if (id >= ROW_PAGE) {
        int32_t gamepad = app->mapper.last_gamepad;
        app->controls_device = gamepad < 0 ? 0 : FIRST_GAMEPAD + gamepad;
        app->saving.after_consent = PAGE_SETTINGS;
        app_go(app, (PageId)(id - ROW_PAGE), &STOCK.menu_accept);
    } else if (is_locked(app, id)) {
        cues_add(app->now.cues, &STOCK.menu_refuse);
    } else if (awaits_trial(app, id)) {
        app_go(app, PAGE_TRIAL, &STOCK.menu_accept);
    } else {
        cues_add(app->now.cues, &STOCK.menu_change);
        change(app, (SettingId)id, 1);
    }
}

static void settings_step(App *app) {
    if (app_leaves_for(app, PAGE_MENU))
        return;
    int32_t before = app->selected[PAGE_SETTINGS];
    ListEvent event = app_step_list(app);
    if (app->selected[PAGE_SETTINGS] != before)
        app->trial.id = SETTING_COUNT;
    if (event.change)
        change(app, (SettingId)event.id, event.change);
    else if (event.id != NO_ROW)
        choose(app, event.id);
}

static void settings_draw(const App *app, Scene *scene) {
    app_draw_list_page(app, scene, "Settings");
    if (saving_obstacle(app))
        ui_caption(scene, vec(app->content.x + app->content.w, app->content.y + FIXED(26)),
                   ALIGN_RIGHT, INK_YELLOW, "Not being saved");
}

const Page settings_page = {.name = "settings",
                            .open = settings_open,
                            .lay_out = settings_lay_out,
                            .step = settings_step,
                            .draw = settings_draw};
