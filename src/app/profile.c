#include "app/profile.h"

#include "app/save/upgrade.h"

void profile_load(Profile *profile, const Launch *launch) {
    const LaunchOptions *options = launch->options;
    profile->options = *options;
    save_data_load(&profile->save_data, launch->save, launch->save ? launch->save_size : 0);
    save_data_upgrade(&profile->save_data);
    settings_load(&profile->settings, &profile->save_data, options, launch->display_id);
    for (int32_t game = 0; game < games_count(); game++)
        profile->picks[game] = picks_load(game, profile_preferences(profile), options);
}

const SaveData *profile_preferences(const Profile *profile) {
    return profile->options.safe ? NULL : &profile->save_data;
}

void profile_keep_setting(Profile *profile, SettingId id) {
    settings_store(&profile->settings, id, &profile->save_data);
    save_data_prize(&profile->save_data);
}
