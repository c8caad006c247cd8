#include "uefi/write_combining.h"

#include "engine/base/memory.h"
#include "uefi/cpu.h"
#include "uefi/uefi.h"

/* A page table's level is 1 where its entries are 4 KiB pages, 2 for 2 MiB, and 3 for 1 GiB. */
enum { TABLE_ENTRIES = 512, TABLE_BYTES = 4096, MOST_LEVELS = 5 };
enum {
    PRESENT = 1,
    WRITABLE = 2,
    USER = 4,
    CACHE_SHIFT = 3, /* PWT and PCD: the low two bits of the index into the PAT. */
    CACHE_BITS = 3 << CACHE_SHIFT,
    USED_BITS = 0x60, /* Accessed and dirty, which the processor sets. */
    LARGE = 0x80,
    SMALL_PAT = 0x80,
    LARGE_PAT = 0x1000,
};
enum { PAT_ENTRIES = 8, TYPE_WRITE_COMBINING = 1, NO_INDEX = -1 };
enum {
    MOST_SPLITS = 4,            /* At each end, a page of 1 GiB and then one of 2 MiB. */
    MOST_TABLES_READ = 1 << 15, /* 128 MiB of them, which takes tens of milliseconds. */
};
static const uint64_t ADDRESS_BITS = 0x000FFFFFFFFFF000;
/* Memory encryption marks tables with a high address bit, which no pointer to them has. */
static const uint64_t MOST_TABLE_ADDRESS = (uint64_t)1 << 47;

typedef struct Page {
    uint64_t *entry; /* NULL where the address is not mapped to itself. */
    int32_t level;
} Page;

typedef struct Split {
    Page page;
    uint64_t before;
    uint64_t *table;
} Split;

static struct {
    bool is_on;
    Paging paging;
    uint64_t begin, end, firmware_pat;
    int32_t firmware_index, index;
    int32_t split_count;
    Split splits[MOST_SPLITS];
} remap;

static uint64_t page_bytes(int32_t level) {
    uint64_t bytes = TABLE_BYTES;
    while (--level > 0)
        bytes *= TABLE_ENTRIES;
    return bytes;
}

static bool is_page(uint64_t entry, int32_t level) {
    return level == 1 || entry & LARGE;
}

static uint64_t *table_of(uint64_t entry) {
    uint64_t address = entry & ADDRESS_BITS;
    return address < MOST_TABLE_ADDRESS ? (uint64_t *)(uintptr_t)address : NULL;
}

static uint64_t pat_bit(int32_t level) {
    return level == 1 ? SMALL_PAT : LARGE_PAT;
}

static int32_t index_of(uint64_t entry, int32_t level) {
    int32_t low = (int32_t)(entry & CACHE_BITS) >> CACHE_SHIFT;
    return is_page(entry, level) && entry & pat_bit(level) ? low + 4 : low;
}

static uint64_t with_index(uint64_t entry, int32_t level, int32_t index) {
    return (entry & ~(CACHE_BITS | pat_bit(level))) | (uint64_t)(index & 3) << CACHE_SHIFT |
           (index & 4 ? pat_bit(level) : 0);
}

static Page page_at(uint64_t address) {
    uint64_t *table = table_of(remap.paging.root);
    for (int32_t level = remap.paging.levels; table && level > 0; level--) {
        uint64_t *entry = &table[address / page_bytes(level) % TABLE_ENTRIES];
        if (!(*entry & PRESENT))
            break;
        if (is_page(*entry, level))
            return (Page){(*entry ^ address) & ADDRESS_BITS & -page_bytes(level) ? NULL : entry,
                          level};
        table = table_of(*entry);
    }
    return (Page){NULL, 1};
}

static uint64_t after_page(uint64_t address, Page page) {
    return (address | (page_bytes(page.level) - 1)) + 1;
}

/* Returns a bit for each entry of the PAT that is in use, or all bits if that cannot be told. */
static uint32_t used_indices(void) {
    struct {
        const uint64_t *table;
        int32_t next;
    } path[MOST_LEVELS + 1];
    int32_t level = remap.paging.levels, tables = 0;
    uint32_t used = 0;
    path[level].table = table_of(remap.paging.root);
    path[level].next = 0;
    while (level <= remap.paging.levels) {
        if (!path[level].table || tables > MOST_TABLES_READ)
            return UINT32_MAX;
        if (path[level].next == TABLE_ENTRIES) {
            level++;
            continue;
        }
        uint64_t entry = path[level].table[path[level].next++];
        if (!(entry & PRESENT))
            continue;
        used |= 1U << index_of(entry, level);
        if (!is_page(entry, level)) {
            tables++;
            path[--level].table = table_of(entry);
            path[level].next = 0;
        }
    }
    return used;
}

/* The first four entries also serve page tables themselves, and code that knows no PAT. */
static int32_t choose_index(void) {
    for (int32_t index = 0; index < PAT_ENTRIES; index++)
        if ((uint8_t)(remap.firmware_pat >> 8 * index) == TYPE_WRITE_COMBINING)
            return index;
    uint32_t used = used_indices();
    for (int32_t index = PAT_ENTRIES - 1; index >= 4; index--)
        if (!(used >> index & 1))
            return index;
    return NO_INDEX;
}

/* Returns the one index that the whole range has, or NO_INDEX. */
static int32_t common_index(void) {
    int32_t common = NO_INDEX;
    for (uint64_t at = remap.begin; at < remap.end;) {
        Page page = page_at(at);
        if (!page.entry || (at > remap.begin && index_of(*page.entry, page.level) != common))
            return NO_INDEX;
        common = index_of(*page.entry, page.level);
        at = after_page(at, page);
    }
    return common;
}

/* Returns the entry for one of the smaller pages that make up a large one. */
static uint64_t part_of(uint64_t entry, int32_t level, int32_t part) {
    uint64_t plain = entry & ~(uint64_t)(LARGE_PAT | (level == 2 ? LARGE : 0));
    return with_index(plain + (uint64_t)part * page_bytes(level - 1), level - 1,
                      index_of(entry, level));
}

/* Splits large pages until one begins at the address, so that no device's registers beside the
 * framebuffer change with it. */
static void split_at(uint64_t address) {
    for (Page page = page_at(address); page.entry && address % page_bytes(page.level) != 0;
         page = page_at(address)) {
        Split *split = &remap.splits[remap.split_count++];
        split->page = page;
        split->before = *page.entry;
        for (int32_t part = 0; part < TABLE_ENTRIES; part++)
            split->table[part] = part_of(split->before, page.level, part);
        *page.entry = (uintptr_t)split->table | PRESENT | WRITABLE | (split->before & USER);
    }
}

/* The firmware may since have changed a part for its own ends. Then the table has to stay. */
static bool rejoin(const Split *split) {
    if ((*split->page.entry & ADDRESS_BITS) != (uintptr_t)split->table)
        return false;
    for (int32_t part = 0; part < TABLE_ENTRIES; part++)
        if ((split->table[part] ^ part_of(split->before, split->page.level, part)) &
            ~(uint64_t)USED_BITS)
            return false;
    *split->page.entry = split->before;
    return true;
}

static void change_index(int32_t from, int32_t to) {
    for (uint64_t at = remap.begin; at < remap.end;) {
        Page page = page_at(at);
        if (page.entry && index_of(*page.entry, page.level) == from)
            *page.entry = with_index(*page.entry, page.level, to);
        at = after_page(at, page);
    }
}

static void free_tables(void) {
    for (int i = 0; i < MOST_SPLITS; i++)
        uefi_free(remap.splits[i].table, TABLE_BYTES);
    memset(&remap, 0, sizeof remap);
}

bool write_combining_exists(void) {
    return cpu_paging().levels > 0;
}

bool write_combining_start(uint64_t base, uint64_t size) {
    write_combining_stop();
    remap.paging = cpu_paging();
    remap.begin = (base + TABLE_BYTES - 1) & -(uint64_t)TABLE_BYTES;
    remap.end = (base + size) & -(uint64_t)TABLE_BYTES;
    bool ready = remap.paging.levels > 0 && remap.begin < remap.end;
    /* An allocation can change the page tables, so all come before they are read. */
    for (int i = 0; ready && i < MOST_SPLITS; i++) {
        remap.splits[i].table = uefi_allocate_raw(TABLE_BYTES);
        ready = remap.splits[i].table != NULL;
    }
    if (ready) {
        remap.firmware_pat = cpu_read_pat();
        remap.firmware_index = common_index();
        remap.index = choose_index();
    }
    if (!ready || remap.firmware_index == NO_INDEX || remap.index == NO_INDEX) {
        free_tables();
        return false;
    }
    int32_t shift = 8 * remap.index;
    cpu_begin_remap();
    split_at(remap.begin);
    split_at(remap.end);
    change_index(remap.firmware_index, remap.index);
    cpu_end_remap((remap.firmware_pat & ~((uint64_t)UINT8_MAX << shift)) |
                  (uint64_t)TYPE_WRITE_COMBINING << shift);
    remap.is_on = true;
    return true;
}

bool write_combining_stop(void) {
    if (!remap.is_on)
        return false;
    cpu_begin_remap();
    change_index(remap.index, remap.firmware_index);
    for (int32_t i = remap.split_count - 1; i >= 0; i--)
        if (!rejoin(&remap.splits[i]))
            remap.splits[i].table = NULL;
    cpu_end_remap(remap.firmware_pat);
    free_tables();
    return true;
}
