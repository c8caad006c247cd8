/* What a screen offers: rows to pick and change, and hints that name a button and can be clicked.
 * A screen lays its List out; the same boxes then serve the drawing and the pointer. */
#pragma once

#include "app/controls/mapper.h"
#include "app/controls/names.h"
#include "app/widgets.h"
#include "games/list.h"

enum { LIST_MAX_ROWS = GAMES_MAX + 12, LIST_MAX_HINTS = 4, NO_ROW = -1 };
enum { LIST_HEADING_HEIGHT = FIXED(24), LIST_PANEL_MARGIN = FIXED(6) };

typedef enum RowKind {
    ROW_ACTION,
    ROW_CHOICE, /* Left and right change its value. */
    ROW_FIXED,  /* A choice that cannot be changed now. */
    ROW_KEY,    /* An action whose value is drawn as a key. */
    ROW_TILE,   /* An action in a grid: each arrow leads to the row that lies that way. */
} RowKind;

typedef enum RowLook {
    LOOK_LINE,   /* A line on a panel or a card. */
    LOOK_BUTTON, /* It has a plate of its own. A tall one has larger letters; a value that is no
                  * choice is small.
                  */
    LOOK_OWN,    /* The page draws it. */
} RowLook;

typedef struct ListRow {
    int32_t id;
    RowKind kind;
    const char *label;
    const char *help;    /* Optional. */
    const char *section; /* Optional: it opens a group of this name, which may be empty. */
    const Picture *icon; /* Optional: one of app_icons_*. */
    RowLook look;
    bool meter;        /* A choice that is drawn as `level` bars of ten. */
    bool leads_on;     /* To another page, which an arrow says. */
    bool out_of_reach; /* Of the pointer, as when it is scrolled away. */
    int32_t level;
    const char *aside; /* Optional: a quiet word at the far end. */
    char value[40];
    Box place;
} ListRow;

typedef struct Hint {
    Buttons button; /* What a click on it presses. */
    Label key;
    const char *action;
    Box place;
} Hint;

typedef struct List {
    int32_t count, hint_count, selected;
    int32_t age; /* Steps since the selection moved, up to UI_EASE_TICKS. */
    ListRow rows[LIST_MAX_ROWS];
    Hint hints[LIST_MAX_HINTS];
    char help[112]; /* Room for the selected row's help, where that is not constant. */
} List;

typedef struct ListEvent {
    int32_t id;     /* Of the row that was changed or chosen, or NO_ROW. */
    int32_t change; /* -1 or 1 for left or right, and 0 where it was chosen. */
} ListEvent;

/* Adds a row and returns the Text of its value. */
Text list_add(List *list, ListRow row);
/* Stacks the rows from the top of an area, lower than `row_height` if they must be. */
void list_place(List *list, Box area, Fixed row_height);
/* The same in columns. A group stays in one column, under its name. */
void list_place_groups(List *list, Box area, int32_t columns);
/* Returns the part of a row that shows its value. */
Box list_value_place(const ListRow *row);
const ListRow *list_selected_row(const List *list);
/* Moves the selection, with its sounds, and reports what was done to a row. `in_order` is for a
 * device that has only up and down: those then pass through every tile. */
ListEvent list_step(List *list, const Nav *nav, bool in_order, Cues *cues);
/* Icons and the names of groups take the ink. */
void list_draw(const List *list, Color ink, Scene *scene);
/* Draws a panel under each group, or under all the rows where there is none. */
void list_draw_panels(const List *list, Scene *scene);

/* The hint names a key of the device in use. */
void hints_add(List *list, const Mapper *mapper, Buttons button, const char *action);
void hints_place(List *list, Box strip, Align align);
/* Turns a click on a hint into a press of its button. */
void hints_click(const List *list, Nav *nav);
void hints_draw(const List *list, const Cursor *cursor, Scene *scene);
