/* Every page, and the Topic that it is opened with. docs/architecture.md has a map of them. */
#pragma once

#include "app/page.h"

// clang-format off
#define EACH_PAGE(PAGE) \
    PAGE(menu_page) \
    PAGE(pc_page) \
    PAGE(title_page) \
    PAGE(tuning_page) \
    PAGE(guide_page) \
    PAGE(play_page)       /* The subject is a PlayStart. */ \
    PAGE(pause_page)      /* The subject is a PauseCause. */ \
    PAGE(initials_page) \
    PAGE(over_page) \
    PAGE(consent_page)    /* The subject is the Exit that waits for the answer, if one does. */ \
    PAGE(leave_page)      /* The subject is an Exit. */ \
    PAGE(settings_page) \
    PAGE(trial_page)      /* The subject is a SettingId, with the value to try. */ \
    PAGE(controls_page) \
    PAGE(rebind_page)     /* The subject is a device of the controls page; the value, a button. */ \
    PAGE(pad_set_up_page) /* The subject is a gamepad's place. */ \
    PAGE(input_test_page) \
    PAGE(entries_page) \
    PAGE(info_page) \
    PAGE(report_page) \
    PAGE(about_page)
// clang-format on

#define DECLARE_PAGE(page) extern const Page page;
EACH_PAGE(DECLARE_PAGE)
#undef DECLARE_PAGE

typedef enum PlayStart {
    PLAY_PEOPLE,
    PLAY_DEMO,
    PLAY_ATTRACT,
    PLAY_RESUME,
    PLAY_CONTINUE
} PlayStart;
typedef enum PauseCause { PAUSE_ASKED, PAUSE_TO_QUIT } PauseCause;
