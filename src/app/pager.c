#include "app/pager.h"

#include "engine/base/memory.h"

#define POINT_TO_PAGE(page) &(page),
static const Page *const PAGES[PAGE_COUNT] = {EACH_PAGE(POINT_TO_PAGE)};

static int32_t number_of(const Page *page) {
    int32_t number = 0;
    while (PAGES[number] != page)
        number++;
    return number;
}

/* The memory holds each page's state twice: as it is, and as it was last seen. */
static size_t room_for(const Page *page) {
    return (page->state_size + 15) / 16 * 16;
}

static size_t offset_of(int32_t number) {
    size_t offset = 0;
    for (int32_t before = 0; before < number; before++)
        offset += 2 * room_for(PAGES[before]);
    return offset;
}

size_t pager_memory_size(void) {
    return offset_of(PAGE_COUNT);
}

void pager_start(Pager *pager, uint8_t *memory) {
    pager->memory = memory;
}

/* A page has one state, so a visit to one that already waits drops it and all above it. */
static void keep_beneath(Pager *pager, const Page *next) {
    pager->beneath[pager->depth++] = pager->page;
    for (int32_t level = 0; level < pager->depth; level++)
        if (pager->beneath[level] == next)
            pager->depth = level;
}

void pager_turn(Pager *pager, Move move) {
    if (pager->page)
        pager->selected[number_of(pager->page)] = pager->list.selected;
    if (move.kind == MOVE_BACK)
        move.page = pager->depth > 0 ? pager->beneath[--pager->depth] : &menu_page;
    else if (move.kind == MOVE_VISIT)
        keep_beneath(pager, move.page);
    else if (move.kind != MOVE_REPLACE)
        pager->depth = 0;
    int32_t number = number_of(move.page);
    pager->page = move.page;
    pager->state = pager->memory + offset_of(number);
    pager->ticks = 0;
    pager->list.age = UI_EASE_TICKS;
    pager->list.selected = pager->selected[number];
}

bool pager_take_change(Pager *pager) {
    uint8_t *seen = (uint8_t *)pager->state + room_for(pager->page);
    if (memcmp(seen, pager->state, pager->page->state_size) == 0)
        return false;
    memcpy(seen, pager->state, pager->page->state_size);
    return true;
}
