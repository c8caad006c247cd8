/* Holds every page's state, and knows which page is up and which ones wait beneath it. */
#pragma once

#include "app/pages/all.h"

#define NUMBER_PAGE(page) NUMBER_OF_##page,
enum { EACH_PAGE(NUMBER_PAGE) PAGE_COUNT };
#undef NUMBER_PAGE

typedef struct Pager {
    const Page *page;
    void *state;
    int32_t ticks; /* Since it came up. */
    List list;

    int32_t depth;
    const Page *beneath[PAGE_COUNT];
    int32_t selected[PAGE_COUNT]; /* Each page's row, while another is up. */
    uint8_t *memory;
} Pager;

/* A pager needs this many zeroed bytes, aligned to 16. */
size_t pager_memory_size(void);
void pager_start(Pager *pager, uint8_t *memory);
/* Follows a move to a page or back. It calls nothing of the page's. */
void pager_turn(Pager *pager, Move move);
/* Tells whether the page's state differs from what it was at the last call. */
bool pager_take_change(Pager *pager);
