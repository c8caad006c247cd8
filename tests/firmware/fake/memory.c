/* Pages and pool, full of junk. ASan guards their ends and their use after a free. */
#include "tests/firmware/fake/inside.h"

enum { MOST_BLOCKS = 64, JUNK = 0xAF };

typedef struct Block {
    void *memory;
    size_t size;
    bool is_pool;
} Block;

static Block blocks[MOST_BLOCKS];

void memory_note(ptrdiff_t bytes) {
    seen.allocations += bytes > 0;
    seen.bytes += (size_t)bytes;
    if (seen.bytes > seen.peak_bytes)
        seen.peak_bytes = seen.bytes;
}

static Block *block_at(const void *memory) {
    for (int index = 0; index < MOST_BLOCKS; index++)
        if (blocks[index].memory == memory)
            return &blocks[index];
    violation(memory ? "a free of memory that is not allocated" : "too many allocations");
}

static void *keep(void *memory, size_t size, bool is_pool) {
    *block_at(NULL) = (Block){memory, size, is_pool};
    memory_note((ptrdiff_t)size);
    return memset(memory, JUNK, size);
}

static EFI_STATUS release(Block *block) {
    memory_note(-(ptrdiff_t)block->size);
    free(block->memory);
    *block = (Block){0};
    return EFI_SUCCESS;
}

void *pool_allocate(size_t size) {
    return keep(malloc(size), size, true);
}

static EFI_STATUS EFIAPI allocate_pages(EFI_ALLOCATE_TYPE how, EFI_MEMORY_TYPE type, UINTN pages,
                                        EFI_PHYSICAL_ADDRESS *address) {
    size_t size = pages * EFI_PAGE_SIZE;
    require(how == AllocateAnyPages && type == EfiLoaderData && pages,
            "AllocatePages with wrong arguments");
    if (call_fails("AllocatePages", TPL_NOTIFY) || seen.bytes + size > pc.memory_bytes)
        return EFI_OUT_OF_RESOURCES;
    *address = (uintptr_t)keep(aligned_alloc(EFI_PAGE_SIZE, size), size, false);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI free_pages(EFI_PHYSICAL_ADDRESS address, UINTN pages) {
    call_begin("FreePages", TPL_NOTIFY);
    Block *block = block_at((void *)(uintptr_t)address);
    require(!block->is_pool && block->size == pages * EFI_PAGE_SIZE, "FreePages of another size");
    return release(block);
}

static EFI_STATUS EFIAPI free_pool(void *memory) {
    call_begin("FreePool", TPL_NOTIFY);
    Block *block = block_at(memory);
    require(block->is_pool, "FreePool of pages");
    return release(block);
}

void memory_start(void) {
    fake_boot.AllocatePages = allocate_pages;
    fake_boot.FreePages = free_pages;
    fake_boot.FreePool = free_pool;
}

void memory_audit(void) {
    require(seen.bytes == 0, "left behind: %d bytes of memory", (int)seen.bytes);
}
