#include "app/pages/legend.h"

#include "app/cluster.h"
#include "engine/kit/seats.h"

enum {
    MOST_COLUMNS = 2 * SEATS + 2,
    HEADINGS_HEIGHT = FIXED(18),
    ROW_HEIGHT = FIXED(24),
    KEY_GAP = FIXED(2),
    OR_WIDTH = FIXED(20),
    NUM_WIDTH = FIXED(31),
    COLUMN_GAP = FIXED(14),
    BRIEF_ACTIONS_WIDTH = FIXED(128),
    WRAPPED_LINE_HEIGHT = FIXED(18),
};

enum { RANK_UP, RANK_ACROSS, RANK_DOWN, RANK_ACTION };

typedef enum Source { SOURCE_KEYS, SOURCE_MODIFIERS, SOURCE_GAMEPAD, SOURCE_POINTER } Source;

typedef struct Column {
    const char *title;
    Source source;
    int32_t side; /* A cluster, -1 for the modifiers of both, or a gamepad's place. */
    Color ink;
    Fixed width;
} Column;

typedef struct Legend {
    const Mapper *mapper;
    const Session *session;
    const Game *game;
    int32_t players;
    LegendForm form;
    int32_t row_count, column_count;
    int32_t steering_count; /* The first rows, which have only directions. */
    Buttons used;
    Control rows[GAME_MAX_CONTROLS + 1];
    Column columns[MOST_COLUMNS];
} Legend;

static void cell_add(KeyRun *cell, Label label) {
    if (label.text[0] && cell->count < KEY_RUN_MOST)
        cell->keys[cell->count++] = label;
}

/* One player's Shift or Ctrl needs no side where both sides do the same. In a row of several
 * buttons each gets only one key, so that the order tells which is which. */
static void add_modifiers(KeyRun *cell, const Legend *legend, int32_t side, Buttons button,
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

static KeyRun cell_at(const Legend *legend, const Column *column, Buttons buttons) {
    KeyRun cell = {.either =
                       (buttons & DIRECTIONS && buttons & ~DIRECTIONS) || buttons & BUTTON_START};
    for (int32_t bit = 0; bit < BUTTON_COUNT; bit++) {
        if (!(buttons >> bit & 1))
            continue;
        if (column->source == SOURCE_KEYS)
            cell_add(&cell, mapper_label(legend->mapper, controller_keys(column->side), bit));
        else if (column->source == SOURCE_MODIFIERS)
            add_modifiers(&cell, legend, column->side, 1U << bit, buttons != 1U << bit);
        else if (column->source == SOURCE_GAMEPAD)
            cell_add(&cell, mapper_label(legend->mapper, controller_gamepad(column->side), bit));
        else
            cell_add(&cell, pointer_label(1U << bit, cell.count == 0));
    }
    return cell;
}

static Fixed gap_in(const KeyRun *run) {
    return run->either ? OR_WIDTH : KEY_GAP;
}

Fixed key_run_width(const KeyRun *run) {
    Fixed width = run->keypad ? NUM_WIDTH : 0;
    for (int32_t i = 0; i < run->count; i++)
        width += ui_key_width(run->keys[i].text) + (i ? gap_in(run) : 0);
    return width;
}

void key_run_draw(const KeyRun *run, Color ink, Scene *scene, Vec at) {
    if (run->keypad) {
        ui_label(scene, box(at.x, at.y, NUM_WIDTH - 2 * KEY_GAP, 0),
                 ui_plain(UI_SMALL, INK_WHITE, ALIGN_RIGHT), "Num");
        at.x += NUM_WIDTH;
    }
    for (int32_t i = 0; i < run->count; i++) {
        Fixed width = ui_key_width(run->keys[i].text);
        if (i > 0 && run->either)
            scene_text(scene, vec(at.x - OR_WIDTH / 2, at.y),
                       ui_plain(UI_TINY, UI_SOFT, ALIGN_CENTRE), "or");
        ui_key_cap(scene, box(at.x, at.y - UI_KEY_HEIGHT / 2, width, UI_KEY_HEIGHT),
                   run->keys[i].text, ink);
        at.x += width + gap_in(run);
    }
}

static KeyRun keys_of(const Mapper *mapper, Source source, int32_t side, Buttons buttons) {
    Column column = {.source = source, .side = side};
    KeyRun run = cell_at(&(Legend){mapper}, &column, buttons);
    /* Players know these as W A S D: up, left, down, right. */
    if (buttons == DIRECTIONS && run.count == KEY_RUN_MOST)
        return (KeyRun){run.count, {run.keys[2], run.keys[0], run.keys[3], run.keys[1]}};
    return run;
}

KeyRun legend_keys_in_use(const Mapper *mapper, Buttons buttons) {
    return keys_of(mapper, mapper->last_gamepad >= 0 ? SOURCE_GAMEPAD : SOURCE_KEYS,
                   int_max(mapper->last_gamepad, 0), buttons);
}

KeyRun legend_keys_of_seat(const Mapper *mapper, int32_t seat, Buttons buttons) {
    static const Source SOURCES[] = {[CONTROLLER_KEYS] = SOURCE_KEYS,
                                     [CONTROLLER_GAMEPAD] = SOURCE_GAMEPAD,
                                     [CONTROLLER_POINTER] = SOURCE_POINTER};
    Controller controller = lineup_controller(&mapper->lineup, seat);
    if (controller.kind == CONTROLLER_NONE)
        return (KeyRun){0};
    return keys_of(mapper, SOURCES[controller.kind], controller.index, buttons);
}

static bool has_cluster(const Column *column) {
    return column->source == SOURCE_KEYS || column->source == SOURCE_GAMEPAD;
}

/* A column in which nothing works is left out. */
static void add_column(Legend *legend, Column column) {
    for (int32_t row = 0; row < legend->row_count; row++) {
        KeyRun cell = cell_at(legend, &column, legend->rows[row].buttons);
        bool clustered = has_cluster(&column) && row < legend->steering_count;
        column.width =
            int_max(column.width, clustered ? CLUSTER_ARROWS_WIDTH : key_run_width(&cell));
    }
    if (column.width == 0)
        return;
    column.width = int_max(column.width, ui_caption_width(column.title));
    legend->columns[legend->column_count++] = column;
}

static void add_lone_columns(Legend *legend) {
    const Mapper *mapper = legend->mapper;
    add_column(legend, (Column){"Keys", SOURCE_KEYS, 0, INK_WHITE});
    if (legend->form == LEGEND_FULL || legend->column_count == 0)
        add_column(legend, (Column){"or", SOURCE_KEYS, 1, INK_WHITE});
    if (mapper->needs_modifiers)
        add_column(legend, (Column){"Best to hold", SOURCE_MODIFIERS, -1, INK_WHITE});
    if (mapper->connected)
        add_column(legend,
                   (Column){"Gamepad", SOURCE_GAMEPAD, mapper_gamepad_place(mapper), INK_WHITE});
}

/* With two players there is room for the keys that a seat has besides its gamepad. */
static void add_seat_columns(Legend *legend, int32_t seat) {
    const Mapper *mapper = legend->mapper;
    Controller main = lineup_controller(&mapper->lineup, seat);
    int32_t cluster = mapper->lineup.seats[seat].cluster;
    bool has_gamepad = main.kind == CONTROLLER_GAMEPAD;
    Color ink = seat_ink(seat);
    if (has_gamepad)
        add_column(legend, (Column){session_seat_name(legend->session, seat), SOURCE_GAMEPAD,
                                    main.index, ink});
    if (cluster == NO_CLUSTER || (has_gamepad && legend->players > 2))
        return;
    add_column(legend, (Column){has_gamepad ? "or" : session_seat_name(legend->session, seat),
                                SOURCE_KEYS, cluster, ink});
    if (mapper->needs_modifiers && cluster < FIRMWARE_CLUSTERS)
        add_column(legend, (Column){"or hold", SOURCE_MODIFIERS, cluster, ink});
}

static void add_columns(Legend *legend) {
    const Mapper *mapper = legend->mapper;
    bool alone = legend->players <= 1;
    int32_t pointing = lineup_seat_of(&mapper->lineup, (Controller){CONTROLLER_POINTER});
    if (alone)
        add_lone_columns(legend);
    for (int32_t seat = 0; !alone && seat < legend->players; seat++)
        add_seat_columns(legend, seat);
    if (legend->game->uses_pointer && mapper->cursor.seen)
        add_column(legend,
                   (Column){"Mouse", SOURCE_POINTER, 0, alone ? INK_WHITE : seat_ink(pointing)});
}

/* Steering comes first, from top to bottom as the keys lie, so that each line is level with its
 * keys. */
static int32_t rank_of(const Game *game, Buttons buttons) {
    /* A game may have moved a direction to a key that points nowhere, and then there is no cluster.
     */
    if (buttons & ~DIRECTIONS || mapper_own_buttons(game, false, DIRECTIONS) != DIRECTIONS)
        return RANK_ACTION;
    return buttons == BUTTON_UP ? RANK_UP : buttons == BUTTON_DOWN ? RANK_DOWN : RANK_ACROSS;
}

static void add_rows(Legend *legend, const Control *controls, int32_t rank) {
    for (int i = 0; i < GAME_MAX_CONTROLS && controls[i].action; i++)
        if (rank_of(legend->game, controls[i].buttons) == rank) {
            legend->rows[legend->row_count++] = controls[i];
            legend->used |= controls[i].buttons;
        }
}

static void legend_start(Legend *legend, const Mapper *mapper, const Session *session,
                         LegendForm form) {
    const Game *game = session_game(session);
    const Setup *setup = &session->setup;
    *legend = (Legend){mapper, session, game, setup->players, form};
    for (int32_t rank = RANK_UP; rank <= RANK_ACTION; rank++) {
        legend->steering_count = legend->row_count;
        add_rows(legend, game_controls(game, setup->mode), rank);
    }
    legend->rows[legend->row_count++] = (Control){BUTTON_START | BUTTON_BACK, "Pause"};
    add_columns(legend);
}

/* Left and right lie on the cluster's second line, so words for them alone leave the first free. */
static int32_t free_lines(const Legend *legend) {
    return legend->rows[0].buttons == (BUTTON_LEFT | BUTTON_RIGHT);
}

static Fixed steering_height(const Legend *legend) {
    if (legend->steering_count == 0)
        return 0;
    return int_max(free_lines(legend) + legend->steering_count, 2) * ROW_HEIGHT;
}

static TextStyle action_style(Color color) {
    return ui_plain(12, color, ALIGN_LEFT);
}

/* Steering keeps to one line, level with its keys. */
static Fixed wrap_width(const Legend *legend, int32_t row) {
    bool wraps = legend->form == LEGEND_BRIEF && row >= legend->steering_count;
    return wraps ? BRIEF_ACTIONS_WIDTH : FIXED(DISPLAY_UNITS);
}

static Fixed row_height(const Legend *legend, int32_t row) {
    int32_t lines =
        ui_line_count(legend->rows[row].action, action_style(0), wrap_width(legend, row));
    return ROW_HEIGHT + (lines - 1) * WRAPPED_LINE_HEIGHT;
}

static Fixed row_middle(const Legend *legend, int32_t row) {
    Fixed band = steering_height(legend);
    int32_t skipped = free_lines(legend), lines = skipped + legend->steering_count;
    if (row < legend->steering_count)
        return HEADINGS_HEIGHT + band * (2 * (skipped + row) + 1) / int_max(2 * lines, 1);
    for (int32_t above = legend->steering_count; above < row; above++)
        band += row_height(legend, above);
    return HEADINGS_HEIGHT + band + row_height(legend, row) / 2;
}

/* Where the directions do different things, arrows say which does what. */
static const char *arrows_of(const Legend *legend, int32_t row, char chars[8]) {
    Buttons buttons = row < legend->steering_count ? legend->rows[row].buttons : 0;
    if (buttons == DIRECTIONS)
        buttons = 0;
    return text_format(chars, 8, "%s%s%s%s%s", buttons & BUTTON_LEFT ? GLYPH_LEFT : "",
                       buttons & BUTTON_RIGHT ? GLYPH_RIGHT : "",
                       buttons & BUTTON_UP ? GLYPH_UP : "", buttons & BUTTON_DOWN ? GLYPH_DOWN : "",
                       buttons ? " " : "");
}

static Fixed actions_width(const Legend *legend) {
    char chars[8];
    Fixed width = ui_caption_width("Controls");
    for (int32_t row = 0; row < legend->row_count; row++) {
        Fixed words = int_min(scene_text_width(action_style(0), legend->rows[row].action),
                              wrap_width(legend, row));
        width = int_max(width,
                        words + scene_text_width(action_style(0), arrows_of(legend, row, chars)));
    }
    return width;
}

static Vec size_of(const Legend *legend) {
    Vec size =
        vec(actions_width(legend), row_middle(legend, legend->row_count - 1) + ROW_HEIGHT / 2);
    for (int32_t i = 0; i < legend->column_count; i++)
        size.x += COLUMN_GAP + legend->columns[i].width;
    return size;
}

static void draw_cluster(const Legend *legend, const Column *column, Scene *scene, Fixed middle) {
    Cluster cluster = {
        .used = legend->used, .ink = column->ink, .gamepad = column->source == SOURCE_GAMEPAD};
    for (int32_t bit = 0; bit < CLUSTER_BUTTONS; bit++)
        cluster.keys[bit] = cell_at(legend, column, 1U << bit).keys[0];
    cluster_draw_arrows(
        &cluster, scene,
        vec(middle - CLUSTER_ARROWS_WIDTH / 2, HEADINGS_HEIGHT + (ROW_HEIGHT - UI_KEY_HEIGHT) / 2));
}

static void draw_column(const Legend *legend, const Column *column, Scene *scene, Fixed middle) {
    bool clustered = has_cluster(column) && legend->steering_count > 0;
    ui_caption(scene, vec(middle, FIXED(6)), ALIGN_CENTRE,
               column->ink == INK_WHITE ? INK_MUTED : column->ink, column->title);
    if (clustered)
        draw_cluster(legend, column, scene, middle);
    /* A line of steering that lies below the cluster has its key again. */
    int32_t beside = clustered ? int_min(legend->steering_count, 2 - free_lines(legend)) : 0;
    for (int32_t row = beside; row < legend->row_count; row++) {
        KeyRun cell = cell_at(legend, column, legend->rows[row].buttons);
        key_run_draw(&cell, column->ink, scene,
                     vec(middle - key_run_width(&cell) / 2, row_middle(legend, row)));
    }
}

static void draw_action(const Legend *legend, int32_t row, Scene *scene) {
    char arrows[8], line[UI_LINE_CHARS];
    Vec at = vec(0, row_middle(legend, row) - (row_height(legend, row) - ROW_HEIGHT) / 2);
    scene_text(scene, at, action_style(legend->game->ink), arrows_of(legend, row, arrows));
    at.x += scene_text_width(action_style(0), arrows);
    for (const char *rest = legend->rows[row].action; *rest; at.y += WRAPPED_LINE_HEIGHT) {
        rest = ui_wrap(rest, action_style(0), wrap_width(legend, row), line);
        scene_text(scene, at, action_style(INK_WHITE), line);
    }
}

Box legend_place(const Mapper *mapper, const Session *session, LegendForm form, Box room) {
    Legend legend;
    legend_start(&legend, mapper, session, form);
    Vec size = size_of(&legend);
    Box fitted = box_fit(box(0, 0, int_min(room.w, size.x), int_min(room.h, size.y)), size);
    return box(room.x, room.y, fitted.w, fitted.h);
}

void legend_draw(const Mapper *mapper, const Session *session, LegendForm form, Scene *scene,
                 Box place) {
    Legend legend;
    legend_start(&legend, mapper, session, form);
    Vec size = size_of(&legend);
    scene_push(scene, place, box(0, 0, size.x, size.y));
    ui_caption(scene, vec(0, FIXED(6)), ALIGN_LEFT, legend.game->ink, "Controls");
    for (int32_t row = 0; row < legend.row_count; row++)
        draw_action(&legend, row, scene);
    Fixed x = actions_width(&legend);
    for (int32_t i = 0; i < legend.column_count; i++) {
        draw_column(&legend, &legend.columns[i], scene,
                    x + COLUMN_GAP + legend.columns[i].width / 2);
        x += COLUMN_GAP + legend.columns[i].width;
    }
    scene_pop(scene);
}
