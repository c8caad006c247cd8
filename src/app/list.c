#include "app/list.h"

enum {
    SECTION_GAP = FIXED(9),
    GROUP_GAP = FIXED(10),
    GROUP_EXTRA = LIST_HEADING_HEIGHT + 2 * LIST_PANEL_MARGIN + GROUP_GAP,
    GROUPED_ROW_HEIGHT = FIXED(36),
    VALUE_MOST_WIDTH = FIXED(210),
    HINT_GAP = FIXED(22),
    HINT_LABEL_GAP = FIXED(8),
};

Text list_add(List *list, ListRow row) {
    ListRow *added = &list->rows[list->count++];
    *added = row;
    return TEXT_IN(added->value);
}

void list_place(List *list, Box area, Fixed row_height) {
    Fixed room = area.h;
    for (int32_t i = 1; i < list->count; i++)
        room -= list->rows[i].section ? SECTION_GAP : 0;
    row_height = int_min(row_height, room / int_max(list->count, 1));
    for (int32_t i = 0; i < list->count; i++) {
        if (i > 0 && list->rows[i].section)
            ui_take_top(&area, SECTION_GAP);
        list->rows[i].place = ui_take_top(&area, row_height);
    }
}

static void place_column(List *list, int32_t first, int32_t end, Box area) {
    Fixed room = area.h + GROUP_GAP;
    for (int32_t i = first; i < end; i++)
        room -= list->rows[i].section ? GROUP_EXTRA : 0;
    Fixed height = int_min(GROUPED_ROW_HEIGHT, room / int_max(end - first, 1));
    area = box_inset(area, LIST_PANEL_MARGIN);
    for (int32_t i = first; i < end; i++) {
        if (list->rows[i].section)
            ui_take_top(&area, i == first ? LIST_HEADING_HEIGHT : GROUP_EXTRA);
        list->rows[i].place = ui_take_top(&area, height);
    }
}

/* Returns the first row of the group that starts nearest to a row. */
static int32_t group_near(const List *list, int32_t row) {
    int32_t best = list->count;
    for (int32_t i = 0; i < list->count; i++)
        if (list->rows[i].section && int_abs(i - row) < int_abs(best - row))
            best = i;
    return best;
}

void list_place_groups(List *list, Box area, int32_t columns) {
    for (int32_t column = 0; column < columns; column++)
        place_column(list, group_near(list, list->count * column / columns),
                     group_near(list, list->count * (column + 1) / columns),
                     ui_column(area, column, columns, UI_GAP));
}

Box list_value_place(const ListRow *row) {
    Box place = row->place;
    ui_take_left(&place, place.w - int_min(VALUE_MOST_WIDTH, place.w / 2));
    return place;
}

static int32_t row_under(const List *list, Vec point) {
    for (int32_t i = 0; i < list->count; i++)
        if (!list->rows[i].out_of_reach && box_contains(list->rows[i].place, point))
            return i;
    return NO_ROW;
}

const ListRow *list_selected_row(const List *list) {
    return &list->rows[int_min(list->selected, list->count - 1)];
}

/* Left and right keep to a line of rows, and wrap round it. Up and down lead to the nearest row of
 * the next line, or where there is none, through the rows in their order. */
static int32_t row_towards(const List *list, int32_t across, int32_t down) {
    static const int64_t ROUND_THE_BACK = (int64_t)1 << 48;
    Box from = list->rows[list->selected].place;
    int32_t best = int_wrap(list->selected + down, list->count);
    int64_t least = down ? ROUND_THE_BACK / 2 : INT64_MAX;
    for (int32_t i = 0; i < list->count; i++) {
        Box to = list->rows[i].place;
        Vec gap = vec_sub(box_centre(to), box_centre(from));
        bool in_line = int_abs(gap.y) < int_max(from.h, to.h) / 2;
        int64_t along = down ? gap.y * down : gap.x * across;
        int64_t distance = (along > 0 ? 0 : ROUND_THE_BACK) + along * 256 + int_abs(gap.x);
        if (i != list->selected && in_line == !down && distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static int32_t row_after_arrows(const List *list, Buttons pressed, bool in_order) {
    const ListRow *row = &list->rows[list->selected];
    int32_t down = buttons_direction(pressed, BUTTON_UP, BUTTON_DOWN);
    int32_t across = buttons_direction(pressed, BUTTON_LEFT, BUTTON_RIGHT);
    if (row->kind == ROW_TILE && !in_order && (down || across))
        return row_towards(list, across, down);
    return int_wrap(list->selected + down, list->count);
}

ListEvent list_step(List *list, const Nav *nav, bool in_order, Cues *cues) {
    int32_t *selected = &list->selected;
    int32_t before = *selected;
    int32_t pointed = nav->moved || nav->clicked ? row_under(list, nav->cursor) : NO_ROW;
    if (pointed != NO_ROW)
        *selected = pointed;
    *selected = row_after_arrows(list, nav->pressed, in_order);
    if (*selected != before) {
        list->age = 0;
        cues_add(cues, &STOCK.menu_move);
    }

    const ListRow *row = &list->rows[*selected];
    bool clicked = nav->clicked && pointed == *selected;
    if (row->kind == ROW_CHOICE) {
        Box value = list_value_place(row);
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

static Label hint_key(const Mapper *mapper, Buttons button) {
    const Layout *gamepad = mapper->last_gamepad >= 0 ? mapper_gamepad(mapper) : NULL;
    if (button == (BUTTON_UP | BUTTON_DOWN))
        return (Label){GLYPH_UP " " GLYPH_DOWN};
    if (button == (BUTTON_LEFT | BUTTON_RIGHT))
        return (Label){GLYPH_LEFT " " GLYPH_RIGHT};
    if (button == NAV_QUIT)
        return key_label_on(mapper->keymap, KEY_QUIT);
    if (!gamepad && button == NAV_CANCEL)
        return key_label(KEY_BACKSPACE);
    if (!gamepad && button & (BUTTON_START | BUTTON_BACK))
        return key_label(button & BUTTON_START ? KEY_ENTER : KEY_ESCAPE);
    return layout_label(mapper->keymap, gamepad ? gamepad : &mapper->keyboard, 0,
                        __builtin_ctz(button & NAV_CANCEL ? BUTTON_ALT : button));
}

void hints_add(List *list, const Mapper *mapper, Buttons button, const char *action) {
    list->hints[list->hint_count++] = (Hint){button, hint_key(mapper, button), action};
}

static TextStyle hint_style(bool lit) {
    return ui_plain(UI_SMALL, lit ? INK_WHITE : UI_SOFT, ALIGN_LEFT);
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
