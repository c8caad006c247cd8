#include "app/list.h"

enum {
    ARROW_WIDTH = FIXED(24),
    ICON_SIZE = FIXED(18),
    TALL_BUTTON = FIXED(48),
    METER_BARS = 10,
    METER_HEIGHT = FIXED(16),
};

/* How a row is drawn just now. */
typedef struct Dress {
    bool selected;
    int32_t age;
    Color words, quiet, icon;
} Dress;

static void draw_meter(const ListRow *row, Dress dress, Scene *scene, Box place) {
    ui_label(scene, ui_take_right(&place, FIXED(24)), ui_bold(UI_SMALL, dress.words, ALIGN_RIGHT),
             row->value);
    for (int32_t bar = 0; bar < METER_BARS; bar++) {
        Box column = ui_column(place, bar, METER_BARS, FIXED(3));
        Fixed height = bar < row->level ? METER_HEIGHT * (bar + 6) / (METER_BARS + 5) : FIXED(2);
        scene_rect(scene,
                   box(column.x, ui_middle(place) + METER_HEIGHT / 2 - height, column.w, height),
                   bar < row->level ? dress.icon : dress.quiet);
    }
}

static void draw_value(const ListRow *row, Dress dress, Scene *scene) {
    Box place = list_value_place(row);
    Vec centre = box_centre(place);
    if (row->kind == ROW_KEY) {
        Box cap = box_around(centre, ui_key_width(row->value), UI_KEY_HEIGHT);
        if (dress.selected)
            scene_round_rect(scene, box_inset(cap, FIXED(-2)), FIXED(6), INK_BACKGROUND);
        ui_key(scene, vec(cap.x, centre.y), row->value, false);
        return;
    }
    for (int32_t side = -1; row->kind == ROW_CHOICE && side <= 1; side += 2)
        ui_chevron(scene, vec(centre.x + side * (place.w / 2 - UI_PADDING), centre.y),
                   DEGREES(90 - side * 90), FIXED(5), dress.quiet);
    place = box_around(centre, place.w - 2 * ARROW_WIDTH, place.h);
    if (row->meter)
        draw_meter(row, dress, scene, box_inset(place, FIXED(2)));
    else if (row->kind == ROW_CHOICE)
        ui_label(scene, place, ui_bold(12, dress.words, ALIGN_CENTRE), row->value);
    else
        ui_label(scene, place, ui_plain(12, dress.quiet, ALIGN_CENTRE), row->value);
}

/* An icon and a label stand together in the middle of a button in a grid. */
static Fixed indent_of(const ListRow *row, TextStyle style, Fixed icon_room) {
    if (row->kind != ROW_TILE || row->value[0])
        return UI_PADDING;
    return int_max((row->place.w - icon_room - scene_text_width(style, row->label)) / 2, FIXED(8));
}

static void draw_row(const ListRow *row, Dress dress, Scene *scene) {
    Box place = row->place;
    bool tall = row->look == LOOK_BUTTON && place.h >= TALL_BUTTON;
    TextStyle style =
        tall ? ui_heavy(22, dress.words, ALIGN_LEFT) : ui_plain(UI_BODY, dress.words, ALIGN_LEFT);
    style.bold = dress.selected || row->look == LOOK_BUTTON;
    if (dress.selected || row->look == LOOK_BUTTON)
        ui_plate(scene, box(place.x, place.y + FIXED(1), place.w, place.h - FIXED(2)),
                 dress.selected);
    Fixed size = tall ? ICON_SIZE * 3 / 2 : ICON_SIZE, icon_room = row->icon ? size * 3 / 2 : 0;
    ui_take_left(&place, indent_of(row, style, icon_room));
    if (row->icon)
        ui_icon(scene, row->icon, vec(place.x + size / 2, ui_middle(place)),
                ui_pop(scene, size, dress.age), dress.icon);
    ui_take_left(&place, icon_room);
    if (tall && row->value[0]) {
        Box beneath = ui_take_bottom(&place, FIXED(26));
        beneath.h -= FIXED(8);
        ui_take_top(&place, FIXED(6));
        ui_label(scene, place, ui_heavy(18, dress.words, ALIGN_LEFT), row->label);
        ui_label(scene, beneath, ui_bold(UI_SMALL, dress.quiet, ALIGN_LEFT), row->value);
        return;
    }
    bool has_column = row->value[0] && (row->look != LOOK_BUTTON || row->kind == ROW_CHOICE);
    const char *aside = row->value[0] && !has_column ? row->value : row->aside;
    place.w -= has_column ? list_value_place(row).w : FIXED(8);
    if (row->leads_on)
        ui_chevron(scene, box_centre(ui_take_right(&place, FIXED(12))), 0, FIXED(5), dress.quiet);
    if (aside) {
        TextStyle quiet = ui_plain(UI_SMALL, dress.quiet, ALIGN_RIGHT);
        Fixed width = int_min(scene_text_width(quiet, aside), place.w * 3 / 5);
        place.w -= FIXED(4);
        ui_label(scene, ui_take_right(&place, width), quiet, aside);
        place.w -= FIXED(8);
    }
    ui_label(scene, place, style, row->label);
    if (has_column)
        draw_value(row, dress, scene);
}

static bool has_heading(const ListRow *row) {
    return row->section && row->section[0];
}

void list_draw(const List *list, Color ink, Scene *scene) {
    Dress plain = {false, 0, INK_WHITE, INK_MUTED, ink};
    Dress chosen = {true, list->age, INK_BACKGROUND, INK_BACKGROUND, INK_BACKGROUND};
    for (int32_t i = 0; i < list->count; i++) {
        const ListRow *row = &list->rows[i];
        Box place = row->place;
        if (has_heading(row))
            ui_caption(scene, vec(place.x + UI_PADDING, place.y - LIST_HEADING_HEIGHT / 2),
                       ALIGN_LEFT, ink, row->section);
        else if (row->section && i > 0)
            scene_rect(
                scene,
                box(place.x + UI_PADDING, place.y - FIXED(5), place.w - 2 * UI_PADDING, FIXED(1)),
                INK_LINE);
        if (row->look != LOOK_OWN)
            draw_row(row, i == list->selected ? chosen : plain, scene);
    }
}

void list_draw_panels(const List *list, Scene *scene) {
    for (int32_t first = 0, end = 1; first < list->count; first = end++) {
        while (end < list->count && !has_heading(&list->rows[end]))
            end++;
        Box top = list->rows[first].place, bottom = list->rows[end - 1].place;
        top.y -= has_heading(&list->rows[first]) ? LIST_HEADING_HEIGHT : 0;
        top.h = bottom.y + bottom.h - top.y;
        ui_panel(scene, box_inset(top, -LIST_PANEL_MARGIN));
    }
}
