#include "app/views/mode_tiles.h"

enum {
    TILE_GAP = FIXED(10),
    INSET = FIXED(10),
    NARROW_WIDTH = FIXED(100), /* Below this pitch, tiles have half the gap and the inset. */
    TITLE_HEIGHT = FIXED(25),
    SEATS_WIDTH = FIXED(48),
    EVEN_LEAST_WIDTH = FIXED(170),
    OPEN_WIDTH = FIXED(236),
    MOST_WIDTH = FIXED(330),
    MOST_LINES = 3,
};

static TextStyle about_style(Color color) {
    return ui_plain(UI_SMALL, color, ALIGN_LEFT);
}

static bool is_stacked(const ModeTiles *tiles) {
    return tiles->area.h >= 2 * MODE_TILE_HEIGHT;
}

static Box even_place(const ModeTiles *tiles, int32_t mode) {
    int32_t count = tiles->count, lines = (count + 1) / 2;
    Box area = tiles->area;
    if (!is_stacked(tiles)) {
        area.w = int_min(area.w, count * MOST_WIDTH);
        return ui_column(area, mode, count, TILE_GAP);
    }
    Fixed pitch = int_min(MODE_TILE_HEIGHT + TILE_GAP, (area.h + TILE_GAP) / lines);
    return ui_column(box(area.x, area.y + mode / 2 * pitch, area.w, pitch - TILE_GAP), mode % 2, 2,
                     TILE_GAP);
}

static bool all_lines_fit(const ModeTiles *tiles) {
    Fixed width = even_place(tiles, 0).w;
    if (width < EVEN_LEAST_WIDTH)
        return false;
    for (int32_t mode = 0; mode < tiles->count; mode++)
        if (ui_line_count(tiles->list[mode].about, ui_plain(UI_TINY, 0, ALIGN_LEFT),
                          width - 2 * INSET) > MOST_LINES)
            return is_stacked(tiles) || width >= OPEN_WIDTH;
    return true;
}

static Box tile_place(const ModeTiles *tiles, int32_t mode, bool even) {
    if (even)
        return even_place(tiles, mode);
    Box area = tiles->area;
    Fixed pitch = (area.w - OPEN_WIDTH) / (tiles->count - 1);
    Fixed gap = pitch < NARROW_WIDTH ? TILE_GAP / 2 : TILE_GAP;
    Fixed x = area.x + mode * pitch + (mode > tiles->selected ? OPEN_WIDTH + gap - pitch : 0);
    return box(x, area.y, mode == tiles->selected ? OPEN_WIDTH : pitch - gap, area.h);
}

int32_t mode_tiles_at(const ModeTiles *tiles, Vec point) {
    bool even = all_lines_fit(tiles);
    for (int32_t mode = 0; mode < tiles->count; mode++)
        if (box_contains(tile_place(tiles, mode, even), point))
            return mode;
    return -1;
}

static void draw_about(const char *about, Color color, Scene *scene, Box area) {
    TextStyle style = about_style(color);
    while (style.size > FIXED(UI_TINY) &&
           ui_line_count(about, style, area.w) * ui_line_height(style) > area.h)
        style.size -= FIXED_ONE;
    ui_paragraph(scene, area, style, about);
}

/* `at` is the middle of its right end. */
static void draw_seats(const ModeTile *mode, int32_t people, Scene *scene, Vec at) {
    char chars[8];
    Color ink = mode->most_players < people ? INK_ORANGE : UI_SOFT;
    TextStyle style = ui_bold(10, ink, ALIGN_RIGHT);
    text_format(chars, sizeof chars, mode->most_players > 1 ? "1-%d" : "%d", mode->most_players);
    scene_text(scene, at, style, chars);
    ui_icon(scene, mode->most_players < people ? &app_icons_warning : &app_icons_party,
            vec(at.x - scene_text_width(style, chars) - FIXED(11), at.y), FIXED(14), ink);
}

void mode_tiles_draw(const ModeTiles *tiles, bool focused, int32_t age, Scene *scene) {
    bool even = all_lines_fit(tiles);
    Color ink = tiles->ink;
    for (int32_t index = 0; index < tiles->count; index++) {
        const ModeTile *mode = &tiles->list[index];
        bool selected = index == tiles->selected;
        Box place = tile_place(tiles, index, even);
        ui_panel(scene, place);
        if (selected) {
            scene_round_rect(scene, place, FIXED(12), color_clear(ink, FIXED_RATIO(3, 4)));
            scene_frame(scene, place, FIXED(12), FIXED(2), ink);
        }
        if (selected && focused)
            ui_focus(scene, place, age);
        if (mode->untried)
            ui_tag(
                scene,
                vec(place.x + INSET + ui_caption_width("Untried") + FIXED(12), place.y - FIXED(4)),
                UI_SOFT, "Untried");
        bool is_narrow = place.w < NARROW_WIDTH - TILE_GAP;
        Fixed inset = is_narrow ? INSET / 2 : INSET;
        Box words = box(place.x + inset, place.y + FIXED(3), place.w - 2 * inset, place.h);
        Box title = ui_take_top(&words, TITLE_HEIGHT);
        if (selected || (mode->icon && !is_narrow))
            ui_icon(scene, mode->icon ? mode->icon : &app_icons_play,
                    vec(ui_take_left(&title, FIXED(20)).x + FIXED(7), ui_middle(title)),
                    ui_pop(scene, FIXED(14), selected ? age : 0), selected ? INK_WHITE : UI_SOFT);
        bool is_open = even || selected;
        Box seats = is_open ? ui_take_right(&title, SEATS_WIDTH) : words;
        draw_seats(mode, tiles->people, scene, vec(seats.x + seats.w, ui_middle(seats)));
        ui_label(scene, title, ui_heavy(UI_BODY, selected ? INK_WHITE : UI_SOFT, ALIGN_LEFT),
                 mode->title);
        words.h -= FIXED(6);
        if (is_open)
            draw_about(mode->about, selected ? INK_WHITE : UI_SOFT, scene, words);
    }
}
