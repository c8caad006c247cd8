/* Keeps things that are slow to make, by a digest of what they are made from. When it is full it
 * forgets them all, so an entry is good only until the next cache_add to the same cache. */
#pragma once

#include "engine/maths/fixed.h"

enum { CACHE_SLOTS = 4096, CACHE_ALIGNMENT = 16 };

typedef struct Cache {
    uint8_t *bytes;
    uint32_t size, used, count;
    uint64_t keys[CACHE_SLOTS]; /* 0 where free. */
    uint32_t offsets[CACHE_SLOTS];
} Cache;

/* Returns NULL if the key is not there. */
static inline void *cache_find(const Cache *cache, uint64_t key) {
    for (uint32_t slot = (key >> 32) % CACHE_SLOTS; cache->keys[slot];
         slot = (slot + 1) % CACHE_SLOTS)
        if (cache->keys[slot] == (key | 1))
            return cache->bytes + cache->offsets[slot];
    return NULL;
}
/* Returns room for a new entry, which must be no larger than the cache. */
void *cache_add(Cache *cache, uint64_t key, size_t size);
/* Gives back the newest entry's room from `end` on. */
void cache_trim(Cache *cache, const void *end);
