/* The C library calls of engine/base/memory.h. gnu-efi lacks some and moves the rest a byte at a
 * time.
 */
#include <stdint.h>

#include "engine/base/memory.h"

typedef uint64_t __attribute__((aligned(1), may_alias)) Word;

/* Copies upwards, so memmove can use it for a move to a lower address. */
static void *copy_upwards(uint8_t *to, const uint8_t *from, size_t size) {
    size_t at = 0;
#pragma GCC unroll 4
    for (; at + sizeof(Word) <= size; at += sizeof(Word))
        *(Word *)(to + at) = *(const Word *)(from + at);
    for (; at < size; at++)
        to[at] = from[at];
    return to;
}

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    return copy_upwards(to, from, size);
}

void *memmove(void *to, const void *from, size_t size) {
    if ((uintptr_t)to <= (uintptr_t)from)
        return copy_upwards(to, from, size);
    while (size--)
        ((uint8_t *)to)[size] = ((const uint8_t *)from)[size];
    return to;
}

void *memset(void *to, int byte, size_t size) {
    uint8_t *bytes = to;
    uint64_t word = (uint8_t)byte * 0x0101010101010101U;
    size_t at = 0;
#pragma GCC unroll 8
    for (; at + sizeof(Word) <= size; at += sizeof(Word))
        *(Word *)(bytes + at) = word;
    for (; at < size; at++)
        bytes[at] = (uint8_t)byte;
    return to;
}

int memcmp(const void *a, const void *b, size_t size) {
    const uint8_t *left = a, *right = b;
    size_t at = 0;
    while (at + sizeof(Word) <= size && *(const Word *)(left + at) == *(const Word *)(right + at))
        at += sizeof(Word);
    for (; at < size; at++)
        if (left[at] != right[at])
            return left[at] - right[at];
    return 0;
}

size_t strlen(const char *text) {
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}

int strcmp(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return (uint8_t)*a - (uint8_t)*b;
}
