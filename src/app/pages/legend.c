#include "app/pages/legend.h"

#include "app/controls/names.h"
#include "app/widgets.h"

enum {
    MOST_COLUMNS = 6,
    MOST_KEYS = 4,
    ROW_HEIGHT = FIXED(25),
    HEADINGS_Y = FIXED(18),
    KEY_GAP = FIXED(4),
    COLUMN_LEAST_GAP = FIXED(18),
    COLUMN_MOST_GAP = FIXED(48),
};

typedef enum Source { SOURCE_KEYS, SOURCE_MODIFIERS, SOURCE_GAMEPAD, SOURCE_POINTER } Source;

typedef struct Column {
    const char *title;
    Source source;
    int32_t side; /* Of the keyboard; -1 for both. */
    Fixed width;
} Column;

typedef struct Legend {
    const Mapper *mapper;
    const Game *game;
    int32_t players, row_count, column_count;
    Control rows[GAME_MAX_CONTROLS + 1];
    Column columns[MOST_COLUMNS];
} Legend;

typedef struct Cell {
    int32_t count;
    Label keys[MOST_KEYS];
} Cell;

static void cell_add(Cell *cell, Label label) {
    if (label.text[0] && cell->count < MOST_KEYS)
        cell->keys[cell->count++] = label;
}

/* One player's Shift or Ctrl needs no side where both sides do the same. In a row of several
 * buttons each gets only one key, so that the order tells which is which. */
static void add_modifiers(Cell *cell, const Legend *legend, int32_t side, Buttons button,
                          bool only_one) {
    static const uint8_t PAIRS[2][2] = {{KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT},
                                        {KEY_LEFT_CTRL, KEY_RIGHT_CTRL}};
    static const Label EITHER[2] = {{"Shift"}, {"Ctrl"}};
    int32_t before = cell->count;
    for (int pair = 0; pair < 2 && !(only_one && cell->count > before); pair++) {
        bool works[2];
        for (int i = 0; i < 2; i++)
            works[i] = side != 1 - i && mapper_modifier(legend->mapper, legend->game,
                                                        legend->players, PAIRS[pair][i]) &
                                            button;
        if (works[0] || works[1])
            cell_add(cell, works[0] && works[1] ? EITHER[pair] : key_label(PAIRS[pair][works[1]]));
    }
}

static Label pointer_label(Buttons button, bool first) {
    if (button & DIRECTIONS)
        return first ? (Label){"Move"} : (Label){""};
    if (button == BUTTON_FIRE)
        return (Label){"Click"};
    return button == BUTTON_ALT ? (Label){"Right click"} : (Label){""};
}

static Cell cell_at(const Legend *legend, const Column *column, Buttons buttons) {
    Cell cell = {0};
    for (int32_t bit = 0; bit < BUTTON_COUNT; bit++) {
        if (!(buttons >> bit & 1))
            continue;
        if (column->source == SOURCE_KEYS)
            cell_add(&cell, layout_label(legend->mapper->keymap, &legend->mapper->keyboard,
                                         column->side, bit));
        else if (column->source == SOURCE_MODIFIERS)
            add_modifiers(&cell, legend, column->side, 1U << bit, buttons != 1U << bit);
        else if (column->source == SOURCE_GAMEPAD)
            cell_add(&cell,
                     layout_label(legend->mapper->keymap, mapper_gamepad(legend->mapper), 0, bit));
        else
            cell_add(&cell, pointer_label(1U << bit, cell.count == 0));
    }
    return cell;
}

/* A column in which nothing works is left out. */
static void add_column(Legend *legend, const char *title, Source source, int32_t side) {
    Column column = {title, source, side, 0};
    for (int32_t row = 0; row < legend->row_count; row++) {
        Cell cell = cell_at(legend, &column, legend->rows[row].buttons);
        Fixed width = 0;
        for (int32_t i = 0; i < cell.count; i++)
            width += ui_key_width(cell.keys[i].text) + KEY_GAP;
        column.width = int_max(column.width, width);
    }
    if (column.width == 0)
        return;
    column.width = int_max(column.width, ui_caption_width(title));
    legend->columns[legend->column_count++] = column;
}

static void add_columns(Legend *legend) {
    const Mapper *mapper = legend->mapper;
    bool two = legend->players == 2;
    add_column(legend, two ? "Player 1" : "Keys", SOURCE_KEYS, 0);
    if (two && mapper->needs_modifiers)
        add_column(legend, "or hold", SOURCE_MODIFIERS, 0);
    add_column(legend, two ? "Player 2" : "or", SOURCE_KEYS, 1);
    if (mapper->needs_modifiers)
        add_column(legend, two ? "or hold" : "Best to hold", SOURCE_MODIFIERS, two ? 1 : -1);
    if (mapper_gamepad(mapper))
        add_column(legend, two && mapper->lone_gamepad ? "Pad: player 2" : "Gamepad",
                   SOURCE_GAMEPAD, 0);
    if (legend->game->uses_pointer && mapper->cursor.seen)
        add_column(legend, "Mouse", SOURCE_POINTER, 0);
}

static void draw_column(const Legend *legend, const Column *column, Scene *scene, Vec at) {
    ui_caption(scene, at, ALIGN_LEFT, INK_MUTED, column->title);
    for (int32_t row = 0; row < legend->row_count; row++) {
        Cell cell = cell_at(legend, column, legend->rows[row].buttons);
        Vec key_at = vec(at.x, at.y + (row + 1) * ROW_HEIGHT);
        for (int32_t i = 0; i < cell.count; i++) {
            ui_key(scene, key_at, cell.keys[i].text, false);
            key_at.x += ui_key_width(cell.keys[i].text) + KEY_GAP;
        }
    }
}

static TextStyle action_style(void) {
    return ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT);
}

static Fixed actions_width(const Legend *legend) {
    Fixed width = FIXED(100);
    for (int32_t row = 0; row < legend->row_count; row++)
        width = int_max(width, scene_text_width(action_style(), legend->rows[row].action));
    return UI_PADDING + width;
}

static Fixed least_width(const Legend *legend, int32_t first, int32_t end) {
    Fixed width = actions_width(legend);
    for (int32_t i = first; i < end; i++)
        width += COLUMN_LEAST_GAP + legend->columns[i].width;
    return width;
}

static Fixed table_height(const Legend *legend) {
    return (legend->row_count + 1) * ROW_HEIGHT + HEADINGS_Y / 2;
}

/* Draws the actions and a run of columns, smaller if they must be. Returns the width taken. */
static Fixed draw_table(const Legend *legend, int32_t first, int32_t end, Scene *scene, Box place) {
    Fixed least = least_width(legend, first, end), width = int_max(place.w, least);
    Fixed gap =
        int_min(COLUMN_LEAST_GAP + (width - least) / int_max(end - first, 1), COLUMN_MOST_GAP);
    scene_rect(scene, box(place.x, place.y, place.w, FIXED(1)), INK_LINE);
    scene_push(scene, place, box(0, 0, width, int_scale(place.h, width, place.w)));
    ui_caption(scene, vec(UI_PADDING, HEADINGS_Y), ALIGN_LEFT, legend->game->ink, "Controls");
    for (int32_t row = 0; row < legend->row_count; row++)
        scene_text(scene, vec(UI_PADDING, HEADINGS_Y + (row + 1) * ROW_HEIGHT), action_style(),
                   legend->rows[row].action);
    Fixed x = actions_width(legend);
    for (int32_t i = first; i < end; i++) {
        draw_column(legend, &legend->columns[i], scene, vec(x + gap, HEADINGS_Y));
        x += gap + legend->columns[i].width;
    }
    scene_pop(scene);
    return int_min(x, place.w);
}

Vec legend_draw(const Mapper *mapper, const Game *game, const Setup *setup, Scene *scene,
                Box place) {
    Legend legend = {mapper, game, setup->players};
    const Control *controls = game_controls(game, setup->mode);
    for (int i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++)
        legend.rows[legend.row_count++] = controls[i];
    legend.rows[legend.row_count++] = (Control){BUTTON_START | BUTTON_BACK, "Pause"};
    add_columns(&legend);

    int32_t count = legend.column_count, half = count / 2;
    if (legend.columns[half].source == SOURCE_MODIFIERS)
        half--; /* "or hold" stays beside the keys that it stands in for. */
    Fixed height = table_height(&legend);
    bool stacks = half > 0 && least_width(&legend, 0, count) > place.w && place.h >= 2 * height;
    if (!stacks)
        return vec(draw_table(&legend, 0, count, scene, place), height);
    draw_table(&legend, 0, half, scene, ui_take_top(&place, height));
    draw_table(&legend, half, count, scene, place);
    return vec(place.w, 2 * height);
}
