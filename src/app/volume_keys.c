#include "app/volume_keys.h"

/* A key that the player has bound to a button is no longer a volume key. */
static bool has_free_key(const KeySet *keys, const Mapper *mapper, uint8_t key) {
    return keys_have(keys, key) && !layout_uses(mapper_layout_now(mapper, controller_keys(0)), key);
}

void volume_keys_step(const Keys *keys, const Mapper *mapper, Profile *profile, Notices *notices,
                      Cues *cues) {
    int32_t *values = profile->settings.values;
    int32_t change = has_free_key(&keys->pressed, mapper, KEY_EQUALS) -
                     has_free_key(&keys->pressed, mapper, KEY_MINUS);
    if (!change && !has_free_key(&keys->deliberate, mapper, KEY_LETTER('M')))
        return;
    values[SETTING_MUTE] = !change && !values[SETTING_MUTE];
    settings_store(&profile->settings, SETTING_MUTE, &profile->save_data);
    if (change) {
        values[SETTING_VOLUME] = int_clamp(values[SETTING_VOLUME] + change, 0, VOLUME_MAX);
        settings_store(&profile->settings, SETTING_VOLUME, &profile->save_data);
    }
    cues_add(cues, &STOCK.menu_change);
    if (values[SETTING_SOUND] == SOUND_OFF)
        notices_note(notices, "Sound output is off");
    else if (values[SETTING_MUTE])
        notices_note(notices, "Muted");
    else
        notices_note(notices, "Volume %d of %d", values[SETTING_VOLUME], VOLUME_MAX);
}
