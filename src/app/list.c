#include "app/list.h"

enum {
    SECTION_GAP = FIXED(9),
    VALUE_MOST_WIDTH = FIXED(210),
    ARROW_WIDTH = FIXED(24),
    HINT_GAP = FIXED(26),
    HINT_LABEL_GAP = FIXED(8),
};

Text list_add(List *list, ListRow row) {
    ListRow *added = &list->rows[list->count++];
    *added = row;
    return TEXT_IN(added->value);
}

/* A row with a mark is a quarter higher than the others. */
static int32_t quarters_of(const ListRow *row) {
    return row->ink ? 5 : 4;
}

void list_place(List *list, Box area, Fixed row_height) {
    int32_t quarters = 0;
    Fixed room = area.h;
    for (int32_t i = 0; i < list->count; i++) {
        quarters += quarters_of(&list->rows[i]);
        room -= i > 0 && list->rows[i].section ? SECTION_GAP : 0;
    }
    Fixed quarter = int_min(row_height / 4, room / int_max(quarters, 1));
    for (int32_t i = 0; i < list->count; i++) {
        ListRow *row = &list->rows[i];
        if (i > 0 && row->section)
            ui_take_top(&area, SECTION_GAP);
        row->place = ui_take_top(&area, quarter * quarters_of(row));
    }
}

static Box value_place(const ListRow *row) {
    Box place = row->place;
    ui_take_left(&place, place.w - int_min(VALUE_MOST_WIDTH, place.w / 2));
    return place;
}

static int32_t row_under(const List *list, Vec point) {
    for (int32_t i = 0; i < list->count; i++)
        if (box_contains(list->rows[i].place, point))
            return i;
    return NO_ROW;
}

const ListRow *list_selected_row(const List *list) {
    return &list->rows[int_min(list->selected, list->count - 1)];
}

ListEvent list_step(List *list, const Nav *nav, Cues *cues) {
    int32_t *selected = &list->selected;
    int32_t before = *selected;
    int32_t pointed = nav->moved || nav->clicked ? row_under(list, nav->cursor) : NO_ROW;
    if (pointed != NO_ROW)
        *selected = pointed;
    *selected =
        int_wrap(*selected + buttons_direction(nav->pressed, BUTTON_UP, BUTTON_DOWN), list->count);
    if (*selected != before)
        cues_add(cues, &STOCK.menu_move);

    const ListRow *row = &list->rows[*selected];
    bool clicked = nav->clicked && pointed == *selected;
    if (row->kind == ROW_CHOICE) {
        Box value = value_place(row);
        int32_t change = buttons_direction(nav->pressed, BUTTON_LEFT, BUTTON_RIGHT);
        if (clicked && box_contains(value, nav->cursor))
            change = nav->cursor.x < value.x + value.w / 3 ? -1 : 1;
        if (change) {
            cues_add(cues, &STOCK.menu_change);
            return (ListEvent){row->id, change};
        }
    }
    return (ListEvent){clicked || nav->pressed & NAV_ACCEPT ? row->id : NO_ROW, 0};
}

static void draw_value(const ListRow *row, bool selected, Color ink, Scene *scene) {
    Box place = value_place(row);
    Vec centre = box_centre(place);
    if (row->kind == ROW_KEY) {
        ui_key(scene, vec(centre.x - ui_key_width(row->value) / 2, centre.y), row->value, false);
        return;
    }
    for (int32_t side = -1; row->kind == ROW_CHOICE && side <= 1; side += 2)
        ui_chevron(scene, vec(centre.x + side * (place.w / 2 - UI_PADDING), centre.y),
                   DEGREES(90 - side * 90), FIXED(5), selected ? ink : INK_LINE);
    ui_label(scene, box_around(centre, place.w - 2 * ARROW_WIDTH, place.h),
             ui_plain(UI_BODY, row->kind == ROW_CHOICE ? INK_WHITE : INK_MUTED, ALIGN_CENTRE),
             row->value);
}

static void draw_row(const ListRow *row, bool selected, Color ink, Scene *scene) {
    Box place = row->place;
    if (selected) {
        Box bar = box(place.x, place.y + FIXED(1), place.w, place.h - FIXED(2));
        scene_round_rect(scene, bar, UI_RADIUS, color_dim(ink, FIXED_RATIO(5, 6)));
        scene_frame(scene, bar, UI_RADIUS, FIXED_RATIO(3, 2), ink);
    }
    ui_take_left(&place, UI_PADDING);
    if (row->ink) {
        Vec mark = vec(place.x + FIXED(4), ui_middle(place));
        scene_round_rect(scene, box_around(mark, FIXED(8), FIXED(8)), FIXED(2), row->ink);
        ui_take_left(&place, FIXED(20));
    }
    place.w -= row->value[0] ? value_place(row).w : UI_PADDING;
    if (row->aside) {
        TextStyle quiet = ui_plain(UI_SMALL, selected ? INK_WHITE : INK_MUTED, ALIGN_RIGHT);
        ui_label(scene, place, quiet, row->aside);
        place.w -= scene_text_width(quiet, row->aside) + UI_PADDING / 2;
    }
    TextStyle style = ui_plain(UI_BODY, selected ? INK_WHITE : INK_MUTED, ALIGN_LEFT);
    if (row->ink)
        style = selected ? ui_bold(15, ink, ALIGN_LEFT) : ui_plain(15, INK_WHITE, ALIGN_LEFT);
    ui_label(scene, place, style, row->label);
    if (row->value[0])
        draw_value(row, selected, ink, scene);
}

void list_draw(const List *list, Color ink, Scene *scene) {
    for (int32_t i = 0; i < list->count; i++) {
        const ListRow *row = &list->rows[i];
        Box place = row->place;
        if (row->section && i > 0)
            scene_rect(scene, box(place.x, place.y - SECTION_GAP / 2, place.w, FIXED(1)),
                       color_dim(INK_LINE, FIXED_ONE / 3));
        if (row->section && row->section[0])
            ui_caption(scene, vec(place.x - UI_PADDING, ui_middle(place)), ALIGN_RIGHT, ink,
                       row->section);
        draw_row(row, i == list->selected, row->ink ? row->ink : ink, scene);
    }
}

static Label hint_key(const Mapper *mapper, Buttons button) {
    const Layout *gamepad = mapper->last_gamepad >= 0 ? mapper_gamepad(mapper) : NULL;
    if (button == (BUTTON_UP | BUTTON_DOWN))
        return (Label){GLYPH_UP " " GLYPH_DOWN};
    if (button == (BUTTON_LEFT | BUTTON_RIGHT))
        return (Label){GLYPH_LEFT " " GLYPH_RIGHT};
    if (button == NAV_QUIT)
        return key_label(KEY_QUIT);
    if (!gamepad && button & (BUTTON_START | BUTTON_BACK))
        return key_label(button & BUTTON_START ? KEY_ENTER : KEY_ESCAPE);
    return layout_label(gamepad ? gamepad : &mapper->keyboard, 0,
                        __builtin_ctz(button == NAV_LEAVE ? BUTTON_ALT : button));
}

void hints_add(List *list, const Mapper *mapper, Buttons button, const char *action) {
    list->hints[list->hint_count++] = (Hint){button, hint_key(mapper, button), action};
}

static TextStyle hint_style(bool lit) {
    return ui_plain(UI_SMALL, lit ? INK_WHITE : INK_MUTED, ALIGN_LEFT);
}

void hints_place(List *list, Box strip, Align align) {
    Fixed x = 0;
    for (int32_t i = 0; i < list->hint_count; i++) {
        Hint *hint = &list->hints[i];
        hint->place = box(x, strip.y,
                          ui_key_width(hint->key.text) + HINT_LABEL_GAP +
                              scene_text_width(hint_style(false), hint->action),
                          strip.h);
        x += hint->place.w + HINT_GAP;
    }
    for (int32_t i = 0; i < list->hint_count; i++)
        list->hints[i].place.x += strip.x + (strip.w - x + HINT_GAP) / 2 * (int32_t)align;
}

static bool is_pointed_at(const Hint *hint, Vec point) {
    return !(hint->button & DIRECTIONS) && box_contains(hint->place, point);
}

void hints_click(const List *list, Nav *nav) {
    for (int32_t i = 0; nav->clicked && i < list->hint_count; i++)
        if (is_pointed_at(&list->hints[i], nav->cursor)) {
            nav->pressed |= list->hints[i].button;
            nav->clicked = false;
        }
}

void hints_draw(const List *list, const Cursor *cursor, Scene *scene) {
    for (int32_t i = 0; i < list->hint_count; i++) {
        const Hint *hint = &list->hints[i];
        bool lit = cursor->shown_ticks > 0 && is_pointed_at(hint, cursor->at);
        Vec at = vec(hint->place.x, ui_middle(hint->place));
        ui_key(scene, at, hint->key.text, lit);
        at.x += ui_key_width(hint->key.text) + HINT_LABEL_GAP;
        scene_text(scene, at, hint_style(lit), hint->action);
    }
}
