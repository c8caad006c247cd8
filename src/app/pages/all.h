/* Every page, and the Topic that it is opened with. See docs/developers/architecture.md. */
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
    PAGE(restart_page) \
    PAGE(initials_page) \
    PAGE(over_page) \
    PAGE(party_page) \
    PAGE(party_name_page) /* The subject is a seat. */ \
    PAGE(party_ready_page) /* The subject is a PartyTurn. */ \
    PAGE(party_standings_page) \
    PAGE(party_podium_page) \
    PAGE(party_end_page) \
    PAGE(consent_page)    /* The subject is the Exit that waits for the answer, if one does. */ \
    PAGE(leave_page)      /* The subject is an Exit. */ \
    PAGE(settings_page) \
    PAGE(trial_page)      /* The subject is a SettingId, with the value to try. */ \
    PAGE(speed_up_page) \
    PAGE(erase_page) \
    PAGE(trophies_page)   /* The subject is the index of the game to show. */ \
    PAGE(controls_page)   /* The subject is 1 for the session's game, and 0 for all games. */ \
    PAGE(rebind_page)     /* It takes a binding_topic. */ \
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
/* A new party, the round that is due, or another game in its place. */
typedef enum PartyTurn { PARTY_BEGIN, PARTY_NEXT, PARTY_REDRAW } PartyTurn;
typedef enum PauseCause { PAUSE_ASKED, PAUSE_TO_QUIT } PauseCause;
