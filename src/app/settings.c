#include "app/settings.h"

#include "app/choices.h"
#include "app/controls/keymaps.h"
#include "engine/base/memory.h"

enum { QUARTER_TURN_DEGREES = 90, NUMBER_BYTES = 4 };

/* A setting with no choices is saved as a number. */
typedef struct Setting {
    const char *record;
    int32_t preset;
    const Choice *choices;
    const char *device_record; /* Names the device that it was kept on. */
} Setting;

static const Setting SETTINGS[SETTING_COUNT] = {
    [SETTING_VOLUME] = {"setting/volume", VOLUME_DEFAULT},
    [SETTING_MUSIC] = {"setting/music", MUSIC_VOLUME_DEFAULT},
    [SETTING_MUTE] = {"setting/mute", 0, CHOICES({"off", "Off"}, {"on", "On"})},
    [SETTING_SOUND] = {"setting/sound", SOUND_AUTO, SOUND_CHOICES},
    [SETTING_PALETTE] = {"setting/palette", PALETTE_STANDARD,
                         CHOICES({"standard", "Standard"}, {"high-contrast", "High contrast"})},
    [SETTING_EFFECTS] = {"setting/effects", 0, CHOICES({"full", "Full"}, {"reduced", "Reduced"})},
    [SETTING_SPEED] = {"setting/speed", 0, CHOICES({"100", "100%"}, {"75", "75%"}, {"50", "50%"})},
    [SETTING_DIMMING] = {"setting/dim", 2,
                         CHOICES({"never", "Never"}, {"1", "1 minute"}, {"3", "3 minutes"},
                                 {"10", "10 minutes"})},
    [SETTING_ROTATION] = {"setting/rotate", 0, ROTATION_CHOICES},
    [SETTING_RESOLUTION] = {"setting/resolution", 0, NULL, "setting/resolution/display"},
    [SETTING_RELIEF] = {"setting/relief", RELIEF_SIZE_LAST,
                        CHOICES({"size-last", "Fewer frames"}, {"all-frames", "Smaller"},
                                {"none", "No change"})},
    [SETTING_COMBINING] = {"setting/write-combining", 0, CHOICES({"off", "Off"}, {"on", "On"})},
    [SETTING_INPUT] = {"setting/input", INPUT_AUTO, INPUT_CHOICES, "setting/input/keyboard"},
    [SETTING_KEYMAP] = {"setting/layout", KEYMAP_US},
};

bool setting_is_volume(SettingId id) {
    return id == SETTING_VOLUME || id == SETTING_MUSIC;
}

static int32_t choice_count(SettingId id) {
    return choices_count(SETTINGS[id].choices);
}

static int32_t resolution_pack(Resolution size) {
    return (int32_t)((uint32_t)size.width << 16 | (uint32_t)size.height);
}

static Resolution resolution_unpack(uint32_t value) {
    return (Resolution){(int32_t)(value >> 16), (int32_t)(value & 0xffff)};
}

static bool number_is_valid(SettingId id, uint32_t number) {
    if (setting_is_volume(id))
        return number <= VOLUME_MAX;
    Resolution size = resolution_unpack(number);
    return int_min(size.width, size.height) >= DISPLAY_MIN_PIXELS &&
           int_max(size.width, size.height) <= DISPLAY_MAX_PIXELS;
}

static int32_t saved_keymap(Value value) {
    char name[RECORD_NAME_BYTES] = "";
    if (value.size > 0 && value.size < (int32_t)sizeof name)
        memcpy(name, value.bytes, value.size);
    int32_t keymap = name[0] ? keymap_find(name) : NO_KEYMAP;
    return keymap == NO_KEYMAP ? KEYMAP_US : keymap;
}

/* Write-combining has a record for each display, since a stick may go between slow PCs. */
static const char *record_of(const Settings *settings, SettingId id, char name[RECORD_NAME_BYTES]) {
    if (id != SETTING_COMBINING)
        return SETTINGS[id].record;
    return text_format(name, RECORD_NAME_BYTES, "%s/%08x", SETTINGS[id].record,
                       settings->display_id);
}

static Value saved_record(const Settings *settings, SettingId id, const SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    return save_data_get(save_data, record_of(settings, id, name));
}

static int32_t saved_value(Value value, SettingId id) {
    if (id == SETTING_KEYMAP)
        return saved_keymap(value);
    for (int32_t choice = 0; choice < choice_count(id); choice++)
        if (value_is(value, SETTINGS[id].choices[choice].name))
            return choice;
    if (choice_count(id) == 0 && value.size == NUMBER_BYTES &&
        number_is_valid(id, value_number(value.bytes)))
        return (int32_t)value_number(value.bytes);
    return SETTINGS[id].preset;
}

static void put_number(SaveData *save_data, const char *record, uint32_t number) {
    uint8_t bytes[NUMBER_BYTES];
    value_set_number(bytes, number);
    save_data_put(save_data, record, bytes, sizeof bytes);
}

/* Returns the device that a setting was kept on. Where none was noted, it becomes untried. */
static uint32_t device_of(Settings *settings, SettingId id, const SaveData *save_data) {
    Value device = save_data_get(save_data, SETTINGS[id].device_record);
    if (device.size == NUMBER_BYTES)
        return value_number(device.bytes);
    settings->untried[id] = settings->values[id];
    return 0;
}

static void hold_to_devices(Settings *settings, const SaveData *save_data,
                            const LaunchOptions *options) {
    int32_t *values = settings->values;
    if (options->resolution.width == 0) {
        uint32_t display_id = device_of(settings, SETTING_RESOLUTION, save_data);
        if (display_id == 0 || display_id != settings->display_id)
            values[SETTING_RESOLUTION] = 0;
    }
    if (options->input == OPTION_UNSET && values[SETTING_INPUT] == INPUT_DIRECT) {
        settings->direct_keyboard_id = device_of(settings, SETTING_INPUT, save_data);
        values[SETTING_INPUT] = INPUT_AUTO;
    }
}

void settings_follow_keyboard(Settings *settings, uint32_t keyboard_id) {
    if (keyboard_id != settings->keyboard_id && settings->direct_keyboard_id)
        settings->values[SETTING_INPUT] =
            keyboard_id == settings->direct_keyboard_id ? INPUT_DIRECT : INPUT_AUTO;
    settings->keyboard_id = keyboard_id;
}

int32_t settings_take_untried(Settings *settings, SettingId id, SaveData *save_data) {
    int32_t value = settings->untried[id];
    settings->untried[id] = 0;
    put_number(save_data, SETTINGS[id].device_record, 0);
    return value;
}

void settings_load(Settings *settings, const SaveData *save_data, const LaunchOptions *options,
                   uint32_t display_id) {
    *settings = (Settings){.display_id = display_id};
    int32_t *values = settings->values;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        values[id] = options->safe ? SETTINGS[id].preset
                                   : saved_value(saved_record(settings, id, save_data), id);
    hold_to_devices(settings, save_data, options);
    if (options->keymap != OPTION_UNSET)
        values[SETTING_KEYMAP] = options->keymap;
    if (options->input != OPTION_UNSET)
        values[SETTING_INPUT] = options->input;
    if (options->sound != OPTION_UNSET)
        values[SETTING_SOUND] = options->sound;
    if (options->rotation != OPTION_UNSET)
        values[SETTING_ROTATION] = options->rotation / QUARTER_TURN_DEGREES;
    if (options->resolution.width > 0)
        values[SETTING_RESOLUTION] = resolution_pack(options->resolution);
    if (options->combining != OPTION_UNSET)
        values[SETTING_COMBINING] = settings->combining_forced = options->combining == 1;
    settings->combining_asked = options->safe || options->combining != OPTION_UNSET ||
                                saved_record(settings, SETTING_COMBINING, save_data).size > 0;
    if (options->safe) {
        values[SETTING_COMBINING] = false;
        values[SETTING_INPUT] = INPUT_FIRMWARE;
        values[SETTING_SOUND] = SOUND_OFF;
    }
}

void settings_store(Settings *settings, SettingId id, SaveData *save_data) {
    const Setting *setting = &SETTINGS[id];
    int32_t value = settings->values[id];
    char name[RECORD_NAME_BYTES];
    if (id == SETTING_KEYMAP)
        save_data_put_text(save_data, setting->record, keymap_name(value));
    else if (choice_count(id) > 0)
        save_data_put_text(save_data, record_of(settings, id, name), setting->choices[value].name);
    else
        put_number(save_data, setting->record, value);
    if (id == SETTING_RESOLUTION)
        put_number(save_data, setting->device_record, settings->display_id);
    if (id == SETTING_INPUT) {
        settings->direct_keyboard_id = value == INPUT_DIRECT ? settings->keyboard_id : 0;
        put_number(save_data, setting->device_record, settings->direct_keyboard_id);
    }
}

/* The ring of choices is the firmware's own mode, then the display's from small to large. */
static int32_t resolution_next(int32_t value, int32_t direction, const Machine *machine) {
    int32_t above = 0, below = 0, largest = 0;
    for (int32_t i = 0; i < machine->mode_count; i++) {
        int32_t mode = resolution_pack(machine->modes[i]);
        largest = int_max(largest, mode);
        if (mode > value && (above == 0 || mode < above))
            above = mode;
        if (mode < value)
            below = int_max(below, mode);
    }
    if (direction > 0)
        return above;
    return value == 0 ? largest : below;
}

int32_t setting_next(SettingId id, int32_t value, int32_t direction, const Machine *machine) {
    int32_t count = choice_count(id);
    if (count > 0)
        return int_wrap(value + direction, count);
    if (id == SETTING_KEYMAP)
        return int_wrap(int_min(value, keymap_common_count()) + direction, keymap_common_count());
    if (setting_is_volume(id))
        return int_clamp(value + direction, 0, VOLUME_MAX);
    return resolution_next(value, direction, machine);
}

void setting_describe(SettingId id, int32_t value, Text *text) {
    Resolution size = resolution_unpack(value);
    if (setting_is_volume(id))
        text_add(text, "%d", value);
    else if (id == SETTING_KEYMAP)
        text_add(text, "%s", keymap_title(value));
    else if (id != SETTING_RESOLUTION)
        text_add(text, "%s", SETTINGS[id].choices[value].title);
    else if (value == 0)
        text_add(text, "As at start");
    else
        text_add(text, "%d " GLYPH_TIMES " %d", size.width, size.height);
}

Resolution settings_resolution(const Settings *settings) {
    return resolution_unpack(settings->values[SETTING_RESOLUTION]);
}

CombiningWish settings_combining(const Settings *settings) {
    if (!settings->values[SETTING_COMBINING])
        return COMBINE_NEVER;
    return settings->combining_forced ? COMBINE_ANYWAY : COMBINE_IF_FASTER;
}

int32_t settings_rotation(const Settings *settings) {
    return settings->values[SETTING_ROTATION] * QUARTER_TURN_DEGREES;
}

int32_t settings_speed_percent(const Settings *settings) {
    static const int32_t PERCENT[] = {100, 75, 50};
    return PERCENT[settings->values[SETTING_SPEED]];
}

int32_t settings_dim_ticks(const Settings *settings) {
    static const int32_t MINUTES[] = {0, 1, 3, 10};
    return MINUTES[settings->values[SETTING_DIMMING]] * 60 * TICKS_PER_SECOND;
}
