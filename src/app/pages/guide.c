/* A game's picture key: its pickups, enemies and scoring in the selected mode. */
#include "app/pages/all.h"
#include "app/session.h"
#include "app/views/poster.h"
#include "engine/showcase.h"

enum {
    COLUMN_MOST_WIDTH = FIXED(460),
    ENTRY_MOST_HEIGHT = FIXED(84),
    PICTURE_MOST_SIDE = FIXED(64)
};

static void guide_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    page_hint(view, list, NAV_LEAVE, "Back");
}

static void guide_step(void *state, PageStep *step) {
    (void)state;
    if (!page_backs_out(step) && step->nav->pressed & NAV_ACCEPT)
        page_back(step, &STOCK.menu_back);
}

static void draw_entry(const KeyEntry *entry, Color ink, Scene *scene, Box place) {
    Fixed side = int_min(place.h - FIXED(6), PICTURE_MOST_SIDE);
    Box picture = box_around(box_centre(ui_take_left(&place, side)), side, side);
    ui_well(scene, picture);
    showcase_key_picture(entry, scene, box_inset(picture, side / 12));
    ui_take_left(&place, FIXED(10));
    TextStyle about = ui_plain(10, INK_WHITE, ALIGN_LEFT);
    if (place.h >= FIXED(64))
        about.size = FIXED(12);
    Fixed height = FIXED(18) + ui_line_count(entry->about, about, place.w) * ui_line_height(about);
    place = box_around(box_centre(place), place.w, height);
    ui_label(scene, ui_take_top(&place, FIXED(18)), ui_bold(UI_BODY, ink, ALIGN_LEFT), entry->name);
    ui_paragraph(scene, place, about, entry->about);
}

static void guide_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Game *game = session_game(view->session);
    int32_t mode = view->session->setup.mode, count = 0;
    while (game_key_entry(game, mode, count))
        count++;
    poster_draw(game, scene);
    ui_heading(scene, view->canvas->content, "How to play");
    Box room = box_inset(canvas_body(view->canvas), UI_PADDING);
    ui_label(scene, canvas_help_strip(view->canvas), ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT),
             game->modes[mode].about);
    int32_t columns = room.w > FIXED(900) && count > 8 ? 3 : count > 5 ? 2 : 1;
    int32_t lines = int_max((count + columns - 1) / columns, 1);
    Fixed height = int_min(room.h / lines, ENTRY_MOST_HEIGHT);
    room = box(room.x, room.y, int_min(room.w, columns * COLUMN_MOST_WIDTH), lines * height);
    ui_panel(scene, box_inset(room, -UI_PADDING));
    for (int32_t i = 0; i < count; i++) {
        Box line = box(room.x, room.y + i % lines * height, room.w, height);
        draw_entry(game_key_entry(game, mode, i), color_bright(game->ink, FIXED_ONE / 4), scene,
                   ui_column(line, i / lines, columns, UI_GAP));
    }
}

const Page guide_page = {.name = "guide",
                         .uses = USES_SESSION,
                         .seats = SEATS_AS_SETUP,
                         .own_backdrop = true,
                         .lay_out = guide_lay_out,
                         .step = guide_step,
                         .draw = guide_draw};
