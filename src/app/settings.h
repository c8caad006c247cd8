/* The player's settings. Each is a number: an index into its choices, or a packed resolution. */
#pragma once

#include "app/options/options.h"
#include "app/save/save_data.h"

typedef enum SettingId {
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_MUTE,
    SETTING_SOUND,
    SETTING_PALETTE,
    SETTING_EFFECTS,
    SETTING_SPEED,
    SETTING_DIMMING,
    SETTING_ROTATION,
    SETTING_RESOLUTION,
    SETTING_RELIEF,
    SETTING_COMBINING,
    SETTING_INPUT,
    SETTING_KEYMAP,
    SETTING_COUNT
} SettingId;

typedef struct Settings {
    int32_t values[SETTING_COUNT];
    /* A saved resolution or direct method could lock the player out of another PC, so each holds
     * only for the device on which it was kept. */
    uint32_t display_id, keyboard_id;
    uint32_t direct_keyboard_id;    /* The keyboards that are read directly, or 0. */
    int32_t untried[SETTING_COUNT]; /* Such a value that 1.0.0 saved for no device, or 0. */
    bool combining_asked;           /* There is no call to offer it on this display. */
    bool combining_forced;
} Settings;

/* Starts from the defaults, then applies what was saved (unless --safe), then the options. */
void settings_load(Settings *settings, const SaveData *save_data, const LaunchOptions *options,
                   uint32_t display_id);
/* Call in each step. */
void settings_follow_keyboard(Settings *settings, uint32_t keyboard_id);
/* Returns the value in `untried`, and sees to it that it is never offered again. */
int32_t settings_take_untried(Settings *settings, SettingId id, SaveData *save_data);
/* Saves one setting alone, so that what an option or --safe did to the others is not kept. */
void settings_store(Settings *settings, SettingId id, SaveData *save_data);

/* Returns the value that lies one before or after (-1 or 1) another. */
int32_t setting_next(SettingId id, int32_t value, int32_t direction, const Machine *machine);
/* Tells whether a setting runs from 0 to VOLUME_MAX. */
bool setting_is_volume(SettingId id);
/* Appends a value as the player sees it. */
void setting_describe(SettingId id, int32_t value, Text *text);

Resolution settings_resolution(const Settings *settings);
CombiningWish settings_combining(const Settings *settings);
int32_t settings_rotation(const Settings *settings);
int32_t settings_speed_percent(const Settings *settings);
/* Returns how long the screen may be left alone before it dims, or 0 for ever. */
int32_t settings_dim_ticks(const Settings *settings);
