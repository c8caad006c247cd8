#include "tests/support/fake_hda.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"

enum { GCTL = 0x08, STATESTS = 0x0E, CORB = 0x40, RIRB = 0x50, STREAM = 0xC0, CODEC_ADDRESS = 2 };
enum { BASE = 0x0, WRITE_POINTER = 0x8, READ_POINTER = 0xA, CONTROL = 0xC, RUN = 2 };
enum { POSITION = 0x04, LENGTH = 0x08, LAST_PART = 0x0C, FORMAT = 0x12, PARTS = 0x18 };
enum { COMMAND = 0x60, ANSWER = 0x64, COMMAND_STATUS = 0x68, BUSY = 1, ANSWERED = 2 };
enum { BUFFER_SPACING = 1 << 28, CACHE_LINE = 64, SECOND_ADDRESS = 4, CLOCK_CONTROL = 0x48 };

static const uint8_t CONFIG[256] = {
    [0x04] = 0x02, [0x0A] = 0x03, 0x04, [0x44] = 0x07, [CLOCK_CONTROL] = 0x40, [0x79] = 0x28};
static const uint32_t CHIP_IDS[FAKE_CHIP_COUNT] = {0xA1708086, 0x8C208086, 0xA8288086, 0xFE288086,
                                                   0x15E31022, 0x0AC010DE, 0x501113F6};

static uint64_t get(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    memcpy(&value, bytes, size);
    return value;
}

static bool fails(EFI_PCI_IO_PROTOCOL *io) {
    FakeHda *hda = (FakeHda *)io;
    return ++hda->calls == hda->failing_call;
}

static uint8_t *reach(FakeHda *hda, uint64_t address, size_t size) {
    assert_true(hda->attributes & EFI_PCI_IO_ATTRIBUTE_BUS_MASTER);
    assert_between(address / BUFFER_SPACING, 1, COUNT_OF(hda->buffers));
    FakeBuffer *buffer = &hda->buffers[address / BUFFER_SPACING - 1];
    assert_true(buffer->mapped && address % BUFFER_SPACING + size <= buffer->size);
    return buffer->ram + address % BUFFER_SPACING;
}

static void respond(FakeHda *hda, uint32_t value, uint32_t source) {
    const uint32_t entry[2] = {value, source};
    uint8_t index = ++hda->registers[RIRB + WRITE_POINTER];
    memcpy(reach(hda, get(hda->registers + RIRB + BASE, 8) + 8 * index, 8), entry, 8);
}

static bool try_command(FakeHda *hda, uint32_t command, uint32_t *answer) {
    FakeCodec *codec = command >> 28 == CODEC_ADDRESS ? &hda->codec : &hda->second;
    if (hda->fault == FAKE_HDA_NEVER_ANSWERS ||
        (command >> 28 != CODEC_ADDRESS && (command >> 28 != SECOND_ADDRESS || !codec->id)))
        return false;
    hda->late_answer = *answer = fake_codec_answer(codec, command);
    bool troubled = hda->trouble_every && ++hda->commands % hda->trouble_every == 0;
    hda->has_late_answer = troubled && hda->answers_late;
    return !troubled;
}

static void run_commands(FakeHda *hda) {
    uint8_t *corb = hda->registers + CORB;
    assert_false(hda->chip == FAKE_CHIP_LUNAR_LAKE && corb[CONTROL] & RUN);
    while (corb[CONTROL] & hda->registers[RIRB + CONTROL] & RUN && hda->chip != FAKE_CHIP_FUTURE &&
           corb[READ_POINTER] != corb[WRITE_POINTER]) {
        uint32_t answer,
            command =
                (uint32_t)get(reach(hda, get(corb + BASE, 8) + 4 * ++corb[READ_POINTER], 4), 4);
        if (hda->has_late_answer)
            respond(hda, hda->late_answer, CODEC_ADDRESS);
        if (!try_command(hda, command, &answer))
            continue;
        if (corb[READ_POINTER] % 7 == 0)
            respond(hda, UINT32_MAX, 0x10 | CODEC_ADDRESS); /* An unsolicited response. */
        respond(hda, answer, command >> 28);
    }
}

/* Writing a one clears ANSWERED. */
static void run_immediate_command(FakeHda *hda, uint8_t before) {
    uint8_t *status = hda->registers + COMMAND_STATUS;
    *status = (*status & BUSY) | (before & ~*status & ANSWERED);
    uint32_t answer;
    if (hda->chip == FAKE_CHIP_C_MEDIA) {
        *status = 0;
    } else if (*status & BUSY) {
        assert_false(hda->registers[CORB + CONTROL] & RUN);
        if (!try_command(hda, (uint32_t)get(hda->registers + COMMAND, 4), &answer))
            return;
        memcpy(hda->registers + ANSWER, &answer, sizeof answer);
        *status = ANSWERED;
    }
}

static bool is_skylake_or_later(const FakeHda *hda) {
    return hda->chip <= FAKE_CHIP_FUTURE && hda->chip != FAKE_CHIP_HASWELL;
}

static void announce_codecs(FakeHda *hda) {
    if (is_skylake_or_later(hda) && hda->config[CLOCK_CONTROL] & 0x40)
        return;
    if (hda->fault == FAKE_HDA_NEVER_ANSWERS)
        memcpy(hda->registers + STATESTS, &(uint16_t){0x7FFF}, 2);
    else if (hda->fault != FAKE_HDA_NO_CODEC)
        hda->registers[STATESTS] = 1 << CODEC_ADDRESS | (hda->second.id != 0) << SECOND_ADDRESS;
}

void fake_hda_recover(FakeHda *hda) {
    hda->fault = FAKE_HDA_HEALTHY;
    if (hda->registers[GCTL] & 1)
        announce_codecs(hda);
}

static void reset(FakeHda *hda) {
    static const uint8_t REGISTERS[256] = {0x01, 0x42, 0, 1, [0x4E] = 0x40, [0x5E] = 0x40};
    memcpy(hda->registers, REGISTERS, sizeof REGISTERS);
    if (hda->fault == FAKE_HDA_VERSION_0)
        hda->registers[3] = 0;
}

static EFI_STATUS EFIAPI memory_read(EFI_PCI_IO_PROTOCOL *io, EFI_PCI_IO_PROTOCOL_WIDTH width,
                                     UINT8 bar, UINT64 offset, UINTN count, void *value) {
    FakeHda *hda = (FakeHda *)io;
    assert_true(bar == 0 && count == 1 && offset % (1U << width) == 0 &&
                hda->attributes & EFI_PCI_IO_ATTRIBUTE_MEMORY);
    if (fails(io))
        return EFI_DEVICE_ERROR;
    memcpy(value,
           hda->fault == FAKE_HDA_ALL_ONES ? (const uint8_t *)"\xFF\xFF\xFF\xFF"
                                           : hda->registers + offset,
           1U << width);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI memory_write(EFI_PCI_IO_PROTOCOL *io, EFI_PCI_IO_PROTOCOL_WIDTH width,
                                      UINT8 bar, UINT64 offset, UINTN count, void *value) {
    FakeHda *hda = (FakeHda *)io;
    uint8_t *registers = hda->registers;
    assert_true(bar == 0 && count == 1 && offset % (1U << width) == 0);
    assert_true(hda->fault != FAKE_HDA_ALL_ONES && hda->fault != FAKE_HDA_VERSION_0);
    if (fails(io))
        return EFI_DEVICE_ERROR;
    uint8_t before = registers[offset];
    memcpy(registers + offset, value, 1U << width);
    if (!(registers[GCTL] & 1) || hda->fault == FAKE_HDA_STUCK_IN_RESET)
        reset(hda);
    else if (offset == GCTL)
        announce_codecs(hda);
    else if (offset == COMMAND_STATUS)
        run_immediate_command(hda, before);
    registers[RIRB + WRITE_POINTER + 1] = 0;
    if (hda->fault == FAKE_HDA_NO_READ_BACK) {
        registers[CORB + READ_POINTER + 1] = 0;
        registers[STREAM] &= ~1;
    }
    run_commands(hda);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI config_read(EFI_PCI_IO_PROTOCOL *io, EFI_PCI_IO_PROTOCOL_WIDTH width,
                                     UINT32 offset, UINTN count, void *value) {
    if (fails(io))
        return EFI_DEVICE_ERROR;
    memcpy(value, ((FakeHda *)io)->config + offset, count << width);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI config_write(EFI_PCI_IO_PROTOCOL *io, EFI_PCI_IO_PROTOCOL_WIDTH width,
                                      UINT32 offset, UINTN count, void *value) {
    FakeHda *hda = (FakeHda *)io;
    assert_true(offset != CLOCK_CONTROL || is_skylake_or_later(hda));
    if (memcmp(hda->first_config + offset, value, count << width) != 0 && fails(io))
        return EFI_DEVICE_ERROR;
    memcpy(hda->config + offset, value, count << width);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI attributes(EFI_PCI_IO_PROTOCOL *io,
                                    EFI_PCI_IO_PROTOCOL_ATTRIBUTE_OPERATION operation, UINT64 given,
                                    UINT64 *result) {
    FakeHda *hda = (FakeHda *)io;
    if (operation != EfiPciIoAttributeOperationSet && fails(io))
        return EFI_UNSUPPORTED;
    if (operation == EfiPciIoAttributeOperationGet) {
        *result = hda->attributes;
        return EFI_SUCCESS;
    }
    hda->attributes = given | (operation == EfiPciIoAttributeOperationEnable ? hda->attributes : 0);
    hda->config[4] = hda->attributes >> 8 & 7;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI get_location(EFI_PCI_IO_PROTOCOL *io, UINTN *segment, UINTN *bus,
                                      UINTN *device, UINTN *function) {
    *segment = *bus = 0;
    *device = 0x1F;
    *function = 3;
    return fails(io) ? EFI_INVALID_PARAMETER : EFI_SUCCESS;
}

static FakeBuffer *buffer_of(EFI_PCI_IO_PROTOCOL *io, const void *memory) {
    FakeBuffer *buffers = ((FakeHda *)io)->buffers;
    int index = 0;
    while (index < COUNT_OF(((FakeHda *)io)->buffers) - 1 && buffers[index].memory != memory)
        index++;
    assert_ptr_equal(buffers[index].memory, memory);
    return &buffers[index];
}

static EFI_STATUS EFIAPI allocate_buffer(EFI_PCI_IO_PROTOCOL *io, EFI_ALLOCATE_TYPE type,
                                         EFI_MEMORY_TYPE memory_type, UINTN pages, void **memory,
                                         UINT64 flags) {
    assert_true(type == AllocateAnyPages && memory_type == EfiBootServicesData && !flags);
    if (fails(io))
        return EFI_OUT_OF_RESOURCES;
    size_t size = pages * EFI_PAGE_SIZE;
    *memory = memset(aligned_alloc(EFI_PAGE_SIZE, size), 0xAF, size);
    uint8_t *copies = memset(malloc(2 * size), 0xAF, 2 * size);
    *buffer_of(io, NULL) = (FakeBuffer){*memory, copies, copies + size, size};
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI free_buffer(EFI_PCI_IO_PROTOCOL *io, UINTN pages, void *memory) {
    FakeBuffer *buffer = buffer_of(io, memory);
    assert_true(!buffer->mapped && buffer->size == pages * EFI_PAGE_SIZE);
    free(memory);
    free(buffer->ram);
    *buffer = (FakeBuffer){0};
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI map(EFI_PCI_IO_PROTOCOL *io, EFI_PCI_IO_PROTOCOL_OPERATION operation,
                             void *memory, UINTN *size, EFI_PHYSICAL_ADDRESS *address,
                             void **mapping) {
    FakeBuffer *buffer = *mapping = buffer_of(io, memory);
    assert_true(operation == EfiPciIoOperationBusMasterCommonBuffer && *size <= buffer->size);
    *address = (uint64_t)(buffer - ((FakeHda *)io)->buffers + 1) * BUFFER_SPACING;
    buffer->mapped = !fails(io);
    return buffer->mapped ? EFI_SUCCESS : EFI_OUT_OF_RESOURCES;
}

static void assert_stopped(const FakeHda *hda) {
    const uint8_t *registers = hda->registers;
    assert_false((registers[STREAM] | registers[CORB + CONTROL] | registers[RIRB + CONTROL]) & RUN);
}

static EFI_STATUS EFIAPI unmap(EFI_PCI_IO_PROTOCOL *io, void *mapping) {
    assert_stopped((FakeHda *)io);
    ((FakeBuffer *)mapping)->mapped = false;
    return EFI_SUCCESS;
}

void fake_hda_start(FakeHda *hda, FakeCodec codec, FakeHdaFault fault) {
    *hda = (FakeHda){.io = {.Mem = {memory_read, memory_write},
                            .Pci = {config_read, config_write},
                            .Map = map,
                            .Unmap = unmap,
                            .AllocateBuffer = allocate_buffer,
                            .FreeBuffer = free_buffer,
                            .GetLocation = get_location,
                            .Attributes = attributes},
                     .fault = fault,
                     .codec = codec,
                     .first_codec = codec};
    fake_hda_become(hda, FAKE_CHIP_SKYLAKE, false);
}

void fake_hda_become(FakeHda *hda, FakeHdaChip chip, bool out_of_reset) {
    hda->chip = chip;
    memcpy(hda->config, CONFIG, sizeof CONFIG);
    memcpy(hda->config, &CHIP_IDS[chip], sizeof CHIP_IDS[chip]);
    memcpy(hda->first_config, hda->config, sizeof CONFIG);
    reset(hda);
    hda->registers[GCTL] = out_of_reset;
}

void fake_hda_flush(FakeHda *hda, const void *start, size_t size) {
    for (FakeBuffer *buffer = hda->buffers; buffer < hda->buffers + COUNT_OF(hda->buffers);
         buffer++) {
        size_t first = (uintptr_t)start - (uintptr_t)buffer->memory;
        if (first >= buffer->size)
            continue;
        for (size_t at = first - first % CACHE_LINE; at < first + size; at += CACHE_LINE) {
            if (memcmp(buffer->memory + at, buffer->flushed + at, CACHE_LINE) != 0)
                memcpy(buffer->ram + at, buffer->memory + at, CACHE_LINE);
            memcpy(buffer->memory + at, buffer->ram + at, CACHE_LINE);
            memcpy(buffer->flushed + at, buffer->ram + at, CACHE_LINE);
        }
    }
}

static bool is_set_to_snoop(const FakeHda *hda) {
    const uint8_t *config = hda->config;
    if (hda->chip == FAKE_CHIP_AMD)
        return (config[0x42] & 7) == 2;
    if (hda->chip == FAKE_CHIP_NVIDIA)
        return (config[0x4E] & 0xF) == 0xF && config[0x4C] & config[0x4D] & 1;
    return hda->chip == FAKE_CHIP_C_MEDIA || (!(config[0x44] & 7) && !(config[0x79] & 0x08));
}

StereoFrame fake_hda_play(FakeHda *hda) {
    uint8_t *stream = hda->registers + STREAM;
    StereoFrame frame = {0};
    if (!(stream[0] & RUN) || hda->fault == FAKE_HDA_STREAM_STUCK)
        return frame;
    assert_true(is_set_to_snoop(hda) && get(stream + FORMAT, 2) == 0x11 && stream[2] >> 4 == 1);
    uint64_t position = get(stream + POSITION, 4), rest = position;
    const uint8_t *part = reach(hda, get(stream + PARTS, 8), 16 * (stream[LAST_PART] + 1U));
    for (int index = 0; rest >= get(part + 8, 4); part += 16) {
        assert_true(index++ < stream[LAST_PART]);
        rest -= get(part + 8, 4);
    }
    assert_int_equal(get(part, 8) % 128, 0);
    memcpy(&frame, reach(hda, get(part, 8) + rest, sizeof frame), sizeof frame);
    position = (position + sizeof frame) % get(stream + LENGTH, 4);
    memcpy(stream + POSITION, &position, 4);
    return frame;
}

void fake_hda_assert_untouched(const FakeHda *hda) {
    assert_stopped(hda);
    assert_memory_equal(hda->config, hda->first_config, sizeof CONFIG);
    assert_int_equal(hda->attributes, 0);
    for (int i = 0; i < COUNT_OF(hda->buffers); i++)
        assert_null(hda->buffers[i].memory);
}

void fake_hda_assert_codecs_put_back(const FakeHda *hda) {
    assert_true(fake_codec_is_like(&hda->codec, &hda->first_codec));
    assert_true(fake_codec_is_like(&hda->second, &hda->first_second));
}
