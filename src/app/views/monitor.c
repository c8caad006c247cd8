#include "app/views/monitor.h"

#include "app/session.h"

enum { PREVIEW_TICKS = 45 * TICKS_PER_SECOND, BEZEL = FIXED(7), CHIN_HEIGHT = FIXED(20) };

/* It waits until its last frame has been sent, so that the page never queues behind it. */
void monitor_step(PageStep *step) {
    Session *session = step->session;
    if (session->match.status.over || session->match.ticks > PREVIEW_TICKS)
        session_begin(session, session->game_index, SESSION_PREVIEW);
    else if (!step->attention->dimmed && !step->machine->behind)
        session_step_unattended(session);
}

static Box stage_in(Box place) {
    Box stage = box_inset(place, BEZEL);
    stage.h -= CHIN_HEIGHT;
    return stage;
}

void monitor_draw_off(Scene *scene, Box place) {
    scene_push_still(scene);
    ui_card(scene, place, UI_ACCENT);
    scene_rect(scene, stage_in(place), INK_BACKGROUND);
    scene_pop(scene);
}

void monitor_draw(const Session *session, const char *caption, Scene *scene, Box place) {
    const Game *game = session_game(session);
    Box stage = stage_in(place), chin = box(stage.x, stage.y + stage.h, stage.w, CHIN_HEIGHT);
    Fixed middle = ui_middle(chin) + BEZEL / 2;
    monitor_draw_off(scene, place);
    scene_push_window(scene, stage);
    match_draw(&session->match, scene, stage);
    scene_pop(scene);
    scene_disc(scene, vec(chin.x + FIXED(9), middle), FIXED(3), INK_GREEN);
    scene_text(scene, vec(chin.x + FIXED(20), middle), ui_bold(10, INK_WHITE, ALIGN_LEFT),
               game->title);
    ui_caption(scene, vec(chin.x + chin.w - FIXED(4), middle), ALIGN_RIGHT, INK_MUTED, caption);
}
