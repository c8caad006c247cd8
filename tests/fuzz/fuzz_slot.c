/* Any bytes as a slot, and as a save that goes into one and comes back. */
#include <assert.h>
#include <string.h>

#include "contract/saves.h"
#include "decode/slot.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MAGIC_BYTES = 8, HEADER_CRC_AT = 24 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < SLOT_HEADER_BYTES || size > SAVE_MAX_BYTES)
        return 0;
    uint8_t header[SLOT_HEADER_BYTES];
    Slot written = slot_for(data, size, data[0]);
    slot_write_header(&written, header);
    Slot read = slot_read_header(header);
    assert(read.sequence == data[0] && slot_holds(&read, data, size));

    /* The magic and the header's checksum are made right, or no input would get past them. */
    memcpy(header + MAGIC_BYTES, data + MAGIC_BYTES, SLOT_HEADER_BYTES - MAGIC_BYTES);
    uint32_t crc = crc32_of(header, HEADER_CRC_AT);
    memcpy(header + HEADER_CRC_AT, &crc, sizeof crc);
    Slot slots[SLOT_COUNT] = {slot_read_header(header), slot_read_header(data)};
    assert(slots[0].length <= SAVE_MAX_BYTES && slots[1].length <= SAVE_MAX_BYTES);
    int newest = slot_newest(slots);
    assert(newest < 0 || slots[newest].kind == SLOT_CURRENT);
    return 0;
}
