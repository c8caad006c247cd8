#include "decode/key_reports.h"

enum { BOOT_KEYS = 6 };

/* Codes 1 to 3 say that too many keys are down. Then only the modifiers are known. */
static void replace(KeySet *held, KeySet keys) {
    KeySet errors = {{0x0e}}, modifiers = keys_of_modifiers(0xff);
    errors = keys_common(keys, errors);
    if (keys_any(&errors))
        keys = keys_union(keys_without(*held, modifiers), keys_common(keys, modifiers));
    keys_remove(&keys, KEY_NONE);
    *held = keys;
}

bool key_reports_add_boot(KeyReports *reports, const uint8_t *report, size_t size) {
    if (size < BOOT_KEYBOARD_BYTES)
        return false;
    KeySet keys = keys_of_modifiers(report[0]);
    for (int at = BOOT_KEYBOARD_BYTES - BOOT_KEYS; at < BOOT_KEYBOARD_BYTES; at++)
        keys_add(&keys, report[at]);
    *reports = (KeyReports){.keys[0] = key_reports_down(reports), .last_size = BOOT_KEYBOARD_BYTES};
    replace(&reports->keys[0], keys);
    return true;
}

/* Returns false if the report lacks the run's first field. Some keyboards cut a report short. */
static bool read_run(const HidKeyRun *run, const uint8_t *report, size_t size, KeySet *keys) {
    HidField field = run->field;
    int32_t index = 0;
    for (int64_t value; index < run->count && hid_read(&field, report, size, &value); index++) {
        /* A list's maximum is left unchecked, since many keyboards state it too low. */
        if (run->is_list && field.size == 8)
            value = (uint8_t)value;
        int64_t key = run->first_key + (run->is_list ? value - field.low : index);
        if (run->is_list ? value >= field.low && key < KEY_COUNT : value && key >= KEY_A)
            keys_add(keys, (uint8_t)key);
        field.offset += field.size;
    }
    return index > 0;
}

bool key_reports_add(KeyReports *reports, const HidLayout *layout, const uint8_t *report,
                     size_t size) {
    KeySet keys = {0};
    int32_t place = -1, places = 0;
    for (int32_t index = 0; index < layout->key_run_count; index++) {
        const HidKeyRun *run = &layout->key_runs[index];
        uint8_t id = run->field.report_id;
        places += index > 0 && id != run[-1].field.report_id;
        if (id && (size == 0 || report[0] != id))
            continue;
        if (size < BOOT_KEYBOARD_BYTES && size < run->report_bytes)
            return false;
        if (read_run(run, report, size, &keys) && place < 0) {
            place = int_min(places, MAX_KEY_REPORTS - 1);
            reports->last_id = id;
            reports->last_size = (uint8_t)size;
        }
    }
    if (place >= 0)
        replace(&reports->keys[place], keys);
    return place >= 0;
}

KeySet key_reports_down(const KeyReports *reports) {
    KeySet keys = {0};
    for (int index = 0; index < MAX_KEY_REPORTS; index++)
        keys = keys_union(keys, reports->keys[index]);
    return keys;
}

bool key_report_is_described(const HidLayout *layout, const uint8_t *report, size_t size) {
    for (int32_t index = 0; index < layout->key_run_count; index++) {
        const HidKeyRun *run = &layout->key_runs[index];
        if (run->report_bytes == size &&
            (!run->field.report_id || run->field.report_id == report[0]))
            return true;
    }
    return false;
}

bool key_reports_roll_over(const HidLayout *layout) {
    int32_t keys = 0;
    for (int32_t index = 0; index < layout->key_run_count; index++)
        if (layout->key_runs[index].first_key < KEY_LEFT_CTRL)
            keys += layout->key_runs[index].count;
    return keys > BOOT_KEYS && !layout->keys_left_out;
}
