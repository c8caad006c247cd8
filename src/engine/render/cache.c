#include "engine/render/cache.h"

#include "engine/base/memory.h"

enum { MOST_ENTRIES = CACHE_SLOTS * 3 / 4 };

static uint32_t aligned(size_t size) {
    return (uint32_t)(size + CACHE_ALIGNMENT - 1) / CACHE_ALIGNMENT * CACHE_ALIGNMENT;
}

static CacheTag *tag_at(const Cache *cache, uint32_t offset) {
    return (CacheTag *)(cache->bytes + offset);
}

static bool is_younger(const Cache *cache, const CacheTag *tag, uint32_t age) {
    uint32_t unused_for = cache->clock - tag->used_at;
    return unused_for < age && (!tag->passing || unused_for <= cache->clock - cache->last_frame);
}

/* Tells whether the entries under some age leave a quarter of the cache free, and room for more. */
static bool leaves_room(const Cache *cache, uint32_t age, uint32_t wanted) {
    uint32_t bytes = 0, count = 0;
    for (uint32_t at = 0; at < cache->used; at += tag_at(cache, at)->size)
        if (is_younger(cache, tag_at(cache, at), age)) {
            bytes += tag_at(cache, at)->size;
            count++;
        }
    return count <= MOST_ENTRIES * 3 / 4 && bytes <= cache->size / 4 * 3 &&
           bytes + wanted <= cache->size;
}

/* Lists the entry that lies at the end of those in use. */
static void take_in(Cache *cache) {
    const CacheTag *tag = tag_at(cache, cache->used);
    uint32_t slot = (tag->key >> 32) % CACHE_SLOTS;
    while (cache->keys[slot])
        slot = (slot + 1) % CACHE_SLOTS;
    cache->keys[slot] = tag->key | 1;
    cache->offsets[slot] = cache->newest = cache->used;
    cache->used += tag->size;
    cache->count++;
}

static void make_room(Cache *cache, uint32_t wanted) {
    uint32_t age = cache->size * 16, end = cache->used;
    while (age > 0 && !leaves_room(cache, age, wanted))
        age = age / 3 * 2;
    memset(cache->keys, 0, sizeof cache->keys);
    cache->used = cache->count = 0;
    for (uint32_t at = 0, size; at < end; at += size) {
        size = tag_at(cache, at)->size;
        if (!is_younger(cache, tag_at(cache, at), age))
            continue;
        if (at != cache->used)
            memmove(tag_at(cache, cache->used), tag_at(cache, at), size);
        take_in(cache);
    }
}

void *cache_add(Cache *cache, uint64_t key, size_t size) {
    uint32_t whole = aligned(sizeof(CacheTag) + size);
    if (whole > cache->size - cache->used || cache->count == MOST_ENTRIES)
        make_room(cache, whole);
    cache->clock += whole;
    CacheTag *tag = tag_at(cache, cache->used);
    *tag = (CacheTag){key, cache->clock, whole};
    take_in(cache);
    return tag + 1;
}

void cache_trim(Cache *cache, const void *end, bool passing) {
    CacheTag *tag = tag_at(cache, cache->newest);
    tag->size = aligned((size_t)((const uint8_t *)end - (const uint8_t *)tag));
    tag->passing = passing;
    cache->used = cache->newest + tag->size;
}
