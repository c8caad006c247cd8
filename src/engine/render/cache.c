#include "engine/render/cache.h"

#include "engine/base/memory.h"

static size_t aligned(size_t size) {
    return (size + CACHE_ALIGNMENT - 1) / CACHE_ALIGNMENT * CACHE_ALIGNMENT;
}

void cache_trim(Cache *cache, const void *end) {
    cache->used = (uint32_t)aligned((size_t)((const uint8_t *)end - cache->bytes));
}

void *cache_add(Cache *cache, uint64_t key, size_t size) {
    size = aligned(size);
    if (size > cache->size - cache->used || cache->count == CACHE_SLOTS * 3 / 4) {
        memset(cache->keys, 0, sizeof cache->keys);
        cache->used = cache->count = 0;
    }
    uint32_t slot = (key >> 32) % CACHE_SLOTS;
    while (cache->keys[slot])
        slot = (slot + 1) % CACHE_SLOTS;
    cache->keys[slot] = key | 1;
    cache->offsets[slot] = cache->used;
    cache->used += (uint32_t)size;
    cache->count++;
    return cache->bytes + cache->offsets[slot];
}
