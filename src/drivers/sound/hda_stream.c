#include "drivers/sound/hda_stream.h"

#include "decode/hda_codec.h"
#include "engine/base/memory.h"
#include "uefi/cpu.h"

enum {
    SD_CTL = 0x00,
    SD_TAG = 0x02,
    SD_LPIB = 0x04,
    SD_CBL = 0x08,
    SD_LVI = 0x0C,
    SD_FMT = 0x12,
    SD_BDP = 0x18
};
enum { CTL_RESET = 1, CTL_RUN = 2 };

enum {
    RING_BLOCKS = 3200,
    RING_PARTS = 8,
    PART_BLOCKS = RING_BLOCKS / RING_PARTS,
    BLOCK_BYTES = BLOCK_FRAMES * sizeof(StereoFrame),
    /* A write leaves 42 to 50 ms to play. Between these it mixes exactly one step, so cues keep
     * their spacing when steps come unevenly or in a burst. */
    LEAST_AHEAD = 25,
    MOST_AHEAD = 30,
    /* The controller fetches ahead of its position, and may report it ahead of what it fetched. */
    FETCH_MARGIN = 4,
    STUCK_WRITES = TICKS_PER_SECOND,
};

typedef struct Ring {
    struct {
        uint64_t address;
        uint32_t size, flags;
    } parts[RING_PARTS];
    _Alignas(128) StereoFrame blocks[RING_BLOCKS][BLOCK_FRAMES];
} Ring;
_Static_assert(PART_BLOCKS *BLOCK_BYTES % 128 == 0, "buffers must start at multiples of 128");

static int32_t around(int32_t block) {
    return int_wrap(block, RING_BLOCKS);
}

static StereoFrame *block_at(const Stream *stream, int32_t block) {
    return ((Ring *)stream->dma.memory)->blocks[around(block)];
}

static void clear_blocks(const Stream *stream, int32_t first, size_t count) {
    memset(block_at(stream, first), 0, count * BLOCK_BYTES);
    cpu_flush(block_at(stream, first), count * BLOCK_BYTES);
}

bool stream_allocate(Stream *stream, const Link *link) {
    return dma_allocate(&stream->dma, &link->pci, sizeof(Ring), link_is_wide(link));
}

bool stream_prepare(Stream *stream) {
    clear_blocks(stream, stream->cleared, PART_BLOCKS);
    stream->cleared += PART_BLOCKS;
    return stream->cleared == RING_BLOCKS;
}

bool stream_start(Stream *stream, Link *link) {
    Ring *ring = stream->dma.memory;
    for (int i = 0; i < RING_PARTS; i++) {
        ring->parts[i].address =
            stream->dma.address + offsetof(Ring, blocks) + i * PART_BLOCKS * BLOCK_BYTES;
        ring->parts[i].size = PART_BLOCKS * BLOCK_BYTES;
        ring->parts[i].flags = 0;
    }
    cpu_flush(ring->parts, sizeof ring->parts);
    Pci *pci = &link->pci;
    uint32_t at = stream->registers = link_output_stream(link);
    /* The reset bit need not read back: on some versions of QEMU it does not. */
    pci_write(pci, at + SD_CTL, 1, CTL_RESET);
    pci_await(pci, at + SD_CTL, CTL_RESET, CTL_RESET);
    pci_write(pci, at + SD_CTL, 1, 0);
    pci_await(pci, at + SD_CTL, CTL_RESET, 0);
    pci_write(pci, at + SD_TAG, 1, HDA_STREAM_TAG << 4);
    pci_write(pci, at + SD_CBL, 4, sizeof ring->blocks);
    pci_write(pci, at + SD_LVI, 2, RING_PARTS - 1);
    pci_write(pci, at + SD_FMT, 2, HDA_FORMAT);
    pci_write_address(pci, at + SD_BDP, stream->dma.address);
    if (pci->write_failed)
        return false;
    pci_write(pci, at + SD_CTL, 1, CTL_RUN);
    stream->running = true;
    return !pci->write_failed;
}

static void clear_up_to(Stream *stream, int32_t end) {
    for (; stream->oldest != around(end); stream->oldest = around(stream->oldest + 1))
        clear_blocks(stream, stream->oldest, 1);
}

void stream_clear(Stream *stream) {
    if (stream->sounding)
        clear_up_to(stream, stream->cursor + 1);
    stream->sounding = false;
}

static StereoFrame scaled(StereoFrame frame, int32_t part) {
    return (StereoFrame){(int16_t)(frame.left * part / BLOCK_FRAMES),
                         (int16_t)(frame.right * part / BLOCK_FRAMES)};
}

/* The fade after the last block is overwritten by the next write, if that comes in time. */
static void mix(Stream *stream, Synth *synth, int32_t blocks, bool after_gap) {
    for (int32_t count = 0; count < blocks; count++) {
        stream->quiet_blocks = synth_is_silent(synth) ? stream->quiet_blocks + 1 : 0;
        StereoFrame *block = block_at(stream, stream->cursor);
        synth_render(synth, block);
        for (int i = 0; i < BLOCK_FRAMES && after_gap && count == 0; i++)
            block[i] = scaled(block[i], i);
        cpu_flush(block, BLOCK_BYTES);
        stream->cursor = around(stream->cursor + 1);
    }
    StereoFrame last = block_at(stream, stream->cursor - 1)[BLOCK_FRAMES - 1];
    StereoFrame *fade = block_at(stream, stream->cursor);
    for (int i = 0; i < BLOCK_FRAMES; i++)
        fade[i] = scaled(last, BLOCK_FRAMES - 1 - i);
    cpu_flush(fade, BLOCK_BYTES);
}

bool stream_write(Stream *stream, const Link *link, Synth *synth) {
    if (synth_is_silent(synth) && stream->quiet_blocks > MOST_AHEAD + FETCH_MARGIN)
        stream_clear(stream);
    if (synth_is_silent(synth) && !stream->sounding)
        return true;

    uint32_t position = pci_read(&link->pci, stream->registers + SD_LPIB, 4);
    bool lost = position > RING_BLOCKS * BLOCK_BYTES;
    stream->writes_unmoved =
        lost || position == stream->last_position ? stream->writes_unmoved + 1 : 0;
    stream->last_position = position;
    if (lost || stream->writes_unmoved >= STUCK_WRITES)
        return stream->writes_unmoved < STUCK_WRITES;

    int32_t playing = (int32_t)(position / BLOCK_BYTES), ahead = around(stream->cursor - playing);
    bool after_gap = !stream->sounding || ahead > MOST_AHEAD + FETCH_MARGIN || ahead == 0;
    if (after_gap) {
        stream_clear(stream);
        stream->sounding = true;
        ahead = (LEAST_AHEAD + MOST_AHEAD) / 2 - BLOCKS_PER_TICK;
        stream->oldest = stream->cursor = around(playing + ahead);
    } else if (around(stream->cursor - stream->oldest) > ahead + FETCH_MARGIN) {
        clear_up_to(stream, playing - FETCH_MARGIN);
    }
    mix(stream, synth, int_clamp(ahead + BLOCKS_PER_TICK, LEAST_AHEAD, MOST_AHEAD) - ahead,
        after_gap);
    return true;
}

void stream_stop(Stream *stream, Link *link) {
    if (!stream->running)
        return;
    pci_write(&link->pci, stream->registers + SD_CTL, 1, 0);
    pci_await(&link->pci, stream->registers + SD_CTL, CTL_RUN, 0);
    stream->running = false;
}
