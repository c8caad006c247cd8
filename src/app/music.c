#include "app/music.h"

extern const MusicTheme APP_MENU_THEME;

enum { TITLE_INTENSITY = INTENSITY_MAX / 2 };

void music_follow(const Pager *pager, const Session *session, bool dimmed, Cues *cues) {
    const Page *page = pager->page, *root = pager->depth > 0 ? pager->beneath[0] : page;
    const MusicTheme *theme = session_game(session)->theme;
    bool attracts = session->kind == SESSION_ATTRACT;
    if (cues->music.theme || cues->music.paused || (page->plays && !attracts))
        return;
    if (root == &pause_page || (root->plays && !attracts))
        cues->music.paused = true;
    else if (dimmed)
        cues_music(cues, NULL, 0);
    else if (root->names_game && theme)
        cues_music(cues, theme, TITLE_INTENSITY);
    else if (root->shows_field && !attracts)
        cues_music(cues, theme, 0);
    else
        cues_music(cues, &APP_MENU_THEME, INTENSITY_MAX);
}
