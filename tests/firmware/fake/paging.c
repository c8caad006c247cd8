/* Stands in for src/uefi/cpu/x64_paging.c: read-only page tables that map 4 GiB, and the PAT. */
#include <sys/mman.h>

#include "tests/firmware/fake/inside.h"
#include "uefi/cpu.h"

enum { ENTRIES = 512, MOST_TABLES = 24, PAGE = 4096, PRESENT_AND_WRITABLE = 3, LARGE = 0x80 };
enum { WRITE_COMBINING = 1, UNCACHED_BITS = 0x18 };
static const uint64_t RESET_PAT = 0x0007040600070406, NO_EXECUTE = (uint64_t)1 << 63;
static const uint64_t MAPPED_BYTES = (uint64_t)4 << 30, ADDRESS = 0xFFFFFFFFFF000;

static uint64_t (*tables)[ENTRIES], as_built[MOST_TABLES][ENTRIES];
static uint64_t pat, firmware_pat;
static int32_t table_count, levels;
static bool remapping;

static uint64_t span_of(int32_t level) {
    return (uint64_t)PAGE << 9 * (level - 1);
}

static int32_t page_level_at(uint64_t address, uint64_t span) {
    bool is_near = address < FRAMEBUFFER_BASE + (16 << 20) && address + span > FRAMEBUFFER_BASE;
    if (pc.paging == PAGING_SMALL && is_near)
        return 1;
    return pc.paging == PAGING_LARGE ? 2 : 3;
}

static uint64_t *entry_at(uint64_t address, int32_t *level) {
    uint64_t *table = tables[0];
    for (*level = levels;; --*level) {
        uint64_t *entry = &table[address / span_of(*level) % ENTRIES];
        if (!(*entry & 1) || *level == 1 || *entry & LARGE)
            return entry;
        table = (uint64_t *)(uintptr_t)(*entry & ADDRESS);
    }
}

static void build_tables(void) {
    for (uint64_t address = 0; address < MAPPED_BYTES;) {
        int32_t level;
        uint64_t *entry = entry_at(address, &level);
        if (level > page_level_at(address, span_of(level))) {
            require(table_count < MOST_TABLES, "too many page tables");
            *entry = (uintptr_t)tables[table_count++] | PRESENT_AND_WRITABLE;
            continue;
        }
        *entry = address | PRESENT_AND_WRITABLE | (level > 1 ? LARGE : 0) |
                 (address >= MAPPED_BYTES / 2 ? UNCACHED_BITS | NO_EXECUTE : 0);
        address += span_of(level);
    }
}

static void protect_tables(bool on) {
    require(!mprotect(tables, sizeof as_built, PROT_READ | (on ? 0 : PROT_WRITE)), "no mprotect");
}

void paging_start(void) {
    if (pc.paging == PAGING_NONE)
        return;
    tables =
        mmap(NULL, sizeof as_built, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    table_count = 1;
    levels = pc.paging == PAGING_FIVE_LEVELS ? 5 : 4;
    pat = firmware_pat = pc.paging == PAGING_HAS_COMBINING ? 0x0007010600070406 : RESET_PAT;
    build_tables();
    int32_t level;
    uint64_t first_used = pc.paging == PAGING_FULL_PAT ? 4 : 7;
    for (uint64_t index = first_used; index < 8; index++) /* Past the end of memory. */
        *entry_at(index << 30, &level) = index << 30 | 0x1000 | (index & 3) << 3 | LARGE | 1;
    if (pc.paging == PAGING_MOVED)
        *entry_at(FRAMEBUFFER_BASE, &level) ^= (uint64_t)1 << 36;
    memcpy(as_built, tables, sizeof as_built);
    protect_tables(true);
}

bool paging_combines(uint64_t address) {
    if (pc.paging == PAGING_NONE)
        return false;
    int32_t level;
    uint64_t entry = *entry_at(address, &level);
    uint64_t index = (entry >> 3 & 3) | (entry >> (level == 1 ? 7 : 12) & 1) << 2;
    return (pat >> 8 * index & 0xFF) == WRITE_COMBINING;
}

/* Each page must stay where it was and keep its rights, and only the framebuffer may combine. */
static void check_pages(void) {
    for (uint64_t address = 0; address < 2 * MAPPED_BYTES;) {
        int32_t level;
        uint64_t entry = *entry_at(address, &level);
        uint64_t end = address + span_of(level);
        require(!(entry & 1) || !paging_combines(address) ||
                    (address >= FRAMEBUFFER_BASE && end <= FRAMEBUFFER_BASE + display_bytes()),
                "write-combining outside the framebuffer");
        if (address < MAPPED_BYTES)
            require((entry & ADDRESS & -span_of(level)) == address && (entry & 3) == 3 &&
                        !(entry & NO_EXECUTE) == (address < MAPPED_BYTES / 2),
                    "a page that has moved or has other rights");
        address = end;
    }
}

Paging cpu_paging(void) {
    return (Paging){(uintptr_t)tables, levels};
}

uint64_t cpu_read_pat(void) {
    require(levels, "the PAT of a processor that has none");
    return pat;
}

void cpu_begin_remap(void) {
    require(levels && !remapping, "a remap that cannot begin");
    remapping = true;
    protect_tables(false);
}

void cpu_end_remap(uint64_t new_pat) {
    require(remapping, "the end of a remap that has not begun");
    remapping = false;
    pat = new_pat;
    protect_tables(true);
    check_pages();
}

bool paging_is_being_changed(void) {
    return remapping;
}

void paging_audit(void) {
    require(pat == firmware_pat, "left behind: another PAT");
    require(!tables || memcmp(tables, as_built, sizeof as_built) == 0,
            "left behind: other page tables");
}
