/* The keys in a USB keyboard's reports, in the boot layout or as its descriptor says. Pure. */
#pragma once

#include "decode/hid_descriptor.h"

enum { BOOT_KEYBOARD_BYTES = 8, MAX_KEY_REPORTS = 4 };

/* Starts as zeros. A keyboard may spread its keys over reports with different IDs. */
typedef struct KeyReports {
    KeySet keys[MAX_KEY_REPORTS];
    uint8_t last_id, last_size; /* Of the last report, to ask for it again. */
} KeyReports;

/* Each returns false for a report that is not of its layout. */
bool key_reports_add_boot(KeyReports *reports, const uint8_t *report, size_t size);
bool key_reports_add(KeyReports *reports, const HidLayout *layout, const uint8_t *report,
                     size_t size);
KeySet key_reports_down(const KeyReports *reports);
/* Tells whether the descriptor has a report of keys with this one's ID and exact size. */
bool key_report_is_described(const HidLayout *layout, const uint8_t *report, size_t size);
/* Tells whether the described reports hold more keys at once than a boot report does. */
bool key_reports_roll_over(const HidLayout *layout);
