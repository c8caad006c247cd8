#include "decode/slot.h"

#include "contract/saves.h"
#include "engine/base/memory.h"

/* All three processors are little-endian, as the format is. */
typedef struct Header {
    char magic[8];
    uint32_t version, sequence, length, save_crc;
    uint32_t header_crc; /* Its own check, so that damage never passes for a newer version. */
} Header;
_Static_assert(sizeof(Header) == SLOT_HEADER_BYTES, "the header has no padding");
_Static_assert(SLOT_HEADER_BYTES + SAVE_MAX_BYTES <= LARGE_SLOT_BYTES, "a save fits a slot");

static const char MAGIC[8] = {'F', 'I', 'R', 'M', 'C', 'A', 'D', 'E'};
static const uint32_t CRC_POLYNOMIAL = 0xEDB88320;

uint32_t crc32_of(const uint8_t *bytes, size_t size) {
    uint32_t of_byte[256], crc = UINT32_MAX;
    for (uint32_t byte = 0; byte < 256; byte++) {
        of_byte[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            of_byte[byte] = of_byte[byte] >> 1 ^ (of_byte[byte] & 1 ? CRC_POLYNOMIAL : 0);
    }
    for (size_t at = 0; at < size; at++)
        crc = crc >> 8 ^ of_byte[(uint8_t)(crc ^ bytes[at])];
    return ~crc;
}

static uint32_t header_crc(const Header *header) {
    return crc32_of((const uint8_t *)header, offsetof(Header, header_crc));
}

Slot slot_for(const uint8_t *save, size_t size, uint32_t sequence) {
    return (Slot){SLOT_CURRENT, sequence, (uint32_t)size, crc32_of(save, size)};
}

static uint32_t version_for(size_t save_size) {
    return save_size <= SMALL_SAVE_BYTES ? 1 : SLOT_VERSION;
}

size_t slot_file_bytes(size_t save_size) {
    return save_size <= SMALL_SAVE_BYTES ? SMALL_SLOT_BYTES : LARGE_SLOT_BYTES;
}

void slot_write_header(const Slot *slot, uint8_t header[SLOT_HEADER_BYTES]) {
    Header fields = {{0}, version_for(slot->length), slot->sequence, slot->length, slot->crc};
    memcpy(fields.magic, MAGIC, sizeof MAGIC);
    fields.header_crc = header_crc(&fields);
    memcpy(header, &fields, sizeof fields);
}

Slot slot_read_header(const uint8_t header[SLOT_HEADER_BYTES]) {
    Header fields;
    memcpy(&fields, header, sizeof fields);
    if (memcmp(fields.magic, MAGIC, sizeof MAGIC) != 0 || fields.header_crc != header_crc(&fields))
        return (Slot){SLOT_UNUSABLE};
    if (fields.version > SLOT_VERSION)
        return (Slot){SLOT_NEWER};
    if (fields.version < version_for(fields.length) || fields.length > SAVE_MAX_BYTES)
        return (Slot){SLOT_UNUSABLE};
    return (Slot){SLOT_CURRENT, fields.sequence, fields.length, fields.save_crc};
}

bool slot_holds(const Slot *slot, const uint8_t *save, size_t size) {
    return slot->kind == SLOT_CURRENT && size == slot->length && crc32_of(save, size) == slot->crc;
}

int slot_newest(const Slot slots[SLOT_COUNT]) {
    if (slots[0].kind != SLOT_CURRENT)
        return slots[1].kind == SLOT_CURRENT ? 1 : -1;
    return slots[1].kind == SLOT_CURRENT && (int32_t)(slots[1].sequence - slots[0].sequence) > 0;
}
