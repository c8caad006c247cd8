/* Finds the way through a page's rows with the arrow keys. */
#pragma once

#include <string.h>

#include "app/list.h"

/* Returns NO_ROW if no row has that label. */
static inline int32_t row_with_label(const List *list, const char *label) {
    for (int32_t row = 0; row < list->count; row++)
        if (strcmp(list->rows[row].label, label) == 0)
            return row;
    return NO_ROW;
}

static inline uint8_t key_towards_row(const List *list, int32_t row) {
    const ListRow *selected = list_selected_row(list);
    Fixed drop = list->rows[row].place.y - selected->place.y;
    if (selected->kind != ROW_TILE || drop > 0)
        return KEY_DOWN;
    return drop == 0 ? KEY_RIGHT : KEY_UP;
}
