/* The list of settings, and the way to the pages behind it. */
#include "app/pages/all.h"
#include "app/profile.h"
#include "app/save/saving.h"

enum { NO_SETTING = SETTING_COUNT };

/* A row either changes the setting that is its id, or opens a page. */
typedef struct SettingsRow {
    ListRow row;
    const Page *page;
} SettingsRow;

/* A value that has been dialled but not yet tried. */
typedef struct Candidate {
    int32_t id, value;
    bool can_combine;
} Candidate;

static const SettingsRow ROWS[] = {
    {{SETTING_VOLUME, ROW_CHOICE, "Volume", NULL, "Sound"}},
    {{SETTING_MUSIC, ROW_CHOICE, "Music", "How loud the music is beside the effects."}},
    {{SETTING_MUTE, ROW_CHOICE, "Mute"}},
    {{SETTING_SOUND, ROW_CHOICE, "Output", "Automatic tries HD Audio, then the PC speaker."}},
    {{SETTING_PALETTE, ROW_CHOICE, "Colours", "High contrast is also safe for colour blindness.",
      "Comfort"}},
    {{SETTING_EFFECTS, ROW_CHOICE, "Effects", "Reduced leaves out trails and other decoration."}},
    {{SETTING_SPEED, ROW_CHOICE, "Game speed", "Scores made at a slower speed are marked with *."}},
    {{SETTING_DIMMING, ROW_CHOICE, "Dim after", "Darkens a screen that is left alone."}},
    {{SETTING_ROTATION, ROW_CHOICE, "Rotation", "Turns the picture clockwise.", "Display"}},
    {{SETTING_RESOLUTION, ROW_CHOICE, "Resolution", "A lower one helps a slow display."}},
    {{SETTING_RELIEF, ROW_CHOICE, "When too slow",
      "What a game that cannot keep up does, once its effects are reduced."}},
    {{SETTING_COMBINING, ROW_CHOICE, "Write-combining",
      "Can make this slow display many times faster, while Firmcade runs."}},
    {{SETTING_INPUT, ROW_CHOICE, "Keyboard method",
      "Direct knows which keys are held. Firmware always works.", "Input"}},
    {{SETTING_KEYMAP, ROW_CHOICE, "Keyboard layout", "For the names of keys, and for typing."}},
    {{NO_SETTING, ROW_ACTION, "Controls", "Change the keys and gamepad buttons."}, &controls_page},
    {{NO_SETTING, ROW_ACTION, "Input test", "See each device and what it holds."},
     &input_test_page},
    {{NO_SETTING, ROW_ACTION, "Boot entries", "Put Firmcade or one game in this PC's boot menu.",
      "System"},
     &entries_page},
    {{NO_SETTING, ROW_ACTION, "Save on this disk", "Scores and settings are not being kept yet."},
     &consent_page},
    {{NO_SETTING, ROW_ACTION, "Erase scores and progress",
      "Start every game afresh. It asks first."},
     &erase_page},
    {{NO_SETTING, ROW_ACTION, "System information", "What to put in a bug report."}, &info_page},
    {{NO_SETTING, ROW_ACTION, "About", "The version and the credits."}, &about_page},
};

/* A wrong value of these can leave the player with no picture or no keyboard. */
static bool needs_trial(int32_t id, int32_t value) {
    return (id == SETTING_COMBINING && value) || id == SETTING_ROTATION ||
           id == SETTING_RESOLUTION || id == SETTING_INPUT;
}

static bool awaits_trial(const Candidate *candidate, const Profile *profile, int32_t id) {
    return id < NO_SETTING && candidate->id == id &&
           candidate->value != profile->settings.values[id];
}

static bool is_locked(const Profile *profile, int32_t id) {
    return profile->options.safe &&
           (id == SETTING_SOUND || id == SETTING_INPUT || id == SETTING_COMBINING);
}

static int32_t shown_value(const Candidate *candidate, const Profile *profile, int32_t id) {
    return candidate->id == id ? candidate->value : profile->settings.values[id];
}

static void settings_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    *(Candidate *)state =
        (Candidate){NO_SETTING, .can_combine = step->machine->combining != COMBINING_NEEDLESS};
}

static void add_setting(const Candidate *candidate, const Profile *profile, List *list,
                        ListRow row) {
    if (is_locked(profile, row.id)) {
        row.kind = ROW_FIXED;
        row.help = "This cannot be changed with --safe.";
    } else if (awaits_trial(candidate, profile, row.id)) {
        row.help = "Not in use yet. Try it: it goes back in ten seconds unless you keep it.";
    }
    row.meter = setting_is_volume(row.id);
    row.level = shown_value(candidate, profile, row.id);
    Text value = list_add(list, row);
    setting_describe(row.id, row.level, &value);
}

/* The keys are positions, which each layout names in its own way. */
static void name_sound_keys(int32_t keymap, List *list) {
    ListRow *row = &list->rows[int_min(list->selected, list->count - 1)];
    if (row->id == SETTING_VOLUME)
        row->help = text_format(
            list->help, sizeof list->help, "The %s and %s keys change it at any time.",
            key_label_on(keymap, KEY_MINUS).text, key_label_on(keymap, KEY_EQUALS).text);
    else if (row->id == SETTING_MUTE)
        row->help = text_format(list->help, sizeof list->help, "The %s key changes it at any time.",
                                key_label_on(keymap, KEY_LETTER('M')).text);
}

static void settings_lay_out(const void *state, const PageView *view, List *list) {
    StorageState storage = view->saving->storage;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        ListRow row = ROWS[i].row;
        if (row.id == SETTING_COMBINING && !((const Candidate *)state)->can_combine)
            continue;
        row.id += ROWS[i].page ? i : 0;
        row.leads_on = ROWS[i].page != NULL;
        if (ROWS[i].page == &consent_page && storage_can_retry(storage))
            row.label = "Try saving again";
        if (!ROWS[i].page)
            add_setting(state, view->profile, list, row);
        else if (ROWS[i].page != &consent_page || storage_is_question(storage) ||
                 storage_can_retry(storage))
            list_add(list, row);
    }
    name_sound_keys(view->mapper->keymap, list);
    list_place_groups(list, canvas_body(view->canvas), canvas_is_wide(view->canvas) ? 2 : 1);
    const ListRow *row = list_selected_row(list);
    page_hint_rows(view, list, row->kind == ROW_ACTION ? "Open" : NULL);
    if (awaits_trial(state, view->profile, row->id))
        page_hint(view, list, NAV_ACCEPT, "Try");
    page_hint(view, list, NAV_LEAVE, "Menu");
}

static void change(Candidate *candidate, PageStep *step, SettingId id, int32_t direction) {
    Profile *profile = step->profile;
    int32_t value = setting_next(id, shown_value(candidate, profile, id), direction, step->machine);
    candidate->id = needs_trial(id, value) ? id : NO_SETTING;
    candidate->value = value;
    if (candidate->id == NO_SETTING && value != profile->settings.values[id]) {
        profile->settings.values[id] = value;
        profile_keep_setting(profile, id);
    }
}

static void choose(Candidate *candidate, PageStep *step, int32_t id) {
    if (id >= NO_SETTING) {
        page_visit(step, ROWS[id - NO_SETTING].page, (Topic){0}, &STOCK.menu_accept);
    } else if (is_locked(step->profile, id)) {
        cues_add(step->cues, &STOCK.menu_refuse);
    } else if (awaits_trial(candidate, step->profile, id)) {
        page_visit(step, &trial_page, (Topic){id, candidate->value}, &STOCK.menu_accept);
        candidate->id = NO_SETTING;
    } else {
        cues_add(step->cues, &STOCK.menu_change);
        change(candidate, step, (SettingId)id, 1);
    }
}

static void settings_step(void *state, PageStep *step) {
    Candidate *candidate = state;
    if (page_backs_out(step))
        return;
    int32_t before = step->list->selected;
    ListEvent event = page_step_list(step);
    if (step->list->selected != before)
        candidate->id = NO_SETTING;
    if (event.change)
        change(candidate, step, (SettingId)event.id, event.change);
    else if (event.id != NO_ROW)
        choose(candidate, step, event.id);
}

static void settings_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    page_draw_list(view, scene, "Settings");
    if (saving_obstacle(view->saving))
        ui_tag(scene,
               vec(box_centre(view->canvas->content).x + FIXED(70),
                   view->canvas->content.y + FIXED(23)),
               INK_YELLOW, "Not being saved");
}

const Page settings_page = {.name = "settings",
                            .uses = USES_PROFILE | USES_SAVING,
                            .state_size = sizeof(Candidate),
                            .open = settings_open,
                            .lay_out = settings_lay_out,
                            .step = settings_step,
                            .draw = settings_draw};
