/* What the player has chosen and earned: the saved records, and this run's options over them. */
#pragma once

#include "app/app.h"
#include "app/save/picks.h"
#include "app/settings.h"
#include "games/list.h"

typedef struct Profile {
    LaunchOptions options;
    Settings settings;
    Picks picks[GAMES_MAX];
    SaveData save_data;
} Profile;

void profile_load(Profile *profile, const Launch *launch);
/* The records that settings, picks and bindings are read from: NULL with --safe. */
const SaveData *profile_preferences(const Profile *profile);
/* Saves a setting as it now stands, as something that the player would miss. */
void profile_keep_setting(Profile *profile, SettingId id);
