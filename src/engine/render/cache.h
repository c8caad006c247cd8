/* Keeps things that are slow to make, by a digest of what they are made from. When it is full it
 * forgets those that have gone unused for longest and moves the others, so an entry is good only
 * until the next cache_add to the same cache. */
#pragma once

#include "engine/maths/fixed.h"

enum { CACHE_SLOTS = 4096, CACHE_ALIGNMENT = 16 };

/* It lies just before each entry. */
typedef struct CacheTag {
    uint64_t key;
    uint32_t used_at;
    uint32_t size : 31; /* With the tag. */
    uint32_t passing : 1;
} CacheTag;

typedef struct Cache {
    uint8_t *bytes;
    uint32_t size, used, count;
    uint32_t clock;             /* Counts the bytes ever added. */
    uint32_t frame, last_frame; /* The clock when those began. */
    uint32_t newest;
    uint64_t keys[CACHE_SLOTS]; /* 0 where free. */
    uint32_t offsets[CACHE_SLOTS];
} Cache;

/* Returns NULL if the key is not there. */
static inline void *cache_find(Cache *cache, uint64_t key) {
    for (uint32_t slot = (key >> 32) % CACHE_SLOTS; cache->keys[slot];
         slot = (slot + 1) % CACHE_SLOTS)
        if (cache->keys[slot] == (key | 1)) {
            CacheTag *tag = (CacheTag *)(cache->bytes + cache->offsets[slot]);
            tag->used_at = cache->clock;
            return tag + 1;
        }
    return NULL;
}
/* Returns room for a new entry, which with its tag must be no larger than the cache. */
void *cache_add(Cache *cache, uint64_t key, size_t size);
/* Gives back the newest entry's room from `end` on. One that is `passing` is forgotten first,
 * once a whole frame has not used it. */
void cache_trim(Cache *cache, const void *end, bool passing);
static inline void cache_begin_frame(Cache *cache) {
    cache->last_frame = cache->frame;
    cache->frame = cache->clock;
}
