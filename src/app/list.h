/* What a screen offers: rows to pick and change, and hints that name a button and can be clicked.
 * A screen lays its List out; the same boxes then serve the drawing and the pointer. */
#pragma once

#include "app/controls/mapper.h"
#include "app/controls/names.h"
#include "app/ui.h"
#include "games/list.h"

enum { LIST_MAX_ROWS = GAMES_MAX + 8, LIST_MAX_HINTS = 4, NO_ROW = -1 };

typedef enum RowKind {
    ROW_ACTION,
    ROW_CHOICE, /* Left and right change its value. */
    ROW_FIXED,  /* A choice that cannot be changed now. */
    ROW_KEY,    /* An action whose value is drawn as a key. */
} RowKind;

typedef struct ListRow {
    int32_t id;
    RowKind kind;
    const char *label;
    const char *help;    /* Optional. */
    const char *section; /* Optional: it opens a group of this name, which may be empty. */
    Color ink;           /* Optional: a mark before a larger label. */
    const char *aside;   /* Optional: a quiet word at the far end. */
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
    ListRow rows[LIST_MAX_ROWS];
    Hint hints[LIST_MAX_HINTS];
} List;

typedef struct ListEvent {
    int32_t id;     /* Of the row that was changed or chosen, or NO_ROW. */
    int32_t change; /* -1 or 1 for left or right, and 0 where it was chosen. */
} ListEvent;

/* Adds a row and returns the Text of its value. */
Text list_add(List *list, ListRow row);
/* Stacks the rows from the top of an area, lower than `row_height` if they must be. */
void list_place(List *list, Box area, Fixed row_height);
const ListRow *list_selected_row(const List *list);
/* Moves the selection, with its sounds, and reports what was done to a row. */
ListEvent list_step(List *list, const Nav *nav, Cues *cues);
void list_draw(const List *list, Color ink, Scene *scene);

/* The hint names a key of the device in use. */
void hints_add(List *list, const Mapper *mapper, Buttons button, const char *action);
void hints_place(List *list, Box strip, Align align);
/* Turns a click on a hint into a press of its button. */
void hints_click(const List *list, Nav *nav);
void hints_draw(const List *list, const Cursor *cursor, Scene *scene);
