#include "tests/support/fake_hda.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"

enum { GCTL = 0x08, STATESTS = 0x0E, CORB = 0x40, RIRB = 0x50, STREAM = 0xC0, CODEC_ADDRESS = 2 };
enum { BASE = 0x0, WRITE_POINTER = 0x8, READ_POINTER = 0xA, CONTROL = 0xC, RUN = 2 };
enum { POSITION = 0x04, LENGTH = 0x08, LAST_PART = 0x0C, FORMAT = 0x12, PARTS = 0x18 };
enum { BUFFER_SPACING = 1 << 28 };

static const uint8_t CONFIG[256] = {
    0x86, 0x80, 0x70, 0xA1, 0x02, [0x0A] = 0x03, 0x04, [0x44] = 0x07, [0x79] = 0x28};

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
    return buffer->memory + address % BUFFER_SPACING;
}

static void respond(FakeHda *hda, uint32_t value, uint32_t source) {
    const uint32_t entry[2] = {value, source};
    uint8_t index = ++hda->registers[RIRB + WRITE_POINTER];
    memcpy(reach(hda, get(hda->registers + RIRB + BASE, 8) + 8 * index, 8), entry, 8);
}

static void run_commands(FakeHda *hda) {
    uint8_t *corb = hda->registers + CORB;
    while (corb[CONTROL] & hda->registers[RIRB + CONTROL] & RUN &&
           corb[READ_POINTER] != corb[WRITE_POINTER]) {
        uint32_t command =
            (uint32_t)get(reach(hda, get(corb + BASE, 8) + 4 * ++corb[READ_POINTER], 4), 4);
        if (hda->fault == FAKE_HDA_NEVER_ANSWERS || command >> 28 != CODEC_ADDRESS)
            continue;
        if (corb[READ_POINTER] % 7 == 0)
            respond(hda, UINT32_MAX, 0x10 | CODEC_ADDRESS); /* An unsolicited response. */
        respond(hda, fake_codec_answer(&hda->codec, command), CODEC_ADDRESS);
    }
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
    memcpy(registers + offset, value, 1U << width);
    if (!(registers[GCTL] & 1) || hda->fault == FAKE_HDA_STUCK_IN_RESET)
        reset(hda);
    else if (offset == GCTL && hda->fault == FAKE_HDA_NEVER_ANSWERS)
        memcpy(registers + STATESTS, &(uint16_t){0x7FFF}, 2);
    else if (offset == GCTL && hda->fault != FAKE_HDA_NO_CODEC)
        registers[STATESTS] = 1 << CODEC_ADDRESS;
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
    if (memcmp(CONFIG + offset, value, count << width) != 0 && fails(io))
        return EFI_DEVICE_ERROR;
    memcpy(((FakeHda *)io)->config + offset, value, count << width);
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
    *buffer_of(io, NULL) = (FakeBuffer){*memory, size};
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI free_buffer(EFI_PCI_IO_PROTOCOL *io, UINTN pages, void *memory) {
    FakeBuffer *buffer = buffer_of(io, memory);
    assert_true(!buffer->mapped && buffer->size == pages * EFI_PAGE_SIZE);
    free(memory);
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
                     .codec = codec};
    memcpy(hda->config, CONFIG, sizeof CONFIG);
    reset(hda);
}

StereoFrame fake_hda_play(FakeHda *hda) {
    uint8_t *stream = hda->registers + STREAM;
    StereoFrame frame = {0};
    if (!(stream[0] & RUN) || hda->fault == FAKE_HDA_STREAM_STUCK)
        return frame;
    bool snooping = !(hda->config[0x44] & 7) && !(hda->config[0x79] & 0x08);
    assert_true(snooping && get(stream + FORMAT, 2) == 0x11 && stream[2] >> 4 == 1);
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
    assert_memory_equal(hda->config, CONFIG, sizeof CONFIG);
    assert_int_equal(hda->attributes, 0);
    for (int i = 0; i < COUNT_OF(hda->buffers); i++)
        assert_null(hda->buffers[i].memory);
}
